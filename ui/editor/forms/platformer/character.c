/* The sliders of a platformer's character and level. */

#include "core/explain/platformer-words.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/tools/platformer/platformer-tools.h"

/* `most` is where a slider ends, until a value calls for another scale. */
static const struct {
    PtDesignNumber number;
    const char *name;
    double most;
    const char *help;
} rows[] = {
    {PT_DESIGN_JUMP_HEIGHT, "jump-height", 10, N_("How high the feet get in the highest jump")},
    {PT_DESIGN_AIR_JUMPS, "air-jumps", PT_MOST_AIR_JUMPS,
     N_("Jumps in mid-air; 1 is a double jump")},
    {PT_DESIGN_SPEED, "speed", 20, N_("Units a second, on the ground and in the air")},
    {PT_DESIGN_GRAVITY, "gravity", 100, N_("How much faster it falls each second")},
    {PT_DESIGN_MAX_DROP, "max-drop", 30, N_("How far below its start a link may end")},
    {PT_DESIGN_DROP_DISTANCE, "drop-distance", 15,
     N_("How far a fall or a drop may carry sideways")},
    {PT_DESIGN_BODY_WIDTH, "body-width", 4},
    {PT_DESIGN_BODY_HEIGHT, "body-height", 4},
    {PT_DESIGN_CLIMB_SPEED, "climb-speed", 12, N_("Units a second, on a ladder")},
    {PT_DESIGN_SPACING, "spacing", 4, N_("The widest gap between the nodes of a surface")},
    {PT_DESIGN_BUCKET, "bucket", 16, N_("The side of the squares that nodes are filed in")},
    {PT_DESIGN_ENEMY_PACE, "enemy-pace", 1,
     N_("The share of that speed at which enemies walk and climb in Play")},
    {PT_DESIGN_WIDTH, "level-width", 100},
    {PT_DESIGN_HEIGHT, "level-height", 60},
};

typedef struct {
    double least[G_N_ELEMENTS(rows)], most[G_N_ELEMENTS(rows)]; /* of each slider */
    gboolean is_dragged;
    gboolean in_tiles; /* though the level has an engine's units */
} State;

/* A slider's whole drag is one step of undo. */
static void set_number(PtForm *form, const PtResponse *response)
{
    State *state = form->state;
    const PtDesignNumber number = rows[response->index].number;
    state->is_dragged = response->kind == PT_RESPONSE_PASSING;
    if (state->is_dragged && !pt_editor_is_in_stroke(form->editor))
        pt_editor_begin_stroke(form->editor);
    if (response->number != pt_design_get_number(pt_editor_get_design(form->editor), number))
        pt_editor_set_design_number(form->editor, number, response->number);
    if (!state->is_dragged)
        pt_editor_end_stroke(form->editor);
}

static double get_step(double most)
{
    return pow(10, floor(log10(most / 35)));
}

static gboolean is_count(guint row)
{
    return rows[row].number == PT_DESIGN_AIR_JUMPS;
}

static void choose_scale(State *state, guint row, double value)
{
    double *most = &state->most[row];
    if (is_count(row)) {
        *most = rows[row].most;
    } else if (value >= *most || value < *most / 20) {
        *most = rows[row].most;
        while (value > 0.7 * *most && rows[row].number != PT_DESIGN_ENEMY_PACE)
            *most *= 2;
    }
    const double step = get_step(*most);
    state->least[row] = pt_design_settings[rows[row].number].least == 0
                            ? 0
                            : MIN(ceil(*most / 20 / step) * step, value);
}

static void add_row(PtForm *form, guint row)
{
    State *state = form->state;
    const char *title = _(pt_design_settings[rows[row].number].title);
    const double value = pt_design_get_number(pt_editor_get_design(form->editor), rows[row].number);
    if (!state->is_dragged || !pt_editor_is_in_stroke(form->editor))
        choose_scale(state, row, value);
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .traits = PT_ITEM_IS_TIGHT});
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, title, "tuner-title", PT_ITEM_IS_WHOLE,
                               .tip = rows[row].help ? _(rows[row].help) : NULL});
    pt_form_add(form, (PtItem){PT_ITEM_SLIDER, title, "tuner", PT_ITEM_GROWS, rows[row].name, row,
                               .respond = set_number, .value = value, .least = state->least[row],
                               .most = state->most[row],
                               .step = is_count(row) ? 1 : get_step(state->most[row])});
    pt_form_add(form, (PtItem){PT_ITEM_NUMBER, title, NULL, PT_ITEM_IS_TIGHT,
                               pt_form_printf(form, "%s-value", rows[row].name), row,
                               .respond = set_number, .value = value});
    pt_form_end(form);
}

static void add_rows(PtForm *form, gboolean of_character)
{
    pt_form_begin(form, (PtItem){PT_ITEM_COLUMN, NULL, "tile tuners", PT_ITEM_IS_TIGHT});
    for (guint row = 0; row < G_N_ELEMENTS(rows); row++) {
        if ((pt_design_settings[rows[row].number].group != 0) == of_character)
            add_row(form, row);
    }
    pt_form_end(form);
}

static void set_engine_number(PtForm *form, const PtResponse *response)
{
    pt_editor_set_character_number(form->editor, &pt_character_settings[response->index],
                                   response->number);
}

static void add_engine_rows(PtForm *form)
{
    const PtEngineCharacter character = pt_editor_get_character(form->editor);
    pt_form_begin(form, (PtItem){PT_ITEM_COLUMN, NULL, "tile tuners", PT_ITEM_IS_TIGHT, "engine"});
    for (guint i = 0; pt_character_settings[i].key; i++) {
        const PtSetting *setting = &pt_character_settings[i];
        if (!setting->title)
            continue;
        pt_form_begin(form, (PtItem){PT_ITEM_ROW, .traits = PT_ITEM_IS_TIGHT});
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, _(setting->title), "tuner-title",
                                   PT_ITEM_IS_WHOLE | PT_ITEM_GROWS, .tip = _(setting->help)});
        pt_form_add(form, (PtItem){PT_ITEM_NUMBER, _(setting->title), NULL, PT_ITEM_IS_TIGHT,
                                   setting->key, i, .respond = set_engine_number,
                                   .value = G_STRUCT_MEMBER(double, &character, setting->offset)});
        pt_form_end(form);
    }
    pt_form_end(form);
}

static void choose_units(PtForm *form, const PtResponse *response)
{
    ((State *)form->state)->in_tiles = response->index == 1;
    form->outdated(form->data);
}

static void describe(PtForm *form, PtEditor *editor)
{
    const State *state = form->state;
    const PtSource *source = pt_editor_get_document(editor)->source;
    const gboolean has_engine = source && source->game.cell.x > 0;
    if (has_engine)
        pt_form_add_either(form, source->game.is_in_units ? _("In Units") : _("In Pixels"),
                           _("In Tiles"), state->in_tiles, choose_units);
    if (has_engine && !state->in_tiles)
        add_engine_rows(form);
    else
        add_rows(form, TRUE);
    if (has_engine)
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Use for the Whole Game"), "small",
                                   .tip = _("Write this character into pathtide-game.json"),
                                   .action = "share-character"});
    pt_form_begin_heading(form, _("Level"), NULL);
    pt_form_add_small_button(form, _("Export…"), "export-baked",
                             _("Write the nodes, the links and the path as JSON for a game"));
    pt_form_end(form);
    add_rows(form, FALSE);
    pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                               pt_form_keep(form, pt_explain_links(pt_world_as_platformer(
                                                      pt_editor_get_document(editor)->world))),
                               "faint caption", .name = "links-summary", .lines = 2});
}

const PtFormClass pt_character_form = {"character",
                                       NULL,
                                       describe,
                                       PT_CHANGED_DOCUMENT,
                                       .section = PT_SECTION_CHARACTER,
                                       .state_size = sizeof(State)};

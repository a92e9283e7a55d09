/* A whole game: its maps by state, and a route across them. In one of its maps, the way back. */
#include "ui/editor/game.h"
#include "ui/editor/actions.h"
#include "ui/editor/forms/forms.h"
#include "ui/scene/legend.h"

#define MOST_ROWS 11 /* in view */

typedef struct {
    char *query;  /* or NULL */
    GArray *rows; /* the indices of maps; or NULL */
} State;

static void clear(gpointer data)
{
    State *state = data;
    g_free(state->query);
    g_clear_pointer(&state->rows, g_array_unref);
}

static const PtGame *get_game(const PtForm *form)
{
    return pt_editor_get_game_state(form->editor)->game;
}

/* PT_NO_MAP if there is no such row, or the overview has gone. */
static guint get_map_in_row(const PtForm *form, guint row)
{
    const GArray *rows = ((const State *)form->state)->rows;
    const guint index = row < rows->len ? g_array_index(rows, guint, row) : PT_NO_MAP;
    return pt_editor_shows_game(form->editor) && index < get_game(form)->maps->len ? index
                                                                                   : PT_NO_MAP;
}

static gboolean fill_map(PtForm *form, guint row, char **cells)
{
    const guint index = get_map_in_row(form, row);
    if (index == PT_NO_MAP)
        return FALSE;
    const PtGameMap *map = pt_game_get_map(get_game(form), index);
    const PtMapState state = pt_diagnosis_get_state(map->diagnosis);
    const PtPalette *palette = pt_editor_get_display(form->editor)->style.palette;
    cells[0] = g_markup_printf_escaped("<span color='#%06x'>●</span> %s",
                                       pt_findings_get_state_colour(palette, state), map->title);
    if (!map->diagnosis)
        cells[1] = g_markup_escape_text(_("Unreadable"), -1);
    else if (state == PT_MAP_FAILS || state == PT_MAP_WARNS)
        cells[1] = g_markup_escape_text(
            state == PT_MAP_FAILS
                ? PT_COUNTED("%s error", "%s errors",
                             pt_diagnosis_count(map->diagnosis, PT_SEVERITY_ERROR))
                      .text
                : PT_COUNTED("%s warning", "%s warnings",
                             pt_diagnosis_count(map->diagnosis, PT_SEVERITY_WARNING))
                      .text,
            -1);
    else if (state == PT_MAP_UNCHECKED)
        cells[1] = g_markup_escape_text(_("Unchecked"), -1);
    return FALSE;
}

static void point_at_map(PtForm *form, guint row)
{
    const guint index = get_map_in_row(form, row);
    pt_editor_mark(form->editor, index != PT_NO_MAP ? index : PT_NO_PLACE);
}

static void open_map(PtForm *form, guint row)
{
    const guint index = get_map_in_row(form, row);
    if (index != PT_NO_MAP)
        pt_editor_activate(form->editor, "open-map", pt_game_get_map(get_game(form), index)->name);
}

static void search(PtForm *form, const PtResponse *response)
{
    if (pt_update_text(&((State *)form->state)->query, response->text))
        form->outdated(form->data);
}

/* The gravest first. */
static void add_maps(PtForm *form)
{
    static const PtRowColumn columns[] = {{12, TRUE}, {10, FALSE, 1}};
    static const PtRowSource source = {columns,  G_N_ELEMENTS(columns), FALSE,
                                       fill_map, point_at_map,          open_map};
    State *state = form->state;
    const PtGame *game = get_game(form);
    g_clear_pointer(&state->rows, g_array_unref);
    state->rows = pt_array_new(guint);
    for (PtMapState wanted = 0; wanted < PT_N_MAP_STATES; wanted++) {
        for (guint i = 0; i < game->maps->len; i++) {
            const PtGameMap *map = pt_game_get_map(game, i);
            if (pt_diagnosis_get_state(map->diagnosis) == wanted &&
                pt_text_is_found(map->name, state->query))
                g_array_append_val(state->rows, i);
        }
    }
    if (game->maps->len > MOST_ROWS)
        pt_form_add(form, (PtItem){PT_ITEM_ENTRY, _("Search the maps"), NULL, PT_ITEM_HEARS_TYPING,
                                   "map-search", .note = _("Search the maps"), .respond = search,
                                   .typed = state->query ? state->query : ""});
    if (state->rows->len > 0)
        pt_form_add(form, (PtItem){PT_ITEM_TABLE, _("Maps"), "tile", .name = "maps",
                                   .table = {&source, state->rows->len,
                                             MIN(state->rows->len, MOST_ROWS), PT_NO_ROW}});
    else
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("No map has that name."), "faint"});
}

static void choose_end(PtForm *form, const PtResponse *response)
{
    const PtGame *game = get_game(form);
    const guint number = (guint)response->number;
    pt_editor_activate(form->editor, response->index == 0 ? "route-from" : "route-to",
                       game && number > 0 && number <= game->maps->len
                           ? pt_game_get_map(game, number - 1)->name
                           : "");
}

static void add_end(PtForm *form, guint index, const char *label, const char *name)
{
    const guint map = pt_editor_find_game_map(form->editor, name);
    g_autoptr(GStrvBuilder) titles = g_strv_builder_new();
    g_strv_builder_add(titles, _("None"));
    PT_EACH_POINTER (const PtGameMap, each, get_game(form)->maps)
        g_strv_builder_add(titles, each->title);
    pt_form_add(form, (PtItem){PT_ITEM_CHOICE, label, .name = "route-end", .index = index,
                               .respond = choose_end, .value = map != PT_NO_MAP ? map + 1 : 0,
                               .choices = g_strv_builder_end(titles)});
}

static gboolean fill_leg(PtForm *form, guint row, char **cells)
{
    const GArray *legs = pt_editor_get_game_state(form->editor)->legs;
    if (!legs || row >= legs->len)
        return FALSE;
    const PtGameLeg *leg = &g_array_index(legs, PtGameLeg, row);
    cells[0] = g_strdup_printf("%u", row + 1);
    cells[1] = g_strdup(pt_game_get_map(get_game(form), leg->map)->title);
    pt_row_cells_escape(cells);
    return FALSE;
}

static void open_leg(PtForm *form, guint row)
{
    pt_editor_activate(form->editor, "open-leg", pt_number_exact(row).text);
}

static void add_route(PtForm *form, const PtGameState *state)
{
    static const PtRowColumn columns[] = {{2, FALSE, 1}, {12, TRUE}};
    static const PtRowSource source = {columns, G_N_ELEMENTS(columns), FALSE, fill_leg, NULL,
                                       open_leg};
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("Route Across Maps"), "heading"});
    pt_form_begin(form, (PtItem){PT_ITEM_LIST});
    add_end(form, 0, _("From"), state->from);
    add_end(form, 1, _("To"), state->to);
    pt_form_end(form);
    if (state->legs && state->legs->len == 0)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("No route leads there."), "warning"});
    else if (state->legs)
        pt_form_add(form, (PtItem){PT_ITEM_TABLE, _("Route"), "tile", .name = "legs",
                                   .table = {&source, state->legs->len,
                                             MIN(state->legs->len, MOST_ROWS), PT_NO_ROW}});
}

static void describe_overview(PtForm *form, PtEditor *editor)
{
    const PtGameState *state = pt_editor_get_game_state(editor);
    gboolean has_findings = FALSE;
    PT_EACH_POINTER (const PtGameMap, map, state->game->maps)
        has_findings |= map->diagnosis && pt_diagnosis_get_state(map->diagnosis) != PT_MAP_PASSES;
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, pt_form_keep(form, pt_game_summarise(state->game)),
                               "heading", .name = "game-summary"});
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .traits = PT_ITEM_IS_EVEN});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Check Again"), "small", .action = "check-again",
                               .tip = _("Saving a map in its editor does this too")});
    if (has_findings)
        pt_form_add(form,
                    (PtItem){PT_ITEM_BUTTON, _("Accept All…"), "small",
                             .tip = _("Record the findings as intended"), .action = "accept-all"});
    pt_form_end(form);
    add_maps(form);
    add_route(form, state);
}

const PtFormClass pt_game_form = {"game",
                                  pt_editor_shows_game,
                                  describe_overview,
                                  PT_CHANGED_RUN | PT_CHANGED_APPEARANCE,
                                  .state_size = sizeof(State),
                                  .clear = clear};

static gboolean is_in_game(const PtEditor *editor)
{
    return (pt_editor_get_game_state(editor)->game && !pt_editor_shows_game(editor)) ||
           (pt_editor_get_display(editor)->view == PT_VIEW_DIAGNOSE &&
            pt_editor_is_enabled(editor, "own-game"));
}

static void add_step(PtForm *form, const char *text, guint leg, gboolean exists)
{
    if (exists)
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, text, "small", .name = text,
                                   .action = "open-leg", .target = pt_number_exact(leg).text});
}

static void describe_way_back(PtForm *form, PtEditor *editor)
{
    const PtGameState *state = pt_editor_get_game_state(editor);
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .traits = PT_ITEM_IS_EVEN});
    if (state->game)
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("All Maps"), "small", .action = "all-maps"});
    else
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Check the Whole Game"), "small",
                                   .tip = _("Open its folder, with the links between its maps"),
                                   .action = "own-game"});
    const gboolean is_leg = state->legs && state->leg > 0;
    add_step(form, _("Previous"), state->leg - 2, is_leg && state->leg > 1);
    add_step(form, _("Next"), state->leg, is_leg && state->leg < state->legs->len);
    pt_form_end(form);
    if (!is_leg)
        return;
    g_autofree char *words =
        pt_game_describe_leg(state->game, &g_array_index(state->legs, PtGameLeg, state->leg - 1));
    pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                               pt_form_printf(form, _("Map %u of %u on the route. %s."), state->leg,
                                              state->legs->len, words),
                               "faint", .name = "leg"});
}

const PtFormClass pt_game_map_form = {"game-map", is_in_game, describe_way_back,
                                      PT_CHANGED_RUN | PT_CHANGED_DOCUMENT};

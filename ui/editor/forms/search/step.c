/* What the step did and why, or the result; and its neighbours. */

#include "core/explain/step.h"
#include "core/explain/explain.h"
#include "core/search/algorithm.h"
#include "core/world/grid/grid-space.h"
#include "ui/editor/agents.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/teaching.h"

#define LEFT_TO_RIGHT_MARK "\u200E"
#define MOST_PLACES_LISTED 30
#define MOST_NEIGHBOURS_SHOWN 5
#define PASSING_LINES 4

typedef struct {
    PtRun *run; /* that `step` is of; or NULL */
    PtStep step;
    guint n_dealt_with;
} State;

static void clear(gpointer data)
{
    State *state = data;
    pt_step_clear(&state->step);
    g_clear_pointer(&state->run, pt_run_unref);
}

static gboolean is_shown(const PtEditor *editor)
{
    return pt_display_shows_searches(pt_editor_get_display(editor)) &&
           !pt_editor_hides_values(editor);
}

/* The form may be a moment older than the document. */
static gboolean is_current(const PtForm *form)
{
    const State *state = form->state;
    return state->run && state->run == pt_editor_look(form->editor).run;
}

static gboolean fill_neighbour(PtForm *form, guint row, char **cells)
{
    const State *state = form->state;
    const PtNeighbour *neighbour = pt_step_get_neighbour(&state->step, row);
    g_autofree char *name =
        pt_escape_taken(pt_world_name_place(pt_run_get_world(state->run), neighbour->place));
    g_autofree char *fate = row < state->n_dealt_with ? pt_explain_fate(&state->step, row) : NULL;
    cells[0] = g_strconcat(name, " ", fate, NULL);
    return row >= state->n_dealt_with || pt_fate_is_skipped(neighbour->fate);
}

static void point_at_neighbour(PtForm *form, guint row)
{
    const State *state = form->state;
    pt_editor_mark(form->editor, row != PT_NO_ROW && is_current(form)
                                     ? pt_step_get_neighbour(&state->step, row)->place
                                     : PT_NO_PLACE);
}

static void go_to_neighbour(PtForm *form, guint row)
{
    if (is_current(form) && pt_editor_get_display(form->editor)->shown == PT_VIEW_SEARCH)
        pt_editor_seek_beat(form->editor, ((const State *)form->state)->step.cursor.step,
                            (int)row + 1);
}

static const PtRowColumn whole_width[] = {{10, TRUE}};
static const PtRowSource source = {whole_width,    1, FALSE, fill_neighbour, point_at_neighbour,
                                   go_to_neighbour};

/* Takes `markup`. No line then breaks inside a cell's coordinates or a short sum. */
static const char *keep_together(PtForm *form, char *markup)
{
    static GRegex *unbroken;
    g_autofree char *loose = markup;
    if (!unbroken)
        unbroken =
            g_regex_new("(?<=\\()-?\\d+, -?\\d+\\)|(?<=<b>[fgh]) = [^<]{1,26}(?=</b>)|[\\d.]+ s\\b",
                        0, 0, NULL);
    return pt_form_keep(form, g_regex_replace(unbroken, loose, -1, 0,
                                              "<span allow_breaks='false'>\\0</span>", 0, NULL));
}

static const char *explain(PtForm *form, const PtMoment *moment)
{
    const PtStep *step = &((const State *)form->state)->step;
    if (!moment->run)
        return pt_form_keep(form, pt_escape_taken(pt_editor_explain_absence(
                                      form->editor, pt_editor_get_display(form->editor)->pane)));
    if (!moment->ended)
        return keep_together(form, pt_explain_step(step, pt_moment_get_beat(moment)));
    const char *outcome = keep_together(form, pt_escape_taken(pt_explain_outcome(moment->run)));
    if (step->cursor.step == 0)
        return outcome;
    return pt_form_printf(form, "%s\n<span size='40%%'> </span>\n%s", outcome,
                          keep_together(form, pt_explain_step(step, 0)));
}

static void move_goal(PtForm *form, const PtResponse *response)
{
    if (is_current(form))
        pt_editor_edit(form->editor,
                       pt_command_move_goal(pt_editor_get_document(form->editor), 0,
                                            ((const State *)form->state)->run->nearest));
}

static void add_ways_out(PtForm *form, const PtRun *run)
{
    if (!pt_run_get_algorithm(run)->is_played && pt_outcome_is_failure(run->result.outcome))
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Find Out Why"), NULL, PT_ITEM_LEADS,
                                   .action = "diagnose"});
    if (run->nearest != PT_NO_PLACE && run->nearest != run->problem->start &&
        !pt_editor_get_agents(form->editor)->planning)
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Move the Goal There"), NULL, PT_ITEM_LEADS,
                                   "move-goal", .respond = move_goal});
    if (run->problem->inherited)
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Search from Scratch"), NULL, PT_ITEM_LEADS,
                                   .tip = _("Forget what was known before the edit"),
                                   .action = "search-afresh"});
}

/* The list keeps one height from step to step. */
static guint count_usual_neighbours(const PtRun *run)
{
    const PtGridSpace *cells = pt_space_as_grid(pt_space_get_whole(run->problem->space));
    const guint most = cells ? cells->order.length : run->problem->space->max_moves;
    return cells && pt_run_get_algorithm(run)->link != PT_LINK_JUMP
               ? most
               : MIN(most, MOST_NEIGHBOURS_SHOWN);
}

static void add_neighbours(PtForm *form, const PtMoment *moment)
{
    State *state = form->state;
    const guint length = state->step.neighbours->len;
    const gboolean is_wanted =
        pt_editor_get_display(form->editor)->appearance.labels != PT_LABELS_SIMPLE ||
        pt_editor_get_playback(form->editor)->by_beats;
    state->n_dealt_with = moment->in_beats ? moment->beat : length;
    if (is_wanted && (length > 0 || (!moment->ended && moment->cursor.step > 0)))
        pt_form_add(form,
                    (PtItem){PT_ITEM_TABLE, _("Neighbours"), "tile", .name = "neighbours",
                             .table = {&source, length,
                                       moment->ended ? length : count_usual_neighbours(moment->run),
                                       moment->in_beats ? moment->beat - 1 : PT_NO_ROW}});
}

static void copy_path(PtForm *form, const PtResponse *response)
{
    const gboolean with_actions = response->index == 1;
    g_autofree char *text =
        pt_explain_path(((const State *)form->state)->run, with_actions ? "\n" : ", ",
                        with_actions ? PT_PATH_ACTIONS : PT_PATH_PLACES, G_MAXUINT);
    pt_editor_request(form->editor, PT_REQUEST_COPY, text);
    pt_editor_tell(form->editor, NULL, _("Copied the path"));
}

static const char *spell_path(PtForm *form, const PtRun *run)
{
    const PtSpace *space = run->problem->space;
    /* A platformer's places are only coordinates. */
    if (pt_world_has(space->world, PT_WORLD_BAKED))
        return pt_form_keep(form,
                            g_markup_printf_escaped(_("The way: %s."),
                                                    pt_form_keep(form, pt_explain_actions(run))));
    const PtPathDetail detail = space->edges_implied ? PT_PATH_ACTIONS_ONLY : PT_PATH_ACTIONS;
    g_autoptr(GString) path =
        g_string_new(pt_form_keep(form, pt_explain_path(run, " → ", detail, MOST_PLACES_LISTED)));
    /* Names that run from right to left must not take the path that way, against its arrows. */
    if (g_regex_match_simple("[\\p{Hebrew}\\p{Arabic}\\p{Syriac}\\p{Thaana}]", path->str, 0, 0)) {
        g_string_replace(path, " → ", LEFT_TO_RIGHT_MARK " → ", 0);
        g_string_prepend(path, LEFT_TO_RIGHT_MARK);
    }
    return keep_together(form, g_markup_escape_text(path->str, -1));
}

static void add_path(PtForm *form, const PtRun *run)
{
    const PtSpace *space = run->problem->space;
    /* A plain path on a grid says nothing that the canvas does not. */
    if (run->result.outcome != PT_OUTCOME_FOUND || (space->edges_implied && space->n_keys == 0))
        return;
    pt_form_add(form,
                (PtItem){PT_ITEM_TEXT, spell_path(form, run), NULL, PT_ITEM_IS_MARKUP, "path"});
    pt_form_begin(form, (PtItem){PT_ITEM_ROW});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Copy Path"), "small", 0, "copy-ids", 0,
                               .respond = copy_path});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Copy with Actions"), "small", 0, "copy-actions",
                               1, .respond = copy_path});
    pt_form_end(form);
}

static void describe(PtForm *form, PtEditor *editor)
{
    State *state = form->state;
    const PtMoment moment = pt_editor_look(editor);
    const gboolean is_under_way = moment.run && !moment.ended;
    clear(state);
    if (moment.run)
        *state = (State){pt_run_ref(moment.run), pt_step_read(moment.run, moment.cursor.step)};
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, is_under_way ? _("This step") : _("Result"),
                               "caption-heading faint", .lines = 1});
    /* Text that grows to fit would make the inspector shake in quick play. */
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, explain(form, &moment), "explanation",
                               PT_ITEM_IS_MARKUP, "explanation",
                               .lines = is_under_way && form->is_hurried ? PASSING_LINES : 0});
    if (!moment.run)
        return;
    if (moment.ended)
        add_ways_out(form, moment.run);
    add_neighbours(form, &moment);
    if (moment.ended)
        add_path(form, moment.run);
}

const PtFormClass pt_step_form = {"this-step",   is_shown,
                                  describe,      PT_CHANGED_MOMENT | PT_CHANGED_APPEARANCE,
                                  TRUE,          .state_size = sizeof(State),
                                  .clear = clear};

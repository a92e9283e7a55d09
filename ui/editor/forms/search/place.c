/* Everything that the search does to the chosen place. */

#include "core/explain/step.h"
#include "ui/editor/agents.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/teaching.h"

#define MOST_ROWS 5

typedef struct {
    PtRun *run;            /* that `events` is of, or NULL */
    const guint32 *events; /* positions in its trace */
    guint n_events, n_past;
} State;

static void clear(gpointer state)
{
    g_clear_pointer(&((State *)state)->run, pt_run_unref);
    *(State *)state = (State){0};
}

static gboolean is_shown(const PtEditor *editor)
{
    return pt_editor_get_display(editor)->chosen != PT_NO_PLACE && !pt_editor_hides_values(editor);
}

static guint32 get_step(const State *state, guint row)
{
    return pt_index_find_step(state->run->index, state->events[row]);
}

static gboolean fill_row(PtForm *form, guint row, char **cells)
{
    const State *state = form->state;
    g_autofree char *words = pt_explain_event(state->run, state->events[row]);
    cells[0] =
        g_strdup_printf(_("Step %s: %s"), pt_number_grouped(get_step(state, row)).text, words);
    return row >= state->n_past;
}

static void jump_to_row(PtForm *form, guint row)
{
    pt_editor_seek(form->editor, get_step(form->state, row));
}

static const PtRowColumn columns[] = {{10, TRUE}};
static const PtRowSource source = {columns, 1, FALSE, fill_row, NULL, jump_to_row};

/* To its next visit; failing that its first, or its last event of any kind. */
static void run_until(PtForm *form, const PtResponse *response)
{
    const State *state = form->state;
    guint row = state->n_events - 1;
    for (guint i = state->n_events; i-- > 0;) {
        const guint later = (state->n_past + i) % state->n_events;
        if (pt_trace_get_kind(state->run->trace, state->events[later]) == PT_EVENT_VISITED)
            row = later;
    }
    pt_editor_play_until(form->editor, get_step(state, row));
}

static void toggle_goal(PtForm *form, const PtResponse *response)
{
    pt_editor_edit(form->editor,
                   pt_command_toggle_goal(pt_editor_get_document(form->editor),
                                          pt_editor_get_display(form->editor)->chosen));
}

static void choose_nothing(PtForm *form, const PtResponse *response)
{
    pt_editor_choose(form->editor, PT_NO_PLACE);
}

static void find_events(State *state, const PtMoment *moment, PtPlace place)
{
    clear(state);
    if (!moment->run)
        return;
    const PtIndex *index = moment->run->index;
    *state = (State){pt_run_ref(moment->run), index->history + index->history_starts[place],
                     index->history_starts[place + 1] - index->history_starts[place]};
    while (state->n_past < state->n_events && state->events[state->n_past] < moment->cursor.end)
        state->n_past++;
}

static void describe(PtForm *form, PtEditor *editor)
{
    State *state = form->state;
    const PtDocument *document = pt_editor_get_document(editor);
    const PtPlace place = pt_editor_get_display(editor)->chosen;
    const PtMoment moment = pt_editor_look(editor);
    const gboolean is_goal = pt_document_find_goal(document, place) >= 0;
    const gboolean can_toggle =
        is_goal ? document->goals->len > 1 : !pt_world_is_blocked(document->world, place);
    g_autofree char *name = pt_world_name_place(document->world, place);
    find_events(state, &moment, place);

    pt_form_begin_heading(form, pt_form_printf(form, _("History of %s"), name), "place-heading");
    pt_form_add(form,
                (PtItem){PT_ITEM_BUTTON, _("Close"), "flat small circular", PT_ITEM_HIDES_TEXT,
                         "close-history", .icon = "close", .respond = choose_nothing});
    pt_form_end(form);
    pt_form_begin(form, (PtItem){PT_ITEM_COLUMN, .style = "tile step-tile"});
    if (state->n_events == 0)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("The search never reaches it."), "faint"});
    else
        pt_form_add(form, (PtItem){PT_ITEM_TABLE, _("History"), .name = "history",
                                   .table = {&source, state->n_events,
                                             MIN(state->n_events, MOST_ROWS), state->n_past - 1}});
    pt_form_begin(form, (PtItem){PT_ITEM_ROW});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Run Until Here"), "small",
                               pt_traits_if(state->n_events == 0, PT_ITEM_IS_DISABLED), "run-until",
                               .tip = _("Play until this place is taken"), .respond = run_until});
    if (!pt_editor_get_agents(editor)->planning)
        pt_form_add(form,
                    (PtItem){PT_ITEM_BUTTON, is_goal ? _("Remove Goal") : _("Add as Goal"), "small",
                             pt_traits_if(!can_toggle, PT_ITEM_IS_DISABLED), "toggle-goal",
                             .tip = _("With several goals, the nearest wins (Shift+G)"),
                             .respond = toggle_goal});
    pt_form_end(form);
    pt_form_end(form);
}

const PtFormClass pt_place_form = {"place",           is_shown, describe,
                                   PT_CHANGED_MOMENT, TRUE,     .state_size = sizeof(State),
                                   .clear = clear};

/* Predict: the verdict on a guess, the score, and the frontier in an order that tells nothing. */

#include "core/explain/frontier.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/forms/search/frontier-rows.h"
#include "ui/editor/teaching.h"

#define ROWS 6
#define COLUMN_CHARS 6

static void clear(gpointer state)
{
    pt_frontier_rows_clear(state);
}

static gboolean is_shown(const PtEditor *editor)
{
    return pt_editor_get_quiz(editor)->active;
}

static void guess_row(PtForm *form, guint row)
{
    pt_editor_guess(form->editor, pt_frontier_rows_find_place(form, row));
}

static const PtRowSource source = {
    pt_frontier_rows_columns,      PT_MOST_ROW_CELLS, TRUE, pt_frontier_rows_fill_row,
    pt_frontier_rows_point_at_row, guess_row};

static PtPlace get_place(const PtRun *run, gconstpointer position)
{
    return pt_run_get_place(run, pt_frontier_get_label(run, *(const guint32 *)position).state);
}

static int compare_places(gconstpointer a, gconstpointer b, gpointer run)
{
    return (get_place(run, a) > get_place(run, b)) - (get_place(run, a) < get_place(run, b));
}

static void add_candidates(PtForm *form)
{
    PtFrontierRows *listing = form->state;
    const PtMoment moment = pt_editor_look(form->editor);
    if (!moment.run)
        return;
    pt_frontier_rows_clear(listing);
    *listing = pt_frontier_rows_begin(&moment);
    pt_frontier_rows_fill(listing);
    g_array_sort_with_data(listing->positions, compare_places, listing->run);
    PtTable table = {&source, listing->positions->len, ROWS, PT_NO_ROW};
    for (guint i = 0; i < PT_N_FRONTIER_COLUMNS; i++) {
        table.titles[i] = i == PT_FRONTIER_PARENT
                              ? NULL
                              : pt_frontier_name_column(pt_run_get_algorithm(moment.run), i);
        table.chars[i] = COLUMN_CHARS;
    }
    pt_form_add(
        form, (PtItem){PT_ITEM_TABLE, _("Frontier"), "tile", .name = "candidates", .table = table});
}

static char *explain(const PtEditor *editor, gboolean is_over)
{
    const PtQuiz *quiz = pt_editor_get_quiz(editor);
    const char *reason = quiz->last.reason;
    const guint32 end = pt_editor_get_quiz_end(editor);
    if (quiz->score.n_owed > 0) {
        g_autofree char *question = pt_editor_ask_value(editor);
        return g_strconcat(reason, "\n", question, NULL);
    }
    if (!is_over && quiz->asks_values && quiz->last.right)
        return g_strconcat(reason, "\n", _("Now click the next node."), NULL);
    if (!is_over)
        return g_strdup(
            reason ? reason
                   : _("Click the node that the search takes next, on the map or in this list."));
    return g_strdup_printf(_("%s%sYour score: %u of %u at the first try."), reason ? reason : "",
                           reason ? "\n" : "", quiz->score.n_at_once, end - MIN(quiz->from, end));
}

static void guess_value(PtForm *form, const PtResponse *response)
{
    if (response->kind == PT_RESPONSE_GIVEN)
        pt_editor_guess_value(form->editor, response->text);
}

static void describe(PtForm *form, PtEditor *editor)
{
    const PtQuiz *quiz = pt_editor_get_quiz(editor);
    const gboolean is_over = pt_editor_is_quiz_over(editor);
    const gboolean owes = quiz->score.n_owed > 0;
    const char *verdict = quiz->last.right ? " right" : " wrong";
    pt_form_begin_heading(
        form,
        is_over ? _("Predicted")
                : pt_form_printf(form, _("Predict step %u"), quiz->score.furthest + !owes),
        "quiz-heading");
    if (quiz->last.reason && !pt_editor_get_lesson(editor)->answers)
        pt_form_add_small_button(form, _("Again"), "predict-again", _("Start the score over"));
    pt_form_add_small_button(form, _("Reveal"), "reveal-step", _("Take this step for no score"));
    pt_form_end(form);
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, pt_form_keep(form, explain(editor, is_over)),
                               pt_form_printf(form, "tile step-tile quiz-reason%s",
                                              quiz->last.reason ? verdict : ""),
                               .name = "quiz-reason"});
    if (owes)
        pt_form_add(form,
                    (PtItem){PT_ITEM_ENTRY, _("The new value"), "numeric",
                             PT_ITEM_HEARS_TYPING | PT_ITEM_TAKES_FOCUS, "quiz-value",
                             .note = _("Type here, and press Enter"), .respond = guess_value});
    else if (!is_over)
        add_candidates(form);
    if (!pt_editor_get_lesson_step(editor))
        pt_form_add(form, (PtItem){PT_ITEM_CHECK, _("Harder: type each g and f"), .name = "harder",
                                   .action = "predict-values"});
}

const PtFormClass pt_quiz_form = {"quiz",
                                  is_shown,
                                  describe,
                                  PT_CHANGED_TEACHING | PT_CHANGED_RUN | PT_CHANGED_PLAYBACK,
                                  .state_size = sizeof(PtFrontierRows),
                                  .clear = clear};

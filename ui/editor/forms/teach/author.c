/* The steps of the document's lesson, and the fields that add one. */

#include "ui/editor/forms/forms.h"
#include "ui/editor/teaching.h"

#define USUAL_COUNT 3
#define MOST_COUNT 60

typedef struct {
    guint task, count; /* the second is 0 until the form is first described */
    char *text;        /* the teacher's own wording; or NULL, for the suggested one */
} State;

static void clear(gpointer state)
{
    g_free(((State *)state)->text);
}

static void remove_step(PtForm *form, const PtResponse *response)
{
    pt_editor_remove_lesson_step(form->editor, response->index);
}

static void set_task(PtForm *form, const PtResponse *response)
{
    ((State *)form->state)->task = (guint)response->number;
}

static void set_count(PtForm *form, const PtResponse *response)
{
    ((State *)form->state)->count = (guint)response->number;
}

static void add_step(PtForm *form, const PtResponse *response)
{
    State *state = form->state;
    if (!response->text)
        pt_editor_request(form->editor, PT_REQUEST_COMMIT_TYPING, NULL);
    g_autofree char *suggested = pt_task_suggest_text(state->task, state->count);
    if (response->text)
        pt_update_text(&state->text,
                       g_str_equal(response->text, suggested) ? NULL : response->text);
    if (response->kind == PT_RESPONSE_PASSING)
        return;
    g_autofree char *own = g_steal_pointer(&state->text);
    pt_editor_add_lesson_step(form->editor, state->task, state->count,
                              own && *own ? own : suggested);
}

static void add_steps(PtForm *form, const PtLesson *lesson)
{
    pt_form_begin(form, (PtItem){PT_ITEM_COLUMN, .name = "lesson-steps"});
    for (guint i = 0; lesson && i < lesson->steps->len; i++) {
        pt_form_begin(form, (PtItem){PT_ITEM_ROW});
        pt_form_add(form,
                    (PtItem){PT_ITEM_TEXT,
                             pt_form_printf(form, "%u. %s", i + 1, pt_lesson_step(lesson, i)->text),
                             NULL, PT_ITEM_GROWS | PT_ITEM_IS_BRIEF});
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, pt_form_printf(form, _("Remove step %u"), i + 1),
                                   "flat small circular", PT_ITEM_HIDES_TEXT, .index = i,
                                   .icon = "close", .respond = remove_step});
        pt_form_end(form);
    }
    pt_form_end(form);
}

static void describe(PtForm *form, PtEditor *editor)
{
    State *state = form->state;
    if (state->count == 0)
        *state =
            (State){(guint)pt_names_parse(pt_task_names, "task", "predict", NULL), USUAL_COUNT};
    const char *counted = pt_task_name_count(state->task);
    add_steps(form, pt_editor_get_document(editor)->lesson);

    pt_form_begin(form, (PtItem){PT_ITEM_COLUMN, .style = "tile step-tile", .name = "new-step"});
    pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                               _("A new step begins as the map is now, with this search and at "
                                 "this step, or at 0 if it has ended."),
                               "caption faint"});
    pt_form_add(form, (PtItem){PT_ITEM_CHOICE, _("What the student does"), .name = "task",
                               .respond = set_task, .value = state->task,
                               .choices = pt_names_list_titles(pt_task_names)});
    if (counted) {
        pt_form_begin(form, (PtItem){PT_ITEM_ROW});
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, _(counted), NULL, PT_ITEM_GROWS});
        pt_form_add(form, (PtItem){PT_ITEM_NUMBER, _("How many"), .name = "task-count",
                                   .respond = set_count, .value = state->count, .least = 1,
                                   .most = MOST_COUNT});
        pt_form_end(form);
    }
    pt_form_add(
        form, (PtItem){PT_ITEM_ENTRY, _("What the student reads"), NULL, PT_ITEM_HEARS_TYPING,
                       "task-text", .note = _("What the student reads"), .respond = add_step,
                       .typed = state->text ? state->text
                                            : pt_form_keep(form, pt_task_suggest_text(
                                                                     state->task, state->count))});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Add Step"), "small suggested-action",
                               PT_ITEM_LEADS, "add-step", .respond = add_step});
    pt_form_end(form);

    pt_form_add(form, (PtItem){PT_ITEM_CHECK, _("Homework, to be marked"), .name = "homework",
                               .tip = _("Each student gets a variant, and saves a file of answers"),
                               .action = "homework"});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Mark the Answers…"), "small", PT_ITEM_LEADS,
                               .action = "grade"});
}

const PtFormClass pt_author_form = {"author",
                                    NULL,
                                    describe,
                                    PT_CHANGED_DOCUMENT | PT_CHANGED_FILE | PT_CHANGED_TEACHING,
                                    .section = PT_SECTION_LESSON,
                                    .state_size = sizeof(State),
                                    .clear = clear};

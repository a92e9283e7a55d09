/* A lesson's step, and what the student can do about it. */

#include "ui/editor/actions.h"
#include "ui/editor/files.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/teaching.h"

typedef struct {
    char *student, *answer; /* as typed so far; or NULL */
    gconstpointer shown;    /* the document of the step, only to tell that another has begun */
    gboolean lacks_name;    /* the student has just been told so */
} State;

static void clear(gpointer data)
{
    const State *state = data;
    g_free(state->student);
    g_free(state->answer);
}

static gboolean is_shown(const PtEditor *editor)
{
    return pt_editor_get_lesson_step(editor) || pt_editor_get_document(editor)->lesson;
}

static void begin(PtForm *form, const PtResponse *response)
{
    State *state = form->state;
    if (response->text)
        pt_update_text(&state->student, response->text);
    const char *student = state->student ? state->student : "";
    state->lacks_name = FALSE;
    if (response->kind == PT_RESPONSE_PASSING)
        return;
    if (pt_editor_get_document(form->editor)->lesson->is_homework &&
        !student[strspn(student, " ")]) {
        pt_editor_toast(form->editor, _("Give your name or number first"));
        state->lacks_name = TRUE;
        return;
    }
    pt_editor_request(form->editor, PT_REQUEST_FOCUS_CANVAS, NULL);
    pt_editor_activate(form->editor, "begin-lesson", student);
}

static void describe_offer(PtForm *form, const PtLesson *lesson)
{
    const State *state = form->state;
    pt_form_begin_heading(
        form, lesson->is_homework ? _("This map has homework") : _("This map has a lesson"),
        "lesson-heading");
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Start"), "small suggested-action",
                               .name = "begin-lesson", .respond = begin});
    pt_form_end(form);
    if (lesson->is_homework)
        pt_form_add(form, (PtItem){PT_ITEM_ENTRY, _("Your name or number"), NULL,
                                   PT_ITEM_HEARS_TYPING |
                                       pt_traits_if(state->lacks_name, PT_ITEM_TAKES_FOCUS),
                                   "student", .note = _("Your name or number"), .respond = begin,
                                   .typed = state->student});
}

static void check(PtForm *form, const PtResponse *response)
{
    State *state = form->state;
    const PtLessonStep *step = pt_editor_get_lesson_step(form->editor);
    if (response->text)
        pt_update_text(&state->answer, response->text);
    if (response->kind == PT_RESPONSE_PASSING || !step)
        return;
    g_autofree char *answer = g_strdup(state->answer ? state->answer : "");
    /* What is no number has to be typed again. */
    const gboolean is_done = step->kind != PT_TASK_ASK || strpbrk(answer, "0123456789");
    pt_editor_commit(form->editor);
    if (is_done)
        pt_editor_request(form->editor, PT_REQUEST_FOCUS_CANVAS, NULL);
    pt_editor_check_work(form->editor, answer);
}

static const char *write_remark(PtForm *form, const PtLessonState *lesson, const PtLessonStep *step)
{
    const gboolean is_checked = pt_lesson_step_is_checked(step);
    if (!lesson->is_done || (lesson->answers && is_checked))
        return lesson->remark;
    const char *praise = is_checked ? _("Right. ") : _("Done. ");
    return pt_form_keep(form,
                        g_strconcat(step->kind == PT_TASK_READ ? "" : praise, step->then, NULL));
}

static void add_buttons(PtForm *form, const PtLessonState *lesson, const PtLessonStep *step)
{
    const char *last = lesson->answers ? _("Save…") : _("Finish");
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, NULL, "lesson-buttons", PT_ITEM_IS_TIGHT});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("The step before"), "flat small",
                               PT_ITEM_HIDES_TEXT, .icon = "back", .action = "previous-step"});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Begin this step again"), "flat small",
                               PT_ITEM_HIDES_TEXT, .icon = "undo", .action = "restart-step"});
    if (step->hint && !lesson->is_done)
        pt_form_add_small_button(form, _("Hint"), "hint", NULL);
    if (!lesson->is_done && !lesson->answers &&
        (step->kind == PT_TASK_WATCH || step->kind == PT_TASK_ASK || step->answer->len > 0))
        pt_form_add_small_button(form, _("Show Me"), "show-answer", NULL);
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, .traits = PT_ITEM_GROWS});
    if (pt_lesson_step_is_checked(step) && (!lesson->is_done || lesson->answers))
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, lesson->answers ? _("Answer") : _("Check"),
                                   "small suggested-action", .name = "check", .respond = check});
    if (lesson->n_done > lesson->index)
        pt_form_add(
            form,
            (PtItem){PT_ITEM_BUTTON,
                     lesson->index + 1 < lesson->document->lesson->steps->len ? _("Next") : last,
                     "small suggested-action", .name = "next-step", .action = "next-step"});
    pt_form_end(form);
}

static void describe(PtForm *form, PtEditor *editor)
{
    State *state = form->state;
    const PtLessonState *lesson = pt_editor_get_lesson(editor);
    const PtLessonStep *step = pt_editor_get_lesson_step(editor);
    if (lesson->before != state->shown)
        g_clear_pointer(&state->answer, g_free);
    state->shown = lesson->before;
    if (!step) {
        describe_offer(form, pt_editor_get_document(editor)->lesson);
        return;
    }

    const char *remark = write_remark(form, lesson, step);
    pt_form_begin_heading(form,
                          pt_form_printf(form, _("%u of %u · %s"), lesson->index + 1,
                                         lesson->document->lesson->steps->len,
                                         pt_editor_get_title(editor)),
                          "lesson-heading");
    pt_form_add_close_button(form, _("Leave the lesson"), "leave-lesson");
    pt_form_end(form);
    pt_form_begin(form, (PtItem){PT_ITEM_COLUMN, .traits = PT_ITEM_SCROLLS});
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, step->text, .name = "lesson-text"});
    if (remark && *remark)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, remark,
                                   lesson->is_done ? "tile step-tile right" : "tile step-tile",
                                   .name = "lesson-remark"});
    pt_form_end(form);
    if (step->kind == PT_TASK_ASK)
        pt_form_add(form, (PtItem){PT_ITEM_ENTRY, _("Your answer"), "numeric", PT_ITEM_HEARS_TYPING,
                                   "lesson-answer", .note = _("Your answer"), .respond = check,
                                   .typed = state->answer});
    add_buttons(form, lesson, step);
}

const PtFormClass pt_lesson_form = {"lesson",
                                    is_shown,
                                    describe,
                                    PT_CHANGED_TEACHING | PT_CHANGED_FILE | PT_CHANGED_DOCUMENT,
                                    .state_size = sizeof(State),
                                    .clear = clear};

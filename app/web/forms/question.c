/* Messages and questions, one at a time. */

#include "app/web/web.h"

typedef struct {
    char *heading, *body, *typed;
    const PtAnswer *answers; /* static */
    PtReply reply;
} Question;

static GQueue questions;
static PtSlot *slot;

void pt_question_ask(const PtQuestion *question, PtReply reply)
{
    static const PtAnswer closing[] = {{"cancel", N_("_Close")}, {NULL}};
    static const PtAnswer applying[] = {{"apply", N_("_Apply"), PT_ANSWER_SUGGESTED}, {NULL}};
    const PtAnswer *usual = question->typed ? applying : closing;
    g_queue_push_tail(&questions, pt_new(Question, g_strdup(question->heading),
                                         g_strdup(question->body), g_strdup(question->typed),
                                         question->answers ? question->answers : usual, reply));
    pt_slot_outdate(slot);
}

static gboolean is_shown(const PtEditor *editor)
{
    return questions.length > 0;
}

static void type(PtForm *form, const PtResponse *response)
{
    pt_update_text(&((Question *)g_queue_peek_head(&questions))->typed, response->text);
}

static void answer(PtForm *form, const PtResponse *response)
{
    g_autofree Question *question = g_queue_pop_head(&questions);
    const char *typed = g_str_equal(response->text, "cancel") ? NULL : question->typed;
    if (question->reply)
        question->reply(form->editor, question->typed ? typed : response->text);
    g_free(question->heading);
    g_free(question->body);
    g_free(question->typed);
}

static void add_answer(PtForm *form, const PtAnswer *choice, gboolean takes_focus)
{
    static const char *const styles[] = {
        [PT_ANSWER_SUGGESTED] = "suggested-action", [PT_ANSWER_DESTRUCTIVE] = "destructive-action"};
    pt_form_add(form,
                (PtItem){PT_ITEM_BUTTON, pt_form_drop_mnemonic(form, _(choice->label)),
                         styles[choice->style], pt_traits_if(takes_focus, PT_ITEM_TAKES_FOCUS),
                         choice->style == PT_ANSWER_SUGGESTED ? "accept" : choice->id,
                         .target = choice->id, .respond = answer});
}

static void describe(PtForm *form, PtEditor *editor)
{
    const Question *question = g_queue_peek_head(&questions);
    pt_dialog_add_title(form, question->heading);
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, question->body, .name = "question"});
    if (question->typed)
        pt_form_add(form, (PtItem){PT_ITEM_ENTRY, question->heading, NULL,
                                   PT_ITEM_HEARS_TYPING | PT_ITEM_TAKES_FOCUS, "typed-answer",
                                   .respond = type, .typed = question->typed});
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .style = "dialog-buttons"});
    if (!g_str_equal(question->answers->id, "cancel"))
        add_answer(form, &(PtAnswer){"cancel", N_("_Cancel")}, FALSE);
    for (const PtAnswer *choice = question->answers; choice->id; choice++)
        add_answer(form, choice, !question->typed && choice->style == PT_ANSWER_SUGGESTED);
    pt_form_end(form);
}

void pt_question_add_slot(void)
{
    static const PtFormClass klass = {"question", is_shown, describe};
    slot = pt_slot_add(&klass, "question", 0);
}

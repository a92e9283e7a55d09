/* Share → Web Page. */

#include "ui/editor/forms/forms.h"
#include "ui/editor/sharing.h"

typedef struct {
    gboolean has_begun;
    PtPage page;
} State;

static PtDialogWords begin(PtForm *form, PtRequest request)
{
    *(State *)form->state = (State){TRUE, pt_editor_suggest_page(form->editor)};
    return (PtDialogWords){_("Web Page"), _("_Save…")};
}

static void share(PtForm *form)
{
    pt_editor_share_page(form->editor, &((const State *)form->state)->page);
}

static gboolean has_lesson(const PtForm *form)
{
    return pt_editor_get_shared(form->editor)->lesson != NULL;
}

/* A document without a lesson has no such page to choose. */
static void set_kind(PtForm *form, const PtResponse *response)
{
    const guint chosen = (guint)response->number;
    ((State *)form->state)->page.kind = chosen + (chosen >= PT_PAGE_LESSON && !has_lesson(form));
}

static void set_control(PtForm *form, const PtResponse *response)
{
    ((State *)form->state)->page.controls ^= 1U << response->index;
}

static void add_kind(PtForm *form, PtPageKind kind)
{
    const PtName without_lesson[] = {
        pt_page_names[PT_PAGE_FIGURE], pt_page_names[PT_PAGE_FULL], {NULL}};
    pt_form_add(form, (PtItem){PT_ITEM_CHOICE, _("Page"), .name = "page-kind", .respond = set_kind,
                               .value = kind - (kind > PT_PAGE_LESSON && !has_lesson(form)),
                               .choices = pt_names_list_titles(has_lesson(form) ? pt_page_names
                                                                                : without_lesson)});
}

static void describe(PtForm *form, PtEditor *editor)
{
    static const char *const summaries[] = {
        [PT_PAGE_FIGURE] = N_("For a blog or a slide: a map to play with"),
        [PT_PAGE_LESSON] = N_("For a class: the lesson, step by step"),
        [PT_PAGE_FULL] = N_("The whole editor, opened on this map"),
    };
    const State *state = form->state;
    if (!state->has_begun)
        return;
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("One file, offline, in any browser"), "heading",
                               PT_ITEM_IS_WHOLE});
    pt_form_add(form,
                (PtItem){PT_ITEM_TEXT, _(summaries[state->page.kind]), "faint", PT_ITEM_IS_WHOLE});
    pt_form_begin(form, (PtItem){PT_ITEM_LIST});
    add_kind(form, state->page.kind);
    for (guint i = 0; state->page.kind == PT_PAGE_FIGURE && pt_page_control_names[i].name; i++)
        pt_form_add(form,
                    (PtItem){PT_ITEM_CHECK, _(pt_page_control_names[i].title), NULL,
                             pt_traits_if((state->page.controls & 1U << i) != 0, PT_ITEM_IS_ON),
                             pt_form_printf(form, "with-%s", pt_page_control_names[i].name), i,
                             .respond = set_control});
    pt_form_end(form);
}

static const PtFormClass page_form = {"page", NULL, describe, PT_CHANGED_LAYOUT,
                                      .state_size = sizeof(State)};
const PtDialog pt_page_dialog = {&page_form, begin, share};

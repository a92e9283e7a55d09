/* What lies over the map: how to begin, the place under the pointer, and work that takes long. */

#include "app/web/web.h"

/* Also how long work may take before it is shown at all. */
#define REFRESH_MS 250

static const char *get_hint(PtEditor *editor)
{
    const PtDisplay *display = pt_editor_get_display(editor);
    const GError *refusal = pt_evaluation_get_refusal(pt_editor_get_evaluation(editor), 0);
    if (pt_web.page.kind != PT_PAGE_FIGURE)
        return pt_editor_get_hint(editor);
    return refusal && !display->on_story && display->panes.count == 1 ? refusal->message : NULL;
}

static void describe_notes(PtForm *form, PtEditor *editor)
{
    const char *hint = get_hint(editor);
    const char *note = pt_form_keep(form, pt_editor_describe_pointed(editor));
    if (hint)
        pt_form_add(form,
                    (PtItem){PT_ITEM_TEXT, pt_form_keep(form, pt_capitalise(g_strdup(hint))),
                             pt_editor_hints_above(editor) ? "canvas-note above" : "canvas-note",
                             .name = "hint"});
    if (note)
        pt_form_add(form,
                    (PtItem){PT_ITEM_TEXT, note,
                             pt_editor_notes_above(editor) ? "canvas-note above" : "canvas-note",
                             PT_ITEM_IS_MARKUP | PT_ITEM_IS_ONE_LINE, "place-note"});
}

const PtFormClass pt_notes_form = {"notes", NULL, describe_notes,
                                   PT_CHANGED_EVERYTHING & ~PT_CHANGED_PHASE};

typedef struct {
    guint timer;
    gboolean is_due;
} Activity;

static void refresh(gpointer data)
{
    PtForm *form = data;
    *(Activity *)form->state = (Activity){0, TRUE};
    form->outdated(form->data);
}

static void describe_activity(PtForm *form, PtEditor *editor)
{
    Activity *state = form->state;
    gboolean can_cancel = FALSE;
    const char *activity = pt_form_keep(form, pt_editor_describe_activity(editor, &can_cancel));
    if (!activity) {
        g_clear_handle_id(&state->timer, g_source_remove);
        state->is_due = FALSE;
        return;
    }
    if (!state->timer)
        state->timer = g_timeout_add_once(REFRESH_MS, refresh, form);
    /* In a long stroke results keep coming, and there is nothing to wait for. */
    if (!state->is_due || pt_editor_is_in_stroke(editor))
        return;
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .style = "canvas-note"});
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, activity, "numeric", PT_ITEM_IS_WHOLE, "activity"});
    if (can_cancel)
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Cancel"), .name = "cancel-activity",
                                   .action = "cancel-activity"});
    pt_form_end(form);
}

const PtFormClass pt_activity_form = {"activity-bar", NULL, describe_activity, PT_CHANGED_BUSY,
                                      .state_size = sizeof(Activity)};

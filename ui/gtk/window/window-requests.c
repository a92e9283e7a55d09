/* What the editor asks of its window: messages, dialogs, the clipboard and the focus. */
#include "ui/editor/files.h"
#include "ui/editor/jobs.h"
#include "ui/editor/typing.h"
#include "ui/gtk/common/dialogs.h"
#include "ui/gtk/common/widgets.h"
#include "ui/gtk/panels/agents/panels.h"
#include "ui/gtk/panels/teach/panels.h"
#include "ui/gtk/window/window-private.h"

static void tell(gpointer window, const char *heading, const char *body)
{
    if (heading)
        pt_dialog_tell(window, heading, body);
    else
        pt_window_toast(window, body);
}

static void send_reply(GtkWindow *window, const char *text, gpointer reply)
{
    if (!PT_WINDOW(window)->editor)
        return;
    /* The reply may close the window. */
    g_autoptr(PtEditor) editor = pt_editor_ref(PT_WINDOW(window)->editor);
    ((PtReply)reply)(editor, text);
}

static void ask(gpointer window, const PtQuestion *question, PtReply reply)
{
    pt_dialog_ask(window, question, send_reply, (gpointer)reply);
}

static void choose_file(gpointer window, const PtFileChoice *choice, PtReply reply)
{
    pt_dialog_choose_file(window, choice, send_reply, (gpointer)reply);
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(PtEditor) editor = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    pt_editor_paste(editor, text);
}

static void grant(gpointer window, PtRequest request, const char *text)
{
    PtWindow *self = window;
    switch (request) {
    case PT_REQUEST_NOTHING:
        break;
    case PT_REQUEST_SHOW_WINDOW:
        pt_window_reveal(self);
        break;
    case PT_REQUEST_CLOSE_WINDOW:
        pt_window_remember_size(self);
        gtk_window_destroy(window);
        break;
    case PT_REQUEST_COMMIT_TYPING:
        pt_typing_commit(window);
        pt_inline_editor_commit(self->inline_editor);
        break;
    case PT_REQUEST_FOCUS_CANVAS:
        gtk_widget_grab_focus(gtk_stack_get_visible_child(self->stages));
        break;
    case PT_REQUEST_EDIT_SELECTION:
        pt_inline_editor_open(self->inline_editor, NULL);
        break;
    case PT_REQUEST_EDIT_CUE:
        pt_cue_panel_begin(self->cue_panel);
        break;
    case PT_REQUEST_CONTEXT_MENU:
        pt_canvas_show_menu(self->canvas);
        break;
    case PT_REQUEST_COPY:
        gdk_clipboard_set_text(gtk_widget_get_clipboard(window), text);
        break;
    case PT_REQUEST_PASTE:
        gdk_clipboard_read_text_async(gtk_widget_get_clipboard(window), NULL, on_clipboard_read,
                                      pt_editor_ref(self->editor));
        break;
    case PT_REQUEST_ADD_RECENT:
        pt_recent_add(text);
        break;
    case PT_REQUEST_OFFER_REOPEN:
        pt_window_offer_to_reopen(self, text);
        break;
    case PT_REQUEST_NEW_DIALOG:
    case PT_REQUEST_GENERATE_DIALOG:
    case PT_REQUEST_RESIZE_DIALOG:
    case PT_REQUEST_PAGE_DIALOG:
        pt_form_dialog_show(window, self->editor, request);
        break;
    case PT_REQUEST_TEXT_DIALOG:
        pt_text_dialog_show(window, self->editor);
        break;
    case PT_REQUEST_PHRASES_DIALOG:
        pt_phrases_dialog_show(window, self->editor);
        break;
    case PT_REQUEST_EXPORT_DIALOG:
        pt_export_dialog_show(window, self->editor);
        break;
    case PT_REQUEST_WORKSHEET_DIALOG:
        pt_worksheet_dialog_show(window, self->editor);
        break;
    }
}

static PtEditor *open_window(gpointer window)
{
    return pt_window_present_new(gtk_window_get_application(window), NULL)->editor;
}

const PtFrontEnd pt_window_front_end = {tell,  ask,         choose_file,
                                        grant, open_window, pt_execute_on_thread};

#include "ui/gtk/common/dialogs.h"

#include "core/io/format.h"
#include "ui/editor/teaching.h"

void pt_dialog_tell(GtkWindow *parent, const char *heading, const char *body)
{
    g_autofree char *valid = g_utf8_make_valid(body, -1);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, valid));
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

typedef struct {
    PtAnswered call;
    gpointer data;
} Reply;

static void keep_reply(gpointer dialog, Reply reply)
{
    g_object_set_data_full(dialog, "reply", g_memdup2(&reply, sizeof reply), g_free);
}

static void send_reply(gpointer dialog, const char *text, GtkWindow *parent)
{
    const Reply *reply = g_object_get_data(dialog, "reply");
    reply->call(parent, text, reply->data);
}

static void send_text(AdwMessageDialog *dialog, const char *answer, GtkWindow *parent)
{
    GtkEditable *entry = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));
    send_reply(dialog, g_str_equal(answer, "apply") ? gtk_editable_get_text(entry) : NULL, parent);
}

void pt_dialog_ask(GtkWindow *parent, const PtQuestion *question, PtAnswered answered,
                   gpointer data)
{
    static const AdwResponseAppearance appearances[] = {
        [PT_ANSWER_PLAIN] = ADW_RESPONSE_DEFAULT,
        [PT_ANSWER_SUGGESTED] = ADW_RESPONSE_SUGGESTED,
        [PT_ANSWER_DESTRUCTIVE] = ADW_RESPONSE_DESTRUCTIVE};
    static const PtAnswer applying[] = {{"apply", N_("_Apply"), PT_ANSWER_SUGGESTED}, {NULL}};
    const PtAnswer *answers = question->typed ? applying : question->answers;
    g_autofree char *valid = g_utf8_make_valid(question->body, -1);
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, question->heading, valid));
    if (!g_str_equal(answers->id, "cancel"))
        adw_message_dialog_add_response(dialog, "cancel", _("_Cancel"));
    adw_message_dialog_set_close_response(dialog, "cancel");
    for (; answers->id; answers++) {
        adw_message_dialog_add_response(dialog, answers->id, _(answers->label));
        adw_message_dialog_set_response_appearance(dialog, answers->id,
                                                   appearances[answers->style]);
        if (answers->style == PT_ANSWER_SUGGESTED)
            adw_message_dialog_set_default_response(dialog, answers->id);
    }
    keep_reply(dialog, (Reply){answered, data});
    g_signal_connect_object(dialog, "response",
                            question->typed ? G_CALLBACK(send_text) : G_CALLBACK(send_reply),
                            parent, 0);
    GtkWidget *entry = question->typed ? g_object_new(GTK_TYPE_ENTRY, "text", question->typed,
                                                      "activates-default", TRUE, NULL)
                                       : NULL;
    adw_message_dialog_set_extra_child(dialog, entry);
    gtk_window_present(GTK_WINDOW(dialog));
    if (entry) {
        gtk_entry_grab_focus_without_selecting(GTK_ENTRY(entry));
        gtk_editable_set_position(GTK_EDITABLE(entry), -1);
    }
}

static void on_file_chosen(GtkNativeDialog *dialog, int response)
{
    GtkWindow *parent = gtk_native_dialog_get_transient_for(dialog);
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog))
                                : NULL;
    g_autofree char *path = file ? g_file_get_path(file) : NULL;
    if (parent && file && !path)
        pt_dialog_tell(parent, _("Not a Local File"),
                       _("Pathtide works with files on this computer."));
    if (parent)
        send_reply(dialog, path, parent);
    g_object_unref(dialog);
}

static void add_filters(GtkFileChooser *chooser, const PtFileChoice *choice)
{
    g_autoptr(GtkFileFilter) known = gtk_file_filter_new();
    gtk_file_filter_set_name(known, choice->filter ? choice->filter : _("Documents and maps"));
    if (!choice->filter) {
        for (const PtFormat *const *format = pt_formats; *format; format++) {
            for (const char *const *extension = (*format)->extensions; *extension; extension++)
                gtk_file_filter_add_suffix(known, *extension + 1);
        }
        gtk_file_filter_add_suffix(known, &PT_TRACE_EXTENSION[1]);
    } else if (*choice->pattern == '.') {
        gtk_file_filter_add_suffix(known, choice->pattern + 1);
    } else {
        gtk_file_filter_add_mime_type(known, choice->pattern);
    }
    g_autoptr(GtkFileFilter) any = gtk_file_filter_new();
    gtk_file_filter_set_name(any, _("All files"));
    gtk_file_filter_add_pattern(any, "*");
    gtk_file_chooser_add_filter(chooser, known);
    gtk_file_chooser_add_filter(chooser, any);
}

void pt_dialog_choose_file(GtkWindow *parent, const PtFileChoice *choice, PtAnswered chosen,
                           gpointer data)
{
    const GtkFileChooserAction opens =
        choice->is_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_OPEN;
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        choice->title, parent, choice->name ? GTK_FILE_CHOOSER_ACTION_SAVE : opens, NULL, NULL);
    g_autofree char *folder_path =
        choice->near ? g_path_get_dirname(choice->near) : g_get_current_dir();
    g_autoptr(GFile) folder = g_file_new_for_path(folder_path);
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder, NULL);
    if (choice->name)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), choice->name);
    else if (!choice->is_folder)
        add_filters(GTK_FILE_CHOOSER(dialog), choice);
    keep_reply(dialog, (Reply){chosen, data});
    g_signal_connect(dialog, "response", G_CALLBACK(on_file_chosen), NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

void pt_dialog_show_about(GtkWindow *parent)
{
    adw_show_about_window(parent, "application-name", "Pathtide", "application-icon", PT_APP_ID,
                          "version", PT_VERSION, "developer-name", _("The Pathtide authors"),
                          "comments", _("Watch a search find its way."), "license-type",
                          GTK_LICENSE_MIT_X11, NULL);
}

void pt_dialog_show_page(GtkWindow *parent, const char *title, AdwPreferencesPage *page)
{
    AdwPreferencesWindow *window =
        g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", title, "transient-for", parent,
                     "destroy-with-parent", TRUE, NULL);
    adw_preferences_window_add(window, page);
    gtk_window_present(GTK_WINDOW(window));
}

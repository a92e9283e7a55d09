#include "ui/gtk/common/dialogs.h"

#include "core/base/words.h"
#include "core/io/format.h"
#include "core/io/output.h"

void pt_dialog_tell(GtkWindow *parent, const char *heading, const char *body)
{
    g_autofree char *valid = g_utf8_make_valid(body, -1);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, valid));
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

void pt_dialog_tell_warnings(GtkWindow *parent, const GPtrArray *warnings)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < warnings->len; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "",
                               (const char *)g_ptr_array_index(warnings, i));
    pt_dialog_tell(parent, _("Done, with Warnings"), text->str);
}

void pt_dialog_ask(GtkWindow *parent, const char *heading, const char *body,
                   const PtAnswer *answers, PtAnswered answered)
{
    g_autofree char *valid = g_utf8_make_valid(body, -1);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, valid));
    if (!g_str_equal(answers->id, "cancel"))
        adw_message_dialog_add_response(dialog, "cancel", _("_Cancel"));
    adw_message_dialog_set_close_response(dialog, "cancel");
    for (; answers->id; answers++) {
        adw_message_dialog_add_response(dialog, answers->id, _(answers->label));
        adw_message_dialog_set_response_appearance(dialog, answers->id, answers->appearance);
        if (answers->appearance == ADW_RESPONSE_SUGGESTED)
            adw_message_dialog_set_default_response(dialog, answers->id);
    }
    g_signal_connect_object(dialog, "response", G_CALLBACK(answered), parent, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_text_given(AdwMessageDialog *dialog, const char *answer, GtkWidget *owner)
{
    const PtTextGiven given = (PtTextGiven)g_object_get_data(G_OBJECT(dialog), "given");
    given(owner, gtk_editable_get_text(GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog))));
}

void pt_dialog_ask_for_text(GtkWidget *owner, const char *heading, const char *body,
                            const char *text, PtTextGiven given)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(owner)), heading, body));
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, NULL);
    adw_message_dialog_set_extra_child(dialog, entry);
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "apply", _("_Apply"), NULL);
    adw_message_dialog_set_close_response(dialog, "cancel");
    adw_message_dialog_set_response_appearance(dialog, "apply", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "apply");
    g_object_set_data(G_OBJECT(dialog), "given", (gpointer)given);
    g_signal_connect_object(dialog, "response::apply", G_CALLBACK(on_text_given), owner, 0);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_entry_grab_focus_without_selecting(GTK_ENTRY(entry));
    gtk_editable_set_position(GTK_EDITABLE(entry), -1);
}

static void on_file_chosen(GtkNativeDialog *dialog, int response, gpointer callback)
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
        ((PtPathChosen)callback)(parent, path);
    g_object_unref(dialog);
}

static GtkFileChooser *new_chooser(GtkWindow *parent, const char *title,
                                   GtkFileChooserAction action, const char *near,
                                   PtPathChosen chosen)
{
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(title, parent, action, NULL, NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    g_autofree char *folder_path = near ? g_path_get_dirname(near) : g_get_current_dir();
    g_autoptr(GFile) folder = g_file_new_for_path(folder_path);
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder, NULL);
    g_signal_connect(dialog, "response", G_CALLBACK(on_file_chosen), (gpointer)chosen);
    return GTK_FILE_CHOOSER(dialog);
}

static void show_filtered(GtkFileChooser *chooser, GtkFileFilter *known)
{
    g_autoptr(GtkFileFilter) any = gtk_file_filter_new();
    gtk_file_filter_set_name(any, _("All files"));
    gtk_file_filter_add_pattern(any, "*");
    gtk_file_chooser_add_filter(chooser, known);
    gtk_file_chooser_add_filter(chooser, any);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void pt_dialog_choose_to_open(GtkWindow *parent, const char *near, PtPathChosen chosen)
{
    GtkFileChooser *chooser =
        new_chooser(parent, _("Open"), GTK_FILE_CHOOSER_ACTION_OPEN, near, chosen);
    g_autoptr(GtkFileFilter) known = gtk_file_filter_new();
    gtk_file_filter_set_name(known, _("Documents and maps"));
    for (const PtFormat *const *format = pt_formats; *format; format++) {
        for (const char *const *extension = (*format)->extensions; *extension; extension++)
            gtk_file_filter_add_suffix(known, *extension + 1);
    }
    gtk_file_filter_add_suffix(known, "jsonl");
    show_filtered(chooser, known);
}

void pt_dialog_choose_kind(GtkWindow *parent, const char *title, const char *kind,
                           const char *extension, const char *near, PtPathChosen chosen)
{
    g_autoptr(GtkFileFilter) known = gtk_file_filter_new();
    gtk_file_filter_set_name(known, kind);
    gtk_file_filter_add_suffix(known, extension + 1);
    show_filtered(new_chooser(parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, near, chosen), known);
}

void pt_dialog_choose_picture(GtkWindow *parent, const char *near, PtPathChosen chosen)
{
    GtkFileChooser *chooser =
        new_chooser(parent, _("Background Picture"), GTK_FILE_CHOOSER_ACTION_OPEN, near, chosen);
    g_autoptr(GtkFileFilter) pictures = gtk_file_filter_new();
    gtk_file_filter_set_name(pictures, _("Pictures"));
    gtk_file_filter_add_mime_type(pictures, "image/*");
    gtk_file_chooser_add_filter(chooser, pictures);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void pt_dialog_choose_to_save(GtkWindow *parent, const char *near, const char *name,
                              PtPathChosen chosen)
{
    GtkFileChooser *chooser =
        new_chooser(parent, _("Save As"), GTK_FILE_CHOOSER_ACTION_SAVE, near, chosen);
    gtk_file_chooser_set_current_name(chooser, name);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

char *pt_dialog_suggest_name(const char *near, const char *title, const char *ending)
{
    g_autofree char *stem =
        near ? pt_path_get_stem(near) : g_strdelimit(g_strdup(title), "/\\", '-');
    return g_strconcat(stem, ending, NULL);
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

#include "core/io/exchange/exchange.h"
#include "ui/editor/agents.h"
#include "ui/editor/files.h"
#include "ui/gtk/common/dialogs.h"
#include "ui/gtk/common/widgets.h"
#include "ui/gtk/panels/agents/panels.h"
#include "ui/scene/crowd/poses.h"

#define PT_TYPE_PHRASES_DIALOG (pt_phrases_dialog_get_type())
G_DECLARE_FINAL_TYPE(PtPhrasesDialog, pt_phrases_dialog, PT, PHRASES_DIALOG, AdwWindow)

struct _PtPhrasesDialog {
    AdwWindow parent;
    AdwToastOverlay *toasts;
    GtkListBox *list;
    AdwComboRow *character;
    GtkEditable *new_name;
    GtkSwitch *shift;
    GtkAdjustment *seconds;
    GtkBox *moods;
    GtkTextBuffer *phrases[PT_N_MOODS];
    PtEditor *editor;
    PtCrowd *draft;
    GPtrArray *names;  /* interned, by row */
    const char *shown; /* whose phrases are in the buffers; or NULL */
};

G_DEFINE_FINAL_TYPE(PtPhrasesDialog, pt_phrases_dialog, ADW_TYPE_WINDOW)

static PtCharacter find_character(const PtPhrasesDialog *self, const char *name)
{
    const PtCharacter *known = pt_crowd_find_character(self->draft, name);
    return known ? *known : (PtCharacter){name};
}

static PtCharacter keep_typing(PtPhrasesDialog *self)
{
    PtCharacter character = find_character(self, self->shown);
    for (PtMood mood = 0; mood < PT_N_MOODS; mood++) {
        g_autofree char *text = NULL;
        g_object_get(self->phrases[mood], "text", &text, NULL);
        character.phrases[mood] = pt_phrases_tidy(text);
    }
    pt_crowd_set_character(self->draft, &character);
    return character;
}

static void show_character(PtPhrasesDialog *self, const char *name)
{
    const PtCharacter character = find_character(self, name);
    self->shown = name;
    for (PtMood mood = 0; mood < PT_N_MOODS; mood++)
        gtk_text_buffer_set_text(self->phrases[mood],
                                 character.phrases[mood] ? character.phrases[mood] : "", -1);
}

static void on_character_changed(PtPhrasesDialog *self)
{
    if (!self->shown)
        return;
    keep_typing(self);
    show_character(self,
                   g_ptr_array_index(self->names, adw_combo_row_get_selected(self->character)));
}

/* Returns its row. */
static guint list_name(PtPhrasesDialog *self, const char *name)
{
    guint row = self->names->len;
    if (!g_ptr_array_find(self->names, name, &row)) {
        g_ptr_array_add(self->names, (gpointer)name);
        gtk_string_list_append(GTK_STRING_LIST(adw_combo_row_get_model(self->character)),
                               *name ? name : _("Everyone"));
    }
    return row;
}

static void on_name_applied(PtPhrasesDialog *self)
{
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->new_name)));
    adw_combo_row_set_selected(self->character, list_name(self, g_intern_string(name)));
    gtk_editable_set_text(self->new_name, "");
}

static void on_seconds_changed(PtPhrasesDialog *self)
{
    self->draft->numbers[PT_CROWD_PHRASE_SECONDS] = gtk_adjustment_get_value(self->seconds);
}

static void on_chosen_to_open(GtkWindow *window, const char *path, gpointer unused)
{
    PtPhrasesDialog *self = PT_PHRASES_DIALOG(window);
    g_autoptr(GPtrArray) warnings = pt_warnings_new();
    g_autoptr(GError) error = NULL;
    PtCharacter character;
    gboolean shifted = FALSE;
    if (!path)
        return;
    if (!pt_phrases_open(path, &character, &shifted, warnings, &error)) {
        pt_dialog_tell(window, _("Could Not Open the Phrases"), error->message);
        return;
    }
    adw_combo_row_set_selected(self->character, list_name(self, character.name));
    pt_crowd_set_character(self->draft, &character);
    show_character(self, character.name);
    gtk_switch_set_active(self->shift, shifted);
    g_autofree char *text = pt_warnings_join(warnings, "\n");
    if (*text)
        pt_dialog_tell(window, _("Done, with Warnings"), text);
}

static void on_open_clicked(PtPhrasesDialog *self)
{
    pt_dialog_choose_file(GTK_WINDOW(self),
                          &(PtFileChoice){_("Open Phrases"), _("Phrases"), PT_PHRASES_EXTENSION,
                                          .near = pt_editor_get_nearby_path(self->editor)},
                          on_chosen_to_open, NULL);
}

static void on_chosen_to_save(GtkWindow *window, const char *path, gpointer unused)
{
    PtPhrasesDialog *self = PT_PHRASES_DIALOG(window);
    const PtCharacter character = keep_typing(self);
    g_autoptr(GError) error = NULL;
    if (path && pt_phrases_save(path, &character, gtk_switch_get_active(self->shift), &error))
        adw_toast_overlay_add_toast(self->toasts, adw_toast_new(_("Saved")));
    else if (error)
        pt_dialog_tell(window, _("Could Not Save the Phrases"), error->message);
}

static void on_save_clicked(PtPhrasesDialog *self)
{
    g_autofree char *name =
        g_strconcat(*self->shown ? self->shown : "everyone", PT_PHRASES_EXTENSION, NULL);
    pt_dialog_choose_file(GTK_WINDOW(self),
                          &(PtFileChoice){_("Save As"), .name = g_strdelimit(name, "/\\", '-'),
                                          .near = pt_editor_get_nearby_path(self->editor)},
                          on_chosen_to_save, NULL);
}

/* Into the crowd as it is now, which a file that was still opening may have replaced. */
static gboolean close_request(GtkWindow *window)
{
    PtPhrasesDialog *self = PT_PHRASES_DIALOG(window);
    gtk_window_set_focus(window, NULL); /* a spin button takes in its text */
    keep_typing(self);
    g_autoptr(PtCrowd) crowd = pt_crowd_copy(pt_editor_get_document(self->editor)->crowd);
    PT_SWAP(GArray *, crowd->characters, self->draft->characters);
    crowd->numbers[PT_CROWD_PHRASE_SECONDS] = self->draft->numbers[PT_CROWD_PHRASE_SECONDS];
    pt_editor_set_crowd(self->editor, crowd);
    return GDK_EVENT_PROPAGATE;
}

static void finalize(GObject *object)
{
    PtPhrasesDialog *self = PT_PHRASES_DIALOG(object);
    pt_editor_unref(self->editor);
    pt_crowd_unref(self->draft);
    g_ptr_array_unref(self->names);
    G_OBJECT_CLASS(pt_phrases_dialog_parent_class)->finalize(object);
}

static void pt_phrases_dialog_class_init(PtPhrasesDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
    PT_BIND_TEMPLATE(klass, PtPhrasesDialog, "phrases-dialog", toasts, list, character, new_name,
                     shift, moods);
    PT_BIND_HANDLERS(klass, on_open_clicked, on_save_clicked, on_character_changed,
                     on_name_applied);
}

static void add_mood(PtPhrasesDialog *self, PtMood mood)
{
    const PtName *name = &pt_mood_names[mood];
    GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(heading), pt_swatch_new_agent(pt_agent_colours[0], mood, 20));
    gtk_box_append(GTK_BOX(heading),
                   g_object_new(GTK_TYPE_LABEL, "label", _(name->title), "css-classes",
                                (const char *[]){"heading", NULL}, NULL));
    GtkWidget *text =
        g_object_new(GTK_TYPE_TEXT_VIEW, "name", name->name, "wrap-mode", GTK_WRAP_WORD_CHAR,
                     "accepts-tab", FALSE, "height-request", 52, "css-classes",
                     (const char *[]){"tile", "step-tile", "phrases", NULL}, NULL);
    pt_widget_set_label(text, _(name->title));
    self->phrases[mood] = gtk_text_view_get_buffer(GTK_TEXT_VIEW(text));
    gtk_box_append(self->moods, heading);
    gtk_box_append(self->moods, text);
}

static void pt_phrases_dialog_init(PtPhrasesDialog *self)
{
    const PtSetting *setting = &pt_crowd_settings[PT_CROWD_PHRASE_SECONDS];
    gtk_widget_init_template(GTK_WIDGET(self));
    self->names = g_ptr_array_new();
    pt_combo_row_set_names(self->character, (const PtName[]){{NULL}});
    gtk_list_box_append(self->list,
                        pt_number_row_new(&(PtNumberRow){setting->key, _(setting->title),
                                                         N_("How long a bubble shows one phrase"),
                                                         setting->least, setting->most, 1},
                                          &self->seconds, G_CALLBACK(on_seconds_changed), self));
    for (PtMood mood = 0; mood < PT_N_MOODS; mood++)
        add_mood(self, mood);
}

void pt_phrases_dialog_show(GtkWindow *parent, PtEditor *editor)
{
    const PtCrowd *crowd = pt_editor_get_document(editor)->crowd;
    const guint member = pt_editor_get_display(editor)->member;
    PtPhrasesDialog *self = g_object_new(PT_TYPE_PHRASES_DIALOG, "transient-for", parent, NULL);
    self->editor = pt_editor_ref(editor);
    self->draft = pt_crowd_copy(crowd);
    gtk_adjustment_set_value(self->seconds, crowd->numbers[PT_CROWD_PHRASE_SECONDS]);
    guint first = list_name(self, g_intern_static_string(""));
    PT_EACH (const PtCharacter, character, crowd->characters)
        list_name(self, character->name);
    for (guint i = 0; i < crowd->members->len; i++) {
        const char *name = pt_crowd_member(crowd, i)->name;
        const guint row = name ? list_name(self, name) : 0;
        first = i == member ? row : first;
    }
    adw_combo_row_set_selected(self->character, first);
    show_character(self, g_ptr_array_index(self->names, first));
    gtk_window_present(GTK_WINDOW(self));
}

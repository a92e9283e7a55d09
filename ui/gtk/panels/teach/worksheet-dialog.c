#include "ui/gtk/panels/teach/worksheet-dialog.h"

#include "core/base/number.h"
#include "core/base/words.h"
#include "core/io/input.h"
#include "ui/export/worksheet.h"
#include "ui/gtk/common/dialogs.h"
#include "ui/gtk/common/panel.h"
#include "ui/gtk/window/preferences.h"

#define PT_TYPE_WORKSHEET_DIALOG (pt_worksheet_dialog_get_type())
G_DECLARE_FINAL_TYPE(PtWorksheetDialog, pt_worksheet_dialog, PT, WORKSHEET_DIALOG, AdwWindow)

struct _PtWorksheetDialog {
    AdwWindow parent;
    GtkLabel *status;
    GtkWidget *settings;
    AdwComboRow *paper;
    GtkSwitch *key, *alike;
    GtkSpinButton *count, *seed;
    PtDocument *document;
    const char *title; /* interned */
    char *near;
    gboolean fits;
    GCancellable *running; /* or NULL */
};

G_DEFINE_FINAL_TYPE(PtWorksheetDialog, pt_worksheet_dialog, ADW_TYPE_WINDOW)

typedef enum {
    TRY,
    COPY,
    SAVE
} Purpose;

typedef struct {
    Purpose purpose;
    PtDocument *document;
    PtWorksheet sheet;
    char *path;
    char *text;
    PtPrinted printed;
    GError *error;
} Job;

static void free_job(gpointer data)
{
    Job *job = data;
    pt_document_free(job->document);
    g_free(job->path);
    g_free(job->text);
    g_clear_error(&job->error);
    g_free(job);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    if (job->purpose == SAVE)
        pt_worksheet_write(&job->sheet, job->document, job->path, cancellable, &job->printed,
                           &job->error);
    else
        job->text =
            pt_worksheet_to_markdown(&job->sheet, job->document, &job->printed, &job->error);
    g_task_return_boolean(task, TRUE);
}

static void enable(PtWorksheetDialog *self)
{
    const gboolean ready = self->fits && !self->running;
    gtk_widget_set_sensitive(self->settings, self->fits);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "sheet.copy", ready);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "sheet.save", ready);
}

static char *report(const Job *job)
{
    if (job->error)
        return pt_capitalise(g_strconcat(job->error->message, ".", NULL));
    g_autofree char *name = job->path ? g_filename_display_basename(job->path) : NULL;
    return name ? g_strdup_printf(_("Saved “%s”."), name)
           : job->purpose == COPY
               ? g_strdup(_("Copied."))
               : g_strdup_printf(P_("%s, in %u step, as chosen in the side panel.",
                                    "%s, in %u steps, as chosen in the side panel.",
                                    job->printed.n_steps),
                                 _(job->document->options.algorithm->title), job->printed.n_steps);
}

static void on_done(GObject *source, GAsyncResult *result, gpointer data)
{
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return; /* the dialog has been closed */
    PtWorksheetDialog *self = data;
    const Job *job = g_task_get_task_data(G_TASK(result));
    g_clear_object(&self->running);
    self->fits |= !job->error;
    if (job->text && job->purpose == COPY)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), job->text);
    pt_label_take(self->status, report(job));
    pt_widget_set_class(self->status, "wrong", job->error != NULL);
    enable(self);
}

static void start(PtWorksheetDialog *self, Purpose purpose, const char *path)
{
    gtk_spin_button_update(self->count);
    gtk_spin_button_update(self->seed);
    const guint count = (guint)gtk_spin_button_get_value_as_int(self->count);
    const Job job = {purpose,
                     pt_document_copy(self->document),
                     {adw_combo_row_get_selected(self->paper), gtk_switch_get_active(self->key),
                      count > 0 ? (guint32)gtk_spin_button_get_value_as_int(self->seed) : 0,
                      MAX(count, 1), self->title, gtk_switch_get_active(self->alike)},
                     g_strdup(path)};
    self->running = g_cancellable_new();
    gtk_label_set_label(self->status, _("Working… Close this window to cancel."));
    enable(self);
    g_autoptr(GTask) task = g_task_new(NULL, self->running, on_done, self);
    g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
    g_task_run_in_thread(task, work);
}

static void on_path_chosen(GtkWindow *window, const char *chosen)
{
    if (chosen && PT_WORKSHEET_DIALOG(window)->document)
        start(PT_WORKSHEET_DIALOG(window), SAVE, chosen);
}

static void save(GtkWidget *widget, const char *action, GVariant *unused)
{
    const PtWorksheetDialog *self = PT_WORKSHEET_DIALOG(widget);
    pt_preferences_set("paper", pt_paper_names[adw_combo_row_get_selected(self->paper)].name);
    g_autofree char *name = pt_dialog_suggest_name(
        self->near, self->title, gtk_switch_get_active(self->key) ? "-key.pdf" : ".pdf");
    pt_dialog_choose_to_save(GTK_WINDOW(widget), self->near, name, on_path_chosen);
}

static void copy(GtkWidget *widget, const char *action, GVariant *unused)
{
    start(PT_WORKSHEET_DIALOG(widget), COPY, NULL);
}

static void unrealize(GtkWidget *widget)
{
    PtWorksheetDialog *self = PT_WORKSHEET_DIALOG(widget);
    g_cancellable_cancel(self->running);
    g_clear_object(&self->running);
    g_clear_pointer(&self->document, pt_document_free);
    g_clear_pointer(&self->near, g_free);
    GTK_WIDGET_CLASS(pt_worksheet_dialog_parent_class)->unrealize(widget);
}

static void pt_worksheet_dialog_class_init(PtWorksheetDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->unrealize = unrealize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                PT_RESOURCES "/ui/worksheet-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, PtWorksheetDialog, status);
    gtk_widget_class_bind_template_child(widget_class, PtWorksheetDialog, settings);
    gtk_widget_class_bind_template_child(widget_class, PtWorksheetDialog, paper);
    gtk_widget_class_bind_template_child(widget_class, PtWorksheetDialog, key);
    gtk_widget_class_bind_template_child(widget_class, PtWorksheetDialog, alike);
    gtk_widget_class_bind_template_child(widget_class, PtWorksheetDialog, count);
    gtk_widget_class_bind_template_child(widget_class, PtWorksheetDialog, seed);
    gtk_widget_class_install_action(widget_class, "sheet.save", NULL, save);
    gtk_widget_class_install_action(widget_class, "sheet.copy", NULL, copy);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void pt_worksheet_dialog_init(PtWorksheetDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pt_combo_row_set_names(self->paper, pt_paper_names);
    const gboolean uses_letter = g_str_equal(gtk_paper_size_get_default(), GTK_PAPER_NAME_LETTER);
    adw_combo_row_set_selected(
        self->paper, pt_preferences_get_choice("paper", pt_paper_names,
                                               uses_letter ? PT_PAPER_LETTER : PT_PAPER_A4));
}

void pt_worksheet_dialog_show(GtkWindow *parent, PtWorkspace *workspace, const char *near)
{
    PtWorksheetDialog *self = g_object_new(PT_TYPE_WORKSHEET_DIALOG, "transient-for", parent, NULL);
    self->document = pt_document_copy(pt_workspace_get_document(workspace));
    if (pt_workspace_get_view(workspace)->mode == PT_MODE_COMPARE)
        self->document->options = *pt_workspace_get_options(workspace);
    self->title = pt_workspace_get_heading(workspace);
    self->near = g_strdup(near);
    start(self, TRY, NULL);
    gtk_window_present(GTK_WINDOW(self));
}

#include "ui/gtk/panels/studio/export-dialog.h"

#include "core/base/number.h"
#include "core/base/words.h"
#include "core/io/format.h"
#include "core/io/output.h"
#include "ui/gtk/common/dialogs.h"
#include "ui/gtk/common/number-entry.h"
#include "ui/gtk/common/panel.h"
#include "ui/gtk/common/screen.h"
#include "ui/gtk/panels/studio/clip-form.h"
#include "ui/gtk/window/export-job.h"
#include "ui/gtk/window/workspace-story.h"

#define LAST_OUTPUT "last-output"
#define PROGRESS_MS 100

#define PT_TYPE_EXPORT_DIALOG (pt_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(PtExportDialog, pt_export_dialog, PT, EXPORT_DIALOG, AdwWindow)

struct _PtExportDialog {
    AdwWindow parent;
    PtWorkspace *workspace; /* NULL once it is closed */
    char *near;
    AdwToastOverlay *toasts;
    PtScreen *screen;
    PtClipForm *form;
    GtkLabel *note, *summary;
    GtkWidget *transport, *activity, *trust;
    GtkButton *play;
    GtkAdjustment *position;
    GtkInscription *moment;
    GtkProgressBar *progress;

    PtOrder order;
    PtFilmer filmer;
    double seconds; /* of a clip, or of a storyboard's still */
    guint32 step;   /* of any other still */
    gboolean is_showing;
    gboolean is_changed;
    guint tick;
    gint64 last_frame;

    GCancellable *running; /* or NULL */
    struct {
        gboolean asked;
        char *path;
        PtMedium medium;
    } awaited; /* an export that waits for the film */
    PtProgress frames;
    guint progress_timer;
};

G_DEFINE_FINAL_TYPE(PtExportDialog, pt_export_dialog, ADW_TYPE_WINDOW)

static gboolean goes_by_steps(const PtExportDialog *self)
{
    return pt_medium_is_still(self->order.medium) && !self->order.with_story;
}

static PtShot get_shot(const PtExportDialog *self)
{
    const PtReel *reel = self->filmer.film->reel;
    return goes_by_steps(self) ? pt_reel_look_at_step(reel, self->step)
                               : pt_reel_look(reel, self->seconds);
}

static void show_moment(PtExportDialog *self)
{
    const PtReel *reel = self->filmer.film->reel;
    const PtShot shot = get_shot(self);
    const gboolean by_steps = goes_by_steps(self);
    const guint tenths = (guint)lround(10 * shot.seconds);
    pt_screen_show(self->screen, &shot);
    self->is_showing = TRUE;
    gtk_adjustment_configure(self->position, by_steps ? shot.step : shot.seconds, 0,
                             by_steps ? shot.act->length : reel->duration, by_steps ? 1 : 0.1,
                             by_steps ? 10 : 1, 0);
    self->is_showing = FALSE;
    gtk_widget_set_visible(self->transport, !by_steps || shot.act->length > 0);
    pt_inscription_take(self->moment,
                        by_steps
                            ? g_strdup_printf("%s <b>%s</b>", pt_story_view_get_noun(reel->view),
                                              pt_number_grouped((guint32)shot.step).text)
                            : g_strdup_printf(_("<b>%u.%u</b> of %s s"), tenths / 10, tenths % 10,
                                              pt_number_rounded(reel->duration, 1).text));
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    PtExportDialog *self = PT_EXPORT_DIALOG(widget);
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    self->seconds += self->last_frame > 0 ? (double)(now - self->last_frame) / G_USEC_PER_SEC : 0;
    self->last_frame = now;
    if (self->filmer.film) {
        self->seconds = self->seconds > self->filmer.film->reel->duration ? 0 : self->seconds;
        show_moment(self);
    }
    return G_SOURCE_CONTINUE;
}

static void set_playing(PtExportDialog *self, gboolean playing)
{
    if (self->tick)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
    self->last_frame = 0;
    self->tick = playing ? gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL) : 0;
    gtk_button_set_icon_name(self->play, playing ? "pause-symbolic" : "play-symbolic");
}

static void toggle_playing(GtkWidget *widget, const char *action, GVariant *unused)
{
    set_playing(PT_EXPORT_DIALOG(widget), !PT_EXPORT_DIALOG(widget)->tick);
}

static void on_scrubbed(PtExportDialog *self)
{
    if (self->is_showing || !self->filmer.film)
        return;
    set_playing(self, FALSE);
    if (goes_by_steps(self))
        self->step = (guint32)round(gtk_adjustment_get_value(self->position));
    else
        self->seconds = gtk_adjustment_get_value(self->position);
    show_moment(self);
}

static PtClip get_clip(const PtExportDialog *self)
{
    PtClip clip = self->order.clip;
    const PtCamera *camera = &pt_workspace_get_view(self->workspace)->camera;
    if (self->order.zoomed && !self->order.with_story) {
        const PtPoint corner = pt_camera_to_world(camera, (PtPoint){0, 0});
        clip.area = (PtRect){round(100 * corner.x) / 100, round(100 * corner.y) / 100,
                             round(100 * camera->width / camera->zoom) / 100,
                             round(100 * camera->height / camera->zoom) / 100};
    }
    return clip;
}

static char *summarise(const PtExportDialog *self, const PtClip *clip, GPtrArray *warnings)
{
    const PtReel *reel = self->filmer.film->reel;
    const guint n_frames = pt_clip_count_frames(clip, reel);
    g_autoptr(GPtrArray) faults = pt_reel_list_faults(reel);
    g_autoptr(GError) error = NULL;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d × %d", clip->size.width, clip->size.height);
    if (!pt_medium_is_still(self->order.medium))
        g_string_append_printf(text, P_(" · %s frame", " · %s frames", n_frames),
                               pt_number_grouped(n_frames).text);
    g_ptr_array_extend(warnings, self->filmer.warnings, (GCopyFunc)(GCallback)g_strdup, NULL);
    if (faults->len > 0)
        g_ptr_array_add(warnings,
                        g_strdup_printf("%s%s", (const char *)faults->pdata[0],
                                        faults->len > 1 ? _("; and there are more") : ""));
    if (!pt_medium_check(self->order.medium, &error))
        g_ptr_array_add(warnings, g_strdup(error->message));
    for (guint i = 0; i < warnings->len; i++)
        g_string_append_printf(text, "\n%s.", pt_capitalise(g_ptr_array_index(warnings, i)));
    return g_string_free(text, FALSE);
}

static void show(PtExportDialog *self)
{
    const PtFilm *film = self->filmer.film;
    const PtDocument *document = pt_workspace_get_document(self->workspace);
    const gboolean is_ready = pt_filmer_get_current(&self->filmer) && !self->running;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    PtClip clip = get_clip(self);
    clip.transparent &= self->order.medium != PT_MEDIUM_MP4;
    clip = pt_clip_adapt(&clip, self->order.medium, warnings);
    pt_clip_form_show(self->form, &self->order,
                      &(PtFormFacts){document->storyboard.cues->len > 0,
                                     pt_storyboard_count(&document->storyboard, PT_CUE_CAPTION) > 0,
                                     !pt_workspace_get_view(self->workspace)->fitted,
                                     pt_story_view_resolve(clip.reel.view, document),
                                     pt_workspace_get_heading(self->workspace),
                                     film ? film->reel->duration : 0, film ? film->reel->rate : 0});
    pt_screen_load(self->screen, film, &clip, FALSE);
    gtk_label_set_label(self->note, self->filmer.fault ? self->filmer.fault : _("Preparing…"));
    gtk_widget_set_visible(GTK_WIDGET(self->note), !film);
    gtk_widget_set_visible(GTK_WIDGET(self->play), !pt_medium_is_still(self->order.medium));
    gtk_widget_set_visible(self->activity, self->running != NULL);
    gtk_widget_set_visible(self->trust, film && film->withholds && is_ready);
    gtk_widget_set_sensitive(GTK_WIDGET(self->form), !self->running);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "export.copy", is_ready);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "export.choose",
                                  is_ready && pt_medium_check(self->order.medium, NULL));
    pt_label_take(self->summary, film ? summarise(self, &clip, warnings) : g_strdup(""));
    if (film)
        show_moment(self);
}

static void request_film(PtExportDialog *self)
{
    PtClip unused;
    pt_filmer_request(&self->filmer,
                      pt_workspace_stage(self->workspace, self->order.with_story, &unused),
                      pt_workspace_get_heading(self->workspace), &self->order.clip.reel);
}

static void trust(GtkWidget *widget, const char *action, GVariant *unused)
{
    PtExportDialog *self = PT_EXPORT_DIALOG(widget);
    pt_workspace_trust(self->workspace, NULL);
    request_film(self);
    show(self);
}

static void on_order_changed(PtExportDialog *self)
{
    const PtOrder before = self->order;
    if (!self->workspace)
        return;
    self->order = pt_clip_form_get_order(self->form);
    self->is_changed = TRUE;
    const PtReelOptions *reel = &self->order.clip.reel;
    if (self->order.with_story != before.with_story)
        pt_document_free(
            pt_workspace_stage(self->workspace, self->order.with_story, &self->order.clip));
    if (self->order.with_story != before.with_story ||
        reel->duration != before.clip.reel.duration || reel->rate != before.clip.reel.rate ||
        reel->hold != before.clip.reel.hold)
        request_film(self);
    if (self->order.medium != before.medium)
        set_playing(self, !pt_medium_is_still(self->order.medium));
    show(self);
}

static gboolean show_progress(gpointer data)
{
    const PtExportDialog *self = data;
    const int done = g_atomic_int_get(&self->frames.done);
    const int total = g_atomic_int_get(&self->frames.total);
    g_autofree char *text =
        total > 0 ? g_strdup_printf(_("Frame %d of %d"), done, total) : g_strdup(_("Drawing…"));
    gtk_progress_bar_set_text(self->progress, text);
    if (total > 0)
        gtk_progress_bar_set_fraction(self->progress, (double)done / total);
    else
        gtk_progress_bar_pulse(self->progress);
    return G_SOURCE_CONTINUE;
}

/* So that `render` makes the same clip again. */
static void keep_settings(const PtExportDialog *self)
{
    const PtStoryboard *saved = &pt_workspace_get_document(self->workspace)->storyboard;
    if (pt_medium_is_still(self->order.medium) || saved->fault ||
        (saved->cues->len > 0 && !self->order.with_story))
        return;
    const PtClip clip = get_clip(self);
    g_auto(PtStoryboard) storyboard = pt_storyboard_copy(&self->filmer.film->reel->storyboard);
    pt_clip_write(&clip, &storyboard);
    pt_workspace_set_story(self->workspace, &storyboard);
}

/* Kept by the main window, with the file that it was made of. */
static void remember_output(PtExportDialog *self, const char *path)
{
    const char *const last[] = {path, self->near, NULL};
    g_object_set_data_full(G_OBJECT(gtk_window_get_transient_for(GTK_WINDOW(self))), LAST_OUTPUT,
                           g_strdupv((char **)last), (GDestroyNotify)g_strfreev);
}

/* The last export of this file, if it had that ending, so that it is quickly made again. */
static const char *recall_output(PtExportDialog *self, const char *ending)
{
    char *const *last =
        g_object_get_data(G_OBJECT(gtk_window_get_transient_for(GTK_WINDOW(self))), LAST_OUTPUT);
    return last && g_strcmp0(last[1], self->near) == 0 && pt_path_has_extension(last[0], ending)
               ? last[0]
               : NULL;
}

static void on_exported(GObject *object, GAsyncResult *result, gpointer unused)
{
    PtExportDialog *self = PT_EXPORT_DIALOG(object);
    g_autoptr(GError) error = NULL;
    const PtExported *exported = pt_export_job_finish(result, &error);
    g_clear_object(&self->running);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    if (!self->workspace)
        return;
    /* Left on a hidden button, it would swallow every key. */
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    show(self);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        adw_toast_overlay_add_toast(self->toasts,
                                    adw_toast_new(_("Cancelled. Nothing was written")));
    } else if (!exported) {
        pt_dialog_tell(GTK_WINDOW(self), _("Could Not Export"), error->message);
    } else if (exported->picture) {
        gdk_clipboard_set_texture(gtk_widget_get_clipboard(GTK_WIDGET(self)), exported->picture);
        adw_toast_overlay_add_toast(self->toasts, adw_toast_new(_("Copied")));
    } else {
        g_autofree char *name = g_filename_display_basename(exported->path);
        g_autofree char *notice = g_strdup_printf(_("Exported %s"), name);
        remember_output(self, exported->path);
        keep_settings(self);
        if (exported->warnings->len > 0)
            pt_dialog_tell_warnings(gtk_window_get_transient_for(GTK_WINDOW(self)),
                                    exported->warnings);
        pt_workspace_tell(self->workspace, NULL, notice);
        gtk_window_close(GTK_WINDOW(self));
    }
}

/* Without a path, for the clipboard. */
static void start(PtExportDialog *self, const char *path, PtMedium medium)
{
    if (self->filmer.running) {
        g_free(self->awaited.path);
        self->awaited.path = g_strdup(path);
        self->awaited.medium = medium;
        self->awaited.asked = TRUE;
    }
    if (self->running || !pt_filmer_get_current(&self->filmer))
        return;
    const PtClip clip = get_clip(self);
    set_playing(self, FALSE);
    self->running = g_cancellable_new();
    self->frames = (PtProgress){0};
    self->progress_timer = g_timeout_add(PROGRESS_MS, show_progress, self);
    pt_export_job_start(self,
                        &(PtExport){self->filmer.film, pt_clip_adapt(&clip, medium, NULL), medium,
                                    path, get_shot(self), NULL, &self->frames, self->running},
                        on_exported);
    show_progress(self);
    show(self);
    gtk_widget_grab_focus(gtk_widget_get_last_child(self->activity));
}

static void on_filmed(gpointer data)
{
    PtExportDialog *self = data;
    g_autofree char *path = g_steal_pointer(&self->awaited.path);
    show(self);
    if (self->awaited.asked)
        start(self, path, self->awaited.medium);
    self->awaited.asked = FALSE;
}

/* An extension that was typed wins over the format that was chosen. */
static void on_path_chosen(GtkWindow *window, const char *chosen)
{
    PtExportDialog *self = PT_EXPORT_DIALOG(window);
    if (!chosen || !self->workspace)
        return;
    const gboolean is_sequence = self->order.medium == PT_MEDIUM_FRAMES;
    const int named = pt_medium_find(chosen, NULL);
    const gboolean fits = named >= 0 && (!is_sequence || named != PT_MEDIUM_PNG);
    g_autofree char *path =
        fits ? g_strdup(chosen)
             : g_strconcat(chosen, is_sequence ? G_DIR_SEPARATOR_S : ".",
                           is_sequence ? NULL : pt_medium_names[self->order.medium].name, NULL);
    if (!fits && !is_sequence && g_file_test(path, G_FILE_TEST_EXISTS))
        pt_dialog_tell(window, _("Could Not Export"),
                       _("With its extension, that is the name of a file that exists. Choose that "
                         "file itself to replace it."));
    else
        start(self, path, fits ? (PtMedium)named : self->order.medium);
}

static void choose_path(GtkWidget *widget, const char *action, GVariant *unused)
{
    PtExportDialog *self = PT_EXPORT_DIALOG(widget);
    pt_typing_commit(GTK_WINDOW(self));
    set_playing(self, FALSE);
    g_autofree char *ending =
        self->order.medium == PT_MEDIUM_FRAMES
            ? g_strdup("-frames")
            : g_strconcat(".", pt_medium_names[self->order.medium].name, NULL);
    const char *last = recall_output(self, ending);
    const char *near = last ? last : self->near;
    g_autofree char *name =
        pt_dialog_suggest_name(near, pt_workspace_get_heading(self->workspace), ending);
    pt_dialog_choose_to_save(GTK_WINDOW(self), near, name, on_path_chosen);
}

static void copy(GtkWidget *widget, const char *action, GVariant *unused)
{
    pt_typing_commit(GTK_WINDOW(widget));
    start(PT_EXPORT_DIALOG(widget), NULL, PT_MEDIUM_PNG);
}

static void cancel(GtkWidget *widget, const char *action, GVariant *unused)
{
    g_cancellable_cancel(PT_EXPORT_DIALOG(widget)->running);
}

static void let_go(PtExportDialog *self)
{
    g_cancellable_cancel(self->running);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    pt_filmer_clear(&self->filmer);
    g_clear_object(&self->workspace);
    g_clear_pointer(&self->near, g_free);
    g_clear_pointer(&self->awaited.path, g_free);
}

/* A job that is under way keeps the dialog from being disposed of. */
static void unrealize(GtkWidget *widget)
{
    let_go(PT_EXPORT_DIALOG(widget));
    GTK_WIDGET_CLASS(pt_export_dialog_parent_class)->unrealize(widget);
}

/* On the Story page, the dialog is also where the clip is set up. */
static gboolean close_request(GtkWindow *window)
{
    const PtExportDialog *self = PT_EXPORT_DIALOG(window);
    if (self->workspace && self->order.with_story && self->is_changed && self->filmer.film)
        keep_settings(self);
    return GTK_WINDOW_CLASS(pt_export_dialog_parent_class)->close_request(window);
}

static void pt_export_dialog_class_init(PtExportDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->unrealize = unrealize;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    g_type_ensure(PT_TYPE_SCREEN);
    g_type_ensure(PT_TYPE_CLIP_FORM);
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/export-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, PtExportDialog, toasts);
    gtk_widget_class_bind_template_child(widget_class, PtExportDialog, screen);
    gtk_widget_class_bind_template_child(widget_class, PtExportDialog, form);
    gtk_widget_class_bind_template_child(widget_class, PtExportDialog, note);
    gtk_widget_class_bind_template_child(widget_class, PtExportDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, PtExportDialog, transport);
    gtk_widget_class_bind_template_child(widget_class, PtExportDialog, activity);
    gtk_widget_class_bind_template_child(widget_class, PtExportDialog, play);
    gtk_widget_class_bind_template_child(widget_class, PtExportDialog, position);
    gtk_widget_class_bind_template_child(widget_class, PtExportDialog, moment);
    gtk_widget_class_bind_template_child(widget_class, PtExportDialog, progress);
    gtk_widget_class_bind_template_callback(widget_class, on_scrubbed);
    gtk_widget_class_bind_template_callback(widget_class, on_order_changed);
    gtk_widget_class_bind_template_child(widget_class, PtExportDialog, trust);
    gtk_widget_class_install_action(widget_class, "export.trust", NULL, trust);
    gtk_widget_class_install_action(widget_class, "export.choose", NULL, choose_path);
    gtk_widget_class_install_action(widget_class, "export.copy", NULL, copy);
    gtk_widget_class_install_action(widget_class, "export.cancel", NULL, cancel);
    gtk_widget_class_install_action(widget_class, "export.play", NULL, toggle_playing);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "export.copy",
                                        NULL);
}

static void pt_export_dialog_init(PtExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->filmer = (PtFilmer){on_filmed, self};
}

void pt_export_dialog_show(GtkWindow *parent, PtWorkspace *workspace, const char *near)
{
    PtExportDialog *self = g_object_new(PT_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
    const PtView *view = pt_workspace_get_view(workspace);
    PtPlayback *playback = pt_workspace_get_playback(workspace);
    self->workspace = g_object_ref(workspace);
    self->near = g_strdup(near);
    self->step = pt_playback_get_step(playback);
    self->seconds = view->on_story ? pt_workspace_get_studio(workspace)->seconds : 0;
    self->order = (PtOrder){
        !view->on_story                        ? PT_MEDIUM_PNG
        : pt_medium_check(PT_MEDIUM_MP4, NULL) ? PT_MEDIUM_MP4
                                               : PT_MEDIUM_GIF,
        .with_story =
            view->on_story && pt_workspace_get_document(workspace)->storyboard.cues->len > 0,
        .zoomed = !view->fitted && !view->on_story,
    };
    if (playback->playing)
        pt_playback_toggle(playback);
    pt_workspace_seek_story(workspace, pt_workspace_get_studio(workspace)->seconds);
    pt_workspace_changed(workspace, PT_CHANGED_PLAYBACK);
    pt_document_free(pt_workspace_stage(workspace, self->order.with_story, &self->order.clip));
    request_film(self);
    show(self);
    gtk_window_present(GTK_WINDOW(self));
}

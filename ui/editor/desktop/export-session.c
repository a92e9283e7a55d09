#include "ui/editor/export-session.h"

#include "core/io/input.h"
#include "core/io/output.h"
#include "ui/editor/editor-private.h"
#include "ui/export/clip-renderer.h"

gboolean pt_export_session_goes_by_steps(const PtExportSession *self)
{
    return pt_medium_is_still(self->order.medium) && !self->order.with_story;
}

void pt_export_session_seek(PtExportSession *self, double position)
{
    if (pt_export_session_goes_by_steps(self))
        self->step = (guint32)round(position);
    else
        self->seconds = position;
}

PtShot pt_export_session_get_shot(const PtExportSession *self)
{
    const PtClipTimeline *timeline = self->loader.assets->timeline;
    return pt_export_session_goes_by_steps(self) ? pt_timeline_look_at_step(timeline, self->step)
                                                 : pt_timeline_look(timeline, self->seconds);
}

static PtClip get_clip(const PtExportSession *self)
{
    PtClip clip = self->order.clip;
    const PtCamera *camera = &self->editor->display.camera;
    if (self->order.zoomed && !self->order.with_story) {
        const PtPoint corner = pt_camera_to_world(camera, (PtPoint){0, 0});
        clip.area = (PtRect){round(100 * corner.x) / 100, round(100 * corner.y) / 100,
                             round(100 * camera->width / camera->zoom) / 100,
                             round(100 * camera->height / camera->zoom) / 100};
    }
    return clip;
}

PtClip pt_export_session_describe(const PtExportSession *self, char **summary)
{
    const PtMedium medium = self->order.medium;
    g_autoptr(GPtrArray) warnings = pt_warnings_new();
    PtClip clip = get_clip(self);
    clip.transparent &= medium != PT_MEDIUM_MP4;
    clip = pt_clip_adapt(&clip, medium, warnings);
    if (!self->loader.assets) {
        *summary = g_strdup("");
        return clip;
    }

    const PtClipTimeline *timeline = self->loader.assets->timeline;
    const guint n_frames = pt_clip_count_frames(&clip, timeline);
    g_autoptr(GPtrArray) errors = pt_timeline_list_errors(timeline);
    g_autoptr(GError) error = NULL;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d × %d", clip.size.width, clip.size.height);
    if (!pt_medium_is_still(medium))
        g_string_append_printf(text, P_(" · %s frame", " · %s frames", n_frames),
                               pt_number_grouped(n_frames).text);
    for (guint i = 0; i < self->loader.warnings->len; i++)
        g_ptr_array_add(warnings, g_strdup(self->loader.warnings->pdata[i]));
    if (errors->len > 0)
        g_ptr_array_add(
            warnings,
            g_strconcat(errors->pdata[0], errors->len > 1 ? _("; and there are more") : "", NULL));
    if (!pt_medium_check(medium, &error))
        g_ptr_array_add(warnings, g_strdup(error->message));
    for (guint i = 0; i < warnings->len; i++)
        g_string_append_printf(text, "\n%s.", pt_capitalise(warnings->pdata[i]));
    *summary = g_string_free(text, FALSE);
    return clip;
}

/* With `resets`, the order's clip starts again from the editor's. */
static void load(PtExportSession *self, gboolean resets)
{
    PtClip clip;
    PtDocument *document = pt_editor_prepare_clip(self->editor, self->order.with_story, &clip);
    if (resets)
        self->order.clip = clip;
    pt_clip_loader_request(&self->loader, document, pt_editor_get_heading(self->editor),
                           &self->order.clip.timeline);
}

void pt_export_session_set_order(PtExportSession *self, const PtExportOrder *order)
{
    const PtClipTimelineOptions *before = &self->order.clip.timeline;
    const PtClipTimelineOptions *after = &order->clip.timeline;
    const gboolean resets = order->with_story != self->order.with_story;
    const gboolean retimes = after->duration != before->duration || after->rate != before->rate ||
                             after->hold != before->hold || after->by_rings != before->by_rings;
    self->order = *order;
    self->is_changed = TRUE;
    if (resets || retimes)
        load(self, resets);
    self->listener->changed(self->data);
}

void pt_export_session_trust(PtExportSession *self)
{
    pt_editor_trust(self->editor, NULL);
    load(self, FALSE);
    self->listener->changed(self->data);
}

/* So that `render` makes the same clip again. */
static void keep_settings(const PtExportSession *self)
{
    const PtStoryboard *saved = &self->editor->document->storyboard;
    if (pt_medium_is_still(self->order.medium) || saved->error ||
        (saved->cues->len > 0 && !self->order.with_story))
        return;
    const PtClip clip = get_clip(self);
    g_auto(PtStoryboard) storyboard =
        pt_storyboard_copy(&self->loader.assets->timeline->storyboard);
    pt_clip_write(&clip, &storyboard);
    pt_editor_set_storyboard(self->editor, &storyboard);
}

void pt_export_session_close(PtExportSession *self)
{
    if (self->order.with_story && self->is_changed && self->loader.assets)
        keep_settings(self);
}

typedef struct {
    PtExport export;
    cairo_surface_t *image;
} Writing;

static void free_writing(gpointer data)
{
    Writing *writing = data;
    pt_clip_assets_unref((PtClipAssets *)writing->export.assets);
    g_clear_pointer(&writing->image, cairo_surface_destroy);
    g_free(writing);
}

static void write_out(PtJob *job)
{
    Writing *writing = job->data;
    if (job->path) {
        pt_export_run(&writing->export, &job->error);
        return;
    }
    g_autoptr(PtClipRenderer) renderer =
        pt_clip_renderer_new(writing->export.assets, &writing->export.clip);
    writing->image = pt_clip_renderer_new_image(renderer, &job->error);
    if (writing->image)
        pt_clip_renderer_draw(renderer, &writing->export.shot, writing->image);
}

static void on_written(PtEditor *editor, PtJob *job)
{
    const PtExportSession *self = job->owner;
    if (job->path && !job->error) {
        g_autofree char *name = g_filename_display_basename(job->path);
        g_free(editor->files.last_export);
        g_free(editor->files.last_export_of);
        editor->files.last_export = g_strdup(job->path);
        editor->files.last_export_of = g_strdup(pt_editor_get_nearby_path(editor));
        keep_settings(self);
        pt_editor_tell_warnings(editor, job->warnings);
        pt_editor_toast(editor, _("Exported %s"), name);
    }
    self->listener->changed(self->data);
    self->listener->finished(self->data, job->error, ((const Writing *)job->data)->image);
}

static void start(PtExportSession *self, const char *path, PtMedium medium)
{
    static const PtJobType type = {NULL,       PT_JOB_LATEST_WINS,        write_out,
                                   on_written, .free_data = free_writing, .cleans_up = TRUE};
    if (pt_clip_loader_is_busy(&self->loader)) {
        pt_update_text(&self->awaited_path, path);
        self->awaited_medium = medium;
        self->is_awaited = TRUE;
        return;
    }
    if (!self->loader.assets || pt_export_session_get_progress(self))
        return;
    const PtClip clip = get_clip(self);
    PtJob *job = pt_job_new(self->editor, &type, self);
    job->path = g_strdup(path);
    const Writing writing = {
        {pt_clip_assets_ref(self->loader.assets), pt_clip_adapt(&clip, medium, NULL), medium,
         job->path, pt_export_session_get_shot(self), job->warnings, &job->progress, &job->cancel}};
    job->data = g_memdup2(&writing, sizeof writing);
    pt_job_start(job);
    self->listener->changed(self->data);
}

/* An extension that was typed wins over the format that was chosen. */
void pt_export_session_start(PtExportSession *self, const char *chosen)
{
    const gboolean is_sequence = self->order.medium == PT_MEDIUM_FRAMES;
    const int named = chosen ? pt_medium_find(chosen, NULL) : PT_MEDIUM_PNG;
    if (!chosen || (named >= 0 && (!is_sequence || named != PT_MEDIUM_PNG))) {
        start(self, chosen, named);
        return;
    }
    g_autofree char *path =
        is_sequence ? g_strconcat(chosen, G_DIR_SEPARATOR_S, NULL)
                    : g_strconcat(chosen, ".", pt_medium_names[self->order.medium].name, NULL);
    g_autoptr(GError) error = NULL;
    if (is_sequence || !g_file_test(path, G_FILE_TEST_EXISTS)) {
        start(self, path, self->order.medium);
        return;
    }
    g_set_error(&error, PT_ERROR, PT_ERROR_INVALID,
                _("With its extension, that is the name of a file that exists. Choose that file "
                  "itself to replace it."));
    self->listener->finished(self->data, error, NULL);
}

/* The last export of this file if it had the same ending, so that it is quickly made again. */
PtFileChoice pt_export_session_suggest_file(const PtExportSession *self)
{
    const PtFileState *files = &self->editor->files;
    const PtMedium medium = self->order.medium;
    g_autofree char *ending = medium == PT_MEDIUM_FRAMES
                                  ? g_strdup("-frames")
                                  : g_strconcat(".", pt_medium_names[medium].name, NULL);
    const char *near = pt_editor_get_nearby_path(self->editor);
    if (files->last_export && g_strcmp0(files->last_export_of, near) == 0 &&
        pt_path_has_extension(files->last_export, ending))
        near = files->last_export;
    return (PtFileChoice){
        _("Save As"),
        .name = pt_suggest_file_name(near, pt_editor_get_heading(self->editor), ending),
        .near = near};
}

const PtProgress *pt_export_session_get_progress(const PtExportSession *self)
{
    const PtJob *job = pt_editor_find_job(self->editor, self);
    return job ? &job->progress : NULL;
}

/* The job stays, since a cancel that comes too late must not deny a file that was written. */
void pt_export_session_cancel(PtExportSession *self)
{
    PtJob *job = pt_editor_find_job(self->editor, self);
    if (job)
        pt_cancel(&job->cancel);
}

static void on_loaded(gpointer data)
{
    PtExportSession *self = data;
    g_autofree char *path = g_steal_pointer(&self->awaited_path);
    self->listener->changed(self->data);
    if (self->is_awaited)
        start(self, path, self->awaited_medium);
    self->is_awaited = FALSE;
}

PtExportSession *pt_export_session_new(PtEditor *editor, const PtExportListener *listener,
                                       gpointer data)
{
    const gboolean on_story = editor->display.on_story;
    const PtMedium for_story = pt_medium_check(PT_MEDIUM_MP4, NULL) ? PT_MEDIUM_MP4 : PT_MEDIUM_GIF;
    PtExportSession *self = g_new(PtExportSession, 1);
    *self = (PtExportSession){
        pt_editor_ref(editor),
        listener,
        data,
        {on_story ? for_story : PT_MEDIUM_PNG,
         .with_story = on_story && editor->document->storyboard.cues->len > 0,
         .zoomed = !editor->display.fitted && !on_story},
        {editor, on_loaded, self},
        on_story ? editor->story.seconds : 0,
        pt_playback_get_step(&editor->playback),
    };
    if (editor->playback.playing)
        pt_playback_toggle(&editor->playback);
    pt_editor_seek_story(editor, editor->story.seconds);
    pt_editor_notify(editor, PT_CHANGED_PLAYBACK);
    load(self, TRUE);
    return self;
}

void pt_export_session_free(PtExportSession *self)
{
    pt_editor_cancel_jobs(self->editor, self);
    pt_clip_loader_clear(&self->loader);
    pt_editor_unref(self->editor);
    g_free(self->awaited_path);
    g_free(self);
}

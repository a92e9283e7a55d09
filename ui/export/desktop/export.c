#include "ui/export/clip-renderer.h"
#include "ui/export/writers.h"

#include <signal.h>

#define USUAL_FPS 30
#define USUAL_GIF_FPS 20
#define MOST_GIF_FPS 50 /* players slow a quicker one down */

const PtName pt_medium_names[] = {
    [PT_MEDIUM_PNG] = {"png", N_("PNG picture")},
    [PT_MEDIUM_SVG] = {"svg", N_("SVG drawing")},
    [PT_MEDIUM_PDF] = {"pdf", N_("PDF drawing")},
    [PT_MEDIUM_GIF] = {"gif", N_("Animated GIF")},
    [PT_MEDIUM_MP4] = {"mp4", N_("MP4 video")},
    [PT_MEDIUM_WEBM] = {"webm", N_("WebM video")},
    [PT_MEDIUM_FRAMES] = {"frames", N_("Numbered PNG frames")},
    [PT_MEDIUM_SRT] = {"srt", N_("SRT captions")},
    [PT_MEDIUM_VTT] = {"vtt", N_("WebVTT captions")},
    {NULL, NULL},
};

int pt_medium_find(const char *path, GError **error)
{
    if (pt_path_names_sequence(path))
        return PT_MEDIUM_FRAMES;
    if (pt_path_has_number(path)) {
        g_set_error(error, PT_ERROR, PT_ERROR_UNSUPPORTED,
                    _("%s: only PNG files can be numbered, with one number, as in frame-%%04d.png"),
                    path);
        return -1;
    }
    for (int medium = 0; pt_medium_names[medium].name; medium++) {
        g_autofree char *extension = g_strconcat(".", pt_medium_names[medium].name, NULL);
        if (medium != PT_MEDIUM_FRAMES && pt_path_has_extension(path, extension))
            return medium;
    }
    g_set_error(
        error, PT_ERROR, PT_ERROR_UNSUPPORTED,
        _("%s: the name must end in .png, .svg, .pdf, .gif, .mp4, .webm, .srt, .vtt or .html; for "
          "numbered frames, give a folder or a name like frame-%%04d.png"),
        path);
    return -1;
}

gboolean pt_medium_check(PtMedium medium, GError **error)
{
    g_autofree char *program = g_find_program_in_path("ffmpeg");
    return program || (medium != PT_MEDIUM_MP4 && medium != PT_MEDIUM_WEBM) ||
           pt_fail(
               error, PT_ERROR_UNSUPPORTED,
               _("MP4 and WebM need the ffmpeg program, which was not found. Install the package "
                 "\"ffmpeg\" (on Debian and Ubuntu: sudo apt install ffmpeg), or export a GIF"));
}

/* Takes `text`. */
static void warn(GPtrArray *warnings, char *text)
{
    if (warnings)
        g_ptr_array_add(warnings, text);
    else
        g_free(text);
}

PtClip pt_clip_adapt(const PtClip *clip, PtMedium medium, GPtrArray *warnings)
{
    PtClip adapted = *clip;
    if (clip->fps == 0)
        adapted.fps = medium == PT_MEDIUM_GIF ? USUAL_GIF_FPS : USUAL_FPS;
    if (medium == PT_MEDIUM_GIF && clip->fps > MOST_GIF_FPS) {
        adapted.fps = MOST_GIF_FPS;
        warn(warnings, g_strdup_printf(_("a GIF plays at most %d frames a second"), MOST_GIF_FPS));
    }
    if (medium == PT_MEDIUM_MP4 && clip->transparent) {
        adapted.transparent = FALSE;
        warn(warnings, g_strdup(_("an MP4 cannot be transparent; a WebM can")));
    }
    if (medium == PT_MEDIUM_MP4 && (clip->size.width % 2 || clip->size.height % 2)) {
        adapted.size = (PtSize){(clip->size.width + 1) / 2 * 2, (clip->size.height + 1) / 2 * 2};
        warn(warnings, g_strdup_printf(_("an MP4 needs even sides, so it is %d × %d"),
                                       adapted.size.width, adapted.size.height));
    }
    return adapted;
}

guint pt_clip_count_frames(const PtClip *clip, const PtClipTimeline *timeline)
{
    return (guint)MAX(lround(timeline->duration * clip->fps), 1);
}

PtShot pt_clip_look_at_frame(const PtClip *clip, const PtClipTimeline *timeline, guint frame)
{
    return pt_timeline_look(timeline, frame + 1 < pt_clip_count_frames(clip, timeline)
                                          ? frame / clip->fps
                                          : timeline->duration);
}

gboolean pt_export_each_frame(const PtExport *export, PtFrameFunc consume, gpointer data,
                              GError **error)
{
    g_autoptr(PtClipRenderer) renderer = pt_clip_renderer_new(export->assets, &export->clip);
    g_autoptr(cairo_surface_t) image = pt_clip_renderer_new_image(renderer, error);
    const guint count = pt_clip_count_frames(&export->clip, export->assets->timeline);
    if (export->progress)
        g_atomic_int_set(&export->progress->total, (int)count);
    for (guint frame = 0; image && frame < count; frame++) {
        const PtShot shot = pt_clip_look_at_frame(&export->clip, export->assets->timeline, frame);
        if (pt_fail_if_cancelled(export->cancel, error))
            return FALSE;
        pt_clip_renderer_draw(renderer, &shot, image);
        if (!consume(image, frame, data, error))
            return FALSE;
        if (export->progress)
            g_atomic_int_set(&export->progress->done, (int)frame + 1);
    }
    return image != NULL;
}

char *pt_export_name_subtitles(const PtExport *export)
{
    const PtCaptions captions = export->clip.captions;
    if (pt_medium_is_still(export->medium) || pt_medium_is_subtitles(export->medium) ||
        (captions != PT_CAPTIONS_SRT && captions != PT_CAPTIONS_VTT))
        return NULL;
    g_autofree char *folder = pt_path_has_extension(export->path, ".png")
                                  ? g_path_get_dirname(export->path)
                                  : g_strdup(export->path);
    g_autofree char *stem = export->medium == PT_MEDIUM_FRAMES
                                ? g_build_filename(folder, "captions", NULL)
                                : g_strdup(export->path);
    if (export->medium != PT_MEDIUM_FRAMES && strrchr(stem, '.'))
        *strrchr(stem, '.') = '\0';
    return g_strconcat(stem, ".", pt_captions_names[captions].name, NULL);
}

static gboolean write_subtitles(const PtExport *export, gboolean as_vtt, PtPending *file,
                                GError **error)
{
    g_autoptr(GString) text = pt_spell_subtitles(export->assets->timeline, as_vtt);
    if (pt_storyboard_count(&export->assets->timeline->storyboard, PT_CUE_CAPTION) == 0)
        warn(export->warnings, g_strdup(_("the storyboard has no captions")));
    return pt_pending_write(file, text->str, text->len) || pt_pending_check(file, error);
}

gboolean pt_export_check_output(const PtExport *export, const char *path, PtContent content,
                                GError **error)
{
    const PtEvaluation *evaluation = g_ptr_array_index(export->assets->timeline->evaluations, 0);
    return pt_output_check(path, content, evaluation->document, error);
}

static gboolean write_file(const PtExport *export, GError **error)
{
    static const PtContent contents[] = {
        [PT_MEDIUM_PNG] = PT_CONTENT_PNG, [PT_MEDIUM_SVG] = PT_CONTENT_SVG,
        [PT_MEDIUM_PDF] = PT_CONTENT_PDF, [PT_MEDIUM_GIF] = PT_CONTENT_GIF,
        [PT_MEDIUM_MP4] = PT_CONTENT_MP4, [PT_MEDIUM_WEBM] = PT_CONTENT_WEBM,
        [PT_MEDIUM_SRT] = PT_CONTENT_SRT, [PT_MEDIUM_VTT] = PT_CONTENT_VTT,
    };
    if (!pt_export_check_output(export, export->path, contents[export->medium], error))
        return FALSE;
    g_autoptr(PtPending) file = pt_pending_new(export->path, error);
    const PtMedium medium = export->medium;
    if (!file)
        return FALSE;
    gboolean is_written = FALSE;
    if (pt_medium_is_still(medium))
        is_written = pt_write_still(export, file, error);
    else if (medium == PT_MEDIUM_GIF)
        is_written = pt_write_gif(export, file, error);
    else if (pt_medium_is_subtitles(medium))
        is_written = write_subtitles(export, medium == PT_MEDIUM_VTT, file, error);
    else
        is_written = pt_write_video(export, file, error);
    return is_written && !pt_fail_if_cancelled(export->cancel, error) &&
           pt_pending_commit(file, error);
}

gboolean pt_export_run(const PtExport *export, GError **error)
{
#ifdef G_OS_UNIX
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
#endif
    const gboolean is_sequence = export->medium == PT_MEDIUM_FRAMES;
    g_autofree char *beside = pt_export_name_subtitles(export);
    const PtContent captions =
        export->clip.captions == PT_CAPTIONS_VTT ? PT_CONTENT_VTT : PT_CONTENT_SRT;
    if (!pt_medium_check(export->medium, error) ||
        (beside && !pt_export_check_output(export, beside, captions, error)))
        return FALSE;

    g_autofree char *folder = beside ? g_path_get_dirname(beside) : NULL;
    /* A sequence may have its folder still to make. */
    const gboolean waits = is_sequence && folder && !g_file_test(folder, G_FILE_TEST_IS_DIR);
    if (waits && !pt_write_sequence(export, error))
        return FALSE;
    g_autoptr(PtPending) subtitles = beside ? pt_pending_new(beside, error) : NULL;
    if (beside && !(subtitles && write_subtitles(export, export->clip.captions == PT_CAPTIONS_VTT,
                                                 subtitles, error)))
        return FALSE;
    return (is_sequence ? waits || pt_write_sequence(export, error) : write_file(export, error)) &&
           (!subtitles || pt_pending_commit(subtitles, error));
}

/* MP4 and WebM: raw frames are piped to ffmpeg. */
#include "ui/export/writers.h"
#include "ui/scene/pixels.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#define LONGEST_COMPLAINT 400 /* bytes */

/* For an encoder that cannot aim at a quality. */
#define BITS_A_PIXEL 0.3

typedef struct {
    PtMedium medium;
    const char *name, *options;
    gboolean needs_bit_rate;
} Encoder;

/* The best first. An LGPL build of ffmpeg has no libx264. */
static const Encoder encoders[] = {
    {PT_MEDIUM_MP4, "libx264", "-preset veryfast -crf 18"},
    {PT_MEDIUM_MP4, "libopenh264", "-profile:v high", TRUE},
    {PT_MEDIUM_WEBM, "libvpx-vp9", "-deadline realtime -cpu-used 8 -row-mt 1 -crf 24 -b:v 0"},
};

/* NULL if it gives no list; encoding will then show what is wrong with it. The caller frees it. */
static char *list_encoders(PtCancel *cancel)
{
    g_autoptr(GSubprocess) process =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                         "ffmpeg", "-nostdin", "-encoders", NULL);
    if (!process)
        return NULL;
    g_autofree char *list = NULL;
    pt_cancel_set_interrupt(cancel, (GDestroyNotify)g_subprocess_force_exit, process);
    g_subprocess_communicate_utf8(process, NULL, NULL, &list, NULL, NULL);
    pt_cancel_set_interrupt(cancel, NULL, NULL);
    return list && strstr(list, "Encoders:") ? g_steal_pointer(&list) : NULL;
}

static const Encoder *choose_encoder(const PtExport *export, GError **error)
{
    g_autofree char *list = list_encoders(export->cancel);
    for (const Encoder *encoder = encoders; encoder < encoders + G_N_ELEMENTS(encoders);
         encoder++) {
        g_autofree char *word = g_strdup_printf(" %s ", encoder->name);
        if (encoder->medium == export->medium && (!list || strstr(list, word)))
            return encoder;
    }
    return pt_fail_null(error, PT_ERROR_UNSUPPORTED, "%s",
                        export->medium == PT_MEDIUM_MP4
                            ? _("this ffmpeg has no H.264 encoder for an MP4. Install one with "
                                "libx264 or libopenh264, or export a WebM or a GIF")
                            : _("this ffmpeg has no VP9 encoder for a WebM. Install one with "
                                "libvpx, or export an MP4 or a GIF"));
}

static GStrv list_arguments(const PtExport *export, const Encoder *encoder, const char *path)
{
    const PtClip *clip = &export->clip;
    const gboolean is_little = G_BYTE_ORDER == G_LITTLE_ENDIAN;
    static const char *const layouts[2][2] = {{"0rgb", "bgr0"}, {"argb", "bgra"}};
    g_autofree char *options = g_strdup_printf(
        "ffmpeg -nostdin -loglevel error -xerror -f rawvideo -pixel_format %s -video_size %dx%d "
        "-framerate %s -i pipe:0 -vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd "
        "-pix_fmt %s -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv "
        "-fflags +bitexact -flags +bitexact -c:v %s %s %s -y",
        layouts[!!clip->transparent][!!is_little], clip->size.width, clip->size.height,
        pt_number_exact(clip->fps).text, clip->transparent ? "yuva420p" : "yuv420p", encoder->name,
        encoder->options,
        export->medium == PT_MEDIUM_MP4 ? "-movflags +faststart -f mp4" : "-f webm");
    g_auto(GStrv) words = g_strsplit(options, " ", -1);
    /* With its protocol named, no path can be taken for an option or an address. */
    g_autofree char *output = g_strconcat("file:", path, NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)words);
    const double bit_rate =
        BITS_A_PIXEL * clip->size.width * clip->size.height * MAX(clip->fps, 30);
    if (encoder->needs_bit_rate)
        g_strv_builder_add_many(builder, "-b:v", pt_number_rounded(bit_rate, 0).text, NULL);
    g_strv_builder_add(builder, output);
    return g_strv_builder_end(builder);
}

/* ffmpeg wants colours that are not multiplied by their opacity. */
static void divide_by_opacity(const PtPixels *pixels)
{
    for (gsize i = 0; i < pixels->stride * pixels->height; i++) {
        const guint32 pixel = pixels->data[i];
        const guint32 alpha = pixel >> 24;
        if (alpha > 0 && alpha < 255)
            pixels->data[i] = alpha << 24 | (pixel >> 16 & 255) * 255 / alpha << 16 |
                              (pixel >> 8 & 255) * 255 / alpha << 8 | (pixel & 255) * 255 / alpha;
    }
}

static gboolean take_frame(cairo_surface_t *image, guint frame, gpointer input, GError **error)
{
    const PtPixels pixels = pt_pixels_of_image(image);
    if (cairo_image_surface_get_format(image) == CAIRO_FORMAT_ARGB32)
        divide_by_opacity(&pixels);
    return g_output_stream_write_all(input, pixels.data, 4 * pixels.stride * pixels.height, NULL,
                                     NULL, error);
}

/* Read on a thread of its own, since ffmpeg would stall on a full pipe. The caller frees it. */
static gpointer read_complaint(gpointer stream)
{
    GString *text = g_string_new(NULL);
    char bytes[LONGEST_COMPLAINT];
    for (gssize length;
         (length = g_input_stream_read(stream, bytes, sizeof bytes, NULL, NULL)) > 0;) {
        if (text->len < LONGEST_COMPLAINT)
            g_string_append_len(text, bytes, length);
    }
    return g_string_free(text, FALSE);
}

static gboolean blame(const PtExport *export, const PtPending *file, GSubprocess *process,
                      const char *complaint, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(complaint, (gssize)strcspn(complaint, "\n"));
    g_autoptr(GString) cause = g_string_new(valid);
    g_autofree char *temporary = g_strconcat("file:", pt_pending_get_path(file), NULL);
    g_string_replace(cause, temporary, _("the file"), 0);
    if (cause->len == 0 && g_subprocess_get_if_signaled(process))
        g_string_printf(cause, _("it was ended by a signal (%s)"),
                        g_strsignal(g_subprocess_get_term_sig(process)));
    else if (cause->len == 0)
        g_string_printf(cause, _("it stopped early, with status %d"),
                        g_subprocess_get_exit_status(process));
    return pt_fail(error, PT_ERROR_UNSUPPORTED, _("%s: ffmpeg failed: %s"), export->path,
                   cause->str);
}

gboolean pt_write_video(const PtExport *export, PtPending *file, GError **error)
{
    const Encoder *encoder = choose_encoder(export, error);
    if (!encoder)
        return FALSE;
    g_auto(GStrv) arguments = list_arguments(export, encoder, pt_pending_get_path(file));
    g_autoptr(GSubprocess) process =
        g_subprocess_newv((const char *const *)arguments,
                          G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE |
                              G_SUBPROCESS_FLAGS_STDERR_PIPE,
                          error);
    if (!process)
        return FALSE;
    GThread *listener =
        g_thread_new("ffmpeg", read_complaint, g_subprocess_get_stderr_pipe(process));
    pt_cancel_set_interrupt(export->cancel, (GDestroyNotify)g_subprocess_force_exit, process);
    GOutputStream *input = g_subprocess_get_stdin_pipe(process);
    g_autoptr(GError) failure = NULL;
    pt_export_each_frame(export, take_frame, input, &failure);
    g_output_stream_close(input, NULL, NULL);
    g_subprocess_wait(process, NULL, NULL);
    pt_cancel_set_interrupt(export->cancel, NULL, NULL);
    g_autofree char *complaint = g_thread_join(listener);

    if (pt_fail_if_cancelled(export->cancel, error))
        return FALSE;
    if (failure && failure->domain != G_IO_ERROR) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    /* It may well succeed after failing to write the end of the file, but it does complain. */
    GStatBuf written;
    return (!failure && !*complaint && g_subprocess_get_successful(process) &&
            g_stat(pt_pending_get_path(file), &written) == 0 && written.st_size > 0) ||
           blame(export, file, process, complaint, error);
}

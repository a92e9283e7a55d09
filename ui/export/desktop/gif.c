#include "ui/export/clip-renderer.h"
#include "ui/export/gif-palette.h"
#include "ui/export/writers.h"

#include <cgif.h>

#define N_SAMPLES 24 /* frames that the colours are chosen from, and as many again at cues */

typedef struct {
    const PtExport *export;
    PtPending *file;
    PtGifPalette *palette;
    CGIF *gif;
    guint8 *indices;
} Writer;

static int write_bytes(void *file, const uint8_t *bytes, const size_t length)
{
    return pt_pending_write(file, bytes, length) ? 0 : -1;
}

static gboolean count_colours(const PtExport *export, PtGifPalette *palette, GError **error)
{
    const PtClipTimeline *timeline = export->assets->timeline;
    g_autoptr(PtClipRenderer) renderer = pt_clip_renderer_new(export->assets, &export->clip);
    g_autoptr(cairo_surface_t) image = pt_clip_renderer_new_image(renderer, error);
    const guint n_cues = MIN(timeline->timings->len, N_SAMPLES);
    for (guint i = 0; image && i < N_SAMPLES + n_cues; i++) {
        const PtShot shot = pt_timeline_look(
            timeline,
            i < N_SAMPLES
                ? timeline->duration * i / (N_SAMPLES - 1)
                : pt_timeline_timing(timeline, (i - N_SAMPLES) * timeline->timings->len / n_cues)
                      ->seconds);
        if (pt_fail_if_cancelled(export->cancel, error))
            return FALSE;
        pt_clip_renderer_draw(renderer, &shot, image);
        pt_gif_palette_count(palette, image);
    }
    return image != NULL;
}

static gboolean fail(const PtPending *file, GError **error)
{
    return pt_pending_check(file, error) &&
           pt_fail(error, PT_ERROR_TOO_BIG, _("there is no memory to make the GIF"));
}

static gboolean take_frame(cairo_surface_t *image, guint frame, gpointer data, GError **error)
{
    const Writer *writer = data;
    const PtClip *clip = &writer->export->clip;
    pt_gif_palette_map(writer->palette, image, writer->indices);
    /* Delays are in hundredths of a second, and rounded so that the errors do not add up. */
    CGIF_FrameConfig config = {
        .pImageData = writer->indices,
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay =
            (uint16_t)(lround(100 * (frame + 1.0) / clip->fps) - lround(100.0 * frame / clip->fps)),
    };
    return cgif_addframe(writer->gif, &config) == CGIF_OK || fail(writer->file, error);
}

gboolean pt_write_gif(const PtExport *export, PtPending *file, GError **error)
{
    const PtSize size = export->clip.size;
    g_autoptr(PtGifPalette) palette = pt_gif_palette_new(pt_clip_get_palette(&export->clip)->floor);
    if (!count_colours(export, palette, error))
        return FALSE;
    CGIF_Config config = {
        .pGlobalPalette = pt_gif_palette_choose(palette),
        .attrFlags =
            CGIF_ATTR_IS_ANIMATED | (export->clip.transparent ? CGIF_ATTR_HAS_TRANSPARENCY : 0),
        .width = (uint16_t)size.width,
        .height = (uint16_t)size.height,
        .numGlobalPaletteEntries = PT_GIF_COLOURS,
        .numLoops = CGIF_INFINITE_LOOP,
        .pWriteFn = write_bytes,
        .pContext = file,
    };
    g_autofree guint8 *indices = g_malloc((gsize)size.width * size.height);
    Writer writer = {export, file, palette, cgif_newgif(&config), indices};
    if (!writer.gif)
        return fail(file, error);
    const gboolean complete = pt_export_each_frame(export, take_frame, &writer, error);
    return cgif_close(writer.gif) == CGIF_OK || !complete ? complete : fail(file, error);
}

#include "ui/export/clip-assets.h"

#include "core/io/reload.h"
#include "core/story/cues.h"

static gboolean withhold(PtClipAssets *assets, const PtDocument *document, const char *path,
                         GPtrArray *warnings)
{
    if (pt_document_may_use(document, path))
        return FALSE;
    g_autofree char *name = g_filename_display_name(path);
    if (!assets->withholds)
        g_ptr_array_add(warnings,
                        g_strdup_printf(_("pictures from outside the document's folder or project "
                                          "are left out, such as %s"),
                                        name));
    assets->withholds = TRUE;
    return TRUE;
}

PtClipAssets *pt_clip_assets_new_pictures(const PtDocument *document, GPtrArray *warnings)
{
    PtClipAssets *assets = g_atomic_rc_box_new0(PtClipAssets);
    const PtSource *source = document->source;
    g_autoptr(PtArtwork) artwork = source ? pt_source_read_artwork(source) : NULL;
    for (guint i = 0; artwork && i < artwork->sheets->len; i++) {
        PtSheet *sheet = &g_array_index(artwork->sheets, PtSheet, i);
        sheet->is_withheld = withhold(assets, document, sheet->path, warnings);
    }
    if (artwork)
        pt_artwork_load_sheets(artwork, warnings);
    assets->artwork = artwork ? pt_artwork_cache_new(artwork, pt_source_get_grid(source)) : NULL;
    if (!source && document->flat_artwork.path)
        assets->artwork = pt_artwork_cache_new_flat(&document->flat_artwork);

    const char *picture = pt_world_get_picture(document->world);
    g_autoptr(GError) failure = NULL;
    if (picture && !withhold(assets, document, picture, warnings))
        assets->picture = pt_image_load(picture, &failure);
    if (failure)
        g_ptr_array_add(warnings, g_strdup_printf(_("the background picture is left out: %s"),
                                                  failure->message));
    return assets;
}

PtClipAssets *pt_clip_assets_new(const PtDocument *document, const char *name,
                                 const PtClipTimelineOptions *options, GPtrArray *warnings,
                                 PtCancel *cancel, GError **error)
{
    PtClipTimeline *timeline = pt_timeline_new(document, options, cancel, error);
    if (!timeline)
        return NULL;
    PtClipAssets *assets = pt_clip_assets_new_pictures(document, warnings);
    assets->timeline = timeline;
    assets->title =
        g_utf8_make_valid(document->title && *document->title ? document->title : name, -1);
    return assets;
}

static void clear_assets(gpointer data)
{
    PtClipAssets *assets = data;
    g_clear_pointer(&assets->timeline, pt_timeline_free);
    g_free(assets->title);
    g_clear_pointer(&assets->artwork, pt_artwork_cache_free);
    g_clear_pointer(&assets->picture, cairo_surface_destroy);
}

PT_DEFINE_REF_COUNTED(PtClipAssets, pt_clip_assets, clear_assets)

PtDocument *pt_document_without_cues(const PtDocument *document)
{
    PtDocument *copy = pt_document_copy(document);
    gboolean in_first_part = pt_storyboard_count(&copy->storyboard, PT_CUE_KEYS) > 0;
    g_array_set_size(copy->storyboard.cues, 0);
    for (guint i = 0; in_first_part && i < document->storyboard.cues->len; i++) {
        const PtCue *cue = pt_storyboard_cue(&document->storyboard, i);
        if (!pt_cue_suits_view(cue->kind, PT_VIEW_CHASE))
            continue;
        /* Keys may go by the step of the cue before them. */
        const PtCue stand_in = pt_cue_new(PT_CUE_BOOKMARK, cue->at);
        in_first_part = !pt_cue_edits(cue) && cue->kind != PT_CUE_FINISH;
        g_array_append_vals(
            copy->storyboard.cues,
            cue->kind == PT_CUE_KEYS || cue->kind == PT_CUE_FINISH ? cue : &stand_in, 1);
    }
    return copy;
}

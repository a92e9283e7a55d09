/* Loading a source's artwork, and a world's background picture. */
#include "core/io/json-read.h"
#include "core/io/reload.h"
#include "ui/editor/editor-private.h"

static void clear_loaded(PtLoadedArtwork *loaded)
{
    g_clear_pointer(&loaded->cache, pt_artwork_cache_free);
    g_clear_pointer(&loaded->error, g_free);
    g_clear_pointer(&loaded->sheets, g_strfreev);
}

static void free_loaded(gpointer loaded)
{
    clear_loaded(loaded);
    g_free(loaded);
}

static void load_artwork(PtJob *job)
{
    const PtSource *source = job->document->source;
    PtLoadedArtwork *loaded = job->data = g_new0(PtLoadedArtwork, 1);
    if (!source) {
        loaded->cache = pt_artwork_cache_new_flat(&job->document->flat_artwork);
        return;
    }
    g_autoptr(PtArtwork) artwork = pt_source_read_artwork(source);
    if (artwork)
        pt_artwork_load_sheets(artwork, job->warnings);
    if (!artwork || pt_is_cancelled(&job->cancel))
        return;
    loaded->cache = pt_artwork_cache_new(artwork, pt_source_get_grid(source));
    loaded->error = job->warnings->len > 0 ? g_strdup(job->warnings->pdata[0]) : NULL;
    loaded->sheets = g_new0(char *, artwork->sheets->len + 1);
    for (guint i = 0; i < artwork->sheets->len; i++)
        loaded->sheets[i] = g_strdup(g_array_index(artwork->sheets, PtSheet, i).path);
}

static void use_artwork(PtEditor *self, PtJob *job)
{
    PT_SWAP(PtLoadedArtwork, self->artwork.loaded, *(PtLoadedArtwork *)job->data);
    pt_editor_notify(self, PT_CHANGED_FILE | PT_CHANGED_VIEW);
}

static gboolean is_same_level(const PtSource *a, const PtSource *b)
{
    if (!a || !b || !a->mapping || !b->mapping || !g_str_equal(a->path, b->path))
        return FALSE;
    g_autoptr(json_t) one = json_loads(a->mapping, 0, NULL);
    g_autoptr(json_t) other = json_loads(b->mapping, 0, NULL);
    return g_strcmp0(json_string_value(json_object_get(one, "level")),
                     json_string_value(json_object_get(other, "level"))) == 0;
}

static void follow_source(PtEditor *self, const PtSource *source, const char *flat_path)
{
    static const PtJobType type = {NULL, PT_JOB_LATEST_WINS, load_artwork, use_artwork,
                                   .free_data = free_loaded};
    PtArtworkState *artwork = &self->artwork;
    if (source == artwork->source && flat_path == artwork->flat_path)
        return;
    artwork->flat_path = flat_path;
    if (!is_same_level(source, artwork->source))
        clear_loaded(&artwork->loaded);
    pt_editor_cancel_jobs(self, &artwork->loaded);
    g_clear_pointer(&artwork->source, pt_source_unref);
    artwork->source = source ? pt_source_ref(source) : NULL;
    if (source || flat_path)
        pt_job_start(pt_job_new(self, &type, &artwork->loaded));
}

static void load_picture(PtJob *job)
{
    job->data = pt_image_load(pt_world_get_picture(job->document->world), &job->error);
}

static void use_picture(PtEditor *self, PtJob *job)
{
    self->artwork.picture = g_steal_pointer(&job->data);
    pt_editor_notify(self, PT_CHANGED_VIEW);
}

static void follow_picture(PtEditor *self, const char *path)
{
    static const PtJobType type = {NULL,
                                   PT_JOB_LATEST_WINS,
                                   load_picture,
                                   use_picture,
                                   N_("Could Not Show the Background Picture"),
                                   (GDestroyNotify)cairo_surface_destroy};
    PtArtworkState *artwork = &self->artwork;
    if (g_strcmp0(path, artwork->picture_path) == 0)
        return;
    pt_editor_cancel_jobs(self, &artwork->picture);
    g_clear_pointer(&artwork->picture, cairo_surface_destroy);
    pt_update_text(&artwork->picture_path, path);
    if (path)
        pt_job_start(pt_job_new(self, &type, &artwork->picture));
}

static void follow(PtEditor *self, PtChanges changes)
{
    follow_source(self, self->document->source, self->document->flat_artwork.path);
    follow_picture(self, pt_world_get_picture(self->document->world));
}

static void clear(PtEditor *self)
{
    follow_source(self, NULL, NULL);
    follow_picture(self, NULL);
}

const PtObserver pt_artwork_observer = {.changed = follow, .closing = clear};

const PtLoadedArtwork *pt_editor_get_artwork(const PtEditor *self)
{
    return &self->artwork.loaded;
}

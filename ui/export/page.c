#include "ui/export/page.h"
#include "core/io/json-read.h"

#include "core/io/json-write.h"
#include "core/io/output.h"
#include "core/io/overwrite.h"
#include "core/world/graph/layout.h"

/* In the player, where they are filled in. */
#define TITLE "<title>Pathtide</title>"
#define DESCRIPTION_TAG "<script id=\"description\" type=\"application/json\">"

#define MOST_ARTWORK_PIXELS 4000000
#define ID_LENGTH 16

const PtName pt_page_names[] = {
    [PT_PAGE_FIGURE] = {"figure", N_("Figure")},
    [PT_PAGE_LESSON] = {"lesson", N_("Lesson")},
    [PT_PAGE_FULL] = {"full", N_("Everything")},
    {NULL},
};

const PtName pt_page_control_names[] = {
    {"algorithms", N_("Choice of algorithm")},
    {"moves", N_("4-way or 8-way")},
    {"detail", N_("Choice of detail")},
    {"speed", N_("Speed")},
    {"counters", N_("Counters")},
    {"legend", N_("Legend")},
    {"explanation", N_("The step in words")},
    {"frontier", N_("Queue or stack")},
    {"code", N_("Pseudocode")},
    {NULL},
};

const PtSetting pt_page_settings[] = {
    {"page", PT_SETTING_CHOICE, G_STRUCT_OFFSET(PtPage, kind),
     N_("What a web page holds (default: lesson if there is one, else figure)"), pt_page_names},
    {"controls", PT_SETTING_CHOICES, G_STRUCT_OFFSET(PtPage, controls),
     N_("What a figure has beside its map; none, or any of"), pt_page_control_names},
    {NULL},
};

PtPage pt_page_default(const PtDocument *document)
{
    return (PtPage){document->lesson ? PT_PAGE_LESSON : PT_PAGE_FIGURE,
                    PT_PAGE_COUNTERS | PT_PAGE_LEGEND | PT_PAGE_EXPLANATION,
                    pt_clip_read(&document->storyboard, NULL), .name = ""};
}

gboolean pt_path_is_page(const char *path)
{
    return pt_path_has_extension(path, PT_PAGE_EXTENSION) || pt_path_has_extension(path, ".htm");
}

gboolean pt_page_check_world(const PtWorld *world, GError **error)
{
    const PtCells cells = pt_world_get_cells(world);
    if (!pt_world_has(world, PT_WORLD_CELLS))
        return (pt_world_count_places(world) <= PT_PAGE_MAX_NODES &&
                pt_world_weigh_edges(world) <= (guint64)PT_EDGE_WEIGHT * PT_PAGE_MAX_EDGES) ||
               pt_fail(
                   error, PT_ERROR_TOO_BIG,
                   _("this is too large for a web page, which holds up to %s nodes and %s edges"),
                   pt_number_grouped(PT_PAGE_MAX_NODES).text,
                   pt_number_grouped(PT_PAGE_MAX_EDGES).text);
    return MAX(cells.columns, cells.rows) <= PT_PAGE_MAX_GRID_SIDE ||
           pt_fail(error, PT_ERROR_TOO_BIG,
                   _("a grid of %d × %d is too large for a web page, which holds up to %d × %d"),
                   cells.columns, cells.rows, PT_PAGE_MAX_GRID_SIDE, PT_PAGE_MAX_GRID_SIDE);
}

/* Homework shows neither a step's model edits nor what is said once it is solved. */
static void drop_answers(const PtLesson *lesson, json_t *steps)
{
    for (guint i = 0; i < lesson->steps->len; i++) {
        json_object_del(json_array_get(steps, i), "answer");
        if (pt_lesson_step_is_checked(pt_lesson_step(lesson, i)))
            json_object_del(json_array_get(steps, i), "then");
    }
}

char *pt_document_spell_for_page(const PtDocument *document, gboolean with_picture, GError **error)
{
    g_autoptr(PtDocument) copy = pt_document_copy(document);
    g_autoptr(GPtrArray) losses = g_ptr_array_new();
    g_clear_pointer(&copy->source, pt_source_unref);
    g_autoptr(GString) text = pt_format_native.write(copy, "page.pathtide", losses, error);
    if (!text)
        return NULL;
    if (text->len > PT_PAGE_MAX_FILE_BYTES)
        return pt_fail_null(error, PT_ERROR_TOO_BIG,
                            _("this is too large for a web page, which holds up to %u MB"),
                            (guint)(PT_PAGE_MAX_FILE_BYTES >> 20));

    g_autoptr(json_t) root = json_loadb(text->str, text->len, 0, NULL);
    json_t *world = json_object_get(root, "world");
    json_object_set_new(json_object_get(world, "picture"), "path", json_string(PT_PAGE_PICTURE));
    if (!with_picture)
        json_object_del(world, "picture");
    /* One that could not be read is among the unknown keys, and may be homework. */
    if (!document->lesson)
        json_object_del(root, "lesson");
    else if (document->lesson->is_homework)
        drop_answers(document->lesson, json_object_get(json_object_get(root, "lesson"), "steps"));
    pt_json_drop_paths(root);
    return pt_json_to_line(root);
}

static void add_picture(json_t *description, const char *name, cairo_surface_t *image)
{
    g_autofree char *encoded = pt_image_encode(image);
    pt_json_add_text(json_object_get(description, "pictures"), name, encoded);
}

static void add_artwork(json_t *description, const PtArtworkCache *artwork,
                        const PtDocument *document)
{
    cairo_surface_t *const *image = artwork->images;
    const PtRect area = pt_artwork_cache_place(artwork, document);
    while (image[1] &&
           cairo_image_surface_get_width(*image) * cairo_image_surface_get_height(*image) >
               MOST_ARTWORK_PIXELS)
        image++;
    add_picture(description, PT_PAGE_ARTWORK, *image);
    json_object_set_new(description, "artwork",
                        json_pack("[f, f, f, f]", area.x, area.y, area.width, area.height));
}

static void add_settings(json_t *description, const PtPage *page)
{
    PtStoryboard holder = {0};
    pt_clip_write(&page->clip, &holder);
    pt_json_add_text(description, "clip", holder.clip);
    pt_json_add_text(description, "name", page->name);
    json_object_set_new(description, "has_theme", json_boolean(page->has_theme));
    for (const PtSetting *setting = pt_page_settings; setting->key; setting++) {
        g_autofree char *text = pt_setting_get(setting, page);
        pt_json_add_text(description, setting->key, text);
    }
}

PtPage pt_page_read(const json_t *description)
{
    const char *name = json_string_value(json_object_get(description, "name"));
    PtPage page = {
        PT_PAGE_FULL, 0,
        pt_clip_read(
            &(PtStoryboard){.clip = json_string_value(json_object_get(description, "clip"))}, NULL),
        json_is_true(json_object_get(description, "has_theme")), g_intern_string(name ? name : "")};
    for (const PtSetting *setting = pt_page_settings; setting->key; setting++) {
        const char *text = json_string_value(json_object_get(description, setting->key));
        if (text)
            pt_setting_set(setting, &page, text, NULL);
    }
    return page;
}

/* A page lays a small graph out itself, as the window does, but lacks Graphviz's layout for large
 * ones. */
static gboolean lay_out(PtDocument *document, PtCancel *cancel, GError **error)
{
    return document->lesson || pt_world_lay_out_if_large(&document->world, cancel, error);
}

static json_t *describe(const PtPage *page, const PtDocument *document, GPtrArray *warnings,
                        PtCancel *cancel, GError **error)
{
    g_autoptr(PtDocument) copy = pt_document_copy(document);
    g_autoptr(PtClipAssets) assets = pt_clip_assets_new_pictures(document, warnings);
    if (page->kind == PT_PAGE_FIGURE)
        g_clear_pointer(&copy->lesson, pt_lesson_unref);
    g_autofree char *text = lay_out(copy, cancel, error)
                                ? pt_document_spell_for_page(copy, assets->picture != NULL, error)
                                : NULL;
    if (!text)
        return NULL;

    /* What a reader has done is kept under the id, so another map must have another. */
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    json_t *description =
        json_pack("{s:s#, s:s, s:{}}", "id", sum, ID_LENGTH, "document", text, "pictures");
    add_settings(description, page);
    if (assets->picture)
        add_picture(description, PT_PAGE_PICTURE, assets->picture);
    if (assets->artwork)
        add_artwork(description, assets->artwork, document);
    return description;
}

gboolean pt_page_export(const PtPage *page, const PtDocument *document, const char *path,
                        GPtrArray *warnings, PtCancel *cancel, GError **error)
{
    if (page->kind == PT_PAGE_LESSON && !document->lesson)
        return pt_reject(error, _("it has no lesson%s%s"), document->lesson_error ? ": " : "",
                         document->lesson_error ? document->lesson_error : "");
    if (!pt_output_check(path, PT_CONTENT_PAGE, document, error) ||
        !pt_page_check_world(document->world, error))
        return FALSE;
    g_autofree char *player = pt_player_read(error);
    g_autoptr(json_t) description =
        player ? describe(page, document, warnings, cancel, error) : NULL;
    if (!description || pt_fail_if_cancelled(cancel, error))
        return FALSE;

    /* With no "<" in it, nothing that the document says can end the script or begin a comment. */
    g_autofree char *line = pt_json_to_line(description);
    g_auto(GStrv) pieces = g_strsplit(line, "<", -1);
    g_autofree char *safe = g_strjoinv("\\u003c", pieces);
    g_autofree char *script = g_strconcat(DESCRIPTION_TAG, safe, NULL);
    const char *named = document->title && *document->title ? document->title : page->name;
    g_autofree char *plain = g_utf8_make_valid(page->clip.title ? page->clip.title : named, -1);
    g_autofree char *title = g_markup_printf_escaped("<title>%s</title>", plain);
    g_autoptr(GString) html = g_string_new(player);
    if (g_string_replace(html, DESCRIPTION_TAG "{}", script, 1) != 1 ||
        g_string_replace(html, TITLE, title, 1) != 1)
        return pt_fail(error, PT_ERROR_UNSUPPORTED,
                       _("the web player is damaged; build or install it again"));
    return pt_output_replace(path, html, error);
}

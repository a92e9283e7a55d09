#include "core/io/reload.h"
#include "tests/support/worlds.h"
#include "ui/scene/scene.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define RED 0xFFFF0000U
#define GREEN 0xFF00FF00U
#define BLUE 0xFF0000FFU
#define WHITE 0xFFFFFFFFU

typedef struct {
    PtDocument *document;
    PtArtwork *artwork;
    PtArtworkCache *cloth;
    GPtrArray *warnings;
} Level;

static Level open_level(const char *path)
{
    g_autoptr(GError) error = NULL;
    Level level = {pt_document_open(path, NULL, NULL, NULL, &error), .warnings = pt_warnings_new()};
    g_assert_no_error(error);
    level.artwork = pt_source_read_artwork(level.document->source);
    if (level.artwork)
        pt_artwork_load_sheets(level.artwork, level.warnings);
    g_assert_nonnull(level.artwork);
    level.cloth = pt_artwork_cache_new(level.artwork, pt_world_as_grid(level.document->world));
    return level;
}

static void clear_level(Level *level)
{
    pt_document_free(level->document);
    pt_artwork_free(level->artwork);
    g_clear_pointer(&level->cloth, pt_artwork_cache_free);
    g_ptr_array_unref(level->warnings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Level, clear_level)

static Level write_level(const char *name, const char *text)
{
    static const guint8 pixels[] = {255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255};
    g_autofree char *sheet = scratch_path("sheet.png");
    g_autoptr(GdkPixbuf) image =
        gdk_pixbuf_new_from_data(pixels, GDK_COLORSPACE_RGB, FALSE, 8, 2, 2, 6, NULL, NULL);
    g_assert_true(gdk_pixbuf_save(image, sheet, "png", NULL, NULL));
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    g_autofree char *path = write_scratch(name, quoted);
    return open_level(path);
}

static guint32 get_pixel(cairo_surface_t *image, int x, int y)
{
    if (x < 0 || y < 0 || x >= cairo_image_surface_get_width(image) ||
        y >= cairo_image_surface_get_height(image))
        return 0;
    return ((const guint32 *)(cairo_image_surface_get_data(image) +
                              (gsize)y * cairo_image_surface_get_stride(image)))[x];
}

/* At the editor's coordinates. */
static guint32 get_art(const Level *level, int x, int y)
{
    const PtArtwork *artwork = level->artwork;
    return get_pixel(level->cloth->images[0],
                     x - (int)round(level->cloth->area.x * artwork->unit.x + artwork->anchor.x),
                     y - (int)round(level->cloth->area.y * artwork->unit.y + artwork->anchor.y));
}

static void assert_top_row(const Level *level, int left, const guint32 *colours, int count)
{
    for (int x = 0; x < count; x++)
        g_assert_cmphex(get_art(level, left + x, 0), ==, colours[x]);
}

/* The same tile as it is, mirrored, and turned clockwise, in each editor's way. */
static void test_flips(void)
{
    static const guint32 row[] = {RED, GREEN, GREEN, RED, BLUE, RED};
    g_auto(Level) tiled = write_level(
        "a.tmx",
        "<map orientation='orthogonal' width='3' height='1' tilewidth='2' tileheight='2'>"
        "<tileset firstgid='5' tilewidth='2' tileheight='2'><image source='sheet.png'/></tileset>"
        "<layer name='Walls' width='3' height='1'><data "
        "encoding='csv'>5,2147483653,2684354565</data></layer></map>");
    assert_top_row(&tiled, 0, row, 6);
    g_auto(Level) ldtk = write_level(
        "a.ldtk",
        "{'defs': {'tilesets': [{'uid': 1, 'relPath': 'sheet.png', 'tileGridSize': 2}]}, "
        "'levels': [{'identifier': 'A', 'pxWid': 4, 'pxHei': 2, 'layerInstances': "
        "[{'__identifier': 'T', '__gridSize': 2, '__tilesetDefUid': 1, "
        "'gridTiles': [{'px': [0, 0], 'src': [0, 0]}, {'px': [2, 0], 'src': [0, 0], 'f': 1}]}]}]}");
    assert_top_row(&ldtk, 0, row, 4);
    g_auto(Level) godot = write_level(
        "a.tscn", "[gd_scene]\n[ext_resource path='res://sheet.png' id='t']\n[sub_resource "
                  "id='a']\ntexture = ExtResource('t')\n"
                  "texture_region_size = Vector2i(2, 2)\n0:0/1/flip_h = true\n[sub_resource "
                  "id='s']\ntile_size = Vector2i(2, 2)\nsources/0 = SubResource('a')\n"
                  "[node name='Ground' type='TileMapLayer']\nposition = Vector2(10, 0)\ntile_set = "
                  "SubResource('s')\ntile_map_data = PackedByteArray(0, 0, "
                  "255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, "
                  "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 80)\n");
    assert_top_row(&godot, 8, row, 6);
}

static void test_in_a_frame(void)
{
    g_auto(Level) level = write_level(
        "b.tmj",
        "{'orientation': 'orthogonal', 'infinite': true, 'tilewidth': 2, 'tileheight': 2, "
        "'tilesets': ["
        "{'firstgid': 1, 'tilewidth': 2, 'tileheight': 2, 'columns': 1, 'image': 'sheet.png'},"
        "{'firstgid': 2, 'tilewidth': 2, 'tileheight': 2, 'columns': 1, 'image': 'gone.png'}], "
        "'layers': ["
        "{'type': 'tilelayer', 'name': 'Art', 'chunks': [{'x': -7, 'y': 3, 'width': 2, 'height': "
        "1, 'data': [1, 2]}]}]}");
    assert_contains((const char *)g_ptr_array_index(level.warnings, 0), "\"gone.png\" is missing");
    PtFrame frame = {
        .document = level.document,
        .camera = {{1, 0.5}, 40, 80, 40},
        .pixel_scale = 1,
        .palette = pt_palette_get(FALSE, FALSE),
        .chosen = PT_NO_PLACE,
        .inspected = PT_NO_PLACE,
        .cursor = PT_NO_PLACE,
        .artwork = level.cloth,
        .artwork_opacity = 1,
    };
    g_autoptr(PtScene) scene = pt_scene_new();
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 80, 40);
    pt_scene_draw(scene, &frame, image);
    g_assert_cmphex(get_pixel(image, 19, 19), ==, RED);
    g_assert_cmphex(get_pixel(image, 20, 19), ==, GREEN);
    g_assert_cmphex(get_pixel(image, 19, 20), ==, BLUE);
    g_assert_cmphex(get_pixel(image, 20, 20), ==, WHITE);
    g_assert_cmphex(get_pixel(image, 60, 20), ==, PT_OPAQUE | frame.palette->floor);
    frame.artwork_opacity = 0;
    pt_scene_draw(scene, &frame, image);
    g_assert_cmphex(get_pixel(image, 19, 19), ==, PT_OPAQUE | frame.palette->floor);
    cairo_surface_destroy(image);
}

static gboolean are_alike(guint32 a, guint32 b)
{
    for (int shift = 0; shift < 32; shift += 8) {
        if (ABS((int)(a >> shift & 255) - (int)(b >> shift & 255)) > 8)
            return FALSE;
    }
    return TRUE;
}

/* The share of the pixels that Tiled paints solid which are otherwise here. */
static double compare_with_tiled(const char *path)
{
    g_auto(Level) level = open_level(path);
    g_autofree char *out = scratch_path("tiled.png");
    /* Those layers hold shapes, which Tiled shades and a game does not show. */
    const char *argv[] = {
        "tmxrasterizer", "--no-smoothing", "--hide-layer", "Objects", path, out, NULL};
    g_auto(GStrv) environment =
        g_environ_setenv(g_get_environ(), "QT_QPA_PLATFORM", "offscreen", TRUE);
    int status = 0;
    g_assert_true(g_spawn_sync(NULL, (char **)argv, environment,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, NULL,
                               NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    cairo_surface_t *theirs = cairo_image_surface_create_from_png(out);
    double n_solid = 0;
    double n_unlike = 0;
    for (int y = 0; y < cairo_image_surface_get_height(theirs); y++) {
        for (int x = 0; x < cairo_image_surface_get_width(theirs); x++) {
            const guint32 pixel = get_pixel(theirs, x, y);
            n_solid += pixel >= PT_OPAQUE;
            n_unlike += pixel >= PT_OPAQUE && !are_alike(pixel, get_art(&level, x, y));
        }
    }
    cairo_surface_destroy(theirs);
    g_assert_cmpfloat(n_solid, >, 1000);
    return n_unlike / n_solid;
}

static void test_against_tiled(void)
{
    static const char *const maps[] = {
        "phaser-town/tilemaps/tuxemon-town.tmx",
        "phaser-town/tilemaps/tuxemon-town.json",
        "phaser-platformer/tilemaps/platformer-simple.tmx",
        "phaser-shapes/tilemaps/simple-map-collision-mapped.json",
        "examples/desert.tmx",
        "examples/sewers.tmx",
        "examples/perspective_walls.tmx",

        "examples/orthogonal-outside.tmx",
        "examples/rpg/island.tmx",
        "examples/isometric_grass_and_water.tmx",
        "examples/isometric_staggered_grass_and_water.tmx",
        "examples/hexagonal-mini.tmx",
        "rs-tiled/tiled_flipped.tmx",

        "sticker-knight/sandbox.tmx",
    };
    if (!g_getenv("PATHTIDE_CORPUS")) {
        g_test_skip("PATHTIDE_CORPUS does not name a folder with samples");
        return;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autofree char *path =
            g_build_filename(g_getenv("PATHTIDE_CORPUS"), "samples/tiled", maps[i], NULL);
        const double share = compare_with_tiled(path);
        g_test_message("%s: %.4f", maps[i], share);
        /* Tiled also draws the outlines of objects, and smooths what is turned. */
        if (share > 0.02)
            g_test_fail();
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/artwork/flips", test_flips);
    g_test_add_func("/artwork/in-a-frame", test_in_a_frame);
    g_test_add_func("/artwork/against-tiled", test_against_tiled);
    return g_test_run();
}

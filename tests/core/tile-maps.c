#include <gdk-pixbuf/gdk-pixbuf.h>
#include <zlib.h>
#include <zstd.h>

#include "core/io/reload.h"
#include "tests/support/worlds.h"

#define TMX "<map orientation='orthogonal' width='3' height='2' tilewidth='8' tileheight='8'"

static PtDocument *try_open(const char *name, const char *text, const char *mapping, GError **error)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    g_autofree char *path = write_scratch(name, quoted);
    return pt_document_open(path, &(PtImportOptions){.mapping = mapping}, NULL, NULL, error);
}

static void assert_rows(const char *text, const char *mapping, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PtDocument) document = try_open("level", text, mapping, &error);
    g_assert_no_error(error);
    g_autofree char *rows = get_rows(document);
    g_assert_cmpstr(rows, ==, expected);
}

static void assert_refused(const char *text, const char *mapping, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(try_open("level", text, mapping, &error));
    assert_contains(error->message, words);
}

static char *pack_layer(const char *compression, gconstpointer bytes, gsize length)
{
    g_autofree char *base64 = g_base64_encode(bytes, length);
    return g_strdup_printf(TMX "><layer name='Walls' width='3' height='2'><data encoding='base64' "
                               "compression='%s'>\n %s\n</data></layer></map>",
                           compression, base64);
}

static void test_encodings(void)
{
    /* The fifth has only flags, and so is empty. */
    const guint32 ids[] = {GUINT32_TO_LE(1),           0,
                           GUINT32_TO_LE(0xE0000002U), 0,
                           GUINT32_TO_LE(0x10000000U), GUINT32_TO_LE(7)};
    guint8 zipped[100];
    guint8 squeezed[100];
    uLongf zipped_length = sizeof zipped;
    g_assert_cmpint(compress(zipped, &zipped_length, (const guint8 *)ids, sizeof ids), ==, Z_OK);
    char *const good[] = {
        pack_layer("", ids, sizeof ids), pack_layer("zlib", zipped, zipped_length),
        pack_layer("zstd", squeezed, ZSTD_compress(squeezed, sizeof squeezed, ids, sizeof ids, 1))};
    for (gsize i = 0; i < G_N_ELEMENTS(good); i++) {
        assert_rows(good[i], NULL, "#.#/..#");
        g_free(good[i]);
    }
    zipped[zipped_length - 1] ^= 1;
    g_autofree char *corrupt = pack_layer("zlib", zipped, zipped_length);
    g_autofree char *brief = pack_layer("", ids, sizeof ids - 4);
    assert_refused(corrupt, NULL, "layer \"Walls\": its zlib data is corrupt");
    assert_refused(brief, NULL, "fewer tiles than the 6");
    assert_rows(TMX "><layer name='Walls' width='3' height='2'><data><tile "
                    "gid='1'/><tile/><tile/><tile/><tile/><tile gid='2'/></data></layer></map>",
                NULL, "#../..#");
    assert_refused(TMX "><layer name='Walls' width='3' height='2'><data "
                       "encoding='csv'>1,1,1,1,1,1,1</data></layer></map>",
                   NULL, "more tiles");
}

static void test_guesses_and_roles(void)
{
    const char *map = TMX "><tileset firstgid='1' source='set.json'/>"
                          "<layer name='bg_walls' width='3' height='2'><data "
                          "encoding='csv'>2,2,2,2,2,2</data></layer>"
                          "<layer name='World' width='3' height='2'><data "
                          "encoding='csv'>1,2,0,0,3,2147483649</data></layer></map>";
    assert_refused(map, NULL, "the tileset \"set.json\" is missing");
    g_free(write_scratch(
        "set.json",
        "{\"tiles\": [{\"id\": 0, \"properties\": [{\"name\": \"collides\", \"value\": true}]},"
        "{\"id\": 1, \"properties\": [{\"name\": \"collides\", \"value\": false}]}, {\"id\": 2, "
        "\"class\": \"Swamp\"}]}"));
    assert_rows(map, NULL, "#../..#");
    assert_rows(map, "{\"blocked\": [\"world\"], \"roles\": {\"Swamp\": \"ladder\"}}", "##./.H#");
    assert_refused(map, "{\"blocked\": [\"Roof\"]}",
                   "nothing in the map is called \"Roof\"; it has \"bg_walls\"");
    assert_refused(map, "{\"roles\": {\"Swamp\": \"cost\"}}", "take a value");

    /* Choices and edits outlast saving and reloading. */
    g_autoptr(PtDocument) opened = try_open("level", map, NULL, NULL);
    pt_world_unshare(&opened->world);
    pt_world_as_grid(opened->world)->cells[2] = PT_TERRAIN_WALL;
    g_autoptr(PtDocument) cheap = pt_document_remap(opened, "Swamp", "cost:2", NULL);
    g_autoptr(PtDocument) dear = pt_document_remap(cheap, "Swamp", "cost:7", NULL);
    g_autofree char *path = scratch_path("saved.pathtide");
    g_assert_true(pt_document_save(dear, path, NULL, NULL));
    g_autoptr(PtDocument) reread = pt_document_open(path, NULL, NULL, NULL, NULL);
    g_autoptr(PtDocument) reloaded = pt_document_reload(reread, NULL, NULL);
    g_assert_cmpfloat(pt_grid_get_terrain(pt_world_as_grid(reloaded->world), 4)->cost, ==, 7);
    g_assert_cmpuint(pt_grid_count_blocked(pt_world_as_grid(reloaded->world)), ==, 3);

    g_free(write_scratch("set.json", "{}"));
    g_autoptr(GPtrArray) warnings = pt_warnings_new();
    g_autoptr(PtDocument) bare = pt_document_reload(reloaded, warnings, NULL);
    g_assert_cmpuint(pt_grid_count_blocked(pt_world_as_grid(bare->world)), ==, 1);
    assert_contains((const char *)g_ptr_array_index(warnings, 0),
                    "\"Swamp\" is no longer in the map");
}

static void test_objects_and_chunks(void)
{
    assert_rows(TMX "><group name='g' offsetx='8'><objectgroup name='collision'><object x='8' "
                    "y='0' width='16' height='8' rotation='90'/></objectgroup></group></map>",
                NULL, ".#./.#.");
    assert_rows(TMX "><objectgroup name='Solids'><object gid='1' x='16' y='8' width='8' "
                    "height='8'/><object x='0' y='8' width='16' height='1'/></objectgroup></map>",
                NULL, "00#/...");
    assert_rows(TMX "><objectgroup name='Collision'><object x='0' y='2' width='20' "
                    "height='9'/><object x='0' y='2' width='20' height='9'/>"
                    "<object class='OneWay' x='8' y='0' width='8' height='8'/></objectgroup></map>",
                NULL, "#=./...");
    g_autoptr(PtDocument) document =
        try_open("far",
                 "{'orientation': 'orthogonal', 'infinite': true, 'width': 1, 'height': 1, "
                 "'tilewidth': 8, 'tileheight': 8, 'layers': ["
                 "{'type': 'tilelayer', 'name': 'Collision', 'chunks': [{'x': -4, 'y': -2, "
                 "'width': 3, 'height': 2, 'data': [1, 0, 0, 0, 0, 1]}]},"
                 "{'type': 'objectgroup', 'name': 'o', 'objects': [{'name': 'Spawn Point', "
                 "'point': true, 'x': -20, 'y': -3}]}]}",
                 NULL, NULL);
    g_autofree char *start = pt_world_name_place(document->world, document->start);
    g_assert_cmpstr(start, ==, "(-3, -1)");
    assert_refused("<map orientation='oblique' width='1' height='1' tilewidth='8' tileheight='8'/>",
                   NULL, "\"oblique\" is not supported");
    assert_refused(
        "<map orientation='orthogonal' width='9000' height='9000' tilewidth='8' tileheight='8'/>",
        NULL, "8192");
}

static void assert_start(const char *text, PtTiling tiling, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PtDocument) document = try_open("level", text, NULL, &error);
    g_assert_no_error(error);
    g_autofree char *start = pt_world_name_place(document->world, document->start);
    g_assert_cmpstr(start, ==, expected);
    g_assert_cmpint(pt_world_as_grid(document->world)->tiling, ==, tiling);
}

#define PLAYER_IN(header, at)                                                              \
    "<map width='4' height='4' " header "><objectgroup name='o'><object name='Player' " at \
    "/></objectgroup></map>"

/* Each point is the middle of the cell, by the editor's own formula. */
static void test_layouts(void)
{
    assert_start(
        PLAYER_IN("orientation='isometric' tilewidth='64' tileheight='32'", "x='80' y='48'"),
        PT_TILING_ISOMETRIC, "(2, 1)");
    assert_start(PLAYER_IN("orientation='staggered' staggeraxis='y' staggerindex='odd' "
                           "tilewidth='64' tileheight='32'",
                           "x='192' y='32'"),
                 PT_TILING_ODD_ROWS, "(2, 1)");
    assert_start(PLAYER_IN("orientation='staggered' staggeraxis='x' staggerindex='even' "
                           "tilewidth='64' tileheight='32'",
                           "x='96' y='64'"),
                 PT_TILING_EVEN_COLUMNS, "(2, 1)");
    assert_start(PLAYER_IN("orientation='hexagonal' staggeraxis='y' staggerindex='even' "
                           "hexsidelength='6' tilewidth='14' tileheight='12'",
                           "x='35' y='33'"),
                 PT_TILING_EVEN_ROWS, "(2, 3)");
    assert_start(PLAYER_IN("orientation='hexagonal' staggeraxis='x' staggerindex='odd' "
                           "hexsidelength='30' tilewidth='60' tileheight='60'",
                           "x='165' y='120'"),
                 PT_TILING_ODD_COLUMNS, "(3, 1)");
    assert_rows("<map width='3' height='3' orientation='staggered' staggeraxis='y' "
                "staggerindex='odd' tilewidth='64' tileheight='32'>"
                "<objectgroup name='Collision'><object x='60' y='10' width='50' "
                "height='25'/></objectgroup></map>",
                NULL, ".#./#../...");
    /* In Stairs Right, (0, 2) lies two rows down and a whole tile to the right of (0, 0). */
    assert_rows("[gd_scene]\n[sub_resource id='s']\ntile_shape = 3\ntile_layout = 2\n[node "
                "name='Walls']\ntile_set = SubResource('s')\ntile_map_data = PackedByteArray(0, 0, "
                "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0)",
                NULL, "#./../.#");
}

static void test_terrains_and_numbers(void)
{
    const char *map = TMX "><tileset firstgid='1'><wangsets><wangset><wangcolor "
                          "name='Grass'/><wangcolor name='Water'/>"
                          "<wangtile tileid='0' wangid='0,2,0,2,0,1,0,2'/><wangtile tileid='1' "
                          "wangid='0,2,0,2,0,1,0,1'/></wangset></wangsets></tileset>"
                          "<layer name='Land' width='3' height='2'><data "
                          "encoding='csv'>1,2,3,3,2,1</data></layer></map>";
    assert_rows(map, "{\"blocked\": [\"terrain=Water\"]}", "#../..#");
    assert_rows(map, "{\"blocked\": [\"tile 3\"]}", "..#/#..");
}

static void test_ldtk(void)
{
    const char *project =
        "{'defs': {'layers': [{'uid': 4, 'intGridValues': [{'value': 3, 'identifier': null}, "
        "{'value': 2, 'identifier': 'water'},"
        "{'value': 1, 'identifier': 'ladder'}]}]}, 'worlds': [{'levels': [{'identifier': 'A', "
        "'pxWid': 24, 'pxHei': 16, 'layerInstances': ["
        "{'__identifier': 'Collisions', '__type': 'IntGrid', 'layerDefUid': 4, '__cWid': 3, "
        "'__cHei': 2, '__gridSize': 8, 'intGridCsv': [1, 2, 3, 0, 0, 3]}]},"
        "{'identifier': 'B', 'layerInstances': null, 'externalRelPath': 'b.ldtkl'}]}]}";
    assert_rows(project, NULL, "H.#/..#");
    assert_rows(project, "{\"blocked\": [\"2\"]}", "H#./...");
    assert_refused(project, "{\"level\": \"C\"}", "choose from A, B");
    assert_refused(project, "{\"level\": \"B\"}", "the level file \"b.ldtkl\" is missing");
}

static void test_godot(void)
{
    /* Cells (-1, 0), (0, 0) and (1, 1); the last has the second tile, flipped. */
    const char *scene =
        "[gd_scene format=4]\n[sub_resource type='TileSetAtlasSource' id='a']\n"
        "0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)\n"
        "1:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)\n"
        "1:0/0/physics_layer_0/polygon_0/one_way = true\n"
        "[sub_resource type='TileSet' id='s']\nphysics_layer_0/collision_layer = 1\nsources/3 = "
        "SubResource('a')\n"
        "[node name='Ground' type='TileMapLayer']\ntile_set = SubResource('s')\n"
        "tile_map_data = PackedByteArray(0, 0, 255, 255, 0, 0, 3, 0, 0, 0, 0, 0, "
        "0, 0, 0, 0, 0, 0, 3, 0, 2, 0, 0, 0, 0, 0, "
        "1, 0, 1, 0, 3, 0, 1, 0, 0, 0, 0, 16)\n";
    assert_rows(scene, NULL, "#../..0");
    assert_refused("[gd_scene]\n[ext_resource path='res://t.tres' id='1']\n[node "
                   "name='m']\ntile_set = ExtResource('1')\ntile_map_data = PackedByteArray(0, 0)",
                   NULL, "t.tres\" is missing");
}

static void test_typed_grids(void)
{
    static const char *const alike[] = {"S.#\n#.G",
                                        "My maze\r\nS . #\r\n# . G\r\n",
                                        "0,0,1\n1,0,0\n",
                                        "0.0 0.0 1.0e+00\n1.0 0.0 0.0",
                                        "Level 2\n0;0;1;\n1;0;0;",
                                        "0\t0 1\n\n1 0 0",
                                        "```\n0 0 1\n1 0 0\n```\n",
                                        "grid = [[0, 0, 1],\n [1, 0, 0]]"};
    for (gsize i = 0; i < G_N_ELEMENTS(alike); i++)
        assert_rows(alike[i], NULL, "..#/#..");
    assert_rows("7,7,2,7,-1\n2,7,7,7,7", "{\"blocked\": [\"2\"]}", "..#../#....");
    assert_refused("..#\n#.\n...", NULL, ":2: this row is not like the first");
    assert_refused("0,0,1\n1,0\n0,0,0", NULL, ":2: every row must have 3");
    assert_refused("0,0,1,0,0\n1,,0,0,0,0\n0,0,0,0,0", NULL, ":2: every row must have 5");
    assert_refused("0,0,1,0,0\n0,0,0,0,0\n1,NA,0,0,0", NULL, ":3: every row must have 5");
    assert_refused("0,NA,1,0,0\n0,0,0,0,0", NULL, ":1: every row must have 5");
    assert_rows("Cellar\nby Ada, 2024\n\n0,0,1,0,0\n0,0,0,0,1", NULL, "..#../....#");
    g_autoptr(PtDocument) pair = try_open("pair.edges", "0 1 1\n1 0 1", NULL, NULL);
    g_assert_nonnull(pt_world_as_graph(pair->world));
    static const char *const lists[] = {"1 2 5\n2 3 1", "from,to,cost\n0,1,1\n1,0,1",
                                        "S - G\nG - X"};
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autoptr(PtDocument) document = try_open("edges.csv", lists[i], NULL, NULL);
        g_assert_nonnull(pt_world_as_graph(document->world));
    }
}

static void test_picture(void)
{
    static const guint8 pixels[] = {0, 0, 200, 255, 0, 0, 0, 0, 0, 255, 0, 255, 90, 90, 90, 255};
    g_autofree char *path = scratch_path("plan.dat");
    g_autoptr(GdkPixbuf) image =
        gdk_pixbuf_new_from_data(pixels, GDK_COLORSPACE_RGB, TRUE, 8, 2, 2, 8, NULL, NULL);
    g_assert_true(gdk_pixbuf_save(image, path, "png", NULL, NULL));
    g_autoptr(PtDocument) document = pt_document_open(path, NULL, NULL, NULL, NULL);
    g_autoptr(PtDocument) reloaded = pt_document_reload(document, NULL, NULL);
    g_autofree char *rows = get_rows(reloaded);
    g_assert_cmpstr(rows, ==, "#./.#");
}

#define TILE(id, inside) "<tile id='" #id "'>" inside "</tile>"
#define PROPERTY(name, value) \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define LAYER(name, inside, ids)                                                      \
    "<layer name='" name "' width='3' height='2'>" inside "<data encoding='csv'>" ids \
    "</data></layer>"

static void test_signs_of_collision_add_up(void)
{
    assert_rows(
        TMX "><tileset firstgid='1' name='t' tilecount='9'>" TILE(1, PROPERTY("collides", "True"))
            TILE(2, "<objectgroup><object width='8' height='8'/></objectgroup>")
                TILE(3, PROPERTY("walkable", "false")) TILE(
                    4, PROPERTY("collides", "0")) "</tileset>" LAYER("Walls", "", "1,0,0,0,0,0")
                    LAYER("Decoration", "", "0,2,3,4,5,0") "</map>",
        NULL, "###/#..");
    assert_rows(TMX "><tileset firstgid='1' name='t' tilecount='9'/>" LAYER("Background/Collision",
                                                                            "", "1,0,0,0,0,0")
                    LAYER("Rocks", PROPERTY("solid", "yes"), "0,1,0,0,0,0")
                        LAYER("No collision", "", "0,0,1,0,0,0")
                            LAYER("Background walls", "", "0,0,0,1,0,0") "</map>",
                NULL, "##./...");
}

static PtDocument *open_with_object(const char *attributes, const char *inside)
{
    g_autofree char *text = g_strdup_printf(
        TMX "><objectgroup name='Things'><object %s x='8' y='0' width='8' height='8'>%s</object>"
            "</objectgroup></map>",
        attributes, inside);
    return try_open("level", text, NULL, NULL);
}

static void test_names_of_markers(void)
{
    static const struct {
        const char *attributes;
        guint n_starts, n_goals;
    } cases[] = {
        {"name='Exit'", 0, 1},
        {"name='exit_2'", 0, 1},
        {"name='North exit'", 0, 1},
        {"name='ExitZone'", 0, 1},
        {"name='Exit to the cave'", 0, 1},
        {"name='Player goal'", 0, 1},
        {"name='Exit' type='Door'", 0, 1},
        {"name='Exit sign'"},
        {"name='ExitLight'"},
        {"name='Path to exit'"},
        {"name='Fake exit'"},
        {"name='Exit' type='Sign'"},
        {"name='Goal post'"},
        {"name='PlayerStart'", 1},
        {"name='Player 1'", 1},
        {"name='Player statue'"},
        {"name='Start button'"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PtDocument) document = open_with_object(cases[i].attributes, "");
        g_test_message("%s", cases[i].attributes);
        g_assert_cmpuint(document->goals->len, ==, cases[i].n_goals);
        g_assert_cmpuint(document->start != PT_NO_PLACE, ==, cases[i].n_starts);
    }
}

static void test_locks(void)
{
    static const struct {
        const char *attributes, *inside, *lock;
    } cases[] = {
        {"name='Door'", PROPERTY("locked", "true"), "plain"},
        {"name='Door'", PROPERTY("isLocked", "1"), "plain"},
        {"name='Door'", PROPERTY("state", "locked"), "plain"},
        {"name='Door'", PROPERTY("key", "Red key"), "red"},
        {"name='LockedGate'", "", "plain"},
        {"name='Portcullis'", PROPERTY("locked", "true"), "plain"},
        {"name='Exit'", PROPERTY("locked", "true"), "plain"},
        {"name='Door'", PROPERTY("locked", "false"), NULL},
        {"name='Door'", PROPERTY("key", "none"), NULL},
        {"name='Unlocked door'", "", NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PtDocument) document = open_with_object(cases[i].attributes, cases[i].inside);
        g_test_message("%s %s", cases[i].attributes, cases[i].inside);
        g_assert_cmpstr(pt_grid_get_terrain(pt_world_as_grid(document->world), 1)->lock, ==,
                        cases[i].lock);
        g_assert_cmpuint(document->goals->len, ==, strstr(cases[i].attributes, "Exit") != NULL);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tile-maps/encodings", test_encodings);
    g_test_add_func("/tile-maps/guesses-and-roles", test_guesses_and_roles);
    g_test_add_func("/tile-maps/objects-and-chunks", test_objects_and_chunks);
    g_test_add_func("/tile-maps/ldtk", test_ldtk);
    g_test_add_func("/tile-maps/godot", test_godot);
    g_test_add_func("/tile-maps/typed-grids", test_typed_grids);
    g_test_add_func("/tile-maps/picture", test_picture);
    g_test_add_func("/tile-maps/layouts", test_layouts);
    g_test_add_func("/tile-maps/terrains-and-numbers", test_terrains_and_numbers);
    g_test_add_func("/tile-maps/signs-of-collision-add-up", test_signs_of_collision_add_up);
    g_test_add_func("/tile-maps/names-of-markers", test_names_of_markers);
    g_test_add_func("/tile-maps/locks", test_locks);
    return g_test_run();
}

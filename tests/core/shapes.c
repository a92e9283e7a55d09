/* From collision shapes to cells and platforms. */
#include "core/doc/platformer/platformer-edit.h"
#include "core/world/platformer/platformer.h"
#include "tests/support/levels.h"
#include "tests/support/reference.h"

#define TMX "<map orientation='orthogonal' width='8' height='8' tilewidth='16' tileheight='16'>"
#define SHAPES(objects) TMX "<objectgroup name='Collision'>" objects "</objectgroup></map>"
#define CLEAR 4 /* pixels, beyond which a shape must not be in the way */

static double get_turn(PtPoint a, PtPoint b, PtPoint c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static gboolean cross(PtPoint a, PtPoint b, PtPoint c, PtPoint d)
{
    return get_turn(a, b, c) * get_turn(a, b, d) < 0 && get_turn(c, d, a) * get_turn(c, d, b) < 0;
}

static double get_distance(PtPoint point, PtPoint a, PtPoint b)
{
    const double share = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) /
                         pow(pt_point_distance(a, b), 2);
    return pt_point_distance(point, pt_point_mix(a, b, CLAMP(share, 0, 1)));
}

static gboolean holds_a_middle(const PtPoint *corners)
{
    for (int place = 0; place < 64; place++) {
        const PtCell middle = {place % 8 * 16 + 8, place / 8 * 16 + 8};
        int sum = 0;
        for (int i = 0; i < 3; i++) {
            const double turn =
                get_turn(corners[i], corners[(i + 1) % 3], (PtPoint){middle.x, middle.y});
            sum += (turn > 0) - (turn < 0);
        }
        if (abs(sum) == 3)
            return TRUE;
    }
    return FALSE;
}

/* A step from the middle of one cell to that of the next is possible unless it meets the shape. */
static void check_step(const PtWorld *world, const PtPoint *corners, gboolean closed, PtPlace from,
                       PtPlace to)
{
    const PtGrid *grid = pt_world_as_grid(world);
    const PtPoint a = {pt_grid_get_cell(grid, from).x * 16 + 8,
                       pt_grid_get_cell(grid, from).y * 16 + 8};
    const PtPoint b = {pt_grid_get_cell(grid, to).x * 16 + 8,
                       pt_grid_get_cell(grid, to).y * 16 + 8};
    gboolean meets = FALSE;
    double nearest = INFINITY; /* between the end of one and the other */
    int n_left = 0;
    for (int i = 0; i < (closed ? 3 : 2); i++) {
        const PtPoint c = corners[i];
        const PtPoint d = corners[(i + 1) % 3];
        meets |= cross(a, b, c, d);
        n_left += get_turn(c, d, a) > 0;
        nearest = fmin(fmin(nearest, fmin(get_distance(a, c, d), get_distance(b, c, d))),
                       fmin(get_distance(c, a, b), get_distance(d, a, b)));
    }
    meets |= closed && n_left % 3 == 0;
    /* A line, or a sliver that holds the middle of no cell, may take the cells that it crosses. */
    if (nearest > (meets ? 1 : closed && holds_a_middle(corners) ? CLEAR : 24))
        g_assert_cmpint(!isfinite(reference_move_cost(world, from, to)), ==, meets);
}

static void test_against_geometry(void)
{
    for (guint32 seed = 0; seed < 400; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        int at[6];
        for (gsize i = 0; i < G_N_ELEMENTS(at); i++)
            at[i] = g_rand_int_range(random, 0, 128);
        const PtPoint corners[] = {{at[0], at[1]}, {at[2], at[3]}, {at[4], at[5]}};
        g_autofree char *text = g_strdup_printf(
            SHAPES("<object x='0' y='0'><%s points='%d,%d %d,%d %d,%d'/></object>"),
            seed % 2 ? "polygon" : "polyline", at[0], at[1], at[2], at[3], at[4], at[5]);
        g_autoptr(PtDocument) document = open_level("a.tmx", text);
        g_test_message("%s", text);
        for (PtPlace place = 0; place < 64; place++) {
            if (place % 8 < 7)
                check_step(document->world, corners, (gboolean)(seed % 2), place, place + 1);
            if (place < 56)
                check_step(document->world, corners, (gboolean)(seed % 2), place + 8, place);
        }
    }
}

static void test_finer_cells(void)
{
    g_autofree char *path = scratch_path("a.tmx");
    write_part("a.tmx", SHAPES("<object x='8' y='0' width='8' height='24'/>"));
    g_autoptr(PtDocument) document = pt_document_open(
        path, &(PtImportOptions){.mapping = "{\"cells_per_tile\": 4}"}, NULL, NULL, NULL);
    g_assert_cmpint(pt_world_as_grid(document->world)->width, ==, 32);
    g_assert_cmpuint(pt_grid_count_blocked(pt_world_as_grid(document->world)), ==, 12);
}

static const PtPlatform *find_platform(const PtDocument *document, PtPlatformKind kind, double top)
{
    PT_EACH (const PtPlatform, platform,
             pt_world_as_platformer(document->world)->design->platforms) {
        if (platform->kind == kind && fabs(platform->area.y + platform->area.height - top) < 1e-6)
            return platform;
    }
    return NULL;
}

static void test_side_view(void)
{
    g_autoptr(PtDocument) flat = open_level(
        "a.tmx", SHAPES("<object x='0' y='0' width='128' height='16'/><object x='0' y='112' "
                        "width='128' height='16'/>"
                        "<object x='80' y='69' width='32' height='6'/>"
                        "<object x='16' y='112'><polygon points='0,0 32,0 32,-16'/></object>"));
    g_autoptr(PtDocument) made = pt_document_to_platformer(flat, NULL, NULL, NULL);
    g_autofree char *path = scratch_path("a.pathtide");
    g_assert_true(pt_document_save(made, path, NULL, NULL));
    g_autoptr(PtDocument) side = pt_document_open(path, NULL, NULL, NULL, NULL);
    g_assert_nonnull(find_platform(side, PT_PLATFORM_SOLID, 59.0 / 16));
    g_assert_nonnull(find_platform(side, PT_PLATFORM_RISING, 2));
    g_assert_cmpuint(pt_world_count_places(side->world), ==, pt_world_count_places(made->world));
    /* Nobody stands on the roof. */
    for (PtPlace place = 0; place < pt_world_count_places(side->world); place++)
        g_assert_cmpfloat(pt_platformer_locate(pt_world_as_platformer(side->world), place).y, <, 8);
}

#define ART_AND(object)                                                                       \
    "<map orientation='orthogonal' width='5' height='1' tilewidth='8' tileheight='8'><layer " \
    "name='Walls' width='5' height='1'><data encoding='csv'>1,1,1,0,0</data></layer>"         \
    "<objectgroup name='Collision'><object y='0' height='8' " object "/></objectgroup></map>"

static void test_art_of_walls(void)
{
    assert_level_rows("a.tmx", ART_AND("x='0' width='16'"), "##...");
    assert_level_rows("a.tmx", ART_AND("x='32' width='8'"), "###.#");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shapes/against-geometry", test_against_geometry);
    g_test_add_func("/shapes/finer-cells", test_finer_cells);
    g_test_add_func("/shapes/side-view", test_side_view);
    g_test_add_func("/shapes/art-of-walls", test_art_of_walls);
    return g_test_run();
}

/* Other people's maps, against counts that were made independently. */
#include "core/agents/chase.h"
#include "core/doc/platformer/platformer-edit.h"
#include "core/io/json-read.h"
#include "core/io/json-write.h"
#include "tests/support/worlds.h"

enum {
    FILE_NAME,
    SCOPE,
    KEY,
    VALUE
};

static PtDocument *open_sample(const char *name, const char *level, GError **error)
{
    g_autofree char *path = g_build_filename(g_getenv("PATHTIDE_CORPUS"), "samples", name, NULL);
    g_autoptr(json_t) mapping = json_pack("{s:s*}", "level", level);
    g_autofree char *text = pt_json_to_line(mapping);
    return pt_document_open(path, &(PtImportOptions){.mapping = text}, NULL, NULL, error);
}

static gboolean has_samples(void)
{
    if (!g_getenv("PATHTIDE_CORPUS"))
        g_test_skip("PATHTIDE_CORPUS does not name a folder with samples");
    return g_getenv("PATHTIDE_CORPUS") != NULL;
}

static char *count(const PtDocument *document, const char *layer, const char *what,
                   const char *unit)
{
    g_autoptr(json_t) choices = json_loads(document->source->choices, 0, NULL);
    g_autofree char *name = g_strjoin("/", layer, what, NULL);
    g_autofree char *other_name = g_strconcat(layer, " objects", NULL);
    const json_t *layers = json_object_get(choices, "layers");
    json_int_t total = 0;
    for (gsize i = 0; i < json_array_size(layers); i++) {
        const char *each = json_string_value(json_object_get(json_array_get(layers, i), "name"));
        if (g_str_equal(each, name) ||
            (g_str_equal(each, other_name) && g_str_equal(unit, "objects")))
            total += json_integer_value(
                json_object_get(json_array_get(layers, i),
                                json_object_get(json_array_get(layers, i), unit) ? unit : "cells"));
    }
    return g_strdup_printf("%d", (int)total);
}

/* The corners of a layer's cells. */
static char *measure(const PtDocument *document, const char *layer)
{
    PtCell first = {G_MAXINT, G_MAXINT};
    PtCell last = {G_MININT, G_MININT};
    PT_EACH (const PtSourceThing, thing, document->source->things) {
        for (guint i = 0; g_str_equal(thing->name, layer) && i < thing->runs->len; i++) {
            const PtTileRun run = g_array_index(thing->runs, PtTileRun, i);
            first = (PtCell){MIN(first.x, run.x), MIN(first.y, run.y)};
            last = (PtCell){MAX(last.x, run.x + run.length - 1), MAX(last.y, run.y)};
        }
    }
    return g_strdup_printf("%d,%d..%d,%d", first.x, first.y, last.x, last.y);
}

/* What the document says of the row; NULL for one that is not about anything it keeps. */
static char *answer(char **row, const PtDocument *document)
{
    const PtGrid *grid = pt_world_as_grid(document->world);
    const char *key = row[KEY];
    const char *part = strchr(g_str_equal(row[SCOPE], "map") ? key : row[SCOPE], ':');
    if (g_str_equal(key, "luma_below_128"))
        return g_strdup_printf("%u", pt_grid_count_blocked(grid));
    if (g_str_equal(key, "used_bbox") && !part)
        return g_strdup_printf("%d,%d..%d,%d", grid->origin.x, grid->origin.y,
                               grid->origin.x + grid->width - 1, grid->origin.y + grid->height - 1);
    if (g_str_equal(key, "used_bbox"))
        return measure(document, part + 1);
    if (g_str_equal(key, "size") || g_str_equal(key, "chars"))
        return g_strdup_printf("%dx%d", grid->width, grid->height);
    if (g_str_equal(key, "count"))
        return count(document, part + 1, NULL, "objects");
    if (g_str_has_prefix(key, "value:") || g_str_has_prefix(key, "char:") ||
        g_str_equal(key, "nonempty"))
        return count(document, part + 1, NULL, "cells");
    if (g_str_equal(key, "collides_true") || g_str_equal(key, "has_collision_shape"))
        return count(document, part + 1, *key == 'c' ? "collides" : "(shapes)", "tiles");
    return NULL;
}

/* `size` is that of the layer, which has to be the grid's for its cells to be counted alike. */
static char *answer_ldtk(char **row, const PtDocument *document, const char *size)
{
    const PtGrid *grid = pt_world_as_grid(document->world);
    const char *layer = strrchr(row[SCOPE], '/') + 1;
    g_autofree char *own_size = g_strdup_printf("%dx%d", grid->width, grid->height);
    g_auto(GStrv) value = g_strsplit(row[KEY], ":", 3);
    if (g_str_equal(row[KEY], "entities"))
        return count(document, layer, NULL, "objects");
    if (g_str_equal(value[0], "cell"))
        return g_strdup(pt_checks_spell_place(document->world, document->start));
    if (g_strcmp0(size, own_size) != 0)
        return NULL;
    if (g_str_equal(value[0], "value"))
        return count(document, layer, *value[2] ? value[2] : value[1], "cells");
    return g_str_equal(row[KEY], "nonempty") ? count(document, layer, NULL, "cells") : NULL;
}

typedef struct {
    char *opened; /* the file and the level */
    PtDocument *document;
    GError *error;
    char *level, *layer, *size;
} Reading;

static void replace_text(char **text, char *other)
{
    g_free(*text);
    *text = other;
}

static char *ask(Reading *reading, char **row)
{
    const gboolean is_ldtk = g_str_has_prefix(row[FILE_NAME], "ldtk/");
    const char *slash = strrchr(row[SCOPE], '/');
    if (g_str_equal(row[KEY], "px") || !is_ldtk || g_str_equal(row[SCOPE], "project"))
        replace_text(&reading->level, g_str_equal(row[KEY], "px") ? g_strdup(row[SCOPE]) : NULL);
    if (!reading->layer || !g_str_equal(reading->layer, row[SCOPE]) ||
        g_str_equal(row[KEY], "size"))
        replace_text(&reading->size, g_str_equal(row[KEY], "size") ? g_strdup(row[VALUE]) : NULL);
    replace_text(&reading->layer, g_strdup(row[SCOPE]));
    g_autofree char *wanted = g_strjoin("\t", row[FILE_NAME], reading->level, NULL);
    if (g_strcmp0(wanted, reading->opened) != 0) {
        replace_text(&reading->opened, g_steal_pointer(&wanted));
        g_clear_pointer(&reading->document, pt_document_free);
        g_clear_error(&reading->error);
        reading->document = open_sample(row[FILE_NAME], reading->level, &reading->error);
    }
    if (!reading->document) {
        g_assert(reading->error);
        /* The manual lists both reasons. */
        if (!strstr(reading->error->message, "\"oblique\" is not supported") &&
            !strstr(reading->error->message, "is missing"))
            g_error("%s", reading->error->message);
        return NULL;
    }
    if (!is_ldtk)
        return answer(row, reading->document);
    return slash && reading->level && !g_str_equal(row[KEY], "px")
               ? answer_ldtk(row, reading->document, reading->size)
               : NULL;
}

static void test_expected(void)
{
    if (!has_samples())
        return;
    g_autofree char *path =
        g_build_filename(g_getenv("PATHTIDE_CORPUS"), "samples", "EXPECTED.tsv", NULL);
    g_autofree char *table = read_file(path);
    g_auto(GStrv) lines = g_strsplit(table, "\n", -1);
    Reading reading = {0};
    guint n_checked = 0;
    for (char **line = lines; *line; line++) {
        if (!g_regex_match_simple("^(tiled|godot|png|ldtk|csv|ascii)/", *line, 0, 0))
            continue;
        g_auto(GStrv) row = g_strsplit(*line, "\t", -1);
        g_autofree char *got = ask(&reading, row);
        /* The size in the header of an infinite map says nothing of its tiles. */
        g_autofree char *infinite = g_strconcat(row[FILE_NAME], "\tmap\tinfinite\t1", NULL);
        if (!got || (g_str_equal(row[KEY], "size") && strstr(table, infinite)))
            continue;
        n_checked++;
        if (!g_str_equal(got, row[VALUE]))
            g_test_fail_printf("%s, not %s", got, *line);
    }
    g_test_message("%u rows", n_checked);
    g_assert_cmpuint(n_checked, >, 400);
    g_clear_pointer(&reading.document, pt_document_free);
    g_clear_error(&reading.error);
    g_free(reading.opened);
    g_free(reading.level);
    g_free(reading.layer);
    g_free(reading.size);
}

static void test_enemy_crosses_the_platformer(void)
{
    if (!has_samples())
        return;
    g_autoptr(PtDocument) grid =
        open_sample("ldtk/samples/Typical_2D_platformer_example.ldtk", NULL, NULL);
    g_autoptr(PtDocument) document = pt_document_to_platformer(grid, NULL, NULL, NULL);
    const PtPlatformer *level = pt_world_as_platformer(document->world);
    g_autoptr(PtChase) chase = pt_chase_new(level, document->start, 0);
    const guint32 end = 30 * PT_CHASE_RATE;
    for (guint32 frame = 0; frame < end; frame++)
        pt_chase_advance(chase, frame, 0);
    double farthest = 0;
    guint n_climbs = 0;
    g_assert_cmpuint(pt_chase_count_enemies(chase), ==, 3);
    for (guint i = 0; i < pt_chase_count_enemies(chase); i++) {
        const PtHunter *hunter = pt_chase_get_hunter(chase, end, i);
        g_assert_cmpint(hunter->hunt, ==, PT_HUNT_CAUGHT);
        farthest = MAX(farthest, pt_point_distance(pt_design_enemy(level->design, i)->position,
                                                   hunter->position));
        n_climbs += hunter->n_made[PT_MOTION_CLIMB];
    }
    g_assert_cmpfloat(farthest, >, 20);
    g_assert_cmpuint(n_climbs, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/samples/expected", test_expected);
    g_test_add_func("/samples/enemy-crosses-the-platformer", test_enemy_crosses_the_platformer);
    return g_test_run();
}

/* Levels of public games, against figures that were counted in their files. */
#include "tests/support/corpus.h"
#include "tests/support/levels.h"

typedef struct {
    const char *file;
    gboolean is_side_view;
    const char *layer, *role;
    gint64 n_cells;
    PtMarkKind kind;
    guint n_marks;
} Fact;

static const Fact facts[] = {
    {"unity-pacman/Assets/Scenes/Pacman.unity", FALSE, "Walls/solid", "wall", 550, PT_MARK_TARGET,
     244},
    {"darkness-dungeon/map.json", FALSE, "decorations/(shapes)", "wall", 19, PT_MARK_SPAWN, 14},
    {"brackeys/scenes/game.tscn", TRUE, NULL, NULL, 0, PT_MARK_TARGET, 9},
    {"hawkthorne/maps/forest.tmx", TRUE, NULL, NULL, 0, PT_MARK_START, 1},
    {"aarpg/Levels/Area01/01.tscn", FALSE, NULL, NULL, 0, PT_MARK_LINK, 3},
    {"nuclear-blaze/world.ldtk", TRUE, NULL, NULL, 0, PT_MARK_GOAL, 1},
};

static void test_fact(gconstpointer data)
{
    const Fact *fact = data;
    g_autofree char *relative = g_build_filename("games", fact->file, NULL);
    g_autofree char *path = corpus_is_present() ? corpus_get_path(relative) : NULL;
    if (!path || !g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_test_skip("PATHTIDE_CORPUS has no such game.");
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(PtDocument) document = pt_document_open(path, NULL, NULL, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpint(document->source->side.is_guessed, ==, fact->is_side_view);
    g_assert_cmpuint(pt_marks_count(document->source->marks, fact->kind), ==, fact->n_marks);
    if (fact->layer)
        g_assert_cmpint(count_role_cells(document, fact->layer, fact->role), ==, fact->n_cells);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(facts); i++) {
        g_autofree char *name = g_strconcat("/games/", facts[i].file, NULL);
        g_test_add_data_func(name, &facts[i], test_fact);
    }
    return g_test_run();
}

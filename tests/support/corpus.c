#include "tests/support/corpus.h"

#include <string.h>

#include "core/doc/crowd-edit.h"
#include "core/io/exchange/exchange.h"
#include "core/io/format.h"

gboolean corpus_is_present(void)
{
    const char *folder = g_getenv("PATHTIDE_CORPUS");
    return folder && *folder;
}

char *corpus_get_path(const char *relative)
{
    return g_build_filename(g_getenv("PATHTIDE_CORPUS"), relative, NULL);
}

GStrv corpus_list_maps(void)
{
    g_autofree char *path = corpus_get_path("maps/single");
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) folder = g_dir_open(path, 0, &error);
    g_assert_no_error(error);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (const char *file = g_dir_read_name(folder); file; file = g_dir_read_name(folder)) {
        if (!g_str_has_suffix(file, ".map"))
            continue;
        g_autofree char *name = g_strndup(file, strlen(file) - strlen(".map"));
        g_strv_builder_add(names, name);
    }
    return g_strv_builder_end(names);
}

static PtDocument *open_with_tasks(const char *folder, const char *name,
                                   const char *scenario_suffix, GArray **tasks)
{
    g_autofree char *stem =
        g_build_filename(g_getenv("PATHTIDE_CORPUS"), "maps", folder, name, NULL);
    g_autofree char *map_path = g_strconcat(stem, ".map", NULL);
    g_autofree char *scenario_path = g_strconcat(stem, scenario_suffix, NULL);
    g_autoptr(GError) error = NULL;
    PtDocument *document = pt_document_open(map_path, NULL, NULL, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(PtInput) scenario = pt_input_open(scenario_path, NULL, &error);
    g_assert_no_error(error);
    *tasks = pt_scenario_read(scenario, document->world, &error);
    g_assert_no_error(error);
    return document;
}

PtDocument *corpus_open_crowd(const char *name, guint count)
{
    g_autoptr(GArray) tasks = NULL;
    PtDocument *document = open_with_tasks("agents", name, "-random-1.scen", &tasks);
    pt_world_unshare(&document->world);
    pt_world_as_grid(document->world)->moves = PT_MOVES_4;
    g_assert_true(pt_crowd_take_tasks(pt_crowd_edit(&document->crowd), tasks, count, NULL));
    return document;
}

CorpusMap corpus_open_map(const char *name)
{
    GArray *tasks = NULL;
    g_autoptr(PtDocument) document = open_with_tasks("single", name, ".map.scen", &tasks);
    return (CorpusMap){pt_space_new(document->world, "", NULL), tasks};
}

void corpus_map_clear(CorpusMap *map)
{
    pt_space_unref(map->space);
    g_array_unref(map->tasks);
}

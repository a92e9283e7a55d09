#include "core/world/generate/generate.h"

#include "core/world/grid/grid.h"

const PtGenerator *const pt_generators[] = {
    &pt_generator_maze,    &pt_generator_rooms,     &pt_generator_caves, &pt_generator_scatter,
    &pt_generator_terrain, &pt_generator_geometric, &pt_generator_tree,  NULL,
};

const PtGenerator *pt_generator_find(const char *name, GError **error)
{
    PtName names[G_N_ELEMENTS(pt_generators)] = {{0}};
    for (int i = 0; pt_generators[i]; i++)
        names[i].name = pt_generators[i]->name;
    const int index = pt_names_parse(names, N_("kind of world"), name, error);
    return index < 0 ? NULL : pt_generators[index];
}

PtWorld *pt_generate(const PtGenerator *generator, gint64 width, gint64 height, guint32 seed,
                     GError **error)
{
    if (!pt_grid_check_size(width, height, error))
        return NULL;
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    PtWorld *world = generator->generate((int)width, (int)height, random);
    const guint32 n_places = pt_world_count_places(world);
    PtPlace open = 0;
    while (open < n_places && pt_world_is_blocked(world, open))
        open++;
    /* A tiny grid can come out all wall. */
    if (open == n_places && n_places > 0)
        pt_world_set_blocked(&world, NULL, 0, FALSE);
    return world;
}

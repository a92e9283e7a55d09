/* Seeded world generators. The same kind, size and seed always give the same world. */
#pragma once

#include "core/world/world.h"

typedef struct {
    const char *name;
    const char *title;
    const char *summary;
    gboolean makes_graph; /* which fills the size, in world units */
    /* Returns a new world; `width` and `height` have passed pt_grid_check_size(). */
    PtWorld *(*generate)(int width, int height, GRand *random);
} PtGenerator;

/* Ends with NULL. */
extern const PtGenerator *const pt_generators[];

const PtGenerator *pt_generator_find(const char *name, GError **error);

/* A new world with at least one open place, or NULL if the size is refused. */
PtWorld *pt_generate(const PtGenerator *generator, gint64 width, gint64 height, guint32 seed,
                     GError **error);

extern const PtGenerator pt_generator_maze;
extern const PtGenerator pt_generator_rooms;
extern const PtGenerator pt_generator_caves;
extern const PtGenerator pt_generator_scatter;
extern const PtGenerator pt_generator_terrain;
extern const PtGenerator pt_generator_geometric;
extern const PtGenerator pt_generator_tree;

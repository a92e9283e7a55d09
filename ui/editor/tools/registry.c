/* Alone in its file, so that a program with another kind of world can link its own list. */
#include "ui/editor/tools/kind.h"

const PtWorldTools *const pt_world_tools[] = {&pt_grid_tools, &pt_graph_tools, &pt_platformer_tools,
                                              NULL};

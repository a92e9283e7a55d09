#include "ui/scene/renderer.h"

const PtRenderer *const pt_renderers[] = {&pt_grid_renderer, &pt_graph_renderer,
                                          &pt_platformer_renderer, NULL};

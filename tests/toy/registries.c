/* The three lists of kinds, with the ring added. The linker takes them in place of the libraries'.
 */
#include "tests/toy/ring.h"

const PtNativeKind *const pt_native_kinds[] = {&pt_native_grid, &pt_native_graph,
                                               &pt_native_platformer, &ring_native, NULL};
const PtRenderer *const pt_renderers[] = {&pt_grid_renderer, &pt_graph_renderer,
                                          &pt_platformer_renderer, &ring_renderer, NULL};
const PtWorldTools *const pt_world_tools[] = {&pt_grid_tools, &pt_graph_tools, &pt_platformer_tools,
                                              &ring_tools, NULL};

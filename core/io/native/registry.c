#include "core/io/native/native.h"

const PtNativeKind *const pt_native_kinds[] = {&pt_native_grid, &pt_native_graph,
                                               &pt_native_platformer, NULL};

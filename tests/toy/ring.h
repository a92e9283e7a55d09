/* A fourth kind of world, made only from the interfaces: stones in a ring, each next to two others.
 * It shows what a kind needs, and that nothing else has to change. */
#pragma once

#include "core/io/native/native.h"
#include "ui/editor/tools/kind.h"
#include "ui/scene/renderer.h"

#define MOST_STONES 32

typedef struct {
    PtWorld world;
    guint32 n_stones;
    guint32 sunk; /* a bit for each stone that is blocked */
} Ring;

extern const PtWorldClass ring_class;
extern const PtNativeKind ring_native;
extern const PtRenderer ring_renderer;
extern const PtWorldTools ring_tools;

PtWorld *ring_new(guint32 n_stones);

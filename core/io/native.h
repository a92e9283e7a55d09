/* The parts of the native document that depend on the kind of world. */
#pragma once

#include "core/doc/document.h"
#include "core/io/json-read.h"

#define PT_NATIVE_VERSION 1

typedef struct {
    const char *kind;
    PtWorld *(*read_world)(PtJsonValue value, GError **error);
    void (*write_world)(const PtWorld *world, const char *path, json_t *object);
    PtPlace (*read_place)(const PtWorld *world, PtJsonValue value, GError **error);
    json_t *(*write_place)(const PtWorld *world, PtPlace place);
} PtNativeKind;

extern const PtNativeKind pt_native_grid;
extern const PtNativeKind pt_native_graph;

/* A place as the document and --json give it. The caller owns the result. */
json_t *pt_native_write_place(const PtWorld *world, PtPlace place);

/* The "source" object of an imported grid, for the document at `path`. */
PtSource *pt_native_read_source(const PtGrid *grid, PtJsonValue value, GError **error);
json_t *pt_native_write_source(const PtSource *source, const PtGrid *grid, const char *path);

/* The registry of file formats, and opening and saving through it. Every error and warning
 * begins with the file and, where there is one, the line. */
#pragma once

#include "core/doc/artwork.h"
#include "core/doc/document.h"
#include "core/io/game-file.h"
#include "core/io/input.h"
#include "core/io/parse-cache.h"

/* The readings of typed text. */
typedef enum {
    PT_READ_AS_FITS,
    PT_READ_AS_EDGES,
    PT_READ_AS_ADJACENCY,
    PT_READ_AS_MATRIX,
    PT_READ_AS_GRID,
    PT_READ_AS_COSTS,
} PtReadAs;

extern const PtName pt_read_as_names[];

/* In a source's mapping. */
#define PT_READ_AS_KEY "read_as"
#define PT_CELLS_PER_TILE_KEY "cells_per_tile" /* along a side */
#define PT_MOST_CELLS_PER_TILE 16

/* Whether edges are one-way. */
typedef enum {
    PT_WAYS_UNSAID,
    PT_WAYS_ONE,
    PT_WAYS_TWO,
} PtEdgeWays;

/* Zeroed options are the defaults. */
typedef struct {
    guint query;                /* of a scenario, from 1; 0 for the costliest */
    const char *cost_attribute; /* of a graph's edges, or "none"; NULL to guess */
    const char *mapping;        /* of a tile map, as in levels/tile-map.h; NULL to guess */
    gboolean shows_guesses;     /* the caller shows them, so no warning is needed */
    PtArtwork *artwork;         /* to be filled with a tile map's sprites; or NULL */
    PtReadAs read_as;           /* of typed text */
    PtEdgeWays ways;            /* of its edges that do not say */
    const PtGameFile
        *game_file;         /* one that has been read already, should it be the level's; or NULL */
    const json_t *settings; /* as in a game file, and on top of its own; or NULL */
    PtParseCache *cache;    /* or NULL */
} PtImportOptions;

typedef struct {
    const char *name; /* in a document's source; never changes */
    const char *title;
    const char *extensions[10]; /* with the dot; the rest are NULL */
    /* Whether the text is unmistakably of this format. Content outranks the extension. NULL if
     * nothing marks it. */
    gboolean (*recognise)(const PtInput *input);
    PtDocument *(*read)(const PtInput *input, const PtImportOptions *options, GError **error);
    /* NULL if the format is only read. Adds to `losses`, as static text, what it cannot hold. */
    GString *(*write)(const PtDocument *document, const char *path, GPtrArray *losses,
                      GError **error);
    gboolean is_mapped;    /* it reads PtImportOptions.mapping */
    gboolean is_level;     /* it is a level editor's, and reads a game file */
    const char *signature; /* a pattern for the files that it writes, if it may replace no others */
} PtFormat;

/* grid-writers.c */
GString *pt_write_csv(const PtDocument *document, const char *path, GPtrArray *losses,
                      GError **error);
GString *pt_write_tmx(const PtDocument *document, const char *path, GPtrArray *losses,
                      GError **error);
/* A property of this name holds the role of its tile. */
#define PT_ROLE_PROPERTY "pathtide"
#define PT_CSV_SIGNATURE "[0-9,\\n]*$"
#define PT_TMX_SIGNATURE "[^\\n]*\\n<!-- Written by Pathtide -->"

/* Ends with NULL. */
extern const PtFormat *const pt_formats[];

extern const PtFormat pt_format_native;
extern const PtFormat pt_format_movingai;
extern const PtFormat pt_format_scenario;
extern const PtFormat pt_format_tiled;
extern const PtFormat pt_format_ldtk;
extern const PtFormat pt_format_godot;
extern const PtFormat pt_format_unity;
extern const PtFormat pt_format_image;
extern const PtFormat pt_format_dot;
extern const PtFormat pt_format_graphml;
extern const PtFormat pt_format_dimacs;
extern const PtFormat pt_format_typed;

/* foreign.c. What a file is, translated, if it is of a kind that is known but not read; otherwise
 * NULL. By its first bytes, or else its name. `head` is NULL for a file that is no text. */
const char *pt_name_foreign_format(const char *path, const char *head);

/* Both may be NULL. */
const PtFormat *pt_format_recognise(const PtInput *input);
const PtFormat *pt_format_find_by_extension(const char *path);

/* By its first bytes. */
gboolean pt_path_holds_image(const char *path);

/* `options`, `warnings` (see pt_warnings_new()) and `format` may be NULL. */
PtDocument *pt_document_open(const char *path, const PtImportOptions *options, GPtrArray *warnings,
                             const PtFormat **format, GError **error);
PtDocument *pt_document_read(const PtInput *input, const PtImportOptions *options,
                             const PtFormat **format, GError **error);

/* In the format that the extension names. See overwrite.h for what it never replaces. */
gboolean pt_document_save(const PtDocument *document, const char *path, GPtrArray *warnings,
                          GError **error);

/* The same in a given format, whatever the extension. */
gboolean pt_document_save_as(const PtDocument *document, const char *path, const PtFormat *format,
                             GPtrArray *warnings, GError **error);

/* Whether `path` is the file that the document was imported from, its source, a part of that, or
 * one of its pictures. */
gboolean pt_document_reads(const PtDocument *document, const char *path);

/* Godot's text scenes and resources: sections, with the text of each value. */
#pragma once

#include "core/io/input.h"
#include "core/world/types.h"

typedef struct PtGodotFile PtGodotFile;

typedef struct {
    const char *key, *text;
} PtGodotEntry;

typedef struct PtGodotSection {
    const PtGodotFile *file;
    const char *tag;                   /* "node" in `[node name="Ground"]` */
    guint first, n_attributes, length; /* among the file's entries; the attributes come first */
    GHashTable *index;                 /* of a long one: the text of each property, by its key */
    const struct PtGodotSection *base; /* of a node: the one whose properties it overrides */
} PtGodotSection;

struct PtGodotFile {
    char *path; /* absolute */
    char *text; /* cut up into the entries */
    GArray *entries, *sections;
    GHashTable *external, *internal; /* the sections of resources, by their ids */
};

PtGodotFile *pt_godot_parse(const PtInput *input, GError **error);
void pt_godot_file_free(PtGodotFile *file);

static inline PtGodotEntry *pt_godot_get_entry(const PtGodotSection *section, guint index)
{
    return &g_array_index(section->file->entries, PtGodotEntry, section->first + index);
}

/* From the heading, without its quotes; "" if it is missing. */
const char *pt_godot_get_attribute(const PtGodotSection *section, const char *name);

/* Its text, and the file whose resources that names. */
typedef struct {
    const char *text; /* "" if it is missing */
    const PtGodotFile *file;
} PtGodotValue;

/* In all of these, `section` may be NULL. */
PtGodotValue pt_godot_get(const PtGodotSection *section, const char *key);
PtGodotValue pt_godot_get_printf(const PtGodotSection *section, const char *format, ...)
    G_GNUC_PRINTF(2, 3);

/* The section of the same file that `SubResource("id")` or `ExtResource("id")` names, or NULL. */
const PtGodotSection *pt_godot_find_resource(PtGodotValue value);

/* values.c */
gboolean pt_godot_to_flag(PtGodotValue value, gboolean otherwise);
double pt_godot_to_number(PtGodotValue value, double otherwise);
PtPoint pt_godot_to_pair(PtGodotValue value, PtPoint otherwise);
PtRect pt_godot_to_rect(PtGodotValue value);

/* Physics layers; the first alone if it is missing. */
guint32 pt_godot_to_bits(PtGodotValue value);

/* A `Color`, as 0xAARRGGBB; white if it is missing. */
guint32 pt_godot_to_colour(PtGodotValue value);

/* The first string in `text`, without its escapes; NULL if there is none. The caller frees it. Sets
 * `end`, unless that is NULL, to what follows. */
char *pt_godot_read_string(const char *text, const char **end);

/* The numbers in the first round brackets, as doubles. The caller frees the array. */
GArray *pt_godot_read_numbers(const char *text);

/* The bytes of a PackedByteArray, or the little-endian bytes of a PackedInt32Array. */
GByteArray *pt_godot_read_bytes(const char *text);

/* Godot's text scenes and resources, as far as their sections and one-line properties. */
#pragma once

#include "core/io/input.h"
#include "core/world/types.h"

typedef struct {
    char *heading;          /* as in `[node name="Ground" type="TileMapLayer"]` */
    GHashTable *properties; /* the text of each value, by key */
} PtGodotSection;

/* The caller frees the array, and with it the sections. */
GPtrArray *pt_godot_parse(const PtInput *input);

/* From the heading, without its quotes; "" if it is missing. The caller frees it. */
char *pt_godot_get_attribute(const PtGodotSection *section, const char *name);

/* "" if it is missing. */
const char *pt_godot_get(const PtGodotSection *section, const char *key);

/* The section that `SubResource("id")` or `ExtResource("id")` names, or NULL. */
const PtGodotSection *pt_godot_follow(const GPtrArray *sections, const char *reference);

/* The bytes of a PackedByteArray, or the little-endian bytes of a PackedInt32Array. */
GByteArray *pt_godot_read_bytes(const char *value);

/* The numbers in a value such as `Vector2(1, 2)`, as doubles. The caller frees the array. */
GArray *pt_godot_read_numbers(const char *value);

/* A property that is a vector of two. */
PtPoint pt_godot_get_pair(const PtGodotSection *section, const char *key, PtPoint otherwise);
double pt_godot_get_number(const PtGodotSection *section, const char *key, double otherwise);

/* The path that a resource's "path" stands for, to be resolved from the file. The caller frees it.
 */
char *pt_godot_locate(const PtInput *file, const PtGodotSection *resource);

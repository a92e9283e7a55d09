/* Reads a long JSON list an element at a time. A tree of a large graph takes several times the
 * time and memory of the graph, so an object of plain values is not even built. */
#pragma once

#include <glib.h>
#include <jansson.h>

#define PT_MOST_FIELDS 8

typedef struct {
    const char *key; /* in the text */
    gsize key_length;
    json_t *value; /* one of the next three, or a constant */
    json_t *string, *integer, *real;
} PtJsonField;

/* Start with only the first two fields, on the list's brackets in NUL-terminated UTF-8. */
typedef struct {
    const char *at, *end;
    /* The element. For an object of plain values it is an empty one, and the fields hold them. */
    json_t *element;
    PtJsonField fields[PT_MOST_FIELDS];
    guint n_fields;
    json_t *empty;
    gboolean is_broken;
} PtJsonRecords;

void pt_json_records_clear(PtJsonRecords *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtJsonRecords, pt_json_records_clear)

/* FALSE after the last element, or once the text is found to be no valid JSON. */
gboolean pt_json_records_next(PtJsonRecords *self);

/* Among the fields; or NULL. Valid until the next element. */
json_t *pt_json_records_find(const PtJsonRecords *self, const char *key);

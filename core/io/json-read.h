/* Reads JSON values so that every complaint has a line number, which jansson does not keep. */
#pragma once

#include "core/base/settings.h"
#include "core/io/input.h"

#include "core/io/json-records.h"

/* A list that is empty in the tree, and is read straight from the text. */
typedef struct {
    const char *key;
    const char *first, *last; /* its brackets */
    gboolean is_read;
} PtJsonLifted;

typedef struct {
    GArray *lists;       /* PtJsonLifted */
    gboolean has_failed; /* a line was asked for, which only the whole tree can give */
} PtJsonLifting;

typedef struct {
    const PtInput *input;
    json_t *root;
    GHashTable *warned;     /* unknown keys that have had their warning */
    GArray *unknown;        /* PtJsonValue, of every such key */
    PtJsonLifting *lifting; /* NULL if the tree is whole */
} PtJsonFile;

/* A value and where it stands. It borrows from its file. */
typedef struct {
    const PtJsonFile *file;
    json_t *json;                /* NULL if it is absent or null */
    json_t *parent;              /* NULL for the root */
    const char *key;             /* its own, or for an element that of its array */
    gsize index;                 /* in an array */
    const PtJsonRecords *record; /* has the members, if this is an element of a lifted list */
} PtJsonValue;

/* A cap on the elements of the arrays under `key` at `depth`, where the root's members are at 1; or
 * on a number there, which counts the cells along a grid's side. */
typedef struct {
    const char *key;
    int depth;
    guint most;
    gboolean has_rows;       /* its strings are a grid's rows */
    const char *lifted_from; /* the root's member in which it may be lifted; or NULL */
} PtJsonLimit;

/* Checks nesting and `limits`, which end with a NULL key, before parsing anything. */
PtJsonFile *pt_json_file_parse(const PtInput *input, const PtJsonLimit *limits, GError **error);

/* The same, lifting the lists that may be. Whatever is made of the file must be thrown away, with
 * its errors and warnings, unless pt_json_file_was_enough() in the end. */
PtJsonFile *pt_json_file_skim(const PtInput *input, const PtJsonLimit *limits, GError **error);
gboolean pt_json_file_was_enough(const PtJsonFile *file);

void pt_json_file_free(PtJsonFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtJsonFile, pt_json_file_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* A GDestroyNotify for a json_t, which may be NULL. */
static inline void pt_json_release(gpointer json)
{
    json_decref(json);
}

PtJsonValue pt_json_root(const PtJsonFile *file);
PtJsonValue pt_json_member(PtJsonValue object, const char *key);
PtJsonValue pt_json_element(PtJsonValue array, gsize index);

typedef gboolean (*PtJsonReader)(gpointer data, PtJsonValue element, GError **error);

/* Reads each element of a list, which may be absent or lifted, until one fails. */
gboolean pt_json_read_each(PtJsonValue list, PtJsonReader read, gpointer data, GError **error);

/* Where the value starts; for an absent one, where its parent does. Scans the file. */
guint pt_json_get_line(PtJsonValue value);

/* Both put the file and line before the message and evaluate to FALSE. */
#define pt_json_locate(value, error) \
    pt_error_locate((error), (value).file->input->path, pt_json_get_line(value))
#define pt_json_fail(value, error, ...) \
    pt_input_fail((value).file->input, pt_json_get_line(value), (error), __VA_ARGS__)

/* Fails with `"key" must be WANTED, not …`, or `"key" is missing`. */
gboolean pt_json_fail_type(PtJsonValue value, const char *wanted, GError **error);

/* Each leaves `*out` alone when the value is absent, and fails when it has another type. */
gboolean pt_json_read_text(PtJsonValue value, const char **out, GError **error);
gboolean pt_json_read_whole(PtJsonValue value, guint least, guint most, guint *out, GError **error);
gboolean pt_json_read_number(PtJsonValue value, double *out, GError **error);
gboolean pt_json_read_flag(PtJsonValue value, gboolean *out, GError **error);

/* The first two elements of an array of `length`, which must be whole numbers. */
gboolean pt_json_read_pair(PtJsonValue value, gsize length, int *first, int *second,
                           GError **error);

/* The members of `object` that are not among `known`, as JSON text that the caller frees; NULL if
 * there are none. Warns of each, once a file. */
char *pt_json_collect_extras(PtJsonValue object, const char *const *known);

/* The same as an interned string. */
const char *pt_json_intern_extras(PtJsonValue object, const char *const *known);

/* Fails unless the value is absent or a list of objects. */
gboolean pt_json_check_objects(PtJsonValue list, GError **error);

/* Fails for a key that is not among `known`: for where a mistyped one would let a check pass that
 * was never made. */
gboolean pt_json_check_keys(PtJsonValue object, const char *const *known, GError **error);

/* Sets a field of `owner` from its key in `object`, if that is there. */
gboolean pt_json_read_setting(PtJsonValue object, const PtSetting *setting, gpointer owner,
                              GError **error);

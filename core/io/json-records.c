#include "core/io/json-records.h"

#include <math.h>
#include <string.h>

/* So many digits are exact in a double, as is a power of ten with as many zeros. */
#define EXACT_DIGITS 15

void pt_json_records_clear(PtJsonRecords *self)
{
    for (PtJsonField *field = self->fields; field < self->fields + PT_MOST_FIELDS; field++) {
        json_decref(field->string);
        json_decref(field->integer);
        json_decref(field->real);
    }
    if (self->element != self->empty)
        json_decref(self->element);
    json_decref(self->empty);
}

static void prepare(PtJsonRecords *self)
{
    self->empty = json_object();
    for (PtJsonField *field = self->fields; field < self->fields + PT_MOST_FIELDS; field++)
        *field = (PtJsonField){.string = json_string(""), json_integer(0), json_real(0)};
}

static inline const char *skip_space(const char *at)
{
    while (*at == ' ' || *at == '\n' || *at == '\t')
        at++;
    return at;
}

/* Each scanner returns where its value ends, or NULL for what is left to jansson. */

static inline const char *scan_string(const char *quote)
{
    if (*quote != '"')
        return NULL;
    const char *at = quote + 1;
    while ((guchar)*at >= ' ' && *at != '"' && *at != '\\')
        at++;
    return *at == '"' ? at + 1 : NULL;
}

static inline const char *scan_digits(const char *at, guint64 *number)
{
    for (; *at >= '0' && *at <= '9'; at++)
        *number = 10 * *number + (guint64)(*at - '0');
    return at;
}

static const char *scan_number(const char *start, PtJsonField *field)
{
    const char *first = start + (*start == '-');
    guint64 digits = 0;
    const char *point = scan_digits(first, &digits);
    const char *end = *point == '.' ? scan_digits(point + 1, &digits) : point;
    if (point == first || (*first == '0' && point > first + 1) || end == point + 1 ||
        point - first > EXACT_DIGITS || g_ascii_tolower(*end) == 'e')
        return NULL;
    if (end == point) {
        json_integer_set(field->value = field->integer,
                         first > start ? -(json_int_t)digits : (json_int_t)digits);
        return end;
    }
    double scale = first > start ? -1 : 1;
    for (const char *at = point + 1; at < end; at++)
        scale *= 10;
    json_real_set(field->value = field->real, end - first - 1 <= EXACT_DIGITS
                                                  ? (double)digits / scale
                                                  : g_ascii_strtod(start, NULL));
    return end;
}

static const char *scan_value(const char *at, PtJsonField *field)
{
    const char *end = scan_string(at);
    if (end) {
        json_string_setn_nocheck(field->value = field->string, at + 1, end - at - 2);
        return end;
    }
    const gboolean is_true = *at == 't';
    if (!is_true && *at != 'f')
        return scan_number(at, field);
    const char *word = is_true ? "true" : "false";
    field->value = json_boolean(is_true);
    return strncmp(at, word, strlen(word)) == 0 ? at + strlen(word) : NULL;
}

static inline json_t *find_field(const PtJsonRecords *self, const char *key, gsize length)
{
    for (const PtJsonField *field = self->fields; field < self->fields + self->n_fields; field++) {
        if (field->key_length == length && *field->key == *key &&
            memcmp(field->key, key, length) == 0)
            return field->value;
    }
    return NULL;
}

json_t *pt_json_records_find(const PtJsonRecords *self, const char *key)
{
    return find_field(self, key, strlen(key));
}

static const char *scan_object(PtJsonRecords *self, const char *at)
{
    for (char before = '{'; *at == before && self->n_fields < PT_MOST_FIELDS; before = ',') {
        const char *key = skip_space(at + 1) + 1;
        at = scan_string(key - 1);
        if (!at || at - key == 1 || find_field(self, key, at - key - 1))
            return NULL;
        PtJsonField *field = &self->fields[self->n_fields++];
        field->key = key;
        field->key_length = at - key - 1;
        at = skip_space(at);
        at = *at == ':' ? scan_value(skip_space(at + 1), field) : NULL;
        if (!at)
            return NULL;
        at = skip_space(at);
    }
    return self->n_fields > 0 && *at == '}' ? at + 1 : NULL;
}

gboolean pt_json_records_next(PtJsonRecords *self)
{
    const gboolean is_first = !self->empty;
    if (is_first)
        prepare(self);
    if (self->element != self->empty)
        json_decref(self->element);
    self->element = self->empty;
    self->n_fields = 0;
    const char *separator = skip_space(self->at);
    self->is_broken = !is_first && *separator != ',' && *separator != ']';
    if (self->is_broken || *separator == ']' || (is_first && *skip_space(separator + 1) == ']'))
        return FALSE;
    const char *start = skip_space(separator + 1);
    self->at = scan_object(self, start);
    if (self->at)
        return TRUE;
    json_error_t ending;
    self->n_fields = 0;
    self->element = json_loadb(start, self->end - start,
                               JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK, &ending);
    self->at = start + ending.position;
    self->is_broken = !self->element;
    return !self->is_broken;
}

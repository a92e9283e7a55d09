/* The values in Godot's text files. */
#include "core/base/number.h"
#include "core/doc/artwork.h"
#include "core/io/levels/godot/text.h"

gboolean pt_godot_to_flag(PtGodotValue value, gboolean otherwise)
{
    return g_str_equal(value.text, "true") || (otherwise && !g_str_equal(value.text, "false"));
}

double pt_godot_to_number(PtGodotValue value, double otherwise)
{
    double number = 0;
    return *value.text && pt_number_parse(value.text, &number) ? number : otherwise;
}

guint32 pt_godot_to_bits(PtGodotValue value)
{
    return *value.text ? (guint32)g_ascii_strtoull(value.text, NULL, 10) : 1;
}

/* Moves from the bracket or the comma before a number to what follows it. */
static gboolean read_next(const char **at, double *number)
{
    char *end = NULL;
    if (!*at || (**at != '(' && **at != ','))
        return FALSE;
    *number = g_ascii_strtod(*at + 1, &end);
    const gboolean is_read = end > *at + 1 && isfinite(*number);
    *at = end + strspn(end, " \n");
    return is_read;
}

static gboolean read_some(const char *text, double *numbers, int count)
{
    const char *at = strchr(text, '(');
    for (int i = 0; i < count; i++) {
        if (!read_next(&at, &numbers[i]))
            return FALSE;
    }
    return TRUE;
}

PtPoint pt_godot_to_pair(PtGodotValue value, PtPoint otherwise)
{
    double numbers[2];
    return read_some(value.text, numbers, 2) ? (PtPoint){numbers[0], numbers[1]} : otherwise;
}

PtRect pt_godot_to_rect(PtGodotValue value)
{
    double numbers[4];
    return read_some(value.text, numbers, 4)
               ? (PtRect){numbers[0], numbers[1], numbers[2], numbers[3]}
               : (PtRect){0};
}

guint32 pt_godot_to_colour(PtGodotValue value)
{
    double parts[4];
    return read_some(value.text, parts, 4) ? pt_tint_new(parts[0], parts[1], parts[2], parts[3])
                                           : PT_NO_TINT;
}

char *pt_godot_read_string(const char *text, const char **end)
{
    const char *at = strchr(text, '"');
    if (!at)
        return NULL;
    GString *plain = g_string_new(NULL);
    for (at++; *at && *at != '"'; at++) {
        const gboolean is_escape = *at == '\\' && at[1];
        at += is_escape;
        g_string_append_c(plain, is_escape && strchr("nrt", *at) ? ' ' : *at);
    }
    if (end)
        *end = at + (*at != '\0');
    return g_string_free(plain, FALSE);
}

GArray *pt_godot_read_numbers(const char *text)
{
    GArray *numbers = pt_array_new(double);
    double number = 0;
    for (const char *at = strchr(text, '('); read_next(&at, &number);)
        g_array_append_val(numbers, number);
    return numbers;
}

GByteArray *pt_godot_read_bytes(const char *text)
{
    const char *quote = strchr(text, '"');
    if (quote) {
        gsize length = 0;
        guint8 *decoded = g_base64_decode(quote, &length);
        return g_byte_array_new_take(decoded, length);
    }
    GByteArray *bytes = g_byte_array_new();
    const guint size = pt_text_starts_with(text, "PackedInt32") ? 4 : 1;
    char *end = NULL;
    for (const char *at = strchr(text, '('); at && *at && *at != ')'; at = end) {
        const guint32 number = GUINT32_TO_LE((guint32)g_ascii_strtoll(at + 1, &end, 10));
        if (end == at + 1)
            break;
        g_byte_array_append(bytes, (const guint8 *)&number, size);
    }
    return bytes;
}

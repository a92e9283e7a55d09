#include "core/base/number.h"

#include <math.h>
#include <string.h>

static PtNumberText format(double value, int precision, char conversion)
{
    PtNumberText number;
    char pattern[16];
    g_snprintf(pattern, sizeof pattern, "%%.%d%c", precision, conversion);
    g_ascii_formatd(number.text, sizeof number.text, pattern, value == 0 ? 0 : value);
    return number;
}

PtNumberText pt_number_exact(double value)
{
    for (int digits = 15; digits < 17; digits++) {
        const PtNumberText number = format(value, digits, 'g');
        if (g_ascii_strtod(number.text, NULL) == value)
            return number;
    }
    return format(value, 17, 'g');
}

/* `units` are of the last decimal. */
static PtNumberText write_digits(guint64 units, int decimals, gboolean is_negative)
{
    char digits[32];
    char *first = digits + sizeof digits;
    for (; decimals > 0 && units % 10 == 0; decimals--)
        units /= 10;
    for (int place = 0; units > 0 || place <= decimals; place++, units /= 10) {
        if (place == decimals && place > 0)
            *--first = '.';
        *--first = (char)('0' + units % 10);
    }
    if (is_negative)
        *--first = '-';
    PtNumberText number = {{0}};
    memcpy(number.text, first, digits + sizeof digits - first);
    return number;
}

PtNumberText pt_number_rounded(double value, int decimals)
{
    /* Traces and explanations have millions of numbers. Only printf can decide a near tie. */
    static const double powers[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
    const double units =
        (guint)decimals < G_N_ELEMENTS(powers) ? fabs(value) * powers[decimals] : NAN;
    if (units < 1e15 && fabs(units - floor(units) - 0.5) > units * 1e-15 &&
        (value >= 0 || units > 1))
        return write_digits((guint64)(units + 0.5), decimals, value < 0);
    if (!(fabs(value) < 1e15))
        return format(value, 6, 'g');
    PtNumberText number = format(value, decimals, 'f');
    if (decimals > 0) {
        char *last = number.text + strlen(number.text) - 1;
        while (*last == '0')
            *last-- = '\0';
        if (*last == '.')
            *last = '\0';
    }
    return number;
}

PtNumberText pt_number_brief(double value)
{
    return fabs(value) < 1 && value != 0 ? format(value, 3, 'g') : pt_number_rounded(value, 2);
}

PtNumberText pt_number_grouped(guint64 value)
{
    char digits[24];
    const int length = g_snprintf(digits, sizeof digits, "%" G_GUINT64_FORMAT, value);
    PtNumberText number = {{0}};
    char *out = number.text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            *out++ = ',';
        *out++ = digits[i];
    }
    return number;
}

int pt_compare_doubles(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

gboolean pt_number_parse(const char *text, double *value)
{
    char *end = NULL;
    *value = g_ascii_strtod(text, &end);
    return end != text && end[strspn(end, " \t")] == '\0' && isfinite(*value) &&
           !strpbrk(text, "xX");
}

gboolean pt_number_parse_pair(const char *text, const char *separators, gint64 *first,
                              gint64 *second)
{
    char *end = NULL;
    text += strspn(text, " ([");
    *first = g_ascii_strtoll(text, &end, 10);
    if (end == text)
        return FALSE;
    text = end + strspn(end, " ");
    if (!*text || !g_utf8_validate(text, -1, NULL) ||
        !g_utf8_strchr(separators, -1, g_utf8_get_char(text)))
        return FALSE;
    text = g_utf8_next_char(text);
    *second = g_ascii_strtoll(text, &end, 10);
    return end != text && end[strspn(end, " )]")] == '\0';
}

gboolean pt_number_parse_typed(const char *text, double *value)
{
    g_autofree char *plain = g_strdelimit(g_strstrip(g_strdup(text)), ",", '.');
    return pt_number_parse(plain, value);
}

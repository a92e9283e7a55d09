#include "core/io/input.h"

#include "core/io/format.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <libxml/encoding.h>
#include <stdbool.h>
#include <stdio.h>

#include "core/base/limits.h"
#include "core/base/words.h"

#define LONGEST_QUOTE 40
#define FIRST_ROOM 4096
#define UTF8_MARK_SIZE 3
#define MOST_WORDS (MAX(PT_MAX_GRID_SIDE, PT_MAX_AGENTS) + 1)

static gboolean fail_with_errno(int number, GError **error)
{
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(number), _("cannot be read: %s"),
                g_strerror(number));
    return FALSE;
}

/* `*bytes` is set even on failure, and has room for a NUL. */
static gboolean read_bytes(const char *path, char **bytes, gsize *length, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return fail_with_errno(errno, error);
    gboolean too_big = (guint64)status.st_size > PT_MAX_FILE_BYTES;
    FILE *file = g_fopen(path, "rb");
    if (!file)
        return fail_with_errno(errno, error);
    /* A pipe has no size, so the limit is watched while reading too. */
    for (gsize room = (gsize)status.st_size + FIRST_ROOM; !too_big;
         room = MIN(2 * room, PT_MAX_FILE_BYTES + 1)) {
        *bytes = g_realloc(*bytes, room + 1);
        *length += fread(*bytes + *length, 1, room - *length, file);
        too_big = *length > PT_MAX_FILE_BYTES;
        if (*length < room)
            break;
    }
    const int problem = ferror(file) ? errno : 0;
    (void)fclose(file);
    if (too_big)
        return pt_fail(error, PT_ERROR_TOO_BIG, _("the file is larger than the limit of %u MB"),
                       (guint)(PT_MAX_FILE_BYTES >> 20));
    return problem == 0 || fail_with_errno(problem, error);
}

GString *pt_file_read_head(const char *path, gsize most)
{
    GString *head = g_string_new(NULL);
    /* What is read from a pipe cannot be read again. */
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_fopen(path, "rb") : NULL;
    if (file) {
        g_string_set_size(head, most);
        g_string_truncate(head, fread(head->str, 1, most, file));
        (void)fclose(file);
    }
    return head;
}

static gboolean convert(PtInput *input, const char *bytes, gsize length, const char *encoding)
{
    input->text = g_convert(bytes, (gssize)length, "UTF-8", encoding, NULL, &input->length, NULL);
    return input->text != NULL;
}

/* May take `*owned`. Detectors that go by letter frequencies misread short files, such as a UTF-8
 * one with a single "ê". So only a byte order mark names an encoding. */
static gboolean decode(PtInput *input, char **owned, gsize length)
{
    char *bytes = *owned;
    const xmlCharEncoding marked =
        xmlDetectCharEncoding((const guchar *)bytes, (int)MIN(length, UTF8_MARK_SIZE));
    if (marked == XML_CHAR_ENCODING_UTF8) {
        length -= UTF8_MARK_SIZE;
        memmove(bytes, bytes + UTF8_MARK_SIZE, length);
    } else if (marked != XML_CHAR_ENCODING_NONE) {
        return convert(input, bytes, length, "UTF-16");
    }
    if (g_utf8_validate_len(bytes, length, NULL)) {
        bytes[length] = '\0';
        input->text = g_steal_pointer(owned);
        input->length = length;
        return TRUE;
    }
    if (memchr(bytes, '\0', length) || !convert(input, bytes, length, "WINDOWS-1252"))
        return FALSE;
    pt_input_warn(input, 0, _("the text is not UTF-8, so it was read as Windows-1252 (Latin-1)"));
    return TRUE;
}

static void unify_line_ends(PtInput *input)
{
    char *out = memchr(input->text, '\r', input->length);
    if (!out)
        return;
    for (const char *in = out; *in; in++) {
        if (in[0] != '\r')
            *out++ = *in;
        else if (in[1] != '\n')
            *out++ = '\n';
    }
    *out = '\0';
    input->length = out - input->text;
}

static PtInput *take_bytes(const char *path, char **bytes, gsize length, GPtrArray *warnings,
                           GError **error)
{
    g_autoptr(PtInput) input = g_new0(PtInput, 1);
    input->path = g_strdup(path);
    input->warnings = warnings;
    if (!decode(input, bytes, length) || strlen(input->text) != input->length) {
        const char *kind = pt_name_foreign_format(path, NULL);
        pt_input_fail(input, 0, error, _("this is %s"),
                      kind ? kind : _("not a text file that Pathtide can read"));
        return NULL;
    }
    unify_line_ends(input);
    return g_steal_pointer(&input);
}

PtInput *pt_input_new(const char *path, const char *bytes, gsize length, GPtrArray *warnings,
                      GError **error)
{
    g_autofree char *copy = g_string_free(g_string_new_len(bytes, (gssize)length), FALSE);
    return take_bytes(path, &copy, length, warnings, error);
}

PtInput *pt_input_open(const char *path, GPtrArray *warnings, GError **error)
{
    g_autofree char *bytes = NULL;
    gsize length = 0;
    if (read_bytes(path, &bytes, &length, error))
        return take_bytes(path, &bytes, length, warnings, error);
    pt_error_locate(error, path, 0);
    return NULL;
}

void pt_input_free(PtInput *input)
{
    g_free(input->path);
    g_free(input->text);
    g_free(input);
}

void pt_input_warn(const PtInput *input, guint line, const char *format, ...)
{
    if (!input->warnings)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autoptr(GError) warning = g_error_new_valist(PT_ERROR, PT_ERROR_INVALID, format, arguments);
    va_end(arguments);
    pt_error_locate(&warning, input->path, line);
    g_ptr_array_add(input->warnings, g_strdup(warning->message));
}

guint pt_input_get_line_at(const PtInput *input, gsize offset)
{
    guint line = 1;
    const char *text = input->text;
    offset = MIN(offset, input->length);
    for (gsize i = 0; i < offset; i++)
        line += text[i] == '\n';
    return line;
}

gboolean pt_input_next_line(const PtInput *input, PtLine *line)
{
    for (guint number = line->number + 1; line->next < input->length; number++) {
        const char *first = input->text + line->next;
        const char *end = memchr(first, '\n', input->length - line->next);
        end = end ? end : input->text + input->length;
        line->next = end + 1 - input->text;
        while (first < end && g_ascii_isspace(*first))
            first++;
        while (first < end && g_ascii_isspace(end[-1]))
            end--;
        if (first < end) {
            *line = (PtLine){first, end - first, number, line->next};
            return TRUE;
        }
    }
    return FALSE;
}

GStrv pt_line_split(const PtLine *line, const char *separators)
{
    bool separates[UCHAR_MAX + 1] = {0};
    for (; *separators; separators++)
        separates[(guchar)*separators] = true;
    GPtrArray *words = g_ptr_array_new();
    const char *end = line->text + line->length;
    for (const char *word = line->text; word < end && words->len < MOST_WORDS;) {
        const char *after = word;
        while (after < end && !separates[(guchar)*after])
            after++;
        if (after > word)
            g_ptr_array_add(words, g_strndup(word, after - word));
        word = after + 1;
    }
    g_ptr_array_add(words, NULL);
    return (GStrv)g_ptr_array_free(words, FALSE);
}

char *pt_line_quote(const PtLine *line)
{
    if (g_utf8_strlen(line->text, (gssize)line->length) <= LONGEST_QUOTE)
        return g_strndup(line->text, line->length);
    g_autofree char *start = g_utf8_substring(line->text, 0, LONGEST_QUOTE);
    return g_strconcat(start, "…", NULL);
}

char *pt_warnings_join(const GPtrArray *warnings, const char *separator)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < warnings->len; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? separator : "",
                               (const char *)warnings->pdata[i]);
    return g_string_free(text, FALSE);
}

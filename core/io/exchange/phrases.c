#include "core/io/exchange/exchange.h"
#include "core/io/output.h"
#include "core/io/overwrite.h"

#define SHIFTED_MARK "PHRS+128\n"
#define SHIFT 128
#define LARGEST_SHIFTED_FILE (16 << 20)
#define NAME_KEY "name:"

static void shift(char *bytes, gsize length)
{
    for (gsize i = 0; i < length; i++)
        bytes[i] = (char)(bytes[i] ^ SHIFT);
}

/* NULL unless the file can be read and is shifted. */
static GString *read_shifted(const char *path)
{
    g_autoptr(GString) text = pt_file_read_head(path, LARGEST_SHIFTED_FILE + 1);
    if (!g_str_has_prefix(text->str, SHIFTED_MARK) || text->len > LARGEST_SHIFTED_FILE)
        return NULL;
    g_string_erase(text, 0, (gssize)strlen(SHIFTED_MARK));
    shift(text->str, text->len);
    return g_steal_pointer(&text);
}

static gboolean read_heading(const PtInput *input, const PtLine *line, int *mood, GError **error)
{
    g_autofree char *name = g_strndup(line->text + 1, line->length - 2);
    g_strdelimit(g_strstrip(name), " _", '-');
    *mood = pt_names_parse(pt_mood_names, N_("mood"), name, error);
    return *mood >= 0 || pt_error_locate(error, input->path, line->number);
}

static gboolean read_lines(const PtInput *input, PtCharacter *character, GString **phrases,
                           GError **error)
{
    int mood = -1;
    for (PtLine line = {0}; pt_input_next_line(input, &line);) {
        const gboolean escaped = line.text[0] == '\\';
        if (line.text[0] == '[' && line.text[line.length - 1] == ']') {
            if (!read_heading(input, &line, &mood, error))
                return FALSE;
        } else if (mood >= 0) {
            g_string_append_len(phrases[mood], line.text + escaped, (gssize)line.length - escaped);
            g_string_append_c(phrases[mood], '\n');
        } else if (g_ascii_strncasecmp(line.text, NAME_KEY, strlen(NAME_KEY)) == 0) {
            g_autofree char *name =
                g_strndup(line.text + strlen(NAME_KEY), line.length - strlen(NAME_KEY));
            character->name = g_intern_string(g_strstrip(name));
        } else {
            g_autofree char *quote = pt_line_quote(&line);
            return pt_input_fail(input, line.number, error,
                                 _("expected \"name: …\" or a mood such as [content], not \"%s\""),
                                 quote);
        }
    }
    return mood >= 0 || pt_input_fail(input, 0, error, _("there is no mood, such as [content]"));
}

gboolean pt_phrases_open(const char *path, PtCharacter *character, gboolean *shifted,
                         GPtrArray *warnings, GError **error)
{
    g_autoptr(GString) unshifted = read_shifted(path);
    g_autoptr(PtInput) input =
        unshifted ? pt_input_new(path, unshifted->str, unshifted->len, warnings, error)
                  : pt_input_open(path, warnings, error);
    if (!input)
        return FALSE;
    GString *phrases[PT_N_MOODS];
    for (PtMood mood = 0; mood < PT_N_MOODS; mood++)
        phrases[mood] = g_string_new(NULL);
    *character = (PtCharacter){g_intern_static_string("")};
    *shifted = unshifted != NULL;
    const gboolean sound = read_lines(input, character, phrases, error);
    for (PtMood mood = 0; mood < PT_N_MOODS; mood++) {
        character->phrases[mood] = pt_phrases_tidy(phrases[mood]->str);
        g_string_free(phrases[mood], TRUE);
    }
    return sound;
}

gboolean pt_phrases_save(const char *path, const PtCharacter *character, gboolean shifted,
                         GError **error)
{
    g_autofree char *name = g_strdelimit(g_strdup(character->name), "\r\n", ' ');
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, NAME_KEY "%s%s\n", *name ? " " : "", name);
    for (PtMood mood = 0; mood < PT_N_MOODS; mood++) {
        g_auto(GStrv) lines =
            g_strsplit(character->phrases[mood] ? character->phrases[mood] : "", "\n", -1);
        g_string_append_printf(text, "\n[%s]\n", pt_mood_names[mood].name);
        for (gsize i = 0; lines[i]; i++)
            g_string_append_printf(text, "%s%s\n", strchr("[\\", lines[i][0]) ? "\\" : "",
                                   lines[i]);
    }
    if (shifted) {
        shift(text->str, text->len);
        g_string_prepend(text, SHIFTED_MARK);
    }
    return pt_output_check(path, PT_CONTENT_PHRASES, NULL, error) &&
           pt_output_replace(path, text, error);
}

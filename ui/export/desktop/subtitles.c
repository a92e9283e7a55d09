#include "ui/export/writers.h"

static void append_time(GString *out, double seconds, char point)
{
    const long total = lround(seconds * 1000);
    g_string_append_printf(out, "%02ld:%02ld:%02ld%c%03ld", total / 3600000, total / 60000 % 60,
                           total / 1000 % 60, point, total % 1000);
}

#define WORD_JOINER "\xE2\x81\xA0"

/* SRT has markup but no way to escape it, so what looks like some is broken up by things that do
 * not show: an empty tag after "<" and a word joiner in the codes of ASS and in a line of times. */
static void disarm_srt(GString *line, gboolean may_close_tag)
{
    if (may_close_tag)
        g_string_replace(line, "<", "<<font></font>", 0);
    g_autoptr(GRegex) codes =
        g_regex_new("\\{(?=\\\\|[A-Za-z]:)|\\\\(?=[Nnh{}])|\\d --(?=> \\d)", 0, 0, NULL);
    g_autofree char *broken = g_regex_replace(codes, line->str, -1, 0, "\\0" WORD_JOINER, 0, NULL);
    g_string_assign(line, broken);
}

/* An empty line would end the caption. */
static void append_text(GString *out, const char *text, gboolean as_vtt)
{
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
    for (char **line = lines; *line; line++) {
        g_autoptr(GString) escaped = g_string_new(g_strchomp(*line));
        if (as_vtt) {
            g_string_replace(escaped, "&", "&amp;", 0);
            g_string_replace(escaped, "<", "&lt;", 0);
            g_string_replace(escaped, ">", "&gt;", 0);
        } else {
            disarm_srt(escaped, strchr(text, '>') != NULL);
        }
        if (escaped->len > 0)
            g_string_append_c(g_string_append(out, escaped->str), '\n');
    }
}

GString *pt_spell_subtitles(const PtClipTimeline *timeline, gboolean as_vtt)
{
    GString *out = g_string_new(as_vtt ? "WEBVTT\n\n" : "");
    guint number = 0;
    PT_EACH (const PtTiming, timing, timeline->timings) {
        if (!timing->caption || timing->until <= timing->seconds ||
            !timing->caption[strspn(timing->caption, " \t\r\n")])
            continue;
        g_string_append_printf(out, "%u\n", ++number);
        append_time(out, timing->seconds, as_vtt ? '.' : ',');
        g_string_append(out, " --> ");
        append_time(out, timing->until, as_vtt ? '.' : ',');
        g_string_append_c(out, '\n');
        append_text(out, timing->caption, as_vtt);
        g_string_append_c(out, '\n');
    }
    return out;
}

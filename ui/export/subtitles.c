#include "ui/export/writers.h"

static void append_time(GString *out, double seconds, char point)
{
    const long total = lround(seconds * 1000);
    g_string_append_printf(out, "%02ld:%02ld:%02ld%c%03ld", total / 3600000, total / 60000 % 60,
                           total / 1000 % 60, point, total % 1000);
}

/* An empty line would end the caption. WebVTT has markup, and a way to escape it; SRT has neither.
 */
static void append_text(GString *out, const char *text, gboolean as_vtt)
{
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
    for (char **line = lines; *line; line++) {
        g_autoptr(GString) escaped = g_string_new(g_strchomp(*line));
        if (as_vtt) {
            g_string_replace(escaped, "&", "&amp;", 0);
            g_string_replace(escaped, "<", "&lt;", 0);
            g_string_replace(escaped, ">", "&gt;", 0);
        }
        if (escaped->len > 0)
            g_string_append_c(g_string_append(out, escaped->str), '\n');
    }
}

GString *pt_spell_subtitles(const PtReel *reel, gboolean as_vtt)
{
    GString *out = g_string_new(as_vtt ? "WEBVTT\n\n" : "");
    guint number = 0;
    for (guint i = 0; i < reel->timings->len; i++) {
        const PtTiming *timing = pt_reel_timing(reel, i);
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

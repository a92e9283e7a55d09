#include "core/io/graphs/limit-scan.h"

#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/words.h"

#define SLOT_BITS 22
#define N_SLOTS ((gsize)1 << SLOT_BITS)
G_STATIC_ASSERT(N_SLOTS > 2 * (gsize)PT_MAX_NODES);

void pt_limit_scan_clear(PtLimitScan *scan)
{
    g_free(scan->hashes);
}

gboolean pt_limit_scan_is_needed(const PtInput *input)
{
    return input->length > 4 * (gsize)PT_MAX_NODES;
}

void pt_limit_scan_add_node(PtLimitScan *scan, const char *name, gsize length)
{
    if (length == 0 || scan->n_nodes > PT_MAX_NODES || !pt_limit_scan_is_needed(scan->input))
        return;
    scan->hashes = scan->hashes ? scan->hashes : g_new0(guint64, N_SLOTS);
    guint64 hash = 0;
    for (gsize i = 0; i < length; i++)
        hash = ((hash << 5 | hash >> 59) ^ (guchar)name[i]) * 0x9E3779B97F4A7C15U;
    hash |= 1;
    gsize slot = hash >> (64 - SLOT_BITS);
    while (scan->hashes[slot] && scan->hashes[slot] != hash)
        slot = (slot + 1) % N_SLOTS;
    scan->n_nodes += !scan->hashes[slot];
    scan->hashes[slot] = hash;
}

gboolean pt_limit_scan_check(const PtLimitScan *scan, const char *at, GError **error)
{
    if (scan->n_nodes <= PT_MAX_NODES && scan->n_edges <= PT_MAX_EDGES)
        return TRUE;
    const PtInput *input = scan->input;
    const guint line = pt_input_get_line_at(input, at - input->text);
    if (scan->n_nodes > PT_MAX_NODES)
        return pt_input_fail(input, line, error, _("there are more nodes than the limit of %s"),
                             pt_number_grouped(PT_MAX_NODES).text);
    return pt_input_fail(input, line, error, _("there are more edges than the limit of %s"),
                         pt_number_grouped(PT_MAX_EDGES).text);
}

static gboolean is_blank(char character, char separator)
{
    return character == ' ' || (character == '\t' && separator != '\t');
}

PtLine pt_limit_scan_next_word(const char **at, const char *end, char separator)
{
    const char *first = *at;
    while (first < end && is_blank(*first, separator))
        first++;
    const char *after = first;
    while (after < end && *after != separator && !(separator == ' ' && *after == '\t'))
        after++;
    *at = after < end ? after + 1 : end;
    while (after > first && is_blank(after[-1], separator))
        after--;
    return (PtLine){first, after - first};
}

/* The end of the first `mark`, `mark`, '>' from `at` on; or NULL. */
static const char *find_closing(const char *at, char mark)
{
    while ((at = strchr(at + 1, '>')) && (at[-1] != mark || at[-2] != mark))
        continue;
    return at;
}

gboolean pt_limit_scan_scan_graphml(const PtInput *input, GError **error)
{
    PtLimitScan scan = {input};
    for (const char *at = input->text; at && (at = strchr(at, '<'));) {
        scan.n_nodes += at[1] == 'n' && pt_text_starts_with(at, "<node ");
        scan.n_edges += at[1] == 'e' && pt_text_starts_with(at, "<edge ");
        if (!pt_limit_scan_check(&scan, at, error))
            return FALSE;
        if (at[1] != '!')
            at = at + 1;
        else if (pt_text_starts_with(at, "<!--"))
            at = find_closing(at, '-');
        else
            at = pt_text_starts_with(at, "<![CDATA[") ? find_closing(at, ']') : at + 1;
    }
    return TRUE;
}

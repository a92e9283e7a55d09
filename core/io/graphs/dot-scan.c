

#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/io/graphs/limit-scan.h"

const char *pt_dot_skip_comments(const char *at)
{
    for (;;) {
        while (*at == ' ' || *at == '\t' || *at == '\n')
            at++;
        const gboolean block = at[0] == '/' && at[1] == '*';
        if (!block && at[0] != '#' && !(at[0] == '/' && at[1] == '/'))
            return at;
        const char *end = block ? strstr(at + 1, "*/") : strchr(at, '\n');
        if (!end)
            return at + strlen(at);
        at = end + (block ? 2 : 1);
    }
}

static gboolean is_connector(const char *at)
{
    return at[0] == '-' && (at[1] == '-' || at[1] == '>');
}

static gboolean is_letter(char character)
{
    return g_ascii_isalnum(character) || character == '_' || character == '.' ||
           (guchar)character >= 0x80;
}

/* Past the name that begins here, if one does. */
static const char *skip_name(const char *at)
{
    if (*at == '"') {
        for (at++; *at && *at != '"'; at++)
            at += at[0] == '\\' && at[1];
        return *at ? at + 1 : at;
    }
    if (*at == '<') {
        gssize depth = 0;
        do
            depth += (*at == '<') - (*at == '>');
        while (*++at && depth > 0);
        return at;
    }
    for (at += at[0] == '-' && is_letter(at[1]); is_letter(*at);)
        at++;
    return at;
}

static gboolean is_keyword(const char *name, gsize length)
{
    static const char *const keywords[] = {"node",    "edge",     "graph",
                                           "digraph", "subgraph", "strict"};
    for (gsize i = 0; length >= 4 && i < G_N_ELEMENTS(keywords); i++) {
        if (strlen(keywords[i]) == length && g_ascii_strncasecmp(name, keywords[i], length) == 0)
            return TRUE;
    }
    return FALSE;
}

/* An edge operator joins each node on its left to each on its right. */
typedef struct {
    guint64 left, right, all;
    char joint; /* before the next node or subgraph: '-', ',' or none */
} Group;

static void add_operand(PtLimitScan *scan, Group *group, guint64 size)
{
    if (group->joint != ',') {
        group->left = group->joint ? group->right : 0;
        group->right = 0;
    }
    group->joint = '\0';
    group->right += size;
    group->all += size;
    scan->n_edges += group->left * size;
}

gboolean pt_dot_scan_ahead(const PtInput *input, GError **error)
{
    g_auto(PtLimitScan) scan = {input};
    Group groups[PT_MAX_NESTING + 1] = {{0}};
    int depth = 0;
    gboolean in_attributes = FALSE;
    gboolean follows_mark = FALSE; /* so it is a value, a port or the rest of a name */
    for (const char *at = pt_dot_skip_comments(input->text), *next; *at; at = next) {
        const char *end = skip_name(at);
        next = pt_dot_skip_comments(end > at ? end : at + 1 + is_connector(at));
        const gboolean quoted = *at == '"' && end > at + 1;
        if (in_attributes || *at == '[') {
            in_attributes = *at != ']';
        } else if (end > at) {
            if (depth > 0 && !follows_mark && *next != '=' && !is_keyword(at, end - at)) {
                pt_limit_scan_add_node(&scan, at + quoted, end - at - (quoted ? 2 : 0));
                add_operand(&scan, &groups[depth], 1);
            }
        } else if (is_connector(at) || *at == ',') {
            groups[depth].joint = *at;
        } else if (*at == '{' && depth == PT_MAX_NESTING) {
            return pt_input_fail(input, pt_input_get_line_at(input, at - input->text), error,
                                 _("subgraphs are nested more than %d levels deep"),
                                 PT_MAX_NESTING);
        } else if (*at == '{') {
            groups[++depth] = (Group){0};
        } else if (*at == '}' && depth > 0) {
            depth--;
            add_operand(&scan, &groups[depth], groups[depth + 1].all);
        }
        follows_mark = *at == '=' || *at == ':' || *at == '+' ||
                       (end - at == strlen("subgraph") && is_keyword(at, end - at));
        if (!pt_limit_scan_check(&scan, at, error))
            return FALSE;
    }
    return TRUE;
}

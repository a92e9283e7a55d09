#include "core/base/error.h"
#include "core/search/algorithm.h"
#include "core/story/timeline.h"

typedef enum {
    NAME,
    COST,
    MOVES,
    VISITED
} FillIn;

const PtName pt_fill_in_names[] = {
    [NAME] = {"name", N_("Name")},
    [COST] = {"cost", N_("Path cost")},
    [MOVES] = {"moves", N_("Moves")},
    [VISITED] = {"visited", N_("Visited")},
    {NULL, NULL},
};

typedef struct {
    const PtEvaluation *evaluation;
    GError *error;
} Filling;

static gboolean append_result(const GMatchInfo *match, GString *text, gpointer data)
{
    Filling *filling = data;
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    const int kind = pt_names_parse(pt_fill_in_names, "result", parts[1], NULL);
    const PtRun *run =
        pt_evaluation_get_run(filling->evaluation, parts[2] ? (guint)(*parts[2] - '1') : 0);
    if (kind < 0) {
        g_string_append(text, parts[0]);
    } else if (!run ||
               ((kind == COST || kind == MOVES) && run->result.outcome != PT_OUTCOME_FOUND)) {
        g_string_append_c(text, '?');
        if (!filling->error)
            g_set_error(&filling->error, PT_ERROR, PT_ERROR_INVALID,
                        run ? _("there is no path for %s") : _("there is no search for %s"),
                        parts[0]);
    } else if (kind == NAME) {
        g_string_append(text, _(pt_run_get_algorithm(run)->title));
    } else {
        PtNumberText number;
        if (kind == COST)
            number = pt_number_brief(run->result.cost);
        else
            number =
                pt_number_grouped(kind == MOVES ? run->result.path->len - 1 : run->result.expanded);
        g_string_append(text, number.text);
    }
    return FALSE;
}

char *pt_fill_in(const char *text, const PtEvaluation *evaluation, GError **error)
{
    if (!strchr(text, '{'))
        return g_strdup(text);
    g_autoptr(GRegex) pattern = g_regex_new("\\{([a-z]+)(?: ?([1-9]))?\\}", G_REGEX_RAW, 0, NULL);
    Filling filling = {evaluation, NULL};
    char *filled = g_regex_replace_eval(pattern, text, -1, 0, 0, append_result, &filling, NULL);
    if (filling.error)
        g_propagate_error(error, filling.error);
    return filled;
}


#include "core/agents/policy.h"
#include "core/base/error.h"
#include "core/doc/crowd-edit.h"
#include "core/story/cues.h"
#include "core/world/grid/shapes.h"

const PtWorldCues *pt_world_get_cues(const PtWorld *world)
{
    static const void *const tables[] = {&pt_grid_cues, &pt_graph_cues, &pt_platformer_cues, NULL};
    static const PtWorldCues none = {0};
    const PtWorldCues *table = pt_world_find_table(world, tables);
    return table ? table : &none;
}

gboolean pt_cue_is_live(const PtCue *cue, const PtWorld *world, PtView view, guint32 tick)
{
    const gboolean is_wall = cue->kind == PT_CUE_BLOCK || cue->kind == PT_CUE_OPEN;
    return view == PT_VIEW_AGENTS && tick > 0 && tick <= PT_MAX_TICKS &&
           (cue->kind == PT_CUE_TARGET || (is_wall && !pt_world_has(world, PT_WORLD_BAKED)));
}

static gboolean check_pane(const PtCue *cue, guint n_panes, GError **error)
{
    return cue->pane <= n_panes || pt_reject(error, _("there is no pane %u"), cue->pane);
}

static gboolean change_algorithm(const PtCue *cue, PtDocument *document, gboolean compares,
                                 GError **error)
{
    if (!check_pane(cue, compares ? document->compared.length : 1, error))
        return FALSE;
    PtSearchOptions *options =
        compares ? &document->compared.options[MAX(cue->pane, 1) - 1] : &document->options;
    PtSearchOptions changed = *options;
    if (!pt_search_options_parse(&changed, cue->text ? cue->text : "", error))
        return FALSE;
    *options = changed;
    return TRUE;
}

static gboolean change_policy(const PtCue *cue, PtDocument *document, GError **error)
{
    const PtPolicy *policy = NULL;
    if (check_pane(cue, document->crowd->n_policies, error))
        policy = pt_policy_find(cue->text ? cue->text : "", error);
    if (policy)
        pt_crowd_edit(&document->crowd)->policies[MAX(cue->pane, 1) - 1] = policy;
    return policy != NULL;
}

static gboolean set_blocked(PtDocument *document, const GArray *places, gboolean blocked,
                            guint32 tick, GError **error)
{
    g_autoptr(PtWorld) base = pt_world_ref(document->world);
    g_autoptr(PtWorld) so_far = pt_crowd_change_world(
        document->crowd, base, tick > 0 ? pt_crowd_count_changes(document->crowd, tick) : 0);
    g_autoptr(GArray) shape = pt_shape_new();
    PT_EACH_PLACE (place, places) {
        const PtCellRun run = {place, 1};
        const PtCells cells = pt_world_get_cells(base);
        /* A door or a block is opened too. */
        const gboolean is_shut = pt_world_is_blocked(so_far, run.first) ||
                                 (cells.legend && tick == 0 && !blocked &&
                                  !pt_terrain_is_open(pt_cells_get_terrain(&cells, run.first)));
        if (!is_shut != !blocked)
            g_array_append_val(shape, run);
    }
    if (shape->len == 0)
        return pt_reject(error, "%s",
                         blocked
                             ? P_("it is blocked already", "they are blocked already", places->len)
                             : P_("it is open already", "they are open already", places->len));
    if (tick > 0)
        pt_crowd_change_places(pt_crowd_edit(&document->crowd), base, shape, blocked, tick);
    for (guint i = 0; tick == 0 && i < shape->len; i++)
        pt_world_set_blocked(&document->world, NULL, g_array_index(shape, PtCellRun, i).first,
                             blocked);
    return TRUE;
}

static void make_places_for_markers(const PtCue *cue, PtDocument *document)
{
    g_auto(GStrv) names = pt_cue_list_places(cue);
    for (char **name = names; *name; name++)
        pt_world_parse_marker(&document->world, *name, NULL);
}

gboolean pt_cue_apply(const PtCue *cue, PtDocument *document, PtView view, guint32 tick,
                      PtCancel *cancel, GError **error)
{
    if (cue->kind == PT_CUE_ALGORITHM)
        return change_algorithm(cue, document, view == PT_VIEW_COMPARE, error);
    if (cue->kind == PT_CUE_POLICY)
        return change_policy(cue, document, error);
    const PtWorldCues *kind = pt_world_get_cues(document->world);
    if (kind->own_edits & 1U << cue->kind)
        return kind->apply(cue, document, cancel, error);
    if (pt_cue_moves_marker(cue))
        make_places_for_markers(cue, document);
    g_autoptr(GArray) places = pt_cue_find_places(cue, document->world, error);
    if (!places)
        return FALSE;
    switch (cue->kind) {
    case PT_CUE_PAINT:
        return pt_reject(error, _("a %s has no terrain"), document->world->klass->kind);
    case PT_CUE_CUT:
    case PT_CUE_JOIN:
        return pt_reject(error, _("only a graph has edges"));
    case PT_CUE_ESTIMATE:
        return pt_reject(error, _("only a graph has typed estimates"));
    case PT_CUE_START:
        document->start = pt_places_get(places, 0);
        return TRUE;
    case PT_CUE_GOAL:
        document->goals_changed |= !pt_goals_equal(document->goals, places);
        g_array_append_vals(g_array_set_size(document->goals, 0), places->data, places->len);
        return TRUE;
    case PT_CUE_TARGET:
        pt_crowd_move_target(pt_crowd_edit(&document->crowd), pt_places_get(places, 0), tick);
        return TRUE;
    default:
        return set_blocked(document, places, cue->kind == PT_CUE_BLOCK, tick, error);
    }
}

gboolean pt_cue_suits_view(PtCueKind kind, PtView view)
{
    switch (kind) {
    case PT_CUE_ALGORITHM:
        return view == PT_VIEW_SEARCH || view == PT_VIEW_COMPARE;
    case PT_CUE_POLICY:
    case PT_CUE_TARGET:
        return view == PT_VIEW_AGENTS;
    case PT_CUE_KEYS:
        return view == PT_VIEW_CHASE;
    default:
        return TRUE;
    }
}

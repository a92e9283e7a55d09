#include "core/story/cue-edits.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/doc/crowd-edit.h"
#include "core/story/spots.h"
#include "core/world/graph/graph.h"

gboolean pt_cue_is_live(const PtCue *cue, const PtWorld *world, PtView view, guint32 tick)
{
    const gboolean is_wall = cue->kind == PT_CUE_BLOCK || cue->kind == PT_CUE_OPEN;
    return view == PT_VIEW_AGENTS && tick > 0 && tick <= PT_MAX_TICKS &&
           (cue->kind == PT_CUE_TARGET || (is_wall && !pt_world_as_level(world)));
}

static gboolean check_pane(const PtCue *cue, guint n_panes, GError **error)
{
    return cue->pane <= n_panes ||
           pt_fail(error, PT_ERROR_INVALID, _("there is no pane %u"), cue->pane);
}

static gboolean change_algorithm(const PtCue *cue, PtDocument *document, gboolean compares,
                                 GError **error)
{
    if (!check_pane(cue, compares ? document->lineup.length : 1, error))
        return FALSE;
    PtSearchOptions *options =
        compares ? &document->lineup.options[MAX(cue->pane, 1) - 1] : &document->options;
    PtSearchOptions changed = *options;
    if (!pt_search_options_parse(&changed, cue->text ? cue->text : "", error))
        return FALSE;
    *options = changed;
    return TRUE;
}

static gboolean change_policy(const PtCue *cue, PtDocument *document, GError **error)
{
    const PtPolicy *policy = check_pane(cue, document->crowd->n_policies, error)
                                 ? pt_policy_find(cue->text ? cue->text : "", error)
                                 : NULL;
    if (policy)
        pt_crowd_edit(&document->crowd)->policies[MAX(cue->pane, 1) - 1] = policy;
    return policy != NULL;
}

/* By its symbol or its name; or -1. */
static int find_terrain(const PtLegend *legend, const char *name)
{
    for (guint i = 0; i < legend->length; i++) {
        if (legend->terrains[i].name && g_ascii_strcasecmp(legend->terrains[i].name, name) == 0)
            return (int)i;
    }
    return g_utf8_strlen(name, -1) == 1 ? pt_legend_find(legend, g_utf8_get_char(name)) : -1;
}

static gboolean paint(const PtCue *cue, PtDocument *document, const GArray *places, GError **error)
{
    const PtGrid *grid = pt_world_as_grid(document->world);
    if (!grid)
        return pt_fail(error, PT_ERROR_INVALID, _("a graph has no terrain"));
    const int terrain = find_terrain(&grid->legend, cue->text ? cue->text : "");
    if (terrain < 0)
        return pt_fail(error, PT_ERROR_INVALID, _("the map has no terrain \"%s\""),
                       cue->text ? cue->text : "");
    pt_world_unshare(&document->world);
    for (guint i = 0; i < places->len; i++)
        pt_world_as_grid(document->world)->cells[pt_places_get(places, i)] = (guint8)terrain;
    return TRUE;
}

static gboolean set_blocked(PtDocument *document, const GArray *places, gboolean blocked,
                            guint32 tick, GError **error)
{
    g_autoptr(PtWorld) base = pt_world_ref(document->world);
    g_autoptr(PtWorld) so_far = pt_crowd_change_world(
        document->crowd, base, tick > 0 ? pt_crowd_count_changes(document->crowd, tick) : 0);
    g_autoptr(GArray) shape = pt_shape_new();
    for (guint i = 0; i < places->len; i++) {
        const PtCellRun run = {pt_places_get(places, i), 1};
        const PtGrid *grid = pt_world_as_grid(base);
        /* A door or a block is opened too. */
        const gboolean is_shut = pt_world_is_blocked(so_far, run.first) ||
                                 (grid && tick == 0 && !blocked &&
                                  !pt_terrain_is_open(pt_grid_get_terrain(grid, run.first)));
        if (!is_shut != !blocked)
            g_array_append_val(shape, run);
    }
    if (shape->len == 0)
        return pt_fail(error, PT_ERROR_INVALID, "%s",
                       blocked
                           ? P_("it is blocked already", "they are blocked already", places->len)
                           : P_("it is open already", "they are open already", places->len));
    if (tick > 0)
        pt_crowd_change_places(pt_crowd_edit(&document->crowd), base, shape, blocked, tick);
    for (guint i = 0; tick == 0 && i < shape->len; i++) {
        const PtPlace place = g_array_index(shape, PtCellRun, i).first;
        pt_crowd_set_blocked(&document->world, base, place, blocked);
        if (!blocked && pt_world_as_grid(base)) {
            pt_world_unshare(&document->world);
            pt_world_as_grid(document->world)->cells[place] = PT_TERRAIN_FLOOR;
        }
    }
    return TRUE;
}

static gboolean change_edge(const PtCue *cue, PtDocument *document, const GArray *ends,
                            GError **error)
{
    if (!pt_world_as_graph(document->world))
        return pt_fail(error, PT_ERROR_INVALID, _("only a graph has edges"));
    const PtPlace from = pt_places_get(ends, 0);
    const PtPlace to = pt_places_get(ends, 1);
    PtGraph *graph = pt_graph_edit(&document->world);
    gboolean found = FALSE;
    for (guint i = 0; i < graph->edges->len || (!found && cue->kind == PT_CUE_JOIN); i++) {
        PtGraphEdge *edge =
            i < graph->edges->len ? pt_graph_edge(graph, i) : pt_graph_add_edge(graph, from, to);
        if ((edge->from != from || edge->to != to) &&
            (edge->directed || edge->from != to || edge->to != from))
            continue;
        found = TRUE;
        edge->blocked = cue->kind == PT_CUE_CUT;
        edge->cost = isnan(cue->number) ? edge->cost : cue->number;
    }
    return found || pt_fail(error, PT_ERROR_INVALID, _("no edge leads from %s to %s"),
                            pt_graph_node(graph, from)->id, pt_graph_node(graph, to)->id);
}

/* The smallest of those that hold the position. */
static gboolean remove_platform(PtDesign *design, PtPoint at, GError **error)
{
    guint found = G_MAXUINT;
    double least = INFINITY;
    for (guint i = 0; i < design->platforms->len; i++) {
        const PtRect area = pt_design_platform(design, i)->area;
        if (at.x >= area.x && at.x <= area.x + area.width && at.y >= area.y &&
            at.y <= area.y + area.height && area.width * area.height < least) {
            found = i;
            least = area.width * area.height;
        }
    }
    if (found == G_MAXUINT)
        return pt_fail(error, PT_ERROR_INVALID, _("there is no platform at %s"),
                       pt_checks_spell_position(at));
    g_array_remove_index(design->platforms, found);
    return TRUE;
}

/* Between the spots; or, on a single one, a block that stands there. */
static gboolean add_platform(PtDesign *design, const PtCue *cue, const GArray *spots,
                             GError **error)
{
    const int kind = cue->kind == PT_CUE_BLOCK
                         ? PT_PLATFORM_SOLID
                         : pt_names_parse(pt_platform_names, N_("kind of platform"),
                                          cue->text ? cue->text : "", error);
    const PtPoint first = pt_flip(g_array_index(spots, PtPoint, 0));
    const PtRect area =
        spots->len == 1
            ? (PtRect){first.x - 0.5, first.y, 1, 1}
            : pt_rect_between(first, pt_flip(g_array_index(spots, PtPoint, spots->len - 1)));
    return kind >= 0 && pt_design_add_platform(design, (PtPlatform){area, NULL, kind}, error);
}

static gboolean rebuild_level(const PtCue *cue, PtDocument *document, PtCancel *cancel,
                              GError **error)
{
    g_autoptr(GArray) spots = pt_cue_find_spots(cue, document->world, error);
    g_autoptr(PtDesign) design = pt_design_copy(pt_world_as_level(document->world)->design);
    gboolean sound = spots && (cue->kind == PT_CUE_OPEN || add_platform(design, cue, spots, error));
    for (guint i = 0; sound && cue->kind == PT_CUE_OPEN && i < spots->len; i++)
        sound = remove_platform(design, pt_flip(g_array_index(spots, PtPoint, i)), error);
    g_autoptr(PtWorld) level = sound ? pt_level_bake(design, (PtBakeControl){cancel}, error) : NULL;
    if (level && pt_world_count_places(level) == 0)
        return pt_fail(error, PT_ERROR_INVALID, _("after it %s"), pt_nowhere_to_stand());
    if (level)
        pt_document_replace_world(document, level);
    return level != NULL;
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
    if (cue->kind <= PT_CUE_PAINT && pt_world_as_level(document->world))
        return rebuild_level(cue, document, cancel, error);
    if (cue->kind == PT_CUE_START || cue->kind == PT_CUE_GOAL || cue->kind == PT_CUE_TARGET)
        make_places_for_markers(cue, document);
    g_autoptr(GArray) places = pt_cue_find_places(cue, document->world, error);
    if (!places)
        return FALSE;
    switch (cue->kind) {
    case PT_CUE_PAINT:
        return paint(cue, document, places, error);
    case PT_CUE_CUT:
    case PT_CUE_JOIN:
        return change_edge(cue, document, places, error);
    case PT_CUE_ESTIMATE:
        for (guint i = 0; pt_world_as_graph(document->world) && i < places->len; i++)
            pt_graph_node(pt_graph_edit(&document->world), pt_places_get(places, i))->h =
                pt_cue_get_number(cue);
        return pt_world_as_graph(document->world) ||
               pt_fail(error, PT_ERROR_INVALID, _("only a graph has typed estimates"));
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

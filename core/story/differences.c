/* The cues that turn one state of a document into another. */
#include "core/story/cue-edits.h"
#include "core/world/graph/graph.h"

#define MOST_CELLS 20000

static void add(GArray *cues, PtCue cue, const char *const *places, guint count)
{
    pt_cue_set_places(&cue, places, count);
    g_array_append_val(cues, cue);
}

static void add_at(GArray *cues, PtCueKind kind, guint32 at, const PtWorld *world, PtPlace place)
{
    add(cues, pt_cue_new(kind, at), (const char *[]){pt_checks_spell_place(world, place)}, 1);
}

static gboolean keeps_costs(const PtLegend *before, const PtLegend *after)
{
    for (guint i = 0; i < MIN(before->length, after->length); i++) {
        const PtTerrain *was = &before->terrains[i];
        const PtTerrain *is = &after->terrains[i];
        if (was->cost != is->cost || was->breakable != is->breakable || was->blocked != is->blocked)
            return FALSE;
    }
    return TRUE;
}

static gboolean add_cells(GArray *cues, const PtGrid *before, const PtGrid *after)
{
    if (before->width != after->width || before->height != after->height)
        return FALSE;
    g_autoptr(GArray) changed = pt_places_new();
    for (PtPlace place = 0; place < pt_world_count_places(&after->world); place++) {
        if (before->cells[place] != after->cells[place])
            g_array_append_val(changed, place);
        if (changed->len > MOST_CELLS)
            return FALSE;
    }
    for (guint terrain = 0; terrain < after->legend.length; terrain++) {
        g_autoptr(GPtrArray) places = g_ptr_array_new();
        gboolean were_walls = TRUE;
        for (guint i = 0; i < changed->len; i++) {
            const PtPlace place = pt_places_get(changed, i);
            if (after->cells[place] != terrain)
                continue;
            g_ptr_array_add(places, (gpointer)pt_checks_spell_place(&after->world, place));
            were_walls &= pt_grid_get_terrain(before, place)->blocked;
        }
        PtCue cue = pt_cue_new(terrain == PT_TERRAIN_WALL                  ? PT_CUE_BLOCK
                               : terrain == PT_TERRAIN_FLOOR && were_walls ? PT_CUE_OPEN
                                                                           : PT_CUE_PAINT,
                               0);
        char symbol[8] = "";
        g_unichar_to_utf8(after->legend.terrains[terrain].symbol, symbol);
        cue.text = cue.kind == PT_CUE_PAINT ? g_intern_string(symbol) : NULL;
        if (places->len > 0)
            add(cues, cue, (const char *const *)places->pdata, places->len);
    }
    return before->moves == after->moves && before->agent_size == after->agent_size &&
           keeps_costs(&before->legend, &after->legend);
}

static void add_edge(GArray *cues, const PtGraph *graph, const PtGraphEdge *edge, gboolean is_cut)
{
    PtCue cue = pt_cue_new(is_cut ? PT_CUE_CUT : PT_CUE_JOIN, 0);
    cue.number = is_cut ? NAN : edge->cost;
    add(cues, cue,
        (const char *[]){pt_graph_node(graph, edge->from)->id, pt_graph_node(graph, edge->to)->id},
        2);
}

/* Edits keep the order of the edges, and new ones come last. */
static gboolean add_graph(GArray *cues, const PtGraph *before, const PtGraph *after)
{
    if (before->nodes->len != after->nodes->len)
        return FALSE;
    gboolean complete = TRUE;
    for (PtPlace place = 0; place < after->nodes->len; place++) {
        const PtGraphNode *was = pt_graph_node(before, place);
        const PtGraphNode *is = pt_graph_node(after, place);
        if (!g_str_equal(was->id, is->id))
            return FALSE;
        if (was->blocked != is->blocked)
            add_at(cues, is->blocked ? PT_CUE_BLOCK : PT_CUE_OPEN, 0, &after->world, place);
        complete &= pt_point_distance(was->position, is->position) == 0 && was->key == is->key;
        PtCue estimate = pt_cue_new(PT_CUE_ESTIMATE, 0);
        estimate.number = isnan(is->h) ? 0 : is->h;
        if (estimate.number != (isnan(was->h) ? 0 : was->h))
            add(cues, estimate, &is->id, 1);
    }
    guint next = 0;
    for (guint i = 0; i < before->edges->len; i++) {
        const PtGraphEdge *was = pt_graph_edge(before, i);
        const PtGraphEdge *is = next < after->edges->len ? pt_graph_edge(after, next) : NULL;
        if (!is || is->from != was->from || is->to != was->to) {
            add_edge(cues, before, was, TRUE);
            continue;
        }
        next++;
        if (is->blocked != was->blocked ||
            pt_graph_get_cost(after, is) != pt_graph_get_cost(before, was))
            add_edge(cues, after, is, is->blocked);
        complete &= is->directed == was->directed && is->lock == was->lock && is->kind == was->kind;
    }
    for (; next < after->edges->len; next++)
        add_edge(cues, after, pt_graph_edge(after, next), FALSE);
    return complete;
}

static gboolean has_platform(const PtDesign *design, const PtPlatform *platform, guint guess)
{
    const guint count = design->platforms->len;
    for (guint i = 0; i < count; i++) {
        const PtPlatform *other = pt_design_platform(design, (guess + count - 1 + i) % count);
        if (other->kind == platform->kind && pt_rect_equal(other->area, platform->area))
            return TRUE;
    }
    return FALSE;
}

static gboolean add_level(GArray *cues, const PtDesign *before, const PtDesign *after)
{
    const guint first = cues->len;
    for (guint i = 0; i < after->platforms->len; i++) {
        const PtPlatform *platform = pt_design_platform(after, i);
        const PtRect area = platform->area;
        PtCue cue =
            pt_cue_new(platform->kind == PT_PLATFORM_SOLID ? PT_CUE_BLOCK : PT_CUE_PAINT, 0);
        cue.text = cue.kind == PT_CUE_PAINT
                       ? g_intern_string(pt_platform_names[platform->kind].name)
                       : NULL;
        if (!has_platform(before, platform, i))
            add(cues, cue,
                (const char *[]){
                    pt_checks_spell_position((PtPoint){area.x, area.y}),
                    pt_checks_spell_position((PtPoint){area.x + area.width, area.y + area.height})},
                2);
    }
    for (guint i = 0; i < before->platforms->len; i++) {
        const PtRect area = pt_design_platform(before, i)->area;
        PtCue cue = pt_cue_new(PT_CUE_OPEN, 0);
        pt_cue_set_places(&cue,
                          (const char *[]){pt_checks_spell_position(
                              (PtPoint){area.x + area.width / 2, area.y + area.height / 2})},
                          1);
        if (!has_platform(after, pt_design_platform(before, i), i))
            g_array_insert_val(cues, first, cue);
    }
    return cues->len > first || pt_design_equal(before, after);
}

static gboolean add_world(GArray *cues, const PtWorld *before, const PtWorld *after)
{
    if (before == after || before->klass != after->klass)
        return before == after;
    if (pt_world_as_grid(after))
        return add_cells(cues, pt_world_as_grid(before), pt_world_as_grid(after));
    if (pt_world_as_graph(after))
        return add_graph(cues, pt_world_as_graph(before), pt_world_as_graph(after));
    return add_level(cues, pt_world_as_level(before)->design, pt_world_as_level(after)->design);
}

static PtCue spell_goals(const PtDocument *document)
{
    PtCue cue = pt_cue_new(PT_CUE_GOAL, 0);
    g_autofree const char **places = g_new(const char *, document->goals->len);
    for (guint i = 0; i < document->goals->len; i++)
        places[i] = pt_checks_spell_place(document->world, pt_places_get(document->goals, i));
    pt_cue_set_places(&cue, places, document->goals->len);
    return cue;
}

static void add_endpoints(GArray *cues, const PtDocument *before, const PtDocument *after)
{
    const PtCue goals = spell_goals(after);
    if (after->start != PT_NO_PLACE &&
        (before->start == PT_NO_PLACE || pt_checks_spell_place(before->world, before->start) !=
                                             pt_checks_spell_place(after->world, after->start)))
        add_at(cues, PT_CUE_START, 0, after->world, after->start);
    if (goals.places && goals.places != spell_goals(before).places)
        g_array_append_val(cues, goals);
}

static void add_choice(GArray *cues, PtCueKind kind, guint pane, const char *text)
{
    PtCue cue = pt_cue_new(kind, 0);
    cue.pane = pane;
    cue.text = g_intern_string(text);
    g_array_append_val(cues, cue);
}

static void add_options(GArray *cues, guint pane, const PtSearchOptions *before,
                        const PtSearchOptions *after)
{
    g_autofree char *text = pt_search_options_spell(after, before);
    if (!pt_search_options_equal(before, after))
        add_choice(cues, PT_CUE_ALGORITHM, pane, text);
}

static gboolean has_change(const PtCrowd *crowd, const PtChange *change)
{
    for (guint i = pt_crowd_count_changes(crowd, (guint32)change->tick - 1);
         i < pt_crowd_count_changes(crowd, (guint32)change->tick); i++) {
        if (pt_crowd_change(crowd, i)->kind == change->kind &&
            pt_crowd_change(crowd, i)->place == change->place)
            return TRUE;
    }
    return FALSE;
}

static gboolean add_crowd(GArray *cues, const PtCrowd *before, const PtDocument *after)
{
    static const PtCueKind kinds[] = {[PT_CHANGE_BLOCK] = PT_CUE_BLOCK,
                                      [PT_CHANGE_OPEN] = PT_CUE_OPEN,
                                      [PT_CHANGE_TARGET] = PT_CUE_TARGET};
    const PtCrowd *crowd = after->crowd;
    for (guint i = 0; i < MIN(before->n_policies, crowd->n_policies); i++) {
        if (pt_crowd_get_policy(before, after->world, i) !=
            pt_crowd_get_policy(crowd, after->world, i))
            add_choice(cues, PT_CUE_POLICY, i + 1,
                       pt_crowd_get_policy(crowd, after->world, i)->name);
    }
    const gboolean moves_target = crowd->target != before->target && crowd->target != PT_NO_PLACE;
    if (moves_target)
        add_at(cues, PT_CUE_TARGET, 0, after->world, crowd->target);
    for (guint i = 0; i < crowd->changes->len; i++) {
        const PtChange *change = pt_crowd_change(crowd, i);
        if (!has_change(before, change))
            add_at(cues, kinds[change->kind], (guint32)change->tick, after->world, change->place);
    }
    return before->n_policies == crowd->n_policies &&
           (moves_target || pt_crowd_starts_alike(before, crowd));
}

gboolean pt_cues_add_differences(GArray *cues, const PtDocument *before, const PtDocument *after,
                                 PtView view)
{
    gboolean complete = add_world(cues, before->world, after->world);
    add_endpoints(cues, before, after);
    if (view == PT_VIEW_SEARCH)
        add_options(cues, 0, &before->options, &after->options);
    for (guint i = 0;
         view == PT_VIEW_COMPARE && i < MIN(before->lineup.length, after->lineup.length); i++)
        add_options(cues, i + 1, &before->lineup.options[i], &after->lineup.options[i]);
    if (view == PT_VIEW_AGENTS)
        complete &= add_crowd(cues, before->crowd, after);
    return complete && before->lineup.length == after->lineup.length;
}

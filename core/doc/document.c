#include "core/doc/document.h"

#include "core/doc/marks.h"

#include "core/base/error.h"
#include "core/world/reach.h"

PtDocument *pt_document_new(const PtWorld *world)
{
    PtDocument *document = g_new0(PtDocument, 1);
    document->world = pt_world_ref(world);
    document->start = PT_NO_PLACE;
    document->goals = pt_places_new();
    document->options = pt_search_options_default();
    document->compared = pt_comparison_setup_default();
    document->checks = pt_checks_new();
    document->storyboard = pt_storyboard_new();
    document->crowd = pt_crowd_new();
    return document;
}

PtDocument *pt_document_generate(const PtGenerator *generator, gint64 width, gint64 height,
                                 guint32 seed, GError **error)
{
    g_autoptr(PtWorld) world = pt_generate(generator, width, height, seed, error);
    if (!world)
        return NULL;
    PtDocument *document = pt_document_new(world);
    pt_document_suggest_endpoints(document);
    return document;
}

PtDocument *pt_document_copy(const PtDocument *document)
{
    PtDocument *copy = pt_document_new(document->world);
    copy->title = g_strdup(document->title);
    copy->start = document->start;
    g_array_append_vals(copy->goals, document->goals->data, document->goals->len);
    copy->options = document->options;
    copy->compared = document->compared;
    pt_checks_clear(&copy->checks);
    copy->checks = pt_checks_copy(&document->checks);
    pt_storyboard_clear(&copy->storyboard);
    copy->storyboard = pt_storyboard_copy(&document->storyboard);
    copy->lesson = document->lesson ? pt_lesson_ref(document->lesson) : NULL;
    copy->lesson_error = document->lesson_error;
    pt_crowd_unref(copy->crowd);
    copy->crowd = pt_crowd_ref(document->crowd);
    copy->crowd_error = g_strdup(document->crowd_error);
    copy->source = document->source ? pt_source_ref(document->source) : NULL;
    copy->flat_artwork = document->flat_artwork;
    copy->imported_from = g_strdup(document->imported_from);
    copy->read_as = document->read_as;
    copy->reading = document->reading;
    copy->goals_changed = document->goals_changed;
    memcpy(copy->stand_ins, document->stand_ins, sizeof copy->stand_ins);
    copy->opened_from = document->opened_from;
    copy->chosen_picture = document->chosen_picture;
    copy->is_trusted = document->is_trusted;
    copy->is_shipped = document->is_shipped;
    copy->edits_left_out = document->edits_left_out;
    copy->extras = g_strdup(document->extras);
    copy->search_extras = g_strdup(document->search_extras);
    return copy;
}

void pt_document_free(PtDocument *document)
{
    g_free(document->title);
    pt_world_unref(document->world);
    g_array_unref(document->goals);
    pt_crowd_unref(document->crowd);
    pt_checks_clear(&document->checks);
    pt_storyboard_clear(&document->storyboard);
    g_clear_pointer(&document->lesson, pt_lesson_unref);
    g_free(document->crowd_error);
    g_clear_pointer(&document->source, pt_source_unref);
    g_free(document->imported_from);
    g_free(document->extras);
    g_free(document->search_extras);
    g_free(document);
}

void pt_document_set_goal(PtDocument *document, PtPlace goal)
{
    g_array_set_size(document->goals, 0);
    g_array_append_val(document->goals, goal);
}

/* PT_NO_PLACE for a mark in mid-air. */
static PtPlace find_footing(const PtDocument *document, const PtMark *mark)
{
    PtMark fallen = *mark;
    fallen.kind = PT_MARK_ENTRANCE;
    return pt_world_has(document->world, PT_WORLD_CELLS)
               ? pt_document_find_mark(document, mark)
               : pt_world_find_coordinates(document->world,
                                           pt_mark_locate(&fallen, document->source));
}

/* The map's largest region may be the empty space around the level, so a start is sought where the
 * most things are. */
static void suggest_among_marks(PtDocument *document, const PtSpace *space)
{
    const GArray *marks = document->source->marks;
    g_autofree guint8 *seen = g_malloc0(space->n_places);
    g_autofree guint8 *is_marked = g_malloc0(space->n_places);
    g_autoptr(GArray) places = pt_places_new();
    for (guint i = 0; marks && i < marks->len; i++) {
        const PtPlace place = find_footing(document, &g_array_index(marks, PtMark, i));
        if (place == PT_NO_PLACE || pt_world_is_blocked(document->world, place))
            continue;
        is_marked[place] = TRUE;
        g_array_append_val(places, place);
    }
    double best = 0;
    PT_EACH_PLACE (place, places) {
        if (seen[place])
            continue;
        g_autoptr(GArray) region = pt_places_new_one(place);
        pt_flood(space, PT_FORWARD, 0, region, seen);
        guint count = 0;
        PT_EACH_PLACE (each, region)
            count += is_marked[each];
        const PtPlace far = pt_places_get(region, region->len - 1);
        if (region->len > 1 && (double)count * region->len > best) {
            best = (double)count * region->len;
            document->start = pt_world_is_undirected(document->world) ? far : place;
        }
    }
}

/* The farthest thing to collect, or else the farthest place. */
static void suggest_within_reach(PtDocument *document, const PtSpace *space)
{
    const GArray *marks = document->source->marks;
    g_autoptr(GArray) reached = pt_places_new_one(document->start);
    g_autofree guint8 *seen = g_malloc0(space->n_places);
    pt_flood(space, PT_FORWARD, 0, reached, seen);
    memset(seen, 0, space->n_places);
    for (guint i = 0; marks && i < marks->len; i++) {
        const PtMark *mark = &g_array_index(marks, PtMark, i);
        const PtPlace place =
            mark->kind == PT_MARK_TARGET ? find_footing(document, mark) : PT_NO_PLACE;
        if (place != PT_NO_PLACE)
            seen[place] = TRUE;
    }
    guint index = reached->len - 1;
    while (index > reached->len / 3 && !seen[pt_places_get(reached, index)])
        index--;
    if (index == 0 || !seen[pt_places_get(reached, index)])
        index = reached->len - 1;
    if (index > 0)
        pt_document_set_goal(document, pt_places_get(reached, index));
}

static void suggest_in_level(PtDocument *document)
{
    const PtLegend *legend = pt_world_get_legend(document->world);
    const gboolean has_clues = (document->source->marks && document->source->marks->len > 0) ||
                               (legend && pt_legend_has_sides(legend));
    g_autoptr(PtSpace) space = has_clues || document->start != PT_NO_PLACE
                                   ? pt_space_new(document->world, "", NULL)
                                   : NULL;
    if (space && document->start == PT_NO_PLACE)
        suggest_among_marks(document, space);
    if (space && document->start == PT_NO_PLACE && document->goals->len == 0)
        pt_world_suggest_endpoints(document->world, &document->start, &(PtPlace){0});
    if (pt_document_find_goal(document, document->start) >= 0)
        document->start = PT_NO_PLACE;
    if (space && document->start != PT_NO_PLACE && document->goals->len == 0)
        suggest_within_reach(document, space);
}

/* NULL if it is missing. Of several goals, the first. */
static const char *spell_marker(const PtDocument *document, PtMarkKind kind)
{
    PtPlace place = document->start;
    if (kind == PT_MARK_GOAL)
        place = document->goals->len > 0 ? pt_places_get(document->goals, 0) : PT_NO_PLACE;
    return place == PT_NO_PLACE ? NULL : pt_checks_spell_place(document->world, place);
}

gboolean pt_document_lacks_marker(const PtDocument *document, PtMarkKind kind)
{
    const char *place = spell_marker(document, kind);
    return !place || (document->source && place == document->stand_ins[kind].place);
}

void pt_document_doubt_marker(PtDocument *document, PtMarkKind kind)
{
    document->stand_ins[kind].place = spell_marker(document, kind);
}

static void suggest(PtDocument *document)
{
    if (document->source && (document->start == PT_NO_PLACE || document->goals->len == 0))
        suggest_in_level(document);
    PtPlace start = 0;
    PtPlace goal = 0;
    if ((document->start != PT_NO_PLACE && document->goals->len > 0) ||
        !pt_world_suggest_endpoints(document->world, &start, &goal))
        return;
    if (document->start == PT_NO_PLACE)
        document->start = pt_document_find_goal(document, start) < 0 ? start : goal;
    if (document->goals->len == 0)
        pt_document_set_goal(document, goal != document->start ? goal : start);
}

/* A start alone asks for every distance. A level's lack of an exit is seldom meant. */
static gboolean wants_no_goal(const PtDocument *document)
{
    return document->start != PT_NO_PLACE && document->goals->len == 0 && !document->source;
}

static void fill_in_endpoints(PtDocument *document)
{
    const gboolean had_start = document->start != PT_NO_PLACE;
    const gboolean had_goal = document->goals->len > 0;
    suggest(document);
    if (document->source && !had_start)
        pt_document_doubt_marker(document, PT_MARK_START);
    if (document->source && !had_goal)
        pt_document_doubt_marker(document, PT_MARK_GOAL);
}

void pt_document_suggest_endpoints(PtDocument *document)
{
    if (!wants_no_goal(document))
        fill_in_endpoints(document);
}

GPtrArray *pt_document_list_places(PtDocument *document)
{
    GPtrArray *places = pt_crowd_list_places(pt_crowd_edit(&document->crowd));
    for (guint i = 0; i < document->goals->len; i++)
        g_ptr_array_add(places, &g_array_index(document->goals, PtPlace, i));
    if (document->start != PT_NO_PLACE)
        g_ptr_array_add(places, &document->start);
    return places;
}

void pt_document_replace_world(PtDocument *document, const PtWorld *world)
{
    const gboolean doubted[] = {pt_document_lacks_marker(document, PT_MARK_START),
                                pt_document_lacks_marker(document, PT_MARK_GOAL)};
    const gboolean stays_without_goal = wants_no_goal(document);
    g_autoptr(PtWorld) old = document->world;
    document->world = pt_world_ref(world);
    if (document->start != PT_NO_PLACE)
        document->start = pt_world_carry_place(old, document->start, world);
    for (guint i = document->goals->len; i-- > 0;) {
        PtPlace *goal = &g_array_index(document->goals, PtPlace, i);
        *goal = pt_world_carry_place(old, *goal, world);
        if (*goal == PT_NO_PLACE)
            g_array_remove_index(document->goals, i);
    }
    g_autoptr(GPtrArray) places = pt_crowd_list_places(pt_crowd_edit(&document->crowd));
    PT_EACH_POINTER (PtPlace, place, places)
        *place = pt_world_carry_place(old, *place, world);
    pt_crowd_drop_unplaced(document->crowd);
    /* A platformer's marker may have moved with its platform. */
    for (PtMarkKind kind = 0; document->source && kind < PT_N_END_MARKS; kind++) {
        if (doubted[kind])
            pt_document_doubt_marker(document, kind);
    }
    (stays_without_goal ? pt_document_suggest_endpoints : fill_in_endpoints)(document);
}

PtDocument *pt_document_take_world(const PtDocument *document, const PtDocument *other)
{
    PtDocument *result = pt_document_copy(document);
    pt_world_unref(result->world);
    result->world = pt_world_ref(other->world);
    result->start = other->start;
    g_array_set_size(result->goals, 0);
    g_array_append_vals(result->goals, other->goals->data, other->goals->len);
    PtCrowd *crowd = pt_crowd_edit(&result->crowd);
    pt_crowd_remove_all(crowd);
    g_array_append_vals(crowd->members, other->crowd->members->data, other->crowd->members->len);
    g_array_append_vals(crowd->changes, other->crowd->changes->data, other->crowd->changes->len);
    crowd->target = other->crowd->target;
    g_clear_pointer(&result->source, pt_source_unref);
    result->flat_artwork = other->flat_artwork;
    memset(result->stand_ins, 0, sizeof result->stand_ins);
    result->is_trusted = FALSE;
    if (document->world->klass != other->world->klass)
        pt_document_forget_world_settings(result);
    return result;
}

void pt_document_forget_world_settings(PtDocument *document)
{
    for (guint i = 0; i <= document->compared.length; i++) {
        PtSearchOptions *options = i == 0 ? &document->options : &document->compared.options[i - 1];
        options->heuristic = PT_HEURISTIC_AUTO;
        options->neighbours[0] = '\0';
    }
}

gboolean pt_document_get_query(const PtDocument *document, PtQuery *query, GError **error)
{
    return pt_document_get_open_query(document, query, error) &&
           (query->n_goals > 0 || pt_reject(error, _("there is no goal")));
}

gboolean pt_document_get_open_query(const PtDocument *document, PtQuery *query, GError **error)
{
    if (document->start == PT_NO_PLACE)
        return pt_reject(error, _("there is no start"));
    *query = (PtQuery){document->start, (const PtPlace *)document->goals->data,
                       document->goals->len, document->options, document->goals_changed};
    return TRUE;
}

int pt_document_find_goal(const PtDocument *document, PtPlace place)
{
    for (guint i = 0; i < document->goals->len; i++) {
        if (g_array_index(document->goals, PtPlace, i) == place)
            return (int)i;
    }
    return -1;
}

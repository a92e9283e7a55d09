#include "core/doc/marks.h"

#include "core/doc/command.h"
#include "core/world/platformer/side-view.h"

const PtName pt_mark_names[] = {{"start"}, {"goal"}, {"spawn"}, {NULL}};

static const PtMark *get_mark(const GArray *marks, guint index)
{
    return &g_array_index(marks, PtMark, index);
}

GArray *pt_marks_new(void)
{
    return pt_array_new(PtMark);
}

guint pt_marks_count(const GArray *marks, PtMarkKind kind)
{
    guint count = 0;
    for (guint i = 0; marks && i < marks->len; i++)
        count += get_mark(marks, i)->kind == kind;
    return count;
}

gboolean pt_marks_have(const GArray *marks, const PtMark *mark)
{
    for (guint i = 0; marks && i < marks->len; i++) {
        const PtMark *each = get_mark(marks, i);
        if (each->kind == mark->kind && each->cell.x == mark->cell.x &&
            each->cell.y == mark->cell.y && each->depth == mark->depth)
            return TRUE;
    }
    return FALSE;
}

static const char *get_last_element(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

const PtMark *pt_marks_find_named(const GArray *marks, const char *name)
{
    const PtMark *alike = NULL;
    for (guint i = 0; marks && i < marks->len; i++) {
        const PtMark *mark = get_mark(marks, i);
        if (mark->label && g_ascii_strcasecmp(mark->label, name) == 0)
            return mark;
        if (!alike && mark->label &&
            g_str_equal(get_last_element(mark->label), get_last_element(name)))
            alike = mark;
    }
    for (guint i = 0; marks && !alike && i < marks->len; i++) {
        if (g_strcmp0(get_mark(marks, i)->tag, name) == 0 && !get_mark(marks, i)->to.name)
            alike = get_mark(marks, i);
    }
    return alike;
}

const char *pt_mark_get_title(const PtMark *mark)
{
    const char *name = mark->label ? mark->label : mark->name;
    g_autofree char *title = g_strjoin(
        " → ", name ? name : "",
        mark->to.map && !pt_name_is_id(mark->to.map) ? get_last_element(mark->to.map) : NULL, NULL);
    return g_intern_string(title);
}

gboolean pt_marks_are_near(const PtMark *a, const PtMark *b, int reach)
{
    return a->first.x - reach <= b->last.x && b->first.x <= a->last.x + reach &&
           a->first.y - reach <= b->last.y && b->first.y <= a->last.y + reach;
}

PtCell pt_destination_find_cell(const PtDestination *to, const PtSource *source)
{
    const PtGrid *grid = pt_source_get_grid(source);
    const int split = source->split;
    const PtPoint at = {CLAMP(to->position.x, -1e7, 1e7), CLAMP(to->position.y, -1e7, 1e7)};
    const PtCell by_tiles = {(int)floor(at.x) * split + split / 2,
                             (int)floor(at.y) * split + split / 2};
    const PtPoint point = pt_transform_undo(&source->game.frame, at);
    const PtCell by_pixels = pt_grid_get_cell_at(
        &(PtGrid){.moves = grid->moves, .tiling = grid->tiling},
        (PtPoint){fmax(-1e7, fmin(point.x, 1e7)), fmax(-1e7, fmin(point.y, 1e7))});
    if (to->units != PT_UNITS_UNSAID || source->game.is_in_units)
        return to->units == PT_UNITS_TILES ? by_tiles : by_pixels;
    /* A place just off the map is a slip, and not one near its corner in pixels. */
    const gboolean is_far = fabs(at.x) * split > 2.0 * (abs(grid->origin.x) + grid->width) ||
                            fabs(at.y) * split > 2.0 * (abs(grid->origin.y) + grid->height);
    return is_far && pt_grid_find_place(grid, by_pixels.x, by_pixels.y, NULL) != PT_NO_PLACE
               ? by_pixels
               : by_tiles;
}

PtPoint pt_mark_locate(const PtMark *mark, const PtSource *source)
{
    const PtGrid *base = pt_source_get_grid(source);
    const PtPlace place = pt_grid_find_place(base, mark->cell.x, mark->cell.y, NULL);
    const PtPoint rest = pt_side_view_locate(base, source->side.pieces, place);
    const int bottom =
        base->height - 1 - MIN(pt_grid_get_cell(base, place).y + mark->depth, base->height - 1);
    const gboolean falls = mark->kind == PT_MARK_START || mark->kind == PT_MARK_SPAWN ||
                           mark->kind == PT_MARK_ENTRANCE;
    return falls || bottom <= rest.y ? rest : (PtPoint){rest.x, bottom + 0.5};
}

PtRect pt_mark_get_side_area(const PtMark *mark, const PtSource *source)
{
    const PtGrid *base = pt_source_get_grid(source);
    /* Without a shape it fills the middle of its cell. */
    const PtRect area = mark->area.width + mark->area.height > 0
                            ? mark->area
                            : (PtRect){mark->cell.x + 0.25, mark->cell.y + 0.25, 0.5, 0.5};
    return (PtRect){area.x - base->origin.x, base->origin.y + base->height - area.y - area.height,
                    area.width, area.height};
}

PtPoint pt_mark_get_underside(const PtMark *mark, const PtSource *source)
{
    const PtRect area = pt_mark_get_side_area(mark, source);
    return (PtPoint){area.x + area.width / 2, area.y};
}

PtPlace pt_document_find_mark(const PtDocument *document, const PtMark *mark)
{
    const PtGrid *base = pt_source_get_grid(document->source);
    const PtPlatformer *platformer = pt_world_as_platformer(document->world);
    return platformer ? pt_platformer_find_pin(platformer, pt_mark_locate(mark, document->source))
                      : pt_grid_find_place(base, mark->cell.x, mark->cell.y, NULL);
}

/* PtPlace; for the start, only the first. */
static GArray *list_places(const PtDocument *document, PtMarkKind kind)
{
    const GArray *marks = document->source->marks;
    GArray *places = pt_places_new();
    for (guint i = 0; marks && i < marks->len && (kind != PT_MARK_START || places->len == 0); i++) {
        const PtPlace place = get_mark(marks, i)->kind == kind
                                  ? pt_document_find_mark(document, get_mark(marks, i))
                                  : PT_NO_PLACE;
        if (place != PT_NO_PLACE)
            g_array_append_val(places, place);
    }
    return places;
}

/* A platformer has no place for a mark in mid-air until it is given one. */
static void pin_marks(PtDocument *document)
{
    const GArray *marks = document->source->marks;
    for (guint i = 0; pt_world_as_platformer(document->world) && i < marks->len; i++) {
        if (!pt_mark_is_followed(get_mark(marks, i)) ||
            pt_document_find_mark(document, get_mark(marks, i)) != PT_NO_PLACE)
            continue;
        pt_world_unshare(&document->world);
        pt_platformer_pin(pt_world_as_platformer(document->world),
                          pt_mark_locate(get_mark(marks, i), document->source));
    }
}

static guint find_member(const PtCrowd *crowd, PtPlace start)
{
    for (guint i = 0; i < crowd->members->len; i++) {
        if (pt_crowd_member(crowd, i)->start == start)
            return i;
    }
    return PT_NO_AGENT;
}

/* Whether the user has changed the agent from what the source gives. */
static gboolean is_customised(const PtMember *member)
{
    const PtMember plain = pt_member_new(member->start, PT_NO_PLACE, FALSE);
    return member->speed != plain.speed || member->colour != plain.colour ||
           member->aim == PT_AIM_OWN_GOAL || member->aim == PT_AIM_AGENT || !member->name ||
           !g_regex_match_simple(" \\d+$", member->name, 0, 0);
}

void pt_document_drop_spawns(PtDocument *document, const PtSource *fresh)
{
    const GArray *marks = document->source->marks;
    for (guint i = 0; marks && i < marks->len; i++) {
        const PtMark *mark = get_mark(marks, i);
        const guint member =
            mark->kind == PT_MARK_SPAWN && !pt_marks_have(fresh->marks, mark)
                ? find_member(document->crowd, pt_document_find_mark(document, mark))
                : PT_NO_AGENT;
        const gboolean is_outside = pt_world_as_grid(document->world) &&
                                    pt_grid_find_place(pt_source_get_grid(fresh), mark->cell.x,
                                                       mark->cell.y, NULL) == PT_NO_PLACE;
        if (member != PT_NO_AGENT &&
            !(is_outside && is_customised(pt_crowd_member(document->crowd, member))))
            pt_crowd_remove_member(pt_crowd_edit(&document->crowd), member);
    }
}

static gboolean have_changed(const PtDocument *document, const PtDocument *before, PtMarkKind kind)
{
    const GArray *now = document->source->marks;
    const GArray *then = before ? before->source->marks : NULL;
    for (guint i = 0; now && i < now->len; i++) {
        if (get_mark(now, i)->kind == kind && !pt_marks_have(then, get_mark(now, i)))
            return TRUE;
    }
    return pt_marks_count(now, kind) > 0 && pt_marks_count(now, kind) != pt_marks_count(then, kind);
}

gboolean pt_document_has_moved_marker(const PtDocument *document, PtMarkKind kind)
{
    if (pt_marks_count(document->source->marks, kind) == 0)
        return FALSE;
    g_autoptr(GArray) places = list_places(document, kind);
    if (kind == PT_MARK_GOAL)
        return !pt_goals_equal(document->goals, places);
    return places->len == 0 || document->start != g_array_index(places, PtPlace, 0);
}

/* Version 1 files may store a side view's exit on the ground below its mark. */
static gboolean has_fallen_goals(const PtDocument *document)
{
    const PtPlatformer *platformer = pt_world_as_platformer(document->world);
    const PtGrid *base = pt_source_get_grid(document->source);
    const GArray *marks = document->source->marks;
    g_autoptr(GArray) places = pt_places_new();
    for (guint i = 0; platformer && marks && i < marks->len; i++) {
        const PtMark *mark = get_mark(marks, i);
        const PtPlace cell = pt_grid_find_place(base, mark->cell.x, mark->cell.y, NULL);
        if (mark->kind == PT_MARK_GOAL)
            g_array_append_vals(places,
                                &(PtPlace){pt_platformer_find_pin(
                                    platformer, pt_side_view_locate(base, NULL, cell))},
                                1);
    }
    return platformer && document->source->is_saved_copy && pt_goals_equal(document->goals, places);
}

guint pt_document_count_removed_spawns(const PtDocument *document)
{
    const GArray *marks = document->source->marks;
    guint count = 0;
    for (guint i = 0; marks && i < marks->len; i++)
        count += get_mark(marks, i)->kind == PT_MARK_SPAWN &&
                 find_member(document->crowd,
                             pt_document_find_mark(document, get_mark(marks, i))) == PT_NO_AGENT;
    return count;
}

gboolean pt_document_has_idle_enemy(const PtDocument *document, const PtMember *member)
{
    const GArray *marks = document->source ? document->source->marks : NULL;
    for (guint i = 0; marks && member->aim == PT_AIM_TARGET && i < marks->len; i++) {
        const PtMark *mark = get_mark(marks, i);
        if (mark->kind == PT_MARK_SPAWN && pt_document_find_mark(document, mark) == member->start)
            return !mark->chases;
    }
    return FALSE;
}

GArray *pt_document_list_exits(const PtDocument *document)
{
    GArray *exits = document->source ? list_places(document, PT_MARK_GOAL) : pt_places_new();
    for (guint i = exits->len; i-- > 0;) {
        if (pt_document_find_goal(document, g_array_index(exits, PtPlace, i)) < 0)
            g_array_remove_index(exits, i);
    }
    return exits;
}

/* Enemies chase the player or, without one, head for the goal. */
void pt_document_add_spawns(PtDocument *document, const GArray *known)
{
    const GArray *marks = document->source->marks;
    if (!marks)
        return;
    const gboolean has_player =
        pt_marks_count(marks, PT_MARK_START) > 0 && document->start != PT_NO_PLACE;
    PtCrowd *crowd = pt_crowd_edit(&document->crowd);
    for (guint i = 0; i < marks->len && pt_crowd_count_agents(crowd) < PT_MAX_AGENTS; i++) {
        const PtMark *mark = get_mark(marks, i);
        if (mark->kind != PT_MARK_SPAWN || pt_marks_have(known, mark))
            continue;
        PtMember member = pt_member_new(pt_document_find_mark(document, mark), PT_NO_PLACE, FALSE);
        if (member.start == PT_NO_PLACE || find_member(crowd, member.start) != PT_NO_AGENT)
            continue;
        g_autofree char *name = g_strdup_printf("%s %u", mark->name, crowd->members->len + 1);
        member.name = g_intern_string(name);
        member.aim = has_player ? PT_AIM_TARGET : PT_AIM_SHARED_GOAL;
        pt_crowd_add_member(crowd, &member);
        if (has_player && crowd->target == PT_NO_PLACE)
            crowd->target = document->start;
    }
}

void pt_document_follow_spawns(PtDocument *document, const PtDocument *before)
{
    const GArray *marks = before->source->marks;
    if (document->crowd->members->len != before->crowd->members->len)
        return;
    for (guint i = 0; marks && i < marks->len; i++) {
        const PtMark *mark = get_mark(marks, i);
        if (mark->kind != PT_MARK_SPAWN || !pt_marks_have(document->source->marks, mark))
            continue;
        const guint member = find_member(before->crowd, pt_document_find_mark(before, mark));
        const PtPlace place = pt_document_find_mark(document, mark);
        if (member != PT_NO_AGENT && place != PT_NO_PLACE &&
            find_member(document->crowd, place) == PT_NO_AGENT)
            pt_crowd_member(pt_crowd_edit(&document->crowd), member)->start = place;
    }
}

/* Expectations about the player or the exit move with it. */
static void move_expectations(PtDocument *document, PtMarkKind kind, PtPlace from, PtPlace to)
{
    const char *old = from == PT_NO_PLACE ? NULL : pt_checks_spell_place(document->world, from);
    for (guint i = 0; old && i < document->checks.expectations->len; i++) {
        PtExpectation *each = &g_array_index(document->checks.expectations, PtExpectation, i);
        const char **end = kind == PT_MARK_START ? &each->from : &each->to;
        if (g_strcmp0(*end, old) == 0)
            *end = pt_checks_spell_place(document->world, to);
    }
}

/* With `carries`, expectations about the marker move with it. */
static void take_marks(PtDocument *document, PtMarkKind kind, gboolean carries)
{
    g_autoptr(GArray) places = list_places(document, kind);
    if (places->len == 0)
        return;
    const PtPlace first = g_array_index(places, PtPlace, 0);
    document->stand_ins[kind] = (PtStandIn){0};
    if (kind == PT_MARK_GOAL) {
        if (carries && places->len == 1 && document->goals->len == 1)
            move_expectations(document, kind, g_array_index(document->goals, PtPlace, 0), first);
        PT_SWAP(GArray *, document->goals, places);
        return;
    }
    if (document->start != PT_NO_PLACE && document->crowd->target == document->start)
        pt_crowd_edit(&document->crowd)->target = first;
    if (carries)
        move_expectations(document, kind, document->start, first);
    document->start = first;
}

/* When the source loses a mark, its marker becomes a stand-in, unless the user had moved it. */
static void note_departure(PtDocument *document, PtMarkKind kind, gboolean was_moved)
{
    if (!was_moved && kind == PT_MARK_START)
        document->start = PT_NO_PLACE;
    else if (!was_moved)
        g_array_set_size(document->goals, 0);
    pt_document_doubt_marker(document, kind);
}

void pt_document_follow_marks(PtDocument *document, const PtDocument *before, gboolean insists)
{
    const GArray *marks = document->source->marks;
    if (!marks || (before && !before->source->marks && !insists))
        return;
    pin_marks(document);
    for (PtMarkKind kind = 0; kind < PT_N_END_MARKS; kind++) {
        const gboolean was_marked = before && pt_marks_count(before->source->marks, kind) > 0;
        const gboolean had_fallen = was_marked && kind == PT_MARK_GOAL && has_fallen_goals(before);
        const gboolean was_moved =
            was_marked && !had_fallen && pt_document_has_moved_marker(before, kind);
        if (pt_marks_count(marks, kind) == 0) {
            if (was_marked)
                note_departure(document, kind, was_moved);
            /* If the user removed the role, the loss is intended. */
            document->stand_ins[kind].left_source |= was_marked && !insists;
        } else if (had_fallen || pt_document_lacks_marker(document, kind) ||
                   (have_changed(document, before, kind) && (insists || !was_moved))) {
            take_marks(document, kind, was_marked && !was_moved);
        }
    }
}

void pt_document_restore_marks(PtDocument *document)
{
    if (!document->source->marks)
        return;
    pin_marks(document);
    take_marks(document, PT_MARK_START, FALSE);
    take_marks(document, PT_MARK_GOAL, FALSE);
    pt_document_add_spawns(document, NULL);
}

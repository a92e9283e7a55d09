/* Where each link leads. One that is broken is taken to lead where it was probably meant to, so
 * that what lies beyond it is not reported too. */
#include "core/game/steps.h"
#include "core/io/output.h"

#define BESIDE 2        /* tiles */
#define FARTHEST_SLIP 3 /* tiles from a wall to the floor that was meant */
#define FEWEST_LINKS 20 /* by which to tell whether a game's doors lie on its floor */
#define MOST_IN_WALLS 0.05

/* The only map that has a link to this one and none back, or failing that a like name. */
static guint guess_map(const PtGame *self, const PtGameLink *link)
{
    g_autofree char *stem = pt_path_get_stem(link->meant.map);
    g_autofree guint8 *is_unanswered = g_malloc0(self->maps->len);
    PT_EACH (const PtGameLink, other, self->links)
        is_unanswered[other->from] |= other->to == link->from && !other->is_broken;
    PT_EACH (const PtGameLink, other, self->links) {
        if (other->from == link->from && other->to != PT_NO_MAP && !other->is_broken)
            is_unanswered[other->to] = FALSE;
    }
    guint best = PT_NO_MAP;
    guint n_best = 0;
    int highest = 1;
    for (guint i = 0; i < self->maps->len; i++) {

        const PtSource *source = pt_game_get_source(self, i);
        const gboolean is_alike =
            pt_names_are_alike(stem, pt_game_get_map(self, i)->stem) ||
            (source && source->uid && pt_names_are_alike(link->meant.map, source->uid));
        const int score = i == link->from ? 0 : 2 * is_alike + is_unanswered[i];
        n_best = score > highest ? 1 : n_best + (score == highest);
        best = score >= highest ? i : best;
        highest = MAX(highest, score);
    }
    return n_best == 1 ? best : PT_NO_MAP;
}

static const PtMark *find_own_mark(const PtGame *self, const PtGameLink *link)
{
    PT_EACH (const PtMark, mark, pt_game_get_source(self, link->from)->marks) {
        if (mark->kind == PT_MARK_LINK && mark->cell.x == link->mark.cell.x &&
            mark->cell.y == link->mark.cell.y && mark->to.map == link->mark.to.map)
            return mark;
    }
    return NULL;
}

/* Takes `cause`. */
static void report(const PtGame *self, PtGameLink *link, char *cause)
{
    link->is_broken = TRUE;
    pt_game_map_report(pt_game_get_map(self, link->from), PT_RULE_BROKEN_LINK, PT_SEVERITY_ERROR,
                       find_own_mark(self, link),
                       pt_link_say_broken(&link->mark, pt_game_get_source(self, link->from)),
                       cause);
}

/* In most games doors are walked onto, and then one in a wall cannot be used. */
static void find_whether_links_need_floor(const PtGame *self)
{
    guint n_in_walls = 0;
    PT_EACH (const PtGameLink, link, self->links) {
        const PtGrid *base = pt_source_get_grid(pt_game_get_source(self, link->from));
        const PtMark *mark = &link->mark;
        n_in_walls += !mark->to.is_scripted &&
                      pt_world_is_blocked(
                          &base->world, pt_grid_find_place(base, mark->cell.x, mark->cell.y, NULL));
    }
    PT_EACH_POINTER (PtGameMap, map, self->maps)
        map->around.links_need_floor =
            self->links->len >= FEWEST_LINKS && n_in_walls <= MOST_IN_WALLS * self->links->len;
}

/* Whether most of the names that may be those of maps are. */
static gboolean are_vague_names_maps(const PtGame *self, const PtMapIndex *index)
{
    int balance = 0;
    for (guint i = 0; i < self->maps->len; i++) {
        const PtSource *source = pt_game_get_source(self, i);
        for (guint k = 0; source && k < source->marks->len; k++) {
            const PtMark *mark = &g_array_index(source->marks, PtMark, k);
            if (mark->kind == PT_MARK_LINK && mark->to.is_vague)
                balance += pt_map_index_find(index, i, mark->to.name) != PT_NO_MAP ? 2 : -1;
        }
    }
    return balance > 0;
}

void pt_game_list_links(PtGame *self)
{
    g_autoptr(PtMapIndex) index = pt_map_index_new(self);
    const gboolean has_vague_maps = are_vague_names_maps(self, index);
    for (guint i = 0; i < self->maps->len; i++) {
        const PtSource *source = pt_game_get_source(self, i);
        for (guint k = 0; source && k < source->marks->len; k++) {
            PtGameLink link = {i, PT_NO_MAP, g_array_index(source->marks, PtMark, k)};
            const PtDestination *to = &link.meant;
            if (link.mark.kind != PT_MARK_LINK)
                continue;
            link.meant =
                link.mark.to.is_vague && has_vague_maps
                    ? (PtDestination){link.mark.to.name, .is_scripted = link.mark.to.is_scripted}
                    : link.mark.to;
            pt_game_get_map(self, i)->around.has_script_out |= to->is_scripted && !to->is_joined;
            if (to->is_joined)
                link.to = i;
            else if (to->map)
                link.to = pt_map_index_find(index, i, to->map);
            link.is_broken =
                to->map && link.to == PT_NO_MAP && !pt_map_index_knows(index, i, to->map);
            if (to->map || to->is_joined || to->is_spelled)
                g_array_append_val(self->links, link);
        }
    }
    PT_EACH (PtGameLink, link, self->links) {
        if (!link->is_broken)
            continue;
        link->is_misnamed = TRUE;
        link->to = guess_map(self, link);
        g_autofree char *guess =
            link->to == PT_NO_MAP
                ? NULL
                : g_strdup_printf(_("Is %s meant?"), pt_game_get_map(self, link->to)->name);
        g_autofree char *fault = g_strdup_printf(_("There is no map “%s”."), link->meant.map);
        report(self, link, g_strjoin(" ", fault, guess, NULL));
    }
    find_whether_links_need_floor(self);
}

static gboolean can_land(const PtGame *self, guint map, const PtMark *mark)
{
    const PtLevel *level = pt_game_get_map(self, map)->around.level;
    return pt_mark_find_landing(mark, level->source, level->space->world) != PT_NO_PLACE;
}

static gboolean land(const PtGame *self, PtGameLink *link, const PtMark *mark)
{
    link->landing = *mark;
    link->landing.kind = PT_MARK_ENTRANCE;
    link->landing.is_derived = FALSE;
    /* One steps out of a door that is in a wall. */
    link->landing.reach =
        mark->kind == PT_MARK_ENTRANCE ? 0 : pt_game_get_source(self, link->to)->split;
    return link->lands = can_land(self, link->to, &link->landing);
}

/* Where nothing is said, one comes in at the player's start or at the door that leads back. */
static void land_by_default(const PtGame *self, PtGameLink *link)
{
    const PtGameMap *map = pt_game_get_map(self, link->to);
    for (guint i = 0; i < map->n_links; i++) {
        const PtGameLink *back = pt_game_get_link(self, map->first_link + i);
        if (back->to == link->from && !back->mark.to.is_scripted && land(self, link, &back->mark))
            return;
    }
    PT_EACH (const PtMark, mark, map->document->source->marks) {
        if (mark->kind == PT_MARK_START && land(self, link, mark))
            return;
    }
}

/* NULL if it lands. */
static char *land_by_name(const PtGame *self, PtGameLink *link)
{
    const PtGameMap *map = pt_game_get_map(self, link->to);
    const PtSource *source = map->document->source;
    const char *name = link->meant.name;
    const PtCell *foot = *name == '@' ? g_hash_table_lookup(source->game.feet, name + 1) : NULL;
    PtMark at_foot = pt_mark_at(PT_MARK_NAMED, foot ? *foot : (PtCell){0});
    const PtMark *named = foot ? &at_foot : pt_marks_find_named(source->marks, name);
    /* Two doors may share an id. */
    for (guint i = 0; !named && i < map->n_links; i++) {
        const PtGameLink *back = pt_game_get_link(self, map->first_link + i);
        named = back->mark.tag == name && back->to == link->from ? &back->mark : NULL;
    }
    if (named && land(self, link, named))
        return NULL;
    if (named) {
        g_autofree char *where = pt_source_name_cell(source, named->cell);
        return g_strdup_printf(_("It lands in %s at %s, where nobody can stand."), map->name,
                               where);
    }
    PT_EACH (const PtMark, mark, source->marks) {
        if (mark->label && pt_names_are_alike(name, mark->label) && land(self, link, mark))
            return g_strdup_printf(_("Nothing in %s is called “%s”. Is “%s” meant?"), map->name,
                                   name, mark->label);
    }
    return g_strdup_printf(_("Nothing in %s is called “%s”."), map->name, name);
}

/* Whether a door there has been walled in too, which is then the one finding. */
static gboolean is_at_walled_door(const PtGame *self, const PtGameLink *link, const PtMark *landing)
{
    const PtGameMap *map = pt_game_get_map(self, link->to);
    const PtLevel *level = map->around.level;
    const int split = level->source->split;
    for (guint i = 0; i < map->n_links; i++) {
        const PtGameLink *back = pt_game_get_link(self, map->first_link + i);
        if (!back->target || !pt_marks_are_near(&back->mark, landing, BESIDE * split))
            continue;
        g_autofree guint8 *seen = g_malloc0(level->space->n_places);
        g_autoptr(GArray) room = g_array_copy(back->target->touches);
        pt_flood_at_most(level->space, PT_FORWARD | PT_BACKWARD, PT_ALL_KEYS, room, seen,
                         PT_POCKET_TILES * split * split + 1);
        gboolean has_more = FALSE;
        PT_EACH (const PtTarget, target, level->targets)
            has_more |= target->touches->len > 0 && !pt_places_meet(target->touches, seen);
        if (has_more && room->len <= (guint)(PT_POCKET_TILES * split * split))
            return TRUE;
    }
    return FALSE;
}

static char *land_at_position(const PtGame *self, PtGameLink *link)
{
    const PtGameMap *map = pt_game_get_map(self, link->to);
    const PtSource *source = map->document->source;
    const PtMark given =
        pt_mark_at(PT_MARK_ENTRANCE, pt_destination_find_cell(&link->mark.to, source));
    if (land(self, link, &given))
        return NULL;
    g_autofree char *where = pt_source_name_cell(source, given.cell);
    const PtPlace place =
        pt_grid_find_place(pt_source_get_grid(source), given.cell.x, given.cell.y, NULL);
    const char *maker = place != PT_NO_PLACE ? pt_source_blame_wall(source, place) : NULL;
    if (place == PT_NO_PLACE)
        return g_strdup_printf(_("It lands at %s, which is outside %s."), where, map->name);
    const gboolean is_explained = is_at_walled_door(self, link, &given);
    for (link->landing.reach = 1;
         link->landing.reach <= FARTHEST_SLIP * source->split && !link->lands;
         link->landing.reach += !link->lands)
        link->lands = can_land(self, link->to, &link->landing);
    if (is_explained)
        return NULL;
    return maker ? g_strdup_printf(_("It lands in %s at %s, which is a wall of “%s”."), map->name,
                                   where, maker)
                 : g_strdup_printf(_("It lands in %s at %s, where nobody can stand."), map->name,
                                   where);
}

static int compare_links(gconstpointer a, gconstpointer b)
{
    return (int)((const PtGameLink *)a)->from - (int)((const PtGameLink *)b)->from;
}

static void file_links(PtGame *self)
{
    g_array_sort(self->links, compare_links);
    for (guint i = self->links->len; i-- > 0;) {
        PtGameLink *link = pt_game_get_link(self, i);
        PtGameMap *map = pt_game_get_map(self, link->from);
        map->first_link = i;
        map->n_links++;
        for (guint k = 0; map->around.level && !link->target && !link->mark.to.is_scripted &&
                          k < map->around.level->targets->len;
             k++) {
            const PtTarget *target = &g_array_index(map->around.level->targets, PtTarget, k);
            if (target->mark.kind == PT_MARK_LINK && target->is_edge == link->is_edge &&
                target->mark.to.map == link->mark.to.map &&
                target->mark.cell.x == link->mark.cell.x &&
                target->mark.cell.y == link->mark.cell.y)
                link->target = target;
        }
    }
}

void pt_game_land_links(PtGame *self)
{
    file_links(self);
    PT_EACH (PtGameLink, link, self->links) {
        const PtDestination *to = &link->meant;
        if (!pt_game_get_source(self, link->to) || !pt_game_get_source(self, link->from))
            continue;
        pt_game_get_map(self, link->to)->around.is_linked |= link->to != link->from;
        if (link->is_edge || to->is_joined) {
            const PtMark given =
                link->is_edge ? link->landing
                              : pt_mark_at(PT_MARK_ENTRANCE,
                                           (PtCell){(int)to->position.x, (int)to->position.y});
            link->aim = given.cell;
            land(self, link, &given);
            continue;
        }
        g_autofree char *fault = NULL;
        if (to->has_position)
            fault = land_at_position(self, link);
        else if (to->name)
            fault = land_by_name(self, link);
        if (!link->lands)
            land_by_default(self, link);
        link->aim = to->has_position
                        ? pt_destination_find_cell(to, pt_game_get_source(self, link->to))
                        : link->landing.cell;
        link->is_misplaced = fault && to->has_position;
        if (fault && !link->is_broken)
            report(self, link, g_steal_pointer(&fault));
    }
}

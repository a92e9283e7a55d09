/* Follows the player through a game, from link to link and with the keys that they find. Where they
 * are stuck, one thing is blamed and then taken as mended, so that one cause is one finding. */
#include "core/game/steps.h"
#include "core/io/levels/guess.h"

#define BESIDE 2 /* tiles */

typedef struct {
    GArray *starts; /* PtPlace */
    PtReach reach;  /* without places until it is entered */
    guint8 *unlocked;
    GPtrArray *keys; /* the interned names of those that can be brought here */
    gboolean is_stale, is_blamed, has_used_start;
} Visit;

typedef struct {
    PtGame *game;
    Visit *visits;
    guint8 *is_passed; /* by link */

    GHashTable *lacked; /* by such a name, 1 + the map that is to be checked without it */
} Traveller;

static const PtLevel *get_level(const Traveller *self, guint map)
{
    return map == PT_NO_MAP ? NULL : pt_game_get_map(self->game, map)->around.level;
}

static gboolean holds(const Traveller *self, guint map, const char *key)
{
    return g_ptr_array_find(self->visits[map].keys, key, NULL);
}

/* The set of maps that links lead to from `from`; with `both_ways`, that are joined to it at all.
 */
static guint8 *flood_maps(const PtGame *game, guint from, gboolean both_ways)
{
    guint8 *seen = g_malloc0(game->maps->len);
    seen[from] = TRUE;
    for (gboolean grows = TRUE; grows;) {
        grows = FALSE;
        PT_EACH (const PtGameLink, link, game->links) {
            if (link->to != PT_NO_MAP && seen[link->from] != seen[link->to] &&
                (both_ways || seen[link->from]))
                grows = seen[link->from] = seen[link->to] = TRUE;
        }
    }
    return seen;
}

/* A key goes wherever links lead from `home`, and to the parts of the game that only its code joins
 * to that. Without a home it is held everywhere. */
static void take_key(Traveller *self, const char *key, guint home)
{
    if (home != PT_NO_MAP && holds(self, home, key))
        return;
    g_autofree guint8 *ahead = home != PT_NO_MAP ? flood_maps(self->game, home, FALSE) : NULL;
    g_autofree guint8 *joined = home != PT_NO_MAP ? flood_maps(self->game, home, TRUE) : NULL;
    for (guint i = 0; i < self->game->maps->len; i++) {
        if (holds(self, i, key) || (ahead && joined && joined[i] && !ahead[i]))
            continue;
        g_ptr_array_add(self->visits[i].keys, (gpointer)key);
        self->visits[i].is_stale |= self->visits[i].starts->len > 0;
    }
}

static void add_entrance(Traveller *self, guint map, const PtMark *mark, const char *from)
{
    const PtLevel *level = get_level(self, map);
    Visit *visit = &self->visits[map];
    const PtPlace place = pt_mark_find_landing(mark, level->source, level->space->world);
    if (place == PT_NO_PLACE || pt_places_have(visit->starts, place))
        return;
    g_array_append_val(visit->starts, place);
    g_array_append_vals(pt_game_get_map(self->game, map)->around.entrances,
                        &(PtEntrance){*mark, from, visit->is_blamed}, 1);
    visit->is_stale |= !visit->reach.places || !visit->reach.places[place];
}

/* An entrance at which a link lands, or beside a door that leads back to one that does, is used
 * only by way of that link. */
static gboolean is_claimed(const Traveller *self, guint map, const PtMark *mark)
{
    const int beside = BESIDE * get_level(self, map)->source->split;
    PT_EACH (const PtGameLink, link, self->game->links) {
        const gboolean is_by_default = !link->meant.name && !link->meant.has_position;
        if (link->to == map && link->lands && link->from != map && !link->is_edge &&
            pt_marks_are_near(&link->landing, mark, is_by_default ? beside : 0))
            return TRUE;
    }
    return FALSE;
}

static void enter_at_start(Traveller *self, guint map)
{
    self->visits[map].has_used_start = TRUE;
    PT_EACH (const PtMark, mark, get_level(self, map)->source->marks) {
        if (mark->kind == PT_MARK_START && !mark->is_derived &&
            (pt_marks_count(get_level(self, map)->source->marks, PT_MARK_START) == 1 ||
             !is_claimed(self, map, mark)))
            add_entrance(self, map, mark, NULL);
    }
}

static void enter(Traveller *self, guint map, gboolean is_root)
{
    const PtLevel *level = get_level(self, map);
    if (!level || (self->visits[map].starts->len > 0 && !is_root))
        return;
    if (is_root)
        enter_at_start(self, map);
    const gboolean has_start = self->visits[map].starts->len > 0;
    PT_EACH (const PtMark, mark, level->source->marks) {
        if (mark->kind == PT_MARK_ENTRANCE &&
            ((is_root && !has_start) || !is_claimed(self, map, mark)))
            add_entrance(self, map, mark, NULL);
    }
    PT_EACH (const PtMark, mark, level->source->marks) {
        if (is_root && mark->kind == PT_MARK_START && self->visits[map].starts->len == 0)
            add_entrance(self, map, mark, NULL);
    }
    PT_EACH (const PtTarget, target, level->targets) {
        if (is_root && pt_mark_leaves_level(&target->mark) && self->visits[map].starts->len == 0)
            add_entrance(self, map, &target->mark, NULL);
    }
}

static void pass(Traveller *self, guint index)
{
    const PtGameLink *link = pt_game_get_link(self->game, index);
    self->is_passed[index] = TRUE;
    if (!get_level(self, link->to))
        return;
    enter(self, link->to, !link->lands && !link->is_edge && link->to != link->from);
    if (link->lands && (link->to != link->from || !link->target))
        add_entrance(self, link->to, &link->landing, pt_game_get_map(self->game, link->from)->name);
}

/* After a drop, one may have a key and no way out with it. */
static gboolean can_carry_out(const PtLevel *level, const PtReach *reach, guint key)
{
    for (guint keys = 0; reach->layers && keys < reach->layers->len; keys++) {
        const guint8 *layer = keys >> key & 1 ? reach->layers->pdata[keys] : NULL;
        for (guint i = 0; layer && i < level->targets->len; i++) {
            const PtTarget *target = &g_array_index(level->targets, PtTarget, i);
            if (pt_target_is_way_out(target) && pt_places_meet(target->touches, layer))
                return TRUE;
        }
    }
    return !reach->layers && reach->keys >> key & 1;
}

static void explore(Traveller *self, guint index)
{
    const PtGameMap *map = pt_game_get_map(self->game, index);
    const PtSpace *space = map->around.level->space;
    Visit *visit = &self->visits[index];
    const PtKeys held = pt_space_find_keys(space, visit->keys);
    visit->is_stale = FALSE;
    pt_reach_clear(&visit->reach);
    g_free(visit->unlocked);
    visit->reach = pt_reach_explore(space, (PtWalk){pt_places_get(visit->starts, 0), PT_NO_PLACE,
                                                    .others = visit->starts, held});
    visit->unlocked = space->n_keys > 0
                          ? pt_flood_from(space, PT_FORWARD, PT_ALL_KEYS, visit->starts)
                          : g_memdup2(visit->reach.places, space->n_places);
    for (guint key = 0; key < space->n_keys; key++) {
        if (can_carry_out(map->around.level, &visit->reach, key))
            take_key(self, g_intern_string(space->key_names[key]), index);
    }
    for (guint i = map->first_link; i < map->first_link + map->n_links; i++) {
        const PtGameLink *link = pt_game_get_link(self->game, i);
        if (!self->is_passed[i] && (!link->mark.lock || holds(self, index, link->mark.lock)) &&
            (!link->target || pt_places_meet(link->target->touches, visit->reach.places)))
            pass(self, i);
    }
}

static void go_on(Traveller *self, PtCancel *cancel)
{
    for (gboolean moves = TRUE; moves && !pt_is_cancelled(cancel);) {
        moves = FALSE;
        for (guint i = 0; i < self->game->maps->len; i++) {
            moves |= self->visits[i].is_stale;
            if (self->visits[i].is_stale)
                explore(self, i);
        }
    }
}

/* How many places lead to a link that the player does not get to. None, if no link lands among them
 * or the player is shut in at the door: the fault is then surely here. */
static guint weigh_link(const Traveller *self, const PtGameLink *link)
{
    const PtLevel *level = get_level(self, link->from);
    guint room = 0;
    for (PtPlace place = 0; place < level->space->n_places; place++)
        room += self->visits[link->from].unlocked[place] != 0;
    if (room <= (guint)(PT_POCKET_TILES * level->source->split * level->source->split))
        return 0;
    g_autofree guint8 *seen = g_malloc0(level->space->n_places);
    g_autoptr(GArray) places = g_array_copy(link->target->touches);
    pt_flood(level->space, PT_BACKWARD, PT_ALL_KEYS, places, seen);
    PT_EACH (const PtGameLink, other, self->game->links) {
        if (other->to == link->from && other->from != link->from && other->lands &&
            seen[pt_mark_find_landing(&other->landing, level->source, level->space->world)])
            return places->len;
    }
    return 0;
}

/* With `surely`, only one that no other way could reach. An edge need not be reached if the map
 * beyond it is. */
static gboolean blame_link(Traveller *self, gboolean surely)
{
    guint best = G_MAXUINT;
    guint least = G_MAXUINT;
    for (guint i = 0; i < self->game->links->len && least > 0; i++) {
        const PtGameLink *link = pt_game_get_link(self->game, i);
        const guint8 *unlocked = self->visits[link->from].unlocked;
        if (self->is_passed[i] || !unlocked || !link->target || link->to == link->from ||
            pt_places_meet(link->target->touches, unlocked) ||
            (link->is_edge && (surely || !link->lands || self->visits[link->to].unlocked)))
            continue;
        /* Of edges, the one with the most room is the likeliest to be meant as a way. */
        const guint weight = link->is_edge ? G_MAXUINT - 1 - MIN(link->target->touches->len, 1)
                                           : weigh_link(self, link);
        best = weight < least ? i : best;
        least = MIN(least, weight);
    }
    if (best == G_MAXUINT || (surely && least > 0))
        return FALSE;
    const PtGameLink *link = pt_game_get_link(self->game, best);
    PtGameMap *map = pt_game_get_map(self->game, link->from);
    const PtSpace *space = map->around.level->space;
    g_autofree guint8 *beside =
        pt_flood_from(space, PT_FORWARD, PT_ALL_KEYS, link->target->touches);
    self->visits[link->from].is_blamed = TRUE;
    /* The other doors of the same part have the same cause. */
    for (guint i = map->first_link; i < map->first_link + map->n_links; i++) {
        const PtGameLink *other = pt_game_get_link(self->game, i);
        if (i == best ||
            (!self->is_passed[i] && other->target && !other->is_edge &&
             pt_places_meet(other->target->touches, beside) &&
             !pt_places_meet(other->target->touches, self->visits[link->from].unlocked))) {
            g_array_append_val(map->around.cut_off, other->mark.cell);
            pass(self, i);
        }
    }
    return TRUE;
}

/* The map that has the key, or PT_NO_MAP. Sets whether the player would get to it if nothing were
 * locked. */
static guint find_key(const Traveller *self, const char *name, gboolean *is_open)
{
    guint found = PT_NO_MAP;
    *is_open = FALSE;
    for (guint i = 0; i < self->game->maps->len; i++) {
        for (guint k = 0; get_level(self, i) && k < get_level(self, i)->targets->len; k++) {
            const PtTarget *target = &g_array_index(get_level(self, i)->targets, PtTarget, k);
            if (target->key != name || *is_open)
                continue;
            *is_open = self->visits[i].unlocked &&
                       pt_places_meet(target->touches, self->visits[i].unlocked);
            found = found == PT_NO_MAP || self->visits[i].unlocked ? i : found;
        }
    }
    return found;
}

/* The interned names of the keys that the player is stopped for in a map. The caller frees them. */
static GPtrArray *list_wanted_keys(const Traveller *self, guint index)
{
    const PtGameMap *map = pt_game_get_map(self->game, index);
    const PtSpace *space = map->around.level->space;
    const PtReach *reach = &self->visits[index].reach;
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves + 1);
    GPtrArray *names = g_ptr_array_new();
    PtKeys wanted = 0;
    for (PtPlace place = 0; space->n_keys > 0 && place < space->n_places; place++) {
        const guint n_moves =
            reach->places[place] ? space->klass->get_successors(space, place, moves) : 0;
        for (guint k = 0; k < n_moves; k++)
            wanted |= reach->places[moves[k].other] ? 0 : moves[k].lock;
    }
    for (guint key = 0; key < space->n_keys; key++) {
        if (wanted >> key & 1)
            g_ptr_array_add(names, (gpointer)g_intern_string(space->key_names[key]));
    }
    PT_EACH (const PtTarget, target, map->around.level->targets) {
        if (target->mark.lock && pt_places_meet(target->touches, reach->places))
            g_ptr_array_add(names, (gpointer)target->mark.lock);
    }
    return names;
}

/* A map that links lead to may have a start too, which is often only for trying it out. It counts
 * as a way in, but not as a way round a lock. */
static gboolean enter_at_other_starts(Traveller *self)
{
    gboolean any = FALSE;
    for (guint i = 0; i < self->game->maps->len; i++) {
        if (!self->visits[i].unlocked || self->visits[i].has_used_start)
            continue;
        g_autoptr(GPtrArray) wanted = list_wanted_keys(self, i);
        gboolean waits = FALSE;
        PT_EACH_POINTER (const char, name, wanted)
            waits |= !holds(self, i, name);
        if (!waits)
            enter_at_start(self, i);
        any |= !waits;
    }
    return any;
}

/* A key that is walled off is the fault of its own map; any other, of the first lock. With
 * `surely`, only one that does not lie where the player has yet to come. */
static gboolean blame_key(Traveller *self, gboolean surely)
{
    for (guint i = 0; i < self->game->maps->len; i++) {
        g_autoptr(GPtrArray) wanted =
            self->visits[i].unlocked ? list_wanted_keys(self, i) : g_ptr_array_new();
        PT_EACH_POINTER (const char, name, wanted) {
            gboolean is_open = FALSE;
            const guint home = holds(self, i, name) ? PT_NO_MAP : find_key(self, name, &is_open);
            if (holds(self, i, name) ||
                (surely && home != PT_NO_MAP && (is_open || !self->visits[home].unlocked)))
                continue;
            const guint blamed =
                home != PT_NO_MAP && !is_open && self->visits[home].unlocked ? home : i;
            self->visits[blamed].is_blamed = TRUE;
            if (blamed != home || home == i)
                g_array_append_vals(
                    pt_game_get_map(self->game, blamed)->around.missing,
                    &(PtMissingKey){
                        name, home == PT_NO_MAP ? NULL : pt_game_get_map(self->game, home)->name},
                    1);
            g_hash_table_insert(self->lacked, (gpointer)name, GUINT_TO_POINTER(blamed + 1));
            take_key(self, name, PT_NO_MAP);
            return TRUE;
        }
    }
    return FALSE;
}

/* What is left lies beyond links that could not be followed. */
static gboolean enter_any(Traveller *self, guint8 *is_tried)
{
    for (guint i = 0; i < self->game->maps->len; i++) {
        if (self->visits[i].starts->len == 0 && !is_tried[i]) {
            is_tried[i] = TRUE;
            enter(self, i, TRUE);
            return TRUE;
        }
    }
    return FALSE;
}

static void go_to_the_end(Traveller *self, PtCancel *cancel)
{
    do
        go_on(self, cancel);
    while (!pt_is_cancelled(cancel) &&
           (enter_at_other_starts(self) || blame_link(self, TRUE) || blame_key(self, TRUE) ||
            blame_link(self, FALSE) || blame_key(self, FALSE)));
}

void pt_game_travel(PtGame *self, const GArray *roots, PtCancel *cancel)
{
    const guint n_maps = self->maps->len;
    g_autofree Visit *visits = g_new0(Visit, n_maps);
    g_autofree guint8 *is_passed = g_malloc0(self->links->len + 1);
    g_autofree guint8 *is_tried = g_malloc0(n_maps);
    g_autoptr(GHashTable) lacked = g_hash_table_new(NULL, NULL);
    Traveller traveller = {self, visits, is_passed, lacked};
    const json_t *given = self->file ? json_object_get(self->file->root, "keys") : NULL;
    for (guint i = 0; i < n_maps; i++)
        visits[i] = (Visit){pt_places_new(), .keys = g_ptr_array_new()};
    for (gsize i = 0; i < json_array_size(given); i++) {
        const char *name = json_string_value(json_array_get(given, i));
        take_key(&traveller, g_intern_string(name), PT_NO_MAP);
        take_key(&traveller, pt_key_name_tidy(name), PT_NO_MAP);
    }
    /* What lies in an orphan is of no help to the rest. */
    for (int orphans = FALSE; orphans <= TRUE; orphans++) {
        PT_EACH (const PtGameRoot, root, roots) {
            if (root->is_orphan == orphans)
                enter(&traveller, root->map, TRUE);
        }
        go_to_the_end(&traveller, cancel);
    }
    while (!pt_is_cancelled(cancel) && enter_any(&traveller, is_tried))
        go_to_the_end(&traveller, cancel);
    for (guint i = 0; i < n_maps; i++) {
        PT_EACH_POINTER (char, name, visits[i].keys) {
            if (GPOINTER_TO_UINT(g_hash_table_lookup(lacked, name)) != i + 1)
                g_ptr_array_add(pt_game_get_map(self, i)->around.keys, name);
        }
        g_array_unref(visits[i].starts);
        g_ptr_array_unref(visits[i].keys);
        pt_reach_clear(&visits[i].reach);
        g_free(visits[i].unlocked);
    }
}

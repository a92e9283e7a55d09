/* locked-out, in a side view. A platformer's links pass through the locked doors of its source, so
 * the level is baked again with those that the keys in hand leave shut. */
#include "core/base/words.h"
#include "core/diagnose/rule.h"
#include "core/level/side-view.h"

#define MOST_BAKINGS 64

/* Where the character is after picking up a key. */
typedef struct {
    PtPoint position;
    PtKeys keys;
} Stage;

typedef struct {
    const PtTrip *trip;
    const PtGrid *base;
    const PtSpace *cells; /* of the base, for its keys */
    GArray *locks, *keys; /* PtPlace, of the base */
    GArray *stages;       /* Stage */
    guint8 *goals_reached;
} Quest;

static PtKeys get_lock(const Quest *self, PtPlace cell)
{
    const char *name = pt_grid_get_terrain(self->base, cell)->lock;
    for (guint bit = 0; bit < self->cells->n_keys; bit++) {
        if (g_strcmp0(name, self->cells->key_names[bit]) == 0)
            return (PtKeys)(1U << bit);
    }
    return 0;
}

static PtWorld *bake_with_doors(const Quest *self, PtKeys held)
{
    g_autoptr(PtDesign) design =
        pt_design_copy(pt_world_as_level(self->trip->space->world)->design);
    for (guint i = 0; i < self->locks->len; i++) {
        const PtCell cell = pt_grid_get_cell(self->base, pt_places_get(self->locks, i));
        if (get_lock(self, pt_places_get(self->locks, i)) & ~held)
            pt_design_add_platform(
                design, (PtPlatform){{cell.x, self->base->height - 1 - cell.y, 1, 1}}, NULL);
    }
    return pt_level_bake(design, (PtBakeControl){self->trip->cancellable}, NULL);
}

/* The node from which the place is touched, if one is within reach; or PT_NO_PLACE. */
static PtPlace find_arrival(const PtSpace *space, const guint8 *reached, PtPlace place)
{
    g_autoptr(GArray) arrivals = pt_space_list_arrivals(space, &place, 1);
    for (guint i = 0; i < arrivals->len; i++) {
        if (reached[pt_places_get(arrivals, i)])
            return pt_places_get(arrivals, i);
    }
    return PT_NO_PLACE;
}

static void add_stage(const Quest *self, Stage stage)
{
    for (guint i = 0; i < self->stages->len; i++) {
        const Stage *known = &g_array_index(self->stages, Stage, i);
        if (known->keys == stage.keys && pt_point_distance(known->position, stage.position) == 0)
            return;
    }
    g_array_append_val(self->stages, stage);
}

/* FALSE if baking fails. */
static gboolean explore(const Quest *self, Stage stage)
{
    g_autoptr(PtWorld) world = bake_with_doors(self, stage.keys);
    if (!world || pt_world_count_places(world) == 0)
        return FALSE;
    const PtLevel *level = pt_world_as_level(world);
    const GArray *goals = self->trip->given_goals;
    g_autoptr(GArray) wanted = pt_places_new();
    g_array_set_size(wanted, goals->len + self->keys->len);
    for (guint i = 0; i < wanted->len; i++)
        g_array_index(wanted, PtPlace, i) =
            i < goals->len
                ? pt_world_carry_place(self->trip->space->world, pt_places_get(goals, i), world)
                : pt_level_pin(level, pt_side_view_locate_item(
                                          self->base, pt_places_get(self->keys, i - goals->len)));
    const PtPlace start = pt_level_pin(level, stage.position);
    g_autoptr(PtSpace) space = pt_space_new(world, "", NULL);
    g_autoptr(GArray) seeds = pt_places_new_one(pt_space_find_room(space, start));
    g_autofree guint8 *reached = pt_flood_from(space, PT_FORWARD, 0, seeds);
    for (guint i = 0; i < wanted->len; i++) {
        const PtPlace node = find_arrival(space, reached, pt_places_get(wanted, i));
        if (node == PT_NO_PLACE)
            continue;
        if (i < goals->len) {
            self->goals_reached[i] = TRUE;
            continue;
        }
        const PtKeys key =
            self->cells->klass->get_keys_at(self->cells, pt_places_get(self->keys, i - goals->len));
        if (key & ~stage.keys)
            add_stage(self, (Stage){pt_level_locate(level, node), stage.keys | key});
    }
    return TRUE;
}

/* The goals that are still wanted: every exit, or any one of other goals. */
static GArray *list_missing(const Quest *self, gboolean needs_all)
{
    const GArray *goals = self->trip->given_goals;
    GArray *missing = pt_places_new();
    for (guint i = 0; i < goals->len; i++) {
        if (!self->goals_reached[i] && find_arrival(self->trip->space, self->trip->reach.places,
                                                    pt_places_get(goals, i)) != PT_NO_PLACE)
            g_array_append_val(missing, g_array_index(goals, PtPlace, i));
        else if (self->goals_reached[i] && !needs_all)
            return g_array_set_size(missing, 0);
    }
    return missing;
}

void pt_check_side_locks(const PtTrip *trip)
{
    const PtSource *source = trip->diagnosis->document->source;
    const PtLevel *level = pt_world_as_level(trip->space->world);
    if (!level || !source || !trip->arrives)
        return;
    g_autoptr(PtSpace) cells = pt_space_new(source->base, "", NULL);
    g_autoptr(GArray) locks = pt_places_new();
    g_autoptr(GArray) keys = pt_places_new();
    g_autoptr(GArray) stages = g_array_new(FALSE, FALSE, sizeof(Stage));
    g_autofree guint8 *goals_reached = g_malloc0(trip->given_goals->len);
    const Quest self = {trip,         pt_world_as_grid(source->base), cells, locks, keys, stages,
                        goals_reached};
    for (PtPlace cell = 0; cells->n_keys > 0 && cell < cells->n_places; cell++) {
        if (pt_grid_get_terrain(self.base, cell)->lock)
            g_array_append_val(locks, cell);
        if (pt_grid_get_terrain(self.base, cell)->key)
            g_array_append_val(keys, cell);
    }
    if (locks->len == 0 || keys->len == 0)
        return;
    add_stage(&self, (Stage){pt_level_locate(level, trip->start)});
    g_autoptr(GArray) missing = g_array_copy((GArray *)trip->given_goals);
    /* The newest first, since that holds the most keys. */
    for (guint n_baked = 0; missing->len > 0 && stages->len > 0; n_baked++) {
        const Stage stage = g_array_index(stages, Stage, stages->len - 1);
        g_array_set_size(stages, stages->len - 1);
        if (n_baked == MOST_BAKINGS || !explore(&self, stage)) {
            pt_report_note(trip,
                           _("The keys combine in too many ways for the locks to be checked."));
            return;
        }
        g_array_unref(missing);
        missing = list_missing(&self, trip->needs_all);
    }
    if (missing->len == 0)
        return;
    g_autofree char *doors = pt_list_places(source->base, locks);
    PtFinding *finding = pt_report(
        trip, PT_RULE_LOCKED_OUT, g_steal_pointer(&missing),
        g_strdup(_("The goal is behind a lock that cannot be opened.")),
        g_strdup_printf(_("Its key cannot be had first. The source has locks at %s."), doors));
    pt_report_fix(trip, finding, (PtFix){PT_FIX_NONE});
}

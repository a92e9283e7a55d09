
#include "core/world/platformer/platformer.h"
#include "core/world/reach.h"
#include "core/world/space.h"

#define PROBES_A_UNIT 4
#define TELEPORT_SECONDS 0.25

static const PtFitting *get_fitting(const PtDesign *design, guint index)
{
    return &g_array_index(design->fittings, PtFitting, index);
}

/* The first whose cell reaches as far right as `x`. */
static guint find_first(const PtDesign *design, double x)
{
    guint low = 0;
    for (guint high = design->fittings->len; low < high;) {
        const guint middle = low + (high - low) / 2;
        if (get_fitting(design, middle)->corner.x + 1 + PT_TOUCH < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* A door that the middle line of the body is in, or on the side of; or NULL. */
static const PtFitting *find_door(const PtDesign *design, PtPoint feet, double height)
{
    for (guint i = find_first(design, feet.x);
         i < design->fittings->len && get_fitting(design, i)->corner.x <= feet.x + PT_TOUCH; i++) {
        const PtFitting *door = get_fitting(design, i);
        if (!door->is_key && feet.y < door->corner.y + 1 - PT_TOUCH &&
            feet.y + height > door->corner.y + PT_TOUCH)
            return door;
    }
    return NULL;
}

static PtKeys find_locks(PtSpace *space, const PtPlatformer *platformer, PtEdgeId link)
{
    const PtPhysique *body = &platformer->design->body;
    const PtMotion motion = pt_platformer_get_motion(platformer, link);
    if (motion.kind == PT_MOTION_TELEPORT)
        return pt_space_add_key(space,
                                g_array_index(platformer->design->teleporters, PtTeleporter,
                                              pt_platformer_link(platformer, link)->first_knot)
                                    .lock);
    const double span =
        pt_point_distance(motion.from, motion.to) + motion.air_time * (body->speed + motion.launch);
    const int n_probes = (int)CLAMP(ceil(span * PROBES_A_UNIT), 1, 10000);
    PtKeys locks = 0;
    for (int i = 1; i <= n_probes; i++) {
        const PtFitting *door =
            find_door(platformer->design, pt_motion_locate(&motion, motion.duration * i / n_probes),
                      body->height);
        locks |= door ? pt_space_add_key(space, door->name) : 0;
    }
    return locks;
}

static gboolean has_door_between(const PtDesign *design, PtPoint feet, PtPoint position)
{
    const int n_probes =
        (int)CLAMP(ceil(pt_point_distance(feet, position) * PROBES_A_UNIT), 1, 10000);
    for (int i = 1; i < n_probes; i++) {
        const double share = (double)i / n_probes;
        const PtPoint probe = {feet.x + share * (position.x - feet.x),
                               feet.y + share * (position.y - feet.y)};
        if (find_door(design, probe, 4 * PT_TOUCH))
            return TRUE;
    }
    return FALSE;
}

void pt_platformer_list_clear_takeoffs(const PtPlatformer *platformer, PtPoint position,
                                       GArray *nodes)
{
    pt_platformer_list_clear_takeoffs_around(platformer, &position, 1, nodes);
}

void pt_platformer_list_clear_takeoffs_around(const PtPlatformer *platformer,
                                              const PtPoint *positions, guint count, GArray *nodes)
{
    const PtDesign *design = platformer->design;
    const guint first = nodes->len;
    pt_platformer_list_takeoffs_around(platformer, positions, count, nodes);
    for (guint i = nodes->len; design->fittings->len > 0 && i-- > first;) {
        const PtPoint feet = pt_platformer_locate(platformer, pt_places_get(nodes, i));
        /* Whoever stands in a door has opened it. */
        if (!find_door(design, feet, design->body.height) &&
            has_door_between(design, feet, positions[0]))
            g_array_remove_index(nodes, i);
    }
}

void pt_platformer_list_touches(const PtPlatformer *platformer, PtPoint position, GArray *nodes)
{
    const PtPlace footing = pt_platformer_find_footing(platformer, position);
    if (footing != PT_NO_PLACE)
        g_array_append_val(nodes, footing);
    else
        pt_platformer_list_clear_takeoffs(platformer, position, nodes);
}

void pt_platformer_link_teleporters(PtPlatformer *platformer)
{
    const GArray *teleporters = platformer->design->teleporters;
    g_autoptr(GArray) links = pt_array_new(PtPlatformLink);
    for (guint i = 0; i < teleporters->len; i++) {
        const PtTeleporter *teleporter = &g_array_index(teleporters, PtTeleporter, i);
        const PtPlace to = pt_platformer_find_landing(platformer, teleporter->to);
        g_autoptr(GArray) nodes = pt_places_new();
        pt_platformer_list_touches(platformer, teleporter->from, nodes);
        PT_EACH_PLACE (from, nodes) {
            const PtPlatformLink link = {from, to, TELEPORT_SECONDS, .first_knot = i,
                                         .kind = PT_MOTION_TELEPORT};
            if (to != PT_NO_PLACE && to != from)
                g_array_append_val(links, link);
        }
    }
    if (links->len > 0)
        pt_links_add(&platformer->links, links, platformer->surfaces.nodes->len);
}

static void place_key(PtSpace *space, const PtPlatformer *platformer, const PtFitting *key,
                      PtKeys *keys)
{
    g_autoptr(GArray) nodes = pt_places_new();
    /* From either side, since one may be a door's. */
    for (int side = 1; side <= 3; side += 2)
        pt_platformer_list_touches(
            platformer, (PtPoint){key->corner.x + side / 4.0, key->corner.y + 0.5}, nodes);
    const PtKeys bit = pt_space_add_key(space, key->name);
    PT_EACH_PLACE (place, nodes)
        keys[place] |= bit;
}

PtFittings pt_fittings_new(PtSpace *space)
{
    const PtPlatformer *platformer = pt_world_as_platformer(space->world);
    const PtDesign *design = platformer->design;
    if (design->fittings->len + design->teleporters->len == 0)
        return (PtFittings){0};
    const PtFittings self = {g_new(PtKeys, platformer->links.all->len + 1),
                             g_new0(PtKeys, space->n_places + 1)};
    for (guint i = 0; i < design->fittings->len; i++) {
        if (get_fitting(design, i)->is_key)
            place_key(space, platformer, get_fitting(design, i), self.keys);
    }
    for (PtEdgeId link = 0; link < platformer->links.all->len; link++)
        self.locks[link] = find_locks(space, platformer, link);
    return self;
}

void pt_fittings_clear(PtFittings *fittings)
{
    g_free(fittings->locks);
    g_free(fittings->keys);
}

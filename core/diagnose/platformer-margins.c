/* tight-jump: a jump that is needed, and that would fail if it were a few pixels lower. */
#include "core/diagnose/tour.h"
#include "core/world/platformer/shortfall.h"

#define FEW_PIXELS 3
#define PIXELS_A_TILE 16 /* for an engine that has no pixels */
#define MOST_FLIGHTS 16

typedef struct {
    PtPlace from;
    PtPoint to;
    double height; /* the least that it needs */
} Flight;

typedef struct {
    const PtPlatformer *platformer;
    double low; /* the jump height that is a few pixels less */
    Flight easiest;
    guint n_tried;
} Weighing;

static void weigh(Weighing *self, PtPlace from, PtPoint to)
{
    const double height = self->n_tried++ < MOST_FLIGHTS
                              ? pt_platformer_find_least_jump(self->platformer, from, to, self->low)
                              : INFINITY;
    if (height < self->easiest.height)
        self->easiest = (Flight){from, to, height};
}

/* The easiest flight from what a lower jump reaches towards the target. */
static Flight find_flight(const PtTour *tour, double low, const guint8 *sure,
                          const PtTarget *target)
{
    const PtPlatformer *platformer = pt_world_as_platformer(tour->level->space->world);
    Weighing self = {platformer, low, {PT_NO_PLACE, .height = INFINITY}};
    g_autoptr(GArray) beyond = pt_places_new();
    PT_EACH_PLACE (place, target->touches) {
        if (sure[place])
            weigh(&self, place, pt_mark_get_underside(&target->mark, tour->level->source));
        else
            g_array_append_val(beyond, place);
    }
    g_autofree guint8 *seen = g_malloc0(tour->level->space->n_places);
    memcpy(seen, sure, platformer->surfaces.nodes->len);
    pt_flood(tour->level->space, PT_BACKWARD, PT_ALL_KEYS, beyond, seen);
    PT_EACH (const PtPlatformLink, link, platformer->links.all) {
        if (link->kind == PT_MOTION_JUMP && sure[link->from] && !sure[link->to] && seen[link->to])
            weigh(&self, link->from, pt_platformer_locate(platformer, link->to));
    }
    return self.easiest;
}

static void report(const PtTour *self, const GPtrArray *group, Flight flight)
{
    const PtSource *source = self->level->source;
    const PtPlatformer *platformer = pt_world_as_platformer(self->level->space->world);
    const PtPoint from = pt_platformer_locate(platformer, flight.from);
    const double spare =
        (platformer->design->body.jump_height - flight.height) * source->game.cell.y;
    g_autofree char *names = pt_tour_name_targets(self, group);
    g_autofree char *start =
        pt_source_name_cell(source, pt_source_find_cell(source, (PtPoint){from.x, -from.y - 0.01}));
    g_autofree char *end = pt_source_name_cell(
        source, pt_source_find_cell(source, (PtPoint){flight.to.x, -flight.to.y - 0.01}));
    pt_tour_report(self, PT_RULE_TIGHT_JUMP, group,
                   g_strdup_printf(source->game.is_in_units
                                       ? _("The jump from %s to %s has %s units to spare.")
                                       : _("The jump from %s to %s has %s pixels to spare."),
                                   start, end,
                                   pt_number_rounded(spare, source->game.is_in_units ? 3 : 1).text),
                   g_strdup_printf(_("It is needed for %s."), names));
}

void pt_check_platformer_margins(const PtTour *self)
{
    const PtSourceGame *game = &self->level->source->game;
    const PtPlatformer *platformer = pt_world_as_platformer(self->level->space->world);
    /* A guessed jump is not known to the pixel. */
    if (!platformer || isnan(game->character.jump_velocity))
        return;
    const double margin = game->is_in_units
                              ? (double)FEW_PIXELS * self->level->source->split / PIXELS_A_TILE
                              : FEW_PIXELS / game->cell.y;
    const double low = MAX(platformer->design->body.jump_height - margin, 0);
    g_autoptr(PtWorld) weaker = pt_platformer_with_jump_height(platformer, low, self->trip.cancel);
    if (!weaker || pt_world_count_places(weaker) != platformer->surfaces.nodes->len)
        return;
    g_autofree guint8 *sure = NULL;
    g_autoptr(GPtrArray) lost = pt_tour_list_lost(self, weaker, &sure);
    for (guint n = 0; lost->len > 0 && n < PT_MOST_LISTED; n++) {
        const Flight flight = find_flight(self, low, sure, lost->pdata[0]);
        const PtPlace landing = flight.from != PT_NO_PLACE
                                    ? pt_platformer_find_footing(platformer, flight.to)
                                    : PT_NO_PLACE;
        g_autoptr(GArray) seeds =
            landing != PT_NO_PLACE ? pt_places_new_one(landing) : pt_places_new();
        g_autofree guint8 *beyond =
            pt_flood_from(self->level->space, PT_FORWARD, PT_ALL_KEYS, seeds);
        g_autoptr(GPtrArray) group = g_ptr_array_new();
        g_ptr_array_add(group, g_ptr_array_steal_index(lost, 0));
        for (guint i = 0; i < lost->len; i++) {
            if (pt_places_meet(((const PtTarget *)lost->pdata[i])->touches, beyond))
                g_ptr_array_add(group, g_ptr_array_steal_index(lost, i--));
        }
        if (flight.from != PT_NO_PLACE && flight.height > low + margin / 100)
            report(self, group, flight);
    }
}

#include "core/world/platformer/links.h"

/* Ways round that are looked at for each flight. */
#define MOST_DETOURS 400

typedef struct {
    PtPlatformLink *link;
    guint target; /* its surface */
    double length;
} Flight;

/* Lower for a short, direct flight to the middle of its surface. */
static double rate(const PtPlatformLink *link, const PtPhysique *body, const PtSurfaces *surfaces)
{
    const PtPlatformNode *to = pt_surfaces_node(surfaces, link->to);
    const PtSurface *surface = pt_surfaces_get(surfaces, to->surface);
    const double across = fabs(to->position.x - pt_surfaces_node(surfaces, link->from)->position.x);
    const double off_middle = fabs(to->position.x - (surface->a.x + surface->b.x) / 2);
    return link->duration +
           (0.1 * fabs(across - 2 * body->width) + 0.001 * off_middle) / body->speed;
}

/* Appends the best flight from one surface to each other. */
static void choose_flights(GArray *flights, const PtPlatformLinks *links, const PtPhysique *body,
                           const PtSurfaces *surfaces, guint source)
{
    const GArray *nodes = pt_surfaces_get(surfaces, source)->nodes;
    g_autoptr(GHashTable) slots = g_hash_table_new(NULL, NULL);
    PT_EACH_PLACE (place, nodes) {
        const PtPlatformNode *from = pt_surfaces_node(surfaces, place);
        for (guint k = links->starts[place];
             from->surface == source && k < links->starts[place + 1]; k++) {
            PtPlatformLink *link = &g_array_index(links->all, PtPlatformLink, k);
            const PtPlatformNode *to = pt_surfaces_node(surfaces, link->to);
            const Flight flight = {link, to->surface,
                                   pt_point_distance(from->position, to->position)};
            const guint slot =
                GPOINTER_TO_UINT(g_hash_table_lookup(slots, GUINT_TO_POINTER(to->surface)));
            if (link->air_time > 0 && slot == 0)
                g_hash_table_insert(slots, GUINT_TO_POINTER(to->surface),
                                    GUINT_TO_POINTER(g_array_append_val(flights, flight)->len));
            else if (link->air_time > 0 &&
                     rate(link, body, surfaces) <
                         rate(g_array_index(flights, Flight, slot - 1).link, body, surfaces))
                g_array_index(flights, Flight, slot - 1) = flight;
        }
    }
}

static gboolean has_detour(const Flight *flights, const guint *starts, guint source,
                           const Flight *flight)
{
    guint n_seen = 0;
    for (guint i = starts[source]; i < starts[source + 1] && n_seen++ < MOST_DETOURS; i++) {
        const guint between = flights[i].target;
        for (guint k = starts[between]; flights[i].length < flight->length &&
                                        k < starts[between + 1] && n_seen++ < MOST_DETOURS;
             k++) {
            if (flights[k].target == flight->target && flights[k].length < flight->length)
                return TRUE;
        }
    }
    return FALSE;
}

void pt_links_feature(PtPlatformLinks *links, const PtPhysique *body, const PtSurfaces *surfaces)
{
    g_autoptr(GArray) chosen = pt_array_new(Flight);
    g_autofree guint *starts = g_new0(guint, surfaces->all->len + 1);
    for (guint source = 0; source < surfaces->all->len; source++) {
        choose_flights(chosen, links, body, surfaces, source);
        starts[source + 1] = chosen->len;
    }
    const Flight *flights = (const Flight *)chosen->data;
    for (guint source = 0; source < surfaces->all->len; source++) {
        for (guint i = starts[source]; i < starts[source + 1]; i++)
            flights[i].link->featured = !has_detour(flights, starts, source, &flights[i]);
    }
}

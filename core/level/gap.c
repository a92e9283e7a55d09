#include "core/level/gap.h"

#include "core/level/attempt.h"
#include "core/world/reach.h"

/* Flights that are tried in earnest, of those that look best with nothing in the way. */
#define CANDIDATES 48

/* How far a flight is looked for, in the heights and lengths of the character's own jump. */
#define STRETCH 3

typedef struct {
    PtGap gap;
    double height;
} Candidate;

static void consider(GArray *best, const PtLevel *level, PtGap gap)
{
    const PtPoint from = pt_level_locate(level, gap.from);
    const PtPoint to = pt_level_locate(level, gap.to);
    const PtPhysique *body = &level->design->body;
    const double height =
        pt_level_get_least_height(body, pt_surfaces_node(&level->surfaces, gap.from),
                                  pt_surfaces_node(&level->surfaces, gap.to));
    /* Of those that need the same, the shortest. */
    const Candidate candidate = {gap, height + 1e-6 * fabs(to.x - from.x)};
    guint index = best->len;
    while (index > 0 && g_array_index(best, Candidate, index - 1).height > candidate.height)
        index--;
    if (index == CANDIDATES || height < body->jump_height - PT_TOUCH)
        return;
    g_array_insert_val(best, index, candidate);
    g_array_set_size(best, MIN(best->len, CANDIDATES));
}

void pt_level_find_gap(const PtSpace *space, PtPlace start, const GArray *goals, PtGap *gap)
{
    const PtLevel *level = pt_world_as_level(space->world);
    const PtPhysique *body = &level->design->body;
    const double rise = STRETCH * MAX(body->jump_height, body->height);
    const double reach =
        body->speed * pt_physique_get_air_time(body, pt_physique_get_launch(body, rise), 0);
    g_autoptr(GArray) starts = pt_places_new_one(start);
    g_autofree guint8 *before = pt_flood_from(space, PT_FORWARD, PT_ALL_KEYS, starts);
    g_autofree guint8 *after = pt_flood_from(space, PT_BACKWARD, PT_ALL_KEYS, goals);
    g_autoptr(GArray) nearby = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) best = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (PtPlace from = 0; from < space->n_places; from++) {
        const PtLevelNode *node = pt_surfaces_node(&level->surfaces, from);
        const double depth = MIN(body->max_drop, rise);
        if (!before[from] || !node->is_landmark)
            continue;
        pt_box_index_find(
            level->surfaces.index,
            (PtRect){node->position.x - reach, node->position.y - depth, 2 * reach, depth + rise},
            nearby);
        for (guint i = 0; i < nearby->len; i++) {
            const GArray *landmarks =
                pt_surfaces_get(&level->surfaces, g_array_index(nearby, guint, i))->landmarks;
            for (guint k = 0; k < landmarks->len && after[g_array_index(landmarks, PtPlace, k)];
                 k++)
                consider(best, level, (PtGap){from, g_array_index(landmarks, PtPlace, k)});
        }
    }
    double least = INFINITY;
    for (guint i = 0; i < best->len && g_array_index(best, Candidate, i).height < least; i++) {
        const PtGap candidate = g_array_index(best, Candidate, i).gap;
        const double enough = pt_level_attempt(level, candidate.from, candidate.to).enough_height;
        if (enough > 0 && enough < least) {
            least = enough;
            *gap = candidate;
        }
    }
}

/* Chooses landmarks farthest first, in each part of the map, and measures from them. Links count
 * both ways, so no link changes the distance from a landmark by more than one. */
#include "core/agents/roadmap.h"

#define UNSEEN (-1)

static guint32 add_unseen(const PtLinks *links, PtNode node, gint16 *distances, PtNode *order,
                          guint32 length)
{
    const gint16 further = (gint16)MIN(distances[node] + 1, G_MAXINT16);
    for (guint32 i = links->starts[node]; i < links->starts[node + 1]; i++) {
        if (distances[links->nodes[i]] == UNSEEN) {
            distances[links->nodes[i]] = further;
            order[length++] = links->nodes[i];
        }
    }
    return length;
}

/* Lists the part of the map around `source`, nearest first, and returns its size. */
static guint32 walk(const PtRoadmap *map, PtNode source, gint16 *distances, PtNode *order)
{
    guint32 length = 1;
    distances[order[0] = source] = 0;
    for (guint32 next = 0; next < length; next++) {
        length = add_unseen(&map->out, order[next], distances, order, length);
        length = add_unseen(&map->in, order[next], distances, order, length);
    }
    return length;
}

/* Notes the distances of landmark `index`, and forgets the walk. Returns the node that is now
 * farthest from every landmark. */
static PtNode file_walk(PtLandmarks *landmarks, guint index, gint16 *distances, const PtNode *order,
                        guint32 length)
{
    PtNode farthest = order[0];
    int most = 0;
    for (guint32 i = 0; i < length; i++) {
        const PtNode node = order[i];
        gint16 *known = landmarks[node].distances;
        int least = known[index] = distances[node];
        for (guint k = 0; k < index; k++)
            least = MIN(least, known[k]);
        farthest = least > most ? node : farthest;
        most = MAX(most, least);
        distances[node] = UNSEEN;
    }
    return farthest;
}

PtLandmarks *pt_landmarks_new(const PtRoadmap *map)
{
    g_autofree gint16 *distances = g_new(gint16, map->n_nodes);
    PtLandmarks *landmarks = g_new(PtLandmarks, map->n_nodes);
    memset(distances, 0xFF, map->n_nodes * sizeof *distances);
    memset(landmarks, 0xFF, map->n_nodes * sizeof *landmarks);
    for (PtNode node = 0; node < map->n_nodes; node++) {
        if (landmarks[node].distances[0] != UNSEEN)
            continue;
        /* The first walk only finds an edge of the map, and the next overwrites it. */
        PtNode source = node;
        for (int i = -1; i < PT_N_LANDMARKS; i++)
            source = file_walk(landmarks, MAX(i, 0), distances, map->queue,
                               walk(map, source, distances, map->queue));
    }
    return landmarks;
}

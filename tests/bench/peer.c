#include "tests/bench/peer.h"

#include <time.h>

Peer peer_new(const PtSpace *space)
{
    const Peer peer = {boost_peer_new(), g_new(guint, space->n_places)};
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves);
    guint count = 0;
    for (PtPlace place = 0; place < space->n_places; place++)
        peer.vertices[place] = pt_space_is_shut(space, place) ? 0 : count++;
    for (PtPlace place = 0; place < space->n_places; place++) {
        if (pt_space_is_shut(space, place))
            continue;
        const PtPoint at = pt_world_get_position(space->world, place);
        const guint n_moves = space->klass->get_successors(space, place, moves);
        boost_peer_add_vertex(peer.boost, (float)at.x, (float)at.y);
        for (guint i = 0; i < n_moves; i++)
            boost_peer_add_edge(
                peer.boost, peer.vertices[moves[i].other],
                space->klass->inspect_move(space, moves[i].edge, moves[i].other, &(PtAction){0}));
    }
    boost_peer_finish(peer.boost);
    return peer;
}

void peer_clear(Peer *peer)
{
    boost_peer_free(peer->boost);
    g_free(peer->vertices);
}

double peer_time(const Peer *peer, const GArray *tasks, BoostEstimate estimate, double factor)
{
    const clock_t began = clock();
    PT_EACH (const PtTask, task, tasks) {
        const double cost = boost_peer_search(peer->boost, peer->vertices[task->start],
                                              peer->vertices[task->goal], estimate, factor);
        g_assert_cmpfloat_with_epsilon(cost, task->known_cost, PT_BATCH_TOLERANCE);
    }
    return (double)(clock() - began) / CLOCKS_PER_SEC;
}

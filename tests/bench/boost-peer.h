/* The yardstick for search speed: Boost Graph's stock astar_search on a compressed sparse row
 * graph, with double weights. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

typedef struct BoostPeer BoostPeer;

typedef enum {
    BOOST_OCTILE,
    BOOST_EUCLIDEAN,
    BOOST_DIJKSTRA, /* dijkstra_shortest_paths, which stops at the goal too */
} BoostEstimate;

/* Add the vertices, each followed by the edges out of it, and then finish. */
BoostPeer *boost_peer_new(void);
void boost_peer_add_vertex(BoostPeer *peer, float x, float y);
void boost_peer_add_edge(BoostPeer *peer, unsigned to, double weight);
void boost_peer_finish(BoostPeer *peer);
void boost_peer_free(BoostPeer *peer);

/* Finds the path between two vertices and returns its cost. The estimate is multiplied by `factor`.
 */
double boost_peer_search(BoostPeer *peer, unsigned start, unsigned goal, BoostEstimate estimate,
                         double factor);

#ifdef __cplusplus
}
#endif

/* The yardstick for search speed: Boost Graph's stock astar_search on a compressed sparse row
 * graph, with double weights and the octile estimate. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

typedef struct BoostPeer BoostPeer;

/* `blocked` has a byte a cell, row by row. A diagonal move needs both side cells open. */
BoostPeer *boost_peer_new(const unsigned char *blocked, int width, int height);
void boost_peer_free(BoostPeer *peer);

/* Finds the path between two open cells and returns its cost. */
double boost_peer_search(BoostPeer *peer, unsigned start, unsigned goal);

#ifdef __cplusplus
}
#endif

/* Boost on the very moves of a space. */
#pragma once

#include "core/search/batch.h"
#include "tests/bench/boost-peer.h"

typedef struct {
    BoostPeer *boost;
    guint *vertices; /* by place; only open places have one */
} Peer;

Peer peer_new(const PtSpace *space);
void peer_clear(Peer *peer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Peer, peer_clear)

/* Processor seconds for all the PtTask, whose known costs it must match. */
double peer_time(const Peer *peer, const GArray *tasks, BoostEstimate estimate, double factor);

/* What the writers of a baked graph share. */
#pragma once

#include "core/io/exchange/baked.h"

void pt_baked_append_number(GString *out, const char *before, double value);

/* Leaves the node's object open. */
void pt_baked_append_node(GString *out, const PtBaked *self, PtPlace place, guint id);
void pt_baked_flush_if_full(GString *out, PtBakedSink write, gpointer data);

/* The nodes and the links. Adds the character to `rest`. */
void pt_baked_append_platformer(GString *out, const PtBaked *self, json_t *rest, PtBakedSink write,
                                gpointer data);

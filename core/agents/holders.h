/* Who is in the way at each site of a roadmap. A large agent is in the way wherever another would
 * overlap it. */
#pragma once

#include "core/agents/crowd.h"
#include "core/agents/roadmap.h"

/* Stands for more than one agent. */
#define PT_SEVERAL_AGENTS (PT_NO_AGENT - 1)

typedef struct PtHolders PtHolders;

/* Borrows both. */
PtHolders *pt_holders_new(const PtRoadmap *map, const PtWorld *world);
void pt_holders_free(PtHolders *self);

void pt_holders_enter(PtHolders *self, guint agent, PtSite site);
void pt_holders_leave(PtHolders *self, guint agent, PtSite site);

/* By site, an agent, PT_SEVERAL_AGENTS or PT_NO_AGENT. */
const guint16 *pt_holders_get_all(const PtHolders *self);

/* One agent that is in the way there, or PT_NO_AGENT. */
guint16 pt_holders_find(PtHolders *self, PtSite site);

/* Adding agents at random, as the window's Scatter and --count both do. */
#pragma once

#include "core/doc/document.h"

/* Adds agents on free places. They chase the target where all others do, and in an imported level
 * that has a player and no agents; they share the goal where others do, or with `to_goal`; and
 * otherwise each gets a goal of its own. Those with one aim between them start where the play is,
 * whether or not that leads to their aim. The crowd's seed decides. FALSE, adding none, if there is
 * no room for so many. */
gboolean pt_document_scatter(PtDocument *document, guint count, gboolean to_goal, GError **error);

/* As PtPlace and nearest first, the places that lead to the hubs and, if `both_ways`, that those
 * lead to, with no key needed. It stops at about `enough`. The caller frees it. */
GArray *pt_space_list_region(const PtSpace *space, const PtPlace *hubs, guint n_hubs,
                             gboolean both_ways, guint enough);

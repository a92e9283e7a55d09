/* Editing a graph: make a draft of the document, change that freely, and turn the difference into
 * a command. The command keeps only the stretch of nodes and of edges that differs. */
#pragma once

#include "core/doc/command.h"
#include "core/world/graph/graph.h"

/* A copy with a graph of its own, in which every node keeps the position that it is shown at. */
PtDocument *pt_draft_new(const PtDocument *document);

static inline PtGraph *pt_draft_graph(const PtDocument *draft)
{
    return pt_world_as_graph(draft->world);
}

/* NULL if nothing differs, or with an error if the draft is past a limit. */
PtCommand *pt_command_take_draft(const PtDocument *document, const PtDocument *draft,
                                 GError **error);

/* At a point in world units, with the first free name. It becomes the start or the goal if there
 * is none. */
PtPlace pt_draft_add_node(PtDocument *draft, PtPoint point, gboolean numbered);

void pt_draft_move_node(PtDocument *draft, PtPlace place, PtPoint point);

/* Refuses an empty name, and one that another node has. */
gboolean pt_draft_rename_node(PtDocument *draft, PtPlace place, const char *id, GError **error);

/* `places` is an array of PtPlace. Their edges go with them; later nodes are renumbered. */
void pt_draft_remove_nodes(PtDocument *draft, const GArray *places);

/* Keeps only these nodes and the edges between them. */
void pt_draft_keep_nodes(PtDocument *draft, const GArray *places);

/* What the positions of `other` are multiplied by on insertion: 1 unless its units are far off. */
double pt_graph_get_paste_scale(const PtGraph *graph, const PtGraph *other);

/* Appends the nodes and edges of `other`, moved by `offset` world units; names in use are replaced.
 */
void pt_draft_insert(PtDocument *draft, const PtGraph *other, PtPoint offset, gboolean numbered);

/* Takes the imported edges' costs from another attribute, or makes them 1 for NULL. */
void pt_graph_use_cost_attribute(PtGraph *graph, const char *name);

/* The document with its grid turned into a graph; NULL if that would be too large. */
PtDocument *pt_document_to_graph(const PtDocument *document, GError **error);

/* Editing a graph. */
#pragma once

#include "ui/editor/actions.h"

/* What can be typed into the one node or edge that is selected. */
typedef struct {
    PtPlace node;                              /* or PT_NO_PLACE */
    guint edge;                                /* or PT_NO_INDEX */
    const char *name;                          /* of the node, borrowed; or "" */
    PtNumberText number;                       /* its h or its cost; may be empty */
    const char *number_title, *without_number; /* translated: "Cost", and "length" */
    PtPoint at;                                /* in world units */
} PtGraphFields;

/* FALSE unless one node or one edge of a graph is selected. */
gboolean pt_editor_get_graph_fields(const PtEditor *self, PtGraphFields *fields);

/* Sets the name and h of a node or, for PT_NO_PLACE, the cost of an edge, as they were typed. A
 * NULL `number` stays as it is, and an empty one is none. FALSE if either is refused. */
gboolean pt_editor_type_into_graph(PtEditor *self, PtPlace node, guint edge, const char *name,
                                   const char *number, GError **error);

/* Takes the costs of imported edges from that attribute, or makes them 1 for NULL. */
void pt_editor_use_cost_attribute(PtEditor *self, const char *name);

/* Adds copied nodes to the graph. FALSE unless both worlds are graphs and the copy has nodes. */
gboolean pt_editor_insert_nodes(PtEditor *editor, const PtWorld *copied);

/* Lays out a graph whose nodes have no positions. Does nothing for any other world. */
void pt_editor_arrange(PtEditor *self);

/* For stroke.c. */
extern const PtEditorAction pt_graph_actions[];
void pt_graph_delete_selection(PtEditor *editor);
void pt_graph_select_towards(PtEditor *editor, PtCell direction);

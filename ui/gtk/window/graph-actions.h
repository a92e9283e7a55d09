/* What menus and keys do to a graph, or to make one. */
#pragma once

#include <gtk/gtk.h>

#include "ui/gtk/window/workspace.h"

/* Takes the difference as one step of undo, or tells the user why not. */
gboolean pt_graph_commit_draft(PtWorkspace *workspace, const PtDocument *draft);

void pt_graph_select_all(PtWorkspace *workspace);
void pt_graph_delete_selection(PtWorkspace *workspace);

/* Selects the nearest node in a direction from the selected one, or else the start. */
void pt_graph_select_towards(PtWorkspace *workspace, PtPoint direction);

/* The selected nodes and the edges between them, as a document; NULL if there are none. The caller
 * frees it. */
char *pt_graph_copy_selection(PtWorkspace *workspace);

/* Copied nodes join the graph. Any other text that can be read, such as an edge list, becomes the
 * world. */
void pt_graph_paste(PtWorkspace *workspace, const char *text);

/* In the background. One that the user did not ask for is no step of undo, unless they have edited.
 */
void pt_graph_start_layout(PtWorkspace *workspace, gboolean asked_for);

void pt_graph_start_from_grid(PtWorkspace *workspace);

/* Lays the picture under what is in view; NULL removes it. */
void pt_graph_set_picture(PtWorkspace *workspace, const char *path);

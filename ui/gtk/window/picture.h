/* The picture under a graph, read in the background. */
#pragma once

#include "ui/gtk/window/workspace.h"

typedef struct PtPicture PtPicture;

/* Borrows the workspace, which it tells when a picture has arrived or cannot be read. */
PtPicture *pt_picture_new(PtWorkspace *workspace);
void pt_picture_free(PtPicture *self);

/* The document's picture, or NULL while there is none to show. Borrowed. */
cairo_surface_t *pt_picture_get(PtPicture *self);

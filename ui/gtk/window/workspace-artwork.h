/* The artwork of the document's source, which is loaded in the background. */
#pragma once

#include "ui/gtk/window/workspace.h"

typedef struct {
    PtBackcloth *backcloth; /* may be of an earlier reading of the same level; or NULL */
    char *fault;            /* what of it cannot be shown; or NULL */
    GStrv pictures;         /* the paths of the files that it is cut from; or NULL */
} PtLoadedArtwork;

/* Watchers hear of a change as PT_CHANGED_FILE and PT_CHANGED_VIEW. */
const PtLoadedArtwork *pt_workspace_get_artwork(PtWorkspace *self);

/* Why the source could not be read again, until it can; or NULL. */
void pt_workspace_set_source_fault(PtWorkspace *self, const char *fault);
const char *pt_workspace_get_source_fault(PtWorkspace *self);

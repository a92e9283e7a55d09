/* Reads a document's source again, in the background, after a choice about it. */
#pragma once

#include "ui/gtk/window/workspace.h"

/* Gives the layer `name` the role `choice`. Without a name, the choice is a level; without either,
 * the view changes between top-down and side. */
void pt_source_job_start(PtWorkspace *workspace, const char *name, const char *choice);

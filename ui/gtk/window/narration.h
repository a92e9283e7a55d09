/* What the canvas shows, in words, for those who cannot see it. */
#pragma once

#include "ui/gtk/window/workspace.h"

/* The current step, tick or findings, and what is pointed at, as plain text that the caller frees.
 */
char *pt_narrate(PtWorkspace *workspace);

/* The part of the workspace that the Diagnose view adds. */
#pragma once

#include "ui/gtk/window/workspace.h"

/* NULL while there is none. It may be a moment older than the document, but has the places of what
 * the canvas shows. */
const PtDiagnosis *pt_workspace_get_diagnosis(PtWorkspace *self);

/* Whether it is of the document as that is now, so that its fixes can be applied. */
gboolean pt_workspace_is_diagnosed(PtWorkspace *self);

void pt_workspace_set_survey(PtWorkspace *self, PtSurveyKind survey);

/* Diagnoses and shows the level as its source has it, or with the edits. A stroke goes back to
 * them.
 */
void pt_workspace_show_shipped(PtWorkspace *self, gboolean shipped);

/* The document without its edits, while the canvas shows that; otherwise NULL. */
const PtDocument *pt_workspace_get_shipped(PtWorkspace *self);

/* Brings a finding and its fix into view. */
void pt_workspace_show_finding(PtWorkspace *self, const PtFinding *finding);

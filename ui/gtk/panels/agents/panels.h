#pragma once

#include "ui/gtk/common/panel.h"

/* The followed agent: how it feels, what it does and why, and each time that it planned. */
G_DECLARE_FINAL_TYPE(PtAgentPanel, pt_agent_panel, PT, AGENT_PANEL, PtPanel)

/* Edits of the crowd as a whole: many agents at once, their phrases, and the changes on the
 * timeline. */
G_DECLARE_FINAL_TYPE(PtCastPanel, pt_cast_panel, PT, CAST_PANEL, PtPanel)

/* What goes wrong in a run, and when. */
G_DECLARE_FINAL_TYPE(PtIncidentPanel, pt_incident_panel, PT, INCIDENT_PANEL, PtPanel)

/* The settings of the selected agent or spawner. */
G_DECLARE_FINAL_TYPE(PtMemberPanel, pt_member_panel, PT, MEMBER_PANEL, PtPanel)

/* Edits what agents say, and opens and saves that for one character. Closing it keeps the edits, as
 * one step of undo. */

void pt_phrases_dialog_show(GtkWindow *parent, PtEditor *editor);

/* How the agents move, and how that ends. */
G_DECLARE_FINAL_TYPE(PtPolicyPanel, pt_policy_panel, PT, POLICY_PANEL, PtPanel)

/* What every agent is doing now. */
G_DECLARE_FINAL_TYPE(PtRosterPanel, pt_roster_panel, PT, ROSTER_PANEL, PtPanel)

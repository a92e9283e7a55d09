/* What goes wrong in a run, and when. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_INCIDENT_PANEL (pt_incident_panel_get_type())
G_DECLARE_FINAL_TYPE(PtIncidentPanel, pt_incident_panel, PT, INCIDENT_PANEL, PtPanel)

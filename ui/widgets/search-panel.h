/* The search's settings, what its current step did, and its counts. */
#pragma once

#include "ui/widgets/panel.h"

#define PT_TYPE_SEARCH_PANEL (pt_search_panel_get_type())
G_DECLARE_FINAL_TYPE(PtSearchPanel, pt_search_panel, PT, SEARCH_PANEL, PtPanel)

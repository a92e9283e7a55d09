/* Asks for the kind and size of a world, for New, Generate and Resize. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_WORLD_DIALOG (pt_world_dialog_get_type())
G_DECLARE_FINAL_TYPE(PtWorldDialog, pt_world_dialog, PT, WORLD_DIALOG, AdwWindow)

typedef enum {
    PT_WORLD_NEW,      /* another document */
    PT_WORLD_GENERATE, /* another world in this one, which can be undone */
    PT_WORLD_RESIZE,
} PtWorldPurpose;

void pt_world_dialog_show(GtkWindow *parent, PtEditor *editor, PtWorldPurpose purpose);

/* Keeps menus beside a control that can be seen. GTK opens a menu wherever its control is, even out
 * of sight, follows it there, and cannot place it at all once that is off the screen. */
#pragma once

#include <adwaita.h>

/* For a window that has not been shown yet. */
void pt_menu_keeper_watch(GtkWindow *window);

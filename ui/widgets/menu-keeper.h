/* Keeps menus beside a control that can be seen. GTK opens a menu wherever its control is, even out
 * of sight, follows it there, and cannot place it at all once that is off the screen. */
#pragma once

#include <adwaita.h>

/* For every window made from now on. */
void pt_menu_keeper_start(void);

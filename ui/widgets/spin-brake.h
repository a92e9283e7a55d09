/* A spin button that is hidden while + or − is held never hears of the release, and would go on
 * changing its value for ever. */
#pragma once

/* For every spin button. */
void pt_spin_brake_start(void);

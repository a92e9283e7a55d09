/* Every parser as a function of arbitrary bytes. Each aborts where the program is at fault, and
 * never because the input is bad. */
#pragma once

#include <glib.h>

/* The names of the targets: each text format, and then the other parsers. The caller frees them. */
GStrv fuzz_list_targets(void);

/* `folder` holds the target's seeds, and the files that they name. */
void fuzz_run(const char *target, const char *folder, const char *bytes, gsize length);

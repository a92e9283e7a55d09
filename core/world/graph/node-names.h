#pragma once

#include <glib.h>

/* The name of node `index`, from 0: A to Z, then AA; or 1, 2, 3. The caller frees it. */
char *pt_make_node_name(guint index, gboolean numbered);

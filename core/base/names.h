/* Tables that name the values of an enum. Entry i names value i; a NULL name ends the table. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name;  /* in files and on the command line; never changes */
    const char *title; /* in the window */
} PtName;

/* The value that `text` names, in any letter case; or -1 and an error that lists the choices.
 * `what` is the noun for that error, such as N_("heuristic"); it is translated only then. */
int pt_names_parse(const PtName *names, const char *what, const char *text, GError **error);

/* "a, b, c". The caller frees it. */
char *pt_names_join(const PtName *names);

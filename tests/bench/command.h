/* Runs a whole command in a fresh process, in the current folder. */
#pragma once

#include <glib.h>

typedef struct {
    double seconds;   /* of processor time */
    double megabytes; /* at the peak */
} Cost;

/* `arguments` are separated by spaces. It must exit with 0 or 1. What it prints goes to the file
 * `output`, or nowhere if that is NULL. Each figure is the best of so many rounds. */
Cost command_measure(const char *program, const char *arguments, const char *output, int rounds);

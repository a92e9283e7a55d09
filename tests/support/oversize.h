/* Files that are past one of the limits by as little as can be. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name;  /* of the file */
    const char *words; /* of its refusal */
    /* Its text, with ' for ". The piece comes `count` times, with its number for each $. In a grid
     * it is a row, and its * stands for `width` times `cell`. */
    const char *head, *piece, *tail;
    guint count, width;
    const char *cell;
} Oversize;

/* Ends with a NULL name. */
extern const Oversize oversize_files[];

void oversize_write(const Oversize *file, const char *path);

/* Runs "info" on it with 1 GB of address space, and returns the exit status. The caller frees the
 * message. */
int oversize_open(const char *program, const char *path, char **message);

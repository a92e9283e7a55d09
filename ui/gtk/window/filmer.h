/* Makes films on a worker. Only the latest request is answered. Main thread only. */
#pragma once

#include "ui/export/film.h"

/* Zeroed memory with `made` and `owner` set is an idle one. */
typedef struct {
    void (*made)(gpointer owner);
    gpointer owner;
    PtFilm *film;        /* the last that was made; NULL after a failure */
    char *fault;         /* then, why */
    GPtrArray *warnings; /* of the last; or NULL */
    GCancellable *running;
} PtFilmer;

/* Takes the document. */
void pt_filmer_request(PtFilmer *self, PtDocument *document, const char *name,
                       const PtReelOptions *options);

/* Cancels, and forgets the film. */
void pt_filmer_clear(PtFilmer *self);

/* NULL unless it is the answer to the latest request. */
static inline const PtFilm *pt_filmer_get_current(const PtFilmer *self)
{
    return self->running ? NULL : self->film;
}

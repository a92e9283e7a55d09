
#include "core/base/limits.h"

/* Smaller requests are always granted. */
#define NEGLIGIBLE ((guint64)32 << 20)

/* Bytes kept free for the rest of the program. */
#define SPARE ((guint64)192 << 20)

gboolean pt_memory_has_room(guint64 held, guint64 more)
{
    if (held + more > PT_JOB_MEMORY)
        return FALSE;
    if (more < NEGLIGIBLE)
        return TRUE;
    /* Pages that are never touched cost nothing. */
    g_autofree char *probe = g_try_malloc(more + SPARE);
    return probe != NULL;
}

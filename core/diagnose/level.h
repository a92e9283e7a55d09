/* An imported level as a check sees it: all that must be reached, and from where. */
#pragma once

#include "core/doc/marks.h"
#include "core/world/reach.h"
#include "core/world/space.h"

/* A closed space of no more tiles than this is no room, but a door that has been walled in. */
#define PT_POCKET_TILES 6

/* An exit, a link, a pickup or a key. */
typedef struct {
    PtMark mark;
    const char *key;  /* the name of one; interned, or NULL */
    gboolean is_edge; /* an opening to the next map, which nobody need get to */
    GArray *touches;  /* PtPlace: the open places from which it is had; may be empty */
} PtTarget;

/* Immutable once it is shared. */
typedef struct {
    PtSource *source;
    PtWorld *world;  /* that it was made of */
    PtSpace *space;  /* in which hazards stop nobody. Its places may not be those of `world` */
    GArray *targets; /* PtTarget, the ways out first */
} PtLevel;

/* `edges` are PtMark, or NULL. With `links_need_floor`, a link in a wall cannot be used from beside
 * it. NULL if it was cancelled. */
PtLevel *pt_level_new(const PtDocument *document, const GArray *edges, gboolean links_need_floor,
                      PtCancel *cancel);
PT_DECLARE_REF_COUNTED(PtLevel, pt_level)

static inline gboolean pt_document_is_level(const PtDocument *document)
{
    return document->source && document->source->side.is_level && document->source->marks;
}

static inline gboolean pt_target_is_way_out(const PtTarget *target)
{
    return target->mark.kind == PT_MARK_GOAL || pt_mark_leaves_level(&target->mark);
}

/* `world` is any that was made from the source. The caller frees the places. */
GArray *pt_mark_list_touches(const PtMark *mark, const PtSource *source, const PtWorld *world);

/* Where one stands who comes in at the mark; PT_NO_PLACE in a wall, or over a pit. */
PtPlace pt_mark_find_landing(const PtMark *mark, const PtSource *source, const PtWorld *world);

/* "(3, 7)", in the editor's coordinates. The caller frees it. */
char *pt_source_name_cell(const PtSource *source, PtCell cell);

/* The bits of those interned names. */
PtKeys pt_space_find_keys(const PtSpace *space, const GPtrArray *names);

/* The start and the goals, as things that the user picks up. */
#pragma once

#include "core/doc/command.h"

/* The start, a goal by its index from 0, or neither. */
enum {
    PT_MARKER_NONE = -2,
    PT_MARKER_START = -1
};

static inline PtPlace pt_marker_get_place(const PtDocument *document, int marker)
{
    return marker == PT_MARKER_START ? document->start
                                     : g_array_index(document->goals, PtPlace, marker);
}

/* Puts a marker on a place unless that is blocked. NULL if nothing would change. */
static inline PtCommand *pt_marker_move(const PtDocument *document, int marker, PtPlace place)
{
    if (place == PT_NO_PLACE || pt_world_is_blocked(document->world, place))
        return NULL;
    return marker == PT_MARKER_START ? pt_command_move_start(document, place)
                                     : pt_command_move_goal(document, marker, place);
}

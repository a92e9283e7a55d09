/* A number for every place, to lay over the map. */
#pragma once

#include "core/base/names.h"
#include "core/world/reach.h"

typedef enum {
    PT_SURVEY_REACH,
    PT_SURVEY_REGIONS,
    PT_SURVEY_DISTANCE,  /* in moves from the start, with every key that can be had */
    PT_SURVEY_CLEARANCE, /* in moves to a wall or the edge; only on a grid */
    PT_SURVEY_TRAFFIC,
} PtSurveyKind;

extern const PtName pt_survey_names[];

/* Whether its values run from low to high, rather than name areas. */
static inline gboolean pt_survey_is_scale(PtSurveyKind kind)
{
    return kind != PT_SURVEY_REACH && kind != PT_SURVEY_REGIONS;
}

typedef struct {
    PtSurveyKind kind;
    guint8 *levels; /* by place: 0 for none, else 1 to 255 or a region's number; may be NULL */
    guint most;     /* the moves that 255 stands for, or the number of regions */
} PtSurvey;

/* The caller frees its levels. */
PtSurvey pt_survey_take(const PtSpace *space, PtSurveyKind kind, PtPlace start,
                        const PtReach *reach);

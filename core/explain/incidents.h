/* The moments of a crowd's run that are worth a look. */
#pragma once

#include "core/agents/crowd-run.h"

typedef enum {
    PT_INCIDENT_CHANGE, /* of the map */
    PT_INCIDENT_FAULT,
    /* Each at the tick when it begins: */
    PT_INCIDENT_DEADLOCK,
    PT_INCIDENT_CHOKED, /* others take up every way */
    PT_INCIDENT_LOST,
    PT_INCIDENT_STALE,
} PtIncidentKind;

typedef struct {
    PtIncidentKind kind;
    guint32 tick;
    guint agent; /* or PT_NO_AGENT */
    guint index; /* of the first change at that tick, or of the fault */
} PtIncident;

/* The first `most`, by tick, as an array of PtIncident that the caller frees. */
GArray *pt_incidents_list(const PtCrowdRun *run, guint most);

/* In a few plain words, which the caller frees. */
char *pt_incident_describe(const PtIncident *incident, const PtCrowdRun *run);

/* The moments of a crowd's run that are worth a look. */
#pragma once

#include "core/agents/crowd-run.h"

typedef enum {
    PT_INCIDENT_CHANGE, /* of the map */
    PT_INCIDENT_FAULT,
    PT_INCIDENT_TROUBLE,
    PT_INCIDENT_OUTCOME, /* the deadlock or livelock that ends the run */
} PtIncidentKind;

typedef struct {
    PtIncidentKind kind;
    guint32 tick;
    guint agent; /* or PT_NO_AGENT */
    guint index; /* of the first change at that tick, or of the fault or trouble */
} PtIncident;

/* The outcome and the earliest others, PT_MOST_TROUBLES at most, by tick, as an array of PtIncident
 * that the caller frees. */
GArray *pt_incidents_list(const PtCrowdRun *run);

/* In a few plain words, which the caller frees. */
char *pt_incident_describe(const PtIncident *incident, const PtCrowdRun *run);

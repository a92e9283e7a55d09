/* The rules for a whole level: from all its entrances to all its targets. */
#pragma once

#include "core/diagnose/rule.h"
#include "core/diagnose/surroundings.h"

/* Some entrances, and what they lead to. */
typedef struct {
    GArray *starts; /* PtPlace */
    PtReach reach;
    guint8 *unlocked;
} PtTourReach;

typedef struct {
    PtTrip trip; /* in the level's space, from every entrance, without goals */
    const PtLevel *level;
    const PtSurroundings *around; /* or NULL */
    GArray *entrances;            /* PtEntrance: those at which one can stand */
    PtTourReach all, early;
    GArray *cut_off;       /* PtCell: links that must be reached from an early entrance */
    gboolean has_player;   /* so its links are not where it begins */
    gboolean checks_exits; /* otherwise the user has chosen the goals */
    gboolean misses_way_out;
} PtTour;

/* tour.c. Returns the set of places of the trip's space that the entrances lead to, which the
 * caller frees; or NULL. */
guint8 *pt_tour_level(const PtTrip *trip, gboolean checks_exits);

/* The trip from those entrances. */
PtTrip pt_tour_get_trip(const PtTour *self, const PtTourReach *from);

/* The targets that the tour reaches and that would be out of reach in another world of the same
 * source. Sets `*reached` to the set of places there. The caller frees both. */
GPtrArray *pt_tour_list_lost(const PtTour *self, const PtWorld *world, guint8 **reached);

/* A finding about `targets`, of which there is at least one. Takes both texts. */
PtFinding *pt_tour_report(const PtTour *self, PtRule rule, const GPtrArray *targets, char *headline,
                          char *cause);

/* "“Coin” at (3, 4)", or that "and 5 more". The caller frees it. */
char *pt_tour_name_targets(const PtTour *self, const GPtrArray *targets);

/* Whether the target is accepted or dismissed as breaking that rule, which is then counted. */
gboolean pt_tour_excuses(const PtTour *self, PtRule rule, const PtTarget *target);

void pt_check_targets(PtTour *self);
void pt_check_ways_out(const PtTour *self);
void pt_check_links(const PtTour *self);
void pt_check_hazards(const PtTour *self);
void pt_check_platformer_margins(const PtTour *self);

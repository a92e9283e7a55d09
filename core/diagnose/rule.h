/* What the rules share. Each is a function in a file of its own, listed in diagnosis.c. */
#pragma once

#include "core/diagnose/diagnosis.h"

/* One start and the goals that it should reach: the document's, or an agent's. */
typedef struct {
    PtDiagnosis *diagnosis;
    const PtSpace *space;
    PtCancel *cancel;
    const char *agent; /* its name; NULL for the document's own start */
    PtPlace start;
    const GArray *goals; /* PtPlace; may be empty */
    PtReach reach;
    gboolean arrives;
    guint8 *unlocked;     /* what could be reached if no door were locked */
    const GArray *route;  /* PtWaypoint; NULL if there is none, and for an agent */
    const PtSpace *sized; /* for a large agent, where `space` is for one of one cell; or NULL */
    gboolean chases;      /* its goal is where the target starts */
    const GArray *given_goals; /* in a platformer, `goals` are the nodes that touch these */
    gboolean needs_all;   /* the goals are the exits of a level, and each gets a trip of its own */
    gboolean is_for_exit; /* it is such a trip */
} PtTrip;

void pt_check_endpoints(const PtTrip *trip);
void pt_check_unreachable(const PtTrip *trip);
void pt_check_locks(const PtTrip *trip);
void pt_check_expectations(const PtTrip *trip);
void pt_check_edits(const PtTrip *trip);
void pt_check_coverage(const PtTrip *trip);
void pt_check_width(const PtTrip *trip);
void pt_check_diagonal_gaps(const PtTrip *trip);
void pt_check_traps(const PtTrip *trip);
void pt_check_sealed_regions(const PtTrip *trip);
void pt_check_choke_points(const PtTrip *trip);

/* Adds a finding. Takes all three. */
PtFinding *pt_report(const PtTrip *trip, PtRule rule, GArray *places, char *headline, char *cause);
/* Marks the finding as the reason that the trip fails. It can then be dismissed at the trip's start
 * or exit. */
void pt_report_fix(const PtTrip *trip, PtFinding *finding, PtFix fix);
void pt_report_note(const PtTrip *trip, const char *sentence);

/* "The goal cannot be reached." The caller frees it. */
char *pt_trip_say_failure(const PtTrip *trip);

/* The cheapest way, which the caller clears. */
PtResult pt_find_cheapest(const PtWorld *world, PtPlace start, const GArray *goals,
                          PtCancel *cancel);

/* The smallest change that lets the trip arrive, and a sentence for it that the caller frees. */
PtFix pt_find_fix(const PtTrip *trip, char **sentence);

/* What the rules need of a kind of world. Any function may be NULL. */
typedef struct {
    const PtWorldClass *kind;
    /* As pt_find_fix(), with the keys that are sure to be in hand; and pt_command_apply_fix(). */
    PtFix (*find_fix)(const PtTrip *trip, PtKeys keys, char **sentence);
    PtCommand *(*apply_fix)(const PtDocument *document, const PtFix *fix, GError **error);
    void (*check_size)(const PtTrip *trip); /* of a character that does not arrive */
    gboolean (*has_key_in_the_air)(const PtWorld *world, const char *name);
    GArray *(*list_edits)(const PtDocument *document); /* places that differ from the source */
} PtWorldRules;

extern const PtWorldRules pt_grid_rules, pt_graph_rules, pt_platformer_rules;

/* Never NULL. */
const PtWorldRules *pt_world_get_rules(const PtWorld *world);

/* The trip's platformer baked to another design, if the trip then arrives; or NULL. */
PtDocument *pt_try_design(const PtTrip *trip, const PtDesign *design);

/* "(3, 4) and (3, 5)", or the first few "and 9 more". The caller frees it. */
char *pt_list_places(const PtWorld *world, const GArray *places);

/* The same for cells, with the layer or object that makes them all walls, if that is known. */
char *pt_list_walls(const PtTrip *trip, const GArray *cells);

/* ranking.c. Sorts the findings, drops those that are dismissed, and folds long runs into one. */
void pt_diagnosis_rank(PtDiagnosis *self);

/* Findings of one rule that are listed singly, and agents whose trouble is explained. */
#define PT_MOST_LISTED 8

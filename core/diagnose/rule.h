/* What the rules share. Each is a function in a file of its own, listed in diagnosis.c. */
#pragma once

#include "core/diagnose/surroundings.h"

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
                          /* The rest are for an imported level; see tour.h. */
    const PtSurroundings *around; /* or NULL */
    const GArray *others;         /* places from which it may begin too; or NULL */
    PtKeys held;
    const char *failure;                  /* the sentence for its not arriving; or NULL */
    gboolean is_toured, has_exits_toured; /* so some rules are left to the tour */
    gboolean is_only_route;               /* the level has no other entrance, and no link */
} PtTrip;

static inline PtWalk pt_trip_get_walk(const PtTrip *trip)
{
    return (PtWalk){trip->start, PT_NO_PLACE, .others = trip->others, trip->held};
}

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

void pt_report_too_many_keys(const PtTrip *trip);

/* Whether the places of the trip's space are those of the document. */
gboolean pt_trip_has_own_places(const PtTrip *trip);

/* A set of the trip's places as one of the document's, which the caller frees. */
guint8 *pt_trip_carry_set(const PtTrip *trip, const guint8 *set);

/* NULL unless the game says that the key cannot be had. */
const PtMissingKey *pt_trip_find_missing_key(const PtTrip *trip, const char *name);

/* unreachable.c. How large the region around `count` things at `goals` is, which the caller frees;
 * or NULL. */
char *pt_explain_isolation(const PtTrip *trip, const GArray *goals, guint count);

void pt_trip_mark_unreachable(const PtTrip *trip, const GArray *goals);

/* excuses.c. The first two take what they match from the unused acceptances. */
gboolean pt_diagnosis_excuses(PtDiagnosis *self, PtRule rule, const PtMark *mark);
gboolean pt_diagnosis_accepts(PtDiagnosis *self, const PtFinding *finding, gboolean may_drift);
void pt_diagnosis_drop_accepted_notes(PtDiagnosis *self);
void pt_finding_add_subject(PtFinding *finding, const PtDocument *document, const PtMark *mark);

/* "The goal cannot be reached." The caller frees it. */
char *pt_trip_say_failure(const PtTrip *trip);

/* The cheapest way, which the caller clears. */
PtResult pt_find_cheapest(const PtWorld *world, PtPlace start, const GArray *goals,
                          PtCancel *cancel);

/* The smallest change that lets the trip arrive, and a sentence for it that the caller frees. */
PtFix pt_find_fix(const PtTrip *trip, char **sentence);

/* The same for a thing of a level that is had from `touches`, which may be empty. */
PtFix pt_find_fix_for_mark(const PtTrip *trip, const PtMark *mark, const GArray *touches,
                           char **sentence);

/* The trip's space with the fix made; NULL if that would change its places. */
PtSpace *pt_fix_try(const PtTrip *trip, const PtFix *fix);

/* What the rules need of a kind of world. Any function may be NULL. */
typedef struct {
    const PtWorldClass *kind;
    /* As pt_find_fix(), with the keys that are sure to be in hand; and pt_command_apply_fix(). */
    PtFix (*find_fix)(const PtTrip *trip, PtKeys keys, char **sentence);
    PtCommand *(*apply_fix)(const PtDocument *document, const PtFix *fix, GError **error);
    void (*check_size)(const PtTrip *trip); /* of a character that does not arrive */
    gboolean (*has_key_in_the_air)(const PtWorld *world, const char *name);
    GArray *(*list_edits)(const PtDocument *document); /* places that differ from the source */
    PtWorld *(*try_fix)(const PtTrip *trip, const PtFix *fix); /* see pt_fix_try() */

    /* For a kind that a level can be. See level.h. */
    void (*list_touches)(const PtWorld *world, const PtSource *source, const PtMark *mark,
                         GArray *places);
    PtPlace (*find_landing)(const PtWorld *world, const PtSource *source, const PtMark *mark);
    PtPlace (*find_nearest)(const PtWorld *world, PtPoint point);
    /* The place of the mark itself, for which `*world` may be replaced by a copy. */
    PtPlace (*pin)(PtWorld **world, const PtSource *source, const PtMark *mark);
    /* The world in which hazards bar the way, or in which they do not. NULL if it has none. */
    PtWorld *(*with_hazards)(const PtWorld *world, gboolean are_barred, PtCancel *cancel);
    gboolean (*is_in_hazard)(const PtWorld *world, PtPlace place);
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

void pt_finding_free(gpointer data);

/* Findings of one rule that are listed singly, and agents whose trouble is explained. */
#define PT_MOST_LISTED 8

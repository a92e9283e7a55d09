/* What is wrong with a level, why, and what would mend it. All text is plain. */
#pragma once

#include "core/diagnose/fix.h"
#include "core/diagnose/survey.h"

typedef enum {
    PT_SEVERITY_ERROR,
    PT_SEVERITY_WARNING,
    PT_SEVERITY_INFO,
} PtSeverity;

extern const PtName pt_severity_names[];

/* That of its findings, unless the case is milder or worse than usual. */
PtSeverity pt_rule_get_severity(PtRule rule);

typedef struct PtSurroundings PtSurroundings;

typedef struct {
    PtRule rule;
    char *headline, *cause; /* a sentence, and those that explain it */
    GArray *places;         /* PtPlace; may be empty */
    GArray *anchors;        /* PtPlace: one for each finding that this one stands for */
    PtFix fix;
    PtSeverity severity;
    GArray
        *subjects; /* PtMark: the things of a level that it is about, one for each place; or NULL */
    const char *what;   /* without those, the key or the agent; interned, or NULL */
    guint n_doors;      /* of a lock: the first of the places */
    gboolean is_folded; /* it sums up several of its rule */
    guint n_agents;     /* that the same fix would help, besides what it names */
} PtFinding;

typedef struct {
    PtDocument *document;
    GPtrArray *findings; /* PtFinding, the gravest first */
    GPtrArray *notes;    /* what could not be checked, as sentences; any of them fails a check */
    guint n_dismissed;
    GArray *accepted; /* PtAcceptance: those of the game file that still apply, as they are now */
    GArray *unused;   /* the others */
    guint n_targets;  /* of a level: the exits, links and pickups that were judged */
    double cost;      /* of the cheapest route; NAN if there is none */
    guint n_keys;
    const char *key_names[PT_MAX_KEYS]; /* interned */
    PtShortfall shortfall;              /* of a platformer's start */
    gboolean has_edits; /* that the source lacks, whether or not they were left out */
    guint8 *marks;      /* by place: 1 + the first rule that names it, or 0 */
    PtSurvey survey;
    guint8 *states; /* if the places are the maps of a game, the PtMapState of each; or NULL */
    GArray *route;  /* PtPlace: a way across those maps; or NULL */
} PtDiagnosis;

typedef enum {
    PT_MAP_FAILS,
    PT_MAP_UNCHECKED,
    PT_MAP_WARNS,
    PT_MAP_PASSES,
    PT_N_MAP_STATES,
} PtMapState;

extern const PtName pt_map_state_names[];

PtMapState pt_diagnosis_get_state(const PtDiagnosis *diagnosis); /* which may be NULL */

/* Copies the document. NULL if it was cancelled. Safe on any thread. */
PtDiagnosis *pt_diagnose(const PtDocument *document, PtSurveyKind survey, PtCancel *cancel);
/* The same for a level of a game. `around` may be NULL. */
PtDiagnosis *pt_diagnose_within(const PtDocument *document, const PtSurroundings *around,
                                PtSurveyKind survey, PtCancel *cancel);

/* One without findings, for the caller to add to. */
PtDiagnosis *pt_diagnosis_new(const PtDocument *document);
PtFinding *pt_diagnosis_add(PtDiagnosis *self, PtRule rule, GArray *places, char *headline,
                            char *cause);
void pt_diagnosis_free(PtDiagnosis *diagnosis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtDiagnosis, pt_diagnosis_free)

/* The part of the world that shows a finding and its fix; all of it, for one without places. */
PtRect pt_finding_get_area(const PtFinding *finding, const PtDocument *document);

/* Where one of its places is to be shown. */
PtPoint pt_finding_locate(const PtFinding *finding, const PtDocument *document, guint index);

guint pt_diagnosis_count(const PtDiagnosis *diagnosis, PtSeverity severity);

/* "1 error, 2 warnings", or "Nothing wrong". The caller frees it. */
char *pt_diagnosis_summarise(const PtDiagnosis *diagnosis);

/* excuses.c. What the game file must hold for a level to pass, even strictly, as PtAcceptance. The
 * caller frees it. */
GArray *pt_diagnosis_list_acceptances(const PtDiagnosis *self);
void pt_finding_list_acceptances(const PtFinding *finding, const PtDocument *document,
                                 GArray *list);

static inline gboolean pt_finding_can_be_accepted(const PtFinding *finding)
{
    return finding->severity != PT_SEVERITY_INFO && finding->rule != PT_RULE_EXPECTATION &&
           finding->rule != PT_RULE_ONLY_EDITED;
}

/* Marks one of the findings of `diagnosis` as intended. */
PtCommand *pt_command_dismiss(const PtDocument *document, const PtDiagnosis *diagnosis,
                              const PtFinding *finding);

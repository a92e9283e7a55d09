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

PtSeverity pt_rule_get_severity(PtRule rule);

typedef struct {
    PtRule rule;
    char *headline, *cause; /* a sentence, and those that explain it */
    GArray *places;         /* PtPlace; may be empty */
    GArray *anchors;        /* PtPlace: one for each finding that this one stands for */
    PtFix fix;
} PtFinding;

typedef struct {
    PtDocument *document;
    GPtrArray *findings; /* PtFinding, the gravest first */
    GPtrArray *notes;    /* what could not be checked, as sentences; any of them fails a check */
    guint n_dismissed;
    double cost; /* of the cheapest route; NAN if there is none */
    guint n_keys;
    const char *key_names[PT_MAX_KEYS]; /* interned */
    PtShortfall shortfall;              /* of a platformer's start */
    gboolean has_edits; /* that the source lacks, whether or not they were left out */
    guint8 *marks;      /* by place: 1 + the first rule that names it, or 0 */
    PtSurvey survey;
} PtDiagnosis;

/* Copies the document. NULL if it was cancelled. Safe on any thread. */
PtDiagnosis *pt_diagnose(const PtDocument *document, PtSurveyKind survey, PtCancel *cancel);
void pt_diagnosis_free(PtDiagnosis *diagnosis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtDiagnosis, pt_diagnosis_free)

guint pt_diagnosis_count(const PtDiagnosis *diagnosis, PtSeverity severity);

/* "1 error, 2 warnings", or "Nothing wrong". The caller frees it. */
char *pt_diagnosis_summarise(const PtDiagnosis *diagnosis);

/* Marks one of the findings of `diagnosis` as intended. */
PtCommand *pt_command_dismiss(const PtDocument *document, const PtDiagnosis *diagnosis,
                              const PtFinding *finding);

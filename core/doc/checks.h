/* What a designer asks of a level beyond the rules and which findings are intended. A place is
 * kept as it is typed ("3,7", or a node's id), so that it outlasts any edit. Strings are interned.
 */
#pragma once

#include "core/base/names.h"
#include "core/world/world.h"

/* In the order that findings are listed, and so the gravest first. */
typedef enum {
    PT_RULE_BLOCKED_ENDPOINT,
    PT_RULE_UNREACHABLE,
    PT_RULE_LOCKED_OUT,
    PT_RULE_BROKEN_LINK,
    PT_RULE_NO_WAY_OUT,
    PT_RULE_EXPECTATION,
    PT_RULE_TOO_NARROW,
    PT_RULE_ORPHAN_MAP,
    PT_RULE_THROUGH_HAZARD,
    PT_RULE_ONLY_EDITED,
    PT_RULE_DIAGONAL_GAP,
    PT_RULE_ONE_WAY_TRAP,
    PT_RULE_SEALED_REGION,
    PT_RULE_STRANDED_ENEMY,
    PT_RULE_TIGHT_JUMP,
    PT_RULE_CHOKE_POINT,
    PT_N_RULES,
} PtRule;

extern const PtName pt_rule_names[];

typedef struct {
    const char *from, *to; /* NULL for the document's start, and for its goals */
    const char *needs;     /* a key without which there must be no way; or NULL */
    double within;         /* the most that the way may cost; or NAN */
    gboolean never;        /* there must be no way at all */
} PtExpectation;

/* Silences the findings of a rule that include a place. */
typedef struct {
    PtRule rule;
    const char *at; /* NULL for all of them */
} PtDismissal;

/* A finding that a game file records as intended. */
typedef struct {
    PtRule rule;      /* PT_RULE_UNCHECKED for a note that something could not be checked */
    const char *what; /* the name of the thing that it is about; may be "" */
    gboolean has_cell;
    PtCell cell;     /* in the editor's coordinates */
    const char *why; /* the designer's remark; or NULL */
} PtAcceptance;

#define PT_RULE_UNCHECKED PT_N_RULES
#define PT_UNCHECKED_NAME "unchecked"

typedef struct {
    GArray *expectations; /* PtExpectation */
    GArray *dismissals;   /* PtDismissal */
    const char *error;    /* why the file's checks are only among its extras; or NULL */
    const char *stray;    /* says where a checking key is among its extras; or NULL */
} PtChecks;

PtChecks pt_checks_new(void);
PtChecks pt_checks_copy(const PtChecks *checks);
void pt_checks_clear(PtChecks *checks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtChecks, pt_checks_clear)

/* A place as these keep it. */
const char *pt_checks_spell_place(const PtWorld *world, PtPlace place);
const char *pt_checks_spell_position(PtPoint at);

/* "The start reaches 9,4 within 20". The caller frees it. */
char *pt_expectation_describe(const PtExpectation *expectation);

/* Rewrites each place that is spelled "x,y". */
typedef PtPoint (*PtPlaceMover)(PtPoint place, gconstpointer data);
void pt_checks_move_places(PtChecks *checks, PtPlaceMover move, gconstpointer data);

/* The same for one, which may be NULL. */
const char *pt_checks_move_place(const char *place, PtPlaceMover move, gconstpointer data);

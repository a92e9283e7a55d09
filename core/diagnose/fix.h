/* A change that mends a finding. */
#pragma once

#include "core/doc/command.h"

typedef enum {
    PT_FIX_NONE,
    PT_FIX_OPEN, /* makes cells floor, or unblocks nodes */
    PT_FIX_LINK, /* adds an edge from one place to another */
    PT_FIX_UNBLOCK_EDGE,
    PT_FIX_UNLOCK_EDGE,
    PT_FIX_TWO_WAY,
    PT_FIX_JUMP_HEIGHT,
} PtFixKind;

/* The keys of `check --json`. */
extern const PtName pt_fix_names[];

typedef struct {
    PtFixKind kind;
    GArray *places; /* PtPlace: what is opened, or the two ends of the edge; or NULL */
    guint edge;
    PtWorld *platformer; /* baked with the new jump height; or NULL */
    double jump_height;
} PtFix;

void pt_fix_clear(PtFix *fix);

/* For the document that was diagnosed. NULL if there is no fix. */
PtCommand *pt_command_apply_fix(const PtDocument *document, const PtFix *fix, GError **error);

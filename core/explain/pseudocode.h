/* An algorithm with its settings, as a few lines that a step can light up. */
#pragma once

#include "core/explain/step.h"

#define PT_MOST_LINES 12

typedef enum {
    PT_LINE_OTHER,
    PT_LINE_BEGIN,
    PT_LINE_TAKE,
    PT_LINE_GOAL,
    PT_LINE_LIMIT,
    PT_LINE_RESET,
    PT_LINE_EACH,
    PT_LINE_TEST,
    PT_LINE_BOUND,
    PT_LINE_QUEUE,
    PT_LINE_MEET,
    PT_LINE_END,
} PtLineRole;

typedef struct {
    const char *lines[PT_MOST_LINES]; /* static, and indented with spaces */
    PtLineRole roles[PT_MOST_LINES];
    guint length;
} PtPseudocode;

PtPseudocode pt_pseudocode_write(const PtSearchOptions *options);

/* The line that a beat of a step is at, or -1. */
int pt_pseudocode_find_line(const PtPseudocode *code, const PtStep *step, int beat);

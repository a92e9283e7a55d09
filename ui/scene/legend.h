/* The legend of a view: what its colours and marks mean. */
#pragma once

#include "ui/scene/scene.h"
#include "ui/scene/swatches.h"

/* What is in view. Everything is borrowed. */
typedef struct {
    const PtEvaluation *evaluation;
    const PtWorld *world; /* which may be newer than the evaluation */
    const PtAppearance *appearance;
    const PtPalette *palette;
    gboolean audits;
    gboolean only_used;    /* of the terrains, leaves out those that no cell has */
    double zoom;           /* which decides how many numbers a cell has room for */
    gboolean with_numbers; /* the last entry says what they are, in words that suit any zoom */
} PtLegendSubject;

typedef struct {
    PtSwatch swatch;
    char *text;
} PtLegendEntry;

/* PtLegendEntry. The caller frees the array, and with it the texts. */
GArray *pt_list_legend(const PtLegendSubject *subject);
/* What the numbers on the map are, as markup that the caller frees; NULL if it shows none. */
char *pt_describe_numbers(const PtLegendSubject *subject);

/* Of a map in the overview of its game. */
PtColour pt_findings_get_state_colour(const PtPalette *palette, PtMapState state);

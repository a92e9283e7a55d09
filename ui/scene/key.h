/* The legend of a view: what its colours and marks mean. */
#pragma once

#include "core/agents/trial.h"
#include "ui/scene/scene.h"
#include "ui/scene/swatches.h"

/* What is in view. Everything is borrowed. */
typedef struct {
    const PtWorld *world;
    const PtPalette *palette;
    const PtSearchOptions *searches;
    guint n_searches;
    gboolean overlaid;
    PtShading shading;
    const PtRun *only_run; /* gives a scale its numbers; or NULL */
    const PtTrial *trial;  /* or NULL */
    gboolean with_heat;
    const PtSurvey *survey; /* or NULL */
    gboolean audits;
    gboolean only_used; /* of the terrains, leaves out those that no cell has */
} PtKeySubject;

typedef struct {
    PtSwatch swatch;
    char *text;
} PtKeyEntry;

/* PtKeyEntry. The caller frees the array, and with it the texts. */
GArray *pt_key_list(const PtKeySubject *subject);

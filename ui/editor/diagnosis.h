/* The Diagnose view, and the source that a level is imported from. */
#pragma once

#include "ui/editor/editor.h"
#include "ui/editor/file-watch.h"

/* diagnosis.c */

/* NULL while there is none. It may be a moment older than the document. */
const PtDiagnosis *pt_editor_get_diagnosis(const PtEditor *self);
void pt_editor_set_survey(PtEditor *self, PtSurveyKind survey);

/* Diagnoses and shows the level as its source has it, or with the edits. */
void pt_editor_show_shipped(PtEditor *self, gboolean shipped);

/* The document without its edits while the canvas shows that; otherwise NULL. */
const PtDocument *pt_editor_get_shipped(const PtEditor *self);

/* These take the index of a finding, and do nothing while the diagnosis is behind the document. */
const PtFinding *pt_editor_get_finding(const PtEditor *self, guint index);
void pt_editor_show_finding(PtEditor *self, guint index);
void pt_editor_apply_fix(PtEditor *self, guint index);
void pt_editor_dismiss(PtEditor *self, guint index);
void pt_editor_restore_dismissed(PtEditor *self);

/* PtExpectation: what could be asked of the markers where they stand now. The caller frees it. */
GArray *pt_editor_suggest_expectations(const PtEditor *self);
void pt_editor_add_expectation(PtEditor *self, const PtExpectation *expectation);
void pt_editor_remove_expectation(PtEditor *self, guint index);

/* source.c */

typedef struct {
    PtFileWatch watch;
    char *watched;                /* the paths, one a line; or NULL */
    const PtSource *seen;         /* only compared, to tell that it has been read again */
    char *error;                  /* why it cannot be read now; or NULL */
    const char *asked_for;        /* the layer whose role is being typed; interned */
    const char *pointed, *chosen; /* among the roles; interned, or NULL */
    PtCell clicked;               /* where that was last chosen on the map */
    gboolean is_unfolded;         /* its section, when that was last seen */
} PtSourceState;

/* Why the source could not be read again, until it can; or NULL. */
const char *pt_editor_get_source_error(const PtEditor *self);

/* Gives the layer `name` the role `choice`. Without a name, the choice is a level. Without either,
 * it switches between top-down and side view. */
void pt_editor_reread_source(PtEditor *self, const char *name, const char *choice);

/* The same for a role that the user is to type. */
void pt_editor_ask_for_role(PtEditor *self, const char *name);

/* Reads the source again with that many cells along the side of a tile. */
void pt_editor_split_tiles(PtEditor *self, guint count);

/* things.c. A name is that of a layer or a kind of object, or NULL. */
void pt_editor_point_at_thing(PtEditor *self, const char *name);
void pt_editor_choose_thing(PtEditor *self, const char *name);
const char *pt_editor_get_chosen_thing(const PtEditor *self);
const PtSourceThing *pt_editor_get_lit_thing(const PtEditor *self);

/* Chooses what is at a point of the world; at the same cell again, the next thing there. Returns
 * FALSE unless the roles are on show. */
gboolean pt_editor_choose_thing_at(PtEditor *self, PtPoint point);

/* artwork.c: the pictures under the world, which are loaded by jobs. */

typedef struct {
    PtArtworkCache *cache; /* may be of an earlier reading of the same level; or NULL */
    char *error;           /* what of it cannot be shown; or NULL */
    GStrv sheets;          /* the paths of the files that it is cut from; or NULL */
} PtLoadedArtwork;

typedef struct {
    PtSource *source;      /* whose artwork was last asked for; or NULL */
    const char *flat_path; /* the same for flat artwork */
    PtLoadedArtwork loaded;
    char *picture_path;       /* the world's background picture; or NULL */
    cairo_surface_t *picture; /* NULL until it is loaded */
} PtArtworkState;

/* Watchers hear of a change as PT_CHANGED_FILE and PT_CHANGED_VIEW. */
const PtLoadedArtwork *pt_editor_get_artwork(const PtEditor *self);

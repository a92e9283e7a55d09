/* What the bars around the canvas show, and where things stand on it. The caller frees each text
 * that is not const. */
#pragma once

#include "ui/editor/editor.h"
#include "ui/export/clip-assets.h"
#include "ui/export/clip.h"

/* "Step <b>3</b> of 20", as markup; empty while that would give an answer away. */
char *pt_editor_describe_time(const PtEditor *self);
char *pt_editor_describe_speed(const PtEditor *self);

/* The clip's time, as markup; empty until it is there. */
char *pt_editor_describe_story_time(const PtEditor *self);

/* Whether the counters stand under a single pane. */
gboolean pt_editor_shows_counters(const PtEditor *self);

/* Of one of several panes. */
char *pt_editor_name_pane(const PtEditor *self, guint pane);
gboolean pt_editor_is_refused(const PtEditor *self,
                              guint pane); /* see pt_editor_explain_absence() */

typedef struct {
    char *text; /* empty until the search has found a path */
    gboolean is_best;
    double share; /* of the longest search, that this one has run; negative if it has none */
} PtPaneVerdict;

PtPaneVerdict pt_editor_judge_pane(const PtEditor *self, guint pane);

/* The table of several panes: its PT_N_COLUMNS columns, a cell, and whether a pane's result is the
 * best. */
const PtName *pt_editor_list_result_columns(const PtEditor *self);
char *pt_editor_format_result(const PtEditor *self, guint pane, guint column);
gboolean pt_editor_has_best_result(const PtEditor *self, guint pane);

/* The part of a pane that its title and figures stand around, in logical pixels. */
PtRect pt_editor_find_map(const PtEditor *self);

/* Whether the hint goes at the top of the canvas; and whether the note on the pointed place does.
 */
gboolean pt_editor_hints_above(PtEditor *self);
gboolean pt_editor_notes_above(PtEditor *self);

/* How to picture the assets of an example, in a clip of `size`; and those of a typed text. */
PtShot pt_thumbnail_set_up(const PtClipAssets *assets, const PtPalette *palette, PtSize size,
                           PtClip *clip);
PtShot pt_preview_set_up(const PtClipAssets *assets, const PtPalette *palette, PtClip *clip);

/* timeline-chart.c: behind the scrubber. */

#define PT_CHART_COLUMNS 240

typedef struct {
    int n_columns;
    double
        columns[PT_CHART_COLUMNS]; /* the frontier's size, or how many are held up; from 0 to 1 */
} PtTimelineChart;

/* Call when the evaluation or the active pane has changed. Returns what it charts, translated; or
 * NULL. */
const char *pt_timeline_chart_sample(PtTimelineChart *self, const PtEditor *editor);
void pt_timeline_chart_draw(const PtTimelineChart *self, const PtEditor *editor, cairo_t *cr,
                            int width, int height);

#include "ui/editor/agents.h"
#include "ui/editor/readouts.h"
#include "ui/scene/figures.h"

#include <math.h>

static void sample_frontier(PtTimelineChart *self, const PtRun *run, guint32 length)
{
    self->n_columns = run ? (int)MIN(length, PT_CHART_COLUMNS) : 0;
    for (int i = 0; i < self->n_columns; i++) {
        const guint32 step = (guint32)((guint64)(i + 1) * length / self->n_columns);
        self->columns[i] =
            step > run->index->n_steps
                ? 0
                : (double)pt_index_seek(run->index, step).n_frontier / run->index->largest_frontier;
    }
}

static void sample_hold_ups(PtTimelineChart *self, const PtCrowdRun *run, guint32 length)
{
    guint32 most = 4; /* so that one agent's wait does not look like a jam */
    for (guint32 tick = 0; tick < run->length; tick++)
        most = MAX(most, pt_crowd_run_count(run, tick).held_up);
    self->n_columns = (int)MIN(length, PT_CHART_COLUMNS);
    for (int i = 0; i < self->n_columns; i++)
        self->columns[i] =
            (double)pt_crowd_run_count(run, (guint32)((guint64)i * length / self->n_columns))
                .held_up /
            most;
}

static void mark_changes(const PtEditor *editor, cairo_t *cr, int width, int height)
{
    const PtCrowd *crowd = pt_editor_look_at_agents(editor).run->crowd;
    const guint32 length = pt_editor_get_playback(editor)->length;
    for (guint i = 0; length > 0 && i < crowd->changes->len;
         i = pt_crowd_count_changes(crowd, (guint32)pt_crowd_change(crowd, i)->tick)) {
        const double x = round((double)pt_crowd_change(crowd, i)->tick * (width - 2) / length);
        cairo_rectangle(cr, x, 0, 2, height);
    }
    pt_set_source(cr, pt_editor_get_display(editor)->style.palette->cursor, 1);
    cairo_fill(cr);
}

static void mark_bookmarks(const PtEditor *editor, cairo_t *cr, int width)
{
    const PtStoryboard *storyboard = &pt_editor_get_document(editor)->storyboard;
    const guint32 length = pt_editor_get_playback(editor)->length;
    for (guint32 step = pt_storyboard_find_bookmark(storyboard, 0, 1); step <= length;
         step = pt_storyboard_find_bookmark(storyboard, step, 1))
        pt_figure_bookmark(cr, (PtPoint){4 + round((double)step * (width - 8) / length), 6}, 6);
    pt_set_source(cr, pt_editor_get_display(editor)->style.palette->path, 1);
    cairo_fill(cr);
}

static void fill_columns(const PtTimelineChart *self, cairo_t *cr, int first, int end, int width,
                         int height)
{
    for (int i = first; i < end; i++) {
        const int left = i * width / self->n_columns;
        const int right = (i + 1) * width / self->n_columns;
        const double top = round(height * (1 - self->columns[i]));
        cairo_rectangle(cr, left, top, right - left, height - top);
    }
    cairo_fill(cr);
}

const char *pt_timeline_chart_sample(PtTimelineChart *self, const PtEditor *editor)
{
    const PtPlayback *playback = pt_editor_get_playback(editor);
    if (playback->in_ticks) {
        sample_hold_ups(self, pt_editor_look_at_agents(editor).run, playback->length);
        return _("How many agents are held up at each tick. A line marks a change");
    }
    sample_frontier(self, pt_editor_look(editor).run, playback->length);
    return playback->in_frames ? NULL : _("The size of the frontier at each step");
}

void pt_timeline_chart_draw(const PtTimelineChart *self, const PtEditor *editor, cairo_t *cr,
                            int width, int height)
{
    const PtPlayback *playback = pt_editor_get_playback(editor);
    const PtColour colour = pt_editor_get_display(editor)->style.palette->frontier_ring;
    const int past =
        (int)lround(floor(playback->time) * self->n_columns / MAX(playback->length, 1));
    pt_set_source(cr, colour, 0.6);
    fill_columns(self, cr, 0, past, width, height);
    pt_set_source(cr, colour, 0.22);
    fill_columns(self, cr, past, self->n_columns, width, height);
    if (playback->in_ticks)
        mark_changes(editor, cr, width, height);
    mark_bookmarks(editor, cr, width);
}

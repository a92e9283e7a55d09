#include "core/search/timeline.h"

typedef struct {
    guint32 first_step;
    PtRun *run;
} Act;

struct PtTimeline {
    GPtrArray *panes; /* each a GArray of Act, by first_step */
};

static void clear_act(gpointer act)
{
    pt_run_unref(((Act *)act)->run);
}

PtTimeline *pt_timeline_new(guint n_panes)
{
    PtTimeline *timeline = g_new0(PtTimeline, 1);
    timeline->panes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < n_panes; i++) {
        GArray *acts = g_array_new(FALSE, FALSE, sizeof(Act));
        g_array_set_clear_func(acts, clear_act);
        g_ptr_array_add(timeline->panes, acts);
    }
    return timeline;
}

void pt_timeline_free(PtTimeline *timeline)
{
    g_ptr_array_unref(timeline->panes);
    g_free(timeline);
}

void pt_timeline_set_run(PtTimeline *timeline, guint pane, guint32 first_step, const PtRun *run)
{
    g_assert(pane < timeline->panes->len && (!run || run->index));
    GArray *acts = g_ptr_array_index(timeline->panes, pane);
    const Act act = {first_step, run ? pt_run_ref(run) : NULL};
    while (acts->len > 0 && g_array_index(acts, Act, acts->len - 1).first_step >= first_step)
        g_array_set_size(acts, acts->len - 1);
    if (run)
        g_array_append_val(acts, act);
}

guint32 pt_timeline_get_length(const PtTimeline *timeline)
{
    guint32 length = 0;
    for (guint pane = 0; pane < timeline->panes->len; pane++) {
        const GArray *acts = g_ptr_array_index(timeline->panes, pane);
        if (acts->len == 0)
            continue;
        const Act *last = &g_array_index(acts, Act, acts->len - 1);
        length = MAX(length, last->first_step + last->run->index->n_steps);
    }
    return length;
}

PtMoment pt_timeline_look(const PtTimeline *timeline, guint pane, double time)
{
    g_assert(pane < timeline->panes->len);
    const GArray *acts = g_ptr_array_index(timeline->panes, pane);
    const guint32 step = (guint32)CLAMP(time, 0, G_MAXUINT32);
    for (guint i = acts->len; i-- > 0;) {
        const Act *act = &g_array_index(acts, Act, i);
        if (act->first_step > step)
            continue;
        const PtCursor cursor = pt_index_seek(act->run->index, step - act->first_step);
        return (PtMoment){act->run, cursor, cursor.step == act->run->index->n_steps,
                          MAX(time, 0) - step};
    }
    return (PtMoment){0};
}

#include "ui/editor/readouts.h"

#include "core/explain/crowd-words.h"
#include "core/explain/verdict.h"
#include "ui/editor/editor-private.h"

#include <math.h>

#define LEAST_STRIP_WIDTH 420
#define STRIP_INSET 14

/* Searches and policies share one table. */
G_STATIC_ASSERT((int)PT_N_COLUMNS == (int)PT_N_CROWD_COLUMNS);

char *pt_editor_describe_time(const PtEditor *self)
{
    const PtPlayback *playback = &self->playback;
    const guint32 step = pt_playback_get_step(playback);
    if (pt_editor_hides_values(self) && !self->quiz.active)
        return g_strdup("");
    if (playback->in_frames)
        return g_strdup_printf(_("<b>%u.%u</b> of %u.%u s"), step / PT_CHASE_RATE,
                               step * 10 / PT_CHASE_RATE % 10, playback->length / PT_CHASE_RATE,
                               playback->length * 10 / PT_CHASE_RATE % 10);
    return g_strdup_printf(_("%s <b>%s</b> of %s"), playback->in_ticks ? _("Tick") : _("Step"),
                           pt_number_grouped(step).text, pt_number_grouped(playback->length).text);
}

char *pt_editor_describe_speed(const PtEditor *self)
{
    const char *rate = _(pt_speed_names[self->playback.speed].title);
    if (self->playback.by_beats)
        return g_strdup_printf(_("Neighbours, %s"), rate);
    return self->playback.rings ? g_strdup_printf(_("Rings, %s"), rate) : g_strdup(rate);
}

char *pt_editor_describe_story_time(const PtEditor *self)
{
    const PtClipAssets *assets = self->story.loader.assets;
    const guint tenths = (guint)lround(10 * self->story.seconds);
    return assets ? g_strdup_printf(_("<b>%u.%u</b> of %s s"), tenths / 10, tenths % 10,
                                    pt_number_rounded(assets->timeline->duration, 1).text)
                  : g_strdup("");
}

gboolean pt_editor_shows_counters(const PtEditor *self)
{
    if (self->evaluation->n_panes > 1)
        return FALSE;
    return self->display.shown == PT_VIEW_AGENTS
               ? pt_editor_look_at_agents(self).run->agents->len > 0
               : pt_display_shows_searches(&self->display);
}

/* The number ties it to the table. */
char *pt_editor_name_pane(const PtEditor *self, guint pane)
{
    g_autofree char *name = pt_evaluation_name_pane(self->evaluation, pane);
    return self->display.with_details ? g_strdup_printf("%u %s", pane + 1, name)
                                      : g_steal_pointer(&name);
}

gboolean pt_editor_is_refused(const PtEditor *self, guint pane)
{
    const PtCrowdResults *results = self->evaluation->results;
    return pt_evaluation_get_refusal(self->evaluation, pane) &&
           (!results || results->runs[pane]->agents->len > 0);
}

PtPaneVerdict pt_editor_judge_pane(const PtEditor *self, guint pane)
{
    const PtComparison *comparison = self->evaluation->comparison;
    const PtMoment moment = pt_editor_look_at(self, pane);
    const double share =
        moment.run ? (double)moment.cursor.step / MAX(self->evaluation->length, 1) : -1;
    if (!moment.run || !moment.ended || moment.run->result.outcome != PT_OUTCOME_FOUND)
        return (PtPaneVerdict){g_strdup(""), FALSE, share};
    return (PtPaneVerdict){
        pt_comparison_judge_briefly(comparison, pane),
        pt_comparison_get_excess(comparison, pane) <= 0 && moment.run->remark.step == 0, share};
}

const PtName *pt_editor_list_result_columns(const PtEditor *self)
{
    return self->evaluation->results ? pt_crowd_column_names : pt_column_names;
}

static char *format_policy(const PtCrowdResults *results, guint pane, PtCrowdColumn column)
{
    if (column == PT_CROWD_COLUMN_OUTCOME && pt_crowd_results_is_best(results, pane))
        return g_strdup(_("Cheapest of these"));
    if (column == PT_CROWD_COLUMN_OUTCOME && results->runs[pane]->agents->len == 0)
        return g_strdup(_("No agents yet"));
    return pt_crowd_format_cell(results->refusals[pane] ? NULL : results->runs[pane],
                                results->policies[pane], column);
}

char *pt_editor_format_result(const PtEditor *self, guint pane, guint column)
{
    const PtComparison *comparison = self->evaluation->comparison;
    if (self->evaluation->results)
        return format_policy(self->evaluation->results, pane, column);
    if (!comparison || pane >= comparison->length)
        return g_strdup("");
    if (column == PT_COLUMN_VERDICT && !comparison->entries[pane].run)
        return g_strdup(_("Does not fit this world"));
    return pt_comparison_format_cell(comparison, pane, column);
}

gboolean pt_editor_has_best_result(const PtEditor *self, guint pane)
{
    const PtComparison *comparison = self->evaluation->comparison;
    if (self->evaluation->results)
        return pt_crowd_results_is_best(self->evaluation->results, pane);
    return comparison && pane < comparison->length &&
           pt_comparison_get_excess(comparison, pane) <= 0;
}

/* A grid itself, or else all of the pane. */
PtRect pt_editor_find_map(const PtEditor *self)
{
    const PtDisplay *display = &self->display;
    const PtWorld *world = self->document->world;
    const PtRect pane = {0, 0, display->panes.width, display->panes.height};
    if (!display->fitted || pt_world_has(world, PT_WORLD_NETWORK))
        return (PtRect){STRIP_INSET, 0, pane.width - 2 * STRIP_INSET, pane.height};
    const PtRect bounds = pt_world_get_bounds(world);
    const PtPoint corner = pt_camera_to_view(&display->camera, (PtPoint){bounds.x, bounds.y});
    /* A narrow map leaves its figures more width than it has. */
    const double left = CLAMP(corner.x, 0, MAX((pane.width - LEAST_STRIP_WIDTH) / 2, STRIP_INSET));
    const double top = MAX(
        corner.y - (pt_labels_have_numbers(display->appearance.labels) ? PT_CAMERA_MARGIN - 4 : 2),
        0);
    return (PtRect){left, top, pane.width - 2 * left,
                    MIN(pane.height - corner.y + 4, pane.height) - top};
}

/* A platformer has more room in its sky. */
gboolean pt_editor_hints_above(PtEditor *self)
{
    return pt_world_has(pt_editor_get_shown(self)->world, PT_WORLD_BAKED);
}

/* Out of the way of the hint, or else of the place that it describes. */
gboolean pt_editor_notes_above(PtEditor *self)
{
    const PtDisplay *display = &self->display;
    if (pt_editor_get_hint(self))
        return !pt_editor_hints_above(self);
    const PtPoint at =
        pt_camera_to_view(&display->camera, pt_world_get_position(pt_editor_get_shown(self)->world,
                                                                  display->pointed));
    const double bottom =
        pt_panes_get_origin(&display->panes, display->panes.count - 1).y + display->camera.height;
    return pt_panes_get_origin(&display->panes, display->pointed_pane).y + at.y > bottom * 0.8;
}

PtShot pt_preview_set_up(const PtClipAssets *assets, const PtPalette *palette, PtClip *clip)
{
    *clip = pt_clip_default();
    clip->parts = 0;
    clip->scale = 1.25;
    clip->appearance.labels = PT_LABELS_SIMPLE;
    clip->theme = pt_theme_find(palette);
    return pt_timeline_look_at_step(assets->timeline, 0);
}

PtShot pt_thumbnail_set_up(const PtClipAssets *assets, const PtPalette *palette, PtSize size,
                           PtClip *clip)
{
    const guint32 length = pt_preview_set_up(assets, palette, clip).evaluation->length;
    clip->size = size;
    clip->scale = 0.5;
    clip->appearance.labels = PT_LABELS_NONE;
    clip->appearance.layers = PT_SHOW_PATHS;
    return pt_timeline_look_at_step(assets->timeline,
                                    assets->timeline->view == PT_VIEW_AGENTS ? length / 4 : length);
}

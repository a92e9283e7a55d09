#include "ui/gtk/canvas/presenter-bar.h"

#include "core/base/number.h"
#include "core/base/words.h"
#include "core/explain/crowd-words.h"
#include "core/explain/explain.h"
#include "core/explain/step-words.h"
#include "core/explain/verdict.h"
#include "ui/gtk/window/workspace-agents.h"
#include "ui/gtk/window/workspace-diagnosis.h"

struct _PtPresenterBar {
    PtPanel parent;
    GtkInscription *words, *step;
};

G_DEFINE_FINAL_TYPE(PtPresenterBar, pt_presenter_bar, PT_TYPE_PANEL)

/* As plain text; or NULL. */
static char *sum_up(PtWorkspace *workspace)
{
    const PtMoment moment = pt_workspace_look(workspace);
    const PtCrowdMoment crowd = pt_workspace_look_at_agents(workspace);
    const PtDiagnosis *diagnosis = pt_workspace_get_diagnosis(workspace);
    if (diagnosis && diagnosis->findings->len > 0) {
        const PtFinding *first = g_ptr_array_index(diagnosis->findings, 0);
        return g_strconcat(first->headline, " ", first->cause, NULL);
    }
    if (diagnosis)
        return pt_diagnosis_summarise(diagnosis);
    if (moment.run)
        return moment.ended ? pt_explain_outcome(moment.run) : NULL;
    if (!crowd.run || crowd.time >= crowd.run->length)
        return crowd.run ? pt_explain_crowd(crowd.run) : NULL;
    const PtCensus census = pt_crowd_run_count(crowd.run, (guint32)crowd.time);
    return g_strdup_printf(_("Arrived: %u of %u. Held up: %u."), census.arrived,
                           crowd.run->agents->len, census.held_up);
}

static char *describe_panes(PtWorkspace *workspace)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < pt_workspace_count_panes(workspace); i++) {
        const PtMoment moment = pt_workspace_look_at(workspace, i);
        if (moment.run)
            g_string_append_printf(
                text,
                moment.ended ? _("%s is done after %s steps. ") : _("%s has %s on its frontier. "),
                _(pt_run_get_algorithm(moment.run)->title),
                pt_number_grouped(moment.ended ? moment.cursor.step : moment.cursor.n_frontier)
                    .text);
    }
    return g_markup_escape_text(text->str, -1);
}

static char *explain(PtWorkspace *workspace)
{
    const PtMoment moment = pt_workspace_look(workspace);
    const PtComparison *results = pt_workspace_get_results(workspace);
    const PtPlayback *playback = pt_workspace_get_playback(workspace);
    if (pt_workspace_count_panes(workspace) > 1)
        return results && playback->time >= playback->length ? pt_comparison_sum_up(results)
                                                             : describe_panes(workspace);
    g_autofree char *plain = sum_up(workspace);
    if (plain || !moment.run)
        return g_markup_escape_text(plain ? plain : "", -1);
    g_auto(PtStep) step = pt_step_read(moment.run, moment.cursor.step);
    return g_strdelimit(pt_explain_step(&step, pt_moment_get_beat(&moment)), "\n", ' ');
}

static const char *find_bookmark(const PtStoryboard *storyboard, guint32 step)
{
    guint32 at = 0;
    for (guint i = 0; i < storyboard->cues->len; i++) {
        const PtCue *cue = pt_storyboard_cue(storyboard, i);
        at = MAX(at, cue->at);
        if (cue->kind == PT_CUE_BOOKMARK && at == step && cue->text && *cue->text)
            return cue->text;
    }
    return NULL;
}

static void catch_up(PtPanel *panel)
{
    const PtPresenterBar *self = PT_PRESENTER_BAR(panel);
    PtWorkspace *workspace = pt_panel_get_workspace(panel);
    const PtPlayback *playback = pt_workspace_get_playback(workspace);
    const PtRun *run =
        pt_workspace_count_panes(workspace) == 1 ? pt_workspace_look(workspace).run : NULL;
    const guint32 step = pt_playback_get_step(playback);
    const char *bookmark = find_bookmark(&pt_workspace_get_document(workspace)->storyboard, step);
    pt_inscription_take(self->words, explain(workspace));
    pt_inscription_take(self->step,
                        playback->length == 0
                            ? g_strdup("")
                            : g_markup_printf_escaped(_("<b>%s</b>\n%s %s of %s"),
                                                      bookmark ? bookmark
                                                      : run    ? _(pt_run_get_algorithm(run)->title)
                                                               : pt_workspace_get_title(workspace),
                                                      playback->in_ticks ? _("Tick") : _("Step"),
                                                      pt_number_grouped(step).text,
                                                      pt_number_grouped(playback->length).text));
}

static void update(PtPanel *panel, PtChanges changes)
{
    const PtView *view = pt_workspace_get_view(pt_panel_get_workspace(panel));
    const gboolean shown = view->presenting && !view->on_story && view->mode != PT_MODE_PLAY;
    gtk_widget_set_visible(GTK_WIDGET(panel), shown);
    if (shown && (changes & (PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_STORY)))
        pt_panel_fall_behind(panel);
}

static void pt_presenter_bar_class_init(PtPresenterBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    PT_PANEL_CLASS(klass)->update = update;
    PT_PANEL_CLASS(klass)->catch_up = catch_up;
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/presenter-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, PtPresenterBar, words);
    gtk_widget_class_bind_template_child(widget_class, PtPresenterBar, step);
}

static void pt_presenter_bar_init(PtPresenterBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

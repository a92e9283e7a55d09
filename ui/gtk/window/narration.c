#include "ui/gtk/window/narration.h"

#include "core/base/words.h"
#include "core/explain/crowd-words.h"
#include "core/explain/explain.h"
#include "core/explain/step-words.h"
#include "ui/gtk/window/workspace-agents.h"
#include "ui/gtk/window/workspace-diagnosis.h"

#include <pango/pango.h>

/* Takes the markup. */
static char *strip_markup(char *markup)
{
    char *plain = NULL;
    pango_parse_markup(markup, -1, 0, NULL, &plain, NULL, NULL);
    g_free(markup);
    return plain ? plain : g_strdup("");
}

static char *narrate_search(PtWorkspace *workspace)
{
    const PtMoment moment = pt_workspace_look(workspace);
    if (!moment.run)
        return pt_workspace_explain_absence(workspace, pt_workspace_get_view(workspace)->pane);
    PtStep step = pt_step_read(moment.run, moment.cursor.step);
    g_autofree char *words =
        moment.ended ? pt_explain_outcome(moment.run)
                     : strip_markup(pt_explain_step(&step, pt_moment_get_beat(&moment)));
    pt_step_clear(&step);
    return g_strdup_printf(_("%s, step %u of %u. %s"), _(pt_run_get_algorithm(moment.run)->title),
                           moment.cursor.step, moment.run->index->n_steps, words);
}

static char *narrate_agents(PtWorkspace *workspace)
{
    const PtCrowdMoment moment = pt_workspace_look_at_agents(workspace);
    const PtPlayback *playback = pt_workspace_get_playback(workspace);
    const guint32 tick = pt_playback_get_step(playback);
    if (!moment.run || moment.run->outcome == PT_CROWD_PENDING)
        return pt_workspace_explain_absence(workspace, pt_workspace_get_view(workspace)->pane);
    g_autofree char *words = moment.agent < moment.run->agents->len
                                 ? pt_explain_agent(moment.run, moment.agent, tick)
                                 : pt_explain_crowd(moment.run);
    return g_strdup_printf(_("Tick %u of %u. %s"), tick, playback->length, words);
}

static char *narrate_findings(PtWorkspace *workspace)
{
    const PtDiagnosis *diagnosis = pt_workspace_get_diagnosis(workspace);
    if (!diagnosis)
        return g_strdup(_("Diagnosing…"));
    g_autofree char *summary = pt_diagnosis_summarise(diagnosis);
    const PtFinding *first = diagnosis->findings->len > 0 ? diagnosis->findings->pdata[0] : NULL;
    return g_strconcat(summary, ". ", first ? first->headline : NULL, NULL);
}

char *pt_narrate(PtWorkspace *workspace)
{
    const PtView *view = pt_workspace_get_view(workspace);
    const PtWorld *world = pt_workspace_get_shown(workspace)->world;
    g_autofree char *scene = pt_mode_shows_searches(view->mode) ? narrate_search(workspace)
                             : view->mode == PT_MODE_AGENTS     ? narrate_agents(workspace)
                             : view->mode == PT_MODE_DIAGNOSE   ? narrate_findings(workspace)
                                                                : pt_world_describe(world);
    if (view->pointed >= pt_world_count_places(world))
        return g_steal_pointer(&scene);
    const PtMoment moment = pt_workspace_look(workspace);
    g_autofree char *place =
        strip_markup(pt_explain_place(world, view->pointed, moment.run, &moment.cursor));
    return g_strconcat(place, ". ", scene, NULL);
}

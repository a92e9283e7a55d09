#include "core/story/act.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/doc/platformer/level-edit.h"

const PtName pt_story_view_names[] = {
    [PT_STORY_AUTO] = {"auto", N_("Automatic")},
    [PT_STORY_SEARCH] = {"search", N_("Search")},
    [PT_STORY_COMPARE] = {"compare", N_("Compare")},
    [PT_STORY_AGENTS] = {"agents", N_("Agents")},
    [PT_STORY_DIAGNOSE] = {"diagnose", N_("Diagnose")},
    [PT_STORY_CHASE] = {"chase", N_("Play")},
    {NULL, NULL},
};

PtStoryView pt_story_view_resolve(PtStoryView view, const PtDocument *document)
{
    if (view != PT_STORY_AUTO)
        return view;
    if (pt_world_as_level(document->world) &&
        pt_storyboard_count(&document->storyboard, PT_CUE_KEYS) > 0)
        return PT_STORY_CHASE;
    return document->crowd->members->len > 0 && !document->imported_from ? PT_STORY_AGENTS
                                                                         : PT_STORY_SEARCH;
}

const char *pt_story_view_get_noun(PtStoryView view)
{
    return view == PT_STORY_AGENTS ? _("tick") : view == PT_STORY_CHASE ? _("frame") : _("step");
}

static gboolean search(PtAct *act, gboolean compares, const PtAct *earlier,
                       GCancellable *cancellable, GError **error)
{
    const PtDocument *document = act->document;
    PtQuery query;
    if (!pt_document_get_query(document, &query, error))
        return FALSE;
    act->n_panes = compares ? document->lineup.length : 1;
    act->results = pt_comparison_new(document->world, &query,
                                     compares ? document->lineup.options : &document->options,
                                     act->n_panes, FALSE, earlier ? earlier->results : NULL,
                                     &(PtRunControl){.cancellable = cancellable});
    act->timeline = pt_timeline_new(act->n_panes);
    for (guint i = 0; act->results && i < act->n_panes; i++)
        pt_timeline_set_run(act->timeline, i, 0, act->results->contenders[i].run);
    act->length = pt_timeline_get_length(act->timeline);
    return TRUE;
}

static gboolean move_agents(PtAct *act, GCancellable *cancellable, GError **error)
{
    const PtDocument *document = act->document;
    if (document->crowd->members->len == 0)
        return pt_fail(error, PT_ERROR_INVALID, "%s",
                       document->crowd_fault ? document->crowd_fault : _("there are no agents"));
    act->trial = pt_trial_new(document->world, document->goals, document->crowd, NULL,
                              (PtCrowdControl){cancellable});
    act->n_panes = document->crowd->n_policies;
    act->length = act->trial ? pt_trial_get_length(act->trial) : 0;
    return TRUE;
}

static gboolean begin_chase(PtAct *act, GError **error)
{
    if (!pt_world_as_level(act->document->world))
        return pt_fail(error, PT_ERROR_INVALID, _("only a platformer has a chase"));
    act->chase = pt_document_begin_chase(act->document);
    return act->chase || pt_fail(error, PT_ERROR_INVALID, "%s", pt_nowhere_to_stand());
}

PtAct *pt_act_new(const PtDocument *document, PtStoryView view, PtSurveyKind survey,
                  const PtAct *earlier, GCancellable *cancellable, GError **error)
{
    PtAct *act = g_new(PtAct, 1);
    *act = (PtAct){pt_document_copy(document), 1};
    gboolean sound = TRUE;
    if (view == PT_STORY_DIAGNOSE)
        act->diagnosis = pt_diagnose(document, survey, cancellable);
    else if (view == PT_STORY_AGENTS)
        sound = move_agents(act, cancellable, error);
    else if (view == PT_STORY_CHASE)
        sound = begin_chase(act, error);
    else
        sound = search(act, view == PT_STORY_COMPARE, earlier, cancellable, error);
    if (!sound || g_cancellable_set_error_if_cancelled(cancellable, error))
        g_clear_pointer(&act, pt_act_free);
    return act;
}

void pt_act_free(PtAct *act)
{
    g_clear_pointer(&act->chase, pt_chase_free);
    g_clear_pointer(&act->diagnosis, pt_diagnosis_free);
    g_clear_pointer(&act->trial, pt_trial_unref);
    g_clear_pointer(&act->timeline, pt_timeline_free);
    g_clear_pointer(&act->results, pt_comparison_unref);
    pt_document_free(act->document);
    g_free(act);
}

const PtRun *pt_act_get_run(const PtAct *act, guint pane)
{
    return act->results && pane < act->n_panes ? act->results->contenders[pane].run : NULL;
}

const GError *pt_act_get_refusal(const PtAct *act, guint pane)
{
    return act->results ? act->results->contenders[pane].refusal
           : act->trial ? act->trial->refusals[pane]
                        : NULL;
}

guint64 pt_act_measure(const PtAct *act)
{
    const guint64 n_places = pt_world_count_places(act->document->world);
    const PtLevel *level = pt_world_as_level(act->document->world);
    guint64 size =
        n_places +
        (act->chase && level ? (guint64)8 * act->length * (1 + level->design->enemies->len) : 0);
    for (guint i = 0; i < act->n_panes; i++) {
        const PtRun *run = pt_act_get_run(act, i);
        size += run ? run->trace->length + n_places : 0;
        size += act->trial ? (guint64)2 * act->length * act->trial->runs[i]->agents->len : 0;
    }
    return size;
}

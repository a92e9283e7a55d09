/* The cues that turn one state of a document into another. */
#include "core/agents/policy.h"
#include "core/story/cues.h"

void pt_cues_add(GArray *cues, PtCue cue, const char *const *places, guint count)
{
    pt_cue_set_places(&cue, places, count);
    g_array_append_val(cues, cue);
}

void pt_cues_add_at(GArray *cues, PtCueKind kind, guint32 at, const PtWorld *world, PtPlace place)
{
    pt_cues_add(cues, pt_cue_new(kind, at), (const char *[]){pt_checks_spell_place(world, place)},
                1);
}

static gboolean add_world(GArray *cues, const PtWorld *before, const PtWorld *after)
{
    if (before == after || before->klass != after->klass)
        return before == after;
    const PtWorldCues *kind = pt_world_get_cues(after);
    return kind->add_differences && kind->add_differences(cues, before, after);
}

static PtCue spell_goals(const PtDocument *document)
{
    PtCue cue = pt_cue_new(PT_CUE_GOAL, 0);
    g_autofree const char **places = g_new(const char *, document->goals->len);
    for (guint i = 0; i < document->goals->len; i++)
        places[i] = pt_checks_spell_place(document->world, pt_places_get(document->goals, i));
    pt_cue_set_places(&cue, places, document->goals->len);
    return cue;
}

static void add_endpoints(GArray *cues, const PtDocument *before, const PtDocument *after)
{
    const PtCue goals = spell_goals(after);
    if (after->start != PT_NO_PLACE &&
        (before->start == PT_NO_PLACE || pt_checks_spell_place(before->world, before->start) !=
                                             pt_checks_spell_place(after->world, after->start)))
        pt_cues_add_at(cues, PT_CUE_START, 0, after->world, after->start);
    if (goals.places && goals.places != spell_goals(before).places)
        g_array_append_val(cues, goals);
}

static void add_choice(GArray *cues, PtCueKind kind, guint pane, const char *text)
{
    PtCue cue = pt_cue_new(kind, 0);
    cue.pane = pane;
    cue.text = g_intern_string(text);
    g_array_append_val(cues, cue);
}

static void add_options(GArray *cues, guint pane, const PtSearchOptions *before,
                        const PtSearchOptions *after)
{
    g_autofree char *text = pt_search_options_spell(after, before);
    if (!pt_search_options_equal(before, after))
        add_choice(cues, PT_CUE_ALGORITHM, pane, text);
}

static gboolean has_change(const PtCrowd *crowd, const PtChange *change)
{
    for (guint i = pt_crowd_count_changes(crowd, (guint32)change->tick - 1);
         i < pt_crowd_count_changes(crowd, (guint32)change->tick); i++) {
        if (pt_crowd_change(crowd, i)->kind == change->kind &&
            pt_crowd_change(crowd, i)->place == change->place)
            return TRUE;
    }
    return FALSE;
}

static gboolean add_crowd(GArray *cues, const PtCrowd *before, const PtDocument *after)
{
    static const PtCueKind kinds[] = {[PT_CHANGE_BLOCK] = PT_CUE_BLOCK,
                                      [PT_CHANGE_OPEN] = PT_CUE_OPEN,
                                      [PT_CHANGE_TARGET] = PT_CUE_TARGET};
    const PtCrowd *crowd = after->crowd;
    for (guint i = 0; i < MIN(before->n_policies, crowd->n_policies); i++) {
        if (pt_crowd_get_policy(before, after->world, i) !=
            pt_crowd_get_policy(crowd, after->world, i))
            add_choice(cues, PT_CUE_POLICY, i + 1,
                       pt_crowd_get_policy(crowd, after->world, i)->name);
    }
    const gboolean moves_target = crowd->target != before->target && crowd->target != PT_NO_PLACE;
    if (moves_target)
        pt_cues_add_at(cues, PT_CUE_TARGET, 0, after->world, crowd->target);
    PT_EACH (const PtChange, change, crowd->changes) {
        if (!has_change(before, change))
            pt_cues_add_at(cues, kinds[change->kind], (guint32)change->tick, after->world,
                           change->place);
    }
    return before->n_policies == crowd->n_policies &&
           (moves_target || pt_crowd_starts_alike(before, crowd));
}

gboolean pt_cues_add_differences(GArray *cues, const PtDocument *before, const PtDocument *after,
                                 PtView view)
{
    gboolean complete = add_world(cues, before->world, after->world);
    add_endpoints(cues, before, after);
    if (view == PT_VIEW_SEARCH)
        add_options(cues, 0, &before->options, &after->options);
    for (guint i = 0;
         view == PT_VIEW_COMPARE && i < MIN(before->compared.length, after->compared.length); i++)
        add_options(cues, i + 1, &before->compared.options[i], &after->compared.options[i]);
    if (view == PT_VIEW_AGENTS)
        complete &= add_crowd(cues, before->crowd, after);
    return complete && before->compared.length == after->compared.length;
}

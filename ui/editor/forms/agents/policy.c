/* How the agents move, and how that ends. */

#include "core/agents/policy.h"
#include "core/explain/crowd-words.h"
#include "core/search/algorithm.h"
#include "ui/editor/agents.h"
#include "ui/editor/forms/forms.h"

#define N_NUMBERS PT_CROWD_PHRASE_SECONDS

/* The controls that are no number of the crowd's. */
enum {
    REFINE = N_NUMBERS,
    ARRIVAL
};

typedef struct {
    gboolean is_unfolded;
} State;

static gboolean is_shown(const PtEditor *editor)
{
    return pt_editor_get_display(editor)->shown == PT_VIEW_AGENTS;
}

/* Those that only some policies use stand above the fold. */
static gboolean is_folded(guint control)
{
    return control != PT_CROWD_PATIENCE && control != PT_CROWD_PERIOD;
}

static void set_policy(PtForm *form, const PtResponse *response)
{
    g_autoptr(PtCrowd) crowd = pt_crowd_copy(pt_editor_get_document(form->editor)->crowd);
    crowd->policies[pt_editor_get_display(form->editor)->pane] =
        pt_policies[(guint)response->number];
    pt_editor_set_crowd(form->editor, crowd);
}

static void set_setting(PtForm *form, const PtResponse *response)
{
    g_autoptr(PtCrowd) crowd = pt_crowd_copy(pt_editor_get_document(form->editor)->crowd);
    /* Otherwise a row that is set back to its default would vanish under the pointer. */
    ((State *)form->state)->is_unfolded |= is_folded(response->index);
    if (response->index == REFINE)
        crowd->refine = response->number != 0;
    else if (response->index == ARRIVAL)
        crowd->leave = response->number != 0;
    else
        crowd->numbers[response->index] = response->number;
    pt_editor_set_crowd(form->editor, crowd);
}

static void fold(PtForm *form, const PtResponse *response)
{
    ((State *)form->state)->is_unfolded ^= TRUE;
}

static void add_policy(PtForm *form, const PtPolicy *policy)
{
    PtItem item = {PT_ITEM_CHOICE, _("Policy"), .name = "policy", .respond = set_policy};
    g_autoptr(GStrvBuilder) titles = g_strv_builder_new();
    for (guint i = 0; pt_policies[i]; i++) {
        g_strv_builder_add(titles, _(pt_policies[i]->title));
        item.value = pt_policies[i] == policy ? i : item.value;
    }
    item.choices = g_strv_builder_end(titles);
    pt_form_add(form, item);
}

static void add_number(PtForm *form, const PtCrowd *crowd, PtCrowdNumber which)
{
    const PtSetting *setting = &pt_crowd_settings[which];
    pt_form_add(form, (PtItem){PT_ITEM_NUMBER, _(setting->title), NULL, 0, setting->key, which,
                               _(setting->help), .respond = set_setting,
                               .value = crowd->numbers[which], .least = setting->least,
                               .most = setting->most, .digits = setting->type != PT_SETTING_WHOLE});
}

static gboolean shares_goals(const PtEditor *editor)
{
    const GArray *agents = pt_editor_look_at_agents(editor).run->agents;
    gboolean shares = FALSE;
    PT_EACH (const PtAgent, agent, agents)
        shares |= agent->leaves;
    return shares;
}

/* A setting that has been changed is never folded away. */
static void add_settings(PtForm *form, const PtDocument *document, const PtPolicy *policy)
{
    static const PtName arrivals[] = {{"stay", N_("Stay")}, {"leave", N_("Leave")}, {NULL}};
    const PtCrowd *crowd = document->crowd;
    const gboolean is_unfolded = ((const State *)form->state)->is_unfolded;
    add_policy(form, policy);
    if (policy->periodic)
        add_number(form, crowd, PT_CROWD_PERIOD);
    if (policy->waits)
        add_number(form, crowd, PT_CROWD_PATIENCE);
    pt_form_add(form, (PtItem){PT_ITEM_TOGGLE, _("More settings"), NULL,
                               pt_traits_if(is_unfolded, PT_ITEM_IS_ON), "more-agent-settings",
                               .icon = is_unfolded ? "pan-up" : "pan-down", .respond = fold});
    if (policy->refines && (is_unfolded || crowd->refine))
        pt_form_add(form,
                    (PtItem){PT_ITEM_CHECK, _("Refine the plan"), NULL,
                             pt_traits_if(crowd->refine, PT_ITEM_IS_ON), "refine", REFINE,
                             _("Keeps improving it until the time limit"), .respond = set_setting});
    if (is_unfolded || crowd->leave)
        pt_form_add(form, (PtItem){PT_ITEM_CHOICE, _("At the goal"), NULL, 0, "arrival", ARRIVAL,
                                   _("Agents always leave a goal that they share"),
                                   shares_goals(form->editor) && !crowd->leave
                                       ? _("Shared goals are always left")
                                       : NULL,
                                   .respond = set_setting, .value = crowd->leave,
                                   .choices = pt_names_list_titles(arrivals)});
    if (is_unfolded && pt_world_has(document->world, PT_WORLD_CELLS))
        pt_form_add_moves(form, "agent-moves");
    for (PtCrowdNumber i = 0; i < N_NUMBERS; i++) {
        if (is_folded(i) && (is_unfolded || crowd->numbers[i] != pt_crowd_settings[i].usual))
            add_number(form, crowd, i);
    }
}

static gboolean has_costs(const PtWorld *world)
{
    const PtLegend *legend = pt_world_get_legend(world);
    gboolean is_costly = !legend;
    for (guint i = 0; legend && i < legend->length; i++)
        is_costly |= legend->terrains[i].cost != 1 || legend->terrains[i].breakable;
    return is_costly;
}

static char *sum_up(const PtDocument *document, const PtPolicy *policy)
{
    GString *summary = g_string_new(_(policy->summary));
    if (policy->searches)
        g_string_append_printf(summary, _(" The algorithm is %s."),
                               _(document->options.algorithm->title));
    else if (has_costs(document->world))
        g_string_append(summary, _(" Costs play no part: every move takes a tick."));
    return g_string_free(summary, FALSE);
}

static char *explain_outcome(const PtEditor *editor, const PtCrowdRun *run)
{
    const PtDocument *document = pt_editor_get_document(editor);
    if (run->outcome != PT_CROWD_PENDING)
        return pt_explain_crowd(run);
    if (document->crowd->members->len > 0 || pt_editor_get_agents(editor)->plan)
        return pt_editor_explain_absence(editor, pt_editor_get_display(editor)->pane);
    return g_strdup(document->crowd_error ? document->crowd_error
                                          : _("There are no agents yet. Click on the map with the "
                                              "Agent tool, or scatter some under All Agents."));
}

static void describe(PtForm *form, PtEditor *editor)
{
    const PtDocument *document = pt_editor_get_document(editor);
    const PtCrowd *crowd = document->crowd;
    const PtCrowdRun *run = pt_editor_look_at_agents(editor).run;
    const PtPolicy *policy =
        pt_crowd_get_policy(crowd, document->world, pt_editor_get_display(editor)->pane);
    const gboolean plays_plan = pt_editor_get_agents(editor)->plan != NULL;
    /* Until there is an agent, how it is placed decides the policy. */
    const gboolean has_policy = !plays_plan && (crowd->members->len > 0 || crowd->policies[0]);

    pt_form_begin(form, (PtItem){PT_ITEM_LIST});
    if (has_policy)
        add_settings(form, document, policy);
    else if (plays_plan && pt_world_has(document->world, PT_WORLD_CELLS))
        pt_form_add_moves(form, "agent-moves");
    pt_form_end(form);
    if (has_policy)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, pt_form_keep(form, sum_up(document, policy)),
                                   "faint verdict"});

    pt_form_begin_heading(form, plays_plan ? _("Plan from a file") : _("Outcome"), NULL);
    if (plays_plan)
        pt_form_add_small_button(form, _("Close the Plan"), "close-plan", NULL);
    else if (crowd->n_policies > 1)
        pt_form_add_small_button(form, _("Keep Only This One"), "compare-policies",
                                 _("Close the other panes"));
    else if (crowd->members->len > 0)
        pt_form_add_small_button(form, _("Compare Policies"), "compare-policies",
                                 _("Run several side by side"));
    pt_form_end(form);
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, pt_form_keep(form, explain_outcome(editor, run)),
                               "tile step-tile", .name = "outcome"});
    if (pt_crowd_outcome_is_failure(run->outcome))
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Diagnose the Map"), NULL, PT_ITEM_LEADS,
                                   .action = "diagnose"});
}

const PtFormClass pt_policy_form = {"policy-form", is_shown, describe,
                                    PT_CHANGED_DOCUMENT | PT_CHANGED_RUN | PT_CHANGED_LAYOUT,
                                    .state_size = sizeof(State)};

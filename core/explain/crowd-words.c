#include "core/explain/crowd-words.h"

#include "core/agents/policy.h"
#include "core/base/number.h"
#include "core/world/grid/grid.h"

#define MOST_NAMED 4

const PtName pt_crowd_column_names[] = {
    [PT_CROWD_COLUMN_POLICY] = {"policy", N_("Policy")},
    [PT_CROWD_COLUMN_ARRIVALS] = {"arrived", N_("Arrived")},
    [PT_CROWD_COLUMN_COSTS] = {"sum_of_costs", N_("Sum of costs")},
    [PT_CROWD_COLUMN_MAKESPAN] = {"makespan", N_("Makespan")},
    [PT_CROWD_COLUMN_WAITS] = {"waits", N_("Waits")},
    [PT_CROWD_COLUMN_REPLANS] = {"replans", N_("Replans")},
    [PT_CROWD_COLUMN_COLLISIONS] = {"collisions", N_("Collisions")},
    [PT_CROWD_COLUMN_OUTCOME] = {"outcome", N_("Outcome")},
    {NULL, NULL},
};

/* Holds the names that one sentence needs. */
typedef struct {
    const PtCrowdRun *run;
    GPtrArray *strings;
} Names;

static void clear_names(Names *names)
{
    g_ptr_array_unref(names->strings);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Names, clear_names)

static Names new_names(const PtCrowdRun *run)
{
    return (Names){run, g_ptr_array_new_with_free_func(g_free)};
}

static const char *keep(const Names *names, char *text)
{
    g_ptr_array_add(names->strings, text);
    return text;
}

static const char *who(const Names *names, guint agent)
{
    return keep(names, pt_crowd_run_name(names->run, agent));
}

static const char *where(const Names *names, PtPlace place)
{
    return keep(names, pt_world_name_place(names->run->world, place));
}

static PtWords count_moves(guint64 count)
{
    return PT_COUNTED("%s move", "%s moves", count);
}

static const char *name_aim(const Names *names, guint agent)
{
    const PtMember *member = pt_crowd_run_member(names->run, agent);
    const GArray *goals = names->run->goals;
    if (pt_aim_moves(member->aim))
        return member->aim == PT_AIM_TARGET ? _("the target") : who(names, member->quarry);
    if (member->aim == PT_AIM_SHARED_GOAL && goals->len != 1)
        return _("a goal");
    return where(names,
                 member->aim == PT_AIM_OWN_GOAL ? member->goal : g_array_index(goals, PtPlace, 0));
}

char *pt_explain_waiting(const PtCrowdRun *run, guint agent, guint32 tick)
{
    g_auto(Names) names = new_names(run);
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    GString *text = g_string_new(who(&names, agent));
    const PtAgentState *stance = pt_crowd_run_look(run, agent, tick);
    while (pt_agent_state_is_waiting(stance) && g_hash_table_add(named, GUINT_TO_POINTER(agent))) {
        agent = stance->blocker;
        stance = pt_crowd_run_look(run, agent, tick);
        const guint length = g_hash_table_size(named);
        const gboolean is_last = !pt_agent_state_is_waiting(stance) ||
                                 g_hash_table_contains(named, GUINT_TO_POINTER(agent));
        if (length <= MOST_NAMED || is_last) {
            const char *link = _(", who waits");
            if (length == 1)
                link = _(" waits");
            else if (length > MOST_NAMED + 1)
                link = _(", and so on down the queue");
            g_string_append_printf(text, _("%s for %s"), link, who(&names, agent));
        }
    }
    if (stance && (stance->doing == PT_DOING_LOST || stance->doing == PT_DOING_HOME))
        g_string_append(text, stance->doing == PT_DOING_HOME ? _(", who has arrived")
                                                             : _(", who has no path"));
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

char *pt_explain_fault(const PtCrowdRun *run, const PtFault *fault)
{
    g_auto(Names) names = new_names(run);
    const char *name = who(&names, fault->agent);
    const guint32 tick = fault->tick;
    switch (fault->kind) {
    case PT_FAULT_COLLISION:
        return g_strdup_printf(pt_world_get_agent_size(run->world) > 1
                                   ? _("%s and %s overlap at %s at tick %u.")
                                   : _("%s and %s are both at %s at tick %u."),
                               name, who(&names, fault->other), where(&names, fault->place), tick);
    case PT_FAULT_SWAP:
        return g_strdup_printf(
            _("%s and %s pass through each other between %s and %s, from tick %u to %u."), name,
            who(&names, fault->other), where(&names, fault->place),
            where(&names, fault->other_place), tick, tick + 1);
    case PT_FAULT_WALL:
        return g_strdup_printf(_("%s %s %s, which is blocked, at tick %u."), name,
                               fault->place == PT_NO_PLACE ? _("starts at") : _("sets off into"),
                               where(&names, fault->other_place), tick);
    case PT_FAULT_JUMP:
    case PT_FAULT_LOCK:
        return g_strdup_printf(_("%s goes from %s to %s at tick %u, %s."), name,
                               where(&names, fault->place), where(&names, fault->other_place), tick,
                               fault->kind == PT_FAULT_LOCK ? _("without the key")
                                                            : _("which is not one move"));
    case PT_FAULT_ASTRAY:
        return g_strdup_printf(_("%s ends at %s, and not at %s."), name,
                               where(&names, fault->place), name_aim(&names, fault->agent));
    case PT_FAULT_HASTY:
        return g_strdup_printf(_("%s moves faster than its speed allows at tick %u."), name, tick);
    case PT_FAULT_EARLY:
        return g_strdup_printf(_("%s appears at tick %u, but is due at tick %u."), name, tick,
                               pt_crowd_run_agent(run, fault->agent)->release);
    case PT_FAULT_VANISHES:
        return g_strdup_printf(_("%s leaves the map at tick %u, but should stay."), name, tick);
    }
    g_assert_not_reached();
}

static void append_lost(GString *text, const Names *names)
{
    const PtCrowdRun *run = names->run;
    g_autoptr(PtWorld) world = pt_crowd_change_world(
        run->crowd, run->world, pt_crowd_count_changes(run->crowd, run->length));
    guint n_lost = 0;
    for (guint i = 0; i < run->agents->len; i++) {
        const PtAgentState *stance = pt_crowd_run_look(run, i, run->length);
        const PtMember *member = pt_crowd_run_member(run, i);
        const PtPlace place = stance ? stance->place : member->start;
        const gboolean walled_in = pt_world_is_blocked(world, place);
        const gboolean kept_out =
            run->tracks[i].first == PT_NO_TICK && (walled_in || run->policy->solve);
        if (!(kept_out || (stance && stance->doing == PT_DOING_LOST)) || ++n_lost > MOST_NAMED)
            continue;
        if (walled_in && place == member->start)
            g_string_append_printf(text, _("%s starts at %s, which is blocked. "), who(names, i),
                                   where(names, place));
        else if (member->aim == PT_AIM_OWN_GOAL && pt_world_is_blocked(world, member->goal))
            g_string_append_printf(text, _("%s cannot reach %s, which is blocked. "), who(names, i),
                                   name_aim(names, i));
        else
            g_string_append_printf(text, _("%s cannot reach %s from %s. "), who(names, i),
                                   name_aim(names, i), where(names, place));
    }
    if (n_lost > MOST_NAMED)
        g_string_append_printf(text, _("Nor can %s. "),
                               PT_COUNTED("%s other", "%s others", n_lost - MOST_NAMED).text);
}

static void append_deadlock(GString *text, const Names *names)
{
    const PtCrowdRun *run = names->run;
    const PtTrouble stuck = run->stuck;
    const gboolean is_out = run->tracks[stuck.agent].first != PT_NO_TICK;
    g_string_append_printf(text, _("Deadlock from tick %u: %s%s "), stuck.tick,
                           is_out ? keep(names, pt_explain_waiting(run, stuck.agent, run->length))
                                  : who(names, stuck.agent),
                           is_out ? "" : _(" cannot come out, for its spawner is occupied."));
    if (pt_policy_check(&pt_policy_lacam, run->crowd, run->world, NULL))
        g_string_append(text, _("Agents that plan together may get through. "));
}

static void append_livelock(GString *text, const Names *names)
{
    const PtCrowdRun *run = names->run;
    guint n_named = 0;
    for (guint i = 0; i < run->agents->len && n_named < MOST_NAMED; i++) {
        const PtAgentState *stance = pt_crowd_run_look(run, i, run->length);
        if (stance && (pt_doing_is_under_way(stance->doing) || stance->doing == PT_DOING_YIELD ||
                       stance->doing == PT_DOING_WAIT))
            g_string_append_printf(text, "%s%s", n_named++ ? ", " : _("Livelock: the moves of "),
                                   who(names, i));
    }
    g_string_append_printf(text, _("%s repeat for ever, so it stops at tick %u. "),
                           n_named ? "" : _("Livelock: the same moves"), run->length);
}

static void append_failure(GString *text, const Names *names)
{
    const PtCrowdRun *run = names->run;
    const char *when =
        run->failure_tick > 0
            ? keep(names, g_strdup_printf(_(" after the change at tick %u"), run->failure_tick))
            : "";
    if (run->outcome == PT_CROWD_GAVE_UP)
        g_string_append_printf(
            text,
            _("No plan was found%s: in every order tried, those that go first leave no "
              "way for another, such as %s. LaCAM finds a plan if there is one. "),
            when, who(names, run->culprits[0]));
    else if (run->culprits[1] != PT_NO_AGENT)
        g_string_append_printf(text, _("No plan exists%s: %s and %s cannot get past each other. "),
                               when, who(names, run->culprits[0]), who(names, run->culprits[1]));
    else
        g_string_append_printf(
            text, _("No plan exists%s: there is too little room to get past one another. "), when);
}

static void append_success(GString *text, const Names *names)
{
    const PtCrowdRun *run = names->run;
    const gboolean has_cells = pt_world_has(run->world, PT_WORLD_CELLS);
    if (!run->policy && has_cells)
        g_string_append_printf(text, _("The plan is valid (moves: %s). "),
                               _(pt_moves_names[pt_world_get_cells(run->world).moves].title));
    const char *subject = NULL;
    if (run->n_arrived == 1)
        subject = keep(names, g_strconcat(who(names, 0), _(" arrives"), NULL));
    else if (run->n_arrived == 2)
        subject = _("Both arrive");
    else
        subject = keep(names,
                       g_strdup_printf(_("All %s arrive"), pt_number_grouped(run->n_arrived).text));
    g_string_append_printf(text, _("%s%s by tick %s"),
                           run->policy || has_cells ? "" : _("The plan is valid. "), subject,
                           pt_number_grouped(run->makespan).text);
    /* The sum of costs counts ticks, and would be taken for the cost of the search's path. */
    const gboolean is_summed = !run->policy || !run->policy->searches;
    if (is_summed || run->n_arrived > 1)
        g_string_append_printf(
            text, is_summed ? _(", for a sum of costs of %s") : _(", in %s ticks between them"),
            pt_number_grouped(run->sum_of_costs).text);
    if (is_summed && run->lower_bound > 0 && run->crowd->changes->len == 0 &&
        run->sum_of_costs > run->lower_bound &&
        pt_policy_check(&pt_policy_lacam, run->crowd, run->world, NULL))
        g_string_append_printf(text, _(" (%s if each were alone)"),
                               pt_number_grouped(run->lower_bound).text);
    g_string_append(text, ". ");
}

char *pt_explain_crowd(const PtCrowdRun *run)
{
    g_auto(Names) names = new_names(run);
    GString *text = g_string_new(NULL);
    const PtFault *fault = (const PtFault *)run->faults->data;
    switch (run->outcome) {
    case PT_CROWD_PENDING:
        return g_string_free(text, FALSE);
    case PT_CROWD_SOLVED:
        append_success(text, &names);
        break;
    case PT_CROWD_COLLIDED:
        append_success(text, &names);
        g_string_append_printf(text, _("But that takes %s%s %s "),
                               PT_COUNTED("%s collision", "%s collisions", run->collisions).text,
                               run->collisions > 1 ? _(". First,") : ":",
                               keep(&names, pt_explain_fault(run, fault)));
        break;
    case PT_CROWD_INVALID_PLAN:
        g_string_append_printf(text, _("The plan has %s%s %s "),
                               PT_COUNTED("%s fault", "%s faults", run->faults->len).text,
                               run->faults->len > 1 ? _(". First,") : ":",
                               keep(&names, pt_explain_fault(run, fault)));
        break;
    case PT_CROWD_UNREACHABLE:
        append_lost(text, &names);
        break;
    case PT_CROWD_DEADLOCK:
        append_deadlock(text, &names);
        break;
    case PT_CROWD_LIVELOCK:
        append_livelock(text, &names);
        break;
    case PT_CROWD_IMPOSSIBLE:
    case PT_CROWD_GAVE_UP:
        append_failure(text, &names);
        break;
    case PT_CROWD_OUT_OF_TICKS:
        g_string_append_printf(text, _("Stopped at the limit of %s. "),
                               PT_COUNTED("%s tick", "%s ticks", run->length).text);
        break;
    case PT_CROWD_OUT_OF_TIME:
        g_string_append_printf(
            text, _("Stopped at the time limit of %s s, at tick %u.%s "),
            pt_number_brief(pt_crowd_get_time_limit(run->crowd, run->policy)).text, run->length,
            run->policy == &pt_policy_lacam ? "" : _(" LaCAM is far quicker."));
        break;
    case PT_CROWD_OUT_OF_MEMORY:
        if (run->length == 0) {
            g_string_append(text, _("They did not set out, since that would pass the memory limit. "
                                    "A smaller map, or fewer different goals, need less. "));
            break;
        }
        g_string_append_printf(text,
                               _("Stopped at the memory limit, at tick %u. Fewer agents or fewer "
                                 "different goals need less. "),
                               run->length);
        break;
    }
    if (run->n_arrived < run->agents->len)
        g_string_append_printf(
            text, _("%s of %s arrive%s."), pt_number_grouped(run->n_arrived).text,
            pt_number_grouped(run->agents->len).text, run->n_arrived == 1 ? "s" : "");
    return g_strchomp(g_string_free(text, FALSE));
}

static char *explain_absence(const Names *names, guint agent, guint32 tick)
{
    const PtTrack *track = &names->run->tracks[agent];
    const guint32 release = pt_crowd_run_agent(names->run, agent)->release;
    if (track->last != PT_NO_TICK && tick > track->last)
        return g_strdup_printf(_("Left at tick %u"), track->last);
    return tick < release ? g_strdup_printf(_("Due at tick %u"), release)
                          : g_strdup(_("Waits to come out"));
}

char *pt_explain_agent_briefly(const PtCrowdRun *run, guint agent, guint32 tick)
{
    g_auto(Names) names = new_names(run);
    const PtAgentState *stance = pt_crowd_run_look(run, agent, tick);
    if (!stance)
        return explain_absence(&names, agent, tick);
    if (stance->marks || pt_agent_state_is_waiting(stance)) {
        const char *verb = _("Waits for ");
        if (stance->marks & PT_MARK_DEADLOCKED)
            verb = _("Deadlocked with ");
        else if (stance->marks)
            verb = _("Collides with ");
        return g_strconcat(verb, who(&names, stance->blocker), NULL);
    }
    if (stance->shortcut != PT_NO_WAY)
        return g_strdup(_("On a stale detour"));
    if (!pt_doing_is_under_way(stance->doing)) {
        const char *state = _("Waits");
        if (stance->doing == PT_DOING_HOME)
            state = _("Has arrived");
        else if (stance->doing == PT_DOING_LOST)
            state = _("Has no path");
        return g_strdup(state);
    }
    return stance->way == PT_NO_WAY
               ? g_strdup("")
               : g_strconcat(count_moves(pt_crowd_run_measure_way(run, stance->way)).text,
                             _(" to go"), NULL);
}

static void append_move(GString *text, const Names *names, guint agent, const PtAgentState *stance)
{
    const char *const deeds[] = {
        [PT_ACTION_WALK] = _("Walks to"),
        [PT_ACTION_STAIRS_UP] = _("Takes the stairs up to"),
        [PT_ACTION_STAIRS_DOWN] = _("Takes the stairs down to"),
        [PT_ACTION_CLIMB] = _("Climbs to"),
        [PT_ACTION_JUMP] = _("Jumps to"),
        [PT_ACTION_FALL] = _("Falls to"),
        [PT_ACTION_DROP] = _("Drops to"),
        [PT_ACTION_TELEPORT] = _("Teleports to"),
        [PT_ACTION_OPEN] = _("Opens the door to"),
        [PT_ACTION_UNLOCK] = _("Unlocks the door to"),
        [PT_ACTION_BREAK] = _("Breaks through to"),
        [PT_ACTION_TAKE_KEY] = _("Picks up the key at"),
    };
    const PtCrowdRun *run = names->run;
    if (stance->way == PT_NO_WAY) {
        g_string_append_printf(text, _("Is at %s, bound for %s."), where(names, stance->place),
                               name_aim(names, agent));
        return;
    }
    g_string_append_printf(
        text, _("%s %s. Its way to %s is %s."),
        stance->doing == PT_DOING_REST ? _("Is slow, and will go on to") : deeds[stance->action],
        where(names, g_array_index(run->ways, PtPlace, stance->way + 1)), name_aim(names, agent),
        count_moves(pt_crowd_run_measure_way(run, stance->way)).text);
    if (stance->blocker != PT_NO_AGENT && !stance->marks)
        g_string_append_printf(text, _(" It is on a detour that it took for %s."),
                               who(names, stance->blocker));
}

char *pt_explain_agent(const PtCrowdRun *run, guint agent, guint32 tick)
{
    g_auto(Names) names = new_names(run);
    const PtAgentState *stance = pt_crowd_run_look(run, agent, tick);
    if (!stance)
        return g_strconcat(keep(&names, explain_absence(&names, agent, tick)), ".", NULL);
    GString *text = g_string_new(NULL);
    if (pt_doing_is_under_way(stance->doing))
        append_move(text, &names, agent, stance);
    else if (stance->doing == PT_DOING_HOME)
        g_string_append_printf(text, _("Has reached %s."), name_aim(&names, agent));
    else if (stance->doing == PT_DOING_LOST)
        g_string_append_printf(text, _("Has no path from %s to %s."), where(&names, stance->place),
                               name_aim(&names, agent));
    else if (!pt_agent_state_is_waiting(stance))
        g_string_append(text, _("Waits, as its plan says, to keep out of the others’ way."));
    else {
        const char *reason = _("It finds no way round, and tries again next tick.");
        if (stance->doing == PT_DOING_YIELD)
            reason = _("That is part of the plan.");
        else if (stance->doing == PT_DOING_WAIT)
            reason = _("It has not lost patience yet.");
        g_string_append_printf(text, "%s%s %s",
                               stance->marks & PT_MARK_DEADLOCKED ? _("Deadlock: ") : "",
                               keep(&names, pt_explain_waiting(run, agent, tick)), reason);
    }
    if (stance->marks & (PT_MARK_COLLIDES | PT_MARK_SWAPS))
        g_string_append_printf(text, _(" It collides with %s."), who(&names, stance->blocker));
    if (stance->shortcut != PT_NO_WAY)
        g_string_append_printf(text, _(" Its detour is stale: a way of %s is free again."),
                               count_moves(pt_crowd_run_measure_way(run, stance->shortcut)).text);
    return g_string_free(text, FALSE);
}

char *pt_explain_planning_cause(const PtCrowdRun *run, const PtPlanning *planning)
{
    const char *const causes[] = {
        [PT_CAUSE_START] = _("Sets out"),        [PT_CAUSE_BLOCKED] = _("Blocked by "),
        [PT_CAUSE_PERIOD] = _("Regular look"),   [PT_CAUSE_MAP] = _("Map changed"),
        [PT_CAUSE_QUARRY] = _("Its prey moved"),
    };
    g_autofree char *name =
        planning->blocker == PT_NO_AGENT ? NULL : pt_crowd_run_name(run, planning->blocker);
    return g_strconcat(causes[planning->cause], name, NULL);
}

char *pt_explain_planning_result(const PtPlanning *planning)
{
    if (planning->moves == PT_NO_WAY)
        return g_strdup(planning->cause == PT_CAUSE_PERIOD ? _("none shorter") : _("no way"));
    if (planning->before == PT_NO_WAY || planning->before == planning->moves)
        return g_strdup_printf("%u", planning->moves);
    return g_strdup_printf("%u → %u", planning->before, planning->moves);
}

char *pt_explain_planning(const PtCrowdRun *run, const PtPlanning *planning)
{
    g_auto(Names) names = new_names(run);
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("Tick %s: %s. It searches%s, and every move costs 1. "),
                    pt_number_grouped(planning->tick).text,
                    keep(&names, pt_explain_planning_cause(run, planning)),
                    planning->around ? _(" around the places that others hold")
                                     : _(" as if it were alone"));
    if (planning->moves != PT_NO_WAY)
        g_string_append_printf(text, _("It takes a path of %s."),
                               count_moves(planning->moves).text);
    else
        g_string_append(text, planning->cause == PT_CAUSE_PERIOD
                                  ? _("It finds nothing shorter, and keeps its path.")
                                  : _("It finds no way."));
    return g_string_free(text, FALSE);
}

char *pt_crowd_format_cell(const PtCrowdRun *run, const PtPolicy *policy, PtCrowdColumn column)
{
    if (column == PT_CROWD_COLUMN_POLICY)
        return g_strdup(policy ? _(policy->title) : _("Plan from a file"));
    if (column == PT_CROWD_COLUMN_OUTCOME)
        return g_strdup(run ? _(pt_crowd_outcome_names[run->outcome].title)
                            : _("Cannot move these agents"));
    const gboolean all_arrive = run && run->n_arrived == run->agents->len;
    const gboolean timed = column == PT_CROWD_COLUMN_COSTS || column == PT_CROWD_COLUMN_MAKESPAN;
    if (!run || run->outcome == PT_CROWD_PENDING || (timed && !all_arrive))
        return g_strdup("–");
    if (column == PT_CROWD_COLUMN_ARRIVALS)
        return g_strdup_printf(_("%u of %u"), run->n_arrived, run->agents->len);
    const guint64 numbers[PT_N_CROWD_COLUMNS] = {
        [PT_CROWD_COLUMN_COSTS] = run->sum_of_costs,    [PT_CROWD_COLUMN_MAKESPAN] = run->makespan,
        [PT_CROWD_COLUMN_WAITS] = run->waits,           [PT_CROWD_COLUMN_REPLANS] = run->replans,
        [PT_CROWD_COLUMN_COLLISIONS] = run->collisions,
    };
    return g_strdup(pt_number_grouped(numbers[column]).text);
}

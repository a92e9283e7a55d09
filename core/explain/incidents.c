#include "core/explain/incidents.h"

#include "core/base/number.h"

static void note(GArray *incidents, PtIncident incident)
{
    g_array_append_val(incidents, incident);
}

static int compare_ticks(gconstpointer a, gconstpointer b)
{
    return (int)((const PtIncident *)a)->tick - (int)((const PtIncident *)b)->tick;
}

static gboolean is_part_of(const PtTrouble *trouble, PtTrouble deadlock)
{
    return trouble->agent == deadlock.agent && trouble->tick >= deadlock.tick &&
           (trouble->kind == PT_TROUBLE_DEADLOCK || trouble->kind == PT_TROUBLE_CHOKED);
}

GArray *pt_incidents_list(const PtCrowdRun *run)
{
    GArray *incidents = pt_array_new(PtIncident);
    const PtTrouble end = run->outcome == PT_CROWD_DEADLOCK
                              ? run->stuck
                              : (PtTrouble){.tick = run->length, .agent = PT_NO_AGENT};
    const gboolean lists_end =
        run->outcome == PT_CROWD_DEADLOCK || run->outcome == PT_CROWD_LIVELOCK;
    for (guint i = 0, noted_at = 0; i < pt_crowd_count_changes(run->crowd, run->length); i++) {
        const PtChange *change = pt_crowd_change(run->crowd, i);
        if (change->kind != PT_CHANGE_TARGET && change->tick > noted_at)
            note(incidents,
                 (PtIncident){PT_INCIDENT_CHANGE, noted_at = change->tick, PT_NO_AGENT, i});
    }
    for (guint i = 0; i < MIN(run->faults->len, PT_MOST_TROUBLES); i++) {
        const PtFault *fault = &g_array_index(run->faults, PtFault, i);
        note(incidents, (PtIncident){PT_INCIDENT_FAULT, fault->tick, fault->agent, i});
    }
    for (guint i = 0; i < run->troubles->len; i++) {
        const PtTrouble *trouble = &g_array_index(run->troubles, PtTrouble, i);
        if (!is_part_of(trouble, end))
            note(incidents, (PtIncident){PT_INCIDENT_TROUBLE, trouble->tick, trouble->agent, i});
    }
    g_array_sort(incidents, compare_ticks); /* stable */
    g_array_set_size(incidents, MIN(incidents->len, (guint)PT_MOST_TROUBLES - lists_end));
    if (lists_end) {
        note(incidents, (PtIncident){PT_INCIDENT_OUTCOME, end.tick, end.agent});
        g_array_sort(incidents, compare_ticks);
    }
    return incidents;
}

static char *describe_change(const PtIncident *incident, const PtCrowdRun *run)
{
    const PtChange *change = pt_crowd_change(run->crowd, incident->index);
    guint n_places = 0;
    for (guint i = incident->index; i < pt_crowd_count_changes(run->crowd, incident->tick); i++)
        n_places += pt_crowd_change(run->crowd, i)->kind != PT_CHANGE_TARGET;
    g_autofree char *place = pt_world_name_place(run->world, change->place);
    if (n_places > 1)
        return g_strdup_printf(_("%s places change"), pt_number_grouped(n_places).text);
    return g_strconcat(place, change->kind == PT_CHANGE_BLOCK ? _(" is blocked") : _(" opens"),
                       NULL);
}

/* "Swap: A and B". */
static char *name_agents(const char *what, const PtCrowdRun *run, guint agent, guint other)
{
    g_autofree char *name = pt_crowd_run_name(run, agent);
    g_autofree char *second = other != PT_NO_AGENT ? pt_crowd_run_name(run, other) : NULL;
    return g_strconcat(what, ": ", name, second ? _(" and ") : NULL, second, NULL);
}

char *pt_incident_describe(const PtIncident *incident, const PtCrowdRun *run)
{
    const char *const troubles[] = {
        [PT_TROUBLE_DEADLOCK] = _("Deadlock"),
        [PT_TROUBLE_CHOKED] = _("Choke point"),
        [PT_TROUBLE_LOST] = _("No path"),
        [PT_TROUBLE_STALE] = _("Stale detour"),
    };
    const char *const faults[] = {
        [PT_FAULT_COLLISION] = _("Collision"), [PT_FAULT_SWAP] = _("Swap"),
        [PT_FAULT_WALL] = _("Into a wall"),    [PT_FAULT_JUMP] = _("Leap"),
        [PT_FAULT_LOCK] = _("No key"),         [PT_FAULT_ASTRAY] = _("Wrong goal"),
        [PT_FAULT_HASTY] = _("Too fast"),      [PT_FAULT_EARLY] = _("Wrong entry"),
        [PT_FAULT_VANISHES] = _("Vanishes"),
    };
    if (incident->kind == PT_INCIDENT_CHANGE)
        return describe_change(incident, run);
    if (incident->kind == PT_INCIDENT_FAULT) {
        const PtFault *fault = &g_array_index(run->faults, PtFault, incident->index);
        return name_agents(faults[fault->kind], run, fault->agent, fault->other);
    }
    if (incident->agent == PT_NO_AGENT)
        return g_strdup(_("Livelock: the moves repeat"));
    const gboolean lasts = incident->kind == PT_INCIDENT_OUTCOME;
    const PtTroubleKind kind =
        lasts ? PT_TROUBLE_DEADLOCK : g_array_index(run->troubles, PtTrouble, incident->index).kind;
    const PtAgentState *stance =
        pt_crowd_run_look(run, incident->agent, lasts ? run->length : incident->tick);
    return name_agents(troubles[kind], run, incident->agent,
                       kind == PT_TROUBLE_DEADLOCK && stance ? stance->blocker : PT_NO_AGENT);
}

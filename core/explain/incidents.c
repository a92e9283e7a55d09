#include "core/explain/incidents.h"

#include "core/base/number.h"

static gboolean is_in(const PtStance *stance, PtIncidentKind kind)
{
    if (!stance)
        return FALSE;
    const gboolean deadlocked = (stance->marks & PT_MARK_DEADLOCKED) != 0;
    return kind == PT_INCIDENT_DEADLOCK ? deadlocked
           : kind == PT_INCIDENT_CHOKED ? stance->doing == PT_DOING_STUCK && !deadlocked
           : kind == PT_INCIDENT_LOST   ? stance->doing == PT_DOING_LOST
                                        : stance->shortcut != PT_NO_WAY;
}

static void note(GArray *incidents, PtIncident incident)
{
    g_array_append_val(incidents, incident);
}

/* A queue moves up in fits and starts, so each kind counts once in a while for an agent. */
#define QUIET_TICKS 8

static void note_beginnings(GArray *incidents, const PtCrowdRun *run, guint agent, guint32 tick)
{
    const PtStance *stance = pt_crowd_run_look(run, agent, tick);
    for (PtIncidentKind kind = PT_INCIDENT_DEADLOCK; kind <= PT_INCIDENT_STALE; kind++) {
        gboolean begins = is_in(stance, kind);
        for (guint32 ago = 1; begins && ago <= MIN(tick, QUIET_TICKS); ago++)
            begins = !is_in(pt_crowd_run_look(run, agent, tick - ago), kind);
        if (begins)
            note(incidents, (PtIncident){kind, tick, agent});
    }
}

GArray *pt_incidents_list(const PtCrowdRun *run, guint most)
{
    GArray *incidents = g_array_new(FALSE, FALSE, sizeof(PtIncident));
    const PtCrowd *crowd = run->crowd;
    /* Under a plan an agent can only be lost, and then it never arrives unless the map changes. */
    const gboolean eventful = run->stale_ticks > 0 || (run->policy && run->policy->blocks) ||
                              run->n_arrived < run->agents->len || crowd->changes->len > 0;
    guint change = 0;
    guint fault = 0;
    for (guint32 tick = 0; tick <= run->length && incidents->len < most; tick++) {
        for (gboolean noted = FALSE;
             change < crowd->changes->len && pt_crowd_change(crowd, change)->tick == tick;
             change++) {
            if (!noted && pt_crowd_change(crowd, change)->kind != PT_CHANGE_TARGET) {
                note(incidents, (PtIncident){PT_INCIDENT_CHANGE, tick, PT_NO_AGENT, change});
                noted = TRUE;
            }
        }
        for (; fault < run->faults->len && g_array_index(run->faults, PtFault, fault).tick == tick;
             fault++)
            note(incidents, (PtIncident){PT_INCIDENT_FAULT, tick,
                                         g_array_index(run->faults, PtFault, fault).agent, fault});
        for (guint agent = 0; eventful && agent < run->agents->len; agent++)
            note_beginnings(incidents, run, agent, tick);
    }
    return g_array_set_size(incidents, MIN(incidents->len, most));
}

static char *describe_change(const PtIncident *incident, const PtCrowdRun *run)
{
    const PtChange *change = pt_crowd_change(run->crowd, incident->index);
    guint n_places = 0;
    for (guint i = incident->index; i < pt_crowd_count_changes(run->crowd, incident->tick); i++)
        n_places += pt_crowd_change(run->crowd, i)->kind != PT_CHANGE_TARGET;
    g_autofree char *place = pt_world_name_place(run->world, change->place);
    return n_places > 1
               ? g_strdup_printf("%s places change", pt_number_grouped(n_places).text)
               : g_strconcat(place, change->kind == PT_CHANGE_BLOCK ? " is blocked" : " opens",
                             NULL);
}

char *pt_incident_describe(const PtIncident *incident, const PtCrowdRun *run)
{
    static const char *const troubles[] = {
        [PT_INCIDENT_DEADLOCK] = "Deadlock",
        [PT_INCIDENT_CHOKED] = "Choke point",
        [PT_INCIDENT_LOST] = "No path",
        [PT_INCIDENT_STALE] = "Stale detour",
    };
    static const char *const faults[] = {
        [PT_FAULT_COLLISION] = "Collision", [PT_FAULT_SWAP] = "Swap",
        [PT_FAULT_WALL] = "Into a wall",    [PT_FAULT_JUMP] = "Leap",
        [PT_FAULT_LOCK] = "No key",         [PT_FAULT_ASTRAY] = "Wrong goal",
    };
    if (incident->kind == PT_INCIDENT_CHANGE)
        return describe_change(incident, run);
    const PtFault *fault = incident->kind == PT_INCIDENT_FAULT
                               ? &g_array_index(run->faults, PtFault, incident->index)
                               : NULL;
    g_autofree char *name = pt_crowd_run_name(run, incident->agent);
    g_autofree char *other =
        fault && fault->other != PT_NO_AGENT ? pt_crowd_run_name(run, fault->other) : NULL;
    return g_strconcat(fault ? faults[fault->kind] : troubles[incident->kind], ": ", name,
                       other ? " and " : NULL, other, NULL);
}

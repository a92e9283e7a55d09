#include "ui/gtk/window/agent-stroke.h"

#include <math.h>

#include "core/doc/crowd-edit.h"
#include "ui/scene/crowd/crowd-layers.h"

#define LEAST_REACH 6 /* pixels */

typedef struct {
    const PtWorld *world;
    const PtCamera *camera;
    PtPoint pixel;
    double reach; /* shrinks to the distance of the best so far */
    PtGrip best;
} Feeler;

static void feel_at(Feeler *feeler, PtPoint centre, PtGrip grip)
{
    const double distance = hypot(centre.x - feeler->pixel.x, centre.y - feeler->pixel.y);
    if (distance < feeler->reach) {
        feeler->reach = distance - 0.5; /* of two on one place, the first wins */
        feeler->best = grip;
    }
}

/* On a graph that is above the node. */
static void feel_place(Feeler *feeler, PtGrip grip)
{
    const PtPoint ground =
        pt_camera_to_view(feeler->camera, pt_world_get_position(feeler->world, grip.place));
    feel_at(feeler, pt_poses_lift(feeler->world, feeler->camera, ground), grip);
}

PtGrip pt_grip_find(PtWorkspace *workspace, PtPoint pixel)
{
    const PtView *view = pt_workspace_get_view(workspace);
    const PtWorld *world = pt_workspace_get_document(workspace)->world;
    Feeler feeler = {world,
                     &view->camera,
                     pixel,
                     MAX(1.25 * pt_poses_get_radius(world, &view->camera), LEAST_REACH),
                     {PT_GRIP_NONE, PT_NO_AGENT, PT_NO_AGENT, PT_NO_PLACE}};
    if (view->mode != PT_MODE_AGENTS)
        return feeler.best;
    const PtCrowdMoment moment = pt_workspace_look_at_crowd(workspace, view->pointed_pane);
    const PtCrowd *crowd = moment.run->crowd;
    if (pt_crowd_has_aim(crowd, PT_AIM_TARGET))
        feel_place(&feeler, (PtGrip){PT_GRIP_TARGET, PT_NO_AGENT, PT_NO_AGENT,
                                     pt_crowd_get_target(crowd, (guint32)ceil(moment.time))});
    g_autoptr(GArray) poses = pt_poses_list(&moment, world, &view->camera);
    for (guint i = 0; i < poses->len; i++) {
        const PtPose *pose = &g_array_index(poses, PtPose, i);
        feel_at(&feeler, pose->centre,
                (PtGrip){PT_GRIP_BODY, pose->agent,
                         pt_crowd_run_agent(moment.run, pose->agent)->member, pose->stance->place});
    }
    for (guint i = 0; i < crowd->members->len; i++) {
        const PtMember *member = pt_crowd_member(crowd, i);
        if (member->spawns)
            feel_place(&feeler, (PtGrip){PT_GRIP_BODY, PT_NO_AGENT, i, member->start});
        if (pt_crowd_moment_shows_goal(&moment, i))
            feel_place(&feeler,
                       (PtGrip){PT_GRIP_GOAL, member->spawns ? PT_NO_AGENT : i, i, member->goal});
    }
    return feeler.best;
}

gboolean pt_grip_erase(PtWorkspace *workspace, PtGrip grip)
{
    g_autoptr(PtCrowd) crowd = pt_crowd_copy(pt_workspace_get_document(workspace)->crowd);
    if (grip.kind != PT_GRIP_BODY || pt_workspace_plays_plan(workspace) ||
        pt_crowd_member(crowd, grip.member)->start != grip.place)
        return FALSE;
    pt_crowd_remove_member(crowd, grip.member);
    pt_workspace_follow(workspace, PT_NO_AGENT, PT_NO_AGENT);
    pt_workspace_set_crowd(workspace, crowd);
    return TRUE;
}

static gboolean is_open(PtWorkspace *workspace, PtPlace place)
{
    return place != PT_NO_PLACE &&
           !pt_world_is_blocked(pt_workspace_get_document(workspace)->world, place);
}

static gboolean move_start(PtCrowd *crowd, guint index, PtPlace place)
{
    const guint holder = pt_crowd_find_start(crowd, place);
    if (holder != PT_NO_AGENT && holder != index)
        return FALSE;
    pt_crowd_member(crowd, index)->start = place;
    return TRUE;
}

/* With `may_chase`, another agent's start means that agent. */
static void aim_at(PtCrowd *crowd, const PtDocument *document, guint index, PtPlace place,
                   gboolean may_chase)
{
    PtMember *member = pt_crowd_member(crowd, index);
    const guint other = may_chase ? pt_crowd_find_start(crowd, place) : PT_NO_AGENT;
    const gboolean chases = other != index && other < pt_crowd_count_placed(crowd);
    const gboolean shares =
        pt_crowd_has_aim(crowd, PT_AIM_SHARED_GOAL) && pt_document_find_goal(document, place) >= 0;
    const gboolean lured =
        may_chase && pt_crowd_has_aim(crowd, PT_AIM_TARGET) && place == crowd->target;
    member->aim = chases   ? PT_AIM_AGENT
                  : lured  ? PT_AIM_TARGET
                  : shares ? PT_AIM_SHARED_GOAL
                           : PT_AIM_OWN_GOAL;
    member->quarry = chases ? other : PT_NO_AGENT;
    member->goal = member->aim == PT_AIM_OWN_GOAL ? place : PT_NO_PLACE;
}

gboolean pt_agent_put(PtWorkspace *workspace, PtGripKind what, PtPlace place)
{
    const PtDocument *document = pt_workspace_get_document(workspace);
    const guint member = pt_workspace_get_view(workspace)->member;
    if (member == PT_NO_AGENT || pt_workspace_plays_plan(workspace))
        return FALSE;
    g_autoptr(PtCrowd) crowd = pt_crowd_copy(document->crowd);
    if (is_open(workspace, place) && what == PT_GRIP_BODY)
        move_start(crowd, member, place);
    else if (is_open(workspace, place))
        aim_at(crowd, document, member, place, TRUE);
    pt_workspace_set_crowd(workspace, crowd);
    return TRUE;
}

/* Until the pointer has left the anchor, it heads for the shared goal, or failing that for some
 * place nearby. */
static void place_member(const PtAgentStroke *stroke)
{
    const PtDocument *document = pt_workspace_get_document(stroke->workspace);
    g_autoptr(PtCrowd) crowd = pt_crowd_copy(document->crowd);
    const PtMember member = pt_member_new(
        stroke->anchor,
        document->goals->len > 0 ? PT_NO_PLACE : pt_crowd_suggest_place(document, stroke->anchor),
        stroke->spawns);
    const guint index = pt_crowd_add_member(crowd, &member);
    if (stroke->last != stroke->anchor)
        aim_at(crowd, document, index, stroke->last, FALSE);
    pt_workspace_stroke_crowd(stroke->workspace, crowd);
    if (pt_workspace_is_in_stroke(stroke->workspace))
        pt_workspace_follow(stroke->workspace, stroke->spawns ? PT_NO_AGENT : index, index);
}

PtAgentStroke pt_agent_stroke_begin(PtWorkspace *workspace, PtGrip grip, PtPlace place,
                                    gboolean aims)
{
    const guint holder = pt_crowd_find_start(pt_workspace_get_document(workspace)->crowd, place);
    /* The start of an agent that has walked on, or on a graph its node, stands for it. */
    if (grip.kind == PT_GRIP_NONE && holder != PT_NO_AGENT && !pt_workspace_plays_plan(workspace))
        grip = (PtGrip){PT_GRIP_BODY,
                        holder < pt_crowd_count_placed(pt_workspace_get_document(workspace)->crowd)
                            ? holder
                            : PT_NO_AGENT,
                        holder, place};
    const PtAgentStroke stroke = {
        .workspace = workspace,
        .grip = grip,
        .spawns = pt_workspace_get_tools(workspace)->tool == PT_TOOL_SPAWNER,
        .aims = aims || grip.kind == PT_GRIP_GOAL,
        .timed = pt_workspace_edits_on_timeline(workspace),
        .anchor = place,
        .last = place,
    };
    if (grip.kind != PT_GRIP_TARGET)
        pt_workspace_follow(workspace, grip.agent, grip.member);
    if (grip.kind == PT_GRIP_NONE ? !is_open(workspace, place) : pt_workspace_plays_plan(workspace))
        return stroke;
    pt_workspace_begin_stroke(workspace);
    if (grip.kind == PT_GRIP_NONE)
        place_member(&stroke);
    return stroke;
}

static void move_target(const PtAgentStroke *stroke, PtPlace place)
{
    PtWorkspace *workspace = stroke->workspace;
    g_autoptr(PtCrowd) crowd = pt_crowd_copy(pt_workspace_get_document(workspace)->crowd);
    pt_crowd_move_target(crowd, place, stroke->timed ? pt_workspace_get_edit_tick(workspace) : 0);
    pt_workspace_stroke_crowd(workspace, crowd);
}

void pt_agent_stroke_move(PtAgentStroke *stroke, PtPlace place)
{
    PtWorkspace *workspace = stroke->workspace;
    const PtDocument *document = pt_workspace_get_document(workspace);
    const PtGrip grip = stroke->grip;
    if (!pt_workspace_is_in_stroke(workspace) || place == stroke->last || place == PT_NO_PLACE)
        return;
    if (grip.kind == PT_GRIP_TARGET &&
        !pt_world_is_blocked(pt_workspace_get_shown(workspace)->world, place)) {
        stroke->last = place;
        move_target(stroke, place);
        return;
    }
    const guint holder = pt_crowd_find_start(document->crowd, place);
    if (grip.kind == PT_GRIP_TARGET || !is_open(workspace, place) ||
        (grip.kind == PT_GRIP_BODY && !stroke->aims && holder != PT_NO_AGENT &&
         holder != grip.member))
        return;
    stroke->last = place;
    pt_workspace_rewind_stroke(workspace);
    if (grip.kind == PT_GRIP_NONE) {
        place_member(stroke);
        return;
    }
    g_autoptr(PtCrowd) crowd = pt_crowd_copy(document->crowd);
    if (stroke->aims)
        aim_at(crowd, document, grip.member, place, grip.kind == PT_GRIP_BODY);
    else
        move_start(crowd, grip.member, place);
    pt_workspace_stroke_crowd(workspace, crowd);
}

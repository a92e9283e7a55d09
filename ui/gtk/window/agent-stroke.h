/* Turns one press, drag and release among agents into commands, on a grid or a graph. */
#pragma once

#include "ui/gtk/window/workspace-agents.h"

typedef enum {
    PT_GRIP_NONE,
    PT_GRIP_BODY, /* of an agent or a spawner */
    PT_GRIP_GOAL, /* a member's own */
    PT_GRIP_TARGET,
} PtGripKind;

/* What a press would pick up. */
typedef struct {
    PtGripKind kind;
    guint agent, member; /* or PT_NO_AGENT */
    PtPlace place;       /* where it is now */
} PtGrip;

/* At a point of the pointed pane, in logical pixels. Outside the Agents view there is nothing. */
PtGrip pt_grip_find(PtWorkspace *workspace, PtPoint pixel);

/* Removes an agent that is on its start, or a spawner. FALSE for any other grip. */
gboolean pt_grip_erase(PtWorkspace *workspace, PtGrip grip);

/* Moves the followed member's start or own goal, or gives it one. FALSE if nobody is followed. */
gboolean pt_agent_put(PtWorkspace *workspace, PtGripKind what, PtPlace place);

typedef struct {
    PtWorkspace *workspace; /* borrowed */
    PtGrip grip;            /* PT_GRIP_NONE while a new member is being placed */
    gboolean spawns;
    gboolean aims; /* from a body to its goal or its quarry */
    gboolean timed;
    PtPlace anchor, last;
} PtAgentStroke;

/* Drags the grip if there is one, and otherwise places what the tool in hand stands for. */
PtAgentStroke pt_agent_stroke_begin(PtWorkspace *workspace, PtGrip grip, PtPlace place,
                                    gboolean aims);

/* Does nothing once something else has ended the workspace's stroke. */
void pt_agent_stroke_move(PtAgentStroke *stroke, PtPlace place);

/* How a window shows its document. None of it is saved there. */
#pragma once

#include "ui/scene/panes.h"
#include "ui/scene/scene.h"

typedef enum {
    PT_MODE_SEARCH,
    PT_MODE_COMPARE,
    PT_MODE_PLAY, /* only on a platformer */
    PT_MODE_DIAGNOSE,
    PT_MODE_AGENTS,
    PT_MODE_REPLAN, /* within Agents, the search behind one of an agent's paths; it has no name */
} PtMode;

extern const PtName pt_mode_names[];

static inline gboolean pt_mode_shows_searches(PtMode mode)
{
    return mode < PT_MODE_PLAY || mode == PT_MODE_REPLAN;
}

static inline gboolean pt_mode_shows_one_search(PtMode mode)
{
    return mode == PT_MODE_SEARCH || mode == PT_MODE_REPLAN;
}

typedef struct {
    PtMode mode;        /* change it with pt_workspace_set_mode() */
    guint pane;         /* the active one, which the side panel explains and sets; 0 in Search */
    gboolean overlaid;  /* Compare shows all its searches in one pane */
    gboolean with_tree; /* Search shows the search tree */
    PtPanes panes;      /* as the canvas has arranged them */
    PtCamera camera;    /* of every pane */
    gboolean fitted;    /* the camera follows the size of the view and of the world */
    PtLabels labels;
    PtShading shading;
    double artwork_opacity;
    double text_scale; /* that the desktop asks for; at least 1 */
    const PtPalette *palette;
    PtPlace pointed; /* under the pointer or the keyboard's cursor; or PT_NO_PLACE */
    guint pointed_pane;
    PtPlace marked; /* by pointing at it in a table or the tree; or PT_NO_PLACE */
    PtPlace chosen; /* for its history; or PT_NO_PLACE */
    PtSelection selection;
    PtLevelView level;      /* the workspace keeps its draft and chase; the canvas sets the frame */
    PtSurveyKind survey;    /* change it with pt_workspace_set_survey() */
    gboolean shows_shipped; /* Diagnose leaves the edits out; see pt_workspace_show_shipped() */
    PtCrowdLayers layers;
    guint agent, member;           /* followed, as in PtCrowdMoment; see pt_workspace_follow() */
    gboolean on_story;             /* the storyboard's film stands in for the canvas */
    gboolean predicting, auditing; /* only in Search; see workspace-teaching.h */
    gboolean presenting;
    gboolean spotlight, shows_keys; /* while presenting */
} PtView;

/* Whether the bars and tables around the canvas are put away. */
static inline gboolean pt_view_is_bare(const PtView *view)
{
    return view->on_story || view->presenting;
}

/* How much larger than usual marks and labels are. */
double pt_view_get_magnification(const PtView *view, const PtWorld *world);

void pt_view_fit(PtView *view, const PtWorld *world);

static inline gboolean pt_view_is_overlaid(const PtView *view)
{
    return view->mode == PT_MODE_COMPARE && view->overlaid;
}

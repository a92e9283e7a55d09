#include "ui/gtk/canvas/canvas-notes.h"

#include <math.h>

#include "core/base/number.h"
#include "core/base/words.h"
#include "core/explain/crowd-words.h"
#include "core/explain/explain.h"
#include "core/world/platformer/side-view.h"
#include "ui/gtk/window/workspace-agents.h"
#include "ui/gtk/window/workspace-teaching.h"

struct _PtCanvasNotes {
    PtPanel parent;
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(PtCanvasNotes, pt_canvas_notes, PT_TYPE_PANEL)

/* As markup, to follow the place's name. */
static char *describe_agents(const PtCrowdMoment *moment, PtPlace place)
{
    const PtCrowdRun *run = moment->run;
    const guint32 tick = (guint32)round(moment->time);
    for (guint i = 0; i < run->agents->len; i++) {
        const PtStance *stance = pt_crowd_run_look(run, i, tick);
        if (!stance || stance->place != place)
            continue;
        g_autofree char *name = pt_crowd_run_name(run, i);
        g_autofree char *state = pt_explain_agent_briefly(run, i, tick);
        return g_markup_printf_escaped("  <b>%s</b>  %s", name, state);
    }
    for (guint i = 0; (moment->layers & PT_SHOW_HEAT) && i < run->heat->len; i++) {
        const PtHeat heat = g_array_index(run->heat, PtHeat, i);
        if (heat.place == place)
            return g_strdup_printf(
                P_("  Agents spend %s tick here", "  Agents spend %s ticks here", heat.ticks),
                pt_number_grouped(heat.ticks).text);
    }
    return NULL;
}

/* A platformer counts upward from its floor, unlike the editor that it came from. */
static char *name_source_cell(const PtDocument *document, PtPlace place)
{
    const PtLevel *level = pt_world_as_level(document->world);
    if (!level || !document->source)
        return g_strdup("");
    const PtGrid *base = pt_world_as_grid(document->source->base);
    const PtCell cell = pt_side_view_find_cell(base, pt_level_locate(level, place));
    return g_strdup_printf(_("  Cell (%d, %d) in the source"), cell.x + base->origin.x,
                           cell.y + base->origin.y);
}

static char *describe_audit(const PtAudit *audit, PtPlace place)
{
    g_autofree char *numbers = pt_audit_compare(audit, place);
    return pt_space_is_shut(audit->problem->space, place)
               ? g_strdup("")
               : g_markup_printf_escaped(_("  <b>h %s</b>, the true cost"), numbers);
}

static char *name_wall_maker(const PtDocument *document, PtPlace place)
{
    const char *maker = pt_world_is_blocked(document->world, place)
                            ? pt_source_blame_wall(document->source, place)
                            : NULL;
    return maker ? g_markup_printf_escaped(" · %s", maker) : g_strdup("");
}

static void update(PtPanel *panel, PtChanges changes)
{
    PtCanvasNotes *self = PT_CANVAS_NOTES(panel);
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const PtView *view = pt_workspace_get_view(workspace);
    if (changes == PT_CHANGED_PHASE)
        return;
    gtk_widget_set_visible(GTK_WIDGET(self),
                           view->pointed != PT_NO_PLACE && !view->on_story && !view->shows_shipped);
    if (view->pointed == PT_NO_PLACE)
        return;
    const PtWorld *world = pt_workspace_get_shown(workspace)->world;
    const PtMoment moment = pt_view_is_overlaid(view)
                                ? (PtMoment){0}
                                : pt_workspace_look_at(workspace, view->pointed_pane);
    g_autofree char *words = pt_explain_place(world, view->pointed, moment.run, &moment.cursor);
    const PtCrowdMoment crowd = pt_workspace_look_at_crowd(workspace, view->pointed_pane);
    g_autofree char *agents =
        view->mode == PT_MODE_AGENTS ? describe_agents(&crowd, view->pointed) : NULL;
    const gboolean hints = view->mode == PT_MODE_SEARCH && !view->predicting && !view->auditing &&
                           view->chosen == PT_NO_PLACE && moment.run &&
                           moment.run->index->spans[view->pointed].reached != PT_NEVER;
    g_autofree char *cell =
        pt_world_as_grid(world)
            ? name_wall_maker(pt_workspace_get_document(workspace), view->pointed)
            : name_source_cell(pt_workspace_get_document(workspace), view->pointed);
    const PtAudit *audit = pt_workspace_get_audit(workspace, NULL);
    g_autofree char *audited = audit ? describe_audit(audit, view->pointed) : g_strdup("");
    pt_label_take(
        self->label,
        g_strconcat(words, cell, audited,
                    hints ? _("  <span alpha='65%'>Ctrl+click for its history</span>") : agents,
                    NULL));

    /* Out of the way of the place that it describes. */
    const PtPoint at =
        pt_camera_to_view(&view->camera, pt_world_get_position(world, view->pointed));
    const double bottom =
        pt_panes_get_origin(&view->panes, view->panes.count - 1).y + view->camera.height;
    gtk_widget_set_margin_top(GTK_WIDGET(self), view->panes.title_height);
    gtk_widget_set_valign(GTK_WIDGET(self),
                          pt_panes_get_origin(&view->panes, view->pointed_pane).y + at.y >
                                  bottom * 0.8
                              ? GTK_ALIGN_START
                              : GTK_ALIGN_END);
}

static void pt_canvas_notes_class_init(PtCanvasNotesClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
}

static void pt_canvas_notes_init(PtCanvasNotes *self)
{
    self->label = g_object_new(GTK_TYPE_LABEL, "name", "place-note", "use-markup", TRUE,
                               "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->label), "canvas-note");
    g_object_set(self, "child", self->label, "halign", GTK_ALIGN_START, "can-target", FALSE, NULL);
}

#include "ui/gtk/panels/platformer/chase-panel.h"

#include "core/base/words.h"
#include "core/explain/level-words.h"
#include "ui/gtk/common/row-list.h"
#include "ui/gtk/window/workspace-level.h"
#include "ui/scene/platformer/level-layers.h"

struct _PtChasePanel {
    PtPanel parent;
    GtkInscription *tally;
    PtRowList *enemies;
    GtkLabel *note;
};

G_DEFINE_FINAL_TYPE(PtChasePanel, pt_chase_panel, PT_TYPE_PANEL)

static gboolean fill_row(gpointer owner, guint row, char **cells)
{
    PtWorkspace *workspace = pt_panel_get_workspace(owner);
    const PtLevelView view = pt_workspace_look_at_level(workspace);
    if (!view.chase || row >= pt_chase_count_enemies(view.chase))
        return FALSE;
    const PtHunter *hunter = pt_chase_get_hunter(view.chase, view.frame, row);
    g_autofree char *name = pt_chase_name_enemy(view.chase, row);
    cells[0] =
        g_strdup_printf("<span color='#%06x'>●</span> %s", pt_hunter_get_colour(hunter), name);
    cells[1] =
        pt_explain_hunter(pt_world_as_level(pt_workspace_get_document(workspace)->world), hunter);
    return FALSE;
}

static void go_to_row(gpointer owner, guint row)
{
    PtWorkspace *workspace = pt_panel_get_workspace(owner);
    const PtLevelView view = pt_workspace_look_at_level(workspace);
    if (view.chase && row < pt_chase_count_enemies(view.chase) &&
        pt_camera_reveal(&pt_workspace_get_view(workspace)->camera,
                         pt_flip(pt_chase_get_hunter(view.chase, view.frame, row)->position)))
        pt_workspace_changed(workspace, PT_CHANGED_VIEW);
}

static const PtRowColumn columns[] = {{9}, {10, TRUE}};
static const PtRowSource source = {columns, 2, FALSE, fill_row, NULL, go_to_row};

static void catch_up(PtPanel *panel)
{
    PtChasePanel *self = PT_CHASE_PANEL(panel);
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const PtLevelView view = pt_workspace_look_at_level(workspace);
    const guint n_enemies = view.chase ? pt_chase_count_enemies(view.chase) : 0;
    pt_row_list_set_height(self->enemies, n_enemies);
    pt_row_list_show(self->enemies, n_enemies, PT_NO_ROW);
    pt_inscription_take(self->tally,
                        view.chase ? pt_explain_chase(view.chase, view.frame) : g_strdup(""));
    pt_label_take(self->note,
                  g_strdup(!view.chase ? _("There is nowhere to stand. Draw a platform.")
                           : pt_workspace_get_design(workspace)->enemies->len == 0
                               ? _("These stand in until the level has enemies of its "
                                   "own. Drag them, or add more with Chaser and Patrol.")
                               : _("A chaser plans again at a node whenever yours has "
                                   "changed, and never in mid-air.")));
}

static void update(PtPanel *panel, PtChanges changes)
{
    const gboolean shown =
        pt_workspace_get_view(pt_panel_get_workspace(panel))->mode == PT_MODE_PLAY;
    gtk_widget_set_visible(GTK_WIDGET(panel), shown);
    if (shown && (changes & (PT_CHANGED_RUN | PT_CHANGED_PLAYBACK)))
        pt_panel_fall_behind(panel);
}

static void pt_chase_panel_class_init(PtChasePanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    PT_PANEL_CLASS(klass)->update = update;
    PT_PANEL_CLASS(klass)->catch_up = catch_up;
    g_type_ensure(PT_TYPE_ROW_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/chase-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, PtChasePanel, tally);
    gtk_widget_class_bind_template_child(widget_class, PtChasePanel, enemies);
    gtk_widget_class_bind_template_child(widget_class, PtChasePanel, note);
}

static void pt_chase_panel_init(PtChasePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pt_row_list_bind(self->enemies, &source, self);
}

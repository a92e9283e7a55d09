#include "core/explain/platformer-words.h"
#include "ui/editor/tools/platformer/platformer-tools.h"
#include "ui/gtk/common/row-list.h"
#include "ui/gtk/panels/platformer/panels.h"
#include "ui/scene/platformer/layers.h"

struct _PtChasePanel {
    PtPanel parent;
    GtkInscription *tally;
    PtRowList *enemies;
    GtkLabel *note;
};

G_DEFINE_FINAL_TYPE(PtChasePanel, pt_chase_panel, PT_TYPE_PANEL)

static gboolean fill_row(gpointer owner, guint row, char **cells)
{
    PtEditor *editor = pt_panel_get_editor(owner);
    const PtPlatformerView view = pt_editor_look_at_platformer(editor);
    if (!view.chase || row >= pt_chase_count_enemies(view.chase))
        return FALSE;
    const PtHunter *hunter = pt_chase_get_hunter(view.chase, view.frame, row);
    g_autofree char *name = pt_chase_name_enemy(view.chase, row);
    cells[0] =
        g_strdup_printf("<span color='#%06x'>●</span> %s", pt_hunter_get_colour(hunter), name);
    cells[1] =
        pt_explain_hunter(pt_world_as_platformer(pt_editor_get_document(editor)->world), hunter);
    return FALSE;
}

static void go_to_row(gpointer owner, guint row)
{
    PtEditor *editor = pt_panel_get_editor(owner);
    const PtPlatformerView view = pt_editor_look_at_platformer(editor);
    if (view.chase && row < pt_chase_count_enemies(view.chase))
        pt_editor_reveal(editor,
                         pt_flip(pt_chase_get_hunter(view.chase, view.frame, row)->position));
}

static const PtRowColumn columns[] = {{9}, {10, TRUE}};
static const PtRowSource source = {columns, 2, FALSE, fill_row, NULL, go_to_row};

static void catch_up(PtPanel *panel, PtEditor *editor)
{
    PtChasePanel *self = PT_CHASE_PANEL(panel);
    const PtPlatformerView view = pt_editor_look_at_platformer(editor);
    const guint n_enemies = view.chase ? pt_chase_count_enemies(view.chase) : 0;
    pt_row_list_set_height(self->enemies, n_enemies);
    pt_row_list_show(self->enemies, n_enemies, PT_NO_ROW);
    pt_inscription_take(self->tally,
                        view.chase ? pt_explain_chase(view.chase, view.frame) : g_strdup(""));
    const char *note =
        _("A chaser plans again at a node whenever yours has changed, and never in mid-air.");
    if (!view.chase)
        note = _("There is nowhere to stand. Draw a platform.");
    else if (pt_editor_get_design(editor)->enemies->len == 0)
        note = _("These stand in until the level has enemies of its own. Drag them, or add more "
                 "with Chaser and Patrol.");
    pt_label_take(self->note, g_strdup(note));
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    const gboolean shown = pt_panel_get_display(panel)->view == PT_VIEW_CHASE;
    pt_set_visible(panel, shown);
    if (shown && (changes & (PT_CHANGED_RUN | PT_CHANGED_PLAYBACK)))
        pt_panel_fall_behind(panel);
}

static void pt_chase_panel_class_init(PtChasePanelClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_PANEL_CLASS(klass)->catch_up = catch_up;
    PT_BIND_TEMPLATE(klass, PtChasePanel, "chase-panel", tally, enemies, note);
}

static void pt_chase_panel_init(PtChasePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pt_row_list_bind(self->enemies, &source, self);
}

#include "core/doc/crowd-edit.h"
#include "ui/editor/agents.h"
#include "ui/gtk/panels/agents/panels.h"
#include "ui/scene/crowd/poses.h"

enum {
    SPEED,
    COUNT,
    EVERY,
    WAVES,
    PAUSE,
    FIRST,
    N_NUMBERS
};

static const PtNumberRow number_rows[N_NUMBERS] = {
    [SPEED] = {"speed", N_("Speed"), N_("Moves a tick"), 0.01, 1, 2},
    [COUNT] = {"count", N_("Agents in a wave"), NULL, 1, PT_MAX_AGENTS},
    [EVERY] = {"every", N_("Ticks between them"), NULL, 1, PT_MAX_TICKS},
    [WAVES] = {"waves", N_("Waves"), NULL, 1, PT_MAX_AGENTS},
    [PAUSE] = {"pause", N_("Ticks between waves"), NULL, 1, PT_MAX_TICKS},
    [FIRST] = {"first", N_("First at tick"), NULL, 0, PT_MAX_TICKS},
};

static const PtName aim_names[] = {
    [PT_AIM_OWN_GOAL] = {"own", N_("Its own goal")},
    [PT_AIM_SHARED_GOAL] = {"shared", N_("The shared goal")},
    [PT_AIM_TARGET] = {"target", N_("A target to drag")},
    [PT_AIM_AGENT] = {"agent", N_("Another agent")},
    {NULL, NULL},
};

struct _PtMemberPanel {
    PtPanel parent;
    GtkLabel *heading;
    GtkListBox *list;
    GtkEditable *name;
    AdwComboRow *colour, *aim, *quarry;
    GtkWidget *rows[N_NUMBERS];
    GtkAdjustment *numbers[N_NUMBERS];
    guint named;           /* the member whose name is in the entry, */
    const char *name_then; /* and what that was */
    guint quarries_hash;
};

G_DEFINE_FINAL_TYPE(PtMemberPanel, pt_member_panel, PT_TYPE_PANEL)

static guint get_index(PtMemberPanel *self)
{
    return pt_panel_get_display(self)->member;
}

/* The rows are the placed agents, without the chaser itself. */
static void show_quarries(PtMemberPanel *self, const PtCrowd *crowd, guint index)
{
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    guint hash = 1;
    for (guint i = 0, n_placed = pt_crowd_count_placed(crowd); i < n_placed; i++) {
        g_autofree char *name = i == index ? NULL : pt_crowd_name_member(crowd, i);
        if (name)
            gtk_string_list_append(names, name);
        hash = 31 * hash + (name ? g_str_hash(name) : 0);
    }
    if (hash != self->quarries_hash)
        adw_combo_row_set_model(self->quarry, G_LIST_MODEL(names));
    self->quarries_hash = hash;
    const guint quarry = pt_crowd_member(crowd, index)->quarry;
    adw_combo_row_set_selected(self->quarry, quarry - (quarry > index));
}

/* A file may give any colour, which then has a row of its own. */
static void show_colour(PtMemberPanel *self, PtColour colour)
{
    GtkStringList *titles = GTK_STRING_LIST(adw_combo_row_get_model(self->colour));
    const guint n_extra = g_list_model_get_n_items(G_LIST_MODEL(titles)) - PT_N_AGENT_COLOURS;
    guint row = 0;
    while (row < PT_N_AGENT_COLOURS && pt_agent_colours[row] != colour)
        row++;
    if ((row == PT_N_AGENT_COLOURS) != n_extra)
        gtk_string_list_splice(titles, PT_N_AGENT_COLOURS, n_extra,
                               n_extra ? NULL : (const char *const[]){_("From the file"), NULL});
    adw_combo_row_set_selected(self->colour, row);
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtMemberPanel *self = PT_MEMBER_PANEL(panel);
    const PtCrowd *crowd = pt_editor_get_document(editor)->crowd;
    const guint index = get_index(self);
    const gboolean shown = index < crowd->members->len && !pt_editor_get_agents(editor)->plan;
    pt_set_visible(self, shown);
    self->named = shown ? self->named : PT_NO_AGENT;
    if (!shown || !(changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_LAYOUT)))
        return;
    const PtMember *member = pt_crowd_member(crowd, index);
    const PtWaves waves = member->waves;
    const double numbers[N_NUMBERS] = {(double)member->speed / PT_FULL_SPEED,
                                       waves.count,
                                       waves.every,
                                       waves.waves,
                                       waves.pause,
                                       waves.first};
    pt_label_take(self->heading, pt_crowd_name_member(crowd, index));
    if (index != self->named || member->name != self->name_then)
        gtk_editable_set_text(self->name, member->name ? member->name : "");
    self->named = index;
    self->name_then = member->name;
    show_colour(self, pt_member_get_colour(crowd, index));
    adw_combo_row_set_selected(self->aim, member->aim);
    pt_set_visible(self->quarry, member->aim == PT_AIM_AGENT);
    if (member->aim == PT_AIM_AGENT)
        show_quarries(self, crowd, index);
    for (int i = 0; i < N_NUMBERS; i++) {
        gtk_adjustment_set_value(self->numbers[i], numbers[i]);
        pt_set_visible(self->rows[i],
                       i == SPEED || (member->spawns && (i != PAUSE || waves.waves > 1)));
    }
}

/* NULL unless the user has changed a control of a member that is still there. */
static PtCrowd *copy_crowd(PtMemberPanel *self)
{
    return pt_panel_is_listening(self) && gtk_widget_get_visible(GTK_WIDGET(self))
               ? pt_crowd_copy(pt_panel_get_document(self)->crowd)
               : NULL;
}

static void keep_name(PtMemberPanel *self)
{
    g_autoptr(PtCrowd) crowd = copy_crowd(self);
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    if (!crowd || self->named != get_index(self) ||
        g_str_equal(name, self->name_then ? self->name_then : ""))
        return;
    pt_crowd_rename(crowd, self->named, name);
    pt_editor_set_crowd(pt_panel_get_editor(self), crowd);
}

static void on_name_applied(PtMemberPanel *self)
{
    keep_name(self);
    pt_focus_canvas(self);
}

static void on_colour_changed(PtMemberPanel *self)
{
    g_autoptr(PtCrowd) crowd = copy_crowd(self);
    const guint row = adw_combo_row_get_selected(self->colour);
    if (!crowd || row >= PT_N_AGENT_COLOURS)
        return;
    pt_crowd_member(crowd, get_index(self))->colour = pt_agent_colours[row];
    pt_editor_set_crowd(pt_panel_get_editor(self), crowd);
}

static void on_aim_changed(PtMemberPanel *self)
{
    g_autoptr(PtCrowd) crowd = copy_crowd(self);
    if (!crowd)
        return;
    const guint index = get_index(self);
    const guint row = pt_crowd_member(crowd, index)->aim == PT_AIM_AGENT
                          ? adw_combo_row_get_selected(self->quarry)
                          : 0;
    pt_editor_set_aim(pt_panel_get_editor(self), adw_combo_row_get_selected(self->aim),
                      row + (row >= index));
}

static guint read_number(const PtMemberPanel *self, int which)
{
    return (guint)round(gtk_adjustment_get_value(self->numbers[which]) *
                        (which == SPEED ? PT_FULL_SPEED : 1));
}

static void on_number_changed(PtMemberPanel *self)
{
    g_autoptr(PtCrowd) crowd = copy_crowd(self);
    if (!crowd)
        return;
    PtMember *member = pt_crowd_member(crowd, get_index(self));
    member->speed = read_number(self, SPEED);
    if (member->spawns)
        member->waves =
            (PtWaves){read_number(self, FIRST), read_number(self, COUNT), read_number(self, EVERY),
                      read_number(self, WAVES), read_number(self, PAUSE)};
    pt_editor_set_crowd(pt_panel_get_editor(self), crowd);
}

static void pt_member_panel_class_init(PtMemberPanelClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_BIND_TEMPLATE(klass, PtMemberPanel, "member-panel", heading, list, name, colour, aim,
                     quarry);
    PT_BIND_HANDLERS(klass, on_name_applied, on_colour_changed, on_aim_changed);
}

static void pt_member_panel_init(PtMemberPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->named = PT_NO_AGENT;
    pt_combo_row_set_names(self->colour, pt_agent_colour_names);
    pt_combo_row_set_names(self->aim, aim_names);
    for (int i = 0; i < N_NUMBERS; i++) {
        self->rows[i] = pt_number_row_new(&number_rows[i], &self->numbers[i],
                                          G_CALLBACK(on_number_changed), self);
        gtk_list_box_append(self->list, self->rows[i]);
    }
    gtk_adjustment_set_step_increment(self->numbers[SPEED], 0.05);
    pt_widget_listen(self->name, gtk_event_controller_focus_new(), "leave", G_CALLBACK(keep_name),
                     self);
}

#include "core/explain/step.h"
#include "ui/editor/agents.h"
#include "ui/gtk/common/row-list.h"
#include "ui/gtk/panels/search/panels.h"

#define MOST_ROWS 5

struct _PtPlacePanel {
    PtPanel parent;
    GtkLabel *heading;
    GtkWidget *nothing;
    PtRowList *history;
    GtkWidget *run_button;
    GtkButton *goal_button;
    PtRun *run;            /* that `events` is of, or NULL */
    const guint32 *events; /* positions in its trace */
    guint n_events;
    guint n_past;
};

G_DEFINE_FINAL_TYPE(PtPlacePanel, pt_place_panel, PT_TYPE_PANEL)

static guint32 get_step(const PtPlacePanel *self, guint row)
{
    return pt_index_find_step(self->run->index, self->events[row]);
}

static gboolean fill_row(gpointer owner, guint row, char **cells)
{
    const PtPlacePanel *self = owner;
    g_autofree char *words = pt_explain_event(self->run, self->events[row]);
    cells[0] =
        g_strdup_printf(_("Step %s: %s"), pt_number_grouped(get_step(self, row)).text, words);
    return row >= self->n_past;
}

static void jump_to_row(gpointer owner, guint row)
{
    PtEditor *editor = pt_panel_get_editor(owner);
    pt_editor_seek(editor, get_step(owner, row));
}

static const PtRowColumn columns[] = {{10, TRUE}};
static const PtRowSource source = {columns, 1, FALSE, fill_row, NULL, jump_to_row};

static void catch_up(PtPanel *panel, PtEditor *editor)
{
    PtPlacePanel *self = PT_PLACE_PANEL(panel);
    const PtDocument *document = pt_editor_get_document(editor);
    const PtPlace place = pt_editor_get_display(editor)->chosen;
    const PtMoment moment = pt_editor_look(editor);
    g_clear_pointer(&self->run, pt_run_unref);
    self->n_events = self->n_past = 0;
    if (moment.run) {
        const PtIndex *index = moment.run->index;
        self->run = pt_run_ref(moment.run);
        self->events = index->history + index->history_starts[place];
        self->n_events = index->history_starts[place + 1] - index->history_starts[place];
    }
    while (self->n_past < self->n_events && self->events[self->n_past] < moment.cursor.end)
        self->n_past++;
    pt_row_list_set_height(self->history, MIN(self->n_events, MOST_ROWS));
    pt_row_list_show(self->history, self->n_events,
                     self->n_past > 0 ? self->n_past - 1 : PT_NO_ROW);

    g_autofree char *name = pt_world_name_place(document->world, place);
    const gboolean is_goal = pt_document_find_goal(document, place) >= 0;
    pt_label_take(self->heading, g_strdup_printf(_("History of %s"), name));
    pt_set_visible(self->nothing, self->n_events == 0);
    pt_set_visible(self->history, self->n_events > 0);
    gtk_widget_set_sensitive(self->run_button, self->n_events > 0);
    pt_set_visible(self->goal_button, !pt_editor_get_agents(editor)->planning);
    gtk_button_set_label(self->goal_button, is_goal ? _("Remove Goal") : _("Add as Goal"));
    gtk_widget_set_sensitive(GTK_WIDGET(self->goal_button),
                             is_goal ? document->goals->len > 1
                                     : !pt_world_is_blocked(document->world, place));
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtPlacePanel *self = PT_PLACE_PANEL(panel);
    const gboolean shown = pt_panel_get_display(self)->chosen != PT_NO_PLACE;
    pt_set_visible(self, shown);
    if (!shown) {
        pt_row_list_show(self->history, 0, PT_NO_ROW);
        g_clear_pointer(&self->run, pt_run_unref);
    } else if (changes & (PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT)) {
        pt_panel_fall_behind(self);
    }
}

/* To its next visit; failing that its first, or its last event of any kind. */
static void on_run_clicked(PtPlacePanel *self)
{
    PtEditor *editor = pt_panel_get_editor(self);
    if (!self->run || self->n_events == 0)
        return;
    guint row = self->n_events - 1;
    for (guint i = self->n_events; i-- > 0;) {
        const guint later = (self->n_past + i) % self->n_events;
        if (pt_trace_get_kind(self->run->trace, self->events[later]) == PT_EVENT_VISITED)
            row = later;
    }
    pt_editor_play_until(editor, get_step(self, row));
}

static void on_goal_clicked(PtPlacePanel *self)
{
    PtEditor *editor = pt_panel_get_editor(self);
    pt_editor_edit(editor, pt_command_toggle_goal(pt_editor_get_document(editor),
                                                  pt_editor_get_display(editor)->chosen));
}

static void on_close_clicked(PtPlacePanel *self)
{
    pt_editor_choose(pt_panel_get_editor(self), PT_NO_PLACE);
}

static void clear(PtPanel *panel)
{
    PtPlacePanel *self = PT_PLACE_PANEL(panel);
    g_clear_pointer(&self->run, pt_run_unref);
}

static void pt_place_panel_class_init(PtPlacePanelClass *klass)
{
    PT_PANEL_CLASS(klass)->clear = clear;
    PT_PANEL_CLASS(klass)->update = update;
    PT_PANEL_CLASS(klass)->catch_up = catch_up;
    PT_BIND_TEMPLATE(klass, PtPlacePanel, "place-panel", heading, nothing, history, run_button,
                     goal_button);
    PT_BIND_HANDLERS(klass, on_run_clicked, on_goal_clicked, on_close_clicked);
}

static void pt_place_panel_init(PtPlacePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pt_row_list_bind(self->history, &source, self);
}

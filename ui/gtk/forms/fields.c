/* The items of a form that hold a value: choices, numbers, sliders and entries. */

#include "ui/gtk/common/widgets.h"
#include "ui/gtk/forms/control.h"

#define FEWEST_CHARS 4
#define MOST_CHARS 8

static void on_chosen(PtControl *self)
{
    guint chosen = 0;
    g_object_get(self->widget, "selected", &chosen, NULL);
    if (chosen != GTK_INVALID_LIST_POSITION)
        pt_control_respond(self, (PtResponse){.number = chosen});
}

static void build_choice(PtControl *self, const PtItem *item)
{
    self->widget = self->is_in_list ? g_object_new(ADW_TYPE_COMBO_ROW, "use-markup", FALSE, NULL)
                                    : gtk_drop_down_new(NULL, NULL);
    if (!self->is_in_list)
        pt_widget_set_label(self->widget, item->text);
    g_signal_connect_swapped(self->widget, "notify::selected", G_CALLBACK(on_chosen), self);
}

static void show_choice(PtControl *self, const PtItem *item)
{
    g_autofree char *all = g_strjoinv("\n", item->choices);
    if (pt_update_text(&self->choices, all)) {
        g_autoptr(GtkStringList) titles = gtk_string_list_new((const char *const *)item->choices);
        g_object_set(self->widget, "model", titles, NULL);
    }
    g_object_set(self->widget, "selected", (guint)item->value, NULL);
}

const PtControlKind pt_choice_control = {build_choice, show_choice};

static gboolean spell_number(GtkSpinButton *spin)
{
    g_autofree char *text = g_strdup(
        pt_number_rounded(gtk_spin_button_get_value(spin), (int)gtk_spin_button_get_digits(spin))
            .text);
    /* Setting it anew would drop the selection that came with the focus. */
    if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(spin))))
        gtk_editable_set_text(GTK_EDITABLE(spin), text);
    return TRUE;
}

/* Takes a decimal comma too. What is no number leaves the old one. */
static int read_number(GtkSpinButton *spin, double *number)
{
    if (!pt_number_parse_typed(gtk_editable_get_text(GTK_EDITABLE(spin)), number)) {
        *number = gtk_spin_button_get_value(spin);
        gtk_widget_error_bell(GTK_WIDGET(spin));
    }
    return TRUE;
}

static void on_spun(PtControl *self)
{
    pt_control_respond(
        self, (PtResponse){.number = gtk_spin_button_get_value(GTK_SPIN_BUTTON(self->widget))});
    /* After a click on + or −, the keys are for the map again. */
    if (pt_control_get_item(self) &&
        (gtk_widget_get_state_flags(self->widget) & GTK_STATE_FLAG_ACTIVE))
        pt_focus_canvas(self->widget);
}

/* In a dialog, Enter accepts it, which a spin button does not do by itself. */
static void finish_typing(PtControl *self)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(self->widget));
    if (gtk_window_get_default_widget(window))
        gtk_widget_activate(gtk_window_get_default_widget(window));
    else
        pt_focus_canvas(self->widget);
}

static void on_number_entered(gpointer control, guint id, double value)
{
    pt_control_respond(control, (PtResponse){.number = value});
}

static void build_number(PtControl *self, const PtItem *item)
{
    if (item->traits & PT_ITEM_IS_TIGHT) {
        self->widget = pt_number_entry_new(item->name, item->text, 0, on_number_entered, self);
        return;
    }
    const int chars = item->digits > 2
                          ? FEWEST_CHARS
                          : CLAMP((int)log10(item->most) + 1, FEWEST_CHARS, MOST_CHARS);
    self->widget = g_object_new(GTK_TYPE_SPIN_BUTTON, "digits", item->digits, "width-chars", chars,
                                "max-width-chars", chars, NULL);
    g_signal_connect(self->widget, "output", G_CALLBACK(spell_number), NULL);
    g_signal_connect(self->widget, "input", G_CALLBACK(read_number), NULL);
    g_signal_connect_swapped(self->widget, "value-changed", G_CALLBACK(on_spun), self);
    g_signal_connect_data(gtk_editable_get_delegate(GTK_EDITABLE(self->widget)), "activate",
                          G_CALLBACK(finish_typing), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    pt_control_put_in_row(self);
}

/* Only if it differs, since that would replace what is being typed. */
static void configure(GtkAdjustment *adjustment, const PtItem *item, double page)
{
    const double step = item->step > 0 ? item->step : 1;
    if (gtk_adjustment_get_value(adjustment) != item->value ||
        gtk_adjustment_get_lower(adjustment) != item->least ||
        gtk_adjustment_get_upper(adjustment) != item->most ||
        gtk_adjustment_get_step_increment(adjustment) != step)
        gtk_adjustment_configure(adjustment, item->value, item->least, item->most, step,
                                 page * step, 0);
}

static void show_number(PtControl *self, const PtItem *item)
{
    if (g_strcmp0(self->text, item->text) != 0)
        pt_widget_set_label(self->widget, item->text);
    if (!(item->traits & PT_ITEM_IS_TIGHT))
        configure(gtk_spin_button_get_adjustment(GTK_SPIN_BUTTON(self->widget)), item, 10);
    else if (pt_update_text(&self->typed, pt_number_exact(item->value).text))
        pt_number_entry_show(self->widget, item->value);
}

const PtControlKind pt_number_control = {build_number, show_number};

static void on_slid(PtControl *self)
{
    pt_control_respond(self, (PtResponse){self->is_held ? PT_RESPONSE_PASSING : PT_RESPONSE_GIVEN,
                                          gtk_range_get_value(GTK_RANGE(self->widget))});
}

static void let_go(PtControl *self)
{
    if (!self->is_held)
        return;
    self->is_held = FALSE;
    if (pt_editor_is_in_stroke(self->form->editor))
        on_slid(self);
}

/* A scale claims the press for itself, so no gesture would hear of its release. */
static gboolean on_slider_event(PtControl *self, GdkEvent *event)
{
    const GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
        self->is_held = TRUE;
    if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL ||
        type == GDK_GRAB_BROKEN)
        let_go(self);
    return GDK_EVENT_PROPAGATE;
}

/* Otherwise scrolling the inspector would change whatever passed under the pointer. */
static void ignore_wheel(GtkWidget *scale)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(scale);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                       GTK_PHASE_NONE);
    }
}

static void build_slider(PtControl *self, const PtItem *item)
{
    self->widget = gtk_scale_new(GTK_ORIENTATION_HORIZONTAL, NULL);
    pt_widget_set_label(self->widget, item->text);
    ignore_wheel(self->widget);
    gtk_event_controller_set_propagation_phase(
        pt_widget_listen(self->widget, gtk_event_controller_legacy_new(), "event",
                         G_CALLBACK(on_slider_event), self),
        GTK_PHASE_CAPTURE);
    /* Once hidden, it hears of no release. */
    g_signal_connect_swapped(self->widget, "unmap", G_CALLBACK(let_go), self);
    g_signal_connect_swapped(self->widget, "value-changed", G_CALLBACK(on_slid), self);
}

static void show_slider(PtControl *self, const PtItem *item)
{
    if (!self->is_held)
        configure(gtk_range_get_adjustment(GTK_RANGE(self->widget)), item, 5);
}

const PtControlKind pt_slider_control = {build_slider, show_slider};

static void set_text(PtControl *self, const char *text)
{
    const gboolean was_showing = self->is_showing;
    self->is_showing = TRUE;
    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->widget)), text ? text : ""))
        gtk_editable_set_text(GTK_EDITABLE(self->widget), text ? text : "");
    self->is_showing = was_showing;
}

static void send_text(PtControl *self, PtResponseKind kind)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->widget)));
    pt_control_respond(self, (PtResponse){kind, .text = text});
    if (kind == PT_RESPONSE_GIVEN)
        set_text(self, self->typed);
}

static void on_typed(PtControl *self)
{
    send_text(self, PT_RESPONSE_PASSING);
}

static void on_answered(PtControl *self)
{
    send_text(self, PT_RESPONSE_GIVEN);
}

static void commit_entry(PtControl *self)
{
    if (pt_control_get_item(self) && !g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->widget)),
                                                  self->typed ? self->typed : ""))
        on_answered(self);
}

static void on_applied(PtControl *self)
{
    commit_entry(self);
    pt_focus_canvas(self->widget);
}

void pt_control_commit(GtkWidget *focus)
{
    for (; focus; focus = gtk_widget_get_parent(focus)) {
        if (g_object_get_data(G_OBJECT(focus), "commits"))
            commit_entry(g_object_get_data(G_OBJECT(focus), "commits"));
    }
}

static void build_entry(PtControl *self, const PtItem *item)
{
    const gboolean hears_typing = (item->traits & PT_ITEM_HEARS_TYPING) != 0;
    if (self->is_in_list)
        self->widget = g_object_new(ADW_TYPE_ENTRY_ROW, "use-markup", FALSE, "show-apply-button",
                                    !hears_typing, NULL);
    else
        self->widget =
            g_object_new(GTK_TYPE_ENTRY, "width-chars", 5, "placeholder-text", item->note, NULL);
    pt_widget_set_label(self->widget, item->text);
    if (hears_typing) {
        g_signal_connect_swapped(self->widget, "changed", G_CALLBACK(on_typed), self);
        g_signal_connect_swapped(self->widget, self->is_in_list ? "entry-activated" : "activate",
                                 G_CALLBACK(on_answered), self);
        return;
    }
    g_object_set_data(G_OBJECT(self->widget), "commits", self);
    g_signal_connect_swapped(self->widget, self->is_in_list ? "apply" : "activate",
                             G_CALLBACK(on_applied), self);
    pt_widget_listen(self->widget, gtk_event_controller_focus_new(), "leave",
                     G_CALLBACK(commit_entry), self);
}

static void show_entry(PtControl *self, const PtItem *item)
{
    if (pt_update_text(&self->typed, item->typed) || self->is_new)
        set_text(self, item->typed);
}

const PtControlKind pt_entry_control = {build_entry, show_entry};

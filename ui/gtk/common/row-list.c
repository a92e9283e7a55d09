#include "ui/gtk/common/row-list.h"

#include "ui/gtk/common/panel.h"

#define MOST_ROWS 12
#define CHARS_A_ROW 42

typedef struct {
    GtkWidget *box;
    GtkInscription *cells[PT_MOST_ROW_CELLS];
    char *markup[PT_MOST_ROW_CELLS];
} Row;

struct _PtRowList {
    GtkBox parent;
    const PtRowSource *source;
    PtForm *owner;
    GtkWidget *body, *scrollbar;
    GtkAdjustment *adjustment;
    Row header, rows[MOST_ROWS];
    guint height, length, lit;
    guint pointed; /* by the pointer or the keys */
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(PtRowList, pt_row_list, GTK_TYPE_BOX)

static guint get_first(PtRowList *self)
{
    return (guint)round(gtk_adjustment_get_value(self->adjustment));
}

static void fill_rows(PtRowList *self)
{
    for (guint i = 0; !self->showing && i < self->height; i++) {
        Row *row = &self->rows[i];
        const guint index = get_first(self) + i;
        char *cells[PT_MOST_ROW_CELLS] = {0};
        pt_widget_set_class(row->box, "faint",
                            index < self->length && self->source->fill(self->owner, index, cells));
        pt_widget_set_class(row->box, "lit", index == self->lit);
        pt_widget_set_class(row->box, "pointed", index == self->pointed && index < self->length);
        for (guint k = 0; k < self->source->n_columns; k++) {
            if (g_strcmp0(cells[k], row->markup[k]) != 0)
                gtk_inscription_set_markup(row->cells[k], cells[k] ? cells[k] : "");
            g_free(row->markup[k]);
            row->markup[k] = cells[k];
        }
    }
}

static void scroll_to(PtRowList *self, guint row)
{
    const double first = get_first(self);
    self->showing = TRUE;
    gtk_adjustment_configure(self->adjustment,
                             row == PT_NO_ROW ? first : CLAMP(first, row + 1.0 - self->height, row),
                             0, MAX(self->length, self->height), 1, self->height, self->height);
    self->showing = FALSE;
    fill_rows(self);
}

/* As a tooltip, if a cell is long enough that it may be cut short. */
static void show_in_full(PtRowList *self, guint row)
{
    const guint n_columns = self->source->n_columns;
    g_autoptr(GString) markup = g_string_new(NULL);
    gboolean is_long = FALSE;
    for (guint k = 0; row != PT_NO_ROW && k < n_columns; k++) {
        const Row *shown = &self->rows[row - get_first(self)];
        if (!shown->markup[k] || !gtk_widget_get_visible(GTK_WIDGET(shown->cells[k])))
            continue;
        g_string_append_printf(markup, "%s%s", k > 0 ? " · " : "", shown->markup[k]);
        is_long |=
            g_utf8_strlen(gtk_inscription_get_text(shown->cells[k]), -1) * n_columns > CHARS_A_ROW;
    }
    gtk_widget_set_tooltip_markup(self->body, is_long ? markup->str : NULL);
}

static void point_at(PtRowList *self, guint row)
{
    row = row < self->length ? row : PT_NO_ROW;
    if (row == self->pointed)
        return;
    self->pointed = row;
    /* The pointer also leaves when the list is hidden, by when its rows may be gone. */
    for (guint i = 0; row == PT_NO_ROW && i < MOST_ROWS; i++)
        gtk_widget_remove_css_class(self->rows[i].box, "pointed");
    if (row != PT_NO_ROW)
        scroll_to(self, row);
    show_in_full(self, row);
    if (self->source->point)
        self->source->point(self->owner, row);
}

static guint find_row(PtRowList *self, double y)
{
    const double slot = y * self->height / MAX(gtk_widget_get_height(self->body), 1);
    return get_first(self) + (guint)CLAMP(slot, 0, self->height - 1);
}

static void on_motion(PtRowList *self, double x, double y)
{
    point_at(self, find_row(self, y));
}

static void on_leave(PtRowList *self)
{
    point_at(self, PT_NO_ROW);
}

static void on_released(PtRowList *self, int n_presses, double x, double y)
{
    if (self->source->activate && find_row(self, y) < self->length)
        self->source->activate(self->owner, find_row(self, y));
}

/* A list that fits leaves the wheel to the panel around it. */
static gboolean on_scroll(PtRowList *self, double dx, double dy)
{
    gtk_adjustment_set_value(self->adjustment, get_first(self) + 2 * dy);
    return self->length > self->height;
}

static gboolean on_key(PtRowList *self, guint key, guint code, GdkModifierType state)
{
    int move = 0;
    if (key == GDK_KEY_Up)
        move = -1;
    else if (key == GDK_KEY_Down)
        move = 1;
    else if (key == GDK_KEY_Page_Up)
        move = -(int)self->height;
    else if (key == GDK_KEY_Page_Down)
        move = (int)self->height;
    const gboolean has_row = self->pointed < self->length;
    if (move != 0 && self->length > 0)
        point_at(self, has_row ? (guint)CLAMP((gint64)self->pointed + move, 0, self->length - 1)
                               : get_first(self));
    else if (has_row && self->source->activate &&
             (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter))
        self->source->activate(self->owner, self->pointed);
    else
        return FALSE;
    return TRUE;
}

static void build_row(const PtRowList *self, Row *row, GtkWidget *parent)
{
    row->box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_widget_add_css_class(row->box, "table-row");
    for (guint k = 0; k < self->source->n_columns; k++) {
        const PtRowColumn *column = &self->source->columns[k];
        row->cells[k] = g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", column->chars, "hexpand",
                                     column->grows, "xalign", column->xalign, "text-overflow",
                                     GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
        gtk_box_append(GTK_BOX(row->box), GTK_WIDGET(row->cells[k]));
    }
    gtk_box_append(GTK_BOX(parent), row->box);
}

GtkWidget *pt_row_list_new(const PtRowSource *source, PtForm *form)
{
    PtRowList *self = g_object_new(PT_TYPE_ROW_LIST, NULL);
    self->source = source;
    self->owner = form;
    /* One that is only read is no stop for Tab. */
    gtk_widget_set_focusable(self->body, source->point || source->activate);
    if (source->has_header) {
        build_row(self, &self->header, GTK_WIDGET(self));
        gtk_widget_add_css_class(self->header.box, "faint");
    }
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->body, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->scrollbar);
    gtk_box_append(GTK_BOX(self), overlay);
    for (guint i = 0; i < MOST_ROWS; i++)
        build_row(self, &self->rows[i], self->body);

    gpointer motion = pt_widget_listen(self->body, gtk_event_controller_motion_new(), "motion",
                                       G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    pt_widget_listen(self->body, gtk_gesture_click_new(), "released", G_CALLBACK(on_released),
                     self);
    pt_widget_listen(self->body,
                     gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL |
                                                     GTK_EVENT_CONTROLLER_SCROLL_DISCRETE),
                     "scroll", G_CALLBACK(on_scroll), self);
    pt_widget_listen(self->body, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key),
                     self);
    pt_widget_listen(self->body, gtk_event_controller_focus_new(), "leave", G_CALLBACK(on_leave),
                     self);
    g_signal_connect_object(self->adjustment, "value-changed", G_CALLBACK(fill_rows), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void set_column(PtRowList *self, guint column, const char *title, guint chars)
{
    /* GTK counts in digits, which are wider than most letters. */
    const PtRowColumn *plan = &self->source->columns[column];
    gtk_inscription_set_text(self->header.cells[column], title);
    for (guint i = 0; i <= MOST_ROWS; i++) {
        GtkInscription *cell = (i < MOST_ROWS ? &self->rows[i] : &self->header)->cells[column];
        gtk_inscription_set_min_chars(cell, plan->grows ? plan->chars : MAX(plan->chars, chars));
        gtk_inscription_set_nat_chars(cell, plan->grows ? MAX(plan->chars, chars * 7 / 8) : 0);
        pt_set_visible(cell, title != NULL);
    }
}

void pt_row_list_show(PtRowList *self, const PtTable *table)
{
    self->height = CLAMP(table->height, 1, MOST_ROWS);
    self->length = table->length;
    self->lit = table->lit;
    for (guint i = 0; i < MOST_ROWS; i++)
        pt_set_visible(self->rows[i].box, i < self->height);
    for (guint i = 0; self->source->has_header && i < self->source->n_columns; i++)
        set_column(self, i, table->titles[i], table->chars[i]);
    gtk_widget_set_opacity(self->scrollbar, self->length > self->height);
    scroll_to(self, self->lit);
}

static void finalize(GObject *object)
{
    PtRowList *self = PT_ROW_LIST(object);
    for (guint i = 0; i < MOST_ROWS * PT_MOST_ROW_CELLS; i++)
        g_free(self->rows[i / PT_MOST_ROW_CELLS].markup[i % PT_MOST_ROW_CELLS]);
    G_OBJECT_CLASS(pt_row_list_parent_class)->finalize(object);
}

static void pt_row_list_class_init(PtRowListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void pt_row_list_init(PtRowList *self)
{
    self->lit = self->pointed = PT_NO_ROW;
    self->adjustment = gtk_adjustment_new(0, 0, 1, 1, 1, 1);
    self->body = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "focusable",
                              TRUE, NULL);
    self->scrollbar =
        g_object_new(GTK_TYPE_SCROLLBAR, "orientation", GTK_ORIENTATION_VERTICAL, "adjustment",
                     self->adjustment, "halign", GTK_ALIGN_END, "opacity", 0.0, NULL);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "row-list");
    gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
}

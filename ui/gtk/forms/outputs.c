/* The items of a form that show something: texts, pictures and tables. */

#include "ui/gtk/common/row-list.h"
#include "ui/gtk/common/widgets.h"
#include "ui/gtk/forms/control.h"

static void build_text(PtControl *self, const PtItem *item)
{
    if (item->lines > 0) {
        self->widget = g_object_new(GTK_TYPE_INSCRIPTION, "min-lines", item->lines, "nat-lines",
                                    item->lines, "yalign", 0.0, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
        return;
    }
    const gboolean is_centred = item->style && strstr(item->style, "centred");
    self->widget = g_object_new(GTK_TYPE_LABEL, "xalign", is_centred ? 0.5 : 0.0, "use-markup",
                                (item->traits & PT_ITEM_IS_MARKUP) != 0, NULL);
    if (item->traits & PT_ITEM_IS_ONE_LINE)
        gtk_label_set_ellipsize(GTK_LABEL(self->widget), PANGO_ELLIPSIZE_END);
    else if (item->traits & PT_ITEM_IS_BRIEF)
        g_object_set(self->widget, "wrap", TRUE, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                     "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, NULL);
    else if (!(item->traits & PT_ITEM_IS_WHOLE))
        g_object_set(self->widget, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "max-width-chars", 1, "yalign", item->traits & PT_ITEM_GROWS ? 0.5 : 0.0,
                     NULL);
}

static void show_text(PtControl *self, const PtItem *item)
{
    const char *text = item->text ? item->text : "";
    if (g_strcmp0(self->text, item->text) == 0)
        return;
    if (item->lines == 0)
        gtk_label_set_label(GTK_LABEL(self->widget), text);
    else
        (item->traits & PT_ITEM_IS_MARKUP ? gtk_inscription_set_markup : gtk_inscription_set_text)(
            GTK_INSCRIPTION(self->widget), text);
}

const PtControlKind pt_text_control = {build_text, show_text};

void pt_control_show_picture(PtControl *self, const PtItem *item)
{
    const PtSwatch *swatch = &item->swatch;
    if (item->icon && pt_update_text(&self->icon, item->icon)) {
        g_autofree char *name = g_strconcat(item->icon, "-symbolic", NULL);
        gtk_image_set_from_icon_name(GTK_IMAGE(self->picture), name);
    }
    if (item->height == 0 ||
        (adw_bin_get_child(ADW_BIN(self->picture)) && pt_swatch_equal(swatch, &self->swatch)))
        return;
    self->swatch = *swatch;
    adw_bin_set_child(ADW_BIN(self->picture), pt_swatch_new(swatch, item->height));
}

static void build_icon(PtControl *self, const PtItem *item)
{
    self->widget = self->picture =
        g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, "accessible-role",
                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static void build_swatch(PtControl *self, const PtItem *item)
{
    self->widget = self->picture = adw_bin_new();
}

const PtControlKind pt_icon_control = {build_icon, pt_control_show_picture};
const PtControlKind pt_swatch_control = {build_swatch, pt_control_show_picture};

static void build_table(PtControl *self, const PtItem *item)
{
    self->widget = pt_row_list_new(item->table.source, self->form);
}

static void show_table(PtControl *self, const PtItem *item)
{
    pt_row_list_show(PT_ROW_LIST(self->widget), &item->table);
}

const PtControlKind pt_table_control = {build_table, show_table};

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer control)
{
    const PtControl *self = control;
    const PtItem *item = pt_control_get_item(self);
    if (item)
        item->draw(self->form, item->index, cr, (PtPoint){width, height},
                   gtk_widget_get_scale_factor(GTK_WIDGET(area)));
}

static void respond_at(PtControl *self, PtResponseKind kind, double x, double y)
{
    pt_control_respond(self, (PtResponse){kind, .at = {x, y},
                                          .size = {gtk_widget_get_width(self->widget),
                                                   gtk_widget_get_height(self->widget)}});
}

static void on_motion(PtControl *self, double x, double y)
{
    respond_at(self, PT_RESPONSE_POINTED, x, y);
}

static void on_leave(PtControl *self)
{
    respond_at(self, PT_RESPONSE_POINTED, NAN, NAN);
}

static void on_released(PtControl *self, int n_presses, double x, double y)
{
    respond_at(self, PT_RESPONSE_GIVEN, x, y);
}

static void build_drawing(PtControl *self, const PtItem *item)
{
    self->widget =
        g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    pt_widget_set_label(self->widget, item->text);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->widget), draw, self, NULL);
    if (!item->respond)
        return;
    gpointer motion = pt_widget_listen(self->widget, gtk_event_controller_motion_new(), "motion",
                                       G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    pt_widget_listen(self->widget, gtk_gesture_click_new(), "released", G_CALLBACK(on_released),
                     self);
}

static void show_drawing(PtControl *self, const PtItem *item)
{
    if (pt_update_text(&self->note, item->note))
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->widget),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, item->note, -1);
    gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self->widget), item->height);
    gtk_widget_queue_draw(self->widget);
}

const PtControlKind pt_drawing_control = {build_drawing, show_drawing};

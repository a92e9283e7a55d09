#include "ui/gtk/common/widgets.h"

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer swatch)
{
    pt_swatch_draw(swatch, cr, height);
}

GtkWidget *pt_swatch_new(const PtSwatch *swatch, int height)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", pt_swatch_get_width(swatch, height),
                     "content-height", height, "valign", GTK_ALIGN_CENTER, "accessible-role",
                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, g_memdup2(swatch, sizeof *swatch),
                                   g_free);
    return area;
}

GtkWidget *pt_swatch_new_pane(guint pane, const PtPalette *palette)
{
    return pt_swatch_new(&(PtSwatch){PT_SWATCH_PANE, palette, .index = pane}, 8);
}

GtkWidget *pt_swatch_new_agent(PtColour colour, PtMood mood, int size)
{
    return pt_swatch_new(&(PtSwatch){PT_SWATCH_AGENT, NULL, {colour}, mood}, size);
}

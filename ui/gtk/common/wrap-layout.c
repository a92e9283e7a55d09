#include "ui/gtk/common/widgets.h"

#define GAP_ACROSS 16
#define GAP_DOWN 4

/* Returns the size that the children take up within `width`. */
static GtkRequisition flow(GtkWidget *widget, int width, gboolean allocate)
{
    GtkRequisition used = {0, 0};
    GtkAllocation place = {0, 0, 0, 0};
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        GtkRequisition size;
        gtk_widget_get_preferred_size(child, NULL, &size);
        if (place.x > 0 && place.x + size.width > width)
            place = (GtkAllocation){0, used.height + GAP_DOWN, 0, 0};
        place.width = size.width;
        place.height = size.height;
        if (allocate)
            gtk_widget_size_allocate(child, &place, -1);
        used.width = MAX(used.width, place.x + size.width);
        used.height = MAX(used.height, place.y + size.height);
        place.x += size.width + GAP_ACROSS;
    }
    return used;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = flow(widget, 0, FALSE).width;
        *natural = flow(widget, G_MAXINT, FALSE).width;
    } else {
        *minimum = *natural = flow(widget, for_size < 0 ? G_MAXINT : for_size, FALSE).height;
    }
    *minimum_baseline = *natural_baseline = -1;
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    flow(widget, width, TRUE);
}

GtkLayoutManager *pt_wrap_layout_new(void)
{
    return gtk_custom_layout_new(get_request_mode, measure, allocate);
}

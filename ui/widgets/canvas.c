#include "ui/widgets/canvas.h"

#include "ui/widgets/blit.h"
#include "ui/widgets/canvas-input.h"
#include "ui/widgets/picture.h"

struct _PtCanvas {
    GtkWidget parent;
    PtWorkspace *workspace;
    PtCanvasInput *input;
    PtPicture *picture;
    PtScene *scene;
    cairo_surface_t *image;
    guint resize_idle;
};

G_DEFINE_FINAL_TYPE(PtCanvas, pt_canvas, GTK_TYPE_WIDGET)

static void size_image(PtCanvas *self, int width, int height)
{
    if (self->image && cairo_image_surface_get_width(self->image) == width &&
        cairo_image_surface_get_height(self->image) == height)
        return;
    cairo_surface_destroy(self->image);
    self->image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    PtCanvas *self = PT_CANVAS(widget);
    const PtView *view = pt_workspace_get_view(self->workspace);
    if (view->camera.width <= 0 || view->camera.height <= 0)
        return;
    g_autoptr(GArray) brush = pt_canvas_input_get_brush(self->input);
    const PtFrame frame = {
        .document = pt_workspace_get_document(self->workspace),
        .moment = pt_workspace_look(self->workspace),
        .camera = view->camera,
        .pixel_scale = gtk_widget_get_scale_factor(widget),
        .palette = view->palette,
        .labels = view->labels,
        .inspected = pt_workspace_is_in_stroke(self->workspace) ? PT_NO_PLACE : view->pointed,
        .cursor = pt_canvas_input_get_cursor(self->input),
        .brush = brush,
        .selection = &view->selection,
        .picture = pt_picture_get(self->picture),
        .path_hidden = pt_workspace_get_playback(self->workspace)->path_hidden,
    };
    size_image(self, frame.camera.width * frame.pixel_scale,
               frame.camera.height * frame.pixel_scale);
    pt_scene_draw(self->scene, &frame, self->image);
    pt_snapshot_append_image(snapshot, self->image, frame.pixel_scale);
}

static void announce_size(gpointer data)
{
    PtCanvas *self = data;
    self->resize_idle = 0;
    pt_workspace_changed(self->workspace, PT_CHANGED_VIEW);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    PtCanvas *self = PT_CANVAS(widget);
    PtView *view = pt_workspace_get_view(self->workspace);
    if (width == view->camera.width && height == view->camera.height)
        return;
    view->camera.width = width;
    view->camera.height = height;
    if (view->fitted)
        pt_camera_fit(&view->camera,
                      pt_world_get_bounds(pt_workspace_get_document(self->workspace)->world));
    /* Other widgets may not change while sizes are being handed out. */
    if (self->resize_idle == 0)
        self->resize_idle = g_idle_add_once(announce_size, self);
}

static void on_changed(gpointer data, PtChanges changes)
{
    if (changes & ~(PT_CHANGED_FILE | PT_CHANGED_BUSY))
        gtk_widget_queue_draw(data);
}

void pt_canvas_bind(PtCanvas *self, PtWorkspace *workspace)
{
    self->workspace = g_object_ref(workspace);
    self->input = pt_canvas_input_new(GTK_WIDGET(self), workspace);
    self->picture = pt_picture_new(workspace);
    pt_workspace_watch(workspace, on_changed, self);
}

static void finalize(GObject *object)
{
    PtCanvas *self = PT_CANVAS(object);
    g_clear_handle_id(&self->resize_idle, g_source_remove);
    g_clear_pointer(&self->input, pt_canvas_input_free);
    g_clear_pointer(&self->picture, pt_picture_free);
    g_clear_object(&self->workspace);
    pt_scene_free(self->scene);
    cairo_surface_destroy(self->image);
    G_OBJECT_CLASS(pt_canvas_parent_class)->finalize(object);
}

static void pt_canvas_class_init(PtCanvasClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->snapshot = snapshot;
    widget_class->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(widget_class, "canvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void pt_canvas_init(PtCanvas *self)
{
    self->scene = pt_scene_new();
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}

#include "ui/gtk/canvas/canvas.h"

#include "core/base/words.h"
#include "ui/gtk/canvas/blit.h"
#include "ui/gtk/canvas/canvas-input.h"
#include "ui/gtk/canvas/pane-title.h"
#include "ui/gtk/window/narration.h"
#include "ui/gtk/window/picture.h"
#include "ui/gtk/window/workspace-agents.h"
#include "ui/gtk/window/workspace-artwork.h"
#include "ui/gtk/window/workspace-diagnosis.h"
#include "ui/gtk/window/workspace-level.h"
#include "ui/gtk/window/workspace-teaching.h"

/* Of quiet, since nobody could listen as fast as a search plays. */
#define NARRATE_AFTER_MS 200

typedef struct {
    PtScene *scene; /* NULL while the pane is not in use */
    PtBlitter blitter;
    GtkWidget *title;
    GtkWidget *refusal;
} Pane;

struct _PtCanvas {
    GtkWidget parent;
    PtWorkspace *workspace;
    PtCanvasInput *input;
    PtPicture *picture;
    Pane panes[PT_MOST_PANES];
    guint resize_idle;
    guint narration_timer;
};

G_DEFINE_FINAL_TYPE(PtCanvas, pt_canvas, GTK_TYPE_WIDGET)

static guint count_panes(const PtCanvas *self)
{
    return pt_view_is_overlaid(pt_workspace_get_view(self->workspace))
               ? 1
               : pt_workspace_count_panes(self->workspace);
}

static void snapshot_pane(PtCanvas *self, GtkSnapshot *snapshot, guint index, const PtFrame *frame)
{
    Pane *pane = &self->panes[index];
    const PtPoint origin =
        pt_panes_get_origin(&pt_workspace_get_view(self->workspace)->panes, index);
    pane->scene = pane->scene ? pane->scene : pt_scene_new();
    const PtCamera *camera = &pt_workspace_get_view(self->workspace)->camera;
    pt_scene_draw(pane->scene, frame,
                  pt_blitter_begin(&pane->blitter, camera->width, camera->height,
                                   gtk_widget_get_scale_factor(GTK_WIDGET(self))));
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)origin.x, (float)origin.y));
    pt_blitter_end(&pane->blitter, snapshot);
    gtk_snapshot_restore(snapshot);
    gtk_widget_snapshot_child(GTK_WIDGET(self), pane->title, snapshot);
    gtk_widget_snapshot_child(GTK_WIDGET(self), pane->refusal, snapshot);
}

static void fill(GtkSnapshot *snapshot, PtColour colour, PtRect area)
{
    const GdkRGBA rgba = {(float)(colour >> 16 & 255) / 255, (float)(colour >> 8 & 255) / 255,
                          (float)(colour & 255) / 255, 1};
    gtk_snapshot_append_color(
        snapshot, &rgba,
        &GRAPHENE_RECT_INIT((float)area.x, (float)area.y, (float)area.width, (float)area.height));
}

/* Only what the panes leave bare, since GTK would paint all of a background. */
static void snapshot_backdrop(GtkSnapshot *snapshot, const PtView *view)
{
    const PtPanes *panes = &view->panes;
    const int rim = 10; /* covers the gap, and what the division left over */
    for (guint i = 0; panes->count > 1 && (i < panes->count || i % panes->columns != 0); i++) {
        const PtPoint at = pt_panes_get_origin(panes, i);
        const double top = at.y - panes->title_height;
        fill(snapshot, view->palette->backdrop,
             (PtRect){at.x, top, panes->width,
                      panes->title_height + (i < panes->count ? 0 : panes->height)});
        fill(snapshot, view->palette->backdrop,
             (PtRect){at.x + panes->width, top, rim, panes->title_height + panes->height});
        fill(snapshot, view->palette->backdrop,
             (PtRect){at.x, at.y + panes->height, panes->width + rim, rim});
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    PtCanvas *self = PT_CANVAS(widget);
    const PtView *view = pt_workspace_get_view(self->workspace);
    if (view->camera.width <= 0 || view->camera.height <= 0)
        return;
    g_autoptr(GArray) brush = pt_canvas_input_get_brush(self->input);
    const PtDocument *shipped = pt_workspace_get_shipped(self->workspace);
    const PtDocument *document = shipped ? shipped : pt_workspace_get_shown(self->workspace);
    const gboolean overlaid = pt_view_is_overlaid(view);
    const gboolean animates = adw_get_enable_animations(widget);
    const gboolean is_marked = view->marked != PT_NO_PLACE;
    PtMoment moments[PT_MOST_PANES];
    for (guint i = 0; i < PT_MOST_PANES; i++)
        moments[i] = pt_workspace_look_at(self->workspace, i);
    const double magnification = pt_view_get_magnification(view, document->world);
    PtFrame frame = {
        .document = document,
        .level = pt_workspace_look_at_level(self->workspace),
        .diagnosis = pt_workspace_get_diagnosis(self->workspace),
        .audit = pt_workspace_get_audit(self->workspace, NULL),
        .camera = {view->camera.centre, view->camera.zoom / magnification,
                   (int)ceil(view->camera.width / magnification),
                   (int)ceil(view->camera.height / magnification)},
        .pixel_scale = gtk_widget_get_scale_factor(widget) * magnification,
        .palette = view->palette,
        .labels = view->labels,
        .shading = view->shading,
        .overlay = moments,
        .n_overlaid = overlaid ? pt_workspace_count_panes(self->workspace) : 0,
        .chosen = view->chosen,
        .inspected = pt_workspace_is_in_stroke(self->workspace) ? PT_NO_PLACE
                     : is_marked                                ? view->marked
                                                                : view->pointed,
        .cursor = is_marked ? view->marked : pt_canvas_input_get_cursor(self->input),
        .brush = brush,
        .selection = &view->selection,
        .picture = pt_picture_get(self->picture),
        .artwork = pt_workspace_get_artwork(self->workspace)->backcloth,
        .artwork_opacity = view->artwork_opacity,
        .path_hidden = pt_workspace_get_playback(self->workspace)->path_hidden,
    };
    /* A platformer that is baked without its edits has other nodes and platforms. */
    if (shipped && pt_world_as_level(shipped->world)) {
        frame.inspected = frame.cursor = frame.chosen = PT_NO_PLACE;
        frame.level = (PtLevelView){.links = frame.level.links};
    }
    snapshot_backdrop(snapshot, view);
    for (guint i = 0; i < view->panes.count; i++) {
        frame.moment = overlaid ? (PtMoment){0} : moments[i];
        frame.crowd = pt_workspace_look_at_crowd(self->workspace, i);
        frame.level.has_pointer = view->level.has_pointer && i == view->pointed_pane;
        frame.crowd.layers |= animates ? PT_SHOW_GESTURES : 0;
        snapshot_pane(self, snapshot, i, &frame);
    }
}

static void announce_size(gpointer data)
{
    PtCanvas *self = data;
    self->resize_idle = 0;
    pt_workspace_changed(self->workspace, PT_CHANGED_VIEW);
}

/* A child is never given less than it needs; what does not fit is clipped. */
static void place_child(GtkWidget *child, int x, int y, int width, int height)
{
    if (!gtk_widget_get_visible(child))
        return;
    int least = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    width = MAX(width, least);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
    gtk_widget_size_allocate(child, &(GtkAllocation){x, y, width, MAX(height, least)}, -1);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    PtCanvas *self = PT_CANVAS(widget);
    PtView *view = pt_workspace_get_view(self->workspace);
    const PtRect bounds = pt_world_get_bounds(pt_workspace_get_document(self->workspace)->world);
    /* What was about all in view stays so when panes come or go. */
    view->fitted |=
        view->panes.count != count_panes(self) && pt_camera_is_near_fit(&view->camera, bounds);
    if (!pt_workspace_is_in_stroke(self->workspace) || view->panes.count != count_panes(self))
        view->panes = pt_panes_arrange(count_panes(self), width, height, bounds);
    const PtPanes *panes = &view->panes;
    for (guint i = 0; i < panes->count; i++) {
        const PtPoint origin = pt_panes_get_origin(panes, i);
        place_child(self->panes[i].title, (int)origin.x, (int)origin.y - panes->title_height,
                    panes->width, panes->title_height);
        place_child(self->panes[i].refusal, (int)origin.x, (int)origin.y, panes->width,
                    panes->height);
    }
    if (panes->width == view->camera.width && panes->height == view->camera.height)
        return;
    view->camera.width = panes->width;
    view->camera.height = panes->height;
    if (view->fitted)
        pt_view_fit(view, pt_workspace_get_document(self->workspace)->world);
    /* Other widgets may not change while sizes are being handed out. */
    if (self->resize_idle == 0)
        self->resize_idle = g_idle_add_once(announce_size, self);
}

static void clear_pane(Pane *pane)
{
    g_clear_pointer(&pane->scene, pt_scene_free);
    pt_blitter_clear(&pane->blitter);
}

static void show_panes(PtCanvas *self)
{
    const guint count = count_panes(self);
    const PtComparison *results = pt_workspace_get_results(self->workspace);
    const PtTrial *trial = pt_workspace_get_trial(self->workspace);
    for (guint i = 0; i < PT_MOST_PANES; i++) {
        Pane *pane = &self->panes[i];
        const gboolean titled = count > 1 && i < count;
        const gboolean refused =
            titled && (trial ? trial->refusals[i] && trial->runs[i]->agents->len > 0
                             : results && i < results->length && results->contenders[i].refusal);
        gtk_widget_set_visible(pane->title, titled);
        gtk_widget_set_visible(pane->refusal, refused);
        if (refused)
            pt_label_take(GTK_LABEL(pane->refusal),
                          pt_workspace_explain_absence(self->workspace, i));
        if (i >= count)
            clear_pane(pane);
    }
}

static void narrate(gpointer data)
{
    PtCanvas *self = data;
    self->narration_timer = 0;
    g_autofree char *text = pt_narrate(self->workspace);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                   -1);
}

static void on_changed(gpointer data, PtChanges changes)
{
    PtCanvas *self = data;
    g_clear_handle_id(&self->narration_timer, g_source_remove);
    self->narration_timer = g_timeout_add_once(NARRATE_AFTER_MS, narrate, self);
    if (changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_RUN | PT_CHANGED_LAYOUT))
        show_panes(data);
    if (changes & PT_CHANGED_LAYOUT)
        gtk_widget_queue_allocate(data);
    if (changes & ~(PT_CHANGED_FILE | PT_CHANGED_BUSY))
        gtk_widget_queue_draw(data);
}

void pt_canvas_bind(PtCanvas *self, PtWorkspace *workspace)
{
    self->workspace = g_object_ref(workspace);
    self->input = pt_canvas_input_new(GTK_WIDGET(self), workspace);
    self->picture = pt_picture_new(workspace);
    for (guint i = 0; i < PT_MOST_PANES; i++) {
        Pane *pane = &self->panes[i];
        pane->title = pt_pane_title_new(workspace, i);
        pane->refusal = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "valign", GTK_ALIGN_CENTER,
                                     "halign", GTK_ALIGN_CENTER, "can-target", FALSE, "css-classes",
                                     (const char *[]){"canvas-note", NULL}, NULL);
        gtk_widget_set_cursor_from_name(pane->title, "default");
        gtk_widget_set_parent(pane->title, GTK_WIDGET(self));
        gtk_widget_set_parent(pane->refusal, GTK_WIDGET(self));
    }
    pt_workspace_watch(workspace, on_changed, self);
}

static void dispose(GObject *object)
{
    PtCanvas *self = PT_CANVAS(object);
    if (self->workspace)
        g_signal_handlers_disconnect_by_data(self->workspace, self);
    g_clear_handle_id(&self->narration_timer, g_source_remove);
    for (guint i = 0; i < PT_MOST_PANES; i++) {
        clear_pane(&self->panes[i]);
        g_clear_pointer(&self->panes[i].title, gtk_widget_unparent);
        g_clear_pointer(&self->panes[i].refusal, gtk_widget_unparent);
    }
    G_OBJECT_CLASS(pt_canvas_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    PtCanvas *self = PT_CANVAS(object);
    g_clear_handle_id(&self->resize_idle, g_source_remove);
    g_clear_pointer(&self->input, pt_canvas_input_free);
    g_clear_pointer(&self->picture, pt_picture_free);
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(pt_canvas_parent_class)->finalize(object);
}

static void pt_canvas_class_init(PtCanvasClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->snapshot = snapshot;
    widget_class->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(widget_class, "canvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void pt_canvas_init(PtCanvas *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

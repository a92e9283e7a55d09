#include "ui/gtk/panels/studio/panels.h"
#include "ui/scene/figures.h"
#include "ui/scene/text.h"

/* In pixels. From the top: captions, the marks of the other cues, and the ruler. */
#define INSET 10
#define CAPTION_HEIGHT 22
#define MARK_Y 36
#define MARK_REACH 6
#define RULER_Y 53
#define HEIGHT 76
#define MARK_PITCH 14 /* marks of one moment stand side by side */
#define FARTHEST_MARK 90
#define FLAG_SIZE 11
#define LEAST_DRAG 5
#define LEAST_TICK_PITCH 48

struct _PtStoryTrack {
    PtPanel parent;
    GtkWidget *area;
    PtText *text;
    guint dragged; /* a cue; or PT_NO_CUE */
    double drag;   /* how far, in pixels */
};

G_DEFINE_FINAL_TYPE(PtStoryTrack, pt_story_track, PT_TYPE_PANEL)

static const PtClipTimeline *get_timeline(PtStoryTrack *self)
{
    const PtClipAssets *assets = pt_editor_get_story(pt_panel_get_editor(self))->loader.assets;
    return assets ? assets->timeline : NULL;
}

static double get_pixels_a_second(PtStoryTrack *self)
{
    return MAX(gtk_widget_get_width(self->area) - 2 * INSET, 1) / get_timeline(self)->duration;
}

static double to_x(PtStoryTrack *self, double seconds)
{
    return round(INSET + seconds * get_pixels_a_second(self));
}

/* A PtRect for each cue; an empty one where there is no room for it. The caller frees it. */
static GArray *lay_out(PtStoryTrack *self)
{
    const PtClipTimeline *timeline = get_timeline(self);
    GArray *boxes =
        g_array_set_size(g_array_new(FALSE, TRUE, sizeof(PtRect)), timeline->timings->len);
    double last = -INFINITY;
    for (guint i = 0; i < boxes->len; i++) {
        const PtTiming *timing = pt_timeline_timing(timeline, i);
        const PtCue *cue = pt_storyboard_cue(&timeline->storyboard, i);
        const double x = to_x(self, timing->seconds);
        const double width = to_x(self, timing->until) - x;
        PtRect *box = &g_array_index(boxes, PtRect, i);
        if (cue->kind == PT_CUE_CAPTION && width >= MARK_REACH && cue->text && *cue->text) {
            *box = (PtRect){x, 2, width - 1, CAPTION_HEIGHT};
        } else if (cue->kind == PT_CUE_PAUSE && width >= 2) {
            *box = (PtRect){x, RULER_Y - 7, width - 1, 7};
        } else if (last + MARK_PITCH - x <= FARTHEST_MARK && cue->kind != PT_CUE_KEYS) {
            last = MAX(x, last + MARK_PITCH);
            *box = (PtRect){last - MARK_REACH, MARK_Y - MARK_REACH, 2 * MARK_REACH, 2 * MARK_REACH};
        }
        box->x += i == self->dragged ? self->drag : 0;
    }
    return boxes;
}

/* Told apart by shape as well as by colour. Returns the colour. */
static PtColour add_mark(cairo_t *cr, const PtCue *cue, PtRect box, const PtPalette *palette)
{
    const PtPoint centre = {box.x + box.width / 2, box.y + box.height / 2};
    if (cue->kind == PT_CUE_BOOKMARK) {
        pt_figure_bookmark(cr, centre, MARK_REACH);
        return palette->path;
    }
    if (cue->kind == PT_CUE_HIGHLIGHT || cue->kind == PT_CUE_ARROW) {
        cairo_arc(cr, centre.x, centre.y, MARK_REACH - 0.5, 0, 2 * G_PI);
        return palette->cursor;
    }
    if (cue->kind == PT_CUE_FINISH) {
        cairo_rectangle(cr, box.x + 1, box.y + 1, box.width - 2, box.height - 2);
        return palette->text;
    }
    if (cue->kind == PT_CUE_CAPTION) {
        pt_figure_rounded_box(cr, box, 5);
        return palette->visited_first;
    }
    if (cue->kind == PT_CUE_PAUSE || cue->kind == PT_CUE_CAMERA) {
        pt_figure_rounded_box(cr, box, 2);
        return cue->kind == PT_CUE_PAUSE ? palette->frontier_ring : palette->start;
    }
    cairo_move_to(cr, pt_cue_edits(cue) ? centre.x : box.x + 1, box.y);
    cairo_line_to(cr, box.x + box.width, centre.y);
    cairo_line_to(cr, pt_cue_edits(cue) ? centre.x : box.x + 1, box.y + box.height);
    if (pt_cue_edits(cue))
        cairo_line_to(cr, box.x, centre.y);
    cairo_close_path(cr);
    return pt_cue_edits(cue) ? palette->far_ring : palette->minor_text;
}

static void draw_cue(PtStoryTrack *self, cairo_t *cr, guint index, PtRect box)
{
    PtEditor *editor = pt_panel_get_editor(self);
    const PtPalette *palette = pt_editor_get_display(editor)->style.palette;
    const PtCue *cue = pt_storyboard_cue(&get_timeline(self)->storyboard, index);
    const gboolean is_selected = index == pt_editor_get_story(editor)->selected;
    cairo_new_path(cr);
    pt_set_source(cr, add_mark(cr, cue, box, palette), 1);
    cairo_fill_preserve(cr);
    pt_set_source(cr, palette->text, is_selected ? 1 : 0.2);
    cairo_set_line_width(cr, is_selected ? 2 : 1);
    cairo_stroke(cr);
    if (pt_timeline_timing(get_timeline(self), index)->error) {
        pt_text_set(self->text, "!", 11, TRUE);
        pt_text_show_on_plate(self->text, cr, (PtPoint){box.x + 9, MAX(box.y - 3, 9)},
                              palette->halo, palette->alarm, palette->halo, 1);
    }
    if (box.height == CAPTION_HEIGHT && box.width > 30) {
        g_autofree char *words = pt_cue_describe(cue);
        const double width = pt_text_set_within(self->text, words, 12, FALSE, box.width - 12).x;
        pt_text_show(self->text, cr, (PtPoint){box.x + 6 + width / 2, box.y + box.height / 2},
                     palette->text);
    }
}

static void draw_ruler(PtStoryTrack *self, cairo_t *cr, const PtPalette *palette)
{
    static const double pitches[] = {0.5, 1, 2, 5, 10, 30, 60, 300, 600};
    const double duration = get_timeline(self)->duration;
    gsize pitch = 0;
    while (pitch + 1 < G_N_ELEMENTS(pitches) &&
           pitches[pitch] * get_pixels_a_second(self) < LEAST_TICK_PITCH)
        pitch++;
    for (int i = 0; i * pitches[pitch] <= duration; i++) {
        const double x = to_x(self, i * pitches[pitch]);
        pt_text_set(self->text, pt_number_brief(i * pitches[pitch]).text, 11, FALSE);
        pt_text_show(self->text, cr, (PtPoint){x, RULER_Y + 15}, palette->minor_text);
        cairo_rectangle(cr, x, RULER_Y, 1, 7);
        cairo_fill(cr);
    }
    cairo_rectangle(cr, INSET, RULER_Y, to_x(self, duration) - INSET + 1, 2);
    pt_set_source(cr, palette->minor_text, 0.5);
    cairo_fill(cr);
}

/* Where one search ends before the others: a cue that is put there follows the map. */
static void draw_pane_ends(PtStoryTrack *self, cairo_t *cr, const PtPalette *palette)
{
    const GArray *segments = get_timeline(self)->segments;
    PT_EACH (const PtSegment, segment, segments) {
        for (guint pane = 0; pane < segment->evaluation->n_panes; pane++) {
            const PtRun *run = pt_evaluation_get_run(segment->evaluation, pane);
            if (!run || run->index->n_steps >= segment->evaluation->length ||
                segment->ended_at[pane] <= segment->start)
                continue;
            const PtRect flag = {to_x(self, segment->ended_at[pane]), RULER_Y - FLAG_SIZE,
                                 FLAG_SIZE, FLAG_SIZE};
            pt_set_source(cr, palette->minor_text, 1);
            cairo_rectangle(cr, flag.x, flag.y, flag.width, flag.height);
            cairo_fill(cr);
            pt_text_set(self->text, pt_number_grouped(pane + 1).text, 10, TRUE);
            pt_text_show(self->text, cr,
                         (PtPoint){flag.x + flag.width / 2, flag.y + flag.height / 2},
                         palette->halo);
        }
    }
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    PtStoryTrack *self = data;
    PtEditor *editor = pt_panel_get_editor(self);
    const PtPalette *palette = pt_editor_get_display(editor)->style.palette;
    if (!get_timeline(self))
        return;
    g_autoptr(GArray) boxes = lay_out(self);
    const double x = to_x(self, pt_editor_get_story(editor)->seconds);
    draw_ruler(self, cr, palette);
    draw_pane_ends(self, cr, palette);
    for (guint i = 0; i < boxes->len; i++) {
        if (g_array_index(boxes, PtRect, i).height > 0)
            draw_cue(self, cr, i, g_array_index(boxes, PtRect, i));
    }
    cairo_rectangle(cr, x - 1, 0, 2, MARK_Y - MARK_REACH - 2);
    cairo_rectangle(cr, x - 1, MARK_Y + MARK_REACH + 2, 2, RULER_Y - MARK_Y - MARK_REACH);
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, RULER_Y + 3, 5, 0, 2 * G_PI);
    pt_set_source(cr, palette->cursor, 1);
    cairo_fill(cr);
}

static guint find_cue(PtStoryTrack *self, double x, double y)
{
    g_autoptr(GArray) boxes = get_timeline(self) ? lay_out(self) : NULL;
    for (guint i = boxes ? boxes->len : 0; i-- > 0;) {
        const PtRect box = g_array_index(boxes, PtRect, i);
        if (box.height > 0 && x >= box.x - 1 && x <= box.x + box.width + 1 && y >= box.y - 2 &&
            y <= box.y + box.height + 1)
            return i;
    }
    return PT_NO_CUE;
}

static void on_drag_begun(GtkGestureDrag *gesture, double x, double y, PtStoryTrack *self)
{
    PtEditor *editor = pt_panel_get_editor(self);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.commit-typing", NULL);
    pt_focus_canvas(self);
    self->drag = 0;
    self->dragged = find_cue(self, x, y);
    if (self->dragged != PT_NO_CUE)
        pt_editor_select_cue(editor, self->dragged, FALSE);
    else if (get_timeline(self))
        pt_editor_seek_story(editor, (x - INSET) / get_pixels_a_second(self));
}

/* The picture follows a cue that is dragged, to show where it would land. */
static void on_dragged(GtkGestureDrag *gesture, double dx, double dy, PtStoryTrack *self)
{
    const PtClipTimeline *timeline = get_timeline(self);
    double x = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, NULL);
    const gboolean has_cue = timeline && self->dragged < timeline->timings->len;
    if (!timeline || (has_cue && self->drag == 0 && fabs(dx) < LEAST_DRAG))
        return;
    self->drag = has_cue ? dx : 0;
    x = has_cue ? to_x(self, pt_timeline_timing(timeline, self->dragged)->seconds) : x;
    pt_editor_seek_story(pt_panel_get_editor(self), (x + dx - INSET) / get_pixels_a_second(self));
}

static void on_drag_ended(PtStoryTrack *self)
{
    PtEditor *editor = pt_panel_get_editor(self);
    const gboolean has_moved = self->dragged != PT_NO_CUE && self->drag != 0;
    self->dragged = PT_NO_CUE;
    if (has_moved)
        pt_editor_move_cue(editor, pt_editor_get_story(editor)->seconds);
    gtk_widget_queue_draw(self->area);
}

static gboolean on_tooltip(PtStoryTrack *self, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
    const guint index = find_cue(self, x, y);
    if (index == PT_NO_CUE)
        return FALSE;
    const PtCue *cue = pt_storyboard_cue(&get_timeline(self)->storyboard, index);
    g_autofree char *words = pt_cue_describe(cue);
    g_autofree char *text =
        g_strconcat(_(pt_cue_types[cue->kind].title), *words ? ": " : "", words, NULL);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    if (changes & (PT_CHANGED_STORY | PT_CHANGED_PHASE))
        gtk_widget_queue_draw(PT_STORY_TRACK(panel)->area);
}

static void finalize(GObject *object)
{
    pt_text_free(PT_STORY_TRACK(object)->text);
    G_OBJECT_CLASS(pt_story_track_parent_class)->finalize(object);
}

static void pt_story_track_class_init(PtStoryTrackClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    PT_PANEL_CLASS(klass)->update = update;
}

static void pt_story_track_init(PtStoryTrack *self)
{
    self->text = pt_text_new();
    self->dragged = PT_NO_CUE;
    self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "name", "track", "content-height", HEIGHT,
                              "content-width", 120, "has-tooltip", TRUE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    pt_widget_set_label(self->area, _("Storyboard"));
    g_signal_connect_swapped(self->area, "query-tooltip", G_CALLBACK(on_tooltip), self);
    adw_bin_set_child(ADW_BIN(self), self->area);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begun), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_dragged), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_ended), self);
    gtk_widget_add_controller(self->area, GTK_EVENT_CONTROLLER(drag));
}

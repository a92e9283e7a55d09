#include "ui/editor/agents.h"
#include "ui/editor/readouts.h"
#include "ui/editor/teaching.h"
#include "ui/gtk/canvas/widgets.h"
#include "ui/scene/figures.h"

struct _PtTimelineBar {
    PtPanel parent;
    GtkButton *play;
    GtkDrawingArea *chart;
    GtkAdjustment *position;
    GtkInscription *step;
    GtkMenuButton *speed;
    gboolean shows_pause;
    PtTimelineChart samples;
};

G_DEFINE_FINAL_TYPE(PtTimelineBar, pt_timeline_bar, PT_TYPE_PANEL)

static void follow_playing(PtTimelineBar *self, gboolean playing)
{
    if (playing == self->shows_pause)
        return;
    self->shows_pause = playing;
    gtk_button_set_icon_name(self->play, playing ? "pause-symbolic" : "play-symbolic");
    pt_widget_set_label(self->play, playing ? _("Pause") : _("Play"));
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer bar)
{
    pt_timeline_chart_draw(&PT_TIMELINE_BAR(bar)->samples, pt_panel_get_editor(bar), cr, width,
                           height);
}

static void catch_up(PtPanel *panel, PtEditor *editor)
{
    pt_inscription_take(PT_TIMELINE_BAR(panel)->step, pt_editor_describe_time(editor));
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtTimelineBar *self = PT_TIMELINE_BAR(panel);
    const PtPlayback *playback = pt_editor_get_playback(editor);
    const PtNumberText length = pt_number_grouped(playback->length);
    pt_set_visible(self, pt_editor_get_display(editor)->view != PT_VIEW_DIAGNOSE &&
                             !pt_display_is_bare(pt_editor_get_display(editor)));
    if (changes & (PT_CHANGED_RUN | PT_CHANGED_LAYOUT)) {
        gtk_widget_set_tooltip_text(GTK_WIDGET(self->chart),
                                    pt_timeline_chart_sample(&self->samples, editor));
        pt_set_visible(self->speed, !playback->in_frames);
        gtk_widget_set_tooltip_text(GTK_WIDGET(self->play), playback->in_frames
                                                                ? _("Play or pause (P)")
                                                                : _("Play or pause (Space)"));
        /* Wide enough for the last step, so that the scrubber holds still while playing. */
        const glong words = g_utf8_strlen(_("%s <b>%s</b> of %s"), -1) -
                            (glong)strlen("%s<b>%s</b>%s") +
                            g_utf8_strlen(playback->in_ticks ? _("Tick") : _("Step"), -1);
        gtk_inscription_set_min_chars(self->step, playback->in_frames
                                                      ? 15
                                                      : (guint)MAX(words - 1, 0) +
                                                            2 * (guint)MAX(strlen(length.text), 2));
    }
    if (!(changes & (PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT | PT_CHANGED_STORY)))
        return;
    follow_playing(self, playback->playing);
    gtk_adjustment_configure(self->position, pt_playback_get_step(playback), 0,
                             MAX(playback->length, 1), 1, MAX(playback->length / 20, 1), 0);
    pt_panel_fall_behind(self);
    g_autofree char *speed = pt_editor_describe_speed(editor);
    if (g_strcmp0(gtk_menu_button_get_label(self->speed), speed) != 0)
        gtk_menu_button_set_label(self->speed, speed);
    gtk_widget_queue_draw(GTK_WIDGET(self->chart));
}

static void on_scrubbed(PtTimelineBar *self)
{
    if (!pt_panel_is_listening(self))
        return;
    pt_editor_seek(pt_panel_get_editor(self), round(gtk_adjustment_get_value(self->position)));
}

static void pt_timeline_bar_class_init(PtTimelineBarClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_PANEL_CLASS(klass)->catch_up = catch_up;
    PT_BIND_TEMPLATE(klass, PtTimelineBar, "timeline-bar", play, chart, position, step, speed);
    PT_BIND_HANDLERS(klass, on_scrubbed);
}

static void append_stride(GMenu *menu, const char *label, const char *action)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, action);
    g_menu_item_set_attribute(item, "hidden-when", "s", "action-disabled");
    g_menu_append_item(menu, item);
}

static void pt_timeline_bar_init(PtTimelineBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->chart, draw_chart, self, NULL);
    g_autoptr(GMenu) rates = g_menu_new();
    g_autoptr(GMenu) durations = g_menu_new();
    for (guint i = 0; pt_speed_names[i].title; i++)
        pt_menu_append(pt_speed_is_duration(i) ? durations : rates, _(pt_speed_names[i].title),
                       "win.speed", g_variant_new_string(pt_speed_names[i].name));
    g_autoptr(GMenu) menu = g_menu_new();
    append_stride(menu, _("A _Ring at a Time"), "win.by-ring");
    append_stride(menu, _("A _Neighbour at a Time"), "win.by-neighbour");
    g_menu_append_section(menu, _("Steps a second"), G_MENU_MODEL(rates));
    g_menu_append_section(menu, _("From start to end"), G_MENU_MODEL(durations));
    gtk_menu_button_set_menu_model(self->speed, G_MENU_MODEL(menu));
}

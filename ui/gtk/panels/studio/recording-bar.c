#include "ui/gtk/panels/studio/panels.h"

#define REFRESH_MS 250

struct _PtRecordingBar {
    PtPanel parent;
    GtkInscription *time;
    guint timer;
};

G_DEFINE_FINAL_TYPE(PtRecordingBar, pt_recording_bar, PT_TYPE_PANEL)

static gboolean refresh(gpointer data)
{
    const int seconds = (int)pt_editor_get_recorded(pt_panel_get_editor(data));
    pt_inscription_take(PT_RECORDING_BAR(data)->time,
                        g_strdup_printf(_("<span color='#ff6b6b'>●</span> Recording %d:%02d"),
                                        seconds / 60, seconds % 60));
    return G_SOURCE_CONTINUE;
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtRecordingBar *self = PT_RECORDING_BAR(panel);
    const gboolean records = pt_editor_get_recorded(editor) >= 0;
    pt_set_visible(self, records);
    if (!records) {
        g_clear_handle_id(&self->timer, g_source_remove);
    } else if (!self->timer) {
        self->timer = g_timeout_add(REFRESH_MS, refresh, self);
        refresh(self);
    }
}

static void clear(PtPanel *panel)
{
    g_clear_handle_id(&PT_RECORDING_BAR(panel)->timer, g_source_remove);
}

static void pt_recording_bar_class_init(PtRecordingBarClass *klass)
{
    PT_PANEL_CLASS(klass)->clear = clear;
    PT_PANEL_CLASS(klass)->update = update;
    PT_BIND_TEMPLATE(klass, PtRecordingBar, "recording-bar", time);
}

static void pt_recording_bar_init(PtRecordingBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

#include "ui/editor/readouts.h"
#include "ui/gtk/panels/studio/panels.h"

struct _PtStoryBar {
    PtPanel parent;
    GtkButton *play;
    PtPanel *track;
    GtkInscription *time;
};

G_DEFINE_FINAL_TYPE(PtStoryBar, pt_story_bar, PT_TYPE_PANEL)

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    const PtStoryBar *self = PT_STORY_BAR(panel);
    const PtStoryState *story = pt_editor_get_story(editor);
    const PtDisplay *display = pt_editor_get_display(editor);
    pt_set_visible(panel, display->on_story && !display->presenting);
    if (!display->on_story)
        return;
    pt_inscription_take(self->time, pt_editor_describe_story_time(editor));
    if (changes & PT_CHANGED_STORY)
        gtk_button_set_icon_name(self->play, story->playing ? "pause-symbolic" : "play-symbolic");
}

static void pt_story_bar_class_init(PtStoryBarClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    g_type_ensure(pt_story_track_get_type());
    PT_BIND_TEMPLATE(klass, PtStoryBar, "story-bar", play, track, time);
}

static void pt_story_bar_init(PtStoryBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

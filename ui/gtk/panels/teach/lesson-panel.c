#include "ui/gtk/panels/teach/lesson-panel.h"

#include "core/base/words.h"
#include "ui/gtk/window/workspace-teaching.h"

struct _PtLessonPanel {
    PtPanel parent;
    GtkLabel *heading, *text, *remark;
    GtkEditable *answer;
    GtkButton *next;
    GtkWidget *begin, *leave, *step, *question, *back, *hint, *solve, *check_button;
    gconstpointer shown; /* the document of the step, only to tell that another has begun */
};

G_DEFINE_FINAL_TYPE(PtLessonPanel, pt_lesson_panel, PT_TYPE_PANEL)

static void show_step(PtLessonPanel *self, const PtTuition *tuition, const PtLessonStep *step)
{
    const guint length = tuition->document->lesson->steps->len;
    const gboolean is_checked = step->kind >= PT_TASK_ASK;
    const char *praise = step->kind == PT_TASK_READ ? "" : is_checked ? _("Right. ") : _("Done. ");
    pt_label_take(self->heading,
                  g_strdup_printf(_("%u of %u · %s"), tuition->index + 1, length,
                                  pt_workspace_get_title(pt_panel_get_workspace(self))));
    pt_label_take(self->text, g_strdup(step->text));
    pt_label_take(self->remark, tuition->is_done
                                    ? g_strconcat(praise, step->then, NULL)
                                    : g_strdup(tuition->remark ? tuition->remark : ""));
    gtk_widget_set_visible(GTK_WIDGET(self->remark), *gtk_label_get_label(self->remark) != '\0');
    pt_widget_set_class(self->remark, "right", tuition->is_done);
    gtk_widget_set_visible(self->question, step->kind == PT_TASK_ASK);
    gtk_widget_set_sensitive(self->back, tuition->index > 0);
    gtk_widget_set_visible(self->hint, step->hint && !tuition->is_done);
    gtk_widget_set_visible(self->solve, !tuition->is_done &&
                                            (step->kind == PT_TASK_WATCH ||
                                             step->kind == PT_TASK_ASK || step->answer->len > 0));
    gtk_widget_set_visible(self->check_button, is_checked && !tuition->is_done);
    gtk_widget_set_visible(GTK_WIDGET(self->next), tuition->n_done > tuition->index);
    gtk_button_set_label(self->next, tuition->index + 1 < length ? _("Next") : _("Finish"));
    if (tuition->before != self->shown)
        gtk_editable_set_text(self->answer, "");
}

static void update(PtPanel *panel, PtChanges changes)
{
    PtLessonPanel *self = PT_LESSON_PANEL(panel);
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const PtTuition *tuition = pt_workspace_get_tuition(workspace);
    const PtLessonStep *step = pt_workspace_get_lesson_step(workspace);
    if (!(changes & (PT_CHANGED_TEACHING | PT_CHANGED_FILE)))
        return;
    gtk_widget_set_visible(GTK_WIDGET(self), step || pt_workspace_get_document(workspace)->lesson);
    gtk_widget_set_visible(self->step, step != NULL);
    gtk_widget_set_visible(self->leave, step != NULL);
    gtk_widget_set_visible(self->begin, !step);
    if (step)
        show_step(self, tuition, step);
    else
        gtk_label_set_label(self->heading, _("This map has a lesson"));
    self->shown = tuition->before;
}

static void check(PtLessonPanel *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.commit-typing", NULL);
    gtk_widget_activate_action(GTK_WIDGET(self), "canvas.focus", NULL);
    pt_workspace_check_work(pt_panel_get_workspace(self), gtk_editable_get_text(self->answer));
}

static void act(GtkWidget *panel, const char *action, GVariant *unused)
{
    PtWorkspace *workspace = pt_panel_get_workspace(panel);
    const guint index = pt_workspace_get_tuition(workspace)->index;
    if (g_str_equal(action, "lesson.leave"))
        pt_workspace_leave_lesson(workspace);
    else if (g_str_equal(action, "lesson.hint"))
        pt_workspace_show_hint(workspace);
    else if (g_str_equal(action, "lesson.solve"))
        pt_workspace_show_answer(workspace);
    else
        pt_workspace_go_to_lesson_step(workspace, index - g_str_equal(action, "lesson.back"));
}

static void pt_lesson_panel_class_init(PtLessonPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    PT_PANEL_CLASS(klass)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/lesson-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, heading);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, text);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, remark);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, answer);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, next);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, begin);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, leave);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, step);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, question);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, back);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, hint);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, solve);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, check_button);
    gtk_widget_class_bind_template_callback(widget_class, check);
    static const char *const actions[] = {"lesson.leave", "lesson.hint", "lesson.solve",
                                          "lesson.back", "lesson.again"};
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i], NULL, act);
}

static void pt_lesson_panel_init(PtLessonPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

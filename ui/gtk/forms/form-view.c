#include "ui/gtk/forms/form-view.h"

#include "ui/gtk/forms/control.h"

#define PROPERTY_FORM 1

struct _PtFormView {
    PtPanel parent;
    const PtFormClass *klass;
    PtForm *form; /* NULL until it is bound */
    PtControl *root;
    gboolean is_shown, is_describing;
    gboolean is_outdated; /* by something that happened while it was described */
};

G_DEFINE_FINAL_TYPE(PtFormView, pt_form_view, PT_TYPE_PANEL)

/* Moving the focus out of a field enters it, which may change the editor in the middle of this. */
static void describe(PtFormView *self)
{
    self->is_outdated = TRUE;
    if (self->is_describing)
        return;
    self->is_describing = TRUE;
    while (self->is_outdated) {
        self->is_outdated = FALSE;
        self->is_shown = pt_form_is_shown(self->form);
        pt_form_describe(self->form);
        if (self->form->items->len > 0)
            pt_set_visible(self, TRUE);
        pt_control_show_children(self->root, 0, self->form->items->len);
        pt_set_visible(self, self->form->items->len > 0);
    }
    self->is_describing = FALSE;
}

static void catch_up(PtPanel *panel, PtEditor *editor)
{
    PT_FORM_VIEW(panel)->form->is_hurried = pt_panel_is_hurried(panel);
    describe(PT_FORM_VIEW(panel));
}

static void on_outdated(gpointer view)
{
    PtFormView *self = view;
    if (self->klass->is_paced && gtk_widget_get_visible(view))
        pt_panel_fall_behind(self);
    else
        describe(self);
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtFormView *self = PT_FORM_VIEW(panel);
    if (changes == PT_CHANGED_PHASE)
        return;
    if (!self->form) {
        self->form = pt_form_new(self->klass, editor, on_outdated, self);
        self->root = pt_control_new_root(self->form);
        adw_bin_set_child(ADW_BIN(self), self->root->outer);
    }
    self->form->is_hurried &= self->is_shown;
    if (self->is_shown != pt_form_is_shown(self->form))
        describe(self);
    else if (self->is_shown && pt_form_follows(self->form, changes))
        on_outdated(self);
}

static void clear(PtPanel *panel)
{
    PtFormView *self = PT_FORM_VIEW(panel);
    if (self->root)
        pt_control_detach(self->root);
    g_clear_pointer(&self->form, pt_form_free);
}

static void set_class(PtFormView *self, const PtFormClass *klass)
{
    self->klass = klass;
    gtk_widget_add_css_class(GTK_WIDGET(self), klass->name);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    static const PtFormClass *const forms[] = {&pt_lesson_form,   &pt_learn_form, &pt_story_form,
                                               &pt_algorithm_bar, &pt_view_bar,   &pt_verdict_bar,
                                               &pt_zoom_bar};
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        if (g_str_equal(forms[i]->name, g_value_get_string(value)))
            set_class(PT_FORM_VIEW(object), forms[i]);
    }
}

GtkWidget *pt_form_view_new(const PtFormClass *klass)
{
    PtFormView *self = g_object_new(pt_form_view_get_type(), NULL);
    set_class(self, klass);
    return GTK_WIDGET(self);
}

PtForm *pt_form_view_get_form(PtFormView *self)
{
    return self->form;
}

static void pt_form_view_class_init(PtFormViewClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_PANEL_CLASS(klass)->catch_up = catch_up;
    PT_PANEL_CLASS(klass)->clear = clear;
    G_OBJECT_CLASS(klass)->set_property = set_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROPERTY_FORM,
        g_param_spec_string("form", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void pt_form_view_init(PtFormView *self)
{
    pt_set_visible(self, FALSE);
}

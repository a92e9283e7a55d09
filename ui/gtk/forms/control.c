#include "ui/gtk/forms/control.h"

#define GAP 6
#define TALLEST_COLUMN 300

static void build_box(PtControl *self, const PtItem *item)
{
    self->widget = gtk_box_new(item->kind == PT_ITEM_ROW ? GTK_ORIENTATION_HORIZONTAL
                                                         : GTK_ORIENTATION_VERTICAL,
                               item->traits & PT_ITEM_IS_TIGHT ? 0 : GAP);
    gtk_box_set_homogeneous(GTK_BOX(self->widget), (item->traits & PT_ITEM_IS_EVEN) != 0);
    self->children = g_ptr_array_new();
    if (item->traits & PT_ITEM_SCROLLS)
        self->outer = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "propagate-natural-height", TRUE, "max-content-height",
                                   TALLEST_COLUMN, "child", self->widget, NULL);
}

static void build_list(PtControl *self, const PtItem *item)
{
    self->widget =
        g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                     (const char *[]){"boxed-list", "settings", NULL}, NULL);
    self->children = g_ptr_array_new();
}

static void show_holder(PtControl *self, const PtItem *item)
{
    pt_control_show_children(self, self->position + 1, item->end);
}

static const PtControlKind box_control = {build_box, show_holder};
static const PtControlKind list_control = {build_list, show_holder};

static const PtControlKind *const kinds[] = {
    [PT_ITEM_COLUMN] = &box_control,       [PT_ITEM_ROW] = &box_control,
    [PT_ITEM_LIST] = &list_control,        [PT_ITEM_TEXT] = &pt_text_control,
    [PT_ITEM_ICON] = &pt_icon_control,     [PT_ITEM_SWATCH] = &pt_swatch_control,
    [PT_ITEM_BUTTON] = &pt_button_control, [PT_ITEM_TOGGLE] = &pt_button_control,
    [PT_ITEM_MENU] = &pt_menu_control,     [PT_ITEM_CHECK] = &pt_check_control,
    [PT_ITEM_CHOICE] = &pt_choice_control, [PT_ITEM_NUMBER] = &pt_number_control,
    [PT_ITEM_SLIDER] = &pt_slider_control, [PT_ITEM_ENTRY] = &pt_entry_control,
    [PT_ITEM_TABLE] = &pt_table_control,   [PT_ITEM_DRAWING] = &pt_drawing_control,
};

static void free_control(gpointer data)
{
    PtControl *self = data;
    char *texts[] = {self->key,  self->text, self->style, self->tip,
                     self->note, self->icon, self->typed, self->choices};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_clear_pointer(&self->children, g_ptr_array_unref);
    g_free(self);
}

/* Takes the key. */
static PtControl *new_control(PtForm *form, const PtItem *item, char *key, gboolean is_in_list)
{
    PtControl *self = pt_new(PtControl, form, PT_NO_POSITION, key, is_in_list);
    kinds[item->kind]->build(self, item);
    self->outer = self->outer ? self->outer : self->widget;
    g_object_set_data_full(G_OBJECT(self->outer), "control", self, free_control);
    if (item->name)
        gtk_widget_set_name(self->widget, item->name);
    if (item->traits & PT_ITEM_LEADS)
        gtk_widget_set_halign(self->outer, GTK_ALIGN_START);
    return self;
}

PtControl *pt_control_new_root(PtForm *form)
{
    return new_control(form, &(PtItem){PT_ITEM_COLUMN}, NULL, FALSE);
}

void pt_control_detach(PtControl *self)
{
    self->position = PT_NO_POSITION;
    g_clear_pointer(&self->menu, pt_form_free);
    for (guint i = 0; self->children && i < self->children->len; i++)
        pt_control_detach(self->children->pdata[i]);
}

const PtItem *pt_control_get_item(const PtControl *self)
{
    return self->position == PT_NO_POSITION || self->is_showing
               ? NULL
               : pt_form_item(self->form, self->position);
}

void pt_control_respond(PtControl *self, PtResponse response)
{
    if (pt_control_get_item(self))
        pt_form_respond(self->form, self->position, response);
}

void pt_control_put_in_row(PtControl *self)
{
    gtk_widget_set_valign(self->widget, GTK_ALIGN_CENTER);
    if (!self->is_in_list)
        return;
    self->outer = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 3, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(self->outer), self->widget);
}

static void set_classes(GtkWidget *widget, const char *style, gboolean wanted)
{
    g_auto(GStrv) names = g_strsplit(style ? style : "", " ", -1);
    for (gsize i = 0; names[i]; i++)
        pt_widget_set_class(widget, names[i], wanted);
}

static void show_row(PtControl *self, const PtItem *item)
{
    if (g_strcmp0(self->text, item->text) != 0)
        adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->outer), item->text);
    if (ADW_IS_ACTION_ROW(self->outer) && pt_update_text(&self->note, item->note))
        adw_action_row_set_subtitle(ADW_ACTION_ROW(self->outer), item->note ? item->note : "");
}

static void show(PtControl *self, const PtItem *item)
{
    const char *tip = !item->tip && (item->traits & PT_ITEM_HIDES_TEXT) ? item->text : item->tip;
    const PtItemTraits gained = item->traits & ~self->traits;
    self->is_showing = TRUE;
    pt_set_visible(self->outer, TRUE);
    if (g_strcmp0(self->style, item->style) != 0) {
        set_classes(self->widget, self->style, FALSE);
        set_classes(self->widget, item->style, TRUE);
        pt_update_text(&self->style, item->style);
    }
    if (pt_update_text(&self->tip, tip))
        pt_widget_set_tooltip(self->outer, tip);
    if (!item->action)
        gtk_widget_set_sensitive(self->outer, !(item->traits & PT_ITEM_IS_DISABLED));
    if (self->is_in_list)
        show_row(self, item);
    if (kinds[item->kind]->show)
        kinds[item->kind]->show(self, item);
    pt_update_text(&self->text, item->text);
    self->traits = item->traits;
    self->is_new = FALSE;
    self->is_showing = FALSE;
    if (gained & PT_ITEM_TAKES_FOCUS)
        gtk_widget_grab_focus(self->widget);
}

static void forget_item(PtControl *self)
{
    self->position = PT_NO_POSITION;
    self->traits = 0;
    self->is_held = FALSE;
    self->is_new = TRUE;
    for (guint i = 0; self->children && i < self->children->len; i++)
        forget_item(self->children->pdata[i]);
}

static void hide(PtControl *self)
{
    GtkRoot *root = gtk_widget_get_root(self->outer);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    const gboolean was_typed_into =
        GTK_IS_EDITABLE(focus) && gtk_widget_is_ancestor(focus, self->outer);
    forget_item(self);
    if (was_typed_into)
        pt_focus_canvas(self->outer);
    pt_set_visible(self->outer, FALSE);
}

static void insert(PtControl *self, PtControl *child, const PtItem *item, guint at)
{
    const PtControl *before = at > 0 ? self->children->pdata[at - 1] : NULL;
    g_ptr_array_insert(self->children, (int)at, child);
    if (GTK_IS_LIST_BOX(self->widget)) {
        gtk_list_box_insert(GTK_LIST_BOX(self->widget), child->outer, (int)at);
        return;
    }
    const gboolean is_row =
        gtk_orientable_get_orientation(GTK_ORIENTABLE(self->widget)) == GTK_ORIENTATION_HORIZONTAL;
    if (item->traits & PT_ITEM_GROWS)
        (is_row ? gtk_widget_set_hexpand : gtk_widget_set_vexpand)(child->outer, TRUE);
    gtk_box_insert_child_after(GTK_BOX(self->widget), child->outer, before ? before->outer : NULL);
}

/* Children keep their order. Each item takes the next child that was built for it, hiding those
 * that it passes, or gets a new one. */
void pt_control_show_children(PtControl *self, guint first, guint end)
{
    GPtrArray *children = self->children;
    guint next = 0;
    for (guint position = first; position < end;
         position = pt_form_item(self->form, position)->end) {
        const PtItem *item = pt_form_item(self->form, position);
        g_autofree char *key = pt_item_get_key(item);
        guint found = next;
        while (found < children->len &&
               !g_str_equal(((const PtControl *)children->pdata[found])->key, key))
            found++;
        if (found == children->len)
            insert(
                self,
                new_control(self->form, item, g_steal_pointer(&key), GTK_IS_LIST_BOX(self->widget)),
                item, found = next);
        for (; next < found; next++)
            hide(children->pdata[next]);
        PtControl *child = children->pdata[next++];
        child->position = position;
        show(child, item);
    }
    for (; next < children->len; next++)
        hide(children->pdata[next]);
}

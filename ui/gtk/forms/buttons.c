/* The items of a form that are pressed: buttons, toggles, checks and menus. */

#include "ui/editor/actions.h"
#include "ui/gtk/forms/control.h"

static void on_clicked(PtControl *self)
{
    pt_control_respond(self, (PtResponse){0});
}

/* GTK then follows the action's state by itself. A toggle's own state cannot be followed so. */
static gboolean bind_action(const PtControl *self, const PtItem *item)
{
    if (!item->action || (item->kind != PT_ITEM_BUTTON &&
                          pt_editor_is_active(self->form->editor, item->action, item->target) < 0))
        return FALSE;
    g_autofree char *name = g_strconcat("win.", item->action, NULL);
    if (item->target)
        gtk_actionable_set_action_target(GTK_ACTIONABLE(self->widget), "s", item->target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->widget), name);
    return TRUE;
}

static gboolean follows_action(const PtControl *self)
{
    return gtk_actionable_get_action_name(GTK_ACTIONABLE(self->widget)) != NULL;
}

static GtkWidget *new_picture(const PtItem *item)
{
    return item->icon ? g_object_new(GTK_TYPE_IMAGE, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL)
                      : adw_bin_new();
}

static GtkWidget *new_label(const PtItem *item, gboolean has_picture)
{
    if (item->traits & PT_ITEM_IS_MARKUP)
        return g_object_new(GTK_TYPE_LABEL, "use-markup", TRUE, "wrap", TRUE, "wrap-mode",
                            PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "xalign", 0.0, NULL);
    return g_object_new(GTK_TYPE_LABEL, "ellipsize",
                        has_picture ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
}

static GtkWidget *new_content(PtControl *self, const PtItem *item)
{
    if (item->icon || item->height > 0)
        self->picture = new_picture(item);
    if (!(item->traits & PT_ITEM_HIDES_TEXT) && !self->is_in_list)
        self->label = new_label(item, self->picture != NULL);
    if (!self->label || !self->picture)
        return self->label ? self->label : self->picture;
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, item->icon ? 4 : 10));
    gtk_box_append(box, self->picture);
    gtk_box_append(box, self->label);
    return GTK_WIDGET(box);
}

/* In a list, all of a toggle's row can be pressed. */
static void build_pressed_row(PtControl *self, const PtItem *item)
{
    self->widget =
        g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(self->widget), new_content(self, item));
    g_signal_connect_swapped(self->widget, "activated", G_CALLBACK(on_clicked), self);
}

static void build_button(PtControl *self, const PtItem *item)
{
    if (self->is_in_list && item->kind == PT_ITEM_TOGGLE) {
        build_pressed_row(self, item);
        return;
    }
    self->widget =
        g_object_new(item->kind == PT_ITEM_TOGGLE ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON,
                     "child", new_content(self, item), "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(self->widget, self->label ? "text-button" : "image-button");
    if (!bind_action(self, item))
        g_signal_connect_data(self->widget, "clicked", G_CALLBACK(on_clicked), self, NULL,
                              G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    pt_control_put_in_row(self);
}

static void show_button(PtControl *self, const PtItem *item)
{
    const gboolean is_on = (item->traits & PT_ITEM_IS_ON) != 0;
    if (self->picture)
        pt_control_show_picture(self, item);
    if (self->label && g_strcmp0(self->text, item->text) != 0)
        gtk_label_set_label(GTK_LABEL(self->label), item->text);
    if (g_strcmp0(self->text, item->text) != 0) {
        g_autofree char *plain = item->traits & PT_ITEM_IS_MARKUP
                                     ? pt_strip_taken(g_strdup(item->text))
                                     : g_strdup(item->text);
        pt_widget_set_label(self->widget, self->is_in_list && item->tip ? item->tip : plain);
    }
    if (GTK_IS_TOGGLE_BUTTON(self->widget) && !follows_action(self))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->widget), is_on);
    if (g_strcmp0(item->action, "section") == 0 && self->label)
        gtk_accessible_update_state(GTK_ACCESSIBLE(self->widget), GTK_ACCESSIBLE_STATE_EXPANDED,
                                    is_on, -1);
}

const PtControlKind pt_button_control = {build_button, show_button};

static void on_checked(PtControl *self)
{
    gboolean is_on = FALSE;
    g_object_get(self->widget, "active", &is_on, NULL);
    pt_control_respond(self, (PtResponse){.number = is_on});
}

static void build_check(PtControl *self, const PtItem *item)
{
    self->widget = self->is_in_list ? gtk_switch_new()
                                    : g_object_new(GTK_TYPE_CHECK_BUTTON, "label", item->text,
                                                   "focus-on-click", FALSE, NULL);
    pt_widget_set_label(self->widget, item->text);
    if (!bind_action(self, item))
        g_signal_connect_swapped(self->widget, "notify::active", G_CALLBACK(on_checked), self);
    pt_control_put_in_row(self);
    if (self->is_in_list)
        adw_action_row_set_activatable_widget(ADW_ACTION_ROW(self->outer), self->widget);
}

static void show_check(PtControl *self, const PtItem *item)
{
    if (!follows_action(self))
        g_object_set(self->widget, "active", (item->traits & PT_ITEM_IS_ON) != 0, NULL);
}

const PtControlKind pt_check_control = {build_check, show_check};

static void on_item_chosen(PtControl *self, GVariant *position)
{
    if (self->menu && pt_control_get_item(self))
        pt_form_respond(self->menu, g_variant_get_uint32(position), (PtResponse){0});
}

static void append_item(GMenu *section, const PtItem *item, guint position)
{
    g_autofree char *marked =
        g_strconcat(item->text, item->traits & PT_ITEM_IS_ON ? "  ✓" : "", NULL);
    g_autofree char *label = pt_escape_mnemonics(marked);
    g_autofree char *action = g_strconcat("win.", item->action, NULL);
    if (item->action)
        pt_menu_append(section, label, action,
                       item->target ? g_variant_new_string(item->target) : NULL);
    else
        pt_menu_append(section, label, "form.choose", g_variant_new_uint32(position));
}

/* In one page, since a menu that turns to another page of another size moves. */
static void list_menu(GtkMenuButton *button, gpointer control)
{
    PtControl *self = control;
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) section = g_object_ref(menu);
    if (!pt_control_get_item(self))
        return;
    g_clear_pointer(&self->menu, pt_form_free);
    self->menu = pt_form_open_menu(self->form, self->position);
    for (guint i = 0; i < self->menu->items->len; i++) {
        const PtItem *item = pt_form_item(self->menu, i);
        if (item->kind != PT_ITEM_TEXT) {
            append_item(section, item, i);
            continue;
        }
        g_object_unref(section);
        g_menu_append_section(menu, item->text, G_MENU_MODEL(section = g_menu_new()));
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void build_menu(PtControl *self, const PtItem *item)
{
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GSimpleAction) choose = g_simple_action_new("choose", G_VARIANT_TYPE_UINT32);
    g_signal_connect_swapped(choose, "activate", G_CALLBACK(on_item_chosen), self);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(choose));

    self->widget = g_object_new(GTK_TYPE_MENU_BUTTON, "focus-on-click", FALSE, "direction",
                                self->is_in_list ? GTK_ARROW_LEFT : GTK_ARROW_DOWN, NULL);
    gtk_widget_insert_action_group(self->widget, "form", G_ACTION_GROUP(actions));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->widget), list_menu, self, NULL);
    if (item->icon)
        gtk_menu_button_set_child(GTK_MENU_BUTTON(self->widget), new_content(self, item));
    pt_control_put_in_row(self);
}

static void show_menu(PtControl *self, const PtItem *item)
{
    GtkMenuButton *button = GTK_MENU_BUTTON(self->widget);
    const char *shown = self->is_in_list ? item->typed : item->text;
    gtk_menu_button_set_has_frame(button, !item->style || !strstr(item->style, "flat"));
    if (self->picture)
        pt_control_show_picture(self, item);
    if (!pt_update_text(&self->typed, shown) && g_strcmp0(self->text, item->text) == 0)
        return;
    g_autofree char *name = g_strconcat(item->text, self->is_in_list ? ": " : NULL, shown, NULL);
    if (!self->picture)
        gtk_menu_button_set_label(button, shown);
    pt_widget_set_label(button, name);
}

const PtControlKind pt_menu_control = {build_menu, show_menu};

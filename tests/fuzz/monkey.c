/* Seeded random clicks, drags and keys in the real window, where any warning is fatal. Whenever
 * undo or redo comes back to a revision, the document must save as it did then. Timing differs from
 * run to run, so it lists its actions. PATHTIDE_MONKEY_SEED picks other ones. */
#include "tests/support/driver.h"
#include "tests/support/worlds.h"
#include "ui/editor/actions.h"
#include "ui/editor/agents.h"
#include "ui/editor/jobs.h"
#include "ui/editor/library.h"

#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>
#include <glib/gstdio.h>

#ifdef __SANITIZE_ADDRESS__
#define N_ACTIONS 2000 /* each takes several times as long there */
#else
#define N_ACTIONS 10000
#endif
#define ACTIONS_PER_WORLD (N_ACTIONS / 50)
#define MOST_ACTIONS_IN_A_DIALOG 10
#define MOST_UNHEARD 8
#define MOST_PLACES_COMPARED 20000

static const char keys[] =
    "space Left Right Up Down Home End Return Escape Delete BackSpace Tab Tab <Shift>Tab comma "
    "period plus minus 0 1 2 5 bracketleft bracketright a b c d e f g h i j k l m n o p q r s t u "
    "v "
    "w x y z <Shift>Left <Shift>Right <Shift>Up <Shift>Down <Shift>Return <Control>Left "
    "<Control>Return Page_Up Page_Down <Control>1 <Control>1 <Control>2 <Control>3 <Control>4 "
    "<Control>d <Control>t <Control>z <Control>z <Control>z <Control>y <Control>y <Control>a "
    "<Control>c <Control>x <Control>v <Control>b <Control>l <Control>k <Control>g <Control>r "
    "<Control><Shift>p <Control><Shift>a <Control><Shift>r F2";

typedef struct {
    GRand *random;
    Display *display;
    GStrv keys;
    GHashTable *saves; /* the document's text by revision */
    guint in_dialog;   /* actions so far */
    guint n_compared;
    guint modes_seen;
    gboolean has_seen_replan;
    guint n_unheard; /* actions since the window last had any input */
} Monkey;

static int roll(const Monkey *self, int count)
{
    return g_rand_int_range(self->random, 0, MAX(count, 1));
}

static void deliver(const Monkey *self)
{
    XSync(self->display, False);
    for (int i = 0; i < 12 && g_main_context_iteration(NULL, FALSE);)
        i++;
}

static void send_key(const Monkey *self, guint symbol, gboolean down)
{
    XTestFakeKeyEvent(self->display, XKeysymToKeycode(self->display, symbol), down, 0);
}

static void press(const Monkey *self, const char *name)
{
    guint symbol = 0;
    GdkModifierType held = 0;
    g_assert_true(gtk_accelerator_parse(name, &symbol, &held));
    g_test_message("key %s", name);
    for (gboolean down = TRUE; down >= FALSE; down--) {
        if (held & GDK_CONTROL_MASK)
            send_key(self, GDK_KEY_Control_L, down);
        if (held & GDK_SHIFT_MASK)
            send_key(self, GDK_KEY_Shift_L, down);
        send_key(self, symbol, down);
    }
    deliver(self);
}

static void point_into(const Monkey *self, GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);
    const int x = roll(self, gtk_widget_get_width(widget));
    const int y = roll(self, gtk_widget_get_height(widget));
    graphene_point_t point;
    if (!native || !gtk_widget_get_mapped(widget) ||
        !gtk_widget_compute_point(widget, GTK_WIDGET(native),
                                  &GRAPHENE_POINT_INIT((float)x, (float)y), &point))
        return;
    PtPoint shift;
    PtCell at;
    Window child = 0;
    gtk_native_get_surface_transform(native, &shift.x, &shift.y);
    XTranslateCoordinates(self->display, gdk_x11_surface_get_xid(gtk_native_get_surface(native)),
                          DefaultRootWindow(self->display), (int)(point.x + shift.x),
                          (int)(point.y + shift.y), &at.x, &at.y, &child);
    XTestFakeMotionEvent(self->display, -1, at.x, at.y, 0);
    deliver(self);
}

static void use_pointer(const Monkey *self, GtkWidget *target, guint button, int n_moves)
{
    g_autoptr(GtkWidget) widget = g_object_ref(target);
    g_test_message("button %u on %s, %d moves", button, gtk_widget_get_name(widget), n_moves);
    point_into(self, widget);
    XTestFakeButtonEvent(self->display, button, True, 0);
    deliver(self);
    for (int i = 0; i < n_moves; i++) {
        point_into(self, widget);
        if (roll(self, 12) == 0)
            press(self, self->keys[roll(self, (int)g_strv_length(self->keys))]);
    }
    XTestFakeButtonEvent(self->display, button, False, 0);
    deliver(self);
}

static gboolean is_in_sight(GtkWidget *widget)
{
    GtkWidget *native = GTK_WIDGET(gtk_widget_get_native(widget));
    graphene_rect_t box;
    GtkWidget *found = gtk_widget_compute_bounds(widget, native, &box)
                           ? gtk_widget_pick(native, box.origin.x + box.size.width / 2,
                                             box.origin.y + box.size.height / 2, GTK_PICK_DEFAULT)
                           : NULL;
    return found && (found == widget || gtk_widget_is_ancestor(found, widget));
}

/* While a menu is open, only its own. */
static gboolean list_controls(GtkWidget *widget, GPtrArray *controls)
{
    if (!gtk_widget_get_mapped(widget) || GTK_IS_WINDOW_CONTROLS(widget))
        return FALSE;
    if (GTK_IS_POPOVER(widget))
        g_ptr_array_set_size(controls, 0);
    if ((gtk_widget_get_focusable(widget) || GTK_IS_BUTTON(widget) || GTK_IS_DRAWING_AREA(widget) ||
         GTK_IS_INSCRIPTION(widget)) &&
        is_in_sight(widget))
        g_ptr_array_add(controls, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (list_controls(child, controls))
            return TRUE;
    }
    return GTK_IS_POPOVER(widget);
}

/* The newest window other than the main one; or NULL. */
static GtkWindow *find_dialog(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (window != driver_window() && gtk_widget_get_visible(GTK_WIDGET(window)))
            return window;
    }
    return NULL;
}

static gboolean has_open_menu(GtkWindow *window)
{
    g_autoptr(GPtrArray) controls = g_ptr_array_new();
    return list_controls(GTK_WIDGET(window), controls);
}

static void close_dialog(const Monkey *self, GtkWindow *dialog)
{
    g_autoptr(GtkWindow) closing = g_object_ref(dialog);
    driver_wait_for_frame();
    /* A menu has the pointer and the keyboard, so no user could close its window first. */
    WAIT_UNTIL(!has_open_menu(closing) || (press(self, "Escape"), driver_wait_for_frame(), FALSE));
    gtk_window_close(closing);
    WAIT_UNTIL(!gtk_widget_get_visible(GTK_WIDGET(closing)));
}

static gboolean hear(Monkey *self, GdkEvent *event)
{
    if (gdk_event_get_event_type(event) == GDK_BUTTON_PRESS ||
        gdk_event_get_event_type(event) == GDK_KEY_PRESS)
        self->n_unheard = 0;
    return GDK_EVENT_PROPAGATE;
}

static void knock(const Monkey *self)
{
    GtkWidget *focus = gtk_window_get_focus(driver_window());
    g_test_message(
        "unheard; the window is %s, and %s in a %s has the focus",
        gtk_window_is_active(driver_window()) ? "active" : "inactive",
        focus ? gtk_widget_get_name(focus) : "nothing",
        G_OBJECT_TYPE_NAME(focus ? gtk_widget_get_native(focus) : GTK_NATIVE(driver_window())));
    press(self, "Shift_L");
    driver_wait_for_frame();
}

static void act(Monkey *self)
{
    /* Input is shut out while a dialog is on its way, but never for good. */
    WAIT_UNTIL(self->n_unheard < MOST_UNHEARD || find_dialog() || has_open_menu(driver_window()) ||
               (knock(self), FALSE));
    self->n_unheard++;
    GtkWindow *dialog = find_dialog();
    self->in_dialog = dialog ? self->in_dialog + 1 : 0;
    /* The stock dialogs lead out of the program: to the disk, and to a web browser. */
    if (dialog && (self->in_dialog > MOST_ACTIONS_IN_A_DIALOG ||
                   g_str_has_prefix(G_OBJECT_TYPE_NAME(dialog), "GtkFileChooser") ||
                   g_str_has_prefix(G_OBJECT_TYPE_NAME(dialog), "AdwAbout"))) {
        close_dialog(self, dialog);
        return;
    }
    g_autoptr(GPtrArray) controls = g_ptr_array_new();
    const gboolean in_menu = list_controls(GTK_WIDGET(dialog ? dialog : driver_window()), controls);
    GtkWidget *canvas = dialog || in_menu ? NULL : driver_find("canvas");
    GtkWidget *control = controls->len > 0 ? controls->pdata[roll(self, (int)controls->len)] : NULL;
    const int kind = roll(self, 100);
    if (kind < 30 && canvas)
        use_pointer(self, canvas, kind < 21 ? 1 : 2 + kind % 4, roll(self, 3));
    else if (kind < 65 && control) /* a drag on a title bar would be the window manager's */
        use_pointer(self, control, 1,
                    roll(self, 8) == 0 &&
                        !gtk_widget_get_ancestor(control, GTK_TYPE_WINDOW_HANDLE));
    else
        press(self, self->keys[roll(self, (int)g_strv_length(self->keys))]);
}

static void compare_with_earlier(Monkey *self)
{
    PtEditor *editor = driver_editor();
    const PtHistory *history = pt_editor_get_history(editor);
    self->modes_seen |= 1U << pt_editor_get_display(editor)->shown;
    self->has_seen_replan |= pt_editor_get_agents(editor)->planning != NULL;
    if (pt_editor_is_in_stroke(editor))
        return;
    /* Work in the background may still add to the last step, as a layout does. */
    if (!pt_history_can_redo(history))
        g_hash_table_remove(self->saves, GUINT_TO_POINTER(pt_history_get_revision(history)));
    if (pt_editor_find_job(editor, NULL) ||
        pt_world_count_places(driver_document()->world) > MOST_PLACES_COMPARED)
        return;
    char *now = write_json(driver_document());
    gpointer revision = GUINT_TO_POINTER(pt_history_get_revision(history));
    const char *earlier = g_hash_table_lookup(self->saves, revision);
    if (earlier)
        g_assert_cmpstr(now, ==, earlier);
    self->n_compared += earlier != NULL;
    g_hash_table_insert(self->saves, revision, now);
}

/* Every document begins with no history. */
static void forget_if_new(gpointer data, PtChanges changes)
{
    const Monkey *self = data;
    const PtHistory *history = pt_editor_get_history(driver_editor());
    if (pt_history_get_revision(history) == 0 && !pt_history_can_redo(history) &&
        !pt_editor_is_in_stroke(driver_editor()))
        g_hash_table_remove_all(self->saves);
}

static void undo_everything(Monkey *self)
{
    for (GtkWindow *dialog; (dialog = find_dialog());)
        close_dialog(self, dialog);
    pt_editor_cancel_jobs(driver_editor(), NULL);
    pt_editor_end_stroke(driver_editor());
    while (pt_history_can_undo(pt_editor_get_history(driver_editor()))) {
        pt_editor_activate(driver_editor(), "undo", NULL);
        compare_with_earlier(self);
    }
}

static void test_random_actions(void)
{
    const char *seed = g_getenv("PATHTIDE_MONKEY_SEED");
    g_autoptr(GRand) random = g_rand_new_with_seed(seed ? g_str_hash(seed) : 1);
    g_auto(GStrv) names = g_strsplit(keys, " ", -1);
    g_autoptr(GHashTable) saves = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Monkey self = {random, gdk_x11_display_get_xdisplay(gdk_display_get_default()), names, saves};
    g_autofree char *folder = scratch_path(".");
    g_assert_cmpint(g_chdir(folder), ==, 0);
    driver_open(NULL);
    pt_editor_watch(driver_editor(), forget_if_new, &self);
    GtkEventController *ear = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(ear, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(ear, "event", G_CALLBACK(hear), &self);
    gtk_widget_add_controller(GTK_WIDGET(driver_window()), ear);
    for (guint count = 0; count < N_ACTIONS; count++) {
        if (count % ACTIONS_PER_WORLD == 0) {
            const guint turn = count / ACTIONS_PER_WORLD;
            const char *const *list = turn % 4 == 3 ? pt_library_lessons : pt_library_examples;
            undo_everything(&self);
            gtk_widget_activate_action(GTK_WIDGET(driver_window()), "win.open-example", "s",
                                       list[turn % g_strv_length((char **)list)]);
        }
        /* Otherwise a drag on its title would carry it off the screen. */
        if (!gtk_window_is_fullscreen(driver_window()))
            gtk_window_fullscreen(driver_window());
        act(&self);
        compare_with_earlier(&self);
    }
    undo_everything(&self);
    g_test_message("%u revisions compared", self.n_compared);
    g_assert_cmpuint(self.n_compared, >, N_ACTIONS / 100);
    for (PtView view = PT_VIEW_SEARCH; pt_view_names[view].name; view++)
        g_assert_true(self.modes_seen & 1U << view);
    g_assert_true(self.has_seen_replan);
    pt_editor_unwatch(driver_editor(), &self);
    driver_close();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    driver_init();
    g_test_add_func("/monkey/random-actions", test_random_actions);
    return g_test_run();
}

#include "tests/support/driver.h"

#include "tests/support/pictures.h"
#include "ui/editor/actions.h"
#include "ui/editor/jobs.h"
#include "ui/gtk/window/window.h"

#include <gdk/x11/gdkx.h>
#include <math.h>

/* Motion is delivered with the next frame, so input needs a few frames to take effect. */
#define INPUT_MICROSECONDS 50000

static AdwApplication *application;
static GtkWindow *window;

/* GTK 4.8's file chooser leaks GFileInfos that come from a thread with no frame that a suppression
 * could name. Remembering their addresses keeps the leak checker quiet about that one type. */
static GAsyncQueue *file_infos;
static void (*finish_file_info)(GObject *info);

static void remember_file_info(GObject *info)
{
    finish_file_info(info);
    g_async_queue_push(file_infos, info);
}

/* GTK 4.8's file chooser now and then draws a button of its path bar before laying it out. Every
 * other warning stays fatal. */
static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize n_fields,
                                  gpointer data)
{
    static const char complaint[] = "Trying to snapshot GtkButton ";
    for (gsize i = 0; i < n_fields; i++) {
        if (!g_str_equal(fields[i].key, "MESSAGE") || !g_str_has_prefix(fields[i].value, complaint))
            continue;
        GtkWidget *button = (GtkWidget *)(guintptr)g_ascii_strtoull(
            (const char *)fields[i].value + strlen(complaint), NULL, 16);
        if (g_str_equal(G_OBJECT_TYPE_NAME(gtk_widget_get_parent(button)), "GtkPathBar"))
            return G_LOG_WRITER_HANDLED;
    }
    return g_log_writer_default(level, fields, n_fields, data);
}

void driver_init(void)
{
    g_log_set_writer_func(write_log, NULL, NULL);
    GObjectClass *file_info_class = g_type_class_ref(G_TYPE_FILE_INFO);
    file_infos = g_async_queue_new();
    finish_file_info = file_info_class->constructed;
    file_info_class->constructed = remember_file_info;

    application = pt_application_new();
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
}

gboolean driver_spin(gint64 deadline)
{
    if (!g_main_context_iteration(NULL, FALSE))
        g_usleep(1000);
    return g_get_monotonic_time() < deadline;
}

static void spin_for(gint64 microseconds)
{
    gdk_display_sync(gdk_display_get_default());
    const gint64 deadline = g_get_monotonic_time() + microseconds;
    while (driver_spin(deadline))
        continue;
}

static gboolean is_busy(void)
{
    g_autofree char *activity = pt_editor_describe_activity(driver_editor(), NULL);
    return activity != NULL;
}

static gboolean note_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer frames)
{
    return ++*(int *)frames < 2;
}

void driver_settle(void)
{
    WAIT_UNTIL(!window || !is_busy());
    driver_wait_for_frame();
}

void driver_wait_for_frame(void)
{
    int frames = 0;
    if (window)
        gtk_widget_add_tick_callback(GTK_WIDGET(window), note_frame, &frames, NULL);
    WAIT_UNTIL(!window || frames == 2);
}

static GtkWindow *get_active_window(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) candidate = g_list_model_get_item(windows, i);
        if (gtk_window_is_active(candidate) && gtk_widget_get_mapped(GTK_WIDGET(candidate)))
            return candidate;
    }
    return NULL;
}

void driver_wait_for_dialog(void)
{
    WAIT_UNTIL(get_active_window() && get_active_window() != window);
    spin_for(4 * (gint64)INPUT_MICROSECONDS);
}

void driver_wait_for_window(void)
{
    WAIT_UNTIL(get_active_window() == window);
    driver_settle();
}

static void forget_window(void)
{
    window = NULL;
}

static void present(const char *path)
{
    g_object_set(gtk_settings_get_default(), "gtk-cursor-blink", FALSE, NULL);
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;
    window = GTK_WINDOW(pt_window_present_new(GTK_APPLICATION(application), file));
    g_signal_connect(window, "unrealize", G_CALLBACK(forget_window), NULL);
    WAIT_UNTIL(get_active_window());
    driver_settle();
}

void driver_launch(void)
{
    present(NULL);
}

void driver_open(const char *path)
{
    present(path);
    if (path)
        return;
    pt_editor_activate(driver_editor(), "open-example", "forest-detour");
    driver_settle();
}

void driver_close(void)
{
    if (window)
        gtk_window_destroy(window);
    spin_for(INPUT_MICROSECONDS);
}

GtkWindow *driver_window(void)
{
    return window;
}

PtEditor *driver_editor(void)
{
    return pt_window_get_editor(PT_WINDOW(window));
}

const PtDocument *driver_document(void)
{
    return pt_editor_get_document(driver_editor());
}

static void take_in_input(void)
{
    spin_for(INPUT_MICROSECONDS);
    /* A preview that plays on a slow machine always has another frame due. */
    const gint64 patience = g_get_monotonic_time() + 3 * G_TIME_SPAN_SECOND;
    while (g_main_context_pending(NULL) && g_get_monotonic_time() < patience &&
           !(window && pt_editor_get_playback(driver_editor())->playing))
        g_main_context_iteration(NULL, FALSE);
}

void driver_xdotool(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = g_strconcat("xdotool ", words, NULL);
    g_auto(GStrv) argv = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process =
        g_subprocess_newv((const char *const *)argv, G_SUBPROCESS_FLAGS_NONE, &error);
    g_assert_no_error(error);
    WAIT_UNTIL(!g_subprocess_get_identifier(process));
    g_assert_true(g_subprocess_wait_check(process, NULL, NULL));
    take_in_input();
}

void driver_keys(const char *keys)
{
    driver_xdotool("key --delay 30 %s", keys);
}

void driver_type(const char *text)
{
    g_autofree char *quoted = g_shell_quote(text);
    driver_xdotool("type --delay 12 -- %s", quoted);
}

void driver_point_at(GtkWidget *widget, double x, double y)
{
    GtkNative *native = gtk_widget_get_native(widget);
    graphene_point_t point;
    g_assert_true(gtk_widget_compute_point(widget, GTK_WIDGET(native),
                                           &GRAPHENE_POINT_INIT((float)x, (float)y), &point));
    gtk_native_get_surface_transform(native, &x, &y);
    /* A real pointer never arrives in one jump, and after a dialog GTK can miss one that does. */
    driver_xdotool("mousemove --window %lu %ld %ld sleep 0.02 mousemove_relative 1 0",
                   gdk_x11_surface_get_xid(gtk_native_get_surface(native)), lround(point.x + x) - 1,
                   lround(point.y + y));
}

void driver_click(GtkWidget *widget)
{
    g_assert_nonnull(widget);
    WAIT_UNTIL(gtk_widget_get_width(widget) > 0);
    /* A popover that has just opened may still move, or miss the pointer's arrival. */
    const int most_tries = GTK_IS_POPOVER(gtk_widget_get_native(widget)) ? 4 : 1;
    for (int tries = 0; tries < most_tries; tries++) {
        driver_point_at(widget, gtk_widget_get_width(widget) / 2.0,
                        gtk_widget_get_height(widget) / 2.0);
        if (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_PRELIGHT)
            break;
    }
    /* With the main loop at rest: in a frame between the press and the release, GTK 4.8 asks for
     * the pointer, finds the button up already, and drops the click. */
    int status = 0;
    g_assert_true(
        g_spawn_command_line_sync("xdotool click --delay 0 1", NULL, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    take_in_input();
}

static guint aimed_pane;

void driver_aim_at_pane(guint pane)
{
    aimed_pane = pane;
}

static PtPoint to_canvas(PtPoint point)
{
    const PtDisplay *display = pt_editor_get_display(driver_editor());
    const PtPoint origin =
        pt_panes_get_origin(&display->panes, MIN(aimed_pane, display->panes.count - 1));
    const PtPoint pixel = pt_camera_to_view(&display->camera, point);
    return (PtPoint){origin.x + pixel.x, origin.y + pixel.y};
}

void driver_point_at_world(PtPoint point)
{
    driver_point_at(driver_find("canvas"), to_canvas(point).x, to_canvas(point).y);
}

void driver_click_world(PtPoint point)
{
    driver_point_at_world(point);
    driver_xdotool("click --delay 0 1");
    driver_settle();
}

void driver_drag_world(PtPoint from, PtPoint to, int button)
{
    driver_point_at_world(from);
    driver_xdotool("mousedown %d", button);
    driver_point_at_world(to);
    driver_xdotool("mouseup %d", button);
    driver_settle();
}

typedef gboolean (*Matches)(GtkWidget *widget, const char *text);

static GtkWidget *find_below(GtkWidget *widget, Matches matches, const char *text)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    GtkWidget *found = matches(widget, text) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        GtkWidget *below = find_below(child, matches, text);
        /* An open menu lies over the rest. */
        if (below && (!found || GTK_IS_POPOVER(gtk_widget_get_native(below))))
            found = below;
    }
    return found;
}

/* The newest window first, since that is the one on top. */
static GtkWidget *find(Matches matches, const char *text)
{
    GListModel *windows = gtk_window_get_toplevels();
    GtkWidget *found = NULL;
    for (guint i = g_list_model_get_n_items(windows); !found && i-- > 0;) {
        g_autoptr(GtkWidget) candidate = g_list_model_get_item(windows, i);
        found = find_below(candidate, matches, text);
    }
    return found;
}

static gboolean is_named(GtkWidget *widget, const char *name)
{
    return g_str_equal(gtk_widget_get_name(widget), name);
}

static const char *get_text(GtkWidget *widget)
{
    const char *text = NULL;
    if (GTK_IS_LABEL(widget))
        text = gtk_label_get_text(GTK_LABEL(widget));
    else if (GTK_IS_INSCRIPTION(widget))
        text = gtk_inscription_get_text(GTK_INSCRIPTION(widget));
    return text ? text : "";
}

static gboolean says(GtkWidget *widget, const char *text)
{
    return g_str_equal(get_text(widget), text);
}

static gboolean mentions(GtkWidget *widget, const char *text)
{
    return strstr(get_text(widget), text) != NULL;
}

GtkWidget *driver_find(const char *name)
{
    return find(is_named, name);
}

GtkWidget *driver_find_text(const char *text)
{
    GtkWidget *whole = find(says, text);
    return whole ? whole : find(mentions, text);
}

static graphene_rect_t locate_text(const char *text)
{
    graphene_rect_t bounds = {0};
    GtkWidget *widget = find(says, text);
    if (widget)
        g_assert_true(
            gtk_widget_compute_bounds(widget, GTK_WIDGET(gtk_widget_get_native(widget)), &bounds));
    return bounds;
}

/* A new dialog takes no clicks until it is active, and its buttons move as it finds its size. */
static gboolean is_ready_for_click(const char *text)
{
    const graphene_rect_t before = locate_text(text);
    spin_for(2 * (gint64)INPUT_MICROSECONDS);
    const graphene_rect_t after = locate_text(text);
    if (after.size.width <= 0 || !graphene_rect_equal(&before, &after))
        return FALSE;
    GtkNative *native = gtk_widget_get_native(find(says, text));
    return !ADW_IS_MESSAGE_DIALOG(native) || gtk_window_is_active(GTK_WINDOW(native));
}

void driver_click_text(const char *text)
{
    g_test_message("clicking \"%s\"", text);
    WAIT_UNTIL(is_ready_for_click(text));
    driver_click(find(says, text));
}

const char *driver_read(const char *name)
{
    return get_text(driver_find(name));
}

gboolean driver_counts(const char *name, const char *number)
{
    const char *text = driver_read(name);
    return strcspn(text, " ") == strlen(number) && g_str_has_prefix(text, number);
}

GdkPixbuf *driver_photograph(GtkWidget *widget)
{
    WAIT_UNTIL(!pt_editor_is_moving(driver_editor()) ||
               pt_editor_get_playback(driver_editor())->playing);
    driver_settle();
    const int width = gtk_widget_get_width(widget);
    const int height = gtk_widget_get_height(widget);
    g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(widget);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    gdk_paintable_snapshot(picture, snapshot, width, height);
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
    g_assert_nonnull(node);

    GdkPixbuf *photograph = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);
    guint32 *pixels = (guint32 *)gdk_pixbuf_get_pixels(photograph);
    gdk_pixbuf_fill(photograph, 0);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)pixels, CAIRO_FORMAT_ARGB32, width, height, gdk_pixbuf_get_rowstride(photograph));
    cairo_t *cr = cairo_create(surface);
    gsk_render_node_draw(node, cr);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    for (int i = 0; i < width * height; i++)
        pixels[i] = GUINT32_TO_BE(pixels[i] << 8 | 0xFF);
    return photograph;
}

PtColour driver_get_colour(PtPoint point)
{
    g_autoptr(GdkPixbuf) canvas = driver_photograph(driver_find("canvas"));
    return get_pixel(canvas, (int)to_canvas(point).x, (int)to_canvas(point).y) & ~PT_OPAQUE;
}

void driver_choose_file(const char *path)
{
    driver_wait_for_dialog();
    if (path) {
        driver_keys("ctrl+l ctrl+a");
        driver_type(path);
    }
    /* The chooser ignores Enter while it is still looking at the name. One too many would reach the
     * window behind it, so each is given time to work. */
    gint64 next_try = 0;
    WAIT_UNTIL(!driver_find("GtkFileChooserWidget") ||
               (g_get_monotonic_time() > next_try &&
                (driver_keys("Return"), driver_settle(),
                 next_try = g_get_monotonic_time() + G_TIME_SPAN_SECOND, FALSE)));
}

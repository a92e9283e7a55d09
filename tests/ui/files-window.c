/* Opening and saving in the real window. */
#include <glib/gstdio.h>
#include <linux/capability.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include "tests/support/driver.h"
#include "tests/support/worlds.h"

#define MAP \
    "type octile\nheight 5\nwidth 9\nmap\n.........\n....@....\n....@....\n....@....\n.........\n"

static gboolean is_modified(void)
{
    return pt_history_is_modified(pt_editor_get_history(driver_editor()));
}

static void make_an_edit(void)
{
    driver_click_world((PtPoint){4.5, 0.5});
    WAIT_UNTIL(is_modified());
}

static void test_import_is_saved_beside_its_source(void)
{
    g_autofree char *map = write_scratch("level_one.map", MAP);
    g_autofree char *saved = scratch_path("level_one.pathtide");
    driver_open(map);
    g_assert_true(pt_editor_get_playback(driver_editor())->playing);
    g_assert_cmpint(pt_editor_look(driver_editor()).run->result.outcome, ==, PT_OUTCOME_FOUND);
    make_an_edit();
    driver_keys("ctrl+s");
    driver_wait_for_dialog();
    driver_keys("Return");
    WAIT_UNTIL(!is_modified());
    g_autofree char *untouched = read_file(map);
    g_assert_cmpstr(untouched, ==, MAP);
    g_autoptr(PtDocument) document = pt_document_open(saved, NULL, NULL, NULL, NULL);
    g_assert_true(pt_world_is_blocked(document->world, 4));

    g_free(write_scratch("level_one.map", "type octile\nheight 1\nwidth 7\nmap\n@......\n"));
    driver_wait_for_window();
    driver_keys("ctrl+r");
    WAIT_UNTIL(driver_find_text("Grid 7 × 1"));
    g_autofree char *rows = get_rows(driver_document());
    g_assert_cmpstr(rows, ==, "#...#..");
    driver_close();

    /* Both files are now among the recent ones, and the saved one catches up with its source. */
    driver_open(NULL);
    driver_click_text("Open");
    driver_click_text("level_one.pathtide");
    WAIT_UNTIL(driver_find_text("Grid 7 × 1"));
    g_assert_true(pt_world_is_blocked(driver_document()->world, 4));
    driver_close();
}

static void test_bad_file_leaves_the_document(void)
{
    g_autofree char *bad =
        write_scratch("<b>&.map", "type octile\nheight 2\nwidth 3\nmap\n...\n..\n");
    driver_open(NULL);
    make_an_edit();
    g_autofree char *before = write_json(driver_document());
    driver_keys("ctrl+o");
    driver_choose_file(bad);
    driver_click_text("Discard");
    WAIT_UNTIL(driver_find_text("<b>&.map:6: row 1 has 2 cells"));
    driver_click_text("Close");
    g_autofree char *after = write_json(driver_document());
    g_assert_cmpstr(before, ==, after);
    g_assert_true(is_modified());
    driver_close();
}

static void test_unsaved_work_is_asked_about(void)
{
    g_autofree char *typed = scratch_path("kept");
    g_autofree char *saved = scratch_path("kept.pathtide");
    driver_open(NULL);
    make_an_edit();
    driver_keys("ctrl+q");
    driver_click_text("Cancel");
    driver_wait_for_window();
    g_assert_true(is_modified());

    driver_keys("ctrl+w");
    driver_wait_for_dialog();
    driver_click_text("Save");
    WAIT_UNTIL(driver_find("GtkFileChooserWidget"));
    driver_choose_file(typed);
    WAIT_UNTIL(!driver_window());
    g_autoptr(PtDocument) document = pt_document_open(saved, NULL, NULL, NULL, NULL);
    g_assert_true(pt_world_is_blocked(document->world, 4));
}

static void test_failed_save_keeps_the_work(void)
{
    g_autoptr(PtDocument) document = make_grid("......", "4", NULL, (PtCell){0, 0}, (PtCell){5, 0});
    g_autofree char *path = scratch_path("locked.pathtide");
    g_assert_true(pt_document_save(document, path, NULL, NULL));
    g_autofree char *before = read_file(path);
    driver_open(path);
    make_an_edit();
    g_chmod(path, 0444);
    driver_keys("ctrl+w");
    driver_wait_for_dialog();
    driver_click_text("Save");
    WAIT_UNTIL(driver_find_text("the file is read-only"));
    driver_click_text("Cancel");
    g_assert_nonnull(driver_window());
    g_assert_true(is_modified());
    g_autofree char *after = read_file(path);
    g_assert_cmpstr(before, ==, after);
    driver_close();
}

static char *open_and_edit(const char *name)
{
    g_autoptr(PtDocument) document = make_grid("......", "4", NULL, (PtCell){0, 0}, (PtCell){5, 0});
    char *path = scratch_path(name);
    g_assert_true(pt_document_save(document, path, NULL, NULL));
    driver_open(path);
    make_an_edit();
    return path;
}

static void assert_saved_rows(const char *path, const char *expected)
{
    g_autoptr(PtDocument) document = pt_document_open(path, NULL, NULL, NULL, NULL);
    g_autofree char *rows = get_rows(document);
    g_assert_cmpstr(rows, ==, expected);
}

static void test_read_only_folder(void)
{
    g_autofree char *path = open_and_edit("shut/map.pathtide");
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *elsewhere = scratch_path("elsewhere.pathtide");
    g_chmod(folder, 0500);
    driver_keys("ctrl+w");
    driver_wait_for_dialog();
    driver_click_text("Save");
    WAIT_UNTIL(driver_find_text("Permission denied"));
    driver_click_text("Save Elsewhere…");
    WAIT_UNTIL(driver_find("GtkFileChooserWidget"));
    driver_choose_file(elsewhere);
    WAIT_UNTIL(!driver_window());
    g_chmod(folder, 0700);
    assert_saved_rows(path, "......");
    assert_saved_rows(elsewhere, "....#.");
}

/* A limit on the size of files fails a write part of the way through, as a full disk does. */
static void test_full_disk(void)
{
    g_autofree char *path = open_and_edit("full/map.pathtide");
    struct rlimit usual;
    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &usual), ==, 0);
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, usual.rlim_max}), ==, 0);
    driver_keys("ctrl+s");
    WAIT_UNTIL(driver_find_text("no file has been changed"));
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &usual), ==, 0);
    assert_saved_rows(path, "......");
    driver_click_text("Try Again");
    WAIT_UNTIL(!is_modified());
    assert_saved_rows(path, "....#.");
    driver_close();
}

static void change_behind_its_back(const char *path, const char *rows)
{
    g_autoptr(PtDocument) theirs = make_grid(rows, "4", NULL, (PtCell){0, 0}, (PtCell){5, 0});
    g_assert_true(pt_document_save(theirs, path, NULL, NULL));
    driver_keys("ctrl+s");
    WAIT_UNTIL(driver_find_text("The File Has Changed"));
    assert_saved_rows(path, rows);
}

static void test_changed_by_someone_else(void)
{
    g_autofree char *path = open_and_edit("shared.pathtide");
    change_behind_its_back(path, ".#.....");
    driver_click_text("Discard My Changes");
    WAIT_UNTIL(driver_find_text("Grid 7 × 1"));
    driver_wait_for_window();
    make_an_edit();
    change_behind_its_back(path, "..#.....");
    driver_click_text("Overwrite Theirs");
    WAIT_UNTIL(!is_modified());
    assert_saved_rows(path, ".#..#..");

    /* Its own save is no news to it. */
    driver_wait_for_window();
    driver_keys("ctrl+z ctrl+s");
    WAIT_UNTIL(!is_modified());
    assert_saved_rows(path, ".#.....");
    driver_close();
}

static void test_choices_are_remembered(void)
{
    driver_open(NULL);
    gtk_window_set_default_size(driver_window(), 1100, 700);
    WAIT_UNTIL(gtk_widget_get_width(GTK_WIDGET(driver_window())) <= 1100);
    driver_click_text("Display");
    driver_click_text(pt_labels_names[PT_LABELS_NONE].title);
    driver_keys("F9");
    const int width = gtk_widget_get_width(GTK_WIDGET(driver_window()));
    driver_keys("ctrl+w");
    WAIT_UNTIL(!driver_window());
    driver_open(NULL);
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(driver_window())), ==, width);
    g_assert_cmpint(pt_editor_get_display(driver_editor())->appearance.labels, ==, PT_LABELS_NONE);
    g_assert_null(driver_find_text("Explain"));
    driver_close();
}

/* Otherwise no folder is read-only to root. Threads inherit this, so it comes before any. */
static void heed_permissions(void)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct sets[2] = {{0}};
    g_assert_cmpint(syscall(SYS_capget, &header, sets), ==, 0);
    sets[0].effective &= ~(1U << CAP_DAC_OVERRIDE);
    g_assert_cmpint(syscall(SYS_capset, &header, sets), ==, 0);
}

static void test_drop(void)
{
    g_autofree char *map = write_scratch("dropped.map", MAP);
    driver_open(NULL);

    /* Offers the file as a file manager does. */
    g_autofree char *uri = g_filename_to_uri(map, NULL, NULL);
    g_autofree char *list = g_strconcat(uri, "\r\n", NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(list, strlen(list));
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_for_bytes("text/uri-list", bytes);
    GtkDragSource *source = gtk_drag_source_new();
    gtk_drag_source_set_content(source, content);
    GtkWidget *label = gtk_label_new("A file");
    gtk_widget_add_controller(label, GTK_EVENT_CONTROLLER(source));
    GtkWindow *manager = g_object_new(GTK_TYPE_WINDOW, "child", label, "decorated", FALSE,
                                      "default-width", 200, "default-height", 100, NULL);
    gtk_window_present(manager);
    driver_wait_for_dialog();

    driver_point_at(label, 20, 20);
    driver_xdotool(
        "mousedown 1 sleep 0.2 mousemove_relative 20 0 sleep 0.1 mousemove_relative 20 0");
    for (int x = 3; x < 7; x++)
        driver_point_at_world((PtPoint){x, 12});
    driver_xdotool("sleep 0.3 mouseup 1");
    WAIT_UNTIL(driver_find_text("dropped.map"));
    gtk_window_destroy(manager);
    driver_close();
}

int main(int argc, char **argv)
{
    heed_permissions();
    g_test_init(&argc, &argv, NULL);
    driver_init();
    g_test_add_func("/files/import-is-saved-beside-its-source",
                    test_import_is_saved_beside_its_source);
    g_test_add_func("/files/bad-file-leaves-the-document", test_bad_file_leaves_the_document);
    g_test_add_func("/files/unsaved-work-is-asked-about", test_unsaved_work_is_asked_about);
    g_test_add_func("/files/failed-save-keeps-the-work", test_failed_save_keeps_the_work);
    g_test_add_func("/files/read-only-folder", test_read_only_folder);
    g_test_add_func("/files/full-disk", test_full_disk);
    g_test_add_func("/files/changed-by-someone-else", test_changed_by_someone_else);
    g_test_add_func("/files/drop", test_drop);
    g_test_add_func("/files/choices-are-remembered", test_choices_are_remembered);
    return g_test_run();
}

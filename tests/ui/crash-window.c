/* The real program is killed, and its work is recovered. */
#include "core/desktop/recovery.h"
#include "core/io/output.h"
#include "tests/support/driver.h"
#include "tests/support/worlds.h"
#include "ui/editor/files.h"

#include <signal.h>

#define SIDE 1500 /* so that a save takes a moment */

static char *save_blank_map(void)
{
    g_autoptr(PtWorld) world = &pt_grid_new(SIDE, SIDE)->world;
    g_autoptr(PtDocument) document = pt_document_new(world);
    document->start = 0;
    pt_document_set_goal(document, 1);
    char *path = scratch_path("work/blank.pathtide");
    g_assert_true(pt_document_save(document, path, NULL, NULL));
    return path;
}

static guint count_walls(const char *path)
{
    g_autoptr(PtDocument) document = pt_document_open(path, NULL, NULL, NULL, NULL);
    return document ? pt_grid_count_blocked(pt_world_as_grid(document->world)) : G_MAXUINT;
}

static guint count_files(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    guint count = 0;
    while (folder && g_dir_read_name(folder))
        count++;
    return count;
}

static char *get_root(void)
{
    return g_build_filename(g_get_user_state_dir(), "pathtide", "recovery", NULL);
}

static guint count_kept_walls(void)
{
    g_autofree char *root = get_root();
    g_autoptr(GDir) folder = g_dir_open(root, 0, NULL);
    const char *name = folder ? g_dir_read_name(folder) : NULL;
    g_autofree char *copy = name ? g_build_filename(root, name, "work.pathtide", NULL) : NULL;
    return copy ? count_walls(copy) : 0;
}

static GSubprocess *launch(const char *path)
{
    GSubprocess *program =
        g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv("PATHTIDE"), path, NULL);
    g_assert_nonnull(program);
    driver_xdotool("search --sync --onlyvisible --name ^blank.pathtide windowactivate --sync "
                   "sleep 0.5");
    return program;
}

static void add_wall(guint count)
{
    driver_xdotool("getactivewindow mousemove --window %%1 %u 400 sleep 0.1 mousemove_relative 1 0 "
                   "click 1",
                   400 + 10 * count);
    WAIT_UNTIL(count_kept_walls() == count);
}

static void kill_outright(GSubprocess *program)
{
    g_subprocess_send_signal(program, SIGKILL);
    g_assert_true(g_subprocess_wait(program, NULL, NULL));
    g_assert_cmpint(g_subprocess_get_term_sig(program), ==, SIGKILL);
}

static void answer_offer(const char *answer)
{
    driver_open(NULL);
    pt_editor_offer_recovery(driver_editor());
    WAIT_UNTIL(driver_find_text("Pathtide stopped before “blank.pathtide” was saved"));
    driver_click_text(answer);
    driver_wait_for_window();
}

static void recover_and_save(const char *path, guint n_walls)
{
    answer_offer("Recover");
    WAIT_UNTIL(driver_find_text("blank.pathtide •"));
    driver_keys("ctrl+s");
    WAIT_UNTIL(!driver_find_text("blank.pathtide •"));
    g_assert_cmpuint(count_walls(path), ==, n_walls);
    g_autofree char *root = get_root();
    WAIT_UNTIL(count_files(root) == 0);
    driver_close();
}

static void test_killed_while_editing(void)
{
    g_autofree char *path = save_blank_map();
    g_autoptr(GSubprocess) program = launch(path);
    add_wall(1);
    add_wall(2);
    g_autofree char *root = get_root();
    g_auto(PtRecoveryNote) note = {0};
    g_assert_null(pt_recovery_claim(root, &note)); /* it is not for others while its owner lives */
    kill_outright(program);
    g_assert_cmpuint(count_walls(path), ==, 0);
    answer_offer("Not Now");
    driver_close();
    recover_and_save(path, 2);
}

/* Stops the program once its half-written file is there. FALSE if the save got through first. */
static gboolean catch_saving(GSubprocess *program, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *before = pt_file_get_stamp(path);
    g_autoptr(GSubprocess) keys =
        g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, "xdotool", "key", "ctrl+s", NULL);
    const gint64 latest = g_get_monotonic_time() + 20 * G_TIME_SPAN_SECOND;
    for (gboolean saved = FALSE; !saved && count_files(folder) == 1;) {
        g_autofree char *now = pt_file_get_stamp(path);
        saved = !g_str_equal(now, before);
        g_assert_cmpint(g_get_monotonic_time(), <, latest);
    }
    g_subprocess_send_signal(program, SIGSTOP);
    g_assert_true(g_subprocess_wait_check(keys, NULL, NULL));
    g_usleep(200 * G_TIME_SPAN_MILLISECOND);
    if (count_files(folder) > 1)
        return TRUE;
    g_subprocess_send_signal(program, SIGCONT);
    WAIT_UNTIL(count_kept_walls() == 0);
    return FALSE;
}

static void test_killed_while_saving(void)
{
    g_autofree char *path = save_blank_map();
    g_autoptr(GSubprocess) program = launch(path);
    guint n_walls = 0;
    do {
        g_assert_cmpuint(n_walls, <, 30);
        add_wall(++n_walls);
    } while (!catch_saving(program, path));
    kill_outright(program);
    g_assert_cmpuint(count_walls(path), ==, n_walls - 1);
    recover_and_save(path, n_walls);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    driver_init();
    g_test_add_func("/crash/killed-while-editing", test_killed_while_editing);
    g_test_add_func("/crash/killed-while-saving", test_killed_while_saving);
    return g_test_run();
}

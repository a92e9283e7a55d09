/* Opening, saving and recovering, and following a level's source. */
#include "ui/editor/files.h"
#include "core/desktop/recovery.h"
#include "tests/support/headless.h"
#include "ui/editor/actions.h"
#include "ui/editor/diagnosis.h"
#include "ui/editor/library.h"

#include <glib/gstdio.h>
#include <linux/capability.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

static PtDocument *make_row(const char *row)
{
    return make_grid(row, "4", NULL, (PtCell){0, 0}, (PtCell){5, 0});
}

static const char *open_and_edit(const char *name)
{
    const char *path = open_saved(make_row("......"), name);
    click(cell(4, 0));
    g_assert_true(is_modified());
    return path;
}

static void assert_saved_rows(const char *path, const char *expected)
{
    g_autoptr(PtDocument) saved = pt_document_open(path, NULL, NULL, NULL, NULL);
    g_autofree char *rows = get_rows(saved);
    g_assert_cmpstr(rows, ==, expected);
}

static void test_import_is_saved_beside_its_source(void)
{
    static const char text[] = "type octile\nheight 2\nwidth 9\nmap\n.........\n.........\n";
    g_autofree char *map = write_scratch("level_one.map", text);
    g_autofree char *saved = scratch_path("level_one.pathtide");
    open_editor(map);
    g_assert_true(pt_editor_is_moving(editor()) && was_requested(PT_REQUEST_ADD_RECENT));
    g_assert_cmpint(pt_editor_look(editor()).run->result.outcome, ==, PT_OUTCOME_FOUND);
    click(cell(4, 0));
    act("save");
    choose_file(NULL);
    g_assert_true(!is_modified() && was_requested(PT_REQUEST_ADD_RECENT));
    g_autofree char *untouched = read_file(map);
    g_assert_cmpstr(untouched, ==, text);
    assert_saved_rows(saved, "....#..../.........");

    g_free(write_scratch("level_one.map", "type octile\nheight 1\nwidth 7\nmap\n@......\n"));
    act("reload");
    g_assert_true(has_rows("#...#.."));
    close_editor();

    /* The saved document catches up with its source. */
    open_editor(saved);
    g_assert_true(has_rows("#...#.."));
    close_editor();
}

static void test_failed_save_keeps_the_work(void)
{
    const char *path = open_and_edit("locked.pathtide");
    g_chmod(path, 0444);
    act("close");
    answer("save");
    g_assert_true(was_told("the file is read-only"));
    answer("cancel");
    g_assert_true(is_modified() && !was_requested(PT_REQUEST_CLOSE_WINDOW));
    assert_saved_rows(path, "......");
    close_editor();
}

static void test_read_only_folder(void)
{
    const char *path = open_and_edit("shut/map.pathtide");
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *elsewhere = scratch_path("elsewhere.pathtide");
    g_chmod(folder, 0500);
    act("close");
    answer("save");
    g_assert_true(was_told("Permission denied"));
    answer("elsewhere");
    choose_file(elsewhere);
    g_assert_true(was_requested(PT_REQUEST_CLOSE_WINDOW));
    g_chmod(folder, 0700);
    assert_saved_rows(path, "......");
    assert_saved_rows(elsewhere, "....#.");
    close_editor();
}

/* A limit on the size of files fails a write part of the way through, as a full disk does. */
static void test_full_disk(void)
{
    const char *path = open_and_edit("full/map.pathtide");
    struct rlimit usual;
    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &usual), ==, 0);
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, usual.rlim_max}), ==, 0);
    act("save");
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &usual), ==, 0);
    g_assert_true(was_told("no file has been changed"));
    assert_saved_rows(path, "......");
    answer("again");
    g_assert_false(is_modified());
    assert_saved_rows(path, "....#.");
    close_editor();
}

static void change_behind_its_back(const char *path, const char *row)
{
    g_autoptr(PtDocument) theirs = make_row(row);
    g_assert_true(pt_document_save(theirs, path, NULL, NULL));
    act("save");
    g_assert_true(was_told("The File Has Changed"));
    assert_saved_rows(path, row);
}

static void test_changed_by_someone_else(void)
{
    const char *path = open_and_edit("shared.pathtide");
    change_behind_its_back(path, ".#.....");
    answer("reopen");
    g_assert_true(has_rows(".#....."));
    click(cell(4, 0));
    change_behind_its_back(path, "..#.....");
    answer("write");
    assert_saved_rows(path, ".#..#..");

    /* Its own save is no news to it. */
    act("undo save");
    assert_saved_rows(path, ".#.....");
    close_editor();
}

static void test_an_added_extension_replaces_nothing_unasked(void)
{
    g_autofree char *typed = scratch_path("taken");
    g_autofree char *taken = write_scratch("taken.pathtide", "mine");
    open_and_edit("map.pathtide");
    act("save-as");
    choose_file(typed);
    g_assert_true(was_told("already exists"));
    answer("cancel");
    g_autofree char *kept = read_file(taken);
    g_assert_cmpstr(kept, ==, "mine");
    close_editor();
}

static void test_closing_waits_for_a_save(void)
{
    const char *path = open_and_edit("map.pathtide");
    pt_editor_activate(editor(), "save", NULL);
    pt_editor_activate(editor(), "close", NULL);
    g_assert_false(was_requested(PT_REQUEST_CLOSE_WINDOW));
    settle();
    g_assert_true(was_requested(PT_REQUEST_CLOSE_WINDOW) && !was_told("Save Changes?"));
    assert_saved_rows(path, "....#.");
    close_editor();
}

static void test_an_edit_while_opening_is_asked_about(void)
{
    g_autofree char *other = write_scratch("other.txt", "S.G\n");
    open_saved(make_row("......"), "map.pathtide");
    pt_editor_open(editor(), other);
    pt_editor_set_title(editor(), "Mine");
    settle();
    g_assert_true(was_told("Save Changes?") && has_rows("......"));
    answer("discard");
    g_assert_true(has_rows("..."));
    close_editor();
}

static gboolean is_offered_after_a_crash(void)
{
    open_editor(NULL);
    pt_editor_offer_recovery(editor());
    return was_told("Pathtide stopped before “lost” was saved");
}

static void leave_work_behind(void)
{
    g_autofree char *root = g_build_filename(g_get_user_state_dir(), "pathtide", "recovery", NULL);
    g_autoptr(PtDocument) work = make_row("..#...");
    PtRecovery *copy = pt_recovery_new(root);
    g_assert_true(pt_recovery_write(copy, work, &(PtRecoveryNote){(char *)"lost"}, NULL));
    pt_recovery_unref(copy);
}

static void test_work_is_recovered(void)
{
    leave_work_behind();
    g_assert_true(is_offered_after_a_crash());
    answer("cancel");
    close_editor();
    g_assert_true(is_offered_after_a_crash());
    answer("recover");
    g_assert_true(has_rows("..#...") && is_modified());
    close_editor();
}

static void test_recovered_work_is_discarded(void)
{
    leave_work_behind();
    g_assert_true(is_offered_after_a_crash());
    answer("discard");
    close_editor();
    g_assert_false(is_offered_after_a_crash());
    close_editor();
}

#define HEDGE(walls)                                                                          \
    "<map orientation='orthogonal' width='3' height='2' tilewidth='8' tileheight='8'><layer " \
    "name='Collision' width='3' height='2'><data encoding='csv'>" walls "</data></layer></map>"

static void test_the_source_is_followed(void)
{
    g_autofree char *path = write_scratch("hedge.tmx", HEDGE("0,1,0,0,0,0"));
    open_editor(path);
    act("tool::wall");
    click(cell(1, 1));
    g_autofree char *edits =
        pt_source_list_edits(document()->source, pt_world_as_grid(document()->world));
    g_assert_cmpstr(edits, ==, "1,1: Floor → Wall\n");

    g_assert_true(g_file_set_contents(path, HEDGE("0,0,0,0,0,0"), 100, NULL));
    AWAIT(was_told("the map stays"));
    g_assert_true(has_rows(".#./.#.") && pt_editor_get_source_error(editor()));
    g_assert_true(g_file_set_contents(path, HEDGE("0,0,0,0,0,0"), -1, NULL));
    AWAIT(!pt_editor_get_source_error(editor()));
    g_assert_true(has_rows(".../.#."));
    close_editor();
}

static void assert_diagnosed(const char *summary, const char *subtitle)
{
    settle();
    g_autofree char *found = pt_diagnosis_summarise(pt_editor_get_diagnosis(editor()));
    g_autofree char *description = pt_editor_describe_document(editor());
    g_assert_cmpstr(found, ==, summary);
    assert_contains(description, subtitle);
}

static void test_with_edits_or_as_shipped(void)
{
    g_autofree char *path = write_scratch("hall.txt", "S.#.G\n..#..\n");
    open_editor(path);
    act("diagnose");
    assert_diagnosed("1 error", "As it ships · Grid");
    pt_editor_apply_fix(editor(), 0);
    assert_diagnosed("1 warning", "With my edits · Grid");
    pt_editor_show_shipped(editor(), TRUE);
    assert_diagnosed("1 error, 1 warning", "As it ships · Grid");
    pt_editor_show_shipped(editor(), FALSE);
    assert_diagnosed("1 warning", "With my edits · Grid");
    close_editor();
}

static void test_preferences_of_two_programs_are_merged(void)
{
    PtPreferences *other = pt_preferences_load();
    open_editor(NULL);
    act("labels::none close");
    pt_preferences_save(pt_editor_get_preferences(editor()));
    close_editor();
    pt_library_finish_lesson(other, "costs");
    pt_preferences_free(other);

    open_editor(NULL);
    g_assert_cmpint(display()->appearance.labels, ==, PT_LABELS_NONE);
    g_assert_true(pt_library_is_finished(pt_editor_get_preferences(editor()), "costs"));
    close_editor();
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

int main(int argc, char **argv)
{
    heed_permissions();
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/files/import-is-saved-beside-its-source",
                    test_import_is_saved_beside_its_source);
    g_test_add_func("/files/failed-save-keeps-the-work", test_failed_save_keeps_the_work);
    g_test_add_func("/files/read-only-folder", test_read_only_folder);
    g_test_add_func("/files/full-disk", test_full_disk);
    g_test_add_func("/files/changed-by-someone-else", test_changed_by_someone_else);
    g_test_add_func("/files/an-added-extension-replaces-nothing-unasked",
                    test_an_added_extension_replaces_nothing_unasked);
    g_test_add_func("/files/closing-waits-for-a-save", test_closing_waits_for_a_save);
    g_test_add_func("/files/an-edit-while-opening-is-asked-about",
                    test_an_edit_while_opening_is_asked_about);
    g_test_add_func("/files/work-is-recovered", test_work_is_recovered);
    g_test_add_func("/files/recovered-work-is-discarded", test_recovered_work_is_discarded);
    g_test_add_func("/files/the-source-is-followed", test_the_source_is_followed);
    g_test_add_func("/files/with-edits-or-as-shipped", test_with_edits_or_as_shipped);
    g_test_add_func("/files/preferences-of-two-programs-are-merged",
                    test_preferences_of_two_programs_are_merged);
    return g_test_run();
}

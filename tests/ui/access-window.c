/* The real program as a screen reader meets it, through AT-SPI. */
#include <atspi/atspi.h>

#include "tests/support/driver.h"
#include "tests/support/worlds.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(AtspiAccessible, g_object_unref)

typedef struct {
    GString *nameless;
    guint n_controls;
    char *map; /* the canvas's description */
} Survey;

static gboolean is_control(AtspiRole role)
{
    static const AtspiRole roles[] = {
        ATSPI_ROLE_PUSH_BUTTON,  ATSPI_ROLE_TOGGLE_BUTTON, ATSPI_ROLE_CHECK_BOX,
        ATSPI_ROLE_RADIO_BUTTON, ATSPI_ROLE_COMBO_BOX,     ATSPI_ROLE_SPIN_BUTTON,
        ATSPI_ROLE_SLIDER,       ATSPI_ROLE_TEXT,          ATSPI_ROLE_ENTRY,
        ATSPI_ROLE_PAGE_TAB,     ATSPI_ROLE_MENU_ITEM,
    };
    for (gsize i = 0; i < G_N_ELEMENTS(roles); i++) {
        if (roles[i] == role)
            return TRUE;
    }
    return FALSE;
}

/* The parts that GTK makes a control of go by its name. `near` is the last name that was met. */
static void look_at(AtspiAccessible *node, Survey *survey, GString *near)
{
    g_autofree char *name = atspi_accessible_get_name(node, NULL);
    const AtspiRole role = atspi_accessible_get_role(node, NULL);
    /* Failing a name, GTK 4.8 gives that of the type. */
    const gboolean is_named =
        name && *name && !g_regex_match_simple("^(Gtk|Adw|Pt)[A-Z]|^[a-z-]+$", name, 0, 0);
    if (g_strcmp0(name, "Map") == 0 && role == ATSPI_ROLE_IMAGE) {
        g_free(survey->map);
        survey->map = atspi_accessible_get_description(node, NULL);
    }
    if (is_control(role) && !is_named)
        g_string_append_printf(survey->nameless, "\n  %s (role %d) after \"%s\"", name, role,
                               near->str);
    if (is_named)
        g_string_assign(near, name);
    survey->n_controls += is_control(role);
    const int count = is_control(role) ? 0 : atspi_accessible_get_child_count(node, NULL);
    for (int i = 0; i < count; i++) {
        g_autoptr(AtspiAccessible) child = atspi_accessible_get_child_at_index(node, i, NULL);
        if (child)
            look_at(child, survey, near);
    }
}

static Survey take_survey(void)
{
    g_autoptr(AtspiAccessible) desktop = atspi_get_desktop(0);
    g_autoptr(GString) near = g_string_new(NULL);
    Survey survey = {g_string_new(NULL)};
    for (int i = 0; i < atspi_accessible_get_child_count(desktop, NULL); i++) {
        g_autoptr(AtspiAccessible) program = atspi_accessible_get_child_at_index(desktop, i, NULL);
        if (!program)
            continue;
        atspi_accessible_set_cache_mask(program, ATSPI_CACHE_NONE);
        look_at(program, &survey, near);
    }
    return survey;
}

static gboolean is_all_named_and_says(const char *words)
{
    Survey survey = take_survey();
    g_autoptr(GString) nameless = survey.nameless;
    g_autofree char *map = survey.map;
    if (survey.n_controls < 10 || (*words && !(map && strstr(map, words))))
        return FALSE;
    if (nameless->len > 0)
        g_test_fail_printf("controls without a name:%s", nameless->str);
    if (nameless->len > 0)
        g_printerr("NAMELESS%s\n", nameless->str);
    return TRUE;
}

/* AT-SPI's client warns that GTK 4.8 has no cache ready for it, and does without. */
static gboolean is_fatal(const char *domain, GLogLevelFlags level, const char *message,
                         gpointer unused)
{
    return g_strcmp0(domain, "dbind") != 0;
}

static void ignore(const char *domain, GLogLevelFlags level, const char *message, gpointer unused)
{
}

/* Each step is keys to press, and what the canvas must say afterwards. */
static void walk_through(const char *example, const char *const *steps)
{
    g_test_log_set_fatal_handler(is_fatal, NULL);
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "resources", example, NULL);
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_autofree char *state = scratch_path(example); /* or the last one's work would be offered */
    g_subprocess_launcher_setenv(launcher, "XDG_STATE_HOME", state, TRUE);
    g_subprocess_launcher_unsetenv(launcher, "GTK_A11Y");
    /* It is killed before any leak check, so it needs no slow unwinder for suppressions. */
    g_subprocess_launcher_unsetenv(launcher, "ASAN_OPTIONS");
    /* GTK 4.8 warns of questions that AT-SPI's client asks of every widget. */
    g_subprocess_launcher_unsetenv(launcher, "G_DEBUG");
    g_autoptr(GSubprocess) program =
        g_subprocess_launcher_spawn(launcher, NULL, g_getenv("PATHTIDE"), path, NULL);
    driver_xdotool("search --sync --onlyvisible --name Pathtide$ windowactivate --sync sleep 0.5");
    for (; *steps; steps += 2) {
        g_test_message("%s", steps[0]);
        driver_xdotool("key --delay 100 %s sleep 0.4", steps[0]);
        WAIT_UNTIL(is_all_named_and_says(steps[1]));
    }
    g_subprocess_force_exit(program);
    g_assert_true(g_subprocess_wait(program, NULL, NULL));
}

static void test_grid(void)
{
    walk_through("examples/forest-detour.pathtide",
                 (const char *const[]){"Home Right Right",
                                       "A*, step 2 of",
                                       "shift+Right",
                                       "",
                                       "t ctrl+t",
                                       "",
                                       "ctrl+2",
                                       "step",
                                       "ctrl+d",
                                       "",
                                       "ctrl+1 ctrl+shift+a ctrl+shift+p",
                                       "",
                                       "ctrl+b",
                                       "",
                                       "ctrl+e",
                                       "",
                                       "Escape ctrl+g",
                                       "",
                                       "Escape ctrl+p",
                                       "",
                                       "Escape ctrl+h",
                                       "",
                                       NULL});
}

static void test_other_worlds(void)
{
    walk_through("examples/romania.pathtide",
                 (const char *const[]){"Home Right Right", "Took Sibiu", "k", "", NULL});
    walk_through("examples/tower-defence.pathtide",
                 (const char *const[]){"Home Right", "Tick 1 of", "a", "", NULL});
    walk_through("examples/rooftops.pathtide",
                 (const char *const[]){"End", "step", "bracketright", "", "ctrl+4", "", NULL});
    walk_through("lessons/costs.pathtide", (const char *const[]){"End", "step", NULL});
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    driver_init();
    g_log_set_handler("dbind", G_LOG_LEVEL_WARNING | G_LOG_FLAG_FATAL, ignore, NULL);
    g_assert_cmpint(atspi_init(), ==, 0);
    g_test_add_func("/access/grid", test_grid);
    g_test_add_func("/access/other-worlds", test_other_worlds);
    return g_test_run();
}

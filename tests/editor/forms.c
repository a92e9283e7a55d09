/* Uses the forms' controls at random, as either front end would. */
#include "ui/editor/forms/forms.h"
#include "tests/support/headless.h"
#include "ui/editor/actions.h"

#include <pango/pango.h>

#define USES 60

static void ignore(gpointer data)
{
}

static gboolean has_name(gconstpointer action, gconstpointer name)
{
    return g_str_equal(((const PtEditorAction *)action)->name, name);
}

static gboolean is_action(const char *name)
{
    g_autoptr(GPtrArray) actions = pt_editor_list_actions();
    return g_ptr_array_find_with_equal_func(actions, name, has_name, NULL);
}

static void assert_sound(const PtForm *form)
{
    for (guint i = 0; i < form->items->len; i++) {
        const PtItem *item = pt_form_item(form, i);
        if (item->action && !is_action(item->action))
            g_error("%s: there is no action %s", form->klass->name, item->action);
        if (item->traits & PT_ITEM_IS_MARKUP && item->text)
            g_assert_true(pango_parse_markup(item->text, -1, 0, NULL, NULL, NULL, NULL));
        g_assert_cmpuint(item->end, <=, form->items->len);
    }
}

/* Returns whether it found a control to use. */
static gboolean use(PtForm *form, GRand *rand)
{
    if (form->items->len == 0)
        return FALSE;
    const guint position = g_rand_int(rand) % form->items->len;
    const PtItem *item = pt_form_item(form, position);
    if (item->kind < PT_ITEM_BUTTON || item->kind > PT_ITEM_SLIDER ||
        item->traits & PT_ITEM_IS_DISABLED)
        return FALSE;
    if (item->kind == PT_ITEM_MENU) {
        g_autoptr(PtForm) menu = pt_form_open_menu(form, position);
        assert_sound(menu);
        return use(menu, rand);
    }
    const double number = item->kind == PT_ITEM_CHOICE
                              ? g_rand_int(rand) % MAX(g_strv_length(item->choices), 1)
                          : item->kind >= PT_ITEM_NUMBER ? item->value + item->step
                                                         : !(item->traits & PT_ITEM_IS_ON);
    pt_form_respond(form, position, (PtResponse){PT_RESPONSE_GIVEN, number});
    return TRUE;
}

static void test_example(gconstpointer name)
{
    static const PtFormClass *const others[] = {&pt_algorithm_bar, &pt_view_bar,   &pt_verdict_bar,
                                                &pt_zoom_bar,      &pt_learn_form, &pt_lesson_form};
    static const char *const modes[] = {"search", "agents", "diagnose"};
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "../resources", name, NULL);
    g_autoptr(GRand) rand = g_rand_new_with_seed(g_str_hash(name));
    g_autoptr(GPtrArray) forms = g_ptr_array_new_with_free_func((GDestroyNotify)pt_form_free);
    /* A copy, since some buttons write beside a level. */
    g_autofree char *text = read_file(path);
    g_autofree char *copy = write_scratch(name, text);
    open_editor(copy);
    for (gsize i = 0; pt_inspector_forms[i]; i++)
        g_ptr_array_add(forms, pt_form_new(pt_inspector_forms[i], editor(), ignore, NULL));
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        g_ptr_array_add(forms, pt_form_new(others[i], editor(), ignore, NULL));

    guint used = 0;
    for (guint turn = 0; used < USES && turn < 100 * USES; turn++) {
        PtForm *form = forms->pdata[g_rand_int(rand) % forms->len];
        if (!pt_form_is_shown(form))
            continue;
        pt_form_describe(form);
        assert_sound(form);
        if (!use(form, rand))
            continue;
        if (++used % (USES / 3) == 0)
            pt_editor_activate(editor(), "mode", modes[used / (USES / 3) % 3]);
        settle();
    }
    g_assert_cmpuint(used, ==, USES);
    g_ptr_array_set_size(forms, 0);
    close_editor();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/forms/grid", "examples/dungeon.pathtide", test_example);
    g_test_add_data_func("/forms/graph", "examples/romania.pathtide", test_example);
    g_test_add_data_func("/forms/platformer", "examples/rooftops.pathtide", test_example);
    g_test_add_data_func("/forms/agents", "examples/cat-and-mouse.pathtide", test_example);
    g_test_add_data_func("/forms/level", "examples/cellar.tmx", test_example);
    g_test_add_data_func("/forms/lesson", "lessons/astar.pathtide", test_example);
    return g_test_run();
}

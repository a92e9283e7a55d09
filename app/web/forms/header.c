/* The bar at the top of the page, and its menus; and a figure's few choices. */

#include "app/web/web.h"
#include "ui/editor/files.h"
#include "ui/editor/story.h"
#include "ui/editor/teaching.h"

typedef struct {
    const char *title, *action; /* both NULL between groups */
} Entry;

/* What does not apply now is left out. */
static void add_entries(PtForm *menu, const Entry *entries, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        if (!entries[i].action)
            pt_form_add(menu, (PtItem){PT_ITEM_TEXT});
        else if (pt_editor_is_enabled(menu->editor, entries[i].action))
            pt_form_add(menu,
                        (PtItem){PT_ITEM_BUTTON, _(entries[i].title), .action = entries[i].action});
    }
}

static void list_map(PtForm *menu, guint index)
{
    static const Entry entries[] = {
        {N_("Change the Title…"), "title"},
        {N_("Generate a Map…"), "generate"},
        {N_("Resize…"), "resize"},
        {N_("Clear"), "clear"},
        {NULL},
        {N_("Turn into a Graph"), "make-graph"},
        {N_("Turn into a Platformer"), "make-level"},
        {N_("Edit as Text…"), "edit-as-text"},
        {N_("Lay Out Automatically"), "lay-out"},
        {N_("Background Picture…"), "choose-picture"},
        {N_("Remove the Picture"), "remove-picture"},
        {NULL},
        {N_("Load Agents from a Scenario…"), "load-scenario"},
        {N_("Play a Solver’s Plan…"), "play-plan"},
        {N_("Play a Student’s Trace…"), "play-trace"},
    };
    add_entries(menu, entries, G_N_ELEMENTS(entries));
}

static void copy_link(PtForm *form, const PtResponse *response)
{
    pt_web_copy_link();
}

static void list_sharing(PtForm *menu, guint index)
{
    static const Entry entries[] = {
        {N_("Web Page…"), "share-page"},
        {N_("Lesson or Homework…"), "make-lesson"},
        {NULL},
        {N_("Graph as DOT"), "export-dot"},
        {N_("Graph as GraphML"), "export-graphml"},
        {N_("Grid as CSV"), "export-csv"},
        {N_("Grid as TMX"), "export-tmx"},
        {N_("Navigation Graph for a Game"), "export-baked"},
        {N_("Agents’ Plan"), "save-plan"},
    };
    pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _("Copy a Link"), .respond = copy_link});
    add_entries(menu, entries, G_N_ELEMENTS(entries));
}

static void open_folder(PtForm *form, const PtResponse *response)
{
    pt_web_choose_folder();
}

static void open_own(PtForm *form, const PtResponse *response)
{
    if (pt_web.page.kind == PT_PAGE_FIGURE)
        pt_web_open_own(form->editor, NULL);
    else
        pt_editor_when_safe(form->editor, pt_web_open_own, NULL);
}

static void set_style(PtForm *form, const PtResponse *response)
{
    pt_web_set_style((int)response->index);
}

static void open_dialog(PtForm *form, const PtResponse *response)
{
    pt_dialog_open(response->index);
}

static void list_main(PtForm *menu, guint index)
{
    static const Entry opening[] = {{N_("New…"), "new"}, {N_("Open…"), "open"}};
    static const Entry rest[] = {{N_("Paste or Type a Map or Graph…"), "paste"},
                                 {N_("Save"), "save"},
                                 {N_("Save Your Answers"), "save-answers"},
                                 {NULL},
                                 {N_("Inspector"), "sidebar"}};
    add_entries(menu, opening, G_N_ELEMENTS(opening));
    if (pt_web.page.kind == PT_PAGE_FULL)
        pt_form_add(menu,
                    (PtItem){PT_ITEM_BUTTON, _("Open a Game’s Folder…"), .respond = open_folder});
    if (pt_dialog_has_files())
        pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _("Open Another of Its Levels…"),
                                   .index = PT_DIALOG_FILES, .respond = open_dialog});
    if (pt_web.page.kind == PT_PAGE_FULL && pt_message_get_text(pt_web.description, "document"))
        pt_form_add(menu,
                    (PtItem){PT_ITEM_BUTTON, _("Open This Page’s Own Map"), .respond = open_own});
    add_entries(menu, rest, G_N_ELEMENTS(rest));
    pt_form_add(menu, (PtItem){PT_ITEM_TEXT, _("Style")});
    for (guint i = 0; pt_style_names[i].name; i++)
        pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _(pt_style_names[i].title), NULL,
                                   pt_traits_if((int)i == pt_web_get_style(), PT_ITEM_IS_ON),
                                   .index = i, .respond = set_style});
    pt_form_add(menu, (PtItem){PT_ITEM_TEXT});
    pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _("Keyboard Shortcuts"),
                               .index = PT_DIALOG_SHORTCUTS, .respond = open_dialog});
    pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _("About Pathtide"), .index = PT_DIALOG_ABOUT,
                               .respond = open_dialog});
}

static void add_modes(PtForm *form)
{
    static const struct {
        const char *mode, *title, *tip;
    } modes[] = {
        {"search", N_("Search"), N_("Watch a search, or compare several")},
        {"agents", N_("Agents"), N_("Place characters that find their own way")},
        {"diagnose", N_("Diagnose"), N_("Find what is wrong with the level, and what mends it")},
        {"chase", N_("Play"), N_("Run and jump while enemies chase you")},
        {"studio", N_("Story"), N_("Watch this map’s storyboard")},
    };
    const PtDocument *document = pt_editor_get_document(form->editor);
    const gboolean applies[] = {TRUE, TRUE, TRUE, pt_view_suits(PT_VIEW_CHASE, document->world),
                                pt_storyboard_tells_story(&document->storyboard)};
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .style = "modes"});
    for (gsize i = 0; i < G_N_ELEMENTS(modes); i++) {
        if (applies[i])
            pt_form_add(form, (PtItem){PT_ITEM_TOGGLE, _(modes[i].title), "flat",
                                       .name = pt_form_printf(form, "%s-view", modes[i].mode),
                                       .tip = _(modes[i].tip), .action = "mode",
                                       .target = modes[i].mode});
    }
    pt_form_end(form);
}

/* Its state is the subtitle, which may compare the whole map with its source, and so waits for the
 * end of a stroke. */
static void clear(gpointer state)
{
    g_free(*(char **)state);
}

static void add_title(PtForm *form, PtEditor *editor)
{
    char **subtitle = form->state;
    if (!pt_editor_is_in_stroke(editor)) {
        g_free(*subtitle);
        *subtitle = pt_editor_describe_document(editor);
    }
    const gboolean is_full = pt_web.page.kind == PT_PAGE_FULL;
    const char *title = pt_form_printf(form, "%s%s", pt_editor_get_title(editor),
                                       is_full && pt_editor_has_unsaved_work(editor) ? " •" : "");
    if (is_full)
        pt_form_add(form, (PtItem){PT_ITEM_MENU, title, "flat document", .name = "map-menu",
                                   .tip = _("Rename, generate, resize or convert this map"),
                                   .note = *subtitle, .list = list_map});
    else
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, title, "heading document", PT_ITEM_IS_ONE_LINE});
}

static void describe(PtForm *form, PtEditor *editor)
{
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .style = "first"});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Home"), .name = "home",
                               .tip = _("New maps, lessons and examples"), .icon = "home",
                               .action = "start-page"});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Undo"), "flat", PT_ITEM_HIDES_TEXT, "undo",
                               .tip = _("Undo (Ctrl+Z)"), .icon = "undo", .action = "undo"});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Redo"), "flat", PT_ITEM_HIDES_TEXT, "redo",
                               .tip = _("Redo (Ctrl+Shift+Z)"), .icon = "redo", .action = "redo"});
    add_title(form, editor);
    pt_form_end(form);
    if (!pt_editor_get_lesson_step(editor))
        add_modes(form);
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .style = "last", .name = "last"});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Save"), .name = "save", .tip = _("Save (Ctrl+S)"),
                               .action = "save"});
    if (pt_web.page.kind == PT_PAGE_FULL)
        pt_form_add(form, (PtItem){PT_ITEM_MENU, _("Share"), "suggested-action", .name = "share",
                                   .list = list_sharing});
    pt_form_add(form, (PtItem){PT_ITEM_MENU, _("Main menu"), "flat", PT_ITEM_HIDES_TEXT,
                               "main-menu", .icon = "menu", .list = list_main});
    pt_form_end(form);
}

const PtFormClass pt_header_form = {"header-bar",
                                    NULL,
                                    describe,
                                    PT_CHANGED_FILE | PT_CHANGED_DOCUMENT | PT_CHANGED_TEACHING,
                                    .state_size = sizeof(char *),
                                    .clear = clear};

static void describe_figure(PtForm *form, PtEditor *editor)
{
    pt_form_begin(form, (PtItem){PT_ITEM_ROW});
    if (pt_web_has(PT_PAGE_MOVES))
        pt_form_add_ways(form);
    if (pt_web_has(PT_PAGE_DETAIL))
        pt_form_add_detail(form);
    pt_form_end(form);
}

const PtFormClass pt_figure_bar = {"view-bar", NULL, describe_figure,
                                   PT_CHANGED_DOCUMENT | PT_CHANGED_RUN | PT_CHANGED_LAYOUT};

static void toggle_story(PtForm *form, const PtResponse *response)
{
    if (pt_editor_get_display(form->editor)->on_story)
        pt_editor_show_story(form->editor, FALSE);
    else
        pt_editor_play_any_story(form->editor);
}

static void list_figure(PtForm *menu, guint index)
{
    static const Entry entries[] = {{N_("Undo"), "undo"}, {N_("Redo"), "redo"}};
    add_entries(menu, entries, G_N_ELEMENTS(entries));
    pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _("Put the Map Back"), .respond = open_own});
    pt_form_add(menu, (PtItem){PT_ITEM_TEXT});
    pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _("About Pathtide"), .index = PT_DIALOG_ABOUT,
                               .respond = open_dialog});
}

void pt_form_add_figure_menu(PtForm *form)
{
    if (pt_storyboard_tells_story(&pt_editor_get_document(form->editor)->storyboard))
        pt_form_add(
            form, (PtItem){PT_ITEM_BUTTON,
                           pt_editor_get_display(form->editor)->on_story ? _("Try It") : _("Story"),
                           "small", .name = "story", .respond = toggle_story});
    pt_form_add(form, (PtItem){PT_ITEM_MENU, _("Menu"), "flat", PT_ITEM_HIDES_TEXT, "main-menu",
                               .icon = "menu", .list = list_figure});
}

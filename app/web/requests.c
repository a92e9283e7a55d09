/* What the editor asks of the page: messages, dialogs, files, the clipboard and the focus. */

#include "app/web/web.h"
#include "core/io/format.h"
#include "core/io/output.h"
#include "ui/editor/editor-private.h"
#include "ui/editor/files.h"
#include "ui/editor/gestures.h"
#include "ui/editor/typing.h"

/* Where the script puts the user's files, and takes downloads from. */
#define FILES "/files/"
#define DOWNLOADS "/downloads/"

static PtReply awaiting_file;

static void send_text(const char *type, const char *text)
{
    json_t *members = json_object();
    pt_json_add_text(members, "text", text);
    pt_web_send(type, members);
}

static void tell(gpointer unused, const char *heading, const char *body)
{
    g_autoptr(GString) text = g_string_new(body);
    g_string_replace(text, FILES, "", 0);
    if (!heading) {
        send_text("toast", text->str);
        return;
    }
    if (strstr(body, g_strerror(ENOENT)) || strstr(body, "is missing"))
        g_string_append(text, _("\n\nA page sees only the files that it is given. Drop the level "
                                "together with those that it uses, or drop its whole folder."));
    else if (strstr(body, "limit") && strstr(body, FILES))
        g_string_append(text,
                        _("\n\nThat is a web page’s limit. The desktop app opens larger files."));
    pt_question_ask(&(PtQuestion){heading, text->str}, NULL);
}

static void ask(gpointer unused, const PtQuestion *question, PtReply reply)
{
    g_autoptr(GString) body = g_string_new(question->body);
    PtQuestion plain = *question;
    g_string_replace(body, FILES, "", 0);
    plain.body = body->str;
    pt_question_ask(&plain, reply);
}

/* Beside the level that it is made from, so that it names that level rightly once the user has put
 * it there. */
static char *choose_where(const PtFileChoice *choice)
{
    static guint n_folders;
    char *path = choice->near ? pt_path_resolve(choice->near, choice->name) : NULL;
    if (path &&
        (pt_path_has_extension(path, ".pathtide") || !g_file_test(path, G_FILE_TEST_EXISTS)))
        return path;
    g_free(path);
    g_autofree char *folder = g_strdup_printf(DOWNLOADS "%u", ++n_folders);
    g_mkdir_with_parents(folder, 0700);
    return g_build_filename(folder, choice->name, NULL);
}

static void choose_file(gpointer unused, const PtFileChoice *choice, PtReply reply)
{
    if (choice->name) {
        g_autofree char *path = choose_where(choice);
        reply(pt_web.editor, path);
        return;
    }
    awaiting_file = reply;
    pt_web_send("choose", json_pack("{s:b}", "folder", FALSE));
}

void pt_web_choose_folder(void)
{
    awaiting_file = NULL;
    pt_web_send("choose", json_pack("{s:b}", "folder", TRUE));
}

/* Among many files, the higher the likelier that it is the one to open. */
static int rank(const char *path)
{
    const PtFormat *format = pt_format_find_by_extension(path);
    if (!format)
        return 0;
    if (format == &pt_format_image)
        return 1;
    const gboolean may_be_part =
        pt_path_has_extension(path, ".json") || pt_path_has_extension(path, ".prefab");
    return format == &pt_format_typed || may_be_part ? 2 : 3;
}

static GStrv list_candidates(const json_t *paths)
{
    g_autoptr(GStrvBuilder) best = g_strv_builder_new();
    int highest = 0;
    for (gsize i = 0; i < json_array_size(paths); i++)
        highest = MAX(highest, rank(json_string_value(json_array_get(paths, i))));
    for (gsize i = 0; i < json_array_size(paths); i++) {
        const char *path = json_string_value(json_array_get(paths, i));
        if (rank(path) == highest && (highest > 0 || json_array_size(paths) == 1))
            g_strv_builder_add(best, path);
    }
    return g_strv_builder_end(best);
}

json_t *pt_web_take_files(const json_t *message)
{
    const json_t *paths = json_object_get(message, "paths");
    const PtReply reply = pt_message_has(message, "chosen") ? awaiting_file : NULL;
    g_auto(GStrv) candidates = list_candidates(paths);
    if (!pt_editor_offers(pt_web.editor, "open"))
        return NULL;
    if (reply && reply != pt_editor_open)
        reply(pt_web.editor, json_string_value(json_array_get(paths, 0)));
    else if (!candidates[0])
        pt_editor_tell(pt_web.editor, _("Nothing to Open"),
                       _("None of these files is a map, a graph or a level that Pathtide reads."));
    else if (!candidates[1])
        pt_editor_open(pt_web.editor, candidates[0]);
    else
        pt_dialog_open_files(g_steal_pointer(&candidates));
    return NULL;
}

static void ignore(gpointer unused)
{
}

static void show_context_menu(void)
{
    static const PtFormClass klass = {"context"};
    PtPoint at;
    g_autoptr(GArray) items = pt_editor_list_context(pt_web.editor, &at);
    PtForm *menu = pt_form_new(&klass, pt_web.editor, ignore, NULL);
    PT_EACH (const PtMenuItem, item, items)
        pt_form_add(menu, item->action ? (PtItem){PT_ITEM_BUTTON, item->label, .action = "context",
                                                  .target = item->action}
                                       : (PtItem){PT_ITEM_TEXT});
    pt_slots_pop_up(menu, at);
}

static void grant(gpointer unused, PtRequest request, const char *text)
{
    const gboolean is_figure = pt_web.page.kind == PT_PAGE_FIGURE;
    switch (request) {
    case PT_REQUEST_FOCUS_CANVAS:
        pt_web_send("focus", NULL);
        break;
    case PT_REQUEST_EDIT_SELECTION:
        pt_dialog_open_fields(NULL);
        break;
    case PT_REQUEST_CONTEXT_MENU:
        if (!is_figure)
            show_context_menu();
        break;
    case PT_REQUEST_COPY:
        send_text("copy", text);
        break;
    case PT_REQUEST_PASTE:
        /* A page is given the clipboard only by the user's own paste, into this. */
        pt_editor_paste(pt_web.editor, "");
        break;
    case PT_REQUEST_TEXT_DIALOG:
        pt_dialog_open(PT_DIALOG_TYPING);
        break;
    case PT_REQUEST_NEW_DIALOG:
    case PT_REQUEST_GENERATE_DIALOG:
    case PT_REQUEST_RESIZE_DIALOG:
    case PT_REQUEST_PAGE_DIALOG:
        pt_dialog_open_shared(request);
        break;
    default:
        /* A field is entered as it is left, and the rest is for windows or for actions that a page
         * lacks. */
        break;
    }
}

#define DESKTOP_ONLY                                                                               \
    "export", "worksheet", "present", "record", "bookmark", "phrases", "grade", "close", "reload", \
        "story-view", "open-folder", "open-game", "share-roles", "share-character"
#define WHOLE_APP_ONLY                                                                        \
    "new", "new-empty", "open", "open-file", "open-example", "save", "save-as", "start-page", \
        "paste", "generate", "mode", "diagnose", "title", "share-page", "make-lesson",        \
        "export-baked", "export-csv", "export-tmx", "load-scenario", "edit-as-text"

/* A page cannot read a folder again, or write to one. */
const PtEditorAction pt_game_actions[] = {{NULL}};
const PtObserver pt_game_observer = {NULL};

const PtFrontEnd *pt_web_get_front_end(PtPageKind kind)
{
    static const char *const full[] = {DESKTOP_ONLY, NULL};
    static const char *const lesson[] = {DESKTOP_ONLY, WHOLE_APP_ONLY, "sidebar", NULL};
    static const char *const figure[] = {
        DESKTOP_ONLY, WHOLE_APP_ONLY, "sidebar",        "view",      "tree",    "predict",
        "audit",      "tool-by-key",  "increase",       "decrease",  "history", "select-all",
        "copy",       "cut",          "edit-selection", "shortcuts", "details", NULL};
    static const PtFrontEnd front_ends[] = {
        [PT_PAGE_FIGURE] = {tell, ask, choose_file, grant, NULL, pt_execute_in_turns, figure},
        [PT_PAGE_LESSON] = {tell, ask, choose_file, grant, NULL, pt_execute_in_turns, lesson},
        [PT_PAGE_FULL] = {tell, ask, choose_file, grant, NULL, pt_execute_in_turns, full},
    };
    return &front_ends[kind];
}

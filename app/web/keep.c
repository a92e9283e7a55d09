/* Keeps the work in the browser's storage, so that it outlasts a reload; and puts it in a link. */

#include "app/web/web.h"
#include "ui/editor/editor-private.h"
#include "ui/editor/sharing.h"

/* From an edit until its copy is begun. Later edits do not put it off. */
#define KEEP_AFTER_MS 500

#define KEPT_PATH "/files/kept.pathtide"

/* All but the document's text. A lesson's own page keeps only who is taking it. */
static json_t *describe_work(const PtEditor *editor)
{
    const PtLessonState *lesson = &editor->lesson;
    json_t *work = json_pack(
        "{s:s, s:s, s:b, s:b, s:b}", "path", KEPT_PATH, "view",
        pt_view_names[editor->display.view].name, "in_lesson", lesson->document != NULL, "unsaved",
        lesson->document ? lesson->was_unsaved : pt_editor_has_unsaved_work(editor), "artwork",
        editor->document->flat_artwork.path != NULL);
    pt_json_add_text(work, "name", editor->files.name);
    pt_json_add_text(work, "saved_as", lesson->document ? lesson->path : editor->files.path);
    pt_json_add_text(work, "imported_from", pt_editor_get_shared(editor)->imported_from);
    pt_json_add_text(work, "student",
                     json_string_value(json_object_get(lesson->answers, "student")));
    pt_json_add_text(work, "lesson", lesson->key);
    if (lesson->before && pt_history_is_modified(editor->history))
        json_object_set_new(work, "edited_step", json_integer(lesson->index));
    return work;
}

static void add_document(json_t *work, const char *key, const PtDocument *document)
{
    g_autoptr(GPtrArray) losses = g_ptr_array_new();
    g_autoptr(GString) text = pt_format_native.write(document, KEPT_PATH, losses, NULL);
    pt_json_add_text(work, key, text ? text->str : NULL);
}

/* In a lesson, `shown` is the step's document and `shared` the lesson's. */
static void add_documents(json_t *work, const PtDocument *shared, const PtDocument *shown)
{
    if (pt_web.page.kind == PT_PAGE_FULL)
        add_document(work, "document", shared);
    if (json_object_get(work, "edited_step"))
        add_document(work, "step_document", shown);
}

static void spell_work(PtJob *job)
{
    add_documents(job->data, job->document, job->made);
}

static void send_work(PtEditor *editor, PtJob *job)
{
    pt_web_send("keep", json_pack("{s:O}", "work", job->data));
}

static void start_job(const PtJobType *type, gpointer owner, json_t *data)
{
    PtJob *job = pt_job_new(pt_web.editor, type, owner);
    job->made = job->document;
    job->document = pt_document_copy(pt_editor_get_shared(pt_web.editor));
    job->data = data;
    pt_job_start(job);
}

static void keep_soon(gpointer data)
{
    static const PtJobType type = {NULL, PT_JOB_LATEST_WINS, spell_work, send_work,
                                   .free_data = pt_json_release};
    PtEditor *editor = data;
    editor->recovery.timer = 0;
    start_job(&type, &editor->recovery, describe_work(editor));
}

/* What the page opens with by itself is no work of the reader's. */
static gboolean has_work(const PtEditor *editor)
{
    return pt_web.editor && pt_web.page.kind != PT_PAGE_FIGURE && pt_web_has_launched() &&
           (!editor->display.welcomes || pt_history_is_modified(editor->history));
}

static void follow(PtEditor *editor, PtChanges changes)
{
    if (!(changes & (PT_CHANGED_FILE | PT_CHANGED_DOCUMENT)) || !has_work(editor) ||
        editor->recovery.timer)
        return;
    editor->recovery.timer = g_timeout_add_once(KEEP_AFTER_MS, keep_soon, editor);
}

const PtObserver pt_recovery_observer = {.changed = follow};

/* The page is about to go, and no job would finish. */
json_t *pt_web_keep_now(const json_t *message)
{
    PtEditor *editor = pt_web.editor;
    if (pt_web.page.kind == PT_PAGE_FIGURE)
        return NULL;
    pt_editor_remember_appearance(editor);
    pt_preferences_save(pt_web.preferences);
    if (!editor->recovery.timer && !pt_editor_find_job(editor, &editor->recovery))
        return NULL;
    g_clear_handle_id(&editor->recovery.timer, g_source_remove);
    pt_editor_cancel_jobs(editor, &editor->recovery);
    json_t *work = describe_work(editor);
    add_documents(work, pt_editor_get_shared(editor), editor->document);
    pt_web_send("keep", json_pack("{s:o}", "work", work));
    return NULL;
}

static void spell_link(PtJob *job)
{
    job->text = pt_document_spell_for_page(job->document, FALSE, &job->error);
}

static void send_link(PtEditor *editor, PtJob *job)
{
    pt_web_send("link", json_pack("{s:s}", "document", job->text));
}

void pt_web_copy_link(void)
{
    static const PtJobType type = {N_("Making a link…"), PT_JOB_LATEST_WINS, spell_link, send_link,
                                   N_("Cannot Make a Link")};
    start_job(&type, &pt_web, NULL);
}

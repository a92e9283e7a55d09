/* What the page opens with: the work that it kept, its own document or the first example; and then
 * what its address asks for. */

#include "app/web/web.h"
#include "core/io/reload.h"
#include "ui/editor/editor-private.h"
#include "ui/editor/tools/graph/graph-tools.h"

#define OWN_FOLDER "/page/"

static struct {
    gboolean has_begun, is_loading;
    char *step;        /* that the address asks for, until it is shown; or NULL */
    char *link;        /* the path of a document from the address, until it is opened; or NULL */
    json_t *step_work; /* kept work with edits to a lesson's step, until that is shown; or NULL */
} launch;

static PtDocument *read_document(const char *path, const char *text, GError **error)
{
    g_autoptr(PtInput) input = pt_input_new(path, text, strlen(text), NULL, error);
    return input ? pt_format_native.read(input, &(PtImportOptions){0}, error) : NULL;
}

static void add_artwork(PtDocument *document)
{
    PtRect *area = &document->flat_artwork.area;
    if (json_unpack(json_object_get(pt_web.description, "artwork"), "[FFFF]", &area->x, &area->y,
                    &area->width, &area->height) == 0)
        document->flat_artwork.path = g_intern_static_string(OWN_FOLDER PT_PAGE_ARTWORK);
}

/* The job's `data` is what was kept, or NULL. */
static void read_job(PtJob *job)
{
    const char *text = pt_message_get_text(job->data, "document");
    const char *path = pt_message_get_text(job->data, "path");
    job->made = text ? read_document(path ? path : OWN_FOLDER "page", text, NULL) : NULL;
    job->number = job->made != NULL;
    if (job->made)
        pt_document_catch_up(&job->made, job->warnings, NULL);
    text = pt_message_get_text(pt_web.description, "document");
    if (!job->made && text)
        job->made = read_document(OWN_FOLDER "page", text, &job->error);
    if (job->made && (!job->number || pt_message_has(job->data, "artwork")))
        add_artwork(job->made);
    if (job->made)
        job->made->is_trusted = TRUE;
}

/* As its author saw it. */
static void set_scene(PtEditor *editor)
{
    const PtClip *clip = &pt_web.page.clip;
    PtAppearance appearance = clip->appearance;
    appearance.layers &= ~PT_SHOW_GESTURES;
    if (appearance.labels == pt_clip_default().appearance.labels)
        appearance.labels = editor->display.appearance.labels;
    editor->display.appearance = appearance;
    editor->playback.by_rings = clip->timeline.by_rings;
    if (clip->timeline.view != PT_VIEW_AUTO)
        pt_editor_set_view(editor, clip->timeline.view);
    pt_editor_set_survey(editor, clip->timeline.survey);
    pt_editor_notify(editor, PT_CHANGED_EVERYTHING);
}

static void show_figure(PtEditor *editor)
{
    /* The last of these that the world has. */
    pt_editor_take_tool(editor, PT_TOOL_MOVE);
    pt_editor_take_tool(editor, PT_TOOL_BLOCK);
    pt_editor_take_tool(editor, PT_TOOL_WALL);
    const gboolean plays = !launch.step && editor->display.style.animates;
    if (pt_storyboard_tells_story(&editor->document->storyboard) && !launch.step &&
        !editor->display.on_story && launch.is_loading) {
        pt_editor_play_any_story(editor);
        return;
    }
    editor->opening =
        (PtOpening){.chooses_speed = TRUE, .plays = plays && editor->display.view != PT_VIEW_CHASE};
    pt_editor_evaluate_afresh(editor);
}

static void make_folder_for(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path ? path : "/");
    g_mkdir_with_parents(folder, 0700);
}

static void show_document(PtEditor *editor, PtJob *job)
{
    const json_t *kept = job->data;
    const gboolean was_kept = job->number != 0;
    if (job->error)
        pt_editor_refuse(editor, _("Could Not Open the Map"), job->error);
    if (!job->made) {
        pt_editor_welcome(editor);
        launch.is_loading = FALSE;
        return;
    }
    if (pt_web.page.kind == PT_PAGE_FIGURE)
        pt_clip_write(&pt_web.page.clip, &job->made->storyboard);
    const char *path = was_kept ? pt_message_get_text(kept, "saved_as") : NULL;
    if (was_kept)
        pt_update_text(&job->made->imported_from, pt_message_get_text(kept, "imported_from"));
    /* A reload leaves no folders, and Save goes beside these. */
    make_folder_for(path);
    make_folder_for(job->made->imported_from);
    pt_editor_load(editor, g_steal_pointer(&job->made), path,
                   was_kept ? pt_message_get_text(kept, "name") : pt_web.page.name, FALSE);
    if (was_kept && pt_message_has(kept, "unsaved"))
        pt_editor_mark_unsaved(editor);
    if (was_kept)
        pt_editor_activate(editor, "view", pt_message_get_text(kept, "view"));
    else if (!editor->document->lesson)
        set_scene(editor);
    if (pt_web.page.kind == PT_PAGE_FIGURE)
        show_figure(editor);
    pt_editor_arrange(editor);
    if (!was_kept || pt_message_has(kept, "in_lesson"))
        pt_editor_begin_lesson(editor, pt_message_get_text(kept, "student"));
    if (json_object_get(kept, "edited_step"))
        launch.step_work = json_incref(job->data);
    launch.is_loading = FALSE;
}

static void read_step(PtJob *job)
{
    job->made = read_document(OWN_FOLDER "page", job->text, NULL);
}

static void edit_step(PtEditor *editor, PtJob *job)
{
    if (job->made && !pt_job_is_outdated(job))
        pt_editor_edit(editor, pt_command_replace(g_steal_pointer(&job->made)));
}

/* Unless another student has begun, or another tab has gone further. */
static void restore_step(PtEditor *editor)
{
    static const PtJobType type = {N_("Opening…"), PT_JOB_QUEUED, read_step, edit_step};
    g_autoptr(json_t) kept = g_steal_pointer(&launch.step_work);
    const char *text = pt_message_get_text(kept, "step_document");
    if (!text || !editor->lesson.before ||
        g_strcmp0(editor->lesson.key, pt_message_get_text(kept, "lesson")) != 0 ||
        editor->lesson.index != json_integer_value(json_object_get(kept, "edited_step")))
        return;
    PtJob *job = pt_job_new(editor, &type, &launch);
    job->text = g_strdup(text);
    pt_job_start(job);
}

static void start_reading(json_t *kept)
{
    static const PtJobType type = {N_("Opening…"), PT_JOB_QUEUED, read_job, show_document,
                                   .free_data = pt_json_release};
    PtJob *job = pt_job_new(pt_web.editor, &type, &launch);
    job->data = json_incref(kept);
    pt_job_start(job);
}

void pt_web_open_own(PtEditor *editor, const char *unused)
{
    start_reading(NULL);
}

json_t *pt_web_follow_address(const json_t *message)
{
    pt_update_text(&launch.step, pt_message_get_text(message, "step"));
    pt_update_text(&launch.link,
                   pt_web.page.kind == PT_PAGE_FULL ? pt_message_get_text(message, "link") : NULL);
    pt_host_request_frame();
    return NULL;
}

void pt_web_launch(const json_t *message)
{
    json_t *kept = json_object_get(message, "kept");
    launch.has_begun = launch.is_loading = TRUE;
    pt_web_follow_address(json_object_get(message, "address"));
    start_reading(json_is_object(kept) ? kept : NULL);
}

gboolean pt_web_has_launched(void)
{
    return launch.has_begun && !launch.is_loading && !launch.step_work;
}

static void show_step(PtEditor *editor, const char *step)
{
    double number = INFINITY;
    if (!g_str_equal(step, "end") && !pt_number_parse(step, &number))
        return;
    pt_editor_show_story(editor, FALSE);
    pt_editor_seek(editor, number);
}

gboolean pt_web_settle(void)
{
    PtEditor *editor = pt_web.editor;
    if (launch.is_loading || pt_editor_find_job(editor, NULL))
        return FALSE;
    if (launch.step_work) {
        restore_step(editor);
        pt_host_request_frame();
        return FALSE;
    }
    if (launch.link) {
        g_autofree char *path = g_steal_pointer(&launch.link);
        pt_editor_open(editor, path);
        pt_host_request_frame();
        return FALSE;
    }
    if (launch.step && pt_editor_is_evaluating(editor))
        return FALSE;
    if (launch.step) {
        g_autofree char *step = g_steal_pointer(&launch.step);
        show_step(editor, step);
        pt_host_request_frame();
        return FALSE;
    }
    return !editor->display.on_story || !pt_clip_loader_is_busy(&editor->story.loader);
}

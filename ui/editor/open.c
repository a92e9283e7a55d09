/* Bringing in another document or world: from a file, the library or a generator. */
#include "core/doc/marks.h"
#include "core/doc/platformer/platformer-edit.h"
#include "core/io/format.h"
#include "core/io/output.h"
#include "core/io/reload.h"
#include "ui/editor/editor-private.h"
#include "ui/editor/library.h"
#include "ui/editor/tools/graph/graph-tools.h"

/* Of an empty world that has a size. */
#define USUAL_WIDTH 24
#define USUAL_HEIGHT 15

/* The job's `data` gets the format, and its `text` the file's stamp. */
static void read_file(PtJob *job)
{
    const PtFormat *format = NULL;
    job->text = pt_file_get_stamp(job->path);
    pt_output_sweep(job->path);
    job->made = pt_document_open(job->path, &(PtImportOptions){.shows_guesses = TRUE},
                                 job->warnings, &format, &job->error);
    job->data = (gpointer)format;
    /* The user chooses among its readings, beside its text. */
    g_autoptr(PtInput) input = g_error_matches(job->error, PT_ERROR, PT_ERROR_AMBIGUOUS)
                                   ? pt_input_open(job->path, NULL, NULL)
                                   : NULL;
    if (input) {
        g_clear_error(&job->error);
        g_free(job->text);
        job->text = g_steal_pointer(&input->text);
    }
    if (!job->made)
        return;
    g_autoptr(GError) error = NULL;
    if (!pt_document_catch_up(&job->made, job->warnings, &error))
        g_ptr_array_add(job->warnings,
                        g_strconcat(error->message, _(". The map is as it was saved"), NULL));
    PtDocument *side_view = pt_document_looks_like_side_view(job->made)
                                ? pt_document_to_platformer(job->made, NULL, &job->cancel, NULL)
                                : NULL;
    if (side_view) {
        pt_document_free(job->made);
        job->made = side_view;
    }
    if (pt_source_lacks_walls(job->made->source, job->made->world))
        g_ptr_array_add(
            job->warnings,
            g_strdup(
                _("Choose what is wall under “Walls and Layers of the Level”, beside the map.")));
    pt_document_suggest_endpoints(job->made);
}

static void show_file(PtEditor *self, PtJob *job)
{
    if (!job->made) {
        pt_editor_request(self, PT_REQUEST_SHOW_WINDOW, NULL);
        pt_editor_begin_typing(self, job->text, job->path, FALSE);
        return;
    }
    if (pt_job_is_outdated(job)) {
        pt_editor_when_safe(self, pt_editor_open_now, job->path);
        return;
    }
    const PtFormat *format = job->data;
    const gboolean imported = format != &pt_format_native;
    const gboolean plays =
        imported && pt_world_has(job->made->world, PT_WORLD_CELLS) && self->display.style.animates;
    g_autofree char *name = g_filename_display_basename(job->path);
    pt_editor_load(self, g_steal_pointer(&job->made), imported ? NULL : job->path, name, plays);
    pt_editor_note_stamp(self, job->text);
    pt_editor_request(self, PT_REQUEST_ADD_RECENT, job->path);
    if (format->is_mapped && self->document->source && !self->document->source->may_lack_walls) {
        pt_editor_show_story(self, FALSE);
        pt_editor_activate(self, "section",
                           pt_section_names[pt_editor_has_section(self, PT_SECTION_CHARACTER)
                                                ? PT_SECTION_CHARACTER
                                                : PT_SECTION_SOURCE]
                               .name);
    }
    pt_editor_arrange(self);
    g_autofree char *trace = g_steal_pointer(&self->files.trace_to_play);
    if (trace)
        pt_editor_play_trace(self, trace);
    else
        pt_editor_begin_lesson(self, NULL);

    const PtSource *source = self->document->source;
    if (imported && source && pt_marks_count(source->marks, PT_MARK_START) > 0 &&
        pt_marks_count(source->marks, PT_MARK_GOAL) == 0)
        pt_editor_toast(self, _("No exit was found in the map, so the goal is only a suggestion"));
    if (self->document->reading)
        pt_editor_toast(self, _("Read as %s"), self->document->reading);
    else if (pt_world_get_cost_attribute(self->document->world))
        pt_editor_toast(self, _("Costs come from “%s”"),
                        pt_world_get_cost_attribute(self->document->world));
}

static const PtJobType opening = {N_("Opening…"), PT_JOB_LATEST_WINS, read_file, show_file,
                                  N_("Could Not Open the File")};

void pt_editor_open_now(PtEditor *self, const char *path)
{
    if (pt_editor_offers(self, "open-game") && g_file_test(path, G_FILE_TEST_IS_DIR))
        pt_editor_activate(self, "open-game", path);
    else
        pt_editor_start_job(self, &opening, path);
}

void pt_editor_open(PtEditor *self, const char *path)
{
    const PtJob *job = pt_editor_find_job(self, NULL);
    if (!path)
        return;
    if (!pt_path_has_extension(path, PT_TRACE_EXTENSION)) {
        pt_editor_when_safe(self, pt_editor_open_now, path);
        return;
    }
    g_free(self->files.trace_to_play);
    self->files.trace_to_play = job && job->type == &opening ? g_strdup(path) : NULL;
    if (!self->files.trace_to_play)
        pt_editor_play_trace(self, path);
}

static void choose_and_open(PtEditor *self)
{
    pt_editor_choose_file(self, (PtFileChoice){_("Open")}, pt_editor_open);
}

static void load_example(PtEditor *self, const char *name)
{
    PtDocument *example = pt_library_open_example(name);
    if (!example)
        return;
    /* A lesson is marked as finished by its name. */
    pt_editor_load(self, example, NULL, example->lesson ? name : _("Untitled"), FALSE);
    pt_editor_play_any_story(self);
    pt_editor_begin_lesson(self, NULL);
}

static void open_example(PtEditor *self, const char *name)
{
    pt_editor_when_safe(self, load_example, name);
}

void pt_editor_welcome(PtEditor *self)
{
    pt_editor_load(self, pt_library_open_example(PT_FIRST_EXAMPLE), NULL, _("Untitled"),
                   self->display.style.animates);
    self->display.welcomes = TRUE;
    pt_editor_notify(self, PT_CHANGED_PAGE);
}

static void load_empty(PtEditor *self, const char *name)
{
    for (const PtWorldTools *const *kind = pt_world_tools; *kind; kind++) {
        if (!g_str_equal((*kind)->name, name))
            continue;
        pt_editor_show_story(self, FALSE);
        pt_editor_set_view(self, PT_VIEW_SEARCH);
        pt_editor_load(self, (*kind)->new_empty(USUAL_WIDTH, USUAL_HEIGHT), NULL, _("Untitled"),
                       FALSE);
        pt_editor_activate(self, "tool", pt_tool_names[(*kind)->first_tool].name);
    }
}

static void start_empty(PtEditor *self, const char *name)
{
    pt_editor_when_safe(self, load_empty, name);
}

static void ask_for_new(PtEditor *self, const char *unused)
{
    pt_editor_request(self, PT_REQUEST_NEW_DIALOG, NULL);
}

static void start_new(PtEditor *self)
{
    pt_editor_when_safe(self, ask_for_new, NULL);
}

const PtEditorAction pt_open_actions[] = {
    {"new", start_new},
    {"new-empty", .open = start_empty},
    {"open", choose_and_open},
    {"open-file", .open = pt_editor_open},
    {"open-example", .open = open_example},
    {NULL},
};

static void generate(PtJob *job)
{
    const PtWorldOrder *order = job->data;
    job->made = order->generator ? pt_document_generate(order->generator, order->width,
                                                        order->height, order->seed, &job->error)
                                 : order->kind->new_empty(order->width, order->height);
}

static void use_generated(PtEditor *self, PtJob *job)
{
    const PtWorldOrder *order = job->data;
    const PtWorldTools *kind = pt_world_get_tools(job->made->world);
    /* Edits that were made meanwhile must stay within reach of undo. */
    const gboolean loads = order->is_new_document && !pt_job_is_outdated(job);
    if (kind->furnish)
        kind->furnish(job->made->world, order->moves, loads ? NULL : self->document->world);
    if (loads)
        pt_editor_load(self, g_steal_pointer(&job->made), NULL, _("Untitled"), FALSE);
    else
        pt_editor_replace_world(self, job->made);
}

void pt_editor_make_world(PtEditor *self, const PtWorldOrder *order)
{
    static const PtJobType type = {N_("Generating…"), PT_JOB_LATEST_WINS,        generate,
                                   use_generated,     N_("That Cannot Be Done"), g_free};
    PtJob *job = pt_job_new(self, &type, NULL);
    job->data = g_memdup2(order, sizeof *order);
    pt_job_start(job);
}

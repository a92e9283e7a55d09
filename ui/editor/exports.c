/* Writing the world for other programs. */
#include "core/io/exchange/baked.h"
#include "core/io/format.h"
#include "ui/editor/editor-private.h"

static void convert(PtJob *job)
{
    pt_document_save(job->document, job->path, job->warnings, &job->error);
}

static void convert_to(PtEditor *self, const char *path)
{
    static const PtJobType type = {N_("Exporting…"), PT_JOB_QUEUED, convert,
                                   pt_editor_confirm_export, N_("Could Not Export")};
    if (path)
        pt_editor_start_job(self, &type, path);
}

typedef enum {
    AS_DOT,
    AS_GRAPHML,
    AS_CSV,
    AS_TMX
} Format;

static void export_as(PtEditor *self, int format)
{
    /* A level's own file is often a TMX. */
    static const char *const endings[] = {".dot", ".graphml", ".csv", "-grid.tmx"};
    pt_editor_ask_where(self, endings[format], convert_to);
}

static gboolean is_graph(const PtEditor *self)
{
    return pt_world_has(self->document->world, PT_WORLD_NETWORK) && pt_editor_can_save(self);
}

static gboolean is_grid(const PtEditor *self)
{
    return pt_world_has(self->document->world, PT_WORLD_CELLS) && pt_editor_can_save(self);
}

/* With the document's path, if it has one. The job's `number` asks for the engine's units. */
static void write_baked(PtJob *job)
{
    /* Not an evaluation, which would bake many times over to explain a missing path. */
    PtQuery query;
    g_autoptr(PtRun) run =
        pt_document_get_query(job->document, &query, NULL)
            ? pt_run_new(job->document->world, &query, &(PtRunControl){.unrecorded = TRUE}, NULL)
            : NULL;
    pt_baked_save(&(PtBaked){job->document->world,
                             job->number ? pt_document_get_engine(job->document, NULL) : NULL},
                  job->document,
                  run && run->result.outcome == PT_OUTCOME_FOUND ? run->result.path : NULL,
                  job->path, &job->error);
}

static gboolean can_bake(const PtEditor *self)
{
    return !pt_world_has(self->document->world, PT_WORLD_NETWORK) && !self->platformer.draft &&
           pt_editor_can_save(self);
}

static void bake_to(PtEditor *self, const char *path, gboolean in_engine_units)
{
    static const PtJobType type = {N_("Exporting…"), PT_JOB_QUEUED, write_baked,
                                   pt_editor_confirm_export, N_("Could Not Export")};
    if (!path || !can_bake(self))
        return;
    PtJob *job = pt_job_new(self, &type, NULL);
    job->path = g_strdup(path);
    job->number = in_engine_units;
    pt_job_start(job);
}

static void bake_in_tiles(PtEditor *self, const char *path)
{
    bake_to(self, path, FALSE);
}

static void bake_for_engine(PtEditor *self, const char *path)
{
    bake_to(self, path, TRUE);
}

static void take_units(PtEditor *self, const char *answer)
{
    if (!g_str_equal(answer, "cancel"))
        pt_editor_ask_where(self, "-baked.json",
                            g_str_equal(answer, "engine") ? bake_for_engine : bake_in_tiles);
}

static void export_baked(PtEditor *self)
{
    static const PtAnswer answers[] = {
        {"tiles", N_("In _Tiles")},
        {"engine", N_("In the _Game’s"), PT_ANSWER_SUGGESTED},
        {NULL},
    };
    if (pt_document_get_engine(self->document, NULL))
        pt_editor_ask(self,
                      (PtQuestion){_("In Which Coordinates?"),
                                   _("In the game’s own, the positions and costs can be used as "
                                     "they are."),
                                   answers},
                      take_units);
    else
        take_units(self, "tiles");
}

const PtEditorAction pt_export_actions[] = {
    {"export-dot", .is_enabled = is_graph, .choose = export_as, .value = AS_DOT},
    {"export-graphml", .is_enabled = is_graph, .choose = export_as, .value = AS_GRAPHML},
    {"export-csv", .is_enabled = is_grid, .choose = export_as, .value = AS_CSV},
    {"export-tmx", .is_enabled = is_grid, .choose = export_as, .value = AS_TMX},
    {"export-baked", export_baked, can_bake, .commits = TRUE},
    {NULL},
};

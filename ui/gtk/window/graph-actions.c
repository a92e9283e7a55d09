#include "ui/gtk/window/graph-actions.h"

#include "core/base/words.h"
#include "core/doc/graph/graph-edit.h"
#include "core/io/format.h"
#include "core/world/graph/graph-geometry.h"
#include "core/world/graph/layout.h"

/* World units by which a pasted copy stands off its original. */
#define PASTE_OFFSET 1.5

static PtSelection *get_selection(PtWorkspace *workspace)
{
    return &pt_workspace_get_view(workspace)->selection;
}

static const PtGraph *get_graph(PtWorkspace *workspace)
{
    return pt_world_as_graph(pt_workspace_get_document(workspace)->world);
}

gboolean pt_graph_commit_draft(PtWorkspace *workspace, const PtDocument *draft)
{
    g_autoptr(GError) error = NULL;
    pt_workspace_edit(workspace,
                      pt_command_take_draft(pt_workspace_get_document(workspace), draft, &error));
    if (error)
        pt_workspace_tell(workspace, _("That Cannot Be Done"), error->message);
    return error == NULL;
}

static void select_from(PtWorkspace *workspace, PtPlace first)
{
    pt_workspace_select(workspace, PT_NO_PLACE, PT_NO_INDEX);
    for (PtPlace place = first; place < get_graph(workspace)->nodes->len; place++)
        g_array_append_val(get_selection(workspace)->nodes, place);
    pt_workspace_changed(workspace, PT_CHANGED_POINTER);
}

void pt_graph_select_all(PtWorkspace *workspace)
{
    select_from(workspace, 0);
}

void pt_graph_delete_selection(PtWorkspace *workspace)
{
    const PtSelection *selection = get_selection(workspace);
    if (selection->edge == PT_NO_INDEX && selection->nodes->len == 0)
        return;
    g_autoptr(PtDocument) draft = pt_draft_new(pt_workspace_get_document(workspace));
    if (selection->edge != PT_NO_INDEX)
        g_array_remove_index(pt_draft_graph(draft)->edges, selection->edge);
    pt_draft_remove_nodes(draft, selection->nodes);
    pt_graph_commit_draft(workspace, draft);
}

void pt_graph_select_towards(PtWorkspace *workspace, PtPoint direction)
{
    const PtGraph *graph = get_graph(workspace);
    const GArray *selected = get_selection(workspace)->nodes;
    if (graph->nodes->len == 0)
        return;
    const PtPlace start = pt_workspace_get_document(workspace)->start;
    PtPlace best = selected->len > 0      ? g_array_index(selected, PtPlace, 0)
                   : start != PT_NO_PLACE ? start
                                          : 0;
    const PtPoint from = pt_graph_locate(graph, best);
    double least = INFINITY;
    for (PtPlace place = 0; selected->len > 0 && place < graph->nodes->len; place++) {
        const PtPoint point = pt_graph_locate(graph, place);
        const double ahead = (point.x - from.x) * direction.x + (point.y - from.y) * direction.y;
        const double aside =
            fabs((point.x - from.x) * direction.y - (point.y - from.y) * direction.x);
        if (ahead > 0 && ahead + 2 * aside < least) {
            least = ahead + 2 * aside;
            best = place;
        }
    }
    PtView *view = pt_workspace_get_view(workspace);
    view->fitted &= !pt_camera_reveal(&view->camera, pt_graph_locate(graph, best));
    view->pointed = best;
    pt_workspace_select(workspace, best, PT_NO_INDEX);
}

char *pt_graph_copy_selection(PtWorkspace *workspace)
{
    if (get_selection(workspace)->nodes->len == 0)
        return NULL;
    g_autoptr(PtDocument) draft = pt_draft_new(pt_workspace_get_document(workspace));
    pt_draft_keep_nodes(draft, get_selection(workspace)->nodes);
    pt_draft_graph(draft)->settings.picture = NULL;
    return g_string_free(pt_format_native.write(draft, "clipboard", NULL, NULL), FALSE);
}

typedef struct {
    PtWorkspace *workspace; /* its chore keeps it alive */
    PtDocument *snapshot;
    guint64 edition;
    char *text;
    gboolean asked_for;
    PtDocument *made;
    const PtFormat *format;
    GPtrArray *warnings;
    GArray *positions;
    GError *error;
} Work;

static Work *start_work(PtWorkspace *workspace)
{
    Work *work = g_new0(Work, 1);
    work->workspace = workspace;
    work->snapshot = pt_document_copy(pt_workspace_get_document(workspace));
    work->edition = pt_workspace_get_edition(workspace);
    work->warnings = pt_warnings_new();
    return work;
}

static void free_work(gpointer data)
{
    Work *work = data;
    pt_document_free(work->snapshot);
    g_free(work->text);
    g_clear_pointer(&work->made, pt_document_free);
    g_ptr_array_unref(work->warnings);
    g_clear_pointer(&work->positions, g_array_unref);
    g_clear_error(&work->error);
    g_free(work);
}

static void read_pasted(gpointer data, GCancellable *cancellable)
{
    Work *work = data;
    g_autoptr(PtInput) input = pt_input_new(_("Pasted text"), work->text, strlen(work->text),
                                            work->warnings, &work->error);
    work->made = input ? pt_document_read(input, NULL, &work->format, &work->error) : NULL;
    if (work->made)
        pt_document_suggest_endpoints(work->made);
}

static void insert_copy(PtWorkspace *workspace, const PtGraph *copy)
{
    g_autoptr(PtDocument) draft = pt_draft_new(pt_workspace_get_document(workspace));
    const PtGraph *graph = pt_draft_graph(draft);
    const PtPlace first = graph->nodes->len;
    const PtCamera *camera = &pt_workspace_get_view(workspace)->camera;

    /* Beside the original if that is in view, and otherwise in the middle of the view. */
    const double scale = pt_graph_get_paste_scale(graph, copy) / graph->settings.unit;
    const PtPoint original = {pt_graph_node(copy, 0)->position.x * scale,
                              pt_graph_node(copy, 0)->position.y * scale};
    const PtPoint pixel = pt_camera_to_view(camera, original);
    const gboolean in_view =
        pixel.x >= 0 && pixel.y >= 0 && pixel.x < camera->width && pixel.y < camera->height;
    PtPoint target =
        in_view ? original : (PtPoint){round(camera->centre.x), round(camera->centre.y)};
    while (pt_graph_find_node_at(graph, target, 2 * PT_NODE_RADIUS) != PT_NO_PLACE)
        target = (PtPoint){target.x + PASTE_OFFSET, target.y + PASTE_OFFSET};
    pt_draft_insert(draft, copy, (PtPoint){target.x - original.x, target.y - original.y},
                    pt_workspace_get_tools(workspace)->numbered);
    if (pt_graph_commit_draft(workspace, draft))
        select_from(workspace, first);
}

static void use_pasted(gpointer data)
{
    Work *work = data;
    PtWorkspace *workspace = work->workspace;
    if (!work->made) {
        pt_workspace_tell(workspace, _("Could Not Paste"), work->error->message);
        return;
    }
    const PtGraph *pasted = pt_world_as_graph(work->made->world);
    if (work->format == &pt_format_native && pasted && pasted->nodes->len > 0 &&
        get_graph(workspace)) {
        insert_copy(workspace, pasted);
        return;
    }
    pt_workspace_replace_world(workspace, work->made);
    if (work->warnings->len > 0)
        pt_workspace_tell(workspace, NULL, g_ptr_array_index(work->warnings, 0));
    pt_graph_start_layout(workspace, FALSE);
}

void pt_graph_paste(PtWorkspace *workspace, const char *text)
{
    static const PtChore chore = {N_("Pasting…"), PT_CHORE_REPLACES, read_pasted, use_pasted,
                                  free_work};
    Work *work = start_work(workspace);
    work->text = g_strdup(text);
    pt_workspace_start_chore(workspace, &chore, work);
}

static void compute_layout(gpointer data, GCancellable *cancellable)
{
    Work *work = data;
    work->positions = pt_graph_compute_layout(pt_world_as_graph(work->snapshot->world), cancellable,
                                              &work->error);
}

static void use_layout(gpointer data)
{
    Work *work = data;
    PtWorkspace *workspace = work->workspace;
    const PtGraph *graph = get_graph(workspace);
    const PtGraph *old = pt_world_as_graph(work->snapshot->world);
    if (!work->positions) {
        pt_workspace_tell(workspace, _("Could Not Lay Out the Graph"), work->error->message);
        return;
    }
    if (graph != old || pt_workspace_is_in_stroke(workspace)) {
        pt_workspace_tell(workspace, NULL, _("The graph changed, so its layout was dropped"));
        return;
    }
    g_autoptr(PtDocument) draft = pt_draft_new(pt_workspace_get_document(workspace));
    pt_graph_apply_layout(pt_draft_graph(draft), work->positions);
    pt_workspace_get_view(workspace)->fitted = TRUE;
    if (work->asked_for || work->edition != pt_workspace_get_edition(workspace))
        pt_graph_commit_draft(workspace, draft);
    else
        pt_workspace_amend(
            workspace, pt_command_take_draft(pt_workspace_get_document(workspace), draft, NULL));
}

void pt_graph_start_layout(PtWorkspace *workspace, gboolean asked_for)
{
    static const PtChore chore = {N_("Laying out the graph…"), PT_CHORE_IMPROVES, compute_layout,
                                  use_layout, free_work};
    const PtGraph *graph = get_graph(workspace);
    if (!graph || graph->nodes->len == 0 || !(asked_for || pt_graph_needs_layout(graph)))
        return;
    Work *work = start_work(workspace);
    work->asked_for = asked_for;
    pt_workspace_start_chore(workspace, &chore, work);
}

static void convert_grid(gpointer data, GCancellable *cancellable)
{
    Work *work = data;
    work->made = pt_document_to_graph(work->snapshot, &work->error);
}

static void use_converted(gpointer data)
{
    Work *work = data;
    if (work->made)
        pt_workspace_replace_world(work->workspace, work->made);
    else
        pt_workspace_tell(work->workspace, _("Could Not Make a Graph"), work->error->message);
}

void pt_graph_start_from_grid(PtWorkspace *workspace)
{
    static const PtChore chore = {N_("Making a graph…"), PT_CHORE_REPLACES, convert_grid,
                                  use_converted, free_work};
    pt_workspace_start_chore(workspace, &chore, start_work(workspace));
}

void pt_graph_set_picture(PtWorkspace *workspace, const char *path)
{
    int width = 0;
    int height = 0;
    if (path && (!gdk_pixbuf_get_file_info(path, &width, &height) || width <= 0 || height <= 0)) {
        g_autofree char *message = g_strdup_printf(
            _("%s: this is not a picture that can be read, such as PNG or JPEG"), path);
        pt_workspace_tell(workspace, _("Could Not Use the Picture"), message);
        return;
    }
    if (path)
        pt_workspace_trust(workspace, path);
    g_autoptr(PtDocument) draft = pt_draft_new(pt_workspace_get_document(workspace));
    PtGraph *graph = pt_draft_graph(draft);
    const PtCamera *camera = &pt_workspace_get_view(workspace)->camera;
    graph->settings.picture = pt_graph_intern(graph, path);
    if (path) {
        const double unit = graph->settings.unit;
        const double scale =
            MIN((double)camera->width / width, (double)camera->height / height) / camera->zoom;
        const PtPoint size = {round(100 * width * scale) / 100, round(100 * height * scale) / 100};
        graph->settings.picture_area = (PtRect){round(camera->centre.x - size.x / 2) * unit,
                                                round(camera->centre.y - size.y / 2) * unit,
                                                MAX(size.x, 0.01) * unit, MAX(size.y, 0.01) * unit};
    }
    pt_graph_commit_draft(workspace, draft);
}

#include "core/doc/graph/graph-edit.h"
#include "core/io/format.h"
#include "core/world/graph/layout.h"
#include "ui/editor/editor-private.h"
#include "ui/editor/tools/graph/graph-tools.h"

/* World units by which a pasted copy stands off its original. */
#define PASTE_OFFSET 1.5

static const PtGraph *get_graph(const PtEditor *editor)
{
    return pt_world_as_graph(editor->document->world);
}

/* As one step of undo. Tells the user if it is refused. */
static gboolean commit_draft(PtEditor *editor, const PtDocument *draft)
{
    g_autoptr(GError) error = NULL;
    pt_editor_edit(editor, pt_command_take_draft(editor->document, draft, &error));
    if (error)
        pt_editor_tell(editor, _("That Cannot Be Done"), error->message);
    return error == NULL;
}

static void select_from(PtEditor *editor, PtPlace first)
{
    pt_editor_select(editor, PT_NO_PLACE, PT_NO_INDEX);
    for (PtPlace place = first; place < get_graph(editor)->nodes->len; place++)
        g_array_append_val(editor->display.selection.nodes, place);
    pt_editor_notify(editor, PT_CHANGED_POINTER);
}

static void select_all(PtEditor *editor)
{
    select_from(editor, 0);
}

void pt_graph_delete_selection(PtEditor *editor)
{
    const PtSelection *selection = &editor->display.selection;
    if (selection->edge == PT_NO_INDEX && selection->nodes->len == 0)
        return;
    g_autoptr(PtDocument) draft = pt_draft_new(editor->document);
    if (selection->edge != PT_NO_INDEX)
        g_array_remove_index(pt_draft_graph(draft)->edges, selection->edge);
    pt_draft_remove_nodes(draft, selection->nodes);
    commit_draft(editor, draft);
}

void pt_graph_select_towards(PtEditor *editor, PtCell direction)
{
    const PtGraph *graph = get_graph(editor);
    const GArray *selected = editor->display.selection.nodes;
    if (graph->nodes->len == 0)
        return;
    const PtPlace start = editor->document->start;
    PtPlace best = start != PT_NO_PLACE ? start : 0;
    if (selected->len > 0)
        best = pt_places_get(selected, 0);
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
    PtDisplay *display = &editor->display;
    display->fitted &= !pt_camera_reveal(&display->camera, pt_graph_locate(graph, best));
    display->pointed = best;
    pt_editor_select(editor, best, PT_NO_INDEX);
}

static void clear(PtEditor *editor)
{
    select_all(editor);
    pt_graph_delete_selection(editor);
}

/* An edge alone cannot be copied, so it is not cut either. */
static void copy_selection(PtEditor *editor, int cuts)
{
    if (editor->display.selection.nodes->len == 0)
        return;
    g_autoptr(PtDocument) draft = pt_draft_new(editor->document);
    pt_draft_keep_nodes(draft, editor->display.selection.nodes);
    pt_draft_graph(draft)->settings.picture = NULL;
    g_autoptr(GString) text = pt_format_native.write(draft, "clipboard", NULL, NULL);
    pt_editor_request(editor, PT_REQUEST_COPY, text->str);
    if (cuts)
        pt_graph_delete_selection(editor);
}

gboolean pt_editor_insert_nodes(PtEditor *editor, const PtWorld *copied)
{
    const PtGraph *copy = pt_world_as_graph(copied);
    if (!copy || copy->nodes->len == 0 || !get_graph(editor))
        return FALSE;
    g_autoptr(PtDocument) draft = pt_draft_new(editor->document);
    const PtGraph *graph = pt_draft_graph(draft);
    const PtPlace first = graph->nodes->len;
    const PtCamera *camera = &editor->display.camera;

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
                    editor->tools.numbered);
    if (commit_draft(editor, draft))
        select_from(editor, first);
    return TRUE;
}

gboolean pt_editor_get_graph_fields(const PtEditor *self, PtGraphFields *fields)
{
    const PtGraph *graph = pt_world_as_graph(self->document->world);
    const PtSelection *selection = &self->display.selection;
    double number = NAN;
    if (!graph || (selection->edge == PT_NO_INDEX && selection->nodes->len != 1))
        return FALSE;
    if (selection->edge == PT_NO_INDEX) {
        const PtPlace node = pt_places_get(selection->nodes, 0);
        *fields = (PtGraphFields){node, PT_NO_INDEX, pt_graph_node(graph, node)->id, {""},
                                  "h",  _("none"),   pt_graph_locate(graph, node)};
        number = pt_graph_node(graph, node)->h;
    } else {
        *fields = (PtGraphFields){PT_NO_PLACE,
                                  selection->edge,
                                  "",
                                  {""},
                                  _("Cost"),
                                  _("length"),
                                  pt_graph_get_edge_point(graph, selection->edge, 0.5)};
        number = pt_graph_edge(graph, selection->edge)->cost;
    }
    if (!isnan(number))
        fields->number = pt_number_exact(number);
    return TRUE;
}

gboolean pt_editor_type_into_graph(PtEditor *self, PtPlace node, guint edge, const char *name,
                                   const char *number, GError **error)
{
    g_autoptr(PtDocument) draft = pt_draft_new(self->document);
    g_autofree char *id = g_strstrip(g_strdup(name));
    g_autofree char *text = g_strstrip(g_strdup(number ? number : ""));
    double value = NAN;
    if (node != PT_NO_PLACE && !pt_draft_rename_node(draft, node, id, error))
        return FALSE;
    if (*text && !pt_number_parse_typed(text, &value))
        return pt_reject(error, _("\"%s\" is not a number"), text);
    if (!(node != PT_NO_PLACE ? pt_graph_check_cost(value, _("estimate"), error)
                              : pt_graph_check_edge_cost(value, _("cost"), error)))
        return FALSE;
    if (number && node != PT_NO_PLACE) {
        pt_graph_node(pt_draft_graph(draft), node)->h = value;
    } else if (number) {
        pt_graph_edge(pt_draft_graph(draft), edge)->cost = value;
        pt_graph_edge(pt_draft_graph(draft), edge)->row = G_MAXUINT32;
    }
    commit_draft(self, draft);
    return TRUE;
}

void pt_editor_use_cost_attribute(PtEditor *self, const char *name)
{
    g_autoptr(PtDocument) draft = pt_draft_new(self->document);
    pt_graph_use_cost_attribute(pt_draft_graph(draft), name);
    commit_draft(self, draft);
}

static void compute_layout(PtJob *job)
{
    job->data =
        pt_graph_compute_layout(pt_world_as_graph(job->document->world), &job->cancel, &job->error);
}

/* A layout that the user did not ask for is no step of undo, unless there have been edits. */
static void use_layout(PtEditor *self, PtJob *job)
{
    if (self->document->world != job->document->world || self->in_stroke) {
        pt_editor_toast(self, _("The graph changed, so its layout was dropped"));
        return;
    }
    g_autoptr(PtDocument) draft = pt_draft_new(self->document);
    pt_graph_apply_layout(pt_draft_graph(draft), job->data);
    self->display.fitted = TRUE;
    if (job->number || pt_job_is_outdated(job))
        commit_draft(self, draft);
    else
        pt_editor_amend(self, pt_command_take_draft(self->document, draft, NULL));
}

static void start_layout(PtEditor *self, int asked_for)
{
    static const PtJobType type = {N_("Laying out the graph…"),
                                   PT_JOB_OPTIONAL,
                                   compute_layout,
                                   use_layout,
                                   N_("Could Not Lay Out the Graph"),
                                   (GDestroyNotify)g_array_unref};
    if (get_graph(self)->nodes->len == 0)
        return;
    PtJob *job = pt_job_new(self, &type, NULL);
    job->number = asked_for;
    pt_job_start(job);
}

void pt_editor_arrange(PtEditor *self)
{
    if (get_graph(self) && pt_graph_needs_layout(get_graph(self)))
        start_layout(self, FALSE);
}

/* Lays the picture under what is in view. NULL removes it. */
static void set_picture(PtEditor *editor, const char *path)
{
    int width = 0;
    int height = 0;
    if (path && !pt_bitmap_measure(path, &width, &height)) {
        g_autofree char *message = g_strdup_printf(
            _("%s: this is not a picture that can be read, such as PNG or JPEG"), path);
        pt_editor_tell(editor, _("Could Not Use the Picture"), message);
        return;
    }
    if (path)
        pt_editor_trust(editor, path);

    g_autoptr(PtDocument) draft = pt_draft_new(editor->document);
    PtGraph *graph = pt_draft_graph(draft);
    const PtCamera *camera = &editor->display.camera;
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
    commit_draft(editor, draft);
}

static void on_picture_chosen(PtEditor *self, const char *path)
{
    if (path && get_graph(self))
        set_picture(self, path);
}

static void choose_picture(PtEditor *self)
{
    pt_editor_choose_file(self, (PtFileChoice){_("Background Picture"), _("Pictures"), "image/*"},
                          on_picture_chosen);
}

static gboolean has_picture(const PtEditor *self)
{
    return get_graph(self)->settings.picture != NULL;
}

static void remove_picture(PtEditor *self)
{
    set_picture(self, NULL);
}

const PtEditorAction pt_graph_actions[] = {
    {"clear", clear},
    {"select-all", select_all},
    {"copy", .choose = copy_selection, .value = FALSE},
    {"cut", .choose = copy_selection, .value = TRUE},
    {"edit-selection", .request = PT_REQUEST_EDIT_SELECTION},
    {"lay-out", .choose = start_layout, .value = TRUE},
    {"choose-picture", choose_picture},
    {"remove-picture", remove_picture, has_picture},
    {NULL},
};

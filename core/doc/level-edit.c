#include "core/doc/level-edit.h"

#include "core/base/error.h"
#include "core/level/side-view.h"

PtCommand *pt_command_set_level(const PtDocument *document, const PtWorld *level)
{
    if (pt_design_equal(pt_world_as_level(document->world)->design,
                        pt_world_as_level(level)->design))
        return NULL;
    PtDocument *replacement = pt_document_copy(document);
    pt_document_replace_world(replacement, level);
    return pt_command_replace(replacement);
}

PtDocument *pt_document_to_level(const PtDocument *document, GCancellable *cancellable,
                                 GError **error)
{
    const PtGrid *grid = pt_world_as_grid(document->world);
    g_autoptr(PtDesign) design = pt_design_new_from_grid(grid, error);
    g_autoptr(PtWorld) world =
        design ? pt_level_bake(design, (PtBakeControl){cancellable}, error) : NULL;
    if (!world)
        return NULL;
    if (pt_world_count_places(world) == 0) {
        g_set_error_literal(error, PT_ERROR, PT_ERROR_INVALID,
                            "seen from the side, this grid has no wall to stand on");
        return NULL;
    }
    g_autoptr(PtDocument) made = pt_document_copy(document);
    g_array_set_size(pt_crowd_edit(&made->crowd)->changes, 0);
    g_autoptr(GPtrArray) places = pt_document_list_places(made);
    for (guint i = 0; i < places->len; i++) {
        PtPlace *place = g_ptr_array_index(places, i);
        *place = pt_level_pin(pt_world_as_level(world), pt_side_view_locate(grid, *place));
    }
    pt_world_unref(made->world);
    made->world = g_steal_pointer(&world);
    return pt_document_take_world(document, made);
}

PtDocument *pt_document_new_level(int width, int height)
{
    g_autoptr(PtDesign) design = pt_design_new();
    design->width = width;
    design->height = height;
    pt_design_add_platform(design, (PtPlatform){{0, 0, width, 1}}, NULL);
    g_autoptr(PtWorld) world = pt_level_bake(design, (PtBakeControl){0}, NULL);
    PtDocument *document = pt_document_new(world);
    document->start = pt_level_look_up(pt_world_as_level(world), (PtPoint){width / 10.0, 1}).node;
    pt_document_set_goal(
        document, pt_level_look_up(pt_world_as_level(world), (PtPoint){width * 0.9, 1}).node);
    return document;
}

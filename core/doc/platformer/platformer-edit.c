#include "core/doc/platformer/platformer-edit.h"

PtCommand *pt_command_set_platformer(const PtDocument *document, const PtWorld *platformer)
{
    if (pt_design_equal(pt_world_as_platformer(document->world)->design,
                        pt_world_as_platformer(platformer)->design))
        return NULL;
    PtDocument *replacement = pt_document_copy(document);
    pt_document_replace_world(replacement, platformer);
    return pt_command_replace(replacement);
}

PtDocument *pt_document_new_platformer(int width, int height)
{
    g_autoptr(PtDesign) design = pt_design_new();
    design->width = width;
    design->height = height;
    pt_design_add_platform(design, (PtPlatform){{0, 0, width, 1}}, NULL);
    g_autoptr(PtWorld) world = pt_platformer_bake(design, (PtBakeControl){0}, NULL);
    PtDocument *document = pt_document_new(world);
    document->start =
        pt_platformer_look_up(pt_world_as_platformer(world), (PtPoint){width / 10.0, 1}).node;
    pt_document_set_goal(
        document,
        pt_platformer_look_up(pt_world_as_platformer(world), (PtPoint){width * 0.9, 1}).node);
    return document;
}

PtChase *pt_document_begin_chase(const PtDocument *document)
{
    PtPlace start = 0;
    PtPlace goal = 0;
    if (!pt_world_suggest_endpoints(document->world, &start, &goal))
        return NULL;
    const PtPlatformer *platformer = pt_world_as_platformer(document->world);
    if (document->start != PT_NO_PLACE)
        start = pt_platformer_find_node(platformer, document->start);
    if (document->goals->len > 0)
        goal = pt_platformer_find_node(platformer, g_array_index(document->goals, PtPlace, 0));
    return pt_chase_new(platformer, start, goal);
}

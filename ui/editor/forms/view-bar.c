/* The moves, the detail and the other choices of what is drawn; and the zoom. */

#include "ui/editor/forms/forms.h"

typedef struct {
    const char *name, *title, *action, *target, *tip;
} Segment;

static void add_segments(PtForm *form, const Segment *segments)
{
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, NULL, "segments", PT_ITEM_IS_TIGHT,
                                 pt_form_printf(form, "%s-segments", segments->action)});
    for (; segments->name; segments++)
        pt_form_add(form, (PtItem){PT_ITEM_TOGGLE, _(segments->title), .name = segments->name,
                                   .tip = _(segments->tip), .action = segments->action,
                                   .target = segments->target});
    pt_form_end(form);
}

static void list_options(PtForm *menu, guint index)
{
    const PtName labels[] = {pt_labels_names[PT_LABELS_G],
                             pt_labels_names[PT_LABELS_ARROWS],
                             pt_labels_names[PT_LABELS_NONE],
                             {NULL}};
    pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _("Zoom In"), .action = "zoom-in"});
    pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _("Zoom Out"), .action = "zoom-out"});
    pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _("Show the Whole Map"), .action = "fit"});
    if (pt_display_shows_searches(pt_editor_get_display(menu->editor))) {
        pt_form_add_choices(menu, _("Other labels"), labels, "labels");
        pt_form_add_choices(menu, _("Colour visited places by"), pt_shading_names, "shading");
    }
    if (pt_world_has(pt_editor_get_document(menu->editor)->world, PT_WORLD_BAKED)) {
        pt_form_add_choices(menu, _("Jumps, falls and drops"), pt_links_shown_names, "links");
        pt_form_add(menu, (PtItem){PT_ITEM_TEXT});
        pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _("Buckets for Finding the Nearest Node"),
                                   .action = "buckets"});
    }
}

void pt_form_add_ways(PtForm *form)
{
    static const Segment ways[] = {
        {"ways-4", N_("4-way"), "ways", "4", N_("Move up, down, left and right")},
        {"ways-8", N_("8-way"), "ways", "8", N_("Move diagonally too")},
        {NULL},
    };
    const PtWorld *world = pt_editor_get_document(form->editor)->world;
    if (pt_world_has(world, PT_WORLD_CELLS) && pt_world_get_cells(world).moves != PT_MOVES_HEX)
        add_segments(form, ways);
}

void pt_form_add_detail(PtForm *form)
{
    static const Segment layers[] = {
        {"paths", N_("Paths"), "paths", NULL, N_("Show where each agent means to go")},
        {"heat", N_("Heat"), "heat", NULL,
         N_("Show where agents spend their time, over the whole run")},
        {"bubbles", N_("Bubbles"), "bubbles", NULL, N_("Let agents say how they feel")},
        {NULL},
    };
    static const Segment labels[] = {
        {"labels-simple", N_("Simple"), "labels", "simple", N_("Only the colours")},
        {"labels-numbers", N_("Numbers"), "labels", "numbers", N_("With the costs and estimates")},
        {"labels-all", N_("Full"), "labels", "all", N_("With the way to each parent too")},
        {NULL},
    };
    const PtDisplay *display = pt_editor_get_display(form->editor);
    if (display->shown == PT_VIEW_AGENTS)
        add_segments(form, layers);
    else if (pt_display_shows_searches(display))
        add_segments(form, labels);
}

static void describe(PtForm *form, PtEditor *editor)
{
    pt_form_begin(form, (PtItem){PT_ITEM_ROW});
    if (pt_editor_get_display(editor)->view == PT_VIEW_COMPARE)
        pt_form_add(
            form,
            (PtItem){PT_ITEM_TOGGLE, _("Overlay"), "chip", .name = "overlay", .action = "overlay",
                     .tip = _("Show the paths on one map, and what only one search visited")});
    pt_form_add_ways(form);
    pt_form_add_detail(form);
    pt_form_add(form, (PtItem){PT_ITEM_MENU, _("View"), "flat", PT_ITEM_HIDES_TEXT, "view-menu",
                               .icon = "eye", .list = list_options,
                               .tip = _("Zoom, and more ways to show the map")});
    pt_form_end(form);
}

const PtFormClass pt_view_bar = {"view-bar", NULL, describe,
                                 PT_CHANGED_DOCUMENT | PT_CHANGED_RUN | PT_CHANGED_LAYOUT};

/* Its state is whether it shows. That stays during a stroke, which it could come under. */
static void describe_zoom(PtForm *form, PtEditor *editor)
{
    const PtDisplay *display = pt_editor_get_display(editor);
    const double percent = 100 * display->camera.zoom / PT_CAMERA_NATURAL_ZOOM;
    gboolean *is_shown = form->state;
    if (!pt_editor_is_in_stroke(editor))
        *is_shown = !display->fitted && !pt_display_is_bare(display);
    if (!*is_shown)
        return;
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, NULL, "zoom-buttons", PT_ITEM_IS_TIGHT});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Zoom out"), "flat", PT_ITEM_HIDES_TEXT,
                               .tip = _("Zoom out (−)"), .icon = "remove", .action = "zoom-out"});
    pt_form_add(form,
                (PtItem){PT_ITEM_TEXT,
                         pt_form_printf(form, "%s%%",
                                        pt_number_rounded(percent, percent < 10 ? 1 : 0).text),
                         "numeric centred", PT_ITEM_IS_WHOLE, "zoom"});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Zoom in"), "flat", PT_ITEM_HIDES_TEXT,
                               .tip = _("Zoom in (+)"), .icon = "add", .action = "zoom-in"});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Fit"), "flat", .tip = _("Show the whole map (0)"),
                               .action = "fit"});
    pt_form_end(form);
}

const PtFormClass pt_zoom_bar = {"zoom-bar", NULL, describe_zoom,
                                 PT_CHANGED_VIEW | PT_CHANGED_DOCUMENT | PT_CHANGED_FILE |
                                     PT_CHANGED_LAYOUT,
                                 .state_size = sizeof(gboolean)};

#include "ui/editor/display.h"
#include "core/search/algorithm.h"

#include "ui/editor/editor-private.h"
#include "ui/scene/legend.h"

#define PRESENTER_MAGNIFICATION 1.6
/* On a larger map the legend lists every terrain, and not only those in use. */
#define MOST_PLACES_SCANNED 100000

const PtName pt_section_names[] = {
    [PT_SECTION_NONE] = {"none"},
    [PT_SECTION_SEARCH] = {"search", N_("Search Settings")},
    [PT_SECTION_SOURCE] = {"source", N_("Walls and Layers of the Level")},
    [PT_SECTION_CHARACTER] = {"character", N_("Character and Jump")},
    [PT_SECTION_DRAWING] = {"drawing", N_("Graph Settings")},
    [PT_SECTION_CROWD] = {"crowd", N_("All Agents")},
    [PT_SECTION_AGENT] = {"agent", N_("This Agent’s Settings")},
    [PT_SECTION_LESSON] = {"lesson", N_("Steps of the Lesson")},
    {NULL},
};

void pt_editor_restore_appearance(PtEditor *self)
{
    const PtPreferences *saved = self->preferences;
    const int artwork =
        pt_preferences_get_number(saved, "artwork", 0, 100, (int)(100 * PT_USUAL_ARTWORK_OPACITY));
    self->display = (PtDisplay){
        .view = PT_VIEW_SEARCH,
        .appearance =
            {
                .labels =
                    pt_preferences_get_choice(saved, "detail", pt_labels_names, PT_LABELS_SIMPLE),
                .shading =
                    pt_preferences_get_choice(saved, "shading", pt_shading_names, PT_SHADING_ORDER),
                .layers = pt_preferences_get_number(saved, "agent-layers", 0, PT_SHOW_GESTURES - 1,
                                                    PT_SHOW_PATHS | PT_SHOW_BUBBLES),
                .links =
                    pt_preferences_get_choice(saved, "links", pt_links_shown_names, PT_LINKS_MAIN),
                .buckets = pt_preferences_get_flag(saved, "buckets", FALSE),
                .artwork_opacity = artwork / 100.0,
            },
        .style = {pt_palette_get(FALSE, FALSE), 1},
        .panes = {1, 1},
        .selection.nodes = pt_places_new(),
        .agent = PT_NO_AGENT,
        .member = PT_NO_AGENT,
        .with_inspector = pt_preferences_get_flag(saved, "side-panel", TRUE),
        .with_table = pt_preferences_get_flag(saved, "frontier-table", FALSE),
    };
}

void pt_editor_remember_appearance(PtEditor *self)
{
    const PtDisplay *display = &self->display;
    const PtAppearance *appearance = &display->appearance;
    PtPreferences *saved = self->preferences;
    pt_preferences_set_number(saved, "side-panel", display->with_inspector);
    pt_preferences_set_number(saved, "frontier-table", display->with_table);
    pt_preferences_set(
        saved, "detail",
        pt_labels_names[self->lesson.has_set_labels ? self->lesson.own_labels : appearance->labels]
            .name);
    pt_preferences_set(saved, "shading", pt_shading_names[appearance->shading].name);
    pt_preferences_set(saved, "links", pt_links_shown_names[appearance->links].name);
    pt_preferences_set_number(saved, "buckets", appearance->buckets);
    pt_preferences_set_number(saved, "agent-layers", (int)appearance->layers);
    pt_preferences_set_number(saved, "artwork", (int)lround(100 * appearance->artwork_opacity));
}

static double get_wanted_magnification(const PtDisplay *display)
{
    return fmax(display->presenting ? PRESENTER_MAGNIFICATION : 1, display->style.text_scale);
}

void pt_editor_refit(PtEditor *self)
{
    PtCamera *camera = &self->display.camera;
    const double factor = get_wanted_magnification(&self->display);
    if (!self->display.fitted)
        return;
    PtCamera smaller = {.width = (int)(camera->width / factor),
                        .height = (int)(camera->height / factor)};
    pt_camera_fit(&smaller, pt_world_get_bounds(self->document->world));
    camera->centre = smaller.centre;
    camera->zoom = smaller.zoom * factor;
}

void pt_editor_set_style(PtEditor *self, PtStyle style)
{
    self->display.style = style;
    pt_editor_refit(self);
    pt_editor_notify(self, PT_CHANGED_EVERYTHING);
}

void pt_editor_set_artwork_opacity(PtEditor *self, double opacity)
{
    self->display.appearance.artwork_opacity = opacity;
    pt_editor_notify(self, PT_CHANGED_VIEW);
}

guint pt_editor_count_drawn_panes(const PtEditor *self)
{
    return pt_appearance_overlays(&self->display.appearance, self->display.shown)
               ? 1
               : self->evaluation->n_panes;
}

void pt_editor_resize(PtEditor *self, int width, int height)
{
    PtDisplay *display = &self->display;
    const PtRect bounds = pt_world_get_bounds(self->document->world);
    const guint count = pt_editor_count_drawn_panes(self);
    /* A map that was about all in view stays so when panes come or go. */
    display->fitted |=
        display->panes.count != count && pt_camera_is_near_fit(&display->camera, bounds);
    if (display->panes.count != count)
        pt_editor_begin_glide(self);
    if (!self->in_stroke || display->panes.count != count)
        display->panes =
            pt_panes_arrange(count, width, height, bounds, get_wanted_magnification(display),
                             pt_display_shows_figures(display));
    if (display->panes.width == display->camera.width &&
        display->panes.height == display->camera.height)
        return;
    display->camera.width = display->panes.width;
    display->camera.height = display->panes.height;
    pt_editor_refit(self);
    pt_editor_notify_later(self, PT_CHANGED_VIEW);
}

/* Adds what the user points at and has selected. */
static void add_pointing(PtEditor *self, PtFrame *frame, guint pane)
{
    const PtDisplay *display = &self->display;
    const gboolean is_marked = display->marked != PT_NO_PLACE;
    frame->platformer = pt_editor_look_at_platformer(self);
    frame->platformer.has_pointer &= pane == display->pointed_pane;
    frame->chosen = display->chosen;
    frame->lit = pt_editor_get_lit_thing(self);
    frame->cursor = is_marked ? display->marked : self->gestures.cursor;
    if (!self->in_stroke)
        frame->inspected = is_marked ? display->marked : display->pointed;
}

PtFrame pt_editor_get_frame(PtEditor *self, guint pane, double pixel_scale)
{
    const PtDisplay *display = &self->display;
    const PtDocument *shipped = pt_editor_get_shipped(self);
    const PtDocument *shown = shipped ? shipped : pt_editor_get_shown(self);
    PtFrame frame =
        pt_frame_new(self->evaluation, shown, pane, pt_editor_get_time(self), &display->appearance);
    frame.crowd = pt_editor_look_at_crowd(self, pane);
    frame.crowd.layers |= display->style.animates ? PT_SHOW_GESTURES : 0;
    frame.diagnosis = pt_editor_get_diagnosis(self);
    frame.audit = pt_editor_get_audit(self);
    frame.palette = display->style.palette;
    if (pt_editor_hides_values(self)) {
        const PtRun *run = frame.moment.run;
        frame.labels = self->quiz.active ? PT_LABELS_NONE : PT_LABELS_ARROWS;
        frame.estimated = run && pt_world_has(shown->world, PT_WORLD_NETWORK) &&
                                  (pt_run_get_algorithm(run)->uses & PT_USES_HEURISTIC)
                              ? run->problem
                              : NULL;
    }
    frame.brush = pt_editor_get_brush(self);
    frame.selection = &display->selection;
    frame.picture = self->artwork.picture;
    frame.artwork = self->artwork.loaded.cache;
    /* A world that is baked without its edits has other places. */
    if (!shipped || !pt_world_has(shipped->world, PT_WORLD_BAKED))
        add_pointing(self, &frame, pane);

    const PtCamera gliding = pt_editor_get_gliding_camera(self);
    const PtCamera *camera = &gliding;
    const PtWorldTools *kind = pt_world_get_tools(shown->world);
    const double most = kind->limit_magnification && pt_labels_have_numbers(frame.labels)
                            ? kind->limit_magnification(camera->zoom)
                            : INFINITY;
    const double magnification = CLAMP(most, 1, get_wanted_magnification(display));
    frame.camera = (PtCamera){camera->centre, camera->zoom / magnification,
                              (int)ceil(camera->width / magnification),
                              (int)ceil(camera->height / magnification)};
    frame.pixel_scale = pixel_scale * magnification;
    pt_editor_animate(self, &frame, pane);
    return frame;
}

static PtLegendSubject get_subject(const PtEditor *self)
{
    const PtWorld *world = self->document->world;
    return (PtLegendSubject){
        self->evaluation,          world,
        &self->display.appearance, self->display.style.palette,
        self->audit.active,        pt_world_count_places(world) <= MOST_PLACES_SCANNED};
}

GArray *pt_editor_list_legend(const PtEditor *self)
{
    const PtLegendSubject subject = get_subject(self);
    return pt_list_legend(&subject);
}

char *pt_editor_describe_numbers(const PtEditor *self)
{
    PtLegendSubject subject = get_subject(self);
    PtAppearance appearance = self->display.appearance;
    appearance.labels = pt_editor_hides_values(self) ? PT_LABELS_NONE : appearance.labels;
    subject.appearance = &appearance;
    subject.zoom = self->display.camera.zoom;
    return pt_describe_numbers(&subject);
}

void pt_editor_mark(PtEditor *self, PtPlace place)
{
    if (place == self->display.marked)
        return;
    self->display.marked = place;
    pt_editor_notify(self, PT_CHANGED_POINTER);
}

void pt_editor_reveal(PtEditor *self, PtPoint point)
{
    PtCamera camera = self->display.camera;
    if (self->display.fitted || !pt_camera_reveal(&camera, point))
        return;
    pt_editor_begin_glide(self);
    self->display.camera = camera;
    pt_editor_notify(self, PT_CHANGED_VIEW);
}

void pt_editor_choose(PtEditor *self, PtPlace place)
{
    self->display.chosen = place;
    if (place != PT_NO_PLACE)
        pt_editor_reveal(self, pt_world_get_position(self->document->world, place));
    pt_editor_notify(self, PT_CHANGED_POINTER | PT_CHANGED_LAYOUT);
}

void pt_editor_select(PtEditor *self, PtPlace node, guint edge)
{
    g_array_set_size(self->display.selection.nodes, 0);
    if (node != PT_NO_PLACE)
        g_array_append_val(self->display.selection.nodes, node);
    self->display.selection.edge = edge;
    pt_editor_notify(self, PT_CHANGED_POINTER);
}

/* Compare gives its room to the maps, unless something in the inspector is needed. */
gboolean pt_editor_shows_inspector(const PtEditor *self)
{
    const PtDisplay *display = &self->display;
    const gboolean is_needed =
        display->view != PT_VIEW_COMPARE || display->with_details || display->on_story ||
        display->chosen != PT_NO_PLACE || display->platformer.selected > 0 || self->trace.path ||
        pt_editor_get_lesson_step(self) || pt_tool_has(self->tools.tool, PT_TOOL_HAS_OPTIONS);
    return display->with_inspector && !display->presenting && is_needed;
}

gboolean pt_editor_has_section(const PtEditor *self, PtSection section)
{
    const PtDisplay *display = &self->display;
    const PtWorld *world = self->document->world;
    const PtSource *source = self->document->source;
    if (pt_editor_is_guided(self) || pt_editor_shows_game(self))
        return FALSE;
    switch (section) {
    case PT_SECTION_LESSON:
        return display->view == PT_VIEW_SEARCH && !pt_editor_get_lesson_step(self) &&
               display->section == PT_SECTION_LESSON;
    case PT_SECTION_SEARCH:
        return pt_display_searches(display);
    case PT_SECTION_SOURCE:
        return source && (source->choices || source->mapping);
    case PT_SECTION_CHARACTER:
        return pt_world_has(world, PT_WORLD_BAKED);
    case PT_SECTION_DRAWING:
        return pt_world_has(world, PT_WORLD_NETWORK);
    case PT_SECTION_CROWD:
        return display->shown == PT_VIEW_AGENTS && !self->agents.plan;
    case PT_SECTION_AGENT:
        return display->shown == PT_VIEW_AGENTS && pt_editor_is_enabled(self, "remove-member");
    case PT_SECTION_NONE:
        break;
    }
    return FALSE;
}

void pt_editor_open_inspector(PtEditor *self)
{
    if (!self->display.presenting)
        pt_editor_show_story(self, FALSE);
    self->display.with_inspector = TRUE;
    self->display.section = PT_SECTION_NONE;
    pt_editor_notify(self, PT_CHANGED_PAGE);
}

void pt_editor_show_start_page(PtEditor *self, gboolean shown)
{
    self->display.on_start_page = shown && !self->display.presenting;
    pt_editor_notify(self, PT_CHANGED_PAGE);
}

static void toggle_start_page(PtEditor *self)
{
    pt_editor_show_start_page(self, !self->display.on_start_page);
}

static void toggle_section(PtEditor *self, int section)
{
    self->display.section = self->display.section == (PtSection)section ? PT_SECTION_NONE : section;
    pt_editor_notify(self, PT_CHANGED_PAGE);
}

static void retell(PtEditor *self, int view)
{
    pt_editor_set_view(self, pt_view_resolve(view, self->document));
    pt_editor_retell_story(self);
    if (self->display.view == PT_VIEW_AGENTS)
        pt_editor_take_opened_scenario(self);
}

static void choose_view(PtEditor *self, int view)
{
    pt_editor_show_story(self, FALSE);
    if (view == PT_VIEW_COMPARE && self->display.view != PT_VIEW_COMPARE)
        pt_editor_seed_comparison(self);
    retell(self, view);
    if (self->display.view == PT_VIEW_CHASE)
        pt_editor_request(self, PT_REQUEST_FOCUS_CANVAS, NULL);
}

static void diagnose(PtEditor *self)
{
    choose_view(self, PT_VIEW_DIAGNOSE);
    pt_editor_open_inspector(self);
}

/* The choices in the header: a view each, with Compare as part of Search, and then the Studio. */
enum {
    SEARCH_MODE,
    AGENTS_MODE,
    DIAGNOSE_MODE,
    CHASE_MODE,
    STUDIO_MODE
};
static const PtName mode_names[] = {{"search"}, {"agents"}, {"diagnose"},
                                    {"chase"},  {"studio"}, {NULL}};
static const PtView mode_views[] = {PT_VIEW_SEARCH, PT_VIEW_AGENTS, PT_VIEW_DIAGNOSE,
                                    PT_VIEW_CHASE};

static guint get_mode(const PtEditor *self)
{
    guint mode = CHASE_MODE;
    while (mode != SEARCH_MODE && mode_views[mode] != self->display.view)
        mode--;
    return self->display.on_story ? STUDIO_MODE : mode;
}

static void choose_mode(PtEditor *self, int mode)
{
    if (mode == STUDIO_MODE)
        pt_editor_show_story(self, TRUE);
    else if (mode == SEARCH_MODE && self->display.view == PT_VIEW_COMPARE)
        choose_view(self, PT_VIEW_COMPARE);
    else
        choose_view(self, (int)mode_views[mode]);
}

static gboolean has_panes(const PtEditor *self)
{
    return self->evaluation->n_panes > 1;
}

static void toggle_details(PtEditor *self)
{
    self->display.with_details = !self->display.with_details;
    self->display.with_inspector |= self->display.with_details;
    pt_editor_notify(self, PT_CHANGED_PAGE | PT_CHANGED_LAYOUT);
}

static void toggle_inspector(PtEditor *self)
{
    const gboolean is_wanted = !pt_editor_shows_inspector(self);
    self->display.with_inspector = is_wanted;
    self->display.with_details |=
        is_wanted && !pt_editor_shows_inspector(self) && !self->display.presenting;
    pt_editor_notify(self, PT_CHANGED_PAGE | PT_CHANGED_LAYOUT);
}

static guint get_inspector(const PtEditor *self)
{
    return pt_editor_shows_inspector(self) != FALSE;
}

static void choose_shading(PtEditor *self, int shading)
{
    const PtAlgorithm *algorithm = pt_editor_get_options(self)->algorithm;
    self->display.appearance.shading = shading;
    pt_editor_notify(self, PT_CHANGED_VIEW | PT_CHANGED_APPEARANCE);
    if (pt_shading_resolve(shading, algorithm) != (PtShading)shading)
        pt_editor_toast(self, _("%s has no %s, so it stays coloured by order"), _(algorithm->title),
                        pt_shading_names[shading].name);
}

static void toggle_overlay(PtEditor *self)
{
    self->display.appearance.overlaid = !self->display.appearance.overlaid;
    self->display.pointed_pane = 0;
    pt_editor_notify(self, PT_CHANGED_LAYOUT);
}

static gboolean is_in_search(const PtEditor *self)
{
    return self->display.view == PT_VIEW_SEARCH;
}

#define APPEARANCE(field) \
    PT_STATE(display.appearance.field), .changes = PT_CHANGED_VIEW | PT_CHANGED_APPEARANCE

const PtEditorAction pt_display_actions[] = {
    {"view", .commits = TRUE, .choose = choose_view, .choices = pt_view_names,
     PT_STATE(display.view)},
    {"diagnose", diagnose, .commits = TRUE},
    {"mode", .commits = TRUE, .choose = choose_mode, .choices = mode_names, .get_state = get_mode},
    {"story-view", .commits = TRUE, .choose = retell, .choices = pt_view_names,
     PT_STATE(display.view)},
    {"section", .commits = TRUE, .choose = toggle_section, .choices = pt_section_names,
     PT_STATE(display.section)},
    {"details", toggle_details, has_panes, PT_STATE(display.with_details)},
    {"table", PT_STATE(display.with_table), .changes = PT_CHANGED_PAGE},
    {"start-page", toggle_start_page, .commits = TRUE},
    {"sidebar", toggle_inspector, .get_state = get_inspector},
    {"focus-canvas", .request = PT_REQUEST_FOCUS_CANVAS},
    {"tree", .is_enabled = is_in_search, PT_STATE(display.with_tree), .changes = PT_CHANGED_LAYOUT},
    {"overlay", toggle_overlay, APPEARANCE(overlaid)},
    {"labels", .choices = pt_labels_names, APPEARANCE(labels)},
    {"shading", .choose = choose_shading, .choices = pt_shading_names, APPEARANCE(shading)},
    {"links", .choices = pt_links_shown_names, APPEARANCE(links)},
    {"buckets", APPEARANCE(buckets)},
    {"paths", APPEARANCE(layers), .bit = PT_SHOW_PATHS},
    {"heat", APPEARANCE(layers), .bit = PT_SHOW_HEAT},
    {"bubbles", APPEARANCE(layers), .bit = PT_SHOW_BUBBLES},
    {NULL},
};

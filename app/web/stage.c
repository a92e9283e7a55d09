/* The canvas, and which parts of the page show. */

#include "app/web/web.h"
#include "ui/editor/files.h"
#include "ui/editor/story.h"
#include "ui/editor/teaching.h"
#include "ui/export/clip-renderer.h"

/* Of quiet, since nobody could listen as fast as a search plays. */
#define NARRATE_AFTER_MS 200

/* A storyboard in a frame narrower than this has its captions under it, where they can be read. */
#define LEAST_CAPTIONED_WIDTH 560

static struct {
    PtPoint size;
    double pixel_scale;
    PtScene *scenes[PT_MOST_PANES];
    cairo_surface_t *image;
    PtClipRenderer *renderer;     /* of the storyboard; or NULL */
    const PtClipAssets *rendered; /* only compared */
    gboolean is_stale, has_news, has_new_run, is_ready;
    guint narration_timer;
    char *layout; /* as last sent */
} stage;

static void narrate(gpointer unused)
{
    g_autofree char *text = pt_editor_narrate(pt_web.editor);
    json_t *members = json_object();
    stage.narration_timer = 0;
    pt_json_add_text(members, "text", text);
    pt_web_send("narration", members);
}

void pt_stage_note(PtChanges changes)
{
    stage.has_news |= changes != PT_CHANGED_PHASE;
    stage.is_stale |= (changes & ~(PT_CHANGED_FILE | PT_CHANGED_BUSY)) != 0;
    if (changes & PT_CHANGED_APPEARANCE)
        g_clear_pointer(&stage.renderer, pt_clip_renderer_free);
    /* Another search is told of even while it plays. */
    if (changes != PT_CHANGED_PHASE && !(stage.has_new_run && stage.narration_timer)) {
        stage.has_new_run = (changes & PT_CHANGED_RUN) != 0;
        g_clear_handle_id(&stage.narration_timer, g_source_remove);
        stage.narration_timer = g_timeout_add_once(NARRATE_AFTER_MS, narrate, NULL);
    }
    pt_host_request_frame();
}

json_t *pt_stage_resize(const json_t *message)
{
    stage.size = (PtPoint){floor(pt_message_get_number(message, "width")),
                           floor(pt_message_get_number(message, "height"))};
    stage.pixel_scale = pt_message_get_number(message, "scale");
    pt_slots_note(PT_CHANGED_STORY);
    pt_stage_note(PT_CHANGED_VIEW | PT_CHANGED_APPEARANCE);
    return NULL;
}

static json_t *describe_rect(PtRect rect)
{
    return json_pack("[f, f, f, f]", rect.x, rect.y, rect.width, rect.height);
}

static json_t *list_panes(const PtDisplay *display)
{
    const PtPanes *panes = &display->panes;
    const PtRect map = pt_editor_find_map(pt_web.editor);
    json_t *list = json_array();
    if (display->on_story)
        json_array_append_new(list,
                              json_pack("{s:o}", "picture",
                                        describe_rect((PtRect){0, 0, stage.size.x, stage.size.y})));
    for (guint i = 0; !display->on_story && i < panes->count; i++) {
        const PtPoint at = pt_panes_get_origin(panes, i);
        json_array_append_new(
            list,
            json_pack("{s:o, s:o, s:o}", "picture",
                      describe_rect((PtRect){at.x, at.y, panes->width, panes->height}), "title",
                      describe_rect((PtRect){at.x + map.x, at.y + map.y - panes->title_height,
                                             map.width, panes->title_height}),
                      "figures",
                      describe_rect((PtRect){at.x + map.x, at.y + map.y + map.height, map.width,
                                             panes->figures_height})));
    }
    return list;
}

/* They are classes of the page's root. */
static json_t *list_states(const PtDisplay *display)
{
    const struct {
        const char *name;
        gboolean holds;
    } states[] = {
        {pt_page_names[pt_web.page.kind].name, TRUE},
        {pt_web.is_dark ? "dark" : "light", TRUE},
        {"at-home", display->on_start_page},
        {"on-story", display->on_story},
        {"guided", pt_editor_is_guided(pt_web.editor)},
        {"inspecting", pt_editor_shows_inspector(pt_web.editor)},
        {"chasing", display->view == PT_VIEW_CHASE && !display->on_story},
        {"compact-panes", display->panes.is_compact},
    };
    json_t *names = json_array();
    for (gsize i = 0; i < G_N_ELEMENTS(states); i++) {
        if (states[i].holds)
            json_array_append_new(names, json_string(states[i].name));
    }
    return names;
}

void pt_stage_send(void)
{
    PtEditor *editor = pt_web.editor;
    const PtDisplay *display = pt_editor_get_display(editor);
    if (!stage.has_news)
        return;
    stage.has_news = FALSE;
    if (stage.size.x > 0 && stage.size.y > 0)
        pt_editor_resize(editor, (int)stage.size.x, (int)stage.size.y);
    g_autofree char *backdrop = g_strdup_printf("#%06x", display->style.palette->backdrop);
    g_autoptr(json_t) layout = json_pack(
        "{s:o, s:o, s:s, s:I, s:b}", "states", list_states(display), "panes", list_panes(display),
        "backdrop", backdrop, "subject", (json_int_t)pt_editor_get_subject(editor), "unsaved",
        pt_web.page.kind == PT_PAGE_FULL && pt_editor_has_unsaved_work(editor));
    pt_json_add_text(layout, "title",
                     pt_web.page.kind == PT_PAGE_FULL ? pt_editor_get_title(editor) : NULL);
    g_autofree char *text = json_dumps(layout, JSON_COMPACT);
    if (pt_update_text(&stage.layout, text))
        pt_web_send("layout", g_steal_pointer(&layout));
}

void pt_stage_draw(void)
{
    const gboolean is_moving = pt_editor_is_moving(pt_web.editor);
    if (pt_web_settle() && !stage.is_ready) {
        stage.is_ready = TRUE;
        pt_slots_send(TRUE);
        g_clear_handle_id(&stage.narration_timer, g_source_remove);
        narrate(NULL);
        pt_web_send("ready", NULL);
    }
    pt_web_send("frame", json_pack("{s:b, s:b}", "stale", stage.is_stale, "moving", is_moving));
    stage.is_stale = FALSE;
}

static cairo_surface_t *get_image(int width, int height)
{
    if (stage.image && (cairo_image_surface_get_width(stage.image) != width ||
                        cairo_image_surface_get_height(stage.image) != height))
        g_clear_pointer(&stage.image, cairo_surface_destroy);
    if (!stage.image)
        stage.image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    return stage.image;
}

gboolean pt_stage_burns_captions(void)
{
    return stage.size.x >= LEAST_CAPTIONED_WIDTH;
}

static void draw_story(const PtStoryState *story, const PtDisplay *display, cairo_surface_t *image)
{
    const PtClipAssets *assets = story->loader.assets;
    if (assets != stage.rendered)
        g_clear_pointer(&stage.renderer, pt_clip_renderer_free);
    if (!stage.renderer) {
        PtClip clip = story->clip;
        clip.size =
            (PtSize){cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
        clip.theme = pt_theme_find(display->style.palette);
        clip.transparent = FALSE;
        clip.captions = pt_stage_burns_captions() ? PT_CAPTIONS_BURN : PT_CAPTIONS_NONE;
        stage.renderer = pt_clip_renderer_new_resized(assets, &clip, clip.size);
        stage.rendered = assets;
    }
    PtShot shot = pt_timeline_look(assets->timeline, story->seconds);
    shot.at_rest = !story->playing || !display->style.animates;
    pt_clip_renderer_draw(stage.renderer, &shot, image);
}

json_t *pt_stage_draw_pane(const json_t *message)
{
    const PtDisplay *display = pt_editor_get_display(pt_web.editor);
    const PtStoryState *story = pt_editor_get_story(pt_web.editor);
    const guint pane = pt_message_get_index(message, "pane");
    const PtPoint size =
        display->on_story ? stage.size : (PtPoint){display->camera.width, display->camera.height};
    const int width = (int)ceil(size.x * stage.pixel_scale);
    const int height = (int)ceil(size.y * stage.pixel_scale);
    if (width <= 0 || height <= 0 ||
        (display->on_story ? !story->loader.assets
                           : pane >= pt_editor_count_drawn_panes(pt_web.editor)))
        return NULL;
    cairo_surface_t *image = get_image(width, height);
    if (display->on_story) {
        draw_story(story, display, image);
    } else {
        const PtFrame frame = pt_editor_get_frame(pt_web.editor, pane, stage.pixel_scale);
        g_clear_pointer(&stage.renderer, pt_clip_renderer_free);
        stage.scenes[pane] = stage.scenes[pane] ? stage.scenes[pane] : pt_scene_new();
        pt_scene_draw(stage.scenes[pane], &frame, image);
    }
    pt_host_paint(pt_image_get_rgba(image, TRUE), width, height);
    return NULL;
}

void pt_draw_shot(const PtClipAssets *assets, PtClip clip, const PtShot *shot, cairo_t *cr,
                  PtPoint size, double pixel_scale)
{
    clip.size = (PtSize){(int)round(size.x * pixel_scale), (int)round(size.y * pixel_scale)};
    clip.scale *= pixel_scale;
    g_autoptr(PtClipRenderer) renderer = pt_clip_renderer_new_resized(assets, &clip, clip.size);
    g_autoptr(cairo_surface_t) image = pt_clip_renderer_new_image(renderer, NULL);
    if (!image)
        return;
    pt_clip_renderer_draw(renderer, shot, image);
    cairo_identity_matrix(cr);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
}

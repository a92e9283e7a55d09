/* Play, step and scrub: through the search or, while that is on show, the storyboard. */

#include "app/web/web.h"
#include "ui/editor/editor-private.h"

#define CHART_HEIGHT 26
#define STORY_STEP 0.05 /* seconds */

typedef struct {
    PtTimelineChart chart;
    guint64 sampled; /* the editor's count of evaluations, and the pane */
    const char *charted;
} State;

static gboolean is_shown(const PtEditor *editor)
{
    const PtDisplay *display = pt_editor_get_display(editor);
    return display->view != PT_VIEW_DIAGNOSE || display->on_story ||
           pt_web.page.kind == PT_PAGE_FIGURE;
}

static void scrub(PtForm *form, const PtResponse *response)
{
    (pt_editor_get_display(form->editor)->on_story ? pt_editor_seek_story : pt_editor_seek)(
        form->editor, response->number);
}

static void draw_chart(PtForm *form, guint index, cairo_t *cr, PtPoint size, double pixel_scale)
{
    pt_timeline_chart_draw(&((const State *)form->state)->chart, form->editor, cr, (int)size.x,
                           (int)size.y);
}

static void list_speeds(PtForm *menu, guint index)
{
    if (pt_editor_is_enabled(menu->editor, "by-ring"))
        pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _("A Ring at a Time"), .action = "by-ring"});
    if (pt_editor_is_enabled(menu->editor, "by-neighbour"))
        pt_form_add(menu,
                    (PtItem){PT_ITEM_BUTTON, _("A Neighbour at a Time"), .action = "by-neighbour"});
    for (int durations = FALSE; durations <= TRUE; durations++) {
        pt_form_add(
            menu, (PtItem){PT_ITEM_TEXT, durations ? _("From start to end") : _("Steps a second")});
        for (guint i = 0; pt_speed_names[i].title; i++) {
            if (pt_speed_is_duration(i) == durations)
                pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _(pt_speed_names[i].title),
                                           .action = "speed", .target = pt_speed_names[i].name});
        }
    }
}

static void add_button(PtForm *form, const char *action, const char *title, const char *key)
{
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, title, "flat circular", PT_ITEM_HIDES_TEXT, action,
                               .tip = pt_form_printf(form, "%s (%s)", title, key), .icon = action,
                               .action = action});
}

static void add_scrubber(PtForm *form, PtEditor *editor)
{
    State *state = form->state;
    const PtDisplay *display = pt_editor_get_display(editor);
    const PtPlayback *playback = pt_editor_get_playback(editor);
    const PtStoryState *story = pt_editor_get_story(editor);
    const guint64 sampled = editor->evaluations * PT_MOST_PANES + display->pane;
    PtItem slider = {PT_ITEM_SLIDER,
                     _("Step"),
                     .name = "scrubber",
                     .respond = scrub,
                     .value = pt_playback_get_step(playback),
                     .most = MAX(playback->length, 1),
                     .step = 1};
    pt_form_begin(form,
                  (PtItem){PT_ITEM_COLUMN, NULL, "scrubbing", PT_ITEM_GROWS | PT_ITEM_IS_TIGHT});
    if (display->on_story) {
        slider.text = _("Time");
        slider.value = story->seconds;
        slider.most = story->loader.assets ? story->loader.assets->timeline->duration : 1;
        slider.step = STORY_STEP;
    } else if (!pt_editor_hides_values(editor) || pt_editor_get_quiz(editor)->active) {
        if (sampled != state->sampled)
            state->charted = pt_timeline_chart_sample(&state->chart, editor);
        state->sampled = sampled;
        pt_form_add(form, (PtItem){PT_ITEM_DRAWING, state->charted, .tip = state->charted,
                                   .height = CHART_HEIGHT, .draw = draw_chart});
    } else {
        /* Its length may be the answer. */
        slider.traits = PT_ITEM_IS_DISABLED;
        slider.value = 0;
        slider.most = 1;
    }
    pt_form_add(form, slider);
    pt_form_end(form);
}

static void describe(PtForm *form, PtEditor *editor)
{
    const PtDisplay *display = pt_editor_get_display(editor);
    const PtPlayback *playback = pt_editor_get_playback(editor);
    const gboolean plays =
        display->on_story ? pt_editor_get_story(editor)->playing : playback->playing;
    pt_form_begin(form, (PtItem){PT_ITEM_ROW});
    if (display->view == PT_VIEW_DIAGNOSE && !display->on_story) {
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, .traits = PT_ITEM_GROWS});
        pt_form_add_figure_menu(form);
        pt_form_end(form);
        return;
    }
    add_button(form, "first", _("First step"), _("Home"));
    add_button(form, "back", _("Step back"), _("Left"));
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, plays ? _("Pause") : _("Play"),
                               "suggested-action circular", PT_ITEM_HIDES_TEXT, "play",
                               .tip = playback->in_frames ? _("Play or pause (P)")
                                                          : _("Play or pause (Space)"),
                               .icon = plays ? "pause" : "play", .action = "play"});
    add_button(form, "forward", _("Step forward"), _("Right"));
    add_button(form, "last", _("Last step"), _("End"));
    add_scrubber(form, editor);
    pt_form_add(form,
                (PtItem){PT_ITEM_TEXT,
                         pt_form_keep(form, (display->on_story ? pt_editor_describe_story_time
                                                               : pt_editor_describe_time)(editor)),
                         "numeric", PT_ITEM_IS_MARKUP | PT_ITEM_IS_WHOLE, "step"});
    if (pt_web_has(PT_PAGE_SPEED) && !playback->in_frames && !display->on_story)
        pt_form_add(form,
                    (PtItem){PT_ITEM_MENU, pt_form_keep(form, pt_editor_describe_speed(editor)),
                             .name = "speed", .tip = _("Speed"), .list = list_speeds});
    if (pt_web.page.kind == PT_PAGE_FIGURE)
        pt_form_add_figure_menu(form);
    pt_form_end(form);
}

const PtFormClass pt_timeline_form = {"timeline-bar", is_shown, describe,
                                      PT_CHANGED_MOMENT | PT_CHANGED_STORY | PT_CHANGED_TEACHING |
                                          PT_CHANGED_CLIP_TIME,
                                      .state_size = sizeof(State)};

/* The step in words, under a figure; and a storyboard's caption, which a screen reader always
 * needs. */
static gboolean has_caption(const PtEditor *editor)
{
    return pt_editor_get_display(editor)->on_story ||
           (pt_web.page.kind == PT_PAGE_FIGURE && pt_web_has(PT_PAGE_EXPLANATION));
}

static void describe_caption(PtForm *form, PtEditor *editor)
{
    const PtStoryState *story = pt_editor_get_story(editor);
    if (!pt_editor_get_display(editor)->on_story)
        pt_form_add(form,
                    (PtItem){PT_ITEM_TEXT, pt_form_keep(form, pt_editor_describe_step(editor)),
                             NULL, PT_ITEM_IS_MARKUP, "explanation"});
    else if (story->loader.assets)
        pt_form_add(
            form, (PtItem){PT_ITEM_TEXT,
                           pt_timeline_get_caption(story->loader.assets->timeline, story->seconds),
                           pt_stage_burns_captions() ? "unseen" : "centred", .name = "caption"});
    else
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, story->loader.error, .name = "story-note"});
}

const PtFormClass pt_caption_form = {"words", has_caption, describe_caption,
                                     PT_CHANGED_MOMENT | PT_CHANGED_STORY | PT_CHANGED_CLIP_TIME,
                                     TRUE};

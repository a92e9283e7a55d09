/* The functions that the page's script calls. */

#include "app/web/web.h"
#include "ui/editor/actions.h"
#include "ui/editor/shortcuts.h"
#include "ui/editor/typing.h"

#include <stdlib.h>

PtWeb pt_web;

const PtName pt_style_names[] = {
    {"system", N_("System")}, {"light", N_("Light")}, {"dark", N_("Dark")}, {NULL}};

/* What the reader's system asks for. */
static struct {
    gboolean is_dark, has_contrast, animates;
} wanted;

void pt_web_send(const char *type, json_t *members)
{
    g_autoptr(json_t) message = members ? members : json_object();
    pt_json_add_text(message, "type", type);
    g_autofree char *text = json_dumps(message, JSON_COMPACT);
    pt_host_send(text);
}

int pt_web_get_style(void)
{
    return pt_preferences_get_choice(pt_web.preferences, "style", pt_style_names, 0);
}

static void follow_style(void)
{
    const int style = pt_web.page.kind == PT_PAGE_FIGURE ? 0 : pt_web_get_style();
    const PtTheme theme = pt_web.page.clip.theme;
    pt_web.is_dark = style == 0 ? wanted.is_dark : style == 2;
    const PtPalette *palette = pt_palette_get(pt_web.is_dark, wanted.has_contrast);
    if (style == 0 && pt_web.page.has_theme) {
        palette = pt_clip_get_palette(&pt_web.page.clip);
        pt_web.is_dark = theme == PT_THEME_DARK || theme == PT_THEME_DARK_CONTRAST;
    }
    pt_editor_set_style(pt_web.editor,
                        (PtStyle){palette, 1, wanted.animates && !pt_web.page.clip.reduced_motion});
}

void pt_web_set_style(int choice)
{
    pt_preferences_set(pt_web.preferences, "style", pt_style_names[choice].name);
    pt_preferences_save(pt_web.preferences);
    follow_style();
}

static json_t *take_style(const json_t *message)
{
    wanted.is_dark = pt_message_has(message, "dark");
    wanted.has_contrast = pt_message_has(message, "contrast");
    wanted.animates = pt_message_has(message, "animates");
    follow_style();
    return NULL;
}

static void on_changed(gpointer unused, PtChanges changes)
{
    pt_slots_note(changes);
    pt_stage_note(changes);
}

static json_t *start(const json_t *message)
{
    pt_web.description = json_incref(json_object_get(message, "description"));
    pt_web.page = pt_page_read(pt_web.description);
    pt_web.preferences = pt_preferences_load();
    pt_web.editor = pt_editor_new(pt_web_get_front_end(pt_web.page.kind), NULL, pt_web.preferences);
    take_style(json_object_get(message, "style"));
    pt_web_add_forms();
    pt_editor_watch(pt_web.editor, on_changed, NULL);
    pt_web_launch(message);
    return NULL;
}

static json_t *paste(const json_t *message)
{
    if (pt_editor_is_enabled(pt_web.editor, "paste"))
        pt_editor_paste(pt_web.editor, pt_message_get_text(message, "text"));
    return NULL;
}

static json_t *tell(const json_t *message)
{
    pt_editor_tell(pt_web.editor, pt_message_get_text(message, "heading"),
                   pt_message_get_text(message, "text"));
    return NULL;
}

static json_t *blur(const json_t *message)
{
    pt_editor_release_keys(pt_web.editor);
    return NULL;
}

/* Brings the page into line with whatever has just happened. */
static void catch_up(void)
{
    pt_sources_dispatch();
    pt_slots_send(FALSE);
    pt_stage_send();
}

PT_EXPORT("receive") char *pt_web_receive(const char *text);
PT_EXPORT("wake") void pt_web_wake(void);
PT_EXPORT("frame") void pt_web_frame(double seconds);
PT_EXPORT("work") void pt_web_work(PtJob *job);
PT_EXPORT("finish") void pt_web_finish(PtJob *job);

/* Returns the reply as JSON, which the caller frees; or NULL. */
char *pt_web_receive(const char *text)
{
    static const struct {
        const char *type;
        PtHandler handle;
        gboolean only_asks; /* and so changes nothing */
    } handlers[] = {
        {"start", start},
        {"style", take_style},
        {"address", pt_web_follow_address},
        {"resize", pt_stage_resize},
        {"pointer", pt_input_take_pointer},
        {"wheel", pt_input_take_wheel},
        {"key", pt_input_take_key},
        {"blur", blur},
        {"paste", paste},
        {"files", pt_web_take_files},
        {"tell", tell},
        {"respond", pt_slots_respond},
        {"row", pt_slots_use_row},
        {"keep", pt_web_keep_now},
        {"menu", pt_slots_open_menu, TRUE},
        {"rows", pt_slots_list_rows, TRUE},
        {"draw", pt_slots_draw, TRUE},
        {"pane", pt_stage_draw_pane, TRUE},
    };
    g_autoptr(json_t) message = json_loads(text, JSON_ALLOW_NUL, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(handlers); i++) {
        if (g_strcmp0(handlers[i].type, pt_message_get_text(message, "type")) != 0)
            continue;
        g_autoptr(json_t) reply = handlers[i].handle(message);
        if (!handlers[i].only_asks)
            catch_up();
        return reply ? json_dumps(reply, JSON_COMPACT | JSON_ENCODE_ANY) : NULL;
    }
    return NULL;
}

void pt_web_wake(void)
{
    catch_up();
}

/* `seconds` have passed since the last frame; 0 if nothing was moving then. */
void pt_web_frame(double seconds)
{
    if (pt_editor_is_moving(pt_web.editor))
        pt_editor_advance(pt_web.editor, seconds);
    catch_up();
    pt_stage_draw();
}

void pt_web_work(PtJob *job)
{
    pt_work_in_turns(job);
}

void pt_web_finish(PtJob *job)
{
    pt_job_finish(job);
    /* The address may have been waiting for it. */
    pt_host_request_frame();
    catch_up();
}

/* The page as a front end of the editor. There is one, which lives as long as the page. Its
 * messages to and from the script are typed in ui/web/messages.ts. */
#pragma once

#include "app/web/system/system.h"
#include "core/io/json-read.h"
#include "core/io/json-write.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/readouts.h"
#include "ui/export/page.h"

/* For the page's own forms: PT_CHANGED_PHASE, while a storyboard is on show. */
#define PT_CHANGED_CLIP_TIME ((PtChanges)(PT_CHANGED_EVERYTHING + 1))

/* A form, in its place on the page. */
typedef struct {
    PtForm *form;
    guint id;
    const char *place; /* the element that holds it */
    guint pane;        /* of a form that is repeated for each */
    gboolean is_shown;
    gboolean is_outdated;
    char *sent; /* its items, as the script has them */
} PtSlot;

typedef struct {
    PtEditor *editor;
    PtPreferences *preferences;
    PtPage page;
    json_t *description; /* as pt_page_export() wrote it; empty in the player itself */
    gboolean is_dark;    /* as shown */
} PtWeb;

extern PtWeb pt_web;

static inline gboolean pt_web_has(PtPageControls control)
{
    return pt_web.page.kind != PT_PAGE_FIGURE || (pt_web.page.controls & control);
}

/* main.c. The first takes the message's other members, which may be NULL. */
void pt_web_send(const char *type, json_t *members);
void pt_web_set_style(int choice); /* an index into pt_style_names */
int pt_web_get_style(void);
extern const PtName pt_style_names[];

/* Each of these handles one kind of message, and returns the reply or NULL. */
typedef json_t *(*PtHandler)(const json_t *message);

static inline double pt_message_get_number(const json_t *message, const char *key)
{
    return json_is_number(json_object_get(message, key))
               ? json_number_value(json_object_get(message, key))
               : NAN;
}

static inline guint pt_message_get_index(const json_t *message, const char *key)
{
    return json_is_integer(json_object_get(message, key))
               ? (guint)json_integer_value(json_object_get(message, key))
               : G_MAXUINT;
}

static inline const char *pt_message_get_text(const json_t *message, const char *key)
{
    return json_string_value(json_object_get(message, key));
}

static inline gboolean pt_message_has(const json_t *message, const char *key)
{
    return json_is_true(json_object_get(message, key));
}

/* slots.c: the forms on the page. */
PtSlot *pt_slot_add(const PtFormClass *klass, const char *place, guint pane);
void pt_slot_outdate(gpointer slot);
void pt_slots_note(PtChanges changes);
void pt_slots_send(gboolean at_once); /* those that have changed; a paced one may wait */
json_t *pt_slots_respond(const json_t *message);
json_t *pt_slots_open_menu(const json_t *message);
json_t *pt_slots_list_rows(const json_t *message);
json_t *pt_slots_use_row(const json_t *message);
json_t *pt_slots_draw(const json_t *message);

/* Shows a form as a menu, at a point of the canvas. Takes the form. */
void pt_slots_pop_up(PtForm *opened, PtPoint at);

/* items.c. A form's items as a list that the caller owns. */
json_t *pt_form_to_json(const PtForm *form);

/* stage.c: the canvas, and which parts of the page show. */
void pt_stage_note(PtChanges changes);
void pt_stage_send(void);
void pt_stage_draw(void);
json_t *pt_stage_resize(const json_t *message);
json_t *pt_stage_draw_pane(const json_t *message);
gboolean pt_stage_burns_captions(void); /* into a storyboard's picture */

/* Draws one shot of a clip over all of `cr`, whose lengths are logical pixels. */
void pt_draw_shot(const PtClipAssets *assets, PtClip clip, const PtShot *shot, cairo_t *cr,
                  PtPoint size, double pixel_scale);

/* input.c */
json_t *pt_input_take_pointer(const json_t *message);
json_t *pt_input_take_wheel(const json_t *message);
json_t *pt_input_take_key(const json_t *message);

/* requests.c: what the editor asks of the page. */
const PtFrontEnd *pt_web_get_front_end(PtPageKind kind);
json_t *pt_web_take_files(const json_t *message);
void pt_web_choose_folder(void);

/* launch.c: what the page opens with. */
void pt_web_launch(const json_t *message);
void pt_web_open_own(PtEditor *editor,
                     const char *unused); /* the document that it was exported with */
json_t *pt_web_follow_address(const json_t *message);
gboolean pt_web_has_launched(void);
gboolean pt_web_settle(void); /* whether what it opens with is on show */

/* keep.c: work that outlasts a reload. */
json_t *pt_web_keep_now(const json_t *message);
void pt_web_copy_link(void);

/* forms/: the page's own. */
void pt_web_add_forms(void);
void pt_form_add_figure_menu(PtForm *form); /* at the end of its timeline */
extern const PtFormClass pt_header_form, pt_figure_bar, pt_tools_form, pt_counters_form,
    pt_legend_form, pt_results_form, pt_pane_title_form, pt_pane_figures_form, pt_refusal_form,
    pt_notes_form, pt_activity_form, pt_timeline_form, pt_caption_form, pt_tree_form, pt_home_form;

/* forms/dialogs.c. One dialog shows at a time, and one question over it. */
typedef enum {
    PT_DIALOG_NONE,
    PT_DIALOG_SHARED, /* see pt_request_get_dialog() */
    PT_DIALOG_TYPING,
    PT_DIALOG_FIELDS,
    PT_DIALOG_SHORTCUTS,
    PT_DIALOG_ABOUT,
    PT_DIALOG_FILES,
} PtWebDialog;

void pt_dialogs_add(void);
void pt_dialog_open(PtWebDialog dialog);
void pt_dialog_open_shared(PtRequest request);
void pt_dialog_open_fields(
    const char *typed);                 /* see pt_editor_get_graph_fields(); `typed` may be NULL */
void pt_dialog_open_files(GStrv paths); /* takes them*/
gboolean pt_dialog_has_files(void);
void pt_dialog_close(void);
gboolean pt_dialog_is(PtWebDialog dialog);

/* For a dialog's form: its title; and Cancel with a button that accepts it, or for a NULL `verb`
 * only Close. */
void pt_dialog_add_title(PtForm *form, const char *title);
void pt_dialog_add_buttons(PtForm *form, const char *verb, gboolean can_accept,
                           void (*accept)(PtForm *form, const PtResponse *response));
extern const PtFormClass pt_typing_form, pt_fields_form, pt_shortcuts_form, pt_about_form;
void pt_fields_form_begin(PtForm *form, const char *typed);

/* A label without the underscore of its mnemonic. */
const char *pt_form_drop_mnemonic(PtForm *form, const char *label);

/* forms/question.c. A NULL `reply` is for a message that needs no answer. */
void pt_question_add_slot(void);
void pt_question_ask(const PtQuestion *question, PtReply reply);

/* Text beside a live preview of what it makes; and the name and number of a node or an edge. */

#include "ui/editor/typing.h"
#include "app/web/web.h"
#include "core/io/format.h"
#include "ui/editor/tools/graph/graph-tools.h"

/* More would freeze the field, so only so much is shown, and cannot be edited. */
#define MOST_BYTES 100000
#define TEXT_LINES 14
#define PREVIEW_HEIGHT 200

static gboolean is_typing(const PtEditor *editor)
{
    return pt_dialog_is(PT_DIALOG_TYPING) && pt_editor_get_typing(editor)->text;
}

enum {
    TEXT,
    READING,
    WAYS
};

static void retype(PtForm *form, const PtResponse *response)
{
    const PtTyping *typing = pt_editor_get_typing(form->editor);
    const PtEdgeWays chosen = response->number != 0 ? PT_WAYS_ONE : PT_WAYS_TWO;
    pt_editor_retype(form->editor, response->index == TEXT ? response->text : NULL,
                     response->index == READING ? (PtReadAs)response->number : typing->read_as,
                     response->index == WAYS ? chosen : typing->ways);
}

static void draw_preview(PtForm *form, guint index, cairo_t *cr, PtPoint size, double pixel_scale)
{
    const PtClipAssets *assets = pt_editor_get_typing(form->editor)->preview;
    if (!assets)
        return;
    PtClip clip;
    const PtShot shot =
        pt_preview_set_up(assets, pt_editor_get_display(form->editor)->style.palette, &clip);
    pt_draw_shot(assets, clip, &shot, cr, size, pixel_scale);
}

static void accept_typing(PtForm *form, const PtResponse *response)
{
    pt_dialog_close();
    pt_editor_accept_typing(form->editor);
}

static void describe_typing(PtForm *form, PtEditor *editor)
{
    const PtTyping *typing = pt_editor_get_typing(editor);
    const gsize length = strlen(typing->text);
    const gboolean is_one_way =
        typing->ways == PT_WAYS_UNSAID ? typing->is_one_way : typing->ways == PT_WAYS_ONE;
    const gboolean has_edges = !typing->made || pt_world_has(typing->made->world, PT_WORLD_NETWORK);
    pt_dialog_add_title(form, typing->edits_graph ? _("Edit as Text") : _("Read Text"));
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .style = "beside"});
    pt_form_add(
        form, (PtItem){PT_ITEM_ENTRY, _("Text"), NULL,
                       PT_ITEM_HEARS_TYPING | PT_ITEM_TAKES_FOCUS |
                           pt_traits_if(length > MOST_BYTES, PT_ITEM_IS_DISABLED),
                       "typed-text", TEXT, .respond = retype,
                       .typed = pt_form_keep(
                           form, g_utf8_make_valid(typing->text, (gssize)MIN(length, MOST_BYTES))),
                       .lines = TEXT_LINES});
    pt_form_add(form, (PtItem){PT_ITEM_DRAWING, _("Preview"), NULL, PT_ITEM_GROWS, "preview",
                               .height = PREVIEW_HEIGHT, .draw = draw_preview});
    pt_form_end(form);
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .name = "readings"});
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("Read as"), NULL, PT_ITEM_IS_WHOLE});
    pt_form_add(form, (PtItem){PT_ITEM_CHOICE, _("Read as"), NULL, 0, "read-as", READING,
                               .respond = retype, .value = typing->read_as,
                               .choices = pt_names_list_titles(pt_read_as_names)});
    pt_form_add(form, (PtItem){PT_ITEM_CHECK, _("One-way edges"), NULL,
                               pt_traits_if(is_one_way, PT_ITEM_IS_ON) |
                                   pt_traits_if(!has_edges, PT_ITEM_IS_DISABLED),
                               "one-way", WAYS, _("For edges that do not say"), .respond = retype});
    pt_form_end(form);
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, typing->message, typing->made ? NULL : "warning",
                               .name = "reading"});
    pt_dialog_add_buttons(form, typing->edits_graph ? _("_Apply") : _("_Open"),
                          typing->made && typing->is_current, accept_typing);
}

const PtFormClass pt_typing_form = {"text-dialog", is_typing, describe_typing,
                                    PT_CHANGED_BUSY | PT_CHANGED_PAGE};

typedef struct {
    PtGraphFields fields; /* without its name, which is borrowed */
    char *typed[2];       /* the name and the number */
    char *problem;        /* or NULL */
    gboolean began_with_digit;
} Fields;

static void clear_fields(gpointer data)
{
    Fields *state = data;
    g_free(state->typed[0]);
    g_free(state->typed[1]);
    g_free(state->problem);
}

void pt_fields_form_begin(PtForm *form, const char *typed)
{
    Fields *state = form->state;
    PtGraphFields fields;
    if (!pt_editor_get_graph_fields(form->editor, &fields))
        return;
    clear_fields(state);
    *state = (Fields){fields,
                      {g_strdup(fields.name), g_strdup(typed ? typed : fields.number.text)},
                      NULL,
                      typed != NULL};
    pt_dialog_open(PT_DIALOG_FIELDS);
}

static gboolean has_fields(const PtEditor *editor)
{
    PtGraphFields fields;
    return pt_dialog_is(PT_DIALOG_FIELDS) && pt_editor_get_graph_fields(editor, &fields);
}

static void type_field(PtForm *form, const PtResponse *response)
{
    pt_update_text(&((Fields *)form->state)->typed[response->index], response->text);
}

static void apply_fields(PtForm *form, const PtResponse *response)
{
    Fields *state = form->state;
    const char *number = g_strstrip(state->typed[1]);
    g_autoptr(GError) error = NULL;
    if (pt_editor_type_into_graph(
            form->editor, state->fields.node, state->fields.edge, state->typed[0],
            g_str_equal(number, state->fields.number.text) ? NULL : number, &error))
        pt_dialog_close();
    else
        pt_update_text(&state->problem, pt_capitalise(error->message));
}

static void describe_fields(PtForm *form, PtEditor *editor)
{
    const Fields *state = form->state;
    const gboolean is_node = state->fields.node != PT_NO_PLACE;
    const gboolean names_first = is_node && !state->began_with_digit;
    pt_dialog_add_title(form, is_node ? _("Node") : _("Edge"));
    pt_form_begin(form, (PtItem){PT_ITEM_LIST});
    if (is_node)
        pt_form_add(form,
                    (PtItem){PT_ITEM_ENTRY, _("Name"), NULL,
                             PT_ITEM_HEARS_TYPING | pt_traits_if(names_first, PT_ITEM_TAKES_FOCUS),
                             "node-name", 0, .respond = type_field, .typed = state->typed[0]});
    pt_form_add(form,
                (PtItem){PT_ITEM_ENTRY, state->fields.number_title,
                         state->began_with_digit ? "numeric begun" : "numeric",
                         PT_ITEM_HEARS_TYPING | pt_traits_if(!names_first, PT_ITEM_TAKES_FOCUS),
                         "number", 1, .note = state->fields.without_number, .respond = type_field,
                         .typed = state->typed[1]});
    pt_form_end(form);
    if (state->problem)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, state->problem, "error", .name = "problem"});
    pt_dialog_add_buttons(form, _("_Apply"), TRUE, apply_fields);
}

const PtFormClass pt_fields_form = {"fields-dialog",
                                    has_fields,
                                    describe_fields,
                                    PT_CHANGED_PAGE,
                                    .state_size = sizeof(Fields),
                                    .clear = clear_fields};

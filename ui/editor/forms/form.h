/* A form says what a panel holds now: its texts and controls, and what using them does. It knows no
 * toolkit, so the window and the page show the same forms. A form is described afresh after each
 * change, and the front end brings its widgets into line with that. */
#pragma once

#include "ui/editor/editor.h"
#include "ui/scene/swatches.h"

typedef struct PtForm PtForm;

typedef enum {
    PT_ITEM_COLUMN, /* these three hold other items */
    PT_ITEM_ROW,
    PT_ITEM_LIST, /* of settings: each control in a row of its own, after its text */
    PT_ITEM_TEXT,
    PT_ITEM_ICON,
    PT_ITEM_SWATCH,
    PT_ITEM_BUTTON,
    PT_ITEM_TOGGLE,
    PT_ITEM_MENU,
    PT_ITEM_CHECK,
    PT_ITEM_CHOICE,
    PT_ITEM_NUMBER,
    PT_ITEM_SLIDER,
    PT_ITEM_ENTRY,
    PT_ITEM_TABLE,
    PT_ITEM_DRAWING,
} PtItemKind;

typedef enum {
    PT_ITEM_GROWS = 1 << 0, /* into the room that is left in its row or column */
    PT_ITEM_LEADS = 1 << 1, /* in a column, it is no wider than it needs */
    PT_ITEM_IS_ON = 1 << 2,
    PT_ITEM_IS_DISABLED = 1 << 3,
    PT_ITEM_IS_MARKUP = 1 << 4,
    PT_ITEM_IS_ONE_LINE = 1 << 5, /* a text that is cut short, and not wrapped */
    PT_ITEM_IS_WHOLE = 1 << 6,    /* a text that is neither */
    PT_ITEM_IS_EVEN = 1 << 7,     /* a row whose items are equally wide */
    PT_ITEM_IS_TIGHT = 1 << 8, /* no gaps between its items; a number without buttons or limits */
    PT_ITEM_SCROLLS = 1 << 9,  /* a column, once it is tall */
    PT_ITEM_HEARS_TYPING = 1 << 10, /* an entry; others respond only when it is entered or left */
    PT_ITEM_TAKES_FOCUS = 1 << 11,  /* as it gains this trait */
    PT_ITEM_HIDES_TEXT = 1 << 12,   /* its icon or swatch stands for it */
    PT_ITEM_IS_BRIEF = 1 << 13,     /* a text that wraps once, and is then cut short */
} PtItemTraits;

typedef enum {
    PT_RESPONSE_GIVEN,   /* clicked, chosen or entered */
    PT_RESPONSE_PASSING, /* typed so far; or a slider or a drawing that is being dragged */
    PT_RESPONSE_POINTED, /* at a drawing; `at` is NAN once the pointer has left */
} PtResponseKind;

typedef struct {
    PtResponseKind kind;
    double number;    /* also the index of a choice, or whether a check is on */
    const char *text; /* of an entry; otherwise the item's target */
    PtPoint at, size; /* of a drawing, in logical pixels */
    guint index;      /* the item's */
} PtResponse;

#define PT_MOST_ROW_CELLS 5
#define PT_NO_ROW G_MAXUINT

typedef struct {
    guint chars; /* its least width */
    gboolean grows;
    float xalign;
} PtRowColumn;

/* A table holds no data: the rows in view are asked for, perhaps after the editor has moved on. */
typedef struct {
    const PtRowColumn *columns;
    guint n_columns;
    gboolean has_header;
    /* Sets a cell for each column to markup that the caller frees, or leaves it NULL. Returns
     * whether the row is dimmed. */
    gboolean (*fill)(PtForm *form, guint row, char **cells);
    void (*point)(PtForm *form, guint row);    /* PT_NO_ROW on leaving; may be NULL */
    void (*activate)(PtForm *form, guint row); /* may be NULL */
} PtRowSource;

typedef struct {
    const PtRowSource *source;
    guint length;
    guint height; /* rows in view */
    guint lit;    /* highlighted and scrolled into view; or PT_NO_ROW */
    /* With a header. A column without a title is hidden. `chars` is the width that it needs. */
    const char *titles[PT_MOST_ROW_CELLS];
    guint chars[PT_MOST_ROW_CELLS];
} PtTable;

/* Texts are translated, and plain unless the traits say otherwise. All but `kind` may be zero. */
typedef struct {
    PtItemKind kind;
    const char *text;  /* of a control, its label */
    const char *style; /* CSS classes */
    PtItemTraits traits;
    const char *name; /* with `index`, what tells it from the others of its kind */
    guint index;
    const char *tip;
    const char *note; /* under a setting's text; in an empty entry; what a drawing shows */
    const char *icon;

    /* What a control does: an action of the editor, which also gives its state; or else: */
    const char *action, *target;
    void (*respond)(PtForm *form, const PtResponse *response);
    void (*list)(PtForm *menu,
                 guint index); /* adds a menu's buttons, and texts that start groups */

    double value, least, most, step; /* `value` is also the index of a choice */
    guint digits;
    const char *typed; /* in an entry; on the button of a menu in a list */
    GStrv choices;     /* which adding the item takes */
    guint lines;       /* that a text always has room for, so that a change moves nothing */

    PtSwatch swatch; /* also on a button, if it has a `height` */
    int height;      /* of that or, at least, of a drawing; in logical pixels */
    void (*draw)(PtForm *form, guint index, cairo_t *cr, PtPoint size, double pixel_scale);
    PtTable table;

    guint end; /* set by the form: the position after the last item that it holds */
} PtItem;

typedef struct {
    const char *name;
    gboolean (*is_shown)(const PtEditor *editor); /* NULL for always; it must be quick */
    void (*describe)(PtForm *form, PtEditor *editor);
    PtChanges changes; /* after which it is described again */
    /* The rest may be zero. */
    gboolean is_paced; /* it follows playback, and may fall a moment behind */
    PtSection section; /* under whose heading it folds */
    gsize state_size;  /* of what it keeps between descriptions, which starts as zeroes */
    void (*clear)(gpointer state); /* that of a paced form must leave it fit for use */
} PtFormClass;

struct PtForm {
    const PtFormClass *klass;
    PtEditor *editor;
    gpointer state;
    GArray *items;       /* PtItem, each before those that it holds */
    gboolean is_hurried; /* changes come faster than a paced form is described */

    /* The front end's, for a form that needs describing again for a reason of its own. */
    void (*outdated)(gpointer data);
    gpointer data;

    GPtrArray *texts;
    GArray *open;     /* positions of the items that are being filled */
    gboolean is_menu; /* which borrows its state */
};

/* For front ends. A form keeps a reference to the editor. */
PtForm *pt_form_new(const PtFormClass *klass, PtEditor *editor, void (*outdated)(gpointer data),
                    gpointer data);
void pt_form_free(PtForm *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtForm, pt_form_free)

gboolean pt_form_is_shown(const PtForm *self);
gboolean pt_form_follows(const PtForm *self, PtChanges changes);
void pt_form_describe(PtForm *self);

static inline const PtItem *pt_form_item(const PtForm *self, guint position)
{
    return &g_array_index(self->items, PtItem, position);
}

/* Items with the same key can be shown by the same widgets. The caller frees it. */
char *pt_item_get_key(const PtItem *item);

/* Does what the control does. A number is first brought within its limits. */
void pt_form_respond(PtForm *self, guint position, PtResponse response);

/* What a menu holds now, as a form that the caller frees before `self`. */
PtForm *pt_form_open_menu(PtForm *self, guint position);

/* For describing. Texts are copied. An item whose action the front end lacks is left out. */
void pt_form_add(PtForm *self, PtItem item);
void pt_form_begin(PtForm *self, PtItem holder);
void pt_form_end(PtForm *self);

/* Takes `text`, which may be NULL, and lends it until the form is described again. */
const char *pt_form_keep(PtForm *self, char *text);
const char *pt_form_printf(PtForm *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Begins a row with a heading, for small buttons to follow. */
void pt_form_begin_heading(PtForm *self, const char *text, const char *name);
void pt_form_add_small_button(PtForm *self, const char *text, const char *action, const char *tip);
void pt_form_add_close_button(PtForm *self, const char *text, const char *action);

/* Two toggles side by side, whose indices are 0 and 1. */
void pt_form_add_either(PtForm *self, const char *first, const char *second, gboolean is_second,
                        void (*respond)(PtForm *form, const PtResponse *response));

/* For a menu: a heading, which may be NULL, and a button for each name. */
void pt_form_add_choices(PtForm *self, const char *heading, const PtName *names,
                         const char *action);

/* The translated titles, for PtItem.choices. */
GStrv pt_names_list_titles(const PtName *names);

static inline PtItemTraits pt_traits_if(gboolean condition, PtItemTraits traits)
{
    return condition ? traits : 0;
}

/* Whether a search for `query`, which may be NULL, finds the text. */
gboolean pt_text_is_found(const char *text, const char *query);

/* Turns a row of plain text into markup. */
void pt_row_cells_escape(char **cells);

#include "ui/editor/readouts.h"
#include "ui/editor/tools/kind.h"
#include "ui/gtk/common/widgets.h"
#include "ui/gtk/window/window-private.h"

struct _PtStartPage {
    PtPanel parent;
    GtkBox *kinds;
    GtkWidget *recent_box;
    GtkFlowBox *recent, *lessons, *examples;
    GPtrArray *cards;
    const PtPalette *palette;
};

G_DEFINE_FINAL_TYPE(PtStartPage, pt_start_page, PT_TYPE_PANEL)

#define LARGE_HEIGHT 170
#define THUMBNAIL_SIZE ((PtSize){230, 124})

typedef struct {
    PtScreen *screen;
    PtClipLoader loader;
    const PtStartPage *page;
    const char *name;
    GtkWidget *finished;
} Card;

static void free_card(gpointer card)
{
    pt_clip_loader_clear(&((Card *)card)->loader);
    g_free(card);
}

static void show_card(gpointer data)
{
    const Card *card = data;
    const PtClipAssets *assets = card->loader.assets;
    if (!assets)
        return;
    PtClip clip;
    const PtShot shot = pt_thumbnail_set_up(assets, card->page->palette, THUMBNAIL_SIZE, &clip);
    pt_screen_load(card->screen, assets, &clip, TRUE);
    pt_screen_show(card->screen, &shot);
}

static GtkWidget *new_label(const char *text, const char *css_class)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                        "max-width-chars", 1, "css-classes", (const char *[]){css_class, NULL},
                        NULL);
}

static GtkWidget *new_button(GtkBox *content, const char *action, const char *target,
                             const char *label)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", content, "name", target, "css-classes",
                     (const char *[]){"tile", "example", NULL}, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    pt_widget_set_label(button, label);
    return button;
}

typedef struct {
    const char *title, *summary;
    const char *action, *target;
    gboolean is_large;
} Face;

/* With a picture of the example or lesson `name`, which is `document`. */
static GtkWidget *new_card(PtStartPage *self, const char *name, const PtDocument *document,
                           Face face)
{
    Card *card = g_new(Card, 1);
    *card = (Card){g_object_new(PT_TYPE_SCREEN, "width-request", 170, "height-request",
                                face.is_large ? LARGE_HEIGHT : THUMBNAIL_SIZE.height, NULL),
                   {pt_panel_get_editor(self), show_card, card},
                   self,
                   name,
                   new_label(_("✓ Finished"), "success")};
    g_ptr_array_add(self->cards, card);

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 3));
    gtk_box_append(box, GTK_WIDGET(card->screen));
    gtk_box_append(box, new_label(face.title, face.is_large ? "title-3" : "heading"));
    gtk_box_append(box, new_label(face.summary, "faint"));
    gtk_box_append(box, card->finished);
    pt_clip_loader_request(&card->loader, pt_document_without_cues(document), name,
                           &(PtClipTimelineOptions){.duration = 1});
    return new_button(box, face.action, face.target, face.title);
}

static void add_to(GtkFlowBox *flow, GtkWidget *button)
{
    gtk_flow_box_append(flow, button);
    gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
}

static void add_cards(PtStartPage *self)
{
    for (const PtWorldTools *const *kind = pt_world_tools; *kind; kind++) {
        g_autoptr(PtDocument) example = pt_library_open_example((*kind)->example);
        gtk_box_append(self->kinds, new_card(self, (*kind)->example, example,
                                             (Face){_((*kind)->title), _((*kind)->summary),
                                                    "win.new-empty", (*kind)->name, TRUE}));
    }
    for (guint i = 0; pt_library_lessons[i]; i++) {
        const char *name = pt_library_lessons[i];
        g_autoptr(PtDocument) lesson = pt_library_open_example(name);
        g_autofree char *title = g_strdup_printf("%u. %s", i + 1, lesson->title);
        add_to(self->lessons,
               new_card(self, name, lesson,
                        (Face){title, lesson->lesson->summary, "win.open-example", name}));
    }
    for (const char *const *name = pt_library_examples; *name; name++) {
        g_autoptr(PtDocument) example = pt_library_open_example(*name);
        add_to(self->examples, new_card(self, *name, example,
                                        (Face){example->title, pt_library_describe_example(*name),
                                               "win.open-example", *name}));
    }
}

static GtkWidget *new_line(const char *text, const char *css_class)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                        PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, "css-classes",
                        (const char *[]){css_class, NULL}, NULL);
}

static void list_recent(PtStartPage *self)
{
    g_autoptr(GPtrArray) files = pt_recent_list();
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self->recent)));)
        gtk_flow_box_remove(self->recent, child);
    PT_EACH_POINTER (GtkRecentInfo, file, files) {
        g_autofree char *path = gtk_recent_info_get_uri_display(file);
        g_autofree char *folder = g_path_get_dirname(path ? path : "");
        GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
        gtk_box_append(box, new_line(gtk_recent_info_get_display_name(file), "heading"));
        gtk_box_append(box, new_line(folder, "faint"));
        add_to(self->recent, new_button(box, "win.open-uri", gtk_recent_info_get_uri(file),
                                        gtk_recent_info_get_display_name(file)));
    }
    pt_set_visible(self->recent_box, files->len > 0);
}

void pt_start_page_open(PtStartPage *self)
{
    if (self->cards->len == 0)
        add_cards(self);
    list_recent(self);
    gtk_widget_grab_focus(gtk_widget_get_first_child(GTK_WIDGET(self->kinds)));
    PT_EACH_POINTER (const Card, card, self->cards)
        pt_set_visible(card->finished,
                       pt_library_is_finished(pt_editor_get_preferences(pt_panel_get_editor(self)),
                                              card->name));
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtStartPage *self = PT_START_PAGE(panel);
    const PtPalette *palette = pt_panel_get_display(self)->style.palette;
    if (palette == self->palette)
        return;
    self->palette = palette;
    for (guint i = 0; self->cards && i < self->cards->len; i++)
        show_card(self->cards->pdata[i]);
}

static void clear(PtPanel *panel)
{
    g_clear_pointer(&PT_START_PAGE(panel)->cards, g_ptr_array_unref);
}

static void pt_start_page_class_init(PtStartPageClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_BIND_TEMPLATE(klass, PtStartPage, "start-page", kinds, recent_box, recent, lessons,
                     examples);
    PT_PANEL_CLASS(klass)->clear = clear;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0,
                                        "win.start-page", NULL);
}

static void pt_start_page_init(PtStartPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->cards = g_ptr_array_new_with_free_func(free_card);
}

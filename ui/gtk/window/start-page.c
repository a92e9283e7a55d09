#include "ui/gtk/common/widgets.h"
#include "ui/gtk/window/window-private.h"

struct _PtStartPage {
    PtPanel parent;
    GtkFlowBox *lessons, *examples;
    GPtrArray *cards;
    const PtPalette *palette;
};

G_DEFINE_FINAL_TYPE(PtStartPage, pt_start_page, PT_TYPE_PANEL)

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
    PtClip clip = pt_clip_default();
    clip.size = THUMBNAIL_SIZE;
    clip.parts = 0;
    clip.scale = 0.5;
    clip.appearance.labels = PT_LABELS_NONE;
    clip.appearance.layers = PT_SHOW_PATHS;
    clip.theme = pt_theme_find(card->page->palette);
    const guint32 length = pt_timeline_look_at_step(assets->timeline, 0).evaluation->length;
    const PtShot shot = pt_timeline_look_at_step(
        assets->timeline, assets->timeline->view == PT_VIEW_AGENTS ? length / 4 : length);
    pt_screen_load(card->screen, assets, &clip, TRUE);
    pt_screen_show(card->screen, &shot);
}

static GtkWidget *new_label(const char *text, const char *css_class)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                        "max-width-chars", 1, "css-classes", (const char *[]){css_class, NULL},
                        NULL);
}

static void add_card(PtStartPage *self, const char *name, guint number)
{
    g_autoptr(PtDocument) document = pt_library_open_example(name);
    g_autofree char *title =
        number > 0 ? g_strdup_printf("%u. %s", number, document->title) : g_strdup(document->title);
    g_autofree char *size = pt_world_describe(document->world);
    Card *card = g_new(Card, 1);
    *card = (Card){g_object_new(PT_TYPE_SCREEN, "width-request", 180, "height-request",
                                THUMBNAIL_SIZE.height, NULL),
                   {pt_panel_get_editor(self), show_card, card},
                   self,
                   name,
                   new_label(_("✓ Finished"), "success")};
    g_ptr_array_add(self->cards, card);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 3));
    gtk_box_append(box, GTK_WIDGET(card->screen));
    gtk_box_append(box, new_label(title, "heading"));
    gtk_box_append(box, new_label(document->lesson ? document->lesson->summary : size, "faint"));
    gtk_box_append(box, card->finished);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "name", name, "css-classes",
                                     (const char *[]){"tile", "example", NULL}, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.open-example");
    pt_widget_set_label(button, title);
    gtk_flow_box_append(number > 0 ? self->lessons : self->examples, button);
    gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
    pt_clip_loader_request(&card->loader, pt_document_without_cues(document), name,
                           &(PtClipTimelineOptions){.duration = 1});
}

void pt_start_page_fill(PtStartPage *self)
{
    const gboolean is_new = self->cards->len == 0;
    for (guint i = 0; is_new && pt_library_lessons[i]; i++)
        add_card(self, pt_library_lessons[i], i + 1);
    for (guint i = 0; is_new && pt_library_examples[i]; i++)
        add_card(self, pt_library_examples[i], 0);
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
    PT_BIND_TEMPLATE(klass, PtStartPage, "start-page", lessons, examples);
    PT_PANEL_CLASS(klass)->clear = clear;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0,
                                        "win.start-page", NULL);
}

static void pt_start_page_init(PtStartPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->cards = g_ptr_array_new_with_free_func(free_card);
}

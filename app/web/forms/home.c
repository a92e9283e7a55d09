/* Home: the kinds of map, and the built-in lessons and examples. */

#include "app/web/web.h"
#include "ui/editor/library.h"
#include "ui/editor/story.h"
#include "ui/editor/tools/kind.h"

#define LARGE_HEIGHT 150
#define THUMBNAIL_HEIGHT 124

typedef struct {
    PtClipLoader loader;
    char *title, *summary;
    const char *name, *action, *target;
} Card;

/* Its state is the cards, which are made as it is first shown, and then kept. */
static GPtrArray *get_cards(const PtForm *form)
{
    return *(GPtrArray **)form->state;
}

static gboolean is_shown(const PtEditor *editor)
{
    return pt_editor_get_display(editor)->on_start_page;
}

/* With a picture of `document`. Takes the title. */
static void make_card(PtForm *form, const PtDocument *document, Card card, const char *summary)
{
    card.loader = (PtClipLoader){form->editor, form->outdated, form->data};
    card.summary = g_strdup(summary);
    Card *kept = g_memdup2(&card, sizeof card);
    g_ptr_array_add(get_cards(form), kept);
    pt_clip_loader_request(&kept->loader, pt_document_without_cues(document), card.name,
                           &(PtClipTimelineOptions){.duration = 1});
}

static void make_cards(PtForm *form)
{
    *(GPtrArray **)form->state = g_ptr_array_new();
    for (const PtWorldTools *const *kind = pt_world_tools; *kind; kind++) {
        g_autoptr(PtDocument) example = pt_library_open_example((*kind)->example);
        make_card(form, example,
                  (Card){{0},
                         g_strdup(_((*kind)->title)),
                         NULL,
                         (*kind)->example,
                         "new-empty",
                         (*kind)->name},
                  _((*kind)->summary));
    }
    for (guint i = 0; pt_library_lessons[i]; i++) {
        const char *name = pt_library_lessons[i];
        g_autoptr(PtDocument) lesson = pt_library_open_example(name);
        make_card(form, lesson,
                  (Card){{0},
                         g_strdup_printf("%u. %s", i + 1, lesson->title),
                         NULL,
                         name,
                         "open-example",
                         name},
                  lesson->lesson->summary);
    }
    for (const char *const *name = pt_library_examples; *name; name++) {
        g_autoptr(PtDocument) example = pt_library_open_example(*name);
        make_card(form, example,
                  (Card){{0}, g_strdup(example->title), NULL, *name, "open-example", *name},
                  pt_library_describe_example(*name));
    }
}

static void draw(PtForm *form, guint index, cairo_t *cr, PtPoint size, double pixel_scale)
{
    const PtClipAssets *assets = ((const Card *)get_cards(form)->pdata[index])->loader.assets;
    if (!assets)
        return;
    PtClip clip;
    const PtShot shot = pt_thumbnail_set_up(
        assets, pt_editor_get_display(form->editor)->style.palette, (PtSize){0}, &clip);
    pt_draw_shot(assets, clip, &shot, cr, size, pixel_scale);
}

static void add_cards(PtForm *form, const char *heading, guint *index, gconstpointer list)
{
    const gboolean are_large = *index == 0;
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, heading, "title-2"});
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .style = are_large ? "cards large" : "cards"});
    for (guint count = g_strv_length((char **)list); count > 0; count--, ++*index) {
        const Card *card = get_cards(form)->pdata[*index];
        pt_form_begin(form, (PtItem){PT_ITEM_COLUMN, .style = "tile card"});
        /* A drawing with a value is drawn again only when that changes. */
        pt_form_add(
            form,
            (PtItem){PT_ITEM_DRAWING, .index = *index,
                     .value = 1 + (card->loader.assets != NULL) +
                              2 * pt_theme_find(pt_editor_get_display(form->editor)->style.palette),
                     .height = are_large ? LARGE_HEIGHT : THUMBNAIL_HEIGHT, .draw = draw});
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, card->title, "flat", .name = card->target,
                                   .action = card->action, .target = card->target});
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, card->summary, "faint"});
        if (!are_large && pt_library_is_finished(pt_web.preferences, card->name))
            pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("✓ Finished"), "success"});
        pt_form_end(form);
    }
    pt_form_end(form);
}

static void describe(PtForm *form, PtEditor *editor)
{
    guint index = 0;
    if (!get_cards(form))
        make_cards(form);
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .style = "home-bar"});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Back to the Map"), NULL, PT_ITEM_TAKES_FOCUS,
                               "leave-home", .icon = "back", .action = "start-page"});
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, .traits = PT_ITEM_GROWS});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Generate…"),
                               .tip = _("A maze, caves or a random graph, at any size"),
                               .action = "new"});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Paste or Type…"),
                               .tip = _("Make a document of a map or a list of edges"),
                               .action = "paste"});
    pt_form_add(form,
                (PtItem){PT_ITEM_BUTTON, _("Open a File…"), "suggested-action", .action = "open"});
    pt_form_end(form);
    add_cards(form, _("Start a New Map"), &index, pt_world_tools);
    add_cards(form, _("Lessons"), &index, pt_library_lessons);
    add_cards(form, _("Examples"), &index, pt_library_examples);
}

const PtFormClass pt_home_form = {"start-page", is_shown, describe, PT_CHANGED_APPEARANCE,
                                  .state_size = sizeof(GPtrArray *)};

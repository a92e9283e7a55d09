/* The selected platform; and the link between two nodes that were picked, or why there is none. */

#include "core/explain/platformer-words.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/tools/platformer/platformer-tools.h"

static const struct {
    const char *key, *name, *title;
    gsize offset;
} fields[] = {
    {"x", "platform-x", N_("Left edge"), G_STRUCT_OFFSET(PtRect, x)},
    {"y", "platform-y", N_("Bottom edge"), G_STRUCT_OFFSET(PtRect, y)},
    {"w", "platform-w", N_("Width"), G_STRUCT_OFFSET(PtRect, width)},
    {"h", "platform-h", N_("Height"), G_STRUCT_OFFSET(PtRect, height)},
};

static gboolean has_platform(const PtEditor *editor)
{
    return pt_editor_get_platform(editor) != NULL;
}

static void set_field(PtForm *form, const PtResponse *response)
{
    PtPlatform platform = *pt_editor_get_platform(form->editor);
    G_STRUCT_MEMBER(double, &platform.area, fields[response->index].offset) = response->number;
    pt_editor_set_platform(form->editor, &platform);
}

static void set_kind(PtForm *form, const PtResponse *response)
{
    PtPlatform platform = *pt_editor_get_platform(form->editor);
    platform.kind = (guint)response->number;
    pt_editor_set_platform(form->editor, &platform);
}

static void describe_platform(PtForm *form, PtEditor *editor)
{
    const PtPlatform *platform = pt_editor_get_platform(editor);
    pt_form_begin_heading(form, _("Platform"), NULL);
    pt_form_add(form, (PtItem){PT_ITEM_CHOICE, _("Kind of platform"), .name = "platform-kind",
                               .respond = set_kind, .value = platform->kind,
                               .choices = pt_names_list_titles(pt_platform_names)});
    pt_form_add_small_button(form, _("Remove"), "remove-platform", NULL);
    pt_form_end(form);
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .style = "tile tuners"});
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, fields[i].key, NULL, PT_ITEM_IS_WHOLE});
        pt_form_add(form,
                    (PtItem){PT_ITEM_NUMBER, _(fields[i].title), NULL,
                             PT_ITEM_IS_TIGHT | PT_ITEM_GROWS, fields[i].name, i,
                             _(fields[i].title), .respond = set_field,
                             .value = G_STRUCT_MEMBER(double, &platform->area, fields[i].offset)});
    }
    pt_form_end(form);
}

const PtFormClass pt_platform_form = {"platform", has_platform, describe_platform,
                                      PT_CHANGED_DOCUMENT | PT_CHANGED_LAYOUT};

static gboolean is_asked(const PtEditor *editor)
{
    const PtPlatformer *platformer = pt_world_as_platformer(pt_editor_get_document(editor)->world);
    return platformer && pt_editor_get_display(editor)->platformer.n_asked == 2 &&
           platformer->surfaces.nodes->len > 0;
}

static void describe_reach(PtForm *form, PtEditor *editor)
{
    const PtDisplay *display = pt_editor_get_display(editor);
    const PtPlatformer *platformer = pt_world_as_platformer(pt_editor_get_document(editor)->world);
    const PtPlace from = pt_platformer_look_up(platformer, display->platformer.asked[0]).node;
    const PtPlace to = pt_platformer_look_up(platformer, display->platformer.asked[1]).node;
    const PtAttempt attempt = pt_platformer_attempt(platformer, from, to);
    g_autofree char *first = pt_world_name_place(&platformer->world, from);
    g_autofree char *second = pt_world_name_place(&platformer->world, to);
    pt_form_begin_heading(form, pt_form_printf(form, "%s → %s", first, second), NULL);
    if (pt_display_searches(display))
        pt_form_add_small_button(form, _("Search"), "search-between",
                                 _("Make these the start and the goal"));
    pt_form_add_close_button(form, _("Close"), "close-question");
    pt_form_end(form);
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, pt_form_keep(form, pt_explain_attempt(&attempt)),
                               "tile step-tile", .name = "reason"});
}

const PtFormClass pt_reach_form = {"reach", is_asked, describe_reach,
                                   PT_CHANGED_DOCUMENT | PT_CHANGED_LAYOUT};

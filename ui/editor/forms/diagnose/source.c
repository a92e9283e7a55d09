/* How an imported map is read: which level, from where it is seen, and in cells of what size. */

#include "ui/editor/forms/diagnose/source.h"

#include "core/io/format.h"
#include "ui/editor/actions.h"
#include "ui/editor/diagnosis.h"

static const char *get_text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static void choose_level(PtForm *form, const PtResponse *response)
{
    pt_editor_reread_source(form->editor, NULL, response->text);
}

static void list_levels(PtForm *menu, guint index)
{
    g_autoptr(json_t) choices =
        json_loads(pt_editor_get_document(menu->editor)->source->choices, 0, NULL);
    const json_t *levels = json_object_get(choices, "levels");
    for (gsize i = 0; i < json_array_size(levels); i++) {
        const char *level = json_string_value(json_array_get(levels, i));
        pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, level, NULL,
                                   pt_traits_if(g_strcmp0(level, get_text(choices, "level")) == 0,
                                                PT_ITEM_IS_ON),
                                   .target = level, .respond = choose_level});
    }
}

static void split_tiles(PtForm *form, const PtResponse *response)
{
    pt_editor_split_tiles(form->editor, (guint)response->number);
}

static void add_choices(PtForm *form, const json_t *choices)
{
    const PtSource *source = pt_editor_get_document(form->editor)->source;
    const gboolean has_levels = json_array_size(json_object_get(choices, "levels")) > 1;
    const gboolean may_split = source->side.is_level && !source->side.is_on &&
                               !pt_grid_is_staggered(pt_source_get_grid(source));
    if (!has_levels && !may_split)
        return;
    pt_form_begin(form, (PtItem){PT_ITEM_LIST});
    if (has_levels)
        pt_form_add(form, (PtItem){PT_ITEM_MENU, get_text(choices, "level"), .name = "level",
                                   .list = list_levels, .typed = _("Level")});
    if (may_split)
        pt_form_add(
            form,
            (PtItem){
                PT_ITEM_NUMBER, _("Cells per tile"), .name = "cells-per-tile",
                .tip = _(
                    "Along each side. Smaller cells suit a character that is smaller than a tile"),
                .respond = split_tiles, .value = source->split, .least = 1,
                .most = PT_MOST_CELLS_PER_TILE, .step = 1});
    pt_form_end(form);
}

static gboolean is_side_view(const PtEditor *editor)
{
    return !pt_world_has(pt_editor_get_document(editor)->world, PT_WORLD_CELLS);
}

static void choose_view(PtForm *form, const PtResponse *response)
{
    if ((response->index == 1) != is_side_view(form->editor))
        pt_editor_reread_source(form->editor, NULL, NULL);
}

static void set_opacity(PtForm *form, const PtResponse *response)
{
    pt_editor_set_artwork_opacity(form->editor, response->number);
}

static void add_artwork(PtForm *form)
{
    const PtLoadedArtwork *artwork = pt_editor_get_artwork(form->editor);
    const char *unread = pt_editor_get_source_error(form->editor);
    if (artwork->cache) {
        pt_form_begin(form, (PtItem){PT_ITEM_ROW, .name = "artwork"});
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("Artwork"), NULL, PT_ITEM_IS_WHOLE});
        pt_form_add(
            form, (PtItem){PT_ITEM_SLIDER, _("Artwork"), NULL, PT_ITEM_GROWS, "opacity",
                           .respond = set_opacity,
                           .value = pt_editor_get_display(form->editor)->appearance.artwork_opacity,
                           .most = 1, .step = 0.05});
        pt_form_end(form);
    }
    if (unread)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                                   pt_form_printf(form, _("This is the last good map. %s"), unread),
                                   "warning"});
    else if (artwork->error)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                                   pt_form_printf(form, _("Of the artwork, %s."), artwork->error),
                                   "warning"});
}

void pt_form_add_source_settings(PtForm *form, const json_t *choices)
{
    const PtEditor *editor = form->editor;
    const PtSource *source = pt_editor_get_document(editor)->source;
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .traits = PT_ITEM_IS_EVEN});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Copy Edits"), "small",
                               .tip = _("Copy a list of what you have changed, to make the same "
                                        "changes in the level editor"),
                               .action = "copy-edits"});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Reload"), "small", .action = "reload"});
    pt_form_end(form);
    if (pt_grid_get_outline(pt_source_get_grid(source)) == PT_OUTLINE_SQUARE)
        pt_form_add_either(form, _("Top-down"), _("Platformer"), is_side_view(editor), choose_view);
    add_artwork(form);
    if (choices)
        add_choices(form, choices);
    else
        pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                                   pt_editor_offers(editor, "reload")
                                       ? _("Reload to choose what its layers mean.")
                                       : _("Open the level again, with its folder, to see its "
                                           "artwork and choose what its layers mean."),
                                   "faint"});
}

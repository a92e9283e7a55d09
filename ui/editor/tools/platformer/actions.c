/* What menus, panels and keys do to a platformer. */
#include "core/doc/platformer/platformer-edit.h"
#include "ui/editor/editor-private.h"

static const PtPlatformer *get_level(const PtEditor *self)
{
    return pt_world_as_platformer(self->document->world);
}

void pt_editor_set_design_number(PtEditor *self, PtDesignNumber which, double value)
{
    if (!get_level(self))
        return;
    g_autoptr(PtDesign) design = pt_design_copy(pt_editor_get_design(self));
    g_autoptr(GError) error = NULL;
    if (pt_design_set_number(design, which, value, &error))
        pt_editor_redesign(self, design);
    else
        pt_editor_refuse(self, NULL, error);
}

PtEngineCharacter pt_editor_get_character(const PtEditor *self)
{
    const PtSource *source = self->document->source;
    PtEngineCharacter stepping = source ? source->game.character : pt_character_new();
    if (self->platformer.has_own_rate)
        stepping.rate = self->platformer.rate;
    return pt_design_get_character(pt_editor_get_design(self), &stepping,
                                   pt_document_get_cell_size(self->document));
}

void pt_editor_set_character_number(PtEditor *self, const PtSetting *setting, double value)
{
    if (!get_level(self))
        return;
    PtEngineCharacter character = pt_editor_get_character(self);
    g_autoptr(PtDesign) design = pt_design_copy(pt_editor_get_design(self));
    g_autoptr(GError) error = NULL;
    if (!setting->set)
        value = round(value);
    if (!pt_setting_parse(setting, &character, pt_number_exact(fabs(value)).text, &error) ||
        !pt_design_take_character(design, &character, pt_document_get_cell_size(self->document),
                                  &error)) {
        pt_editor_refuse(self, NULL, error);
        return;
    }
    self->platformer.has_own_rate = TRUE;
    self->platformer.rate = character.rate;
    pt_editor_redesign(self, design);
}

const PtPlatform *pt_editor_get_platform(const PtEditor *self)
{
    const PtDesign *design = pt_editor_get_design(self);
    const guint selected = self->display.platformer.selected;
    return design && selected > 0 && selected <= design->platforms->len
               ? pt_design_platform(design, selected - 1)
               : NULL;
}

void pt_editor_set_platform(PtEditor *self, const PtPlatform *platform)
{
    const guint index = self->display.platformer.selected - 1;
    g_autoptr(GError) error = NULL;
    if (!pt_platform_check(platform, index + 1, &error)) {
        pt_editor_refuse(self, NULL, error);
        return;
    }
    g_autoptr(PtDesign) design = pt_design_copy(pt_editor_get_design(self));
    pt_design_move_platform(design, index, platform->area, pt_design_find_riders(design, index));
    pt_design_platform(design, index)->kind = platform->kind;
    pt_editor_redesign(self, design);
}

void pt_editor_select_platform(PtEditor *self, guint selected)
{
    if (selected == self->display.platformer.selected)
        return;
    self->display.platformer.selected = selected;
    pt_editor_notify(self, PT_CHANGED_LAYOUT);
}

static void select_next(PtEditor *self, int direction)
{
    const guint choices = pt_editor_get_design(self)->platforms->len + 1;
    pt_editor_select_platform(self,
                              (self->display.platformer.selected + choices + direction) % choices);
}

/* `step` is in cells of the snapping grid, with y downward. */
void pt_editor_nudge_platform(PtEditor *self, PtCell step)
{
    if (!pt_editor_get_platform(self))
        return;
    const PtRect extent = get_level(self)->extent;
    const double grain = pt_design_get_grain(pt_editor_get_design(self));
    PtPlatform platform = *pt_editor_get_platform(self);
    PtRect *area = &platform.area;
    area->x =
        pt_tidy(CLAMP(area->x + step.x * grain, extent.x, extent.x + extent.width - area->width));
    area->y =
        pt_tidy(CLAMP(area->y - step.y * grain, extent.y, extent.y + extent.height - area->height));
    pt_editor_set_platform(self, &platform);
}

void pt_editor_remove_platform(PtEditor *self)
{
    g_autoptr(PtDesign) design = pt_design_copy(pt_editor_get_design(self));
    if (pt_editor_get_platform(self))
        g_array_remove_index(design->platforms, self->display.platformer.selected - 1);
    pt_editor_select_platform(self, 0);
    pt_editor_redesign(self, design);
}

/* Leaves only a floor. */
static void clear(PtEditor *self)
{
    g_autoptr(PtDesign) design = pt_design_copy(pt_editor_get_design(self));
    g_array_set_size(design->platforms, 0);
    g_array_set_size(design->enemies, 0);
    pt_design_add_platform(
        design, (PtPlatform){{0, 0, design->width, 2 * pt_design_get_grain(design)}}, NULL);
    pt_editor_select_platform(self, 0);
    pt_editor_redesign(self, design);
}

static void close_question(PtEditor *self)
{
    self->display.platformer.n_asked = 0;
    pt_editor_notify(self, PT_CHANGED_LAYOUT);
}

/* Makes the two nodes of Why Not the start and the goal. */
static void search_between(PtEditor *self)
{
    const PtPoint *asked = self->display.platformer.asked;
    pt_editor_begin_stroke(self);
    pt_editor_extend_stroke(
        self, pt_command_move_start(self->document,
                                    pt_platformer_look_up(get_level(self), asked[0]).node));
    pt_editor_extend_stroke(
        self, pt_command_move_goal(self->document, 0,
                                   pt_platformer_look_up(get_level(self), asked[1]).node));
    pt_editor_end_stroke(self);
    close_question(self);
}

static gboolean has_question(const PtEditor *self)
{
    return self->display.platformer.n_asked == 2 && get_level(self)->surfaces.nodes->len > 0;
}

const PtEditorAction pt_platformer_actions[] = {
    {"clear", clear},
    {"increase", .choose = select_next, .value = 1},
    {"decrease", .choose = select_next, .value = -1},
    {"remove-platform", pt_editor_remove_platform},
    {"close-question", close_question},
    {"search-between", search_between, has_question},

    {NULL},
};

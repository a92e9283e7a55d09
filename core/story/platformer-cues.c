#include "core/base/error.h"
#include "core/story/cues.h"

#define SNAP 4 /* positions a unit */

static gboolean has_platform(const PtDesign *design, const PtPlatform *platform, guint guess)
{
    const guint count = design->platforms->len;
    for (guint i = 0; i < count; i++) {
        const PtPlatform *other = pt_design_platform(design, (guess + count - 1 + i) % count);
        if (other->kind == platform->kind && pt_rect_equal(other->area, platform->area))
            return TRUE;
    }
    return FALSE;
}

static gboolean add_differences(GArray *cues, const PtWorld *old_world, const PtWorld *new_world)
{
    const PtDesign *before = pt_world_as_platformer(old_world)->design;
    const PtDesign *after = pt_world_as_platformer(new_world)->design;
    const guint first = cues->len;
    for (guint i = 0; i < after->platforms->len; i++) {
        const PtPlatform *platform = pt_design_platform(after, i);
        const PtRect area = platform->area;
        PtCue cue =
            pt_cue_new(platform->kind == PT_PLATFORM_SOLID ? PT_CUE_BLOCK : PT_CUE_PAINT, 0);
        cue.text = cue.kind == PT_CUE_PAINT
                       ? g_intern_string(pt_platform_names[platform->kind].name)
                       : NULL;
        if (!has_platform(before, platform, i))
            pt_cues_add(cues, cue,
                        (const char *[]){pt_checks_spell_position((PtPoint){area.x, area.y}),
                                         pt_checks_spell_position(
                                             (PtPoint){area.x + area.width, area.y + area.height})},
                        2);
    }
    for (guint i = 0; i < before->platforms->len; i++) {
        const PtRect area = pt_design_platform(before, i)->area;
        PtCue cue = pt_cue_new(PT_CUE_OPEN, 0);
        pt_cue_set_places(&cue,
                          (const char *[]){pt_checks_spell_position(
                              (PtPoint){area.x + area.width / 2, area.y + area.height / 2})},
                          1);
        if (!has_platform(after, pt_design_platform(before, i), i))
            g_array_insert_val(cues, first, cue);
    }
    return cues->len > first || pt_design_equal(before, after);
}

/* The smallest of those that hold the position. */
static gboolean remove_platform(PtDesign *design, PtPoint at, GError **error)
{
    guint found = G_MAXUINT;
    double least = INFINITY;
    for (guint i = 0; i < design->platforms->len; i++) {
        const PtRect area = pt_design_platform(design, i)->area;
        if (at.x >= area.x && at.x <= area.x + area.width && at.y >= area.y &&
            at.y <= area.y + area.height && area.width * area.height < least) {
            found = i;
            least = area.width * area.height;
        }
    }
    if (found == G_MAXUINT)
        return pt_reject(error, _("there is no platform at %s"), pt_checks_spell_position(at));
    g_array_remove_index(design->platforms, found);
    return TRUE;
}

/* Between the spots; or, on a single one, a block that stands there. */
static gboolean add_platform(PtDesign *design, const PtCue *cue, const GArray *spots,
                             GError **error)
{
    int kind = 0;
    if (cue->kind == PT_CUE_BLOCK)
        kind = PT_PLATFORM_SOLID;
    else
        kind = pt_names_parse(pt_platform_names, N_("kind of platform"), cue->text ? cue->text : "",
                              error);
    const PtPoint first = pt_flip(g_array_index(spots, PtPoint, 0));
    const PtRect area =
        spots->len == 1
            ? (PtRect){first.x - 0.5, first.y, 1, 1}
            : pt_rect_between(first, pt_flip(g_array_index(spots, PtPoint, spots->len - 1)));
    return kind >= 0 && pt_design_add_platform(design, (PtPlatform){area, NULL, kind}, error);
}

static gboolean rebuild(const PtCue *cue, PtDocument *document, PtCancel *cancel, GError **error)
{
    g_autoptr(GArray) spots = pt_cue_find_spots(cue, document->world, error);
    g_autoptr(PtDesign) design = pt_design_copy(pt_world_as_platformer(document->world)->design);
    gboolean sound = spots && (cue->kind == PT_CUE_OPEN || add_platform(design, cue, spots, error));
    for (guint i = 0; sound && cue->kind == PT_CUE_OPEN && i < spots->len; i++)
        sound = remove_platform(design, pt_flip(g_array_index(spots, PtPoint, i)), error);
    g_autoptr(PtWorld) platformer =
        sound ? pt_platformer_bake(design, (PtBakeControl){cancel}, error) : NULL;
    if (platformer && pt_world_count_places(platformer) == 0)
        return pt_reject(error, _("after it %s"), pt_nowhere_to_stand());
    if (platformer)
        pt_document_replace_world(document, platformer);
    return platformer != NULL;
}

static const char *spell_point(const PtWorld *world, PtPoint point)
{
    const PtRect extent = pt_world_as_platformer(world)->extent;
    point = pt_flip(point);
    point = (PtPoint){CLAMP(point.x, extent.x, extent.x + extent.width),
                      CLAMP(point.y, extent.y, extent.y + extent.height)};
    return pt_checks_spell_position(
        (PtPoint){round(point.x * SNAP) / SNAP + 0.0, round(point.y * SNAP) / SNAP + 0.0});
}

const PtWorldCues pt_platformer_cues = {&pt_platformer_class, add_differences,
                                        1U << PT_CUE_BLOCK | 1U << PT_CUE_OPEN | 1U << PT_CUE_PAINT,
                                        rebuild, spell_point};

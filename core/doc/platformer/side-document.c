#include "core/base/error.h"
#include "core/doc/marks.h"
#include "core/doc/platformer/platformer-edit.h"
#include "core/world/platformer/side-view.h"
#include "core/world/reach.h"

static PtWorld *bake(const PtDesign *design, PtCancel *cancel, GError **error)
{
    g_autoptr(PtWorld) world = pt_platformer_bake(design, (PtBakeControl){cancel}, error);
    if (world && pt_world_count_places(world) == 0)
        return pt_fail_null(error, PT_ERROR_INVALID,
                            _("seen from the side, this grid has no wall to stand on"));
    return g_steal_pointer(&world);
}

static void take_numbers(PtDesign *design, const PtDesign *like)
{
    design->bucket = MAX(design->bucket, like->bucket);
    design->spacing = like->spacing;
    design->enemy_pace = like->enemy_pace;

    design->body = like->body;
    if (like->body.max_drop >= like->height)
        design->body.max_drop = MAX(design->body.max_drop, design->height);
    if (like->body.drop_distance >= like->width)
        design->body.drop_distance = MAX(design->body.drop_distance, design->width);
    design->extras = like->extras;
    design->body_extras = like->body_extras;
}

/* For the spawns of `source` that are not `known`. */
static void add_enemies(PtDesign *design, const PtSource *source, const GArray *known)
{
    for (guint i = 0; source && source->marks && i < source->marks->len; i++) {
        const PtMark *mark = &g_array_index(source->marks, PtMark, i);
        if (mark->kind != PT_MARK_SPAWN || pt_marks_have(known, mark) ||
            design->enemies->len == PT_MAX_ENEMIES)
            continue;
        const PtEnemy enemy = {pt_mark_locate(mark, source)};
        g_array_append_val(design->enemies, enemy);
    }
}

static void move_spelled_places(PtDocument *document, PtPlaceMover move, gconstpointer data)
{
    pt_checks_move_places(&document->checks, move, data);
    pt_storyboard_move_places(&document->storyboard, move, data);
}

/* Stand-in markers remain stand-ins in the new world. */
static void carry_doubts(PtDocument *made, const PtDocument *document)
{
    for (PtMarkKind kind = 0; kind < PT_N_END_MARKS; kind++) {
        made->stand_ins[kind].place = NULL;
        if (pt_document_lacks_marker(document, kind))
            pt_document_doubt_marker(made, kind);
    }
}

/* A grid with the platforms that its source adds to it. */
typedef struct {
    const PtGrid *grid;
    const GArray *pieces; /* or NULL */
} Ground;

static PtPoint cell_to_position(PtPoint cell, gconstpointer data)
{
    const Ground *ground = data;
    const PtPlace place = pt_grid_find_place(ground->grid, (gint64)fmax(-2e9, fmin(cell.x, 2e9)),
                                             (gint64)fmax(-2e9, fmin(cell.y, 2e9)), NULL);
    return place == PT_NO_PLACE ? cell : pt_side_view_locate(ground->grid, ground->pieces, place);
}

static gboolean is_closed_above(const PtGrid *grid)
{
    int n_walls = 0;
    for (int x = 0; x < grid->width; x++)
        n_walls += grid->cells[x] == PT_TERRAIN_WALL;
    return 2 * n_walls > grid->width;
}

static void add_teleporters(PtDesign *design, const PtSource *source)
{
    for (guint i = 0; source->marks && i < source->marks->len; i++) {
        const PtMark *link = &g_array_index(source->marks, PtMark, i);
        if (link->kind != PT_MARK_LINK || !link->to.is_joined || link->to.is_scripted)
            continue;
        const PtMark end = pt_mark_at(PT_MARK_ENTRANCE,
                                      (PtCell){(int)link->to.position.x, (int)link->to.position.y});
        if (pt_grid_find_place(pt_source_get_grid(source), end.cell.x, end.cell.y, NULL) !=
            PT_NO_PLACE)
            g_array_append_vals(design->teleporters,
                                &(PtTeleporter){pt_mark_locate(link, source),
                                                pt_mark_locate(&end, source), link->lock},
                                1);
    }
}

static gboolean take_character(PtDesign *design, const PtSource *source, GError **error)
{
    return source->game.cell.x == 0 ||
           pt_design_take_character(design, &source->game.character, source->game.cell, error);
}

/* With the pieces of `source`, which may be NULL, except for those that are `removed`. Those are
 * sorted, or NULL. */
static PtDesign *new_design(const PtGrid *grid, const PtSource *source, GArray *removed,
                            GError **error)
{
    g_autoptr(PtDesign) design = pt_design_new_from_grid(grid, error);
    if (!design || !source)
        return g_steal_pointer(&design);
    const GArray *pieces = source->side.pieces;
    for (guint i = 0; pieces && i < pieces->len; i++) {
        const PtPlatform *piece = &g_array_index(pieces, PtPlatform, i);
        if (!(removed && g_array_binary_search(removed, piece, pt_platforms_compare, NULL)) &&
            !pt_design_add_platform(design, *piece, error))
            return NULL;
    }
    /* The usual character is measured in tiles. */
    for (PtDesignNumber i = PT_DESIGN_BODY_WIDTH; source->split > 1 && i < PT_DESIGN_AIR_JUMPS; i++)
        pt_design_set_number(design, i, pt_design_get_number(design, i) * source->split, NULL);
    design->has_roof = source->side.is_level && is_closed_above(pt_source_get_grid(source));
    /* In most games a fall does no harm. */
    if (source->side.is_level)
        design->body.max_drop = MAX(design->body.max_drop, design->height);
    /* And it is steered all the way down. */
    if (source->side.is_level)
        design->body.drop_distance = MAX(design->body.drop_distance, design->width);
    if (source->side.body.x > 0) {
        pt_design_set_number(design, PT_DESIGN_BODY_WIDTH, pt_tidy(source->side.body.x), NULL);
        pt_design_set_number(design, PT_DESIGN_BODY_HEIGHT, pt_tidy(source->side.body.y), NULL);
    }
    pt_design_take_fittings(design, pt_source_get_grid(source));
    add_teleporters(design, source);
    return take_character(design, source, error) ? g_steal_pointer(&design) : NULL;
}

/* Gives a copy of the document the source of the other view. `*grid` is carried over to that. */
static PtDocument *copy_turned(const PtDocument *document, PtWorld **grid, GError **error)
{
    g_autoptr(PtDocument) made = pt_document_copy(document);
    g_autoptr(PtSource) old = g_steal_pointer(&made->source);
    if (old)
        made->source = pt_source_turn(old, grid, error);
    return !old || made->source ? g_steal_pointer(&made) : NULL;
}

static void put_world(PtDocument *made, const PtWorld *world, const PtDocument *document)
{
    pt_world_unref(made->world);
    made->world = pt_world_ref(world);
    carry_doubts(made, document);
}

static PtPoint locate_exit(const PtSource *source, PtPlace place)
{
    g_assert(source);
    const PtGrid *base = pt_source_get_grid(source);
    const PtMark *mark = (const PtMark *)source->marks->data;
    while (mark->kind != PT_MARK_GOAL ||
           pt_grid_find_place(base, mark->cell.x, mark->cell.y, NULL) != place)
        mark++;
    return pt_mark_locate(mark, source);
}

PtDocument *pt_document_to_platformer(const PtDocument *document, const PtDesign *like,
                                      PtCancel *cancel, GError **error)
{
    g_autoptr(PtWorld) cells = pt_world_ref(document->world);
    g_autoptr(PtDocument) made = copy_turned(document, &cells, error);
    const PtGrid *grid = made ? pt_world_as_grid(cells) : NULL;
    g_autoptr(PtDesign) design = made ? new_design(grid, made->source, NULL, error) : NULL;
    if (!design)
        return NULL;
    const Ground ground = {grid, made->source ? made->source->side.pieces : NULL};
    if (like)
        take_numbers(design, like);
    add_enemies(design, made->source, NULL);
    g_autoptr(PtWorld) world = bake(design, cancel, error);
    if (!world)
        return NULL;
    g_array_set_size(pt_crowd_edit(&made->crowd)->changes, 0);
    g_autoptr(GPtrArray) places = pt_document_list_places(made);
    g_autoptr(GArray) exits = pt_document_list_exits(document);
    PT_EACH_POINTER (PtPlace, place, places)
        *place = pt_platformer_pin(pt_world_as_platformer(world),
                                   pt_places_have(exits, *place)
                                       ? locate_exit(made->source, *place)
                                       : pt_side_view_locate(grid, ground.pieces, *place));
    move_spelled_places(made, cell_to_position, &ground);
    /* What is expected of an exit stays with it. */
    for (guint i = 0; i < made->checks.expectations->len; i++) {
        const char *to = g_array_index(document->checks.expectations, PtExpectation, i).to;
        const PtPlace place = to ? pt_world_parse_place(&grid->world, to, NULL) : PT_NO_PLACE;
        if (pt_places_have(exits, place))
            g_array_index(made->checks.expectations, PtExpectation, i).to =
                pt_checks_spell_position(locate_exit(made->source, place));
    }
    put_world(made, world, document);
    pt_document_forget_world_settings(made);
    return g_steal_pointer(&made);
}

static PtCell find_cell_within(const PtGrid *grid, PtPoint position)
{
    return pt_side_view_find_cell(grid, (PtPoint){CLAMP(position.x, 0, grid->width - 1),
                                                  CLAMP(position.y, 0, grid->height - 1)});
}

static PtPoint position_to_cell(PtPoint position, gconstpointer data)
{
    const PtGrid *grid = data;
    const PtCell cell = find_cell_within(grid, position);
    return (PtPoint){cell.x + grid->origin.x, cell.y + grid->origin.y};
}

static PtWorld *flatten(const PtDocument *document, GArray **loose, GArray **removed,
                        GError **error)
{
    *loose = pt_array_new(PtPlatform);
    *removed = pt_array_new(PtPlatform);
    return pt_source_flatten(document->source, pt_world_as_platformer(document->world)->design,
                             *loose, *removed, error);
}

/* A start that fell to the ground from a mark goes back to the mark, so that it still follows the
 * source. */
static PtPlace find_origin(const PtDocument *document, const PtGrid *grid, PtPlace place)
{
    const PtPlatformer *platformer = pt_world_as_platformer(document->world);
    const GArray *marks = document->source->marks;
    for (guint i = 0; marks && i < marks->len; i++) {
        const PtMark *mark = &g_array_index(marks, PtMark, i);
        if (pt_mark_is_followed(mark) &&
            pt_point_distance(pt_mark_locate(mark, document->source),
                              pt_platformer_get_pin(platformer, place)) < PT_TOUCH)
            return pt_grid_find_place(grid, mark->cell.x, mark->cell.y, NULL);
    }
    return pt_grid_get_place(grid, find_cell_within(grid, pt_platformer_locate(platformer, place)));
}

PtDocument *pt_document_to_top_down(const PtDocument *document, GError **error)
{
    g_autoptr(GArray) loose = NULL;
    g_autoptr(GArray) removed = NULL;
    g_autoptr(PtWorld) world = flatten(document, &loose, &removed, error);
    PtDocument *made = world ? copy_turned(document, &world, error) : NULL;
    if (!made)
        return NULL;
    const PtGrid *grid = pt_world_as_grid(world);
    g_autoptr(GPtrArray) places = pt_document_list_places(made);
    PT_EACH_POINTER (PtPlace, place, places)
        *place = find_origin(document, grid, *place);
    move_spelled_places(made, position_to_cell, grid);
    put_world(made, world, document);
    pt_document_forget_world_settings(made);
    return made;
}

static PtPoint add_shift(PtPoint position, gconstpointer data)
{
    const PtPoint *shift = data;
    return (PtPoint){position.x + shift->x, position.y + shift->y};
}

static gboolean has_lost_its_spawn(const PtEnemy *enemy, const PtSource *old, const PtSource *fresh)
{
    for (guint i = 0; old->marks && i < old->marks->len; i++) {
        const PtMark *mark = &g_array_index(old->marks, PtMark, i);
        if (mark->kind == PT_MARK_SPAWN && !pt_marks_have(fresh->marks, mark) &&
            pt_point_distance(enemy->position, pt_mark_locate(mark, old)) < PT_TOUCH)
            return TRUE;
    }
    return FALSE;
}

static PtDesign *redesign(const PtDocument *document, PtSource *fresh, PtPoint shift,
                          GError **error)
{
    const PtSource *source = document->source;
    const PtDesign *old = pt_world_as_platformer(document->world)->design;
    g_autoptr(GArray) loose = NULL;
    g_autoptr(GArray) removed = NULL;
    g_autoptr(PtWorld) edited = flatten(document, &loose, &removed, error);
    if (!edited)
        return NULL;
    /* Edits that come back from outside may be of a kind that the source now lacks. */
    pt_side_view_complete_legend(&pt_world_as_grid(edited)->legend);
    pt_legend_match_symbols(&pt_source_get_grid(fresh)->legend, &pt_world_as_grid(edited)->legend);
    g_autoptr(PtWorld) grid = pt_source_carry_edits(source, pt_world_as_grid(edited), fresh, error);
    PT_EACH (PtPlatform, piece, removed) {
        piece->area.x = pt_tidy(piece->area.x + shift.x);
        piece->area.y = pt_tidy(piece->area.y + shift.y);
    }
    g_autoptr(PtDesign) design =
        grid ? new_design(pt_world_as_grid(grid), fresh, removed, error) : NULL;
    if (!design)
        return NULL;
    take_numbers(design, old);
    /* The user's own numbers stay until the game file's change. */
    if (!source->is_saved_copy &&
        !pt_character_equal(&source->game.character, &fresh->game.character) &&
        !take_character(design, fresh, error))
        return NULL;

    design->width = MAX(design->width + old->width - pt_world_as_grid(edited)->width, 1);
    design->height = MAX(design->height + old->height - pt_world_as_grid(edited)->height, 1);
    for (guint i = 0; i < loose->len; i++) {
        PtPlatform platform = g_array_index(loose, PtPlatform, i);
        platform.area.x += shift.x;
        platform.area.y += shift.y;
        if (!pt_design_add_platform(design, platform, error))
            return NULL;
    }
    for (guint i = 0; i < old->enemies->len; i++) {
        PtEnemy enemy = *pt_design_enemy(old, i);
        if (has_lost_its_spawn(&enemy, source, fresh))
            continue;
        enemy.position = add_shift(enemy.position, &shift);
        g_array_append_val(design->enemies, enemy);
    }
    if (source->marks)
        add_enemies(design, fresh, source->marks);
    return g_steal_pointer(&design);
}

/* Takes `design`, which may be NULL with an error. */
static PtDocument *rebuild(const PtDocument *document, PtDesign *design, PtPoint shift,
                           PtCancel *cancel, GError **error)
{
    g_autoptr(PtDesign) owned = design;
    g_autoptr(PtWorld) world = owned ? bake(owned, cancel, error) : NULL;
    if (!world)
        return NULL;
    PtDocument *made = pt_document_copy(document);
    g_autoptr(GPtrArray) places = pt_document_list_places(made);
    PT_EACH_POINTER (PtPlace, place, places)
        *place = pt_platformer_pin(
            pt_world_as_platformer(world),
            add_shift(pt_platformer_get_pin(pt_world_as_platformer(document->world), *place),
                      &shift));
    move_spelled_places(made, add_shift, &shift);
    put_world(made, world, document);
    return made;
}

PtDocument *pt_document_rebuild_platformer(const PtDocument *document, PtSource *fresh,
                                           GError **error)
{
    /* Positions count from the lower left corner, which moves when the map grows that way. */
    const PtGrid *was = pt_source_get_grid(document->source);
    const PtGrid *now = pt_source_get_grid(fresh);
    const PtPoint shift = {was->origin.x - now->origin.x,
                           now->origin.y + now->height - was->origin.y - was->height};
    return rebuild(document, redesign(document, fresh, shift, error), shift, NULL, error);
}

PtDocument *pt_document_revert_platformer(const PtDocument *document, PtCancel *cancel,
                                          GError **error)
{
    PtDesign *design =
        new_design(pt_source_get_grid(document->source), document->source, NULL, error);
    if (design) {
        take_numbers(design, pt_world_as_platformer(document->world)->design);
        take_character(design, document->source, NULL);
        add_enemies(design, document->source, NULL);
    }
    return rebuild(document, design, (PtPoint){0}, cancel, error);
}

gboolean pt_document_set_character(PtDocument **document, const PtEngineCharacter *character,
                                   GError **error)
{
    const PtSource *old = (*document)->source;
    const PtPlatformer *platformer = pt_world_as_platformer((*document)->world);
    PtEngineCharacter whole = old ? old->game.character : pt_character_new();
    pt_character_update(&whole, character);
    if (old) {
        g_autoptr(PtSource) shared = (*document)->source;
        (*document)->source = pt_source_copy(shared);
        (*document)->source->game.character = whole;
    }
    if (!platformer)
        return TRUE;
    g_autoptr(PtDesign) design = pt_design_copy(platformer->design);
    PtDocument *made =
        pt_design_take_character(design, &whole, pt_document_get_cell_size(*document), error)
            ? rebuild(*document, g_steal_pointer(&design), (PtPoint){0}, NULL, error)
            : NULL;
    if (made) {
        pt_document_free(*document);
        *document = made;
    }
    return made != NULL;
}

static void list_platforms(GString *text, const PtGrid *base, const GArray *platforms,
                           const char *remark)
{
    PT_EACH (const PtPlatform, platform, platforms) {
        const PtRect area = platform->area;
        g_string_append_printf(
            text, "%s,%s: %s, %s × %s%s\n", pt_number_rounded(base->origin.x + area.x, 4).text,
            pt_number_rounded(base->origin.y + base->height - area.y - area.height, 4).text,
            pt_platform_names[platform->kind].title, pt_number_rounded(area.width, 4).text,
            pt_number_rounded(area.height, 4).text, remark);
    }
}

char *pt_document_list_edits(const PtDocument *document)
{
    if (pt_world_as_grid(document->world))
        return pt_source_list_edits(document->source, pt_world_as_grid(document->world));
    const PtGrid *base = pt_source_get_grid(document->source);
    g_autoptr(GArray) loose = NULL;
    g_autoptr(GArray) removed = NULL;
    g_autoptr(PtWorld) edited = flatten(document, &loose, &removed, NULL);
    g_autofree char *cells =
        edited ? pt_source_list_edits(document->source, pt_world_as_grid(edited)) : NULL;
    GString *text = g_string_new(cells);
    list_platforms(text, base, removed, _(", removed"));
    list_platforms(text, base, loose, "");
    return g_string_free(text, FALSE);
}

/* Places the start, the exits, the enemies and the rest, and joins the links within a level. */
#include "core/io/levels/guess.h"
#include "core/io/levels/roles.h"
#include "core/io/output.h"
#include "core/world/grid/shapes.h"

#define MOST_MARKS 1000 /* of a kind */
#define MOST_TARGETS 20000
#define BESIDE_START 2 /* cells within which a link is the way by which one came */

typedef struct {
    const PtPainting *painting;
    const PtSource *source;
    GArray *marks;
    GHashTable *taken; /* each kind and place that is followed, or is a target */
    guint counts[PT_MARK_NAMED + 1];
    gboolean is_full, is_outside; /* why some of a feature's were left out */
} Placing;

/* A side view has no room in a whole cell of wall only. */
static gboolean is_free(const PtPainting *self, PtCell cell)
{
    const PtGrid *grid = self->is_side_view ? self->side : self->grid;
    const PtPlace place = pt_grid_find_place(grid, cell.x, cell.y, NULL);
    return place != PT_NO_PLACE && !pt_grid_get_terrain(grid, place)->blocked;
}

/* A thing that stands beside a small shape may share its cell, and is then taken to be in the next.
 */
void pt_painting_free_mark(const PtPainting *self, PtMark *mark)
{
    const PtGrid *grid = self->grid;
    const PtCell middle = mark->cell;
    if (is_free(self, middle))
        return;
    const gboolean is_on_grid = pt_grid_find_place(grid, middle.x, middle.y, NULL) != PT_NO_PLACE;
    const int slack = is_on_grid && !pt_grid_has_wall_at(self->side, middle) ? self->map->split : 0;
    const PtCell first = {MAX(mark->first.x - slack, grid->origin.x),
                          MAX(mark->first.y - slack, grid->origin.y)};
    const PtCell last = {MIN(mark->last.x + slack, grid->origin.x + grid->width - 1),
                         MIN(mark->last.y + slack, grid->origin.y + grid->height - 1)};
    int least = G_MAXINT;
    for (PtCell cell = last; cell.y >= first.y; cell.y--) {
        for (cell.x = last.x; cell.x >= first.x; cell.x--) {
            const int distance = ABS(cell.x - middle.x) + ABS(cell.y - middle.y);
            if (distance <= least && is_free(self, cell)) {
                least = distance;
                mark->cell = cell;
            }
        }
    }
}

static void add(Placing *self, const PtMark *mark)
{
    const PtPlace place =
        pt_grid_find_place(self->painting->grid, mark->cell.x, mark->cell.y, NULL);
    const gboolean is_full =
        self->counts[mark->kind] == (mark->kind < PT_MARK_TARGET ? MOST_MARKS : MOST_TARGETS);
    self->is_outside |= place == PT_NO_PLACE;
    self->is_full |= is_full;
    if (place == PT_NO_PLACE || is_full ||
        (mark->kind <= PT_MARK_TARGET &&
         !g_hash_table_add(self->taken, GUINT_TO_POINTER(place << 3 | mark->kind))))
        return;
    self->counts[mark->kind]++;
    g_array_append_vals(self->marks, mark, 1);
}

/* With `free_only`, those in walls are left out. */
static void add_cells(Placing *self, PtMark mark, PtTileRun run, gboolean free_only)
{
    const int split = self->painting->map->split;
    const PtGrid *grid = self->painting->grid;
    self->is_outside |=
        !free_only && (run.x < grid->origin.x || run.x + run.length > grid->origin.x + grid->width);
    const int end = MIN(run.x + run.length, grid->origin.x + grid->width);
    for (int x = MAX(run.x, grid->origin.x); x < end && !self->is_full; x++) {
        mark.first = mark.last = mark.cell = (PtCell){x, run.y};
        if ((x - split / 2) % split == 0 && (run.y - split / 2) % split == 0 &&
            (!free_only || is_free(self->painting, mark.cell)))
            add(self, &mark);
    }
}

static void add_object(Placing *self, PtMark mark)
{
    const PtGrid *grid = self->painting->grid;
    const guint n_before = self->marks->len;
    const int split = self->painting->map->split;
    const gboolean is_area = mark.kind == PT_MARK_SPAWN && pt_names_spawn_area(mark.name) &&
                             MAX(mark.last.x - mark.first.x, mark.last.y - mark.first.y) > split;
    const int end = MIN(mark.last.y, grid->origin.y + grid->height - 1);
    for (int y = MAX(mark.first.y, grid->origin.y); is_area && y <= end; y++)
        add_cells(self, mark, (PtTileRun){mark.first.x, y, mark.last.x - mark.first.x + 1}, TRUE);
    if (self->marks->len > n_before)
        return;
    const PtMark edge = pt_mark_at(
        mark.kind, (PtCell){CLAMP(mark.cell.x, grid->origin.x, grid->origin.x + grid->width - 1),
                            CLAMP(mark.cell.y, grid->origin.y, grid->origin.y + grid->height - 1)});
    /* One walks off the map into a link just beyond it. */
    if (mark.kind == PT_MARK_LINK &&
        (mark.to.is_scripted || pt_marks_are_near(&mark, &edge, split)))
        mark.cell = edge.cell;
    pt_painting_free_mark(self->painting, &mark);
    if (mark.kind == PT_MARK_GOAL || mark.kind == PT_MARK_LINK || mark.kind == PT_MARK_TARGET)
        mark.depth = CLAMP(mark.last.y - mark.cell.y, 0, grid->height);
    add(self, &mark);
    /* An exit may say where it leads. */
    if (mark.kind == PT_MARK_GOAL && pt_destination_is_given(&mark.to)) {
        mark.kind = PT_MARK_LINK;
        add(self, &mark);
    }
}

/* One for each object, or else for each tile. */
static void add_feature(Placing *self, const PtFeature *feature, PtMarkKind kind)
{
    const PtTileMap *map = self->painting->map;
    const char *name = g_intern_string(pt_feature_get_own_name(feature));
    g_autoptr(GArray) runs =
        feature->marks ? NULL : pt_coverage_list_runs(&feature->coverage, TRUE);
    self->is_full = self->is_outside = FALSE;
    const int reach = kind >= PT_MARK_TARGET ? pt_guess_reach(name) * map->split : 0;
    for (guint i = 0; i < pt_feature_count_objects(feature); i++) {
        PtMark mark = g_array_index(feature->marks, PtMark, i);
        mark.kind = kind;
        mark.name = name;
        mark.reach = reach;
        add_object(self, mark);
    }
    for (guint i = 0; runs && i < runs->len; i++) {
        PtTileRun run = g_array_index(runs, PtTileRun, i);
        run.length = kind == PT_MARK_START ? MIN(run.length, map->split) : run.length;
        add_cells(self, (PtMark){kind, .name = name, .reach = reach}, run, FALSE);
    }
    if ((!self->is_full && !self->is_outside) || (kind > PT_MARK_SPAWN && kind != PT_MARK_LINK))
        return;
    g_autofree char *text = g_strdup_printf(_("\"%s\" is left out %s"), feature->name,
                                            self->is_full ? _("after the first 1,000")
                                                          : _("where it lies outside the map"));
    if (kind != PT_MARK_SPAWN && kind != PT_MARK_START)
        pt_tile_map_note_gap(map, g_steal_pointer(&text));
    else
        pt_input_warn(map->input, 0, "%s", text);
}

static void add_named(Placing *self, const PtFeature *layer)
{
    for (guint i = 0; i < pt_feature_count_objects(layer); i++) {
        PtMark mark = g_array_index(layer->marks, PtMark, i);
        mark.kind = PT_MARK_NAMED;
        mark.name = mark.label ? mark.label : mark.tag;
        if (mark.name)
            add_object(self, mark);
    }
}

static gboolean names_this_map(const PtTileMap *map, const char *name)
{
    g_autofree char *own = pt_path_get_stem(map->input->path);
    g_autofree char *other = pt_path_get_stem(name);
    if (map->levels->len > 0)
        return g_str_equal(name, g_ptr_array_index(map->levels, map->level));
    return g_strcmp0(name, map->uid) == 0 ||
           (!strchr(name, '/') && g_ascii_strcasecmp(own, other) == 0);
}

/* FALSE unless the link leads somewhere in its own level. */
static gboolean find_landing(const Placing *self, const PtMark *link, PtCell *cell)
{
    const PtTileMap *map = self->painting->map;
    const PtDestination *to = &link->to;
    if (to->map && !names_this_map(map, to->map))
        return FALSE;
    if (to->has_position) {
        *cell = pt_destination_find_cell(to, self->source);
        return TRUE;
    }
    const PtCell *known =
        to->name && *to->name == '@' ? g_hash_table_lookup(map->feet, to->name + 1) : NULL;
    const PtMark *named = known || !to->name ? NULL : pt_marks_find_named(self->marks, to->name);
    if (known || named)
        *cell = known ? *known : named->cell;
    return known || named;
}

/* Each open cell of it leads there. */
static void join(const Placing *self, PtMark *link, PtCell landing)
{
    PtGrid *grid = self->painting->grid;
    PtMark end = {.cell = landing, .first = landing, .last = landing};
    pt_painting_free_mark(self->painting, &end);
    link->to = (PtDestination){.has_position = TRUE,
                               {end.cell.x, end.cell.y},
                               .is_joined = TRUE,
                               .is_scripted = link->to.is_scripted};
    if (link->to.is_scripted)
        return;
    const PtCell first = {MAX(MIN(link->first.x, link->cell.x), link->cell.x - 8),
                          MAX(MIN(link->first.y, link->cell.y), link->cell.y - 8)};
    const PtCell last = {MIN(MAX(link->last.x, link->cell.x), link->cell.x + 8),
                         MIN(MAX(link->last.y, link->cell.y), link->cell.y + 8)};
    for (PtGridLink each = {first, end.cell}; each.from.y <= last.y; each.from.y++) {
        for (each.from.x = first.x; each.from.x <= last.x; each.from.x++) {
            if (is_free(self->painting, each.from) && grid->links->len < PT_MOST_GRID_LINKS)
                g_array_append_val(grid->links, each);
        }
    }
}

/* The cells that are joined to it, of the same terrain. */
static guint measure_room(const PtGrid *grid, PtCell cell, guint8 *seen)
{
    g_autoptr(GArray) room = pt_shape_new();
    guint size = 0;
    pt_shape_add_unseen_flood(room, grid,
                              (PtCell){cell.x - grid->origin.x, cell.y - grid->origin.y}, seen);
    PT_EACH (const PtCellRun, run, room)
        size += run->length;
    return size;
}

/* Without a player, a level starts at its main entrance, or at its first, or else at the link that
 * has the most room. */
static const PtMark *choose_way_in(const Placing *self)
{
    const PtGrid *grid = self->painting->grid;
    const PtMark *best = NULL;
    PT_EACH (const PtMark, mark, self->marks) {
        if (mark->kind == PT_MARK_ENTRANCE &&
            (!best || (mark->label && pt_names_main_entrance(mark->label))))
            best = mark;
    }
    if (best || self->counts[PT_MARK_LINK] == 0)
        return best;
    g_autofree guint8 *seen = g_malloc0(pt_world_count_places(&grid->world));
    guint most = 0;
    PT_EACH (const PtMark, mark, self->marks) {
        const guint room = pt_mark_leaves_level(mark) && is_free(self->painting, mark->cell)
                               ? measure_room(grid, mark->cell, seen)
                               : 0;
        best = room > most ? mark : best;
        most = MAX(most, room);
    }
    return best;
}

/* Without an exit, its other links are the goals. */
static void complete_ends(Placing *self)
{
    const PtMark *way_in = self->counts[PT_MARK_START] == 0 ? choose_way_in(self) : NULL;
    if (way_in) {
        PtMark start = *way_in;
        start.kind = PT_MARK_START;
        start.depth = 0;
        start.is_derived = TRUE;
        add(self, &start);
    }
    PtMark start = {.first = {PT_FARTHEST_CELL, PT_FARTHEST_CELL}};
    for (guint i = self->marks->len; i-- > 0;) {
        if (g_array_index(self->marks, PtMark, i).kind == PT_MARK_START)
            start = g_array_index(self->marks, PtMark, i);
    }
    for (guint i = 0, n = self->counts[PT_MARK_GOAL] == 0 ? self->marks->len : 0; i < n; i++) {
        PtMark goal = g_array_index(self->marks, PtMark, i);
        if (!pt_mark_leaves_level(&goal) || !is_free(self->painting, goal.cell) ||
            pt_marks_are_near(&goal, &start, BESIDE_START * self->painting->map->split))
            continue;
        goal.kind = PT_MARK_GOAL;
        goal.is_derived = TRUE;
        add(self, &goal);
    }
}

static void lock_links(const Placing *self, const PtFeature *locks, const char *key)
{
    for (guint i = 0; i < pt_feature_count_objects(locks); i++) {
        PT_EACH (PtMark, mark, self->marks) {
            if (mark->kind == PT_MARK_LINK &&
                pt_rect_equal(mark->area, g_array_index(locks->marks, PtMark, i).area))
                mark->lock = g_intern_string(key);
        }
    }
}

GArray *pt_painting_place_marks(const PtPainting *painting, const PtSource *source)
{
    const GPtrArray *features = painting->map->features;
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    Placing self = {painting, source, pt_marks_new(), taken};
    for (PtRoleKind role = PT_ROLE_START; role < PT_N_ROLES; role++) {
        for (guint i = 0; i < features->len; i++) {
            if (painting->roles[i].kind == role &&
                pt_painting_get_feature(painting, i)->n_cells > 0)
                add_feature(&self, features->pdata[i], (PtMarkKind)(role - PT_ROLE_START));
        }
    }
    for (guint i = 0; i < features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(features, i);
        if (feature->is_object_layer)
            add_named(&self, feature);
        if (feature->is_on_link && painting->roles[i].kind == PT_ROLE_LOCK)
            lock_links(&self, feature, painting->roles[i].argument);
    }
    PT_EACH (PtMark, mark, self.marks) {
        PtCell landing = {0};
        if (mark->kind == PT_MARK_LINK && find_landing(&self, mark, &landing))
            join(&self, mark, landing);
    }
    complete_ends(&self);
    return self.marks;
}

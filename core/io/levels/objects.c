/* Objects, entities and nodes, whichever editor placed them. */
#include "core/io/format.h"
#include "core/io/levels/guess.h"
#include "core/io/levels/roles.h"
#include "core/io/levels/tile-map.h"

typedef struct {
    PtTileMap *map;
    const PtTileObject *given;
    PtCoverage coverage;
    PtMark mark;
} Object;

PtFeature *pt_tile_map_get_trait(PtTileMap *map, const char *layer, const char *trait)
{
    const guint n_before = map->features->len;
    PtFeature *feature = pt_trait_is_true(trait)
                             ? pt_tile_map_get_named(map, layer, trait, PT_HINT_SIGN)
                             : pt_tile_map_get_feature(map, layer, trait);
    if (map->features->len == n_before)
        return feature;
    if (pt_trait_blocks(trait))
        feature->hint = PT_HINT_SIGN;
    else if (!feature->guess)
        feature->guess = pt_guess_side_role(trait);
    return feature;
}

PtFeature *pt_tile_map_get_tile_trait(PtTileMap *map, const char *layer, const GPtrArray *traits,
                                      guint index)
{
    const char *trait = g_ptr_array_index(traits, index);
    const guint n_before = map->features->len;
    PtFeature *feature = pt_tile_map_get_trait(map, layer, trait);
    if (map->features->len == n_before || feature->hint || feature->guess)
        return feature;
    if (pt_says_locked(trait))
        feature->guess = pt_guess_key_role("door", traits);
    else if (pt_trait_is_true(trait))
        feature->guess = pt_guess_tile_role(trait);
    else if (g_str_has_prefix(trait, PT_ROLE_PROPERTY "=") &&
             pt_role_parse(&(PtRole){strchr(trait, '=') + 1}, NULL))
        pt_feature_take_role(feature, g_intern_string(strchr(trait, '=') + 1));
    else if (g_strcmp0(pt_guess_role(trait, FALSE), "cost:8") == 0)
        feature->guess = "cost:8";
    return feature;
}

static void add(const Object *self, PtFeature *feature)
{
    const gsize before = feature->coverage.weight;
    if (self->map->weight <= PT_MOST_TILE_RUNS)
        pt_coverage_append(&feature->coverage, &self->coverage, (PtCell){0, 0});
    self->map->weight += MAX(feature->coverage.weight - before, self->coverage.weight);
    feature->has_props |= self->given->is_prop;
    if (!feature->marks)
        feature->marks = pt_marks_new();
    g_array_append_vals(feature->marks, &self->mark, 1);
}

static PtFeature *add_as(const Object *self, const char *kind, const char *suffix, const char *role)
{
    g_autofree char *what = g_strjoin(" ", kind, suffix, NULL);
    PtFeature *feature =
        pt_tile_map_get_named(self->map, self->given->layer, what,
                              self->given->has_own_walls ? PT_HINT_PAINTED : PT_HINT_SIGN);
    if (role || !feature->marks)
        feature->guess = role;
    add(self, feature);
    return feature;
}

static PtMark make_mark(const PtTileMap *map, const PtTileObject *object)
{
    const PtCell foot = pt_lattice_find_cell(&map->cells, object->foot);
    PtMark mark = {.cell = foot,
                   .label = object->name && *object->name ? g_intern_string(object->name) : NULL,
                   .first = foot,
                   .last = foot};
    const PtTransform plane = pt_lattice_get_plane(&map->cells);
    PT_EACH (const PtPoint, point, object->shapes->points) {
        /* A little inside, since a corner often lies on the edge of the next cell. */
        const PtCell cell = pt_lattice_find_in_plane(
            &map->cells, pt_transform_point(&plane, pt_point_mix(*point, object->foot, 0.02)));
        mark.first = (PtCell){MIN(mark.first.x, cell.x), MIN(mark.first.y, cell.y)};
        mark.last = (PtCell){MAX(mark.last.x, cell.x), MAX(mark.last.y, cell.y)};
    }
    if (object->shapes->all->len > 0) {
        const PtRect box = pt_polygons_get_bounds(object->shapes);
        mark.area = pt_rect_between(
            pt_transform_point(&plane, (PtPoint){box.x, box.y}),
            pt_transform_point(&plane, (PtPoint){box.x + box.width, box.y + box.height}));
    }
    return mark;
}

static gboolean is_role(const char *role, const char *name)
{
    return g_strcmp0(role, name) == 0;
}

static gboolean is_said_to_chase(const PtTileObject *object, const GPtrArray *clues)
{
    gboolean chases = object->chases || pt_says_chase(object->kind);
    PT_EACH_POINTER (const char, clue, clues)
        chases |= pt_says_chase(clue);
    return chases;
}

/* A feature has one role, so keys, locks and links are each apart from the rest of their kind.
 * Returns whether it has been given one. */
static gboolean add_by_kind(Object *self, const GPtrArray *clues)
{
    const PtTileObject *object = self->given;
    if (object->is_plain) {
        self->mark.tag = pt_tile_map_find_tag(self->map, clues);
        add_as(self, object->kind, NULL, NULL);
        return FALSE;
    }
    const gboolean is_decoration = pt_is_decoration(object->layer);
    const char *named_by = *object->kind ? object->kind : object->layer;
    const char *role = object->role ? object->role : pt_guess_role(named_by, TRUE);
    const char *key_role = pt_guess_key_role(named_by, clues);
    /* All in a layer called "Enemies" are enemies. */
    const char *of_layer = role || key_role ? NULL : pt_guess_role(object->layer, TRUE);
    if ((is_role(of_layer, "spawn") || is_role(of_layer, "target")) &&
        !pt_names_bystander(named_by))
        role = of_layer;
    if (is_role(role, "wall") || is_decoration)
        role = NULL;
    if (key_role && is_decoration && !g_str_has_prefix(key_role, "lock"))
        key_role = NULL;
    /* A "portal" may have the name of a map as its class. */
    const gboolean leads_to_kind =
        !role && *object->kind && object->name && pt_names_bare_link(object->name);
    self->mark.tag = pt_tile_map_find_tag(self->map, clues);
    const gboolean may_lead = leads_to_kind || is_role(role, "link") || is_role(role, "door") ||
                              is_role(role, "goal") || (!role && pt_is_generic_name(named_by));
    self->mark.to = pt_tile_map_find_destination(self->map, clues, may_lead);
    if (leads_to_kind && !pt_destination_is_given(&self->mark.to))
        self->mark.to = pt_tile_map_lead_to_kind(self->map, object->kind);
    self->mark.chases = is_role(role, "spawn") && is_said_to_chase(object, clues);
    const gboolean leads =
        pt_destination_is_given(&self->mark.to) && (may_lead || !role || self->mark.to.is_spelled ||
                                                    (is_role(role, "target") && self->mark.to.map));
    self->mark.to.is_scripted |= leads && object->is_scripted;
    const char *possible_lock =
        key_role || is_decoration || leads ? NULL : pt_guess_possible_lock(named_by, clues);
    if (key_role)
        add_as(self, named_by, strchr(key_role, ':') + 1, key_role)->is_on_link =
            leads && !is_role(role, "goal");
    if (possible_lock) {
        add_as(self, named_by, g_str_has_suffix(possible_lock, ":0") ? "0" : NULL, possible_lock)
            ->is_lock_if_keyed = TRUE;
    } else if (leads && !is_role(role, "goal") && !is_role(role, "link")) {
        add_as(self, named_by, "link", "link");
    } else if (key_role ? is_role(role, "goal") || leads : *object->kind || role) {
        add_as(self, *object->kind ? object->kind : role, NULL, role);
    }
    if ((leads || is_role(role, "door")) && object->name && pt_names_main_entrance(object->name))
        add_as(self, named_by, object->name, "entrance");
    return role || key_role || leads;
}

void pt_tile_map_add_object(PtTileMap *map, const PtTileObject *object)
{
    Object self = {map, object, .mark = make_mark(map, object)};
    g_autoptr(GPtrArray) clues = g_ptr_array_new();
    if (object->settings)
        g_ptr_array_extend(clues, (GPtrArray *)object->settings, NULL, NULL);
    g_ptr_array_extend(clues, (GPtrArray *)object->traits, NULL, NULL);
    if (object->id)
        g_hash_table_insert(map->feet, g_strdup(object->id),
                            g_memdup2(&self.mark.cell, sizeof self.mark.cell));
    if (!map->is_scene)
        pt_tile_map_note_mover(map, object);
    pt_coverage_add(&self.coverage, &map->cells, &PT_IDENTITY, object->shapes);
    if (object->shapes->all->len == 0)
        pt_coverage_add_run(&self.coverage, (PtTileRun){self.mark.cell.x, self.mark.cell.y, 1});

    PtFeature *layer = pt_tile_map_get_named(map, object->layer, NULL, PT_HINT_SIGN);
    layer->is_object_layer = TRUE;
    const gboolean has_role = add_by_kind(&self, clues);
    /* A ledge among the walls is no wall. */
    gboolean is_sided = FALSE;
    PT_EACH_POINTER (const char, trait, object->traits) {
        /* The shape of a character or a pickup is no wall. */
        if (g_str_equal(trait, object->kind) || (has_role && g_str_equal(trait, PT_TRAIT_SHAPES)))
            continue;
        PtFeature *feature = pt_tile_map_get_trait(map, object->layer, trait);
        is_sided |= feature->guess && g_str_has_prefix(feature->guess, "enter:");
        add(&self, feature);
    }
    if (is_sided && layer->hint)
        add_as(&self, "one-way sides", NULL, "floor");
    add(&self, layer);
    pt_coverage_clear(&self.coverage);
}

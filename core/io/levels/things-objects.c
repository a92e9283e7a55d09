/* Adds the things of a scene to its map, as objects and as walls. */
#include "core/io/levels/guess.h"
#include "core/io/levels/things.h"

#define LAYER "Nodes"
#define LARGEST_CHARACTER 3 /* tiles */
#define MARGIN 8            /* tiles beyond half the map's size, within which a thing enlarges it */

typedef struct {
    PtThings *things;
    PtTileMap *map;
    guint *first, *next; /* chains of colliders, counted from 1, by the thing that owns them */
    GPtrArray *nothing;
    PtRect reach; /* in pixels; of no width if all is within it */
} Adder;

static PtCollider *get_collider(const Adder *self, guint number)
{
    return &g_array_index(self->things->colliders, PtCollider, number - 1);
}

static PtRect measure_map(const PtTileMap *map)
{
    PtPoint corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] =
            pt_lattice_get_middle(&map->tiles, (PtCell){i % 2 ? map->last.x : map->first.x,
                                                        i / 2 ? map->last.y : map->first.y});
    return pt_points_get_bounds(corners, G_N_ELEMENTS(corners));
}

/* A thing that has been parked far from the tiles is no part of the level. */
static void include(const Adder *self, PtRect box)
{
    const PtRect reach = self->reach;
    if (reach.width == 0 ||
        (box.x >= reach.x && box.y >= reach.y && box.x + box.width <= reach.x + reach.width &&
         box.y + box.height <= reach.y + reach.height))
        pt_tile_map_include_box(self->map, box);
}

static void append_shapes(const Adder *self, const PtCollider *collider, PtPolygons *shapes)
{
    if (!collider->shapes)
        return;
    PtTransform frame = collider->frame;
    if (collider->is_endless) {
        const PtRect box = measure_map(self->map);
        const double length = pt_point_distance(frame.origin, pt_rect_get_middle(box)) + box.width +
                              box.height + self->map->tiles.size.x;
        frame = pt_transform_nest(&frame,
                                  pt_transform_new((PtPoint){0, 0}, 0, (PtPoint){length, length}));
    }
    pt_polygons_append(shapes, &frame, collider->shapes);
}

static gboolean is_among(const char *role, const char *const *roles)
{
    return role && g_strv_contains(roles, role);
}

/* Its body is what is opened, broken or climbed, and so no wall. */
static gboolean is_its_body(const Adder *self, const PtCollider *collider)
{
    const guint owner = pt_things_get_guess(self->things, collider->thing)->owner;
    const PtThingGuess *guess = pt_things_get_guess(self->things, owner);
    const GPtrArray *settings = pt_things_get(self->things, owner)->settings;
    if (guess->has_role && !guess->role)
        return pt_guess_key_role(guess->kind, settings ? settings : self->nothing) != NULL;
    g_autofree char *words =
        g_strcmp0(guess->role, "goal") == 0 ? pt_name_split(guess->kind) : NULL;
    if (words)
        return PT_HAS(words, " door ", " gate ");
    if (!is_among(guess->role, (const char *const[]){"start", "spawn", NULL}))
        return is_among(guess->role,
                        (const char *const[]){"door", "breakable", "hazard", "ladder", NULL});
    g_autoptr(PtPolygons) shapes = pt_polygons_new();
    append_shapes(self, collider, shapes);
    const PtRect box = shapes->all->len > 0 ? pt_polygons_get_bounds(shapes) : (PtRect){0};
    return MAX(box.width, box.height) <= LARGEST_CHARACTER * self->map->tiles.size.x;
}

/* The colliders of the first kind that it has. */
static PtPolygons *gather_shapes(const Adder *self, guint index)
{
    static const PtColliderKind by_body[] = {PT_COLLIDER_MOVING, PT_COLLIDER_STATIC,
                                             PT_COLLIDER_TRIGGER};
    static const PtColliderKind by_touch[] = {PT_COLLIDER_TRIGGER, PT_COLLIDER_MOVING,
                                              PT_COLLIDER_STATIC};
    const PtThingGuess *guess = pt_things_get_guess(self->things, index);
    const gboolean is_touched =
        is_among(guess->role, (const char *const[]){"goal", "link", "hazard", "ladder", NULL});
    PtPolygons *shapes = pt_polygons_new();
    for (gsize i = 0; i < G_N_ELEMENTS(by_body) && shapes->all->len == 0; i++) {
        for (guint at = self->first[index]; at; at = self->next[at]) {
            if (get_collider(self, at)->kind == (is_touched ? by_touch : by_body)[i])
                append_shapes(self, get_collider(self, at), shapes);
        }
    }
    return shapes;
}

static char *make_label(const PtThings *things, guint index)
{
    GString *label = g_string_new(pt_things_get(things, index)->name);
    while (things->names_paths && (index = pt_things_get(things, index)->parent) != 0)
        g_string_prepend(g_string_prepend_c(label, '/'), pt_things_get(things, index)->name);
    return g_string_free(label, FALSE);
}

static gboolean is_said_to_chase(const PtThings *things, guint index)
{
    const GPtrArray *tags = pt_things_get(things, index)->tags;
    gboolean chases = pt_says_chase(pt_things_get(things, index)->name);
    for (guint i = 0; tags && i < tags->len; i++)
        chases |= pt_says_chase(g_ptr_array_index(tags, i));
    return chases;
}

static void add_object(const Adder *self, guint index, gboolean chases)
{
    const PtThing *thing = pt_things_get(self->things, index);
    const PtThingGuess *guess = pt_things_get_guess(self->things, index);
    g_autoptr(PtPolygons) shapes = gather_shapes(self, index);
    const gboolean is_known = guess->has_role || thing->kind == PT_THING_MARKER;
    g_autofree char *label = is_known ? make_label(self->things, index) : NULL;
    /* A character's origin is often at its feet, on the top of a wall. */
    const PtRect box =
        shapes->all->len > 0
            ? pt_polygons_get_bounds(shapes)
            : (PtRect){thing->origin.x, thing->origin.y - self->map->tiles.size.y / 32};
    const PtPoint foot = pt_rect_get_middle(box);
    /* What cannot be touched neither harms nor leads anywhere, whatever it is called. */
    if (shapes->all->len == 0 && !thing->settings &&
        is_among(guess->role, (const char *const[]){"hazard", "link", NULL}))
        return;
    if (guess->has_role && g_strcmp0(guess->role, "hazard") != 0)
        include(self, (PtRect){foot.x, foot.y});
    if (self->things->player &&
        index == pt_things_get_guess(self->things, self->things->player)->owner)
        self->map->body = (PtPoint){box.width, box.height};
    pt_tile_map_add_object(self->map,
                           &(PtTileObject){LAYER, guess->kind, self->nothing, shapes, foot, label,
                                           .settings = guess->has_role ? thing->settings : NULL,
                                           guess->role, .has_own_walls = TRUE, chases,
                                           .is_plain = !guess->has_role});
}

/* A body in an instance goes by the name of that. */
static const char *name_body(const PtThings *things, guint index)
{
    while (pt_things_get(things, index)->depth > 0 && !pt_things_get(things, index)->file)
        index = pt_things_get(things, index)->parent;
    return pt_things_get_guess(things, index)->kind;
}

static void add_route(const Adder *self, const PtCollider *collider)
{
    guint index = collider->thing;
    while (index > 0 && !pt_things_get(self->things, index)->route)
        index = pt_things_get(self->things, index)->parent;
    const PtThing *mover = pt_things_get(self->things, index);
    if (index == 0 || collider->kind > PT_COLLIDER_MOVING ||
        !(collider->layers & self->things->mask) ||
        pt_things_get_guess(self->things, pt_things_get_guess(self->things, collider->thing)->owner)
            ->has_role)
        return;
    g_autoptr(PtPolygons) shapes = pt_polygons_new();
    append_shapes(self, collider, shapes);
    if (shapes->all->len == 0)
        return;
    const PtRect box = pt_polygons_get_bounds(shapes);
    const PtPoint own = mover->is_path ? pt_rect_get_middle(box) : mover->origin;
    g_autoptr(GArray) offsets = g_array_copy(mover->route);
    PT_EACH (PtPoint, offset, offsets)
        *offset = (PtPoint){offset->x - own.x, offset->y - own.y};
    pt_tile_map_add_route(self->map, LAYER, name_body(self->things, collider->thing), box, offsets);
}

static void add_collider(const Adder *self, const PtCollider *collider)
{
    add_route(self, collider);
    const PtThingGuess *owner = pt_things_get_guess(
        self->things, pt_things_get_guess(self->things, collider->thing)->owner);
    const char *name = name_body(self->things, collider->thing);
    PtFeature *feature = NULL;
    if (collider->kind == PT_COLLIDER_FLOOR) {
        feature = pt_tile_map_get_feature(self->map, name, "navigation");
        feature->guess = "walkable";
    } else if (collider->kind == PT_COLLIDER_STATIC && !is_its_body(self, collider)) {
        feature =
            pt_things_get_solid(self->things, name, collider->layers,
                                collider->is_one_way || g_strcmp0(owner->role, "one-way") == 0);
    } else {
        return;
    }
    g_autoptr(PtPolygons) shapes = pt_polygons_new();
    append_shapes(self, collider, shapes);
    feature->is_partly_read |= !collider->shapes;
    if (shapes->all->len == 0)
        return;
    if (!collider->is_endless && (feature->hint || feature->guess))
        include(self, pt_polygons_get_bounds(shapes));
    pt_tile_map_add_shapes(self->map, feature, &PT_IDENTITY, shapes);
}

static PtRect find_reach(const PtTileMap *map)
{
    const PtRect box = measure_map(map);
    const double margin = MAX(box.width, box.height) / 2 + MARGIN * map->tiles.size.x;
    return map->last.x < map->first.x ? (PtRect){0}
                                      : (PtRect){box.x - margin, box.y - margin,
                                                 box.width + 2 * margin, box.height + 2 * margin};
}

/* A cut scene or a puzzle that names the next scene. */
static void add_scripted_link(const Adder *self, guint index)
{
    const PtThing *thing = pt_things_get(self->things, index);
    if (!thing->settings || !pt_tile_map_find_destination(self->map, thing->settings, FALSE).map)
        return;
    g_autoptr(PtPolygons) none = pt_polygons_new();
    pt_tile_map_add_object(self->map,
                           &(PtTileObject){LAYER, pt_things_get_guess(self->things, index)->kind,
                                           self->nothing, none, thing->origin, thing->name,
                                           .settings = thing->settings, .has_own_walls = TRUE,
                                           .is_scripted = TRUE});
}

/* A mere point, which a setting names for links to land at. */
static void add_landing(const Adder *self, guint index)
{
    const PtThing *thing = pt_things_get(self->things, index);
    if (!thing->settings || !pt_tile_map_find_tag(self->map, thing->settings) ||
        pt_tile_map_find_destination(self->map, thing->settings, FALSE).map)
        return;
    g_autoptr(PtPolygons) none = pt_polygons_new();
    pt_tile_map_add_object(self->map,
                           &(PtTileObject){LAYER, "(landing)", self->nothing, none, thing->origin,
                                           .settings = thing->settings, .is_plain = TRUE});
}

static void note_foot(const Adder *self, guint index)
{
    const PtCell cell =
        pt_lattice_find_cell(&self->map->cells, pt_things_get(self->things, index)->origin);
    g_hash_table_insert(self->map->feet, g_strdup_printf("%u", index),
                        g_memdup2(&cell, sizeof cell));
}

void pt_things_add_objects(PtThings *self)
{
    g_autofree guint *first = g_new0(guint, self->all->len);
    g_autofree guint *next = g_new0(guint, self->colliders->len + 1);
    g_autofree gboolean *chases = g_new0(gboolean, self->all->len);
    g_autoptr(GPtrArray) nothing = g_ptr_array_new();
    Adder adder = {self, self->map, first, next, nothing, find_reach(self->map)};
    gboolean has_ledge = FALSE;
    for (guint at = self->colliders->len; at > 0; at--) {
        const guint owner = pt_things_get_guess(self, get_collider(&adder, at)->thing)->owner;
        next[at] = first[owner];
        first[owner] = at;
        has_ledge |= get_collider(&adder, at)->is_one_way;
    }
    self->map->side_votes += has_ledge;
    /* Those without an end reach as far as the others do. */
    for (int endless = FALSE; endless <= TRUE; endless++) {
        PT_EACH (const PtCollider, collider, self->colliders) {
            if (collider->is_endless == endless)
                add_collider(&adder, collider);
        }
    }
    adder.reach = adder.reach.width > 0 ? adder.reach : find_reach(self->map);
    self->map->built[0] = self->map->first;
    self->map->built[1] = self->map->last;
    for (guint i = self->all->len; i-- > 1;) {
        const guint owner = pt_things_get_guess(self, i)->owner;
        if (g_strcmp0(pt_things_get_guess(self, owner)->role, "spawn") == 0)
            chases[owner] |= is_said_to_chase(self, i);
    }
    for (guint i = 1; i < self->all->len; i++) {
        const PtThing *thing = pt_things_get(self, i);
        const PtThingGuess *guess = pt_things_get_guess(self, i);
        if (thing->is_referred_to)
            note_foot(&adder, i);
        if (guess->owner == i && g_strcmp0(guess->role, "one-way") != 0 &&
            (guess->has_role ||
             (thing->depth == 0 && (thing->file || thing->kind != PT_THING_PLAIN))))
            add_object(&adder, i, chases[i]);
        if (!guess->has_role && guess->owner == i)
            add_scripted_link(&adder, i);
        if (!guess->has_role || guess->owner != i)
            add_landing(&adder, i);
    }
}

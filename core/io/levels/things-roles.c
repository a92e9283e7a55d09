/* Guesses what each thing of a scene is, and which is the player. */
#include "core/io/levels/guess.h"
#include "core/io/levels/things.h"
#include "core/io/output.h"

#define FOLDERS_AS_CLUES 2 /* above an instance's file */

typedef struct {
    PtThings *things;
    GHashTable *roles; /* "" for none, by name */
    GPtrArray *nothing;
} Survey;

/* "Enemy2" and "Enemy (2)" are an "Enemy". */
static const char *find_kind(const char *name)
{
    gsize length = strlen(name);
    const gboolean is_bracketed =
        length > 1 && name[length - 1] == ')' && g_ascii_isdigit(name[length - 2]);
    while (length > 1 && (g_ascii_isdigit(name[length - 1]) ||
                          strchr(is_bracketed ? " ()_" : " _", name[length - 1])))
        length--;
    g_autofree char *kind = g_strdelimit(g_strndup(name, length), "/", ' ');
    return g_intern_string(kind);
}

static const char *guess(const Survey *self, const char *name)
{
    const char *role = g_hash_table_lookup(self->roles, name);
    if (!role) {
        role = pt_guess_role(name, TRUE);
        /* The engine says what is a wall, and where its floor is. */
        role = role && !g_str_equal(role, "wall") && !g_str_equal(role, "walkable") ? role : "";
        g_hash_table_insert(self->roles, g_strdup(name), (gpointer)role);
    }
    return *role ? role : NULL;
}

static gboolean is_role(const char *role, const char *name)
{
    return g_strcmp0(role, name) == 0;
}

static gboolean is_in_enemies_folder(const Survey *self, const char *file)
{
    g_autofree char *folder = g_path_get_dirname(file);
    for (int i = 0; i < FOLDERS_AS_CLUES; i++) {
        char *slash = strrchr(folder, G_DIR_SEPARATOR);
        if (!slash || is_role(guess(self, slash + 1), "spawn"))
            return slash != NULL;
        *slash = '\0';
    }
    return FALSE;
}

static const char *guess_by_clues(const Survey *self, guint index)
{
    const PtThing *thing = pt_things_get(self->things, index);
    const char *role = guess(self, pt_things_get_guess(self->things, index)->kind);
    g_autofree char *class = thing->file ? pt_path_get_stem(thing->file) : NULL;
    const char *of_class = class ? guess(self, class) : NULL;
    if (!role && pt_names_bystander(thing->name) && (is_role(of_class, "start") || !of_class) &&
        thing->kind == PT_THING_CHARACTER)
        return NULL;
    /* A door that is called "Goblin" leads to one. */
    if (!role || is_role(of_class, "link") || is_role(of_class, "door"))
        role = is_role(role, "goal") ? role : of_class;
    for (guint i = 0; !role && thing->tags && i < thing->tags->len; i++)
        role = guess(self, g_ptr_array_index(thing->tags, i));
    if (!role && thing->kind == PT_THING_CHARACTER && thing->file &&
        is_in_enemies_folder(self, thing->file))
        return "spawn";
    const PtThingGuess *folder = pt_things_get_guess(self->things, thing->parent);
    if (role || thing->parent == 0 || folder->is_placed)
        return role;
    /* The children of "Enemies" are enemies, but those of "Boss" are its parts. */
    g_autofree char *words = pt_name_split(folder->kind);
    return PT_HAS(words, "s ", " spawn", " group ", " container ", " list ") &&
                   !PT_IS(words, "boss")
               ? guess(self, folder->kind)
               : NULL;
}

/* A plain node is a thing if it holds little else than one body. */
static void find_placed(const PtThings *things)
{
    g_autofree guint *weights = g_new0(guint, things->all->len);
    for (guint i = things->all->len; i-- > 1;) {
        const PtThing *thing = pt_things_get(things, i);
        const gboolean is_plain = thing->kind == PT_THING_PLAIN && !thing->file;
        const PtPoint outer = pt_things_get(things, thing->parent)->origin;
        pt_things_get_guess(things, i)->is_placed =
            !is_plain || (weights[i] <= 1 && pt_point_distance(thing->origin, outer) > 0);
        if (is_plain)
            weights[thing->parent] +=
                MAX(weights[i], (guint)pt_things_get_guess(things, i)->is_placed);
        else
            weights[thing->parent] += thing->kind == PT_THING_BODY && !thing->file ? 1 : 2;
    }
}

static gboolean has_role_by_settings(const Survey *self, const PtThing *thing, const char *kind)
{
    g_autofree char *words = pt_name_split(kind);
    if (!thing->settings && !PT_HAS(words, " key", " lock"))
        return FALSE;
    const GPtrArray *settings = thing->settings ? thing->settings : self->nothing;
    return pt_guess_key_role(kind, settings) ||
           ((thing->kind == PT_THING_BODY ||
             json_object_get(self->things->map->settings, "links")) &&
            pt_tile_map_find_destination(self->things->map, settings, FALSE).map);
}

static void guess_thing(const Survey *self, guint index)
{
    const PtThing *thing = pt_things_get(self->things, index);
    PtThingGuess *own = pt_things_get_guess(self->things, index);
    const guint outer = pt_things_get_guess(self->things, thing->parent)->owner;
    own->kind = find_kind(thing->name);
    own->owner = index;
    /* What the designer has put below an instance, such as a spawn point, is a thing of its own. */
    if (pt_things_get_guess(self->things, outer)->has_role &&
        (thing->depth > pt_things_get(self->things, outer)->depth ||
         (!thing->file && thing->kind != PT_THING_MARKER))) {
        own->owner = outer;
    } else if (own->is_placed) {
        own->role = guess_by_clues(self, index);
        /* Within a prop, "Spawn" or "Start" is where its own effects begin. */
        const gboolean is_inner_point =
            thing->depth > 0 && !thing->file && thing->kind <= PT_THING_MARKER &&
            (is_role(own->role, "spawn") || is_role(own->role, "target"));
        g_autofree char *words =
            own->role && thing->kind != PT_THING_MARKER ? pt_name_split(own->kind) : NULL;
        const gboolean is_place = words && PT_HAS(words, " room ", " arena ") &&
                                  (is_role(own->role, "start") || is_role(own->role, "spawn") ||
                                   is_role(own->role, "target"));
        own->role = is_inner_point || is_place ? NULL : own->role;
        own->has_role = own->role || has_role_by_settings(self, thing, own->kind);
    }
}

static gboolean may_be_player(const PtThings *things, guint index)
{
    const PtThing *thing = pt_things_get(things, index);
    g_autofree char *class = thing->file ? pt_path_get_stem(thing->file) : NULL;
    return !pt_things_get_guess(things, index)->has_role && !pt_names_bystander(thing->name) &&
           !(class && pt_names_bystander(class));
}

/* The character that is called so, or else the only one that is nothing else. */
static guint find_player(const PtThings *things)
{
    guint spare = 0;
    guint n_spare = 0;
    gboolean has_start = FALSE;
    for (guint i = 1; i < things->all->len; i++) {
        const guint owner = pt_things_get_guess(things, i)->owner;
        const gboolean is_start = is_role(pt_things_get_guess(things, owner)->role, "start");
        has_start |= is_start;
        if (pt_things_get(things, i)->kind != PT_THING_CHARACTER)
            continue;
        if (is_start)
            return i;
        n_spare += may_be_player(things, owner);
        spare = may_be_player(things, owner) ? i : spare;
    }
    return n_spare == 1 && !has_start ? spare : 0;
}

void pt_things_survey(PtThings *self)
{
    g_autoptr(GHashTable) roles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) nothing = g_ptr_array_new();
    const Survey survey = {self, roles, nothing};
    g_array_set_size(self->guesses, self->all->len);
    pt_things_get_guess(self, 0)->kind = find_kind(pt_things_get(self, 0)->name);
    find_placed(self);
    for (guint i = 1; i < self->all->len; i++)
        guess_thing(&survey, i);
    self->player = find_player(self);
    for (guint i = 0; !self->player && i < G_N_ELEMENTS(self->layer_names); i++) {
        g_autofree char *words = pt_name_split(self->layer_names[i] ? self->layer_names[i] : "");
        if (PT_HAS(words, " sight", " vision", " occlu", " hit", " hurt", " bullet", " projectile"))
            self->mask &= ~(1U << i);
    }
    if (!self->player)
        return;
    const guint owner = pt_things_get_guess(self, self->player)->owner;
    pt_things_get_guess(self, owner)->role = "start";
    pt_things_get_guess(self, owner)->has_role = TRUE;
    for (guint i = owner + 1; i < self->all->len; i++) {
        PtThingGuess *part = pt_things_get_guess(self, i);
        if (pt_things_get_guess(self, pt_things_get(self, i)->parent)->owner == owner)
            part->owner = owner;
    }
    self->mask = pt_things_get(self, self->player)->mask;
    self->knows_player = TRUE;
    self->map->side_votes += pt_things_get(self, self->player)->side_votes;
}

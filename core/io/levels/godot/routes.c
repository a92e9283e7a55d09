/* The routes of moving platforms: animated positions, and paths that are followed. */
#include "core/io/levels/godot/godot.h"

#define MOST_TRACKS 200
#define NUMBERS_A_POINT 6 /* of a Curve2D: two handles, and then the point */

static const PtGodotNode *find_child(const PtGodotNode *node, const char *name, const char *type)
{
    for (guint i = 0; node->children && i < node->children->len; i++) {
        const PtGodotNode *child = g_ptr_array_index(node->children, i);
        if (g_strcmp0(name ? child->name : child->type, name ? name : type) == 0)
            return child;
    }
    return NULL;
}

void pt_godot_route_path(PtGodot *self, const PtGodotPlace *place)
{
    const PtGodotSection *curve =
        find_child(place->node, NULL, "PathFollow2D")
            ? pt_godot_follow(self, pt_godot_get(place->node->section, "curve"), "", NULL)
            : NULL;
    const char *points = strstr(pt_godot_get(curve, "_data").text, "Vector2Array(");
    if (!points)
        return;
    g_autoptr(GArray) numbers = pt_godot_read_numbers(points);
    PtThing *thing = pt_things_get(self->things, place->thing);
    thing->is_path = TRUE;
    for (guint i = NUMBERS_A_POINT; i <= numbers->len; i += NUMBERS_A_POINT)
        pt_thing_add_stop(
            thing,
            pt_transform_point(&place->frame, (PtPoint){g_array_index(numbers, double, i - 2),
                                                        g_array_index(numbers, double, i - 1)}));
}

/* 0 if it has none of that name. */
static guint find_thing(const PtThings *things, guint parent, const char *name)
{
    for (guint i = parent + 1; i < things->all->len && pt_things_get(things, i)->parent >= parent;
         i++) {
        if (pt_things_get(things, i)->parent == parent &&
            g_str_equal(pt_things_get(things, i)->name, name))
            return i;
    }
    return 0;
}

/* `path` is as in "Platform:position:x". */
static void read_track(const PtGodot *self, const PtGodotAnimator *animator, const char *path,
                       const char *keys)
{
    const char *property = strstr(path, ":position");
    const char *values = property ? strstr(keys, "\"values\": [") : NULL;
    g_autofree char *way = values ? g_strndup(path, property - path) : NULL;
    g_auto(GStrv) names = way ? g_strsplit(way, "/", -1) : NULL;
    const PtGodotNode *node = animator->root;
    guint index = animator->thing;
    for (char **name = names; name && *name && node; name++) {
        if (g_str_equal(*name, "."))
            continue;
        index = find_thing(self->things, index, *name);
        node = index ? find_child(node, *name, NULL) : NULL;
    }
    if (!values || !node || !index)
        return;
    PtThing *thing = pt_things_get(self->things, index);
    const PtPoint own = pt_godot_to_pair(pt_godot_get(node->section, "position"), (PtPoint){0, 0});
    const gboolean is_pair = g_str_equal(property, ":position");
    for (const char *at = strchr(values, '['); at && *at != ']'; at = strpbrk(at + 1, ",]")) {
        PtPoint key = own;
        if (is_pair)
            key = pt_godot_to_pair((PtGodotValue){at}, own);
        else
            *(g_str_has_suffix(property, ":x") ? &key.x : &key.y) = g_ascii_strtod(at + 1, NULL);
        const PtPoint offset =
            pt_transform_vector(&animator->frame, (PtPoint){key.x - own.x, key.y - own.y});
        pt_thing_add_stop(thing, (PtPoint){thing->origin.x + offset.x, thing->origin.y + offset.y});
        if (is_pair && !(at = strchr(at, ')')))
            break;
    }
}

/* Calls `read` with each resource that the text of a dictionary names. */
static void follow_each(PtGodot *self, const PtGodotAnimator *animator, PtGodotValue value,
                        void (*read)(PtGodot *self, const PtGodotAnimator *animator,
                                     const PtGodotSection *resource))
{
    const int prefix = (int)strlen("Sub");
    for (const char *at = value.text; (at = strstr(at, "Resource(")); at++) {
        g_autofree char *text = at - value.text >= prefix
                                    ? g_strndup(at - prefix, strcspn(at, ")") + prefix + 1)
                                    : NULL;
        const PtGodotSection *resource =
            text ? pt_godot_find_resource((PtGodotValue){text, value.file}) : NULL;
        if (resource)
            read(self, animator, resource);
    }
}

static void read_animation(PtGodot *self, const PtGodotAnimator *animator,
                           const PtGodotSection *animation)
{
    for (int i = 0; i < MOST_TRACKS; i++) {
        g_autofree char *path =
            pt_godot_read_string(pt_godot_get_printf(animation, "tracks/%d/path", i).text, NULL);
        if (!path)
            return;
        if (strstr(path, ":position") &&
            pt_godot_to_flag(pt_godot_get_printf(animation, "tracks/%d/enabled", i), TRUE))
            read_track(self, animator, path,
                       pt_godot_get_printf(animation, "tracks/%d/keys", i).text);
    }
}

static void read_library(PtGodot *self, const PtGodotAnimator *animator,
                         const PtGodotSection *library)
{
    follow_each(self, animator, pt_godot_get(library, "_data"), read_animation);
}

void pt_godot_route_animations(PtGodot *self)
{
    PT_EACH (const PtGodotAnimator, animator, self->animators) {
        if (pt_things_get(self->things, animator->thing)->kind == PT_THING_CHARACTER)
            continue;
        follow_each(self, animator, pt_godot_get(animator->player->section, "libraries"),
                    read_library);
        follow_each(self, animator, pt_godot_get(animator->player->section, "libraries/"),
                    read_library);
    }
}

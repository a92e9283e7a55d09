/* What the names that designers give to layers, values and objects suggest. */

#include "core/io/levels/guess.h"

static gboolean is_backdrop(const char *words)
{
    return PT_HAS(words, "deco", " bg", "background", " above ", " overhead ", " shad",
                  " parallax");
}

gboolean pt_is_decoration(const char *name)
{
    g_autofree char *words = pt_name_split(name);
    return pt_name_is_negated(words) || (is_backdrop(words) && !PT_HAS(words, " colli"));
}

/* "Wall" is left out, since it may name only what a tile looks like. */
static gboolean says_blocking(const char *words)
{
    return PT_HAS(words, " colli", " blocking ", " blocked ", " blocker", " solid", " obstacle",
                  " impassable ", " unwalkable ");
}

gboolean pt_says_collision(const char *name)
{
    g_autofree char *words = pt_name_split(name);
    return !pt_name_is_negated(words) && says_blocking(words);
}

gboolean pt_says_passage(const char *name)
{
    g_autofree char *words = pt_name_split(name);
    return !pt_name_is_negated(words) && PT_HAS(words, " walkable ", " passable ");
}

gboolean pt_names_obstacle(const char *name)
{
    g_autofree char *words = pt_name_split(name);
    return PT_HAS(words, " obstacle") && !PT_HAS(words, " colli");
}

gboolean pt_names_ground(const char *name)
{
    g_autofree char *words = pt_name_split(name);
    return PT_HAS(words, " floor", " grass", " path", " road", " water", " empty", " sand ",
                  " dirt ");
}

/* "Exit cave" may be named for where it leads. */
static gboolean may_name_an_exit(const char *words)
{
    return g_str_has_prefix(words, " exit ") && !pt_name_is_of_prop(words) &&
           !PT_HAS(words, " key");
}

#define EXIT_NOUNS "exit", "exits", "goal", "goals", "finish"

gboolean pt_is_doubtful_exit(const char *name)
{
    g_autofree char *words = pt_name_split(name);
    return may_name_an_exit(words) && !PT_IS(words, EXIT_NOUNS) &&
           !PT_HAS(words, " cave ", " town ", " forest ", " house ", " village ", " castle ",
                   " dungeon ", " boss ", " world ", " overworld ");
}

gboolean pt_names_player(const char *name)
{
    g_autofree char *words = pt_name_split(name);
    return PT_HAS(words, " player", " hero ");
}

gboolean pt_names_character(const char *name)
{
    g_autofree char *words = pt_name_split(name);
    return PT_IS(words, "character", "characters") && !PT_HAS(words, " player", " hero ");
}

gboolean pt_names_bare_link(const char *name)
{
    g_autofree char *words = pt_name_split(name);
    return g_strv_contains(
        (const char *const[]){" portal ", " warp ", " teleport ", " teleporter ", NULL}, words);
}

gboolean pt_names_bystander(const char *name)
{
    g_autofree char *words = pt_name_split(name);
    return pt_name_is_of_prop(words) ||
           PT_HAS(words, " villager", " town", " merchant", " shop", " talker", " box ", " crate",
                  " ball ", " platform", " block ", " barrel", " statue", " boulder");
}

gboolean pt_names_main_entrance(const char *name)
{
    g_autofree char *words = pt_name_split(name);
    return g_strv_contains(
        (const char *const[]){" main ", " start ", " default ", " entrance ", " entry ", NULL},
        words);
}

gboolean pt_names_spawn_area(const char *name)
{
    g_autofree char *words = pt_name_split(name);
    return PT_HAS(words, " spawn ", " spawns ", " area ", " zone ", " region ") &&
           !PT_HAS(words, " point");
}

gboolean pt_says_chase(const char *trait)
{
    g_autofree char *words = pt_name_split(trait);
    return !pt_name_is_negated(words) && !g_str_has_suffix(trait, "=0") &&
           !PT_HAS(words, " path follow", " follow path", " projectile", " bullet", " camera") &&
           PT_HAS(words, " chas", " pursu", " hunt", " follow", " seek", " stalk");
}

#define PAINTED_PICKUPS                                                                 \
    "coin", "coins", "gem", "gems", "pellet", "pellets", "collectible", "collectibles", \
        "collectable", "collectables", "pickup", "pickups"

static gboolean names_enemy(const char *words)
{
    if (PT_HAS(words, " counter", " manager", " health", " hud "))
        return FALSE;
    return PT_HAS(words, " enem", " mob ", " mobs ", " monster", " boss start ", " boss spawn") ||
           PT_IS(words, "boss", "guard", "guards") ||
           (PT_HAS(words, " slime", " goblin", " imp ", " skeleton", " zombie", " orc ", " ghost",
                   " bat ", " spider ", " demon", " rat ", " snake", " wolf ", " bandit",
                   " turret") &&
            !pt_name_is_of_prop(words) &&
            !PT_HAS(words, " room", " door", " exit", " house", " cave", " web", " nest",
                    " statue"));
}

static const char *guess_marker(const char *words)
{
    if (PT_IS(words, EXIT_NOUNS) || may_name_an_exit(words) ||
        PT_HAS(words, " level end ", " end level ", " end of level ", " end flag ", " end goal ",
               " next level "))
        return "goal";
    if (names_enemy(words))
        return "spawn";
    if (PT_IS(words, "player", "players", "playerstart", "playerspawn", "start", "hero",
              "character", "spawnpoint") ||
        (PT_HAS(words, " spawn point ") && PT_IS(words, "spawn")))
        return "start";
    if (PT_IS(words, "entrance", "entrances", "entry") || g_str_has_prefix(words, " spawn point "))
        return "entrance";
    if (PT_HAS(words, " door ", " doors "))
        return "door";
    /* A "ThrowingNPC" may as well be an enemy. */
    if (PT_IS(words, "npc", "npcs") && g_str_has_prefix(words, " npc"))
        return "target";
    if (pt_name_is_of_prop(words) && !PT_HAS(words, " spawn") && !PT_HAS(words, " health"))
        return NULL;
    if (PT_HAS(words, " teleport", " portal", " warp", " transition", " passage", " transfer",
               " scene chang", " change scene", " level chang"))
        return "link";
    if (PT_IS(words, PAINTED_PICKUPS, "item", "items", "chest", "chests", "treasure", "loot",
              "potion", "powerup", "powerups", "heart", "star", "fruit", "apple", "cherry",
              "diamond", "material", "consumable", "weapon", "ammo", "medkit") ||
        PT_HAS(words, " power up ", " potion "))
        return "target";
    return PT_HAS(words, " spawn") ? "spawn" : NULL;
}

static gboolean names_hazard(const char *words)
{
    return !pt_name_is_of_prop(words) && !PT_HAS(words, " door") &&
           PT_HAS(words, " spike", " lava ", " kill", " hazard", " death ", " deadly ", " acid ",
                  " trap ", " traps ", " deathzone ", " saw ", " saws ", " sawblade",
                  " dead zone ");
}

gboolean pt_names_platforms(const char *name)
{
    g_autofree char *words = pt_name_split(name);
    return !is_backdrop(words) && !pt_name_is_negated(words) &&
           PT_IS(words, "platform", "platforms");
}

gboolean pt_names_moving_platform(const char *name)
{
    g_autofree char *words = pt_name_split(name);
    return PT_HAS(words, " elevator", " lift ") ||
           (PT_HAS(words, " mov") && PT_HAS(words, "platform"));
}

int pt_guess_reach(const char *name)
{
    g_autofree char *words = pt_name_split(name);
    if (PT_HAS(words, " npc", " character"))
        return 2; /* across a counter */
    return !PT_IS(words, PAINTED_PICKUPS);
}

const char *pt_guess_role(const char *name, gboolean is_object)
{
    g_autofree char *words = pt_name_split(name);
    if (pt_name_is_negated(words) || (is_backdrop(words) && !PT_HAS(words, " colli")))
        return NULL;
    if (PT_HAS(words, " ladder", " climbable"))
        return "ladder";
    if (PT_HAS(words, " one way ", " oneway ", " jump thr", " jumpthr", " semi solid",
               " semisolid"))
        return "one-way";
    if (PT_HAS(words, " breakable", " destructible", " destroyable"))
        return "breakable";
    if (says_blocking(words) || (PT_HAS(words, " wall ", " walls ") && !pt_name_is_of_prop(words) &&
                                 !PT_HAS(words, " feature", " detail")))
        return "wall";
    if (names_hazard(words))
        return "hazard";
    if (PT_HAS(words, " navmesh ", " navigation ", " walkable ", " floorspace ", " walk area "))
        return "walkable";
    if (PT_HAS(words, " swimmable ", " surfable "))
        return "cost:8";
    return is_object ? guess_marker(words) : NULL;
}

const char *pt_guess_tile_role(const char *name)
{
    g_autofree char *words = pt_name_split(name);
    const char *role = pt_guess_role(name, TRUE);
    if (PT_IS(words, PAINTED_PICKUPS))
        return "target";
    const gboolean is_end = g_strcmp0(role, "start") == 0 || g_strcmp0(role, "goal") == 0;
    return is_end && PT_IS(words, "start", "spawn", "exit", "goal", "finish") ? role : NULL;
}

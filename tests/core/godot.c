#include "tests/support/levels.h"

#define SCENE "[gd_scene format=3]\n"
#define USES(path) "[ext_resource type='PackedScene' path='res://" path "' id='1']\n"
#define ROOT "[node name='Level' type='Node2D']\n"
#define CRATE_AT(name, x, y)                                                                      \
    "[node name='" name "' parent='.' instance=ExtResource('1')]\nposition = Vector2(" #x ", " #y \
    ")\n"
#define ENDS SCENE USES("crate.tscn") ROOT CRATE_AT("A", 8, 8) CRATE_AT("Z", 72, 8)

static void write_crate(void)
{
    write_part("project.godot", "config_version=5\n");
    write_part("crate.tscn",
               "[gd_scene format=3 uid='uid://crate']\n"
               "[sub_resource type='RectangleShape2D' id='r']\nsize = Vector2(16, 16)\n"
               "[node name='Crate' type='StaticBody2D']\n"
               "[node name='Shape' type='CollisionShape2D' parent='.']\n"
               "shape = SubResource('r')\n");
}

static void test_instances(void)
{
    write_crate();
    assert_level_rows("a.tscn", ENDS, "#...#");
    assert_level_rows("a.tscn", ENDS "[node name='Shape' parent='Z']\nposition = Vector2(-32, 0)\n",
                      "#.#");
    assert_level_rows("a.tscn",
                      ENDS CRATE_AT("M", 40, 8) "[node name='Shape' parent='M']\ndisabled = true\n",
                      "#...#");
    assert_level_rows("a.tscn",
                      ENDS CRATE_AT("M", 40, 8) "scale = Vector2(1, 3)\nrotation = 1.5707964\n",
                      "#####");
}

static void test_inheritance(void)
{
    write_crate();
    write_part("base.tscn", ENDS);
    assert_level_rows(
        "heir.tscn",
        SCENE USES("base.tscn") "[node name='Heir' instance=ExtResource('1')]\n"
                                "[node name='Z' parent='.' index='1']\nposition = Vector2(56, 8)\n",
        "#..#");
}

static void test_uid_outranks_path(void)
{
    write_crate();
    assert_level_rows(
        "a.tscn",
        SCENE
        "[ext_resource type='PackedScene' uid='uid://crate' path='res://old.tscn' id='1']\n" ROOT
            CRATE_AT("A", 8, 8) CRATE_AT("B", 40, 8),
        "#.#");
}

#define PLAYER(mask)                                                                  \
    "[node name='Player' type='CharacterBody2D' parent='.']\nposition = Vector2(24, " \
    "8)\ncollision_mask = " #mask "\n"

static void test_layers_and_masks(void)
{
    write_crate();
    assert_level_rows("a.tscn", ENDS CRATE_AT("M", 40, 8) "collision_layer = 4\n" PLAYER(1),
                      "#...#");
    assert_level_rows("a.tscn", ENDS CRATE_AT("M", 40, 8) "collision_layer = 4\n" PLAYER(5),
                      "#.#.#");
}

static void test_walls_are_not_lost(void)
{
    write_crate();
    assert_level_rows("a.tscn", ENDS CRATE_AT("M", 40, 8) "collision_layer = 4\n", "#.#.#");
    assert_level_rows("a.tscn", ENDS CRATE_AT("BossRoom", 40, 8), "#.#.#");
    assert_level_rows("a.tscn", ENDS CRATE_AT("House", 40, 8) "target_scene = 'res://in.tscn'\n",
                      "#.#.#");
    assert_level_rows(
        "a.tscn", ENDS "[node name='Door' type='Area2D' parent='.']\nposition = Vector2(8, 8)\n",
        "#...#");
}

static void test_things(void)
{
    write_crate();
    g_autoptr(PtDocument) document = open_level(
        "a.tscn",
        ENDS PLAYER(
            1) "[node name='Coins' type='Node' parent='.']\n"
               "[node name='First' type='Area2D' parent='Coins']\nposition = Vector2(40, 8)\n"
               "[node name='Exit' type='Marker2D' parent='.']\nposition = Vector2(56, 8)\n");
    assert_marks(document, PT_MARK_START, "1,0");
    assert_marks(document, PT_MARK_TARGET, "2,0");
    assert_marks(document, PT_MARK_GOAL, "3,0");
}

static void test_faults_are_named(void)
{
    write_crate();
    write_part("b.tscn", SCENE USES("a.tscn") ROOT CRATE_AT("A", 0, 0));
    assert_level_refused("a.tscn", SCENE USES("b.tscn") ROOT CRATE_AT("B", 0, 0),
                         "\"a.tscn\" holds an instance of itself");
    assert_level_refused("a.tscn", SCENE USES("gone.tscn") ROOT CRATE_AT("B", 0, 0),
                         "\"gone.tscn\" is missing");
    write_part("room.scn", "RSRC");
    assert_level_refused("a.tscn", SCENE USES("room.scn") ROOT CRATE_AT("B", 0, 0),
                         "\"room.scn\" is binary");
    assert_level_refused("room.scn", "RSRC", "binary file of Godot");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/godot/instances", test_instances);
    g_test_add_func("/godot/inheritance", test_inheritance);
    g_test_add_func("/godot/uid-outranks-path", test_uid_outranks_path);
    g_test_add_func("/godot/layers-and-masks", test_layers_and_masks);
    g_test_add_func("/godot/walls-are-not-lost", test_walls_are_not_lost);
    g_test_add_func("/godot/things", test_things);
    g_test_add_func("/godot/faults-are-named", test_faults_are_named);
    return g_test_run();
}

#include "tests/support/levels.h"

#define HEAD "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"
#define CRATE "c0000000000000000000000000000001"
#define PAIR "c0000000000000000000000000000002"

/* The ids of an object and of its components differ in their last digit. */
#define OBJECT(n, name, father, x, y)                                                     \
    "--- !u!1 &" #n "0\nGameObject:\n  m_Name: " name "\n--- !u!4 &" #n "1\nTransform:\n" \
    "  m_GameObject: {fileID: " #n "0}\n  m_Father: {fileID: " #father "}\n"              \
    "  m_LocalPosition: {x: " #x ", y: " #y ", z: 0}\n"
#define PART(n, digit, type) \
    "--- !u!0 &" #n #digit "\n" type ":\n  m_GameObject: {fileID: " #n "0}\n"
#define TILE(x, y, flags)                                                        \
    "  - first: {x: " #x ", y: " #y ", z: 0}\n    second: {m_TileIndex: " #flags \
    ", m_ColliderType: " #flags "}\n"
#define TILES(grid)                                                 \
    OBJECT(1, "Grid", 0, 0, 0)                                      \
    PART(1, 2, "Grid")                                              \
    grid OBJECT(2, "Map", 11, 0, 0) PART(2, 3, "TilemapCollider2D") \
        PART(2, 2, "Tilemap") "  m_Tiles:\n"
#define ENDS HEAD TILES("") TILE(0, 0, 2) TILE(2, 0, 0) TILE(4, 0, 2)
#define INSTANCE(id, guid)                                                                   \
    "--- !u!1001 &" #id "\nPrefabInstance:\n  m_SourcePrefab: {fileID: 1, guid: " guid "}\n" \
    "  m_Modification:\n    m_TransformParent: {fileID: 0}\n    m_Modifications:\n"
#define SET(id, path, value)                                                     \
    "    - {target: {fileID: " #id "}, propertyPath: '" path "', value: " #value \
    ", objectReference: {fileID: 0}}\n"
#define SCENE "Assets/a.unity"

static void write_prefabs(void)
{
    write_part("Assets/Crate.prefab",
               HEAD OBJECT(1, "Crate", 0, 0.5, 0.5) PART(1, 2, "BoxCollider2D"));
    write_part("Assets/Crate.prefab.meta", "fileFormatVersion: 2\nguid: " CRATE "\n");
    write_part("Assets/Pair.prefab", HEAD INSTANCE(256, CRATE) SET(11, "m_LocalPosition.x", 1.5));
    write_part("Assets/Pair.prefab.meta", "fileFormatVersion: 2\nguid: " PAIR "\n");
}

static void test_tilemaps(void)
{
    assert_level_rows(SCENE, ENDS, "#...#");
    /* Its y is upward. */
    assert_level_rows(SCENE, HEAD TILES("") TILE(0, 0, 2) TILE(1, 0, 2) TILE(0, 1, 2), "#./##");
    g_autoptr(PtDocument) hexagons =
        open_level(SCENE, HEAD TILES("  m_CellLayout: 1\n") TILE(0, 0, 2) TILE(1, 1, 2));
    g_assert_cmpint(pt_world_as_grid(hexagons->world)->moves, ==, PT_MOVES_HEX);
    g_assert_cmpuint(pt_grid_count_blocked(pt_world_as_grid(hexagons->world)), ==, 2);
}

#define BOX OBJECT(3, "Rock", 0, 2.5, 0.5) PART(3, 2, "BoxCollider2D")

static void test_colliders(void)
{
    assert_level_rows(SCENE, ENDS BOX, "#.#.#");
    assert_level_rows(SCENE, ENDS BOX "  m_Offset: {x: 0.5, y: 0}\n  m_Size: {x: 2, y: 1}\n",
                      "#.###");
    assert_level_rows(SCENE, ENDS BOX "  m_IsTrigger: 1\n", "#...#");
    assert_level_rows(SCENE, ENDS BOX "  m_Enabled: 0\n", "#...#");
    assert_level_rows(SCENE, ENDS OBJECT(3, "Rock", 0, 2.5, 0.5) PART(3, 2, "CircleCollider2D"),
                      "#.#.#");
    assert_level_rows(
        SCENE,
        ENDS BOX "  m_UsedByEffector: 1\n" PART(3, 3, "PlatformEffector2D") "  m_UseOneWay: 1\n",
        "#.=.#");
}

static void test_prefabs(void)
{
    write_prefabs();
    assert_level_rows(SCENE, ENDS INSTANCE(7, CRATE) SET(11, "m_LocalPosition.x", 3.5), "#..##");
    assert_level_rows(SCENE, ENDS INSTANCE(7, PAIR), "##..#");
    /* 267 is 11 xor 256: the crate's transform, as the variant has it. */
    assert_level_rows(SCENE,
                      ENDS INSTANCE(7, PAIR) SET(267, "m_LocalPosition.x", 2.5) INSTANCE(8, PAIR),
                      "###.#");
    assert_level_rows(SCENE, ENDS INSTANCE(7, PAIR) SET(266, "m_IsActive", 0), "#...#");
    assert_level_rows(
        SCENE, ENDS INSTANCE(7, PAIR) "    m_RemovedComponents:\n    - {fileID: 268}\n", "#...#");
    assert_level_rows(SCENE,
                      ENDS INSTANCE(7, PAIR) "--- !u!4 &99 stripped\nTransform:\n"
                                             "  m_CorrespondingSourceObject: {fileID: 267}\n  "
                                             "m_PrefabInstance: {fileID: 7}\n" OBJECT(
                                                 3, "Lid", 99, 2, 0) PART(3, 2, "BoxCollider2D"),
                      "##.##");
}

static void test_tiles_of_an_instance(void)
{
    write_part("Assets/Room.prefab", ENDS);
    write_part("Assets/Room.prefab.meta", "guid: " CRATE "\n");
    assert_level_rows(SCENE,
                      HEAD INSTANCE(7, CRATE) SET(22, "m_Tiles.Array.data[3].first.x", 1)
                          SET(22, "m_Tiles.Array.size", 4) INSTANCE(8, CRATE)
                              SET(11, "m_LocalPosition.y", -1),
                      "##..#/#...#");
}

static void test_player(void)
{
    write_part("ProjectSettings/Physics2DSettings.asset",
               HEAD "--- !u!19 &1\nPhysics2DSettings:\n  m_LayerCollisionMatrix: fffeffff\n");
    g_autoptr(PtDocument) document = open_level(
        SCENE, ENDS OBJECT(3, "Fence\n  m_Layer: 8", 0, 2.5, 0.5) PART(3, 2, "BoxCollider2D")
                   OBJECT(4, "Ann\n  m_TagString: Player", 0, 1.5, 0.5)
                       PART(4, 2, "Rigidbody2D") "  m_GravityScale: 0\n" OBJECT(
                           5, "Pad\n  m_TagString: Finish", 0, 3.5, 0.5)
                           PART(5, 2, "BoxCollider2D") "  m_IsTrigger: 1\n");
    g_autofree char *rows = get_rows(document);
    g_assert_cmpstr(rows, ==, "#...#");
    assert_marks(document, PT_MARK_START, "1,-1");
    assert_marks(document, PT_MARK_GOAL, "3,-1");
    g_assert_false(document->source->side.is_guessed);
    g_autoptr(PtDocument) falling =
        open_level(SCENE, ENDS OBJECT(4, "Player", 0, 0.5, 1.5) PART(4, 2, "Rigidbody2D"));
    g_assert_true(falling->source->side.is_guessed);
}

static void test_script_that_applies_gravity(void)
{
    write_part("Assets/Mover.cs", "velocity += Physics2D.gravity * Time.deltaTime;\n");
    write_part("Assets/Mover.cs.meta", "guid: 5c000000000000000000000000000000\n");
    g_autoptr(PtDocument) document =
        open_level(SCENE, ENDS OBJECT(4, "Player", 0, 0.5, 1.5)
                              PART(4, 2, "Rigidbody2D") "  m_GravityScale: 0\n" PART(
                                  4, 3, "MonoBehaviour") "  m_Script: {fileID: 11500000, guid: "
                                                         "5c000000000000000000000000000000}\n");
    g_assert_true(document->source->side.is_guessed);
}

static void test_faults_are_named(void)
{
    write_prefabs();
    assert_level_refused(SCENE, HEAD INSTANCE(7, "f0000000000000000000000000000000"),
                         "f0000000000000000000000000000000\" is missing");
    assert_level_refused(SCENE, ENDS "  - [\n", "not YAML");
    write_part("Assets/Crate.prefab", HEAD INSTANCE(5, PAIR));
    assert_level_refused(SCENE, ENDS INSTANCE(7, PAIR),
                         "\"Pair.prefab\" holds an instance of itself");
    g_autofree char *path = scratch_path(SCENE);
    g_autoptr(GError) error = NULL;
    g_assert_true(g_file_set_contents(path,
                                      "\0\0\0\x16"
                                      "2022.3.1f1\0",
                                      15, NULL));
    g_assert_null(pt_document_open(path, NULL, NULL, NULL, &error));
    assert_contains(error->message, "Force Text");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/unity/tilemaps", test_tilemaps);
    g_test_add_func("/unity/colliders", test_colliders);
    g_test_add_func("/unity/prefabs", test_prefabs);
    g_test_add_func("/unity/tiles-of-an-instance", test_tiles_of_an_instance);
    g_test_add_func("/unity/player", test_player);
    g_test_add_func("/unity/faults-are-named", test_faults_are_named);
    g_test_add_func("/unity/script-that-applies-gravity", test_script_that_applies_gravity);
    return g_test_run();
}

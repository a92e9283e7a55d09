/* The members of level editors' JSON, and of XML in its shape. */
#include "core/io/graphs/limit-scan.h"
#include "core/io/levels/tile-map.h"

double pt_tile_number(const json_t *object, const char *key, double otherwise)
{
    const json_t *value = json_object_get(object, key);
    double number = 0;
    if (json_is_string(value) && pt_number_parse(json_string_value(value), &number))
        return number;
    if (json_is_number(value))
        return json_number_value(value);
    return json_is_boolean(value) ? json_is_true(value) : otherwise;
}

const char *pt_tile_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

json_t *pt_tile_parse_json(const PtInput *input, GError **error)
{
    /* Tiled's map, and LDtk's layers in a level, a project and a project of several worlds. In a
     * small file these are left for later, when it is known whether they matter. */
    static const PtJsonLimit sides[] = {
        {"width", 1, PT_MAX_GRID_SIDE},
        {"height", 1, PT_MAX_GRID_SIDE},
        {"__cWid", 3, PT_MAX_GRID_SIDE},
        {"__cHei", 3, PT_MAX_GRID_SIDE},
        {"__cWid", 5, PT_MAX_GRID_SIDE},
        {"__cHei", 5, PT_MAX_GRID_SIDE},
        {"__cWid", 7, PT_MAX_GRID_SIDE},
        {"__cHei", 7, PT_MAX_GRID_SIDE},
        {NULL},
    };
    g_autoptr(PtJsonFile) file = pt_json_file_parse(
        input, pt_limit_scan_is_needed(input) ? sides : (const PtJsonLimit[]){{NULL}}, error);
    return file ? json_incref(file->root) : NULL;
}

guint32 pt_tile_colour(const json_t *object, const char *key, guint32 otherwise)
{
    const char *digits = pt_tile_text(object, key);
    guint64 value = 0;
    digits += *digits == '#';
    if (!g_ascii_string_to_unsigned(digits, 16, 0, G_MAXUINT32, &value, NULL))
        return otherwise;
    return (guint32)value | (strlen(digits) <= 6 ? 0xFF000000U : 0);
}

/* Tiled's XML, put into the shape of its JSON so that one reader serves both. */

#include "core/io/xml.h"
#include "core/io/levels/tiled/tiled.h"

static void append_text(GString *text, const xmlNode *first)
{
    for (const xmlNode *node = first; node; node = node->next) {
        if (node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE)
            g_string_append(text, (const char *)node->content);
    }
}

static json_t *read_attributes(const xmlNode *node)
{
    json_t *object = json_object();
    g_autoptr(GString) text = g_string_new(NULL);
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
        append_text(g_string_truncate(text, 0), attribute->children);
        json_object_set_new(object, (const char *)attribute->name, json_string(text->str));
    }
    return object;
}

/* <tile> elements become CSV. */
static json_t *read_tiles(const xmlNode *data)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_text(text, data->children);
    for (const xmlNode *node = data->children; node; node = node->next) {
        g_autoptr(json_t) tile = pt_xml_is(node, "tile") ? read_attributes(node) : NULL;
        if (tile)
            g_string_append_printf(text, "%s,",
                                   *pt_tile_text(tile, "gid") ? pt_tile_text(tile, "gid") : "0");
    }
    return json_string(text->str);
}

static json_t *read_points(const xmlNode *node)
{
    g_autoptr(json_t) attributes = read_attributes(node);
    g_auto(GStrv) numbers = g_strsplit_set(pt_tile_text(attributes, "points"), " ,", -1);
    json_t *points = json_array();
    for (char **pair = numbers; pair[0] && pair[1]; pair += 2)
        json_array_append_new(points, json_pack("{s:s, s:s}", "x", pair[0], "y", pair[1]));
    return points;
}

static void append(json_t *object, const char *key, json_t *element)
{
    if (!json_is_array(json_object_get(object, key)))
        json_object_set_new(object, key, json_array());
    json_array_append_new(json_object_get(object, key), element);
}

static void read_data(json_t *layer, const xmlNode *data)
{
    json_object_update_new(layer, read_attributes(data));
    json_object_set_new(layer, "data", read_tiles(data));
    for (const xmlNode *node = data->children; node; node = node->next) {
        if (!pt_xml_is(node, "chunk"))
            continue;
        json_t *chunk = read_attributes(node);
        json_object_set_new(chunk, "data", read_tiles(node));
        append(layer, "chunks", chunk);
    }
}

static json_t *convert(const xmlNode *parent)
{
    g_autoptr(json_t) object = read_attributes(parent);
    for (const xmlNode *node = parent->children; node; node = node->next) {
        const char *name = (const char *)node->name;
        if (node->type != XML_ELEMENT_NODE)
            continue;
        if (pt_xml_is(node, "data")) {
            read_data(object, node);
            continue;
        }
        json_t *child = pt_xml_is(node, "polygon") || pt_xml_is(node, "polyline")
                            ? read_points(node)
                            : convert(node);
        if (pt_xml_is(node, "properties") || pt_xml_is(node, "wangsets")) {
            json_object_set(
                object, name,
                json_object_get(child, pt_xml_is(node, "wangsets") ? name : "property"));
            json_decref(child);
        } else if (pt_xml_is(node, "layer") || pt_xml_is(node, "group") ||
                   pt_xml_is(node, "imagelayer") ||
                   (pt_xml_is(node, "objectgroup") && !pt_xml_is(parent, "tile"))) {
            json_object_set_new(child, "type",
                                json_string(pt_xml_is(node, "layer") ? "tilelayer" : name));
            append(object, "layers", child);
        } else if (pt_xml_is(node, "property")) {
            append(object, name, child);
        } else if (!pt_xml_is(parent, "template") &&
                   (pt_xml_is(node, "tileset") || pt_xml_is(node, "tile") ||
                    pt_xml_is(node, "object") || pt_xml_is(node, "wangset") ||
                    pt_xml_is(node, "wangcolor") || pt_xml_is(node, "wangtile"))) {
            g_autofree char *plural = g_strconcat(name, "s", NULL);
            append(object, plural, child);
        } else {
            json_object_set_new(object, name, child);
        }
    }
    return g_steal_pointer(&object);
}

json_t *pt_tiled_parse(const PtInput *input, GError **error)
{
    const gsize blank = strspn(input->text, " \t\n");
    if (input->text[blank] != '<')
        return pt_tile_parse_json(input, error);
    g_autoptr(xmlDoc) parsed = pt_xml_parse(input, NULL, NULL, error);
    return parsed ? convert(xmlDocGetRootElement(parsed)) : NULL;
}

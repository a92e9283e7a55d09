/* Tiled's XML, put into the shape of its JSON so that one reader serves both. */
#include <libxml/parser.h>
#include <string.h>

#include "core/base/words.h"
#include "core/io/census.h"
#include "core/io/tiles/tiled.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

static gboolean is(const xmlNode *node, const char *name)
{
    return node->type == XML_ELEMENT_NODE && g_str_equal((const char *)node->name, name);
}

/* Entities are left out, and so never expanded. */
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
        g_autoptr(json_t) tile = is(node, "tile") ? read_attributes(node) : NULL;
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
        if (!is(node, "chunk"))
            continue;
        json_t *chunk = read_attributes(node);
        json_object_set_new(chunk, "data", read_tiles(node));
        append(layer, "chunks", chunk);
    }
}

/* NULL if it is nested too deeply. */
static json_t *convert(const xmlNode *parent, int depth)
{
    g_autoptr(json_t) object = read_attributes(parent);
    for (const xmlNode *node = parent->children; node; node = node->next) {
        const char *name = (const char *)node->name;
        if (node->type != XML_ELEMENT_NODE)
            continue;
        if (is(node, "data")) {
            read_data(object, node);
            continue;
        }
        json_t *child = is(node, "polygon") || is(node, "polyline") ? read_points(node)
                        : depth < PT_MAX_NESTING                    ? convert(node, depth + 1)
                                                                    : NULL;
        if (!child)
            return NULL;
        if (is(node, "properties") || is(node, "wangsets")) {
            json_object_set(object, name,
                            json_object_get(child, is(node, "wangsets") ? name : "property"));
            json_decref(child);
        } else if (is(node, "layer") || is(node, "group") || is(node, "imagelayer") ||
                   (is(node, "objectgroup") && !is(parent, "tile"))) {
            json_object_set_new(child, "type", json_string(is(node, "layer") ? "tilelayer" : name));
            append(object, "layers", child);
        } else if (is(node, "property")) {
            append(object, name, child);
        } else if (!is(parent, "template") &&
                   (is(node, "tileset") || is(node, "tile") || is(node, "object") ||
                    is(node, "wangset") || is(node, "wangcolor") || is(node, "wangtile"))) {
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
    if (!pt_census_scan_xml(input, error))
        return NULL;
    xmlInitParser();
    g_autoptr(xmlParserCtxt) parser = xmlNewParserCtxt();
    g_autoptr(xmlDoc) parsed =
        xmlCtxtReadMemory(parser, input->text + blank, (int)(input->length - blank), NULL, "UTF-8",
                          XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_IGNORE_ENC |
                              XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    if (!parsed) {
        const xmlError *cause = xmlCtxtGetLastError(parser);
        g_autofree char *message =
            g_strchomp(g_strdup(cause && cause->message ? cause->message : ""));
        pt_input_fail(input, cause ? (guint)cause->line : 0, error, _("the XML is malformed: %s"),
                      message);
        return NULL;
    }
    json_t *root = convert(xmlDocGetRootElement(parsed), 1);
    if (!root)
        pt_input_fail(input, 0, error, _("elements are nested more than %d deep"), PT_MAX_NESTING);
    return root;
}

#include "core/io/xml.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "core/base/limits.h"
#include "core/base/words.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

typedef struct {
    const PtInput *input;
    PtXmlListener listener;
    gpointer data;
    GError *error; /* the first; later ones only follow from it */
    int depth;
} Parsing;

static Parsing *get_parsing(void *parser)
{
    return ((xmlParserCtxt *)parser)->_private;
}

static guint get_line(void *parser)
{
    return (guint)MAX(xmlSAX2GetLineNumber(parser), 0);
}

static void on_error(void *parser, const xmlError *problem)
{
    Parsing *parsing = get_parsing(parser);
    if (parsing->error || problem->level != XML_ERR_FATAL)
        return;
    g_autofree char *cause =
        g_strstrip(g_utf8_make_valid(problem->message ? problem->message : "", -1));
    pt_input_fail(parsing->input, (guint)MAX(problem->line, 0), &parsing->error,
                  _("this is not valid XML: %s"), cause);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libxml2's prototype */
static void on_entity(void *parser, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content)
{
    Parsing *parsing = get_parsing(parser);
    if (!parsing->error)
        pt_input_fail(parsing->input, get_line(parser), &parsing->error,
                      _("entities are not expanded"));
    xmlStopParser(parser);
}

static void on_start(void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int n_namespaces, const xmlChar **namespaces, int n_attributes,
                     int n_defaulted, const xmlChar **attributes)
{
    Parsing *parsing = get_parsing(parser);
    xmlSAX2StartElementNs(parser, name, prefix, uri, n_namespaces, namespaces, n_attributes,
                          n_defaulted, attributes);
    if (++parsing->depth <= PT_MAX_NESTING || parsing->error)
        return;
    pt_input_fail(parsing->input, get_line(parser), &parsing->error,
                  _("elements are nested more than %d levels deep"), PT_MAX_NESTING);
    xmlStopParser(parser);
}

static void on_end(void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    Parsing *parsing = get_parsing(parser);
    xmlNode *element = ((xmlParserCtxt *)parser)->node;
    const int depth = parsing->depth--;
    xmlSAX2EndElementNs(parser, name, prefix, uri);
    if (parsing->listener && !parsing->error &&
        !parsing->listener(element, depth, parsing->data, &parsing->error))
        xmlStopParser(parser);
}

xmlDoc *pt_xml_parse(const PtInput *input, PtXmlListener listener, gpointer data, GError **error)
{
    Parsing parsing = {input, listener, data};
    xmlInitParser();
    g_autoptr(xmlParserCtxt) parser = xmlNewParserCtxt();
    parser->_private = &parsing;
    parser->sax->serror = (xmlStructuredErrorFunc)on_error; /* const only from libxml2 2.12 */
    parser->sax->entityDecl = on_entity;
    parser->sax->startElementNs = on_start;
    parser->sax->endElementNs = on_end;
    /* A declaration must come first, so blank lines before one are skipped. */
    const gsize blank = strspn(input->text, " \t\n");
    g_autoptr(xmlDoc) parsed =
        xmlCtxtReadMemory(parser, input->text + blank, (int)(input->length - blank), NULL, "UTF-8",
                          XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_BIG_LINES |
                              XML_PARSE_IGNORE_ENC | XML_PARSE_NOBLANKS | XML_PARSE_COMPACT);
    if (!parsing.error && !xmlDocGetRootElement(parsed))
        pt_input_fail(input, 0, &parsing.error, _("there is no XML element"));
    if (!parsing.error)
        return g_steal_pointer(&parsed);
    g_propagate_error(error, parsing.error);
    return NULL;
}

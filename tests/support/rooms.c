#include "tests/support/rooms.h"

#include "tests/support/levels.h"

static void add_thing(GString *xml, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    g_string_append_printf(
        xml, "<object name='%s' x='%g' y='%g' width='16' height='16'><properties>", words[0],
        16 * g_ascii_strtod(words[1], NULL), 16 * g_ascii_strtod(words[2], NULL));
    for (char **word = words + 3; *word; word++) {
        g_auto(GStrv) pair = g_strsplit(g_strdelimit(*word, "+", ' '), "=", 2);
        g_string_append_printf(xml, "<property name='%s' value='%s'/>", pair[0], pair[1]);
    }
    g_string_append(xml, "</properties></object>");
}

void write_room(const char *name, const char *rows, const char *things)
{
    static const char *const names[128] = {
        ['P'] = "Player", ['E'] = "Exit", ['c'] = "Coin", ['^'] = "Spikes"};
    g_auto(GStrv) lines = g_strsplit(rows, "/", -1);
    g_auto(GStrv) listed = g_strsplit(things, ";", -1);
    g_autoptr(GString) cells = g_string_new(NULL);
    g_autoptr(GString) objects = g_string_new(NULL);
    for (int y = 0; lines[y]; y++) {
        for (int x = 0; lines[y][x]; x++) {
            const char *kind = names[(guchar)lines[y][x]];
            g_autofree char *thing = kind ? g_strdup_printf("%s %d %d", kind, x, y) : NULL;
            g_string_append_printf(cells, "%s%d", cells->len > 0 ? "," : "", lines[y][x] == '#');
            if (thing)
                add_thing(objects, thing);
        }
    }
    for (char **thing = listed; *thing; thing++)
        add_thing(objects, g_strstrip(*thing));
    g_autofree char *size =
        g_strdup_printf("width='%d' height='%u'", (int)strcspn(rows, "/"), g_strv_length(lines));
    g_autofree char *xml = g_strdup_printf(
        "<map orientation='orthogonal' %s tilewidth='16' tileheight='16'><layer name='Collision' "
        "%s><data encoding='csv'>%s</data></layer><objectgroup "
        "name='Things'>%s</objectgroup></map>",
        size, size, cells->str, objects->str);
    write_part(name, xml);
}

/* Moving AI benchmark maps, *.map. */
#include "core/io/format.h"

#define OPEN_CELLS ".GSE"
#define CLOSED_CELLS "@OTW"

static gboolean word_is(const char *word, const char *expected)
{
    return word && g_ascii_strcasecmp(word, expected) == 0;
}

static gboolean read_side(const PtInput *input, const PtLine *line, GStrv words, gint64 *side,
                          GError **error)
{
    if (!words[1] || words[2] || !g_ascii_string_to_signed(words[1], 10, 1, G_MAXINT64, side, NULL))
        return pt_input_fail(input, line->number, error,
                             _("the %s must be one whole number above 0, not \"%s\""), words[0],
                             words[1] ? words[1] : "");
    return TRUE;
}

/* Leaves `line` on the word "map". */
static gboolean read_header(const PtInput *input, PtLine *line, gint64 *width, gint64 *height,
                            GError **error)
{
    while (pt_input_next_line(input, line)) {
        g_auto(GStrv) words = pt_line_split(line, " \t");
        if (word_is(words[0], "map")) {
            if (*width == 0 || *height == 0)
                return pt_input_fail(input, line->number, error, _("the header gives no %s"),
                                     *height == 0 ? "height" : "width");
            return TRUE;
        }
        if (word_is(words[0], "width") || word_is(words[0], "height")) {
            if (!read_side(input, line, words, word_is(words[0], "width") ? width : height, error))
                return FALSE;
            if (*width > 0 && *height > 0 && !pt_grid_check_size(*width, *height, error))
                return pt_error_locate(error, input->path, line->number);
        } else if (!word_is(words[0], "type")) {
            g_autofree char *quote = pt_line_quote(line);
            return pt_input_fail(
                input, line->number, error,
                _("expected \"type\", \"height\", \"width\" or \"map\" in the header "
                  "of a Moving AI map, not \"%s\""),
                quote);
        }
    }
    return pt_input_fail(input, line->number, error, _("the file ends before the line \"map\""));
}

static gboolean read_row(const PtInput *input, const PtLine *line, PtGrid *grid, int y,
                         GError **error)
{
    const gsize valid = strspn(line->text, OPEN_CELLS CLOSED_CELLS);
    if (valid < line->length) {
        const char *bad = line->text + valid;
        return pt_input_fail(
            input, line->number, error, _("\"%.*s\" at (%zu, %d) is not one of the cells \"%s\""),
            (int)(g_utf8_next_char(bad) - bad), bad, valid, y, OPEN_CELLS CLOSED_CELLS);
    }
    if (line->length < (gsize)grid->width && line->next > input->length)
        return pt_input_fail(input, line->number, error,
                             _("the file ends in the middle of row %d of %d"), y, grid->height);
    if (line->length != (gsize)grid->width)
        return pt_input_fail(input, line->number, error,
                             _("row %d has %zu cells, but the width is %d"), y, line->length,
                             grid->width);
    guint8 *cells = grid->cells + (gsize)y * grid->width;
    for (gsize x = 0; x < line->length; x++) {
        const char cell = line->text[x];
        cells[x] = cell == '.' || strchr(OPEN_CELLS, cell) ? PT_TERRAIN_FLOOR : PT_TERRAIN_WALL;
    }
    return TRUE;
}

static gboolean read_rows(const PtInput *input, PtLine *line, PtGrid *grid, GError **error)
{
    for (int y = 0; y < grid->height; y++) {
        if (!pt_input_next_line(input, line))
            return pt_input_fail(input, line->number, error,
                                 P_("the file ends after %d row, but the height is %d",
                                    "the file ends after %d rows, but the height is %d", y),
                                 y, grid->height);
        if (!read_row(input, line, grid, y, error))
            return FALSE;
    }
    if (pt_input_next_line(input, line))
        return pt_input_fail(input, line->number, error,
                             _("there are more rows than the height of %d"), grid->height);
    return TRUE;
}

static PtDocument *read_map(const PtInput *input, const PtImportOptions *options, GError **error)
{
    PtLine line = {0};
    gint64 width = 0;
    gint64 height = 0;
    if (!read_header(input, &line, &width, &height, error))
        return NULL;
    PtGrid *grid = pt_grid_new((int)width, (int)height);
    g_autoptr(PtWorld) world = &grid->world;
    grid->moves = PT_MOVES_8;
    if (!read_rows(input, &line, grid, error))
        return NULL;
    PtDocument *document = pt_document_new(world);
    document->source = pt_source_new(input->path, pt_format_movingai.name, NULL, world);
    return document;
}

static void list_losses(const PtDocument *document, const PtCells *cells, GPtrArray *losses)
{
    gboolean special = FALSE;
    for (guint i = PT_TERRAIN_FIRST_CUSTOM; i < cells->legend->length; i++)
        special |= !cells->legend->terrains[i].blocked &&
                   memchr(cells->terrains, (int)i, pt_world_count_places(document->world));
    if (special)
        g_ptr_array_add(losses, (gpointer)N_("terrain, doors or keys; those cells became floor"));
    if (!pt_world_is_undirected(document->world))
        g_ptr_array_add(losses, (gpointer)N_("one-way sides or teleporters"));
    if (cells->moves != PT_MOVES_8)
        g_ptr_array_add(losses, (gpointer)N_("the movement rule; it will open with 8"));
    if (cells->outline != PT_OUTLINE_SQUARE || cells->agent_size > 1)
        g_ptr_array_add(losses, (gpointer)N_("the layout and the agent's size"));
    if (cells->origin.x != 0 || cells->origin.y != 0)
        g_ptr_array_add(losses, (gpointer)N_("the origin; it will count from (0, 0)"));
    if (document->start != PT_NO_PLACE || document->goals->len > 0)
        g_ptr_array_add(losses, (gpointer)N_("the start and the goal"));
}

static GString *write_map(const PtDocument *document, const char *path, GPtrArray *losses,
                          GError **error)
{
    const PtCells cells = pt_world_get_cells(document->world);
    if (!cells.legend)
        return pt_fail_null(error, PT_ERROR_UNSUPPORTED, _("a Moving AI map can only hold a grid"));
    list_losses(document, &cells, losses);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "type octile\nheight %d\nwidth %d\nmap\n", cells.rows, cells.columns);
    for (int y = 0; y < cells.rows; y++) {
        for (int x = 0; x < cells.columns; x++)
            g_string_append_c(
                text,
                cells.legend->terrains[cells.terrains[y * cells.columns + x]].blocked ? '@' : '.');
        g_string_append_c(text, '\n');
    }
    return text;
}

static gboolean recognise(const PtInput *input)
{
    PtLine line = {0};
    pt_input_next_line(input, &line);
    g_auto(GStrv) words = pt_line_split(&line, " \t");
    return word_is(words[0], "type") && word_is(words[1], "octile");
}

const PtFormat pt_format_movingai = {
    .name = "movingai",
    .title = N_("Moving AI map"),
    .extensions = {".map"},
    .recognise = recognise,
    .read = read_map,
    .write = write_map,
};

/* Grids drawn in characters, such as # and . with S and G. */
#include "core/io/levels/tile-map.h"

#define WALLS "#@*|-+oxX"
#define CELLS WALLS ". SGE~_"

/* With the spaces that it starts with, which are cells. */
static PtLine widen(const PtInput *input, PtLine line)
{
    for (; line.text > input->text && line.text[-1] == ' '; line.text--)
        line.length++;
    return line;
}

static gboolean is_row(const PtLine *line)
{
    return strspn(line->text, CELLS) >= line->length;
}

/* Leaves it just before the first row. */
static PtLine skip_title(const PtInput *input)
{
    PtLine line = {0};
    return pt_input_next_line(input, &line) && !is_row(&line) ? line : (PtLine){0};
}

typedef struct {
    gsize width;
    guint height;
    gboolean is_grid, has_spaces;
    gboolean is_spaced; /* a space follows each cell */
} Outline;

static Outline measure(const PtInput *input)
{
    Outline outline = {.is_spaced = TRUE};
    gsize n_sure = 0;
    for (PtLine line = skip_title(input); pt_input_next_line(input, &line); outline.height++) {
        const PtLine row = widen(input, line);
        if (!is_row(&row))
            return (Outline){0};
        for (gsize x = 0; x < row.length && n_sure <= outline.height + PT_MAX_GRID_SIDE; x++)
            n_sure += strchr("#.|@", row.text[x]) != NULL;
        for (gsize x = 0; x < row.length && outline.is_spaced; x++)
            outline.is_spaced = (row.text[x] == ' ') == (x % 2 == 1);
        outline.has_spaces |= memchr(row.text, ' ', row.length) != NULL;
        outline.width = MAX(outline.width, row.length);
    }
    outline.is_grid = n_sure >= MAX(outline.height, 1) && outline.width > 1;
    return outline;
}

static PtFeature *get_feature(PtTileMap *map, char cell)
{
    PtFeature *feature =
        pt_tile_map_get_feature(map, cell == ' ' ? "space" : (const char[]){cell, '\0'}, NULL);
    feature->hint = strchr(WALLS, cell) ? PT_HINT_SIGN : PT_HINT_NONE;
    if (cell == 'S')
        feature->guess = "start";
    else
        feature->guess = cell == 'G' || cell == 'E' ? "goal" : NULL;
    map->is_plain &= strchr("#. SG", cell) != NULL;
    return feature;
}

static PtDocument *read_grid(const PtInput *input, const PtImportOptions *options, GError **error)
{
    const Outline outline = measure(input);
    const gsize step = outline.is_spaced ? 2 : 1;
    const gsize width = (outline.width + step - 1) / step;
    if (!pt_grid_check_size((gint64)width, outline.height, error)) {
        pt_error_locate(error, input->path, 0);
        return NULL;
    }
    g_auto(PtTileMap) map = pt_tile_map_new(input, options);
    PtFeature *features[128] = {NULL};
    map.is_plain = TRUE;
    map.last = (PtCell){(int)width - 1, (int)outline.height - 1};
    int y = 0;
    for (PtLine line = skip_title(input); pt_input_next_line(input, &line); y++) {
        const PtLine row = outline.has_spaces && !outline.is_spaced ? widen(input, line) : line;
        /* Only where a space is a cell can an editor have trimmed some. */
        if (row.length != outline.width && (outline.is_spaced || !outline.has_spaces)) {
            pt_input_fail(input, line.number, error,
                          _("this row is shorter than the longest, of %zu cells"), width);
            return NULL;
        }
        for (gsize x = 0; x < row.length; x += step) {
            PtFeature **feature = &features[row.text[x] & 127];
            *feature = *feature ? *feature : get_feature(&map, row.text[x]);
            pt_tile_map_add(&map, *feature, (PtCell){(int)(x / step), y});
        }
    }
    return pt_tile_map_finish(&map, &pt_format_text_grid, error);
}

static gboolean recognise(const PtInput *input)
{
    return measure(input).is_grid;
}

const PtFormat pt_format_text_grid = {
    .name = "text",
    .title = N_("Text grid"),
    .extensions = {".grid"},
    .recognise = recognise,
    .read = read_grid,
    .is_mapped = TRUE,
};

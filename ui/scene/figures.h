/* The small drawings that the canvas and its legend share. Each is centred on (0, 0) and made for
 * a cell 1 wide: translate and scale first. */
#pragma once

#include "core/agents/crowd.h"
#include "ui/scene/palette.h"

typedef enum {
    PT_MOTIF_NONE,
    PT_MOTIF_GRASS,
    PT_MOTIF_WAVES,
    PT_MOTIF_DOTS,
    PT_MOTIF_DASHES,
    PT_MOTIF_CROSSES,
    PT_MOTIF_PEAKS,
    PT_MOTIF_DOOR,
    PT_MOTIF_LOCK,
    PT_MOTIF_KEY,
    PT_MOTIF_BRICKS,
    PT_N_MOTIFS,
} PtMotif;

/* The rest are textures of the ground. */
static inline gboolean pt_motif_is_item(PtMotif motif)
{
    return motif == PT_MOTIF_DOOR || motif == PT_MOTIF_LOCK || motif == PT_MOTIF_KEY ||
           motif == PT_MOTIF_BRICKS;
}

/* A terrain is told by its motif as well as by its colour. */
typedef struct {
    PtColour fill, ink;
    PtMotif motif;
} PtLook;

PtLook pt_terrain_get_look(const PtLegend *legend, guint index, const PtPalette *palette);

/* For one that is not floor or wall. `index` only varies the look of nameless ground. */
PtLook pt_terrain_get_own_look(const PtTerrain *terrain, guint index, const PtPalette *palette);

/* With the current source. */
void pt_figure_motif(cairo_t *cr, PtMotif motif);

/* Of a square tile. */
#define PT_CORNER_RADIUS 0.14

/* Adds a rounded square or a hexagon to the path, `inset` inside the cell's border. */
void pt_figure_outline(cairo_t *cr, PtOutline outline, double inset);

/* These fill a circle of radius 1. */
void pt_figure_start(cairo_t *cr, const PtPalette *palette);
void pt_figure_goal(cairo_t *cr, const PtPalette *palette);

/* An agent's, in a cell 1 wide. */
#define PT_BODY_RADIUS 0.4

/* For a body of that radius, with the current source. */
void pt_figure_face(cairo_t *cr, PtMood mood);

/* The body as well. */
void pt_figure_agent(cairo_t *cr, PtColour colour, PtMood mood);

/* What its outline and its face are drawn in. */
PtColour pt_colour_get_rim(PtColour body);
PtColour pt_colour_get_ink(PtColour body);

/* These fill a cell 1 wide. */
void pt_figure_spawner(cairo_t *cr, PtColour colour);
void pt_figure_flag(cairo_t *cr, PtColour colour, const PtPalette *palette);
void pt_figure_target(cairo_t *cr, const PtPalette *palette);

/* A square sample of a terrain, `size` pixels wide, with its top left at (0, 0). */
void pt_figure_swatch(cairo_t *cr, PtLook look, const PtPalette *palette, double size);

/* With the current source, in the current coordinates. */
void pt_figure_arrowhead(cairo_t *cr, PtPoint base, PtPoint tip);

/* These add to the path, in the current coordinates. A ribbon has `reach` above and below. */
void pt_figure_rounded_box(cairo_t *cr, PtRect box, double radius);
void pt_figure_bookmark(cairo_t *cr, PtPoint centre, double reach);

/* Small widgets and helpers that the window shares. */
#pragma once

#include "ui/editor/editor.h"
#include "ui/export/clip-assets.h"
#include "ui/export/clip.h"
#include "ui/gtk/common/panel.h"
#include "ui/scene/swatches.h"

#include <adwaita.h>

/* Stops controls from acting once they are hidden, by when the view or the world that they belong
 * to may be gone. Call once. */
void pt_hidden_controls_init(void);

void pt_hidden_controls_watch(GtkWindow *window);

/* Stops a control's tooltip from covering its open menu. Call once. */
void pt_menu_keeper_init(void);

/* Keeps menus beside a control that can be seen. GTK opens a menu wherever its control is, even out
 * of sight, follows it there, and cannot place it at all once that is off the screen. For a window
 * that has not been shown yet. */
void pt_menu_keeper_watch(GtkWindow *window);

/* Sets children side by side at their natural size, flush right, and wraps them like words. With
 * `pins_first`, the first stands at the left. GtkFlowBox would line them up in columns. */
GtkLayoutManager *pt_wrap_layout_new(gboolean pins_first);

void pt_snapshot_fill(GtkSnapshot *snapshot, PtColour colour, PtRect area);

/* A swatch as a widget. */
GtkWidget *pt_swatch_new(const PtSwatch *swatch, int height);

GtkWidget *pt_swatch_new_pane(guint pane, const PtPalette *palette);
GtkWidget *pt_swatch_new_agent(PtColour colour, PtMood mood, int size);

/* Gets a picture to GTK frame after frame, in tiles, so that only those that differ are redrawn.
 *
 * Zeroed memory is a valid, empty value. */
typedef struct {
    cairo_surface_t *image, *last_image;
    int width, height, pixel_scale;
    GPtrArray *tiles; /* GskRenderNode, in reading order */
} PtBlitter;

/* An image to set every pixel of. The size is in logical pixels. */
cairo_surface_t *pt_blitter_begin(PtBlitter *self, int width, int height, int pixel_scale);

/* Appends that image with its top left at (0, 0). */
void pt_blitter_end(PtBlitter *self, GtkSnapshot *snapshot);

void pt_blitter_clear(PtBlitter *self);

/* Shows a frame of a clip, as large as fits. */
#define PT_TYPE_SCREEN (pt_screen_get_type())
G_DECLARE_FINAL_TYPE(PtScreen, pt_screen, PT, SCREEN, GtkWidget)

/* Keeps a reference to the clip, which may be NULL. With `fills`, the frame takes the screen's own
 * size instead of the clip's. */
void pt_screen_load(PtScreen *self, const PtClipAssets *assets, const PtClip *clip, gboolean fills);

/* Of the clip that is loaded. */
void pt_screen_show(PtScreen *self, const PtShot *shot);

/* The point of the world under a point of the widget. FALSE if nothing is shown. */
gboolean pt_screen_unproject(PtScreen *self, PtPoint at, PtPoint *point);

/* A box that is being dragged out, in the widget's pixels; an empty one for none. */
void pt_screen_set_band(PtScreen *self, PtRect band);

/* A small field for any number, without the buttons, limits and rounding of a spin button.
 *
 * Called once the user has entered a different number. Whether or not it is taken, the field then
 * goes back to what it was last told to show. */
typedef void (*PtNumberEntered)(gpointer owner, guint id, double value);

/* `title` is its accessible label. */
GtkWidget *pt_number_entry_new(const char *name, const char *title, guint id,
                               PtNumberEntered entered, gpointer owner);

void pt_number_entry_show(GtkWidget *entry, double value);

/* The same for a line of text. */
typedef void (*PtTextEntered)(gpointer owner, guint id, const char *text);
GtkWidget *pt_text_entry_new(const char *name, const char *title, guint id, PtTextEntered entered,
                             gpointer owner);
void pt_text_entry_show(GtkWidget *entry, const char *text);

/* Enters what has been typed, if `focus` is within such a field. */
void pt_number_entry_commit(GtkWidget *focus);

/* The same for whatever has the focus, a spin button too. */
void pt_typing_commit(GtkWindow *window);

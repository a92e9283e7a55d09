/* Reading exported files back with other programs. Names are in the scratch folder. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Runs a line of shell there, with $PATHTIDE_CLI set, and asserts its exit status. Returns all that
 * it printed, which the caller frees. */
char *run_shell(int status, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same, where `words` must be among what it prints. */
void assert_shell(int status, const char *line, const char *words);

/* With an alpha channel. */
GdkPixbuf *load_picture(const char *name);

/* As 0xAARRGGBB. */
guint32 get_pixel(const GdkPixbuf *picture, int x, int y);

/* The share of pixels in which some channel differs by more than `tolerance`. Sizes must agree. */
double measure_difference(const GdkPixbuf *a, const GdkPixbuf *b, int tolerance);

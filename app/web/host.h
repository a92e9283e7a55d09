/* What the page's script gives the program (see ui/web/host.ts), and how the program offers its own
 * functions. Texts are UTF-8 and borrowed. */
#pragma once

#include <glib.h>

#define PT_IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#define PT_EXPORT(name) __attribute__((export_name(name)))

/* A message, as JSON. The script acts on it once the program has returned. */
PT_IMPORT("send") void pt_host_send(const char *message);

/* Ends the program, and shows the reason. */
PT_IMPORT("stop") G_NORETURN void pt_host_stop(const char *reason);

/* In milliseconds. */
PT_IMPORT("now") double pt_host_now(void);

/* Has `wake` called after so many milliseconds, instead of when it was last asked for. */
PT_IMPORT("setAlarm") void pt_host_set_alarm(double delay);

/* Has `frame` called before the browser next paints. */
PT_IMPORT("requestFrame") void pt_host_request_frame(void);

/* Has `work` called soon, on a stack of its own, and then `finish`. Within that, the second lets
 * the browser run. The name is for profilers. */
PT_IMPORT("startJob") void pt_host_start_job(void *job, const char *name);
PT_IMPORT("pause") void pt_host_pause(void);

/* Puts RGBA pixels on the canvas that is being drawn. */
PT_IMPORT("paint") void pt_host_paint(const guint8 *pixels, int width, int height);

/* Lays text out, as in PtTextBlock, and gives the width and the height of its lines. The second
 * copies their coverage, with `margin` pixels on either side. */
PT_IMPORT("layOutText")
void pt_host_lay_out_text(const char *text, int size, int is_bold, int width, int n_lines,
                          int is_centred, int *extent);
PT_IMPORT("copyText") void pt_host_copy_text(guint8 *mask, int stride, int margin);

/* The width of one line. The second draws it into a mask, from a point of its baseline. */
PT_IMPORT("measureLine") double pt_host_measure_line(const char *text, double size, int is_bold);
PT_IMPORT("drawLine")
void pt_host_draw_line(const char *text, double size, int is_bold, double x, double y, guint8 *mask,
                       int stride, int height);

/* The first leaves `size` alone unless the file is a picture. The second scales it to that size. */
PT_IMPORT("measurePicture") void pt_host_measure_picture(const char *path, int *size);
PT_IMPORT("readPicture")
void pt_host_read_picture(const char *path, guint8 *pixels, int width, int height);

/* These return a text that the caller frees; the first NULL, if the bytes are not of that encoding.
 * Its length is put in `*length`. */
PT_IMPORT("decode")
char *pt_host_decode(const char *bytes, gsize n_bytes, const char *encoding, gsize *length);
PT_IMPORT("encodePicture")
char *pt_host_encode_picture(const guint8 *pixels, int width, int height);
PT_IMPORT("readPlayer") char *pt_host_read_player(void);

/* The note over the canvas that gives the values of the place under the pointer. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_CANVAS_NOTES (pt_canvas_notes_get_type())
G_DECLARE_FINAL_TYPE(PtCanvasNotes, pt_canvas_notes, PT, CANVAS_NOTES, PtPanel)

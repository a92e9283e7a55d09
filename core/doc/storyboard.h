/* A script for a clip: cues that are carried out in order while the document plays. Like checks,
 * cues keep their places as they are typed, and every string is interned. */
#pragma once

#include "core/base/number.h"
#include "core/doc/checks.h"

#define PT_AT_END G_MAXUINT32

typedef enum {
    PT_CUE_BOOKMARK,
    PT_CUE_CAPTION,
    PT_CUE_PAUSE,
    PT_CUE_SPEED,
    PT_CUE_CAMERA,
    PT_CUE_HIGHLIGHT,
    PT_CUE_ARROW,
    PT_CUE_JUMP,
    PT_CUE_KEYS,
    PT_CUE_FINISH,

    PT_CUE_ALGORITHM,
    PT_CUE_POLICY,
    PT_CUE_BLOCK,
    PT_CUE_OPEN,
    PT_CUE_PAINT,
    PT_CUE_CUT,
    PT_CUE_JOIN,
    PT_CUE_ESTIMATE,
    PT_CUE_START,
    PT_CUE_GOAL,
    PT_CUE_TARGET,
    PT_N_CUE_KINDS,
} PtCueKind;

/* What stands after a cue's name in the file. */
typedef enum {
    PT_CUE_TAKES_TEXT,
    PT_CUE_TAKES_NUMBER,
    PT_CUE_TAKES_STEP, /* kept as a number, which is PT_AT_END for "end" */
    PT_CUE_TAKES_PLACES,
    PT_CUE_TAKES_NOTHING,
} PtCueValue;

/* The file's keys and the window's editor both come from here. */
typedef struct {
    const char *name, *title;
    PtCueValue value;
    guint fewest_places, most_places; /* 0 for no most */
    gboolean has_pane;
    const char *text_key;      /* of a text beside the value; or NULL */
    const char *number_key;    /* the same for a number */
    double least, most, usual; /* of its number, wherever that stands */
    gboolean edits;            /* it changes the document */
} PtCueType;

extern const PtCueType pt_cue_types[PT_N_CUE_KINDS];

typedef struct {
    PtCueKind kind;
    guint32 at; /* the step that it waits for; 0 is straight after the cue before */
    const char *text;
    const char *places; /* see pt_cue_list_places(); NULL for none */
    double number;      /* or NAN for the usual one */
    guint pane;         /* from 1; 0 if none is named */
    const char *extras; /* the file's unknown keys, as a JSON object; or NULL */
    guint end_of;       /* with PT_AT_END: the pane, from 1, whose search it waits for; 0 for all */
} PtCue;

typedef struct {
    GArray *cues;       /* PtCue */
    const char *clip;   /* how it is exported, as a JSON object; or NULL */
    const char *extras; /* as in a cue */
    const char *error;  /* why the file's storyboard is only among its extras; or NULL */
} PtStoryboard;

PtStoryboard pt_storyboard_new(void);
PtStoryboard pt_storyboard_copy(const PtStoryboard *storyboard);
void pt_storyboard_clear(PtStoryboard *storyboard);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtStoryboard, pt_storyboard_clear)

gboolean pt_storyboard_equal(const PtStoryboard *a, const PtStoryboard *b);
guint pt_storyboard_count(const PtStoryboard *storyboard, PtCueKind kind);

/* The cues that follow it keep their moment. */
void pt_storyboard_remove(PtStoryboard *storyboard, guint index);

/* Into the first part, after the cues of the same or an earlier step. Returns its index. */
guint pt_storyboard_insert_by_step(PtStoryboard *storyboard, const PtCue *cue);

/* The step of the nearest bookmark after `step` or, for a negative `direction`, before it. Only
 * those count that come before any edit or jump. PT_AT_END or 0 if there is none. */
guint32 pt_storyboard_find_bookmark(const PtStoryboard *storyboard, guint32 step, int direction);

/* As pt_checks_move_places(). */
void pt_storyboard_move_places(PtStoryboard *storyboard, PtPlaceMover move, gconstpointer data);

static inline PtCue *pt_storyboard_cue(const PtStoryboard *storyboard, guint index)
{
    return &g_array_index(storyboard->cues, PtCue, index);
}

static inline PtCue pt_cue_new(PtCueKind kind, guint32 at)
{
    return (PtCue){kind, at, .number = NAN};
}

static inline gboolean pt_cue_edits(const PtCue *cue)
{
    return pt_cue_types[cue->kind].edits;
}

static inline gboolean pt_cue_moves_marker(const PtCue *cue)
{
    return cue->kind == PT_CUE_START || cue->kind == PT_CUE_GOAL || cue->kind == PT_CUE_TARGET;
}

/* "12", "end" or "end 2": its `at` and `end_of`. Parsing leaves the cue alone if it fails. */
PtNumberText pt_cue_spell_moment(const PtCue *cue);
gboolean pt_cue_parse_moment(PtCue *cue, const char *text);

gboolean pt_cue_equal(const PtCue *a, const PtCue *b);

/* Its own, or else the usual one, which may be NAN. */
double pt_cue_get_number(const PtCue *cue);

/* Each as pt_checks_spell_place() gives it. The caller frees the list. */
GStrv pt_cue_list_places(const PtCue *cue);
void pt_cue_set_places(PtCue *cue, const char *const *places, guint count);

/* What it says or where it points, in a few words; may be "". The caller frees it. */
char *pt_cue_describe(const PtCue *cue);

/* Bookmarks alone are no story: they leave the map free to be edited. */
static inline gboolean pt_storyboard_tells_story(const PtStoryboard *storyboard)
{
    return storyboard->cues->len > pt_storyboard_count(storyboard, PT_CUE_BOOKMARK);
}

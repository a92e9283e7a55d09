/* The start, the goals and the enemies that a source itself places. A document follows them from
 * one reading to the next, except where the user has moved them. */
#pragma once

#include "core/doc/document.h"

extern const PtName pt_mark_names[];

/* Where a link leads, as its source spells it. Strings are interned, or NULL. */
typedef struct {
    const char *map;
    const char *name;  /* of a thing there */
    gboolean is_vague; /* `name` may be that of a map instead */
    gboolean has_position;
    PtPoint position;     /* in tiles or in pixels */
    gboolean is_joined;   /* it is the cell at `position` of the same level */
    gboolean is_spelled;  /* as the game file says that links are, and so no guess */
    gboolean is_scripted; /* an event takes the player there, wherever the player is */
    enum {
        PT_UNITS_UNSAID,
        PT_UNITS_TILES,
        PT_UNITS_PIXELS
    } units;
} PtDestination;

/* The cell of a destination that has a position. Unless its units are said, that counts tiles, or
 * pixels if it would then be far off the grid. */
PtCell pt_destination_find_cell(const PtDestination *to, const PtSource *source);

static inline gboolean pt_destination_is_given(const PtDestination *to)
{
    return to->map || to->name || to->has_position;
}

typedef struct {
    PtMarkKind kind;
    PtCell cell;        /* in the editor's coordinates */
    const char *name;   /* interned; or NULL. It is not compared */
    int depth;          /* of a goal: the rows below its cell that it fills too */
                        /* These are neither compared nor saved: */
    const char *label;  /* the thing's own name; interned, or NULL */
    const char *tag;    /* what a property calls it as an entrance; the same */
    PtCell first, last; /* corners of the cells that it reaches to */
    PtDestination to;   /* of a link */
    gboolean chases;    /* an enemy is said to */
    PtRect area;        /* that it covers, in cells; of no size if that is not known */
    int reach; /* the cells from which it is used if it is in a wall, as a chest or a door is */
    const char *lock;    /* the key that a link asks for; interned, or NULL */
    gboolean is_derived; /* a start or a goal that a link or an entrance stands in for */
} PtMark;

static inline gboolean pt_mark_is_followed(const PtMark *mark)
{
    return mark->kind <= PT_MARK_SPAWN;
}

GArray *pt_marks_new(void);
guint pt_marks_count(const GArray *marks, PtMarkKind kind);

/* `marks` may be NULL. */
gboolean pt_marks_have(const GArray *marks, const PtMark *mark);

/* Whether it is a link that is walked into, and leads out of its level. */
static inline gboolean pt_mark_leaves_level(const PtMark *mark)
{
    return mark->kind == PT_MARK_LINK && !mark->to.is_joined && !mark->to.is_scripted;
}

/* Whether an editor has made it up, as Godot and LDtk do. */
static inline gboolean pt_name_is_id(const char *name)
{
    return g_str_has_prefix(name, "uid://") || g_pattern_match_simple("????????"
                                                                      "-????"
                                                                      "-????"
                                                                      "-????"
                                                                      "-????????????",
                                                                      name);
}

/* What findings call it, as in "Coin" or "Door → cave.tmx". Interned. */
const char *pt_mark_get_title(const PtMark *mark);

/* Whether their cells come within `reach` of each other. */
gboolean pt_marks_are_near(const PtMark *a, const PtMark *b, int reach);

static inline PtMark pt_mark_at(PtMarkKind kind, PtCell cell)
{
    return (PtMark){kind, cell, .first = cell, .last = cell};
}

/* The first with that label, in any letter case. A path names what is at its end. Or NULL. */
const PtMark *pt_marks_find_named(const GArray *marks, const char *name);

/* Its position in a source whose side view is on. A start or a spawn comes to rest on the ground,
 * while a goal is its lowest open cell. */
PtPoint pt_mark_locate(const PtMark *mark, const PtSource *source);

/* In the same positions: the area that it covers, or else its cells; and the middle of that's
 * bottom. */
PtRect pt_mark_get_side_area(const PtMark *mark, const PtSource *source);
PtPoint pt_mark_get_underside(const PtMark *mark, const PtSource *source);

/* Its place in the document's world, which in a platformer may be PT_NO_PLACE. */
PtPlace pt_document_find_mark(const PtDocument *document, const PtMark *mark);

/* Whether that agent stands where the source has an enemy that is not said to chase. */
gboolean pt_document_has_idle_enemy(const PtDocument *document, const PtMember *member);

/* Removes the agents on spawns that `fresh` no longer has. An agent that the user has changed stays
 * if it is beyond the new edges. */
void pt_document_drop_spawns(PtDocument *document, const PtSource *fresh);

/* Adds an agent on each free spawn of the source that is not `known`, which may be NULL. */
void pt_document_add_spawns(PtDocument *document, const GArray *known);

/* Takes up the start and the goals of the document's source that are new since `before`, which may
 * be NULL. With `insists`, a start or goals that the user has moved give way too. */
void pt_document_follow_marks(PtDocument *document, const PtDocument *before, gboolean insists);

/* Whether the source places the start, or the goals, and the document has them elsewhere. */
gboolean pt_document_has_moved_marker(const PtDocument *document, PtMarkKind kind);

/* The spawns of the source on which no agent starts. */
guint pt_document_count_removed_spawns(const PtDocument *document);

/* Puts the start, the goals and the enemies wherever the source has them. */
void pt_document_restore_marks(PtDocument *document);

/* As PtPlace, the document's goals that are exits of its source. The caller frees them. */
GArray *pt_document_list_exits(const PtDocument *document);

/* Enemies that stood at their marks in `before` do so again, though the ground has changed. */
void pt_document_follow_spawns(PtDocument *document, const PtDocument *before);

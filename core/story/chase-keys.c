#include "core/story/cues.h"
#include "core/story/timeline.h"

#define FRAMES_AFTER_KEYS (2 * PT_CHASE_RATE)
#define FRAMES_WITHOUT_KEYS (10 * PT_CHASE_RATE)

/* By the bits of PtControls. */
static const PtName key_names[] = {{"left"}, {"right"}, {"up"}, {"down"}, {"jump"}, {NULL}};

gboolean pt_controls_parse(const char *text, PtControls *controls, GError **error)
{
    g_auto(GStrv) words = g_strsplit_set(text ? text : "", " ,+", -1);
    PtControls parsed = 0;
    for (char **word = words; *word; word++) {
        const int bit = **word ? pt_names_parse(key_names, N_("key"), *word, error) : 0;
        if (bit < 0)
            return FALSE;
        parsed |= **word ? 1U << bit : 0;
    }
    *controls = parsed;
    return TRUE;
}

static const char *spell_controls(PtControls controls)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint bit = 0; key_names[bit].name; bit++) {
        if (controls & 1U << bit)
            g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", key_names[bit].name);
    }
    return g_intern_string(text->str);
}

static void play_until(PtChase *chase, guint32 end, PtControls controls)
{
    for (guint32 frame = pt_chase_get_length(chase); frame < MIN(end, PT_LONGEST_CHASE); frame++)
        pt_chase_advance(chase, frame, controls);
}

void pt_chase_replay(PtChase *chase, const PtStoryboard *storyboard, guint first)
{
    PtControls controls = 0;
    gboolean has_keys = FALSE;
    for (guint i = first; i < storyboard->cues->len; i++) {
        const PtCue *cue = pt_storyboard_cue(storyboard, i);
        if (!pt_cue_suits_view(cue->kind, PT_VIEW_CHASE))
            continue;
        if (cue->at == PT_AT_END)
            break;
        play_until(chase, cue->at, controls);
        if (pt_cue_edits(cue) || cue->kind == PT_CUE_FINISH)
            return;
        has_keys |= cue->kind == PT_CUE_KEYS && pt_controls_parse(cue->text, &controls, NULL);
    }
    const guint32 end = pt_chase_get_length(chase) + FRAMES_AFTER_KEYS;
    play_until(chase, has_keys ? end : MAX(end, FRAMES_WITHOUT_KEYS), controls);
}

void pt_storyboard_take_keys(PtStoryboard *storyboard, const PtChase *chase, guint32 length)
{
    for (guint i = storyboard->cues->len; i-- > 0;) {
        const PtCueKind kind = pt_storyboard_cue(storyboard, i)->kind;
        if (kind == PT_CUE_KEYS || kind == PT_CUE_FINISH)
            pt_storyboard_remove(storyboard, i);
    }
    guint32 frame = 0;
    for (; frame < length && storyboard->cues->len + 1 < PT_MAX_CUES; frame++) {
        const PtControls controls = pt_chase_look(chase, frame + 1)->controls;
        if (frame > 0 && controls == pt_chase_look(chase, frame)->controls)
            continue;
        PtCue cue = pt_cue_new(PT_CUE_KEYS, frame);
        cue.text = spell_controls(controls);
        pt_storyboard_insert_by_step(storyboard, &cue);
    }
    const PtCue finish = pt_cue_new(PT_CUE_FINISH, frame);
    if (storyboard->cues->len < PT_MAX_CUES)
        pt_storyboard_insert_by_step(storyboard, &finish);
}

#include "core/teach/homework.h"

#include "core/io/format.h"
#include "core/io/json-write.h"
#include "core/io/native/native.h"
#include "core/story/cues.h"
#include "core/teach/exercise.h"

#define MOST_TRIES 8 /* at a variant on which the step can be done */
#define SPREAD 2     /* steps, by which a variant's search may be longer or shorter */
#define SEED_DIGITS 7
#define FINGERPRINT_LENGTH 16

char *pt_student_normalise(const char *student)
{
    g_autofree char *valid = g_utf8_make_valid(student, -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    g_autofree char *composed = g_utf8_normalize(folded, -1, G_NORMALIZE_NFKC);
    g_autoptr(GString) plain = g_string_new(composed);
    g_string_replace(plain, " ", "", 0);
    return g_strdup(plain->str);
}

char *pt_lesson_get_fingerprint(const PtDocument *document)
{
    g_autoptr(PtDocument) bare = pt_document_new(document->world);
    bare->start = document->start;
    bare->options = document->options;
    g_array_append_vals(bare->goals, document->goals->data, document->goals->len);
    g_autoptr(GPtrArray) losses = g_ptr_array_new();
    g_autoptr(GString) text = pt_format_native.write(bare, "lesson.pathtide", losses, NULL);
    g_autoptr(json_t) map = text ? json_loads(text->str, 0, NULL) : NULL;
    g_autoptr(json_t) lesson = json_loads(document->lesson->json, 0, NULL);
    json_t *steps = json_object_get(lesson, "steps");
    json_object_del(json_object_get(map, "world"), "picture");
    for (gsize i = 0; i < json_array_size(steps); i++) {
        for (const char *const *key = (const char *const[]){"text", "hint", "then", "answer", NULL};
             *key; key++)
            json_object_del(json_array_get(steps, i), *key);
    }
    g_autoptr(json_t) both = json_pack("[O?, O]", json_object_get(map, "world"), steps);
    json_array_append_new(both,
                          json_pack("[O?, O?, O?, O?]", json_object_get(map, "start"),
                                    json_object_get(map, "goal"), json_object_get(map, "goals"),
                                    json_object_get(map, "search")));
    /* A web page leaves them out. */
    pt_json_drop_paths(both);
    g_autofree char *spelled = json_dumps(both, JSON_SORT_KEYS);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, spelled, -1);
    return g_strndup(sum, FINGERPRINT_LENGTH);
}

static gboolean is_varied(const PtLessonStep *step)
{
    const PtView view = pt_lesson_step_get_view(step);
    PT_EACH (const PtCue, cue, step->setup) {
        if (cue->kind != PT_CUE_ALGORITHM)
            return FALSE;
    }
    return (step->kind == PT_TASK_ASK || step->kind == PT_TASK_PREDICT) &&
           (view == PT_VIEW_SEARCH || view == PT_VIEW_COMPARE);
}

static guint32 find_seed(const char *student, guint index)
{
    g_autofree char *name = pt_student_normalise(student);
    g_autofree char *text = g_strdup_printf("%u %s", index, name);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    sum[SEED_DIGITS] = '\0';
    return (guint32)g_ascii_strtoull(sum, NULL, 16) + 1;
}

PtDocument *pt_homework_set_up(const PtDocument *document, guint index, const char *student,
                               GError **error)
{
    const PtLessonStep *step = pt_lesson_step(document->lesson, index);
    g_autoptr(PtDocument) own = pt_tutor_set_up(document, step, error);
    const guint32 seed = find_seed(student, index);
    for (guint32 i = 0; own && is_varied(step) && i < MOST_TRIES; i++) {
        /* Or every student would count the same number of steps. */
        const int extra = (int)((seed + i) % (2 * SPREAD + 1)) - SPREAD;
        g_autoptr(PtExercise) exercise =
            pt_exercise_new(own, (PtVariant){seed + i, TRUE, extra}, PT_TABLE_STEPS, NULL);
        if (!exercise)
            break;
        if (pt_tutor_rehearse(exercise->document, step, NULL))
            return pt_document_copy(exercise->document);
    }
    return g_steal_pointer(&own);
}

json_t *pt_answers_new(const PtLesson *lesson, const char *fingerprint, const char *student)
{
    json_t *root = json_pack("{s:s, s:i, s:s}", "format", PT_ANSWERS_FORMAT, "version",
                             PT_ANSWERS_VERSION, "lesson", fingerprint);
    pt_json_add_text(root, "student", student);
    for (guint i = 0; i < lesson->steps->len; i++)
        pt_json_append_to(root, "answers", json_null());
    return root;
}

json_t *pt_answers_spell_edits(const PtLessonStep *step, const PtWork *work)
{
    g_autoptr(GArray) cues = pt_array_new(PtCue);
    return pt_cues_add_differences(cues, work->before, work->now, pt_lesson_step_get_view(step))
               ? pt_native_write_cues(cues, work->now->world)
               : NULL;
}

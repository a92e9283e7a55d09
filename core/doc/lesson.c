#include "core/doc/lesson.h"

static void clear_step(gpointer data)
{
    PtLessonStep *step = data;
    g_ptr_array_unref(step->conditions);
    g_array_unref(step->setup);
    g_array_unref(step->answer);
}

PtLesson *pt_lesson_new(void)
{
    PtLesson *lesson = g_atomic_rc_box_new0(PtLesson);
    lesson->steps = g_array_new(FALSE, FALSE, sizeof(PtLessonStep));
    g_array_set_clear_func(lesson->steps, clear_step);
    return lesson;
}

PtLesson *pt_lesson_ref(const PtLesson *lesson)
{
    return g_atomic_rc_box_acquire((PtLesson *)lesson);
}

static void clear_lesson(gpointer lesson)
{
    g_array_unref(((PtLesson *)lesson)->steps);
}

void pt_lesson_unref(PtLesson *lesson)
{
    g_atomic_rc_box_release_full(lesson, clear_lesson);
}

PtLessonStep *pt_lesson_add_step(PtLesson *lesson)
{
    const PtLessonStep step = {.conditions = g_ptr_array_new(),
                               .setup = g_array_new(FALSE, FALSE, sizeof(PtCue)),
                               .answer = g_array_new(FALSE, FALSE, sizeof(PtCue))};
    g_array_append_val(lesson->steps, step);
    return &g_array_index(lesson->steps, PtLessonStep, lesson->steps->len - 1);
}

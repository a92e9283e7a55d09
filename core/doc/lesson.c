#include "core/doc/lesson.h"

#include "core/doc/storyboard.h"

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
    lesson->steps = pt_array_new(PtLessonStep);
    g_array_set_clear_func(lesson->steps, clear_step);
    return lesson;
}

static void clear_lesson(gpointer lesson)
{
    g_array_unref(((PtLesson *)lesson)->steps);
}

PT_DEFINE_REF_COUNTED(PtLesson, pt_lesson, clear_lesson)

PtLessonStep *pt_lesson_add_step(PtLesson *lesson)
{
    const PtLessonStep step = {.conditions = g_ptr_array_new(),
                               .setup = pt_array_new(PtCue),
                               .answer = pt_array_new(PtCue)};
    g_array_append_val(lesson->steps, step);
    return &g_array_index(lesson->steps, PtLessonStep, lesson->steps->len - 1);
}

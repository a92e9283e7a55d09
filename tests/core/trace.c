#include "core/search/frontier.h"
#include "tests/support/worlds.h"

static PtDocument *make_corridor(int goal)
{
    return make_grid("........", "4", NULL, (PtCell){0, 0}, (PtCell){goal, 0});
}

static void test_events_come_back_whole(void)
{
    g_autoptr(PtDocument) document = make_corridor(7);
    g_autoptr(PtSpace) space = pt_space_new(document->world, "", NULL);
    g_autoptr(PtStates) states = pt_states_new(space);
    const PtCost one = space->grain;
    const PtEvent events[] = {
        {PT_EVENT_FRONTIER, PT_SIDE_FORWARD, 0, 0, PT_NO_STATE, PT_NO_EDGE, 0},
        {PT_EVENT_VISITED, PT_SIDE_FORWARD, 0, 0, PT_NO_STATE, PT_NO_EDGE, 0},
        {PT_EVENT_FRONTIER, PT_SIDE_BACKWARD, 0, 1, 0, PT_NO_EDGE, 3 * one},
        {PT_EVENT_IMPROVED, PT_SIDE_BACKWARD, 0, 1, 0, PT_NO_EDGE, 2 * one, TRUE},
        {PT_EVENT_IMPROVED, PT_SIDE_BACKWARD, 0, 1, 5, PT_NO_EDGE, one + 1},
        {PT_EVENT_ITERATION, PT_SIDE_FORWARD, 1, PT_NO_STATE, PT_NO_STATE, PT_NO_EDGE, 9 * one},
        {PT_EVENT_FRONTIER, PT_SIDE_FORWARD, 1, 2, PT_NO_STATE, PT_NO_EDGE, one << 30},
        {PT_EVENT_VISITED, PT_SIDE_FORWARD, 1, 2, PT_NO_STATE, PT_NO_EDGE, one << 30},
        {PT_EVENT_FINISHED, PT_SIDE_FORWARD, 1, 2, PT_NO_STATE, PT_NO_EDGE, 0},
    };
    g_autoptr(PtTrace) trace = pt_trace_new();
    pt_trace_restart(trace, states);
    for (gsize i = 0; i < G_N_ELEMENTS(events); i++)
        pt_trace_append(trace, &events[i]);
    for (guint32 i = 0; i < G_N_ELEMENTS(events); i++) {
        const PtEvent event = pt_trace_get(trace, i);
        g_assert_cmpmem(&event, offsetof(PtEvent, outdated), &events[i],
                        offsetof(PtEvent, outdated));
        g_assert_cmpint(event.outdated, ==, events[i].outdated);
    }

    g_autoptr(PtIndex) index = pt_index_new(trace, NULL);
    const PtCursor before = pt_index_seek(index, 0);
    const PtCursor after = pt_index_seek(index, 2);
    g_assert_cmpint(pt_cursor_get_status(&before, 0), ==, PT_ON_FRONTIER);
    g_assert_cmpint(pt_cursor_get_status(&after, 0), ==, PT_UNSEEN);
    g_assert_cmpint(pt_cursor_get_place(&after, 1).status, ==, PT_UNSEEN);
    g_assert_cmpint(pt_cursor_get_status(&after, 2), ==, PT_VISITED);
    g_assert_cmpuint(after.n_frontier, ==, 0);
}

static void test_trail(void)
{
    g_autoptr(PtDocument) document = make_corridor(7);
    g_autoptr(PtRun) run = run_document(document);
    const PtCursor cursor = pt_index_seek(run->index, 3);
    g_autoptr(GArray) trail = pt_cursor_get_trail(&cursor, 3, 100);
    g_assert_cmpuint(trail->len, ==, 4);
    for (guint i = 0; i < trail->len; i++)
        g_assert_cmpuint(g_array_index(trail, PtLabel, i).state, ==, 3 - i);
    g_autoptr(GArray) unseen = pt_cursor_get_trail(&cursor, 4, 100);
    g_assert_cmpuint(unseen->len, ==, 0);
}

static void test_moments(void)
{
    g_autoptr(PtDocument) near = make_corridor(2);
    g_autoptr(PtDocument) far = make_corridor(7);
    g_autoptr(PtRun) three_steps = run_document(near);
    g_autoptr(PtRun) eight_steps = run_document(far);
    g_assert_null(pt_run_look(NULL, 0).run);
    g_assert_true(pt_run_look(three_steps, 5.9).ended);
    g_assert_cmpuint(pt_run_look(three_steps, 5.9).cursor.step, ==, 3);
    g_assert_false(pt_run_look(eight_steps, 5.9).ended);
    g_assert_cmpuint(pt_run_look(eight_steps, 5.9).cursor.step, ==, 5);
}

static void test_cancelling(void)
{
    g_autoptr(PtDocument) document = make_corridor(7);
    PtQuery query;
    g_assert_true(pt_document_get_query(document, &query, NULL));
    PtCancel cancel = {0};
    pt_cancel(&cancel);
    g_autoptr(GError) error = NULL;
    g_assert_null(pt_run_new(document->world, &query, &(PtRunControl){.cancel = &cancel}, &error));
    g_assert_error(error, PT_ERROR, PT_ERROR_CANCELLED);
}

/* Against a heap, with priorities that rise, fall, tie and scatter far beyond the ring. */
static void test_frontier_keeps_order(void)
{
    enum {
        COUNT = 6000
    };
    g_autofree PtFrontier *frontier = g_new0(PtFrontier, 1);
    g_autofree PtSearchNode *nodes = g_new0(PtSearchNode, COUNT);
    for (guint32 seed = 0; seed < 120; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const int scatter = 1 << (seed % 6 * 3);
        const int fall = seed / 6 % 4 * scatter / 3;
        PtHeap heap = {0};
        PtCost last = 0;
        pt_frontier_reset(frontier, G_GINT64_CONSTANT(1) << (seed / 24 * 4));
        for (guint32 i = 0; i < COUNT || heap.length > 0;) {
            if (i < COUNT && (heap.length == 0 || g_rand_int_range(random, 0, 3) > 0)) {
                const PtHeapEntry entry = {last + g_rand_int_range(random, -fall, scatter + 1),
                                           g_rand_int_range(random, -3, 3), i, i};
                nodes[i].status = i % 5 == 4 ? PT_NODE_VISITED : PT_NODE_QUEUED;
                pt_frontier_push(frontier, entry);
                if (nodes[i++].status == PT_NODE_QUEUED)
                    pt_heap_push(&heap, entry);
                continue;
            }
            const PtHeapEntry *lowest = pt_frontier_peek(frontier, nodes);
            g_assert_cmpuint(lowest->state, ==, pt_heap_pop(&heap).state);
            last = lowest->priority;
            pt_frontier_pop(frontier, lowest);
        }
        g_assert_null(pt_frontier_peek(frontier, nodes));
        pt_heap_clear(&heap);
    }
    pt_frontier_clear(frontier);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/trace/events-come-back-whole", test_events_come_back_whole);
    g_test_add_func("/trace/trail", test_trail);
    g_test_add_func("/trace/frontier-keeps-order", test_frontier_keeps_order);
    g_test_add_func("/trace/moments", test_moments);
    g_test_add_func("/trace/cancelling", test_cancelling);
    return g_test_run();
}

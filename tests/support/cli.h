/* Runs the real pathtide-cli, in the scratch folder and the C locale, and checks its exit status.
 */
#pragma once

#include "core/io/json-read.h"
#include "tests/support/worlds.h"

typedef struct {
    char *out, *err;
    json_t *json; /* with --json */
} Output;

void output_clear(Output *output);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Output, output_clear)

Output run_cli(const char *arguments, int expected_status);

/* `members` is the inside of a JSON object, with ' for ". The output may have more. */
void assert_json(const char *arguments, int status, const char *members);

/* On standard output, or for status 2 on standard error alone. */
void assert_prints(const char *arguments, int status, const char *words);

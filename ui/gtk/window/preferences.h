/* Choices that outlast the program, in a small file that is read afresh each time, since several
 * may be running. Losing one is no harm, so no failure is reported. */
#pragma once

#include "core/base/names.h"

/* NULL if it was never set. The caller frees it. */
char *pt_preferences_get(const char *key);
int pt_preferences_get_number(const char *key, int least, int most, int otherwise);
int pt_preferences_get_choice(const char *key, const PtName *names, int otherwise);

void pt_preferences_set(const char *key, const char *value);
void pt_preferences_set_number(const char *key, int value);

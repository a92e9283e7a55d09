/* Choices that outlast the program. Losing one does no harm, so no failure is reported. */
#pragma once

#include "core/base/names.h"

typedef struct PtPreferences PtPreferences;

/* Reads the user's file. */
PtPreferences *pt_preferences_load(void);
void pt_preferences_free(PtPreferences *self);

/* Writes what has changed into the file, and keeps what other running copies have written there. */
void pt_preferences_save(PtPreferences *self);

/* Saves, and then takes in what the other copies have written. */
void pt_preferences_reload(PtPreferences *self);

/* Each returns `otherwise` for a value that is missing or makes no sense. */
int pt_preferences_get_number(const PtPreferences *self, const char *key, int least, int most,
                              int otherwise);
gboolean pt_preferences_get_flag(const PtPreferences *self, const char *key, gboolean otherwise);
int pt_preferences_get_choice(const PtPreferences *self, const char *key, const PtName *names,
                              int otherwise);

char *pt_preferences_get_text(const PtPreferences *self,
                              const char *key); /* or NULL; the caller frees it */

void pt_preferences_set(PtPreferences *self, const char *key, const char *value);
void pt_preferences_set_number(PtPreferences *self, const char *key, int value);

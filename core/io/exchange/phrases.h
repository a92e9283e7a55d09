/* One character's phrases, *.phrs. */
#pragma once

#include "core/agents/crowd.h"

#define PT_PHRASES_EXTENSION ".phrs"

/* Plain or shifted, which `*shifted` tells. `warnings` may be NULL. */
gboolean pt_phrases_open(const char *path, PtCharacter *character, gboolean *shifted,
                         GPtrArray *warnings, GError **error);

/* Shifting keeps a curious player from reading ahead. It is no encryption. */
gboolean pt_phrases_save(const char *path, const PtCharacter *character, gboolean shifted,
                         GError **error);

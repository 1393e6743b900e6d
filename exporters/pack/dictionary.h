/* Chooses what a level's maps share. */
#pragma once

#include <glib.h>

/* `size` bytes, made of the starts of the GBytes in `texts` that have the most in common with the others. Between them
 * they must have that many. `host` is the index of the one that comes first. */
GBytes *tw_dictionary_choose (const GPtrArray *texts, guint size, guint *host);

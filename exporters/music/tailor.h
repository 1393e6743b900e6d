/* Cuts 6502 code down to the features that are chosen, and fills in its tables, with no assembler. The code's side of
 * this is c64runtime/include/tailor.inc. Each feature and table that it names must be given. */
#pragma once

#include "exporters/compile/module.h"

typedef struct TwTailor TwTailor;

/* For the code that was assembled from c64runtime/sound/NAME.s. */
TwTailor *tw_tailor_new (const char *name);
void tw_tailor_free (TwTailor *self);

void tw_tailor_choose (TwTailor *self, const char *feature, gboolean chosen);

/* `bytes` may be NULL, for zeros. `first` is the index by which the code finds the first. A table that no remaining
 * instruction names is left out, unless `kept`. */
void tw_tailor_table (TwTailor *self, const char *name, const guint8 *bytes, guint size, guint first, gboolean kept);

/* A table that the code only reads into A, or compares or adds to it. If its bytes are all the same, it is left out,
 * and those instructions become immediate. */
void tw_tailor_constants (TwTailor *self, const char *name, const guint8 *bytes, guint size, guint first);

TwModule *tw_tailor_finish (TwTailor *self);

/* Once it is finished: where a table's first byte is, and the bytes that are not in tables. */
guint tw_tailor_find (const TwTailor *self, const char *table);
guint tw_tailor_code_size (const TwTailor *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwTailor, tw_tailor_free)

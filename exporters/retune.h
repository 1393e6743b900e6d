/* Tunes a game's offset widths to its maps. docs/packing.md says what that does. */
#pragma once

#include <gio/gio.h>

#include "model/offset-widths.h"
#include "model/project.h"

typedef struct {
  TwLzWidths widths;   /* the game's own, unless others make its maps smaller */
  guint before, after; /* the bytes of its maps in a build */
} TwRetuning;

/* Takes seconds for a large game, on any thread. Fails with the game's first error if it does not compile. */
gboolean tw_retune (TwSnapshot *snapshot, TwRetuning *result, GCancellable *cancellable, GError **error);

/* One undo step, or none if it saves nothing. */
gboolean tw_retuning_apply (const TwRetuning *self, TwProject *project, GError **error);

/* A sentence on what it saves. */
char *tw_retuning_describe (const TwRetuning *self);

/* The engine's labels with their scopes, as in a release's label file: "draw_actor_shown". */
#pragma once

#include <glib.h>

guint16 tw_profile_address (const char *label);

/* The last label at or before the address, or NULL. */
const char *tw_profile_label_before (guint16 address, guint *offset);

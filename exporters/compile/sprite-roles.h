/* What the engine makes of a sprite, for showing in the editor. */
#pragma once

#include "model/snapshot.h"

/* One of the animations that the engine asks for by name. */
typedef struct {
  const char *name;
  const TwAnimation *played; /* NULL if there is none to play */
  gboolean own;              /* otherwise `played` stands in */
} TwSpriteRole;

/* A TwSpriteRole for each, in the engine's order. `sprite` may be NULL. */
GArray *tw_sprite_list_roles (TwSnapshot *snapshot, const TwSprite *sprite);

/* A hall with one actor that a module runs. */
#pragma once

#include "tests/support/sprites.h"

#define TW_SCENE_START ((TwPoint){ 3, 9 })
#define TW_SCENE_PLACE ((TwPoint){ 8, 5 }) /* of the actor */
#define TW_SCENE_ACTOR 1                   /* its slot */

typedef struct {
  TwTestWorld *world;
  TwId area, sprite, type, module;
} TwScene;

/* The sprite is a solid part, 24x21 pixels, with its hotspot at the top left. It stands in colour 2, and its animation
 * "glow" has the colours 2, 3 and 7. */
TwScene tw_scene_new (const char *text);
void tw_scene_clear (TwScene *scene);
void tw_scene_set_text (const TwScene *scene, const char *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwScene, tw_scene_clear)

/* Compiles a sprite: its animations, and each frame that they show, facing both ways. */
#pragma once

#include "exporters/compile/compile.h"
#include "exporters/compile/sprite-images.h"

typedef struct {
  TwModule *module; /* it starts with the table of animations */
  TwFigure figure;
} TwCompiledSprite;

/* The sprite must have a frame. If it is a `shot`, frames without attack boxes attack with their whole picture. */
TwCompiledSprite tw_compile_sprite (TwSnapshot *snapshot, const TwSprite *sprite, gboolean shot, GPtrArray *problems);

/* The number of the animation with this name, in any letter case, or -1. Every sprite has the engine's own. */
int tw_sprite_find_animation (TwSnapshot *snapshot, const TwSprite *sprite, const char *name);

/* sprite-frame.c */
typedef struct {
  TwSnapshot *snapshot;
  const TwSprite *source;
  gboolean shot;
  TwCompiledSprite sprite;
  TwSpriteImages *images;
  GPtrArray *problems;
} TwSpriteCompiler;

/* Adds the frame's two Frame records, and gives their offsets. */
void tw_compile_frame (TwSpriteCompiler *compiler, const TwFrame *frame, guint offsets[2]);

/* Whether the multiplexer can show a frame's parts. If not, that is an error where the game `shows` the frame. */
gboolean tw_check_frame_parts (const TwSprite *sprite, const TwFrame *frame, gboolean shows, GPtrArray *problems);

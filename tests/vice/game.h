/* Follows a built game in VICE, frame by frame.
 *
 *   tw_game_await_play (vice);
 *   tw_vice_set_joystick (vice, TW_JOYSTICK_RIGHT);
 *   frame = tw_game_step (vice);
 *   tw_game_assert_view (vice, &frame, &rendered_area);
 */
#pragma once

#include "exporters/build.h"
#include "tests/support/engine.h"
#include "tests/vice/harness/vice.h"

/* The frame that has just been shown. Positions are pixels in the area. */
typedef struct {
  gboolean visible; /* the view is black between areas */
  TwPoint camera;
  TwRect sprites[C64_MAX_SPRITES]; /* in the view */
  int sprite_count;
  guint8 number; /* counts the frames that the game has made, from 1 */
  guint missed;  /* frames so far that repeated the one before, modulo 256 */

  /* The game works up to three frames ahead of the picture, and these are the game's. */
  TwPoint player; /* the middle of the feet; on the ground, its top pixel */
  int state;      /* a C64_STATE_ */
  int level_file, area_index;
} TwGameFrame;

/* Runs until the game's view shows, and stops at the end of that frame. At a title menu it chooses New game; menu.h
 * does more. */
TwGameFrame tw_game_await_play (TwVice *vice);

/* After tw_game_await_play: runs one more frame. */
TwGameFrame tw_game_step (TwVice *vice);

/* With the machine at show_frame: the frame that has just ended. */
TwGameFrame tw_game_read (TwVice *vice);

/* Of a pixel of the view. */
gboolean tw_game_is_under_sprite (const TwGameFrame *frame, int x, int y);

/* Fails unless every pixel of the view outside the sprites is that of `area`, from tw_render_area, at the camera. */
void tw_game_assert_view (TwVice *vice, const TwGameFrame *frame, const TwPicture *area);

/* Builds the game, which must have no errors, starts it in VICE and leaves it stopped at power-on. */
TwVice *tw_game_start (TwSnapshot *snapshot, const TwBuildOptions *options, TwViceModel model);

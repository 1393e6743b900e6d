/* Char animations in VICE, while the view stands still and while it scrolls. */
#include "tests/support/animated.h"
#include "tests/support/support.h"
#include "tests/vice/game.h"

#define DURATION 12
#define STEPS 9

static void
test_plays (gconstpointer data)
{
  g_auto (TwAnimatedWorld) animated = tw_animated_world_new (GPOINTER_TO_INT (data), 2, DURATION, FALSE);
  g_autoptr (TwVice) vice = tw_game_start (
      tw_test_snapshot (animated.world),
      &(TwBuildOptions){ .target = TW_TARGET_EASYFLASH, .start_area = animated.area->base.id, .start = { 9, 10 } },
      TW_VICE_NTSC);
  TwGameFrame frame = tw_game_await_play (vice);
  TwPicture picture = { 0 };

  for (int step = 0; step < STEPS; step++) {
    /* A change takes a few frames to show whole, so this looks late in each step. */
    for (int i = 0; i < (step == 0 ? DURATION / 2 : DURATION); i++)
      frame = tw_game_step (vice);
    tw_animated_world_render (&animated, step, &picture);
    tw_game_assert_view (vice, &frame, &picture);
    tw_vice_set_joystick (vice, step >= 3 ? TW_JOYSTICK_RIGHT : 0);
  }
  g_assert_cmpint (frame.camera.x, >, 50);
  g_assert_cmpuint (frame.missed, ==, 0);
  tw_picture_clear (&picture);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_data_func ("/animation/frames", GINT_TO_POINTER (TW_MOTION_FRAMES), test_plays);
  g_test_add_data_func ("/animation/scrolling", GINT_TO_POINTER (TW_MOTION_LEFT), test_plays);
  g_test_add_data_func ("/animation/colours", GINT_TO_POINTER (TW_MOTION_COLOURS), test_plays);
  return g_test_run ();
}

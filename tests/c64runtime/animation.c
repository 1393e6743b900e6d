/* Char animations on the 6502 core: their pixels, their pace and their cost. */
#include "tests/c64runtime/player.h"
#include "tests/support/animated.h"

static TwMachine *
start (const TwAnimatedWorld *animated)
{
  return tw_machine_new (tw_test_snapshot (animated->world), animated->area->base.id, (TwPoint){ 9, 10 });
}

/* How many of the shape's chars have the pixels of this step. */
static int
count_chars_at_step (const TwMachine *machine, const TwAnimatedWorld *animated, int width, int step)
{
  int count = 0;

  for (int x = 0; x < width; x++) {
    guint64 shown[4];
    TwChar wanted[4];

    tw_machine_cell (machine, 2 + x, 2, shown);
    tw_char_animation_show (machine->snapshot, animated->animation, step, (TwPoint){ x, 0 }, wanted);
    for (int corner = 0; corner < 4; corner++)
      count += memcmp (&shown[corner], wanted[corner].rows, TW_CHAR_SIZE) == 0;
  }
  return count;
}

static void
test_follows_the_model (void)
{
  for (TwMotion motion = TW_MOTION_FRAMES; motion < TW_MOTION_COLOURS; motion++) {
    const int duration = 2 + (int) motion;
    g_auto (TwAnimatedWorld) animated = tw_animated_world_new (motion, 1, duration, motion % 2 == 0);
    g_autoptr (TwMachine) machine = start (&animated);

    g_assert_cmpint (count_chars_at_step (machine, &animated, 1, 0), ==, 4);
    while (count_chars_at_step (machine, &animated, 1, 0) == 4)
      play (machine, 0, 1);
    for (int frame = duration; frame < 400; frame++) {
      g_assert_cmpint (count_chars_at_step (machine, &animated, 1, frame / duration), ==, 4);
      play (machine, 0, 1);
    }
  }
}

static void
test_is_spread_over_frames (void)
{
  g_auto (TwAnimatedWorld) animated = tw_animated_world_new (TW_MOTION_UP, 5, 8, FALSE);
  g_autoptr (TwMachine) machine = start (&animated);
  guint dearest = 0;

  while (count_chars_at_step (machine, &animated, 5, 1) == 0)
    play (machine, 0, 1);
  for (int frame = 1; frame <= 8; frame++) {
    g_assert_cmpint (count_chars_at_step (machine, &animated, 5, 1), ==, MIN (frame * C64_ANIMATE_PER_FRAME, 20));
    play (machine, 0, 1);
  }
  g_assert_cmpint (count_chars_at_step (machine, &animated, 5, 2), ==, C64_ANIMATE_PER_FRAME);
  for (int frame = 0; frame < 300; frame++) {
    guint cycles = tw_machine_call (machine, "play_char_animations", 0, 0, 0);

    dearest = MAX (dearest, cycles);
    tw_machine_call (machine, "queue_camera", 0, 0, 0);
  }
  g_assert_cmpuint (dearest, <=, 1600);
}

static void
test_too_fast_is_a_warning (void)
{
  for (int duration = 1; duration <= 2; duration++) {
    g_auto (TwAnimatedWorld) animated = tw_animated_world_new (TW_MOTION_UP, 3, duration, FALSE);
    g_autoptr (GPtrArray) problems = tw_problems_new ();
    g_autoptr (TwCompiledGame) game =
        tw_compile (tw_test_snapshot (animated.world), animated.area->base.id, (TwPoint){ 9, 10 }, problems);

    g_assert_nonnull (game);
    g_assert_cmpint (tw_test_find_problem (problems, "slow-animation") != NULL, ==, duration == 1);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/animation/follows-the-model", test_follows_the_model);
  g_test_add_func ("/animation/is-spread-over-frames", test_is_spread_over_frames);
  g_test_add_func ("/animation/too-fast-is-a-warning", test_too_fast_is_a_warning);
  return g_test_run ();
}

/* A module's update and draw in VICE. */
#include "tests/features/assembly/scene.h"
#include "tests/support/support.h"
#include "tests/vice/game.h"

static const char snake[] = "update:\n"
                            "    lda actor_x_high,x\n"
                            "    cmp #10\n"
                            "    bcs :+\n"
                            "    lda #2 * PIXEL\n"
                            "    sta actor_speed_x,x\n"
                            "    jsr move_actor\n"
                            ":   rts\n"
                            "draw:\n"
                            "  .repeat 3, part\n"
                            "    lda #ANIMATION(\"glow\")\n"
                            "    ldy #part\n"
                            "    jsr choose_frame\n"
                            "    lda #<(-30 * part)\n"
                            "    ldy #<(-10 * part)\n"
                            "    jsr draw_frame\n"
                            "  .endrepeat\n"
                            "    rts\n";

static void
test_snake (void)
{
  static const int colours[] = { 2, 3, 7 };
  g_auto (TwScene) scene = tw_scene_new (snake);
  g_autoptr (TwVice) vice = tw_game_start (
      tw_test_snapshot (scene.world),
      &(TwBuildOptions){ .target = TW_TARGET_EASYFLASH, .start_area = scene.area, .start = TW_SCENE_START },
      TW_VICE_NTSC);
  g_autoptr (TwVicePicture) picture = NULL;
  TwGameFrame frame = tw_game_await_play (vice);

  for (int i = 0; i < 20; i++)
    frame = tw_game_step (vice);
  picture = tw_vice_picture (vice);
  for (int part = 0; part < 3; part++) {
    const int x = C64_VIEW_LEFT + 10 * TW_TILE_SIZE - 30 * part - frame.camera.x;
    const int line = C64_VIEW_TOP + TW_SCENE_PLACE.y * TW_TILE_SIZE - 10 * part - frame.camera.y;

    g_assert_cmpint (tw_vice_pixel (picture, x, line), ==, colours[part]);
    g_assert_cmpint (tw_vice_pixel (picture, x + TW_PART_WIDTH - 1, line + TW_PART_HEIGHT - 1), ==, colours[part]);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/modules/snake", test_snake);
  return g_test_run ();
}

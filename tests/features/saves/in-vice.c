/* Saving in VICE, and Run keeping what is saved. */
#include "tests/features/saves/scene.h"
#include "tests/vice/stage.h"

/* A save borrows the map and the sprite cache. */
static void
test_picture (Scene *s, gconstpointer data)
{
  g_autoptr (TwStage) stage = NULL;
  int hidden = 0;

  s->area = tw_test_add_painted_area (s->world, 100, 40, TW_ART_TILE_COLOURS);
  set_slots (s, 1);
  tw_test_place (s->world, s->area, keep (s, new_foe (s, "Rat", 3)), (TwPoint){ 9, 39 });
  set_entry_script (s, s->area, add_script (s, "wait 30\nsave"));
  stage = tw_stage_new (tw_test_snapshot (s->world), s->area, (TwPoint){ 5, 38 }, TW_VICE_NTSC);
  for (int i = 0; i < 60; i++) {
    tw_stage_step (stage, NULL, NULL);
    hidden += !stage->frame.visible;
    if (hidden > 0 && stage->frame.visible)
      tw_stage_assert_picture (stage);
  }
  g_assert_true (hidden > 0 && stage->frame.visible);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  ADD_SCENE ("/saves/picture", test_picture);
  return g_test_run ();
}

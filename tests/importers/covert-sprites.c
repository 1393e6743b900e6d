/* Sprites in both layouts, from the files that covert-files.c makes. */
#include "tests/importers/covert-files.h"
#include "tests/importers/importing.h"

/* `wanted` has a hex digit for each pair of pixels, or a dot for a transparent one. */
static void
assert_row (const TwFrame *frame, int y, const char *wanted)
{
  const guint8 *row = frame->picture.pixels + y * frame->picture.width;
  g_autoptr (GString) found = g_string_new (NULL);

  for (int x = 0; x < frame->picture.width; x += 2) {
    g_assert_cmpint (row[x], ==, row[x + 1]);
    g_string_append_c (found, "0123456789abcdef."[row[x]]);
  }
  g_assert_cmpstr (found->str, ==, wanted);
}

static void
assert_items (const GArray *array, gconstpointer items, gsize size)
{
  g_assert_cmpmem (array->data, array->len * g_array_get_element_size ((GArray *) array), items, size);
}

static void
test_framework (void)
{
  static const TwBox boxes[] = {
    { TW_BOX_BODY, 2, 2, 6, 4 },
    { TW_BOX_WEAK_POINT, 10, 6, 14, 8 },
    { TW_BOX_ATTACK, -2, 0, 4, 2 },
  };
  static const TwPart parts[] = { { 0, 0, 5, TRUE, FALSE, FALSE }, { 20, 0, 14, TRUE, FALSE, FALSE } };
  g_autoptr (TwProject) project = tw_project_new ();
  g_autofree char *notes = NULL;
  const TwFrame *two_parts, *expanded;

  tw_test_save ("boss.spr", tw_test_covert_framework_sprite ());
  notes = tw_test_import (project, "boss.spr", NULL);
  tw_test_assert_names (project, TW_KIND_SPRITE, "boss");
  g_assert_cmpstr (notes, ==,
                   "Frame 0 of \"boss.spr\" has pixels that none of its parts shows (2). They were left out.\n"
                   "Frame 1 of \"boss.spr\" has pixels that none of its parts shows (1). They were left out.");

  two_parts = tw_test_nth (project, TW_KIND_FRAME, 0);
  g_assert_cmpint (two_parts->picture.height, ==, 30);
  assert_row (two_parts, 0, "150.......5.e........e..");
  tw_assert_point (two_parts->hotspot, 22, 29);
  tw_assert_point (g_array_index (two_parts->connect_points, TwConnectPoint, 0), -4, -3);
  g_assert_true (two_parts->stored_mirrored);
  assert_items (two_parts->boxes, boxes, sizeof boxes);
  assert_items (two_parts->parts, parts, sizeof parts);

  expanded = tw_test_nth (project, TW_KIND_FRAME, 1);
  assert_row (expanded, 0, "117700................77");
  g_assert_cmpuint (expanded->connect_points->len, ==, 0);
  g_assert_false (expanded->stored_mirrored);
  assert_items (expanded->parts, &(TwPart){ 0, 0, 7, TRUE, TRUE, FALSE }, sizeof (TwPart));
}

static void
test_steel_ranger (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  const TwFrame *plain, *expanded;

  tw_test_save ("FLY.SPR", tw_test_covert_ranger_sprite ());
  tw_test_import_cleanly (project, "FLY.SPR");
  plain = tw_test_nth (project, TW_KIND_FRAME, 0);
  assert_row (plain, 6, ".1c0........");
  assert_row (plain, 7, "............");
  assert_row (plain, 20, "...........c");
  tw_assert_point (plain->hotspot, 10, 20);
  tw_assert_point (g_array_index (plain->connect_points, TwConnectPoint, 0), 14, -1);
  assert_items (plain->parts, &(TwPart){ 0, 0, 12, TRUE, FALSE, FALSE }, sizeof (TwPart));

  expanded = tw_test_nth (project, TW_KIND_FRAME, 1);
  assert_row (expanded, 0, "........441100..........");
  tw_assert_point (expanded->hotspot, 24, -3);
  assert_items (expanded->parts, &(TwPart){ 0, 0, 4, TRUE, TRUE, FALSE }, sizeof (TwPart));
}

static void
test_shared_colours (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_autofree char *notes = NULL;
  const TwGame *game;

  tw_test_save ("fly.spr", tw_test_covert_ranger_sprite ());
  tw_test_save_text ("SPREDIT.CFG", "\x06\x0f\x0b");
  tw_test_import_cleanly (project, "fly.spr");
  assert_row (tw_test_nth (project, TW_KIND_FRAME, 0), 0, ".fcb........");

  /* The same two colours the other way round are no clash. */
  tw_test_save_text ("SPREDIT.CFG", "\x06\x0b\x0f");
  notes = tw_test_import (project, "fly.spr", NULL);
  g_assert_cmpstr (notes, ==, "The name \"fly\" is taken, so the new sprite is called \"fly 2\".");
  g_free (notes);

  tw_test_save_text ("SPREDIT.CFG", "\x06\x02\x0b");
  notes = tw_test_import (project, "fly.spr", "wasp");
  tw_assert_contains (notes, "red and dark grey, but this project's sprites share light grey and dark grey");
  assert_row (tw_test_nth (project, TW_KIND_FRAME, 4), 0, ".2cb........");
  tw_test_assert_names (project, TW_KIND_SPRITE, "fly, fly 2, wasp");
  game = tw_snapshot_game (tw_project_peek (project));
  g_assert_cmpint (game->sprite_colours[0], ==, 15);
  g_assert_cmpint (game->sprite_colours[1], ==, 11);

  tw_test_save_text ("SPREDIT.CFG", "\x06\x02");
  tw_test_import_fails ("fly.spr", TW_ERROR_DAMAGED, "\"SPREDIT.CFG\" is cut off");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/covert/sprites/framework", test_framework);
  g_test_add_func ("/covert/sprites/steel-ranger", test_steel_ranger);
  g_test_add_func ("/covert/sprites/shared-colours", test_shared_colours);
  return g_test_run ();
}

/* Cover, judged by tw_cut_parts and by brute force. */
#include "model/sprites/cover.h"

#include "model/sprites/multiplex.h"
#include "tests/features/sprites/brute-force.h"
#include "tests/features/sprites/pictures.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

static const int white_and_black[2] = { 1, 0 };

static const TwPart *
part_at (const GArray *parts, guint index)
{
  return &g_array_index (parts, TwPart, index);
}

static guint
find_load (const GArray *parts)
{
  g_autofree int *tops = g_new (int, parts->len);
  int line;

  for (guint i = 0; i < parts->len; i++)
    tops[i] = part_at (parts, i)->y;
  return tw_multiplex_peak_load (tops, parts->len, &line);
}

static GArray *
cover_exactly (const TwPicture *picture, const int shared[2], const GArray *current)
{
  GArray *parts = tw_cover (picture, shared, current, NULL);

  g_assert_cmpuint (tw_cut_parts (picture, parts, shared, NULL, NULL), ==, 0);
  return parts;
}

static TwPicture
random_picture (GRand *rand)
{
  const int width = g_rand_int_range (rand, 1, 100), height = g_rand_int_range (rand, 1, 70);
  const int kind = g_rand_int_range (rand, 0, 6);

  if (kind < 3)
    return tw_test_noise_picture (rand, width, height, 1 << kind, g_rand_int_range (rand, 1, 7));
  return tw_test_creature_picture (rand, width, height, g_rand_int_range (rand, 1, 7));
}

static void
test_exact_and_no_worse_than_a_grid (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint total = 0, grid_total = 0;

  for (int i = 0; i < (g_test_slow () ? 50 : 15); i++) {
    g_auto (TwPicture) picture = random_picture (rand);
    const int shared[2] = { g_rand_int_range (rand, 0, 3), g_rand_int_range (rand, 0, 3) };
    g_autoptr (GArray) parts = cover_exactly (&picture, shared, NULL);
    const guint grid = tw_test_fewest_grid_parts (&picture, shared);

    g_assert_cmpuint (parts->len, <=, grid);
    total += parts->len;
    grid_total += grid;
  }
  g_test_message ("%u parts, against %u in grids", total, grid_total);
  g_assert_cmpuint (total, <, grid_total * 9 / 10);
}

/* A few runs of pixels, far enough apart for the parts' size to matter. */
static TwPicture
scatter (GRand *rand, int runs, gboolean speckled)
{
  TwPicture picture = { 0 };

  tw_picture_reset (&picture, speckled ? 44 : 70, speckled ? 30 : 44);
  for (int i = 0; i < runs; i++) {
    const int length = speckled ? g_rand_int_range (rand, 2, 5) : 1 << g_rand_int_range (rand, 0, 3);
    const int x = g_rand_int_range (rand, 0, picture.width) & (g_rand_int_range (rand, 0, 4) > 0 ? ~1 : ~0);
    const int y = g_rand_int_range (rand, 0, picture.height);

    for (int done = 0, step = speckled ? 1 : length; done < length; done += step)
      tw_test_fill_picture (&picture, (TwRect){ x + done, y, step, 1 }, g_rand_int_range (rand, 0, speckled ? 3 : 4));
  }
  return picture;
}

static TwPicture
small_picture (GRand *rand, int kind)
{
  if (kind == 0)
    return tw_test_noise_picture (rand, g_rand_int_range (rand, 2, 6), 2, 1, 4);
  return scatter (rand, kind == 1 ? 5 : 3, kind == 2);
}

static void
test_true_minimum (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < (g_test_slow () ? 120 : 40); i++) {
    g_auto (TwPicture) picture = small_picture (rand, i % 3);
    g_autoptr (GArray) parts = cover_exactly (&picture, white_and_black, NULL);
    /* Now and then the brute force has to reach Cover's count too, which shows that it can. */
    const guint fewest =
        tw_test_fewest_parts (&picture, white_and_black, i % 10 == 0 ? parts->len + 1 : MAX (parts->len, 1) - 1);

    if (parts->len != fewest)
      g_test_fail_printf ("Picture %d has %u parts, and needs %u", i, parts->len, fewest);
  }
}

static void
test_nothing_needs_no_parts (void)
{
  for (int side = 0; side < 40; side += 13) {
    g_auto (TwPicture) picture = { 0 };
    g_autoptr (GArray) parts = NULL;

    tw_picture_reset (&picture, side, side);
    parts = cover_exactly (&picture, white_and_black, NULL);
    g_assert_cmpuint (parts->len, ==, 0);
  }
}

static void
test_overlay (void)
{
  g_auto (TwPicture) picture =
      tw_test_picture ((const char *[]){ "00110000", "00222200", "00272200", "00227711", NULL });
  g_autoptr (GArray) parts = cover_exactly (&picture, white_and_black, NULL);

  g_assert_cmpuint (parts->len, ==, 2);
  g_assert_true (!part_at (parts, 0)->multicolour && part_at (parts, 1)->multicolour);
  g_assert_cmpint (part_at (parts, 0)->y, ==, part_at (parts, 1)->y);
}

static void
test_expands_only_to_save_a_part (void)
{
  for (int width = 24; width <= 48; width += 24) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (3);
    g_auto (TwPicture) picture = tw_test_noise_picture (rand, width, 21, 4, 3);
    g_autoptr (GArray) parts = cover_exactly (&picture, white_and_black, NULL);

    g_assert_cmpuint (parts->len, ==, 1);
    g_assert_cmpint (part_at (parts, 0)->expanded, ==, width == 48);
  }
}

/* Parts that start on the two dots' own rows would be on the same lines. */
static void
test_spares_the_multiplexer (void)
{
  g_auto (TwPicture) picture = { 0 };
  g_autoptr (GArray) parts = NULL;

  tw_picture_reset (&picture, 8, 20);
  tw_test_fill_picture (&picture, (TwRect){ 0, 0, 2, 2 }, 2);
  tw_test_fill_picture (&picture, (TwRect){ 0, 12, 2, 2 }, 3);
  parts = cover_exactly (&picture, white_and_black, NULL);
  g_assert_cmpuint (parts->len, ==, 2);
  g_assert_cmpuint (find_load (parts), ==, 1);
}

static TwPart
random_part (GRand *rand)
{
  TwPart part = { .x = g_rand_int_range (rand, -70, 120) };

  part.y = g_rand_int_range (rand, -30, 80);
  part.colour = g_rand_int_range (rand, 0, 5);
  part.multicolour = g_rand_boolean (rand);
  part.expanded = g_rand_boolean (rand);
  part.pinned = g_rand_boolean (rand);
  return part;
}

static void
test_keeps_pinned_parts (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int i = 0; i < (g_test_slow () ? 25 : 8); i++) {
    g_auto (TwPicture) picture = random_picture (rand);
    g_autoptr (GArray) current = g_array_new (FALSE, FALSE, sizeof (TwPart));
    g_autoptr (GArray) parts = NULL;

    for (int count = 0; count < 8; count++)
      g_array_append_vals (current, (TwPart[]){ random_part (rand) }, 1);
    parts = cover_exactly (&picture, white_and_black, current);
    for (guint old = 0; old < current->len; old++) {
      guint copies = 0;

      for (guint new = 0; new < parts->len; new ++)
        copies += memcmp (part_at (current, old), part_at (parts, new), sizeof (TwPart)) == 0;
      g_assert_true (copies == 1 || !part_at (current, old)->pinned);
    }
  }
}

static void
test_pinned_parts_do_their_share (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_auto (TwPicture) picture = tw_test_noise_picture (rand, 40, 21, 2, 3);
  g_autoptr (GArray) current = g_array_new (FALSE, FALSE, sizeof (TwPart));
  g_autoptr (GArray) parts = NULL;

  g_array_append_vals (current, (TwPart[]){ { -4, 0, 2, TRUE, FALSE, TRUE }, { 3, 3, 5, FALSE, FALSE, FALSE } }, 2);
  parts = cover_exactly (&picture, white_and_black, current);
  g_assert_cmpuint (parts->len, ==, 2);
  g_assert_cmpint (part_at (parts, 0)->pinned + part_at (parts, 1)->pinned, ==, 1);
}

static void
test_repeatable (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_auto (TwPicture) picture = tw_test_creature_picture (rand, 96, 84, 9);
  g_autoptr (GArray) first = cover_exactly (&picture, white_and_black, NULL);
  g_autoptr (GArray) second = cover_exactly (&picture, white_and_black, first);

  g_assert_cmpmem (first->data, first->len * sizeof (TwPart), second->data, second->len * sizeof (TwPart));
}

static TwFrame *
new_frame (TwId sprite, const TwPicture *picture, TwPoint offset, gboolean mirrored)
{
  TwFrame *frame = tw_record_new (TW_KIND_FRAME, sprite, "");

  tw_picture_reset (&frame->picture, picture->width + offset.x, picture->height + offset.y);
  for (int y = 0; y < picture->height; y++) {
    for (int x = 0; x < picture->width; x++)
      tw_test_fill_picture (&frame->picture, (TwRect){ x + offset.x, y + offset.y, 1, 1 },
                            picture->pixels[y * picture->width + (mirrored ? picture->width - 1 - x : x)]);
  }
  return frame;
}

/* How many of the second frame's images are not among the first's, either way round. */
static guint
count_new_images (const TwFrame *first, const TwFrame *second)
{
  g_autofree TwSpriteImage *old = g_new (TwSpriteImage, first->parts->len);
  g_autofree TwSpriteImage *images = g_new (TwSpriteImage, second->parts->len);
  guint count = 0;

  g_assert_cmpuint (tw_cut_parts (&first->picture, first->parts, white_and_black, old, NULL), ==, 0);
  g_assert_cmpuint (tw_cut_parts (&second->picture, second->parts, white_and_black, images, NULL), ==, 0);
  for (guint i = 0; i < second->parts->len; i++) {
    const TwSpriteImage mirrored = tw_mirror_image (&images[i], part_at (second->parts, i)->multicolour);
    gboolean found = FALSE;

    for (guint j = 0; j < first->parts->len; j++)
      found |= memcmp (&old[j], &images[i], sizeof mirrored) == 0 || memcmp (&old[j], &mirrored, sizeof mirrored) == 0;
    count += !found;
  }
  return count;
}

static void
test_reuses_images (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (int i = 0; i < 12; i++) {
    g_autoptr (TwProject) project = tw_project_new ();
    g_auto (TwPicture) picture = tw_test_creature_picture (rand, 60, 50, 4);
    const TwId sprite = tw_test_put (project, tw_record_new (TW_KIND_SPRITE, TW_ID_NONE, "Creature"));
    TwFrame *first = new_frame (sprite, &picture, (TwPoint){ 0, 0 }, FALSE);
    TwFrame *second = new_frame (sprite, &picture, (TwPoint){ i, 3 }, i % 2);

    tw_frame_cover (tw_project_peek (project), first, 1);
    tw_test_put (project, first);
    tw_frame_cover (tw_project_peek (project), second, 1);
    g_assert_cmpuint (second->parts->len, <=, first->parts->len);
    if (second->parts->len == first->parts->len && find_load (second->parts) >= find_load (first->parts))
      g_assert_cmpuint (count_new_images (first, second), ==, 0);
    tw_record_unref (second);
  }
}

static void
test_covers_limbs (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_auto (TwPicture) red = tw_test_picture ((const char *[]){ "22..", NULL });
  g_auto (TwPicture) green = tw_test_picture ((const char *[]){ "..55", NULL });
  const TwId sprite = tw_test_put (project, tw_record_new (TW_KIND_SPRITE, TW_ID_NONE, "Creature"));
  const TwId arm = tw_test_put (project, new_frame (sprite, &green, (TwPoint){ 0, 0 }, FALSE));
  TwFrame *body = new_frame (sprite, &red, (TwPoint){ 0, 0 }, FALSE);

  g_array_append_vals (body->limbs, &(TwLimb){ .frame = arm, .point = g_strdup ("") }, 1);
  tw_frame_cover (tw_project_peek (project), body, 1);
  g_assert_cmpuint (body->parts->len, ==, 2);
  g_assert_cmpint (MAX (part_at (body->parts, 0)->colour, part_at (body->parts, 1)->colour), ==, 5);
  tw_record_unref (body);
}

static void
test_noisy_canvas (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (int colours = 1; colours <= 16; colours += colours < 3 ? 1 : 13) {
    g_auto (TwPicture) picture = tw_test_noise_picture (rand, TW_CANVAS_WIDTH, TW_CANVAS_HEIGHT, 2, colours);

    g_array_unref (cover_exactly (&picture, white_and_black, NULL));
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/cover/exact-and-no-worse-than-a-grid", test_exact_and_no_worse_than_a_grid);
  g_test_add_func ("/cover/nothing-needs-no-parts", test_nothing_needs_no_parts);
  g_test_add_func ("/cover/overlay", test_overlay);
  g_test_add_func ("/cover/expands-only-to-save-a-part", test_expands_only_to_save_a_part);
  g_test_add_func ("/cover/spares-the-multiplexer", test_spares_the_multiplexer);
  g_test_add_func ("/cover/keeps-pinned-parts", test_keeps_pinned_parts);
  g_test_add_func ("/cover/pinned-parts-do-their-share", test_pinned_parts_do_their_share);
  g_test_add_func ("/cover/repeatable", test_repeatable);
  g_test_add_func ("/cover/covers-limbs", test_covers_limbs);
  g_test_add_func ("/cover/noisy-canvas", test_noisy_canvas);
  g_test_add_func ("/cover/reuses-images", test_reuses_images);
  g_test_add_func ("/cover/true-minimum", test_true_minimum);
  return g_test_run ();
}

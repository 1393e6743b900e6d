/* Cover, judged by tw_cut_parts. */
#include "model/sprites/cover.h"

#include "tests/features/sprites/pictures.h"
#include "tests/support/support.h"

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
test_exact (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 60; i++) {
    g_auto (TwPicture) picture = random_picture (rand);
    const int shared[2] = { g_rand_int_range (rand, 0, 3), g_rand_int_range (rand, 0, 3) };
    g_autoptr (GArray) parts = tw_cover (&picture, shared, NULL, NULL);

    g_assert_cmpuint (tw_cut_parts (&picture, parts, shared, NULL, NULL), ==, 0);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/cover/exact", test_exact);
  return g_test_run ();
}

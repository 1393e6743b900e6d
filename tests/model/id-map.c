#include "model/id-map.h"

#include "tests/support/support.h"

#define IDS 300

/* Few ids, with 0 among them, so that they crowd, come back and wrap around the end. */
static void
test_against_an_array (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  gconstpointer expected[IDS] = { NULL };
  TwIdMap map = { 0 }, copy;
  gsize count = 0;

  g_assert_null (tw_id_map_get (&map, TW_ID_NONE));
  for (guint step = 1; step < 5000; step++) {
    const TwId place = (TwId) g_rand_int_range (rand, 0, (int) MIN (step / 8 + 1, IDS));

    count -= expected[place] != NULL;
    expected[place] = g_rand_int_range (rand, 0, 5) < 3 ? GUINT_TO_POINTER (step) : NULL;
    count += expected[place] != NULL;
    tw_id_map_set (&map, place * place * place, expected[place]);
    g_assert_cmpuint (map.count, ==, count);
    for (TwId i = 0; i < IDS; i++)
      g_assert_true (tw_id_map_get (&map, i * i * i) == expected[i]);
  }
  copy = tw_id_map_copy (&map);
  tw_id_map_clear (&map);
  for (TwId i = 0; i < IDS; i++)
    g_assert_true (tw_id_map_get (&copy, i * i * i) == expected[i]);
  tw_id_map_clear (&copy);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/id-map/against-an-array", test_against_an_array);
  return g_test_run ();
}

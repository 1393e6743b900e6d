/* Cut-off and corrupted files. Run under the sanitizers, these also show that no read strays. */
#include "importers/import.h"
#include "tests/importers/covert-files.h"
#include "tests/importers/importing.h"

#define NEAR_END (g_test_slow () ? 64U : 16U)
#define MAX_CUTS (g_test_slow () ? 300 : 75)
#define CORRUPTIONS 150
#define VIEW_SIZE 8

typedef struct {
  const char *test;
  const char *name;       /* of the file to damage */
  GBytes *(*make) (void); /* its contents, unless it is a sample */
  const char *sample;
  gsize optional_end;
} Case;

static const Case cases[] = {
  { "framework-map", "w.map", tw_test_covert_framework_map, NULL, 0 },
  { "ranger-map", "w.map", tw_test_covert_ranger_map, NULL, 0 },
  { "charsets", "w.chr", tw_test_covert_charsets, NULL, 0 },
  { "framework-sprite", "s.spr", tw_test_covert_framework_sprite, NULL, 0 },
  { "ranger-sprite", "s.spr", tw_test_covert_ranger_sprite, NULL, 0 },
  { "sample-map", "w.map", NULL, "samples/covert/bg/world.map", VIEW_SIZE },
  { "sample-charsets", "w.chr", NULL, "samples/covert/bg/world.chr", 0 },
  { "sample-sprite", "s.spr", NULL, "samples/covert/spr/enemy.spr", 0 },
};

static GBytes *
read_sample (const char *name)
{
  g_autofree char *path = tw_test_shared (name);

  return path != NULL ? tw_test_read (path) : NULL;
}

/* Writes a whole world, and returns the contents of the file to damage. */
static GBytes *
prepare (const Case *test)
{
  GBytes *map = test->sample != NULL ? read_sample ("samples/covert/bg/world.map") : tw_test_covert_framework_map ();

  if (map == NULL)
    return NULL;
  tw_test_save ("w.map", map);
  tw_test_save ("w.chr",
                test->sample != NULL ? read_sample ("samples/covert/bg/world.chr") : tw_test_covert_charsets ());
  return test->sample != NULL ? read_sample (test->sample) : test->make ();
}

static const char *
file_to_import (const Case *test)
{
  return g_str_equal (test->name, "w.chr") ? "w.map" : test->name;
}

/* Every length near each end, and an even spread between. */
static gsize
next_cut (gsize length, gsize size)
{
  if (length < NEAR_END || size - length <= NEAR_END)
    return length + 1;
  return MIN (length + size / MAX_CUTS + 1, size - NEAR_END);
}

static void
test_cut (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (GBytes) whole = prepare (test);
  g_autofree char *quoted = g_strdup_printf ("\"%s\" is ", test->name);
  gsize size = whole != NULL ? g_bytes_get_size (whole) : 0;

  for (gsize length = 0; length < size; length = next_cut (length, size)) {
    if (length == size - test->optional_end)
      continue;
    tw_test_save (test->name, g_bytes_new_from_bytes (whole, 0, length));
    tw_test_import_fails (file_to_import (test), TW_ERROR_DAMAGED, quoted);
  }
}

static void
test_filled (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (GBytes) whole = prepare (test);

  for (int filler = 0; whole != NULL && filler <= 0xff; filler += 0xff) {
    gsize size = g_bytes_get_size (whole);

    tw_test_save (test->name, g_bytes_new_take (memset (g_malloc (size), filler, size), size));
    tw_test_import_fails (file_to_import (test), TW_ERROR_DAMAGED, test->name);
  }
}

/* Most of a file's structure lies near its start. */
static GBytes *
corrupt (GBytes *whole, GRand *random)
{
  gsize size = g_bytes_get_size (whole);
  guint8 *bytes = g_memdup2 (g_bytes_get_data (whole, NULL), size);

  for (int left = g_rand_int_range (random, 1, 4); left > 0; left--) {
    gsize reach = g_rand_boolean (random) ? size : MIN (size, 48);

    bytes[g_rand_int_range (random, 0, (int) reach)] = (guint8) g_rand_int (random);
  }
  return g_bytes_new_take (bytes, size);
}

/* A changed pixel leaves a good file, so an import may succeed. Either way, the project can return to what it was. */
static void
test_corrupted (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (GBytes) whole = prepare (test);
  g_autoptr (GRand) random = g_rand_new_with_seed (64);
  g_autoptr (TwProject) project = tw_project_new ();
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  g_autofree char *path = tw_test_path (file_to_import (test));
  g_autoptr (GFile) file = g_file_new_for_path (path);
  int refused = 0;

  if (whole == NULL)
    return;
  for (int i = 0; i < CORRUPTIONS; i++) {
    g_autoptr (GError) error = NULL;

    tw_test_save (test->name, corrupt (whole, random));
    if (tw_import (project, file, NULL, &error)) {
      g_assert_true (tw_project_undo (project, NULL));
    } else {
      tw_assert_contains (error->message, g_str_equal (test->name, "s.spr") ? "\"s.spr\"" : "\"w.");
      refused++;
    }
    g_assert_true (tw_snapshot_equal (before, tw_project_peek (project)));
  }
  g_assert_cmpint (refused, >, 0);
}

static void
add (const char *what, const Case *test, GTestDataFunc function)
{
  g_autofree char *path = g_strdup_printf ("/covert/damage/%s/%s", test->test, what);

  g_test_add_data_func (path, test, function);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    add ("cut", &cases[i], test_cut);
    add ("filled", &cases[i], test_filled);
    add ("corrupted", &cases[i], test_corrupted);
  }
  return g_test_run ();
}

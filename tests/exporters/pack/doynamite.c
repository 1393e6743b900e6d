/* The packer and the unpacker. */
#include "exporters/pack/doynamite.h"
#include "model/error.h"
#include "tests/exporters/pack/inputs.h"
#include "tests/exporters/pack/smallest.h"
#include "tests/support/support.h"

#include <glib/gstdio.h>

static void
assert_unpacks_to (GBytes *stream, GBytes *data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) unpacked = tw_doynamite_unpack (stream, &error);

  g_assert_no_error (error);
  g_assert_true (g_bytes_equal (unpacked, data));
}

static void
assert_refused (GBytes *stream, TwError code, const char *words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) unpacked = tw_doynamite_unpack (stream, &error);

  g_assert_null (unpacked);
  g_assert_error (error, TW_ERROR, (int) code);
  g_assert_nonnull (g_strrstr (error->message, words));
}

static gsize
round_trip (GBytes *data)
{
  g_autoptr (GBytes) stream = tw_doynamite_pack (data);

  assert_unpacks_to (stream, data);
  return g_bytes_get_size (stream);
}

static void
test_samples (void)
{
  for (const TwTestPackSample *sample = tw_test_pack_samples; sample->name != NULL; sample++) {
    g_autoptr (GBytes) data = tw_test_pack_sample (sample->name, "bin");
    g_autoptr (GBytes) reference = tw_test_pack_sample (sample->name, "lz");

    if (data == NULL || reference == NULL)
      return;
    assert_unpacks_to (reference, data);
    g_assert_cmpuint (round_trip (data), ==, sample->smallest);
  }
}

static void
assert_tool_agrees (const char *tool, GBytes *data)
{
  g_autofree char *path = tw_test_path ("packed.lz");
  g_autoptr (GBytes) stream = tw_doynamite_pack (data);
  g_auto (TwTestRun) run = { 0 };

  tw_test_write (path, stream);
  run = tw_test_run (tool, path, NULL);
  g_assert_cmpstr (run.err, ==, "");
  g_assert_true (g_bytes_equal (run.out, data));
  g_assert_cmpint (g_remove (path), ==, 0);
}

static void
test_independent_decoder (void)
{
  g_autofree char *tool = tw_test_shared ("tools/undoynamite");
  g_autoptr (GPtrArray) inputs = tw_test_pack_inputs ();

  if (tool == NULL)
    return;
  for (const TwTestPackSample *sample = tw_test_pack_samples; sample->name != NULL; sample++) {
    g_autoptr (GBytes) data = tw_test_pack_sample (sample->name, "bin");

    assert_tool_agrees (tool, data);
  }
  /* The tool is slow to start, so it sees them all only with `-m slow`. */
  for (guint i = 0; i < inputs->len; i += g_test_slow () ? 1 : 29)
    assert_tool_agrees (tool, inputs->pdata[i]);
}

static void
test_edges_and_textures (void)
{
  g_autoptr (GPtrArray) inputs = tw_test_pack_inputs ();

  for (guint i = 0; i < inputs->len; i++) {
    gsize size = round_trip (inputs->pdata[i]);

    if (g_bytes_get_size (inputs->pdata[i]) < 2000)
      g_assert_cmpuint (size, ==, tw_test_smallest_stream (inputs->pdata[i]));
  }
}

static void
test_smallest_of_small_inputs (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < 1000; i++) {
    g_autoptr (GBytes) data = tw_test_pack_texture (random, i % TW_TEST_TEXTURES, 1 + i / 4);

    g_assert_cmpuint (round_trip (data), ==, tw_test_smallest_stream (data));
  }
}

/* The packer finds matches 64 KB at a time, and must lose none where two such blocks meet. */
static void
test_smallest_across_blocks (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (GBytes) data = tw_test_pack_texture (random, TW_TEST_REPEATS, 70000);

  g_assert_cmpuint (round_trip (data), ==, tw_test_smallest_stream (data));
}

static void
test_large_inputs (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (TwTestTexture texture = 0; texture < TW_TEST_TEXTURES; texture++) {
    g_autoptr (GBytes) data = tw_test_pack_texture (random, texture, 3 * 65536 + texture - 1);

    g_assert_cmpuint (round_trip (data), <, g_bytes_get_size (data) / 100 * 101);
  }
}

static gpointer
pack_in_thread (gpointer data)
{
  return tw_doynamite_pack (data);
}

static void
test_threads (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (GBytes) data = tw_test_pack_texture (random, TW_TEST_RUNS, 100000);
  GThread *thread = g_thread_new ("pack", pack_in_thread, data);
  g_autoptr (GBytes) here = tw_doynamite_pack (data);
  g_autoptr (GBytes) there = g_thread_join (thread);

  g_assert_true (g_bytes_equal (here, there));
}

static void
test_cut_off (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  g_autoptr (GBytes) data = tw_test_pack_texture (random, TW_TEST_REPEATS, 3000);
  g_autoptr (GBytes) stream = tw_doynamite_pack (data);

  for (gsize size = 0; size < g_bytes_get_size (stream); size++) {
    g_autoptr (GBytes) start = g_bytes_new (g_bytes_get_data (stream, NULL), size);

    assert_refused (start, TW_ERROR_DAMAGED, "cut off");
  }
}

static void
test_damaged (void)
{
  static const struct {
    guint8 bytes[8];
    gsize size;
    const char *words;
  } cases[] = {
    { { 0xc7, 'A', 0x80, 0x00, 0x80, 0x00 }, 6, "follows the end marker" },
    { { 0xfe, 'A', 0x0f, 0x00, 0x01 }, 5, "before the start" }, /* one byte, then two from offset 2 */
    { { 0x80, 0x00, 0xc0, 0x00 }, 4, "over 256" },              /* a run of 257 */
    { { 0xc7, 'A', 0x80, 0x01, 0x80, 0x00 }, 6, "over 256" },   /* a match of 258 */
    { { 0x80, 0x00, 0x00, 0x00, 0x00, 0x00 }, 6, "over 256" },  /* a length that never stops */
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) stream = g_bytes_new (cases[i].bytes, cases[i].size);

    assert_refused (stream, TW_ERROR_DAMAGED, cases[i].words);
  }
}

static void
test_changed_bits (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autoptr (GBytes) data = tw_test_pack_texture (random, TW_TEST_FEW_VALUES, 500);
  g_autoptr (GBytes) stream = tw_doynamite_pack (data);
  gsize size = g_bytes_get_size (stream);

  for (gsize bit = 0; bit < size * 8; bit++) {
    guint8 *bytes = g_memdup2 (g_bytes_get_data (stream, NULL), size);
    g_autoptr (GBytes) changed = NULL;
    g_autoptr (GBytes) unpacked = NULL;
    g_autoptr (GError) error = NULL;

    bytes[bit / 8] ^= 1 << bit % 8;
    changed = g_bytes_new_take (bytes, size);
    unpacked = tw_doynamite_unpack (changed, &error);
    g_assert_true ((unpacked == NULL) == g_error_matches (error, TW_ERROR, TW_ERROR_DAMAGED));
  }
}

/* A stream of `size` zeros, too many to pack in a quick test. After the first few tokens, four matches of 256 bytes
 * fill 11 bytes, so a short stream can be stretched by repeating those. */
static GBytes *
stream_of_zeros (gsize size)
{
  gsize seed_size = 8192 + size % 1024;
  g_autoptr (GBytes) zeros = g_bytes_new_take (g_malloc0 (seed_size), seed_size);
  g_autoptr (GBytes) seed = tw_doynamite_pack (zeros);
  const guint8 *bytes = g_bytes_get_data (seed, NULL);
  GByteArray *stream = g_byte_array_append (g_byte_array_new (), bytes, 40);

  for (gsize made = seed_size; made < size; made += 1024)
    g_byte_array_append (stream, bytes + 40, 11);
  return g_byte_array_free_to_bytes (g_byte_array_append (stream, bytes + 40, g_bytes_get_size (seed) - 40));
}

static void
test_limit (void)
{
  gsize limit = (gsize) TW_DOYNAMITE_MAX_SIZE;
  g_autoptr (GBytes) zeros = g_bytes_new_take (g_malloc0 (limit), limit);
  g_autoptr (GBytes) exact = stream_of_zeros (limit);
  g_autoptr (GBytes) over = stream_of_zeros (limit + 1);

  assert_unpacks_to (exact, zeros);
  assert_refused (over, TW_ERROR_TOO_LARGE, "16 MB");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/doynamite/samples", test_samples);
  g_test_add_func ("/doynamite/independent-decoder", test_independent_decoder);
  g_test_add_func ("/doynamite/edges-and-textures", test_edges_and_textures);
  g_test_add_func ("/doynamite/smallest-of-small-inputs", test_smallest_of_small_inputs);
  g_test_add_func ("/doynamite/smallest-across-blocks", test_smallest_across_blocks);
  g_test_add_func ("/doynamite/large-inputs", test_large_inputs);
  g_test_add_func ("/doynamite/threads", test_threads);
  g_test_add_func ("/doynamite/cut-off", test_cut_off);
  g_test_add_func ("/doynamite/damaged", test_damaged);
  g_test_add_func ("/doynamite/changed-bits", test_changed_bits);
  g_test_add_func ("/doynamite/limit", test_limit);
  return g_test_run ();
}

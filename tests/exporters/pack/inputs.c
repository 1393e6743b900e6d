#include "tests/exporters/pack/inputs.h"

#include "tests/support/support.h"

const TwTestPackSample tw_test_pack_samples[] = {
  { "blocks", 135 }, { "charset", 263 }, { "map", 965 },      { "noise-256", 262 }, { "noise", 708 },
  { "one-byte", 5 }, { "song", 1762 },   { "sprites", 1904 }, { "zeros", 16 },      { NULL, 0 },
};

static const guint last_offsets[] = { 8, 16, 72, 144, 328, 1168, 1352, 9360 };

GBytes *
tw_test_pack_sample (const char *name, const char *extension)
{
  g_autofree char *file = g_strdup_printf ("samples/doynamite/%s.%s", name, extension);
  g_autofree char *path = tw_test_shared (file);

  return path != NULL ? tw_test_read (path) : NULL;
}

static void
add_byte (GByteArray *data, guint8 byte)
{
  g_byte_array_append (data, &byte, 1);
}

static void
add_noise (GByteArray *data, GRand *random, int values, guint length)
{
  while (length-- > 0)
    add_byte (data, g_rand_int_range (random, 0, values));
}

static void
add_copy (GByteArray *data, guint offset, guint length)
{
  while (length-- > 0 && offset <= data->len)
    add_byte (data, data->data[data->len - offset]);
}

/* From 1 to 512, as often short as long. */
static guint
any_length (GRand *random)
{
  return 1 + g_rand_int_range (random, 0, 1 << g_rand_int_range (random, 0, 10));
}

GBytes *
tw_test_pack_texture (GRand *random, TwTestTexture texture, guint size)
{
  GByteArray *data = g_byte_array_new ();
  int values = texture == TW_TEST_NOISE || texture == TW_TEST_REPEATS ? 256 : g_rand_int_range (random, 2, 12);

  while (data->len < size) {
    guint edge = last_offsets[g_rand_int_range (random, 0, G_N_ELEMENTS (last_offsets))];

    add_noise (data, random, values, texture == TW_TEST_RUNS ? 1 : any_length (random) - 1);
    if (texture == TW_TEST_RUNS)
      add_copy (data, 1, any_length (random));
    else if (texture == TW_TEST_REPEATS) {
      edge += g_rand_int_range (random, -1, 3);
      add_copy (data, edge, any_length (random));
    }
  }
  return g_byte_array_free_to_bytes (g_byte_array_set_size (data, size));
}

/* `fresh` bytes in which no pair comes twice, then `repeated` more that start again from the first. */
static GBytes *
repeat_after (guint fresh, guint repeated)
{
  GByteArray *data = g_byte_array_new ();

  for (guint at = 0; at < fresh; at++)
    add_byte (data, at * (at / 256 * 2 + 1));
  add_copy (data, fresh, repeated);
  return g_byte_array_free_to_bytes (data);
}

GPtrArray *
tw_test_pack_inputs (void)
{
  static const guint lengths[] = { 1, 2, 3, 127, 128, 129, 255, 256, 257, 258, 511, 512, 513 };
  GPtrArray *inputs = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  g_ptr_array_add (inputs, g_bytes_new (NULL, 0));
  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++) {
    g_ptr_array_add (inputs, repeat_after (lengths[i], 0));
    g_ptr_array_add (inputs, repeat_after (lengths[i], 5));
    g_ptr_array_add (inputs, repeat_after (1, lengths[i]));
  }
  for (guint i = 0; i < G_N_ELEMENTS (last_offsets); i++) {
    for (guint offset = last_offsets[i]; offset <= last_offsets[i] + 1; offset++) {
      g_ptr_array_add (inputs, repeat_after (offset, 2));
      g_ptr_array_add (inputs, repeat_after (offset, 40));
    }
  }
  for (guint size = 20; size <= 20480; size *= 2)
    for (TwTestTexture texture = 0; texture < TW_TEST_TEXTURES; texture++)
      g_ptr_array_add (inputs, tw_test_pack_texture (random, texture, size + g_rand_int_range (random, 0, size / 2)));
  return inputs;
}

#include "tests/exporters/media/files.h"

#include "exporters/pack/doynamite.h"

GPtrArray *
tw_test_files_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
}

static void
add (GPtrArray *files, guint16 first_word, GBytes *rest)
{
  GByteArray *file = g_byte_array_new ();

  g_byte_array_append (file, (guint8[]){ first_word & 0xff, first_word >> 8 }, 2);
  g_byte_array_append (file, g_bytes_get_data (rest, NULL), g_bytes_get_size (rest));
  g_ptr_array_add (files, g_byte_array_free_to_bytes (file));
}

void
tw_test_files_add_plain (GPtrArray *files, GBytes *contents)
{
  add (files, g_bytes_get_size (contents), contents);
}

void
tw_test_files_add_packed (GPtrArray *files, GBytes *contents)
{
  g_autoptr (GBytes) stream = tw_doynamite_pack (contents);

  add (files, 0, stream);
}

GBytes *
tw_test_files_contents (gsize size, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  guint8 *data = g_malloc (size);

  for (gsize i = 0; i < size; i++)
    data[i] = i % 64 >= 32 ? data[i - 29] : g_rand_int (random);
  return g_bytes_new_take (data, size);
}

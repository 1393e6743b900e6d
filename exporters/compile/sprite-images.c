#include "exporters/compile/sprite-images.h"

#include "exporters/compile/compile.h"

#define WORD 2
#define SLICES (TW_PART_ROW_BYTES * TW_PART_HEIGHT / C64_SLICE_LINES)

struct TwSpriteImages {
  TwModule *module;
  GHashTable *offsets; /* GBytes of a sliced image -> where it is, plus 1 */

  /* The bank that is being filled */
  guint table[C64_MAX_BANK_IMAGES];
  guint count;
  GArray *pointers; /* guint: the words that are to hold its address */
};

TwSpriteImages *
tw_sprite_images_new (TwModule *module)
{
  TwSpriteImages *images = g_new0 (TwSpriteImages, 1);

  images->module = module;
  images->offsets = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  images->pointers = g_array_new (FALSE, FALSE, sizeof (guint));
  return images;
}

static GBytes *
slice (const TwSpriteImage *image, gboolean multicolour)
{
  guint8 sliced[WORD + sizeof image->bytes];
  int flags = multicolour ? C64_IMAGE_MULTICOLOUR : 0;
  gsize size = WORD;

  for (int i = 0; i < SLICES; i++) {
    const guint8 *top = &image->bytes[i / TW_PART_ROW_BYTES * C64_SLICE_LINES * TW_PART_ROW_BYTES];
    guint8 any = 0;

    for (int line = 0; line < C64_SLICE_LINES; line++)
      any |= sliced[size + line] = top[line * TW_PART_ROW_BYTES + i % TW_PART_ROW_BYTES];
    if (any != 0) {
      flags |= 0x8000 >> i;
      size += C64_SLICE_LINES;
    }
  }
  tw_put_word (sliced, flags);
  return g_bytes_new (sliced, size);
}

static void
write_bank (TwSpriteImages *images)
{
  guint bank = tw_module_add (images->module, NULL, WORD + 2 * images->count);
  guint table = tw_module_add (images->module, NULL, WORD * images->count);

  tw_module_point (images->module, bank, table - WORD); /* images count from 1 */
  for (guint i = 0; i < images->count; i++)
    tw_module_point (images->module, table + WORD * i, images->table[i]);
  for (guint i = 0; i < images->pointers->len; i++)
    tw_module_point (images->module, g_array_index (images->pointers, guint, i), bank);
  g_array_set_size (images->pointers, 0);
  images->count = 0;
}

void
tw_sprite_images_reserve (TwSpriteImages *images, guint count)
{
  if (images->count + count > C64_MAX_BANK_IMAGES)
    write_bank (images);
}

guint8
tw_sprite_images_add (TwSpriteImages *images, const TwSpriteImage *image, gboolean multicolour)
{
  TwSpriteImage mirror_image = tw_mirror_image (image, multicolour);
  g_autoptr (GBytes) plain = slice (image, multicolour);
  g_autoptr (GBytes) mirrored = slice (&mirror_image, multicolour);
  gboolean is_mirrored = !g_bytes_equal (plain, mirrored) && g_hash_table_contains (images->offsets, mirrored);
  guint offset = GPOINTER_TO_UINT (g_hash_table_lookup (images->offsets, is_mirrored ? mirrored : plain));
  guint index = 0;

  if (offset == 0) {
    offset = tw_module_add (images->module, g_bytes_get_data (plain, NULL), g_bytes_get_size (plain)) + 1;
    g_hash_table_insert (images->offsets, g_steal_pointer (&plain), GUINT_TO_POINTER (offset));
  }
  while (index < images->count && images->table[index] != offset - 1)
    index++;
  if (index == images->count)
    images->table[images->count++] = offset - 1;
  return (guint8) (2 * (index + 1) + is_mirrored);
}

void
tw_sprite_images_point (TwSpriteImages *images, guint at)
{
  g_array_append_val (images->pointers, at);
}

void
tw_sprite_images_finish (TwSpriteImages *images)
{
  write_bank (images);
  g_hash_table_unref (images->offsets);
  g_array_unref (images->pointers);
  g_free (images);
}

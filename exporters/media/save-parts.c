#include "exporters/media/save-parts.h"

#include "c64runtime/include/layout.h"
#include "exporters/media/crt.h"
#include "exporters/media/medium.h"

enum {
  FILE_BLOCKS = 4, /* see save.inc */
  LOAD_ADDRESS_SIZE = 2,
};

guint
tw_save_parts (TwTarget target)
{
  return tw_target_info (target)->is_disk ? 2 * C64_MAX_SAVE_SLOTS : 1;
}

GBytes *
tw_erased_eeprom (void)
{
  return g_bytes_new_take (memset (g_malloc (C64_EEPROM_BYTES), TW_CRT_ERASED, C64_EEPROM_BYTES), C64_EEPROM_BYTES);
}

static gboolean
has_size (TwTarget target, GBytes *part)
{
  return g_bytes_get_size (part) == (target == TW_TARGET_GMOD2 ? C64_EEPROM_BYTES : FILE_BLOCKS * TW_BLOCK_SIZE);
}

static gboolean
is_written (GBytes *part)
{
  gsize size = 0;
  const guint8 *bytes = g_bytes_get_data (part, &size);

  return memcmp (bytes + LOAD_ADDRESS_SIZE, bytes + LOAD_ADDRESS_SIZE + 1, size - LOAD_ADDRESS_SIZE - 1) != 0;
}

static gboolean
find_blocks (TwTarget target, GBytes *image, guint part, gsize *offsets)
{
  g_autofree char *name = g_strdup_printf ("S%u", part);

  return tw_dos_find_blocks ((target == TW_TARGET_D64 ? &tw_medium_d64 : &tw_medium_d81)->format, image, name, offsets,
                             FILE_BLOCKS);
}

static GBytes *
read_disk (TwTarget target, GBytes *image, guint part)
{
  gsize offsets[FILE_BLOCKS];
  GByteArray *file;

  if (!find_blocks (target, image, part, offsets))
    return NULL;
  file = g_byte_array_new ();
  for (int i = 0; i < FILE_BLOCKS; i++)
    g_byte_array_append (file, (const guint8 *) g_bytes_get_data (image, NULL) + offsets[i], TW_BLOCK_SIZE);
  return g_byte_array_free_to_bytes (file);
}

static GBytes *
write_disk (TwTarget target, GBytes *image, guint part, const guint8 *contents)
{
  gsize offsets[FILE_BLOCKS];
  GByteArray *copy;

  if (!find_blocks (target, image, part, offsets))
    return NULL;
  copy = g_bytes_unref_to_array (g_bytes_ref (image));
  for (gsize i = 0; i < FILE_BLOCKS; i++)
    memcpy (copy->data + offsets[i], contents + i * TW_BLOCK_SIZE, TW_BLOCK_SIZE);
  return g_byte_array_free_to_bytes (copy);
}

static gboolean
is_image (TwTarget target)
{
  return target == TW_TARGET_D64 || target == TW_TARGET_D81;
}

GBytes *
tw_save_part_get (TwTarget target, GBytes *file, guint part)
{
  g_autoptr (GBytes) saved = NULL;

  if (target == TW_TARGET_EASYFLASH)
    return tw_crt_copy_banks (file, C64_FIRST_SAVE_BANK);
  saved = is_image (target) ? read_disk (target, file, part) : g_bytes_ref (file);
  return saved != NULL && has_size (target, saved) && is_written (saved) ? g_steal_pointer (&saved) : NULL;
}

GBytes *
tw_save_part_put (TwTarget target, GBytes *file, guint part, GBytes *saved)
{
  if (target == TW_TARGET_EASYFLASH)
    return tw_crt_add_banks (file, saved, C64_FIRST_SAVE_BANK);
  if (!has_size (target, saved))
    return NULL;
  return is_image (target) ? write_disk (target, file, part, g_bytes_get_data (saved, NULL)) : g_bytes_ref (saved);
}

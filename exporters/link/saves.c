#include "exporters/link/saves.h"

#include <gio/gio.h>

void
tw_link_checkpoints (const TwCompiledGame *game, const TwBuildOptions *options, guint save_file, GByteArray *file,
                     C64Game *record)
{
  const TwGame *settings = tw_snapshot_game (game->snapshot);

  tw_put_word (record->kept_state, C64_HEAP_START + (int) file->len);
  tw_state_append (game->state, file);
  tw_put_word (record->state_size, (int) tw_state_size (game->state));
  tw_put_word (record->record_size, (int) tw_save_record_size (game));
  tw_save_layout (game, record->layout, sizeof record->layout);
  record->start_script[0] = record->on_start[offsetof (C64Far, file)];
  record->save_slots[0] = (guint8) settings->save_slots;
  record->save_file[0] = (guint8) save_file;
  record->continues[0] = settings->save_slots > 0 && !settings->title_menu && options->start_area == TW_ID_NONE;
}

static void
check_eeprom (const TwCompiledGame *game, GPtrArray *problems)
{
  const guint size = 2 * tw_save_record_size (game) * (guint) tw_save_slots (game);
  g_autofree char *most = tw_describe_saved (game);

  if (size > C64_EEPROM_BYTES)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "too-many-slots", tw_snapshot_game (game->snapshot),
                     "%d save slots take %u bytes, %u more than the %d of a GMod2, which has room for %u. In each "
                     "saved game, the most go to: %s.",
                     tw_save_slots (game), size, size - C64_EEPROM_BYTES, C64_EEPROM_BYTES, tw_eeprom_slots (game),
                     most);
}

static const char *
find_driver (TwTarget target)
{
  if (target == TW_TARGET_EASYFLASH)
    return "/tilewright/boot/easyflash-save.bin";
  return target == TW_TARGET_GMOD2 ? "/tilewright/boot/gmod2-save.bin" : "/tilewright/boot/disk-save.bin";
}

GBytes *
tw_link_save_file (const TwCompiledGame *game, TwTarget target, GPtrArray *problems)
{
  g_autoptr (GBytes) driver = g_resources_lookup_data (find_driver (target), G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  GByteArray *file = g_bytes_unref_to_array (
      g_resources_lookup_data ("/org/tilewright/engine/engine-slots", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL));

  if (target == TW_TARGET_GMOD2)
    check_eeprom (game, problems);
  g_byte_array_append (file, g_bytes_get_data (driver, NULL), (guint) g_bytes_get_size (driver));
  return g_byte_array_free_to_bytes (file);
}

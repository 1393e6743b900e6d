#include "exporters/media/media.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "c64runtime/include/layout.h"
#include "exporters/media/folder.h"
#include "exporters/media/medium.h"
#include "model/error.h"

#define CARTRIDGE_BANKS 64

static const TwMedium *const media[TW_N_TARGETS] = {
  [TW_TARGET_EASYFLASH] = &tw_medium_easyflash,
  [TW_TARGET_GMOD2] = &tw_medium_gmod2,
  [TW_TARGET_D64] = &tw_medium_d64,
  [TW_TARGET_D81] = &tw_medium_d81,
  [TW_TARGET_FILES] = &tw_medium_files,
};

const TwTargetInfo *
tw_target_info (TwTarget target)
{
  g_return_val_if_fail (target < TW_N_TARGETS, NULL);
  return &media[target]->info;
}

gboolean
tw_target_parse (const char *name, TwTarget *target)
{
  for (TwTarget candidate = 0; candidate < TW_N_TARGETS; candidate++)
    if (g_ascii_strcasecmp (name, media[candidate]->info.name) == 0) {
      *target = candidate;
      return TRUE;
    }
  return FALSE;
}

static GBytes *
boot_code (TwTarget target)
{
  return g_resources_lookup_data (media[target]->boot, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

GBytes *
tw_media_labels (TwTarget target)
{
  g_autofree char *path = g_strconcat (media[target]->boot, ".labels", NULL);

  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

gsize
tw_media_footprint (TwTarget target, gsize size)
{
  gsize unit = media[target]->unit;

  return (size + unit - 1) / unit * unit;
}

/* The title in characters that a C64 shows and a drive takes literally. Any others part the words. */
static char *
name_from_title (const char *title)
{
  g_autofree char *ascii = g_str_to_ascii (title, "C");
  GString *name = g_string_new (NULL);
  gboolean parted = FALSE;

  for (const char *c = ascii; *c != '\0'; c++) {
    if (!g_ascii_isalnum (*c) && strchr ("!&'()+-.", *c) == NULL) {
      parted = name->len > 0;
      continue;
    }
    if (parted)
      g_string_append_c (name, ' ');
    g_string_append_c (name, g_ascii_toupper (*c));
    parted = FALSE;
  }
  if (name->len == 0)
    g_string_assign (name, "GAME");
  return g_string_free (name, FALSE);
}

static TwDirectory *
begin_directory (TwTarget target, const TwMastering *mastering)
{
  g_autoptr (GBytes) boot = boot_code (target);
  g_autofree char *name = name_from_title (mastering->title);

  return tw_directory_new (boot, name, mastering);
}

static TwMediaUsage
disk_room (const TwDosFormat *format, const GArray *entries, guint count)
{
  guint blocks = tw_dos_blocks (format, entries->len + count);

  for (guint i = 0; i < entries->len; i++)
    blocks -= tw_blocks (g_array_index (entries, TwDirectoryEntry, i).contents);
  return (TwMediaUsage){ .capacity = (gsize) blocks * TW_BLOCK_SIZE,
                         .max_files = MIN (tw_dos_max_entries (format) - entries->len, C64_MAX_FILES) };
}

GArray *
tw_media_list_rooms (const TwMastering *mastering)
{
  g_autoptr (TwDirectory) directory = begin_directory (TW_TARGET_D64, mastering);
  GArray *rooms = g_array_new (FALSE, FALSE, sizeof (TwMediaUsage));

  for (guint count = 0; count <= mastering->files->len; count++) {
    const TwMediaUsage room = disk_room (tw_medium_d64.format, directory->entries, count);

    g_array_append_val (rooms, room);
  }
  return rooms;
}

static TwMediaUsage
measure_room (TwTarget target, const TwMastering *mastering, guint count)
{
  const TwMedium *medium = media[target];
  g_autoptr (GBytes) boot = boot_code (target);

  if (medium->format != NULL) {
    g_autoptr (TwDirectory) directory = begin_directory (target, mastering);

    return disk_room (medium->format, directory->entries, count);
  }
  return (TwMediaUsage){ .capacity = medium->info.is_disk ? G_MAXUINT32 : medium->capacity (boot),
                         .max_files = C64_MAX_FILES };
}

static guint
count_files (const TwMastering *mastering)
{
  return mastering->order != NULL ? mastering->order->len : mastering->files->len;
}

static guint
nth_file (const TwMastering *mastering, guint n)
{
  return mastering->order != NULL ? mastering->order->data[n] : n;
}

static void
measure_rest_of_disk (TwTarget target, const TwMastering *mastering, TwMediaUsage *usage)
{
  g_autoptr (TwDirectory) directory = begin_directory (target, mastering);
  const TwDosFormat *format = media[target]->format;

  for (guint i = 0; i < directory->entries->len; i++) {
    const TwDirectoryEntry *entry = &g_array_index (directory->entries, TwDirectoryEntry, i);

    *(i > 0 && entry->name[0] == 'S' ? &usage->saves : &usage->boot) +=
        (gsize) tw_blocks (entry->contents) * TW_BLOCK_SIZE;
  }
  if (format == NULL)
    return;
  for (guint track = 1; track <= format->tracks; track++)
    usage->directory += (gsize) format->sectors_on (track) * TW_BLOCK_SIZE;
  usage->directory -= usage->boot + usage->saves + usage->capacity;
}

TwMediaUsage
tw_media_measure (TwTarget target, const TwMastering *mastering)
{
  TwMediaUsage usage = measure_room (target, mastering, count_files (mastering));

  if (media[target]->info.is_disk) {
    measure_rest_of_disk (target, mastering, &usage);
  } else {
    usage.boot = media[target]->info.bank_size;
    usage.saves = (CARTRIDGE_BANKS - 1) * usage.boot - usage.capacity;
  }
  for (guint i = 0; i < count_files (mastering); i++)
    usage.used += tw_media_footprint (target, g_bytes_get_size (mastering->files->pdata[nth_file (mastering, i)]));
  return usage;
}

static gboolean
check_fit (TwTarget target, const TwMastering *mastering, GError **error)
{
  const TwMediaUsage usage = tw_media_measure (target, mastering);
  const guint count = count_files (mastering);
  const char *title = _ (media[target]->info.title);

  if (count > usage.max_files)
    return tw_fail (error, TW_ERROR_TOO_LARGE, "The game has %u files, %u more than the %u that one %s holds.", count,
                    count - usage.max_files, usage.max_files, title);
  if (usage.used > usage.capacity)
    return tw_fail (error, TW_ERROR_TOO_LARGE, "The game takes %zu bytes, %zu more than the %zu that one %s holds.",
                    usage.used, usage.used - usage.capacity, usage.capacity, title);
  return TRUE;
}

static GBytes *
write_disk (TwTarget target, const TwMastering *mastering)
{
  g_autoptr (TwDirectory) directory = begin_directory (target, mastering);
  const TwDosFormat *format = media[target]->format;

  for (guint i = 0; i < count_files (mastering); i++)
    tw_directory_add_numbered (directory, nth_file (mastering, i), mastering->files->pdata[nth_file (mastering, i)]);
  return format != NULL ? tw_dos_write (format, directory) : tw_folder_archive (directory);
}

static GBytes *
write_cartridge (TwTarget target, const TwMastering *mastering)
{
  g_autoptr (GBytes) boot = boot_code (target);
  g_autofree char *name = name_from_title (mastering->title);

  return media[target]->write (boot, name, mastering->files);
}

GBytes *
tw_media_write (TwTarget target, const TwMastering *mastering, GError **error)
{
  g_return_val_if_fail (target < TW_N_TARGETS && mastering->files->len > 0, NULL);
  if (!check_fit (target, mastering, error))
    return NULL;
  return (media[target]->info.is_disk ? write_disk : write_cartridge) (target, mastering);
}

char *
tw_media_list (const TwMastering *mastering)
{
  g_autoptr (TwDirectory) directory = begin_directory (TW_TARGET_D64, mastering);
  g_autoptr (GString) listing = g_string_new (NULL);

  g_string_printf (listing, "0 \"%-16s\" %s 2A", directory->name, directory->id);
  for (guint i = 0; i < directory->entries->len; i++) {
    const TwDirectoryEntry *entry = &g_array_index (directory->entries, TwDirectoryEntry, i);

    g_string_append_printf (listing, "\n%-4u \"%s\"%*s %s", tw_blocks (entry->contents), entry->name,
                            TW_DISK_NAME_SIZE - (int) strlen (entry->name), "",
                            entry->contents != NULL ? "PRG" : "DEL");
  }
  return tw_petscii_to_utf8 (listing->str);
}

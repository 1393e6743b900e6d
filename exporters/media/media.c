#include "exporters/media/media.h"

#include <gio/gio.h>

#include "exporters/media/medium.h"
#include "model/error.h"

static const TwMedium *const media[TW_N_TARGETS] = {
  [TW_TARGET_EASYFLASH] = &tw_medium_easyflash,
  [TW_TARGET_GMOD2] = &tw_medium_gmod2,
  [TW_TARGET_D64] = &tw_medium_d64,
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

gsize
tw_media_footprint (TwTarget target, gsize size)
{
  gsize unit = media[target]->unit;

  return (size + unit - 1) / unit * unit;
}

TwMediaUsage
tw_media_usage (TwTarget target, const GPtrArray *files)
{
  g_autoptr (GBytes) boot = boot_code (target);
  TwMediaUsage usage = { .capacity = media[target]->capacity (boot), .max_files = media[target]->max_files };

  for (guint i = 0; i < files->len; i++)
    usage.used += tw_media_footprint (target, g_bytes_get_size (files->pdata[i]));
  return usage;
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

void
tw_medium_put_name (guint8 *field, gsize size, const char *name, guint8 padding)
{
  gsize length = MIN (strlen (name), size);

  if (name[length - 1] == ' ')
    length--;
  for (gsize i = 0; i < size; i++)
    field[i] = i < length ? name[i] : padding;
}

static gboolean
check_fit (TwTarget target, const GPtrArray *files, GError **error)
{
  TwMediaUsage usage = tw_media_usage (target, files);
  const char *title = media[target]->info.title;

  if (files->len > usage.max_files)
    return tw_fail (error, TW_ERROR_TOO_LARGE, "The game has %u files, %u more than the %u that one %s holds.",
                    files->len, files->len - usage.max_files, usage.max_files, title);
  if (usage.used > usage.capacity)
    return tw_fail (error, TW_ERROR_TOO_LARGE, "The game takes %zu bytes, %zu more than the %zu that one %s holds.",
                    usage.used, usage.used - usage.capacity, usage.capacity, title);
  return TRUE;
}

GBytes *
tw_media_master (TwTarget target, const char *title, const GPtrArray *files, GError **error)
{
  g_autoptr (GBytes) boot = NULL;
  g_autofree char *name = NULL;

  g_return_val_if_fail (target < TW_N_TARGETS && files->len > 0, NULL);
  if (!check_fit (target, files, error))
    return NULL;
  boot = boot_code (target);
  name = name_from_title (title);
  return media[target]->write (boot, name, files);
}

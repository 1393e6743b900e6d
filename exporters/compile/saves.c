#include "exporters/compile/saves.h"

#include <glib/gi18n.h>

#include "exporters/compile/contributors.h"

#define BESIDE_STATE (sizeof (C64Checkpoint) + C64_PANEL_WIDTH) /* the latter is the area's name */

void
tw_use_checkpoints (TwCompiledGame *game, gboolean writes)
{
  game->features |= C64_FEATURE_SAVES | C64_FEATURE_SCRIPTS | C64_FEATURE_ACTORS;
  game->writes_saves |= writes;
}

int
tw_save_slots (const TwCompiledGame *game)
{
  return tw_snapshot_game (game->snapshot)->save_slots;
}

void
tw_begin_saves (TwCompiledGame *game)
{
  if (tw_save_slots (game) > 0)
    tw_use_checkpoints (game, FALSE);
  for (guint i = 0; i < game->areas->len; i++) {
    if (((const TwCompiledArea *) game->areas->pdata[i])->source->checkpoint)
      tw_use_checkpoints (game, TRUE);
  }
}

guint
tw_saved_size (const TwCompiledGame *game)
{
  return BESIDE_STATE + tw_state_size (game->state);
}

guint
tw_save_record_size (const TwCompiledGame *game)
{
  return (sizeof (C64SaveHeader) + tw_saved_size (game) + 1) & ~1u;
}

guint
tw_eeprom_slots (const TwCompiledGame *game)
{
  return MIN (C64_EEPROM_BYTES / (2 * tw_save_record_size (game)), C64_MAX_SAVE_SLOTS);
}

char *
tw_describe_saved (const TwCompiledGame *game)
{
  g_autoptr (GArray) parts = tw_contributors_new ();

  tw_state_list_parts (game->state, parts);
  tw_contributors_add (parts, _ ("the player"), TW_ID_NONE, BESIDE_STATE);
  return tw_contributors_describe (parts, FALSE);
}

void
tw_check_saves (const TwCompiledGame *game, GPtrArray *problems)
{
  const TwGame *settings = tw_snapshot_game (game->snapshot);
  const guint size = tw_saved_size (game);

  if (settings->save_slots == 0)
    return;
  if (!game->writes_saves)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "never-saves", settings,
                     "The game has save slots, but nothing saves to them. Make an area a checkpoint, or use save in "
                     "a script.");
  if (size > C64_MAX_CHECKPOINT_BYTES) {
    g_autofree char *most = tw_describe_saved (game);

    tw_problems_add (problems, TW_SEVERITY_ERROR, "save-too-large", settings,
                     "A saved game takes %u bytes, %u more than the limit of %d. The most go to: %s.", size,
                     size - C64_MAX_CHECKPOINT_BYTES, C64_MAX_CHECKPOINT_BYTES, most);
  }
}

void
tw_save_layout (const TwCompiledGame *game, guint8 *hash, gsize size)
{
  g_autoptr (GString) text = g_string_new (tw_state_describe_layout (game->state));
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize length = sizeof digest;

  for (guint i = 0; i < game->levels->len; i++) {
    const GPtrArray *areas = ((const TwCompiledLevel *) game->levels->pdata[i])->areas;

    for (guint j = 0; j < areas->len; j++) {
      const TwArea *area = ((const TwCompiledArea *) areas->pdata[j])->source;

      g_string_append_printf (text, "area %u %" G_GINT64_FORMAT " %dx%d\n", i, (gint64) area->base.id, area->grid.width,
                              area->grid.height);
    }
  }
  for (guint i = 0; i < game->types->len; i++) {
    const TwCompiledType *type = game->types->pdata[i];
    const TwId id = type->source->base.id; /* new in each build, for the weapon that fires the game's own shot */

    if (type->projectile != NULL)
      g_string_append_printf (text, "weapon %d %" G_GINT64_FORMAT "\n", type->number,
                              tw_snapshot_get (game->snapshot, TW_KIND_ACTOR_TYPE, id) != NULL ? (gint64) id : 0);
  }
  g_checksum_update (checksum, (const guchar *) text->str, (gssize) text->len);
  g_checksum_get_digest (checksum, digest, &length);
  memcpy (hash, digest, size);
}

/* Puts units into resources, as many as the game has files for. */
#include "exporters/compile/groups.h"
#include "exporters/compile/saves.h"
#include "exporters/compile/steps.h"
#include "exporters/compile/units.h"
#include "exporters/front/front.h"
#include "exporters/kit/kit.h"
#include "exporters/media/label.h"

#define DISK_FILES 143
#define SIDE_BYTES (2 * 682 * 254) /* before packing, which hardly ever halves a game */
#define LEAST_FILES 32             /* even where levels and tilesets leave a disk fewer */

void
tw_compiled_resource_free (TwCompiledResource *resource)
{
  g_clear_pointer (&resource->file, g_bytes_unref);
  g_ptr_array_unref (resource->units);
  g_free (resource);
}

static void
add_resource (TwCompiledGame *game, GPtrArray *units)
{
  g_autoptr (TwModule) empty = tw_resource_new ();
  TwCompiledResource *resource = g_new0 (TwCompiledResource, 1);
  guint offset = empty->bytes->len;

  g_ptr_array_add (game->resources, resource);
  resource->units = g_ptr_array_ref (units);
  resource->file_number = (guint8) (C64_GAME_FILE + game->resources->len);
  for (guint i = 0; i < units->len; i++) {
    TwUnit *unit = units->pdata[i];

    unit->resource = resource;
    unit->offset = offset;
    offset += unit->module->bytes->len;
  }
}

void
tw_fill_resource (TwCompiledResource *resource)
{
  g_autoptr (TwModule) module = tw_resource_new ();

  for (guint i = 0; i < resource->units->len; i++) {
    TwUnit *unit = resource->units->pdata[i];

    for (guint j = 0; j < unit->references->len; j++) {
      const TwUnitReference *reference = &g_array_index (unit->references, TwUnitReference, j);

      tw_put_far (&unit->module->bytes->data[reference->at], reference->target);
    }
    tw_module_merge (module, unit->module);
  }
  g_clear_pointer (&resource->file, g_bytes_unref);
  resource->file = tw_resource_finish (module);
}

static int
count_other_entries (const TwCompiledGame *game)
{
  const int slots = tw_save_slots (game);
  g_autoptr (GPtrArray) faults = tw_problems_new ();
  TwDiskLabel label;

  tw_disk_label_read (&label, tw_snapshot_game (game->snapshot), faults);
  return C64_GAME_FILE + 1 + (slots > 0 ? 1 + 2 * slots : 0) + (int) tw_front_count_files (game->snapshot) +
         (int) (game->tilesets->len + game->levels->len + game->songs->len + tw_kit_count_overlays (game) +
                label.art_lines);
}

static gboolean
outgrows_a_side (const TwCompiledGame *game)
{
  gint64 size = (gint64) (game->tilesets->len * sizeof (C64Tileset));

  for (guint i = 0; i < game->units->len; i++) {
    const TwUnit *unit = game->units->pdata[i];

    size += unit->module != NULL ? unit->module->bytes->len : 0;
  }
  for (guint i = 0; i < game->areas->len; i++) {
    const TwGrid *grid = &((const TwCompiledArea *) game->areas->pdata[i])->source->grid;

    size += (gint64) grid->width * grid->height;
  }
  return size > SIDE_BYTES;
}

void
tw_compile_resources (TwCompiledGame *game)
{
  /* Joining costs memory, so a game that takes several sides anyway does not squeeze into the directory of one. */
  const int spare = (outgrows_a_side (game) ? C64_MAX_FILES - 1 : DISK_FILES) - count_other_entries (game);
  const guint limit = (guint) CLAMP (spare, LEAST_FILES, C64_LAST_RESOURCE_FILE - C64_GAME_FILE);
  g_autoptr (GPtrArray) groups = tw_group_units (game, limit);

  for (guint i = 0; i < groups->len; i++)
    add_resource (game, groups->pdata[i]);
  for (guint i = 0; i < game->resources->len; i++)
    tw_fill_resource (game->resources->pdata[i]);
}

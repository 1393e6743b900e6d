/* Lays the resources that are in memory out anew, from the heap's end down, as the engine would have loaded them. */
#include <glib/gi18n.h>

#include "exporters/compile/units.h"
#include "exporters/kit/linked.h"
#include "exporters/live/patch-private.h"

#define CACHE_SLOTS 64

static guint
resource_address (const TwPatchSide *side, guint file)
{
  const guint high = tw_patch_at (side, "resource_high")[file];

  return high != 0 ? tw_patch_at (side, "resource_low")[file] | high << 8 : 0;
}

guint
tw_patch_unit_address (const TwPatchSide *side, const TwUnit *unit)
{
  const guint start = unit->resource != NULL ? resource_address (side, unit->resource->file_number) : 0;

  return start != 0 ? start + unit->offset : 0;
}

int
tw_patch_find_unit (const TwPatch *patch, guint address)
{
  const GPtrArray *units = patch->old.game->units;

  for (guint i = 0; i < units->len; i++) {
    const TwUnit *unit = units->pdata[i];
    const guint start = tw_patch_unit_address (&patch->old, unit);

    if (start != 0 && address >= start && address < start + unit->module->bytes->len)
      return (int) i;
  }
  return -1;
}

gboolean
tw_units_are_alike (const TwUnit *old, const TwUnit *new, const gboolean *free_bytes, gsize count)
{
  const GByteArray *bytes = new->module->bytes;
  g_autofree guint8 *expected = g_memdup2 (old->module->bytes->data, old->module->bytes->len);

  if (old->module->bytes->len != bytes->len || old->references->len != new->references->len)
    return FALSE;
  for (guint i = 0; i < new->references->len; i++) {
    const TwUnitReference *a = &g_array_index (old->references, TwUnitReference, i);
    const TwUnitReference *b = &g_array_index (new->references, TwUnitReference, i);

    if (a->at != b->at || (a->target->source == NULL) != (b->target->source == NULL) ||
        (a->target->source != NULL ? a->target->source->id != b->target->source->id
                                   : !g_str_equal (a->target->name, b->target->name)))
      return FALSE;
    memcpy (&expected[b->at], &bytes->data[b->at], sizeof (C64Far));
  }
  for (gsize i = 0; i < bytes->len; i++)
    if (expected[i] != bytes->data[i] && (i >= count || !free_bytes[i]))
      return FALSE;
  return TRUE;
}

/* A copy of a resource's file, as the engine's `relocate` leaves it at an address. */
static guint8 *
relocate (GBytes *file, guint address)
{
  guint8 *bytes = g_memdup2 (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  guint8 *place = bytes;

  for (guint8 *entry = bytes + tw_get_word (bytes); *entry != 0; entry++) {
    const int kind = *entry & ~C64_RELOCATE_DISTANCE;

    place += *entry & C64_RELOCATE_DISTANCE;
    if (kind == C64_RELOCATE_WORD) {
      tw_put_word (place, tw_get_word (place) + (int) address);
    } else if (kind == C64_RELOCATE_LOW) {
      *place += address;
    } else if (kind == C64_RELOCATE_HIGH) {
      const guint target = (*place << 8 | *++entry) + address;

      *entry = (guint8) target;
      *place = (guint8) (target >> 8);
    }
  }
  return bytes;
}

static gboolean
is_code (const TwCompiledGame *game, const TwUnit *unit)
{
  if (unit->source != NULL)
    return unit->source->kind == TW_KIND_MODULE;
  return tw_unit_find (game, g_intern_string (unit->name)) == unit;
}

/* Code has its variables among its bytes. `was` is its resource as it was loaded. */
static gboolean
keep_variables (TwPatch *patch, const TwUnit *old, const TwUnit *new, const guint8 *was)
{
  const guint8 *played = &patch->old.ram[tw_patch_unit_address (&patch->old, old)];
  guint8 *bytes = &patch->new.ram[tw_patch_unit_address (&patch->new, new)];

  if (!tw_units_are_alike (old, new, NULL, 0))
    return tw_patch_refuse (patch, _ ("an assembly module has changed"));
  for (guint i = 0; i < new->module->bytes->len; i++) {
    if (played[i] == was[old->offset + i])
      continue;
    if (bytes[i] != was[old->offset + i])
      return tw_patch_refuse (patch, _ ("code that changes its own addresses would move"));
    bytes[i] = played[i];
  }
  return TRUE;
}

static gboolean
put_resource (TwPatch *patch, guint file, guint address)
{
  const TwCompiledResource *old = patch->old.game->resources->pdata[file - C64_GAME_FILE - 1];
  const TwCompiledResource *new = patch->new.game->resources->pdata[file - C64_GAME_FILE - 1];
  g_autofree guint8 *was = relocate (old->file, resource_address (&patch->old, file));
  g_autofree guint8 *bytes = relocate (new->file, address);

  memcpy (&patch->new.ram[address], bytes, g_bytes_get_size (new->file));
  tw_patch_at (&patch->new, "resource_low")[file] = (guint8) address;
  tw_patch_at (&patch->new, "resource_high")[file] = (guint8) (address >> 8);
  for (guint i = 0; i < patch->new.game->units->len; i++) {
    const TwUnit *unit = patch->new.game->units->pdata[i];

    if (unit->resource == new &&is_code (patch->new.game, unit) &&
        !keep_variables (patch, patch->old.game->units->pdata[i], unit, was))
      return FALSE;
  }
  return TRUE;
}

/* The resource that lies highest below an old address; 0 if there is none. */
static guint
next_below (const TwPatch *patch, guint limit)
{
  guint found = 0, highest = 0;

  for (guint file = C64_GAME_FILE + 1; file <= C64_GAME_FILE + patch->old.game->resources->len; file++) {
    const guint address = resource_address (&patch->old, file);

    if (address < limit && address > highest) {
      highest = address;
      found = file;
    }
  }
  return found;
}

gboolean
tw_patch_resources (TwPatch *patch)
{
  const gsize floor = (gsize) tw_get_word (tw_patch_at (&patch->old, "level_start")) +
                      g_bytes_get_size (tw_build_file (patch->new.build, patch->new.area->level->file_number));
  guint8 files[C64_LAST_RESOURCE_FILE];
  guint count = 0, low = tw_game_map_start (patch->new.game);
  gboolean changed = FALSE;
  gsize size = 0;

  for (guint file = next_below (patch, low); file != 0;
       file = next_below (patch, resource_address (&patch->old, file))) {
    files[count++] = (guint8) file;
    size += g_bytes_get_size (tw_build_file (patch->new.build, file));
    changed |= !g_bytes_equal (tw_build_file (patch->old.build, file), tw_build_file (patch->new.build, file));
  }
  if (floor + size > low)
    return tw_patch_refuse (patch, _ ("the heap is full"));
  if (!changed)
    return TRUE;
  for (guint i = 0; i < count; i++) {
    low -= g_bytes_get_size (tw_build_file (patch->new.build, files[i]));
    if (!put_resource (patch, files[i], low))
      return FALSE;
  }
  tw_put_word (tw_patch_at (&patch->new, "heap_low"), (int) low);
  memset (tw_patch_at (&patch->new, "owners_high"), 0, CACHE_SLOTS); /* no bank names a slot now */
  return TRUE;
}

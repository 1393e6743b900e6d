/* Replaces the level, keeps what the game has noted in it, and corrects the engine's addresses of it. */
#include <glib/gi18n.h>

#include "exporters/live/patch-private.h"

#define WORD 2

typedef enum {
  LINKS,
  OBJECTS,
  ACTORS,
  NAVIGATION,
  N_BLOCKS,
} Block;

/* Where an area's things are in memory. */
typedef struct {
  const C64Area *record; /* in the level's file */
  const guint8 *needs;
  guint address[N_BLOCKS], size[N_BLOCKS];
} Layout;

static Layout
lay_out (const TwPatchSide *side, const TwCompiledArea *area)
{
  const guint8 *file = g_bytes_get_data (tw_build_file (side->build, area->level->file_number), NULL);
  const guint start = (guint) tw_get_word (tw_patch_at (side, "level_start"));
  const guint offset = (guint) tw_get_word (&file[WORD * area->index]);
  const C64Area *record = (const C64Area *) &file[offset];

  return (Layout){
    record,
    &file[tw_get_word (record->needs)],
    { start + offset + sizeof *record, start + tw_get_word (record->objects), start + tw_get_word (record->actors),
      start + tw_get_word (record->navigation) },
    { area->links->len * sizeof (C64Link) + 1, area->objects->len, area->actors->len, area->navigation->len },
  };
}

/* Their frames may show other tiles, and their scripts may lie elsewhere. */
static gboolean
have_same_objects (const GByteArray *old, const GByteArray *new)
{
  if (old->len != new->len)
    return FALSE;
  for (guint at = 1; at < new->len; at += tw_get_word (((const C64Object *) &new->data[at])->size)) {
    C64Object object = *(const C64Object *) &old->data[at];

    memcpy (object.script, ((const C64Object *) &new->data[at])->script, sizeof object.script);
    if (memcmp (&object, &new->data[at], sizeof object) != 0)
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_area (TwPatch *patch, const Layout *was, const Layout *now)
{
  const TwCompiledArea *old = patch->old.area, *new = patch->new.area;
  const C64Navigation *navigation = (const C64Navigation *) old->navigation->data;

  if (old->map.width != new->map.width || old->map.height != new->map.height)
    return tw_patch_refuse (patch, _ ("the area has another size"));
  if (old->links->len != new->links->len || !have_same_objects (old->objects, new->objects))
    return tw_patch_refuse (patch, _ ("the area's objects or ways out have changed"));
  if (!tw_same_bytes (old->actors, new->actors) || was->record->spawner[0] != now->record->spawner[0] ||
      !g_str_equal (was->needs, now->needs))
    return tw_patch_refuse (patch, _ ("the area's actors have changed"));
  if (memcmp (was->record->music, now->record->music, sizeof now->record->music) != 0)
    return tw_patch_refuse (patch, _ ("the area has other music"));
  patch->ways_changed = !tw_same_bytes (old->navigation, new->navigation);
  patch->ways_shift = (int) now->address[NAVIGATION] - (int) was->address[NAVIGATION];
  if ((patch->ways_changed || patch->ways_shift != 0) && old->navigation->len >= sizeof *navigation &&
      tw_get_word (navigation->entrances) != 0)
    return tw_patch_refuse (patch, _ ("the area's waves cannot go on"));
  return TRUE;
}

/* Actors' records have their places and wounds, and spawn points their timers. */
static void
keep_notes (TwPatch *patch)
{
  for (guint i = 0; i < patch->new.area->level->areas->len; i++) {
    const TwCompiledArea *old = patch->old.area->level->areas->pdata[i], *new = patch->new.area->level->areas->pdata[i];
    const Layout was = lay_out (&patch->old, old), now = lay_out (&patch->new, new);

    if (tw_same_bytes (old->actors, new->actors))
      memcpy (&patch->new.ram[now.address[ACTORS]], &patch->old.ram[was.address[ACTORS]], now.size[ACTORS]);
    if (tw_same_bytes (old->navigation, new->navigation))
      memcpy (&patch->new.ram[now.address[NAVIGATION]], &patch->old.ram[was.address[NAVIGATION]], now.size[NAVIGATION]);
  }
}

static void
move_pointers (TwPatch *patch, const Layout *was, const Layout *now)
{
  static const struct {
    const char *low, *high; /* NULL: a word */
    int count;
    Block block;
    int feature;
  } pointers[] = {
    { "links", NULL, 1, LINKS, 0 },
    { "door_link", NULL, 1, LINKS, C64_FEATURE_SCRIPTS },
    { "object_low", "object_high", C64_MAX_LEVEL_OBJECTS, OBJECTS, 0 },
    { "placed", NULL, 1, ACTORS, C64_FEATURE_ACTORS },
    { "area_actors", NULL, 1, ACTORS, C64_FEATURE_ACTORS },
    { "actor_record_low", "actor_record_high", C64_ACTING_SLOTS, ACTORS, C64_FEATURE_ACTORS },
    { "area_navigation", NULL, 1, NAVIGATION, C64_FEATURE_ACTORS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pointers); i++) {
    const Block block = pointers[i].block;
    guint8 *low = tw_patch_at (&patch->new, pointers[i].low);
    guint8 *high = pointers[i].high != NULL ? tw_patch_at (&patch->new, pointers[i].high) : low + 1;
    const int count = block == OBJECTS ? *tw_patch_at (&patch->new, "object_count") : pointers[i].count;

    for (int j = 0; j < count && (pointers[i].feature & ~patch->new.game->features) == 0; j++) {
      const guint offset = (guint) (low[j] | high[j] << 8) - was->address[block];

      if (offset <= was->size[block]) {
        low[j] = (guint8) (now->address[block] + offset);
        high[j] = (guint8) ((now->address[block] + offset) >> 8);
      }
    }
  }
}

gboolean
tw_patch_level (TwPatch *patch)
{
  const Layout was = lay_out (&patch->old, patch->old.area), now = lay_out (&patch->new, patch->new.area);
  GBytes *file = tw_build_file (patch->new.build, patch->new.area->level->file_number);
  const int start = tw_get_word (tw_patch_at (&patch->new, "level_start"));

  if (!check_area (patch, &was, &now))
    return FALSE;
  tw_cpu_load (patch->cpu, (guint16) start, file);
  tw_put_word (tw_patch_at (&patch->new, "level_end"), start + (int) g_bytes_get_size (file));
  memcpy (tw_patch_at (&patch->new, "area"), now.record, sizeof *now.record);
  keep_notes (patch);
  move_pointers (patch, &was, &now);
  if (memcmp (was.record->name, now.record->name, sizeof now.record->name) != 0)
    tw_patch_call (patch, "print_area_name");
  return TRUE;
}

#include "exporters/sides/sides.h"

#include <glib/gi18n.h>

#include "exporters/cache/cache.h"
#include "exporters/compile/contributors.h"
#include "exporters/link/code.h"
#include "exporters/master.h"
#include "exporters/media/directory.h"
#include "exporters/media/medium.h"
#include "exporters/parallel.h"
#include "exporters/sides/split.h"
#include "model/cpu/instructions.h"

typedef struct {
  const TwMastering *whole;
  const TwUses *uses;
  TwSplit split;
  GByteArray *orders[C64_MAX_SIDES + 1]; /* each side's files, from side 1 */
  C64Side header;
  GBytes *side_files[C64_MAX_SIDES + 1], *images[C64_MAX_SIDES + 1]; /* likewise; an image is NULL if it is too full */
} Plan;

gboolean
tw_sides_are_needed (const TwMastering *whole, const TwUses *uses)
{
  const TwMediaUsage usage = tw_media_measure (TW_TARGET_D64, whole);

  for (guint i = 0; i < uses->count; i++) {
    if (uses->levels[i].pin > 1)
      return TRUE;
  }
  return usage.used > usage.capacity || whole->files->len > usage.max_files;
}

gboolean
tw_sides_are_certain (guint file_count)
{
  return file_count > tw_dos_max_entries (tw_medium_d64.format);
}

void
tw_link_sides (const TwCompiledGame *game, GByteArray *file, C64Game *record)
{
  g_autoptr (TwModule) code = game->side_files > 0 ? tw_engine_module ("turning") : NULL;

  record->start_sides[0] = TW_OPCODE_RTS;
  if (code == NULL)
    return;
  tw_module_add (code, NULL, game->side_files);
  tw_put_jump (record->start_sides, tw_append_module (file, code));
}

static TwMastering
side_mastering (const Plan *plan, guint side, GBytes *side_file)
{
  TwMastering mastering = *plan->whole;

  mastering.order = plan->orders[side];
  mastering.side = side;
  mastering.side_file = side_file;
  return mastering;
}

static void
measure_room (const Plan *plan, guint side, TwSideRoom *room)
{
  const gsize size = sizeof (C64Side) + plan->whole->files->len;
  g_autoptr (GBytes) side_file = g_bytes_new_take (g_malloc0 (size), size);
  const TwMastering mastering = side_mastering (plan, side, side_file);
  g_autoptr (GArray) rooms = tw_media_list_rooms (&mastering);

  for (guint count = 0; count < rooms->len; count++) {
    const TwMediaUsage usage = g_array_index (rooms, TwMediaUsage, count);

    room->blocks[count] = (guint) (usage.capacity / TW_BLOCK_SIZE);
    room->max_files = usage.max_files;
  }
}

static gboolean
has_level (const Plan *plan, guint side, guint level)
{
  return plan->split.sides[level] == side || plan->split.sides[level] == 0;
}

static TwCacheKey *
key_of_task (const TwSplitTask *task)
{
  TwCacheKey *key = tw_cache_key_new ("split");

  tw_cache_key_add (key, task->blocks, sizeof task->blocks);
  tw_cache_key_add (key, &task->first, sizeof task->first);
  tw_cache_key_add (key, &task->later, sizeof task->later);
  tw_cache_key_add (key, task->uses->opening->data, task->uses->opening->len);
  for (guint i = 0; i < task->uses->count; i++) {
    const TwLevelUse *use = &task->uses->levels[i];

    tw_cache_key_add (key, use->files->data, use->files->len);
    tw_cache_key_add (key, use->links->data, use->links->len * sizeof (TwLevelLink));
    tw_cache_key_add_number (key, use->returns);
    tw_cache_key_add_number (key, use->pin);
  }
  return key;
}

static TwSplit
solve (const TwSplitTask *task, gboolean use_cache)
{
  g_autoptr (TwCacheKey) key = use_cache ? key_of_task (task) : NULL;
  g_autoptr (GBytes) kept = tw_cache_find (key);
  TwSplit split = kept != NULL ? *(const TwSplit *) g_bytes_get_data (kept, NULL) : tw_split (task);

  if (kept == NULL) {
    kept = g_bytes_new (&split, sizeof split);
    tw_cache_keep (key, kept);
  }
  return split;
}

static void
split (Plan *plan)
{
  const GPtrArray *files = plan->whole->files;
  TwSplitTask task = { .uses = plan->uses };

  for (guint i = 0; i < files->len; i++)
    task.blocks[i] = tw_blocks (files->pdata[i]);
  measure_room (plan, 1, &task.first);
  measure_room (plan, 2, &task.later);
  plan->split = solve (&task, plan->whole->use_cache);
  for (guint side = 1; side <= plan->split.count; side++) {
    plan->orders[side] = g_byte_array_new ();
    if (side == 1)
      tw_uses_merge (plan->orders[side], plan->uses->opening);
    for (guint level = 0; level < plan->uses->count; level++) {
      if (has_level (plan, side, level))
        tw_uses_merge (plan->orders[side], plan->uses->levels[level].files);
    }
  }
}

/* Sides belong together if they have the same files in the same places. */
static void
make_header (Plan *plan)
{
  const GPtrArray *files = plan->whole->files;
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA1);
  guint8 digest[20];
  gsize size = sizeof digest;

  for (guint i = 0; i < files->len; i++)
    g_checksum_update (sum, g_bytes_get_data (files->pdata[i], NULL), (gssize) g_bytes_get_size (files->pdata[i]));
  g_checksum_update (sum, plan->split.sides, plan->uses->count);
  g_checksum_get_digest (sum, digest, &size);
  memcpy (plan->header.build, digest, sizeof plan->header.build);
  tw_put_word (plan->header.size, (int) (sizeof plan->header - sizeof plan->header.size + files->len));
}

static void
mark (guint8 *places, const GByteArray *files, guint8 keep, guint8 value)
{
  for (guint i = 0; i < files->len; i++)
    places[files->data[i]] = (places[files->data[i]] & keep) | value;
}

static GBytes *
make_side_file (const Plan *plan, guint side)
{
  const gsize size = sizeof (C64Side) + plan->whole->files->len;
  C64Side *header = g_malloc0 (size);
  guint8 *places = (guint8 *) (header + 1);

  *header = plan->header;
  header->number[0] = (guint8) side;
  for (guint other = plan->split.count; other >= 1; other--)
    mark (places, plan->orders[other], 0, (guint8) other);
  mark (places, plan->orders[side], 0, (guint8) side);
  for (guint level = 0; level < plan->uses->count; level++)
    mark (places, plan->uses->levels[level].files, G_MAXUINT8, C64_WITH_THE_LEVEL);
  return g_bytes_new_take (header, size);
}

/* A TwContributor for each of the side's levels: its blocks, or its files. */
static GArray *
list_levels (const Plan *plan, guint side, gboolean in_blocks)
{
  GArray *levels = tw_contributors_new ();

  for (guint level = 0; level < plan->uses->count; level++) {
    const TwLevelUse *use = &plan->uses->levels[level];
    guint amount = 0;

    for (guint i = 0; i < use->files->len; i++)
      amount += in_blocks ? tw_blocks (plan->whole->files->pdata[use->files->data[i]]) : 1;
    if (has_level (plan, side, level))
      tw_contributors_add (levels, use->level->source->base.name, use->level->source->base.id, amount);
  }
  return levels;
}

static const TwLevel *
find_level (const Plan *plan, TwId id)
{
  guint level = 0;

  while (plan->uses->levels[level].level->source->base.id != id)
    level++;
  return plan->uses->levels[level].level->source;
}

static void
report_full_side (const Plan *plan, guint side, TwMediaUsage usage, GPtrArray *problems)
{
  const gboolean in_blocks = plan->orders[side]->len <= usage.max_files;
  const guint used = in_blocks ? (guint) (usage.used / TW_BLOCK_SIZE) : plan->orders[side]->len;
  const guint room = in_blocks ? (guint) (usage.capacity / TW_BLOCK_SIZE) : usage.max_files;
  g_autoptr (GArray) levels = list_levels (plan, side, in_blocks);
  g_autofree char *most = levels->len > 0 ? tw_contributors_describe (levels, TRUE) : g_strdup (_ ("none"));
  const TwLevel *largest = levels->len > 0 ? find_level (plan, g_array_index (levels, TwContributor, 0).id) : NULL;

  if (in_blocks)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "side-full", largest,
                     "Side %u needs %u blocks, %u more than the %u that it has. Pin fewer levels, or make them "
                     "smaller. Its largest levels, with all that they load: %s.",
                     side, used, used - room, room, most);
  else
    tw_problems_add (problems, TW_SEVERITY_ERROR, "side-full", largest,
                     "Side %u needs %u directory entries, %u more than the %u that it has. Pin fewer levels, or "
                     "shorten the directory art. Its largest levels, with all that they load: %s.",
                     side, used, used - room, room, most);
}

static void
check_empty (const Plan *plan, guint side, GPtrArray *problems)
{
  if (side > 1 && memchr (plan->split.sides, (int) side, plan->uses->count) == NULL)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "side-unused", NULL,
                     "Side %u has no level of its own, because a level is pinned to a later side.", side);
}

static void
write_side (guint index, gpointer data)
{
  Plan *plan = data;
  const guint side = index + 1;
  GBytes *side_file = plan->side_files[side] = make_side_file (plan, side);
  const TwMastering mastering = side_mastering (plan, side, side_file);

  plan->images[side] = tw_media_write (TW_TARGET_D64, &mastering, NULL);
}

static void
master_sides (Plan *plan, TwBuild *build)
{
  gboolean fits = TRUE;

  tw_parallel_for (plan->split.count, write_side, plan);
  for (guint side = 1; side <= plan->split.count; side++) {
    g_autoptr (GBytes) side_file = plan->side_files[side];
    const TwMastering mastering = side_mastering (plan, side, side_file);

    check_empty (plan, side, build->problems);
    tw_master_add_image (TW_TARGET_D64, &mastering, plan->images[side], build);
    if (plan->images[side] == NULL && fits) {
      report_full_side (plan, side, g_array_index (build->usage, TwMediaUsage, side - 1), build->problems);
      fits = FALSE;
    }
  }
  if (!fits)
    g_ptr_array_set_size (build->sides, 0);
}

void
tw_sides_master (const TwMastering *whole, const TwUses *uses, TwBuild *build)
{
  Plan plan = { .whole = whole, .uses = uses };

  if (whole->files->len > C64_SIDE_FILE) {
    tw_problems_add (build->problems, TW_SEVERITY_ERROR, "too-many-files", NULL,
                     "The game has %u files, 1 more than the %d of a game on several disk sides. Move some levels' "
                     "areas into one.",
                     whole->files->len, C64_SIDE_FILE);
    return;
  }
  split (&plan);
  make_header (&plan);
  master_sides (&plan, build);
  for (guint side = 1; side <= plan.split.count; side++)
    g_byte_array_unref (plan.orders[side]);
}

/* Units that the same areas need share a file, which wastes no memory. If that makes too many files, the smallest join
 * others, so that areas load what they do not need. That falls on the areas with the most memory to spare. */
#include "exporters/compile/groups.h"

#define AREA_BYTES 256 /* in a level's file, besides a byte for each tile: about what it takes there, once packed */
#define LIGHT_LOAD 8192
#define FULL_LOAD 36864
#define DOUBLING 1024

typedef struct Group Group;

typedef struct {
  gint64 load;          /* the bytes of its groups, and a guess at its level's */
  const Group *joining; /* the last group that had it while it looked for a partner */
} Area;

struct Group {
  GPtrArray *units;
  GPtrArray *areas; /* Area */
  gint64 size;
};

static void
group_free (gpointer data)
{
  Group *group = data;

  g_ptr_array_unref (group->units);
  g_ptr_array_unref (group->areas);
  g_free (group);
}

/* A TwCompiledArea to its Area. */
static GHashTable *
list_areas (const TwCompiledGame *game)
{
  GHashTable *areas = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (guint i = 0; i < game->levels->len; i++) {
    const GPtrArray *of_level = ((const TwCompiledLevel *) game->levels->pdata[i])->areas;
    Area area = { 0 };

    for (guint j = 0; j < of_level->len; j++) {
      const TwGrid *grid = &((const TwCompiledArea *) of_level->pdata[j])->source->grid;

      area.load += AREA_BYTES + (gint64) grid->width * grid->height;
    }
    for (guint j = 0; j < of_level->len; j++)
      g_hash_table_insert (areas, of_level->pdata[j], g_memdup2 (&area, sizeof area));
  }
  return areas;
}

static Group *
group_new (const TwUnit *unit, GHashTable *areas)
{
  Group *group = g_new (Group, 1);

  *group = (Group){ g_ptr_array_new (), g_ptr_array_sized_new (unit->areas->len), 0 };
  for (guint i = 0; i < unit->areas->len; i++)
    g_ptr_array_add (group->areas, g_hash_table_lookup (areas, unit->areas->pdata[i]));
  return group;
}

static GPtrArray *
group_alike (const TwCompiledGame *game, GHashTable *areas)
{
  g_autoptr (GHashTable) by_areas =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  GPtrArray *groups = g_ptr_array_new_with_free_func (group_free);

  for (guint i = 0; i < game->units->len; i++) {
    TwUnit *unit = game->units->pdata[i];
    g_autoptr (GBytes) key = g_bytes_new_static (unit->areas->pdata, unit->areas->len * sizeof (gpointer));
    Group *group = g_hash_table_lookup (by_areas, key);

    if (unit->areas->len == 0 || unit->module == NULL)
      continue;
    if (group == NULL) {
      group = group_new (unit, areas);
      g_ptr_array_add (groups, group);
      g_hash_table_insert (by_areas, g_steal_pointer (&key), group);
    }
    g_ptr_array_add (group->units, unit);
    group->size += unit->module->bytes->len;
    for (guint j = 0; j < group->areas->len; j++)
      ((Area *) group->areas->pdata[j])->load += unit->module->bytes->len;
  }
  return groups;
}

/* What it costs an area to load these bytes for nothing. That doubles with each kilobyte that it holds. */
static gint64
weigh (const Area *area, gint64 bytes)
{
  const gint64 load = CLAMP (area->load + bytes, LIGHT_LOAD, FULL_LOAD);

  return MIN (bytes, FULL_LOAD) << (load - LIGHT_LOAD) / DOUBLING;
}

static gint64
find_cost (const Group *joining, const Group *partner)
{
  gint64 cost = 0;

  for (guint i = 0; i < joining->areas->len; i++)
    cost += weigh (joining->areas->pdata[i], partner->size);
  for (guint i = 0; i < partner->areas->len; i++) {
    const Area *area = partner->areas->pdata[i];

    cost += area->joining == joining ? -weigh (area, partner->size) : weigh (area, joining->size);
  }
  return cost;
}

static void
join (const Group *joining, Group *partner)
{
  for (guint i = 0; i < partner->areas->len; i++) {
    Area *area = partner->areas->pdata[i];

    area->load += area->joining == joining ? 0 : joining->size;
    area->joining = NULL;
  }
  for (guint i = 0; i < joining->areas->len; i++) {
    Area *area = joining->areas->pdata[i];

    if (area->joining == joining) {
      area->load += partner->size;
      area->joining = NULL;
      g_ptr_array_add (partner->areas, area);
    }
  }
  g_ptr_array_extend (partner->units, joining->units, NULL, NULL);
  partner->size += joining->size;
}

/* The first group has the player, and stays the first. */
static void
join_smallest (GPtrArray *groups)
{
  gint64 least = G_MAXINT64;
  Group *smallest = groups->pdata[1], *partner = groups->pdata[0];

  for (guint i = 2; i < groups->len; i++) {
    if (((Group *) groups->pdata[i])->size < smallest->size)
      smallest = groups->pdata[i];
  }
  for (guint i = 0; i < smallest->areas->len; i++)
    ((Area *) smallest->areas->pdata[i])->joining = smallest;
  for (guint i = 0; i < groups->len; i++) {
    const gint64 cost = groups->pdata[i] != smallest ? find_cost (smallest, groups->pdata[i]) : G_MAXINT64;

    if (cost < least) {
      least = cost;
      partner = groups->pdata[i];
    }
  }
  join (smallest, partner);
  g_ptr_array_remove (groups, smallest);
}

GPtrArray *
tw_group_units (const TwCompiledGame *game, guint limit)
{
  g_autoptr (GHashTable) areas = list_areas (game);
  g_autoptr (GPtrArray) groups = group_alike (game, areas);
  GPtrArray *lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  while (groups->len > limit)
    join_smallest (groups);
  for (guint i = 0; i < groups->len; i++)
    g_ptr_array_add (lists, g_ptr_array_ref (((Group *) groups->pdata[i])->units));
  return lists;
}

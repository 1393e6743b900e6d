#include <glib/gi18n.h>

#include "model/geometry.h"
#include "model/world/navigation/derive.h"

#define CACHED_AREAS 256

static int
compare_junctions (gconstpointer a, gconstpointer b, gpointer navigation)
{
  TwPoint first = ((const TwFoundJunction *) a)->at;
  TwPoint second = ((const TwFoundJunction *) b)->at;
  guint first_platform = (guint) tw_navigation_platform_at (navigation, first); /* none sorts last */
  guint second_platform = (guint) tw_navigation_platform_at (navigation, second);

  if (first_platform != second_platform)
    return first_platform < second_platform ? -1 : 1;
  return first.x - second.x;
}

static void
index_junctions (TwNavigation *navigation)
{
  g_array_sort_with_data (navigation->junctions, compare_junctions, navigation);
  for (guint i = 0; i < navigation->junctions->len; i++) {
    int index = tw_navigation_platform_at (navigation, g_array_index (navigation->junctions, TwFoundJunction, i).at);
    TwPlatform *platform = index >= 0 ? &g_array_index (navigation->platforms, TwPlatform, index) : NULL;

    if (platform != NULL && platform->junctions++ == 0)
      platform->first_junction = i;
  }
}

static guint
hash_tile (gconstpointer tile)
{
  return (guint) ((const TwPoint *) tile)->y * TW_MAX_AREA_SIDE + (guint) ((const TwPoint *) tile)->x;
}

static gboolean
tiles_equal (gconstpointer a, gconstpointer b)
{
  return tw_point_equal (*(const TwPoint *) a, *(const TwPoint *) b);
}

/* Gives each mark a tile of its own. The map's junctions come first, so that adding one moves no other's. */
static void
place_marks (TwNavigation *navigation)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (hash_tile, tiles_equal);

  for (guint i = 0; i < navigation->junctions->len; i++) {
    TwFoundJunction *junction = &g_array_index (navigation->junctions, TwFoundJunction, i);

    junction->mark = junction->at;
    if (junction->implied)
      continue;
    while (junction->mark.y > 0 && g_hash_table_contains (taken, &junction->mark))
      junction->mark.y--;
    while (g_hash_table_contains (taken, &junction->mark))
      junction->mark.y++;
    g_hash_table_add (taken, &junction->mark);
  }
}

TwNavigation *
tw_navigation_new (TwSnapshot *snapshot, const TwArea *area)
{
  TwNavigation *navigation = g_new0 (TwNavigation, 1);

  navigation->ground = tw_ground_new (snapshot, area);
  navigation->platforms = g_array_new (FALSE, FALSE, sizeof (TwPlatform));
  navigation->rows = g_array_new (FALSE, FALSE, sizeof (int));
  navigation->junctions = g_array_new (FALSE, FALSE, sizeof (TwFoundJunction));
  navigation->records = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_record_unref);
  TW_EACH (TwJunction, record, tw_snapshot_children (snapshot, TW_KIND_JUNCTION, area->base.id))
    g_ptr_array_add (navigation->records, (gpointer) tw_record_ref (record));

  tw_derive_platforms (navigation);
  tw_derive_junctions (navigation);
  tw_amend_junctions (navigation);
  place_marks (navigation);
  index_junctions (navigation);
  return navigation;
}

void
tw_navigation_free (TwNavigation *navigation)
{
  tw_ground_free (navigation->ground);
  g_array_unref (navigation->platforms);
  g_array_unref (navigation->rows);
  g_array_unref (navigation->junctions);
  g_ptr_array_unref (navigation->records);
  g_free (navigation->owners);
  g_free (navigation);
}

static gboolean
is_current (const TwNavigation *navigation, TwSnapshot *snapshot, TwId area)
{
  TwList records = tw_snapshot_children (snapshot, TW_KIND_JUNCTION, area);

  if (records.length != navigation->records->len)
    return FALSE;
  for (guint i = 0; i < records.length; i++) {
    if (records.items[i] != navigation->records->pdata[i])
      return FALSE;
  }
  return tw_ground_is_current (navigation->ground, snapshot);
}

/* TwId * -> TwNavigation. */
static GHashTable *
cache_of (TwProject *project)
{
  GHashTable *cache = g_object_get_data (G_OBJECT (project), "tw-navigation");

  if (cache == NULL) {
    cache = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, (GDestroyNotify) tw_navigation_free);
    g_object_set_data_full (G_OBJECT (project), "tw-navigation", cache, (GDestroyNotify) g_hash_table_unref);
  }
  return cache;
}

const TwNavigation *
tw_project_navigation (TwProject *project, TwId area)
{
  TwSnapshot *snapshot = tw_project_peek (project);
  const TwArea *record = tw_snapshot_get (snapshot, TW_KIND_AREA, area);
  GHashTable *cache = cache_of (project);
  TwNavigation *navigation = g_hash_table_lookup (cache, &area);

  if (record == NULL)
    return NULL;
  if (navigation != NULL && is_current (navigation, snapshot, area))
    return navigation;
  if (g_hash_table_size (cache) >= CACHED_AREAS)
    g_hash_table_remove_all (cache);
  navigation = tw_navigation_new (snapshot, record);
  g_hash_table_insert (cache, g_memdup2 (&area, sizeof area), navigation);
  return navigation;
}

int
tw_navigation_platform_at (const TwNavigation *navigation, TwPoint tile)
{
  if (!tw_ground_contains (navigation->ground, tile))
    return -1;
  return navigation->owners[tile.y * tw_ground_area (navigation->ground)->grid.width + tile.x];
}

TwPoint
tw_platform_tile (const TwNavigation *navigation, const TwPlatform *platform, int x)
{
  return (TwPoint){ x, g_array_index (navigation->rows, int, platform->first_row + (guint) (x - platform->left)) };
}

gboolean
tw_navigation_settle (const TwNavigation *navigation, TwPoint *tile)
{
  TwPoint landing = *tile;

  if (tw_ground_descend (navigation->ground, &landing) != TW_FALL_LANDS)
    return FALSE;
  *tile = landing;
  return TRUE;
}

TwPoint
tw_navigation_feet (const TwNavigation *navigation, TwPoint tile)
{
  return (TwPoint){ tile.x * TW_TILE_SIZE + TW_TILE_SIZE / 2, tw_ground_level (navigation->ground, tile, 0) };
}

const TwFoundJunction *
tw_navigation_marked (const TwNavigation *navigation, TwPoint tile)
{
  for (guint i = 0; i < navigation->junctions->len; i++) {
    const TwFoundJunction *junction = &g_array_index (navigation->junctions, TwFoundJunction, i);

    if (!junction->implied && tw_point_equal (junction->mark, tile))
      return junction;
  }
  return NULL;
}

gboolean
tw_junction_kind_stops (TwJunctionKind kind)
{
  return kind == TW_JUNCTION_DEAD_END || kind == TW_JUNCTION_HIGH_DROP;
}

gboolean
tw_junction_kind_is_ladder (TwJunctionKind kind)
{
  return kind == TW_JUNCTION_LADDER_UP || kind == TW_JUNCTION_LADDER_DOWN;
}

const char *const tw_junction_titles[TW_N_JUNCTION_KINDS + 1] = {
  [TW_JUNCTION_STAIRS_UP] = N_ ("Stairs up"), [TW_JUNCTION_STAIRS_DOWN] = N_ ("Stairs down"),
  [TW_JUNCTION_LADDER_UP] = N_ ("Ladder up"), [TW_JUNCTION_LADDER_DOWN] = N_ ("Ladder down"),
  [TW_JUNCTION_DEAD_END] = N_ ("Dead end"),   [TW_JUNCTION_LEDGE] = N_ ("Ledge"),
  [TW_JUNCTION_DROP] = N_ ("Drop"),           [TW_JUNCTION_HIGH_DROP] = N_ ("Too high a drop"),
};

gboolean
tw_junction_is_stranded (const TwNavigation *navigation, const TwFoundJunction *junction)
{
  return junction->added && (tw_navigation_platform_at (navigation, junction->at) < 0 ||
                             !(junction->leads || tw_junction_kind_stops (junction->kind)));
}

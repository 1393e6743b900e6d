/* Adds a profile's ticks up. */
#include "exporters/profile/profile.h"

#define NAMED_OWNERS 3

static const TwShare *
shares_of (const TwProfile *profile, const TwTick *tick)
{
  return &g_array_index (profile->shares, TwShare, tick->first_share);
}

gboolean
tw_tick_is_worse (const TwTick *tick, const TwTick *other)
{
  if (other == NULL)
    return TRUE;
  return (tick->lost > 0) != (other->lost > 0) ? tick->lost > 0 : tick->cycles > other->cycles;
}

static void
add_tick (TwProfileSum *sum, const TwTick *tick, const TwShare *shares)
{
  sum->ticks++;
  sum->lost += tick->lost;
  sum->dropping += tick->dropped > 0;
  sum->most_dropped = MAX (sum->most_dropped, tick->dropped);
  sum->mean += tick->cycles;
  if (tw_tick_is_worse (tick, sum->worst))
    sum->worst = tick;
  for (const TwShare *share = shares; share < shares + tick->share_count; share++) {
    sum->means[share->owner] += share->cycles;
    sum->peaks[share->owner] = MAX (sum->peaks[share->owner], share->cycles);
  }
}

TwProfileSum *
tw_profile_sum (const TwProfile *profile, TwId area)
{
  const guint owners = profile->owners->len;
  TwProfileSum *sum = g_new0 (TwProfileSum, 1);

  sum->means = g_new0 (double, owners);
  sum->peaks = g_new0 (guint, owners);
  sum->at_worst = g_new0 (guint, owners);
  for (guint i = 0; i < profile->ticks->len; i++) {
    const TwTick *tick = &g_array_index (profile->ticks, TwTick, i);

    if (area == TW_ID_NONE || tick->area == area)
      add_tick (sum, tick, shares_of (profile, tick));
  }
  if (sum->worst == NULL)
    return sum;
  sum->mean /= sum->ticks;
  for (guint i = 0; i < owners; i++)
    sum->means[i] /= sum->ticks;
  for (guint i = 0; i < sum->worst->share_count; i++)
    sum->at_worst[shares_of (profile, sum->worst)[i].owner] = shares_of (profile, sum->worst)[i].cycles;
  return sum;
}

void
tw_profile_sum_free (TwProfileSum *sum)
{
  g_free (sum->means);
  g_free (sum->peaks);
  g_free (sum->at_worst);
  g_free (sum);
}

guint
tw_tick_get_share (const TwProfile *profile, const TwTick *tick, guint owner)
{
  for (guint i = 0; i < tick->share_count; i++) {
    if (shares_of (profile, tick)[i].owner == owner)
      return shares_of (profile, tick)[i].cycles;
  }
  return owner == TW_ALL_OWNERS ? tick->cycles : 0;
}

static int
compare_tiles (gconstpointer first, gconstpointer second, gpointer data)
{
  const TwPoint *a = first, *b = second;

  return a->y != b->y ? a->y - b->y : a->x - b->x;
}

GPtrArray *
tw_profile_list_heat (const TwProfile *profile, TwId area, guint owner)
{
  g_autoptr (GTree) tiles = g_tree_new_with_data (compare_tiles, NULL);
  GPtrArray *heat = g_ptr_array_new ();

  for (guint i = 0; i < profile->ticks->len; i++) {
    TwTick *tick = &g_array_index (profile->ticks, TwTick, i);
    const TwTick *known;

    if (tick->area != area)
      continue;
    known = g_tree_lookup (tiles, &tick->tile);
    if (known == NULL ||
        (owner == TW_ALL_OWNERS ? tw_tick_is_worse (tick, known)
                                : tw_tick_get_share (profile, tick, owner) > tw_tick_get_share (profile, known, owner)))
      g_tree_insert (tiles, &tick->tile, tick);
  }
  for (GTreeNode *node = g_tree_node_first (tiles); node != NULL; node = g_tree_node_next (node))
    g_ptr_array_add (heat, g_tree_node_value (node));
  return heat;
}

GPtrArray *
tw_profile_list_areas (const TwProfile *profile)
{
  GPtrArray *areas = g_ptr_array_new ();
  TwId last = TW_ID_NONE;

  for (guint i = 0; i < profile->ticks->len; i++) {
    const TwId id = g_array_index (profile->ticks, TwTick, i).area;
    gconstpointer area = id != last ? tw_snapshot_get (profile->snapshot, TW_KIND_AREA, id) : NULL;

    if (area != NULL && !g_ptr_array_find (areas, area, NULL))
      g_ptr_array_add (areas, (gpointer) area);
    last = id;
  }
  return areas;
}

static int
compare_shares (gconstpointer a, gconstpointer b)
{
  return (int) ((const TwShare *) b)->cycles - (int) ((const TwShare *) a)->cycles;
}

char *
tw_profile_name_largest (const TwProfile *profile, const TwTick *tick)
{
  g_autoptr (GArray) shares = g_array_new (FALSE, FALSE, sizeof (TwShare));
  GString *text = g_string_new (NULL);

  g_array_append_vals (shares, shares_of (profile, tick), tick->share_count);
  g_array_sort (shares, compare_shares);
  for (guint i = 0; i < MIN (shares->len, NAMED_OWNERS); i++) {
    const TwShare *share = &g_array_index (shares, TwShare, i);

    g_string_append_printf (text, "%s%s %u", i > 0 ? ", " : "", (const char *) profile->owners->pdata[share->owner],
                            share->cycles);
  }
  return g_string_free (text, FALSE);
}

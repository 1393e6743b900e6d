#include "exporters/reach/reach.h"

#include <glib/gi18n.h>

#include "exporters/reach/story/story.h"

static void
raise_mark (TwReachMap *map, TwPoint tile, TwReachMark mark)
{
  if (tw_rect_contains ((TwRect){ 0, 0, map->width, map->height }, tile))
    map->marks[tile.y * map->width + tile.x] = MAX (map->marks[tile.y * map->width + tile.x], mark);
}

static TwReachMap *
map_room (const TwStory *story, const TwRoom *room, const guint8 *trapped)
{
  const TwGrid *grid = &room->area->source->grid;
  TwReachMap *map = g_malloc0 (sizeof (TwReachMap) + (gsize) grid->width * grid->height);

  *map = (TwReachMap){ room->area->source->base.id, grid->width, grid->height };
  for (int y = 0; y < map->height; y++) {
    for (int x = 0; x < map->width; x++) {
      if (room->touches[y * room->area->map.width + x] != TW_NO_NODE)
        map->marks[y * map->width + x] = TW_REACH_PASSING;
    }
  }
  for (guint i = 0; i < room->nodes->len; i++) {
    const guint node = g_array_index (room->nodes, guint, i);
    const TwSpot *spot = tw_story_node (story, node)->spot;

    if (spot != NULL && (trapped[node] || spot->kind != TW_SPOT_AIR))
      raise_mark (map, spot->tile, trapped[node] ? TW_REACH_TRAPPED : TW_REACH_STAYING);
  }
  return map;
}

static void
survey (TwReach *reach, TwStory *story, const guint8 *trapped)
{
  reach->areas = story->rooms->len;
  reach->has_ending = tw_story_ending (story) != NULL;
  reach->ends = reach->has_ending && tw_story_can_be (story, tw_story_ending (story), TW_ASPECT_VALUE);
  for (guint i = 0; i < story->rooms->len; i++) {
    const TwRoom *room = story->rooms->pdata[i];
    TwReachMap *map = room->layers->len > 0 ? map_room (story, room, trapped) : NULL;

    if (map != NULL)
      g_hash_table_insert (reach->maps, &map->area, map);
    for (guint j = 0; j < room->events->len; j++) {
      const TwEvent *event = room->events->pdata[j];

      reach->pickups += event->kind == TW_EVENT_PICKUP;
      reach->pickups_reached += event->kind == TW_EVENT_PICKUP && event->fired;
    }
  }
}

TwReach *
tw_reach_new (const TwCompiledGame *game, TwMoves *moves, const GPtrArray *known, GCancellable *cancellable)
{
  g_autoptr (TwStory) story = tw_story_new (game, moves, cancellable);
  g_autoptr (GPtrArray) effects = tw_problems_new ();
  g_autofree guint8 *trapped = NULL;
  g_autoptr (TwReach) reach = NULL;

  if (story == NULL)
    return NULL;
  reach = g_atomic_rc_box_new0 (TwReach);
  reach->problems = tw_problems_new ();
  reach->assumptions = g_ptr_array_ref (story->assumptions);
  reach->maps = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_free);
  trapped = tw_story_find_pits (story, effects);
  tw_story_find_missing (story, known, effects);
  survey (reach, story, trapped);
  if (g_hash_table_size (reach->maps) < reach->areas || reach->pickups_reached < reach->pickups ||
      reach->ends != reach->has_ending)
    tw_story_find_causes (story, reach->problems);
  g_ptr_array_extend_and_steal (reach->problems, g_steal_pointer (&effects));
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&reach);
}

static void
clear (gpointer data)
{
  TwReach *reach = data;

  g_ptr_array_unref (reach->problems);
  g_ptr_array_unref (reach->assumptions);
  g_hash_table_unref (reach->maps);
}

void
tw_reach_unref (TwReach *reach)
{
  g_atomic_rc_box_release_full (reach, clear);
}

TwReachMark
tw_reach_mark (const TwReach *reach, TwId area, TwPoint tile)
{
  const TwReachMap *map = g_hash_table_lookup (reach->maps, &area);

  if (map == NULL || !tw_rect_contains ((TwRect){ 0, 0, map->width, map->height }, tile))
    return TW_REACH_NEVER;
  return map->marks[tile.y * map->width + tile.x];
}

char *
tw_reach_describe (const TwReach *reach)
{
  g_autofree char *areas = g_strdup_printf (ngettext ("%u of %u area", "%u of %u areas", reach->areas),
                                            g_hash_table_size (reach->maps), reach->areas);
  g_autofree char *pickups = g_strdup_printf (ngettext ("%u of %u pickup", "%u of %u pickups", reach->pickups),
                                              reach->pickups_reached, reach->pickups);

  if (reach->pickups == 0)
    /* Translators: as in "6 of 6 areas". */
    return g_strdup_printf (reach->ends         ? _ ("The player can reach %s and the ending.")
                            : reach->has_ending ? _ ("The player can reach %s, but not the ending.")
                                                : _ ("The player can reach %s."),
                            areas);
  /* Translators: as in "6 of 6 areas" and "8 of 8 pickups". */
  return g_strdup_printf (reach->ends         ? _ ("The player can reach %s, %s and the ending.")
                          : reach->has_ending ? _ ("The player can reach %s and %s, but not the ending.")
                                              : _ ("The player can reach %s and %s."),
                          areas, pickups);
}

#include "exporters/reach/reach.h"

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

TwReach *
tw_reach_ref (TwReach *reach)
{
  return g_atomic_rc_box_acquire (reach);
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
  GString *text = g_string_new (NULL);

  g_string_printf (text, "The player can reach %u of %u area%s", g_hash_table_size (reach->maps), reach->areas,
                   reach->areas == 1 ? "" : "s");
  if (reach->pickups > 0)
    g_string_append_printf (text, "%s %u of %u pickup%s", reach->ends ? "," : " and", reach->pickups_reached,
                            reach->pickups, reach->pickups == 1 ? "" : "s");
  if (reach->has_ending)
    g_string_append (text, reach->ends ? " and the ending" : ", but not the ending");
  return g_string_free (g_string_append_c (text, '.'), FALSE);
}

/* Why something is not reached: it opens a gate by force, or lifts the player onto a ledge, and sees what follows. */
#include <glib/gi18n.h>

#include "exporters/reach/story/story.h"

typedef struct {
  TwLayer *layer;
  TwNearMiss miss;
} Ledge;

static gboolean
is_missed (const TwEvent *event)
{
  return event->node == TW_NO_NODE && event->kind != TW_EVENT_LIFE && event->kind != TW_EVENT_SPAWNER;
}

static gboolean
has_more (const TwRoom *room)
{
  for (guint i = 0; i < room->events->len; i++) {
    if (is_missed (room->events->pdata[i]))
      return TRUE;
  }
  return room->area->links->len > 0 && memchr (room->links_taken, FALSE, room->area->links->len) != NULL;
}

static void
add_ledges (TwLayer *layer, GArray *ledges)
{
  g_autofree guint8 *reached = g_new (guint8, layer->nodes->len + 1);
  g_autoptr (GArray) misses = NULL;

  for (guint i = 0; i < layer->nodes->len; i++)
    reached[i] = g_array_index (layer->nodes, guint, i) != TW_NO_NODE;
  misses = tw_graph_find_near_misses (layer->graph, reached, layer->nodes->len);
  for (guint i = 0; i < misses->len; i++)
    g_array_append_val (ledges, ((Ledge){ layer, g_array_index (misses, TwNearMiss, i) }));
}

/* The earliest deed since `since` that `deed` needs, by something that the player could not get to before. */
static const TwEvent *
find_key (const TwStory *story, const TwDeed *deed, guint since, guint first_node)
{
  g_autoptr (GHashTable) deeds = g_hash_table_new (NULL, NULL);

  tw_deed_gather (deed, deeds);
  for (guint i = since; i <= deed->time; i++) {
    const TwDeed *other = story->deeds->pdata[i];

    if (other->event->node >= first_node && g_hash_table_contains (deeds, other))
      return other->event;
  }
  return deed->event;
}

static void
force (TwStory *story, TwRoom *room, TwGate *gate, GPtrArray *problems)
{
  const guint since = story->deeds->len, first_node = story->nodes->len;
  const TwFact *fact = tw_story_fact (story, gate->record, TW_ASPECT_VALUE);
  const gboolean is_object = gate->record->kind == TW_KIND_OBJECT;
  g_autofree char *door =
      is_object ? tw_story_name (story->snapshot, gate->record) : g_strdup (_ ("a grapple's anchor"));
  g_autofree char *name = NULL;
  g_autofree char *place = NULL;
  const TwEvent *key;

  gate->open = TRUE;
  tw_story_pass_gates (story, room);
  tw_story_settle (story);
  if (fact->deeds == NULL)
    return;
  key = find_key (story, fact->deeds->pdata[0], since, first_node);
  name = tw_story_name (story->snapshot, key->record);
  if (key->record->kind == TW_KIND_ACTOR || key->record->kind == TW_KIND_OBJECT)
    place = g_strdup_printf (_ (" in \"%s\" at %d,%d"), key->room->area->source->base.name,
                             tw_story_place (key->record).x, tw_story_place (key->record).y);
  tw_story_locate (story->snapshot,
                   tw_problems_add (problems, TW_SEVERITY_WARNING, "key-behind-door", gate->record,
                                    is_object ? N_ ("Opening %s in \"%s\" takes %s%s, which is behind it.")
                                              : N_ ("Passing %s in \"%s\" takes %s%s, which is behind it."),
                                    door, room->area->source->base.name, name, place != NULL ? place : ""),
                   gate->record);
}

/* What the nodes and events since these have added that a designer would miss; or NULL. */
static char *
describe_gain (const TwStory *story, const guint8 *was_reached, guint first_fired, guint since)
{
  for (guint i = 0; i < story->rooms->len; i++) {
    const TwRoom *room = story->rooms->pdata[i];

    if (room->layers->len > 0 && !was_reached[i])
      return tw_story_name (story->snapshot, room->area->source);
  }
  for (guint i = first_fired; i < story->fired->len; i++) {
    const TwEvent *event = story->fired->pdata[i];

    if (event->kind == TW_EVENT_PICKUP || event->ends)
      return tw_story_name (story->snapshot, event->record);
  }
  for (guint i = since; i < story->deeds->len; i++) {
    const TwEvent *event = ((const TwDeed *) story->deeds->pdata[i])->event;

    if (event->ends || event->kind == TW_EVENT_OBJECT || event->kind == TW_EVENT_TALK)
      return tw_story_name (story->snapshot, event->record);
  }
  return NULL;
}

static void
lift (TwStory *story, const Ledge *ledge, GPtrArray *problems)
{
  const TwNearMiss *miss = &ledge->miss;
  const TwArea *area = ledge->layer->room->area->source;
  const guint first_fired = story->fired->len, since = story->deeds->len, first_node = story->nodes->len;
  g_autofree guint8 *was_reached = g_new (guint8, story->rooms->len);
  g_autofree char *gain = NULL;

  for (guint i = 0; i < story->rooms->len; i++)
    was_reached[i] = ((const TwRoom *) story->rooms->pdata[i])->layers->len > 0;
  if (tw_story_visit (story, ledge->layer, miss->spot, TW_NO_NODE, NULL) < first_node)
    return;
  tw_story_settle (story);
  gain = describe_gain (story, was_reached, first_fired, since);
  if (gain != NULL)
    tw_problem_locate (
        tw_problems_add (problems, TW_SEVERITY_WARNING, "ledge-too-high", area,
                         ngettext ("The ledge at %d,%d in \"%s\" is %d pixel too high for the jump from "
                                   "%d,%d. It leads to %s.",
                                   "The ledge at %d,%d in \"%s\" is %d pixels too high for the jump from "
                                   "%d,%d. It leads to %s.",
                                   miss->pixels),
                         miss->ledge.x, miss->ledge.y, area->base.name, miss->pixels, miss->from.x, miss->from.y, gain),
        area, miss->ledge);
}

void
tw_story_find_causes (TwStory *story, GPtrArray *problems)
{
  g_autoptr (GPtrArray) rooms = g_ptr_array_new ();
  g_autoptr (GArray) ledges = g_array_new (FALSE, FALSE, sizeof (Ledge));

  for (guint i = 0; i < story->rooms->len && !g_cancellable_is_cancelled (story->cancellable); i++) {
    TwRoom *room = story->rooms->pdata[i];

    if (room->layers->len > 0)
      g_ptr_array_add (rooms, room);
    if (room->layers->len > 0 && has_more (room))
      add_ledges (room->layers->pdata[room->layers->len - 1], ledges);
  }
  story->supposing = TRUE;
  for (guint i = 0; i < rooms->len; i++) {
    TwRoom *room = rooms->pdata[i];

    for (guint j = 0; j < room->gates->len; j++) {
      TwGate *gate = room->gates->pdata[j];

      if (!gate->open && !gate->dead_end && (gate->layered || gate->waiting->len > 0))
        force (story, room, gate, problems);
    }
  }
  for (guint i = 0; i < ledges->len; i++)
    lift (story, &g_array_index (ledges, Ledge, i), problems);
}

/* Finds what a project refers to but lacks. Imports and merges of the text form leave such gaps. */
#include <glib/gi18n.h>

#include "exporters/compile/steps.h"
#include "model/world/areas/space.h"

static void
check_tiles (TwSnapshot *snapshot, const TwArea *area, GPtrArray *problems)
{
  const TwGrid *grid = &area->grid;
  TwId good = TW_ID_NONE;
  int first = -1;
  int count = 0;

  for (int i = 0; i < grid->width * grid->height; i++) {
    TwId id = grid->cells[i];

    if (id == good || id == TW_ID_NONE)
      continue;
    if (tw_snapshot_get (snapshot, TW_KIND_TILE, id) != NULL)
      good = id;
    else if (count++ == 0)
      first = i;
  }
  if (count > 0)
    tw_problem_locate (tw_problems_add (problems, TW_SEVERITY_ERROR, "missing-tile", area,
                                        "Area \"%s\" shows tiles that the project no longer has, in %d of its cells. "
                                        "Paint over them or erase them.",
                                        area->base.name, count),
                       area, (TwPoint){ first % grid->width, first / grid->width });
}

static void
check_object (TwSnapshot *snapshot, const TwArea *area, const TwObject *object, GPtrArray *problems)
{
  gboolean door = object->kind == TW_OBJECT_DOOR || object->kind == TW_OBJECT_SIDE_DOOR;
  TwPoint at = { object->bounds.x, object->bounds.y };

  if (((door && object->on_use == TW_ID_NONE) || object->target != TW_ID_NONE) &&
      tw_snapshot_get (snapshot, TW_KIND_OBJECT, object->target) == NULL)
    tw_problem_locate (tw_problems_add (problems, TW_SEVERITY_WARNING, door ? "door-leads-nowhere" : "missing-target",
                                        object,
                                        door ? N_ ("A door in \"%s\" leads nowhere.")
                                             : N_ ("An object's link in \"%s\" leads nowhere."),
                                        area->base.name),
                       area, at);
  if (object->script[0] != '\0' && object->on_use == TW_ID_NONE)
    tw_problem_locate (tw_problems_add (problems, TW_SEVERITY_WARNING, "missing-script", object,
                                        "An object in \"%s\" calls \"%s\", which the project does not have.",
                                        area->base.name, object->script),
                       area, at);
}

/* `warned` holds the actor types that have had their warning. */
static void
check_actor (TwSnapshot *snapshot, const TwArea *area, const TwActor *actor, GHashTable *warned, GPtrArray *problems)
{
  const TwActorType *type = tw_snapshot_get (snapshot, TW_KIND_ACTOR_TYPE, actor->type);

  if (type == NULL)
    tw_problem_locate (tw_problems_add (problems, TW_SEVERITY_WARNING, "missing-actor-type", actor,
                                        "An actor in \"%s\" has no type.", area->base.name),
                       area, actor->at);
  else if (tw_snapshot_get (snapshot, TW_KIND_SPRITE, type->sprite) == NULL &&
           g_hash_table_add (warned, (gpointer) type))
    tw_problem_locate (tw_problems_add (problems, TW_SEVERITY_WARNING, "actor-without-sprite", type,
                                        "\"%s\" has no sprite yet, so the game leaves it out.", type->base.name),
                       area, actor->at);
}

static int
compare_lefts (gconstpointer a, gconstpointer b)
{
  return (*(const TwArea *const *) a)->at.x - (*(const TwArea *const *) b)->at.x;
}

/* Two branches that each add an area are apt to pick the same place. */
static void
check_overlaps (TwList areas, GPtrArray *problems)
{
  g_autofree const TwArea **sorted = g_memdup2 (areas.items, (areas.length + 1) * sizeof (gpointer));

  g_qsort_with_data (sorted, (int) areas.length, sizeof (gpointer), (GCompareDataFunc) G_CALLBACK (compare_lefts),
                     NULL);
  for (const TwArea **area = sorted; *area != NULL; area++) {
    const TwRect bounds = tw_area_bounds (*area);

    for (const TwArea **other = area + 1; *other != NULL && (*other)->at.x < bounds.x + bounds.width; other++) {
      const TwRect both = tw_rect_intersect (bounds, tw_area_bounds (*other));

      if (both.width > 0 && both.height > 0) {
        tw_problem_locate (tw_problems_add (problems, TW_SEVERITY_WARNING, "areas-overlap", *area,
                                            "\"%s\" and \"%s\" lie over each other in the world. Move one.",
                                            (*area)->base.name, (*other)->base.name),
                           *area, (TwPoint){ both.x - bounds.x, both.y - bounds.y });
        break;
      }
    }
  }
}

void
tw_check_references (TwSnapshot *snapshot, GPtrArray *problems)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) warned = g_hash_table_new (NULL, NULL);
  TwList areas = tw_snapshot_list (snapshot, TW_KIND_AREA);

  if (areas.length == 0)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "no-areas", NULL,
                     "The project has no areas, so there is nothing to play. Import a world.");
  check_overlaps (areas, problems);
  TW_EACH (TwArea, area, areas) {
    const char *name = area->base.name;

    if (!g_hash_table_add (names, area->base.name))
      tw_problems_add (problems, TW_SEVERITY_ERROR, "duplicate-name", area, "Two areas are named \"%s\". Rename one.",
                       name);
    if (tw_snapshot_get (snapshot, TW_KIND_LEVEL, area->level) == NULL)
      tw_problems_add (problems, TW_SEVERITY_ERROR, "missing-level", area, "Area \"%s\" is in no level.", name);
    if (tw_snapshot_get (snapshot, TW_KIND_TILESET, area->tileset) == NULL)
      tw_problems_add (problems, TW_SEVERITY_ERROR, "missing-tileset", area, "Area \"%s\" has no tileset.", name);
    check_tiles (snapshot, area, problems);
    TW_EACH (TwObject, object, tw_snapshot_children (snapshot, TW_KIND_OBJECT, area->base.id))
      check_object (snapshot, area, object, problems);
    TW_EACH (TwActor, actor, tw_snapshot_children (snapshot, TW_KIND_ACTOR, area->base.id))
      check_actor (snapshot, area, actor, warned, problems);
  }
}

/* How messages speak of things and their places. */
#include "exporters/reach/story/story.h"

static const char *const object_nouns[] = {
  [TW_OBJECT_SIDE_DOOR] = "side door", [TW_OBJECT_DOOR] = "door",       [TW_OBJECT_LOCKER] = "locker",
  [TW_OBJECT_COVER] = "cover spot",    [TW_OBJECT_SWITCH] = "switch",   [TW_OBJECT_LIFT] = "lift",
  [TW_OBJECT_TRIGGER] = "trigger",     [TW_OBJECT_BARRIER] = "barrier", [TW_OBJECT_SCENERY] = "scenery",
};

char *
tw_story_name (TwSnapshot *snapshot, gconstpointer record)
{
  const TwRecord *base = record;
  const TwRecord *type = base->kind == TW_KIND_ACTOR
                             ? tw_snapshot_get (snapshot, TW_KIND_ACTOR_TYPE, ((const TwActor *) record)->type)
                             : NULL;
  const char *noun =
      base->kind == TW_KIND_OBJECT ? object_nouns[((const TwObject *) record)->kind] : tw_kind_name (base->kind);

  if (type != NULL)
    return g_strdup_printf ("\"%s\"", base->name[0] != '\0' ? base->name : type->name);
  if (base->name[0] == '\0')
    return g_strdup_printf ("the %s", noun);
  return g_strdup_printf ("the %s \"%s\"", noun, base->name);
}

void
tw_story_locate (TwSnapshot *snapshot, TwProblem *problem, gconstpointer record)
{
  const TwRecord *base = record;
  const TwArea *area = tw_snapshot_get (snapshot, TW_KIND_AREA, base->owner);

  if (problem != NULL && (base->kind == TW_KIND_OBJECT || base->kind == TW_KIND_ACTOR))
    tw_problem_locate (problem, area, tw_story_place (record));
}

TwPoint
tw_story_place (gconstpointer record)
{
  const TwObject *object = record;

  if (object->base.kind == TW_KIND_ACTOR)
    return ((const TwActor *) record)->at;
  return (TwPoint){ object->bounds.x, object->bounds.y };
}

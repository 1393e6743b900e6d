/* How messages speak of things and their places. */
#include <glib/gi18n.h>

#include "exporters/reach/story/story.h"

static const char *const object_nouns[] = {
  [TW_OBJECT_SIDE_DOOR] = N_ ("the side door"), [TW_OBJECT_DOOR] = N_ ("the door"),
  [TW_OBJECT_LOCKER] = N_ ("the locker"),       [TW_OBJECT_COVER] = N_ ("the cover spot"),
  [TW_OBJECT_SWITCH] = N_ ("the switch"),       [TW_OBJECT_LIFT] = N_ ("the lift"),
  [TW_OBJECT_TRIGGER] = N_ ("the trigger"),     [TW_OBJECT_BARRIER] = N_ ("the barrier"),
  [TW_OBJECT_SCENERY] = N_ ("the scenery"),
};

char *
tw_story_name (TwSnapshot *snapshot, gconstpointer record)
{
  const TwRecord *base = record;
  const TwRecord *type = base->kind == TW_KIND_ACTOR
                             ? tw_snapshot_get (snapshot, TW_KIND_ACTOR_TYPE, ((const TwActor *) record)->type)
                             : NULL;
  g_autofree char *noun = NULL;

  if (type != NULL)
    return g_strdup_printf ("\"%s\"", base->name[0] != '\0' ? base->name : type->name);
  if (base->kind == TW_KIND_OBJECT)
    noun = g_strdup (_ (object_nouns[((const TwObject *) record)->kind]));
  else
    noun = g_strdup_printf (_ ("the %s"), tw_kind_name (base->kind));
  /* Translators: a thing and its name, as in: the door "Vault". */
  return base->name[0] != '\0' ? g_strdup_printf (_ ("%s \"%s\""), noun, base->name) : g_steal_pointer (&noun);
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

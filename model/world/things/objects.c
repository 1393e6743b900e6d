#include "model/world/things/objects.h"

#include <glib/gi18n.h>

static const TwObjectKindInfo kinds[TW_N_OBJECT_KINDS] = {
  [TW_OBJECT_SIDE_DOOR] = { N_ ("Side door"),
                            N_ ("Takes the player to its target when they walk into the area’s left or right edge."),
                            { 1, 3 },
                            TW_ACTIVATION_NONE,
                            TRUE },
  [TW_OBJECT_DOOR] = { N_ ("Door"),
                       N_ ("Plays its frames, then takes the player to its target, in any area."),
                       { 2, 3 },
                       TW_ACTIVATION_MANUAL,
                       TRUE },
  [TW_OBJECT_LOCKER] = { N_ ("Locker"),
                         N_ ("Opens by playing its frames. It is the place for hidden items."),
                         { 2, 2 },
                         TW_ACTIVATION_MANUAL,
                         FALSE },
  [TW_OBJECT_COVER] = { N_ ("Cover spot"),
                        N_ ("With Stealth on, a player who stands still in it is hidden."),
                        { 2, 3 },
                        TW_ACTIVATION_NONE,
                        FALSE },
  [TW_OBJECT_SWITCH] = { N_ ("Switch"),
                         N_ ("Turns its target on and off with itself, in any area. A door that it works is locked "
                             "while "
                             "off."),
                         { 1, 1 },
                         TW_ACTIVATION_TOGGLE,
                         TRUE },
  [TW_OBJECT_LIFT] = { N_ ("Lift"),
                       N_ ("Carries the player, while Lifts is on in the Kit. One that a switch works moves only while "
                           "it "
                           "is on."),
                       { 3, 1 },
                       TW_ACTIVATION_NONE,
                       FALSE },
  [TW_OBJECT_TRIGGER] = { N_ ("Trigger"),
                          N_ ("Turns on when the player touches it, and turns its target on too."),
                          { 2, 3 },
                          TW_ACTIVATION_TOUCH,
                          TRUE },
  [TW_OBJECT_BARRIER] = { N_ ("Barrier"),
                          N_ ("Blocks the way with a solid first frame, until a switch or trigger plays it to its "
                              "last."),
                          { 1, 3 },
                          TW_ACTIVATION_NONE,
                          FALSE },
  [TW_OBJECT_SCENERY] = { N_ ("Scenery"),
                          N_ ("Loops its frames, unless it has an activation or something works it."),
                          { 2, 2 },
                          TW_ACTIVATION_NONE,
                          FALSE },
};

const TwObjectKindInfo *
tw_object_kind_info (TwObjectKind kind)
{
  g_assert ((guint) kind < TW_N_OBJECT_KINDS);
  return &kinds[kind];
}

TwObject *
tw_object_new (TwObjectKind kind)
{
  const TwObjectKindInfo *info = tw_object_kind_info (kind);
  TwObject *object = tw_record_new (TW_KIND_OBJECT, TW_ID_NONE, "");

  object->kind = kind;
  object->bounds = (TwRect){ 0, 0, info->size.x, info->size.y };
  object->activation = info->activation;
  return object;
}

gboolean
tw_object_is_door (const TwObject *object)
{
  return object->kind == TW_OBJECT_DOOR || object->kind == TW_OBJECT_SIDE_DOOR;
}

gboolean
tw_object_can_link (const TwObject *object)
{
  return kinds[object->kind].links || object->target != TW_ID_NONE;
}

const TwObject *
tw_object_target (TwSnapshot *snapshot, const TwObject *object)
{
  return tw_snapshot_get (snapshot, TW_KIND_OBJECT, object->target);
}

gboolean
tw_object_is_two_way (TwSnapshot *snapshot, const TwObject *object)
{
  const TwObject *target = tw_object_target (snapshot, object);

  return target != NULL && target->target == object->base.id && tw_object_is_door (object) &&
         tw_object_is_door (target);
}

/* The target as it must be for the link to work. */
static TwObject *
linked_target (TwSnapshot *snapshot, const TwObject *from, const TwObject *to, TwLinkWay way)
{
  TwObject *changed = tw_record_copy (to);

  if (!tw_object_is_door (to))
    return changed;
  if (!tw_object_is_door (from))
    changed->activation = TW_ACTIVATION_NONE;
  else if (way == TW_LINK_TWO_WAY || (way == TW_LINK_BACK_IF_FREE && tw_object_target (snapshot, to) == NULL))
    changed->target = from->base.id;
  else if (way == TW_LINK_ONE_WAY && to->target == from->base.id)
    changed->target = TW_ID_NONE;
  return changed;
}

gboolean
tw_object_link (TwProject *project, TwId object, TwId target, TwLinkWay way, GError **error)
{
  TwSnapshot *snapshot = tw_project_peek (project);
  const TwObject *from = tw_snapshot_get (snapshot, TW_KIND_OBJECT, object);
  const TwObject *to = tw_snapshot_get (snapshot, TW_KIND_OBJECT, target);
  g_autofree char *label = NULL;
  TwObject *changed;

  if (from == NULL || (to == NULL && target != TW_ID_NONE))
    return tw_fail (error, TW_ERROR_NOT_FOUND, "There is no such object to link.");
  if (from == to)
    return tw_fail (error, TW_ERROR_INVALID, "An object cannot be linked to itself.");
  label = g_strdup_printf (to != NULL ? _ ("Link %s") : _ ("Unlink %s"), _ (kinds[from->kind].title));
  changed = tw_record_copy (from);
  changed->target = target;
  tw_project_begin (project, label);
  if (to != NULL)
    tw_project_put (project, linked_target (snapshot, from, to, way));
  tw_project_put (project, changed);
  return tw_project_commit (project, error);
}

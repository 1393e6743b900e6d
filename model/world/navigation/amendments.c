/* The designer's word on junctions. An added junction goes by looser rules than the map's own. */
#include "model/geometry.h"
#include "model/world/navigation/derive.h"

/* The first platform along a line of tiles, unless a wall comes before it. */
static gboolean
find_along (const TwNavigation *navigation, TwPoint at, TwPoint step, TwPoint *to)
{
  int own = tw_navigation_platform_at (navigation, at);

  for (*to = (TwPoint){ at.x + step.x, at.y + step.y }; tw_ground_contains (navigation->ground, *to);
       *to = (TwPoint){ to->x + step.x, to->y + step.y }) {
    int platform = tw_navigation_platform_at (navigation, *to);

    if (platform >= 0 && platform != own)
      return TRUE;
    if (tw_ground_has (navigation->ground, *to, TW_COLLISION_WALL))
      break;
  }
  return FALSE;
}

/* Whether one can rise from `at` to the row of `to`, and then go across to it. */
static gboolean
can_jump (const TwGround *ground, TwPoint at, TwPoint to, int side)
{
  for (int y = at.y - 1; y >= to.y - TW_HEADROOM; y--) {
    if (tw_ground_has (ground, (TwPoint){ at.x, y }, TW_COLLISION_WALL))
      return FALSE;
  }
  for (int x = at.x; x != to.x; x += side) {
    if (tw_ground_has (ground, (TwPoint){ x, to.y - 1 }, TW_COLLISION_WALL) ||
        tw_ground_has (ground, (TwPoint){ x, to.y - TW_HEADROOM }, TW_COLLISION_WALL))
      return FALSE;
  }
  return TRUE;
}

/* The nearest other platform within a jump: beside, across a gap, or else straight above. */
static gboolean
find_jump (const TwNavigation *navigation, TwPoint at, int side, TwPoint *to)
{
  int own = tw_navigation_platform_at (navigation, at);

  for (int far = 1; far <= TW_JUMP_LENGTH + 1; far++) {
    for (int up = 0; up <= TW_LEDGE_HEIGHT; up++) {
      int platform;

      *to = (TwPoint){ at.x + side * (far % (TW_JUMP_LENGTH + 1)), at.y - up };
      platform = tw_navigation_platform_at (navigation, *to);
      if (platform >= 0 && platform != own && can_jump (navigation->ground, at, *to, side))
        return TRUE;
    }
  }
  return FALSE;
}

static gboolean
find_destination (const TwNavigation *navigation, TwJunctionKind kind, TwPoint at, int side, TwPoint *to)
{
  switch (kind) {
  case TW_JUNCTION_STAIRS_UP:
    return find_along (navigation, at, (TwPoint){ side, -1 }, to);
  case TW_JUNCTION_STAIRS_DOWN:
    return find_along (navigation, at, (TwPoint){ side, 1 }, to);
  case TW_JUNCTION_LADDER_UP:
    return find_along (navigation, at, (TwPoint){ 0, -1 }, to);
  case TW_JUNCTION_LADDER_DOWN:
    return find_along (navigation, at, (TwPoint){ 0, 1 }, to);
  case TW_JUNCTION_LEDGE:
    return find_jump (navigation, at, side, to);
  case TW_JUNCTION_DROP:
    return tw_ground_fall (navigation->ground, at, side, to) == TW_FALL_LANDS &&
           tw_navigation_platform_at (navigation, *to) != tw_navigation_platform_at (navigation, at);
  default:
    return FALSE;
  }
}

TwFoundJunction
tw_navigation_try (const TwNavigation *navigation, TwJunctionKind kind, TwPoint at, gboolean leftward)
{
  TwFoundJunction junction = {
    .kind = kind, .at = at, .leftward = leftward && !tw_junction_kind_is_ladder (kind), .added = TRUE, .mark = at
  };

  junction.leads = tw_navigation_platform_at (navigation, at) >= 0 &&
                   find_destination (navigation, kind, at, leftward ? TW_LEFT : TW_RIGHT, &junction.to);
  if (!junction.leads)
    junction.to = at;
  return junction;
}

static void
disable (GArray *junctions, const TwJunction *record)
{
  for (guint i = 0; i < junctions->len; i++) {
    TwFoundJunction *junction = &g_array_index (junctions, TwFoundJunction, i);

    if (tw_point_equal (junction->at, record->at) && junction->kind == record->kind &&
        junction->leftward == record->leftward && !junction->implied && !junction->added) {
      junction->disabled = TRUE;
      junction->record = record->base.id;
    }
  }
}

void
tw_amend_junctions (TwNavigation *navigation)
{
  for (guint i = 0; i < navigation->records->len; i++) {
    const TwJunction *record = navigation->records->pdata[i];

    if (record->disabled) {
      disable (navigation->junctions, record);
    } else {
      TwFoundJunction junction = tw_navigation_try (navigation, record->kind, record->at, record->leftward);

      junction.record = record->base.id;
      g_array_append_val (navigation->junctions, junction);
    }
  }
}

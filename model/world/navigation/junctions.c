/* The junctions that the map gives. */
#include "model/world/navigation/derive.h"

static TwFoundJunction *
add (TwNavigation *navigation, TwJunctionKind kind, TwPoint at, int side, const TwPoint *to)
{
  TwFoundJunction junction = {
    .kind = kind, .at = at, .leftward = side == TW_LEFT, .leads = to != NULL, .to = to != NULL ? *to : at
  };

  g_array_append_val (navigation->junctions, junction);
  return &g_array_index (navigation->junctions, TwFoundJunction, navigation->junctions->len - 1);
}

/* Adds the steps to other platforms. Returns whether the ground goes on at all. */
static gboolean
add_steps (TwNavigation *navigation, TwPoint at, int side)
{
  const TwGround *ground = navigation->ground;
  gboolean goes_on = FALSE;

  for (int y = at.y - 1; y <= at.y + 1; y++) {
    TwPoint next = { at.x + side, y };
    int platform = tw_navigation_platform_at (navigation, next);

    if (platform < 0 || !tw_ground_joins (ground, at, next))
      continue;
    goes_on = TRUE;
    if (platform != tw_navigation_platform_at (navigation, at)) {
      int ahead = tw_ground_stairs (ground, next);
      gboolean up = (ahead != 0 ? ahead : tw_ground_stairs (ground, at)) == side;

      add (navigation, up ? TW_JUNCTION_STAIRS_UP : TW_JUNCTION_STAIRS_DOWN, at, side, &next)->implied = ahead == 0;
    }
  }
  return goes_on;
}

/* Whether a jump from the tile takes the feet up to this pixel row. */
static gboolean
is_within_jump (const TwGround *ground, TwPoint at, int level)
{
  return tw_ground_level (ground, at, 0) - level <= TW_LEDGE_HEIGHT * TW_TILE_SIZE;
}

static TwJunctionKind
drop_kind (const TwGround *ground, TwPoint at, int side, TwPoint landing)
{
  int height = tw_ground_level (ground, landing, -side) - tw_ground_level (ground, at, side);

  return height <= TW_DROP_HEIGHT * TW_TILE_SIZE ? TW_JUNCTION_DROP : TW_JUNCTION_HIGH_DROP;
}

static gboolean
ends (const TwGround *ground, TwPoint at, int side)
{
  for (int y = at.y - 1; y <= at.y + 1; y++) {
    if (tw_ground_joins (ground, at, (TwPoint){ at.x + side, y }))
      return FALSE;
  }
  return TRUE;
}

/* A ledge is the way back up a short drop. Returns whether there is one. */
static gboolean
add_ledges (TwNavigation *navigation, TwPoint at, int side)
{
  const TwGround *ground = navigation->ground;
  gboolean found = FALSE;

  for (TwPoint top = { at.x + side, at.y }; top.y >= at.y - TW_LEDGE_HEIGHT - 1; top.y--) {
    TwPoint landing;

    if (tw_navigation_platform_at (navigation, top) >= 0 && ends (ground, top, -side) &&
        tw_ground_fall (ground, top, -side, &landing) == TW_FALL_LANDS && landing.y == at.y &&
        is_within_jump (ground, at, tw_ground_level (ground, top, -side))) {
      add (navigation, TW_JUNCTION_LEDGE, at, side, &top);
      found = TRUE;
    }
  }
  return found;
}

static void
add_sideways (TwNavigation *navigation, TwPoint at, int side)
{
  gboolean goes_on = add_steps (navigation, at, side);
  gboolean climbs = add_ledges (navigation, at, side);
  TwPoint landing;

  if (goes_on)
    return;
  switch (tw_ground_fall (navigation->ground, at, side, &landing)) {
  case TW_FALL_BLOCKED:
    if (!climbs)
      add (navigation, TW_JUNCTION_DEAD_END, at, side, NULL);
    break;
  case TW_FALL_LOST:
    add (navigation, TW_JUNCTION_HIGH_DROP, at, side, NULL);
    break;
  case TW_FALL_LANDS:
    add (navigation, drop_kind (navigation->ground, at, side, landing), at, side, &landing);
    break;
  }
}

static gboolean
is_rung (const TwGround *ground, TwPoint tile)
{
  return tw_ground_contains (ground, tile) && tw_ground_has (ground, tile, TW_COLLISION_LADDER) &&
         !tw_ground_has (ground, tile, TW_COLLISION_WALL | TW_COLLISION_HAZARD);
}

/* A ladder ends at each floor that it passes. Its foot may hang as high as a jump reaches. */
static void
add_ladder_down (TwNavigation *navigation, TwPoint at)
{
  const TwGround *ground = navigation->ground;
  TwPoint foot = { at.x, at.y + 1 };
  TwPoint landing;

  if (!is_rung (ground, at) || !(is_rung (ground, foot) || tw_ground_bears (ground, foot)))
    return;
  while (is_rung (ground, foot) && !tw_ground_bears (ground, foot))
    foot.y++;
  landing = foot;
  if (tw_ground_descend (ground, &landing) == TW_FALL_LANDS && landing.y - foot.y <= TW_LEDGE_HEIGHT)
    add (navigation, TW_JUNCTION_LADDER_DOWN, at, 0, &landing);
  else
    add (navigation, TW_JUNCTION_LADDER_DOWN, at, 0, NULL);
}

static void
add_ladder_up (TwNavigation *navigation, TwPoint at)
{
  const TwGround *ground = navigation->ground;
  TwPoint head = { at.x, at.y - 1 };

  while (is_within_jump (ground, at, head.y * TW_TILE_SIZE) &&
         !tw_ground_has (ground, head, TW_COLLISION_LADDER | TW_SURFACE | TW_DANGER))
    head.y--;
  if (!is_rung (ground, head) || (head.y < at.y - 1 && tw_ground_bears (ground, head)))
    return;
  while (is_rung (ground, head) && !tw_ground_bears (ground, head))
    head.y--;

  /* Rails that only stick up past the top floor are no way to go. */
  if (is_rung (ground, head) || head.y < 0 || !is_rung (ground, at))
    add (navigation, TW_JUNCTION_LADDER_UP, at, 0, is_rung (ground, head) ? &head : NULL);
}

void
tw_derive_junctions (TwNavigation *navigation)
{
  for (guint i = 0; i < navigation->platforms->len; i++) {
    const TwPlatform *platform = &g_array_index (navigation->platforms, TwPlatform, i);

    for (int x = platform->left; x <= platform->right; x++) {
      TwPoint at = tw_platform_tile (navigation, platform, x);

      add_sideways (navigation, at, TW_LEFT);
      add_sideways (navigation, at, TW_RIGHT);
      add_ladder_down (navigation, at);
      add_ladder_up (navigation, at);
    }
  }
}

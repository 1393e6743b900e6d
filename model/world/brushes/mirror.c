#include "model/world/brushes/mirror.h"

#include <string.h>

#include "model/graphics/flip.h"

TwPoint
tw_flip_point (TwFlip flip, TwPoint cell, TwPoint size)
{
  return (TwPoint){ flip & TW_FLIP_X ? size.x - 1 - cell.x : cell.x, flip & TW_FLIP_Y ? size.y - 1 - cell.y : cell.y };
}

static int
bits_per_pixel (const TwChar *character, const TwArea *area)
{
  return !area->hires && (character->colour & TW_MULTICOLOUR) != 0 ? 2 : 1;
}

/* Sets the chars, collision and slope of `mirror`. */
static void
mirror_tile (const TwTile *tile, const TwArea *area, TwFlip flip, TwTile *mirror)
{
  const gboolean across = (flip & TW_FLIP_X) != 0, down = (flip & TW_FLIP_Y) != 0;

  tw_chars_flip (mirror->chars, tile->chars, area->hires, across, down);
  mirror->collision = across ? tw_collision_flip (tile->collision) : tile->collision;
  mirror->slope = down ? TW_SLOPE_FLAT : across ? tw_slope_flip (tile->slope) : tile->slope;
}

/* A char's own colour only counts if one of its pixels has it. */
static gboolean
chars_look_alike (const TwChar *a, const TwChar *b, const TwArea *area)
{
  guint any = 0, own = 0;

  if (memcmp (a->rows, b->rows, sizeof a->rows) != 0)
    return FALSE;
  for (int y = 0; y < TW_CHAR_SIZE; y++) {
    any |= a->rows[y];
    own |= a->rows[y] & a->rows[y] >> 1 & 0x55;
  }
  return a->colour == b->colour || any == 0 ||
         (own == 0 && bits_per_pixel (a, area) == 2 && bits_per_pixel (b, area) == 2);
}

static gboolean
alike_but_for_slope (const TwTile *a, const TwTile *b, const TwArea *area)
{
  for (int i = 0; i < 4; i++)
    if (!chars_look_alike (&a->chars[i], &b->chars[i], area))
      return FALSE;
  return a->collision == b->collision;
}

const TwTile *
tw_tile_find_mirror (TwSnapshot *snapshot, const TwArea *area, const TwTile *tile, TwFlip flip)
{
  const TwTile *upright_slope = NULL;
  TwTile wanted;

  mirror_tile (tile, area, flip, &wanted);
  if (alike_but_for_slope (tile, &wanted, area) && tile->slope == wanted.slope)
    return tile;
  TW_EACH (TwTile, other, tw_snapshot_children (snapshot, TW_KIND_TILE, area->tileset)) {
    if (!alike_but_for_slope (other, &wanted, area))
      continue;
    if (other->slope == wanted.slope)
      return other;
    if (upright_slope == NULL && (flip & TW_FLIP_Y) != 0 && tile->slope == TW_SLOPE_FLAT)
      upright_slope = other;
  }
  return upright_slope;
}

TwId
tw_tile_ensure_mirror (TwProject *project, const TwArea *area, const TwTile *tile, TwFlip flip)
{
  const TwTile *found = tw_tile_find_mirror (tw_project_peek (project), area, tile, flip);
  TwTile *made;

  if (found != NULL)
    return found->base.id;
  made = tw_record_new (TW_KIND_TILE, area->tileset, tile->base.name);
  mirror_tile (tile, area, flip, made);
  return tw_project_put (project, made);
}

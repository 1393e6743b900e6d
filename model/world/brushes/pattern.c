#include "model/world/brushes/pattern.h"

static void
clear_choice (gpointer grid)
{
  g_free (((TwGrid *) grid)->cells);
}

TwPattern *
tw_pattern_new (TwFlip flip, guint32 seed)
{
  TwPattern *pattern = g_new (TwPattern, 1);

  *pattern = (TwPattern){ g_array_new (FALSE, FALSE, sizeof (TwGrid)), .size = { 1, 1 }, .flip = flip, .seed = seed };
  g_array_set_clear_func (pattern->choices, clear_choice);
  return pattern;
}

void
tw_pattern_free (TwPattern *pattern)
{
  g_array_unref (pattern->choices);
  g_free (pattern);
}

void
tw_pattern_add (TwPattern *pattern, const TwGrid *grid)
{
  TwGrid choice = tw_grid_cut (grid, tw_grid_bounds (grid), pattern->flip);

  g_array_append_val (pattern->choices, choice);
  pattern->size = (TwPoint){ MAX (pattern->size.x, grid->width), MAX (pattern->size.y, grid->height) };
  pattern->grip = (TwPoint){ (pattern->size.x - 1) / 2, (pattern->size.y - 1) / 2 };
}

void
tw_pattern_add_tiles (TwPattern *pattern, const TwGrid *grid)
{
  for (int i = 0; i < grid->width * grid->height; i++)
    if (grid->cells[i] != TW_ID_NONE)
      tw_pattern_add (pattern, &(TwGrid){ 1, 1, &grid->cells[i] });
}

static const TwGrid *
choose (const TwPattern *pattern, TwRect place)
{
  static TwId hole;
  static const TwGrid nothing = { 1, 1, &hole };
  guint64 hash = pattern->seed;

  for (int round = 0; round < 4; round++) {
    hash = (hash + (guint32) (round % 2 == 0 ? place.x : place.y)) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
    hash ^= hash >> 32;
  }
  return pattern->choices->len > 0 ? &g_array_index (pattern->choices, TwGrid, hash % pattern->choices->len) : &nothing;
}

/* The place that covers `at`, of those that line up with one whose top left is `origin`. */
static TwRect
place_from (const TwPattern *pattern, TwPoint origin, TwPoint at)
{
  const TwPoint size = pattern->size;

  return (TwRect){ origin.x + tw_floor_divide (at.x - origin.x, size.x) * size.x,
                   origin.y + tw_floor_divide (at.y - origin.y, size.y) * size.y, size.x, size.y };
}

TwRect
tw_pattern_place (const TwPattern *pattern, TwPoint start, TwPoint at)
{
  return place_from (pattern, (TwPoint){ start.x - pattern->grip.x, start.y - pattern->grip.y }, at);
}

/* The cells that the place's choice takes. */
static TwRect
footprint (const TwPattern *pattern, TwRect place)
{
  const TwGrid *choice = choose (pattern, place);

  return (TwRect){ place.x + (place.width - choice->width) / 2, place.y + place.height - choice->height, choice->width,
                   choice->height };
}

static void
stamp (const TwPattern *pattern, TwRect place, TwPatch *patch)
{
  const TwGrid *choice = choose (pattern, place);
  const TwRect taken = footprint (pattern, place);
  const TwRect cells = tw_rect_intersect (taken, tw_patch_bounds (patch));

  TW_EACH_CELL (cell, cells)
    tw_patch_set (patch, cell, tw_grid_get (choice, cell.x - taken.x, cell.y - taken.y));
}

TwPatch
tw_pattern_stamp (const TwPattern *pattern, TwRect limit, TwRect place)
{
  TwPatch patch = tw_patch_new (tw_rect_intersect (place, limit), pattern->flip);

  stamp (pattern, place, &patch);
  return patch;
}

TwPatch
tw_pattern_line (const TwPattern *pattern, TwRect limit, TwPoint from, TwPoint to)
{
  const TwRect reach = tw_rect_grow (tw_rect_spanning (from, to), MAX (pattern->size.x, pattern->size.y));
  TwPatch patch = tw_patch_new (tw_rect_intersect (reach, limit), pattern->flip);
  TwLine line = tw_line (from, to);
  TwRect last = { 0 };

  do {
    const TwRect place = tw_pattern_place (pattern, line.at, line.at);

    if (!tw_rect_overlaps (footprint (pattern, place), last)) {
      last = footprint (pattern, place);
      stamp (pattern, place, &patch);
    }
  } while (tw_line_next (&line));
  return patch;
}

/* A choice that is smaller than its place repeats, so that it leaves no gaps. */
static TwId
repeated_tile (const TwPattern *pattern, TwPoint origin, TwPoint cell)
{
  const TwRect place = place_from (pattern, origin, cell);
  const TwGrid *choice = choose (pattern, place);

  return tw_grid_get (choice, (cell.x - place.x) % choice->width, (cell.y - place.y) % choice->height);
}

TwPatch
tw_pattern_rectangle (const TwPattern *pattern, TwRect limit, TwRect bounds, gboolean outline)
{
  const TwPoint size = pattern->size;
  const TwRect inside = { bounds.x + size.x, bounds.y + size.y, bounds.width - 2 * size.x, bounds.height - 2 * size.y };
  const TwRect cells = tw_rect_intersect (bounds, limit);
  TwPatch patch = tw_patch_new (cells, pattern->flip);

  TW_EACH_CELL (cell, cells) {
    if (!outline || !tw_rect_contains (inside, cell))
      tw_patch_set (&patch, cell, repeated_tile (pattern, (TwPoint){ bounds.x, bounds.y }, cell));
  }
  return patch;
}

TwPatch
tw_pattern_fill (const TwPattern *pattern, TwRect limit, const TwGrid *map, TwPoint at, const TwGrid *alike)
{
  const TwRect cells = tw_rect_intersect (limit, tw_grid_bounds (map));
  const TwId first = tw_grid_get (map, at.x, at.y);
  g_autoptr (GHashTable) tiles = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (TwPoint));
  g_autofree guint8 *seen = g_malloc0 ((gsize) map->width * map->height);
  TwPatch patch = tw_patch_new (cells, pattern->flip);

  for (int i = 0; alike != NULL && i < alike->width * alike->height; i++)
    if (alike->cells[i] != TW_ID_NONE)
      g_hash_table_add (tiles, &alike->cells[i]);
  g_array_append_val (waiting, at);
  while (waiting->len > 0) {
    const TwPoint cell = g_array_index (waiting, TwPoint, waiting->len - 1);
    const TwPoint sides[] = {
      { cell.x - 1, cell.y }, { cell.x + 1, cell.y }, { cell.x, cell.y - 1 }, { cell.x, cell.y + 1 }
    };
    const TwId tile = tw_grid_get (map, cell.x, cell.y);

    g_array_set_size (waiting, waiting->len - 1);
    if (!tw_rect_contains (cells, cell) || seen[cell.y * map->width + cell.x] ||
        (tile != first && !g_hash_table_contains (tiles, &tile)))
      continue;
    seen[cell.y * map->width + cell.x] = TRUE;
    tw_patch_set (&patch, cell, repeated_tile (pattern, (TwPoint){ 0, 0 }, cell));
    g_array_append_vals (waiting, sides, G_N_ELEMENTS (sides));
  }
  return patch;
}

TwPoint
tw_line_constrain (TwPoint from, TwPoint to)
{
  const int across = ABS (to.x - from.x), down = ABS (to.y - from.y);
  const int length = MAX (across, down);

  if (2 * down < across)
    return (TwPoint){ to.x, from.y };
  if (2 * across < down)
    return (TwPoint){ from.x, to.y };
  return (TwPoint){ from.x + (to.x < from.x ? -length : length), from.y + (to.y < from.y ? -length : length) };
}

#include "model/world/brushes/clip.h"

#include "model/world/placed.h"

gboolean
tw_clip_thing_stands (gconstpointer thing)
{
  const TwKind kind = ((const TwRecord *) thing)->kind;

  return kind == TW_KIND_ACTOR || kind == TW_KIND_SPAWN_POINT;
}

static gboolean
holds (const TwClip *clip, const TwRecord *thing)
{
  TwRect bounds = tw_placed_bounds (thing);
  TwRect cells = clip->cells;

  if (tw_clip_thing_stands (thing))
    cells.height++;
  bounds = tw_rect_intersect ((TwRect){ bounds.x, bounds.y, MAX (bounds.width, 1), MAX (bounds.height, 1) },
                              tw_grid_bounds (&clip->area->grid));
  return bounds.width > 0 && tw_rect_contains (cells, (TwPoint){ bounds.x, bounds.y }) &&
         tw_rect_contains (cells, (TwPoint){ bounds.x + bounds.width - 1, bounds.y + bounds.height - 1 });
}

TwClip *
tw_clip_new (TwSnapshot *snapshot, TwId area, TwRect cells)
{
  const TwArea *source = tw_snapshot_get (snapshot, TW_KIND_AREA, area);
  TwClip *clip;

  if (source == NULL || !tw_rect_overlaps (cells, tw_grid_bounds (&source->grid)))
    return NULL;
  clip = g_new (TwClip, 1);
  *clip = (TwClip){ tw_snapshot_ref (snapshot), source, tw_rect_intersect (cells, tw_grid_bounds (&source->grid)),
                    g_ptr_array_new (), TW_FLIP_NONE };
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    if (!tw_kind_is_placed (kind))
      continue;
    TW_EACH (TwRecord, thing, tw_snapshot_children (snapshot, kind, area)) {
      if (holds (clip, thing))
        g_ptr_array_add (clip->things, (gpointer) thing);
    }
  }
  return clip;
}

void
tw_clip_free (TwClip *clip)
{
  tw_snapshot_unref (clip->source);
  g_ptr_array_unref (clip->things);
  g_free (clip);
}

TwPatch
tw_clip_patch (const TwClip *clip, TwPoint at)
{
  return (TwPatch){ at, tw_grid_cut (&clip->area->grid, clip->cells, clip->flip), clip->flip };
}

/* Flips a thing within its own bounds. */
static void
turn (TwRecord *thing, TwFlip flip)
{
  const TwRect bounds = tw_placed_bounds (thing);
  const gboolean sideways = (flip & TW_FLIP_X) != 0;

  if (thing->kind == TW_KIND_ACTOR && sideways)
    ((TwActor *) thing)->faces_left = !((TwActor *) thing)->faces_left;
  if (thing->kind == TW_KIND_JUNCTION && sideways)
    ((TwJunction *) thing)->leftward = !((TwJunction *) thing)->leftward;
  for (guint i = 0; thing->kind == TW_KIND_WAVE && i < ((TwWave *) thing)->path->len; i++) {
    TwPoint *point = &g_array_index (((TwWave *) thing)->path, TwPoint, i);
    const TwPoint within = tw_flip_point (flip, (TwPoint){ point->x - bounds.x, point->y - bounds.y },
                                          (TwPoint){ bounds.width, bounds.height });

    *point = (TwPoint){ bounds.x + within.x, bounds.y + within.y };
  }
}

gpointer
tw_clip_place_thing (const TwClip *clip, gconstpointer thing, TwPoint at)
{
  const TwRect bounds = tw_placed_bounds (thing);
  const TwPoint room = { clip->cells.width - MAX (bounds.width, 1) + 1,
                         clip->cells.height - MAX (bounds.height, 1) + 1 };
  const gboolean stands_below = bounds.y == clip->cells.y + clip->cells.height;
  const TwPoint within = tw_flip_point (stands_below ? clip->flip & TW_FLIP_X : clip->flip,
                                        (TwPoint){ bounds.x - clip->cells.x, bounds.y - clip->cells.y }, room);
  TwRecord *copy = tw_record_copy (thing);

  turn (copy, clip->flip);
  tw_placed_move (copy, (TwPoint){ at.x + within.x - bounds.x, at.y + within.y - bounds.y });
  return copy;
}

#include "model/graphics/budget/survey.h"

#include "model/geometry.h"
#include "model/graphics/budget/ids.h"

typedef struct {
  TwSnapshot *snapshot;
  TwSurvey survey;
  GHashTable *indices; /* from a tile's id to its place in the survey */
} Surveyor;

static const TwGrid *
grid_of (TwSnapshot *snapshot, TwId shape_id)
{
  static const TwGrid none = { 0 };
  const TwShape *shape = tw_snapshot_get (snapshot, TW_KIND_SHAPE, shape_id);

  return shape != NULL ? &shape->grid : &none;
}

void
tw_area_shown_grid (TwSnapshot *snapshot, const TwArea *area, TwGrid *grid)
{
  const TwRect all = { 0, 0, area->grid.width, area->grid.height };

  tw_grid_reset (grid, all.width, all.height);
  memcpy (grid->cells, area->grid.cells, sizeof (TwId) * all.width * all.height);
  TW_EACH (TwObject, object, tw_snapshot_children (snapshot, TW_KIND_OBJECT, area->base.id)) {
    const TwGrid *frame =
        grid_of (snapshot, object->frames->len > 0 ? g_array_index (object->frames, TwShapeFrame, 0).shape : 0);

    for (int i = 0; i < frame->width * frame->height; i++) {
      TwPoint at = { object->bounds.x + i % frame->width, object->bounds.y + i / frame->width };

      if (frame->cells[i] != TW_ID_NONE && tw_rect_contains (all, at))
        grid->cells[at.y * all.width + at.x] = frame->cells[i];
    }
  }
}

/* NULL for empty space. It lasts until the next call. */
static TwSighting *
sighting_of (Surveyor *surveyor, TwId id, gboolean foreign)
{
  GArray *tiles = surveyor->survey.tiles;
  TwSighting fresh = { .tile = tw_snapshot_get (surveyor->snapshot, TW_KIND_TILE, id), .locked = foreign };

  if (fresh.tile == NULL)
    return NULL;
  if (!tw_ids_contain (surveyor->indices, id)) {
    tw_ids_map (surveyor->indices, id, tiles->len);
    g_array_append_val (tiles, fresh);
  }
  return &g_array_index (tiles, TwSighting, tw_ids_lookup (surveyor->indices, id));
}

static void
lock_shape (Surveyor *surveyor, TwId shape, gboolean shown)
{
  const TwGrid *grid = grid_of (surveyor->snapshot, shape);

  for (int i = 0; i < grid->width * grid->height; i++) {
    TwSighting *sighting = sighting_of (surveyor, grid->cells[i], TRUE);

    if (sighting != NULL) {
      sighting->locked = TRUE;
      sighting->shown |= shown;
    }
  }
}

static void
lock_frames (Surveyor *surveyor, const GArray *frames, gboolean shown)
{
  for (guint i = 0; i < frames->len; i++)
    lock_shape (surveyor, g_array_index (frames, TwShapeFrame, i).shape, shown);
}

static void
survey_area (Surveyor *surveyor, const TwArea *area)
{
  const gboolean hires = area->hires != FALSE;
  TwGrid grid = { 0 };

  surveyor->survey.modes[hires] = TRUE;
  tw_area_shown_grid (surveyor->snapshot, area, &grid);
  for (int i = 0; i < grid.width * grid.height; i++) {
    TwSighting *sighting = sighting_of (surveyor, grid.cells[i], TRUE);

    if (sighting == NULL) {
      surveyor->survey.empty = TRUE;
      continue;
    }
    if (sighting->area == TW_ID_NONE) {
      sighting->area = area->base.id;
      sighting->at = (TwPoint){ i % grid.width, i / grid.width };
    }
    sighting->shown = TRUE;
    sighting->cells[hires]++;
  }
  g_free (grid.cells);
  TW_EACH (TwObject, object, tw_snapshot_children (surveyor->snapshot, TW_KIND_OBJECT, area->base.id)) {
    if (object->frames->len > 1)
      lock_frames (surveyor, object->frames, TRUE);
  }
}

TwSurvey
tw_survey (TwSnapshot *snapshot, TwId tileset)
{
  g_autoptr (GHashTable) indices = tw_ids_new ();
  Surveyor surveyor = { snapshot, { .tiles = g_array_new (FALSE, FALSE, sizeof (TwSighting)) }, indices };

  TW_EACH (TwTile, tile, tw_snapshot_children (snapshot, TW_KIND_TILE, tileset))
    sighting_of (&surveyor, tile->base.id, FALSE);
  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    if (area->tileset == tileset)
      survey_area (&surveyor, area);
  }
  TW_EACH (TwCharAnimation, animation, tw_snapshot_children (snapshot, TW_KIND_CHAR_ANIMATION, tileset)) {
    lock_shape (&surveyor, animation->shape, FALSE);
    lock_frames (&surveyor, animation->frames, FALSE);
  }
  return surveyor.survey;
}

void
tw_survey_clear (TwSurvey *survey)
{
  g_clear_pointer (&survey->tiles, g_array_unref);
}

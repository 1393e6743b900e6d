#include "model/graphics/budget/transfer.h"

#include <glib/gi18n.h>

#include "model/editing.h"
#include "model/graphics/budget/ids.h"
#include "model/graphics/char-animation.h"

typedef struct {
  TwProject *project;
  TwSnapshot *source;
  TwId tileset;
  GHashTable *equals;   /* of the source's tiles so far */
  GHashTable *still;    /* the tileset's tiles that no animation moves, as a set by their art */
  GHashTable *firsts;   /* from each still tile that repeats an earlier one, to that */
  GHashTable *animated; /* a tileset's TwId * -> its tw_tileset_animated_tiles in the source */
} Transfer;

static TwId transfer_tile (Transfer *transfer, TwId id);
static TwId transfer_shape (Transfer *transfer, TwId id);

static guint
art_hash (gconstpointer key)
{
  const TwTile *tile = key;
  guint hash = tile->collision;

  for (gsize i = 0; i < sizeof tile->chars; i++)
    hash = hash * 31 + ((const guint8 *) tile->chars)[i];
  return hash;
}

static gboolean
same_art (gconstpointer a, gconstpointer b)
{
  const TwTile *first = a, *second = b;

  if (a == NULL || b == NULL)
    return a == b;
  return memcmp (first->chars, second->chars, sizeof first->chars) == 0 && first->collision == second->collision &&
         first->slope == second->slope;
}

/* Whether a shape of the source and one of the project have the same art in every cell. */
static gboolean
same_picture (Transfer *transfer, TwId theirs, TwId ours)
{
  TwSnapshot *here = tw_project_peek (transfer->project);
  const TwShape *a = tw_snapshot_get (transfer->source, TW_KIND_SHAPE, theirs);
  const TwShape *b = tw_snapshot_get (here, TW_KIND_SHAPE, ours);

  if (a == NULL || b == NULL)
    return a == b;
  if (a->grid.width != b->grid.width || a->grid.height != b->grid.height)
    return FALSE;
  for (int i = 0; i < a->grid.width * a->grid.height; i++) {
    if (!same_art (tw_snapshot_get (transfer->source, TW_KIND_TILE, a->grid.cells[i]),
                   tw_snapshot_get (here, TW_KIND_TILE, b->grid.cells[i])))
      return FALSE;
  }
  return TRUE;
}

static gboolean
same_animation (Transfer *transfer, const TwCharAnimation *theirs, const TwCharAnimation *ours)
{
  if (theirs->motion != ours->motion || theirs->duration != ours->duration || !theirs->ping_pong != !ours->ping_pong ||
      theirs->frames->len != ours->frames->len || theirs->colours->len != ours->colours->len)
    return FALSE;
  for (guint i = 0; i < ours->colours->len; i++) {
    if (g_array_index (theirs->colours, TwColourStep, i).colour !=
        g_array_index (ours->colours, TwColourStep, i).colour)
      return FALSE;
  }
  for (guint i = 0; i < ours->frames->len; i++) {
    if (!same_picture (transfer, g_array_index (theirs->frames, TwShapeFrame, i).shape,
                       g_array_index (ours->frames, TwShapeFrame, i).shape))
      return FALSE;
  }
  return same_picture (transfer, theirs->shape, ours->shape);
}

static const TwCharAnimation *
animation_of (Transfer *transfer, const TwTile *tile)
{
  GHashTable *tiles = g_hash_table_lookup (transfer->animated, &tile->base.owner);
  const TwAnimatedTile *animated;

  if (tiles == NULL) {
    tiles = tw_tileset_animated_tiles (transfer->source, tile->base.owner);
    g_hash_table_insert (transfer->animated, (gpointer) &tile->base.owner, tiles);
  }
  animated = g_hash_table_lookup (tiles, &tile->base.id);
  return animated != NULL ? animated->animation : NULL;
}

/* Gives each tile that the animation moves its equal: that in the same cell of `twin`, or without one a new tile. */
static void
map_moving_tiles (Transfer *transfer, const TwCharAnimation *animation, const TwShape *twin)
{
  const TwShape *shape = tw_snapshot_get (transfer->source, TW_KIND_SHAPE, animation->shape);

  for (int i = 0; i < shape->grid.width * shape->grid.height; i++) {
    const TwTile *tile = tw_snapshot_get (transfer->source, TW_KIND_TILE, shape->grid.cells[i]);

    if (tile == NULL || animation_of (transfer, tile) != animation || tw_ids_contain (transfer->equals, tile->base.id))
      continue;
    tw_ids_map (transfer->equals, tile->base.id,
                twin != NULL ? twin->grid.cells[i]
                             : tw_project_put (transfer->project, tw_record_clone (tile, transfer->tileset)));
  }
}

static void
transfer_animation (Transfer *transfer, const TwCharAnimation *animation)
{
  TwSnapshot *here = tw_project_peek (transfer->project);
  TwCharAnimation *copy;

  TW_EACH (TwCharAnimation, ours, tw_snapshot_children (here, TW_KIND_CHAR_ANIMATION, transfer->tileset)) {
    if (same_animation (transfer, animation, ours)) {
      map_moving_tiles (transfer, animation, tw_snapshot_get (here, TW_KIND_SHAPE, ours->shape));
      return;
    }
  }
  map_moving_tiles (transfer, animation, NULL);
  copy = tw_record_clone (animation, transfer->tileset);
  copy->shape = transfer_shape (transfer, animation->shape);

  /* The frames may bring later animations, and a tile follows the first that holds it: so take a place now. */
  tw_project_put (transfer->project, tw_record_copy (copy));
  for (guint i = 0; i < copy->frames->len; i++) {
    TwShapeFrame *frame = &g_array_index (copy->frames, TwShapeFrame, i);

    frame->shape = transfer_shape (transfer, frame->shape);
  }
  tw_project_put (transfer->project, copy);
}

static gboolean
is_home (Transfer *transfer, TwKind kind, TwId id)
{
  const TwRecord *record = tw_snapshot_get (tw_project_peek (transfer->project), kind, id);

  return record != NULL && record->owner == transfer->tileset;
}

static TwId
transfer_tile (Transfer *transfer, TwId id)
{
  const TwTile *tile = tw_snapshot_get (transfer->source, TW_KIND_TILE, id);
  const TwCharAnimation *animation;
  const TwTile *equal;

  if (is_home (transfer, TW_KIND_TILE, id))
    return id;
  if (tile == NULL || tw_ids_contain (transfer->equals, id))
    return tw_ids_lookup (transfer->equals, id);
  animation = animation_of (transfer, tile);
  if (animation != NULL) {
    transfer_animation (transfer, animation);
    return tw_ids_lookup (transfer->equals, id);
  }
  equal = g_hash_table_lookup (transfer->still, tile);
  if (equal == NULL) {
    TwId added = tw_project_put (transfer->project, tw_record_clone (tile, transfer->tileset));

    equal = tw_snapshot_get (tw_project_peek (transfer->project), TW_KIND_TILE, added);
    g_hash_table_add (transfer->still, (gpointer) equal);
  }
  tw_ids_map (transfer->equals, id, equal->base.id);
  return equal->base.id;
}

/* The tileset may hold one still tile twice, and a shape either of them. */
static TwId
first_equal (Transfer *transfer, TwId id)
{
  const TwTile *tile = tw_snapshot_get (tw_project_peek (transfer->project), TW_KIND_TILE, id);
  TwId first = tw_ids_lookup (transfer->firsts, id);

  return tile == NULL ? TW_ID_NONE : first != TW_ID_NONE ? first : id;
}

static gboolean
same_cells (Transfer *transfer, const TwGrid *a, const TwGrid *b)
{
  if (a->width != b->width || a->height != b->height)
    return FALSE;
  for (int i = 0; i < a->width * a->height; i++) {
    if (first_equal (transfer, a->cells[i]) != first_equal (transfer, b->cells[i]))
      return FALSE;
  }
  return TRUE;
}

static TwId
transfer_shape (Transfer *transfer, TwId id)
{
  const TwShape *shape = tw_snapshot_get (transfer->source, TW_KIND_SHAPE, id);
  TwShape *copy;

  if (is_home (transfer, TW_KIND_SHAPE, id))
    return id;
  if (shape == NULL)
    return TW_ID_NONE;
  copy = tw_record_clone (shape, transfer->tileset);
  for (int i = 0; i < shape->grid.width * shape->grid.height; i++)
    copy->grid.cells[i] = transfer_tile (transfer, shape->grid.cells[i]);
  TW_EACH (TwShape, ours,
           tw_snapshot_children (tw_project_peek (transfer->project), TW_KIND_SHAPE, transfer->tileset)) {
    if (same_cells (transfer, &copy->grid, &ours->grid)) {
      tw_record_unref (copy);
      return ours->base.id;
    }
  }
  return tw_project_put (transfer->project, copy);
}

static void
index_still_tiles (Transfer *transfer)
{
  TwSnapshot *here = tw_project_peek (transfer->project);
  g_autoptr (GHashTable) moving = tw_tileset_animated_tiles (here, transfer->tileset);

  TW_EACH (TwTile, tile, tw_snapshot_children (here, TW_KIND_TILE, transfer->tileset)) {
    const TwTile *first = g_hash_table_lookup (transfer->still, tile);

    if (g_hash_table_contains (moving, &tile->base.id))
      continue;
    if (first == NULL)
      g_hash_table_add (transfer->still, (gpointer) tile);
    else
      tw_ids_map (transfer->firsts, tile->base.id, first->base.id);
  }
}

static gboolean
transfer_all (TwProject *project, TwSnapshot *source, TwKind kind, TwId *ids, gsize count, TwId tileset, GError **error)
{
  g_autoptr (TwSnapshot) held = tw_snapshot_ref (source);
  g_autoptr (GHashTable) equals = tw_ids_new ();
  g_autoptr (GHashTable) firsts = tw_ids_new ();
  g_autoptr (GHashTable) still = g_hash_table_new (art_hash, same_art);
  g_autoptr (GHashTable) animated =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, (GDestroyNotify) g_hash_table_unref);
  g_autofree TwId *found = g_new (TwId, count);
  Transfer transfer = { project, held, tileset, equals, still, firsts, animated };

  if (tw_snapshot_get (tw_project_peek (project), TW_KIND_TILESET, tileset) == NULL)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "That tileset no longer exists.");
  index_still_tiles (&transfer);
  tw_project_begin (project, kind == TW_KIND_TILE ? _ ("Copy Tiles") : _ ("Copy Shapes"));
  for (gsize i = 0; i < count; i++)
    found[i] = kind == TW_KIND_TILE ? transfer_tile (&transfer, ids[i]) : transfer_shape (&transfer, ids[i]);
  if (!tw_project_commit (project, error))
    return FALSE;
  for (gsize i = 0; i < count; i++)
    ids[i] = found[i];
  return TRUE;
}

gboolean
tw_transfer_tiles (TwProject *project, TwSnapshot *source, TwId *tiles, gsize count, TwId tileset, GError **error)
{
  return transfer_all (project, source, TW_KIND_TILE, tiles, count, tileset, error);
}

gboolean
tw_transfer_grid (TwProject *project, TwSnapshot *source, TwGrid *grid, TwId tileset, GError **error)
{
  return tw_transfer_tiles (project, source, grid->cells, (gsize) grid->width * grid->height, tileset, error);
}

gboolean
tw_transfer_shapes (TwProject *project, TwSnapshot *source, TwId *shapes, gsize count, TwId tileset, GError **error)
{
  return transfer_all (project, source, TW_KIND_SHAPE, shapes, count, tileset, error);
}

#include "editor/tiles/context.h"

#include "editor/world/tile-cache.h"

struct _TwTileContext {
  GObject parent;
  TwDocument *document;
  TwId tileset, shape, area;
  guint position;   /* of the shape in its list; when the shape goes, the one that takes its place is shown */
  TwId brush;       /* the world's, as last seen */
  gboolean leading; /* the document is changing because the context did */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TwTileContext, tw_tile_context, G_TYPE_OBJECT)

TwDocument *
tw_tile_context_get_document (TwTileContext *self)
{
  return self->document;
}

TwProject *
tw_tile_context_get_project (TwTileContext *self)
{
  return tw_document_get_project (self->document);
}

TwSnapshot *
tw_tile_context_peek (TwTileContext *self)
{
  return tw_document_peek (self->document);
}

const TwTileset *
tw_tile_context_get_tileset (TwTileContext *self)
{
  return tw_snapshot_get (tw_tile_context_peek (self), TW_KIND_TILESET, self->tileset);
}

const TwShape *
tw_tile_context_get_shape (TwTileContext *self)
{
  return tw_snapshot_get (tw_tile_context_peek (self), TW_KIND_SHAPE, self->shape);
}

TwList
tw_tile_context_get_shapes (TwTileContext *self)
{
  return tw_snapshot_children (tw_tile_context_peek (self), TW_KIND_SHAPE, self->tileset);
}

const TwArea *
tw_tile_context_get_colours (TwTileContext *self)
{
  static const TwArea stand_in = { .base = { .kind = TW_KIND_AREA, .name = (char *) "" }, .colours = { 0, 11, 12 } };
  const TwArea *area = tw_snapshot_get (tw_tile_context_peek (self), TW_KIND_AREA, self->area);

  return area != NULL ? area : &stand_in;
}

static TwId
suitable_area (TwTileContext *self)
{
  const TwArea *current = tw_document_get_area (self->document);

  if (current != NULL && current->tileset == self->tileset)
    return current->base.id;
  TW_EACH (TwArea, area, tw_snapshot_list (tw_tile_context_peek (self), TW_KIND_AREA)) {
    if (area->tileset == self->tileset)
      return area->base.id;
  }
  return TW_ID_NONE;
}

/* Replaces whatever no longer exists, or no longer belongs to the tileset, and tells the widgets. */
static void
settle (TwTileContext *self)
{
  const TwTileset *first = tw_snapshot_list (tw_tile_context_peek (self), TW_KIND_TILESET).items[0];

  if (tw_tile_context_get_tileset (self) == NULL)
    self->tileset = first != NULL ? first->base.id : TW_ID_NONE;

  TwList shapes = tw_tile_context_get_shapes (self);

  for (guint i = 0; i < shapes.length; i++) {
    if (shapes.items[i] == tw_tile_context_get_shape (self))
      self->position = i;
  }
  self->position = MIN (self->position, MAX (shapes.length, 1) - 1);
  self->shape = shapes.length > 0 ? ((const TwRecord *) shapes.items[self->position])->id : TW_ID_NONE;
  self->area = suitable_area (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
lead_world (TwTileContext *self)
{
  const TwShape *shape = tw_tile_context_get_shape (self);

  if (self->area == TW_ID_NONE)
    return;
  self->leading = TRUE;
  tw_document_set_area (self->document, self->area);
  if (shape != NULL && tw_document_get_brush_shape (self->document) != shape)
    tw_document_set_brush (self->document, tw_brush_for_shape (shape));
  self->leading = FALSE;
}

static void
show (TwTileContext *self, TwId tileset, TwId shape)
{
  tw_document_cancel_gesture (self->document);
  self->tileset = tileset;
  self->shape = shape;
  self->position = 0;
  settle (self);
  lead_world (self);
}

void
tw_tile_context_set_shape (TwTileContext *self, TwId shape)
{
  const TwShape *record = tw_snapshot_get (tw_tile_context_peek (self), TW_KIND_SHAPE, shape);

  if (record != NULL)
    show (self, record->base.owner, shape);
}

void
tw_tile_context_set_tileset (TwTileContext *self, TwId tileset)
{
  if (tileset != self->tileset)
    show (self, tileset, TW_ID_NONE);
}

void
tw_tile_context_set_colours (TwTileContext *self, TwId area)
{
  tw_document_set_area (self->document, area);
}

static void
follow_brush (TwTileContext *self)
{
  const TwShape *brush = tw_document_get_brush_shape (self->document);

  if (brush == NULL || brush->base.id == self->brush)
    return;

  /* A brush that was deleted has been replaced by the document, not by the user. */
  gboolean replaced = self->brush == self->shape && tw_tile_context_get_shape (self) == NULL;

  self->brush = brush->base.id;
  if (self->leading)
    return;
  if (!replaced || brush->base.owner != self->tileset) {
    self->tileset = brush->base.owner;
    self->shape = brush->base.id;
  }
  settle (self);
  lead_world (self);
}

static void
follow_area (TwTileContext *self)
{
  const TwArea *current = tw_document_get_area (self->document);

  if (current != NULL && current->tileset == self->tileset && current->base.id != self->area)
    settle (self);
}

static gboolean
concerns (TwTileContext *self, const TwChange *change)
{
  const TwRecord *record = change->after != NULL ? change->after : change->before;

  if (change->kind != TW_KIND_AREA)
    return change->kind == TW_KIND_TILESET || record->owner == self->tileset;

  const TwArea *before = change->before, *after = change->after;

  return before == NULL || after == NULL || before->tileset != after->tileset ||
         tw_area_look (before) != tw_area_look (after);
}

static void
on_project_changed (TwTileContext *self, const TwChanges *changes)
{
  for (guint i = 0; i < changes->length; i++) {
    if (concerns (self, &changes->items[i])) {
      settle (self);
      return;
    }
  }
}

TwTileContext *
tw_tile_context_for (TwDocument *document)
{
  TwTileContext *self = g_object_get_data (G_OBJECT (document), "tile-context");

  if (self != NULL)
    return self;
  self = g_object_new (TW_TYPE_TILE_CONTEXT, NULL);
  self->document = document;
  g_object_set_data_full (G_OBJECT (document), "tile-context", self, g_object_unref);
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (on_project_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "brush-changed", G_CALLBACK (follow_brush), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "area-changed", G_CALLBACK (follow_area), self, G_CONNECT_SWAPPED);
  settle (self);
  follow_brush (self);
  return self;
}

static void
tw_tile_context_class_init (TwTileContextClass *class)
{
  changed_signal =
      g_signal_new ("changed", TW_TYPE_TILE_CONTEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_tile_context_init (TwTileContext *self)
{
}

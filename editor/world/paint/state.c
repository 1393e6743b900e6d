#include "editor/world/paint/state.h"

static GParamSpec *properties[TW_N_PAINT_SETTINGS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (TwPaintState, tw_paint_state, G_TYPE_OBJECT)

static void
announce (TwPaintState *self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
tw_paint_state_set (TwPaintState *self, TwPaintSetting setting, int value)
{
  if (self->settings[setting] == value)
    return;
  self->settings[setting] = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[setting]);
  announce (self);
}

static void
use_shapes (TwPaintState *self, const TwId *shapes, guint count)
{
  const gboolean were_several = self->shapes->len > 1;

  g_array_set_size (self->shapes, 0);
  g_array_append_vals (self->shapes, shapes, count);
  tw_grid_reset (&self->captured, 0, 0);
  if (count > 1 || were_several)
    tw_paint_state_set (self, TW_PAINT_RANDOM, count > 1);
  tw_paint_state_set (self, TW_PAINT_FLIP_X, FALSE);
  tw_paint_state_set (self, TW_PAINT_FLIP_Y, FALSE);
  announce (self);
}

void
tw_paint_state_choose (TwPaintState *self, TwBrush brush, const TwId *shapes, guint count)
{
  self->shape = brush.shape;
  tw_document_set_brush (self->document, brush);
  use_shapes (self, shapes, count);
}

gboolean
tw_paint_state_has_shape (TwPaintState *self, TwId shape)
{
  for (guint i = 0; i < self->shapes->len; i++)
    if (g_array_index (self->shapes, TwId, i) == shape)
      return TRUE;
  return FALSE;
}

void
tw_paint_state_capture (TwPaintState *self, TwRect cells)
{
  use_shapes (self, NULL, 0);
  self->captured = tw_grid_cut (&tw_document_get_area (self->document)->grid, cells, TW_FLIP_NONE);
  announce (self);
}

TwPattern *
tw_paint_state_pattern (TwPaintState *self)
{
  const TwFlip flip =
      (self->settings[TW_PAINT_FLIP_X] ? TW_FLIP_X : 0) | (self->settings[TW_PAINT_FLIP_Y] ? TW_FLIP_Y : 0);
  const TwShape *brush = tw_document_get_brush_shape (self->document);
  const TwGrid *grid = self->captured.width > 0 || brush == NULL ? &self->captured : &brush->grid;
  TwPattern *pattern = tw_pattern_new (flip, self->seed);

  if (self->settings[TW_PAINT_RANDOM] && self->shapes->len > 1) {
    TW_EACH (TwShape, shape, tw_document_get_shapes (self->document)) {
      if (tw_paint_state_has_shape (self, shape->base.id))
        tw_pattern_add (pattern, &shape->grid);
    }
  } else if (self->settings[TW_PAINT_RANDOM]) {
    tw_pattern_add_tiles (pattern, grid);
  } else if (grid->width > 0) {
    tw_pattern_add (pattern, grid);
    if (grid != &self->captured)
      pattern->grip = tw_flip_point (flip, tw_document_get_brush (self->document)->grip, pattern->size);
  }
  return pattern;
}

const TwTerrain *
tw_paint_state_get_terrain (TwPaintState *self, const TwArea *area)
{
  TwSnapshot *snapshot = tw_document_peek (self->document);
  const TwTerrain *chosen = tw_snapshot_get (snapshot, TW_KIND_TERRAIN, self->terrain);

  if (area == NULL)
    return NULL;
  if (chosen != NULL && chosen->base.owner == area->tileset)
    return chosen;
  return tw_snapshot_children (snapshot, TW_KIND_TERRAIN, area->tileset).items[0];
}

void
tw_paint_state_set_terrain (TwPaintState *self, TwId terrain)
{
  self->terrain = terrain;
  announce (self);
}

void
tw_paint_state_select (TwPaintState *self, TwRect cells)
{
  const TwArea *area = tw_document_get_area (self->document);

  self->selection = area != NULL ? tw_rect_intersect (cells, tw_area_cells (area)) : (TwRect){ 0 };
  self->pasting = FALSE;
  if (self->selection.width > 0)
    tw_document_select (self->document, TW_KIND_AREA, TW_ID_NONE);
  announce (self);
}

TwClip *
tw_paint_state_clip (TwPaintState *self)
{
  return tw_clip_new (tw_document_peek (self->document), self->area, self->selection);
}

void
tw_paint_state_set_clipboard (TwPaintState *self, TwClip *clip)
{
  g_clear_pointer (&self->clipboard, tw_clip_free);
  self->clipboard = clip;
  announce (self);
}

void
tw_paint_state_begin_paste (TwPaintState *self)
{
  tw_document_set_tool (self->document, "select");
  self->selection = (TwRect){ 0 };
  self->pasting = TRUE;
  self->clipboard->flip = TW_FLIP_NONE;
  announce (self);
}

void
tw_paint_state_flip_clipboard (TwPaintState *self, TwFlip flip)
{
  self->clipboard->flip ^= flip;
  announce (self);
}

TwRect
tw_paint_state_limit (TwPaintState *self, const TwArea *area)
{
  return area->base.id == self->area && self->selection.width > 0 ? self->selection : tw_area_cells (area);
}

const TwArea *
tw_stroke_get_area (const TwStroke *stroke)
{
  return tw_snapshot_get (tw_document_peek (stroke->document), TW_KIND_AREA, stroke->area);
}

gboolean
tw_stroke_explain_limit (const TwStroke *stroke, GError **error)
{
  if (!tw_rect_contains (tw_paint_state_limit (tw_paint_state (stroke->document), tw_stroke_get_area (stroke)),
                         stroke->start))
    tw_document_tell (stroke->document, "Painting stays inside the selection. Escape deselects.");
  return TRUE;
}

static void
on_brush_changed (TwPaintState *self)
{
  const TwId shape = tw_document_get_brush (self->document)->shape;

  if (shape == self->shape)
    return;
  self->shape = shape;
  use_shapes (self, &shape, 1);
}

static void
on_area_changed (TwPaintState *self)
{
  const TwArea *area = tw_document_get_area (self->document);
  const TwId id = area != NULL ? area->base.id : TW_ID_NONE;
  const gboolean selected = self->selection.width > 0;

  self->selection =
      area != NULL && id == self->area ? tw_rect_intersect (self->selection, tw_area_cells (area)) : (TwRect){ 0 };
  self->area = id;
  if (selected)
    announce (self);
}

static void
on_record_selected (TwPaintState *self)
{
  if (tw_document_get_selected (self->document) != NULL)
    tw_paint_state_select (self, (TwRect){ 0 });
}

static void
on_tool_changed (TwPaintState *self)
{
  self->pasting = FALSE;
  announce (self);
}

static void
reseed (TwPaintState *self)
{
  self->seed = g_random_int ();
}

TwPaintState *
tw_paint_state (TwDocument *document)
{
  TwPaintState *self = g_object_get_data (G_OBJECT (document), "paint-state");

  if (self != NULL)
    return self;
  self = g_object_new (TW_TYPE_PAINT_STATE, NULL);
  self->document = document;
  g_object_set_data_full (G_OBJECT (document), "paint-state", self, g_object_unref);
  g_signal_connect_object (document, "brush-changed", G_CALLBACK (on_brush_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "area-changed", G_CALLBACK (on_area_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (on_record_selected), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::tool", G_CALLBACK (on_tool_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_document_get_project (document), "history-changed", G_CALLBACK (reseed), self,
                           G_CONNECT_SWAPPED);
  on_brush_changed (self);
  on_area_changed (self);
  return self;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const int setting = TW_PAINT_STATE (object)->settings[id - 1];

  if (G_VALUE_HOLDS_INT (value))
    g_value_set_int (value, setting);
  else
    g_value_set_boolean (value, setting);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  tw_paint_state_set (TW_PAINT_STATE (object), id - 1,
                      G_VALUE_HOLDS_INT (value) ? g_value_get_int (value) : g_value_get_boolean (value));
}

static void
finalize (GObject *object)
{
  TwPaintState *self = TW_PAINT_STATE (object);

  g_array_unref (self->shapes);
  g_free (self->captured.cells);
  g_clear_pointer (&self->clipboard, tw_clip_free);
  G_OBJECT_CLASS (tw_paint_state_parent_class)->finalize (object);
}

static void
tw_paint_state_class_init (TwPaintStateClass *class)
{
  static const char *const names[TW_N_PAINT_SETTINGS] = {
    "random", "flip-x", "flip-y", "outline", "whole-shapes", "nib-rectangle", "erase-terrain", "nib-size",
  };
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY;
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  for (int i = 0; i < TW_N_PAINT_SETTINGS; i++) {
    properties[i] = i == TW_PAINT_NIB_SIZE ? g_param_spec_int (names[i], NULL, NULL, 1, TW_MAX_NIB_SIZE, 1, flags)
                                           : g_param_spec_boolean (names[i], NULL, NULL, FALSE, flags);
    g_object_class_install_property (object_class, i + 1, properties[i]);
  }
  changed_signal =
      g_signal_new ("changed", TW_TYPE_PAINT_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_paint_state_init (TwPaintState *self)
{
  self->shapes = g_array_new (FALSE, FALSE, sizeof (TwId));
  self->settings[TW_PAINT_WHOLE_SHAPES] = TRUE;
  self->settings[TW_PAINT_NIB_SIZE] = 1;
  reseed (self);
}

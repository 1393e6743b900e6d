#include "editor/tiles/shape-editor.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "model/graphics/drawing/shape-canvas.h"

#define FIRST_COLOUR 1 /* white */

gboolean
tw_shape_editor_is_on (const TwShapeEditor *self, const char *toggle)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (self->actions), toggle);

  return g_variant_get_boolean (state);
}

gboolean
tw_shape_editor_is_hires (const TwShapeEditor *self)
{
  return tw_tile_context_get_colours (self->context)->hires;
}

static TwCanvas *
open_canvas (gpointer data, gboolean blocks)
{
  const TwShapeEditor *self = data;
  const TwShape *shape = tw_tile_context_get_shape (self->context);
  const TwShapeCanvasOptions options = {
    .hires_area = tw_shape_editor_is_hires (self),
    .hires_holes = self->hires_holes,
    .everywhere = tw_shape_editor_is_on (self, "everywhere"),
    .blocks = blocks,
  };

  return shape != NULL ? tw_shape_canvas_new (tw_tile_context_peek (self->context), shape, options) : NULL;
}

static gboolean
store_canvas (gpointer data, const TwCanvas *canvas, GError **error)
{
  return tw_shape_canvas_store (canvas, tw_tile_context_get_project (((TwShapeEditor *) data)->context), error);
}

static gboolean
flip (gpointer data, gboolean vertically, GError **error)
{
  const TwShapeEditor *self = data;

  return tw_shape_flip (tw_tile_context_get_project (self->context), self->shape, vertically,
                        tw_shape_editor_is_hires (self), error);
}

static void
set_all_modes (TwShapeEditor *self, gboolean multicolour)
{
  TwDocument *document = tw_tile_context_get_document (self->context);
  g_autoptr (TwCanvas) canvas = NULL;
  g_autoptr (GError) error = NULL;

  tw_document_cancel_gesture (document);
  self->hires_holes = !multicolour;
  canvas = open_canvas (self, FALSE);
  for (int y = 0; y < canvas->bounds.height; y += TW_CHAR_SIZE) {
    for (int x = 0; x < canvas->bounds.width; x += TW_CHAR_SIZE)
      tw_shape_canvas_set_multicolour (canvas, (TwPoint){ x, y }, multicolour);
  }
  tw_document_begin_gesture (document, multicolour ? _ ("Make Multicolour") : _ ("Make Hires"));
  if (!store_canvas (self, canvas, &error))
    tw_document_report (document, error);
  tw_document_end_gesture (document, TRUE);
  tw_pixel_editor_refresh (self->pixels, FALSE);
}

static void
all_multicolour (gpointer self)
{
  set_all_modes (self, TRUE);
}

static void
all_hires (gpointer self)
{
  set_all_modes (self, FALSE);
}

static void
make_own (gpointer data)
{
  const TwShapeEditor *self = data;
  TwDocument *document = tw_tile_context_get_document (self->context);
  g_autoptr (GError) error = NULL;

  tw_document_cancel_gesture (document);
  if (!tw_shape_unshare (tw_document_get_project (document), self->shape, NULL, 0, &error))
    tw_document_report (document, error);
}

static const TwCommand commands[] = {
  { "all-multicolour", N_ ("Make All Chars Multicolour"), "<Shift>w", all_multicolour },
  { "all-hires", N_ ("Make All Chars Hires"), "<Shift>h", all_hires },
  { "unshare", N_ ("Give the Shape Its Own Copy of Each Shared Tile"), "<Shift>u", make_own },
  { 0 },
};

static const struct {
  const char *name, *title, *keys;
  gboolean on;
} toggles[] = {
  { "everywhere", N_ ("Edit Everywhere"), "<Shift>e", FALSE },
  { "grid", N_ ("Show the Grid"), "<Control>g", TRUE },
  { "show-collision", N_ ("Show Collision"), "<Shift>c", FALSE },
  { "show-shared", N_ ("Show Shared Tiles"), NULL, TRUE },
};

/* Whether the shape has tiles, and none of their chars is multicolour. */
static gboolean
is_all_hires (TwSnapshot *snapshot, const TwShape *shape)
{
  gboolean any = FALSE;

  for (int i = 0; i < shape->grid.width * shape->grid.height; i++) {
    const TwTile *tile = tw_snapshot_get (snapshot, TW_KIND_TILE, shape->grid.cells[i]);

    for (int c = 0; tile != NULL && c < 4; c++) {
      if (tile->chars[c].colour & TW_MULTICOLOUR)
        return FALSE;
    }
    any |= tile != NULL;
  }
  return any;
}

static void
on_context_changed (TwPixelEditor *pixels)
{
  TwShapeEditor *self = g_object_get_data (G_OBJECT (pixels), "shape-editor");
  const TwShape *shape = tw_tile_context_get_shape (self->context);
  const TwId id = shape != NULL ? shape->base.id : TW_ID_NONE;
  const TwPoint size = shape != NULL ? (TwPoint){ shape->grid.width, shape->grid.height } : (TwPoint){ 0, 0 };
  const gboolean another = id != self->shape || !tw_point_equal (size, self->size);

  if (id != self->shape && shape != NULL)
    self->hires_holes = is_all_hires (tw_tile_context_peek (self->context), shape);
  self->shape = id;
  self->size = size;
  tw_command_set_enabled (self->actions, "all-multicolour", shape != NULL && !tw_shape_editor_is_hires (self));
  tw_command_set_enabled (self->actions, "all-hires", shape != NULL && !tw_shape_editor_is_hires (self));
  tw_command_set_enabled (self->actions, "unshare", shape != NULL);
  tw_pixel_editor_refresh (pixels, another);
}

static void
on_collision_pen (GSimpleAction *action, GVariant *number, TwPixelEditor *pixels)
{
  g_simple_action_set_state (action, number);
  g_object_set (pixels, "tool", "collision", NULL);
}

static void
add_stateful_actions (TwShapeEditor *self, GtkWidget *owner)
{
  const int first = tw_collision_pen_number ((TwCollisionPen){ TW_COLLISION_PEN_ADD, .kind = TW_COLLISION_GROUND });
  g_autoptr (GSimpleAction) pen =
      g_simple_action_new_stateful ("collision-pen", G_VARIANT_TYPE_INT32, g_variant_new_int32 (first));

  g_signal_connect_object (pen, "activate", G_CALLBACK (on_collision_pen), self->pixels, 0);
  g_action_map_add_action (self->actions, G_ACTION (pen));
  for (gsize i = 0; i < G_N_ELEMENTS (toggles); i++) {
    g_autofree char *name = g_strconcat ("shape.", toggles[i].name, NULL);
    g_autoptr (GSimpleAction) toggle =
        g_simple_action_new_stateful (toggles[i].name, NULL, g_variant_new_boolean (toggles[i].on));

    g_signal_connect_object (toggle, "notify::state", G_CALLBACK (on_context_changed), self->pixels, G_CONNECT_SWAPPED);
    g_action_map_add_action (self->actions, G_ACTION (toggle));
    tw_shortcut_add_titled (owner, toggles[i].keys, name, _ (toggles[i].title));
  }
}

/* A char has one colour, so a pen of any other would recolour it at the first click. */
static void
take_pen_from_shape (TwShapeEditor *self)
{
  const TwCanvas *canvas = tw_pixel_editor_peek (self->pixels);

  for (int i = 0; canvas != NULL && i < canvas->bounds.width * canvas->bounds.height; i++) {
    const TwPen pen = tw_canvas_get (canvas, (TwPoint){ i % canvas->bounds.width, i / canvas->bounds.width });

    if (pen >= TW_PEN_CHAR) {
      g_object_set (self->pixels, "pen", pen, NULL);
      return;
    }
  }
}

TwShapeEditor *
tw_shape_editor_new (TwTileContext *context, GtkWidget *owner)
{
  static const TwPixelHost host = { N_ ("Shape canvas"),  open_canvas, store_canvas,
                                    tw_shape_editor_draw, flip,        .tools = tw_shape_tools };
  TwShapeEditor *self = g_new0 (TwShapeEditor, 1);

  self->context = context;
  self->char_colour = FIRST_COLOUR;
  self->pixels = tw_pixel_editor_new (tw_tile_context_get_document (context), &host, self);
  self->actions = tw_commands_install (owner, "shape", commands, self);
  g_object_set (self->pixels, "pen", tw_char_pen (FIRST_COLOUR), NULL);
  g_object_set_data_full (G_OBJECT (self->pixels), "shape-editor", self, g_free);
  add_stateful_actions (self, owner);
  g_signal_connect_object (context, "changed", G_CALLBACK (on_context_changed), self->pixels, G_CONNECT_SWAPPED);
  on_context_changed (self->pixels);
  take_pen_from_shape (self);
  return self;
}

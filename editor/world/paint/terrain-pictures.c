#include "editor/world/paint/terrain-pictures.h"

#include "editor/world/paint/preview.h"
#include "model/world/brushes/terrain.h"

#define SAMPLE_WIDTH 4 /* tiles */
#define SAMPLE_HEIGHT 3
#define PIECE_SIZE 44 /* pixels */
#define MARK 4
#define SIDE_MARK 20

static guint
index_of (GtkDrawingArea *picture)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (picture), "index"));
}

void
tw_terrain_picture_set_index (GtkWidget *picture, guint index)
{
  g_object_set_data (G_OBJECT (picture), "index", GUINT_TO_POINTER (index));
  gtk_widget_queue_draw (picture);
}

/* A ladder is shown one tile wide, and a ledge one tile high. */
static TwRect
sample_cells (const TwTerrain *terrain)
{
  TwNeighbours any = 0;

  for (guint i = 0; i < terrain->pieces->len; i++)
    any |= g_array_index (terrain->pieces, TwTerrainPiece, i).joins;
  return (TwRect){ 1, 1, any & (TW_EAST | TW_WEST) ? SAMPLE_WIDTH : 1,
                   any & (TW_NORTH | TW_SOUTH) ? SAMPLE_HEIGHT : 1 };
}

static void
draw_sample (GtkDrawingArea *picture, cairo_t *cr, int width, int height, gpointer data)
{
  TwDocument *document = TW_PAINT_STATE (data)->document;
  const TwArea *area = tw_document_get_area (document);
  const TwList terrains =
      tw_snapshot_children (tw_document_peek (document), TW_KIND_TERRAIN, area != NULL ? area->tileset : TW_ID_NONE);

  if (index_of (picture) >= terrains.length)
    return;

  const TwTerrain *terrain = terrains.items[index_of (picture)];
  const TwRect cells = sample_cells (terrain);
  g_auto (TwPatch) map = tw_patch_new (tw_rect_grow (cells, 1), TW_FLIP_NONE);
  g_auto (TwPatch) painted = tw_terrain_paint (tw_document_peek (document), terrain, &map.grid, cells, FALSE);
  g_auto (TwPatch) sample = { .grid = tw_grid_cut (&painted.grid, cells, TW_FLIP_NONE) };

  tw_preview_grid (cr, document, &sample.grid, width, height);
}

static void
draw_piece (GtkDrawingArea *picture, cairo_t *cr, int width, int height, gpointer data)
{
  static const GdkRGBA joined = { 0.21F, 0.52F, 0.89F, 1 };
  TwPaintState *state = data;
  const TwTerrain *terrain = tw_paint_state_get_terrain (state, tw_document_get_area (state->document));

  if (terrain == NULL || index_of (picture) >= terrain->pieces->len)
    return;

  TwTerrainPiece piece = g_array_index (terrain->pieces, TwTerrainPiece, index_of (picture));

  tw_preview_grid (cr, state->document, &(TwGrid){ 1, 1, &piece.tile }, width, height);
  for (int i = 0; i < TW_N_NEIGHBOURS; i++) {
    const TwPoint step = tw_neighbour_step (i);
    TwRect mark = { .width = step.x == 0 ? SIDE_MARK : MARK, .height = step.y == 0 ? SIDE_MARK : MARK };

    mark.x = (width - mark.width + step.x * (PIECE_SIZE - MARK)) / 2;
    mark.y = (height - mark.height + step.y * (PIECE_SIZE - MARK)) / 2;
    if (piece.joins & 1 << i)
      tw_draw_fill (cr, mark, &joined);
  }
}

static GtkWidget *
picture_new (TwPaintState *state, guint index, int width, int height, GtkDrawingAreaDrawFunc draw)
{
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw, state, NULL);
  tw_terrain_picture_set_index (picture, index);
  return picture;
}

GtkWidget *
tw_terrain_sample_new (TwPaintState *state, guint index)
{
  return picture_new (state, index, SAMPLE_WIDTH * TW_TILE_SIZE, SAMPLE_HEIGHT * TW_TILE_SIZE, draw_sample);
}

GtkWidget *
tw_piece_picture_new (TwPaintState *state, guint index)
{
  return picture_new (state, index, PIECE_SIZE, PIECE_SIZE, draw_piece);
}

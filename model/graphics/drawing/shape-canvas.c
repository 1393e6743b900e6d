#include "model/graphics/drawing/shape-canvas-private.h"

#include "model/graphics/drawing/chars.h"

#define WHITE 1
#define OWN_BITS 3 /* the pair of bits that shows a multicolour char's own colour */

TwPen
tw_char_pen (int colour)
{
  return TW_PEN_CHAR + colour;
}

static TwCanvasCell *
cell_at (const TwCanvas *canvas, TwPoint at)
{
  const TwShapeCanvas *self = (const TwShapeCanvas *) canvas;

  return self->cells[at.y / TW_TILE_SIZE * self->columns + at.x / TW_TILE_SIZE].first;
}

static TwCanvasChar *
char_at (const TwCanvas *canvas, TwPoint at)
{
  return &cell_at (canvas, at)->chars[at.y / TW_CHAR_SIZE % 2 * 2 + at.x / TW_CHAR_SIZE % 2];
}

static const TwShapeCanvasOptions *
options_of (const TwCanvas *canvas)
{
  return &((const TwShapeCanvas *) canvas)->options;
}

static gboolean
is_hole (const TwCanvasCell *cell)
{
  return cell->tile == TW_ID_NONE && !cell->drawn;
}

/* The bits of a char's colour that are a colour, and not its mode. */
static int
colour_mask (const TwCanvas *canvas)
{
  return options_of (canvas)->hires_area ? TW_N_COLOURS - 1 : TW_MULTICOLOUR - 1;
}

static int
pixel_width (const TwCanvas *canvas, TwPoint at)
{
  return char_at (canvas, at)->value.colour & ~colour_mask (canvas) ? 2 : 1;
}

static TwPen
get (const TwCanvas *canvas, TwPoint at)
{
  const TwCanvasChar *character = char_at (canvas, at);
  const int row = character->twin->value.rows[at.y % TW_CHAR_SIZE];
  const int bits =
      pixel_width (canvas, at) == 2 ? row >> (6 - (at.x & 6)) & 3 : (row >> (7 - (at.x & 7)) & 1) * OWN_BITS;

  if (is_hole (cell_at (canvas, at)))
    return TW_PEN_NONE;
  return bits == OWN_BITS ? tw_char_pen (character->value.colour & colour_mask (canvas)) : TW_PEN_BACKGROUND + bits;
}

static void
recolour (const TwCanvas *canvas, TwCanvasChar *character, int colour)
{
  character->value.colour = (guint8) ((character->value.colour & ~colour_mask (canvas)) | colour);
}

static void
vote (TwCanvas *canvas, TwPoint at, int colour)
{
  TwCanvasCell *cell = cell_at (canvas, at);
  TwCanvasChar *character = char_at (canvas, at);

  if (++character->votes[colour] >= character->votes[character->value.colour & colour_mask (canvas)])
    recolour (canvas, character, colour);

  /* A tile of one colour is the cheapest to scroll, so the rest of a new one goes along. */
  for (int i = 0; i < 4 && cell->tile == TW_ID_NONE; i++) {
    if (cell->chars[i].votes[cell->chars[i].value.colour & colour_mask (canvas)] == 0)
      recolour (canvas, &cell->chars[i], colour);
  }
}

static void
set (TwCanvas *canvas, TwPoint at, TwPen pen)
{
  TwCanvasCell *cell = cell_at (canvas, at);
  TwCanvasChar *character = char_at (canvas, at);
  guint8 *row = &character->twin->value.rows[at.y % TW_CHAR_SIZE];
  const int bits = CLAMP (pen - TW_PEN_BACKGROUND, 0, OWN_BITS);

  if (pen == TW_PEN_NONE && is_hole (cell))
    return;
  if (bits != 0 && bits != OWN_BITS && pixel_width (canvas, at) == 1) {
    if (!options_of (canvas)->hires_area && tw_char_pixels (&character->twin->value) == 0)
      character->value.colour |= TW_MULTICOLOUR;
    else if (!options_of (canvas)->blocks)
      return;
  }
  if (bits == OWN_BITS)
    vote (canvas, at, (pen - TW_PEN_CHAR) & colour_mask (canvas));
  if (pixel_width (canvas, at) == 2)
    *row = (guint8) ((*row & ~(0xc0 >> (at.x & 6))) | bits << (6 - (at.x & 6)));
  else
    *row = (guint8) (bits != 0 ? *row | 0x80 >> (at.x & 7) : *row & ~(0x80 >> (at.x & 7)));
  cell->drawn = TRUE;
}

static void
set_mode (TwCanvas *canvas, TwPoint at, gboolean multicolour)
{
  TwChar *value = &char_at (canvas, at)->value;

  if (!options_of (canvas)->hires_area)
    value->colour = (guint8) ((value->colour & ~TW_MULTICOLOUR) | (multicolour ? TW_MULTICOLOUR : 0));
}

/* A char that a block covers wholly takes the mode of what lands on its middle. */
static void
expect_width (TwCanvas *canvas, TwRect block, TwPoint at, int width)
{
  const int half = TW_CHAR_SIZE / 2;

  if (at.x % TW_CHAR_SIZE == half && at.y % TW_CHAR_SIZE == half &&
      tw_rect_contains (block, (TwPoint){ at.x - half, at.y - half }) &&
      tw_rect_contains (block, (TwPoint){ at.x + half - 1, at.y + half - 1 }))
    set_mode (canvas, at, width == 2);
}

static gboolean
touch_tile (TwCanvas *canvas, TwPoint at)
{
  if (!tw_rect_contains (canvas->mask, at) || is_hole (cell_at (canvas, at)))
    return FALSE;
  cell_at (canvas, at)->drawn = TRUE;
  return TRUE;
}

void
tw_shape_canvas_set_multicolour (TwCanvas *canvas, TwPoint at, gboolean multicolour)
{
  if (touch_tile (canvas, at))
    set_mode (canvas, at, multicolour);
}

void
tw_shape_canvas_set_colour (TwCanvas *canvas, TwPoint at, int colour)
{
  if (touch_tile (canvas, at))
    recolour (canvas, char_at (canvas, at), colour & colour_mask (canvas));
}

static void
free_canvas (TwCanvas *canvas)
{
  g_free (((TwShapeCanvas *) canvas)->cells);
  g_free (canvas);
}

/* The first item that was offered with this key. */
static gpointer
first_with (GHashTable *table, guint64 key, gpointer item)
{
  gpointer first = g_hash_table_lookup (table, &key);

  if (first != NULL)
    return first;
  g_hash_table_insert (table, g_memdup2 (&key, sizeof key), item);
  return item;
}

TwCanvas *
tw_shape_canvas_new (TwSnapshot *snapshot, const TwShape *shape, TwShapeCanvasOptions options)
{
  static const TwCanvasClass class = { get, set, pixel_width, expect_width, free_canvas };
  const TwRect bounds = { 0, 0, shape->grid.width * TW_TILE_SIZE, shape->grid.height * TW_TILE_SIZE };
  const TwChar blank = { .colour = options.hires_area || options.hires_holes ? WHITE : WHITE | TW_MULTICOLOUR };
  const int count = shape->grid.width * shape->grid.height;
  g_autoptr (GHashTable) by_tile = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GHashTable) by_pixels = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  TwShapeCanvas *self = g_new (TwShapeCanvas, 1);

  *self = (TwShapeCanvas){
    { &class, bounds, .mask = bounds }, options, shape->base.id, shape->grid.width, count, g_new0 (TwCanvasCell, count),
  };
  for (int i = 0; i < count; i++) {
    const TwTile *tile = tw_snapshot_get (snapshot, TW_KIND_TILE, shape->grid.cells[i]);
    const gboolean linked = tile != NULL && !options.blocks;
    TwCanvasCell *cell = &self->cells[i];

    cell->tile = tile != NULL ? tile->base.id : TW_ID_NONE;
    cell->first = linked ? first_with (by_tile, cell->tile, cell) : cell;
    for (int c = 0; c < 4; c++) {
      TwCanvasChar *character = &cell->chars[c];

      character->value = tile != NULL ? tile->chars[c] : blank;
      character->twin = character;
      if (linked && options.everywhere && tw_char_pixels (&character->value) != 0)
        character->twin = first_with (by_pixels, tw_char_pixels (&character->value), character);
    }
  }
  return &self->base;
}

/* Cuts a draft's blocks and map into tiles. */
#include <glib/gi18n.h>
#include <string.h>

#include "importers/maps/tileset.h"
#include "model/world/paint.h"

#define SHEET_WIDTH 16 /* chars */
#define SHEET_CHARS 256

/* Some of a draft's blocks, laid out by rows. */
typedef struct {
  int width, height;
  const guint32 *cells;
} Layout;

static const TwMapChar *
char_at (const TwMapDraft *draft, Layout layout, int x, int y)
{
  static const TwMapChar blank;
  const int column = x / draft->block_width, row = y / draft->block_height;
  const guint32 block =
      column < layout.width && row < layout.height ? layout.cells[row * layout.width + column] : TW_NO_BLOCK;

  if (block >= draft->names->len)
    return &blank;
  return &tw_map_draft_block (draft, block)[y % draft->block_height * draft->block_width + x % draft->block_width];
}

static void
cut (const TwMapDraft *draft, Layout layout, TwMapTileset *tileset, TwGrid *grid)
{
  tw_grid_reset (grid, (layout.width * draft->block_width + 1) / 2, (layout.height * draft->block_height + 1) / 2);
  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++) {
      const TwMapChar *chars[4];

      for (int i = 0; i < 4; i++)
        chars[i] = char_at (draft, layout, 2 * x + i % 2, 2 * y + i / 2);
      grid->cells[y * grid->width + x] = tw_map_tileset_tile (tileset, chars);
    }
  }
}

static void
add_shape (const TwMapDraft *draft, Layout layout, TwMapTileset *tileset, const char *name)
{
  TwGrid grid = { 0 };

  cut (draft, layout, tileset, &grid);
  tw_map_tileset_add_shape (tileset, name, &grid);
  g_free (grid.cells);
}

/* Single chars make poor brushes, so those that the map does not show are kept together, as in a charset. */
static void
add_spare_chars (const TwMapDraft *draft, TwMapTileset *tileset)
{
  g_autofree guint8 *shown = g_malloc0 (draft->names->len);
  g_autoptr (GArray) spare = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (int i = 0; i < draft->width * draft->height; i++) {
    if (draft->cells[i] < draft->names->len)
      shown[draft->cells[i]] = TRUE;
  }
  for (guint32 block = 0; block < draft->names->len; block++) {
    if (!shown[block])
      g_array_append_val (spare, block);
  }
  while (spare->len % SHEET_WIDTH != 0)
    g_array_append_vals (spare, &(guint32){ TW_NO_BLOCK }, 1);
  for (guint first = 0; first < spare->len; first += SHEET_CHARS) {
    const int rows = (int) MIN (spare->len - first, SHEET_CHARS) / SHEET_WIDTH;
    g_autofree char *name =
        g_strdup_printf (draft->width > 0 ? _ ("spare chars %u") : _ ("chars %u"), first / SHEET_CHARS + 1);

    add_shape (draft, (Layout){ SHEET_WIDTH, rows, &g_array_index (spare, guint32, first) }, tileset, name);
  }
}

static TwId
add_area (const TwMapDraft *draft, TwImportJob *job, const TwMapPlace *place, TwMapTileset *tileset)
{
  const TwRect world = place->at == NULL ? tw_world_bounds (tw_project_peek (job->project)) : (TwRect){ 0 };
  TwArea *area = place->name != NULL ? tw_import_new_record (job, TW_KIND_AREA, place->name)
                                     : tw_import_new_subject (job, TW_KIND_AREA);
  TwId id;

  area->level = place->level != TW_ID_NONE
                    ? place->level
                    : tw_project_put (job->project, tw_import_new_record (job, TW_KIND_LEVEL, area->base.name));
  area->tileset = tw_map_tileset_id (tileset);
  if (place->at != NULL)
    area->at = *place->at;
  else if (world.width > 0)
    area->at = (TwPoint){ world.x + world.width + TW_SCREEN_WIDTH, world.y };
  memcpy (area->colours, draft->colours, sizeof area->colours);
  area->hires = draft->hires;
  cut (draft, (Layout){ draft->width, draft->height, draft->cells }, tileset, &area->grid);
  id = tw_project_put (job->project, area);
  for (guint i = 0; i < draft->things->len; i++) {
    TwRecord *thing = tw_record_copy (draft->things->pdata[i]);

    thing->owner = id;
    tw_project_put (job->project, thing);
  }
  return id;
}

TwId
tw_map_draft_put (const TwMapDraft *draft, TwImportJob *job, const TwMapPlace *place)
{
  const TwMapPlace given = place != NULL ? *place : (TwMapPlace){ 0 };
  const char *name = given.name != NULL ? given.name : job->name != NULL ? job->name : job->stem;
  g_autoptr (TwMapTileset) own = given.tileset == NULL ? tw_map_tileset_new (job, name) : NULL;
  TwMapTileset *tileset = own != NULL ? own : given.tileset;
  const gboolean single = draft->block_width * draft->block_height == 1;
  TwId area = TW_ID_NONE;

  for (guint32 block = 0; !single && block < draft->names->len; block++)
    add_shape (draft, (Layout){ 1, 1, &block }, tileset, draft->names->pdata[block]);
  if (draft->width > 0)
    area = add_area (draft, job, &given, tileset);
  tw_map_tileset_shape_the_rest (tileset);
  if (single)
    add_spare_chars (draft, tileset);
  return area;
}

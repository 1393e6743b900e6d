#include "importers/mockup/mockup.h"

#include <string.h>

#include "importers/mockup/clashes.h"
#include "importers/mockup/scheme.h"
#include "importers/png/colours.h"

typedef struct {
  TwChar look;
  TwClash clash;
} Fitted;

static Fitted *
fit_cells (const TwCells *cells, const TwScheme *scheme)
{
  Fitted *fitted = g_new0 (Fitted, cells->distinct->len);

  for (guint i = 0; i < cells->distinct->len; i++)
    fitted[i].look = tw_fit_char (((const TwCell *) cells->distinct->pdata[i])->pixels, scheme, &fitted[i].clash);
  return fitted;
}

/* Returns FALSE if the block shows only background and has no collision. */
static gboolean
fill_block (TwMapChar *chars, const TwMockUp *mock_up, const TwCells *cells, const Fitted *fitted, TwPoint first)
{
  static const guint8 blank[TW_CHAR_SIZE];
  const TwPoint size = mock_up->block;
  gboolean filled = FALSE;

  memset (chars, 0, sizeof *chars * size.x * size.y);
  for (int y = 0; y < MIN (size.y, cells->height - first.y); y++) {
    for (int x = 0; x < MIN (size.x, cells->width - first.x); x++) {
      const int at = (first.y + y) * cells->width + first.x + x;
      TwMapChar *each = &chars[y * size.x + x];

      each->look = fitted[cells->grid[at]->index].look;
      if (mock_up->surfaces != NULL) {
        each->collision = mock_up->surfaces[at].collision;
        each->slope = mock_up->surfaces[at].slope;
      }
      filled = filled || each->collision != 0 || memcmp (each->look.rows, blank, sizeof blank) != 0;
    }
  }
  return filled;
}

static void
fill_draft (TwMapDraft *draft, const TwMockUp *mock_up, const TwCells *cells, const Fitted *fitted)
{
  const TwPoint size = mock_up->block;
  const gsize bytes = sizeof (TwMapChar) * size.x * size.y;
  g_autoptr (GHashTable) blocks =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autofree TwMapChar *chars = g_malloc (bytes);

  for (int i = 0; i < draft->width * draft->height; i++) {
    g_autoptr (GBytes) key = NULL;
    gpointer block;

    if (!fill_block (chars, mock_up, cells, fitted, (TwPoint){ i % draft->width * size.x, i / draft->width * size.y }))
      continue;
    key = g_bytes_new (chars, bytes);
    if (!g_hash_table_lookup_extended (blocks, key, NULL, &block)) {
      block = GUINT_TO_POINTER (draft->names->len);
      memcpy (tw_map_draft_add_block (draft, NULL), chars, bytes);
      g_hash_table_insert (blocks, g_steal_pointer (&key), block);
    }
    draft->cells[i] = GPOINTER_TO_UINT (block);
  }
}

static void
note_lost_outlines (TwImportJob *job, const char *file_name, const TwCells *cells, int background)
{
  for (int i = 0; i < cells->width * cells->height; i++) {
    const guint8 *pixels = cells->grid[i]->pixels;

    if (memchr (pixels, TW_TRANSPARENT, TW_CHAR_PIXELS) != NULL &&
        memchr (pixels, background, TW_CHAR_PIXELS) != NULL) {
      tw_import_note (
          job, "In \"%s\", transparency became %s, which the art beside it has too, first in the char at %d,%d.",
          file_name, tw_colour_name (background), i % cells->width * TW_CHAR_SIZE, i / cells->width * TW_CHAR_SIZE);
      return;
    }
  }
}

static void
note_scheme (TwImportJob *job, const char *file_name, const TwScheme *scheme)
{
  const char *background = tw_colour_name (scheme->colours[0]);

  if (scheme->hires)
    tw_import_note (job, "The tiles of \"%s\" need an area with a %s background and hires chars only.", file_name,
                    background);
  else
    tw_import_note (job, "The tiles of \"%s\" need an area with a %s background and the multicolours %s and %s.",
                    file_name, background, tw_colour_name (scheme->colours[1]), tw_colour_name (scheme->colours[2]));
}

gboolean
tw_mock_up_put (TwImportJob *job, const TwMockUp *mock_up, const TwMapPlace *place, TwId *area, GError **error)
{
  const TwPoint size = mock_up->block;
  g_auto (TwCells) cells = tw_cells_cut (mock_up->picture, mock_up->scale);
  g_autoptr (TwMapDraft) draft = tw_map_draft_new (size.x, size.y);
  g_autofree Fitted *fitted = NULL;
  TwClashes clashes = { .job = job };
  TwScheme scheme;

  if (!tw_map_draft_set_size (draft, job, (cells.width + size.x - 1) / size.x, (cells.height + size.y - 1) / size.y,
                              error))
    return FALSE;
  scheme = tw_scheme_choose (&cells, &job->map);
  fitted = fit_cells (&cells, &scheme);
  memcpy (draft->colours, scheme.colours, sizeof draft->colours);
  draft->hires = scheme.hires;
  fill_draft (draft, mock_up, &cells, fitted);
  if (mock_up->tileset_only) {
    draft->width = draft->height = 0;
    note_scheme (job, mock_up->file_name, &scheme);
  }
  *area = tw_map_draft_put (draft, job, place);
  note_lost_outlines (job, mock_up->file_name, &cells, scheme.colours[0]);
  for (int i = 0; i < cells.width * cells.height; i++)
    tw_clashes_add (&clashes, &fitted[cells.grid[i]->index].clash, (TwPoint){ i % cells.width, i / cells.width });
  tw_clashes_finish (&clashes, mock_up->file_name, *area);
  return TRUE;
}

static gboolean
suits_scale (const TwImportJob *job, const TwPicture *picture, int scale)
{
  g_auto (TwCells) cells = tw_cells_cut (picture, scale);

  return tw_scheme_exists (&cells, &job->map);
}

static gboolean
is_wide (TwImportJob *job, const TwPng *image, const TwPicture *picture)
{
  if (job->sprite.wide != TW_CHOICE_GUESS || image->wide)
    return job->sprite.wide != TW_CHOICE_NO;
  if (job->map.multicolour == TW_CHOICE_NO || suits_scale (job, picture, 1) || !suits_scale (job, picture, 2))
    return FALSE;
  tw_import_note (job, "\"%s\" fits the C64 only as multicolour art at half width, so its pixels are doubled.",
                  job->file_name);
  return TRUE;
}

gboolean
tw_mock_up_import (TwImportJob *job, GError **error)
{
  g_auto (TwPng) image = { 0 };
  g_auto (TwPicture) picture = { 0 };
  g_autofree char *strange = NULL;
  TwMockUp mock_up = { job->file_name, &picture, .block = { 2, 2 }, .tileset_only = job->map.kind == TW_RAW_CHARSET };
  TwId area;

  if (!tw_png_decode (job->file, &image, error))
    return FALSE;
  if (job->map.kind == TW_RAW_GUESS)
    tw_import_note (job,
                    "\"%s\" is taken for a mock-up of a level. If it is a sheet, import it as sprites (--as sprites).",
                    job->file_name);
  strange = tw_png_to_picture (&image, &picture);
  if (strange != NULL)
    tw_import_note (job, "\"%s\" has %s.", job->file_name, strange);
  mock_up.scale = is_wide (job, &image, &picture) ? 2 : 1;
  return tw_mock_up_put (job, &mock_up, NULL, &area, error);
}

#include "importers/png/sheet.h"

#include "importers/png/colours.h"
#include "importers/png/grid.h"
#include "importers/png/pairs.h"

gboolean
tw_png_sheet_load (TwPngSheet *sheet, GFile *file, TwSpriteDraft *draft, GError **error)
{
  g_auto (TwPng) image = { 0 };
  TwSpriteOptions *options = &draft->options;

  if (!tw_png_decode (file, &image, error))
    return FALSE;
  draft->opaque = tw_png_is_opaque (&image);
  if (options->keyed == TW_CHOICE_GUESS) {
    options->keyed = tw_choice (draft->opaque && image.grid == NULL && tw_png_has_background (&image));
    if (options->keyed == TW_CHOICE_YES)
      tw_draft_note (draft, "\"%s\" has no transparency, so its top left colour is taken as the background.",
                     draft->file_name);
  }
  if (draft->opaque && options->keyed == TW_CHOICE_YES)
    tw_png_clear_background (&image);
  if (image.wide && options->wide == TW_CHOICE_GUESS)
    options->wide = TW_CHOICE_YES;
  sheet->grid = g_steal_pointer (&image.grid);
  sheet->strange = g_malloc_n (image.width, image.height);
  draft->palette = tw_png_map_colours (&image, &sheet->picture, sheet->strange);
  return TRUE;
}

void
tw_png_sheet_clear (TwPngSheet *sheet)
{
  tw_picture_clear (&sheet->picture);
  g_free (sheet->strange);
  g_free (sheet->grid);
}

int
tw_png_sheet_scale (const TwSpriteDraft *draft)
{
  return draft->options.wide == TW_CHOICE_YES ? 2 : 1;
}

TwDraftFrame *
tw_png_sheet_cut (const TwPngSheet *sheet, TwSpriteDraft *draft, TwPoint size, TwRect from, TwPoint to)
{
  const int scale = tw_png_sheet_scale (draft);
  TwDraftFrame *added = tw_draft_add_frame (draft, NULL, size.x * scale, size.y);

  added->origin = (TwPoint){ from.x - to.x, from.y - to.y };
  for (int y = 0; y < from.height; y++) {
    for (int x = 0; x < from.width * scale; x++) {
      const int source = (from.y + y) * sheet->picture.width + from.x + x / scale;
      const int target = ((to.y + y) * size.x + to.x) * scale + x;

      added->frame->picture.pixels[target] = sheet->picture.pixels[source];
      added->marks[target] = sheet->strange[source] ? TW_PIXEL_COLOUR : 0;
    }
  }
  return added;
}

void
tw_png_sheet_finish (TwSpriteDraft *draft)
{
  const int scale = tw_png_sheet_scale (draft);
  guint frame;
  TwPoint at;
  const guint count = tw_draft_count_marks (draft, TW_PIXEL_COLOUR, &frame, &at);

  if (count > 0)
    tw_draft_note (
        draft,
        "\"%s\" fits the palette %s best, but has pixels of other colours (%u), first at %d,%d of the image. "
        "Each has become the nearest C64 colour.",
        draft->file_name, draft->palette, count / scale, tw_draft_frame (draft, frame)->origin.x + at.x / scale,
        tw_draft_frame (draft, frame)->origin.y + at.y);
  tw_draft_mark_pairs (draft);
}

/* Takes up the grid that an exported sheet states, unless another is asked for. Returns its number of frames, or 0. */
static int
use_stated_grid (const TwPngSheet *sheet, TwSpriteOptions *options)
{
  /* As the exporter writes it, untranslated. */
  g_autoptr (GRegex) form =
      g_regex_new ("^(\\d{1,4}) frames of ([1-9]\\d{0,3})x([1-9]\\d{0,3})$", G_REGEX_RAW, 0, NULL);
  g_auto (GStrv) words = g_regex_split (form, sheet->grid != NULL ? sheet->grid : "", 0);
  int numbers[3];

  if (g_strv_length (words) <= G_N_ELEMENTS (numbers))
    return 0;
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    numbers[i] = (int) g_ascii_strtoll (words[i + 1], NULL, 10);
  if (sheet->picture.width % numbers[1] != 0 || sheet->picture.height % numbers[2] != 0 ||
      (options->width != 0 && (options->width != numbers[1] || options->height != numbers[2])))
    return 0;
  options->width = numbers[1];
  options->height = numbers[2];
  options->wide = tw_choice (options->wide == TW_CHOICE_YES);
  return numbers[0];
}

static TwRect
cell_bounds (const TwSpriteOptions *grid, TwPoint cell)
{
  return (TwRect){ grid->margin + cell.x * (grid->width + grid->spacing),
                   grid->margin + cell.y * (grid->height + grid->spacing), grid->width, grid->height };
}

static guint
count_drawn (const TwPicture *picture, TwRect rect)
{
  guint count = 0;

  for (int y = rect.y; y < rect.y + rect.height; y++) {
    for (int x = rect.x; x < rect.x + rect.width; x++)
      count += picture->pixels[y * picture->width + x] != TW_TRANSPARENT;
  }
  return count;
}

/* The TwPoints of the cells that make frames. The first `stated` do even if they are blank. */
static GArray *
list_cells (const TwPicture *picture, const TwSpriteOptions *grid, int stated)
{
  const int columns = (picture->width - grid->margin + grid->spacing) / (grid->width + grid->spacing);
  const int rows = (picture->height - grid->margin + grid->spacing) / (grid->height + grid->spacing);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (TwPoint));

  for (int row = 0; row < rows; row++) {
    int end = columns;

    while (end > 0 && row * columns + end > stated &&
           count_drawn (picture, cell_bounds (grid, (TwPoint){ end - 1, row })) == 0)
      end--;
    for (int column = 0; column < end; column++)
      g_array_append_vals (cells, &(TwPoint){ column, row }, 1);
  }
  return cells;
}

static gboolean
cut_grid (const TwPngSheet *sheet, TwSpriteDraft *draft, int stated, GError **error)
{
  const TwSpriteOptions *grid = &draft->options;
  const TwPicture *picture = &sheet->picture;
  guint outside = count_drawn (picture, (TwRect){ 0, 0, picture->width, picture->height });
  g_autoptr (GArray) cells = NULL;

  if (grid->width > picture->width - grid->margin || grid->height > picture->height - grid->margin)
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" has %dx%d pixels, which leaves no room for a frame of %dx%d.",
                    draft->file_name, picture->width, picture->height, grid->width, grid->height);
  cells = list_cells (picture, grid, stated);
  if (!tw_draft_check_frames (draft, cells->len, grid->width * tw_png_sheet_scale (draft), grid->height, error))
    return FALSE;
  for (guint i = 0; i < cells->len; i++) {
    const TwPoint cell = g_array_index (cells, TwPoint, i);
    const TwRect bounds = cell_bounds (grid, cell);

    tw_png_sheet_cut (sheet, draft, (TwPoint){ grid->width, grid->height }, bounds, (TwPoint){ 0, 0 })->cell = cell;
    outside -= count_drawn (picture, bounds);
  }
  if (outside > 0)
    tw_draft_note (draft, "\"%s\" has pixels outside the grid of %dx%d (%u). They are left out.", draft->file_name,
                   grid->width, grid->height, outside);
  return TRUE;
}

TwSpriteDraft *
tw_png_read_grid (GFile *file, const TwSpriteOptions *options, GError **error)
{
  g_autoptr (TwSpriteDraft) draft = tw_sprite_draft_new (file, TW_SOURCE_GRID, options);
  TwSpriteOptions *grid = &draft->options;
  g_auto (TwPngSheet) sheet = { 0 };
  int stated;

  if (!tw_png_sheet_load (&sheet, file, draft, error))
    return NULL;
  stated = use_stated_grid (&sheet, grid);
  tw_guess_grid (&sheet.picture, grid);
  if (!cut_grid (&sheet, draft, stated, error))
    return NULL;
  if (stated == 0 && options->width == 0 && grid->wide == TW_CHOICE_YES)
    tw_draft_note (draft, "\"%s\" is taken to have frames of %dx%d wide pixels.", draft->file_name, grid->width,
                   grid->height);
  else if (stated == 0 && options->width == 0 && draft->frames->len > 1)
    tw_draft_note (draft, "\"%s\" is taken to have frames of %dx%d pixels.", draft->file_name, grid->width,
                   grid->height);
  if (stated == 0 && options->wide == TW_CHOICE_GUESS && grid->wide == TW_CHOICE_NO &&
      tw_looks_half_width (&sheet.picture))
    tw_draft_note (draft, "If \"%s\" is multicolour art at half width, import it with wide pixels (--pixels wide).",
                   draft->file_name);
  tw_png_sheet_finish (draft);
  return g_steal_pointer (&draft);
}

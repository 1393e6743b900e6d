/* PNG sheets: colours, transparency, pixel width, grids and limits. */
#include <zlib.h>

#include "exporters/sprites/reel.h"
#include "importers/sprites/files.h"
#include "tests/features/sprite-files/sheets.h"

#define GUESS ((TwSpriteOptions){ 0 })

static void
assert_imports_as (const TwPicture *sheet, TwSpriteOptions options, const TwPicture *wanted, int width, int height)
{
  g_autoptr (TwProject) project = NULL;

  tw_test_save_sheet ("s.png", sheet);
  project = tw_test_import_sprite ("s.png", options, NULL);
  tw_test_assert_frames (project, wanted, width, height);
}

static TwSpriteDraft *
read_draft (const char *name, TwSpriteOptions options)
{
  g_autofree char *path = tw_test_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  TwSpriteDraft *draft = tw_sprite_file_read (file, &options, &error);

  g_assert_no_error (error);
  return draft;
}

/* 14 creatures have all 16 colours between them. */
static void
test_encodings (void)
{
  static const TwPalette vice = { { 0x000000, 0xfdfefc, 0xbe1a24, 0x30e6c6, 0xb41ae2, 0x1fd21e, 0x211bae, 0xdff60a,
                                    0xb84104, 0x6a3304, 0xfe4a57, 0x424540, 0x70746f, 0x59fe59, 0x5f53fe, 0xa4a7a2 } };
  static const TwTestPng forms[] = {
    { .indexed = TRUE },
    { .alpha = FALSE },
    { .alpha = TRUE },
    { .alpha = TRUE, .interlaced = TRUE },
    { .deep = TRUE },
    { .alpha = TRUE, .deep = TRUE },
    { .alpha = TRUE, .gamma = 1 / 2.2 },
    { .alpha = TRUE, .gamma = 1 },
    { .alpha = TRUE, .gamma = 1, .gamma_applied = TRUE, .deep = TRUE },
    { .indexed = TRUE, .gamma = 1 / 1.8, .gamma_applied = TRUE },
  };
  const TwPalette *const palettes[] = { tw_palette_default (), tw_palette_pepto (), &vice };
  const char *const names[] = { "Colodore", "Pepto", "VICE" };
  g_auto (TwPicture) sheet = tw_test_creatures (14);

  for (gsize i = 0; i < G_N_ELEMENTS (forms) * G_N_ELEMENTS (palettes); i++) {
    TwTestPng form = forms[i / G_N_ELEMENTS (palettes)];
    g_autoptr (TwSpriteDraft) draft = NULL;
    g_autoptr (TwProject) project = NULL;
    g_autofree char *notes = NULL;

    form.palette = palettes[i % G_N_ELEMENTS (palettes)];
    tw_test_save ("s.PNG", tw_test_png (&sheet, form));
    project = tw_test_import_sprite ("s.PNG", GUESS, &notes);
    tw_test_assert_frames (project, &sheet, TW_PART_WIDTH, TW_PART_HEIGHT);
    g_assert_null (strstr (notes, "nearest"));
    draft = read_draft ("s.PNG", GUESS);
    g_assert_cmpstr (draft->palette, ==, names[i % G_N_ELEMENTS (palettes)]);
  }
}

/* Pepto's light grey is nearer to Colodore's grey than to its light grey, so one stray colour must not tip the fit. */
static void
test_strange_colour (void)
{
  g_auto (TwPicture) sheet = tw_test_creatures (14);
  TwPalette palette = *tw_palette_pepto ();
  g_autoptr (TwProject) project = NULL;
  g_autofree char *notes = NULL;

  palette.rgb[3] = 0x80c0d0;
  tw_test_save ("s.png", tw_test_png (&sheet, (TwTestPng){ .palette = &palette, .alpha = TRUE }));
  project = tw_test_import_sprite ("s.png", GUESS, &notes);
  tw_test_assert_frames (project, &sheet, TW_PART_WIDTH, TW_PART_HEIGHT);
  tw_assert_contains (notes, "fits the palette Pepto best");
  tw_assert_contains (notes, "first at 30,4 of the image");
}

static void
test_background (void)
{
  g_auto (TwPicture) sheet = tw_test_creatures (2);
  g_auto (TwPicture) on_blue = tw_test_creatures (2);
  g_auto (TwPicture) bars = { 0 };

  for (int i = 0; i < on_blue.width * on_blue.height; i++)
    on_blue.pixels[i] = on_blue.pixels[i] == TW_TRANSPARENT ? 6 : on_blue.pixels[i];
  assert_imports_as (&on_blue, GUESS, &sheet, 24, 21);
  assert_imports_as (&on_blue, (TwSpriteOptions){ .keyed = TW_CHOICE_NO }, &on_blue, 24, 21);
  tw_picture_reset (&bars, 24, 16);
  for (int i = 0; i < bars.width * bars.height; i++)
    bars.pixels[i] = i / bars.width;
  assert_imports_as (&bars, GUESS, &bars, 24, 16);
}

static void
test_half_width (void)
{
  for (int count = 1; count <= 5; count++) {
    g_auto (TwPicture) full = tw_test_creatures (count);
    g_auto (TwPicture) half = { 0 };

    tw_picture_reset (&half, full.width / 2, full.height);
    for (gsize i = 0; i < (gsize) half.width * half.height; i++)
      half.pixels[i] = full.pixels[2 * i];
    assert_imports_as (&full, GUESS, &full, 24, 21);
    assert_imports_as (&half, GUESS, &full, 24, 21);
    assert_imports_as (&half, (TwSpriteOptions){ .width = 12, .height = 7, .wide = TW_CHOICE_YES }, &full, 24, 7);
    assert_imports_as (&half, (TwSpriteOptions){ .width = 12, .height = 21, .wide = TW_CHOICE_NO }, &half, 12, 21);
  }
}

static void
test_bad_pair (void)
{
  g_auto (TwPicture) sheet = tw_test_creatures (3);
  g_autoptr (TwSpriteDraft) draft = NULL;
  guint frame;
  TwPoint at;

  sheet.pixels[13 * sheet.width + 59] = 1;
  assert_imports_as (&sheet, GUESS, &sheet, 24, 21);
  draft = read_draft ("s.png", (TwSpriteOptions){ .width = 24, .height = 21 });
  g_assert_cmpuint (tw_draft_count_marks (draft, TW_PIXEL_PAIR, &frame, &at), ==, 2);
  g_assert_cmpuint (frame, ==, 2);
  tw_assert_point (at, 10, 13);
  g_assert_cmpuint (draft->notes->len, ==, 1);
  tw_assert_contains (draft->notes->pdata[0], "halves differ (1), first at 58,13 of the image, in frame 2");
}

/* A disc in each cell. */
static TwPicture
discs (int columns, int rows, int width, int height)
{
  TwPicture sheet = { 0 };

  tw_picture_reset (&sheet, columns * width, rows * height);
  for (int i = 0; i < sheet.width * sheet.height; i++) {
    const double x = (i % width + 0.5) / width - 0.5, y = (i / sheet.width % height + 0.5) / height - 0.5;

    sheet.pixels[i] = x * x + y * y < 0.2 ? 5 : TW_TRANSPARENT;
  }
  return sheet;
}

static void
test_guessed_grid (void)
{
  static const TwRect grids[] = { { 4, 3, 24, 21 }, { 1, 1, 96, 84 }, { 3, 1, 96, 84 },
                                  { 2, 2, 48, 42 }, { 6, 1, 16, 16 }, { 1, 5, 32, 32 },
                                  { 3, 2, 30, 40 }, { 1, 1, 10, 9 },  { 3, 1, 48, 21 } };

  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++) {
    g_auto (TwPicture) sheet = discs (grids[i].x, grids[i].y, grids[i].width, grids[i].height);

    assert_imports_as (&sheet, GUESS, &sheet, grids[i].width, grids[i].height);
  }
}

static void
test_given_grid (void)
{
  g_auto (TwPicture) creatures = tw_test_creatures (3);
  g_auto (TwPicture) sheet = { 0 };
  g_autoptr (TwProject) project = NULL;
  g_autofree char *notes = NULL;

  /* Two on the first row and one on the second, whose other cells are blank. */
  tw_picture_reset (&sheet, 3 + 3 * 26, 3 + 2 * 23);
  for (int i = 0; i < 3; i++) {
    g_auto (TwPicture) one = tw_test_crop (&creatures, (TwRect){ 24 * i, 0, 24, 21 });

    tw_picture_paste (&sheet, &one, (TwPoint){ 3 + i % 2 * 26, 3 + i / 2 * 23 });
  }
  sheet.pixels[1] = 7;
  tw_test_save_sheet ("s.png", &sheet);
  project = tw_test_import_sprite ("s.png", (TwSpriteOptions){ .width = 24, .height = 21, .margin = 3, .spacing = 2 },
                                   &notes);
  tw_test_assert_frames (project, &creatures, 24, 21);
  g_assert_cmpstr (notes, ==, "\"s.png\" has pixels outside the grid of 24x21 (1). They are left out.");
  tw_assert_point (((const TwFrame *) tw_test_nth (project, TW_KIND_FRAME, 0))->hotspot, 12, 20);
  tw_test_sprite_fails ("s.png", (TwSpriteOptions){ .width = 100, .height = 21 }, TW_ERROR_INVALID,
                        "no room for a frame");
}

static void
test_shared_colours (void)
{
  g_auto (TwPicture) sheet = tw_test_creatures (4);
  g_auto (TwPicture) other = tw_test_creatures (4);
  g_autoptr (TwProject) project = NULL;
  g_autofree char *notes = NULL;
  const int *shared;

  for (int i = 0; i < other.width * other.height; i++)
    other.pixels[i] += other.pixels[i] < 2 ? 9 : 0;
  tw_test_save_sheet ("brown.png", &other);
  tw_test_save_sheet ("black.png", &sheet);
  project = tw_test_import_sprite ("brown.png", GUESS, NULL);
  notes = tw_test_import (project, "black.png", NULL);
  shared = tw_snapshot_game (tw_project_peek (project))->sprite_colours;
  g_assert_cmpint (1 << shared[0] | 1 << shared[1], ==, 1 << 9 | 1 << 10);
  tw_assert_contains (notes,
                      "the shared colours black and white, but this project's sprites share brown and light red");
  for (guint i = 0; i < 4; i++) {
    g_auto (TwPicture) wanted = tw_test_crop (&sheet, (TwRect){ 24 * (int) i, 0, 24, 21 });

    g_assert_cmpuint (((const TwFrame *) tw_test_nth (project, TW_KIND_FRAME, i))->parts->len, ==, 1);
    tw_test_assert_shows (&((const TwFrame *) tw_test_nth (project, TW_KIND_FRAME, 4 + i))->picture, &wanted);
  }
  g_assert_true (tw_project_undo (project, NULL));
  tw_test_assert_names (project, TW_KIND_SPRITE, "brown");
}

static void
test_crowded_line (void)
{
  g_auto (TwPicture) sheet = { 0 };
  g_autoptr (TwProject) project = NULL;
  g_autofree char *notes = NULL;

  tw_picture_reset (&sheet, 24, 1);
  for (int x = 0; x < sheet.width; x++)
    sheet.pixels[x] = x / 2;
  tw_test_save_sheet ("s.png", &sheet);
  project = tw_test_import_sprite ("s.png", GUESS, &notes);
  tw_test_assert_frames (project, &sheet, 24, 1);
  tw_assert_contains (notes, "cannot show all of \"s.png\". Frame 0, from line 0,");
}

static void
test_damage (void)
{
  g_auto (TwPicture) sheet = tw_test_creatures (1);
  g_autoptr (GBytes) whole = tw_test_png (&sheet, (TwTestPng){ .indexed = TRUE });
  const gsize size = g_bytes_get_size (whole);
  guint8 *changed = g_memdup2 (g_bytes_get_data (whole, NULL), size);

  for (gsize length = 0; length < size; length++) {
    tw_test_save ("cut.png", g_bytes_new_from_bytes (whole, 0, length));
    tw_test_import_fails ("cut.png", TW_ERROR_DAMAGED, length > 0 ? "\"cut.png\" is cut off" : "\"cut.png\" is empty");
  }
  changed[size - 20] ^= 1;
  tw_test_save ("bit.png", g_bytes_new_take (changed, size));
  tw_test_import_fails ("bit.png", TW_ERROR_DAMAGED, "\"bit.png\" is damaged");
  tw_test_save_text ("text.png", "GIF89a");
  tw_test_import_fails ("text.png", TW_ERROR_DAMAGED, "\"text.png\" is not a PNG");
  tw_picture_reset (&sheet, 48, 21);
  tw_test_save_sheet ("blank.png", &sheet);
  tw_test_import_fails ("blank.png", TW_ERROR_INVALID, "has no pictures");
}

/* A small file whose header claims this size. */
static GBytes *
claim_size (guint32 width, guint32 height)
{
  g_auto (TwPicture) sheet = tw_test_creatures (1);
  gsize size;
  guint8 *bytes = g_bytes_unref_to_data (tw_test_png (&sheet, (TwTestPng){ 0 }), &size);
  const guint32 sides[] = { GUINT32_TO_BE (width), GUINT32_TO_BE (height) };
  guint32 sum;

  memcpy (bytes + 16, sides, sizeof sides);
  sum = GUINT32_TO_BE (crc32 (0, bytes + 12, 17));
  memcpy (bytes + 29, &sum, sizeof sum);
  return g_bytes_new_take (bytes, size);
}

static void
test_limits (void)
{
  g_auto (TwPicture) sheet = discs (1, 1, 600, 100);

  tw_test_save ("huge.png", claim_size (2000000000, 2000000000));
  tw_test_import_fails ("huge.png", TW_ERROR_TOO_LARGE, "limit is 16384 a side");
  tw_test_save ("huge.png", claim_size (4096, 2049));
  tw_test_import_fails ("huge.png", TW_ERROR_TOO_LARGE, "8388608 in all");
  tw_test_save_sheet ("s.png", &sheet);
  tw_test_sprite_fails ("s.png", (TwSpriteOptions){ .width = 600, .height = 100 }, TW_ERROR_TOO_LARGE,
                        "limit is 512x256");
  tw_test_sprite_fails ("s.png", (TwSpriteOptions){ .width = 2, .height = 2 }, TW_ERROR_TOO_LARGE, "limit is 4096");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/sprite-files/png/encodings", test_encodings);
  g_test_add_func ("/sprite-files/png/strange-colour", test_strange_colour);
  g_test_add_func ("/sprite-files/png/background", test_background);
  g_test_add_func ("/sprite-files/png/half-width", test_half_width);
  g_test_add_func ("/sprite-files/png/bad-pair", test_bad_pair);
  g_test_add_func ("/sprite-files/png/guessed-grid", test_guessed_grid);
  g_test_add_func ("/sprite-files/png/given-grid", test_given_grid);
  g_test_add_func ("/sprite-files/png/shared-colours", test_shared_colours);
  g_test_add_func ("/sprite-files/png/crowded-line", test_crowded_line);
  g_test_add_func ("/sprite-files/png/damage", test_damage);
  g_test_add_func ("/sprite-files/png/limits", test_limits);
  return g_test_run ();
}

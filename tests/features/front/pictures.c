/* Importing loading pictures, and what a build makes of them. */
#include "exporters/front/preview.h"
#include "importers/template.h"
#include "tests/editor/cli/cli.h"
#include "tests/features/front/art.h"
#include "tests/features/sprite-files/sheets.h"
#include "tests/support/engine.h"
#include "tests/support/worlds.h"

static const TwBitmap *
loading_picture (TwProject *project)
{
  TwSnapshot *snapshot = tw_project_peek (project);

  return tw_snapshot_get (snapshot, TW_KIND_BITMAP, tw_snapshot_game (snapshot)->loading_picture);
}

static TwProject *
import_cleanly (const char *file)
{
  TwProject *project = tw_project_new ();
  g_autofree char *notes = tw_test_import_with (project, file, (TwImportOptions){ .picture = TRUE });

  g_assert_cmpstr (notes, ==, "");
  return project;
}

static void
assert_imports_art (const TwPicture *image, TwTestPng form)
{
  g_auto (TwPicture) art = art_picture (1, 1);
  g_autoptr (TwProject) project = NULL;

  tw_test_save ("art.PNG", tw_test_png (image, form));
  project = import_cleanly ("art.PNG");
  tw_test_assert_shows (&loading_picture (project)->picture, &art);
  g_assert_cmpint (loading_picture (project)->background, ==, ART_BACKGROUND);
}

static void
test_png_forms (void)
{
  const TwTestPng forms[] = {
    { .indexed = TRUE }, { .alpha = TRUE, .deep = TRUE }, { .palette = tw_palette_pepto () }, { .gamma = 0.45455 }
  };
  const TwPoint blocks[] = { { 2, 1 }, { 1, 1 }, { 2, 1 }, { 4, 2 } };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_auto (TwPicture) image = art_picture (blocks[i].x, blocks[i].y);

    assert_imports_art (&image, forms[i]);
  }
}

static void
test_screenshot (void)
{
  g_auto (TwPicture) art = art_picture (2, 1);
  g_auto (TwPicture) shot = { 0 };

  tw_picture_reset (&shot, 384, 272);
  memset (shot.pixels, 14, (gsize) shot.width * shot.height);
  for (gsize y = 0; y < TW_BITMAP_HEIGHT; y++)
    memcpy (&shot.pixels[(35 + y) * shot.width + 32], &art.pixels[y * art.width], art.width);
  assert_imports_art (&shot, (TwTestPng){ 0 });
}

static void
test_transparency (void)
{
  g_auto (TwPicture) image = art_picture (2, 1);
  g_autoptr (TwProject) project = NULL;

  memset (image.pixels, TW_TRANSPARENT, (gsize) image.width * TW_CELL_HEIGHT);
  tw_test_save_sheet ("art.png", &image);
  project = import_cleanly ("art.png");
  g_assert_cmpint (loading_picture (project)->picture.pixels[0], ==, 0);
}

static void
assert_refused (const TwPicture *image, const char *words)
{
  tw_test_save_sheet ("bad.png", image);
  tw_test_cli (1, "import p.twp bad.png --picture", words);
  tw_test_assert_file ("p.twp", NULL);
}

static void
test_bad_pngs (void)
{
  g_auto (TwPicture) image = art_picture (2, 1);
  g_auto (TwPicture) short_one = tw_test_crop (&image, (TwRect){ 0, 0, 320, 199 });

  assert_refused (&short_one, "has 320x199 pixels");
  art_crowd (&image, 39, 24);
  assert_refused (&image, "which is blue. 1 cell has too many: at pixel 312,192.");
  for (int i = 0; i < 6; i++)
    art_crowd (&image, 2 + i, 3);
  assert_refused (&image, "7 cells have too many: at pixel 16,24; 24,24; 32,24; 40,24; 48,24; and others.");
  image.pixels[7 * image.width + 11] ^= 1;
  assert_refused (&image, "block of 2x1 pixels must have one colour, and the one at 10,7 has more");
}

/* The second cell's third row has one pixel of each kind. Colour RAM's upper bits are noise, as when it was saved. */
static GBytes *
koala (gsize skipped, gsize size)
{
  guint8 file[KOALA_SIZE + 8] = { 0x00, 0x60 };

  file[2 + 8 + 2] = 0x1b;
  file[2 + 8000 + 1] = 0x27;
  file[2 + 9000 + 1] = 0xfd;
  file[2 + 10000] = 0xf4;
  return g_bytes_new (file + skipped, size);
}

static void
test_koala (void)
{
  const gsize forms[][2] = { { 0, KOALA_SIZE }, { 2, KOALA_SIZE - 2 }, { 0, KOALA_SIZE + 3 } };
  const guint8 row[] = { 4, 4, 4, 4, 4, 2, 7, 13, 4 };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_autoptr (TwProject) project = NULL;

    tw_test_save ("pic a dusk", koala (forms[i][0], forms[i][1]));
    project = import_cleanly ("pic a dusk");
    g_assert_cmpmem (&loading_picture (project)->picture.pixels[2 * (gsize) TW_BITMAP_WIDTH], sizeof row, row,
                     sizeof row);
  }
  tw_test_save ("cut.kla", koala (0, KOALA_SIZE - 1));
  tw_test_import_fails ("cut.kla", TW_ERROR_INVALID, "has 10002 bytes, and a Koala picture has 10003");
  tw_test_save ("long.koa", koala (0, KOALA_SIZE + 4));
  tw_test_import_fails ("long.koa", TW_ERROR_INVALID, "another format");
}

static void
test_importing_again (void)
{
  g_auto (TwPicture) image = art_picture (1, 1);
  g_autoptr (TwProject) project = NULL;

  tw_test_save_sheet ("dusk.png", &image);
  tw_test_save ("dusk.kla", koala (0, KOALA_SIZE));
  project = import_cleanly ("dusk.png");
  tw_test_import_cleanly (project, "dusk.kla");
  tw_test_assert_names (project, TW_KIND_BITMAP, "dusk");
  g_assert_cmpint (loading_picture (project)->background, ==, 4);
  g_assert_true (tw_project_undo (project, NULL));
  tw_test_assert_shows (&loading_picture (project)->picture, &image);
}

static void
test_command_line (void)
{
  g_auto (TwPicture) image = art_picture (2, 1);
  g_autofree char *path = tw_test_path ("p.twp");
  g_autoptr (TwProject) project = NULL;

  tw_test_save_sheet ("art.png", &image);
  tw_test_cli (2, "import p.twp art.png --picture --grid 8x8", "--picture");
  tw_test_cli (2, "run p.twp --title --start A:1,1", "either");
  tw_test_cli (0, "import p.twp art.png --picture --name Dusk", NULL);
  project = tw_project_open (path, NULL);
  g_assert_cmpstr (loading_picture (project)->base.name, ==, "Dusk");
  tw_test_assert_names (project, TW_KIND_SPRITE, "");
}

/* The text form can hold what an import would refuse. */
static void
test_stored_faults (void)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  const TwId id = loading_picture (project)->base.id;
  const char *const faults[] = { "1 cell has too many: at pixel 4,0.", "It has 160x100 pixels" };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    TwBitmap *bitmap = tw_test_edit (project, TW_KIND_BITMAP, id);
    g_autoptr (TwBuild) build = NULL;

    memcpy (&bitmap->picture.pixels[TW_CELL_WIDTH], (guint8[]){ 1, 2, 3, 4 }, TW_CELL_WIDTH);
    bitmap->picture.height /= (int) i + 1;
    tw_test_put (project, bitmap);
    build = tw_build (tw_project_peek (project), &(TwBuildOptions){ .no_cache = TRUE });
    g_assert_cmpuint (tw_problems_count (build->problems, TW_SEVERITY_ERROR), ==, 1);
    tw_assert_contains (tw_test_find_problem (build->problems, "bad-picture")->message, faults[i]);
  }
}

/* Blocks of logo pixels, with blank columns between them. */
static int
count_letters (const TwPicture *menu, int top, int bottom)
{
  int count = 0;
  gboolean before = FALSE;

  for (int x = 0; x < menu->width; x++) {
    gboolean inked = FALSE;

    for (int y = top; y < bottom; y++)
      inked |= menu->pixels[y * menu->width + x] != 0;
    count += inked && !before;
    before = inked;
  }
  return count;
}

static void
assert_logo (const char *title, int upper, int lower)
{
  const int top = C64_LOGO_ROW * 8, middle = top + C64_LOGO_ROWS * 4 + 1;
  g_autoptr (TwProject) project = tw_project_new ();
  TwGame *game = tw_test_edit (project, TW_KIND_GAME, TW_ID_GAME);
  g_auto (TwPicture) menu = { 0 };

  tw_record_set_name (game, title);
  tw_test_put (project, game);
  tw_front_render_menu (tw_project_peek (project), &menu);
  g_assert_cmpint (count_letters (&menu, top, middle), ==, upper);
  g_assert_cmpint (count_letters (&menu, middle, top + C64_LOGO_ROWS * 8), ==, lower);
}

/* No letter is lost. A title of one line lies in both halves. */
static void
test_logos (void)
{
  assert_logo ("Éeel", 4, 4);
  assert_logo ("EEEEEEEEEE", 10, 10);
  assert_logo ("EEEEEEEEEEEEE", 13, 13);
  assert_logo ("EEEEEEEEEEEEE EE", 13, 2);
  assert_logo ("EEEEEEEEEEEEEEEEEEEE", 20, 20);
  assert_logo ("EE EEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEE", 17, 18);
  assert_logo ("EEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEE", 18, 18);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/front/png-forms", test_png_forms);
  g_test_add_func ("/front/screenshot", test_screenshot);
  g_test_add_func ("/front/transparency", test_transparency);
  g_test_add_func ("/front/bad-pngs", test_bad_pngs);
  g_test_add_func ("/front/koala", test_koala);
  g_test_add_func ("/front/importing-again", test_importing_again);
  g_test_add_func ("/front/command-line", test_command_line);
  g_test_add_func ("/front/stored-faults", test_stored_faults);
  g_test_add_func ("/front/logos", test_logos);
  return g_test_run ();
}

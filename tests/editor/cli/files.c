/* render, pack and unpack, and how output files are written. */
#include <png.h>
#include <stdio.h>

#include "model/graphics/render.h"
#include "tests/editor/cli/cli.h"
#include "tests/importers/covert-files.h"

static TwProject *
make_project (void)
{
  g_autofree char *path = tw_test_path ("a.twp");

  tw_test_save ("w.chr", tw_test_covert_charsets ());
  tw_test_save ("w.map", tw_test_covert_framework_map ());
  tw_test_save ("fly.spr", tw_test_covert_ranger_sprite ());
  tw_test_cli (0, "import a.twp w.map --name Höhle", "note: ");
  tw_test_cli (0, "import a.twp fly.spr", NULL);
  return tw_project_open (path, NULL);
}

static void
assert_palette (png_structp png, png_infop info)
{
  png_colorp colours = NULL;
  png_bytep opacity = NULL;
  int count = 0;

  g_assert_cmpint (png_get_color_type (png, info), ==, PNG_COLOR_TYPE_PALETTE);
  png_get_PLTE (png, info, &colours, &count);
  g_assert_cmpint (count, ==, 17);
  g_assert_cmpmem (&colours[2], 3, "\x81\x33\x38", 3);
  png_get_tRNS (png, info, &opacity, &count, NULL);
  g_assert_cmpint (count, ==, 17);
  for (int i = 0; i < count; i++)
    g_assert_cmpint (opacity[i], ==, i == 16 ? 0 : 255);
}

static void
assert_renders (const char *what, const TwPicture *picture)
{
  g_autofree char *line = g_strconcat ("render a.twp -o ö.png ", what, NULL);
  g_autofree char *path = tw_test_path ("ö.png");
  png_structp png = png_create_read_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  FILE *file;

  tw_test_cli (0, line, NULL);
  file = fopen (path, "rb");
  g_assert_nonnull (file);
  png_init_io (png, file);
  png_read_png (png, info, PNG_TRANSFORM_IDENTITY, NULL);
  assert_palette (png, info);
  g_assert_cmpint (png_get_image_height (png, info), ==, picture->height);
  for (int y = 0; y < picture->height; y++)
    g_assert_cmpmem (png_get_rows (png, info)[y], png_get_rowbytes (png, info), picture->pixels + y * picture->width,
                     picture->width);
  png_destroy_read_struct (&png, &info, NULL);
  fclose (file);
}

static void
test_render (void)
{
  g_autoptr (TwProject) project = make_project ();
  g_auto (TwPicture) picture = { 0 };

  tw_render_area (tw_project_peek (project), tw_test_nth (project, TW_KIND_AREA, 1), &picture);
  assert_renders ("--area 'Höhle 2'", &picture);
  g_assert_true (tw_render_world (tw_project_peek (project), &picture, NULL));
  assert_renders ("--world", &picture);
  assert_renders ("--sprite fly", &((const TwFrame *) tw_test_nth (project, TW_KIND_FRAME, 0))->picture);
  assert_renders ("--sprite fly --frame 1", &((const TwFrame *) tw_test_nth (project, TW_KIND_FRAME, 1))->picture);
}

static void
test_failure_keeps_output (void)
{
  g_autoptr (GBytes) old = g_bytes_new_static ("old", 3);

  g_object_unref (make_project ());
  tw_test_cli (0, "new empty.twp --template empty", NULL);
  tw_test_save ("out", g_bytes_ref (old));
  tw_test_cli (1, "render a.twp --area Tür -o out", "no area \"Tür\". The project has \"Höhle 1\", \"Höhle 2\"");
  tw_test_cli (1, "render a.twp --sprite bee -o out", "no sprite \"bee\"");
  tw_test_cli (1, "render a.twp --sprite fly --frame 2 -o out", "no frame 2. It has 2 frames");
  tw_test_cli (1, "render empty.twp --world -o out", "no areas");
  tw_test_cli (1, "build empty.twp --target d64 -o out", "[no-areas]");
  tw_test_cli (1, "export a.twp --format text -o out", "out");
  tw_test_cli (1, "pack absent -o out", "absent");
  tw_test_cli (1, "unpack fly.spr -o out", "\"fly.spr\" cannot be unpacked");
  tw_test_assert_file ("out", old);
}

static void
test_bad_outputs (void)
{
  g_autofree char *path = tw_test_path ("link");
  g_autoptr (GFile) link = g_file_new_for_path (path);
  g_autoptr (GBytes) before = NULL;

  tw_test_cli (0, "new a.twp", NULL);
  before = tw_test_load ("a.twp");
  g_assert_true (g_file_make_symbolic_link (link, "a.twp", NULL, NULL));
  tw_test_cli (2, "render a.twp --world -o ./a.twp", "is the project itself");
  tw_test_cli (2, "build link --target d64 -o a.twp", "is the project itself");
  tw_test_cli (2, "export a.twp --format text -o link", "is the project itself");
  tw_test_cli (1, "render a.twp --world -o nowhere/out.png", "no folder \"nowhere\"");
  tw_test_cli (1, "render a.twp --world -o .", "it is a folder");
  tw_test_assert_file ("a.twp", before);
}

static void
test_pack (void)
{
  g_autoptr (GBytes) data = tw_test_covert_charsets ();
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);
  g_autoptr (GBytes) packed = NULL;

  tw_test_save ("data", g_bytes_ref (data));
  tw_test_cli (0, "pack data -o data.lz", NULL);
  packed = tw_test_load ("data.lz");
  g_assert_cmpuint (g_bytes_get_size (packed), <, g_bytes_get_size (data) / 4);
  tw_test_cli (0, "unpack data.lz -o out", NULL);
  tw_test_assert_file ("out", data);

  tw_test_save ("data", g_bytes_ref (nothing));
  tw_test_cli (0, "pack data -o data.lz", NULL);
  tw_test_cli (0, "unpack data.lz -o out", NULL);
  tw_test_assert_file ("out", nothing);

  tw_test_save ("data", g_bytes_new_take (g_malloc0 (16 * 1024 * 1024 + 1), 16 * 1024 * 1024 + 1));
  tw_test_cli (1, "pack data -o out", "larger than the limit of 16");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/cli/files/render", test_render);
  g_test_add_func ("/cli/files/failure-keeps-output", test_failure_keeps_output);
  g_test_add_func ("/cli/files/bad-outputs", test_bad_outputs);
  g_test_add_func ("/cli/files/pack", test_pack);
  return g_test_run ();
}

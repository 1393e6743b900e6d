/* CharPad, PNG, raw and source going out. */
#include "exporters/formats.h"
#include "importers/template.h"
#include "model/graphics/material.h"
#include "model/sprites/compose.h"
#include "tests/features/charpad/art.h"

/* Returns the notes, one a line. */
static char *
export_as (const char *format, const char *name, TwExportJob job)
{
  g_autofree char *path = tw_test_path (name);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  job.path = path;
  job.notes = notes;
  tw_export (tw_export_format_find (format), &job, &error);
  g_assert_no_error (error);
  g_ptr_array_add (notes, NULL);
  return g_strjoinv ("\n", (char **) notes->pdata);
}

/* Runs in the test's folder, and must succeed with no complaint. */
static void
shell (const char *line)
{
  g_autofree char *folder = tw_test_path (".");
  g_autofree char *script = g_strconcat ("export LC_ALL=C; cd \"$0\" && ", line, NULL);
  g_auto (TwTestRun) run = tw_test_run ("sh", "-c", script, folder, NULL);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
}

static char *
load_text (const char *name)
{
  g_autoptr (GBytes) bytes = tw_test_load (name);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_charpad_collision (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_autoptr (TwProject) again = NULL;
  g_autofree char *notes = NULL;
  TwArea *area;

  tw_art_add_area (project, "Cave", TW_N_MATERIALS + 1, 1);
  area = tw_record_copy (tw_test_nth (project, TW_KIND_AREA, 0));
  tw_project_begin (project, "Collision");
  for (int i = 0; i <= TW_N_MATERIALS; i++) {
    TwTile *tile = tw_record_new (TW_KIND_TILE, area->tileset, "");

    tile->collision = i < TW_N_MATERIALS ? tw_materials[i].collision : TW_COLLISION_WALL | TW_COLLISION_DROP;
    tile->slope = tw_materials[i % TW_N_MATERIALS].slope;
    area->grid.cells[i] = tw_project_put (project, tile);
  }
  tw_project_put (project, area);
  g_assert_true (tw_project_commit (project, NULL));
  notes = export_as ("charpad", "a.ctm", (TwExportJob){ .snapshot = tw_project_peek (project) });
  tw_assert_contains (notes, "collision of 1 of the tiles");
  again = tw_art_import ("a.ctm", (TwImportOptions){ 0 }, NULL);
  for (int i = 0; i < TW_N_MATERIALS; i++) {
    g_assert_cmphex (tw_art_made_tile (again, i, 0)->collision, ==, tw_materials[i].collision);
    g_assert_cmpint (tw_art_made_tile (again, i, 0)->slope, ==, tw_materials[i].slope);
  }
  g_assert_true (tw_art_made_tile (again, TW_N_MATERIALS, 0)->collision & TW_COLLISION_WALL);
}

/* Imports the one map that a raw export of the first area wrote. */
static void
check_raw_area (TwProject *project)
{
  const TwArea *area = tw_test_nth (project, TW_KIND_AREA, 0);
  const TwMapOptions options = {
    .width = area->grid.width,
    .multicolour = tw_choice (!area->hires),
    .colours = { area->colours[0] + 1, { area->colours[1] + 1, area->colours[2] + 1 } },
  };
  g_auto (TwPicture) wanted = tw_art_draw (project, 0);
  g_auto (TwPicture) picture = { 0 };
  g_autoptr (TwProject) again = NULL;

  g_free (export_as ("raw", "out", (TwExportJob){ .snapshot = tw_project_peek (project), .area = area }));
  shell ("for table in map chars tiles colours collision; do mv out/*.$table.bin $table.bin; done");
  again = tw_art_import ("map.bin", (TwImportOptions){ .map = options }, NULL);
  picture = tw_art_draw (again, 0);
  tw_art_assert_same (&picture, &wanted);
  for (int y = 0; y < area->grid.height; y++) {
    const TwTile *tile = tw_art_made_tile (project, 0, y);

    g_assert_cmphex (tw_art_made_tile (again, 0, y)->collision, ==, tile->collision);
    g_assert_cmpint (tw_art_made_tile (again, 0, y)->slope, ==, tile->slope);
  }
}

static void
test_starter_comes_back (void)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  g_autofree char *notes = export_as ("charpad", "a.ctm", (TwExportJob){ .snapshot = tw_project_peek (project) });
  g_autoptr (TwProject) again = tw_art_import ("a.ctm", (TwImportOptions){ 0 }, NULL);
  g_auto (TwPicture) wanted = tw_art_draw (project, 0);
  g_auto (TwPicture) picture = tw_art_draw (again, 0);

  tw_assert_contains (notes, "holds one area");
  tw_art_assert_same (&picture, &wanted);
  check_raw_area (project);
}

static void
test_two_byte_numbers (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  TwArea *area;

  tw_art_add_area (project, "Many", 20, 15);
  area = tw_record_copy (tw_test_nth (project, TW_KIND_AREA, 0));
  tw_project_begin (project, "Tiles");
  for (int i = 0; i < 20 * 15; i++) {
    TwTile *tile = tw_record_new (TW_KIND_TILE, area->tileset, "");

    tile->chars[3] = (TwChar){ { i, i >> 8, 1 }, 1 };
    tile->collision = TW_COLLISION_LIFT_STOP | TW_COLLISION_ANCHOR;
    tile->slope = i % 7 + 1;
    area->grid.cells[i] = tw_project_put (project, tile);
  }
  tw_project_put (project, area);
  g_assert_true (tw_project_commit (project, NULL));
  check_raw_area (project);
}

static void
assert_same_about_hotspot (const TwPicture *picture, TwPoint hotspot, const TwFrame *other)
{
  for (int i = 0; i < picture->width * picture->height; i++) {
    const TwPoint at = { i % picture->width - hotspot.x + other->hotspot.x,
                         i / picture->width - hotspot.y + other->hotspot.y };
    const gboolean inside = at.x >= 0 && at.y >= 0 && at.x < other->picture.width && at.y < other->picture.height;

    g_assert_cmpint (picture->pixels[i], ==,
                     inside ? other->picture.pixels[at.y * other->picture.width + at.x] : TW_TRANSPARENT);
  }
}

static void
test_sprites_come_back (void)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  TwSnapshot *snapshot = tw_project_peek (project);
  const TwGame *game = tw_snapshot_game (snapshot);
  const TwSprite *sprite = tw_snapshot_get (snapshot, TW_KIND_SPRITE, game->player);
  const TwMapOptions options = { .colours.shared = { game->sprite_colours[0] + 1, game->sprite_colours[1] + 1 } };
  g_autoptr (TwProject) again = NULL;
  guint count = 0;

  g_free (export_as ("raw", "out", (TwExportJob){ .snapshot = snapshot, .sprite = sprite }));
  shell ("for table in sprites parts frames; do mv out/*.$table.bin $table.bin; done");
  again = tw_art_import ("sprites.bin", (TwImportOptions){ .map = options }, NULL);
  TW_EACH (TwFrame, frame, tw_snapshot_children (snapshot, TW_KIND_FRAME, sprite->base.id)) {
    g_auto (TwComposedFrame) composed = tw_frame_compose (snapshot, frame);

    assert_same_about_hotspot (&composed.picture, frame->hotspot, tw_test_nth (again, TW_KIND_FRAME, count++));
  }
  g_assert_cmpuint (count, >, 4);
}

static void
check_sources (TwSnapshot *snapshot)
{
  static const char *const formats[][2] = {
    { "raw", "raw" }, { "ca65", "a.s" }, { "acme", "a.a" }, { "kickass", "a.asm" }, { "c", "a.c" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    g_free (export_as (formats[i][0], formats[i][1], (TwExportJob){ .snapshot = snapshot }));
  tw_test_save_text ("plain.cfg", "MEMORY { ALL: start = 0, size = $10000, file = %O; }\n"
                                  "SEGMENTS { CODE: load = ALL; RODATA: load = ALL, optional = yes; }\n");
  shell ("cat raw/*.bin >wanted && test -s wanted");
  shell ("ca65 a.s && ld65 -C plain.cfg a.o -o got && cmp got wanted");
  shell ("acme --setpc 0 -f plain -o got a.a && cmp got wanted");

  /* Debian has no Kick Assembler. Without its two spellings, its source is ca65's. */
  shell ("sed 's|^//|;|; s/^\\.const //' a.asm | cmp - a.s");

  /* In C, an empty table has one byte. */
  shell ("for table in raw/*.bin; do if [ -s $table ]; then cat $table; else printf '\\0'; fi; done >wanted");
  shell ("cc65 a.c -o c.s && ca65 c.s && ld65 -C plain.cfg c.o -o got && cmp got wanted");
}

static void
test_sources (void)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);

  check_sources (tw_project_peek (project));
}

static void
test_names_and_layouts (void)
{
  static const char *const names[] = { "Höhle", "ガ", "Cave", "cave", "a/b", "..", "Cave width", "x\n.byte 1 */ \"" };
  static const char *const lines[] = {
    "AREA_HOHLE = 0\n",  "AREA_1 = 1\n",           "AREA_CAVE = 2\n",         "AREA_CAVE_2 = 3\n",
    "AREA_A_B = 4\n",    "AREA_CAVE_WIDTH = 3\n",  "AREA_CAVE_WIDTH_2 = 6\n", "AREA_X_BYTE_1 = 7\n",
    "OBJECT_DOOR = 1\n", "COLLISION_LADDER = 4\n", "TYPE_GUARD = 0\n",        "AREA_CAVE_MAP_SIZE = 6\n",
  };
  g_autoptr (TwProject) project = tw_project_new ();
  g_autoptr (GBytes) objects = g_bytes_new_static ("\1\0\2\0\1\0\1\0\2\0\3\0\0\0", 14);
  g_autoptr (GBytes) actors = g_bytes_new_static ("\0\0\1\0\2\0\1\0", 8);
  g_autofree char *constants = NULL;
  g_autofree char *notes = NULL;
  TwId areas[G_N_ELEMENTS (names)];
  TwObject *door;
  TwActor *actor;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    areas[i] = tw_art_add_area (project, names[i], 3, 2);
  tw_project_begin (project, "Things");
  door = tw_record_new (TW_KIND_OBJECT, areas[2], "");
  door->kind = TW_OBJECT_DOOR;
  door->bounds = (TwRect){ 2, 1, 1, 2 };
  door->target = tw_project_put (project, tw_record_new (TW_KIND_OBJECT, areas[3], ""));
  tw_project_put (project, door);
  actor = tw_record_new (TW_KIND_ACTOR, areas[2], "");
  actor->type = tw_project_put (project, tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, "Guard"));
  actor->at = (TwPoint){ 1, 2 };
  actor->faces_left = TRUE;
  tw_project_put (project, actor);
  g_assert_true (tw_project_commit (project, NULL));
  check_sources (tw_project_peek (project));
  constants = load_text ("raw/constants.txt");
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    tw_assert_contains (constants, lines[i]);
  tw_test_assert_file ("raw/area_cave.objects.bin", objects);
  tw_test_assert_file ("raw/area_cave.actors.bin", actors);
  notes = export_as (
      "charpad", "a.ctm",
      (TwExportJob){ .snapshot = tw_project_peek (project), .area = tw_test_nth (project, TW_KIND_AREA, 2) });
  tw_assert_contains (notes, "things of \"Cave\" (2)");
}

static void
test_command_line (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_autofree char *path = tw_test_path ("a.twp");

  tw_art_add_area (project, "Cave", 3, 2);
  g_assert_true (tw_project_save_as (project, path, NULL));
  tw_test_cli (0, "export a.twp --format png --area Cave -o area.png", NULL);
  tw_test_cli (0, "export a.twp --format png -o world.png", NULL);
  tw_test_cli (0, "render a.twp --area Cave -o wanted.png", NULL);
  shell ("cmp area.png wanted.png && cmp world.png wanted.png");
  tw_test_cli (0, "export a.twp --format png --tileset Cave -o tiles.png", NULL);
  tw_test_cli (0, "export a.twp --format charpad --tileset Cave -o tiles.ctm", NULL);
  tw_test_cli (0, "import a.twp tiles.ctm", NULL);
  tw_test_cli (0, "render a.twp --area tiles -o wanted.png", NULL);
  shell ("cmp tiles.png wanted.png");
  tw_test_cli (1, "export a.twp --format raw -o area.png", "area.png");
  tw_test_cli (1, "export a.twp --format charpad --area Attic -o no", "no area \"Attic\"");
  tw_test_cli (2, "export a.twp --format gif --area Cave -o no", "--area goes with the formats");
  tw_test_cli (2, "export a.twp --format c --area Cave --tileset Cave -o no", "only one of");
  tw_test_cli (0, "new empty.twp --template empty", NULL);
  tw_test_cli (1, "export empty.twp --format charpad -o no", "no areas");
  tw_test_cli (1, "export empty.twp --format raw -o no", "no tilesets");
  tw_test_assert_file ("no", NULL);
}

void
tw_add_export_tests (void)
{
  g_test_add_func ("/export/charpad-collision", test_charpad_collision);
  g_test_add_func ("/export/starter-comes-back", test_starter_comes_back);
  g_test_add_func ("/export/two-byte-numbers", test_two_byte_numbers);
  g_test_add_func ("/export/sprites-come-back", test_sprites_come_back);
  g_test_add_func ("/export/sources", test_sources);
  g_test_add_func ("/export/names-and-layouts", test_names_and_layouts);
  g_test_add_func ("/export/command-line", test_command_line);
}

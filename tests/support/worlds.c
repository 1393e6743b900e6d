#include "tests/support/worlds.h"

#include "importers/import.h"
#include "tests/support/support.h"

#define SOLID (TW_COLLISION_GROUND | TW_COLLISION_WALL)

TwSnapshot *
tw_test_snapshot (TwTestWorld *world)
{
  return tw_project_peek (world->project);
}

TwId
tw_test_put (TwProject *project, gpointer record)
{
  g_autoptr (GError) error = NULL;
  TwId id;

  tw_project_begin (project, "Test");
  id = tw_project_put (project, record);
  tw_project_commit (project, &error);
  g_assert_no_error (error);
  return id;
}

void
tw_test_delete (TwProject *project, TwKind kind, TwId id)
{
  g_autoptr (GError) error = NULL;

  tw_project_begin (project, "Test");
  tw_project_delete (project, kind, id);
  tw_project_commit (project, &error);
  g_assert_no_error (error);
}

gconstpointer
tw_test_get (TwTestWorld *world, TwKind kind, TwId id)
{
  return tw_snapshot_get (tw_test_snapshot (world), kind, id);
}

gpointer
tw_test_edit (TwProject *project, TwKind kind, TwId id)
{
  return tw_record_copy (tw_snapshot_get (tw_project_peek (project), kind, id));
}

TwTestWorld *
tw_test_world_new (guint32 seed)
{
  TwTestWorld *world = g_new0 (TwTestWorld, 1);

  world->project = tw_project_new ();
  world->rand = g_rand_new_with_seed (seed);
  world->level = tw_test_put (world->project, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Level"));
  world->tileset = tw_test_put (world->project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Tiles"));
  return world;
}

void
tw_test_world_free (TwTestWorld *world)
{
  g_object_unref (world->project);
  g_rand_free (world->rand);
  g_free (world);
}

TwChar
tw_test_char (guint number, int colour)
{
  return (TwChar){ { 0x1b, number, 0xe4, number >> 8, 0xff, number * 37, 0x6c, ~number }, colour };
}

TwId
tw_test_add_tile (TwTestWorld *world, const TwChar chars[4], TwCollision collision, TwSlope slope)
{
  TwTile *tile = tw_record_new (TW_KIND_TILE, world->tileset, "");

  memcpy (tile->chars, chars, sizeof tile->chars);
  tile->collision = collision;
  tile->slope = slope;
  return tw_test_put (world->project, tile);
}

static TwArea *
area_new (TwTestWorld *world, const char *name, int width, int height)
{
  g_autofree char *unique = tw_snapshot_unique_name (tw_test_snapshot (world), TW_KIND_AREA, name);
  TwArea *area = tw_record_new (TW_KIND_AREA, TW_ID_NONE, unique);

  area->level = world->level;
  area->tileset = world->tileset;
  area->at.y = 1000 + 200 * (int) tw_snapshot_list (tw_test_snapshot (world), TW_KIND_AREA).length;
  area->colours[0] = 9;
  area->colours[1] = 11;
  area->colours[2] = 15;
  tw_grid_reset (&area->grid, width, height);
  return area;
}

TwId
tw_test_add_random_area (TwTestWorld *world, int width, int height, const TwId *tiles, guint count)
{
  TwArea *area = area_new (world, "Area", width, height);

  for (guint i = 0; i < (guint) (width * height); i++)
    area->grid.cells[i] = tiles[i < count ? i : (guint) g_rand_int_range (world->rand, 0, (int) count)];
  return tw_test_put (world->project, area);
}

static TwChar
painted_char (TwTestWorld *world, TwTestArt art, guint tile, int corner)
{
  static const TwChar blank = { { 0 }, 5 };
  static const TwChar shared_only = { { 0x66, 0x99, 0x12 }, 13 };
  static const TwChar solid_pairs = { { 0xcc, 0x33, 0xff }, 2 };
  guint number = (guint) g_rand_int_range (world->rand, 0, 48);

  switch (art) {
  case TW_ART_ONE_COLOUR:
    return tw_test_char (number, 10);
  case TW_ART_TILE_COLOURS:
    return tw_test_char (number, 8 + tile % 8);
  case TW_ART_CHAR_COLOURS:
    return tw_test_char (number / 4 * 4 + corner, 2 + (number / 16 * 4 + corner));
  case TW_ART_THIRD_TABLE:
    return painted_char (world, tile % 12 >= 7 ? TW_ART_ALL_TABLE : TW_ART_CHAR_COLOURS, tile, corner);
  case TW_ART_ALL_TABLE:
    return tw_test_char (100 + (tile * 4 + corner) % 199, corner % 2 == 0 ? 1 : 15);
  default:
    if (number < 12)
      return number < 8 ? blank : number < 10 ? shared_only : solid_pairs;
    return tile % 6 == 5 ? blank : painted_char (world, tile % 6, tile % 24, corner);
  }
}

/* Paints over the area with rectangles of a few tiles each, so that not every tile touches every other. */
static void
paint_patches (TwTestWorld *world, TwGrid *grid, const TwId *tiles, int count)
{
  for (int i = 0; i < grid->width * grid->height; i++)
    grid->cells[i] = g_rand_boolean (world->rand) ? tiles[0] : tiles[6];
  for (int patch = 0; patch < grid->width * grid->height / 40; patch++) {
    int left = g_rand_int_range (world->rand, 0, grid->width);
    int top = g_rand_int_range (world->rand, 0, grid->height);
    int first = g_rand_int_range (world->rand, 0, count);

    for (int y = top; y < MIN (top + 4, grid->height); y++) {
      for (int x = left; x < MIN (left + 5, grid->width); x++)
        grid->cells[y * grid->width + x] = tiles[(first + 6 * g_rand_int_range (world->rand, 0, 3)) % count];
    }
  }
}

TwId
tw_test_add_painted_area (TwTestWorld *world, int width, int height, TwTestArt art)
{
  TwId tiles[180];
  TwArea *area;

  for (guint i = 0; i < G_N_ELEMENTS (tiles); i++) {
    TwChar chars[4];

    for (int corner = 0; corner < 4; corner++)
      chars[corner] = painted_char (world, art, i, corner);
    tiles[i] = tw_test_add_tile (world, chars, 0, TW_SLOPE_FLAT);
  }
  if (art != TW_ART_ANY)
    return tw_test_add_random_area (world, width, height, tiles, G_N_ELEMENTS (tiles));
  area = area_new (world, "Area", width, height);
  paint_patches (world, &area->grid, tiles, G_N_ELEMENTS (tiles));
  return tw_test_put (world->project, area);
}

static TwId
add_drawn_tile (TwTestWorld *world, char symbol)
{
  static const struct {
    TwCollision collision;
    TwSlope slope;
  } legend[128] = {
    ['#'] = { SOLID, TW_SLOPE_FLAT },
    ['X'] = { TW_COLLISION_WALL, TW_SLOPE_FLAT },
    ['='] = { TW_COLLISION_GROUND, TW_SLOPE_FLAT },
    ['H'] = { TW_COLLISION_LADDER, TW_SLOPE_FLAT },
    ['T'] = { TW_COLLISION_LADDER | TW_COLLISION_GROUND, TW_SLOPE_FLAT },
    ['_'] = { SOLID, TW_SLOPE_HALF },
    ['s'] = { TW_COLLISION_GROUND, TW_SLOPE_UP },
    ['z'] = { TW_COLLISION_GROUND, TW_SLOPE_DOWN },
    ['/'] = { SOLID, TW_SLOPE_UP },
    ['L'] = { SOLID, TW_SLOPE_DOWN },
    ['a'] = { SOLID, TW_SLOPE_UP_LOW },
    ['b'] = { SOLID, TW_SLOPE_UP_HIGH },
    ['c'] = { SOLID, TW_SLOPE_DOWN_HIGH },
    ['d'] = { SOLID, TW_SLOPE_DOWN_LOW },
    ['o'] = { TW_COLLISION_ANCHOR, TW_SLOPE_FLAT },
    ['O'] = { SOLID | TW_COLLISION_ANCHOR, TW_SLOPE_FLAT },
    ['|'] = { TW_COLLISION_LIFT_SHAFT, TW_SLOPE_FLAT },
    ['~'] = { TW_COLLISION_WATER, TW_SLOPE_FLAT },
    ['^'] = { TW_COLLISION_HAZARD, TW_SLOPE_FLAT },
    ['<'] = { SOLID | TW_COLLISION_CONVEYOR_LEFT, TW_SLOPE_FLAT },
    ['>'] = { SOLID | TW_COLLISION_CONVEYOR_RIGHT, TW_SLOPE_FLAT },
  };
  TwChar drawn = tw_test_char (symbol, symbol % 16);

  return tw_test_add_tile (world, (TwChar[]){ drawn, drawn, drawn, drawn }, legend[(int) symbol].collision,
                           legend[(int) symbol].slope);
}

TwId
tw_test_add_drawn_area (TwTestWorld *world, const char *name, TwPoint at, const char *const *rows)
{
  int count = (int) g_strv_length ((char **) rows);
  int width = TW_SCREEN_WIDTH;
  TwId tiles[128] = { TW_ID_NONE };
  TwArea *area;

  for (int y = 0; y < count; y++)
    width = MAX (width, (int) strlen (rows[y]));
  area = area_new (world, name, width, MAX (count, TW_SCREEN_HEIGHT));
  area->at = at;
  for (int y = 0; y < count; y++) {
    for (int x = 0; rows[y][x] != '\0'; x++) {
      int symbol = (guchar) rows[y][x];

      if (symbol != ' ' && tiles[symbol] == TW_ID_NONE)
        tiles[symbol] = add_drawn_tile (world, (char) symbol);
      area->grid.cells[(area->grid.height - count + y) * area->grid.width + x] = tiles[symbol];
    }
  }
  return tw_test_put (world->project, area);
}

TwId
tw_test_add_shape (TwTestWorld *world, int width, int height, const TwId *cells)
{
  TwShape *shape = tw_record_new (TW_KIND_SHAPE, world->tileset, "Shape");

  tw_grid_reset (&shape->grid, width, height);
  memcpy (shape->grid.cells, cells, sizeof (TwId) * width * height);
  return tw_test_put (world->project, shape);
}

TwId
tw_test_add_object (TwTestWorld *world, TwId area, TwObjectKind kind, TwRect bounds)
{
  TwObject *object = tw_record_new (TW_KIND_OBJECT, area, "");

  object->kind = kind;
  object->bounds = bounds;
  return tw_test_put (world->project, object);
}

void
tw_test_link (TwTestWorld *world, TwId a, TwId b)
{
  for (int i = 0; i < 2; i++) {
    TwObject *object = tw_test_edit (world->project, TW_KIND_OBJECT, i == 0 ? a : b);

    object->target = i == 0 ? b : a;
    tw_test_put (world->project, object);
  }
}

const TwProblem *
tw_test_find_problem (const GPtrArray *problems, const char *code)
{
  const TwProblem *found = NULL;

  for (guint i = 0; i < problems->len; i++) {
    const TwProblem *problem = problems->pdata[i];

    if (g_str_equal (problem->code, code)) {
      g_assert_null (found);
      found = problem;
    }
  }
  return found;
}

TwProject *
tw_test_sample_world (void)
{
  g_autofree char *path = tw_test_shared ("samples/covert/bg/world.map");
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  g_autoptr (GError) error = NULL;
  TwProject *project;

  if (file == NULL)
    return NULL;
  project = tw_project_new ();
  tw_import (project, file, &(TwImportOptions){ 0 }, &error);
  g_assert_no_error (error);
  return project;
}

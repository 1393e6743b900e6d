/* Real files from the editors, against the same editors' exports for the C64, which this file decodes. */
#include "model/graphics/render.h"
#include "tests/importers/importing.h"

#define CHUNK_HEADER 3
#define PLANE 96

typedef struct {
  TwProject *project;
  GPtrArray *files;
  char *folder;
} Sample;

static void
sample_clear (Sample *sample)
{
  g_clear_object (&sample->project);
  g_clear_pointer (&sample->files, g_ptr_array_unref);
  g_free (sample->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sample, sample_clear)

static gboolean
sample_import (Sample *sample, const char *name)
{
  g_autofree char *path = NULL;

  sample->folder = tw_test_shared ("samples/covert");
  if (sample->folder == NULL)
    return FALSE;
  path = g_build_filename (sample->folder, name, NULL);
  sample->project = tw_project_new ();
  sample->files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  tw_test_import_cleanly (sample->project, path);
  return TRUE;
}

static const guint8 *
sample_read (Sample *sample, const char *name)
{
  g_autofree char *path = g_build_filename (sample->folder, name, NULL);
  GBytes *bytes = tw_test_read (path);

  g_ptr_array_add (sample->files, bytes);
  return g_bytes_get_data (bytes, NULL);
}

static int
word (const guint8 *bytes)
{
  return bytes[0] | bytes[1] << 8;
}

static const guint8 *
chunk_item (const guint8 *chunk, int index)
{
  return chunk + CHUNK_HEADER + word (chunk + CHUNK_HEADER + index * 2);
}

/* The block numbers of a zone, by rows. */
static GByteArray *
unpack_zone (const guint8 *level, int zone)
{
  const guint8 *at = chunk_item (level, 1) + word (chunk_item (level, 0) + zone * 9 + 7);
  GByteArray *blocks = g_byte_array_new ();

  for (int code = *at++; code != 0xd0; code = *at++) {
    int operand = code < 0xd0 ? code : *at++;
    int count = code <= 0xd1 ? 1 : code - (code <= 0xe7 ? 0xcf : 0xe7);

    for (int i = 0; i < count; i++) {
      guint8 block = code <= 0xe7 ? operand : blocks->data[blocks->len - operand];

      g_byte_array_append (blocks, &block, 1);
    }
  }
  return blocks;
}

typedef struct {
  const guint8 *chars, *blocks, *colours, *collision;
} Charset;

static int
exported_pixel (const Charset *charset, const guint8 *backgrounds, int block, int x, int y)
{
  int code = charset->blocks[(y / 8 * 2 + x / 8) * 256 + block];
  int colour = (charset->colours[block] != 0 ? charset->colours[block] : code) & 15;
  int row = charset->chars[code * 8 + y % 8];
  int pair = row >> (6 - (x & 6)) & 3;

  if (colour < 8)
    return row & 0x80 >> x % 8 ? colour : backgrounds[0];
  return pair == 3 ? colour & 7 : backgrounds[pair];
}

static const TwTile *
tile_at (TwProject *project, const TwArea *area, int x, int y)
{
  return tw_snapshot_get (tw_project_peek (project), TW_KIND_TILE, tw_grid_get (&area->grid, x, y));
}

/* Whether the tile is a slope whose surface lies at `depth`, give or take a pixel, in column x. */
static gboolean
slope_meets (const TwTile *tile, int x, int depth)
{
  return tile != NULL && tile->slope != TW_SLOPE_FLAT && ABS (tw_slope_depth (tile->slope, x) - depth) <= 1;
}

/* A slope end is a flat wall that a slope runs into: by its top from the side, or by its foot from above. */
static int
collision_byte (TwProject *project, const TwArea *area, int x, int y)
{
  const TwTile *tile = tile_at (project, area, x, y);
  const TwTile *above = tile_at (project, area, x, y - 1);
  gboolean met = slope_meets (tile_at (project, area, x - 1, y), 15, 0) ||
                 slope_meets (tile_at (project, area, x + 1, y), 0, 0) || slope_meets (above, 0, 15) ||
                 slope_meets (above, 15, 15);
  gboolean slope_end = met && tile->slope == TW_SLOPE_FLAT && (tile->collision & TW_COLLISION_WALL) != 0;

  return (int) tile->collision | slope_end << 4 | (int) tile->slope << 5;
}

static void
compare_zone (TwProject *project, const Charset *charset, const guint8 *level, int zone)
{
  const guint8 *header = chunk_item (level, 0) + zone * 9;
  const TwArea *area = tw_test_nth (project, TW_KIND_AREA, zone);
  g_autoptr (GByteArray) blocks = unpack_zone (level, zone);
  g_auto (TwPicture) picture = { 0 };
  int width = header[0];

  g_assert_cmpint (area->grid.width, ==, width);
  g_assert_cmpint (area->grid.height, ==, header[1]);
  tw_render_area (tw_project_peek (project), area, &picture);
  for (int y = 0; y < header[1] * 16; y++) {
    for (int x = 0; x < width * 16; x++)
      g_assert_cmpint (picture.pixels[y * picture.width + x], ==,
                       exported_pixel (charset, header + 2, blocks->data[y / 16 * width + x / 16], x % 16, y % 16));
  }
  for (int i = 0; i < width * header[1]; i++)
    g_assert_cmphex (collision_byte (project, area, i % width, i / width), ==, charset->collision[blocks->data[i]]);
}

static void
test_pixels_and_collision (void)
{
  g_auto (Sample) sample = { 0 };
  Charset charset;

  if (!sample_import (&sample, "bg/world.map"))
    return;
  charset = (Charset){ sample_read (&sample, "bg/world00.chr"), sample_read (&sample, "bg/world00.blk"),
                       sample_read (&sample, "bg/world00.blc"), sample_read (&sample, "bg/world00.bli") };
  tw_test_assert_names (sample.project, TW_KIND_AREA, "world 1, world 2");
  tw_test_assert_names (sample.project, TW_KIND_LEVEL, "world level 0");
  tw_test_assert_names (sample.project, TW_KIND_TILESET, "world tileset 0");
  g_assert_cmpuint (tw_snapshot_list (tw_project_peek (sample.project), TW_KIND_SHAPE).length, ==, 32);
  for (int zone = 0; zone < 2; zone++)
    compare_zone (sample.project, &charset, sample_read (&sample, "bg/world00.map"), zone);
}

static void
assert_in_zone (TwProject *project, const TwRecord *record, guint zone)
{
  g_assert_cmpuint (record->owner, ==, ((const TwRecord *) tw_test_nth (project, TW_KIND_AREA, zone))->id);
}

static void
test_actors (void)
{
  g_auto (Sample) sample = { 0 };
  const guint8 *exported;
  guint count = 0;

  if (!sample_import (&sample, "bg/world.map"))
    return;
  tw_test_assert_names (sample.project, TW_KIND_ACTOR_TYPE,
                        "PLAYER, ITEM, BULLET, SMOKECLOUD, EXPLOSION, ENEMY, HEALTH, AMMO");
  for (exported = sample_read (&sample, "bg/world00.lva"); exported[3 * PLANE] != 0; exported++) {
    const TwActor *actor = tw_test_nth (sample.project, TW_KIND_ACTOR, count++);
    int number = exported[3 * PLANE];
    const TwActorType *type =
        tw_test_nth (sample.project, TW_KIND_ACTOR_TYPE, number < 128 ? number - 1 : number - 122);

    tw_assert_point (actor->at, exported[0], exported[PLANE]);
    assert_in_zone (sample.project, &actor->base, exported[2 * PLANE]);
    g_assert_cmpuint (actor->type, ==, type->base.id);
    g_assert_cmpint (type->item, ==, number >= 128);
    g_assert_cmpint (actor->faces_left << 7 | actor->amount, ==, exported[4 * PLANE]);
  }
  g_assert_cmpuint (count, ==, 14);
  g_assert_cmpuint (tw_snapshot_list (tw_project_peek (sample.project), TW_KIND_ACTOR).length, ==, count);
}

static void
test_doors (void)
{
  g_auto (Sample) sample = { 0 };
  const guint8 *exported;
  guint count = 0;

  if (!sample_import (&sample, "bg/world.map"))
    return;
  for (exported = sample_read (&sample, "bg/world00.lvo"); exported[2 * PLANE] != 0xff; exported++) {
    const TwObject *door = tw_test_nth (sample.project, TW_KIND_OBJECT, count++);
    const TwObject *target = tw_test_nth (sample.project, TW_KIND_OBJECT, exported[6 * PLANE]);

    tw_assert_point (door->bounds, exported[0], exported[PLANE]);
    assert_in_zone (sample.project, &door->base, exported[2 * PLANE]);
    g_assert_cmpint (door->kind, ==, TW_OBJECT_SIDE_DOOR);
    g_assert_cmpint (door->resets << 6 | door->activation, ==, exported[3 * PLANE]);
    g_assert_cmpint (door->bounds.width - 1 + 4 * (door->bounds.height - 1), ==, exported[4 * PLANE]);
    g_assert_cmpuint (door->target, ==, target->base.id);
  }
  g_assert_cmpuint (count, ==, 2);
  g_assert_cmpuint (tw_snapshot_list (tw_project_peek (sample.project), TW_KIND_OBJECT).length, ==, count);
}

/* `slices` starts at the mask. */
static void
compare_slices (const TwFrame *frame, const guint8 *slices, int colour)
{
  const int colours[] = { TW_TRANSPARENT, 1, colour, 0 };
  int mask = (slices[0] & 0x80) << 1 | slices[1];
  const guint8 *next = slices + 2;

  g_assert_cmpint (frame->picture.width, ==, 24);
  g_assert_cmpint (frame->picture.height, ==, 21);
  for (int i = 0; i < 9 * 7; i++) {
    int slice = i / 7;
    int bits = mask & 1 << slice ? *next++ : 0;
    const guint8 *row = frame->picture.pixels + (slice / 3 * 7 + i % 7) * 24;

    for (int x = slice % 3 * 8; x < slice % 3 * 8 + 8; x++)
      g_assert_cmpint (row[frame->stored_mirrored ? 23 - x : x], ==, colours[bits >> (6 - (x & 6)) & 3]);
  }
}

/* The export counts multicolour pixels: from the hotspot to the connect spot, and from there to the part. */
static void
compare_frame (const TwFrame *frame, const guint8 *item)
{
  const TwConnectPoint *connect = &g_array_index (frame->connect_points, TwConnectPoint, 0);
  const gint8 *offsets = (const gint8 *) item + 4;

  g_assert_cmphex (item[3], ==, 0x80 | frame->stored_mirrored << 4);
  g_assert_cmpuint (frame->parts->len, ==, 1);
  g_assert_cmpint (g_array_index (frame->parts, TwPart, 0).colour, ==, item[2]);
  g_assert_cmpuint (frame->boxes->len, ==, 1);
  g_assert_cmpint (connect->y - frame->hotspot.y, ==, offsets[0]);
  g_assert_cmpint (connect->x - frame->hotspot.x, ==, offsets[1] * 2);
  tw_assert_point (*connect, offsets[8] * -2, -offsets[7]);
  compare_slices (frame, item + 14, item[2]);
}

static void
test_sprite (gconstpointer name)
{
  g_autofree char *source = g_strdup_printf ("spr/%s.spr", (const char *) name);
  g_autofree char *export = g_strconcat (source, ".res", NULL);
  g_auto (Sample) sample = { 0 };
  const guint8 *chunk;

  if (!sample_import (&sample, source))
    return;
  chunk = sample_read (&sample, export);
  tw_test_assert_names (sample.project, TW_KIND_SPRITE, name);
  g_assert_cmpuint (tw_snapshot_list (tw_project_peek (sample.project), TW_KIND_FRAME).length, ==, chunk[2]);
  for (int i = 0; i < chunk[2]; i++)
    compare_frame (tw_test_nth (sample.project, TW_KIND_FRAME, i), chunk_item (chunk, i));
}

static void
test_wrong_file (void)
{
  static const char *const cases[][2] = {
    { "bg/world.chr", "Import the \"world.map\"" },
    { "bg/world00.map", "Import \"world.map\" instead" },
    { "bg/world00.chr", "Import \"world.map\" instead" },
    { "bg/world00.lvo", "Import \"world.map\" instead" },
    { "spr/player.spr.res", "Import \"player.spr\" instead" },
  };
  g_autofree char *folder = tw_test_shared ("samples/covert");

  for (gsize i = 0; folder != NULL && i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_build_filename (folder, cases[i][0], NULL);

    tw_test_import_fails (path, TW_ERROR_INVALID, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/covert/samples/pixels-and-collision", test_pixels_and_collision);
  g_test_add_func ("/covert/samples/actors", test_actors);
  g_test_add_func ("/covert/samples/doors", test_doors);
  g_test_add_data_func ("/covert/samples/common", "common", test_sprite);
  g_test_add_data_func ("/covert/samples/enemy", "enemy", test_sprite);
  g_test_add_data_func ("/covert/samples/player", "player", test_sprite);
  g_test_add_func ("/covert/samples/wrong-file", test_wrong_file);
  return g_test_run ();
}

/* The samples, read and written back; and what each export format keeps. GdkPixbuf reads the GIFs. */
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <zlib.h>

#include "exporters/sprites/export.h"
#include "model/geometry.h"
#include "model/sprites/compose.h"
#include "tests/editor/cli/cli.h"
#include "tests/features/sprite-files/sheets.h"

#define GUESS ((TwSpriteOptions){ 0 })

/* The columns of expected.tsv. */
enum {
  FILE_NAME,
  VERSION,
  TILES = 5,
  COLOURS = 8,
  SPRITES,
  OVERLAYS = 11,
  RECORDS_CRC = 14
};

static const TwFrame *
nth_frame (TwProject *project, guint index)
{
  return tw_test_nth (project, TW_KIND_FRAME, index);
}

static guint
count_frames (TwProject *project)
{
  return tw_snapshot_list (tw_project_peek (project), TW_KIND_FRAME).length;
}

/* Writes "out.png" or the like. Returns the notes. */
static char *
export_as (TwProject *project, const char *name, const TwAnimation *animation)
{
  const TwExportFormat *format = tw_export_format_find (name);
  g_autofree char *file = g_strconcat ("out.", format->extension, NULL);
  g_autofree char *path = tw_test_path (file);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  g_assert_true (
      tw_export (format, &(TwExportJob){ tw_project_peek (project), path, notes, .animation = animation }, NULL));
  g_ptr_array_add (notes, NULL);
  return g_strjoinv ("\n", (char **) notes->pdata);
}

static GdkPixbufLoader *
load_image (const char *path, const char *type)
{
  g_autoptr (GBytes) bytes = tw_test_read (path);
  GdkPixbufLoader *loader = gdk_pixbuf_loader_new_with_type (type, NULL);

  g_assert_true (gdk_pixbuf_loader_write_bytes (loader, bytes, NULL));
  g_assert_true (gdk_pixbuf_loader_close (loader, NULL));
  return loader;
}

static void
assert_pixbuf (GdkPixbuf *pixbuf, const TwPicture *wanted)
{
  g_assert_cmpint (gdk_pixbuf_get_width (pixbuf), ==, wanted->width);
  g_assert_cmpint (gdk_pixbuf_get_height (pixbuf), ==, wanted->height);
  for (int i = 0; i < wanted->width * wanted->height; i++) {
    const guint8 *rgba = gdk_pixbuf_read_pixels (pixbuf) +
                         (gsize) (i / wanted->width) * gdk_pixbuf_get_rowstride (pixbuf) +
                         (gsize) (i % wanted->width) * 4;

    g_assert_cmpint (rgba[3], ==, wanted->pixels[i] != TW_TRANSPARENT ? 255 : 0);
    if (rgba[3] != 0)
      g_assert_cmphex (rgba[0] << 16 | rgba[1] << 8 | rgba[2], ==, tw_palette_default ()->rgb[wanted->pixels[i]]);
  }
}

static TwRect
around_hotspot (const TwFrame *frame)
{
  return (TwRect){ -frame->hotspot.x, -frame->hotspot.y, frame->picture.width, frame->picture.height };
}

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

/* `steps` are frames with their durations, as the GIF must play them. */
static void
assert_gif (TwProject *project, const TwAnimationStep *steps, guint count)
{
  TwSnapshot *snapshot = tw_project_peek (project);
  g_autofree char *path = tw_test_path ("out.gif");
  g_autoptr (GdkPixbufLoader) loader = load_image (path, "gif");
  GTimeVal time = { 0 };
  g_autoptr (GdkPixbufAnimationIter) player =
      gdk_pixbuf_animation_get_iter (gdk_pixbuf_loader_get_animation (loader), &time);
  TwRect screen = { 0 };

  for (guint i = 0; i < count; i++)
    screen = tw_rect_union (screen, around_hotspot (tw_snapshot_get (snapshot, TW_KIND_FRAME, steps[i].frame)));
  for (guint i = 0; i < count; i++) {
    const TwFrame *frame = tw_snapshot_get (snapshot, TW_KIND_FRAME, steps[i].frame);
    g_auto (TwComposedFrame) composed = tw_frame_compose (snapshot, frame);
    g_auto (TwPicture) wanted =
        tw_test_crop (&composed.picture, (TwRect){ screen.x + frame->hotspot.x, screen.y + frame->hotspot.y,
                                                   screen.width, screen.height });

    assert_pixbuf (gdk_pixbuf_animation_iter_get_pixbuf (player), &wanted);
    if (count > 1)
      g_assert_cmpint (gdk_pixbuf_animation_iter_get_delay_time (player), ==, steps[i].duration * 20);
    g_time_val_add (&time, steps[i].duration * 20000L);
    gdk_pixbuf_animation_iter_advance (player, &time);
  }
}

G_GNUC_END_IGNORE_DEPRECATIONS

/* Where a frame has more layers than SpritePad can overlay, the next frames of `copy` hold the others. */
static void
assert_same_frames (TwProject *project, TwProject *copy)
{
  guint next = 0;

  for (guint i = 0; i < count_frames (project); i++) {
    g_auto (TwComposedFrame) composed = tw_frame_compose (tw_project_peek (project), nth_frame (project, i));
    const TwPicture *base = &nth_frame (copy, next++)->picture;
    const TwRect cell = { 0, 0, base->width, base->height };
    g_auto (TwPicture) found = tw_test_crop (base, cell);
    g_auto (TwPicture) wanted = tw_test_crop (&composed.picture, cell);

    while (count_frames (copy) - next > count_frames (project) - i - 1 &&
           memcmp (found.pixels, wanted.pixels, (gsize) cell.width * cell.height) != 0) {
      const guint8 *layer = nth_frame (copy, next++)->picture.pixels;

      for (int at = 0; at < cell.width * cell.height; at++)
        found.pixels[at] = layer[at] != TW_TRANSPARENT ? layer[at] : found.pixels[at];
    }
    tw_test_assert_shows (&found, &composed.picture);
  }
  g_assert_cmpuint (next, ==, count_frames (copy));
}

static void
assert_exports (TwProject *project)
{
  g_autofree char *png_notes = export_as (project, "png", NULL);
  g_autofree char *pad_notes = export_as (project, "spritepad", NULL);
  g_autoptr (TwProject) from_png = tw_test_import_sprite ("out.png", GUESS, NULL);
  g_autoptr (TwProject) from_pad =
      tw_test_import_sprite ("out.spd", (TwSpriteOptions){ .tiles = strstr (pad_notes, "--tiles") != NULL }, NULL);
  g_autofree TwAnimationStep *steps = g_new0 (TwAnimationStep, count_frames (project));

  g_assert_cmpstr (png_notes, ==, "");
  g_assert_cmpuint (count_frames (from_png), ==, count_frames (project));
  assert_same_frames (project, from_png);
  assert_same_frames (project, from_pad);
  g_assert_cmpint (count_frames (from_pad) > count_frames (project), ==, strstr (pad_notes, "other layers") != NULL);
  g_free (export_as (project, "gif", NULL));
  for (guint i = 0; i < count_frames (project); i++)
    steps[i] = (TwAnimationStep){ nth_frame (project, i)->base.id, 10 };
  assert_gif (project, steps, count_frames (project));
}

static void
draw_record (TwPicture *picture, const guint8 *record, const int shared[2])
{
  const int pens[] = { TW_TRANSPARENT, shared[0], record[63] & 15, shared[1] };

  for (int i = 0; i < 24 * 21; i++) {
    const int pen =
        record[63] >= 0x80 ? record[i / 8] >> (6 - i % 8 / 2 * 2) & 3 : (record[i / 8] << i % 8 & 0x80) / 0x40;

    picture->pixels[i] = pen != 0 ? pens[pen] : picture->pixels[i];
  }
}

static guint
number (const char *text)
{
  return g_ascii_strtoull (text, NULL, 10);
}

static void
check_spritepad_sample (char **row)
{
  g_autofree char *name = g_strconcat ("samples/", row[FILE_NAME], NULL);
  g_autofree char *path = tw_test_shared (name);
  g_autoptr (GBytes) bytes = tw_test_read (path);
  g_autoptr (TwProject) project = tw_test_import_sprite (path, GUESS, NULL);
  const guint8 *record = (const guint8 *) g_bytes_get_data (bytes, NULL) + (number (row[VERSION]) == 1 ? 9 : 20);
  const int *shared = tw_snapshot_game (tw_project_peek (project))->sprite_colours;
  g_autofree char *colours = g_strdup_printf (",%d,%d", shared[0], shared[1]);

  g_test_message ("%s", name);
  g_assert_cmphex (crc32 (0, record, 64 * number (row[SPRITES])), ==, g_ascii_strtoull (row[RECORDS_CRC], NULL, 16));
  g_assert_cmpstr (strchr (row[COLOURS], ','), ==, colours);
  g_assert_cmpuint (count_frames (project), ==, number (row[SPRITES]) - number (row[OVERLAYS]));
  for (guint i = 0; i < count_frames (project); i++) {
    const guint layers = (record[63] & 0x10) != 0 ? 2 : 1;
    g_auto (TwPicture) wanted = { 0 };

    tw_picture_reset (&wanted, 24, 21);
    for (guint layer = 0; layer < layers; layer++, record += 64)
      draw_record (&wanted, record, shared);
    tw_test_assert_shows (&nth_frame (project, i)->picture, &wanted);
  }
  assert_exports (project);
  if (number (row[TILES]) > 0) {
    g_autoptr (TwProject) tiled = tw_test_import_sprite (path, (TwSpriteOptions){ .tiles = TRUE }, NULL);

    g_assert_cmpuint (count_frames (tiled), ==, number (row[TILES]));
    tw_test_assert_animations (tiled, "animation 0 loop 0:2 1:2 2:2 3:2; animation 1 loop 4:2 5:2 6:2 7:2");
    assert_exports (tiled);
  }
}

static void
test_spritepad_samples (void)
{
  g_autofree char *path = tw_test_shared ("samples/expected.tsv");
  g_autofree char *table = NULL;
  g_auto (GStrv) lines = NULL;
  guint checked = 0;

  if (path == NULL)
    return;
  g_assert_true (g_file_get_contents (path, &table, NULL, NULL));
  lines = g_strsplit (table, "\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) row = g_strsplit (*line, "\t", -1);

    if (g_str_has_prefix (*line, "spd/")) {
      check_spritepad_sample (row);
      checked++;
    }
  }
  g_assert_cmpuint (checked, >=, 10);
}

typedef struct {
  const char *file;
  guint frames;
  guint32 crc; /* of all frames' pixels; 0 where they are compared with an image or the editor's export */
  const char *animations;
} Sample;

static const Sample samples[] = {
  { "spm/duck.spm", 1, 0xec0fd4b6, "" },
  { "spm/fluddie.spm", 1, 0xfeadda9d, "" },
  { "spm/vs64-ball.spm", 8, 0xb298b533, "" },
  { "aseprite/16x16Deliveryman.json", 6, 0, "idle loop 0:50 1:3; walk loop 2:5 3:5 4:5 5:5" },
  { "aseprite/countAndColours.json", 19, 0,
    "Numbers loop 0:25 1:25 2:25 3:25; Colours loop 4:5 5:5 6:5 7:5 8:5 9:5 10:5; NumbersDown loop 14:25 13:25 12:25 "
    "11:25; PingPong ping-pong 15:25 16:25 17:25 18:25" },
  { "covert/spr/common.spr", 15, 0, "" },
  { "covert/spr/enemy.spr", 5, 0, "" },
  { "covert/spr/player.spr", 39, 0, "" },
};

/* Aseprite's samples are in no C64 palette. Their shapes must be exact, and each colour must become one colour. */
static void
assert_follows_image (TwProject *project, const char *description)
{
  g_autofree char *path = g_strdup_printf ("%.*spng", (int) (strlen (description) - strlen ("json")), description);
  g_autoptr (GdkPixbufLoader) loader = load_image (path, "png");
  GdkPixbuf *image = gdk_pixbuf_loader_get_pixbuf (loader);
  g_autoptr (GHashTable) colours = g_hash_table_new (NULL, NULL);
  const int side = gdk_pixbuf_get_height (image), width = gdk_pixbuf_get_width (image);

  for (int i = 0; i < width * side; i++) {
    const guint8 *rgba = gdk_pixbuf_read_pixels (image) + (gsize) i * 4;
    const int found = nth_frame (project, i % width / side)->picture.pixels[i / width * side + i % side];
    gpointer key = GINT_TO_POINTER (rgba[3] >= 128 ? rgba[0] << 16 | rgba[1] << 8 | rgba[2] : -1);

    g_assert_cmpint (found == TW_TRANSPARENT, ==, rgba[3] < 128);
    if (!g_hash_table_contains (colours, key))
      g_hash_table_insert (colours, key, GINT_TO_POINTER (found));
    g_assert_cmpint (GPOINTER_TO_INT (g_hash_table_lookup (colours, key)), ==, found);
  }
}

static void
test_sample (gconstpointer data)
{
  const Sample *sample = data;
  g_autofree char *name = g_strconcat ("samples/", sample->file, NULL);
  g_autofree char *path = tw_test_shared (name);
  g_autoptr (TwProject) project = NULL;
  guint32 crc = 0;

  if (path == NULL)
    return;
  project = tw_test_import_sprite (path, GUESS, NULL);
  g_assert_cmpuint (count_frames (project), ==, sample->frames);
  tw_test_assert_animations (project, sample->animations);
  for (guint i = 0; sample->crc != 0 && i < sample->frames; i++)
    crc = crc32 (crc, nth_frame (project, i)->picture.pixels, 24 * 21);
  g_assert_cmphex (crc, ==, sample->crc);
  if (g_str_has_suffix (path, ".json"))
    assert_follows_image (project, path);
  assert_exports (project);
}

static TwProject *
import_creatures (int count)
{
  g_auto (TwPicture) sheet = tw_test_creatures (count);

  tw_test_save_sheet ("imps.png", &sheet);
  return tw_test_import_sprite ("imps.png", GUESS, NULL);
}

static void
put (TwProject *project, gpointer record)
{
  tw_project_begin (project, "Edit");
  tw_project_put (project, record);
  g_assert_true (tw_project_commit (project, NULL));
}

/* Each pair of digits in `steps` is a frame and its duration. */
static const TwAnimation *
animate (TwProject *project, const char *name, TwRepeat repeat, const char *steps)
{
  TwAnimation *animation = tw_record_new (TW_KIND_ANIMATION, nth_frame (project, 0)->base.owner, name);

  animation->repeat = repeat;
  for (; *steps != '\0'; steps += 2)
    g_array_append_vals (animation->steps,
                         &(TwAnimationStep){ nth_frame (project, steps[0] - '0')->base.id, steps[1] - '0' }, 1);
  put (project, animation);
  return animation;
}

static void
test_limbs (void)
{
  g_autoptr (TwProject) project = import_creatures (3);
  TwFrame *boss = tw_record_new (TW_KIND_FRAME, nth_frame (project, 0)->base.owner, "Boss");
  g_autoptr (TwProject) copy = NULL;

  tw_picture_reset (&boss->picture, 60, 50);
  boss->hotspot = (TwPoint){ 30, 45 };
  for (int i = 0; i < 3; i++)
    g_array_append_vals (
        boss->limbs, &(TwLimb){ nth_frame (project, i)->base.id, g_strdup (""), 13 * i - 14, -9 * i, i == 1, FALSE },
        1);
  put (project, boss);
  assert_exports (project);
  copy = tw_test_import_sprite ("out.png", GUESS, NULL);
  g_assert_cmpint (nth_frame (copy, 3)->picture.pixels[38 * 60 + 14], ==, 2);
}

/* Noise fills GIF's table of codes several times, and needs all of SpritePad's layers. */
static void
test_noise (void)
{
  g_autoptr (TwProject) project = import_creatures (1);
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  TwFrame *frame = NULL;

  for (int i = 0; i <= 70; i++) {
    frame = tw_record_copy (nth_frame (project, 0));
    tw_picture_reset (&frame->picture, i < 70 ? i + 1 : 192, i < 70 ? 2 : 126);
    for (int at = 0; at < frame->picture.width * frame->picture.height; at++)
      frame->picture.pixels[at] = g_rand_int_range (random, 0, TW_TRANSPARENT + 1);
    put (project, frame);
    g_free (export_as (project, "gif", NULL));
    assert_gif (project, &(TwAnimationStep){ frame->base.id, 10 }, 1);
  }
  frame = tw_record_copy (nth_frame (project, 0));
  frame->picture.width = frame->picture.height = 25;
  put (project, frame);
  assert_exports (project);
}

static void
test_animations (void)
{
  g_autoptr (TwProject) project = import_creatures (4);
  const TwAnimation *walk = animate (project, "walk", TW_REPEAT_PING_PONG, "132333");
  const TwAnimation *hop = animate (project, "hop", TW_REPEAT_ONCE, "320438");
  const TwAnimationStep *steps = (const TwAnimationStep *) walk->steps->data;
  g_autofree char *all_notes = export_as (project, "spritepad", NULL);
  g_autoptr (TwProject) all = tw_test_import_sprite ("out.spd", GUESS, NULL);
  g_autofree char *hop_notes = export_as (project, "spritepad", hop);
  g_autoptr (TwProject) alone = tw_test_import_sprite ("out.spd", GUESS, NULL);

  tw_test_assert_animations (all, "animation 0 ping-pong 1:3 2:3 3:3");
  tw_assert_contains (all_notes, "Animation \"hop\" is left out");
  tw_test_assert_animations (alone, "animation 0 loop 0:5 1:5 2:5");
  tw_assert_contains (hop_notes, "repeats at one speed");
  tw_test_assert_shows (&nth_frame (alone, 1)->picture, &nth_frame (project, 0)->picture);
  g_free (export_as (project, "gif", walk));
  assert_gif (project, (TwAnimationStep[]){ steps[0], steps[1], steps[2], steps[1], steps[0], steps[1] }, 6);
  g_free (export_as (project, "gif", hop));
  assert_gif (project, (const TwAnimationStep *) hop->steps->data, 2);
}

static void
test_other_shared_colours (void)
{
  g_autoptr (TwProject) project = import_creatures (3);
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_project_peek (project)));
  g_autofree char *notes = NULL;

  game->sprite_colours[0] = 13;
  game->sprite_colours[1] = 14;
  put (project, game);
  notes = export_as (project, "spritepad", NULL);
  tw_assert_contains (notes, "The file shares black and white instead");
  assert_exports (project);
}

/* Version 1 counts no further than 256. */
static void
test_many_frames (void)
{
  g_autoptr (TwProject) project = import_creatures (257);

  assert_exports (project);
}

static void
test_command_line (void)
{
  g_autoptr (cJSON) info = NULL;
  g_autoptr (TwProject) project = import_creatures (4);
  g_autofree char *path = tw_test_path ("moving.twp");

  animate (project, "walk", TW_REPEAT_LOOP, "1323");
  g_assert_true (tw_project_save_as (project, path, NULL));
  tw_test_cli (0, "import a.twp imps.png", "note: \"imps.png\" is taken to have frames of 24x21 pixels.");
  tw_test_cli (0, "import a.twp imps.png --name Wide --grid 48x21 --pixels wide --background none --link", NULL);
  tw_test_cli (0, "export a.twp --format spritepad --sprite imps -o out.spd", NULL);
  tw_test_cli (0, "import a.twp out.spd", NULL);
  tw_test_cli (0, "export moving.twp --format png --animation walk -o walk.png", NULL);
  tw_test_cli (0, "import a.twp walk.png", NULL);
  info = tw_test_cli_json (0, "info a.twp --json", NULL);
  tw_test_assert_json (info, "sprites/1/name", "\"Wide\"");
  tw_test_assert_json (info, "sprites/1/frames", "2");
  tw_test_assert_json (info, "sprites/2/frames", "4");
  tw_test_assert_json (info, "sprites/3/frames", "2");

  tw_test_cli (1, "export moving.twp --format gif --animation run -o no.gif", "The project has \"walk\"");
  tw_test_cli (1, "export moving.twp --format gif --sprite Nobody -o no.gif", "There is no sprite \"Nobody\"");
  tw_test_cli (2, "export moving.twp --format gif -o moving.twp", "is the project itself");
  tw_test_cli (2, "export moving.twp --format text --sprite imps -o no.gif", "go with the formats");
  tw_test_cli (2, "import b.twp imps.png --grid 24", "--grid takes a size");
  tw_test_cli (2, "import b.twp imps.png --grid 0x21", "--grid takes a size");
  tw_test_cli (2, "import b.twp imps.png --margin 1", "go with --grid");
  tw_test_cli (2, "import b.twp imps.png --pixels tall", "takes wide or square");
  tw_test_cli (2, "import b.twp out.spd --link", "go with a .png");
  tw_test_cli (1, "import b.twp out.spd --tiles", "has no tiles");
  tw_test_assert_file ("no.gif", NULL);
  tw_test_assert_file ("b.twp", NULL);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/sprite-files/samples/spd", test_spritepad_samples);
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autofree char *name = g_strconcat ("/sprite-files/samples/", samples[i].file, NULL);

    g_test_add_data_func (name, &samples[i], test_sample);
  }
  g_test_add_func ("/sprite-files/export/limbs", test_limbs);
  g_test_add_func ("/sprite-files/export/noise", test_noise);
  g_test_add_func ("/sprite-files/export/animations", test_animations);
  g_test_add_func ("/sprite-files/export/other-shared-colours", test_other_shared_colours);
  g_test_add_func ("/sprite-files/export/many-frames", test_many_frames);
  g_test_add_func ("/sprite-files/command-line", test_command_line);
  return g_test_run ();
}

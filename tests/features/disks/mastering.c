/* Disks' layout and labels as c1541 reads them, each medium's limits, and the files that a build leaves. */
#include <glib/gstdio.h>

#include "exporters/master.h"
#include "exporters/media/directory.h"
#include "exporters/media/medium.h"
#include "exporters/media/save.h"
#include "importers/template.h"
#include "model/error.h"
#include "tests/exporters/media/files.h"
#include "tests/support/media.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define DIRECTORY 0x16600 /* of a D64 */
#define D64_MAP 0x16505
#define D81_MAP 0x61911
#define ENTRY_SIZE 32

static const TwDiskLabel framed = { "CAVES", "C1", 3, { "\xb0\xc0\xae", "00", "" } };

static char *
c1541 (const char *disk, const char *command)
{
  g_autofree char *folder = g_path_get_dirname (disk);
  g_auto (TwTestRun) run = tw_test_run ("c1541", disk, "-cd", folder, command, NULL);

  g_assert_cmpint (run.status, ==, 0);
  return g_strndup (g_bytes_get_data (run.out, NULL), g_bytes_get_size (run.out));
}

static void
assert_matches (const char *text, const char *pattern)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (!g_pattern_match_simple (pattern, valid))
    g_error ("\"%s\" does not match:\n%s", pattern, valid);
}

static gboolean
file_is (const char *name, GBytes *expected)
{
  g_autofree char *path = tw_test_path (name);
  g_autoptr (GBytes) actual = tw_test_read (path);

  return g_bytes_equal (actual, expected);
}

static gboolean
exists (const char *name)
{
  g_autofree char *path = tw_test_path (name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

/* Validating a disk whose map is damaged gives our map again, and every file comes back. */
static void
assert_disk_is_sound (TwTarget target, const TwMastering *mastering, const char *listing)
{
  g_autofree char *name = g_strconcat ("game.", tw_target_info (target)->extension, NULL);
  g_autofree char *disk = tw_test_path (name);
  g_autoptr (GBytes) image = tw_media_write (target, mastering, NULL);
  g_autofree char *listed = NULL;
  g_autoptr (GByteArray) damaged = g_bytes_unref_to_array (g_bytes_ref (image));

  tw_test_write (disk, image);
  listed = c1541 (disk, "-list");
  assert_matches (listed, listing);
  damaged->data[target == TW_TARGET_D64 ? D64_MAP : D81_MAP] ^= 1;
  g_assert_true (g_file_set_contents (disk, (const char *) damaged->data, damaged->len, NULL));
  g_free (c1541 (disk, "-validate"));
  g_assert_true (file_is (name, image));
  g_free (c1541 (disk, "-extract"));
  for (guint i = 0; i < mastering->files->len; i++) {
    g_autofree char *file = g_strdup_printf ("%02x", i);
    g_autofree char *path = tw_test_path (file);

    g_assert_true (file_is (file, mastering->files->pdata[i]));
    g_remove (path);
  }
}

/* `count` files, of one block but for the last. */
static GPtrArray *
files_new (guint count, gsize last_size)
{
  GPtrArray *files = tw_test_files_new ();

  for (guint i = 1; i <= count; i++)
    g_ptr_array_add (files, tw_test_files_contents (i < count ? 3 + i % 250 : last_size, i));
  return files;
}

static void
assert_refused (TwTarget target, TwMastering mastering, guint count, gsize last_size, const char *message)
{
  g_autoptr (GPtrArray) files = files_new (count, last_size);
  g_autoptr (GError) error = NULL;

  mastering.files = files;
  g_assert_null (tw_media_write (target, &mastering, &error));
  g_assert_error (error, TW_ERROR, TW_ERROR_TOO_LARGE);
  assert_matches (error->message, message);
}

static guint
boot_blocks (void)
{
  g_autoptr (GBytes) boot = g_resources_lookup_data (tw_medium_d64.boot, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return tw_blocks (boot);
}

static void
assert_blocks_fit_exactly (TwTarget target, guint count, guint blocks)
{
  const gsize last_size = (gsize) (blocks - boot_blocks () - (count - 1)) * TW_BLOCK_SIZE;
  g_autoptr (GPtrArray) files = files_new (count, last_size);
  const TwMastering mastering = { .title = "Game", .files = files };

  assert_disk_is_sound (target, &mastering, "*\n0 blocks free*");
  assert_refused (target, mastering, count, last_size + 1, "The game takes * bytes, 254 more than the *");
}

/* A 1541 disk has 683 sectors and a 1581's 3,200. The map takes one or three, and eight entries take one. */
static void
test_blocks (void)
{
  assert_blocks_fit_exactly (TW_TARGET_D64, 7, 683 - 1 - 1);
  assert_blocks_fit_exactly (TW_TARGET_D64, 8, 683 - 1 - 2);
  assert_blocks_fit_exactly (TW_TARGET_D81, 256, 3200 - 3 - 33);
}

/* Of 144 and 296, with the boot program, two save files for a slot, and the art. */
static void
test_entries (void)
{
  TwDiskLabel label = { .art_lines = 100 };
  TwMastering mastering = { .title = "Game", .label = &label, .save_slots = 2 };
  g_autoptr (GPtrArray) d64 = files_new (39, 3);
  g_autoptr (GPtrArray) d81 = files_new (191, 3);

  mastering.files = d64;
  assert_disk_is_sound (TW_TARGET_D64, &mastering, "*\"s3\"*\"26\"*");
  assert_refused (TW_TARGET_D64, mastering, 40, 3,
                  "The game has 40 files, 1 more than the 39 that one 1541 disk holds.");
  mastering.files = d81;
  assert_disk_is_sound (TW_TARGET_D81, &mastering, "*\"game            \" tw 3d*\"s3\"*\"be\"*");
  assert_refused (TW_TARGET_D81, mastering, 192, 3, "*192 files, 1 more than the 191 that one 1581 disk holds.");
}

/* A build of one file for a cartridge. */
static TwBuild *
fill_cartridge (TwTarget target, gsize size)
{
  g_autoptr (TwTestWorld) empty = tw_test_world_new (0);
  g_autoptr (GPtrArray) files = files_new (1, size);
  TwBuild *build = tw_build (tw_test_snapshot (empty), &(TwBuildOptions){ 0 });

  g_ptr_array_set_size (build->problems, 0);
  g_array_append_vals (build->files, &(TwBuildFile){ .name = g_strdup ("all"), .packed_size = size }, 1);
  tw_master_game (target, &(TwMastering){ .title = "Game", .files = files }, build);
  return build;
}

static void
test_banks (void)
{
  for (TwTarget target = TW_TARGET_EASYFLASH; target <= TW_TARGET_GMOD2; target++) {
    const guint banks = target == TW_TARGET_EASYFLASH ? 55 : 63;
    const gsize size = banks * tw_target_info (target)->bank_size;
    g_autoptr (TwBuild) full = fill_cartridge (target, size);
    g_autoptr (TwBuild) over = fill_cartridge (target, size + 1);

    g_assert_cmpuint (full->sides->len, ==, 1);
    g_assert_cmpuint (g_array_index (full->files, TwBuildFile, 0).last_bank, ==, banks);
    g_assert_cmpuint (over->sides->len, ==, 0);
    g_assert_cmpuint (over->problems->len, ==, 1);
    assert_matches (tw_test_find_problem (over->problems, "medium-full")->message, "*, 1 more than *: all (*).");
  }
}

static const guint8 *
sector_at (GBytes *d64, const guint8 place[2])
{
  guint index = place[1];

  for (guint track = 1; track < place[0]; track++)
    index += tw_medium_d64.format->sectors_on (track);
  return g_bytes_get_region (d64, 1, (gsize) index * TW_DOS_SECTOR_SIZE, TW_DOS_SECTOR_SIZE);
}

/* The track and sector of each block of the file after the boot program. */
static GByteArray *
follow_file (guint blocks)
{
  g_autoptr (GPtrArray) files = files_new (1, (gsize) blocks * TW_BLOCK_SIZE);
  g_autoptr (GBytes) d64 = tw_test_master (TW_TARGET_D64, "Game", files, NULL);
  GByteArray *places = g_byte_array_new ();

  for (const guint8 *place = g_bytes_get_region (d64, 1, DIRECTORY + ENTRY_SIZE + 3, 2); place[0] != 0;
       place = sector_at (d64, place))
    g_byte_array_append (places, place, 2);
  return places;
}

static void
test_layout (void)
{
  const TwDosFormat *format = tw_medium_d64.format;
  g_autoptr (GByteArray) places = follow_file (664 - boot_blocks () + 1);
  guint steps = 0, exact = 0;

  for (const guint8 *place = places->data + 2; place < places->data + places->len; place += 2) {
    const guint sectors = format->sectors_on (place[0]), gap = (place[1] + sectors - place[-1]) % sectors;

    steps += place[0] != place[-2];
    exact += place[0] == place[-2] && (gap == 4 || gap == 5); /* see pace.h */
    g_assert_true (place[0] != place[-2] || gap >= 4);
    g_assert_cmpint (place[0] == 18, ==, place + 2 == places->data + places->len); /* only when all else is full */
  }
  g_assert_cmpuint (places->data[0], ==, 17);
  g_assert_cmpuint (steps, ==, 34);
  g_assert_cmpuint (exact + steps + boot_blocks (), >=, places->len / 2 - 1); /* whose sectors are in the way */
}

static guint
find_file (const TwBuild *build, const char *name)
{
  guint number = 0;

  while (!g_str_equal (g_array_index (build->files, TwBuildFile, number).name, name))
    g_assert_cmpuint (++number, <, build->files->len);
  return number;
}

/* The game starts in the last of three levels, which touches the first. */
static void
test_order_of_use (void)
{
  static const char *const names[] = { "Next", "Far", "First" };
  static const int places[] = { 19, 38, 0 };
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  g_autoptr (TwBuild) build = NULL;
  g_autofree char *disk = tw_test_path ("game.d64");
  g_autofree char *listing = NULL, *pattern = NULL;
  TwId start = TW_ID_NONE;

  for (int i = 0; i < 3; i++) {
    TwArea *area;

    world->level = tw_test_put (world->project, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, names[i]));
    world->tileset = tw_test_put (world->project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, names[i]));
    area = tw_test_edit (world->project, TW_KIND_AREA, tw_test_add_painted_area (world, 19, 11, TW_ART_ONE_COLOUR));
    area->at = (TwPoint){ places[i], 0 };
    start = tw_test_put (world->project, area);
  }
  build = tw_build (tw_test_snapshot (world), &(TwBuildOptions){ .target = TW_TARGET_D64, .start_area = start });
  tw_test_write (disk, build->image);
  listing = c1541 (disk, "-list");
  pattern = g_strdup_printf ("*\"00\"*\"01\"*\"02\"*\"%02x\"*\"%02x\"*\"03\"*\"%02x\"*\"%02x\"*\"%02x\"*\"%02x\"*",
                             find_file (build, "level \"First\""), find_file (build, "tileset \"First\""),
                             find_file (build, "level \"Next\""), find_file (build, "tileset \"Next\""),
                             find_file (build, "level \"Far\""), find_file (build, "tileset \"Far\""));
  assert_matches (listing, pattern);
}

/* A line of art that reads as a file's name does not hide the file. */
static void
test_art (void)
{
  g_autoptr (GPtrArray) files = files_new (2, 600);
  const TwMastering mastering = { .title = "Game", .label = &framed, .files = files };
  g_autoptr (GBytes) d64 = tw_media_write (TW_TARGET_D64, &mastering, NULL);
  g_autofree char *preview = tw_media_list (&mastering);

  assert_disk_is_sound (TW_TARGET_D64, &mastering,
                        "*\"caves           \" c1 2a*\"game\"*prg*del*0 *\"00              \" del*del*\"00\"*prg*");
  assert_disk_is_sound (TW_TARGET_D81, &mastering, "*\"caves           \" c1 3d*del*del*del*\"00\"*prg*");
  g_assert_cmpmem (g_bytes_get_region (d64, 1, DIRECTORY + ENTRY_SIZE + 5, 5), 5, "\xb0\xc0\xae  ", 5);
  assert_matches (preview,
                  "0 \"CAVES           \" C1 2A\n* \"GAME\"             PRG\n0    \"┌─┐             \" DEL\n*");
}

/* The first problem's message, or NULL. */
static char *
read_label (TwDiskLabel *label, const char *name, const char *id, const char *art)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();

  tw_disk_label_read (
      label, &(TwGame){ .disk_name = (char *) name, .disk_id = (char *) id, .directory_art = (char *) art }, problems);
  return problems->len > 0 ? g_strdup (((TwProblem *) problems->pdata[0])->message) : NULL;
}

static void
test_label_text (void)
{
  g_autofree char *most = g_strnfill (TW_DISK_MAX_ART_LINES + 1, '\n');
  const char *const faults[][4] = {
    { "Seventeen letters", "", "", "The disk's name has 17 characters, 1 more than the 16 that fit." },
    { "", "abc", "", "The disk's id has 3 characters, 1 more than the 2 that fit." },
    { "Höhle", "", "", "The disk's name has ö (U+00F6) in column 2, which a C64's directory cannot show." },
    { "", "", "a\n\"b",
      "Line 2 of the directory art has \" (U+0022) in column 1, which a C64's directory cannot show." },
    { "", "", "\tb", "Line 1 of the directory art has a tab in column 1, which a C64's directory cannot show." },
    { "", "", most, "The directory art has 129 lines, 1 more than the limit of 128." },
    { "Sixteen letters!", "ab", most + 1, NULL },
  };
  TwDiskLabel clean, pasted;

  most[TW_DISK_MAX_ART_LINES] = '-';
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autofree char *message = read_label (&clean, faults[i][0], faults[i][1], faults[i][2]);

    g_assert_cmpstr (message, ==, faults[i][3]);
  }
  g_assert_null (read_label (&clean, "IT'S", "C1", "┌─┐\n\n│A B"));
  g_assert_null (read_label (&pasted, "It’s ", "c1",
                             "\xef\xbb\xbf┌─┐  \r\n\r│a\xc2\xa0"
                             "b\r\n"));
  g_assert_cmpmem (&clean, sizeof clean, &pasted, sizeof pasted);
  g_assert_cmpstr (clean.art[2], ==,
                   "\xdd"
                   "A B");
}

static gboolean
save_folder (const char *name, guint count, GError **error)
{
  g_autoptr (GPtrArray) files = files_new (count, 600);
  g_autoptr (GBytes) image =
      tw_media_write (TW_TARGET_FILES, &(TwMastering){ "Game", &framed, .save_slots = 1, .files = files }, NULL);
  g_autofree char *path = tw_test_path (name);

  return tw_media_save_image (TW_TARGET_FILES, image, path, error);
}

static void
test_folder (void)
{
  g_autoptr (GPtrArray) files = files_new (2, 600);
  g_autofree char *letter = tw_test_path ("out/letter.txt");
  g_autoptr (GError) error = NULL;

  g_assert_true (save_folder ("out", 11, NULL));
  g_assert_true (exists ("out/0a"));
  g_assert_true (save_folder ("out/", 2, NULL));
  g_assert_true (exists ("out/boot") && exists ("out/s1") && !exists ("out/0a"));
  g_assert_true (file_is ("out/01", files->pdata[1]));

  tw_test_write (letter, files->pdata[0]);
  g_assert_false (save_folder ("out", 3, &error));
  assert_matches (error->message, "*out\" is not replaced: it holds \"letter.txt\", which no build wrote.");
  g_assert_false (save_folder ("out/letter.txt", 3, NULL));
  g_assert_false (save_folder ("nowhere/out", 3, NULL));
  g_assert_true (file_is ("out/letter.txt", files->pdata[0]) && !exists ("out/02"));
}

/* Pins the starter's last level, and builds it with the command line. `limit` goes before the command. */
static int
build_starter (int last_side, const char *limit)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  const TwList levels = tw_snapshot_list (tw_project_peek (project), TW_KIND_LEVEL);
  TwLevel *level = tw_record_copy (levels.items[levels.length - 1]);
  g_autofree char *path = tw_test_path ("a.twp");
  g_autofree char *folder = tw_test_path (".");
  g_autofree char *script = g_strdup_printf ("cd \"$1\"; %s \"$0\" build a.twp --target d64 -o 'my game.d64'", limit);
  g_auto (TwTestRun) run = { 0 };

  level->side = last_side;
  tw_test_put (project, level);
  g_assert_true (tw_project_save_as (project, path, NULL));
  run = tw_test_run ("sh", "-c", script, TW_BUILD_DIR "/tilewright-cli", folder, NULL);
  return run.status;
}

static guint
count_files (const char *prefix)
{
  g_autofree char *folder = tw_test_path (".");
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (entries)) != NULL;)
    count += g_str_has_prefix (name, prefix);
  return count;
}

static void
test_side_files (void)
{
  g_autofree char *first = tw_test_path ("my game.d64");
  g_autofree char *fourth = tw_test_path ("my game-4.d64");
  g_autofree char *bare = tw_media_side_path ("v1.0/game", 2);
  g_autoptr (GBytes) before = NULL;

  g_assert_cmpstr (bare, ==, "v1.0/game-2");
  g_assert_cmpint (build_starter (3, ""), ==, 0);
  g_assert_true (exists ("my game-2.d64") && exists ("my game-3.d64"));
  before = tw_test_read (first);

  g_mkdir (fourth, 0700);
  g_assert_cmpint (build_starter (4, ""), ==, 1);
  g_assert_cmpint (build_starter (2, "trap '' XFSZ; ulimit -f 100;"), ==, 1); /* as on a full disk */
  g_assert_true (file_is ("my game.d64", before));
  g_assert_cmpuint (count_files ("my game"), ==, 4);

  g_rmdir (fourth);
  tw_test_write (fourth, before); /* a disk, but no side 4 of ours */
  g_assert_cmpint (build_starter (2, ""), ==, 0);
  g_assert_true (exists ("my game-2.d64") && !exists ("my game-3.d64") && exists ("my game-4.d64"));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/mastering/blocks", test_blocks);
  g_test_add_func ("/mastering/entries", test_entries);
  g_test_add_func ("/mastering/banks", test_banks);
  g_test_add_func ("/mastering/layout", test_layout);
  g_test_add_func ("/mastering/order-of-use", test_order_of_use);
  g_test_add_func ("/mastering/art", test_art);
  g_test_add_func ("/mastering/label-text", test_label_text);
  g_test_add_func ("/mastering/folder", test_folder);
  g_test_add_func ("/mastering/side-files", test_side_files);
  return g_test_run ();
}

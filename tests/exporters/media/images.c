/* Has VICE's own tools read the images that tw_media_write makes. */
#include "exporters/media/media.h"
#include "model/error.h"
#include "tests/exporters/media/files.h"
#include "tests/support/media.h"
#include "tests/support/support.h"

enum {
  DISK_NAME = 0x16590,
  FIRST_FILE_NAME = 0x16605,
  CRT_NAME = 0x20,
};

static GPtrArray *
files_of_sizes (const gsize *sizes, guint count)
{
  GPtrArray *files = tw_test_files_new ();

  for (guint i = 0; i < count; i++)
    g_ptr_array_add (files, tw_test_files_contents (sizes[i], i));
  return files;
}

/* As many files as the target holds, the last of which takes what space is left and `excess` bytes more. */
static GPtrArray *
files_that_fill (TwTarget target, gsize excess)
{
  GPtrArray *files = tw_test_files_new ();
  TwMediaUsage usage = tw_test_usage (target, files);

  while (files->len < usage.max_files - 1)
    g_ptr_array_add (files, tw_test_files_contents (3 + files->len * 251 % 765, files->len));
  usage = tw_test_usage (target, files);
  g_ptr_array_add (files, tw_test_files_contents (usage.capacity - usage.used + excess, 0));
  return files;
}

static char *
master_to_file (TwTarget target, const char *title, const GPtrArray *files)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) image = tw_test_master (target, title, files, &error);
  g_autoptr (GBytes) again = tw_test_master (target, title, files, NULL);
  g_autofree char *name = g_strconcat ("game.", tw_target_info (target)->extension, NULL);
  char *path = tw_test_path (name);

  g_assert_no_error (error);
  g_assert_true (g_bytes_equal (image, again));
  tw_test_write (path, image);
  return path;
}

static void
assert_prints (TwTestRun run, const char *pattern)
{
  g_autofree char *out = g_strndup (g_bytes_get_data (run.out, NULL), g_bytes_get_size (run.out));

  g_assert_cmpint (run.status, ==, 0);
  if (!g_pattern_match_simple (pattern, out != NULL ? out : ""))
    g_error ("\"%s\" does not match:\n%s", pattern, out);
  tw_test_run_clear (&run);
}

static void
assert_file_is (const char *path, GBytes *expected)
{
  g_autoptr (GBytes) actual = tw_test_read (path);

  g_assert_true (g_bytes_equal (actual, expected));
}

static void
assert_disk_holds (const GPtrArray *files, const char *listing)
{
  g_autofree char *disk = master_to_file (TW_TARGET_D64, "My Game", files);
  g_autofree char *folder = g_path_get_dirname (disk);
  g_autoptr (GBytes) written = tw_test_read (disk);

  assert_prints (tw_test_run ("c1541", disk, "-list", NULL), listing);
  assert_prints (tw_test_run ("c1541", disk, "-validate", NULL), "*");
  assert_file_is (disk, written); /* validating found nothing to put right */
  assert_prints (tw_test_run ("c1541", disk, "-cd", folder, "-extract", NULL), "*");
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *path = g_strdup_printf ("%s/%02x", folder, i);

    assert_file_is (path, files->pdata[i]);
  }
}

static void
test_disk (void)
{
  static const gsize sizes[] = { 3, 253, 254, 255, 508, 70000 };
  g_autoptr (GPtrArray) files = files_of_sizes (sizes, G_N_ELEMENTS (sizes));

  assert_disk_holds (files, "*0 \"my game         \" tw 2a*\"my game\"*prg*1 *\"02\"*2 *\"03\"*276 *\"05\"*");
}

static void
test_full_disk (void)
{
  g_autoptr (GPtrArray) files = files_that_fill (TW_TARGET_D64, 0);

  assert_disk_holds (files, "*\"8e\"*\n0 blocks free*");
}

/* The cartridge's ROM as cartconv unpacks it, once the files are seen to lie in it end to end from bank 1. */
static GBytes *
assert_cartridge_holds (TwTarget target, const GPtrArray *files)
{
  gboolean is_easyflash = target == TW_TARGET_EASYFLASH;
  g_autofree char *crt = master_to_file (target, "My Game", files);
  g_autofree char *binary = tw_test_path ("rom.bin");
  gsize offset = is_easyflash ? 0x4000 : 0x2000;
  GBytes *rom = NULL;

  assert_prints (tw_test_run ("cartconv", "--check", crt, NULL), "*");
  assert_prints (tw_test_run ("cartconv", "-f", crt, NULL),
                 is_easyflash ? "*Name: MY GAME\n*(EasyFlash)*(ultimax)*" : "*Name: MY GAME\n*(GMod2)*(8k Game)*");
  assert_prints (tw_test_run ("cartconv", "-i", crt, "-o", binary, NULL), "*");
  rom = tw_test_read (binary);
  for (guint i = 0; i < files->len; i++) {
    g_autoptr (GBytes) stored = g_bytes_new_from_bytes (rom, offset, g_bytes_get_size (files->pdata[i]));

    g_assert_true (g_bytes_equal (stored, files->pdata[i]));
    offset += g_bytes_get_size (stored);
  }
  return rom;
}

static void
test_cartridge (gconstpointer target)
{
  static const gsize sizes[] = { 3, 20000, 257 };
  g_autoptr (GPtrArray) few = files_of_sizes (sizes, G_N_ELEMENTS (sizes));
  g_autoptr (GPtrArray) most = files_that_fill (GPOINTER_TO_INT (target), 0);

  g_bytes_unref (assert_cartridge_holds (GPOINTER_TO_INT (target), few));
  g_bytes_unref (assert_cartridge_holds (GPOINTER_TO_INT (target), most));
}

static void
assert_erased (const guint8 *rom, gsize start, gsize end)
{
  for (gsize i = start; i < end; i++)
    g_assert_cmphex (rom[i], ==, 0xff);
}

static void
test_easyflash_reserves (void)
{
  static const char name[24] = "ef-nAME:MY GAME";
  g_autoptr (GPtrArray) files = files_that_fill (TW_TARGET_EASYFLASH, 0);
  g_autoptr (GBytes) bytes = assert_cartridge_holds (TW_TARGET_EASYFLASH, files);
  const guint8 *rom = g_bytes_get_data (bytes, NULL);

  g_assert_cmpuint (g_bytes_get_size (bytes), ==, 64 * 0x4000);
  g_assert_cmpmem (rom + 0x3800, 4, "eapi", 4);
  g_assert_cmpmem (rom + 0x3b00, sizeof name, name, sizeof name);
  assert_erased (rom, 56 * 0x4000, 64 * 0x4000);
}

static void
assert_refused (TwTarget target, const GPtrArray *files, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (tw_test_master (target, "Game", files, &error));
  g_assert_error (error, TW_ERROR, TW_ERROR_TOO_LARGE);
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_too_large (void)
{
  static const char *const messages[TW_N_TARGETS][2] = {
    [TW_TARGET_EASYFLASH] = { "The game takes 901121 bytes, 1 more than the 901120 that one EasyFlash cartridge holds.",
                              "The game has 257 files, 1 more than the 256 that one EasyFlash cartridge holds." },
    [TW_TARGET_GMOD2] = { "The game takes 516097 bytes, 1 more than the 516096 that one GMod2 cartridge holds.",
                          "The game has 257 files, 1 more than the 256 that one GMod2 cartridge holds." },
    [TW_TARGET_D64] = { "The game takes 166878 bytes, 254 more than the 166624 that one 1541 disk holds.",
                        "The game has 144 files, 1 more than the 143 that one 1541 disk holds." },
  };

  for (TwTarget target = 0; target <= TW_TARGET_D64; target++) {
    g_autoptr (GPtrArray) files = files_that_fill (target, 1);

    assert_refused (target, files, messages[target][0]);
    g_ptr_array_remove_index (files, files->len - 1);
    g_ptr_array_add (files, tw_test_files_contents (3, 0));
    g_ptr_array_add (files, tw_test_files_contents (3, 0));
    assert_refused (target, files, messages[target][1]);
  }
}

static void
assert_name (GBytes *image, gsize offset, gsize size, const char *name, char padding)
{
  g_autofree char *expected = g_strnfill (size, padding);

  memcpy (expected, name, strlen (name)); // NOLINT(bugprone-not-null-terminated-result): a padded field
  g_assert_cmpmem (g_bytes_get_region (image, 1, offset, size), size, expected, size);
}

static void
test_names (void)
{
  static const struct {
    const char *title, *disk, *boot_file, *cartridge;
  } cases[] = {
    { "Höhle 2", "HOHLE 2", "HOHLE 2", "HOHLE 2" },
    { "", "GAME", "GAME", "GAME" },
    { "ガ", "GAME", "GAME", "GAME" },
    { " @0:$a*,\"b\"?=\n", "0 A B", "0 A B", "0 A B" },
    { "0a", "0A", "0A GAME", "0A" },
    { "Fifteen letters and then a good many more", "FIFTEEN LETTERS", "FIFTEEN LETTERS",
      "FIFTEEN LETTERS AND THEN A GOOD" },
  };
  g_autoptr (GPtrArray) files = files_of_sizes ((gsize[]){ 3 }, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) disk = tw_test_master (TW_TARGET_D64, cases[i].title, files, NULL);
    g_autoptr (GBytes) cartridge = tw_test_master (TW_TARGET_EASYFLASH, cases[i].title, files, NULL);

    assert_name (disk, DISK_NAME, 16, cases[i].disk, '\240');
    assert_name (disk, FIRST_FILE_NAME, 16, cases[i].boot_file, '\240');
    assert_name (cartridge, CRT_NAME, 32, cases[i].cartridge, '\0');
  }
}

static void
test_target_names (void)
{
  TwTarget parsed = TW_N_TARGETS;

  g_assert_false (tw_target_parse ("tape", &parsed));
  g_assert_true (tw_target_parse ("EasyFlash", &parsed));
  g_assert_cmpint (parsed, ==, TW_TARGET_EASYFLASH);
  g_assert_true (tw_target_parse ("gmod2", &parsed));
  g_assert_cmpint (parsed, ==, TW_TARGET_GMOD2);
  g_assert_true (tw_target_parse ("d64", &parsed));
  g_assert_cmpint (parsed, ==, TW_TARGET_D64);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/images/disk", test_disk);
  g_test_add_func ("/images/full-disk", test_full_disk);
  g_test_add_data_func ("/images/easyflash", GINT_TO_POINTER (TW_TARGET_EASYFLASH), test_cartridge);
  g_test_add_data_func ("/images/gmod2", GINT_TO_POINTER (TW_TARGET_GMOD2), test_cartridge);
  g_test_add_func ("/images/easyflash-reserves", test_easyflash_reserves);
  g_test_add_func ("/images/too-large", test_too_large);
  g_test_add_func ("/images/names", test_names);
  g_test_add_func ("/images/target-names", test_target_names);
  return g_test_run ();
}

/* The disk loader and its save driver, on an emulated 1541 and through the Kernal. */
#include "tests/exporters/media/files.h"
#include "tests/features/loader/rig.h"
#include "tests/support/media.h"
#include "tests/support/support.h"

#define TWO_DRIVES TW_VICE_TRUE_DRIVE "-iecdevice9 -device9 1"
#define MODEL_2 TW_VICE_TRUE_DRIVE "-drive8type 1542 -dos1541II \"" TW_BUILD_DIR "/tests/vice/harness/drive-rom.bin\""

enum {
  PLACE = 0x2000,
  BLOCK_SIZE = 254,
  SECTOR_SIZE = 256,
  SECTORS = 683,
  DIRECTORY = 358, /* the sector that is track 18's second */
  NO_ERROR = 1,
  CHECKSUM_ERROR = 5, /* in a D64's table of errors: the DOS's 23 */
  DRIVE_MECHANISM = 0x1c00,
  DRIVE_MOTOR = 0x04,
  DRIVE_LOW_CODES = 0x0600,
  VIC_CONTROL_Y = 0xd011,
  VIC_SPRITE_ENABLE = 0xd015,
  KERNAL_OPEN = 0xffc0,
  RECORD_SIZE = C64_MAX_RECORD_BYTES,
};

static guint
add_file (TwRig *rig, gsize size, gboolean packed)
{
  return tw_rig_add (rig, tw_test_files_contents (size, rig->files->len), packed);
}

static gboolean
is_fast (TwRig *rig)
{
  return tw_vice_peek (rig->vice, TW_LOADER_IS_GENTLE) >> 7;
}

/* Boots on a 1541, with the screen, sprites and an interrupt running. */
static void
boot_fast (TwRig *rig, TwViceModel model)
{
  if (rig->disks->len == 0)
    tw_rig_add_disk (rig, tw_rig_master (rig, TW_TARGET_D64));
  tw_rig_boot (rig, TW_TARGET_D64, model, TW_VICE_TRUE_DRIVE);
  g_assert_true (is_fast (rig));
  tw_rig_call (rig, tw_rig_host ("start_show"), 0);
}

static guint8
drive_peek (TwRig *rig, guint16 address)
{
  guint8 value = 0;

  tw_vice_read (rig->vice, TW_VICE_DRIVE, address, &value, 1);
  return value;
}

static guint
sector_number (const guint8 *link)
{
  guint number = link[1];

  for (guint track = 1; track < link[0]; track++)
    number += track <= 17 ? 21 : track <= 24 ? 19 : track <= 30 ? 18 : 17;
  return number;
}

/* Which of a D64's sectors holds a block of the file with this name of two characters. */
static guint
find_block (GBytes *image, const char *name, guint block)
{
  const guint8 *disk = g_bytes_get_data (image, NULL), *sector = disk + DIRECTORY * SECTOR_SIZE, *entry = sector;
  guint number = 0;

  while (memcmp (entry + 5, name, 2) != 0 || entry[7] != 0xa0) {
    entry += 32;
    if (entry == sector + SECTOR_SIZE) {
      g_assert_cmpuint (sector[0], !=, 0);
      entry = sector = disk + sector_number (sector) * SECTOR_SIZE;
    }
  }
  for (number = sector_number (entry + 3); block > 0; block--)
    number = sector_number (disk + number * SECTOR_SIZE);
  return number;
}

/* A copy in which that block has a wrong checksum. */
static GBytes *
with_bad_block (GBytes *image, const char *name, guint block)
{
  GByteArray *copy = g_bytes_unref_to_array (g_bytes_ref (image));

  g_byte_array_set_size (copy, SECTORS * (SECTOR_SIZE + 1));
  memset (copy->data + SECTORS * SECTOR_SIZE, NO_ERROR, SECTORS);
  copy->data[SECTORS * SECTOR_SIZE + find_block (image, name, block)] = CHECKSUM_ERROR;
  return g_byte_array_free_to_bytes (copy);
}

/* Files that end around a block's end, at the end of a long directory, and on tracks of all four bit rates. */
static void
test_files (gconstpointer model)
{
  static const gsize sizes[] = { 1, 251, 252, 253, 506, 1500 };
  g_autoptr (TwRig) rig = tw_rig_new ();
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (guint));
  guint long_file = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    guint file = add_file (rig, sizes[i], sizes[i] > 1000);

    g_array_append_val (wanted, file);
    long_file = add_file (rig, i < 2 ? 41000 : 16000, FALSE);
  }
  while (rig->files->len < 0x3b)
    add_file (rig, 10, FALSE);
  g_array_append_val (wanted, (guint){ 0x3a });

  tw_vice_choose (TW_VICE_EXACT); /* the transfer must fit between the cycles that the VIC takes */
  boot_fast (rig, GPOINTER_TO_INT (model));
  tw_vice_choose (TW_VICE_QUICK);
  tw_rig_call (rig, TW_LOADER_OPEN, long_file); /* and leaves it half read */
  for (guint i = wanted->len; i-- > 0;)
    tw_rig_assert_loads (rig, g_array_index (wanted, guint, i), PLACE + 0x7f * i);
}

/* Every block of a disk that is full, up to the last on the directory's track. With the screen off, as the engine has
 * it, each file must come at 5 KB a second, but for that last one, which has the head cross half the disk. */
static void
test_full_disk (gconstpointer data)
{
  const TwViceModel model = GPOINTER_TO_INT (data) / 2;
  const gboolean screen_off = GPOINTER_TO_INT (data) % 2;
  g_autoptr (TwRig) rig = tw_rig_new ();
  TwMediaUsage usage;

  while (rig->files->len < 8)
    add_file (rig, 21000, FALSE);
  usage = tw_test_usage (TW_TARGET_D64, rig->files);
  add_file (rig, usage.capacity - usage.used - 2, FALSE);
  boot_fast (rig, model);
  if (screen_off) {
    tw_vice_write (rig->vice, TW_VICE_IO, VIC_CONTROL_Y, (guint8[]){ 0 }, 1);
    tw_vice_write (rig->vice, TW_VICE_IO, VIC_SPRITE_ENABLE, (guint8[]){ 0 }, 1);
  }
  for (guint file = 1; file < rig->files->len; file++) {
    const guint64 start = tw_vice_cycles (rig->vice);
    guint64 rate;

    tw_rig_assert_loads (rig, file, PLACE);
    rate = g_bytes_get_size (rig->files->pdata[file]) * (model == TW_VICE_PAL ? 985248 : 1022727) /
           (tw_vice_cycles (rig->vice) - start);
    g_test_message ("file %u: %" G_GUINT64_FORMAT " bytes a second", file, rate);
    if (screen_off && file + 1 < rig->files->len)
      g_assert_cmpuint (rate, >=, 5 * 1024);
  }
}

static void
test_other_mechanism (gconstpointer options)
{
  g_autoptr (TwRig) rig = tw_rig_new ();
  const guint file = add_file (rig, 8000, TRUE);

  tw_rig_add_disk (rig, tw_rig_master (rig, TW_TARGET_D64));
  tw_rig_boot (rig, TW_TARGET_D64, TW_VICE_NTSC, options);
  g_assert_true (is_fast (rig));
  tw_rig_assert_loads (rig, file, PLACE);
}

/* A bit that was read wrongly, twice running, in a file's second block. */
static void
test_bad_checksum (void)
{
  g_autoptr (TwRig) rig = tw_rig_new ();
  const guint file = add_file (rig, 1500, TRUE);
  const guint16 receive = tw_rig_loader ("receive_sector"), command = tw_rig_loader ("send_command");

  boot_fast (rig, TW_VICE_PAL);
  tw_rig_begin_load (rig, file, PLACE);
  tw_vice_run_to (rig->vice, receive);
  for (int i = 0; i < 2; i++) {
    guint8 code = 0;

    tw_vice_run_to (rig->vice, receive);
    tw_vice_run_to (rig->vice, receive + 3); /* the drive is ready */
    code = (drive_peek (rig, DRIVE_LOW_CODES + 200) & 0x1f) == 0x0a ? 0x0b : 0x0a;
    tw_vice_write (rig->vice, TW_VICE_DRIVE, DRIVE_LOW_CODES + 200, &code, 1);
    g_assert_cmphex (tw_vice_run_to_either (rig->vice, command, tw_rig_host ("returned")), ==, command);
  }
  tw_rig_end_load (rig, file, PLACE);
}

/* The loader keeps at a sector that is bad for good, and carries on from there with a better copy of the disk. */
static void
test_bad_sector (void)
{
  g_autoptr (TwRig) rig = tw_rig_new ();
  const guint file = add_file (rig, 1500, FALSE);
  GBytes *good = tw_rig_master (rig, TW_TARGET_D64);
  const guint16 reopen = tw_rig_loader ("from_table");

  tw_rig_add_disk (rig, with_bad_block (good, "01", 3));
  tw_rig_add_disk (rig, good);
  boot_fast (rig, TW_VICE_PAL);
  tw_rig_begin_load (rig, file, PLACE);
  for (int i = 0; i < 2; i++)
    g_assert_cmphex (tw_vice_run_to_either (rig->vice, reopen, tw_rig_host ("returned")), ==, reopen);
  tw_rig_insert (rig, 1);
  tw_rig_end_load (rig, file, PLACE);
}

/* The other disk has the same id, and other files where this one's were. */
static void
test_other_disk (void)
{
  g_autoptr (TwRig) rig = tw_rig_new ();
  const guint moved = add_file (rig, 600, FALSE);
  guint added = 0;

  tw_rig_add_disk (rig, tw_rig_master (rig, TW_TARGET_D64));
  added = add_file (rig, 700, FALSE);
  rig->save_slots = 1;
  tw_rig_add_disk (rig, tw_rig_master (rig, TW_TARGET_D64));
  g_assert_cmpuint (find_block (rig->disks->pdata[0], "01", 0), !=, find_block (rig->disks->pdata[1], "01", 0));

  boot_fast (rig, TW_VICE_PAL);
  g_assert_false (tw_rig_call (rig, TW_LOADER_FIND, moved));
  g_assert_true (tw_rig_call (rig, TW_LOADER_FIND, added));
  tw_rig_begin_call (rig, tw_rig_host ("nothing"), 0);
  tw_rig_insert (rig, 1);
  g_assert_cmphex (drive_peek (rig, DRIVE_MECHANISM) & DRIVE_MOTOR, !=, 0);
  tw_rig_run_frames (rig, 200);
  g_assert_cmphex (drive_peek (rig, DRIVE_MECHANISM) & DRIVE_MOTOR, ==, 0);
  tw_rig_end_call (rig);
  tw_rig_assert_loads (rig, moved, PLACE);
  tw_rig_assert_loads (rig, added, PLACE);
}

/* When only the C64 is reset, the drive goes back to its DOS, whose first act is to clear the status. */
static void
test_dos_returns (void)
{
  enum {
    DOS_REPLY = 0x0280
  };
  g_autoptr (TwRig) rig = tw_rig_new ();
  const guint file = add_file (rig, 1500, FALSE);
  guint8 reply[3];

  boot_fast (rig, TW_VICE_PAL);
  tw_rig_call (rig, TW_LOADER_OPEN, file);
  tw_rig_call (rig, tw_rig_host ("restart"), 0);
  tw_vice_read (rig->vice, TW_VICE_DRIVE, DOS_REPLY, reply, sizeof reply);
  g_assert_cmpmem (reply, sizeof reply, "00\r", 3);
}

/* A second drive would answer each ATN, so the 1541 is left to its DOS. */
static void
test_second_drive (void)
{
  g_autoptr (TwRig) rig = tw_rig_new ();
  const guint file = add_file (rig, 600, TRUE);

  tw_rig_add_disk (rig, tw_rig_master (rig, TW_TARGET_D64));
  tw_rig_boot (rig, TW_TARGET_D64, TW_VICE_PAL, TWO_DRIVES);
  g_assert_false (is_fast (rig));
  tw_rig_assert_loads (rig, file, PLACE);
  g_assert_true (tw_rig_call (rig, TW_LOADER_FIND, file + 1));
}

/* As an SD2IEC can, the drive shows a 1541's ROM and takes M-E, but runs no code. */
static void
test_pretender (void)
{
  static const guint8 say_yes[] = { 0xa9, 0x00, 0x60 }; /* lda #0, rts */
  g_autoptr (TwRig) rig = tw_rig_new ();

  tw_rig_add_disk (rig, tw_rig_master (rig, TW_TARGET_D64));
  tw_rig_start (rig, TW_TARGET_D64, TW_VICE_PAL, NULL);
  tw_vice_run_to (rig->vice, tw_rig_loader ("boot"));
  tw_vice_write (rig->vice, TW_VICE_RAM, tw_rig_loader ("is_1541"), say_yes, sizeof say_yes);
  tw_vice_run_to (rig->vice, tw_rig_loader ("greet"));
  tw_vice_run_to (rig->vice, tw_rig_host ("ready"));
  g_assert_false (is_fast (rig));
}

static void
test_kernal_bad_sector (void)
{
  g_autoptr (TwRig) rig = tw_rig_new ();
  const guint file = add_file (rig, 600, FALSE);
  g_autoptr (GBytes) good = tw_rig_master (rig, TW_TARGET_D64);

  tw_rig_add_disk (rig, with_bad_block (good, "01", 2));
  tw_rig_boot (rig, TW_TARGET_D64, TW_VICE_PAL, TWO_DRIVES);
  tw_rig_begin_load (rig, file, PLACE);
  for (int i = 0; i < 3; i++)
    g_assert_cmphex (tw_vice_run_to_either (rig->vice, KERNAL_OPEN, tw_rig_host ("returned")), ==, KERNAL_OPEN);
}

static void
install_save_driver (TwRig *rig)
{
  g_autoptr (GBytes) driver = g_resources_lookup_data ("/tilewright/boot/disk-save.bin", 0, NULL);

  tw_vice_write (rig->vice, TW_VICE_RAM, C64_SAVE_DRIVER, g_bytes_get_data (driver, NULL), g_bytes_get_size (driver));
}

static gboolean
write_record (TwRig *rig, guint record, GBytes *contents)
{
  install_save_driver (rig);
  tw_vice_write (rig->vice, TW_VICE_RAM, C64_SAVE_BUFFER, g_bytes_get_data (contents, NULL), RECORD_SIZE);
  return !tw_rig_call (rig, C64_SAVE_DRIVER + 3, record);
}

static void
assert_record (TwRig *rig, guint record, GBytes *expected)
{
  guint8 actual[RECORD_SIZE] = { 0 };

  install_save_driver (rig);
  tw_vice_write (rig->vice, TW_VICE_RAM, C64_SAVE_BUFFER, actual, sizeof actual);
  g_assert_false (tw_rig_call (rig, C64_SAVE_DRIVER, record));
  tw_vice_read (rig->vice, TW_VICE_RAM, C64_SAVE_BUFFER, actual, sizeof actual);
  g_assert_cmpmem (actual, sizeof actual, g_bytes_get_data (expected, NULL), sizeof actual);
}

/* Saves on a copy of the disk, and returns that. */
static GBytes *
save_and_switch_off (TwRig *rig, guint record, GBytes *contents)
{
  tw_rig_call (rig, TW_LOADER_OPEN, 1);
  g_assert_true (write_record (rig, record, contents));
  tw_rig_assert_loads (rig, 1, PLACE);
  return tw_vice_switch_off (g_steal_pointer (&rig->vice));
}

/* A record that our drive code wrote is read through the Kernal, and the other way round. */
static void
test_saves (void)
{
  g_autoptr (TwRig) rig = tw_rig_new ();
  g_autoptr (GBytes) first = tw_test_files_contents (RECORD_SIZE, 1), second = tw_test_files_contents (RECORD_SIZE, 2);
  g_autoptr (GBytes) fresh = NULL;
  GBytes *saved = NULL;
  guint changed = 0;

  add_file (rig, 600, FALSE);
  rig->save_slots = 2;
  boot_fast (rig, TW_VICE_NTSC);
  saved = save_and_switch_off (rig, 2, first);
  fresh = g_ptr_array_steal_index (rig->disks, 0);
  for (gsize at = 0; at < SECTORS * SECTOR_SIZE; at += SECTOR_SIZE)
    changed += memcmp ((char *) g_bytes_get_data (fresh, NULL) + at, (char *) g_bytes_get_data (saved, NULL) + at,
                       SECTOR_SIZE) != 0;
  g_assert_cmpuint (changed, ==, 4);

  tw_rig_add_disk (rig, saved);
  tw_rig_boot (rig, TW_TARGET_D64, TW_VICE_PAL, NULL);
  assert_record (rig, 2, first);
  saved = save_and_switch_off (rig, 3, second);

  g_ptr_array_set_size (rig->disks, 0);
  tw_rig_add_disk (rig, saved);
  boot_fast (rig, TW_VICE_PAL);
  assert_record (rig, 3, second);
  assert_record (rig, 2, first);
  g_assert_true (tw_rig_call (rig, C64_SAVE_DRIVER, 4));
}

/* As after a power cut in the middle of a sector. */
static void
test_torn_record (void)
{
  g_autoptr (TwRig) rig = tw_rig_new ();
  g_autoptr (GBytes) record = tw_test_files_contents (RECORD_SIZE, 1);
  g_autoptr (GBytes) good = NULL;

  rig->save_slots = 1;
  good = tw_rig_master (rig, TW_TARGET_D64);
  tw_rig_add_disk (rig, with_bad_block (good, "S1", 1));
  boot_fast (rig, TW_VICE_PAL);
  install_save_driver (rig);
  g_assert_true (tw_rig_call (rig, C64_SAVE_DRIVER, 1));
  g_assert_true (write_record (rig, 1, record));
  assert_record (rig, 1, record);
}

static void
test_protected (gconstpointer drive)
{
  g_autoptr (TwRig) rig = tw_rig_new ();
  g_autoptr (GBytes) record = tw_test_files_contents (RECORD_SIZE, 1);
  g_autoptr (GBytes) after = NULL;
  g_autofree char *options = g_strconcat (drive, " -attach8ro", NULL);
  const guint file = add_file (rig, 300, FALSE);

  rig->save_slots = 1;
  tw_rig_add_disk (rig, tw_rig_master (rig, TW_TARGET_D64));
  tw_rig_boot (rig, TW_TARGET_D64, TW_VICE_PAL, options);
  g_assert_false (write_record (rig, 0, record));
  tw_rig_assert_loads (rig, file, PLACE);
  after = tw_vice_switch_off (g_steal_pointer (&rig->vice));
  g_assert_true (g_bytes_equal (after, rig->disks->pdata[0]));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  for (TwViceModel model = 0; model < TW_VICE_N_MODELS; model++) {
    g_autofree char *path = g_strconcat ("/loader/1541/files/", tw_vice_model_info (model)->name, NULL);

    if (model == TW_VICE_NTSC || g_test_slow ())
      g_test_add_data_func (path, GINT_TO_POINTER (model), test_files);
  }
  for (int i = 0; i < 4 && g_test_slow (); i++) {
    g_autofree char *path =
        g_strdup_printf ("/loader/1541/full-disk/%s/%s", tw_vice_model_info (i / 2)->name, i % 2 ? "dark" : "shown");

    g_test_add_data_func (path, GINT_TO_POINTER (i), test_full_disk);
  }
  g_test_add_func ("/loader/1541/bad-checksum", test_bad_checksum);
  g_test_add_func ("/loader/1541/other-disk", test_other_disk);
  g_test_add_func ("/loader/1541/second-drive", test_second_drive);
  g_test_add_func ("/loader/saves", test_saves);
  if (g_test_slow ()) {
    g_test_add_data_func ("/loader/1541/295-rpm", TW_VICE_TRUE_DRIVE "-drive8rpm 29500", test_other_mechanism);
    g_test_add_data_func ("/loader/1541/305-rpm", TW_VICE_TRUE_DRIVE "-drive8rpm 30500", test_other_mechanism);
    g_test_add_data_func ("/loader/1541/model-2", MODEL_2, test_other_mechanism);
    g_test_add_func ("/loader/1541/bad-sector", test_bad_sector);
    g_test_add_func ("/loader/1541/dos-returns", test_dos_returns);
    g_test_add_data_func ("/loader/1541/protected", TW_VICE_TRUE_DRIVE, test_protected);
    g_test_add_data_func ("/loader/kernal/protected", "", test_protected);
    g_test_add_func ("/loader/kernal/bad-sector", test_kernal_bad_sector);
    g_test_add_func ("/loader/1541/torn-record", test_torn_record);
    g_test_add_func ("/loader/kernal/pretender", test_pretender);
  }
  return g_test_run ();
}

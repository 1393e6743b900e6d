/* Boots each medium in VICE with driver.s as its engine, and holds the loader to loader.inc. */
#include "c64runtime/include/layout.h"
#include "tests/exporters/media/files.h"
#include "tests/support/media.h"
#include "tests/support/support.h"
#include "tests/vice/harness/vice.h"

enum {
  READY = C64_ENGINE_START,
  FILE_OPERAND = READY + 2,
  ROUTINE_OPERAND = READY + 4,
  READ_BYTES = READY + 9,
  BYTES_READ = READY + 0x100,
  BYTES_PER_READ = 200,
  FREE_RAM = READY + 0x200,

  LOADER_OPEN = C64_LOADER_START,
  LOADER_LOAD = C64_LOADER_START + 6,
  LOAD_TO = 0x02,
  ENGINE_ZERO_PAGE = 0x10,
  ENGINE_ZERO_PAGE_SIZE = 0x80,

  DISK_BOOT = 2061,
  KERNAL_LAST_DEVICE = 0xba,
  KERNAL_RESET = 0xfce2,
  KERNAL_OPEN = 0xffc0,
  KERNAL_READST = 0xffb7,
  KERNAL_STATUS = 0x90,
  STATUS_TIMED_OUT = 0x02,
  JAM = 0x02,
  INTERRUPTS_DISABLED = 0x04,
};

typedef struct {
  GPtrArray *files, *contents;
  GBytes *image;
  TwVice *vice;
} Game;

static void
game_clear (Game *game)
{
  g_ptr_array_unref (game->files);
  g_ptr_array_unref (game->contents);
  g_bytes_unref (game->image);
  tw_vice_quit (game->vice);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Game, game_clear)

static void
add_contents (Game *game, GBytes *contents, gboolean packed)
{
  (packed ? tw_test_files_add_packed : tw_test_files_add_plain) (game->files, contents);
  g_ptr_array_add (game->contents, contents);
}

static guint
add_file (Game *game, gsize size, gboolean packed)
{
  add_contents (game, tw_test_files_contents (size, game->files->len), packed);
  return game->files->len - 1;
}

static Game
new_game (void)
{
  Game game = { .files = tw_test_files_new (), .contents = tw_test_files_new () };

  add_contents (&game, tw_test_read (TW_BUILD_DIR "/tests/exporters/media/driver.bin"), FALSE);
  return game;
}

static void
switch_on (Game *game, TwTarget target, const char *options)
{
  game->image = tw_test_master (target, "Loaders", game->files, NULL);
  game->vice = tw_vice_start (game->image, target, TW_VICE_PAL, options);
}

static guint8
io_register (const Game *game, guint16 address)
{
  guint8 value = 0;

  tw_vice_read (game->vice, TW_VICE_IO, address, &value, 1);
  return value;
}

static void
run_to_ready (const Game *game)
{
  TwViceRegisters registers;

  tw_vice_run_to (game->vice, READY);
  registers = tw_vice_registers (game->vice);
  g_assert_cmphex (registers.bank & 7, ==, 5);
  g_assert_cmphex (registers.sp, ==, 0xff);
  g_assert_true (registers.flags & INTERRUPTS_DISABLED);
}

/* Then sets the machine up as a running game has it: the top VIC bank, and a raster interrupt waiting. */
static void
boot (const Game *game)
{
  run_to_ready (game);
  g_assert_cmphex (io_register (game, 0xd011) & 0x10, ==, 0);
  tw_vice_write (game->vice, TW_VICE_IO, 0xdd00, (guint8[]){ 0 }, 1);
  tw_vice_write (game->vice, TW_VICE_IO, 0xd01a, (guint8[]){ 1 }, 1);
}

static void
poke_word (const Game *game, guint16 address, guint16 value)
{
  tw_vice_write (game->vice, TW_VICE_RAM, address, (guint8[]){ value & 0xff, value >> 8 }, 2);
}

static void
prepare_call (const Game *game, guint16 routine, guint file)
{
  tw_vice_poke (game->vice, FILE_OPERAND, file);
  poke_word (game, ROUTINE_OPERAND, routine);
}

/* The engine's zero page holds something new on each call, which the Kernal must neither need nor change. */
static void
call (const Game *game, guint16 routine, guint file)
{
  g_autoptr (GBytes) before = tw_test_files_contents (ENGINE_ZERO_PAGE_SIZE, routine + file);
  guint8 after[ENGINE_ZERO_PAGE_SIZE];

  tw_vice_write (game->vice, TW_VICE_RAM, ENGINE_ZERO_PAGE, g_bytes_get_data (before, NULL), sizeof after);
  prepare_call (game, routine, file);
  run_to_ready (game);
  tw_vice_read (game->vice, TW_VICE_RAM, ENGINE_ZERO_PAGE, after, sizeof after);
  g_assert_cmpmem (after, sizeof after, g_bytes_get_data (before, NULL), sizeof after);
  g_assert_cmphex (io_register (game, 0xdd00) & 3, ==, 0);
  g_assert_cmphex (io_register (game, 0xd01a) & 0xf, ==, 1);
}

/* Loads a file, and checks that nothing else in the engine's RAM has changed. */
static void
assert_loads (const Game *game, guint file, guint16 address)
{
  const gsize free_size = 0x10000 - FREE_RAM;
  g_autofree guint8 *expected = g_malloc (free_size);
  g_autofree guint8 *actual = g_malloc (free_size);
  gsize size = 0;
  const guint8 *contents = g_bytes_get_data (game->contents->pdata[file], &size);

  tw_vice_read (game->vice, TW_VICE_RAM, FREE_RAM, expected, free_size);
  memcpy (expected + address - FREE_RAM, contents, size);
  poke_word (game, LOAD_TO, address);
  call (game, LOADER_LOAD, file);
  tw_vice_read (game->vice, TW_VICE_RAM, FREE_RAM, actual, free_size);
  g_assert_cmpmem (actual, free_size, expected, free_size);
  g_assert_cmphex (tw_vice_peek_word (game->vice, LOAD_TO), ==, (address + size) & 0xffff);
}

static void
assert_reads (const Game *game, guint file, gsize reads)
{
  const guint8 *expected = g_bytes_get_data (game->files->pdata[file], NULL);
  guint8 actual[BYTES_PER_READ];

  call (game, LOADER_OPEN, file);
  for (gsize i = 0; i < reads; i++) {
    call (game, READ_BYTES, 0);
    tw_vice_read (game->vice, TW_VICE_RAM, BYTES_READ, actual, sizeof actual);
    g_assert_cmpmem (actual, sizeof actual, expected + i * sizeof actual, sizeof actual);
  }
}

/* Each fill of RAM takes its own way through the destinations: plain RAM, and RAM under each ROM. */
static void
test_awkward_files (gconstpointer data)
{
  static const gsize sizes[] = { 1, 252, 253, 254, 255, 256, 257, 510 };
  static const guint16 places[] = { 0x1000, 0x7f81, 0x9fff, 0xbf80, 0xe000, 0xfd01 };
  TwTarget target = GPOINTER_TO_INT (data) / TW_VICE_N_FILLS;
  TwViceFill fill = GPOINTER_TO_INT (data) % TW_VICE_N_FILLS;
  g_auto (Game) game = new_game ();
  guint long_file = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    add_file (&game, sizes[i], FALSE);
    add_file (&game, sizes[i], TRUE);
  }
  long_file = add_file (&game, 798, FALSE);
  switch_on (&game, target, NULL);
  tw_vice_fill (game.vice, fill);
  boot (&game);

  for (guint file = 1; file < long_file; file++)
    assert_loads (&game, file, places[(file + fill) % G_N_ELEMENTS (places)]);
  assert_reads (&game, long_file, 2); /* and leaves it half read */
  assert_loads (&game, 1, 0xffff);
  assert_reads (&game, long_file, 4);
}

static void
test_full_cartridge (gconstpointer data)
{
  TwTarget target = GPOINTER_TO_INT (data);
  g_auto (Game) game = new_game ();
  guint across_banks = add_file (&game, 40000, FALSE);
  guint packed_across_banks = add_file (&game, 40000, TRUE);
  TwMediaUsage usage = tw_test_usage (target, game.files);
  gsize left = usage.capacity - usage.used;

  while (game.files->len < C64_MAX_FILES) {
    gsize size = left / (C64_MAX_FILES - game.files->len);

    add_file (&game, size - 2, FALSE);
    left -= size;
  }
  switch_on (&game, target, NULL);
  boot (&game);
  assert_loads (&game, across_banks, 0x2345);
  assert_loads (&game, packed_across_banks, 0x3210);
  for (guint file = C64_MAX_FILES - 1; file > 10; file -= 7)
    assert_loads (&game, file, 0x8000 + file);
}

static void
test_boot_cycles (gconstpointer data)
{
  static const guint64 expected[] = { [TW_TARGET_EASYFLASH] = 217486, [TW_TARGET_GMOD2] = 213961 };
  TwTarget target = GPOINTER_TO_INT (data);
  g_auto (Game) game = { .files = tw_test_files_new (), .contents = tw_test_files_new () };

  add_file (&game, 16384, FALSE);
  switch_on (&game, target, NULL);
  run_to_ready (&game);
  g_assert_cmpuint (tw_vice_cycles (game.vice), ==, expected[target]);
}

/* This device in port 1 pulls the keyboard rows of RUN/STOP, Q and Commodore low. */
static void
test_easyflash_skip (void)
{
  g_auto (Game) game = new_game ();
  guint8 cartridge_place = 0;

  switch_on (&game, TW_TARGET_EASYFLASH, "-controlport1device 37");
  tw_vice_run_to (game.vice, KERNAL_RESET);
  tw_vice_poke (game.vice, 0x8000, 0x5a);
  tw_vice_read (game.vice, TW_VICE_CPU, 0x8000, &cartridge_place, 1);
  g_assert_cmphex (cartridge_place, ==, 0x5a);
}

static void
fail_after_bytes (const Game *game, guint count)
{
  while (count-- > 0)
    tw_vice_run_to (game->vice, KERNAL_READST);
  tw_vice_poke (game->vice, KERNAL_STATUS, STATUS_TIMED_OUT);
  tw_vice_run_to (game->vice, KERNAL_OPEN);
}

/* A read times out in a file's second page, and again on the way back there. */
static void
test_disk_retries (void)
{
  g_auto (Game) game = new_game ();
  guint8 actual[900];
  guint file = add_file (&game, sizeof actual, FALSE);

  switch_on (&game, TW_TARGET_D64, NULL);
  boot (&game);
  poke_word (&game, LOAD_TO, 0x4000);
  prepare_call (&game, LOADER_LOAD, file);
  fail_after_bytes (&game, 270);
  fail_after_bytes (&game, 10);
  run_to_ready (&game);
  tw_vice_read (game.vice, TW_VICE_RAM, 0x4000, actual, sizeof actual);
  g_assert_cmpmem (actual, sizeof actual, g_bytes_get_data (game.contents->pdata[file], NULL), sizeof actual);
}

/* As with the wrong disk in the drive: the loader asks again and again, and does not return with rubbish. */
static void
test_disk_lacks_file (void)
{
  g_auto (Game) game = new_game ();

  switch_on (&game, TW_TARGET_D64, NULL);
  boot (&game);
  prepare_call (&game, LOADER_OPEN, 7);
  tw_vice_run_to (game.vice, KERNAL_OPEN);
  tw_vice_poke (game.vice, READY, JAM);
  for (int attempt = 0; attempt < 5; attempt++)
    tw_vice_run_to (game.vice, KERNAL_OPEN);
}

/* LOAD"*",8 without the ,1; then, as if that had been drive 9, a file that only the disk in drive 9 has. */
static void
test_disk_other_drive (void)
{
  g_auto (Game) game = new_game ();
  guint file = add_file (&game, 300, TRUE);
  g_autoptr (GBytes) whole_disk = tw_test_master (TW_TARGET_D64, "Nine", game.files, NULL);
  g_autofree char *path = tw_test_path ("nine.d64");
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *options = g_strconcat ("-basicload -iecdevice9 -9 ", quoted, NULL);

  tw_test_write (path, whole_disk);
  g_ptr_array_remove_index (game.files, file);
  switch_on (&game, TW_TARGET_D64, options);
  tw_vice_run_to (game.vice, DISK_BOOT);
  g_assert_cmpuint (tw_vice_peek (game.vice, KERNAL_LAST_DEVICE), ==, 8);
  tw_vice_poke (game.vice, KERNAL_LAST_DEVICE, 9);
  boot (&game);
  assert_loads (&game, file, 0x4000);
}

static void
add_test (TwTarget target, const char *name, int data, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/loaders/%s/%s", tw_target_info (target)->name, name);

  g_test_add_data_func (path, GINT_TO_POINTER (data), test);
}

int
main (int argc, char **argv)
{
  static const char *const fills[TW_VICE_N_FILLS] = { "from-zeros", "from-ones", "from-noise" };

  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  for (TwTarget target = 0; target <= TW_TARGET_D64; target++) {
    for (TwViceFill fill = 0; fill < TW_VICE_N_FILLS; fill++)
      add_test (target, fills[fill], target * TW_VICE_N_FILLS + fill, test_awkward_files);
    if (target != TW_TARGET_D64) {
      add_test (target, "full", target, test_full_cartridge);
      add_test (target, "boot-cycles", target, test_boot_cycles);
    }
  }
  g_test_add_func ("/loaders/easyflash/skip", test_easyflash_skip);
  g_test_add_func ("/loaders/d64/retries", test_disk_retries);
  g_test_add_func ("/loaders/d64/lacks-file", test_disk_lacks_file);
  g_test_add_func ("/loaders/d64/other-drive", test_disk_other_drive);
  return g_test_run ();
}

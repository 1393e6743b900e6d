/* The cartridges' save drivers and our EAPI, on models of the chips. */
#include "c64runtime/include/layout.h"
#include "tests/features/saves/chips.h"
#include "tests/support/support.h"

enum {
  RECORDS = 2 * C64_MAX_SAVE_SLOTS,
  SMALL = 6,
  LOG_ENTRIES = 63,

  EAPI_SLOT = 0x1800,
  EAPI_SIZE = 0x300,
  EAPI_INIT = 20,
  EAPI_WRITE = 0xdf80,
  EAPI_ERASE_SECTOR = 0xdf83,
  EAPI_SET_BANK = 0xdf86,
  EAPI_GET_BANK = 0xdf89,
  EAPI_SET_POINTER = 0xdf8c,
  EAPI_SET_LENGTH = 0xdf8f,
  EAPI_READ_NEXT = 0xdf92,
  EAPI_WRITE_NEXT = 0xdf95,
};

static guint8
content (guint version, guint offset)
{
  return (guint8) (version * 37 + offset * 5 + offset / 256);
}

static TwCallEnd
write_record (TwCartridge *cartridge, guint record, guint size, guint version)
{
  for (guint i = 0; i < size; i++)
    cartridge->cpu.memory[C64_SAVE_BUFFER + i] = content (version, i);
  return tw_cartridge_call (cartridge, C64_SAVE_DRIVER + 3, record, size);
}

static gboolean
holds (TwCartridge *cartridge, guint record, guint size, guint version)
{
  gboolean same;

  memset (&cartridge->cpu.memory[C64_SAVE_BUFFER], 0, size);
  same = tw_cartridge_call (cartridge, C64_SAVE_DRIVER, record, size) == TW_CALL_DONE;
  for (guint i = 0; i < size; i++)
    same &= cartridge->cpu.memory[C64_SAVE_BUFFER + i] == content (version, i);
  return same;
}

static void
test_largest (gconstpointer target)
{
  g_autofree TwCartridge *cartridge = tw_cartridge_new (GPOINTER_TO_INT (target));

  for (guint version = 0; version < 4; version++) {
    const guint64 before = cartridge->cpu.cycles;

    g_assert_cmpint (write_record (cartridge, version % 2, C64_MAX_RECORD_BYTES, version), ==, TW_CALL_DONE);
    g_test_message ("%d cycles", (int) (cartridge->cpu.cycles - before));
    g_assert_false (cartridge->eeprom.writable);
    tw_cartridge_switch_on (cartridge);
  }
  g_assert_true (holds (cartridge, 0, C64_MAX_RECORD_BYTES, 2));
  g_assert_true (holds (cartridge, 1, C64_MAX_RECORD_BYTES, 3));
}

/* Each record n holds version n. The power fails in each operation of one more write, in turn. */
static guint
cut_everywhere (const TwCartridge *before, guint records)
{
  g_autofree TwCartridge *cartridge = g_new (TwCartridge, 1);

  for (guint cuts = 0;; cuts++) {
    *cartridge = *before;
    cartridge->last = cartridge->operations + 1 + cuts;
    if (write_record (cartridge, 0, SMALL, 100) == TW_CALL_DONE)
      return cuts;
    g_assert_cmpuint (cartridge->operations, ==, cartridge->last);
    tw_cartridge_switch_on (cartridge);
    for (guint record = 1; record < records; record++)
      g_assert_true (holds (cartridge, record, SMALL, record));
    g_assert_cmpint (write_record (cartridge, 0, SMALL, 101), ==, TW_CALL_DONE);
    g_assert_true (holds (cartridge, 0, SMALL, 101));
    g_assert_true (records == 0 || holds (cartridge, records - 1, SMALL, records - 1));
  }
}

static void
fill (TwCartridge *cartridge, guint writes)
{
  for (guint i = 0; i < writes; i++)
    g_assert_cmpint (write_record (cartridge, i % RECORDS, SMALL, i % RECORDS), ==, TW_CALL_DONE);
}

static void
test_power_fails (gconstpointer target)
{
  g_autofree TwCartridge *cartridge = tw_cartridge_new (GPOINTER_TO_INT (target));

  g_assert_cmpuint (cut_everywhere (cartridge, 0), >=, SMALL / 2);
  fill (cartridge, RECORDS);
  g_assert_cmpuint (cut_everywhere (cartridge, RECORDS), >=, SMALL / 2);
}

/* The sector that it erases holds an older log. */
static void
test_power_fails_between_sectors (void)
{
  g_autofree TwCartridge *cartridge = tw_cartridge_new (TW_TARGET_EASYFLASH);

  for (guint i = 0; i < LOG_ENTRIES; i++)
    write_record (cartridge, i % RECORDS, SMALL, 50);
  fill (cartridge, LOG_ENTRIES - RECORDS);
  g_assert_cmpuint (cartridge->flash[0].erases + cartridge->flash[1].erases, ==, 2);
  g_assert_cmpuint (cut_everywhere (cartridge, RECORDS), >, RECORDS * SMALL);
}

/* The long run takes the sectors' generation round. */
static void
test_many_saves (void)
{
  const guint turns = g_test_slow () ? 260 : 4, saves = turns * (LOG_ENTRIES - 3);
  g_autofree TwCartridge *cartridge = tw_cartridge_new (TW_TARGET_EASYFLASH);
  g_autofree TwCartridge *unused = tw_cartridge_new (TW_TARGET_EASYFLASH);

  g_assert_false (holds (cartridge, 0, SMALL, 0));
  write_record (cartridge, 7, SMALL, 7);
  for (guint i = 0; i < saves; i++) {
    write_record (cartridge, i % 2, SMALL, i);
    g_assert_true (holds (cartridge, i % 2, SMALL, i));
  }
  g_assert_true (holds (cartridge, 7, SMALL, 7));
  for (int i = 0; i < 2; i++) {
    g_assert_cmpuint (cartridge->flash[i].erases, ==, turns / 2);
    g_assert_true (memcmp (cartridge->flash[i].bytes, unused->flash[i].bytes, (gsize) 56 * TW_FLASH_BANK_SIZE) == 0);
  }
}

static void
test_worn (gconstpointer target)
{
  g_autofree TwCartridge *cartridge = tw_cartridge_new (GPOINTER_TO_INT (target));

  cartridge->worn = TRUE;
  g_assert_cmpint (write_record (cartridge, 0, SMALL, 9), ==, TW_CALL_FAILED);
  cartridge->worn = FALSE;
  tw_cartridge_switch_on (cartridge);
  fill (cartridge, 2);
  cartridge->worn = TRUE;
  g_assert_cmpint (write_record (cartridge, 0, SMALL, 9), ==, TW_CALL_FAILED);
  g_assert_true (holds (cartridge, 1, SMALL, 1));
}

static void
test_same_words_stay (void)
{
  g_autofree TwCartridge *cartridge = tw_cartridge_new (TW_TARGET_GMOD2);

  fill (cartridge, 3 * RECORDS);
  g_assert_cmpuint (cartridge->operations, ==, RECORDS * SMALL / 2);
}

static TwCallEnd
start_eapi (TwCartridge *cartridge, guint16 address)
{
  cartridge->control = 0x07;
  cartridge->cpu.memory[0x01] = 0x37;
  memcpy (&cartridge->cpu.memory[address], &cartridge->flash[1].bytes[EAPI_SLOT], EAPI_SIZE);
  return tw_cartridge_call (cartridge, address + EAPI_INIT, 0, 0);
}

static void
assert_call (TwCartridge *cartridge, guint16 address, guint8 a, guint16 xy, TwCallEnd end, guint8 gives)
{
  g_assert_cmpint (tw_cartridge_call (cartridge, address, a, xy), ==, end);
  g_assert_cmphex (cartridge->cpu.a, ==, gives);
  g_assert_cmphex (cartridge->cpu.x | cartridge->cpu.y << 8, ==, xy);
}

static void
test_eapi_starts_anywhere (void)
{
  static const guint16 addresses[] = { 0x0400, 0x1fe7, 0xc000, 0xccff };
  g_autofree TwCartridge *cartridge = tw_cartridge_new (TW_TARGET_EASYFLASH);
  const TwCpu *cpu = &cartridge->cpu;

  g_assert_cmpmem (&cartridge->flash[1].bytes[EAPI_SLOT], 4, "eapi", 4);
  for (guint i = 0; i < G_N_ELEMENTS (addresses); i++) {
    tw_cartridge_switch_on (cartridge);
    g_assert_cmpint (start_eapi (cartridge, addresses[i]), ==, TW_CALL_DONE);
    g_assert_true (cpu->a == 0xa4 && cpu->x == 0x01 && cpu->y == TW_FLASH_BANKS);
    assert_call (cartridge, EAPI_SET_BANK, 9, 0x1234, TW_CALL_DONE, 9);
    assert_call (cartridge, EAPI_WRITE, 0x0f, 0xf123, TW_CALL_DONE, 0x0f);
    g_assert_cmphex (cartridge->flash[1].bytes[9 * TW_FLASH_BANK_SIZE + 0x1123], ==, 0x0f);
    assert_call (cartridge, EAPI_WRITE, 0xf1, 0xf123, TW_CALL_FAILED, 0xf1);
    assert_call (cartridge, EAPI_ERASE_SECTOR, 8, i % 2 == 0 ? 0xa000 : 0xe000, TW_CALL_DONE, 8);
    g_assert_cmphex (cartridge->flash[1].bytes[9 * TW_FLASH_BANK_SIZE + 0x1123], ==, 0xff);
    assert_call (cartridge, EAPI_GET_BANK, 0, 0, TW_CALL_DONE, 9);
  }
}

static void
test_eapi_streams (void)
{
  static const struct {
    guint8 order;
    guint16 address;
    guint chip, bank; /* of the byte after that */
  } cases[] = { { 0xd0, 0x9fff, 1, 8 }, { 0xd0, 0xbfff, 0, 9 }, { 0xb0, 0x9fff, 0, 9 }, { 0xd4, 0xbfff, 1, 9 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree TwCartridge *cartridge = tw_cartridge_new (TW_TARGET_EASYFLASH);

    start_eapi (cartridge, 0xc000);
    tw_cartridge_call (cartridge, EAPI_SET_BANK, 8, 0);
    tw_cartridge_call (cartridge, EAPI_SET_POINTER, cases[i].order, cases[i].address);
    assert_call (cartridge, EAPI_WRITE_NEXT, 11, 0x1234, TW_CALL_DONE, 11);
    assert_call (cartridge, EAPI_WRITE_NEXT, 22, 0x1234, TW_CALL_DONE, 22);
    g_assert_cmpint (cartridge->flash[cases[i].chip].bytes[(gsize) cases[i].bank * TW_FLASH_BANK_SIZE], ==, 22);
    tw_cartridge_call (cartridge, EAPI_SET_BANK, 8, 0);
    tw_cartridge_call (cartridge, EAPI_SET_POINTER, cases[i].order, cases[i].address);
    tw_cartridge_call (cartridge, EAPI_SET_LENGTH, 0, 2);
    assert_call (cartridge, EAPI_READ_NEXT, 0, 0x1234, TW_CALL_DONE, 11);
    assert_call (cartridge, EAPI_READ_NEXT, 0, 0x1234, TW_CALL_DONE, 22);
    g_assert_cmpint (tw_cartridge_call (cartridge, EAPI_READ_NEXT, 0, 0), ==, TW_CALL_FAILED);
  }
}

static void
test_unknown_chip (void)
{
  for (int chip = 0; chip < 2; chip++) {
    g_autofree TwCartridge *cartridge = tw_cartridge_new (TW_TARGET_EASYFLASH);

    cartridge->flash[chip].device = 0x7e;
    g_assert_cmpint (write_record (cartridge, 0, SMALL, 0), ==, TW_CALL_FAILED);
    g_assert_cmpuint (cartridge->operations, ==, 0);
  }
}

static void
add_for_both (const char *name, GTestDataFunc test)
{
  for (TwTarget target = TW_TARGET_EASYFLASH; target <= TW_TARGET_GMOD2; target++) {
    g_autofree char *path = g_strdup_printf ("/%s/%s", tw_target_info (target)->name, name);

    g_test_add_data_func (path, GINT_TO_POINTER (target), test);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  add_for_both ("largest", test_largest);
  add_for_both ("power-fails", test_power_fails);
  add_for_both ("worn", test_worn);
  g_test_add_func ("/easyflash/power-fails-between-sectors", test_power_fails_between_sectors);
  g_test_add_func ("/easyflash/many-saves", test_many_saves);
  g_test_add_func ("/easyflash/unknown-chip", test_unknown_chip);
  g_test_add_func ("/gmod2/same-words-stay", test_same_words_stay);
  g_test_add_func ("/eapi/starts-anywhere", test_eapi_starts_anywhere);
  g_test_add_func ("/eapi/streams", test_eapi_streams);
  return g_test_run ();
}

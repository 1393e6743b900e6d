#include "tests/features/saves/chips.h"

#include <gio/gio.h>

#include "c64runtime/include/layout.h"

enum {
  PORT = 0x01,
  ROMS_OUT = 0x35,
  ROMS_IN = 0x37,
  CALLER = 0x0300,
  MAX_CYCLES = 20000000,

  BANK_REGISTER = 0xde00,
  CONTROL_REGISTER = 0xde02,
  MODE = 0x07,
  MODE_OFF = 0x04,
  MODE_ULTIMAX = 0x05,
  MODE_16K = 0x07,

  SECTOR_SIZE = 0x10000,
  IDENTIFY = 0x90,
  PROGRAM = 0xa0,
  ERASE = 0x80,
  ERASE_SECTOR = 0x30,
  RESET = 0xf0,
  TOGGLE = 0x40,
  TIMED_OUT = 0x20,

  SELECT = 0x40,
  CLOCK = 0x20,
  DATA = 0x10,
  INSTRUCTION_BITS = 13,
  WORD_BITS = 16,
  OPCODE_SWITCH = 4,
  OPCODE_WRITE = 5,
  OPCODE_READ = 6,
};

static gboolean
is_cut (const TwCartridge *self)
{
  return self->last != 0 && self->operations >= self->last;
}

static guint
noise (guint seed)
{
  return seed * 2654435761U >> 13;
}

/* Starts an operation, and gives the bits that it will not get to change. */
static guint
begin_operation (TwCartridge *self)
{
  self->operations++;
  return self->worn ? G_MAXUINT : is_cut (self) ? noise (self->operations) : 0;
}

static void
program (TwCartridge *self, TwFlashChip *chip, guint place, guint8 value)
{
  chip->bytes[place] &= value | begin_operation (self);
  chip->status = (~value & 0x80) | (chip->bytes[place] != value ? TIMED_OUT : 0);
  chip->busy = self->operations % 4;
}

static void
erase (TwCartridge *self, TwFlashChip *chip, guint place)
{
  guint8 *sector = &chip->bytes[place - place % SECTOR_SIZE];

  begin_operation (self);
  for (guint i = 0; i < SECTOR_SIZE && !self->worn; i++)
    sector[i] |= is_cut (self) ? noise (i) & noise (i + 1) : G_MAXUINT8;
  chip->status = self->worn ? TIMED_OUT : 0;
  chip->busy = 501;
  chip->erases++;
}

static void
write_flash (TwCartridge *self, TwFlashChip *chip, guint place, guint8 value)
{
  const guint8 command = chip->command;

  if (command != PROGRAM && value == RESET) {
    chip->command = chip->step = chip->status = chip->busy = 0;
    return;
  }
  g_assert_true (chip->busy == 0 && !(chip->status & TIMED_OUT) && command != IDENTIFY);
  if (command == PROGRAM) {
    chip->command = 0;
    program (self, chip, place, value);
  } else if (chip->step < 2) {
    g_assert_cmphex (place % 0x800 << 8 | value, ==, chip->step == 0 ? 0x555aa : 0x2aa55);
    chip->step++;
  } else if (command == ERASE) {
    g_assert_cmphex (value, ==, ERASE_SECTOR);
    chip->command = chip->step = 0;
    erase (self, chip, place);
  } else {
    g_assert_true (place % 0x800 == 0x555 && (value == IDENTIFY || value == PROGRAM || value == ERASE));
    chip->command = value;
    chip->step = 0;
  }
}

static guint8
read_flash (TwFlashChip *chip, guint place)
{
  if (chip->command == IDENTIFY)
    return place % 2 == 0 ? 0x01 : chip->device;
  if (chip->busy == 0 && !(chip->status & TIMED_OUT))
    return chip->bytes[place];
  chip->busy -= chip->busy > 0;
  return chip->status ^= TOGGLE;
}

static guint
flash_place (const TwCartridge *self, guint16 address)
{
  return self->bank % TW_FLASH_BANKS * TW_FLASH_BANK_SIZE + address % TW_FLASH_BANK_SIZE;
}

/* Ultimax mode has the chips at $8000 and $e000, and no RAM from $1000. */
static TwFlashChip *
find_chip (TwCartridge *self, guint16 address, gboolean writes)
{
  if ((self->control & MODE) == MODE_ULTIMAX && address >> 12 != 0xd) {
    g_assert_true (address >> 13 == 4 || address >> 13 == 7);
    return &self->flash[address >= 0xe000];
  }
  if ((self->control & MODE) == MODE_16K && self->cpu.memory[PORT] == ROMS_IN && address >> 14 == 2 && !writes)
    return &self->flash[address >= 0xa000];
  return NULL;
}

static void
clock_eeprom (TwCartridge *self, gboolean bit)
{
  TwEepromChip *chip = &self->eeprom;
  const guint instruction = chip->bits >> (MAX (chip->count, INSTRUCTION_BITS) - INSTRUCTION_BITS);

  g_assert_true (self->worn || chip->busy == 0);
  if (chip->count == 0 && !bit)
    return;
  g_assert_cmpuint (chip->count, <, INSTRUCTION_BITS + WORD_BITS);
  chip->bits = chip->bits << 1 | bit;
  chip->count++;
  chip->output = chip->count > INSTRUCTION_BITS && instruction / TW_EEPROM_WORDS == OPCODE_READ &&
                 chip->words[instruction % TW_EEPROM_WORDS] >> (INSTRUCTION_BITS + WORD_BITS - chip->count) & 1;
}

static void
end_instruction (TwCartridge *self)
{
  TwEepromChip *chip = &self->eeprom;

  if (chip->count == INSTRUCTION_BITS && chip->bits / TW_EEPROM_WORDS == OPCODE_SWITCH) {
    g_assert_cmpuint ((chip->bits >> 8 & 3) % 3, ==, 0); /* the others are for the whole chip */
    chip->writable = (chip->bits >> 8 & 3) == 3;
  } else if (chip->count == INSTRUCTION_BITS + WORD_BITS && chip->bits >> 26 == OPCODE_WRITE && chip->writable) {
    chip->words[(chip->bits >> WORD_BITS) % TW_EEPROM_WORDS] = (guint16) (chip->bits | begin_operation (self));
    chip->busy = self->worn ? G_MAXUINT : 20;
  }
  chip->bits = chip->count = 0;
}

static guint8
read_eeprom (TwEepromChip *chip)
{
  chip->busy -= chip->busy > 0;
  return (chip->count > 0 ? chip->output : chip->busy == 0) << 7;
}

static guint8
read_bus (TwCpu *cpu, guint16 address)
{
  TwCartridge *self = (TwCartridge *) cpu;
  TwFlashChip *chip = find_chip (self, address, FALSE);

  if (chip != NULL)
    return read_flash (chip, flash_place (self, address));
  return address == BANK_REGISTER && self->bank & SELECT ? read_eeprom (&self->eeprom) : cpu->memory[address];
}

static void
write_bus (TwCpu *cpu, guint16 address, guint8 value)
{
  TwCartridge *self = (TwCartridge *) cpu;
  TwFlashChip *chip = find_chip (self, address, TRUE);

  if (chip != NULL) {
    write_flash (self, chip, flash_place (self, address), value);
  } else if (address == BANK_REGISTER) {
    if (self->target == TW_TARGET_GMOD2 && !(value & SELECT))
      end_instruction (self);
    else if (self->target == TW_TARGET_GMOD2 && value & ~self->bank & CLOCK)
      clock_eeprom (self, (value & DATA) != 0);
    self->bank = value;
  } else if (address == CONTROL_REGISTER) {
    self->control = value;
  } else {
    g_assert_true (address >= C64_SAVE_BUFFER && address < 0xe000);
    cpu->memory[address] = value;
  }
}

TwCartridge *
tw_cartridge_new (TwTarget target)
{
  g_autoptr (GBytes) boot = g_resources_lookup_data ("/tilewright/boot/easyflash.bin", 0, NULL);
  TwCartridge *self = g_new0 (TwCartridge, 1);

  self->target = target;
  for (int i = 0; i < 2; i++) {
    memset (self->flash[i].bytes, G_MAXUINT8, sizeof self->flash[i].bytes);
    self->flash[i].device = 0xa4;
  }
  memcpy (self->flash[1].bytes, g_bytes_get_data (boot, NULL), TW_FLASH_BANK_SIZE);
  memset (self->eeprom.words, G_MAXUINT8, sizeof self->eeprom.words);
  tw_cartridge_switch_on (self);
  return self;
}

void
tw_cartridge_switch_on (TwCartridge *self)
{
  g_autofree char *path = g_strdup_printf ("/tilewright/boot/%s-save.bin", tw_target_info (self->target)->name);
  g_autoptr (GBytes) driver = g_resources_lookup_data (path, 0, NULL);
  TwCpu *cpu = &self->cpu;

  for (guint i = 0; i < TW_CPU_MEMORY_SIZE; i++)
    cpu->memory[i] = (guint8) noise (i + self->operations);
  memset (&cpu->is_io[0x10], TRUE, TW_CPU_PAGES - 0x10);
  cpu->read = read_bus;
  cpu->write = write_bus;
  cpu->s = G_MAXUINT8;
  cpu->p = 0;
  cpu->memory[PORT] = ROMS_OUT;
  tw_cpu_load (cpu, C64_SAVE_DRIVER, driver);
  for (int i = 0; i < 2; i++)
    self->flash[i].command = self->flash[i].step = self->flash[i].status = self->flash[i].busy = 0;
  self->eeprom.bits = self->eeprom.count = self->eeprom.busy = self->eeprom.writable = 0;
  self->control = MODE_OFF;
  self->bank = self->last = 0;
}

TwCallEnd
tw_cartridge_call (TwCartridge *self, guint16 address, guint8 a, guint16 xy)
{
  TwCpu *cpu = &self->cpu;
  const guint64 limit = cpu->cycles + MAX_CYCLES;
  const guint8 port = cpu->memory[PORT], stack = cpu->s;

  memcpy (&cpu->memory[CALLER], (guint8[]){ 0x20, address & 0xff, address >> 8 }, 3);
  cpu->pc = CALLER;
  cpu->a = a;
  cpu->x = xy & 0xff;
  cpu->y = xy >> 8;
  while (cpu->pc != CALLER + 3) {
    if (tw_cpu_step (cpu) != TW_CPU_OK || cpu->cycles > limit)
      g_error ("the driver is lost at $%04x", cpu->pc);
    if (is_cut (self))
      return TW_CALL_CUT;
  }
  g_assert_true (cpu->memory[PORT] == port && cpu->s == stack && !(cpu->p & TW_CPU_NO_IRQ));
  return cpu->p & TW_CPU_CARRY ? TW_CALL_FAILED : TW_CALL_DONE;
}

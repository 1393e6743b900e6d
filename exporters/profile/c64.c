#include "exporters/profile/c64.h"

#include "c64runtime/include/layout.h"
#include "model/cpu/instructions.h"

#include <string.h>

#define RUN_STOP 0x80 /* in its row of the keyboard */

enum {
  CONTROL_Y = 0x11,
  RASTER = 0x12,
  SPRITE_ENABLE = 0x15,
  EXPAND_Y = 0x17,
  IRQ_STATUS = 0x19,
  IRQ_ENABLE = 0x1a,

  SID = 0xd400,
  POT_X = 0xd419,
  COLOURS = 0xd800,
  CIA1 = 0xdc00,
  CIA2 = 0xdd00,
  TIMER_B = CIA2 + 6,
  CONTROL_B = CIA2 + 15,
};

#define CPU_PORT 1
#define DISPLAY_ON 0x10
#define FORCE_LOAD 0x10
#define TIMER_DELAY 3

#define FIRST_TEXT_LINE 0x30
#define LAST_TEXT_LINE 0xf7
#define SPRITE_LINES 21

/* Cycles of a line. The VIC asks for the bus three cycles before it needs it, in which the processor can only write. */
#define FIRST_TEXT_FETCH 12
#define LAST_TEXT_FETCH 54
#define SPRITES_END 16
#define SPRITE_FETCH_CYCLES 5

#define JSR_WRITES 0x18
#define INTERRUPT_WRITES 0x1c

static void
compare_raster (TwC64 *self)
{
  const gboolean matches = self->raster == (self->vic[RASTER] | (self->vic[CONTROL_Y] & 0x80) << 1);

  self->vic[IRQ_STATUS] |= matches && !self->matched;
  self->matched = matches;
}

static void
start_line (TwC64 *self)
{
  self->raster = self->line;
  if (self->line == FIRST_TEXT_LINE)
    self->shows_text = (self->vic[CONTROL_Y] & DISPLAY_ON) != 0;
  else if (self->line > LAST_TEXT_LINE)
    self->shows_text = FALSE;
  compare_raster (self);
}

static void
start_sprites (TwC64 *self)
{
  for (int i = 0, idle = self->vic[SPRITE_ENABLE] & ~self->fetching; idle != 0; i++, idle >>= 1) {
    if ((idle & 1) && self->vic[2 * i + 1] == (guint8) self->raster) {
      self->fetching |= 1 << i;
      self->lines_left[i] = SPRITE_LINES << (self->vic[EXPAND_Y] >> i & 1);
    }
  }
}

static void
end_sprites (TwC64 *self)
{
  for (int i = 0; self->fetching >> i != 0; i++) {
    if ((self->fetching >> i & 1) && --self->lines_left[i] == 0)
      self->fetching &= ~(1 << i);
  }
}

static inline void
advance (TwC64 *self)
{
  self->clock++;
  if (++self->cycle > self->line_cycles) {
    self->cycle = 1;
    self->line = self->line + 1 < self->lines ? self->line + 1 : 0;
    if (self->line != 0)
      start_line (self);
  } else if (self->cycle == 2 && self->line == 0) {
    start_line (self);
  } else if (self->cycle == SPRITES_END) {
    end_sprites (self);
  } else if (self->cycle == self->first_fetch || self->cycle == self->first_fetch + 1) {
    start_sprites (self);
  }
}

static inline gboolean
asks_for_interrupt (const TwC64 *self)
{
  return self->vic[IRQ_STATUS] & self->vic[IRQ_ENABLE] & 1;
}

/* Lets the beam go on until the processor can have its next cycle. */
static inline void
await_bus (TwC64 *self)
{
  while (!(self->writes_left & 1)) {
    if (((self->raster ^ self->vic[CONTROL_Y]) & 7) == 0 && self->shows_text && self->cycle >= FIRST_TEXT_FETCH &&
        self->cycle <= LAST_TEXT_FETCH)
      self->bad_line_cycles++;
    else if (self->fetching & self->fetches_at[self->cycle])
      self->sprite_cycles++;
    else
      return;
    self->polled[0] = asks_for_interrupt (self);
    advance (self);
  }
}

/* Brings the beam to the instruction's last cycle, in which it reads or writes its operand. `polled` then has the
 * interrupt line in the two cycles before. */
static inline void
catch_up (TwC64 *self)
{
  for (; self->timed + 1 < self->cpu->cycles; self->timed++) {
    await_bus (self);
    self->polled[1] = self->polled[0];
    self->polled[0] = asks_for_interrupt (self);
    self->writes_left >>= 1;
    advance (self);
  }
  await_bus (self);
}

static gboolean
shows_io (const TwCpu *cpu)
{
  return (cpu->memory[CPU_PORT] & 7) > 4;
}

/* It never reads 0, but the latch twice. */
static guint16
read_timer (const TwC64 *self)
{
  const guint phase = (MAX (self->clock, self->timer_start) - self->timer_start) % (self->timer_latch + 1U);

  return phase == self->timer_latch ? self->timer_latch : self->timer_latch - phase;
}

#define LAST_SPRITE_COLOUR 0x2e /* a C64 has no registers after it */

static guint8
read_vic (const TwC64 *self, guint number)
{
  switch (number) {
  case CONTROL_Y:
    return (self->vic[CONTROL_Y] & 0x7f) | (self->raster >> 8) << 7;
  case RASTER:
    return (guint8) self->raster;
  default:
    return number > LAST_SPRITE_COLOUR ? 0xff : self->vic[number];
  }
}

static guint8
read_io (TwCpu *cpu, guint16 address)
{
  TwC64 *self = cpu->user_data;

  if (!shows_io (cpu))
    return cpu->memory[address];
  catch_up (self);
  if (address < SID)
    return read_vic (self, address % TW_VIC_REGISTERS);
  if (address >= COLOURS && address < CIA1)
    return self->colours[address - COLOURS];
  if (address == CIA1)
    return (guint8) ~(self->joystick & C64_JOY_ALL);
  if (address == CIA1 + 1)
    return (guint8) ~(self->joystick & C64_JOY_MENU ? RUN_STOP : 0);
  if (address == POT_X)
    return self->joystick & C64_JOY_SECOND ? 0 : G_MAXUINT8;
  if (address == TIMER_B || address == TIMER_B + 1)
    return (guint8) (read_timer (self) >> 8 * (address - TIMER_B));
  return address >= CIA2 && address < CIA2 + sizeof self->cia_ports ? self->cia_ports[address - CIA2] : 0;
}

static void
write_vic (TwC64 *self, guint number, guint8 value)
{
  self->vic[number] = number == IRQ_STATUS ? self->vic[number] & ~value : value;
  if (number == CONTROL_Y && self->raster == FIRST_TEXT_LINE && (value & DISPLAY_ON))
    self->shows_text = TRUE;
  if (number == CONTROL_Y || number == RASTER)
    compare_raster (self);
}

static void
write_io (TwCpu *cpu, guint16 address, guint8 value)
{
  TwC64 *self = cpu->user_data;

  if (!shows_io (cpu)) {
    cpu->memory[address] = value;
    return;
  }
  catch_up (self);
  if (address < SID)
    write_vic (self, address % TW_VIC_REGISTERS, value);
  else if (address >= COLOURS && address < CIA1)
    self->colours[address - COLOURS] = value & 0x0f;
  else if (address >= CIA2 && address < CIA2 + sizeof self->cia_ports)
    self->cia_ports[address - CIA2] = value;
  else if (address == TIMER_B)
    self->timer_latch = (self->timer_latch & 0xff00) | value;
  else if (address == TIMER_B + 1)
    self->timer_latch = (self->timer_latch & 0xff) | value << 8;
  else if (address == CONTROL_B && (value & FORCE_LOAD))
    self->timer_start = self->clock + TIMER_DELAY;
}

static guint8
find_writes (const char *operation, const char *mode, int cycles)
{
  if (strstr ("sta stx sty pha php", operation) != NULL) /* untranslated */
    return 1 << (cycles - 1);
  if (strstr ("inc dec asl lsr rol ror", operation) != NULL && strcmp (mode, "implied") != 0) /* untranslated */
    return 3 << (cycles - 2);
  return 0;
}

TwC64 *
tw_c64_new (gboolean ntsc)
{
  TwC64 *self = g_new0 (TwC64, 1);

  self->cpu = tw_cpu_new ();
  self->cpu->read = read_io;
  self->cpu->write = write_io;
  self->cpu->user_data = self;
  memset (self->cpu->is_io + 0xd0, TRUE, 0x10);
  self->line_cycles = (int) tw_line_cycles (ntsc);
  self->lines = (int) tw_frame_cycles (ntsc) / self->line_cycles;
  self->cycle = 1;
  self->first_fetch = LAST_TEXT_FETCH + (ntsc ? 2 : 1);
  for (int sprite = 0; sprite < TW_VIC_SPRITES; sprite++) {
    for (int i = 0; i < SPRITE_FETCH_CYCLES; i++)
      self->fetches_at[(self->first_fetch - 1 + 2 * sprite + i) % self->line_cycles + 1] |= 1 << sprite;
  }
#define OPCODE(code, operation, mode, cycles) self->writes[code] = find_writes (#operation, #mode, cycles);
#include "model/cpu/opcodes.def"
#undef OPCODE
  self->writes[TW_OPCODE_JSR] = JSR_WRITES;
  return self;
}

void
tw_c64_free (TwC64 *self)
{
  g_free (self->cpu);
  g_free (self);
}

TwCpuStatus
tw_c64_step (TwC64 *self)
{
  TwCpu *cpu = self->cpu;
  const guint8 opcode = cpu->memory[cpu->pc], flags = cpu->p;
  const guint64 start = cpu->cycles;
  const gboolean interrupted = self->interrupt_due;
  gboolean early;

  self->timed = start;
  self->writes_left = interrupted ? INTERRUPT_WRITES : self->writes[opcode];
  if (interrupted) {
    cpu->p &= ~TW_CPU_NO_IRQ; /* after SEI it is too late for that, though the flag is pushed */
    tw_cpu_irq (cpu);
    cpu->memory[0x100 + (guint8) (cpu->s + 1)] |= flags & TW_CPU_NO_IRQ;
  } else if (tw_cpu_step (cpu) != TW_CPU_OK) {
    return TW_CPU_UNDOCUMENTED;
  }
  catch_up (self);
  early = (opcode & 0x1f) == 0x10 && cpu->cycles - start == 3; /* a branch within its page polls a cycle sooner */
  self->interrupt_due =
      !interrupted && self->polled[early] && !((opcode == TW_OPCODE_RTI ? cpu->p : flags) & TW_CPU_NO_IRQ);
  self->polled[0] = asks_for_interrupt (self);
  advance (self);
  return TW_CPU_OK;
}

/* Our core in a C64, as far as time goes: the beam and its interrupt, the cycles that the VIC takes for bad lines and
 * sprites, and CIA 2's timer B. It has no ROM, picture or sound, and no other timer or interrupt. */
#pragma once

#include "model/cpu/cpu.h"

#define TW_VIC_REGISTERS 0x40
#define TW_VIC_SPRITES 8
#define TW_LONGEST_LINE 65

typedef struct {
  TwCpu *cpu;     /* its `cycles` leave out those that the VIC takes */
  guint joystick; /* C64_JOY_ bits, in port 2 */

  int line_cycles, lines;
  int line, cycle; /* of the next instruction's start; a line's cycles count from 1 */
  guint64 clock;
  guint64 bad_line_cycles, sprite_cycles; /* for which the processor has been held up */
  gboolean interrupt_due;

  guint8 vic[TW_VIC_REGISTERS];
  guint16 timer_latch;
  guint64 timer_start; /* when it last held the latch */

  /* Private */
  int raster;
  gboolean matched, shows_text, polled[2];
  int first_fetch;
  guint8 fetching, lines_left[TW_VIC_SPRITES];
  guint8 fetches_at[TW_LONGEST_LINE + 1]; /* the sprites that need the bus in each cycle */
  guint8 writes[256];                     /* for each opcode, a bit for each of its cycles that writes */
  guint8 writes_left;
  guint64 timed; /* how many of the processor's cycles the beam has passed */
  guint8 colours[0x400], cia_ports[4];
} TwC64;

TwC64 *tw_c64_new (gboolean ntsc);
void tw_c64_free (TwC64 *self);

/* Runs an instruction, or enters the interrupt handler if that is due. */
TwCpuStatus tw_c64_step (TwC64 *self);

static inline guint
tw_line_cycles (gboolean ntsc)
{
  return ntsc ? 65 : 63;
}

static inline guint
tw_frame_cycles (gboolean ntsc)
{
  return (ntsc ? 263 : 312) * tw_line_cycles (ntsc);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwC64, tw_c64_free)

#include "exporters/profile/loader.h"

#include "exporters/profile/labels.h"

#define CPU_PORT 1
#define BANK_IO 0x35
#define STACK 0x100

static gboolean
load_file (const TwStandInLoader *self, TwCpu *cpu, guint number)
{
  const GArray *files = self->build->files;

  return number < files->len && tw_stand_in_put (cpu, g_array_index (files, TwBuildFile, number).content);
}

static gboolean
unpack_map (const TwStandInLoader *self, TwCpu *cpu)
{
  const C64Place *place = (const C64Place *) &cpu->memory[tw_profile_address ("destination")];

  return tw_stand_in_put_map (cpu, tw_destination_area (self->build->compiled, place));
}

static gboolean
use_record (TwStandInLoader *self, TwCpu *cpu)
{
  const guint size = cpu->x | cpu->y << 8;

  if (cpu->a >= G_N_ELEMENTS (self->records) || size > C64_MAX_RECORD_BYTES)
    return FALSE;
  if (cpu->pc == TW_SAVE_READ)
    memcpy (&cpu->memory[C64_SAVE_BUFFER], self->records[cpu->a], size);
  else
    memcpy (self->records[cpu->a], &cpu->memory[C64_SAVE_BUFFER], size);
  cpu->p &= ~TW_CPU_CARRY;
  return TRUE;
}

void
tw_stand_in_boot (TwStandInLoader *self, TwCpu *cpu)
{
  self->visit = self->build->compiled->features & C64_FEATURE_SAVES ? tw_profile_address ("visit_medium") : 0;
  self->unpack = tw_profile_address ("unpack_map_stream");
  cpu->memory[CPU_PORT] = BANK_IO;
  cpu->memory[TW_LOADER_IS_GENTLE] = 0x80;
  tw_put_word (&cpu->memory[TW_LOAD_TO], C64_ENGINE_START);
  load_file (self, cpu, C64_ENGINE_FILE);
  cpu->pc = C64_ENGINE_START;
}

gboolean
tw_stand_in_is_called (TwStandInLoader *self, const TwCpu *cpu)
{
  if (cpu->pc == self->visit)
    self->visit_stack = cpu->s;
  else if (cpu->s > self->visit_stack)
    self->visit_stack = 0;
  return cpu->pc == TW_LOADER_LOAD || cpu->pc == self->unpack || cpu->pc == TW_LOADER_FIND ||
         (self->visit_stack != 0 && (cpu->pc == TW_SAVE_READ || cpu->pc == TW_SAVE_WRITE));
}

gboolean
tw_stand_in_serve (TwStandInLoader *self, TwCpu *cpu)
{
  gboolean done = TRUE;

  if (cpu->pc == TW_LOADER_LOAD)
    done = load_file (self, cpu, cpu->a);
  else if (cpu->pc == self->unpack)
    done = unpack_map (self, cpu);
  else if (cpu->pc == TW_LOADER_FIND)
    cpu->p |= TW_CPU_CARRY; /* a game on several sides asks only which one this is */
  else
    done = use_record (self, cpu);
  if (done) {
    cpu->pc = (cpu->memory[STACK + (guint8) (cpu->s + 1)] | cpu->memory[STACK + (guint8) (cpu->s + 2)] << 8) + 1;
    cpu->s += 2;
  }
  return done;
}

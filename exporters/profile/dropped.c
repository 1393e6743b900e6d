#include "exporters/profile/dropped.h"

#include "c64runtime/include/layout.h"
#include "exporters/profile/labels.h"

#define MAX_CYCLES 20000
#define FIRST_SLOT 64

static guint8
peek (const TwCpu *cpu, const char *label)
{
  return cpu->memory[tw_profile_address (label)];
}

static guint
count_parts (const TwCpu *cpu, guint8 actor)
{
  static const guint8 cached[] = { 0xa9, FIRST_SLOT, 0x60 }; /* LDA #, RTS: the cache has no room for so many */
  g_autofree TwCpu *copy = g_memdup2 (cpu, sizeof *cpu);
  const guint16 drawn = tw_profile_address ("draw_actor_drawn");
  const guint8 start = peek (cpu, "sprites_start");

  memset (copy->is_io, FALSE, sizeof copy->is_io);
  memcpy (&copy->memory[tw_profile_address ("cache_image")], cached, sizeof cached);
  copy->memory[tw_profile_address ("sprites_end")] = start;
  copy->memory[tw_profile_address ("sprites_max")] = start + C64_MAX_SPRITES;
  copy->x = actor;
  copy->pc = tw_profile_address ("draw_actor_shown");
  while (copy->pc != drawn) {
    if (tw_cpu_step (copy) != TW_CPU_OK || copy->cycles - cpu->cycles > MAX_CYCLES)
      return 0;
  }
  return (guint8) (copy->x - start);
}

guint
tw_count_refused_parts (const TwCpu *cpu)
{
  return count_parts (cpu, cpu->x);
}

guint
tw_count_cut_parts (const TwCpu *cpu)
{
  const guint drawn = cpu->x - peek (cpu, "sprites_end");
  const guint wanted = cpu->x >= peek (cpu, "sprites_max") ? count_parts (cpu, peek (cpu, "current_actor")) : 0;

  return wanted - MIN (drawn, wanted);
}

#include "exporters/profile/profile.h"

#include <glib/gi18n.h>

#include "exporters/activity.h"
#include "exporters/profile/labels.h"
#include "exporters/profile/loader.h"
#include "exporters/profile/tally.h"
#include "exporters/refusal.h"
#include "model/error.h"

#define MAX_TURN_CYCLES 20000000 /* a turn may hold a door's frames and a fade */

static gboolean
play (TwProfile *profile, const TwBuild *build, const GByteArray *joystick, GCancellable *cancellable, GError **error)
{
  g_autoptr (TwC64) c64 = tw_c64_new (profile->ntsc);
  g_autoptr (TwTally) tally = tw_tally_new (profile, build, c64);
  g_autofree TwStandInLoader *loader = g_new0 (TwStandInLoader, 1);
  const guint16 turn_start = tw_profile_address ("play"), game_start = tw_profile_address ("begin_game");
  TwCpu *cpu = c64->cpu;
  guint64 deadline = MAX_TURN_CYCLES;
  guint turn = 0;

  tw_activity_step (N_ ("profiling"));
  tw_activity_expect (joystick->len);
  loader->build = build;
  tw_stand_in_boot (loader, cpu);
  while (c64->clock < deadline) {
    if (c64->interrupt_due) {
      /* The instruction's turn comes after the interrupt. */
    } else if (cpu->pc == turn_start) {
      if (turn == joystick->len)
        return TRUE;
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      c64->joystick = joystick->data[turn++];
      tw_activity_advance (1);
      deadline = c64->clock + MAX_TURN_CYCLES;
    } else if (cpu->pc == game_start) {
      cpu->memory[C64_HEAP_START + offsetof (C64Game, continues)] = 0;
    } else if (tw_stand_in_is_called (loader, cpu)) {
      if (!tw_stand_in_serve (loader, cpu))
        break;
      tw_tally_unwind (tally);
      continue;
    }
    if (tw_tally_step (tally, turn) != TW_CPU_OK)
      return tw_fail (error, TW_ERROR_PROGRAM,
                      "In frame %u of the recording the game runs opcode $%02x at $%04x. It has crashed, or a module "
                      "uses an undocumented instruction, which cannot be profiled.",
                      turn, cpu->memory[cpu->pc], cpu->pc);
  }
  if (c64->clock < deadline)
    return tw_fail (error, TW_ERROR_PROGRAM, "The game has crashed at $%04x, in frame %u of the recording.", cpu->pc,
                    turn);
  return tw_fail (error, TW_ERROR_PROGRAM, "The game hangs at $%04x, in frame %u of the recording.", cpu->pc, turn);
}

TwProfile *
tw_profile (const TwBuild *build, const GByteArray *joystick, gboolean ntsc, GCancellable *cancellable, GError **error)
{
  g_autoptr (TwProfile) profile = NULL;

  if (!tw_refuse_errors (build->problems, error))
    return NULL;
  profile = g_atomic_rc_box_new0 (TwProfile);
  profile->snapshot = tw_snapshot_ref (build->snapshot);
  profile->ntsc = ntsc;
  profile->budget = 2 * tw_frame_cycles (ntsc);
  profile->owners = g_ptr_array_new_with_free_func (g_free);
  profile->ticks = g_array_new (FALSE, FALSE, sizeof (TwTick));
  profile->shares = g_array_new (FALSE, FALSE, sizeof (TwShare));
  return play (profile, build, joystick, cancellable, error) ? g_steal_pointer (&profile) : NULL;
}

static void
clear_profile (gpointer data)
{
  TwProfile *profile = data;

  g_ptr_array_unref (profile->owners);
  g_array_unref (profile->ticks);
  g_array_unref (profile->shares);
  g_array_unref (profile->crossings);
  tw_snapshot_unref (profile->snapshot);
}

void
tw_profile_unref (TwProfile *profile)
{
  g_atomic_rc_box_release_full (profile, clear_profile);
}

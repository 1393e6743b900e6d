#include "exporters/reach/hands.h"

#include "exporters/reach/steering.h"
#include "model/cpu/instructions.h"

#define PATIENCE 10000      /* turns */
#define SCREEN_PATIENCE 400 /* turns; an ending never closes */
#define MOMENT 24
#define WHILE 70
#define VOLLEY 48
#define TELEPORT (16 * C64_PIXEL) /* farther than any turn's movement */

gboolean
tw_goal_is_met (const TwGoal *goal, const TwMachine *machine)
{
  const TwBody body = tw_body_read (machine->cpu->memory);
  const gboolean rests = tw_snapshot_game (machine->snapshot)->vehicle.kind == TW_PLAYER_SHIP
                             ? tw_body_hovers (&body)
                             : body.state != C64_STATE_AIR && body.speed_x == 0;

  return tw_machine_area (machine) == goal->area && tw_rect_contains (goal->tiles, tw_body_tile (&body)) &&
         (!goal->stand || (rests && body.held == 0));
}

static gboolean
has_ended (const TwHands *hands)
{
  return hands->arrived || hands->error != NULL;
}

/* A screen cuts the game's loop short, after the instruction that reads the joystick. */
gboolean
tw_hands_in_screen (const TwHands *hands)
{
  return tw_machine_at (hands->machine, "port_in_play")[3] == TW_OPCODE_RTS;
}

static gboolean
has_control (const TwHands *hands)
{
  const TwMachine *machine = hands->machine;

  return !tw_hands_in_screen (hands) && tw_machine_byte (machine, "panel_taken") == 0 &&
         tw_machine_byte (machine, "joystick_ignored") == 0 && tw_machine_byte (machine, "player_down") == 0 &&
         (!(machine->game->features & C64_FEATURE_ACTORS) || tw_machine_byte (machine, "script_errand") == 0);
}

void
tw_hands_hold (TwHands *hands, guint joystick, guint turns)
{
  for (guint i = 0; i < turns && !has_ended (hands); i++) {
    g_byte_array_append (hands->joystick, &(guint8){ joystick }, 1);
    hands->arrived = tw_machine_turn (hands->machine, joystick, &hands->error) && hands->goal != NULL &&
                     tw_goal_is_met (hands->goal, hands->machine) && (!hands->goal->stand || has_control (hands));
  }
}

static guint
tap_fire (const TwHands *hands)
{
  return hands->joystick->len % 8 < 4 ? 0 : C64_JOY_FIRE;
}

/* Fire turns a terminal's pages. In a shop, up goes from the first entry to the last, which leaves it. */
static gboolean
leave_screen (TwHands *hands)
{
  static const guint8 keys[] = { 0, C64_JOY_UP, 0, C64_JOY_FIRE };

  for (guint turn = 0; turn < SCREEN_PATIENCE && tw_hands_in_screen (hands); turn++)
    tw_hands_hold (hands, keys[turn % G_N_ELEMENTS (keys)], 1);
  return !tw_hands_in_screen (hands);
}

void
tw_hands_wait_for_control (TwHands *hands)
{
  for (int turn = 0, quiet = TW_SCRIPT_TURNS; turn < PATIENCE && !has_ended (hands); turn++) {
    if (tw_hands_in_screen (hands) && (hands->stays_in_screens || !leave_screen (hands)))
      return;
    quiet = has_control (hands) ? quiet + 1 : 0;
    if (quiet > TW_SCRIPT_TURNS)
      return;
    tw_hands_hold (hands, tw_machine_byte (hands->machine, "panel_taken") != 0 ? tap_fire (hands) : 0, 1);
  }
}

static void
perform (TwHands *hands, TwTechnique technique, gboolean shooting)
{
  const guint8 *memory = hands->machine->cpu->memory;
  const TwCompiledArea *area = tw_machine_area (hands->machine);
  TwBody body = tw_body_read (memory);
  const TwMoveRules rules = tw_move_rules (hands->machine->snapshot);
  TwAttempt attempt = tw_attempt (technique, &body, &rules);
  guint joystick = 0;

  while (!has_ended (hands) && tw_attempt_next (&attempt, &body, &joystick)) {
    tw_hands_hold (hands, joystick | (shooting ? tap_fire (hands) : 0), 1);
    body = tw_body_read (memory);
    if (!has_control (hands) || tw_machine_area (hands->machine) != area ||
        MAX (ABS (body.x - attempt.last.x), ABS (body.y - attempt.last.y)) > TELEPORT)
      break;
  }
  tw_hands_wait_for_control (hands);
}

void
tw_hands_move (TwHands *hands, TwTechnique technique, TwManner manner)
{
  const gboolean shooting = manner == TW_MANNER_SHOOTING && technique.armed;

  if (shooting) {
    tw_hands_hold (hands, technique.way < 0 ? C64_JOY_LEFT : technique.way > 0 ? C64_JOY_RIGHT : 0, 1);
    for (int i = 0; i < VOLLEY; i++)
      tw_hands_hold (hands, tap_fire (hands), 1);
  } else if (manner == TW_MANNER_TWICE) {
    perform (hands, technique, FALSE);
  }
  if (manner != TW_MANNER_PLAIN && !shooting)
    tw_hands_hold (hands, 0, manner == TW_MANNER_AFTER_A_WHILE ? WHILE : manner == TW_MANNER_SHOOTING ? 1 : MOMENT);
  tw_hands_wait_for_control (hands);
  perform (hands, technique, shooting);
}

int
tw_hands_health (const TwHands *hands)
{
  return hands->machine->game->features & C64_FEATURE_ACTORS ? tw_machine_byte (hands->machine, "actor_health") : 0;
}

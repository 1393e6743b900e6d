#include "exporters/reach/runner.h"

#include "exporters/link/address.h"
#include "model/cpu/cpu.h"
#include "model/cpu/instructions.h"

#define FALL_COST 100 /* turns, for each row of a fall that hurts */
#define TURN_CYCLES 100000

/* Reads of these pages are answered from the course: one for the links, and one for each row of the map. */
#define LINK_PAGE 0x4f
#define FIRST_ROW_PAGE 0x50

typedef struct {
  TwCpu cpu; /* first, for the hook */
  guint16 step, stand, feel, follow_link, area, worked, link_kind, probe_x, probe_y;
  guint8 tile; /* the number that the last cell was given */

  GQuark rules_key; /* of the code in its memory */
  gboolean lifts_away;

  const TwCourse *course;
  TwOffset origin;
  GArray *questions, *trail;
  TwRun run;
} Runner;

static void
runner_free (gpointer data)
{
  Runner *runner = data;

  g_array_unref (runner->questions);
  g_array_unref (runner->trail);
  g_free (runner);
}

static TwQuestion
ask (Runner *runner, guint8 topic, guint8 x, guint8 y)
{
  TwQuestion question = { { x - runner->origin.x, y - runner->origin.y }, topic, 0 };
  const TwQuestion *asked = (const TwQuestion *) runner->questions->data;

  for (guint i = runner->questions->len; i-- > 0;) {
    if (memcmp (&asked[i], &question, offsetof (TwQuestion, answer)) == 0)
      return asked[i];
  }
  question.answer = tw_course_answer (runner->course, topic, x, y);
  g_array_append_val (runner->questions, question);
  return question;
}

/* The list of links has one that covers everything, or none. A cell gets the next tile number in turn. */
static guint8
on_read (TwCpu *cpu, guint16 address)
{
  Runner *runner = (Runner *) cpu;
  C64Tileset *tileset = (C64Tileset *) &cpu->memory[C64_TILESET_START];
  guint16 cell;

  if (address == LINK_PAGE << 8) {
    const guint8 kind = cpu->memory[runner->link_kind];

    runner->run.outcome.link = ask (runner, kind, cpu->memory[runner->probe_x + 1], cpu->memory[runner->probe_y + 1]);
    return runner->run.outcome.link.answer ? kind : 0;
  }
  if (address >> 8 == LINK_PAGE)
    return cpu->memory[address];
  cell = ask (runner, TW_ASK_CELL, (address & 0xff) / 2, (address >> 8) - FIRST_ROW_PAGE).answer;
  if (cell & TW_CELL_LEAVES && runner->lifts_away)
    cell &= ~C64_COLLISION_GROUND;
  runner->tile++;
  tileset->collision[runner->tile] = (guint8) cell & ~TW_CELL_TAKES_UP;
  tileset->colour_top_right[runner->tile] = cell >> 8;
  return runner->tile;
}

static Runner *
runner_new (void)
{
  Runner *runner = g_new0 (Runner, 1);

  runner->questions = g_array_new (FALSE, FALSE, sizeof (TwQuestion));
  runner->trail = g_array_new (FALSE, FALSE, sizeof (TwOffset));
  runner->step = tw_engine_address ("step_player");
  runner->stand = tw_engine_address ("stand_player");
  runner->feel = tw_engine_address ("feel_surface");
  runner->follow_link = tw_engine_address ("follow_link");
  runner->area = tw_engine_address ("area");
  runner->worked = tw_engine_address ("object_worked");
  runner->link_kind = tw_engine_address ("link_kind");
  runner->probe_x = tw_engine_address ("probe_x");
  runner->probe_y = tw_engine_address ("probe_y");
  return runner;
}

static void
load_rules (Runner *runner, const TwCourse *course)
{
  guint8 *memory = runner->cpu.memory;
  const guint end = tw_move_rules_load (&course->rules, memory);

  g_assert (end <= LINK_PAGE << 8);
  runner->rules_key = course->rules_key;
  memory[tw_engine_address ("player_down")] = 0;
  memory[tw_engine_address ("activate_objects")] = TW_OPCODE_RTS;
  ((C64Game *) &memory[C64_HEAP_START])->start_sound[0] = TW_OPCODE_RTS;
  memory[runner->follow_link] = memory[tw_engine_address ("return_to_entry")] = TW_OPCODE_JAM;

  runner->cpu.read = on_read;
  runner->cpu.is_io[LINK_PAGE] = TRUE;
  tw_put_word (&memory[tw_engine_address ("links")], LINK_PAGE << 8);
  *(C64Link *) &memory[LINK_PAGE << 8] = (C64Link){ .bounds = { 0, G_MAXUINT8, 0, G_MAXUINT8 } };
  for (int row = 0; row <= C64_MAX_AREA_SIDE; row++) {
    memory[tw_engine_address ("row_high") + row] = FIRST_ROW_PAGE + row;
    runner->cpu.is_io[FIRST_ROW_PAGE + row] = TRUE;
  }
}

static Runner *
begin (const TwCourse *course, const TwBody *from)
{
  static GPrivate own = G_PRIVATE_INIT (runner_free);
  Runner *runner = g_private_get (&own);
  C64Area *area;

  if (runner == NULL)
    g_private_set (&own, runner = runner_new ());
  if (runner->rules_key != course->rules_key)
    load_rules (runner, course);
  runner->lifts_away = FALSE;
  runner->course = course;
  runner->origin = (TwOffset){ from->x >> 8, from->y >> 8 };
  runner->run = (TwRun){ 0 };
  g_array_set_size (runner->questions, 0);
  g_array_set_size (runner->trail, 0);

  area = (C64Area *) &runner->cpu.memory[runner->area];
  area->width[0] = (guint8) course->width;
  area->height[0] = (guint8) course->height;
  area->touch_links[0] = course->touch_links;
  ((C64Game *) &runner->cpu.memory[C64_HEAP_START])->features[0] = course->armed ? C64_FEATURE_ARMED : 0;
  tw_body_write (from, runner->cpu.memory);
  return runner;
}

/* Returns FALSE if the player has left. */
static gboolean
call (Runner *runner, guint16 routine, TwBody *body)
{
  TwCpu *cpu = &runner->cpu;
  gboolean stays;

  ask (runner, TW_ASK_BORDERS, body->x >> 8, body->y >> 8);
  if (body->stance == C64_STANCE_THROW)
    ask (runner, TW_ASK_MARGINS, body->x >> 8, body->y >> 8);
  cpu->pc = 0;
  cpu->s = G_MAXUINT8;
  stays = tw_cpu_call (cpu, routine, TURN_CYCLES, NULL) == TW_CPU_OK;
  if (!stays)
    runner->run.outcome.kind = cpu->pc == runner->follow_link ? TW_MOVE_LINK : TW_MOVE_HAZARD;
  *body = tw_body_read (cpu->memory);
  return stays;
}

static gboolean
take_turn (Runner *runner, TwBody *body, guint joystick)
{
  TwPoint tile = tw_body_tile (body);
  const GArray *trail = runner->trail;
  TwOffset offset;

  runner->cpu.memory[runner->worked] = runner->course->armed && joystick & ~body->held & C64_JOY_UP &&
                                       ask (runner, TW_ASK_CELL, tile.x, tile.y).answer & TW_CELL_TAKES_UP;
  runner->cpu.a = joystick;
  if (!call (runner, runner->step, body))
    return FALSE;
  tile = tw_body_tile (body);
  offset = (TwOffset){ tile.x - runner->origin.x, tile.y - runner->origin.y };
  if (trail->len == 0 || memcmp (&g_array_index (trail, TwOffset, trail->len - 1), &offset, sizeof offset) != 0)
    g_array_append_val (runner->trail, offset);
  return TRUE;
}

const TwRun *
tw_run_technique (const TwCourse *course, const TwBody *from, TwTechnique technique, GArray *bodies)
{
  Runner *runner = begin (course, from);
  TwOutcome *outcome = &runner->run.outcome;
  TwAttempt attempt = tw_attempt (technique, from, &course->rules);
  TwBody body = *from;
  guint joystick = 0;
  int fallen = 0; /* before the last turn, which mostly adds a row */

  if (technique.action == TW_DO_ARRIVE && call (runner, runner->stand, &body))
    call (runner, runner->feel, &body);
  while (outcome->kind == TW_MOVE_WITHIN && tw_attempt_next (&attempt, &body, &joystick)) {
    fallen = body.rows_fallen;
    runner->lifts_away = technique.past_lifts && attempt.flown;
    if (attempt.takes_off && technique.lift > 0) {
      body.y -= technique.lift * C64_PIXEL;
      tw_body_write (&body, runner->cpu.memory);
    }
    if (take_turn (runner, &body, joystick) && bodies != NULL)
      g_array_append_val (bodies, body);
  }
  outcome->body = body;
  outcome->body.x -= runner->origin.x << 8;
  outcome->body.y -= runner->origin.y << 8;
  outcome->flown = attempt.flown;
  outcome->swings = attempt.swings;
  outcome->frames = attempt.turns;
  if (course->rules.safe_fall > 0 && body.state == C64_STATE_GROUND)
    outcome->frames += FALL_COST * MAX (fallen + 1 - course->rules.safe_fall, 0);
  outcome->trail_length = runner->trail->len;
  outcome->trail = (const TwOffset *) runner->trail->data;
  runner->run.question_count = runner->questions->len;
  runner->run.questions = (const TwQuestion *) runner->questions->data;
  return &runner->run;
}

TwMove
tw_outcome_move (const TwOutcome *outcome, const TwCourse *course, const TwBody *from)
{
  TwMove move = { outcome->kind, outcome->frames, 0, outcome->body };
  const TwPoint probe = tw_offset_tile (outcome->link.at, from);

  move.body.x += from->x & 0xff00;
  move.body.y += from->y & 0xff00;
  if (move.kind == TW_MOVE_LINK)
    move.to = tw_course_find_link (course, outcome->link.topic, probe.x, probe.y);
  return move;
}

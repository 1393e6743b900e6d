/* Sorting and planning parts, and finding the beam. */
#include "exporters/link/link.h"
#include "model/sprites/multiplex.h"
#include "tests/c64runtime/player.h"
#include "tests/support/engine.h"

#define LIST_SIZE (C64_MAX_SPRITES + 1)
#define LIST_END 0xff

static TwMachine *
start (void)
{
  return start_in (ROWS ("###################"), 5, 9);
}

/* Makes a tick of parts at these lines, in its two frames. Returns the cycles, and where its lists start. */
static guint
prepare (TwMachine *machine, const int *first, const int *second, int count, int *lists)
{
  *tw_machine_at (machine, "frames_queued") += 2;
  tw_machine_call (machine, "start_sprites", 0, 0, 0);
  *lists = tw_machine_byte (machine, "sprites_start");
  *tw_machine_at (machine, "sprites_end") += count;
  for (int i = 0; i < count; i++) {
    tw_machine_at (machine, "sprite_y")[*lists + i] = first[i];
    tw_machine_at (machine, "sprite_y")[*lists + LIST_SIZE + i] = second[i];
  }
  return tw_machine_call (machine, "sort_sprites", 0, 0, 0) + tw_machine_call (machine, "plan_sprites", 0, 0, 0);
}

/* The parts that a frame shows, from the top down, each as its number. */
static int
read_list (const TwMachine *machine, int start, int *parts)
{
  const guint8 *list = tw_machine_at (machine, "list") + start;
  int count = 0;

  for (; list[count] != LIST_END; count++)
    parts[count] = list[count] - start;
  return count;
}

static void
test_cycles (void)
{
  g_autoptr (TwMachine) machine = start ();
  int down[C64_MAX_SPRITES], up[C64_MAX_SPRITES], parts[C64_MAX_SPRITES];
  guint steady, reversed;
  int lists;

  for (int i = 0; i < C64_MAX_SPRITES; i++)
    up[C64_MAX_SPRITES - 1 - i] = down[i] = 40 + 7 * i;
  prepare (machine, down, down, C64_MAX_SPRITES, &lists);
  steady = prepare (machine, down, down, C64_MAX_SPRITES, &lists);
  reversed = prepare (machine, up, up, C64_MAX_SPRITES, &lists);
  g_test_message ("steady %u, reversed %u", steady, reversed);
  g_assert_cmpuint (steady, <, 4000);
  g_assert_cmpuint (reversed, <, 8000);
  g_assert_cmpint (read_list (machine, lists, parts), ==, C64_MAX_SPRITES);
  for (int i = 0; i < C64_MAX_SPRITES; i++)
    g_assert_cmpint (parts[i], ==, C64_MAX_SPRITES - 1 - i);
}

static void
test_drops_the_least_important (void)
{
  g_autoptr (TwMachine) machine = start ();
  const int tops[] = { 104, 100, 101, 103, 100, 102, 100, 101, 99, 100, 180 };
  int parts[C64_MAX_SPRITES];
  guint shown = 0;
  int lists;

  prepare (machine, tops, tops, G_N_ELEMENTS (tops), &lists);
  for (int i = read_list (machine, lists, parts); i-- > 0;)
    shown |= 1U << parts[i];
  g_assert_cmphex (shown, ==, 0x4ff);
}

/* Each handover has a free hardware sprite, and time. Of parts on one line, the more important is in front. */
static void
assert_plan (const TwMachine *machine, int start, const int *tops, const int *parts, int count)
{
  const guint8 *lines = tw_machine_at (machine, "list_line") + start;

  for (int i = C64_HARDWARE_SPRITES; i < count; i++) {
    g_assert_cmpint (lines[i] - 1, >=, tops[parts[i - C64_HARDWARE_SPRITES]] + C64_SPRITE_BUSY_LINES);
    g_assert_cmpint (lines[i] - 1 + C64_HANDOVER_LEAD + C64_HANDOVER_LINES, <=, tops[parts[i]]);
    g_assert_true (i == count - 1 || lines[i] + C64_HANDOVER_LINES <= lines[i + 1]);
  }
}

static void
assert_priority (const int *tops, const int *parts, int count)
{
  for (int i = 0; i < count; i++) {
    for (int j = 0; j < count; j++) {
      if (tops[parts[i]] == tops[parts[j]] && parts[i] < parts[j])
        g_assert_cmpint (i % C64_HARDWARE_SPRITES, <, j % C64_HARDWARE_SPRITES);
    }
  }
}

static void
test_random_ticks (void)
{
  g_autoptr (TwMachine) machine = start ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (24);
  int whole = 0, over_full = 0;

  for (int round = 0; round < 3000; round++) {
    const int count = g_rand_int_range (rand, 0, C64_MAX_SPRITES + 1), grain = g_rand_int_range (rand, 1, 12);
    const int shift = g_rand_int_range (rand, -4, 5);
    int tops[2][C64_MAX_SPRITES], parts[C64_MAX_SPRITES];
    int lists, line;
    gboolean fits;

    for (int i = 0; i < count; i++) {
      tops[1][i] = 30 + g_rand_int_range (rand, 0, round % 3 == 0 ? 170 : 80) / grain * grain;
      tops[0][i] = tops[1][i] + shift + (round % 2 == 0 ? 0 : g_rand_int_range (rand, -4, 5));
    }
    prepare (machine, tops[0], tops[1], count, &lists);
    fits = tw_multiplex_peak_load (tops[1], count, &line) <= C64_HARDWARE_SPRITES;
    for (int frame = 0; frame < 2; frame++) {
      int shown = read_list (machine, lists + frame * LIST_SIZE, parts);

      assert_plan (machine, lists + frame * LIST_SIZE, tops[frame], parts, shown);
      if (frame == 1 || round % 2 == 0) {
        assert_priority (tops[frame], parts, shown);
        g_assert_cmpint (shown == count, ==, fits);
      }
    }
    *(fits ? &whole : &over_full) += 1;
  }
  g_assert_cmpint (MIN (whole, over_full), >, 300);
}

typedef struct {
  guint line_cycles, lines;
  guint period;
  guint64 started;
} Beam;

static guint8
read_beam (TwCpu *cpu, guint16 address)
{
  const Beam *beam = cpu->user_data;

  if (address == 0xd012)
    return cpu->cycles / beam->line_cycles % beam->lines;
  return beam->period - (cpu->cycles - beam->started) % (beam->period + 1);
}

static void
write_timer (TwCpu *cpu, guint16 address, guint8 value)
{
  Beam *beam = cpu->user_data;

  if (address == 0xdd06)
    beam->period = value;
  else if (address == 0xdd07)
    beam->period |= value << 8;
  else
    beam->started = cpu->cycles + 3;
}

/* Whenever the engine starts, the timer that it finds for a line's start is the same number of cycles into the line. */
static void
test_measures_the_beam (void)
{
  static const Beam beams[] = { { 63, 312, 0, 0 }, { 64, 262, 0, 0 }, { 65, 263, 0, 0 }, { 65, 312, 0, 0 } };
  g_autoptr (TwMachine) machine = start ();
  g_autoptr (GBytes) engine = tw_test_engine_core ();
  TwCpu *cpu = machine->cpu;

  tw_cpu_load (cpu, C64_ENGINE_START, engine); /* the game has overwritten that code */
  cpu->read = read_beam;
  cpu->write = write_timer;
  cpu->is_io[0xd0] = cpu->is_io[0xdd] = TRUE;
  for (guint i = 0; i < 2000; i++) {
    Beam beam = beams[i % G_N_ELEMENTS (beams)];

    cpu->user_data = &beam;
    cpu->cycles = i * 11;
    *tw_machine_at (machine, "earliest_timer") = 0;
    tw_machine_call (machine, "measure_beam", 0, 0, 0);
    g_assert_cmpuint (tw_machine_byte (machine, "line_cycles"), ==, beam.line_cycles);
    g_assert_cmpuint ((beam.started + beam.period - tw_machine_byte (machine, "earliest_timer")) % beam.line_cycles, ==,
                      14);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/multiplexer/cycles", test_cycles);
  g_test_add_func ("/multiplexer/drops-the-least-important", test_drops_the_least_important);
  g_test_add_func ("/multiplexer/random-ticks", test_random_ticks);
  g_test_add_func ("/multiplexer/measures-the-beam", test_measures_the_beam);
  return g_test_run ();
}

/* The core against x64sc. The core runs exercise.s first, and VICE must then arrive at the same checksums. */
#include "model/cpu/cpu.h"
#include "tests/model/cpu/program.h"
#include "tests/support/support.h"

#include <string.h>

#define EXERCISE TW_BUILD_DIR "/tests/model/cpu/exercise"
#define ROMS "/usr/share/open-roms/C64/"
#define PROGRAM_START 0x0801
#define SANDBOX 0xc100 /* two pages for operands, then one for pointers */
#define CASES_PER_OPCODE 12

/* As in exercise.s */
#define PASSED 0x42
#define SLED 60
#define SLOTS 8
#define TIMER 0xdc04

typedef struct {
  guint8 sum[2];
  guint8 code[3];
  guint8 slot;
  guint8 a, x, y, p;
  guint8 stack[3];
  guint8 operand[2];
  guint8 value;
  guint8 pointer[2];
  guint8 pointee[2];
} Case;

typedef struct {
  guint8 code;
  const char *name;
  const char *mode;
} Opcode;

static const Opcode opcodes[] = {
#define OPCODE(code, operation, mode, cycles) { code, #operation, #mode },
#include "model/cpu/opcodes.def"
#undef OPCODE
};

G_STATIC_ASSERT (G_N_ELEMENTS (opcodes) == 151);

typedef struct {
  TwCpu *cpu;
  TwLabels *labels;
  guint end;
} Fixture;

static void
put_word (guint8 *bytes, guint word)
{
  bytes[0] = word & 0xff;
  bytes[1] = word >> 8;
}

static guint8
any_byte (GRand *random)
{
  static const guint8 edges[] = { 0x00, 0x01, 0x7f, 0x80, 0xff };

  return g_rand_int_range (random, 0, 3) ? g_rand_int (random) : edges[g_rand_int_range (random, 0, sizeof edges)];
}

/* Aims an instruction that has an operand in memory. */
static void
aim_at_memory (Case *test, const char *mode, GRand *random)
{
  guint index = strstr (mode, "_x") ? test->x : strstr (mode, "_y") ? test->y : 0;
  guint zero_page = g_rand_int_range (random, 0x10, 0xff);
  guint base = SANDBOX + any_byte (random);

  if (g_str_has_prefix (mode, "zero_page")) {
    test->code[1] = zero_page - index;
    put_word (test->operand, zero_page);
  } else if (g_str_has_prefix (mode, "absolute")) {
    put_word (test->code + 1, base);
    put_word (test->operand, base + index);
  } else {
    gboolean by_x = g_str_equal (mode, "indirect_x");

    test->code[1] = by_x ? zero_page - index : zero_page;
    put_word (test->pointer, zero_page);
    put_word (test->pointee, base);
    put_word (test->operand, by_x ? base : base + index);
  }
}

static Case
make_case (const Opcode *opcode, guint boundary, GRand *random)
{
  guint ahead = boundary + g_rand_int_range (random, SLOTS + 3, SLED);
  guint behind = boundary - g_rand_int_range (random, SLOTS + 3, SLED);
  guint landing = g_rand_boolean (random) ? ahead : behind;
  guint pointer = SANDBOX + 0x200 + (g_rand_boolean (random) ? 0xff : any_byte (random));
  Case test = { .code = { opcode->code, 0xea, 0xea } };

  test.slot = g_rand_int_range (random, 0, 2 * SLOTS);
  test.a = any_byte (random);
  test.x = any_byte (random);
  test.y = any_byte (random);
  test.p = g_rand_int (random);
  test.value = any_byte (random);
  test.stack[0] = any_byte (random);
  put_word (test.operand, SANDBOX);
  put_word (test.pointer, pointer);
  put_word (test.pointee, landing);

  if (g_str_equal (opcode->name, "rts"))
    put_word (test.stack, landing - 1);
  else if (g_str_equal (opcode->name, "rti"))
    put_word (test.stack + 1, landing);
  else if (opcode->name[0] == 'j')
    put_word (test.code + 1, g_str_equal (opcode->mode, "indirect") ? pointer : landing);
  else if (g_str_equal (opcode->mode, "relative"))
    test.code[1] = landing - (boundary - SLOTS + test.slot + 2);
  else if (g_str_equal (opcode->mode, "immediate"))
    test.code[1] = test.value;
  else if (!g_str_equal (opcode->mode, "implied"))
    aim_at_memory (&test, opcode->mode, random);
  return test;
}

static guint8
read_timer (TwCpu *cpu, guint16 address)
{
  return -cpu->cycles;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GBytes) code = tw_test_read (EXERCISE ".bin");

  fixture->labels = tw_test_read_labels (EXERCISE ".labels");
  fixture->cpu = tw_cpu_new ();
  fixture->cpu->read = read_timer;
  fixture->cpu->is_io[TIMER >> 8] = TRUE;
  fixture->end = tw_test_label (fixture->labels, "cases");
  tw_cpu_load (fixture->cpu, PROGRAM_START, code);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_free (fixture->cpu);
  tw_labels_free (fixture->labels);
}

static guint8 *
at_label (const Fixture *fixture, const char *name)
{
  return fixture->cpu->memory + tw_test_label (fixture->labels, name);
}

static void
run_on_core (Fixture *fixture, const char *routine)
{
  TwCpu *cpu = fixture->cpu;
  guint16 passed = tw_test_label (fixture->labels, "passed");

  put_word (at_label (fixture, "chosen"), tw_test_label (fixture->labels, routine));
  cpu->pc = tw_test_label (fixture->labels, "start");
  while (cpu->pc != passed && cpu->cycles < 30000000)
    g_assert_cmpint (tw_cpu_step (cpu), ==, TW_CPU_OK);
  g_assert_cmphex (cpu->pc, ==, passed);
}

/* PASSED, or the opcode on which VICE disagrees. */
static int
run_in_vice (const Fixture *fixture)
{
  g_autofree char *path = tw_test_path ("exercise.prg");
  guint8 *file = fixture->cpu->memory + PROGRAM_START - 2;
  g_autoptr (GBytes) program = NULL;
  g_auto (TwTestRun) run = { 0 };

  put_word (file, PROGRAM_START);
  program = g_bytes_new (file, fixture->end - PROGRAM_START + 2);
  tw_test_write (path, program);
  g_assert_cmpint (g_mkdir_with_parents (g_get_user_cache_dir (), 0700), ==, 0); /* VICE needs these to exist */
  g_assert_cmpint (g_mkdir_with_parents (g_get_user_config_dir (), 0700), ==, 0);
  run = tw_test_run ("timeout", "120", "x64sc", "-default", "-console", "-sounddev", "dummy", "-warp", "+sound",
                     "-kernal", ROMS "kernal", "-basic", ROMS "basic", "-chargen", ROMS "chargen", "-debugcart",
                     "-jamaction", "5", "-limitcycles", "40000000", "-autostartprgmode", "1", "-autostart", path, NULL);
  return run.status;
}

static Case *
record_cases (Fixture *fixture, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Case *cases = (Case *) at_label (fixture, "cases");
  guint count = CASES_PER_OPCODE * G_N_ELEMENTS (opcodes);

  for (guint i = 0; i < count; i++)
    cases[i] = make_case (&opcodes[i / CASES_PER_OPCODE], tw_test_label (fixture->labels, "boundary"), random);
  fixture->end += count * sizeof (Case);
  put_word (at_label (fixture, "case_count"), count);
  run_on_core (fixture, "run_cases");
  put_word (at_label (fixture, "case_count"), count);
  return cases;
}

static void
test_opcodes (Fixture *fixture, gconstpointer seed)
{
  record_cases (fixture, GPOINTER_TO_UINT (seed));
  g_assert_cmphex (run_in_vice (fixture), ==, PASSED);
}

static void
test_difference_is_noticed (Fixture *fixture, gconstpointer data)
{
  Case *last = record_cases (fixture, 0) + CASES_PER_OPCODE * G_N_ELEMENTS (opcodes) - 1;

  last->x ^= 1;
  g_assert_cmphex (run_in_vice (fixture), ==, last->code[0]);
}

static void
test_decimal (Fixture *fixture, gconstpointer data)
{
  run_on_core (fixture, "run_decimal");
  g_assert_cmphex (run_in_vice (fixture), ==, PASSED);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  for (guint seed = 1; seed <= (g_test_slow () ? 30 : 3); seed++) {
    g_autofree char *name = g_strdup_printf ("/cpu/vice/opcodes-%u", seed);

    g_test_add (name, Fixture, GUINT_TO_POINTER (seed), set_up, test_opcodes, tear_down);
  }
  g_test_add ("/cpu/vice/difference-is-noticed", Fixture, NULL, set_up, test_difference_is_noticed, tear_down);
  g_test_add ("/cpu/vice/decimal", Fixture, NULL, set_up, test_decimal, tear_down);
  return g_test_run ();
}

/* The core's interface, and what against-vice.c cannot reach. */
#include "model/cpu/cpu.h"
#include "tests/support/support.h"

#define START 0x1000
#define NEW_CPU(...) new_cpu ((const guint8[]){ __VA_ARGS__ }, sizeof ((const guint8[]){ __VA_ARGS__ }))

static TwCpu *
new_cpu (const guint8 *code, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (code, size);
  TwCpu *cpu = tw_cpu_new ();

  tw_cpu_load (cpu, START, bytes);
  cpu->pc = START;
  return cpu;
}

static void
test_call (void)
{
  g_autofree TwCpu *cpu = NEW_CPU (0xca, 0xd0, 0xfd, 0x60); /* loop: dex / bne loop / rts */
  guint64 cycles = 0;

  cpu->x = 10;
  g_assert_cmpint (tw_cpu_call (cpu, START, 61, &cycles), ==, TW_CPU_OK);
  g_assert_cmpuint (cycles, ==, 6 + 10 * 5 - 1 + 6);
  g_assert_cmphex (cpu->pc, ==, START);
  g_assert_cmphex (cpu->s, ==, 0xff);

  cpu->x = 10;
  g_assert_cmpint (tw_cpu_call (cpu, START, 60, NULL), ==, TW_CPU_OUT_OF_CYCLES);
  cpu->x = 10;
  g_assert_cmpint (tw_cpu_call (cpu, START, G_MAXUINT64, NULL), ==, TW_CPU_OK);
  g_assert_cmpuint (cpu->cycles, ==, 3 * cycles);
}

static void
test_endless_loop (void)
{
  g_autofree TwCpu *cpu = NEW_CPU (0x4c, 0x00, 0x10); /* jmp * */
  guint64 cycles = 0;

  g_assert_cmpint (tw_cpu_call (cpu, START, 300, &cycles), ==, TW_CPU_OUT_OF_CYCLES);
  g_assert_cmpuint (cycles, ==, 300);
  g_assert_cmpint (tw_cpu_run (cpu, 100), ==, TW_CPU_OK);
  g_assert_cmpuint (cpu->cycles, ==, 402);
}

static void
test_undocumented (void)
{
  guint documented = 0;

  for (guint opcode = 0; opcode <= G_MAXUINT8; opcode++) {
    g_autofree TwCpu *cpu = NEW_CPU (opcode);

    if (tw_cpu_step (cpu) == TW_CPU_OK) {
      documented++;
      continue;
    }
    g_assert_cmpuint (cpu->cycles, ==, 0);
    g_assert_cmpint (tw_cpu_call (cpu, START, 100, NULL), ==, TW_CPU_UNDOCUMENTED);
    g_assert_cmphex (cpu->pc, ==, START);
  }
  g_assert_cmpuint (documented, ==, 151);
}

static void
test_irq (void)
{
  g_autofree TwCpu *cpu = NEW_CPU (0x58, 0xea, 0x40); /* cli / nop / handler: rti */

  cpu->memory[0xfffe] = 0x02;
  cpu->memory[0xffff] = 0x10;
  g_assert_false (tw_cpu_irq (cpu));
  tw_cpu_step (cpu);
  g_assert_true (tw_cpu_irq (cpu));
  g_assert_cmpuint (cpu->cycles, ==, 2 + 7);
  g_assert_cmphex (cpu->pc, ==, START + 2);
  g_assert_cmpmem (cpu->memory + 0x1fd, 3, "\x20\x01\x10", 3);
  g_assert_false (tw_cpu_irq (cpu));
  tw_cpu_step (cpu);
  g_assert_cmphex (cpu->pc, ==, START + 1);
  g_assert_cmphex (cpu->p, ==, 0);
}

static void
test_wrapping (void)
{
  g_autofree TwCpu *cpu = NEW_CPU (0xb1, 0xff, 0x48, 0x48); /* lda ($ff),y / pha / pha */

  cpu->memory[0xff] = 0xf0;
  cpu->memory[0x00] = 0xff;
  cpu->memory[0x10] = 42;
  cpu->y = 0x20;
  cpu->s = 0;
  tw_cpu_run (cpu, 12);
  g_assert_cmpuint (cpu->cycles, ==, 6 + 3 + 3);
  g_assert_cmpuint (cpu->memory[0x100], ==, 42);
  g_assert_cmpuint (cpu->memory[0x1ff], ==, 42);
}

static guint8
log_read (TwCpu *cpu, guint16 address)
{
  g_string_append_printf (cpu->user_data, "%04x? ", address);
  return 0x60;
}

static void
log_write (TwCpu *cpu, guint16 address, guint8 value)
{
  g_string_append_printf (cpu->user_data, "%04x=%02x ", address, value);
}

static void
test_hooks (void)
{
  /* inc $d019 / inc $d119 / jmp $d000, where the hook gives an rts */
  g_autofree TwCpu *cpu = NEW_CPU (0xee, 0x19, 0xd0, 0xee, 0x19, 0xd1, 0x4c, 0x00, 0xd0);
  g_autoptr (GString) log = g_string_new (NULL);

  cpu->read = log_read;
  cpu->write = log_write;
  cpu->user_data = log;
  cpu->is_io[0xd0] = TRUE;
  g_assert_cmpint (tw_cpu_call (cpu, START, 100, NULL), ==, TW_CPU_OK);
  g_assert_cmpstr (log->str, ==, "d019? d019=60 d019=61 d000? ");
  g_assert_cmpuint (cpu->memory[0xd019], ==, 0);
  g_assert_cmpuint (cpu->memory[0xd119], ==, 1);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/cpu/call", test_call);
  g_test_add_func ("/cpu/endless-loop", test_endless_loop);
  g_test_add_func ("/cpu/undocumented", test_undocumented);
  g_test_add_func ("/cpu/irq", test_irq);
  g_test_add_func ("/cpu/wrapping", test_wrapping);
  g_test_add_func ("/cpu/hooks", test_hooks);
  return g_test_run ();
}

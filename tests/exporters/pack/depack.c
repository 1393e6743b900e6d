/* The 6502 depacker, on the 6502 core. */
#include "c64runtime/include/layout.h"
#include "exporters/pack/doynamite.h"
#include "model/cpu/cpu.h"
#include "tests/exporters/pack/inputs.h"
#include "tests/model/cpu/program.h"
#include "tests/support/support.h"

#include <string.h>

#define HOST TW_BUILD_DIR "/tests/exporters/pack/depack-host"
#define PAGE 256
#define LOAD_TO 0x02
#define LOAD_FROM 0x04
#define LAST_SCRATCH 0x0b
#define OUTPUT 0x0800
#define STREAM 0x8400

typedef struct {
  GBytes *code;
  guint16 memory_entry;
  guint16 stream_entry;
  guint16 code_end;
  guint16 next_page_register;
} Depacker;

/* One call. With `streaming`, `from` is in LOAD_BUFFER. */
typedef struct {
  GBytes *stream;
  GBytes *data;
  gboolean streaming;
  guint16 from;
  guint16 to;
  gsize supplied;
} Job;

static Depacker depacker;

static void
load_depacker (void)
{
  g_autoptr (TwLabels) labels = tw_test_read_labels (HOST ".labels");

  depacker.code = tw_test_read (HOST ".bin");
  depacker.memory_entry = tw_test_label (labels, "depack_memory");
  depacker.stream_entry = tw_test_label (labels, "depack_stream");
  depacker.code_end = tw_test_label (labels, "loader_next_page");
  depacker.next_page_register = tw_test_label (labels, "next_page_register");
}

static void
supply_page (TwCpu *cpu, Job *job, guint16 address)
{
  gsize size = 0;
  const guint8 *stream = g_bytes_get_data (job->stream, &size);

  for (; address < C64_LOAD_BUFFER + PAGE; address++, job->supplied++)
    cpu->memory[address] = job->supplied < size ? stream[job->supplied] : 0xff;
}

/* Sees every write, and lets through only those that the depacker may make. */
static void
check_write (TwCpu *cpu, guint16 address, guint8 value)
{
  Job *job = cpu->user_data;

  if (cpu->pc > depacker.code_end && address == depacker.next_page_register) {
    g_assert_true (job->streaming);
    g_assert_cmpuint (cpu->memory[LOAD_FROM], ==, 0);
    supply_page (cpu, job, C64_LOAD_BUFFER);
    return;
  }
  g_assert_true ((address >= job->to && address < job->to + g_bytes_get_size (job->data)) ||
                 (address >= LOAD_TO && address <= LAST_SCRATCH) || address / PAGE == 1 ||
                 (address >= C64_LOADER_START && address < depacker.code_end));
  cpu->memory[address] = value;
}

static void
put_word (TwCpu *cpu, guint16 address, guint16 word)
{
  cpu->memory[address] = word % PAGE;
  cpu->memory[address + 1] = word / PAGE;
}

/* Starts with other rubbish in memory and registers each time. Returns the cycles. */
static guint64
run_job (Job job)
{
  g_autofree TwCpu *cpu = tw_cpu_new ();
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (job.data, &size);
  guint8 rubbish = job.from * 7 + job.to + size;
  guint16 entry = job.streaming ? depacker.stream_entry : depacker.memory_entry;
  guint64 cycles = 0;

  memset (cpu->memory, rubbish, sizeof cpu->memory);
  memset (cpu->is_io, TRUE, sizeof cpu->is_io);
  cpu->write = check_write;
  cpu->user_data = &job;
  cpu->a = cpu->x = cpu->y = rubbish;
  cpu->p = rubbish & (TW_CPU_CARRY | TW_CPU_ZERO | TW_CPU_OVERFLOW | TW_CPU_NEGATIVE);
  tw_cpu_load (cpu, C64_LOADER_START, depacker.code);
  put_word (cpu, LOAD_TO, job.to);
  put_word (cpu, LOAD_FROM, job.from);
  if (job.streaming)
    supply_page (cpu, &job, job.from);
  else
    tw_cpu_load (cpu, job.from, job.stream);

  g_assert_cmpint (tw_cpu_call (cpu, entry, 10000000, &cycles), ==, TW_CPU_OK);
  g_assert_cmpmem (cpu->memory + job.to, size, data, size);
  g_assert_cmpuint (cpu->memory[LOAD_TO] + cpu->memory[LOAD_TO + 1] * PAGE, ==, (guint16) (job.to + size));
  return cycles;
}

/* From memory, then streamed. Returns the cycles from memory. */
static guint64
run_both_ways (GBytes *stream, GBytes *data, guint8 from_low, guint16 to)
{
  run_job ((Job){ .stream = stream, .data = data, .streaming = TRUE, .from = C64_LOAD_BUFFER + from_low, .to = to });
  return run_job ((Job){ .stream = stream, .data = data, .from = STREAM + from_low, .to = to });
}

static void
test_reference_streams (void)
{
  for (const TwTestPackSample *sample = tw_test_pack_samples; sample->name != NULL; sample++) {
    g_autoptr (GBytes) data = tw_test_pack_sample (sample->name, "bin");
    g_autoptr (GBytes) stream = tw_test_pack_sample (sample->name, "lz");

    if (data == NULL || stream == NULL)
      return;
    run_both_ways (stream, data, 0, OUTPUT);
  }
}

/* A disk's sectors are spaced by this estimate. */
static void
test_estimate (void)
{
  for (const TwTestPackSample *sample = tw_test_pack_samples; sample->name != NULL; sample++) {
    g_autoptr (GBytes) data = tw_test_pack_sample (sample->name, "bin");
    g_autoptr (GBytes) stream = tw_test_pack_sample (sample->name, "lz");
    g_autofree guint *cycles = NULL;
    guint64 estimate = 0, actual = 0;

    if (data == NULL || stream == NULL)
      return;
    cycles = tw_doynamite_cycles (stream);
    for (gsize i = 0; i < g_bytes_get_size (stream); i++)
      estimate += cycles[i];
    actual = run_both_ways (stream, data, 0, OUTPUT);
    g_test_message ("%s: %" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT, sample->name, estimate, actual);
    g_assert_cmpfloat_with_epsilon (estimate, actual, 0.05 * actual + 100);
  }
}

static void
test_edges_and_textures (void)
{
  g_autoptr (GPtrArray) inputs = tw_test_pack_inputs ();

  for (guint i = 0; i < inputs->len; i++) {
    g_autoptr (GBytes) stream = tw_doynamite_pack (inputs->pdata[i]);

    run_both_ways (stream, inputs->pdata[i], i * 37, OUTPUT + i * 101 % PAGE);
  }
}

/* Each byte of the stream comes last in a page once, and so does each byte of the output. */
static void
test_every_alignment (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  for (TwTestTexture texture = 0; texture < TW_TEST_TEXTURES; texture++) {
    g_autoptr (GBytes) data = tw_test_pack_texture (random, texture, 1500);
    g_autoptr (GBytes) stream = tw_doynamite_pack (data);

    for (guint low = 0; low < PAGE; low++)
      run_both_ways (stream, data, low, OUTPUT + low * 3 % PAGE);
  }
}

static void
test_output_at_end_of_memory (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (9);
  g_autoptr (GBytes) data = tw_test_pack_texture (random, TW_TEST_RUNS, 1000);
  g_autoptr (GBytes) stream = tw_doynamite_pack (data);

  run_both_ways (stream, data, 0, TW_CPU_MEMORY_SIZE - 1000);
}

static void
test_cycles (void)
{
  static const struct {
    const char *file;
    guint64 cycles;
  } cases[] = {
    { "samples/doynamite/map.bin", 254376 },    { "samples/doynamite/charset.bin", 56129 },
    { "samples/doynamite/blocks.bin", 24284 },  { "samples/covert/bg/world00.chr", 56129 },
    { "samples/covert/bg/world00.blk", 24284 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = tw_test_shared (cases[i].file);
    g_autoptr (GBytes) data = NULL;
    g_autoptr (GBytes) stream = NULL;
    guint64 cycles;

    if (path == NULL)
      return;
    data = tw_test_read (path);
    stream = tw_doynamite_pack (data);
    cycles = run_both_ways (stream, data, 0, OUTPUT);
    g_test_message ("%s: %" G_GUINT64_FORMAT " cycles, %.1f a byte", cases[i].file, cycles,
                    (double) cycles / g_bytes_get_size (data));
    g_assert_cmpuint (cycles, <=, 30 * g_bytes_get_size (data));
    g_assert_cmpuint (cycles, ==, cases[i].cycles);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  load_depacker ();
  g_test_add_func ("/depack/reference-streams", test_reference_streams);
  g_test_add_func ("/depack/edges-and-textures", test_edges_and_textures);
  g_test_add_func ("/depack/every-alignment", test_every_alignment);
  g_test_add_func ("/depack/output-at-end-of-memory", test_output_at_end_of_memory);
  g_test_add_func ("/depack/cycles", test_cycles);
  g_test_add_func ("/depack/estimate", test_estimate);
  return g_test_run ();
}

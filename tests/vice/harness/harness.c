/* Checks the VICE client against small programs whose outcome is known. */
#include "c64runtime/include/layout.h"
#include "tests/exporters/media/files.h"
#include "tests/support/media.h"
#include "tests/support/support.h"
#include "tests/vice/harness/vice.h"

enum {
  FRAME_DONE = C64_ENGINE_START + 5,
  JOYSTICK_COPY = 0x10,
  WHITE = 1,
  RED = 2,
  BLUE = 6,
};

/* Reaches FRAME_DONE once a frame, on line 255. */
static const guint8 frame_loop[] = {
  0xa9, 0xff,       /* top:  lda #255 */
  0x4c, 0x0f, 0x08, /*       jmp wait */
  0xae, 0x00, 0xdc, /* done: ldx $dc00 */
  0x86, 0x10,       /*       stx JOYSTICK_COPY */
  0xcd, 0x12, 0xd0, /* :     cmp $d012 */
  0xf0, 0xfb,       /*       beq :- */
  0xcd, 0x12, 0xd0, /* wait: cmp $d012 */
  0xd0, 0xfb,       /*       bne wait */
  0xf0, 0xef,       /*       beq done */
};

static TwVice *
start_program (const guint8 *code, guint8 size, TwTarget target, TwViceModel model)
{
  g_autoptr (GPtrArray) files = tw_test_files_new ();
  g_autoptr (GBytes) engine = g_bytes_new (code, size);
  g_autoptr (GBytes) image = NULL;

  tw_test_files_add_plain (files, engine);
  image = tw_test_master (target, "Harness", files, NULL);
  return tw_vice_start (image, target, model, NULL);
}

static void
set_register (TwVice *vice, guint16 address, guint8 value)
{
  tw_vice_write (vice, TW_VICE_IO, address, &value, 1);
}

/* A blue screen in a red border, with one white sprite pixel at X 100 on line 121. */
static void
show_pattern (TwVice *vice)
{
  static const guint8 blank[0x1000];

  tw_vice_write (vice, TW_VICE_RAM, 0x2000, blank, sizeof blank);
  tw_vice_poke (vice, 0x3000, 0x80);
  tw_vice_write (vice, TW_VICE_RAM, 0x3001, blank, 62);
  tw_vice_poke (vice, 0x2bf8, 0x3000 / 64);
  set_register (vice, 0xd000, 100);
  set_register (vice, 0xd001, 120);
  set_register (vice, 0xd011, 0x1b);
  set_register (vice, 0xd015, 1);
  set_register (vice, 0xd016, 0x08);
  set_register (vice, 0xd018, 0xa8);
  set_register (vice, 0xd020, RED);
  set_register (vice, 0xd021, BLUE);
  set_register (vice, 0xd027, WHITE);
}

static void
assert_pattern (TwVice *vice)
{
  g_autoptr (TwVicePicture) picture = tw_vice_picture (vice);

  for (int line = 45; line < 254; line++)
    for (int x = 10; x < 360; x++) {
      gboolean inside = x >= 24 && x < 344 && line >= 51 && line < 251;

      g_assert_cmpuint (tw_vice_pixel (picture, x, line), ==, x == 100 && line == 121 ? WHITE : inside ? BLUE : RED);
    }
}

static void
test_model (gconstpointer data)
{
  const TwViceModelInfo *info = tw_vice_model_info (GPOINTER_TO_INT (data));
  g_autoptr (TwVice) vice = start_program (frame_loop, sizeof frame_loop, TW_TARGET_EASYFLASH, GPOINTER_TO_INT (data));
  g_autofree char *png = tw_test_path ("picture.png");
  TwViceRegisters before, after;
  guint64 cycles = 0;

  g_assert_cmpuint (tw_vice_cycles (vice), <, 10);
  tw_vice_run_to (vice, FRAME_DONE);
  show_pattern (vice);
  before = tw_vice_registers (vice);
  cycles = tw_vice_cycles (vice);
  g_assert_cmphex (before.pc, ==, FRAME_DONE);
  g_assert_cmphex (before.a, ==, 0xff);
  g_assert_cmphex (before.bank & 7, ==, 5);
  g_assert_cmpuint (before.line, ==, 255);

  tw_vice_set_joystick (vice, TW_JOYSTICK_LEFT | TW_JOYSTICK_FIRE);
  tw_vice_run_to (vice, FRAME_DONE);
  after = tw_vice_registers (vice);
  g_assert_cmpuint (tw_vice_cycles (vice) - cycles, ==,
                    info->lines * info->cycles_per_line + after.cycle - before.cycle);
  g_assert_cmphex (tw_vice_peek (vice, JOYSTICK_COPY) & 0x1f, ==, 0x0b);
  tw_vice_run_to (vice, FRAME_DONE);
  assert_pattern (vice);
  tw_vice_save_png (vice, png);
  g_assert_true (g_file_test (png, G_FILE_TEST_EXISTS));
}

static void
test_repeatable (gconstpointer target)
{
  guint8 memory[2][0x10000];
  guint64 cycles[2];

  for (int run = 0; run < 2; run++) {
    g_autoptr (TwVice) vice = start_program (frame_loop, sizeof frame_loop, GPOINTER_TO_INT (target), TW_VICE_PAL);

    tw_vice_run_to (vice, FRAME_DONE);
    cycles[run] = tw_vice_cycles (vice);
    tw_vice_read (vice, TW_VICE_RAM, 0, memory[run], sizeof memory[run]);
  }
  g_assert_cmpuint (cycles[0], ==, cycles[1]);
  g_assert_cmpmem (memory[0], sizeof memory[0], memory[1], sizeof memory[1]);
}

static void
test_jam (void)
{
  if (g_test_subprocess ()) {
    tw_vice_run_to (start_program ((guint8[]){ 0x02 }, 1, TW_TARGET_EASYFLASH, TW_VICE_PAL), FRAME_DONE);
    return;
  }
  g_test_trap_subprocess (NULL, 0, 0);
  g_test_trap_assert_failed ();
  g_test_trap_assert_stderr ("*jammed at $0800*");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  for (TwViceModel model = 0; model < TW_VICE_N_MODELS; model++) {
    g_autofree char *name = g_strconcat ("/harness/model/", tw_vice_model_info (model)->name, NULL);

    g_test_add_data_func (name, GINT_TO_POINTER (model), test_model);
  }
  for (TwTarget target = 0; target <= TW_TARGET_D64; target++) {
    g_autofree char *name = g_strconcat ("/harness/repeatable/", tw_target_info (target)->name, NULL);

    g_test_add_data_func (name, GINT_TO_POINTER (target), test_repeatable);
  }
  g_test_add_func ("/harness/jam", test_jam);
  return g_test_run ();
}

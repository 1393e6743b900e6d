#include "tests/vice/harness/vice.h"

#include <png.h>
#ifdef __linux__
#include <signal.h>
#include <sys/prctl.h>
#endif

#include "exporters/media/folder.h"
#include "exporters/media/save.h"
#include "tests/support/support.h"

#define OPEN_ROMS "/usr/share/open-roms/C64"
#define PATIENCE ((g_test_slow () ? 10 : 1) * G_TIME_SPAN_MINUTE) /* the long runs load much from slow drives */

enum {
  HARD_RESET = 1,
  JOYPORT_2 = 1,
  FIRST_X = 24,
  FIRST_LINE = 51,
};

struct TwVice {
  GSubprocess *process; /* NULL if attached */
  char *image;          /* its path */
  TwMonitor *monitor;
  guint32 checkpoints[2]; /* 0 if none */
  guint16 addresses[2];
  gboolean has_joystick;
};

static const char *chosen_program = "x64sc";

static void
check (TwVice *vice)
{
  g_autoptr (GError) error = NULL;

  if (!tw_monitor_check (vice->monitor, &error))
    g_error ("%s", error->message);
}

#define tell(vice, ...) (tw_monitor_tell ((vice)->monitor, __VA_ARGS__), check (vice))

const TwViceModelInfo *
tw_vice_model_info (TwViceModel model)
{
  static const TwViceModelInfo models[TW_VICE_N_MODELS] = {
    [TW_VICE_PAL] = { "c64", 312, 63 },          [TW_VICE_NTSC] = { "ntsc", 263, 65 },
    [TW_VICE_OLD_NTSC] = { "oldntsc", 262, 64 }, [TW_VICE_DREAN] = { "drean", 312, 65 },
    [TW_VICE_C64C] = { "c64c", 312, 63 },
  };

  return &models[model];
}

void
tw_vice_choose (TwViceEmulator emulator)
{
  g_autofree char *quick = g_find_program_in_path ("x64");

  chosen_program = emulator == TW_VICE_QUICK && quick != NULL && !g_test_slow () ? "x64" : "x64sc";
  g_setenv ("TILEWRIGHT_VICE", chosen_program, TRUE);
}

guint16
tw_vice_free_port (void)
{
  const guint16 port = tw_monitor_free_port (NULL);

  g_assert_cmpuint (port, !=, 0);
  return port;
}

char *
tw_vice_monitor_options (guint16 port)
{
  return g_strdup_printf ("-jamaction 2 -binarymonitor -binarymonitoraddress ip4://127.0.0.1:%u", port);
}

TwVice *
tw_vice_attach (guint16 port)
{
  TwVice *vice = g_new0 (TwVice, 1);
  g_autoptr (GError) error = NULL;

  vice->monitor = tw_monitor_connect (port, PATIENCE, NULL, &error);
  g_assert_no_error (error);
  tell (vice, TW_MONITOR_PING, "");
  return vice;
}

static void
end_with_parent (gpointer unused)
{
#ifdef __linux__
  prctl (PR_SET_PDEATHSIG, SIGKILL);
#endif
}

static GSubprocess *
spawn (const char *command)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  GSubprocess *process = NULL;

  g_shell_parse_argv (command, NULL, &argv, &error);
  g_assert_no_error (error);
  g_subprocess_launcher_setenv (launcher, "HOME", g_get_home_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CACHE_HOME", g_get_home_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", g_get_home_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_STATE_HOME", g_get_home_dir (), TRUE);
  g_subprocess_launcher_set_child_setup (launcher, end_with_parent, NULL, NULL);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  return process;
}

static void
clear_checkpoint (TwVice *vice, int which)
{
  if (vice->checkpoints[which] != 0)
    tell (vice, TW_MONITOR_DELETE_CHECKPOINT, "l", vice->checkpoints[which]);
  vice->checkpoints[which] = 0;
}

/* Replaces one of the checkpoints. */
static void
set_checkpoint (TwVice *vice, int which, guint16 first, guint16 last)
{
  const guint32 checkpoint = tw_monitor_add_checkpoint (vice->monitor, first, last);

  check (vice);
  clear_checkpoint (vice, which);
  vice->checkpoints[which] = checkpoint;
  vice->addresses[which] = first;
}

/* The machine has run for as long as connecting took, so it is switched on anew. */
static void
power_on (TwVice *vice, const char *disk)
{
  set_checkpoint (vice, 0, 0x0000, 0xffff);
  if (disk != NULL)
    tell (vice, TW_MONITOR_AUTOSTART, "bws", TRUE, 0, disk);
  else
    tell (vice, TW_MONITOR_RESET, "b", HARD_RESET);
  g_assert_cmpint (tw_monitor_wait (vice->monitor, PATIENCE, NULL), >=, 0);
  set_checkpoint (vice, 0, 0x0000, 0x0000);
}

void
tw_vice_reset (TwVice *vice)
{
  power_on (vice, NULL);
}

/* The last of them takes the image's path. */
static const char *
medium_options (TwTarget target)
{
  if (target == TW_TARGET_FILES)
    return "+autostart-delay-random -iecdevice8 -autostartprgmode 1 -device8 1 -fs8";
  return tw_target_info (target)->is_disk ? "+autostart-delay-random -iecdevice8 -8" : "+easyflashcrtwrite -cartcrt";
}

/* `machine` is the program, and the options that choose its model and its ROMs. */
static TwVice *
start_machine (const char *program, const char *machine, GBytes *image, TwTarget target, const char *options)
{
  guint16 port = tw_vice_free_port ();
  gboolean is_disk = tw_target_info (target)->is_disk;
  g_autofree char *name = g_strdup_printf ("%u.%s", port, tw_target_info (target)->extension);
  g_autofree char *path = tw_test_path (name);
  g_autofree char *quoted_path = g_shell_quote (path);
  g_autofree char *start = g_build_filename (path, target == TW_TARGET_FILES ? TW_FOLDER_BOOT : NULL, NULL);
  g_autofree char *monitor = tw_vice_monitor_options (port);
  g_autofree char *command =
      g_strdup_printf ("%s -default -console -silent -warp +sound -sounddev dummy -seed 1 -raminitrandomchance 0 %s "
                       "-drive8type 0 %s %s %s %s",
                       program, machine, monitor, medium_options (target), quoted_path, options != NULL ? options : "");
  GSubprocess *process = NULL;
  TwVice *vice = NULL;

  g_assert_true (tw_media_save_image (target, image, path, NULL));
  process = spawn (command);
  vice = tw_vice_attach (port);
  vice->process = process;
  vice->image = g_strdup (path);
  power_on (vice, is_disk ? start : NULL);
  tw_vice_set_joystick (vice, 0);
  return vice;
}

TwVice *
tw_vice_start (GBytes *image, TwTarget target, TwViceModel model, const char *options)
{
  g_autofree char *machine = g_strdup_printf ("-model %s -kernal " OPEN_ROMS "/kernal -basic " OPEN_ROMS
                                              "/basic -chargen " OPEN_ROMS "/chargen",
                                              tw_vice_model_info (model)->name);

  return start_machine (chosen_program, machine, image, target, options);
}

static void
add_roms (GString *machine, const char *const *options, const guint8 *bytes, gsize size)
{
  g_autofree char *path = tw_test_path (options[0]);
  g_autofree char *quoted = g_shell_quote (path);

  g_assert_true (g_file_set_contents (path, (const char *) bytes, (gssize) size, NULL));
  for (; *options != NULL; options++)
    g_string_append_printf (machine, " -%s %s", *options, quoted);
}

TwVice *
tw_vice_start_c128 (GBytes *image, TwTarget target, TwViceModel model)
{
  /* For the Z80, which runs first: LD A,$3e; LD ($ff00),A; LD BC,$d505; LD A,$f1; OUT (C),A; JR to itself. That hands
   * over to the 8502 in C64 mode. */
  static const guint8 rom[0x4000] = {
    [0x1000] = 0x3e, 0x3e, 0x32, 0x00, 0xff, 0x01, 0x05, 0xd5, 0x3e, 0xf1, 0xed, 0x79, 0x18, 0xfe
  };
  g_autoptr (GString) machine = g_string_new (model == TW_VICE_PAL ? "-pal" : "-ntsc");

  g_string_append (machine, " -kernal64 " OPEN_ROMS "/kernal -basic64 " OPEN_ROMS "/basic");
  add_roms (machine,
            (const char *[]){ "kernal", "kernalde", "kernalfi", "kernalfr", "kernalit", "kernalno", "kernalse",
                              "kernalch", "basiclo", "basichi", NULL },
            rom, sizeof rom);
  add_roms (machine, (const char *[]){ "chargen", "chargde", "chargfr", "chargse", "chargch", "chargno", NULL }, rom,
            sizeof rom / 2);
  return start_machine ("x128", machine->str, image, target, NULL);
}

void
tw_vice_detach (TwVice *vice)
{
  clear_checkpoint (vice, 0);
  clear_checkpoint (vice, 1);
  tell (vice, TW_MONITOR_RESUME, "");
  tw_monitor_free (vice->monitor);
  g_free (vice);
}

void
tw_vice_quit (TwVice *vice)
{
  tell (vice, TW_MONITOR_QUIT, "");
  if (vice->process != NULL)
    g_subprocess_wait (vice->process, NULL, NULL);
  g_clear_object (&vice->process);
  g_free (vice->image);
  tw_monitor_free (vice->monitor);
  g_free (vice);
}

GBytes *
tw_vice_switch_off (TwVice *vice)
{
  g_autofree char *path = g_strdup (vice->image);

  tw_vice_quit (vice);
  return tw_test_read (path);
}

guint16
tw_vice_run_to_either (TwVice *vice, guint16 address, guint16 other)
{
  const guint16 addresses[] = { address, other };
  int stop = 0;

  for (int i = 0; i < 2; i++) {
    if (i > 0 && other == address)
      clear_checkpoint (vice, i);
    else if (vice->checkpoints[i] == 0 || vice->addresses[i] != addresses[i])
      set_checkpoint (vice, i, addresses[i], addresses[i]);
  }
  tell (vice, TW_MONITOR_RESUME, "");
  stop = tw_monitor_wait (vice->monitor, PATIENCE, NULL);
  check (vice);
  if (stop < 0)
    g_error ("The C64 never reached $%04x; it is at $%04x", address, tw_vice_registers (vice).pc);
  if (stop != address && stop != other)
    g_error ("The C64 jammed at $%04x on its way to $%04x", stop, address);
  return stop;
}

void
tw_vice_run_to (TwVice *vice, guint16 address)
{
  tw_vice_run_to_either (vice, address, address);
}

void
tw_vice_read (TwVice *vice, TwViceView view, guint16 address, void *data, gsize size)
{
  tw_monitor_read (vice->monitor, (TwMemoryView) view, address, data, size);
  check (vice);
}

void
tw_vice_write (TwVice *vice, TwViceView view, guint16 address, const void *data, gsize size)
{
  tw_monitor_write (vice->monitor, (TwMemoryView) view, address, data, size);
  check (vice);
}

guint8
tw_vice_peek (TwVice *vice, guint16 address)
{
  guint8 value = 0;

  tw_vice_read (vice, TW_VICE_RAM, address, &value, sizeof value);
  return value;
}

guint16
tw_vice_peek_word (TwVice *vice, guint16 address)
{
  guint16 value = 0;

  tw_vice_read (vice, TW_VICE_RAM, address, &value, sizeof value);
  return GUINT16_FROM_LE (value);
}

void
tw_vice_poke (TwVice *vice, guint16 address, guint8 value)
{
  tw_vice_write (vice, TW_VICE_RAM, address, &value, sizeof value);
}

void
tw_vice_fill (TwVice *vice, TwViceFill fill)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (64);
  g_autofree guint8 *memory = g_malloc (0x10000);

  for (gsize i = 0; i < 0x10000; i++)
    memory[i] = fill == TW_VICE_FILL_NOISE ? g_rand_int (random) : fill == TW_VICE_FILL_ONES ? 0xff : 0;
  for (gsize address = 0; address < 0x10000; address += 0x1000)
    tw_vice_write (vice, TW_VICE_RAM, address, memory + address, 0x1000);
  tw_vice_write (vice, TW_VICE_IO, 0xd800, memory, 0x400);
  tw_vice_write (vice, TW_VICE_IO, 0xdf00, memory, 0x100);
}

TwViceRegisters
tw_vice_registers (TwVice *vice)
{
  const TwRegisters registers = tw_monitor_registers (vice->monitor);

  check (vice);
  return registers;
}

/* The monitor does not tell the clock, but a snapshot's CPU module opens with it. */
guint64
tw_vice_cycles (TwVice *vice)
{
  static const char module_name[16] = "MAINCPU";
  const gsize module_header_size = sizeof module_name + 6;
  g_autofree char *path = tw_test_path ("clock.vsf");
  g_autoptr (GByteArray) snapshot = NULL;

  tell (vice, TW_MONITOR_SNAPSHOT, "bbs", FALSE, FALSE, path);
  snapshot = g_bytes_unref_to_array (tw_test_read (path));
  for (gsize at = 0; at + module_header_size < snapshot->len; at++)
    if (memcmp (snapshot->data + at, module_name, sizeof module_name) == 0)
      return tw_monitor_number (snapshot, at + module_header_size, 8);
  g_error ("VICE's snapshot has no CPU");
}

void
tw_vice_set_resource (TwVice *vice, const char *name, const char *value)
{
  tell (vice, TW_MONITOR_SET_RESOURCE, "bss", 0, name, value);
}

void
tw_vice_set_joystick (TwVice *vice, guint held)
{
  if (!vice->has_joystick)
    tw_vice_set_resource (vice, "JoyPort2Device", "37"); /* lines that the monitor drives */
  vice->has_joystick = TRUE;
  tell (vice, TW_MONITOR_JOYPORT, "ww", JOYPORT_2, ~held & 0xff);
}

TwVicePicture *
tw_vice_picture (TwVice *vice)
{
  g_autoptr (GByteArray) answer = tw_monitor_ask (vice->monitor, TW_MONITOR_DISPLAY, "bb", TRUE, 0);
  gsize start = 4 + tw_monitor_number (answer, 0, 4) + 4;
  TwVicePicture *picture = g_new (TwVicePicture, 1);
  int left = (int) tw_monitor_number (answer, 8, 2), top = (int) tw_monitor_number (answer, 10, 2);
  gsize size = 0;

  check (vice);
  picture->width = (int) tw_monitor_number (answer, 4, 2);
  picture->height = (int) tw_monitor_number (answer, 6, 2);
  if (picture->height == (int) tw_vice_model_info (TW_VICE_PAL)->lines)
    top--;         /* with this many lines, VICE reports one more than it draws */
  if (left == 0) { /* x128 sends what its window shows, and does not say where that starts */
    left = 32;
    top = picture->height == 272 ? 35 : 23;
  }
  picture->left = FIRST_X - left;
  picture->top = FIRST_LINE - top;
  size = (gsize) picture->width * picture->height;
  picture->pixels = g_malloc0 (size);
  memcpy (picture->pixels, answer->data + start, MIN (size, answer->len - start)); /* VICE 3.7 sends 4 too few */
  return picture;
}

void
tw_vice_picture_free (TwVicePicture *picture)
{
  g_free (picture->pixels);
  g_free (picture);
}

void
tw_vice_save_png (TwVice *vice, const char *path)
{
  g_autoptr (TwVicePicture) picture = tw_vice_picture (vice);
  g_autoptr (GByteArray) answer = tw_monitor_ask (vice->monitor, TW_MONITOR_PALETTE, "b", TRUE);
  guint8 palette[16][3];
  png_image image = {
    .version = PNG_IMAGE_VERSION,
    .width = picture->width,
    .height = picture->height,
    .format = PNG_FORMAT_RGB_COLORMAP,
    .colormap_entries = G_N_ELEMENTS (palette),
  };

  check (vice);
  for (gsize colour = 0, item = 2; colour < G_N_ELEMENTS (palette); colour++, item += 1 + answer->data[item])
    memcpy (palette[colour], answer->data + item + 1, sizeof palette[colour]);
  g_assert_true (png_image_write_to_file (&image, path, FALSE, picture->pixels, 0, palette));
}

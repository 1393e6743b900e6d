/* Drives a real VICE from a test. The machine stands still between calls, and whatever goes wrong fails the test.
 *
 *   g_autoptr (TwVice) vice = tw_vice_start (image, TW_TARGET_EASYFLASH, TW_VICE_NTSC, NULL);
 *
 *   tw_vice_set_joystick (vice, TW_JOYSTICK_RIGHT);
 *   for (int frame = 0; frame < 50; frame++)
 *     tw_vice_run_to (vice, frame_done);
 *   g_assert_cmpuint (tw_vice_peek (vice, player_x), ==, 100);
 */
#pragma once

#include "editor/run/monitor.h"
#include "exporters/media/media.h"

typedef struct TwVice TwVice;

typedef enum {
  TW_VICE_PAL,
  TW_VICE_NTSC,
  TW_VICE_OLD_NTSC,
  TW_VICE_DREAN,
  TW_VICE_C64C,
  TW_VICE_N_MODELS,
} TwViceModel;

typedef struct {
  const char *name; /* as VICE's -model takes it */
  guint lines, cycles_per_line;
} TwViceModelInfo;

const TwViceModelInfo *tw_vice_model_info (TwViceModel model);

/* VICE has two C64s. x64sc follows the VIC cycle by cycle. x64 draws a line at a time, is several times as fast, and
 * serves a test that is not about the timing within a line. */
typedef enum {
  TW_VICE_EXACT,
  TW_VICE_QUICK,
} TwViceEmulator;

/* For tw_vice_start and for the product's own Run, from now on. At first it is x64sc, as it always is in a long run or
 * where there is no x64. */
void tw_vice_choose (TwViceEmulator emulator);

/* Starts VICE with Open ROMs, stopped before the first instruction after power-on; every run is the same. A disk is
 * in a virtual drive 8, and starts by itself. `options`, quoted as for a shell, may be NULL. */
TwVice *tw_vice_start (GBytes *image, TwTarget target, TwViceModel model, const char *options);

/* The same on x128, in its C64 mode, for a cartridge and PAL or NTSC. Stand-ins take the place of the C128's own ROMs.
 */
TwVice *tw_vice_start_c128 (GBytes *image, TwTarget target, TwViceModel model);

/* Options that put a D64 into an emulated 1541 instead. Its ROM is drive-rom/, whose DOS reads files but cannot write.
 */
#define TW_VICE_TRUE_DRIVE                                                                                             \
  " +iecdevice8 -dos1541 \"" TW_BUILD_DIR "/tests/vice/harness/drive-rom.bin\" -drive8type 1541 -drive8truedrive "

/* For a VICE that something else starts: pick a port, pass it the options for that port, and attach. Attaching waits
 * for VICE to come up, and stops the machine wherever it is. */
guint16 tw_vice_free_port (void);
char *tw_vice_monitor_options (guint16 port);
TwVice *tw_vice_attach (guint16 port);

/* Lets an attached VICE run on by itself, and frees `vice`. */
void tw_vice_detach (TwVice *vice);

/* Switches the machine off and on. A cartridge keeps what was saved, and starts again; a disk does not start. */
void tw_vice_reset (TwVice *vice);

/* Ends VICE. One from tw_vice_start also ends when the test program does, however that happens. */
void tw_vice_quit (TwVice *vice);

/* Ends a VICE from tw_vice_start, and returns its image file with whatever has been written to it. */
GBytes *tw_vice_switch_off (TwVice *vice);

/* Runs until the instruction at `address` is next. Fails on a CPU jam, or after a minute; ten in a long run. */
void tw_vice_run_to (TwVice *vice, guint16 address);

/* The same for two addresses. Returns the one that came first. */
guint16 tw_vice_run_to_either (TwVice *vice, guint16 address, guint16 other);

typedef enum {
  TW_VICE_CPU = TW_MEMORY_CPU,
  TW_VICE_RAM = TW_MEMORY_RAM,
  TW_VICE_IO = TW_MEMORY_IO,
  TW_VICE_DRIVE = TW_MEMORY_DRIVE,
} TwViceView;

void tw_vice_read (TwVice *vice, TwViceView view, guint16 address, void *data, gsize size);
void tw_vice_write (TwVice *vice, TwViceView view, guint16 address, const void *data, gsize size);

/* One byte or little-endian word of RAM. */
guint8 tw_vice_peek (TwVice *vice, guint16 address);
guint16 tw_vice_peek_word (TwVice *vice, guint16 address);
void tw_vice_poke (TwVice *vice, guint16 address, guint8 value);

typedef enum {
  TW_VICE_FILL_ZEROS,
  TW_VICE_FILL_ONES,
  TW_VICE_FILL_NOISE,
  TW_VICE_N_FILLS,
} TwViceFill;

/* Fills RAM, colour RAM and a cartridge's RAM as power-on might. Call it straight after tw_vice_start. */
void tw_vice_fill (TwVice *vice, TwViceFill fill);

typedef TwRegisters TwViceRegisters;

TwViceRegisters tw_vice_registers (TwVice *vice);

/* Cycles since reset. It costs a snapshot of the machine, so within a frame prefer the registers' line and cycle. */
guint64 tw_vice_cycles (TwVice *vice);

typedef enum {
  TW_JOYSTICK_UP = 1 << 0,
  TW_JOYSTICK_DOWN = 1 << 1,
  TW_JOYSTICK_LEFT = 1 << 2,
  TW_JOYSTICK_RIGHT = 1 << 3,
  TW_JOYSTICK_FIRE = 1 << 4,
} TwJoystick;

/* Holds these TwJoystick switches of port 2 until the next call. Bits 5 to 7 of the port read as 0. */
void tw_vice_set_joystick (TwVice *vice, guint held);

/* Changes one of VICE's settings ("resources" in its manual). */
void tw_vice_set_resource (TwVice *vice, const char *name, const char *value);

typedef struct {
  int width, height;
  int left, top; /* the X coordinate and the raster line of the first pixel */
  guint8 *pixels;
} TwVicePicture;

/* What the VIC has drawn: this frame above the beam, and the last frame from there down. For one whole frame, stop
 * below the last line of interest. */
TwVicePicture *tw_vice_picture (TwVice *vice);
void tw_vice_picture_free (TwVicePicture *picture);

/* The colour number at a sprite X coordinate and raster line. On every model, 40 columns by 25 rows start at 24, 51. */
static inline guint8
tw_vice_pixel (const TwVicePicture *picture, int x, int line)
{
  const int column = x - picture->left, row = line - picture->top;

  g_assert_true (column >= 0 && column < picture->width && row >= 0 && row < picture->height);
  return picture->pixels[row * picture->width + column];
}

/* Saves the present picture, to look at. */
void tw_vice_save_png (TwVice *vice, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwVice, tw_vice_quit)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwVicePicture, tw_vice_picture_free)

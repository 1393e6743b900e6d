/* A client of VICE's binary monitor, on loopback. Any command stops the machine, until tw_monitor_resume.
 *
 * The first failure is kept. After it commands do nothing and reads give zeros, so a series needs one check:
 *
 *   tw_monitor_read (monitor, TW_MEMORY_RAM, address, bytes, sizeof bytes);
 *   tw_monitor_poke (monitor, other, 1);
 *   return tw_monitor_check (monitor, error);
 *
 * A monitor belongs to one thread at a time. */
#pragma once

#include <gio/gio.h>

typedef struct TwMonitor TwMonitor;

/* A port of the loopback address that nothing listens on; 0 if there is none. */
guint16 tw_monitor_free_port (GError **error);

/* Waits until VICE listens on the port. `patience`, in microseconds, bounds that and the wait for each answer.
 * Cancelling, now or later, ends any wait and fails the monitor. */
TwMonitor *tw_monitor_connect (guint16 port, gint64 patience, GCancellable *cancellable, GError **error);
void tw_monitor_free (TwMonitor *monitor);

/* With this a late answer is no failure: `func` hears when it is `patience` late, and again when it has come. */
typedef void (*TwMonitorLateFunc) (gboolean late, gpointer data);
void tw_monitor_on_late (TwMonitor *monitor, gint64 patience, TwMonitorLateFunc func, gpointer data);

/* FALSE after a failure. One that was only VICE's refusal of a command is reported once, and then forgotten. */
gboolean tw_monitor_check (TwMonitor *monitor, GError **error);
gboolean tw_monitor_is_lost (const TwMonitor *monitor);

typedef enum {
  TW_MONITOR_READ = 0x01,
  TW_MONITOR_WRITE = 0x02,
  TW_MONITOR_SET_CHECKPOINT = 0x12,
  TW_MONITOR_DELETE_CHECKPOINT = 0x13,
  TW_MONITOR_SET_CONDITION = 0x22,
  TW_MONITOR_REGISTERS = 0x31,
  TW_MONITOR_SET_REGISTERS = 0x32,
  TW_MONITOR_SNAPSHOT = 0x41,
  TW_MONITOR_SET_RESOURCE = 0x52,
  TW_MONITOR_PING = 0x81,
  TW_MONITOR_DISPLAY = 0x84,
  TW_MONITOR_PALETTE = 0x91,
  TW_MONITOR_JOYPORT = 0xa2,
  TW_MONITOR_RESUME = 0xaa,
  TW_MONITOR_QUIT = 0xbb,
  TW_MONITOR_RESET = 0xcc,
  TW_MONITOR_AUTOSTART = 0xdd,
} TwMonitorCommand;

/* Sends a command and returns the body of its answer, which is empty on failure. `format` has a letter for each
 * further argument:
 *   b  a byte        w  a word        l  four bytes        s  a string, after its length        d  a gsize and its data
 */
GByteArray *tw_monitor_ask (TwMonitor *monitor, TwMonitorCommand command, const char *format, ...);

/* The same, where the answer holds nothing of interest. */
#define tw_monitor_tell(...) g_byte_array_unref (tw_monitor_ask (__VA_ARGS__))

/* The little-endian number at this place in an answer; 0 past its end. */
guint64 tw_monitor_number (const GByteArray *answer, gsize offset, guint size);

/* Waits for the machine to stop, and gives the address at which it did. Gives -1 on failure, after `timeout`
 * microseconds (negative: never) or once `wake`, which may be NULL, is cancelled. The last two are no failure. */
int tw_monitor_wait (TwMonitor *monitor, gint64 timeout, GCancellable *wake);

/* For a machine that is to stay stopped: waits until VICE ends, or `wake` is cancelled. */
void tw_monitor_await_end (TwMonitor *monitor, GCancellable *wake);

/* Asks VICE to quit, even after a failure or cancelling, and gives it some seconds to hang up. */
void tw_monitor_quit (TwMonitor *monitor);

/* Where the machine stands; -1 while it runs. */
int tw_monitor_stopped_at (const TwMonitor *monitor);
gboolean tw_monitor_is_jammed (const TwMonitor *monitor);
void tw_monitor_resume (TwMonitor *monitor);

/* The next of the checkpoints that have stopped the machine since it last resumed; 0 after the last. */
guint32 tw_monitor_take_hit (TwMonitor *monitor);

/* Stops the machine before each instruction from `first` to `last`. Returns the checkpoint's number. */
guint32 tw_monitor_add_checkpoint (TwMonitor *monitor, guint16 first, guint16 last);
void tw_monitor_remove_checkpoint (TwMonitor *monitor, guint32 checkpoint);

typedef enum {
  TW_MEMORY_CPU, /* what the CPU sees now, with ROM and I/O as $01 has them */
  TW_MEMORY_RAM,
  TW_MEMORY_IO,    /* with I/O at $d000, whatever $01 says */
  TW_MEMORY_DRIVE, /* that of a true drive 8 */
} TwMemoryView;

/* `size` may be 0, and ends at $ffff at most. */
void tw_monitor_read (TwMonitor *monitor, TwMemoryView view, guint16 address, void *data, gsize size);
void tw_monitor_write (TwMonitor *monitor, TwMemoryView view, guint16 address, const void *data, gsize size);

/* One byte or little-endian word of RAM. */
guint8 tw_monitor_peek (TwMonitor *monitor, guint16 address);
guint16 tw_monitor_peek_word (TwMonitor *monitor, guint16 address);
void tw_monitor_poke (TwMonitor *monitor, guint16 address, guint8 value);
void tw_monitor_poke_word (TwMonitor *monitor, guint16 address, guint16 value);

typedef struct {
  guint16 pc;
  guint8 a, x, y, sp, flags;
  guint8 bank; /* $01 */
  guint16 line, cycle;
} TwRegisters;

TwRegisters tw_monitor_registers (TwMonitor *monitor);

/* Sets pc, a, x, y, sp and flags. */
void tw_monitor_set_registers (TwMonitor *monitor, const TwRegisters *registers);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwMonitor, tw_monitor_free)

/* The wire protocol of VICE's binary monitor, as VICE's manual gives it. Tests use vice.h instead.
 * Any command stops the machine, until MONITOR_RESUME. Whatever goes wrong fails the test. */
#pragma once

#include <gio/gio.h>

typedef enum {
  MONITOR_READ = 0x01,
  MONITOR_WRITE = 0x02,
  MONITOR_SET_CHECKPOINT = 0x12,
  MONITOR_DELETE_CHECKPOINT = 0x13,
  MONITOR_REGISTERS = 0x31,
  MONITOR_SNAPSHOT = 0x41,
  MONITOR_SET_RESOURCE = 0x52,
  MONITOR_PING = 0x81,
  MONITOR_DISPLAY = 0x84,
  MONITOR_PALETTE = 0x91,
  MONITOR_JOYPORT = 0xa2,
  MONITOR_RESUME = 0xaa,
  MONITOR_QUIT = 0xbb,
  MONITOR_RESET = 0xcc,
  MONITOR_AUTOSTART = 0xdd,
} MonitorCommand;

/* Connects to this port of the loopback address, waiting until VICE listens there. */
GSocket *tw_monitor_connect (guint16 port);

/* Sends a command and returns the body of its answer. `format` has a letter for each further argument:
 *   b  a byte        w  a word        l  four bytes        s  a string, after its length        d  a gsize and its data
 */
GByteArray *tw_monitor_ask (GSocket *socket, MonitorCommand command, const char *format, ...);

/* The same, where the answer holds nothing of interest. */
#define tw_monitor_tell(...) g_byte_array_unref (tw_monitor_ask (__VA_ARGS__))

/* Waits for the running machine to stop. Gives the address at which it did, or -1 if it has not after a minute. */
int tw_monitor_wait (GSocket *socket);

/* The little-endian number at this place in an answer. */
guint64 tw_monitor_number (const GByteArray *answer, gsize offset, guint size);

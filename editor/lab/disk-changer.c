#include "editor/lab/disk-changer.h"

#include "c64runtime/include/layout.h"
#include "editor/lab/tape.h"
#include "exporters/link/address.h"
#include "exporters/media/save.h"

#define REQUEST "Insert side " /* untranslated: the game's own */

enum {
  PORT = 0xdc00,
  DIRECTION = 0xdc02,
  ON_LOAD = 1,
  COLUMNS = 40,
  REQUEST_AT = C64_PANEL_START + 23 * COLUMNS + 1,
  WANTED = TW_TAPE_SPARE, /* the side */
};

/* The three reads of ask_for_side in sides/turning.s */
enum {
  RELEASED,
  PRESSED,
  RELEASED_AGAIN,
  READS,
};

char *
tw_disk_changer_commands (const char *first_path, guint sides)
{
  GString *text = g_string_new (NULL);

  for (guint side = 1; side <= sides; side++) {
    g_autofree char *path = tw_media_side_path (first_path, side);

    /* untranslated */
    g_string_append_printf (text, "trace exec $%04x if (@ram:$%04x == $%02x) && (@ram:$%04x == $%02x)\n",
                            tw_engine_address ("pause_video"), WANTED, side, WANTED + 1, side ^ 0xff);
    /* untranslated */
    g_string_append_printf (text, "command %u \"attach \\\"%s\\\" 8; > $%04x $00\"\n", side,
                            g_strdelimit (path, "\\", '/'), WANTED);
  }
  g_string_append (text, "x\n");
  return g_string_free (text, FALSE);
}

guint32
tw_disk_changer_install (TwMonitor *monitor)
{
  g_autoptr (GByteArray) answer =
      tw_monitor_ask (monitor, TW_MONITOR_SET_CHECKPOINT, "wwbbbb", PORT, PORT, TRUE, TRUE, ON_LOAD, FALSE);

  return tw_monitor_number (answer, 0, 4);
}

/* 0 if the panel asks for none. */
static guint
read_request (TwMonitor *monitor)
{
  char text[sizeof REQUEST + 2] = "";

  tw_monitor_read (monitor, TW_MEMORY_RAM, REQUEST_AT, text, sizeof text - 1);
  for (gsize i = 0; i < sizeof text - 1; i++)
    text[i] += C64_FONT_FIRST;
  return g_str_has_prefix (text, REQUEST) ? g_ascii_strtoull (text + strlen (REQUEST), NULL, 10) : 0;
}

/* A line of the port that is an output, and low, reads as a closed switch. */
static void
hold_fire (TwMonitor *monitor, gboolean held)
{
  tw_monitor_write (monitor, TW_MEMORY_IO, PORT, &(guint8){ 0 }, 1);
  tw_monitor_write (monitor, TW_MEMORY_IO, DIRECTION, &(guint8){ held ? C64_JOY_FIRE : 0 }, 1);
}

void
tw_disk_changer_answer (TwMonitor *monitor, guint *reads)
{
  const guint side = read_request (monitor);
  const guint read = *reads % READS;

  if (side == 0)
    return;
  ++*reads;
  hold_fire (monitor, read == RELEASED);
  if (read == RELEASED_AGAIN)
    tw_monitor_poke_word (monitor, WANTED, side | (side ^ 0xff) << 8);
}

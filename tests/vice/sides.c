#include "tests/vice/sides.h"

#include "tests/support/support.h"

#define COLUMNS 40
#define PANEL_CHARS (C64_PANEL_START + 22 * COLUMNS)
#define WANTED_DISK 0x01a0 /* deeper than the stack goes */
#define DISK_CODE 0xa4     /* and the disk's number */

char *
tw_sides_path (guint disk)
{
  g_autofree char *name = g_strdup_printf ("disk-%u.d64", disk);

  return tw_test_path (name);
}

/* The binary monitor cannot change disks, so a command of the text monitor does, at the frame after a poke. */
char *
tw_sides_options (guint count)
{
  g_autofree char *path = tw_test_path ("commands");
  g_autofree char *quoted = g_shell_quote (path);
  g_autoptr (GString) commands = g_string_new (NULL);

  for (guint disk = 1; disk <= count; disk++) {
    g_autofree char *file = tw_sides_path (disk);

    g_string_append_printf (commands, "trace exec %04x if @ram:$%04x == $%02x\ncommand %u \"attach \\\"%s\\\" 8\"\n",
                            tw_engine_address ("show_frame"), WANTED_DISK, DISK_CODE + disk, disk, file);
  }
  g_string_append (commands, "x\n");
  g_assert_true (g_file_set_contents (path, commands->str, -1, NULL));
  return g_strconcat ("-moncommands ", quoted, NULL);
}

void
tw_sides_write (guint disk, GBytes *image)
{
  g_autofree char *path = tw_sides_path (disk);

  tw_test_write (path, image);
}

TwGameFrame
tw_sides_insert (TwVice *vice, guint disk)
{
  TwGameFrame frame;

  tw_vice_poke (vice, WANTED_DISK, (guint8) (DISK_CODE + disk));
  tw_vice_set_joystick (vice, 0);
  frame = tw_game_step (vice);
  tw_vice_poke (vice, WANTED_DISK, 0);
  return frame;
}

char *
tw_sides_read_panel (TwVice *vice, int row)
{
  char text[C64_PANEL_WIDTH + 1] = "";

  tw_vice_read (vice, TW_VICE_RAM, PANEL_CHARS + row * COLUMNS + 1, text, C64_PANEL_WIDTH);
  for (int i = 0; i < C64_PANEL_WIDTH; i++)
    text[i] += C64_FONT_FIRST;
  return g_strchomp (g_strdup (text));
}

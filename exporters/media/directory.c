#include "exporters/media/directory.h"

#include "c64runtime/include/layout.h"

enum {
  SAVE_FILE_SIZE = 4 * TW_BLOCK_SIZE, /* see save.inc */
  BASIC_START = 0x0801,
  BASIC_PRINT = 0x99,
};

static void
clear_entry (gpointer entry)
{
  g_clear_pointer (&((TwDirectoryEntry *) entry)->contents, g_bytes_unref);
}

G_GNUC_PRINTF (3, 4)
static void
add (TwDirectory *directory, GBytes *contents, const char *format, ...)
{
  TwDirectoryEntry entry = { .contents = contents != NULL ? g_bytes_ref (contents) : NULL };
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (entry.name, sizeof entry.name, format, arguments);
  va_end (arguments);
  if (contents != NULL)
    g_strchomp (entry.name);
  g_array_append_val (directory->entries, entry);
}

void
tw_directory_add_numbered (TwDirectory *directory, guint number, GBytes *contents)
{
  add (directory, contents, "%02X", number);
}

GBytes *
tw_directory_side_notice (guint side)
{
  g_autofree char *line = g_strdup_printf ("%c\"THIS IS SIDE %u. START FROM SIDE 1.\"", BASIC_PRINT, side);
  const guint length = (guint) strlen (line) + 1, end = BASIC_START + 4 + length;
  GByteArray *program = g_byte_array_new ();

  g_byte_array_append (program, (guint8[]){ BASIC_START & 0xff, BASIC_START >> 8, end & 0xff, end >> 8, 1, 0 }, 6);
  g_byte_array_append (program, (const guint8 *) line, length);
  g_byte_array_append (program, (guint8[]){ 0, 0 }, 2);
  return g_byte_array_free_to_bytes (program);
}

/* The game's own files have names of two characters. */
static void
add_first (TwDirectory *directory, GBytes *boot, const char *name, guint side)
{
  if (side > 1) {
    g_autoptr (GBytes) notice = tw_directory_side_notice (side);

    add (directory, notice, "SIDE %u", side);
  } else {
    const gboolean taken =
        strlen (name) == 2 && (g_ascii_isxdigit (name[0]) || name[0] == 'S') && g_ascii_isxdigit (name[1]);

    add (directory, boot, "%s%s", name, taken ? " GAME" : "");
  }
}

static void
add_saves (TwDirectory *directory, guint slots)
{
  static const guint8 empty[SAVE_FILE_SIZE] = { (SAVE_FILE_SIZE - 2) & 0xff, (SAVE_FILE_SIZE - 2) >> 8 };
  g_autoptr (GBytes) contents = g_bytes_new_static (empty, sizeof empty);

  for (guint record = 0; record < 2 * slots; record++)
    add (directory, contents, "S%u", record);
}

static void
name_disk (TwDirectory *directory, const TwDiskLabel *label, const char *name, guint side)
{
  g_strlcpy (directory->name, label->name[0] != '\0' ? label->name : name, sizeof directory->name);
  g_strchomp (directory->name);
  if (label->id[0] == '\0' && side > 0)
    g_snprintf (directory->id, sizeof directory->id, "%02u", side);
  else
    g_snprintf (directory->id, sizeof directory->id, "%-2s", label->id[0] != '\0' ? label->id : "TW");
}

TwDirectory *
tw_directory_new (GBytes *boot, const char *name, const TwMastering *mastering)
{
  static const TwDiskLabel no_label;
  const TwDiskLabel *label = mastering->label != NULL ? mastering->label : &no_label;
  TwDirectory *directory = g_new0 (TwDirectory, 1);

  directory->entries = g_array_new (FALSE, FALSE, sizeof (TwDirectoryEntry));
  g_array_set_clear_func (directory->entries, clear_entry);
  directory->use_cache = mastering->use_cache;
  name_disk (directory, label, name, mastering->side);
  add_first (directory, boot, name, mastering->side);
  for (guint i = 0; i < label->art_lines; i++)
    add (directory, NULL, "%-16s", label->art[i]); /* at full width, no line is a file's name */
  if (mastering->side_file != NULL)
    tw_directory_add_numbered (directory, C64_SIDE_FILE, mastering->side_file);
  if (mastering->side <= 1)
    add_saves (directory, mastering->save_slots);
  return directory;
}

void
tw_directory_free (TwDirectory *directory)
{
  g_array_unref (directory->entries);
  g_free (directory);
}

#include "exporters/media/label.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK 0xfeff

/* Of the set that a C64 starts with. Space to ] are as in ASCII, except for the backslash. */
// clang-format off
static const struct {
  gunichar character;
  guint8 code;
} graphics[] = {
  { U'─', 0xc0 }, { U'│', 0xdd }, { U'┌', 0xb0 }, { U'┐', 0xae }, { U'└', 0xad }, { U'┘', 0xbd }, { U'├', 0xab },
  { U'┤', 0xb3 }, { U'┬', 0xb2 }, { U'┴', 0xb1 }, { U'┼', 0xdb }, { U'╭', 0xd5 }, { U'╮', 0xc9 }, { U'╰', 0xca },
  { U'╯', 0xcb }, { U'╱', 0xce }, { U'╲', 0xcd }, { U'╳', 0xd6 }, { U'♠', 0xc1 }, { U'♥', 0xd3 }, { U'♣', 0xd8 },
  { U'♦', 0xda }, { U'●', 0xd1 }, { U'○', 0xd7 }, { U'◤', 0xa9 }, { U'◥', 0xdf }, { U'▒', 0xa6 }, { U'▔', 0xa3 },
  { U'▁', 0xa4 }, { U'▂', 0xaf }, { U'▃', 0xb9 }, { U'▄', 0xa2 }, { U'▏', 0xa5 }, { U'▎', 0xb4 }, { U'▍', 0xb5 },
  { U'▌', 0xa1 }, { U'▕', 0xa7 }, { U'▗', 0xac }, { U'▖', 0xbb }, { U'▝', 0xbc }, { U'▘', 0xbe }, { U'▚', 0xbf },
  { U'π', 0xde }, { U'£', 0x5c }, { U'↑', 0x5e }, { U'←', 0x5f },
};
// clang-format on

/* 0 if there is none. A quotation mark would end the name in a listing. */
static guint8
to_petscii (gunichar character)
{
  if (character == U'‘' || character == U'’')
    return '\'';
  if (character == 0xa0)
    return ' ';
  if (character >= 'a' && character <= 'z')
    return (guint8) g_ascii_toupper ((char) character);
  if (character >= ' ' && character <= ']' && character != '\\' && character != '"')
    return (guint8) character;
  for (gsize i = 0; i < G_N_ELEMENTS (graphics); i++) {
    if (graphics[i].character == character)
      return graphics[i].code;
  }
  return 0;
}

static gunichar
from_petscii (guint8 code)
{
  for (gsize i = 0; i < G_N_ELEMENTS (graphics); i++) {
    if (graphics[i].code == code)
      return graphics[i].character;
  }
  return code;
}

char *
tw_petscii_to_utf8 (const char *petscii)
{
  GString *text = g_string_new (NULL);

  for (const char *c = petscii; *c != '\0'; c++)
    g_string_append_unichar (text, from_petscii ((guint8) *c));
  return g_string_free (text, FALSE);
}

char *
tw_petscii_graphics (void)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (graphics); i++)
    g_string_append_unichar (text, graphics[i].character);
  return g_string_free (text, FALSE);
}

static void
report_character (const char *what, gunichar character, int column, GPtrArray *problems)
{
  char text[8] = "";
  g_autofree char *name = NULL;

  g_unichar_to_utf8 (character, text);
  if (character == '\t')
    name = g_strdup (_ ("a tab"));
  else if (g_unichar_isgraph (character))
    name = g_strdup_printf ("%s (U+%04X)", text, character);
  else
    name = g_strdup_printf ("U+%04X", character);
  tw_problems_add (problems, TW_SEVERITY_ERROR, "disk-character", NULL,
                   "%s has %s in column %d, which a C64's directory cannot show.", what, name, column);
}

/* `field` has room for `size` characters and a NUL. Spaces at the end do not count. */
static void
read_line (char *field, int size, const char *text, const char *what, GPtrArray *problems)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (text));
  const char *c = g_utf8_get_char (trimmed) == BYTE_ORDER_MARK ? g_utf8_next_char (trimmed) : trimmed;
  const int length = (int) g_utf8_strlen (c, -1);

  for (int i = 0; i < MIN (length, size); i++, c = g_utf8_next_char (c)) {
    field[i] = (char) to_petscii (g_utf8_get_char (c));
    if (field[i] == '\0') {
      report_character (what, g_utf8_get_char (c), i + 1, problems);
      return;
    }
  }
  if (length > size)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "disk-text-too-long", NULL,
                     "%s has %d characters, %d more than the %d that fit.", what, length, length - size, size);
}

static void
read_art (TwDiskLabel *label, const char *art, GPtrArray *problems)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (art));
  g_auto (GStrv) lines = g_regex_split_simple ("\r\n?|\n", trimmed, G_REGEX_RAW, 0);
  const guint count = g_strv_length (lines);

  if (count > TW_DISK_MAX_ART_LINES)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "disk-art-too-long", NULL,
                     "The directory art has %u lines, %u more than the limit of %d.", count,
                     count - TW_DISK_MAX_ART_LINES, TW_DISK_MAX_ART_LINES);
  label->art_lines = MIN (count, TW_DISK_MAX_ART_LINES);
  for (guint i = 0; i < label->art_lines; i++) {
    g_autofree char *what = g_strdup_printf (_ ("Line %u of the directory art"), i + 1);

    read_line (label->art[i], TW_DISK_NAME_SIZE, lines[i], what, problems);
  }
}

void
tw_disk_label_read (TwDiskLabel *label, const TwGame *game, GPtrArray *problems)
{
  *label = (TwDiskLabel){ 0 };
  read_line (label->name, TW_DISK_NAME_SIZE, game->disk_name, _ ("The disk's name"), problems);
  read_line (label->id, TW_DISK_ID_SIZE, game->disk_id, _ ("The disk's id"), problems);
  read_art (label, game->directory_art, problems);
}

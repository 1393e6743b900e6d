#include "model/store/art.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/error.h"

#define EMPTY '.'
#define TIMES '*'
#define SPACES " \t"
#define DIGITS "0123456789"
#define CHAR_COUNT ((int) G_N_ELEMENTS (((TwTile *) NULL)->chars))

static const char hex[] = "0123456789abcdef";

int
tw_art_line_count (const TwField *field, gconstpointer holder)
{
  return field->type == TW_FIELD_CHARS ? CHAR_COUNT : tw_field_size (field, holder).y;
}

static void
write_char (GString *out, const TwChar *character)
{
  for (int y = 0; y < TW_CHAR_SIZE; y++) {
    g_string_append_c (out, hex[character->rows[y] / 16]);
    g_string_append_c (out, hex[character->rows[y] % 16]);
  }
  g_string_append_c (out, ':');
  g_string_append_c (out, hex[character->colour % 16]);
}

static void
write_cells (GString *out, const TwId *cells, int width)
{
  for (int x = 0, run; x < width; x += run) {
    for (run = 1; x + run < width && cells[x + run] == cells[x];)
      run++;
    if (x > 0)
      g_string_append_c (out, ' ');
    if (cells[x] == TW_ID_NONE)
      g_string_append_c (out, EMPTY);
    else
      g_string_append (out, tw_id_to_text (cells[x]).text);
    if (run > 1)
      g_string_append_printf (out, "%c%d", TIMES, run);
  }
}

static void
write_pixels (GString *out, const guint8 *pixels, int width)
{
  for (int x = 0; x < width; x++)
    g_string_append_c (out, pixels[x] < TW_TRANSPARENT ? hex[pixels[x]] : EMPTY);
}

void
tw_art_write_line (GString *out, const TwField *field, gconstpointer holder, int line)
{
  gsize length;
  gconstpointer bytes = tw_field_bytes (field, holder, &length);
  int width;

  if (field->type == TW_FIELD_CHARS) {
    write_char (out, (const TwChar *) bytes + line);
    return;
  }
  /* Without its number a row may equal its neighbours, and a merge could then put an edit in the wrong one. */
  g_string_append_printf (out, "%02d: ", line);
  width = tw_field_size (field, holder).x;
  if (field->type == TW_FIELD_GRID)
    write_cells (out, (const TwId *) bytes + line * width, width);
  else
    write_pixels (out, (const guint8 *) bytes + line * width, width);
}

static gboolean
read_char (const char *text, TwChar *character, GError **error)
{
  const char *end = text + strspn (text, DIGITS "abcdefABCDEF");

  if (end != text + 2 * TW_CHAR_SIZE || end[0] != ':' || !g_ascii_isxdigit (end[1]) || end[2] != '\0')
    return tw_fail (error, TW_ERROR_DAMAGED, "a char is 16 hex digits, a colon and one hex digit for its colour.");
  for (int y = 0; y < TW_CHAR_SIZE; y++)
    character->rows[y] = g_ascii_xdigit_value (text[2 * y]) * 16 + g_ascii_xdigit_value (text[2 * y + 1]);
  character->colour = g_ascii_xdigit_value (end[1]);
  return TRUE;
}

/* Reads "ID" or "ID*COUNT". */
static gboolean
read_run (const char *text, gsize length, TwId *tile, guint64 *count)
{
  const char *times = memchr (text, TIMES, length);
  const gsize id_length = times != NULL ? (gsize) (times - text) : length;

  *tile = TW_ID_NONE;
  *count = 1;
  if (times != NULL) {
    if (id_length + 1 + strspn (times + 1, DIGITS) != length)
      return FALSE;
    *count = g_ascii_isdigit (times[1]) ? g_ascii_strtoull (times + 1, NULL, 10) : 0;
  }
  return *count > 0 && ((id_length == 1 && *text == EMPTY) || tw_id_parse (text, id_length, tile));
}

/* The row readers measure the whole row, and fill in as much of it as there is `room` for. */
static gboolean
read_cells (const char *text, TwId *cells, int room, gint64 *width, GError **error)
{
  while (*text != '\0') {
    const gsize length = strcspn (text, SPACES);
    guint64 count;
    TwId tile;

    if (!read_run (text, length, &tile, &count))
      return tw_fail (error, TW_ERROR_DAMAGED,
                      "column %lld is not a tile's id or “.”, followed by nothing or by “*” and a count.",
                      (long long) *width);
    if (count > TW_MAX_AREA_SIDE)
      return tw_fail (error, TW_ERROR_TOO_LARGE, "a run is longer than the limit of %d tiles.", TW_MAX_AREA_SIDE);
    for (gint64 x = *width; x < MIN (*width + (gint64) count, room); x++)
      cells[x] = tile;
    *width += (gint64) count;
    text += length + strspn (text + length, SPACES);
  }
  return TRUE;
}

static gboolean
read_pixels (const char *text, guint8 *pixels, int room, gint64 *width, GError **error)
{
  for (; *text != '\0'; text++, ++*width) {
    if (*text != EMPTY && !g_ascii_isxdigit (*text))
      return tw_fail (error, TW_ERROR_DAMAGED, "column %lld is not a hex digit or “.”.", (long long) *width);
    if (*width < room)
      pixels[*width] = *text == EMPTY ? TW_TRANSPARENT : g_ascii_xdigit_value (*text);
  }
  return TRUE;
}

static gboolean
read_row (const char *text, const TwField *field, gpointer holder, int y, int room, gint64 *width, GError **error)
{
  gsize length;
  gpointer bytes = tw_field_bytes (field, holder, &length);
  const char *colon;

  text += strspn (text, SPACES);
  colon = text + strspn (text, DIGITS);
  if (*colon == ':') {
    if (g_ascii_strtoull (text, NULL, 10) != (guint64) y)
      return tw_fail (error, TW_ERROR_DAMAGED, "it has another number, so a row is missing or there twice.");
    text = colon + 1 + strspn (colon + 1, SPACES);
  }
  *width = 0;
  if (field->type == TW_FIELD_GRID)
    return read_cells (text, (TwId *) bytes + y * room, room, width, error);
  return read_pixels (text, (guint8 *) bytes + y * room, room, width, error);
}

static gboolean
read_line (const char *text, const TwField *field, gpointer holder, int y, int count, GError **error)
{
  gint64 width = 0;
  int wanted;

  if (text == NULL)
    return tw_fail (error, TW_ERROR_DAMAGED, "it must be text in quotes.");
  if (field->type == TW_FIELD_CHARS)
    return read_char (text, &TW_FIELD_VALUE (TwChar, holder, field) + y, error);
  if (y == 0 &&
      !(read_row (text, field, holder, y, 0, &width, error) && tw_field_reset (field, holder, width, count, error)))
    return FALSE;
  wanted = tw_field_size (field, holder).x;
  if (!read_row (text, field, holder, y, wanted, &width, error))
    return FALSE;
  return width == wanted ||
         tw_fail (error, TW_ERROR_DAMAGED, "it is %lld wide, but the first row is %d.", (long long) width, wanted);
}

gboolean
tw_art_read (const cJSON *lines, const TwField *field, gpointer holder, GError **error)
{
  const gboolean chars = field->type == TW_FIELD_CHARS;
  const int count = cJSON_IsArray (lines) ? cJSON_GetArraySize (lines) : 0;
  int y = 0;

  if (chars && count != CHAR_COUNT)
    return tw_fail (error, TW_ERROR_DAMAGED, "“%s” must be a list of four chars.", field->name);
  if (count == 0)
    return tw_fail (error, TW_ERROR_DAMAGED, "“%s” must be a list of rows.", field->name);
  TW_EACH_JSON (line, lines) {
    if (!read_line (cJSON_GetStringValue (line), field, holder, y, count, error)) {
      g_prefix_error (error, chars ? _ ("char %d of “%s”: ") : _ ("row %d of “%s”: "), y, field->name);
      return FALSE;
    }
    y++;
  }
  return TRUE;
}

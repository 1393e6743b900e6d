#include "exporters/front/logo.h"

#include <string.h>

#include "model/text/font.h"

#define GLYPH 8
#define CAPITAL_HEIGHT 7
#define COLUMNS 40
#define WIDTH (COLUMNS * GLYPH)
#define HEIGHT (C64_LOGO_ROWS * GLYPH)
#define SPACE (' ' - C64_FONT_FIRST)

/* The gradient starts on the logo's second line, and its last colour lasts beyond the logo, so is black. */
#define TOP 1
#define LINES_A_COLOUR 2

typedef struct {
  const guint8 *codes;
  int length;
} Line;

static gboolean
is_set (const guint8 *glyph, int x, int y)
{
  return x >= 0 && x < GLYPH && y >= 0 && y < GLYPH && (glyph[y] << x & 0x80) != 0;
}

/* A pixel of the enlarged glyph. Where two of the font's pixels touch at their corners, the notches are filled. */
static gboolean
is_inked (const guint8 *glyph, int scale, int x, int y)
{
  const int column = x / scale, row = y / scale;

  if (is_set (glyph, column, row))
    return TRUE;
  for (int corner = 0; corner < 4; corner++) {
    const int dx = corner & 1 ? 1 : -1, dy = corner & 2 ? 1 : -1;
    const int distance = (dx < 0 ? x % scale : scale - 1 - x % scale) + (dy < 0 ? y % scale : scale - 1 - y % scale);

    if (distance < scale - 1 && is_set (glyph, column + dx, row) && is_set (glyph, column, row + dy) &&
        !is_set (glyph, column + dx, row + dy))
      return TRUE;
  }
  return FALSE;
}

static void
draw_line (C64Front *front, const TwGlyphs *font, Line line, int scale, int top)
{
  static const guint8 flame[] = { 1, 1, 7, 7, 7, 7, 10, 10, 8, 8, 2 };
  const int side = GLYPH * scale, left = (WIDTH - line.length * side + scale) / 2;
  const int colours = (CAPITAL_HEIGHT * scale + 1) / LINES_A_COLOUR;

  for (int y = top; y < MIN (top + side, HEIGHT); y++) {
    const int step = MIN ((y - top) / LINES_A_COLOUR, colours - 1);

    for (int x = left; x < MIN (left + line.length * side, WIDTH); x++) {
      if (is_inked (font->rows[line.codes[(x - left) / side]], scale, (x - left) % side, y - top))
        front->chars[(1 + y / GLYPH * COLUMNS + x / GLYPH) * GLYPH + y % GLYPH] &= (guint8) ~(0x80 >> x % GLYPH);
    }
    front->gradient[(y - TOP) / LINES_A_COLOUR] = flame[step * ((int) sizeof flame - 1) / (colours - 1)];
  }
}

/* Into lines of up to `most` letters, at the space nearest the middle. */
static gboolean
break_at_space (Line whole, int most, Line lines[2])
{
  gboolean fits = whole.length <= most;

  lines[0] = whole;
  lines[1] = (Line){ 0 };
  for (int i = 0; i < whole.length && whole.length > most; i++) {
    const int longer = MAX (i, whole.length - i - 1);

    if (whole.codes[i] == SPACE && longer <= most && longer <= MAX (lines[0].length, lines[1].length)) {
      lines[0].length = i;
      lines[1] = (Line){ whole.codes + i + 1, whole.length - i - 1 };
      fits = TRUE;
    }
  }
  return fits;
}

/* Returns the largest scale at which the lines fit. */
static int
lay_out (Line whole, Line lines[2])
{
  G_STATIC_ASSERT (C64_PANEL_WIDTH <= COLUMNS);
  if (whole.length <= COLUMNS / 4 && break_at_space (whole, COLUMNS / 4, lines))
    return 4;
  if (break_at_space (whole, COLUMNS / 3, lines))
    return 3;
  if (!break_at_space (whole, COLUMNS / 2, lines)) {
    lines[0].length = whole.length / 2;
    lines[1] = (Line){ whole.codes + lines[0].length, whole.length - lines[0].length };
  }
  return 2;
}

void
tw_draw_logo (C64Front *front, TwSnapshot *snapshot)
{
  static const guint8 rule[][GLYPH] = {
    { 0x00, 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0x00 },
    { 0x01, 0x03, 0x06, 0xec, 0x06, 0x03, 0x01, 0x00 },
    { 0x80, 0xc0, 0x60, 0x37, 0x60, 0xc0, 0x80, 0x00 },
  };
  static const guint8 rule_colours[sizeof front->rule_colours] = { 6, 6, 6, 6, 4, 4, 4, 4, 10, 10, 10, 7 };
  const TwGlyphs font = tw_game_glyphs (snapshot);
  g_autofree char *ascii = g_str_to_ascii (tw_snapshot_game (snapshot)->base.name, "C");
  g_autofree char *capitals = g_ascii_strup (ascii, -1);
  guint8 codes[C64_PANEL_WIDTH];
  Line lines[2];
  const int scale = lay_out ((Line){ codes, (int) tw_font_fit_name (codes, sizeof codes, capitals) }, lines);
  const int count = lines[1].length > 0 ? 2 : 1;
  const int top = TOP + (HEIGHT - count * GLYPH * scale) / 4 * LINES_A_COLOUR;

  memset (&front->chars[GLYPH], 0xff, (gsize) C64_LOGO_ROWS * COLUMNS * GLYPH);
  for (int i = 0; i < count; i++)
    draw_line (front, &font, lines[i], scale, top + i * GLYPH * scale);
  front->gradient[sizeof front->gradient - 1] = 0;
  memcpy (&front->chars[(gsize) C64_RULE_CHAR * GLYPH], rule, sizeof rule);
  memcpy (front->rule_colours, rule_colours, sizeof rule_colours);
}

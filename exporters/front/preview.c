#include "exporters/front/preview.h"

#include <string.h>

#include "exporters/front/logo.h"
#include "model/text/font.h"

#define COLUMNS 40
#define ROWS 25
#define GLYPH 8

static void
draw_char (TwPicture *picture, int column, int row, const guint8 *glyph, int colour)
{
  for (int y = 0; y < GLYPH; y++) {
    for (int x = 0; x < GLYPH; x++) {
      if (glyph[y] << x & 0x80)
        picture->pixels[(row * GLYPH + y) * picture->width + column * GLYPH + x] = (guint8) colour;
    }
  }
}

static const guint8 *
char_of (const C64Front *front, int code)
{
  return &front->chars[(gsize) code * GLYPH];
}

static void
draw_logo (TwPicture *picture, const C64Front *front)
{
  for (int y = 1; y < C64_LOGO_ROWS * GLYPH; y++)
    memset (&picture->pixels[(gsize) (C64_LOGO_ROW * GLYPH + y) * picture->width], front->gradient[(y - 1) / 2],
            picture->width);
  for (int i = 0; i < C64_LOGO_ROWS * COLUMNS; i++)
    draw_char (picture, i % COLUMNS, C64_LOGO_ROW + i / COLUMNS, char_of (front, 1 + i), 0);
}

static void
draw_rule (TwPicture *picture, const C64Front *front)
{
  const int half = sizeof front->rule_colours;

  for (int i = 0; i < half; i++) {
    const int jewel = i == half - 1;

    draw_char (picture, C64_RULE_LEFT + i, C64_RULE_ROW, char_of (front, C64_RULE_CHAR + jewel),
               front->rule_colours[i]);
    draw_char (picture, COLUMNS - 1 - C64_RULE_LEFT - i, C64_RULE_ROW, char_of (front, C64_RULE_CHAR + 2 * jewel),
               front->rule_colours[i]);
  }
}

static void
draw_item (TwPicture *picture, const TwGlyphs *font, int place, const char *text, int colour)
{
  const int row = C64_ITEM_ROW + 2 * place, left = (COLUMNS - (int) strlen (text)) / 2;

  if (colour == C64_CHOSEN_COLOUR)
    draw_char (picture, left - 2, row, font->rows[C64_SIGN_CURSOR], colour);
  for (int i = 0; text[i] != '\0'; i++)
    draw_char (picture, left + i, row, font->rows[text[i] - C64_FONT_FIRST], colour);
}

/* Its words are the game's own, so all untranslated. */
void
tw_front_render_menu (TwSnapshot *snapshot, TwPicture *picture)
{
  const TwGame *game = tw_snapshot_game (snapshot);
  const TwGlyphs font = tw_game_glyphs (snapshot);
  C64Front front = { 0 };
  int place = 0;

  tw_picture_reset (picture, COLUMNS * GLYPH, ROWS * GLYPH);
  memset (picture->pixels, 0, (gsize) picture->width * picture->height);
  tw_draw_logo (&front, snapshot);
  draw_logo (picture, &front);
  draw_rule (picture, &front);
  draw_item (picture, &font, place++, "New game", C64_CHOSEN_COLOUR);
  if (game->save_slots > 0)
    draw_item (picture, &font, place++, "Continue", C64_IDLE_COLOUR);
  if (tw_snapshot_list (snapshot, TW_KIND_SONG).length + tw_snapshot_list (snapshot, TW_KIND_SOUND).length > 0)
    draw_item (picture, &font, place, "Options", C64_ITEM_COLOUR);
}

/* The screens' texts, in the codes of story.def. */
#include "exporters/bytes.h"
#include "exporters/kit/progress/parts.h"
#include "exporters/script/pairs.h"
#include "exporters/script/scripts.h"
#include "exporters/script/text.h"
#include "model/text/dialogue.h"
#include "model/text/font.h"

#define BANNER "THE END"
#define QUARTERS 4 /* of a letter, on each side */

G_STATIC_ASSERT ((sizeof BANNER - 1) * QUARTERS == C64_BANNER_WIDTH && QUARTERS == C64_BANNER_ROWS);

void
tw_append_name (GByteArray *codes, const char *name, guint width)
{
  guint8 fitted[C64_PANEL_WIDTH];

  g_byte_array_append (codes, fitted, tw_font_fit_name (fitted, width, name));
  tw_append_u8 (codes, C64_TEXT_END);
}

void
tw_append_rows (GByteArray *codes, const char *const *rows, guint count)
{
  for (guint i = 0; i < count; i++)
    tw_speech_put_row (codes, rows[i], i + 1 < count ? C64_TEXT_ROW : C64_TEXT_END);
}

/* Only a game with scripts has the table of pairs. */
void
tw_pack_codes (const TwCompiledGame *game, GByteArray *codes)
{
  if (game->features & C64_FEATURE_SCRIPTS)
    tw_pairs_apply (tw_scripts_get_pairs (game), codes);
}

static guint
measure (const char *row)
{
  guint width = 0;

  for (; *row != '\0'; row++)
    width += *row == TW_DIALOGUE_NUMBER ? TW_DIALOGUE_NUMBER_WIDTH : 1;
  return width;
}

static void
put_row (GByteArray *codes, const char *row, guint width, gboolean centred, guint end)
{
  for (guint i = centred && *row != '\0' ? (width - measure (row)) / 2 : 0; i > 0; i--)
    tw_append_u8 (codes, ' ' - C64_FONT_FIRST);
  tw_speech_put_row (codes, row, end);
}

/* A page does not start with an empty row. A centred one is so from the top too. */
static void
put_pages (GByteArray *codes, const char *const *rows, gboolean centred)
{
  for (guint left = g_strv_length ((GStrv) rows); left > 0;) {
    const guint count = MIN (left, C64_TEXT_ROWS);

    for (guint i = centred ? C64_TEXT_ROWS - count : 0; i > 0; i--)
      tw_append_u8 (codes, C64_TEXT_ROW);
    for (guint i = 0; i < count; i++) {
      const guint end = i + 1 < count ? C64_TEXT_ROW : count < left ? C64_TEXT_PAGE : C64_TEXT_END;

      put_row (codes, *rows++, C64_PANEL_WIDTH, centred, end);
      if (end == C64_TEXT_ROW)
        tw_append_u8 (codes, end);
    }
    for (left -= count; left > 1 && **rows == '\0'; left--)
      rows++;
  }
}

GBytes *
tw_pack_reading (const TwCompiledGame *game, const TwNode *title, const TwNode *text, gboolean centred)
{
  g_auto (GStrv) titles = tw_speech_wrap (title);
  g_auto (GStrv) rows = tw_speech_wrap (text);
  GByteArray *codes;

  if (titles[1] != NULL || measure (titles[0]) > C64_TITLE_WIDTH)
    return NULL;
  codes = g_byte_array_new ();
  put_row (codes, titles[0], C64_TITLE_WIDTH, centred, C64_TEXT_END);
  put_pages (codes, (const char *const *) rows, centred);
  tw_pack_codes (game, codes);
  g_byte_array_prepend (codes, &(guint8){ (guint8) (tw_speech_count_numbers (title) + tw_speech_count_numbers (text)) },
                        1);
  return g_byte_array_free_to_bytes (codes);
}

void
tw_draw_banner (TwSnapshot *snapshot, guint8 chars[C64_BANNER_ROWS][C64_BANNER_WIDTH])
{
  const TwGlyphs font = tw_game_glyphs (snapshot);

  for (int row = 0; row < C64_BANNER_ROWS; row++) {
    for (int column = 0; column < C64_BANNER_WIDTH; column++) {
      const guint8 *lines = font.rows[BANNER[column / QUARTERS] - C64_FONT_FIRST] + 2 * (gsize) row;

      chars[row][column] = 0;
      for (int quarter = 0; quarter < QUARTERS; quarter++)
        chars[row][column] |= (lines[quarter / 2] >> (7 - column % QUARTERS * 2 - quarter % 2) & 1) << quarter;
    }
  }
}

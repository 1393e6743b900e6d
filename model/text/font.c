#include "model/text/font.h"

#include <glib/gi18n.h>
#include <string.h>

#include "c64runtime/include/layout.h"
#include "model/graphics/char-picture.h"

#define GLYPH_ROWS 8

static const guint8 glyphs[][GLYPH_ROWS] = {
#define GLYPH(...) { __VA_ARGS__ },
#define SIGN(...)
#include "c64runtime/include/font.def"
#undef GLYPH
#undef SIGN
};

static const guint8 signs[][GLYPH_ROWS] = {
#define GLYPH(...)
#define SIGN(...) { __VA_ARGS__ },
#include "c64runtime/include/font.def"
#undef GLYPH
#undef SIGN
};

static const struct {
  gunichar first, last;
  const char *plain;
} typographic[] = {
  { '\t', '\t', " " },      { '\r', '\r', "" },        { 0x00a0, 0x00a0, " " },  { 0x00ab, 0x00ab, "\"" },
  { 0x00ad, 0x00ad, "" },   { 0x00b4, 0x00b4, "'" },   { 0x00bb, 0x00bb, "\"" }, { 0x02bc, 0x02bc, "'" },
  { 0x2000, 0x200a, " " },  { 0x200b, 0x200b, "" },    { 0x2010, 0x2015, "-" },  { 0x2018, 0x201b, "'" },
  { 0x201c, 0x201f, "\"" }, { 0x2026, 0x2026, "..." }, { 0x202f, 0x202f, " " },  { 0x2212, 0x2212, "-" },
  { 0xfeff, 0xfeff, "" },
};

static gboolean
has_glyph (gunichar character)
{
  return character >= ' ' && character <= '~';
}

static const char *
plain_form (gunichar character)
{
  for (guint i = 0; i < G_N_ELEMENTS (typographic); i++) {
    if (character >= typographic[i].first && character <= typographic[i].last)
      return typographic[i].plain;
  }
  return NULL;
}

void
tw_font_spell (GString *out, gunichar character)
{
  if (has_glyph (character))
    g_string_append_c (out, (char) character);
  else
    g_string_append (out, plain_form (character) != NULL ? plain_form (character) : "?");
}

const char *
tw_font_find_lacking (const char *text)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char_validated (at, -1);

    if (character != '\n' && !has_glyph (character) && plain_form (character) == NULL)
      return at;
  }
  return NULL;
}

char *
tw_font_describe_lacking (const char *lacking)
{
  gunichar character = g_utf8_get_char_validated (lacking, -1);

  if (!g_unichar_validate (character))
    return g_strdup_printf (_ ("The byte $%02X is not UTF-8 text."), (guint8) *lacking);
  if (!g_unichar_isgraph (character) || g_unichar_ismark (character))
    return g_strdup_printf (_ ("The game's font has no character U+%04X."), character);
  return g_strdup_printf (_ ("The game's font has no \"%.*s\" (U+%04X)."), g_unichar_to_utf8 (character, NULL), lacking,
                          character);
}

guint
tw_font_fit_name (guint8 *codes, guint width, const char *name)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  const guint length = (guint) MIN (strlen (ascii), width);

  if (ascii[length] != '\0' && width > 3)
    memset (ascii + width - 3, '.', 3);
  for (guint i = 0; i < length; i++)
    codes[i] = g_ascii_isprint (ascii[i]) ? (guint8) (ascii[i] - C64_FONT_FIRST) : 0;
  return length;
}

const guint8 *
tw_font_glyph (guint8 code)
{
  g_return_val_if_fail (code < G_N_ELEMENTS (glyphs) || (guint) (code - C64_FIRST_SIGN) < G_N_ELEMENTS (signs), NULL);

  return code < C64_FIRST_SIGN ? glyphs[code] : signs[code - C64_FIRST_SIGN];
}

guint8
tw_font_code (guint index)
{
  G_STATIC_ASSERT (G_N_ELEMENTS (glyphs) + G_N_ELEMENTS (signs) == TW_FONT_CHARS);

  return (guint8) (index < G_N_ELEMENTS (glyphs) ? index : index - G_N_ELEMENTS (glyphs) + C64_FIRST_SIGN);
}

static TwPoint
cell_of (guint index)
{
  return (TwPoint){ (int) index % TW_FONT_COLUMNS, (int) index / TW_FONT_COLUMNS };
}

TwGlyphs
tw_game_glyphs (TwSnapshot *snapshot)
{
  const TwFont *font = tw_snapshot_get (snapshot, TW_KIND_FONT, tw_snapshot_game (snapshot)->presentation.font);
  TwGlyphs all = { 0 };

  for (guint i = 1; i < TW_FONT_CHARS; i++) {
    const TwChar own = font != NULL ? tw_picture_get_char (&font->picture, cell_of (i), NULL) : (TwChar){ 0 };

    memcpy (all.rows[tw_font_code (i)], font != NULL ? own.rows : tw_font_glyph (tw_font_code (i)), GLYPH_ROWS);
  }
  return all;
}

TwFont *
tw_font_new (const char *name)
{
  TwFont *font = tw_record_new (TW_KIND_FONT, TW_ID_NONE, name);

  for (guint i = 0; i < TW_FONT_CHARS; i++) {
    TwChar value = { .colour = C64_SPEECH_COLOUR };

    memcpy (value.rows, tw_font_glyph (tw_font_code (i)), GLYPH_ROWS);
    tw_picture_put_char (&font->picture, cell_of (i), value);
  }
  return font;
}

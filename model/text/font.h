/* The game's font, which has printable ASCII. */
#pragma once

#include <glib.h>

/* Appends what the game shows for a character: itself, the plain form of a typographic quote, dash, space or
 * ellipsis, or a question mark if the font lacks it. */
void tw_font_spell (GString *out, gunichar character);

/* The first character of UTF-8 `text` that the font lacks, or NULL. Line breaks are allowed; a byte that is not UTF-8
 * counts as lacking. Its offset is the result less `text`. */
const char *tw_font_find_lacking (const char *text);

/* A sentence for a designer about a result of tw_font_find_lacking. */
char *tw_font_describe_lacking (const char *lacking);

/* Writes a name as at most `width` of the panel's chars, and returns how many. Letters lose their accents, and a name
 * that is too long ends in dots. */
guint tw_font_fit_name (guint8 *codes, guint width, const char *name);

/* The eight rows of a char of the panel: ASCII less C64_FONT_FIRST, or a C64_SIGN_. */
const guint8 *tw_font_glyph (guint8 code);

/* Sets the chars of tiles. Each call is one undo step, unless it is made inside a larger one.
 *
 * With `everywhere`, each char of the tileset that had the same pixels as a changed one takes the new pixels too, and
 * the new colour if it also had the same colour. Blank chars never follow one another.
 */
#pragma once

#include "model/project.h"

typedef struct {
  TwId tile;
  TwChar chars[4];
} TwTileChars;

/* The tiles are of one tileset. Chars are matched as they were before any of the changes. */
gboolean tw_tiles_set_chars (TwProject *project, const TwTileChars *changes, guint count, gboolean everywhere,
                             GError **error);

/* A char's 64 bits as one number; 0 if it is blank. */
guint64 tw_char_pixels (const TwChar *character);

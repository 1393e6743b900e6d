#include "model/graphics/drawing/chars.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/editing.h"

typedef struct {
  TwChar from, to;
} Rule;

guint64
tw_char_pixels (const TwChar *character)
{
  guint64 pixels;

  memcpy (&pixels, character->rows, sizeof pixels);
  return pixels;
}

/* What the char has been given already stays. */
static void
follow_rules (const GArray *rules, const TwChar *before, TwChar *character)
{
  const guint64 pixels = tw_char_pixels (before);

  for (guint i = 0; i < rules->len; i++) {
    const Rule *rule = &g_array_index (rules, Rule, i);

    if (tw_char_pixels (&rule->from) != pixels)
      continue;
    if (tw_char_pixels (character) == pixels)
      memcpy (character->rows, rule->to.rows, sizeof character->rows);
    if (character->colour == before->colour && before->colour == rule->from.colour)
      character->colour = rule->to.colour;
  }
}

static void
put_chars (TwProject *project, const TwTile *tile, const TwChar chars[4])
{
  if (memcmp (tile->chars, chars, sizeof tile->chars) == 0)
    return;

  TwTile *changed = tw_record_copy (tile);

  memcpy (changed->chars, chars, sizeof changed->chars);
  tw_project_put (project, changed);
}

static void
spread (TwProject *project, TwSnapshot *before, TwId tileset, const GArray *rules)
{
  TW_EACH (TwTile, old, tw_snapshot_children (before, TW_KIND_TILE, tileset)) {
    const TwTile *tile = tw_snapshot_get (tw_project_peek (project), TW_KIND_TILE, old->base.id);
    TwChar chars[4];

    memcpy (chars, tile->chars, sizeof chars);
    for (int i = 0; i < 4; i++)
      follow_rules (rules, &old->chars[i], &chars[i]);
    put_chars (project, tile, chars);
  }
}

gboolean
tw_tiles_set_chars (TwProject *project, const TwTileChars *changes, guint count, gboolean everywhere, GError **error)
{
  g_autoptr (TwSnapshot) before = everywhere ? tw_project_snapshot (project) : NULL;
  g_autoptr (GArray) rules = g_array_new (FALSE, FALSE, sizeof (Rule));
  TwId tileset = TW_ID_NONE;

  tw_project_begin (project, _ ("Draw"));
  for (const TwTileChars *change = changes; count > 0; change++, count--) {
    const TwTile *tile = tw_editing_require (project, TW_KIND_TILE, change->tile, error);

    if (tile == NULL) {
      tw_project_abort (project);
      return FALSE;
    }
    for (int i = 0; i < 4; i++) {
      Rule rule = { tile->chars[i], change->chars[i] };

      if (tw_char_pixels (&rule.from) != 0 && memcmp (&rule.from, &rule.to, sizeof rule.from) != 0)
        g_array_append_val (rules, rule);
    }
    tileset = tile->base.owner;
    put_chars (project, tile, change->chars);
  }
  if (everywhere)
    spread (project, before, tileset, rules);
  return tw_project_commit (project, error);
}

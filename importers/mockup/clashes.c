#include "importers/mockup/clashes.h"

#include <glib/gi18n.h>

#include "model/graphics/palette.h"

char *
tw_clash_describe (const TwClash *clash)
{
  const int first = __builtin_ctzll (clash->changed), changed = __builtin_popcountll (clash->changed);
  g_autoptr (GString) names = g_string_new (NULL);
  GString *text = g_string_new (NULL);
  guint colours = 0;

  for (int i = 0; i < TW_CHAR_PIXELS; i++)
    colours |= 1U << clash->drawn[i];
  for (int colour = 0; colour < TW_N_COLOURS; colour++) {
    if (colours >> colour & 1)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", tw_colour_name (colour));
  }
  /* Translators: in these three, %s is a list of colours. */
  g_string_printf (text,
                   clash->kind == TW_CLASH_COLOURS ? _ ("the char at %d,%d has %s, more than it can show")
                   : clash->kind == TW_CLASH_PAIR
                       ? _ ("the char at %d,%d has %s, which need multicolour, but a pixel pair has two")
                       : _ ("the char at %d,%d has %s, but its own colour must be one of the first eight"),
                   clash->at.x, clash->at.y, names->str);
  g_string_append (text, "; ");
  g_string_append_printf (text,
                          ngettext ("%d pixel changed, at %d,%d", "%d pixels changed, the first at %d,%d", changed),
                          changed, clash->at.x + first % TW_CHAR_SIZE, clash->at.y + first / TW_CHAR_SIZE);
  return g_string_free (text, FALSE);
}

void
tw_clashes_add (TwClashes *clashes, const TwClash *clash, TwPoint at)
{
  GArray *listed = clashes->job->clashes;
  TwClash placed;

  if (clash->changed == 0)
    return;
  placed = *clash;
  placed.at = (TwPoint){ at.x * TW_CHAR_SIZE, at.y * TW_CHAR_SIZE };
  if (clashes->count < TW_CLASHES_NOTED)
    clashes->noted[clashes->count] = placed;
  if (listed != NULL)
    g_array_append_val (listed, placed);
  clashes->count++;
}

void
tw_clashes_finish (TwClashes *clashes, const char *file_name, TwId area)
{
  GArray *listed = clashes->job->clashes;

  for (guint i = 0; listed != NULL && i < clashes->count; i++)
    g_array_index (listed, TwClash, listed->len - 1 - i).area = area;
  for (guint i = 0; i < MIN (clashes->count, TW_CLASHES_NOTED); i++) {
    g_autofree char *text = tw_clash_describe (&clashes->noted[i]);

    tw_import_note (clashes->job, "In \"%s\", %s.", file_name, text);
  }
  if (clashes->count > TW_CLASHES_NOTED)
    tw_import_note (clashes->job, "In \"%s\", %u chars clash in all. Each is as near as the C64 can show it.",
                    file_name, clashes->count);
}

/* Weighted lists, as limits for one random byte. */
#include "exporters/compile/cast.h"

static void
append_choice (GByteArray *bytes, int limit, int number)
{
  C64Choice record = { .limit = { (guint8) limit } };

  tw_put_word (record.number, number);
  g_byte_array_append (bytes, (const guint8 *) &record, sizeof record);
}

void
tw_cast_choices (TwCompiledGame *game, const GArray *choices, int percent, TwCastFunc cast, GByteArray *bytes,
                 GPtrArray *needs)
{
  const int values = G_MAXUINT8 + 1;
  gint64 total = 0, so_far = 0;
  int used = 0;

  for (guint i = 0; i < choices->len; i++)
    total += g_array_index (choices, TwChoice, i).weight;
  for (guint i = 0; i < choices->len && used < values && percent > 0; i++) {
    const TwChoice *choice = &g_array_index (choices, TwChoice, i);
    const TwCompiledType *type = cast (game, tw_snapshot_get (game->snapshot, TW_KIND_ACTOR_TYPE, choice->type));
    const int left = (int) (choices->len - 1 - i);

    /* However slight a choice is, it gets one of the values. */
    so_far += choice->weight;
    used = MAX (used + 1, MIN ((int) ((so_far * percent * values + total * 50) / (total * 100)), values - left));
    append_choice (bytes, used - 1, type != NULL ? type->number : 0);
    if (type != NULL)
      g_ptr_array_add (needs, type->unit);
  }
  if (used < values)
    append_choice (bytes, G_MAXUINT8, 0);
}

#include "exporters/compile/contributors.h"

#include <glib/gi18n.h>

#define MOST_NAMED 3

GArray *
tw_contributors_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (TwContributor));
}

void
tw_contributors_add (GArray *contributors, const char *name, TwId id, guint amount)
{
  TwContributor contributor = { name, id, amount };

  if (amount > 0)
    g_array_append_val (contributors, contributor);
}

static int
largest_first (gconstpointer a, gconstpointer b)
{
  guint first = ((const TwContributor *) a)->amount;
  guint second = ((const TwContributor *) b)->amount;

  return (first < second) - (first > second);
}

char *
tw_contributors_describe (GArray *contributors, gboolean quoted)
{
  const char *quote = quoted ? "\"" : "";
  GString *text = g_string_new (contributors->len == 0 ? _ ("none") : NULL);

  g_array_sort (contributors, largest_first);
  for (guint i = 0; i < MIN (contributors->len, MOST_NAMED); i++) {
    const TwContributor *contributor = &g_array_index (contributors, TwContributor, i);

    g_string_append_printf (text, "%s%s%s%s (%u)", i > 0 ? ", " : "", quote, contributor->name, quote,
                            contributor->amount);
  }
  return g_string_free (text, FALSE);
}

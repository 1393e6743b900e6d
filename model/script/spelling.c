#include "model/script/spelling.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_LENGTH 48

static gboolean
alike (char a, char b)
{
  return g_ascii_tolower (a) == g_ascii_tolower (b);
}

/* How many bytes must be added, dropped, changed, or swapped with their neighbour. */
static guint
distance (const char *a, gsize a_length, const char *b, gsize b_length)
{
  guint costs[MAX_LENGTH + 1][MAX_LENGTH + 1];

  for (guint i = 0; i <= a_length; i++) {
    for (guint j = 0; j <= b_length; j++) {
      guint cost = i + j;

      if (i > 0 && j > 0)
        cost = MIN (MIN (costs[i - 1][j], costs[i][j - 1]) + 1, costs[i - 1][j - 1] + !alike (a[i - 1], b[j - 1]));
      if (i > 1 && j > 1 && alike (a[i - 1], b[j - 2]) && alike (a[i - 2], b[j - 1]))
        cost = MIN (cost, costs[i - 2][j - 2] + 1);
      costs[i][j] = cost;
    }
  }
  return costs[a_length][b_length];
}

void
tw_spelling_consider (TwSpelling *spelling, const char *name)
{
  const gsize typed = strlen (spelling->typed), length = strlen (name);
  const gsize allowed = MIN (typed / 3, 3);
  guint found;

  if (length == 0 || MAX (typed, length) > MIN (MAX_LENGTH, MIN (typed, length) + allowed))
    return;
  found = distance (spelling->typed, typed, name, length);
  if (found <= allowed && (spelling->best == NULL || found < spelling->distance)) {
    spelling->best = name;
    spelling->distance = found;
  }
}

char *
tw_spelling_advice (const TwSpelling *spelling)
{
  return spelling->best != NULL ? g_strdup_printf (_ (" Did you mean “%s”?"), spelling->best) : g_strdup ("");
}

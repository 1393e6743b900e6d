/* Runs a program in the test's folder again and again, each time from the same files, and ends it with SIGKILL at a
 * seeded point: at a call that changes a file (shim.c) or, every fourth time, a random while after the first such call.
 */
#pragma once

#include "tests/support/support.h"

/* The files below a folder: path -> GBytes */
typedef GHashTable TwTree;

typedef struct {
  const char *program;
  const char *arguments; /* as for a shell */
  int quick, slow;       /* how many kills in CI and in the long run */
  gboolean cold;         /* each run starts with an empty cache */

  /* `finished` sees what a whole run leaves, before any kill. `killed` is told how many steps had been reported. */
  void (*finished) (gpointer data);
  void (*killed) (int steps, gpointer data);
  gpointer data;
} TwKills;

/* A run that ends before its kill does not count. */
void tw_kill_repeatedly (const TwKills *kills);

/* The files of the test's folder whose paths match a pattern such as "out*". */
TwTree *tw_tree_read (const char *pattern);
gboolean tw_tree_equal (TwTree *a, TwTree *b);

/* Whether the two agree on a file, or on its absence. */
gboolean tw_tree_agree (TwTree *a, TwTree *b, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwTree, g_hash_table_unref)

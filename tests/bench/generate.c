/* Writes the big world as a project file. */
#include "tests/bench/big-world.h"

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TwProject) project = NULL;
  guint64 seed = TW_BIG_WORLD_SEED;

  if (argc < 2 || argc > 3 || argv[1][0] == '-' ||
      (argc == 3 && !g_ascii_string_to_unsigned (argv[2], 10, 0, G_MAXUINT32, &seed, NULL))) {
    g_printerr ("Usage: generate OUT.twp [SEED]\nThe seed is a number from 0 to %u.\n", G_MAXUINT32);
    return 2;
  }
  project = tw_big_world_new ((guint32) seed);
  if (!tw_project_save_as (project, argv[1], &error)) {
    g_printerr ("%s\n", error->message);
    return 1;
  }
  return 0;
}

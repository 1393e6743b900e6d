/* Writes a generated game as a project file. */
#include "tests/bench/big-world.h"

int
main (int argc, char **argv)
{
  int scale = 1;
  gboolean maps_only = FALSE;
  const GOptionEntry entries[] = {
    { "scale", 0, 0, G_OPTION_ARG_INT, &scale, "N times the full game, from 1 to " G_STRINGIFY (TW_FULL_GAME_MAX_SCALE),
      "N" },
    { "maps-only", 0, 0, G_OPTION_ARG_NONE, &maps_only, "The maps with plain actors, at scale 1", NULL },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("OUT.twp [SEED]");
  g_autoptr (GError) error = NULL;
  g_autoptr (TwProject) project = NULL;
  guint64 seed = TW_BIG_WORLD_SEED;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc < 2 || argc > 3 || scale < 1 ||
      scale > (maps_only ? 1 : TW_FULL_GAME_MAX_SCALE) ||
      (argc == 3 && !g_ascii_string_to_unsigned (argv[2], 10, 0, G_MAXUINT32, &seed, NULL))) {
    g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);

    g_printerr ("%sThe seed is a number from 0 to %u.\n", help, G_MAXUINT32);
    return 2;
  }
  project = maps_only ? tw_big_world_new ((guint32) seed) : tw_full_game_new ((guint32) seed, scale);
  if (!tw_project_save_as (project, argv[1], &error)) {
    g_printerr ("%s\n", error->message);
    return 1;
  }
  return 0;
}

/* Prints the table of map sizes in docs/packing.md. */
#include <time.h>

#include "importers/template.h"
#include "tests/bench/big-world.h"
#include "tests/features/packing/gains.h"

static const char *const samples[] = {
  "covert/bg/world.map",          "ctm/trex64-level1.ctm",
  "ctm/trex64-level3.ctm",        "ctm/tony-castle.ctm",
  "ctm/rescuer-backdrops.ctm",    "ctm/gpl/oscar-metalisle.ctm",
  "tiled/rs-tiled/tiled_csv.tmx", "tiled/outside/orthogonal-outside.tmx",
};

static void
print_row (const char *name, const TwGains *gains, const char *widths)
{
  g_print ("| %s%s | %u | %u | %u | %u | %u | %u | %.1f%% | %.1f%% | %s |\n", name, gains->cut ? ", cut" : "",
           gains->maps, gains->pairs, gains->rows, gains->ordered, gains->shared, gains->tuned,
           100 - 100.0 * gains->tuned / gains->pairs, 100 - 100.0 * gains->tuned / gains->rows, widths);
}

/* Takes the project. */
static TwGains
measure (const char *name, TwProject *project)
{
  const TwGains gains = tw_measure_gains (project, NULL);
  g_autofree char *widths = tw_lz_widths_to_text (&gains.widths);

  print_row (name, &gains, widths);
  g_object_unref (project);
  return gains;
}

int
main (void)
{
  TwGains total = { 0 };
  clock_t spent;

  g_print ("| Maps of | Maps | Pairs | Rows | Best order | And dictionary | And widths | Below pairs | Below rows | "
           "Widths |\n|---|---|---|---|---|---|---|---|---|---|\n");
  measure ("The generated game", tw_full_game_new (TW_BIG_WORLD_SEED, 1));
  spent = clock ();
  measure ("The showcase", tw_template_load ("showcase", NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autofree char *path = g_build_filename (TW_SHARED_DIR, "samples", samples[i], NULL);
    g_autofree char *name = g_path_get_basename (path);
    TwGains gains;

    if (!g_file_test (path, G_FILE_TEST_EXISTS)) {
      g_printerr ("Skipped %s, which is absent.\n", path);
      continue;
    }
    gains = measure (name, tw_import_sample (path));
    total.maps += gains.maps;
    total.pairs += gains.pairs;
    total.rows += gains.rows;
    total.ordered += gains.ordered;
    total.shared += gains.shared;
    total.tuned += gains.tuned;
  }
  if (total.maps > 0)
    print_row ("All those files", &total, "");
  g_print ("\nThe first row took %.1f s of processor time, nearly all for tuning.\n", (double) spent / CLOCKS_PER_SEC);
  return 0;
}

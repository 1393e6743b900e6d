/* The processor time that Cover takes, as it does after each stroke in the studio. scripts/bench runs it. */
#include "model/sprites/cover.h"

#include <string.h>
#include <time.h>

#include "importers/template.h"
#include "model/sprites/studio/edit.h"
#include "tests/features/sprites/pictures.h"
#include "tests/support/support.h"

#define PICTURES 10

typedef struct {
  double total, worst; /* milliseconds */
  guint runs, parts;
} Tally;

static void
count_run (Tally *tally, clock_t start, const GArray *parts)
{
  const double time = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;

  *tally = (Tally){ tally->total + time, MAX (tally->worst, time), tally->runs + 1, tally->parts + parts->len };
}

static void
report (const char *what, const Tally *tally)
{
  g_test_message ("%-40s mean %5.1f ms, worst %5.1f ms, %5.1f parts", what, tally->total / tally->runs, tally->worst,
                  (double) tally->parts / tally->runs);
}

static void
bench_starter (void)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  TwSnapshot *snapshot = tw_project_peek (project);

  TW_EACH (TwSprite, sprite, tw_snapshot_list (snapshot, TW_KIND_SPRITE)) {
    Tally tally = { 0 };

    TW_EACH (TwFrame, frame, tw_snapshot_children (snapshot, TW_KIND_FRAME, sprite->base.id)) {
      TwFrame *copy = tw_record_copy (frame);
      const clock_t start = clock ();

      tw_frame_cover (snapshot, copy, 1);
      count_run (&tally, start, copy->parts);
      tw_record_unref (copy);
    }
    report (sprite->base.name, &tally);
  }
}

/* Says too how many parts a whole search of each frame would leave. */
static void
report_edit (const char *what, TwProject *project, clock_t start)
{
  const double time = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
  guint parts[2] = { 0 };

  for (int searched = 0; searched < 2; searched++) {
    g_autoptr (TwSnapshot) snapshot = tw_project_snapshot (project);

    TW_EACH (TwFrame, frame, tw_snapshot_list (snapshot, TW_KIND_FRAME)) {
      parts[searched] += frame->parts->len;
      if (!searched)
        g_assert_true (tw_sprites_cover (project, TW_KIND_FRAME, frame->base.id, FALSE, NULL));
    }
  }
  g_test_message ("%-40s %5.1f ms, %u parts in all; %u after Cover", what, time, parts[0], parts[1]);
}

static void
bench_limb (void)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  TwFrame *limb = tw_record_copy (tw_snapshot_find (tw_project_peek (project), TW_KIND_FRAME, "Lowered"));
  const clock_t start = clock ();

  memset (limb->picture.pixels + (gsize) limb->picture.height / 2 * limb->picture.width, 5, limb->picture.width);
  g_assert_true (tw_sprites_put (project, limb, NULL));
  report_edit ("A green line across the Warden's cannon", project, start);
}

static void
bench_shared_colour (void)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_project_peek (project)));
  const clock_t start = clock ();

  game->sprite_colours[0] = 12;
  g_assert_true (tw_sprites_put (project, game, NULL));
  report_edit ("Grey as a shared colour", project, start);
}

static void
bench_random (void)
{
  static const struct {
    const char *name;
    int width, height, ovals, span, colours;
  } kinds[] = {
    { "96x84 creatures", 96, 84, .ovals = 10 },
    { "192x126 creatures", 192, 126, .ovals = 20 },
    { "192x126 multicolour noise", 192, 126, .span = 2, .colours = 3 },
    { "192x126 hires noise in 16 colours", 192, 126, .span = 1, .colours = 16 },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (gsize kind = 0; kind < G_N_ELEMENTS (kinds); kind++) {
    const int width = kinds[kind].width, height = kinds[kind].height;
    Tally tally = { 0 };

    for (int i = 0; i < PICTURES; i++) {
      g_auto (TwPicture) picture =
          kinds[kind].ovals > 0 ? tw_test_creature_picture (rand, width, height, kinds[kind].ovals)
                                : tw_test_noise_picture (rand, width, height, kinds[kind].span, kinds[kind].colours);
      const clock_t start = clock ();
      g_autoptr (GArray) parts = tw_cover (&picture, (int[]){ 1, 0 }, NULL, NULL);

      count_run (&tally, start, parts);
    }
    report (kinds[kind].name, &tally);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/bench/cover/starter", bench_starter);
  g_test_add_func ("/bench/cover/limb", bench_limb);
  g_test_add_func ("/bench/cover/shared-colour", bench_shared_colour);
  g_test_add_func ("/bench/cover/random", bench_random);
  return g_test_run ();
}

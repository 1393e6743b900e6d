#include "exporters/retune.h"

#include <glib/gi18n.h>

#include "exporters/activity.h"
#include "exporters/kit/maps.h"
#include "exporters/link/link.h"
#include "exporters/pack/tune.h"
#include "exporters/refusal.h"
#include "model/error.h"

static TwCompiledGame *
compile (TwSnapshot *snapshot, GError **error)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  TwCompiledGame *game = tw_compile (snapshot, TW_ID_NONE, (TwPoint){ 0 }, problems);

  if (game == NULL)
    tw_fail (error, TW_ERROR_INVALID, "The game must build before its packing can be tuned. %s",
             tw_first_error (problems)->message);
  return game;
}

static gboolean
put_widths (TwProject *project, const TwLzWidths *widths, GError **error)
{
  TwGame *settings = tw_record_copy (tw_snapshot_game (tw_project_peek (project)));

  g_free (settings->offset_widths);
  settings->offset_widths = tw_lz_widths_to_text (widths);
  tw_project_begin (project, _ ("Retune Packing"));
  tw_project_put (project, settings);
  return tw_project_commit (project, error);
}

gboolean
tw_retune (TwSnapshot *snapshot, TwRetuning *result, GCancellable *cancellable, GError **error)
{
  g_autoptr (TwCompiledGame) game = compile (snapshot, error);
  g_autoptr (GPtrArray) levels = NULL;
  g_autoptr (TwProject) tuned = tw_project_new_scratch (snapshot);
  g_autoptr (TwCompiledGame) tuned_game = NULL;
  TwPackOptions options;
  TwLzWidths widths;

  if (game == NULL)
    return FALSE;
  levels = tw_list_level_maps (game);
  options = tw_pack_options (game);
  tw_activity_step (N_ ("trying other widths"));
  widths = tw_tune_widths (levels, &options, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error) || !put_widths (tuned, &widths, error))
    return FALSE;

  /* What counts is a whole build: the widths take bytes too, and it may pack in another way so that the areas fit. */
  tuned_game = compile (tw_project_peek (tuned), NULL);
  *result = (TwRetuning){ options.widths, tw_maps_size (game), tw_maps_size (game) };
  if (tuned_game != NULL && tw_maps_cost (tuned_game) < tw_maps_cost (game) &&
      tw_maps_size (tuned_game) < result->before &&
      tw_link_least_free (tuned_game) >= MIN (0, tw_link_least_free (game))) {
    result->widths = widths;
    result->after = tw_maps_size (tuned_game);
  }
  return TRUE;
}

gboolean
tw_retuning_apply (const TwRetuning *self, TwProject *project, GError **error)
{
  return self->after == self->before || put_widths (project, &self->widths, error);
}

char *
tw_retuning_describe (const TwRetuning *self)
{
  const guint saved = self->before - self->after;

  if (saved == 0)
    return g_strdup_printf (_ ("No other offset widths would make the game smaller. Its maps take %u bytes."),
                            self->before);
  return g_strdup_printf (
      ngettext ("The maps are %u byte smaller, which is %.1f%%. Tuned widths take a little memory for their code.",
                "The maps are %u bytes smaller, which is %.1f%%. Tuned widths take a little memory for their code.",
                saved),
      saved, 100.0 * saved / self->before);
}

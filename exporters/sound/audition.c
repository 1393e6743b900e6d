#include "exporters/sound/audition.h"

#include "exporters/build.h"
#include "exporters/refusal.h"
#include "model/script/names.h"
#include "model/script/source.h"
#include "model/sound/effect.h"
#include "model/world/world.h"

#define PAUSE_FRAMES 75     /* between sounds over a song */
#define LEAD_CYCLES 1200000 /* for the start, and for what the host's sound device has yet to play */
#define FRAME_CYCLES 20500  /* a fiftieth of a second on NTSC, the faster clock */
#define LONGEST_TAIL_FRAMES 300

static TwId
copy_record (TwProject *project, TwSnapshot *from, TwKind kind, TwId id)
{
  gconstpointer record = tw_snapshot_get (from, kind, id);

  return record != NULL ? tw_project_restore (project, tw_record_copy (record)) : TW_ID_NONE;
}

/* Nobody sees this project's names, so they are all untranslated. */
static TwId
add_script (TwProject *project, const TwSound *sound, gboolean repeats)
{
  TwSource *script = tw_record_new (TW_KIND_SCRIPT, TW_ID_NONE, "Audition");
  g_autofree char *name = tw_script_quote_record (tw_project_peek (project), sound);

  g_free (script->text);
  script->text = repeats ? g_strdup_printf ("while true\nwait %d\nsound %s\nwait %d\nend\n", PAUSE_FRAMES, name,
                                            MIN (tw_sound_length (sound), TW_MAX_SOUND_FRAMES))
                         : g_strdup_printf ("sound %s\n", name);
  return tw_project_put (project, script);
}

static void
add_room (TwProject *project, TwSnapshot *from, TwAudition audition)
{
  TwArea *area = tw_record_new (TW_KIND_AREA, TW_ID_NONE, "Audition");
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_project_peek (project)));
  const TwSound *sound =
      tw_snapshot_get (from, TW_KIND_SOUND, copy_record (project, from, TW_KIND_SOUND, audition.sound));

  area->level = tw_project_put (project, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Audition"));
  area->tileset = tw_project_put (project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Audition"));
  area->music = copy_record (project, from, TW_KIND_SONG, audition.song);
  area->tune = MAX (audition.tune, 1);
  if (sound != NULL)
    area->on_enter = add_script (project, sound, area->music != TW_ID_NONE);
  game->start_area = tw_project_put (project, area);
  game->filter_8580 = tw_snapshot_game (from)->filter_8580;
  tw_project_put (project, game);
}

GBytes *
tw_audition_build (TwSnapshot *snapshot, TwAudition audition, GError **error)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_autoptr (TwBuild) build = NULL;

  tw_project_begin (project, "Audition");
  add_room (project, snapshot, audition);
  if (!tw_project_commit (project, error))
    return NULL;
  build = tw_build (tw_project_peek (project), &(TwBuildOptions){ .target = TW_TARGET_EASYFLASH });
  if (build->image == NULL) {
    tw_fail (error, TW_ERROR_INVALID, "%s", tw_first_error (build->problems)->message);
    return NULL;
  }
  return g_bytes_ref (build->image);
}

guint
tw_audition_cycles (TwSnapshot *snapshot, TwAudition audition)
{
  const TwSound *sound = tw_snapshot_get (snapshot, TW_KIND_SOUND, audition.sound);

  if (sound == NULL || audition.song != TW_ID_NONE)
    return 0;
  return LEAD_CYCLES + FRAME_CYCLES * (guint) (MIN (tw_sound_length (sound), TW_MAX_SOUND_FRAMES) +
                                               MIN (tw_sound_tail (sound), LONGEST_TAIL_FRAMES));
}

/* Stealth's rows: the game's, and those of actor types, which show while it is on. */
#include <glib/gi18n.h>

#include "editor/kit/rows.h"
#include "editor/kit/sections.h"
#include "editor/sound/page.h"
#include "editor/world/things/looks.h"
#include "model/world/actors/traits.h"

static gboolean
is_on (TwSnapshot *snapshot, gconstpointer record)
{
  return tw_snapshot_game (snapshot)->stealth.on;
}

static gboolean
has_takedowns (TwSnapshot *snapshot, gconstpointer record)
{
  return is_on (snapshot, record) && tw_snapshot_game (snapshot)->stealth.takedown != TW_TAKEDOWN_NONE;
}

static gboolean
fights (TwSnapshot *snapshot, gconstpointer type)
{
  return is_on (snapshot, type) && tw_actor_type_fights (type);
}

static gboolean
is_guard (TwSnapshot *snapshot, gconstpointer type)
{
  return fights (snapshot, type) && ((const TwActorType *) type)->stealth.guard;
}

static gboolean
can_be_wary (TwSnapshot *snapshot, gconstpointer type)
{
  return is_guard (snapshot, type) && has_takedowns (snapshot, type) && !((const TwActorType *) type)->boss;
}

static gboolean
is_weapon (TwSnapshot *snapshot, gconstpointer type)
{
  return is_on (snapshot, type) && tw_actor_type_is_weapon (type);
}

static gboolean
is_projectile (TwSnapshot *snapshot, gconstpointer type)
{
  return is_on (snapshot, type) && tw_actor_type_is_projectile (type);
}

static char *
read_noise (int tiles)
{
  return g_strdup (tiles > 0 ? ngettext ("tile around", "tiles around", tiles) : _ ("silent"));
}

static char *
read_notice (int frames)
{
  return frames > 0 ? tw_read_frames (frames) : g_strdup (_ ("at once"));
}

const TwFormRow tw_stealth_rows[] = {
  { "stealth", N_ ("Guards, noise, cover and takedowns"),
    .hint = N_ ("Enemies can be guards, who must notice the player first") },
  { "notice_time", N_ ("Alerted in"), N_ ("How long a guard must see the player for"), .shown = is_on,
    .reading = read_notice },
  { "alert_time", N_ ("Alert for"), N_ ("Once it has lost sight of the player"), N_ ("seconds"), .shown = is_on },
  { "suspicion_time", N_ ("Suspicious for"), N_ ("After a glimpse, a noise or an alert"), N_ ("seconds"),
    .shown = is_on },
  { "step_noise", N_ ("Running"), N_ ("How far guards hear it"), .shown = is_on, .reading = read_noise },
  { "landing_noise", N_ ("Landing"), N_ ("How far guards hear it"), .shown = is_on, .reading = read_noise },
  { "shout_noise", N_ ("Shouting"), N_ ("How far others hear a guard who is alerted"), .shown = is_on,
    .reading = read_noise },
  { "takedown", N_ ("Takedown"), N_ ("What fire does close behind a guard who is not alert"), .shown = is_on,
    .titles = (const char *const[]){ N_ ("Knocks out"), N_ ("Kills"), N_ ("None") } },
  { "cover_colour", N_ ("In cover"), N_ ("The player’s colour while they stand still in a cover spot"), .colour = TRUE,
    .shown = is_on },
  { "signs", N_ ("Signs"), N_ ("A sprite with the animations “suspicious” and “alert”, for over guards’ heads"),
    .none = N_ ("? and !"), .shown = is_on, .draw = tw_thumbnail_sprite },
  TW_SOUND_ROW ("alert_sound", N_ ("Alerted"), N_ ("Plays when a guard is alerted"), .shown = is_on),
  TW_SOUND_ROW ("takedown_sound", N_ ("Taken down"), N_ ("Plays for a takedown"), .shown = has_takedowns),
  { 0 },
};

const TwFormRow tw_stealth_type_rows[] = {
  { "guard", N_ ("A guard"), N_ ("It chases and attacks only once it has noticed the player"), .shown = fights },
  { "sight", N_ ("Sight"), N_ ("Walls block it. Until it is alert, it looks only ahead."), N_ ("tiles"),
    .shown = is_guard },
  { "deaf", N_ ("Deaf"), N_ ("It takes no notice of noise"), .shown = is_guard },
  { "wary", N_ ("Cannot be taken down"), .shown = can_be_wary },
  { "noise", N_ ("Noise"), N_ ("How far guards hear the player use it"), .shown = is_weapon, .reading = read_noise },
  { "noise", N_ ("Noise at its end"), N_ ("How far guards hear the player’s shot, from where it ends"),
    .shown = is_projectile, .reading = read_noise },
  { 0 },
};

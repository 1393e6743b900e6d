/* The card that chooses the kind of player, with the settings of a top-down walker and of a ship. */
#include <glib/gi18n.h>

#include "editor/kit/rows.h"
#include "editor/kit/sections.h"
#include "editor/sound/page.h"
#include "editor/world/things/looks.h"
#include "model/world/actors/traits.h"
#include "model/world/world.h"

#define WHOLE_TURN 256

static gboolean
walks (TwSnapshot *snapshot, gconstpointer game)
{
  return ((const TwGame *) game)->vehicle.kind == TW_PLAYER_TOP_DOWN;
}

static gboolean
flies (TwSnapshot *snapshot, gconstpointer game)
{
  return ((const TwGame *) game)->vehicle.kind == TW_PLAYER_SHIP;
}

static gboolean
crashes (TwSnapshot *snapshot, gconstpointer game)
{
  return flies (snapshot, game) && ((const TwGame *) game)->vehicle.crash_wound > 0;
}

static char *
read_turn (int speed)
{
  return g_strdup_printf (_ ("%.2g s a turn"), (double) WHOLE_TURN / speed / TW_PAL_FRAME_RATE);
}

static char *
read_gravity (int gravity)
{
  return g_strdup (gravity > 0 ? _ ("seen from the side") : _ ("seen from above"));
}

const TwFormRow tw_vehicle_rows[] = {
  { "player_kind", N_ ("The player is"),
    N_ ("A top-down walker plays “stand” and “run”, with “-up” or “-down”. A ship plays “turn-0” (up) to “turn-8” "
        "(down)."),
    .titles = (const char *const[]){ N_ ("Side-on"), N_ ("A top-down walker"), N_ ("A ship") } },
  { "walk_speed", N_ ("Walk speed"), TW_SPEED_HINT, .shown = walks, .reading = tw_read_speed },
  { "strafe", N_ ("Holding fire keeps their facing"), N_ ("So that they can shoot one way and walk another"),
    .shown = walks },
  { "turn_speed", N_ ("Turning"), N_ ("In 256ths of a turn a video frame, with left and right"), .shown = flies,
    .reading = read_turn },
  { "thrust", N_ ("Thrust"),
    N_ ("While up is held; down works doors and objects. At 16 it gains a pixel of speed in 16 video frames."),
    N_ ("a frame"), .shown = flies },
  { "ship_gravity", N_ ("Gravity"),
    N_ ("In the same measure as the thrust. With any, enemies keep to platforms and drops fall."), .shown = flies,
    .reading = read_gravity },
  { "drag", N_ ("Drag"), N_ ("The share of its speed that it loses in a video frame"), N_ ("256ths"), .shown = flies },
  { "top_speed", N_ ("Top speed"), TW_SPEED_HINT, .shown = flies, .reading = tw_read_speed },
  { "rebound", N_ ("Rebound"), N_ ("The share of its speed that a wall gives back"), N_ ("quarters"), .shown = flies },
  { "crash_wound", N_ ("A crash costs"), N_ ("For hitting a wall too fast"), N_ ("health"), .shown = flies },
  { "safe_speed", N_ ("Safe speed"), N_ ("The most at which a wall does no harm"), .shown = crashes,
    .reading = tw_read_speed },
  TW_SOUND_ROW ("thrust_sound", N_ ("Thrust sound"), N_ ("Starts again every eight video frames"), .shown = flies),
  { 0 },
};

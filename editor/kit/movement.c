/* The cards of the player's movement. A mechanic's settings show while it is on. */
#include <glib/gi18n.h>

#include "editor/kit/rows.h"
#include "editor/kit/sections.h"
#include "editor/sound/page.h"
#include "editor/world/things/looks.h"

#define WHEN(name, condition)                                                                                          \
  static gboolean name (TwSnapshot *snapshot, gconstpointer game)                                                      \
  {                                                                                                                    \
    const TwMovement *movement = &((const TwGame *) game)->movement;                                                   \
                                                                                                                       \
    return condition;                                                                                                  \
  }

WHEN (is_tuned, movement->tuned)
WHEN (gets_low, movement->crouch || movement->roll)
WHEN (rolls, movement->roll)
WHEN (climbs, movement->ledges)
WHEN (falls_hurt, movement->fall_damage)
WHEN (grapples, movement->grapple)

static char *
read_deadly_fall (int tiles)
{
  return g_strdup (tiles > 0 ? ngettext ("tile", "tiles", tiles) : _ ("only by wounds"));
}

const TwFormRow tw_tuning_rows[] = {
  { "tuned", N_ ("Tune the player’s moves"), .hint = N_ ("Show ▸ Jump Arc on the World page draws the result") },
  { "run_speed", N_ ("Run speed"), TW_SPEED_HINT, .shown = is_tuned, .reading = tw_read_speed },
  { "acceleration", N_ ("Acceleration"), N_ ("The speed gained in a video frame on the ground"), N_ ("a frame"),
    .shown = is_tuned },
  { "braking", N_ ("Braking"),
    N_ ("The speed lost in a video frame with the joystick let go. Little makes the player slide."), N_ ("a frame"),
    .shown = is_tuned },
  { "air_control", N_ ("Air control"), N_ ("The speed gained or lost in a video frame in the air"), N_ ("a frame"),
    .shown = is_tuned },
  { "jump_height", N_ ("Jump height"), N_ ("A tile has 16"), N_ ("pixels"), .shown = is_tuned },
  { "gravity", N_ ("Gravity"), N_ ("The speed gained in a video frame. Less makes a jump longer."), N_ ("a frame"),
    .shown = is_tuned },
  { "fall_speed", N_ ("Fall speed"), TW_SPEED_HINT, .shown = is_tuned, .reading = tw_read_speed },
  { "climb_speed", N_ ("Climb speed"), TW_SPEED_HINT, .shown = is_tuned, .reading = tw_read_speed },
  { "water_speed", N_ ("In water"), N_ ("What water leaves of the run speed"), .shown = is_tuned,
    .titles = (const char *const[]){ N_ ("Half speed"), N_ ("Quarter speed"), N_ ("Full speed") } },
  { "sink_speed", N_ ("Sink speed"), TW_SPEED_HINT, .shown = is_tuned, .reading = tw_read_speed },
  { "belt_speed", N_ ("Conveyors"), TW_SPEED_HINT, .shown = is_tuned, .reading = tw_read_speed },
  { 0 },
};

const TwFormRow tw_agility_rows[] = {
  { "crouch", N_ ("Crouch"), .hint = N_ ("While down is held. It plays the player’s animation “crouch”.") },
  { "roll", N_ ("Roll"),
    .hint = N_ ("On down with left or right, also through a gap one tile high. It plays the animation “roll”.") },
  { "crouch_height", N_ ("Low height"), N_ ("How tall the player is to enemies and shots while crouching or rolling"),
    N_ ("pixels"), .shown = gets_low },
  { "roll_speed", N_ ("Roll speed"), TW_SPEED_HINT, .shown = rolls, .reading = tw_read_speed },
  { "roll_time", N_ ("Roll lasts"), N_ ("Under a low ceiling it goes on"), N_ ("video frames"), .shown = rolls },
  TW_SOUND_ROW ("roll_sound", N_ ("Roll sound"), N_ ("Plays as a roll starts"), .shown = rolls),
  { "ledges", N_ ("Climb ledges"),
    .hint = N_ ("By pushing against a wall’s top in the air. It plays the animation “ledge”.") },
  { "ledge_reach", N_ ("Ledge reach"), N_ ("How far above the feet the top may be"), N_ ("pixels"), .shown = climbs },
  { 0 },
};

const TwFormRow tw_fall_rows[] = {
  { "fall_damage", N_ ("Long falls hurt"), .hint = N_ ("Water, ladders, ledges and the rope break a fall") },
  { "safe_fall", N_ ("Safe fall"), N_ ("It counts from the top of a jump"), N_ ("tiles"), .shown = falls_hurt },
  { "fall_wound", N_ ("Then costs"), N_ ("The health that each tile more takes"), N_ ("a tile"), .shown = falls_hurt },
  { "deadly_fall", N_ ("Deadly fall"), N_ ("It takes all health"), .shown = falls_hurt, .reading = read_deadly_fall },
  { 0 },
};

const TwFormRow tw_grapple_rows[] = {
  { "grapple", N_ ("Swing on a rope"),
    .hint =
        N_ ("Up in the air throws it at a tile with the collision Anchor, and fire leaps off. It plays the animation "
            "“swing”.") },
  { "grapple_item", N_ ("Needs"), N_ ("The item that the player must have"), .none = N_ ("No item"), .shown = grapples,
    .offers = tw_offers_item, .draw = tw_thumbnail_actor_type },
  { "rope_length", N_ ("Rope length"), N_ ("How far above the hands it finds an anchor"), N_ ("tiles"),
    .shown = grapples },
  { "rope_colour", N_ ("Rope colour"), .colour = TRUE, .shown = grapples },
  TW_SOUND_ROW ("grapple_sound", N_ ("Hook sound"), N_ ("Plays as the hook catches"), .shown = grapples),
  { 0 },
};

const TwFormRow tw_lift_rows[] = {
  { "lifts", N_ ("Lifts carry the player"),
    .hint = N_ ("Place a Lift among the World page’s objects, and give it its way there") },
  { 0 },
};

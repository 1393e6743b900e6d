#include "editor/kit/sections.h"

#include <glib/gi18n.h>

/* The modules' names are untranslated. */
const TwKitCard tw_kit_cards[] = {
  /* Movement */
  { N_ ("Kind of Player"), 0, tw_vehicle_rows, "top-down ship free-move heading roamer lying" },
  { N_ ("Running and Jumping"), 0, tw_tuning_rows, "tuning inertia" },
  { N_ ("Crouch, Roll and Ledges"), 0, tw_agility_rows, "crouch roll ledges stances" },
  { N_ ("Falls"), 0, tw_fall_rows, "falls" },
  { N_ ("Grapple"), 0, tw_grapple_rows, "grapple rope" },
  { N_ ("Lifts"), 0, tw_lift_rows, "lifts props" },

  /* Combat and stealth */
  { N_ ("Combat"), 1, tw_combat_rows,
    "aiming armour arms combat combat-panel counts grenade pose supplies tally wielding" },
  { N_ ("Stealth"), 1, tw_stealth_rows, "cover noise sight signs stealth stealth-commands takedown" },

  /* Progress */
  { N_ ("Pause Menu and Buttons"), 0, tw_pause_rows, "controls visits clock" },
  { N_ ("Shops, Terminals and Endings"), 0, tw_screen_rows, "screens progress-commands" },
  { N_ ("Experience and Skills"), 1, tw_experience_rows, "experience *-skill item-count" },
  { N_ ("Difficulty"), 1, tw_difficulty_rows, "difficulty wounds" },

  { N_ ("Faster Machines"), 1, tw_machine_rows, "reu c128" },
  { 0 },
};

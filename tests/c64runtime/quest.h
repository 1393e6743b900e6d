/* Plays the starter game from its start to its ending on the 6502 core, by the joystick alone, and records that.
 * Halfway, it switches the machine off and continues from the saved game. */
#pragma once

#include "tests/c64runtime/machine.h"

#define TW_QUEST_SAVED "saved" /* the milestone after which the machine is off */

/* The game as it is before a frame. */
typedef struct {
  const char *name;
  guint frame;
  guint8 *memory;
} TwMilestone;

typedef struct {
  TwMachine *machine;
  GByteArray *joystick; /* C64_JOY_ bits, for each turn of the game's loop */
  GArray *milestones;   /* TwMilestone */
} TwQuest;

/* Fails the test if any step of the story does not come about. It leaves out the front end. */
TwQuest *tw_quest_play (void);

/* The same without the break. The starter's recording holds this joystick. */
TwQuest *tw_quest_play_through (void);
void tw_quest_free (TwQuest *quest);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwQuest, tw_quest_free)

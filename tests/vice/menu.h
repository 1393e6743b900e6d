/* Works a game's title menu in VICE, by the joystick and by what the screen says.
 *
 *   tw_menu_await (vice);
 *   tw_menu_choose (vice, "Continue");
 *   tw_menu_choose (vice, "Slot 1*");
 *   tw_game_await_play (vice);
 */
#pragma once

#include "tests/vice/harness/vice.h"

/* Runs to a label of the front end, which shares its addresses with the Kernal. */
void tw_menu_run_to (TwVice *vice, const char *label);

/* Runs until the menu has faded in. */
void tw_menu_await (TwVice *vice);

/* Runs until the game plays or the menu shows, and says whether it is the menu. */
gboolean tw_menu_comes (TwVice *vice);

/* The page, as in "New game, >Continue, Options". */
char *tw_menu_read (TwVice *vice);

/* Closes and opens TwJoystick switches. It stops early if the menu ends. */
void tw_menu_push (TwVice *vice, guint switches);

/* Goes down to the item that matches a pattern (with * and ?), and presses fire. */
void tw_menu_choose (TwVice *vice, const char *pattern);

/* Changes the disk in VICE's drive while a game plays, and reads what the game's panel asks for.
 *
 *   options = tw_sides_options (build->sides->len);
 *   vice = tw_vice_start (build->image, TW_TARGET_D64, TW_VICE_PAL, options);
 *   ...
 *   tw_sides_write (2, build->sides->pdata[1]);
 *   frame = tw_sides_insert (vice, 2);
 */
#pragma once

#include "tests/vice/game.h"

/* VICE's options for so many disks beside the drive, which count from 1. */
char *tw_sides_options (guint count);

/* A disk's file, which also gets what the game saves. */
char *tw_sides_path (guint disk);
void tw_sides_write (guint disk, GBytes *image);

/* Takes a frame, with the joystick at rest. */
TwGameFrame tw_sides_insert (TwVice *vice, guint disk);

/* One of the panel's two rows, without the spaces at its end. */
char *tw_sides_read_panel (TwVice *vice, int row);

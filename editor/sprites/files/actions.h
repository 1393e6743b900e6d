/* The window's actions for sprite files. Those with a parameter take a sprite's id as text, or an empty string.
 *
 *   win.import-sprite (s)   asks for a file and previews it; its frames make a new sprite, or may join the given one
 *   win.export-sprite (s)   asks what to export and how, starting from the given sprite
 *   win.linked-sheets       lists the sprites that follow a sheet, to reload or unlink them
 */
#pragma once

#include "editor/app/window.h"

void tw_sprite_file_actions_install (TwWindow *window);

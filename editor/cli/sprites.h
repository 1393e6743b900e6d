/* What import and export have for sprite files. */
#pragma once

#include "editor/cli/arguments.h"
#include "exporters/sprites/export.h"
#include "importers/sprites/options.h"

/* Refuses the options that `file` has no use for. `folder` is the project's, and is borrowed. */
gboolean tw_cli_read_sprite_options (const TwCliArguments *arguments, GFile *file, GFile *folder,
                                     TwSpriteOptions *options, GError **error);

gboolean tw_cli_export_sprites (const TwCliArguments *arguments, const TwSpriteFormat *format, GError **error);

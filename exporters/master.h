/* The build's last step: from numbered files to images. */
#pragma once

#include "exporters/build.h"

/* Adds an image to the build, or fails if the files do not fit. Says in either case where they lie. */
gboolean tw_master_image (TwTarget target, const TwMastering *mastering, TwBuild *build, GError **error);

/* The same for a whole game, for which failure is a problem. */
void tw_master_game (TwTarget target, const TwMastering *mastering, TwBuild *build);

/* The build's last step: from numbered files to images. */
#pragma once

#include "exporters/build.h"

/* Gives the build an image from tw_media_write, or NULL if the files did not fit. Says in either case where they lie.
 */
void tw_master_add_image (TwTarget target, const TwMastering *mastering, GBytes *image, TwBuild *build);

/* Writes and adds the one image of a whole game. Failure is a problem. */
void tw_master_game (TwTarget target, const TwMastering *mastering, TwBuild *build);

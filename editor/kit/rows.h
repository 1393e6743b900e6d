/* What the rows of several mechanics, and those of the Actors page, share. */
#pragma once

#include <glib/gi18n.h>

#include "model/snapshot.h"

#define TW_SPEED_HINT N_ ("In sixteenths of a pixel a video frame")

/* A TwFormRow's `offers`, for actor types. */
gboolean tw_offers_item (TwSnapshot *snapshot, gconstpointer record, gconstpointer type);
gboolean tw_offers_weapon (TwSnapshot *snapshot, gconstpointer record, gconstpointer type);

/* A TwFormRow's `reading`, for a number of video frames. */
char *tw_read_frames (int frames);

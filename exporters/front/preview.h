/* The title menu as a new player first sees it, without its stars. */
#pragma once

#include "model/snapshot.h"

/* Replaces `picture`, which starts zeroed, with one of 320x200 pixels. */
void tw_front_render_menu (TwSnapshot *snapshot, TwPicture *picture);

/* A form for the game's player, its shot and the two colours that sprites share. */
#pragma once

#include "editor/form/form.h"

GtkWidget *tw_game_sprites_form_new (TwDocument *document);

/* The set-up that Run and Run from Here start with. It is the user's choice for now, and no part of the project. */
#pragma once

#include "editor/app/document.h"
#include "model/playtest/recording.h"

/* The action "setup", whose state is the id as a uint64. It belongs to the document. */
GAction *tw_chosen_setup_get_action (TwDocument *document);

/* NULL if none is chosen, or the chosen one is deleted. */
const TwSetup *tw_chosen_setup_get (TwDocument *document);
void tw_chosen_setup_set (TwDocument *document, TwId setup);

/* Calls `changed` with `object` when the choice or any set-up changes, for as long as `object` lives. */
void tw_chosen_setup_follow (TwDocument *document, GCallback changed, gpointer object);

/* A menu with a choice for each set-up, as "run.setup". It follows the project. */
GMenuModel *tw_chosen_setup_menu_new (TwDocument *document);

/* The Release page's card for saved games. */
#pragma once

#include "editor/form/form.h"

extern const TwFormRow tw_release_save_rows[];

/* Says how large a saved game is, and where the game saves. */
GtkWidget *tw_release_saves_new (TwDocument *document);

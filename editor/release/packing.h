/* The Release page's card for the packer's offset widths. */
#pragma once

#include "editor/form/form.h"

extern const TwFormRow tw_packing_rows[];

/* A button that retunes them in the background, and says what that has saved. */
GtkWidget *tw_packing_card_new (TwDocument *document);

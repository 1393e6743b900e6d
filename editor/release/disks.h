/* The Release page's cards for disks. */
#pragma once

#include "editor/form/form.h"

/* The name and the id. */
extern const TwFormRow tw_disk_rows[];

/* Edits the directory art, and shows the listing that a C64 would. */
GtkWidget *tw_directory_art_new (TwDocument *document);
gboolean tw_directory_art_shows (const TwReveal *reveal);

/* Pins each level to a side. */
GtkWidget *tw_side_pins_new (TwDocument *document);
gboolean tw_side_pins_show (const TwReveal *reveal);

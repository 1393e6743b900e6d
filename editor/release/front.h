/* The Release page's cards for the loading picture and the title menu. */
#pragma once

#include "editor/form/form.h"

extern const TwFormRow tw_loading_picture_rows[], tw_title_menu_rows[];

GtkWidget *tw_loading_picture_card_new (TwDocument *document);
GtkWidget *tw_title_menu_card_new (TwDocument *document);

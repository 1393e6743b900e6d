/* Small widgets and words that the budget's panels and dialogs share. */
#pragma once

#include <adwaita.h>

#include "model/record.h"

/* Its name, or "Unnamed shape". */
char *tw_record_title (const TwRecord *record);

/* Plain text at the left. `style` may be NULL. A line is cut short where a paragraph wraps. */
GtkLabel *tw_line_new (const char *style);
GtkLabel *tw_paragraph_new (const char *text, const char *style);
void tw_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

GtkBox *tw_padded_box_new (GtkOrientation orientation, int spacing, int margin);

/* A button that calls `clicked` with `data`. */
GtkWidget *tw_button_new (const char *label, const char *description, GCallback clicked, gpointer data);

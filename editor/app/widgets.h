/* Small widgets that the pages are put together from. */
#pragma once

#include <adwaita.h>

/* Its children end with NULL. `style` is a CSS class, or NULL. */
GtkWidget *tw_row_new (const char *style, ...) G_GNUC_NULL_TERMINATED;
GtkWidget *tw_column_new (const char *style, ...) G_GNUC_NULL_TERMINATED;
GtkWidget *tw_separator_new (void);

/* It takes the spare width of its row. */
GtkWidget *tw_heading_new (const char *text);

/* tw_commands_install describes it. */
GtkWidget *tw_flat_button_new (const char *icon, const char *action);

/* For a boolean action. Its keys work while it is on screen. */
GtkWidget *tw_flat_toggle_new (const char *icon, const char *action, const char *title, const char *keys);

/* Takes the reference to `menu`. It has an icon if `label` is NULL. */
GtkWidget *tw_flat_menu_new (GMenu *menu, const char *label, const char *title);

/* An empty label for the name of what a page shows. It takes the spare width of its row. */
GtkWidget *tw_title_new (void);

/* `style` is a CSS class, or NULL. */
GtkWidget *tw_text_button_new (const char *label, const char *action, const char *style);

void tw_box_empty (GtkBox *box);

/* Removes all but the first `count` rows. */
void tw_list_box_truncate (GtkListBox *list, guint count);

/* Scrolls up and down; `title` is the child's accessible name. A side pane of a GtkPaned needs one round its labels
 * that wrap. Otherwise the GtkPaned can need more height than it says, however wide it gets, which to GTK is critical.
 */
GtkWidget *tw_scroller_new (GtkWidget *child, const char *title);

/* The edits of areas and levels that ask the user first. `parent` is any widget of the window. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

/* new-area.c: the area goes beside the current one. `level` is the one suggested, and may be none. */
void tw_ask_new_area (GtkWidget *parent, TwDocument *document, TwId level);

/* Makes the area the current one, and goes there. */
void tw_reveal_area (TwDocument *document, TwId area);

/* naming.c: `kind` is that of a level or an area. */
void tw_ask_new_level (GtkWidget *parent, TwDocument *document);
void tw_ask_rename (GtkWidget *parent, TwDocument *document, TwKind kind, TwId id);

/* losses.c: these list what would be lost, if anything but painted tiles would. */
void tw_ask_delete (GtkWidget *parent, TwDocument *document, TwKind kind, TwId id);
gboolean tw_resize_or_ask (GtkWidget *parent, TwDocument *document, const TwArea *area, TwRect bounds, GError **error);

/* resize.c */
void tw_ask_size (GtkWidget *parent, TwDocument *document, const TwArea *area);

/* game-settings.c */
void tw_show_game_settings (GtkWidget *parent, TwDocument *document);

/* The two labels of the world's status line. Each follows the document by itself. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

/* The area and tile under the pointer. */
GtkWidget *tw_position_label_new (TwDocument *document);

/* What a click would do. */
GtkWidget *tw_hint_label_new (TwDocument *document);

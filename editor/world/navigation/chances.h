/* How often each of the selected spawn point's enemies, or weapons, is picked: a divided bar, and the same in words. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

GtkWidget *tw_chances_new (TwDocument *document, gboolean weapons);

/* The Plug-ins menu. It loads the plug-ins in another thread: at first, and whenever the window gets the focus back. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"
#include "plugins/host/plugin.h"

/* Keeps `menu` filled, and the plug-ins' checks running, for as long as `workspace` is in a window. */
void tw_plugin_menu_install (GtkWidget *workspace, TwDocument *document, GMenu *menu);

/* Hands a file that no built-in format claims to a plug-in's importer. FALSE if there is none, or no document. */
gboolean tw_plugin_menu_import (TwDocument *document, GFile *file);

/* The TwPluginActions that export, each with a reference to its plug-in. */
GPtrArray *tw_plugin_menu_list_exporters (TwDocument *document);

/* Does what the action's item in the menu does. */
void tw_plugin_menu_start (TwDocument *document, const TwPluginAction *action);

/* tw_import_extensions, and those of such importers. `document` may be NULL. */
GStrv tw_plugin_menu_import_extensions (TwDocument *document);

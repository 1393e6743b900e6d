/* An open project's part of the window: the header bar, the editors and the problems list. To add an editor, list its
 * page in workspace.c. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

#define TW_TYPE_WORKSPACE (tw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (TwWorkspace, tw_workspace, TW, WORKSPACE, GtkBox)

GtkWidget *tw_workspace_new (TwDocument *document);

/* The Scripts page's debugger. */
#pragma once

#include "editor/run/debugger.h"
#include "editor/scripts/parts.h"

/* The document's one debugger, which it owns. It follows the runner, and reveals each stop. */
TwDebugger *tw_debugger_for (TwDocument *document);

/* The actions "debug.NAME". */
void tw_debug_commands_install (GtkWidget *page, GtkSourceView *view);

/* Shows the breakpoints and the stopped line, and sets breakpoints by clicks. */
void tw_debug_gutter_install (GtkSourceView *view);

/* The buttons for stepping, and a stop's calls and variables. It shows while there is a game or a breakpoint. */
GtkWidget *tw_debug_panel_new (GtkSourceView *view);

static inline TwDebugger *
tw_code_view_get_debugger (GtkSourceView *view)
{
  return tw_debugger_for (tw_code_buffer_get_document (tw_code_view_get_buffer (view)));
}

/* None if it shows a module, or nothing. */
static inline TwId
tw_code_view_get_script_id (GtkSourceView *view)
{
  TwCodeBuffer *buffer = tw_code_view_get_buffer (view);

  return tw_code_buffer_has_script (buffer) ? tw_code_buffer_get_source (buffer)->base.id : TW_ID_NONE;
}

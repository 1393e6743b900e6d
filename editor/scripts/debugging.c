#include "editor/scripts/debugging.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/run/runner.h"

static void
follow_runner (TwRunner *runner, TwDebugger *debugger)
{
  tw_debugger_set_link (debugger, tw_runner_get_link (runner));
}

/* The window is not raised: the keys that are held for VICE's joystick would be typed into the script. */
static void
reveal_stop (TwDebugger *debugger, TwDocument *document)
{
  const TwId script = tw_debugger_get_stop (debugger)->source->base.id;

  tw_document_cancel_gesture (document);
  tw_document_reveal (
      document, (TwReveal){ TW_KIND_SCRIPT, script, .line = tw_debugger_get_line (debugger, 0), .column = G_MAXINT });
}

static void
tell_failure (TwDebugger *debugger, const GError *error, TwDocument *document)
{
  tw_document_tell (document, "Cannot debug: %s", error->message);
}

TwDebugger *
tw_debugger_for (TwDocument *document)
{
  TwDebugger *debugger = g_object_get_data (G_OBJECT (document), "debugger");

  if (debugger == NULL) {
    debugger = tw_debugger_new (tw_document_get_project (document));
    g_object_set_data_full (G_OBJECT (document), "debugger", debugger, g_object_unref);
    g_signal_connect_object (debugger, "stopped", G_CALLBACK (reveal_stop), document, 0);
    g_signal_connect_object (debugger, "failed", G_CALLBACK (tell_failure), document, 0);
    g_signal_connect_object (tw_runner_for (document), "link-changed", G_CALLBACK (follow_runner), debugger, 0);
    follow_runner (tw_runner_for (document), debugger);
  }
  return debugger;
}

static void
toggle (gpointer view)
{
  tw_debugger_toggle_breakpoint (tw_code_view_get_debugger (view), tw_code_view_get_script_id (view),
                                 tw_code_buffer_get_line (tw_code_view_get_buffer (view)));
}

static void
clear (gpointer view)
{
  tw_debugger_clear_breakpoints (tw_code_view_get_debugger (view));
}

static void
go_on (gpointer view)
{
  tw_debugger_go (tw_code_view_get_debugger (view), TW_STEP_NONE);
}

static void
pause_soon (gpointer view)
{
  tw_debugger_go (tw_code_view_get_debugger (view), TW_STEP_ANY);
}

static void
step_over (gpointer view)
{
  tw_debugger_go (tw_code_view_get_debugger (view), TW_STEP_OVER);
}

static void
step_into (gpointer view)
{
  tw_debugger_go (tw_code_view_get_debugger (view), TW_STEP_INTO);
}

static void
step_out (gpointer view)
{
  tw_debugger_go (tw_code_view_get_debugger (view), TW_STEP_OUT);
}

static const TwCommand commands[] = {
  { "toggle", N_ ("Set or Remove a Breakpoint"), "<Control>b", toggle },
  { "clear", N_ ("Remove All Breakpoints"), "<Control><Shift>b", clear },
  { "continue", N_ ("Continue"), "F8", go_on },
  { "pause", N_ ("Stop at the Next Line of Any Script"), "<Shift>F8", pause_soon },
  { "over", N_ ("Step Over"), "F6", step_over },
  { "into", N_ ("Step Into"), "F7", step_into },
  { "out", N_ ("Step Out"), "<Shift>F7", step_out },
  { 0 },
};

static void
update (GtkSourceView *view)
{
  GActionMap *actions = g_object_get_data (G_OBJECT (view), "debug-actions");
  TwDebugger *debugger = tw_code_view_get_debugger (view);
  const TwDebugState state = tw_debugger_get_state (debugger);
  const TwScriptStop *stop = tw_debugger_get_stop (debugger);
  const gboolean steps = stop != NULL || state == TW_DEBUG_STEPPING;

  tw_command_set_enabled (actions, "toggle", tw_code_view_get_script_id (view) != TW_ID_NONE);
  tw_command_set_enabled (actions, "clear", tw_debugger_count_breakpoints (debugger) > 0);
  tw_command_set_enabled (actions, "continue", steps || state == TW_DEBUG_PAUSING);
  tw_command_set_enabled (actions, "pause", state != TW_DEBUG_NO_GAME && state != TW_DEBUG_PAUSING && stop == NULL);
  tw_command_set_enabled (actions, "over", steps);
  tw_command_set_enabled (actions, "into", steps);
  tw_command_set_enabled (actions, "out", stop != NULL && stop->frames->len > 1);
}

void
tw_debug_commands_install (GtkWidget *page, GtkSourceView *view)
{
  g_object_set_data_full (G_OBJECT (view), "debug-actions",
                          g_object_ref (tw_commands_install (page, "debug", commands, view)), g_object_unref);
  g_signal_connect_object (tw_code_view_get_debugger (view), "changed", G_CALLBACK (update), view, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_code_view_get_buffer (view), "opened", G_CALLBACK (update), view, G_CONNECT_SWAPPED);
  update (view);

  /* The workspace's GtkPaned and the text view have bindings for these. */
  tw_shortcut_claim (page, "F6", "debug.over");
  tw_shortcut_claim (page, "F7", "debug.into");
  tw_shortcut_claim (page, "F8", "debug.continue");
  tw_shortcut_claim (page, "<Shift>F8", "debug.pause");
}

#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/scripts/debugging.h"
#include "editor/scripts/links.h"

#define DETAILS_HEIGHT 88
#define CALLS_WIDTH 230

typedef struct {
  TwDebugger *debugger;
  GtkWidget *status, *details, *calls, *values;
} Panel;

static char *
describe_stop (TwDebugger *debugger)
{
  const char *name = tw_debugger_get_stop (debugger)->source->base.name;
  const int line = tw_debugger_get_line (debugger, 0);
  g_autofree char *place = line > 0 ? g_strdup_printf (_ ("Stopped before line %d of “%s”"), line, name)
                                    : g_strdup_printf (_ ("Stopped before a deleted line of “%s”"), name);

  if (!tw_debugger_is_outdated (debugger))
    return g_steal_pointer (&place);
  return g_strdup_printf (_ ("%s. The game still has the text from before your edit."), place);
}

static char *
describe (TwDebugger *debugger)
{
  const guint count = tw_debugger_count_breakpoints (debugger);

  switch (tw_debugger_get_state (debugger)) {
  case TW_DEBUG_NO_GAME:
    return g_strdup_printf (
        ngettext ("%u breakpoint. Run the game to stop there.", "%u breakpoints. Run the game to stop there.", count),
        count);
  case TW_DEBUG_ENDED:
    return g_strdup (_ ("The script has ended, and the game is running"));
  case TW_DEBUG_PAUSING:
    return g_strdup (_ ("Running until any script comes to a line"));
  case TW_DEBUG_STEPPING:
    return g_strdup (_ ("Running until the step is done. The script may be waiting for you in VICE."));
  case TW_DEBUG_STOPPED:
    return describe_stop (debugger);
  default:
    return g_strdup (count > 0 ? _ ("Running until a breakpoint")
                               : _ ("Running. Click left of a line’s number to stop there."));
  }
}

/* `owner` says whose they are; NULL for the stopped function's own. */
static void
add_values (const Panel *self, const GArray *values, const char *owner)
{
  for (guint i = 0; i < values->len; i++) {
    const TwScriptValue *value = &g_array_index (values, TwScriptValue, i);
    g_autofree char *text = g_strdup_printf ("%s = %d", value->name, value->value);
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "css-classes",
                                     (const char *[]){ "monospace", NULL }, NULL);
    GtkWidget *note = g_object_new (GTK_TYPE_LABEL, "label", owner, "ellipsize", PANGO_ELLIPSIZE_END, "margin-start", 6,
                                    "css-classes", (const char *[]){ "dim-label", "caption", NULL }, NULL);

    gtk_flow_box_append (GTK_FLOW_BOX (self->values), tw_row_new (NULL, label, note, NULL));
  }
}

static void
show_stop (const Panel *self, const TwScriptStop *stop)
{
  GtkWidget *child;

  tw_links_begin (self->calls);
  while ((child = gtk_widget_get_first_child (self->values)) != NULL)
    gtk_flow_box_remove (GTK_FLOW_BOX (self->values), child);
  for (guint i = 0; i < stop->frames->len; i++) {
    const TwScriptFrame *frame = tw_script_stop_get_frame (stop, i);
    const char *name = frame->function != NULL ? frame->function : stop->source->base.name;
    const int line = tw_debugger_get_line (self->debugger, i);
    g_autofree char *call = line > 0 ? g_strdup_printf (_ ("%s, line %d"), name, line) : g_strdup (name);
    g_autofree char *owner = i > 0 ? g_strdup_printf (_ ("in %s"), name) : NULL;

    tw_links_add (self->calls, i == 0 ? "media-playback-start-symbolic" : "tw-step-into-symbolic",
                  i == 0 ? "warning" : "dim-label", call,
                  (TwReveal){ TW_KIND_SCRIPT, stop->source->base.id, .line = line, .column = G_MAXINT });
    add_values (self, frame->locals, owner);
  }
  tw_links_end (self->calls);
  add_values (self, stop->globals, _ ("global"));
  if (gtk_widget_get_first_child (self->values) == NULL)
    gtk_flow_box_append (GTK_FLOW_BOX (self->values),
                         g_object_new (GTK_TYPE_LABEL, "label", _ ("No variables here"), "xalign", 0.0, "css-classes",
                                       (const char *[]){ "dim-label", NULL }, NULL));
}

/* The last stop stays, dimmed, during a step, so that the text above does not jump. */
static void
update (GtkWidget *panel)
{
  const Panel *self = g_object_get_data (G_OBJECT (panel), "panel");
  const TwDebugState state = tw_debugger_get_state (self->debugger);
  const TwScriptStop *stop = tw_debugger_get_stop (self->debugger);
  g_autofree char *status = describe (self->debugger);

  gtk_label_set_text (GTK_LABEL (self->status), status);
  gtk_widget_set_visible (panel, state != TW_DEBUG_NO_GAME || tw_debugger_count_breakpoints (self->debugger) > 0);
  gtk_widget_set_visible (self->details, stop != NULL || state == TW_DEBUG_STEPPING);
  gtk_widget_set_sensitive (self->details, stop != NULL);
  if (stop != NULL)
    show_stop (self, stop);
}

static GtkWidget *
bar_new (GtkWidget *status)
{
  return tw_row_new ("panel-heading", tw_flat_button_new ("media-playback-start-symbolic", "debug.continue"),
                     tw_flat_button_new ("media-playback-pause-symbolic", "debug.pause"),
                     tw_flat_button_new ("tw-step-over-symbolic", "debug.over"),
                     tw_flat_button_new ("tw-step-into-symbolic", "debug.into"),
                     tw_flat_button_new ("tw-step-out-symbolic", "debug.out"), status,
                     tw_flat_button_new ("tw-no-breakpoints-symbolic", "debug.clear"), NULL);
}

GtkWidget *
tw_debug_panel_new (GtkSourceView *view)
{
  TwDocument *document = tw_code_buffer_get_document (tw_code_view_get_buffer (view));
  Panel self = { .debugger = tw_debugger_for (document) };
  GtkWidget *panel;

  self.status = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                              "max-width-chars", 1, "margin-start", 8, NULL);
  self.calls = tw_links_new (document, _ ("Calls"), DETAILS_HEIGHT);
  self.values = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "valign", GTK_ALIGN_START,
                              "column-spacing", 18, "max-children-per-line", 3, NULL);
  self.details = tw_row_new (NULL, self.calls, tw_separator_new (),
                             g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self.values, "hexpand", TRUE,
                                           "hscrollbar-policy", GTK_POLICY_NEVER, NULL),
                             NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self.values), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Variables"), -1);
  g_object_set (self.calls, "width-request", CALLS_WIDTH, "hexpand", FALSE, NULL);
  g_object_set (self.details, "height-request", DETAILS_HEIGHT, "vexpand", FALSE, NULL);
  panel = tw_column_new ("debug-panel", bar_new (self.status), self.details, NULL);
  g_object_set_data_full (G_OBJECT (panel), "panel", g_memdup2 (&self, sizeof self), g_free);
  g_signal_connect_object (self.debugger, "changed", G_CALLBACK (update), panel, G_CONNECT_SWAPPED);
  update (panel);
  return panel;
}

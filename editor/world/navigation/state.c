#include "editor/world/navigation/state.h"

G_DEFINE_FINAL_TYPE (TwNavigationState, tw_navigation_state, G_TYPE_OBJECT)

TwNavigationState *
tw_navigation_state (TwDocument *document)
{
  TwNavigationState *self = g_object_get_data (G_OBJECT (document), "tw-navigation-state");

  if (self == NULL) {
    self = g_object_new (TW_TYPE_NAVIGATION_STATE, NULL);
    self->document = document;
    g_object_set_data_full (G_OBJECT (document), "tw-navigation-state", self, g_object_unref);
  }
  return self;
}

void
tw_navigation_state_changed (TwNavigationState *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
tw_navigation_state_class_init (TwNavigationStateClass *class)
{
  g_signal_new ("changed", TW_TYPE_NAVIGATION_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_navigation_state_init (TwNavigationState *self)
{
  self->kind = TW_JUNCTION_LEDGE;
}

gconstpointer
tw_selected_of_kind (TwDocument *document, TwKind kind)
{
  const TwRecord *selected = tw_document_get_selected (document);

  return selected != NULL && selected->kind == kind ? selected : NULL;
}

void
tw_select_and_inspect (TwDocument *document, GtkWidget *widget, TwKind kind, TwId id)
{
  tw_document_select (document, kind, id);
  gtk_widget_activate_action (widget, "world.panel", "s", "properties");
}

GtkWidget *
tw_command_button_new (const char *label, const char *action)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, "has-frame", FALSE, "focus-on-click",
                       FALSE, NULL);
}

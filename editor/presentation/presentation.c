#include "editor/presentation/presentation.h"

#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/presentation/parts.h"
#include "model/field.h"

#define TAB_HEIGHT 36

gboolean
tw_presentation_shows (const TwReveal *reveal)
{
  return reveal->kind == TW_KIND_EFFECT || reveal->kind == TW_KIND_FONT ||
         g_strcmp0 (reveal->problem, "panel-layout") == 0;
}

void
tw_presentation_reveal (GtkWidget *presentation, const TwReveal *reveal)
{
  AdwViewStack *stack = ADW_VIEW_STACK (gtk_widget_get_last_child (presentation));

  adw_view_stack_set_visible_child_name (stack,
                                         reveal->kind == TW_KIND_GAME ? "panel" : tw_kind_info (reveal->kind)->name);
  if (reveal->kind == TW_KIND_EFFECT)
    tw_effect_editor_choose (adw_view_stack_get_visible_child (stack), reveal->id);
}

static void
update_if_shown (GtkWidget *owner)
{
  void (**update) (gpointer data) = g_object_get_data (G_OBJECT (owner), "update");

  if (gtk_widget_get_mapped (owner))
    (*update) (g_object_get_data (G_OBJECT (owner), "editor"));
}

void
tw_presentation_follow (TwDocument *document, GtkWidget *owner, gpointer data, void (*update) (gpointer data))
{
  g_object_set_data_full (G_OBJECT (owner), "editor", data, g_free);
  g_object_set_data_full (G_OBJECT (owner), "update", g_memdup2 (&update, sizeof update), g_free);
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (update_if_shown), owner,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (owner, "map", G_CALLBACK (update_if_shown), NULL);
}

GtkWidget *
tw_remark_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "hexpand", TRUE, "css-classes",
                       (const char *[]){ "caption", "dim-label", NULL }, NULL);
}

GtkWidget *
tw_presentation_new (TwDocument *document)
{
  AdwViewStack *stack = g_object_new (ADW_TYPE_VIEW_STACK, "hexpand", TRUE, "vexpand", TRUE, NULL);
  GtkWidget *tabs = g_object_new (ADW_TYPE_VIEW_SWITCHER, "stack", stack, "policy", ADW_VIEW_SWITCHER_POLICY_WIDE,
                                  "height-request", TAB_HEIGHT, NULL);

  adw_view_stack_add_titled_with_icon (stack, tw_panel_editor_new (document), "panel", _ ("Status Panel"),
                                       "tw-box-symbolic");
  adw_view_stack_add_titled_with_icon (stack, tw_font_editor_new (document), "font", _ ("Font"),
                                       "font-x-generic-symbolic");
  adw_view_stack_add_titled_with_icon (stack, tw_effect_editor_new (document), "effect", _ ("Effects"),
                                       "tw-onion-skin-symbolic");
  return tw_column_new (NULL, tw_row_new ("status-line", tabs, NULL), tw_separator_new (), stack, NULL);
}

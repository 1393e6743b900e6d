#include "editor/world/status-line.h"

#include <glib/gi18n.h>

#include "editor/world/tool.h"

static const TwArea *
pointed_area (TwDocument *document)
{
  return tw_snapshot_get (tw_document_peek (document), TW_KIND_AREA, tw_document_get_pointer (document)->area);
}

static void
update_position (TwDocument *document, GtkInscription *label)
{
  const TwArea *pointed = pointed_area (document);
  const TwArea *current = tw_document_get_area (document);
  TwPoint at = tw_document_get_pointer (document)->at;
  g_autofree char *text = pointed != NULL ? g_strdup_printf ("%s · %d, %d", pointed->base.name, at.x, at.y)
                                          : g_strdup (current != NULL ? current->base.name : "");

  gtk_inscription_set_text (label, text);
}

static void
update_hint (TwDocument *document, GtkInscription *label)
{
  const TwTool *tool = tw_tool_find (tw_document_get_tool (document));
  const TwArea *pointed = pointed_area (document);
  gboolean foreign = tool->uses_brush && pointed != NULL && !tw_document_brush_suits (document, pointed);

  gtk_inscription_set_text (label,
                            foreign ? _ ("This area has another tileset. Click to work in it.") : _ (tool->hint));
}

static void
on_tool_changed (TwDocument *document, GParamSpec *spec, GtkInscription *label)
{
  update_hint (document, label);
}

/* A GtkLabel would have the whole window laid out again with each move of the pointer. */
static GtkWidget *
label_new (TwDocument *document, void (*update) (TwDocument *, GtkInscription *), const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_INSCRIPTION, "valign", GTK_ALIGN_CENTER, "text-overflow",
                                   GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE, NULL);

  gtk_widget_add_css_class (label, style);
  g_signal_connect_object (document, "pointer-changed", G_CALLBACK (update), label, 0);
  g_signal_connect_object (document, "area-changed", G_CALLBACK (update), label, 0);
  update (document, GTK_INSCRIPTION (label));
  return label;
}

GtkWidget *
tw_position_label_new (TwDocument *document)
{
  GtkWidget *label = label_new (document, update_position, "numeric");

  g_object_set (label, "min-chars", 26, "nat-chars", 26, NULL);
  return label;
}

GtkWidget *
tw_hint_label_new (TwDocument *document)
{
  GtkWidget *label = label_new (document, update_hint, "dim-label");

  g_object_set (label, "hexpand", TRUE, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
  g_signal_connect_object (document, "notify::tool", G_CALLBACK (on_tool_changed), label, 0);
  return label;
}

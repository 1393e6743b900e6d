/* What the search of the game has found, and what it had to assume. */
#include <glib/gi18n.h>

#include "editor/app/explorer.h"
#include "editor/app/problems-panel.h"
#include "editor/app/widgets.h"
#include "editor/lab/page/lab.h"
#include "editor/world/reach/parts.h"

#define MAX_ROWS 50
#define MARGIN 12

typedef struct {
  TwLab *lab;
  GtkLabel *summary;
  GtkListBox *faults, *assumptions;
} Section;

static void
add_row (GtkListBox *list, const char *text, const TwProblem *problem)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "margin-start", MARGIN, "margin-end", MARGIN, "margin-top",
                                   MARGIN / 2, "margin-bottom", MARGIN / 2, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "activatable",
                                 problem != NULL && problem->kind != TW_KIND_GAME, NULL);

  if (problem != NULL)
    g_object_set_data_full (G_OBJECT (row), "problem", tw_problem_ref (problem), tw_problem_unref);
  gtk_list_box_append (list, row);
}

static void
fill (GtkListBox *list, const GPtrArray *problems)
{
  const guint count = problems != NULL ? problems->len : 0;
  g_autofree char *rest =
      g_strdup_printf (ngettext ("And %u more, which “tilewright-cli check” lists.",
                                 "And %u more, which “tilewright-cli check” lists.", count - MAX_ROWS),
                       count - MAX_ROWS);

  tw_list_box_truncate (list, 0);
  for (guint i = 0; i < MIN (count, MAX_ROWS); i++)
    add_row (list, ((const TwProblem *) problems->pdata[i])->message, problems->pdata[i]);
  if (count == 0 || count > MAX_ROWS)
    add_row (list, count == 0 ? _ ("None") : rest, NULL);
}

static void
update (GtkWidget *widget)
{
  const Section *self = g_object_get_data (G_OBJECT (widget), "section");
  TwExplorer *explorer = tw_explorer_get (self->lab->document);
  const TwReach *reach = tw_explorer_get_reach (explorer);
  g_autofree char *summary = tw_explorer_describe (explorer);

  if (!gtk_widget_get_mapped (widget))
    return;
  gtk_label_set_text (self->summary, summary);
  fill (self->faults, reach != NULL ? reach->problems : NULL);
  fill (self->assumptions, reach != NULL ? reach->assumptions : NULL);
}

static void
on_activate (GtkListBox *list, GtkListBoxRow *row, TwDocument *document)
{
  tw_reveal_problem (document, g_object_get_data (G_OBJECT (row), "problem"));
}

static void
show_shading (TwDocument *document)
{
  const TwArea *area = tw_document_get_area (document);

  if (area == NULL)
    return;
  tw_document_reveal (document, (TwReveal){ .kind = TW_KIND_AREA, .id = area->base.id, .area = area->base.id });
  tw_reach_overlay_show (document);
}

static void
choose_way (TwDocument *document)
{
  show_shading (document);
  tw_document_set_tool (document, tw_way_tool.name);
}

static void
add_button (GtkBox *box, const char *label, void (*run) (TwDocument *), TwDocument *document)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (run), document);
  gtk_box_append (box, button);
}

static GtkListBox *
add_list (GtkBox *box, const char *title, TwDocument *document)
{
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (heading, "heading");
  gtk_widget_add_css_class (list, "boxed-list");
  g_signal_connect (list, "row-activated", G_CALLBACK (on_activate), document);
  gtk_box_append (box, heading);
  gtk_box_append (box, list);
  return GTK_LIST_BOX (list);
}

GtkWidget *
tw_lab_reach_new (TwLab *lab)
{
  Section *self = g_new0 (Section, 1);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", MARGIN, "margin-start",
                              MARGIN, "margin-end", MARGIN, "margin-top", MARGIN, "margin-bottom", MARGIN, NULL);
  GtkBox *top = g_object_new (GTK_TYPE_BOX, "spacing", MARGIN / 2, NULL);
  GtkWidget *widget = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy", GTK_POLICY_NEVER,
                                    "vexpand", TRUE, NULL);

  self->lab = lab;
  self->summary = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, NULL);
  gtk_box_append (top, GTK_WIDGET (self->summary));
  add_button (top, _ ("Shade the World"), show_shading, lab->document);
  add_button (top, _ ("Record a Way…"), choose_way, lab->document);
  gtk_box_append (box, GTK_WIDGET (top));
  self->faults = add_list (box, _ ("Faults"), lab->document);
  self->assumptions = add_list (box, _ ("Assumptions"), lab->document);
  g_object_set_data_full (G_OBJECT (widget), "section", self, g_free);
  g_signal_connect_object (tw_explorer_get (lab->document), "changed", G_CALLBACK (update), widget, G_CONNECT_SWAPPED);
  g_signal_connect_after (widget, "map", G_CALLBACK (update), NULL);
  return widget;
}

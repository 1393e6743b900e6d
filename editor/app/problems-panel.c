#include "editor/app/problems-panel.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <string.h>

#include "editor/app/command.h"
#include "editor/app/remedies.h"
#include "editor/app/template.h"

struct _TwProblemsPanel {
  GtkBox parent;
  TwDocument *document;
  GtkLabel *summary;
  GtkEditable *filter;
  GtkScrollable *list;
  GListStore *items; /* plain objects, each with a TwProblem as its data */
  gboolean opened_itself;
};

G_DEFINE_FINAL_TYPE (TwProblemsPanel, tw_problems_panel, GTK_TYPE_BOX)

static const char *
severity_icon (TwSeverity severity)
{
  return severity == TW_SEVERITY_ERROR ? "dialog-error-symbolic" : "dialog-warning-symbolic";
}

static const TwProblem *
item_problem (gpointer item)
{
  return g_object_get_data (item, "problem");
}

static const TwProblem *
listed_problem (TwProblemsPanel *self, guint position)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->items), position);

  return item_problem (item);
}

static void
on_remedy (GtkWidget *button, GtkListItem *item)
{
  TwProblemsPanel *self = TW_PROBLEMS_PANEL (gtk_widget_get_ancestor (button, TW_TYPE_PROBLEMS_PANEL));
  const TwProblem *problem = item_problem (gtk_list_item_get_item (item));

  tw_remedy_find (problem)->apply (GTK_WIDGET (self), self->document, problem->id);
}

static void
setup_row (TwProblemsPanel *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *where = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 48, "valign",
                                   GTK_ALIGN_START, NULL);
  GtkWidget *remedy = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_START, "visible", FALSE, NULL);

  g_signal_connect_object (remedy, "clicked", G_CALLBACK (on_remedy), item, 0);
  gtk_widget_add_css_class (where, "dim-label");
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, NULL));
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                               "xalign", 0.0, "yalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (row), remedy);
  gtk_box_append (GTK_BOX (row), where);
  gtk_list_item_set_child (item, row);
}

static void
bind_row (TwProblemsPanel *self, GtkListItem *item)
{
  const TwProblem *problem = item_problem (gtk_list_item_get_item (item));
  const char *severity = problem->severity == TW_SEVERITY_ERROR ? "error" : "warning";
  g_autofree char *message = g_utf8_make_valid (problem->message, -1);
  GtkWidget *row = gtk_list_item_get_child (item);
  GtkWidget *icon = gtk_widget_get_first_child (row);
  GtkWidget *button = gtk_widget_get_prev_sibling (gtk_widget_get_last_child (row));
  const TwRemedy *remedy = tw_remedy_find (problem);

  gtk_widget_set_visible (button, remedy != NULL);
  if (remedy != NULL) {
    gtk_button_set_label (GTK_BUTTON (button), _ (remedy->label));
    gtk_widget_set_tooltip_text (button, _ (remedy->tooltip));
  }
  gtk_image_set_from_icon_name (GTK_IMAGE (icon), severity_icon (problem->severity));
  gtk_widget_set_css_classes (icon, (const char *[]){ severity, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (icon), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  problem->severity == TW_SEVERITY_ERROR ? _ ("error") : _ ("warning"), -1);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (icon)), message);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (row)), problem->where);
}

/* A tileset or a level has no place of its own, so its first area stands in. */
static TwId
first_area_using (TwSnapshot *snapshot, TwId id)
{
  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA))
    if (area->tileset == id || area->level == id)
      return area->base.id;
  return TW_ID_NONE;
}

void
tw_reveal_problem (TwDocument *document, const TwProblem *problem)
{
  TwReveal reveal = { .kind = problem->kind, .id = problem->id, .area = problem->area, .problem = problem->code };

  reveal.line = problem->line;
  reveal.column = problem->column;
  if (problem->area == TW_ID_NONE)
    reveal.area = first_area_using (tw_document_peek (document), problem->id);
  else if (problem->located)
    reveal.cells = (TwRect){ problem->at.x, problem->at.y, 1, 1 };
  tw_document_reveal (document, reveal);
}

static void
on_activate (TwProblemsPanel *self, guint position)
{
  tw_reveal_problem (self->document, listed_problem (self, position));
}

static char *
summarise (TwDocument *document, guint shown)
{
  const GPtrArray *problems = tw_document_get_problems (document);
  guint errors = tw_problems_count (problems, TW_SEVERITY_ERROR);
  guint warnings = problems->len - errors;
  g_autofree char *error_count = g_strdup_printf (ngettext ("%u error", "%u errors", errors), errors);
  g_autofree char *warning_count = g_strdup_printf (ngettext ("%u warning", "%u warnings", warnings), warnings);

  if (problems->len == 0)
    return g_strdup (tw_document_is_checked (document) ? _ ("None. The game is checked as you edit.")
                                                       : _ ("Checking…"));
  if (shown == problems->len)
    return g_strdup_printf ("%s, %s", error_count, warning_count);
  /* Translators: "2 errors, 1 warning; 1 shown". */
  return g_strdup_printf (ngettext ("%s, %s; %u shown", "%s, %s; %u shown", shown), error_count, warning_count, shown);
}

/* The document's problems that hold the filter's text, borrowed. */
static GPtrArray *
filter_problems (TwProblemsPanel *self)
{
  const GPtrArray *problems = tw_document_get_problems (self->document);
  g_autofree char *wanted = g_utf8_casefold (gtk_editable_get_text (self->filter), -1);
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < problems->len; i++) {
    const TwProblem *problem = problems->pdata[i];
    g_autofree char *text = wanted[0] != '\0' ? g_strjoin (" ", problem->message, problem->where, NULL) : NULL;
    g_autofree char *folded = text != NULL ? g_utf8_casefold (text, -1) : NULL;

    if (folded == NULL || strstr (folded, wanted) != NULL)
      g_ptr_array_add (found, (gpointer) problem);
  }
  return found;
}

/* Replaces only what lies between the unchanged start and the unchanged end, so the list keeps its place. */
static void
list_problems (TwProblemsPanel *self, const GPtrArray *problems)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  guint first = 0, old_end = g_list_model_get_n_items (G_LIST_MODEL (self->items)), new_end = problems->len;

  while (first < MIN (old_end, new_end) && tw_problem_equal (listed_problem (self, first), problems->pdata[first]))
    first++;
  for (; first < MIN (old_end, new_end); old_end--, new_end--)
    if (!tw_problem_equal (listed_problem (self, old_end - 1), problems->pdata[new_end - 1]))
      break;
  for (guint i = first; i < new_end; i++) {
    GObject *item = g_object_new (G_TYPE_OBJECT, NULL);

    g_object_set_data_full (item, "problem", tw_problem_ref (problems->pdata[i]), tw_problem_unref);
    g_ptr_array_add (added, item);
  }
  if (first < MAX (old_end, new_end))
    g_list_store_splice (self->items, first, old_end - first, added->pdata, added->len);
}

static void
update (TwProblemsPanel *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (GPtrArray) problems = filter_problems (self);
  g_autofree char *summary = summarise (self->document, problems->len);

  list_problems (self, problems);
  gtk_label_set_text (self->summary, summary);
}

/* Only a Run opens or closes the panel: doing so while the user paints would move the canvas. */
static void
on_run_reported (TwProblemsPanel *self)
{
  gboolean failed = tw_document_run_failed (self->document);

  if (failed) {
    gtk_editable_set_text (self->filter, "");
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (self->list), 0);
  }
  if (failed ? !gtk_widget_get_visible (GTK_WIDGET (self)) : self->opened_itself) {
    self->opened_itself = failed;
    gtk_widget_set_visible (GTK_WIDGET (self), failed);
  }
}

TwProblemsPanel *
tw_problems_panel_new (TwDocument *document)
{
  TwProblemsPanel *self = g_object_new (TW_TYPE_PROBLEMS_PANEL, NULL);

  self->document = document;
  g_signal_connect_object (document, "problems-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "run-reported", G_CALLBACK (on_run_reported), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  return self;
}

static void
update_button (TwDocument *document, AdwButtonContent *content)
{
  const GPtrArray *problems = tw_document_get_problems (document);
  gboolean errors = tw_problems_count (problems, TW_SEVERITY_ERROR) > 0;
  g_autofree char *count = g_strdup_printf ("%u", problems->len);
  const char *style = errors ? "error" : problems->len > 0 ? "warning" : "dim-label";

  adw_button_content_set_icon_name (content, severity_icon (errors ? TW_SEVERITY_ERROR : TW_SEVERITY_WARNING));
  adw_button_content_set_label (content, count);
  gtk_widget_set_css_classes (GTK_WIDGET (content), (const char *[]){ style, NULL });
}

static void
toggle (gpointer panel)
{
  gtk_widget_set_visible (panel, !gtk_widget_get_visible (panel));
}

static const TwCommand commands[] = {
  { "toggle", N_ ("Problems"), "F9", toggle },
  { 0 },
};

GtkWidget *
tw_problems_button_new (TwProblemsPanel *panel)
{
  GtkWidget *content = adw_button_content_new ();
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "focus-on-click", FALSE, NULL);

  g_object_bind_property (panel, "visible", button, "active", G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  tw_widget_describe (button, _ (commands[0].title), commands[0].keys);
  tw_commands_install (button, "problems", commands, panel);
  g_signal_connect_object (panel->document, "problems-changed", G_CALLBACK (update_button), content, 0);
  update_button (panel->document, ADW_BUTTON_CONTENT (content));
  return button;
}

static void
tw_problems_panel_class_init (TwProblemsPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  TW_TEMPLATE (class, "app/problems-panel.ui", TW_CHILD (TwProblemsPanel, summary), TW_CHILD (TwProblemsPanel, filter),
               TW_CHILD (TwProblemsPanel, list), TW_CHILD (TwProblemsPanel, items));
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, setup_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_hide);
}

static void
tw_problems_panel_init (TwProblemsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

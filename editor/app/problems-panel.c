#include "editor/app/problems-panel.h"

#include <adwaita.h>

#include "editor/app/command.h"

#define TOGGLE_KEYS "F9"

struct _TwProblemsPanel {
  GtkBox parent;
  TwDocument *document;
  GtkLabel *summary;
  GtkStringList *messages;
  GPtrArray *rows; /* the document's TwProblems, in the order of `messages` */
  gboolean opened_itself;
};

G_DEFINE_FINAL_TYPE (TwProblemsPanel, tw_problems_panel, GTK_TYPE_BOX)

static const char *
severity_icon (TwSeverity severity)
{
  return severity == TW_SEVERITY_ERROR ? "dialog-error-symbolic" : "dialog-warning-symbolic";
}

static void
bind_row (TwProblemsPanel *self, GtkListItem *item)
{
  const TwProblem *problem = self->rows->pdata[gtk_list_item_get_position (item)];
  const char *message = gtk_string_object_get_string (gtk_list_item_get_item (item));
  const char *severity = problem->severity == TW_SEVERITY_ERROR ? "error" : "warning";
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *icon = gtk_image_new_from_icon_name (severity_icon (problem->severity));
  GtkWidget *where = g_object_new (GTK_TYPE_LABEL, "label", problem->where, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                   "max-width-chars", 48, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (icon, severity);
  gtk_widget_set_valign (icon, GTK_ALIGN_START);
  gtk_accessible_update_property (GTK_ACCESSIBLE (icon), GTK_ACCESSIBLE_PROPERTY_LABEL, severity, -1);
  gtk_widget_add_css_class (where, "dim-label");
  gtk_box_append (GTK_BOX (row), icon);
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                                               PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (row), where);
  gtk_list_item_set_child (item, row);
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

static void
on_activate (TwProblemsPanel *self, guint position)
{
  const TwProblem *problem = self->rows->pdata[position];
  TwReveal reveal = { .kind = problem->kind, .id = problem->id, .area = problem->area, .problem = problem->code };

  if (problem->area == TW_ID_NONE)
    reveal.area = first_area_using (tw_document_peek (self->document), problem->id);
  else if (problem->located)
    reveal.cells = (TwRect){ problem->at.x, problem->at.y, 1, 1 };
  tw_document_reveal (self->document, reveal);
}

static char *
summarise (const GPtrArray *problems)
{
  guint errors = tw_problems_count (problems, TW_SEVERITY_ERROR);
  guint warnings = problems->len - errors;

  if (problems->len == 0)
    return g_strdup ("None. Run checks the game.");
  return g_strdup_printf ("%u error%s, %u warning%s in the last run", errors, errors == 1 ? "" : "s", warnings,
                          warnings == 1 ? "" : "s");
}

static int
errors_first (gconstpointer a, gconstpointer b)
{
  return (int) (*(const TwProblem *const *) a)->severity - (int) (*(const TwProblem *const *) b)->severity;
}

static void
list_problems (TwProblemsPanel *self, GPtrArray *problems)
{
  g_autoptr (GPtrArray) messages = g_ptr_array_new_null_terminated (problems->len + 1, g_free, TRUE);

  g_ptr_array_set_size (self->rows, 0);
  g_ptr_array_extend (self->rows, problems, NULL, NULL);
  g_ptr_array_sort (self->rows, errors_first);
  for (guint i = 0; i < self->rows->len; i++)
    g_ptr_array_add (messages, g_utf8_make_valid (((const TwProblem *) self->rows->pdata[i])->message, -1));
  gtk_string_list_splice (self->messages, 0, g_list_model_get_n_items (G_LIST_MODEL (self->messages)),
                          (const char *const *) messages->pdata);
}

static void
update (TwProblemsPanel *self)
{
  GPtrArray *problems = tw_document_get_problems (self->document);
  g_autofree char *summary = summarise (problems);
  gboolean errors = tw_problems_count (problems, TW_SEVERITY_ERROR) > 0;

  list_problems (self, problems);
  gtk_label_set_text (self->summary, summary);
  if (errors ? !gtk_widget_get_visible (GTK_WIDGET (self)) : self->opened_itself) {
    self->opened_itself = errors;
    gtk_widget_set_visible (GTK_WIDGET (self), errors);
  }
}

TwProblemsPanel *
tw_problems_panel_new (TwDocument *document)
{
  TwProblemsPanel *self = g_object_new (TW_TYPE_PROBLEMS_PANEL, NULL);

  self->document = document;
  g_signal_connect_object (document, "problems-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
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

GtkWidget *
tw_problems_button_new (TwProblemsPanel *panel)
{
  GtkWidget *content = adw_button_content_new ();
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "focus-on-click", FALSE, NULL);

  g_object_bind_property (panel, "visible", button, "active", G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  tw_widget_describe (button, "Problems", TOGGLE_KEYS);
  tw_shortcut_add_full (button, TOGGLE_KEYS, g_object_ref (gtk_activate_action_get ()), NULL);
  g_signal_connect_object (panel->document, "problems-changed", G_CALLBACK (update_button), content, 0);
  update_button (panel->document, ADW_BUTTON_CONTENT (content));
  return button;
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (TW_PROBLEMS_PANEL (object)->rows);
  G_OBJECT_CLASS (tw_problems_panel_parent_class)->finalize (object);
}

static void
tw_problems_panel_class_init (TwProblemsPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, TW_RESOURCES "/app/problems-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TwProblemsPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, TwProblemsPanel, messages);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_hide);
}

static void
tw_problems_panel_init (TwProblemsPanel *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

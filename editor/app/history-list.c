#include "editor/app/history-list.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"

#define WIDTH 340
#define HEIGHT 360

/* The latest step is in the first row. The last row stands for the state before the oldest step. */
struct _TwHistoryList {
  GtkBox parent;
  TwDocument *document;
  GtkStringList *labels;
  GtkWidget *view;
  GArray *steps; /* TwStepInfo; NULL while the list is hidden */
  guint position;
};

G_DEFINE_FINAL_TYPE (TwHistoryList, tw_history_list, GTK_TYPE_BOX)

static void
setup_row (TwHistoryList *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (row), gtk_image_new_from_icon_name ("object-select-symbolic"));
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, "hexpand", TRUE,
                                "css-classes", (const char *[]){ "dim-label", NULL }, NULL));
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "dim-label", "numeric", NULL }, NULL));
  gtk_list_item_set_child (item, row);
}

static void
mark_row (TwHistoryList *self, GtkWidget *row)
{
  guint position = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "position"));

  gtk_widget_set_opacity (gtk_widget_get_first_child (row), position == self->position ? 1 : 0);
  gtk_widget_set_opacity (row, position <= self->position ? 1 : 0.6);
}

static void
bind_row (TwHistoryList *self, GtkListItem *item)
{
  guint position = self->steps->len - gtk_list_item_get_position (item);
  const TwStepInfo *step = position > 0 ? &g_array_index (self->steps, TwStepInfo, position - 1) : NULL;
  g_autoptr (GDateTime) time = step != NULL ? g_date_time_new_from_unix_local (step->time / G_USEC_PER_SEC) : NULL;
  g_autofree char *clock = time != NULL ? g_date_time_format (time, "%H:%M:%S") : g_strdup ("");
  GtkWidget *row = gtk_list_item_get_child (item);
  GtkWidget *label = gtk_widget_get_next_sibling (gtk_widget_get_first_child (row));

  gtk_label_set_text (GTK_LABEL (label), gtk_string_object_get_string (gtk_list_item_get_item (item)));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (label)), step != NULL ? step->subject : "");
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (row)), clock);
  g_object_set_data (G_OBJECT (row), "position", GUINT_TO_POINTER (position));
  mark_row (self, row);
}

static void
set_labels (TwHistoryList *self, const char *const *labels)
{
  gtk_string_list_splice (self->labels, 0, g_list_model_get_n_items (G_LIST_MODEL (self->labels)), labels);
}

static gboolean
same_steps (const GArray *a, const GArray *b)
{
  return a->len == b->len && (a->len == 0 || g_array_index (a, TwStepInfo, a->len - 1).time ==
                                                 g_array_index (b, TwStepInfo, b->len - 1).time);
}

/* Going back or forward only moves the marks, so the list keeps its place and its focus. */
static void
update (TwHistoryList *self)
{
  g_autoptr (GPtrArray) labels = NULL;
  g_autoptr (GArray) before = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  before = self->steps;
  self->steps = tw_project_list_history (tw_document_get_project (self->document), &self->position);
  if (before != NULL && same_steps (before, self->steps)) {
    for (GtkWidget *cell = gtk_widget_get_first_child (self->view); cell != NULL;
         cell = gtk_widget_get_next_sibling (cell))
      mark_row (self, gtk_widget_get_first_child (cell));
    return;
  }
  labels = g_ptr_array_new_null_terminated (self->steps->len + 1, NULL, TRUE);
  for (guint i = self->steps->len; i-- > 0;)
    g_ptr_array_add (labels, (gpointer) g_array_index (self->steps, TwStepInfo, i).label);
  g_ptr_array_add (labels, (gpointer) _ ("Start of History"));
  set_labels (self, (const char *const *) labels->pdata);
}

static void
on_map (TwHistoryList *self)
{
  update (self);
  gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", self->steps->len - self->position);
}

static void
on_unmap (TwHistoryList *self)
{
  set_labels (self, NULL);
  g_clear_pointer (&self->steps, g_array_unref);
}

static void
on_activate (TwHistoryList *self, guint row)
{
  g_autoptr (GError) error = NULL;

  if (!tw_project_seek (tw_document_get_project (self->document), self->steps->len - row, &error)) {
    gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_native (GTK_WIDGET (self))));
    tw_document_report (self->document, error);
  }
}

GtkWidget *
tw_history_list_new (TwDocument *document)
{
  TwHistoryList *self = g_object_new (TW_TYPE_HISTORY_LIST, NULL);

  self->document = document;
  g_signal_connect_object (tw_document_get_project (document), "history-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
tw_history_list_class_init (TwHistoryListClass *class)
{
}

static void
tw_history_list_init (TwHistoryList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (setup_row), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_row), self);
  self->labels = gtk_string_list_new (NULL);
  self->view = gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->labels))), factory);
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (self->view), TRUE);
  gtk_widget_add_css_class (self->view, "history");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Undo Steps"), -1);
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hscrollbar-policy", GTK_POLICY_EXTERNAL,
                                "hexpand", TRUE, "width-request", WIDTH, "height-request", HEIGHT, NULL));
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (on_activate), self);
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (on_unmap), NULL);
}

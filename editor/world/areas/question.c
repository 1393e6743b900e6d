#include "editor/world/areas/question.h"

#include "editor/app/dialogs.h"

#define MOST_LINES 10

static void
on_accept (const TwQuestion *question)
{
  g_autoptr (GError) error = NULL;

  if (!question->act (question, &error))
    tw_document_report (question->document, error);
}

static void
free_question (gpointer question, GClosure *closure)
{
  g_object_unref (((TwQuestion *) question)->document);
  g_free (question);
}

AdwMessageDialog *
tw_question_ask (TwQuestion question)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (question.parent));
  AdwMessageDialog *dialog =
      tw_dialog_new (window, question.heading, question.body, question.accept, question.destructive);

  g_object_ref (question.document);
  adw_message_dialog_set_extra_child (dialog, question.content);
  g_signal_connect_data (dialog, "response::accept", G_CALLBACK (on_accept), g_memdup2 (&question, sizeof question),
                         free_question, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

static GtkWidget *
line_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                       "max-width-chars", 56, NULL);
}

GtkWidget *
tw_question_list_new (const GPtrArray *lines)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  for (guint i = 0; i < lines->len; i++)
    gtk_box_append (GTK_BOX (list), line_new (lines->pdata[i]));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "vscrollbar-policy", lines->len > MOST_LINES ? GTK_POLICY_ALWAYS : GTK_POLICY_NEVER,
                       "overlay-scrolling", FALSE, "min-content-height", lines->len > MOST_LINES ? 240 : -1,
                       "width-request", 400, "focusable", FALSE, NULL);
}

void
tw_question_add_row (GtkGrid *grid, int row, const char *title, GtkWidget *control)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "valign", GTK_ALIGN_START, "margin-top", 9, NULL);

  gtk_grid_set_row_spacing (grid, 8);
  gtk_grid_set_column_spacing (grid, 12);
  gtk_widget_set_hexpand (control, TRUE);
  gtk_grid_attach (grid, label, 0, row, 1, 1);
  gtk_grid_attach (grid, control, 1, row, 1, 1);
}

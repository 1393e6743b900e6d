/* Shows what a file would become, what it costs and what cannot be kept, and imports it as one undo step. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/dialogs.h"
#include "editor/app/file-actions.h"
#include "editor/app/tooltip.h"
#include "editor/app/widgets.h"
#include "editor/exchange/exchange.h"
#include "editor/exchange/import-form.h"
#include "editor/exchange/import-view.h"
#include "editor/tiles/budget/job.h"
#include "editor/tiles/budget/parts.h"
#include "editor/tiles/budget/sheet.h"
#include "importers/file.h"
#include "model/store/changes.h"

#define SIDEBAR_WIDTH 340
#define MAX_NAME 100 /* characters */
#define MAX_COSTS 32

#define TW_TYPE_IMPORT_PREVIEW (tw_import_preview_get_type ())
G_DECLARE_FINAL_TYPE (TwImportPreview, tw_import_preview, TW, IMPORT_PREVIEW, AdwWindow)

struct _TwImportPreview {
  AdwWindow parent;
  TwWindow *window;
  TwProject *project; /* the window's, or a new one */
  GFile *file;
  TwJob *job;
  const TwTrial *trial; /* belongs to the job */
  TwImportForm *form;
  TwImportView *view;
  GtkEditable *name;
  GtkCheckButton *split;
  GtkLabel *summary, *notes_heading, *notes;
  GtkBox *costs;
  GtkWidget *import;
};

G_DEFINE_FINAL_TYPE (TwImportPreview, tw_import_preview, ADW_TYPE_WINDOW)

static gpointer
prepare_trial (gpointer data)
{
  TwImportPreview *self = data;
  TwTrial *trial = tw_trial_new (self->file, tw_project_peek (self->project));
  const char *name = g_strstrip (g_string_chunk_insert (trial->strings, gtk_editable_get_text (self->name)));

  trial->options = tw_import_form_get (self->form, trial->strings);
  trial->options.name = name[0] != '\0' ? name : NULL;
  trial->split = gtk_check_button_get_active (self->split);
  return trial;
}

static void
try_again (TwImportPreview *self)
{
  tw_job_request (self->job);
  gtk_widget_set_sensitive (self->import, FALSE);
}

static void
show_costs (TwImportPreview *self, const GPtrArray *costs)
{
  tw_box_empty (self->costs);
  for (guint i = 0; i < costs->len; i++) {
    const TwCost *cost = costs->pdata[i];

    if (i < MAX_COSTS || cost->over)
      gtk_box_append (self->costs, GTK_WIDGET (tw_paragraph_new (cost->text, cost->over ? "warning" : NULL)));
  }
}

static void
show_trial (gpointer data, gpointer work)
{
  TwImportPreview *self = data;
  const TwTrial *trial = work;
  const gboolean failed = trial->error != NULL;
  g_autofree char *joined = tw_join_notes (trial->notes);
  g_autofree char *notes = tw_import_form_reword (failed ? trial->error->message : joined);

  self->trial = trial;
  tw_import_view_show (self->view, trial);
  tw_import_form_show_colours (self->form, tw_trial_first (trial, TW_KIND_AREA));
  show_costs (self, trial->costs);
  gtk_label_set_text (self->summary, failed ? _ ("This cannot be imported") : trial->summary);
  gtk_label_set_text (self->notes_heading,
                      trial->notes->len > 0 ? _ ("Notes, and what cannot be kept") : _ ("All of it is kept"));
  gtk_widget_set_visible (GTK_WIDGET (self->notes_heading), !failed);
  gtk_label_set_text (self->notes, failed ? "" : notes);
  if (failed)
    gtk_box_append (self->costs, GTK_WIDGET (tw_paragraph_new (notes, "error")));
  gtk_widget_set_visible (GTK_WIDGET (self->split), trial->too_large > 0);
  gtk_widget_set_sensitive (self->import, !failed && !tw_job_is_pending (self->job));
}

static void
reveal (TwDocument *document, const TwTrial *trial)
{
  static const TwKind kinds[] = { TW_KIND_AREA,   TW_KIND_TILESET, TW_KIND_SPRITE,
                                  TW_KIND_BITMAP, TW_KIND_SONG,    TW_KIND_SOUND };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    const TwRecord *record = tw_trial_first (trial, kinds[i]);

    if (record != NULL) {
      tw_document_reveal (document, (TwReveal){ .kind = record->kind,
                                                .id = record->id,
                                                .area = record->kind == TW_KIND_AREA ? record->id : TW_ID_NONE });
      return;
    }
  }
}

/* What arrives is exactly what was shown: any change to the project starts another trial. */
static void
import (TwImportPreview *self)
{
  TwDocument *document = tw_window_get_document (self->window);
  g_autofree char *name = tw_file_stem (self->file);
  g_autoptr (GError) error = NULL;

  gtk_widget_hide (GTK_WIDGET (self));
  if (document == NULL) {
    tw_file_keep_new (self->window, tw_project_new_scratch (self->trial->after), name);
  } else if (tw_project_become (self->project, self->trial->after, _ ("Import"), &error)) {
    reveal (document, self->trial);
    tw_document_tell (document, "Imported “%s”", name);
  } else {
    tw_document_report (document, error);
  }
  gtk_window_destroy (GTK_WINDOW (self));
}

static GtkWidget *
sidebar_new (TwImportPreview *self, const TwImportOptions *options)
{
  GtkBox *sidebar = tw_padded_box_new (GTK_ORIENTATION_VERTICAL, 8, 3);
  GtkWidget *scroller = tw_scroller_new (GTK_WIDGET (sidebar), _ ("Settings and Notes"));
  g_autofree char *stem = tw_file_stem (self->file);

  self->name =
      g_object_new (GTK_TYPE_ENTRY, "placeholder-text", stem, "max-length", MAX_NAME, "activates-default", TRUE,
                    "visible", g_file_query_file_type (self->file, 0, NULL) != G_FILE_TYPE_DIRECTORY, NULL);
  tw_widget_describe (GTK_WIDGET (self->name), _ ("Name of What Is Imported"), NULL);
  self->form = tw_import_form_new (self->file, options);
  self->summary = tw_paragraph_new (_ ("Reading…"), "heading");
  self->costs = tw_padded_box_new (GTK_ORIENTATION_VERTICAL, 6, 0);
  self->split = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Split into areas that fit"), "visible", FALSE, NULL);
  self->notes_heading = tw_paragraph_new ("", "heading");
  self->notes = tw_paragraph_new ("", NULL);
  g_signal_connect_object (self->name, "changed", G_CALLBACK (try_again), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->form, "changed", G_CALLBACK (try_again), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->split, "toggled", G_CALLBACK (try_again), self, G_CONNECT_SWAPPED);

  gpointer rows[] = {
    self->name, self->summary, self->costs, self->split, self->form, self->notes_heading, self->notes
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    gtk_box_append (sidebar, rows[i]);
  g_object_set (scroller, "width-request", SIDEBAR_WIDTH, "hexpand", FALSE, NULL);
  return scroller;
}

void
tw_import_preview_show (TwWindow *window, GFile *file, const TwImportOptions *options)
{
  static const TwJobSteps steps = { prepare_trial, (GDestroyNotify) tw_trial_run, show_trial,
                                    (GDestroyNotify) tw_trial_free };
  TwImportPreview *self = g_object_new (TW_TYPE_IMPORT_PREVIEW, "default-width", 1100, "default-height", 660, NULL);
  TwDocument *document = tw_window_get_document (window);
  GtkBox *content = tw_padded_box_new (GTK_ORIENTATION_HORIZONTAL, 12, 12);
  g_autofree char *file_name = tw_file_name (file);

  self->window = window;
  self->project = document != NULL ? g_object_ref (tw_document_get_project (document)) : tw_project_new ();
  self->file = g_object_ref (file);
  self->job = tw_job_new (GTK_WIDGET (self), &steps);
  self->view = tw_import_view_new ();
  gtk_box_append (content, sidebar_new (self, options));
  gtk_box_append (content, GTK_WIDGET (self->view));
  self->import = tw_sheet_init (ADW_WINDOW (self), GTK_WIDGET (window), _ ("Preview of the Import"), file_name,
                                GTK_WIDGET (content), _ ("Import"), G_CALLBACK (import));
  tw_widget_set_tooltip (self->import, _ ("Add This to the Project"));
  gtk_window_set_default_widget (GTK_WINDOW (self), self->import);
  g_signal_connect_object (self->project, "changed", G_CALLBACK (try_again), self, G_CONNECT_SWAPPED);
  tw_job_request (self->job);
  gtk_window_present (GTK_WINDOW (self));
}

static void
dispose (GObject *object)
{
  TwImportPreview *self = TW_IMPORT_PREVIEW (object);

  if (self->project != NULL)
    g_signal_handlers_disconnect_by_data (self->project, self);
  g_clear_object (&self->project);
  g_clear_object (&self->file);
  G_OBJECT_CLASS (tw_import_preview_parent_class)->dispose (object);
}

static void
tw_import_preview_class_init (TwImportPreviewClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
}

static void
tw_import_preview_init (TwImportPreview *self)
{
}

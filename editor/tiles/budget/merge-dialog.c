#include <glib/gi18n.h>

#include "editor/tiles/budget/dialogs.h"
#include "editor/tiles/budget/job.h"
#include "editor/tiles/budget/merge-list.h"
#include "editor/tiles/budget/parts.h"
#include "editor/tiles/budget/reading.h"
#include "editor/tiles/budget/sheet.h"

#define TW_TYPE_MERGE_DIALOG (tw_merge_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TwMergeDialog, tw_merge_dialog, TW, MERGE_DIALOG, AdwWindow)

/* The work of both jobs: proposing, and counting what a selection would leave. */
typedef struct {
  TwSnapshot *snapshot;
  TwId tileset;
  TwMergePlan *plan;
  TwMergeChoice *choices;
  gboolean fit, failed; /* first to select enough; and that could not be done */
  TwArtCount after;
} Selection;

struct _TwMergeDialog {
  AdwWindow parent;
  TwDocument *document;
  TwId tileset;
  TwJob *counting;
  Selection *shown; /* belongs to the proposing job */
  gboolean fitting;
  GtkStack *pages;
  TwMergeList *lists[TW_N_ART_KINDS];
  TwMeter *meters[TW_N_ART_KINDS];
  GtkLabel *status;
  GtkWidget *content, *fit, *merge;
};

G_DEFINE_FINAL_TYPE (TwMergeDialog, tw_merge_dialog, ADW_TYPE_WINDOW)

static void
selection_free (gpointer work)
{
  Selection *selection = work;

  g_clear_pointer (&selection->snapshot, tw_snapshot_unref);
  tw_merge_plan_unref (selection->plan);
  g_free (selection->choices);
  g_free (selection);
}

static gboolean
is_over (TwArtCount count, TwArtKind kind)
{
  return count.of[kind] > tw_build_budget.limit.of[kind];
}

static guint
count_chosen (const Selection *selection)
{
  guint chosen = 0;

  for (guint i = 0; i < selection->plan->length; i++)
    chosen += selection->choices[i] == TW_MERGE_CHOSEN;
  return chosen;
}

static void
show_choices (TwMergeDialog *self)
{
  for (TwArtKind kind = 0; kind < TW_N_ART_KINDS; kind++)
    tw_merge_list_show (self->lists[kind], self->shown->plan, self->shown->choices);
  tw_sheet_count (self->merge, _ ("Merge"), count_chosen (self->shown));
}

static void
show_outcome (TwMergeDialog *self, const Selection *selection)
{
  const gboolean over = is_over (selection->after, TW_ART_CHARS) || is_over (selection->after, TW_ART_TILES);

  for (TwArtKind kind = 0; kind < TW_N_ART_KINDS; kind++) {
    const guint before = selection->plan->before.of[kind], after = selection->after.of[kind];
    const guint limit = tw_build_budget.limit.of[kind];
    g_autofree char *text = before != after ? g_strdup_printf (_ ("%u → %u of %u"), before, after, limit)
                                            : g_strdup_printf (_ ("%u of %u"), after, limit);
    g_autofree char *tooltip =
        g_strdup_printf (kind == TW_ART_CHARS ? _ ("Chars after merging: %u") : _ ("Tiles after merging: %u"), after);

    tw_meter_show (self->meters[kind], (TwMeterReading){ after, limit, 0, text, tooltip });
  }
  gtk_label_set_label (self->status, selection->failed ? _ ("Merging cannot free enough. Select None to allow the "
                                                            "merges that you cleared, or use less animated art.")
                                     : over ? _ ("Too many for a build. The merges that change the least come first.")
                                            : _ ("This fits. The merges that change the least come first."));
  gtk_widget_set_css_classes (GTK_WIDGET (self->status), (const char *[]){ selection->failed ? "error" : NULL, NULL });
  gtk_widget_set_sensitive (self->fit, over);
  self->fitting = FALSE;
  gtk_widget_set_sensitive (self->content, TRUE);
}

static gpointer
prepare_plan (gpointer data)
{
  TwMergeDialog *self = data;
  Selection selection = { .snapshot = tw_snapshot_ref (tw_document_peek (self->document)), .tileset = self->tileset };

  return g_memdup2 (&selection, sizeof selection);
}

static void
make_plan (gpointer work)
{
  Selection *selection = work;

  selection->plan = tw_merge_plan_new (selection->snapshot, selection->tileset, &tw_build_budget);
  selection->choices = g_new0 (TwMergeChoice, selection->plan->length);
  selection->after = selection->plan->before;
}

static void
show_plan (gpointer data, gpointer work)
{
  TwMergeDialog *self = data;

  self->shown = work;
  show_choices (self);
  show_outcome (self, self->shown);
  if (is_over (self->shown->after, TW_ART_TILES) && !is_over (self->shown->after, TW_ART_CHARS))
    gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->lists[TW_ART_TILES]));
}

static gpointer
prepare_count (gpointer data)
{
  TwMergeDialog *self = data;
  Selection selection = { .fit = self->fitting };

  if (self->shown == NULL)
    return NULL;
  selection.plan = tw_merge_plan_ref (self->shown->plan);
  selection.choices = g_memdup2 (self->shown->choices, selection.plan->length * sizeof *selection.choices);
  return g_memdup2 (&selection, sizeof selection);
}

static void
count (gpointer work)
{
  Selection *selection = work;

  selection->failed = selection->fit && !tw_merge_plan_fit (selection->plan, selection->choices);
  selection->after = tw_merge_plan_count (selection->plan, selection->choices);
}

static void
show_count (gpointer data, gpointer work)
{
  TwMergeDialog *self = data;
  const Selection *selection = work;

  if (selection->plan != self->shown->plan || tw_job_is_pending (self->counting))
    return;
  for (guint i = 0; i < selection->plan->length; i++)
    self->shown->choices[i] = selection->choices[i];
  if (selection->fit)
    show_choices (self);
  show_outcome (self, selection);
}

static void
on_ticked (TwMergeDialog *self)
{
  show_choices (self);
  tw_job_request (self->counting);
}

static void
select_none (TwMergeDialog *self)
{
  for (guint i = 0; i < self->shown->plan->length; i++)
    self->shown->choices[i] = TW_MERGE_OPEN;
  on_ticked (self);
}

static void
select_all (TwMergeDialog *self)
{
  const TwMergePlan *plan = self->shown->plan;
  const gboolean tiles = gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->lists[TW_ART_TILES]);
  const TwArtKind kind = tiles ? TW_ART_TILES : TW_ART_CHARS;

  for (guint i = plan->first[kind]; i < plan->first[kind + 1]; i++)
    self->shown->choices[i] = TW_MERGE_CHOSEN;
  on_ticked (self);
}

static void
select_enough (TwMergeDialog *self)
{
  self->fitting = TRUE;
  gtk_widget_set_sensitive (self->content, FALSE);
  gtk_widget_set_sensitive (self->merge, FALSE);
  tw_job_request (self->counting);
}

static void
merge_chosen (TwMergeDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (!tw_merge_plan_apply (self->shown->plan, self->shown->choices, tw_document_get_project (self->document), &error))
    tw_document_report (self->document, error);
  gtk_window_close (GTK_WINDOW (self));
}

static GtkWidget *
content_new (TwMergeDialog *self)
{
  GtkBox *content = tw_padded_box_new (GTK_ORIENTATION_VERTICAL, 12, 12);
  GtkBox *top = tw_padded_box_new (GTK_ORIENTATION_HORIZONTAL, 12, 0);
  GtkBox *bottom = tw_padded_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0);

  self->pages = GTK_STACK (gtk_stack_new ());
  self->status = tw_paragraph_new (_ ("Looking for near-duplicates…"), NULL);
  self->fit =
      tw_button_new (_ ("Select Enough to Fit"), _ ("Add the Smallest Changes, Leaving Out Those That You Cleared"),
                     G_CALLBACK (select_enough), self);
  gtk_widget_set_hexpand (GTK_WIDGET (self->status), TRUE);
  gtk_box_append (top, g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", self->pages, "width-request", 360, "hexpand",
                                     FALSE, "valign", GTK_ALIGN_CENTER, NULL));
  gtk_box_append (top, GTK_WIDGET (self->status));
  gtk_box_append (bottom, self->fit);
  gtk_box_append (bottom,
                  tw_button_new (_ ("Select All"), _ ("Tick Every Box in This List"), G_CALLBACK (select_all), self));
  gtk_box_append (bottom, tw_button_new (_ ("Select None"), _ ("Start Again"), G_CALLBACK (select_none), self));
  for (TwArtKind kind = 0; kind < TW_N_ART_KINDS; kind++) {
    self->lists[kind] = tw_merge_list_new (kind);
    self->meters[kind] = tw_meter_new (tw_art_title (kind), TW_METER_STACKED);
    gtk_widget_set_margin_start (GTK_WIDGET (self->meters[kind]), 12);
    g_signal_connect_swapped (self->lists[kind], "changed", G_CALLBACK (on_ticked), self);
    gtk_stack_add_titled (self->pages, GTK_WIDGET (self->lists[kind]), NULL, tw_art_title (kind));
    gtk_box_append (bottom, GTK_WIDGET (self->meters[kind]));
  }
  gtk_box_append (content, GTK_WIDGET (top));
  gtk_box_append (content, GTK_WIDGET (self->pages));
  gtk_box_append (content, GTK_WIDGET (bottom));
  gtk_widget_set_sensitive (GTK_WIDGET (content), FALSE);
  return GTK_WIDGET (content);
}

void
tw_merge_dialog_show (GtkWidget *parent, TwDocument *document, const TwTileset *tileset)
{
  static const TwJobSteps proposing = { prepare_plan, make_plan, show_plan, selection_free };
  static const TwJobSteps counting = { prepare_count, count, show_count, selection_free };
  TwMergeDialog *self = g_object_new (TW_TYPE_MERGE_DIALOG, "default-width", 920, "default-height", 640, NULL);

  self->document = document;
  self->tileset = tileset->base.id;
  self->counting = tw_job_new (GTK_WIDGET (self), &counting);
  self->content = content_new (self);
  self->merge = tw_sheet_init (ADW_WINDOW (self), parent, _ ("Merge Near-Duplicates"), tileset->base.name,
                               self->content, _ ("Merge"), G_CALLBACK (merge_chosen));
  tw_document_cancel_gesture (document);
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (tw_job_request),
                           tw_job_new (GTK_WIDGET (self), &proposing), G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (self));
}

static void
tw_merge_dialog_class_init (TwMergeDialogClass *class)
{
}

static void
tw_merge_dialog_init (TwMergeDialog *self)
{
}

#include <glib/gi18n.h>

#include "editor/form/chooser.h"
#include "editor/tiles/budget/checklist.h"
#include "editor/tiles/budget/dialogs.h"
#include "editor/tiles/budget/job.h"
#include "editor/tiles/budget/parts.h"
#include "editor/tiles/budget/reading.h"
#include "editor/tiles/budget/sheet.h"
#include "model/graphics/budget/transfer.h"
#include "model/graphics/budget/unused.h"

#define TW_TYPE_COPY_DIALOG (tw_copy_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TwCopyDialog, tw_copy_dialog, TW, COPY_DIALOG, AdwWindow)

struct _TwCopyDialog {
  AdwWindow parent;
  TwDocument *document;
  TwId source, target;
  TwJob *job;
  TwChecklist *list;
  TwChooser *targets;
  GtkLabel *cost;
  GtkWidget *copy;
};

G_DEFINE_FINAL_TYPE (TwCopyDialog, tw_copy_dialog, ADW_TYPE_WINDOW)

/* The copy, made on a scratch project to learn its cost. */
typedef struct {
  TwSnapshot *snapshot;
  GArray *shapes; /* TwId */
  TwId target;
  guint new_shapes, new_animations;
  TwArtCount before, after; /* with every shape placed */
} Trial;

static GArray *
ticked_ids (TwCopyDialog *self)
{
  g_autoptr (GPtrArray) ticked = tw_checklist_get_ticked (self->list);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (TwId));

  for (guint i = 0; i < ticked->len; i++)
    g_array_append_val (ids, ((const TwRecord *) ticked->pdata[i])->id);
  return ids;
}

static gpointer
prepare (gpointer data)
{
  TwCopyDialog *self = data;
  Trial trial = { .snapshot = tw_snapshot_ref (tw_document_peek (self->document)),
                  .shapes = ticked_ids (self),
                  .target = self->target };

  return g_memdup2 (&trial, sizeof trial);
}

static TwArtCount
count_whole (TwSnapshot *snapshot, TwId tileset)
{
  g_autoptr (TwSnapshot) placed = tw_tileset_place_all (snapshot, tileset);

  return tw_build_budget.count (placed, tileset);
}

static guint
count_added (TwSnapshot *before, TwSnapshot *after, TwKind kind)
{
  return tw_snapshot_list (after, kind).length - tw_snapshot_list (before, kind).length;
}

static void
run (gpointer work)
{
  Trial *trial = work;
  g_autoptr (TwProject) scratch = tw_project_new_scratch (trial->snapshot);

  tw_transfer_shapes (scratch, trial->snapshot, (TwId *) trial->shapes->data, trial->shapes->len, trial->target, NULL);
  trial->new_shapes = count_added (trial->snapshot, tw_project_peek (scratch), TW_KIND_SHAPE);
  trial->new_animations = count_added (trial->snapshot, tw_project_peek (scratch), TW_KIND_CHAR_ANIMATION);
  trial->before = count_whole (trial->snapshot, trial->target);
  trial->after = count_whole (tw_project_peek (scratch), trial->target);
}

static char *
describe_additions (const Trial *trial)
{
  g_autofree char *shapes = g_strdup_printf (ngettext ("%u shape", "%u shapes", trial->new_shapes), trial->new_shapes);
  g_autofree char *animations =
      g_strdup_printf (ngettext ("%u animation", "%u animations", trial->new_animations), trial->new_animations);

  if (trial->new_animations == 0)
    /* Translators: %s is a count, such as "3 shapes". */
    return g_strdup_printf (_ ("This adds %s."), shapes);
  return g_strdup_printf (_ ("This adds %s and %s."), shapes, animations);
}

static void
show (gpointer data, gpointer work)
{
  TwCopyDialog *self = data;
  const Trial *trial = work;
  const guint *before = trial->before.of, *after = trial->after.of;
  const gboolean fits = after[TW_ART_CHARS] <= C64_MAX_CHARS && after[TW_ART_TILES] <= C64_MAX_TILES;
  g_autofree char *additions = describe_additions (trial);
  g_autofree char *outcome = g_strdup_printf (
      fits ? _ ("With every shape placed, that tileset goes from %u to %u chars and from %u to %u tiles.")
           : _ ("With every shape placed, that tileset goes from %u to %u chars and from %u to %u tiles, more than its "
                "areas can show."),
      before[TW_ART_CHARS], after[TW_ART_CHARS], before[TW_ART_TILES], after[TW_ART_TILES]);

  if (trial->shapes->len == 0)
    gtk_label_set_label (self->cost, _ ("Select the shapes to copy."));
  else if (trial->new_shapes == 0)
    gtk_label_set_label (self->cost, _ ("That tileset has all of these already."));
  else
    tw_label_printf (self->cost, "%s %s", additions, outcome);
  gtk_widget_set_css_classes (GTK_WIDGET (self->cost),
                              (const char *[]){ fits || trial->new_shapes == 0 ? NULL : "warning", NULL });
  tw_sheet_count (self->copy, _ ("Copy"), trial->new_shapes > 0 ? trial->shapes->len : 0);
}

static void
trial_free (gpointer work)
{
  Trial *trial = work;

  tw_snapshot_unref (trial->snapshot);
  g_array_unref (trial->shapes);
  g_free (trial);
}

static void
list_targets (TwCopyDialog *self)
{
  TW_EACH (TwRecord, tileset, tw_snapshot_list (tw_document_peek (self->document), TW_KIND_TILESET)) {
    if (tileset->id != self->source)
      tw_chooser_add (self->targets, tileset->name, tileset->id);
  }
}

static const char *
target_name (TwCopyDialog *self)
{
  const TwRecord *tileset = tw_snapshot_get (tw_document_peek (self->document), TW_KIND_TILESET, self->target);

  return tileset != NULL ? tileset->name : "";
}

static void
choose_target (TwCopyDialog *self, TwId target)
{
  self->target = target;
  tw_chooser_show (self->targets, target_name (self), target);
  tw_job_request (self->job);
}

static void
copy_ticked (TwCopyDialog *self)
{
  TwProject *project = tw_document_get_project (self->document);
  g_autoptr (GArray) shapes = ticked_ids (self);
  g_autoptr (GError) error = NULL;

  if (tw_transfer_shapes (project, tw_project_peek (project), (TwId *) shapes->data, shapes->len, self->target, &error))
    tw_document_tell (self->document, ngettext ("Copied %u shape to “%s”", "Copied %u shapes to “%s”", shapes->len),
                      shapes->len, target_name (self));
  else
    tw_document_report (self->document, error);
  gtk_window_close (GTK_WINDOW (self));
}

static GtkWidget *
top_new (TwCopyDialog *self)
{
  GtkBox *top = tw_padded_box_new (GTK_ORIENTATION_VERTICAL, 9, 12);
  GtkBox *row = tw_padded_box_new (GTK_ORIENTATION_HORIZONTAL, 9, 0);

  self->targets = TW_CHOOSER (tw_chooser_new (_ ("Tileset to Copy To")));
  self->cost = tw_paragraph_new ("", NULL);
  g_object_set (self->cost, "height-request", 40, "yalign", 0.0, NULL);
  gtk_widget_set_size_request (GTK_WIDGET (self->targets), 240, -1);
  g_signal_connect_swapped (self->targets, "fill", G_CALLBACK (list_targets), self);
  g_signal_connect_swapped (self->targets, "chosen", G_CALLBACK (choose_target), self);
  gtk_box_append (row, gtk_label_new (_ ("Copy to")));
  gtk_box_append (row, GTK_WIDGET (self->targets));
  gtk_box_append (top, GTK_WIDGET (row));
  gtk_box_append (top, GTK_WIDGET (self->cost));
  return GTK_WIDGET (top);
}

void
tw_copy_dialog_show (GtkWidget *parent, TwTileContext *context)
{
  static const TwJobSteps steps = { prepare, run, show, trial_free };
  const TwTileset *tileset = tw_tile_context_get_tileset (context);
  TwCopyDialog *self = g_object_new (TW_TYPE_COPY_DIALOG, "default-width", 680, "default-height", 580, NULL);

  self->document = tw_tile_context_get_document (context);
  self->source = tileset->base.id;
  self->job = tw_job_new (GTK_WIDGET (self), &steps);
  self->list = tw_checklist_new (context, _ ("This tileset has no shapes."));
  tw_document_cancel_gesture (self->document);
  gtk_box_prepend (GTK_BOX (self->list), top_new (self));
  self->copy = tw_sheet_init (ADW_WINDOW (self), parent, _ ("Copy Shapes"), tileset->base.name, GTK_WIDGET (self->list),
                              _ ("Copy"), G_CALLBACK (copy_ticked));
  tw_checklist_fill (self->list, tw_tile_context_get_shapes (context), tw_tile_context_get_shape (context));
  TW_EACH (TwRecord, other, tw_snapshot_list (tw_document_peek (self->document), TW_KIND_TILESET)) {
    if (other->id != self->source && self->target == TW_ID_NONE)
      choose_target (self, other->id);
  }
  g_signal_connect_object (self->list, "changed", G_CALLBACK (tw_job_request), self->job, G_CONNECT_SWAPPED);
  tw_job_follow_art (self->job, self->document);
  gtk_window_present (GTK_WINDOW (self));
}

static void
tw_copy_dialog_class_init (TwCopyDialogClass *class)
{
}

static void
tw_copy_dialog_init (TwCopyDialog *self)
{
}

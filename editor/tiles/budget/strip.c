/* The meters in a row: for the tileset editor's tileset, or in the world editor for the current area's. */
#include <glib/gi18n.h>

#include "editor/tiles/budget/budget.h"
#include "editor/tiles/budget/dialogs.h"
#include "editor/tiles/budget/job.h"
#include "editor/tiles/budget/parts.h"
#include "editor/tiles/budget/reading.h"
#include "editor/world/feature.h"

#define TW_TYPE_BUDGET_STRIP (tw_budget_strip_get_type ())
G_DECLARE_FINAL_TYPE (TwBudgetStrip, tw_budget_strip, TW, BUDGET_STRIP, GtkBox)

struct _TwBudgetStrip {
  GtkBox parent;
  TwDocument *document;
  TwTileContext *context; /* NULL in the world editor */
  TwId measured;          /* the tileset of the latest job */
  TwJob *job;
  TwMeters meters;
  GtkWidget *merge;
};

G_DEFINE_FINAL_TYPE (TwBudgetStrip, tw_budget_strip, GTK_TYPE_BOX)

static const TwTileset *
tileset_of (TwBudgetStrip *self)
{
  const TwArea *area = tw_document_get_area (self->document);

  if (self->context != NULL)
    return tw_tile_context_get_tileset (self->context);
  return area != NULL ? tw_snapshot_get (tw_document_peek (self->document), TW_KIND_TILESET, area->tileset) : NULL;
}

static TwId
tileset_id (TwBudgetStrip *self)
{
  return tileset_of (self) != NULL ? tileset_of (self)->base.id : TW_ID_NONE;
}

static gpointer
prepare (gpointer data)
{
  TwBudgetStrip *self = data;

  self->measured = tileset_id (self);
  return tw_reading_new (tw_document_peek (self->document), self->measured);
}

static void
show (gpointer data, gpointer reading)
{
  TwBudgetStrip *self = data;

  tw_meters_show (&self->meters, reading);
  gtk_widget_set_visible (GTK_WIDGET (self->meters.colour), !tw_reading_is_over (reading));
  gtk_widget_set_visible (self->merge, tw_reading_is_over (reading));
}

static void
follow_tileset (TwBudgetStrip *self)
{
  if (tileset_id (self) != self->measured)
    tw_job_request (self->job);
}

static void
merge (TwBudgetStrip *self)
{
  if (tileset_of (self) != NULL)
    tw_merge_dialog_show (GTK_WIDGET (self), self->document, tileset_of (self));
}

static GtkWidget *
strip_new (TwDocument *document, TwTileContext *context)
{
  static const TwJobSteps steps = { prepare, tw_reading_take, show, tw_reading_free };

  /* As high as with the button, so that the canvas does not move when that appears. */
  TwBudgetStrip *self = g_object_new (TW_TYPE_BUDGET_STRIP, "spacing", 18, "height-request", 30, NULL);

  self->document = document;
  self->context = context;
  self->meters = tw_meters_add (GTK_BOX (self), TW_METER_INLINE);
  self->merge = tw_button_new (_ ("Merge to Fit…"), _ ("Propose Near-Duplicates to Merge"), G_CALLBACK (merge), self);
  g_object_set (self->merge, "visible", FALSE, "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class (self->merge, "suggested-action");
  gtk_widget_add_css_class (GTK_WIDGET (self), "status-line");
  gtk_box_append (GTK_BOX (self), self->merge);
  self->job = tw_job_new (GTK_WIDGET (self), &steps);
  tw_job_follow_art (self->job, document);
  return GTK_WIDGET (self);
}

GtkWidget *
tw_budget_strip_new (TwTileContext *context)
{
  GtkWidget *strip = strip_new (tw_tile_context_get_document (context), context);

  g_signal_connect_object (context, "changed", G_CALLBACK (follow_tileset), strip, G_CONNECT_SWAPPED);
  return strip;
}

static void
install_in_world (const TwWorldParts *parts)
{
  GtkWidget *strip = strip_new (parts->document, NULL);

  g_signal_connect_object (parts->document, "area-changed", G_CALLBACK (follow_tileset), strip, G_CONNECT_SWAPPED);
  gtk_box_append (parts->bottom, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (parts->bottom, strip);
}

const TwWorldFeature tw_budget_feature = { .install = install_in_world };

static void
tw_budget_strip_class_init (TwBudgetStripClass *class)
{
}

static void
tw_budget_strip_init (TwBudgetStrip *self)
{
}

/* The sidebar's Budget tab: the meters, what lies behind them, and the dialogs. */
#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/tiles/budget/budget.h"
#include "editor/tiles/budget/job.h"
#include "editor/tiles/budget/parts.h"
#include "editor/tiles/budget/reading.h"

static const struct {
  const char *title, *hint;
} methods[] = {
  [TW_COLOUR_NONE] = { N_ ("Same as all around · free"),
                       N_ ("These tiles need no colour written, as no neighbour's differs.") },
  [TW_COLOUR_PER_TILE] = { N_ ("One colour a tile · cheap"), N_ ("All four chars of these tiles can share a colour.") },
  [TW_COLOUR_BY_CODE] = { N_ ("Mixed colours · dearer"),
                          N_ ("These tiles mix colours. About 16 chars of each colour can be drawn this way.") },
  [TW_COLOUR_BY_TABLE] = { N_ ("Mixed, by table · dearest"),
                           N_ ("These tiles mix colours that many chars have, or cycle their colours.") },
};

#define TW_TYPE_BUDGET_PANEL (tw_budget_panel_get_type ())
G_DECLARE_FINAL_TYPE (TwBudgetPanel, tw_budget_panel, TW, BUDGET_PANEL, GtkBox)

struct _TwBudgetPanel {
  GtkBox parent;
  TwTileContext *context;
  TwMeters meters;
  GtkLabel *whole, *colour, *unused;
  GtkWidget *method_table;
  GtkLabel *method_cells[G_N_ELEMENTS (methods)];
};

G_DEFINE_FINAL_TYPE (TwBudgetPanel, tw_budget_panel, GTK_TYPE_BOX)

static gpointer
prepare (gpointer data)
{
  TwBudgetPanel *self = data;
  const TwTileset *tileset = tw_tile_context_get_tileset (self->context);

  return tw_reading_new (tw_tile_context_peek (self->context), tileset != NULL ? tileset->base.id : TW_ID_NONE);
}

static void
show_whole (TwBudgetPanel *self, TwArtCount whole)
{
  g_autofree char *chars =
      g_strdup_printf (ngettext ("%u char", "%u chars", whole.of[TW_ART_CHARS]), whole.of[TW_ART_CHARS]);
  g_autofree char *tiles =
      g_strdup_printf (ngettext ("%u tile", "%u tiles", whole.of[TW_ART_TILES]), whole.of[TW_ART_TILES]);
  const gboolean fits = whole.of[TW_ART_CHARS] <= C64_MAX_CHARS && whole.of[TW_ART_TILES] <= C64_MAX_TILES;

  /* Translators: two counts, such as "200 chars" and "90 tiles". */
  tw_label_printf (
      self->whole,
      fits ? _ ("Only what areas show counts. With every shape placed it would be %s and %s.")
           : _ ("Only what areas show counts. With every shape placed it would be %s and %s, which is too many."),
      chars, tiles);
}

static void
show_unused (TwBudgetPanel *self, const GPtrArray *unused)
{
  g_autofree char *shapes = NULL;
  g_autofree char *tiles = NULL;
  guint count = 0;

  for (guint i = 0; i < unused->len; i++)
    count += ((const TwRecord *) unused->pdata[i])->kind == TW_KIND_SHAPE;
  shapes = g_strdup_printf (ngettext ("%u shape", "%u shapes", count), count);
  tiles = g_strdup_printf (ngettext ("%u loose tile", "%u loose tiles", unused->len - count), unused->len - count);
  if (unused->len == 0)
    gtk_label_set_label (self->unused, _ ("Nothing is unused."));
  else if (count == 0 || count == unused->len)
    tw_label_printf (self->unused, _ ("Unused: %s."), count > 0 ? shapes : tiles);
  else
    tw_label_printf (self->unused, _ ("Unused: %s and %s."), shapes, tiles);
}

static void
show (gpointer data, gpointer work)
{
  TwBudgetPanel *self = data;
  const TwReading *reading = work;
  g_autofree char *colour = tw_reading_describe_colour (reading);

  tw_meters_show (&self->meters, reading);
  show_whole (self, reading->whole);
  show_unused (self, reading->unused);
  gtk_label_set_label (self->colour, colour);
  gtk_widget_set_visible (self->method_table, reading->report->fits);
  for (gsize method = 0; method < G_N_ELEMENTS (methods); method++) {
    g_autofree char *cells = g_strdup_printf (ngettext ("%u cell", "%u cells", reading->report->cells[method]),
                                              reading->report->cells[method]);

    gtk_label_set_label (self->method_cells[method], cells);
  }
}

static GtkWidget *
method_table_new (TwBudgetPanel *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 3, NULL);

  for (int method = 0; method < (int) G_N_ELEMENTS (methods); method++) {
    GtkLabel *title = tw_line_new ("caption");

    g_object_set (title, "label", _ (methods[method].title), "tooltip-text", _ (methods[method].hint), "hexpand", TRUE,
                  NULL);
    self->method_cells[method] = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "css-classes",
                                               (const char *[]){ "caption", "numeric", NULL }, NULL);
    gtk_grid_attach (grid, GTK_WIDGET (title), 0, method, 1, 1);
    gtk_grid_attach (grid, GTK_WIDGET (self->method_cells[method]), 1, method, 1, 1);
  }
  return GTK_WIDGET (grid);
}

static GtkLabel *
add_note (GtkBox *box, GtkWidget *after)
{
  GtkLabel *note = tw_paragraph_new ("", "caption");

  gtk_box_insert_child_after (box, GTK_WIDGET (note), after);
  return note;
}

static void
add_button (GtkBox *box, const char *label, const char *action)
{
  gtk_box_append (box, g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, NULL));
}

GtkWidget *
tw_budget_panel_new (TwTileContext *context)
{
  static const TwJobSteps steps = { prepare, tw_reading_take_in_full, show, tw_reading_free };
  TwBudgetPanel *self =
      g_object_new (TW_TYPE_BUDGET_PANEL, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", FALSE, NULL);
  GtkBox *buttons = tw_padded_box_new (GTK_ORIENTATION_VERTICAL, 6, 12);
  GtkBox *box = tw_padded_box_new (GTK_ORIENTATION_VERTICAL, 9, 12);
  TwJob *job = tw_job_new (GTK_WIDGET (self), &steps);

  self->context = context;
  self->meters = tw_meters_add (box, TW_METER_STACKED);
  self->whole = add_note (box, GTK_WIDGET (self->meters.counts[TW_ART_TILES]));
  self->colour = add_note (box, GTK_WIDGET (self->meters.colour));
  self->method_table = method_table_new (self);
  gtk_widget_set_margin_top (GTK_WIDGET (self->meters.colour), 9);
  gtk_box_append (box, self->method_table);
  self->unused = add_note (box, self->method_table);
  gtk_widget_set_margin_top (GTK_WIDGET (self->unused), 9);
  add_button (buttons, _ ("Merge Near-Duplicates…"), "budget.merge");
  add_button (buttons, _ ("List Unused…"), "budget.unused");
  add_button (buttons, _ ("Copy to Another Tileset…"), "budget.copy");
  gtk_box_append (GTK_BOX (self), tw_scroller_new (GTK_WIDGET (box), _ ("Budget")));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (buttons));
  tw_job_follow_art (job, tw_tile_context_get_document (context));
  g_signal_connect_object (context, "changed", G_CALLBACK (tw_job_request), job, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
tw_budget_panel_class_init (TwBudgetPanelClass *class)
{
}

static void
tw_budget_panel_init (TwBudgetPanel *self)
{
}

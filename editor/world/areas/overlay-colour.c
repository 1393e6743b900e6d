/* How the engine colours each tile. Drawing an area asks for its tileset's report, which a thread makes; until that
 * arrives, the last one stays on show. */
#include <glib/gi18n.h>

#include "editor/world/areas/legend.h"
#include "editor/world/areas/overlays.h"
#include "exporters/compile/report.h"

#define STATE_KEY "colour-methods"
#define N_METHODS (TW_COLOUR_BY_TABLE + 1)

typedef struct {
  TwId tileset;
  TwTilesetReport *report; /* NULL until the first arrives */
  gboolean current;        /* the report, or the one being made, is of the present project */
} Known;

typedef struct {
  GHashTable *known; /* a set of Known */
  TwCellLayer *layer;
  Known *pending;               /* what the thread works on, or NULL */
  TwSnapshot *pending_snapshot; /* and what from */
  GtkWidget *canvas;            /* weak; the labels last as long */
  GtkLabel *lines[N_METHODS], *summary;
} State;

static const struct {
  const char *name;
  GdkRGBA colour;
} methods[N_METHODS] = {
  [TW_COLOUR_NONE] = { N_ ("No colour writes (cheapest)") },
  [TW_COLOUR_PER_TILE] = { N_ ("Per tile"), { 0.2F, 0.85F, 0.45F, 1 } },
  [TW_COLOUR_BY_CODE] = { N_ ("Per char, by code"), { 1, 0.85F, 0.15F, 1 } },
  [TW_COLOUR_BY_TABLE] = { N_ ("Per char, by table (dearest)"), { 1, 0.25F, 0.25F, 1 } },
};

static State *
state_of (gpointer document)
{
  return g_object_get_data (document, STATE_KEY);
}

static const TwTilesetReport *
report_for (const State *state, const TwArea *area)
{
  const Known *known = area != NULL ? g_hash_table_lookup (state->known, &area->tileset) : NULL;

  return known != NULL ? known->report : NULL;
}

static guint16
code_of (gpointer state, TwSnapshot *snapshot, const TwArea *area, TwId tile)
{
  const TwTilesetReport *report = report_for (state, area);

  return report != NULL ? (guint16) GPOINTER_TO_UINT (g_hash_table_lookup (report->methods, &tile)) : 0;
}

static const GdkRGBA *
colour_of (guint16 method)
{
  return &methods[method].colour;
}

/* One square, four squares, or four that are crossed out. */
static void
draw_mark (cairo_t *cr, TwRect rect, guint16 method)
{
  const GdkRGBA *colour = colour_of (method);
  int line = MAX (rect.width / 24, 1);
  int parts = method == TW_COLOUR_PER_TILE ? 1 : 2;
  int side = rect.width / parts;

  tw_draw_fill (cr, rect, &(GdkRGBA){ colour->red, colour->green, colour->blue, 0.35F });
  for (int i = 0; i < parts * parts; i++)
    tw_draw_frame (cr, (TwRect){ rect.x + i % 2 * side, rect.y + i / 2 * side, side - line, side - line }, line,
                   colour);
  if (method == TW_COLOUR_BY_TABLE) {
    cairo_move_to (cr, rect.x, rect.y + rect.height);
    cairo_rel_line_to (cr, rect.width, -rect.height);
    cairo_set_line_width (cr, 2 * line);
    cairo_stroke (cr);
  }
}

static const TwCellMarks marks = { code_of, draw_mark, colour_of };

static char *
summarise (const TwTilesetReport *report)
{
  if (report == NULL)
    return g_strdup (_ ("Working it out…"));
  if (!report->fits)
    return g_strdup (_ ("This tileset is over its limits"));
  return g_strdup_printf (_ ("Redraw: %d of %d cycles"), report->redraw_cycles, TW_NTSC_REDRAW_CYCLES);
}

/* The figures are those of the current area's tileset. */
static void
update_legend (TwDocument *document)
{
  const State *state = state_of (document);
  const TwTilesetReport *report = report_for (state, tw_document_get_area (document));
  g_autofree char *summary = summarise (report);
  guint total = 0;

  for (int i = 0; report != NULL && i < N_METHODS; i++)
    total += report->cells[i];
  for (int i = 0; i < N_METHODS; i++) {
    g_autofree char *text = total > 0
                                ? g_strdup_printf ("%s: %.0f%%", _ (methods[i].name), 100.0 * report->cells[i] / total)
                                : g_strdup (_ (methods[i].name));

    gtk_label_set_text (state->lines[i], text);
  }
  gtk_label_set_text (state->summary, summary);
}

static void
update_shown_legend (TwDocument *document, GtkWidget *legend)
{
  if (gtk_widget_get_mapped (legend))
    update_legend (document);
}

static void
make_report (GTask *task, gpointer document, gpointer data, GCancellable *cancellable)
{
  const State *state = data;

  g_task_return_pointer (task, tw_tileset_report (state->pending_snapshot, state->pending->tileset), NULL);
}

static void
on_report (GObject *document, GAsyncResult *result, gpointer data)
{
  State *state = data;
  Known *known = g_steal_pointer (&state->pending);

  g_clear_pointer (&state->pending_snapshot, tw_snapshot_unref);
  g_clear_pointer (&known->report, tw_tileset_report_free);
  known->report = g_task_propagate_pointer (G_TASK (result), NULL);
  tw_cell_layer_forget (state->layer);
  if (state->canvas != NULL && gtk_widget_get_root (state->canvas) != NULL) {
    update_legend (TW_DOCUMENT (document));
    gtk_widget_queue_draw (state->canvas);
  }
}

/* One at a time: the frame that follows each report asks for the next. */
static void
request_report (TwDocument *document, TwId tileset)
{
  State *state = state_of (document);
  Known *known = g_hash_table_lookup (state->known, &tileset);
  g_autoptr (GTask) task = NULL;

  if (state->pending != NULL || (known != NULL && known->current))
    return;
  if (known == NULL) {
    known = g_memdup2 (&(Known){ .tileset = tileset }, sizeof *known);
    g_hash_table_add (state->known, known);
  }
  known->current = TRUE;
  state->pending = known;
  state->pending_snapshot = tw_project_snapshot (tw_document_get_project (document));
  task = g_task_new (document, NULL, on_report, state);
  g_task_set_task_data (task, state, NULL);
  g_task_run_in_thread (task, make_report);
}

const TwTilesetReport *
tw_colour_overlay_report (TwDocument *document, const TwArea *area)
{
  request_report (document, area->tileset);
  return report_for (state_of (document), area);
}

static void
draw (const TwScene *scene, const TwArea *area)
{
  request_report (scene->document, area->tileset);
  tw_cell_layer_draw (state_of (scene->document)->layer, scene, area);
}

const TwOverlay tw_colour_overlay = { "colour", N_ ("Colour Method"), "<Shift>c", .draw = draw };

/* `record` may be NULL. */
static void
outdate (const State *state, TwSnapshot *snapshot, const TwRecord *record)
{
  Known *known = NULL;

  if (record != NULL && record->kind == TW_KIND_OBJECT)
    record = tw_snapshot_get (snapshot, TW_KIND_AREA, record->owner);
  if (record != NULL)
    known = g_hash_table_lookup (state->known,
                                 record->kind == TW_KIND_AREA ? &((const TwArea *) record)->tileset : &record->owner);
  if (known != NULL)
    known->current = FALSE;
}

static void
on_changed (TwDocument *document, const TwChanges *changes)
{
  const State *state = state_of (document);

  for (guint i = 0; i < changes->length && g_hash_table_size (state->known) > 0; i++) {
    outdate (state, tw_document_peek (document), changes->items[i].before);
    outdate (state, tw_document_peek (document), changes->items[i].after);
  }
}

static void
known_free (gpointer data)
{
  Known *known = data;

  g_clear_pointer (&known->report, tw_tileset_report_free);
  g_free (known);
}

static void
state_free (gpointer data)
{
  State *state = data;

  g_clear_weak_pointer (&state->canvas);
  tw_cell_layer_free (state->layer);
  g_hash_table_unref (state->known);
  g_free (state);
}

void
tw_colour_overlay_install (const TwWorldParts *parts)
{
  TwProject *project = tw_document_get_project (parts->document);
  GtkBox *legend = tw_legend_add (parts, &tw_colour_overlay, GTK_ALIGN_END);
  State *state = g_new0 (State, 1);

  state->known = g_hash_table_new_full (g_int64_hash, g_int64_equal, known_free, NULL);
  state->layer = tw_cell_layer_new (project, &marks, state);
  g_set_weak_pointer (&state->canvas, GTK_WIDGET (tw_world_view_get_canvas (parts->view)));
  for (int i = 0; i < N_METHODS; i++)
    state->lines[i] = tw_legend_append (legend, &marks, (guint16) i, _ (methods[i].name));
  state->summary = tw_legend_append (legend, NULL, 0, "");
  g_object_set_data_full (G_OBJECT (parts->document), STATE_KEY, state, state_free);
  g_signal_connect_object (project, "changed", G_CALLBACK (on_changed), parts->document, G_CONNECT_SWAPPED);
  g_signal_connect_object (parts->document, "area-changed", G_CALLBACK (update_shown_legend), legend, 0);
  g_signal_connect_object (legend, "map", G_CALLBACK (update_legend), parts->document, G_CONNECT_SWAPPED);
}

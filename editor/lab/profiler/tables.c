/* A profile's figures: the split on the left, and on the right what has a place, which a click goes to. */
#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/lab/profiler/parts.h"
#include "exporters/media/media.h"

#define MAX_ROWS 40 /* of the waits and of the branches */

typedef struct {
  TwProfiler *profiler;
  gboolean ntsc;
  TwPlace place;
} Link;

static GtkWidget *
text_new (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                       "max-width-chars", 1, "hexpand", TRUE, "css-classes", (const char *[]){ style, NULL }, NULL);
}

static void
put_cell (GtkGrid *grid, int column, int row, const char *style, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column > 1 ? 1.0 : 0.0, "css-classes",
                                   (const char *[]){ "numeric", style, NULL }, NULL);

  if (column == 1)
    g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 15, "max-width-chars", 15, NULL);
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

static void
put_cycles (GtkGrid *grid, int row, gboolean ntsc, const char *style, double mean, guint peak)
{
  g_autofree char *mean_text = g_strdup_printf ("%.0f", mean), *peak_text = g_strdup_printf ("%u", peak);

  put_cell (grid, 2 + 2 * ntsc, row, style, mean_text);
  put_cell (grid, 3 + 2 * ntsc, row, style, peak_text);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer owner)
{
  tw_draw_fill (cr, (TwRect){ 0, (height - width) / 2, width, width }, tw_owner_colour (GPOINTER_TO_UINT (owner)));
}

static void
put_owner (GtkGrid *grid, int row, const TwProfile *profile, guint owner)
{
  GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 12, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, GUINT_TO_POINTER (owner), NULL);
  gtk_grid_attach (grid, swatch, 0, row, 1, 1);
  put_cell (grid, 1, row, NULL, profile->owners->pdata[owner]);
}

static guint
find_peak (const TwProfile *profile)
{
  guint peak = 0;

  for (guint i = 0; i < profile->ticks->len; i++)
    peak = MAX (peak, g_array_index (profile->ticks, TwTick, i).cycles);
  return peak;
}

static GtkWidget *
split_new (TwProfile *const profiles[2])
{
  static const char *const titles[] = { N_ ("Cycles in a tick"), N_ ("PAL mean"), N_ ("peak"), N_ ("NTSC mean"),
                                        N_ ("peak") };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 2, "valign", GTK_ALIGN_START, NULL);
  g_autoptr (TwProfileSum) pal = tw_profile_sum (profiles[FALSE], TW_ID_NONE);
  g_autoptr (TwProfileSum) ntsc = tw_profile_sum (profiles[TRUE], TW_ID_NONE);
  int row = 1;

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    put_cell (grid, (int) i + 1, 0, "heading", _ (titles[i]));
  put_cell (grid, 1, row, NULL, _ ("In all"));
  put_cycles (grid, row, FALSE, NULL, pal->mean, find_peak (profiles[FALSE]));
  put_cycles (grid, row, TRUE, NULL, ntsc->mean, find_peak (profiles[TRUE]));
  for (guint i = 0; i < profiles[FALSE]->owners->len; i++) {
    if (i >= TW_N_FIXED_OWNERS && pal->peaks[i] == 0 && ntsc->peaks[i] == 0)
      continue;
    put_owner (grid, ++row, profiles[FALSE], i);
    put_cycles (grid, row, FALSE, NULL, pal->means[i], pal->peaks[i]);
    put_cycles (grid, row, TRUE, NULL, ntsc->means[i], ntsc->peaks[i]);
  }
  return GTK_WIDGET (grid);
}

static void
follow (const Link *link)
{
  tw_profiler_show (link->profiler, link->ntsc, link->place.area, link->place.at);
}

static void
add_link (GtkBox *box, Link link, const char *text)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", text_new (text, NULL), "css-classes",
                                    (const char *[]){ "flat", "profile-link", NULL }, NULL);
  Link *kept = g_memdup2 (&link, sizeof link);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  g_object_set_data_full (G_OBJECT (button), "link", kept, g_free);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (follow), kept);
  gtk_box_append (box, button);
}

static GtkBox *
add_group (GtkWidget *column, const char *title)
{
  GtkWidget *group = tw_column_new (NULL, text_new (title, "heading"), NULL);

  gtk_box_append (GTK_BOX (column), group);
  return GTK_BOX (group);
}

static void
add_note (GtkBox *box, const char *text)
{
  GtkWidget *label = text_new (text, "profile-link");

  gtk_box_append (box, label);
}

static void
add_problems (GtkBox *box, TwProfiler *profiler)
{
  guint count = 0;

  for (int ntsc = FALSE; ntsc <= TRUE; ntsc++) {
    g_autoptr (GPtrArray) problems = tw_profile_find_problems (tw_profiler_get (profiler)->profiles[ntsc]);

    for (guint i = 0; i < problems->len; i++, count++) {
      const TwProblem *problem = problems->pdata[i];

      add_link (box, (Link){ profiler, ntsc, { problem->area, problem->at } }, problem->message);
    }
  }
  if (count == 0)
    add_note (box, _ ("No frame is lost, and no sprite is dropped."));
}

static void
add_areas (GtkBox *box, TwProfiler *profiler)
{
  TwProfile *const *profiles = tw_profiler_get (profiler)->profiles;
  g_autoptr (GPtrArray) areas = tw_profile_list_areas (profiles[TRUE]);

  for (guint i = 0; i < areas->len; i++) {
    const TwRecord *area = areas->pdata[i];
    g_autoptr (TwProfileSum) pal = tw_profile_sum (profiles[FALSE], area->id);
    g_autoptr (TwProfileSum) ntsc = tw_profile_sum (profiles[TRUE], area->id);
    g_autofree char *text =
        g_strdup_printf (_ ("%s: %.0f%% on PAL, %.0f%% on NTSC"), area->name,
                         100.0 * (pal->worst != NULL ? pal->worst->cycles : 0) / profiles[FALSE]->budget,
                         100.0 * ntsc->worst->cycles / profiles[TRUE]->budget);

    add_link (box, (Link){ profiler, TRUE, { area->id, ntsc->worst->tile } }, text);
  }
}

static int
compare_waits (gconstpointer a, gconstpointer b)
{
  return (int) ((const TwWait *) b)->frames - (int) ((const TwWait *) a)->frames;
}

static void
add_waits (GtkBox *box, TwProfiler *profiler)
{
  const TwProfiled *profiled = tw_profiler_get (profiler);
  g_autoptr (GArray) waits = profiled->waits != NULL ? g_array_copy (profiled->waits) : NULL;

  if (waits == NULL || waits->len == 0) {
    add_note (box, waits != NULL                    ? _ ("None.")
                   : tw_profiler_is_busy (profiler) ? _ ("Timing them in VICE…")
                                                    : _ ("Not timed."));
    return;
  }
  g_array_sort (waits, compare_waits);
  for (guint i = 0; i < MIN (waits->len, MAX_ROWS); i++) {
    const TwWait *wait = &g_array_index (waits, TwWait, i);
    g_autofree char *text = tw_wait_describe (wait, profiled->profiles[FALSE]->snapshot, profiled->waits_ntsc);

    add_link (box, (Link){ profiler, profiled->waits_ntsc, { wait->from.area, wait->from.tile } }, text);
  }
}

static void
add_crossings (GtkBox *box, const GArray *crossings)
{
  for (guint i = 0; i < MIN (crossings->len, MAX_ROWS); i++) {
    g_autofree char *text = tw_crossing_describe (&g_array_index (crossings, TwCrossing, i));

    add_note (box, text);
  }
  if (crossings->len == 0)
    add_note (box, _ ("None."));
}

GtkWidget *
tw_profile_tables_new (TwProfiler *profiler)
{
  const TwProfiled *profiled = tw_profiler_get (profiler);
  g_autofree char *waits = g_strdup_printf (_ ("Longest Waits: %s, %s"), _ (tw_target_info (profiled->target)->title),
                                            tw_standard_name (profiled->waits_ntsc));
  GtkWidget *places = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
  GtkWidget *tables = tw_row_new (NULL, split_new (profiled->profiles), places, NULL);

  gtk_box_set_spacing (GTK_BOX (tables), 28);
  add_problems (add_group (places, _ ("Problems")), profiler);
  add_areas (add_group (places, _ ("Each Area’s Worst Tick")), profiler);
  add_waits (add_group (places, waits), profiler);
  add_crossings (add_group (places, _ ("Hot Branches That Cross a Page, on NTSC")),
                 profiled->profiles[TRUE]->crossings);
  return tables;
}

#include <glib/gi18n.h>

#include "editor/lab/profiler/parts.h"

#define TOP 1.25 /* of the budget */
#define HEIGHT 96

typedef struct {
  TwProfiler *profiler;
  gboolean ntsc;
} Chart;

/* From the bottom up, the steady ones first. TW_N_FIXED_OWNERS stands for the actor types. */
static const guint layers[] = {
  TW_OWNER_DISPLAY, TW_OWNER_MUSIC,    TW_OWNER_PLAYER,  TW_OWNER_OBJECTS,   TW_OWNER_SPRITES,
  TW_OWNER_ACTORS,  TW_N_FIXED_OWNERS, TW_OWNER_SCRIPTS, TW_OWNER_SCROLLING,
};

const GdkRGBA *
tw_owner_colour (guint owner)
{
  static const GdkRGBA colours[] = {
    [TW_OWNER_SCROLLING] = { 0.21F, 0.52F, 0.89F, 1 }, [TW_OWNER_SPRITES] = { 0.18F, 0.76F, 0.49F, 1 },
    [TW_OWNER_ACTORS] = { 0.96F, 0.76F, 0.07F, 1 },    [TW_OWNER_SCRIPTS] = { 0.93F, 0.45F, 0.7F, 1 },
    [TW_OWNER_MUSIC] = { 0.57F, 0.25F, 0.67F, 1 },     [TW_OWNER_PLAYER] = { 0.45F, 0.82F, 0.88F, 1 },
    [TW_OWNER_OBJECTS] = { 0.6F, 0.42F, 0.27F, 1 },    [TW_OWNER_DISPLAY] = { 0.55F, 0.55F, 0.55F, 1 },
    [TW_N_FIXED_OWNERS] = { 1, 0.47F, 0, 1 },
  };

  return &colours[MIN (owner, TW_N_FIXED_OWNERS)];
}

static const TwProfile *
get_profile (const Chart *self)
{
  const TwProfile *profile = tw_profiler_get (self->profiler)->profiles[self->ntsc];

  return profile != NULL && profile->ticks->len > 0 ? profile : NULL;
}

/* The worst of those that share a column of pixels. */
static const TwTick *
find_tick (const TwProfile *profile, int x, int width)
{
  const guint64 first = (guint64) CLAMP (x, 0, width - 1) * profile->ticks->len / width;
  const guint64 end = (guint64) (CLAMP (x, 0, width - 1) + 1) * profile->ticks->len / width;
  const TwTick *worst = &g_array_index (profile->ticks, TwTick, first);

  for (guint64 i = first + 1; i < end; i++) {
    if (tw_tick_is_worse (&g_array_index (profile->ticks, TwTick, i), worst))
      worst = &g_array_index (profile->ticks, TwTick, i);
  }
  return worst;
}

static void
draw_column (cairo_t *cr, const TwProfile *profile, const TwTick *tick, int x, int height)
{
  guint cycles[TW_N_FIXED_OWNERS + 1] = { 0 }, below = 0;
  int bottom = height;

  for (guint i = 0; i < tick->share_count; i++) {
    const TwShare *share = &g_array_index (profile->shares, TwShare, tick->first_share + i);

    cycles[MIN (share->owner, TW_N_FIXED_OWNERS)] += share->cycles;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++) {
    int top;

    below += cycles[layers[i]];
    top = height - (int) (height * (below / TOP / profile->budget));
    tw_draw_fill (cr, (TwRect){ x, top, 1, bottom - top }, tw_owner_colour (layers[i]));
    bottom = top;
  }
  if (tick->lost > 0)
    tw_draw_fill (cr, (TwRect){ x, 0, 2, 6 }, &(GdkRGBA){ 0.88F, 0.11F, 0.14F, 1 });
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Chart *self = data;
  const TwProfile *profile = get_profile (self);
  const int line = height - (int) (height / TOP);
  g_autoptr (PangoLayout) layout = tw_tag_layout_new (GTK_WIDGET (area));
  g_autofree char *title =
      g_strdup_printf (_ ("%s: %u cycles"), tw_standard_name (self->ntsc), profile != NULL ? profile->budget : 0);

  if (profile == NULL)
    return;
  for (int x = 0; x < width; x++)
    draw_column (cr, profile, find_tick (profile, x, width), x, height);
  tw_draw_fill (cr, (TwRect){ 0, line, width, 1 }, &(GdkRGBA){ 0.88F, 0.11F, 0.14F, 1 });
  tw_draw_tag (cr, layout, (TwTag){ title, { 2, line }, 0, 1, width, &tw_tag_plate });
}

static gboolean
on_tooltip (GtkWidget *area, int x, int y, gboolean keyboard, GtkTooltip *tooltip, const Chart *self)
{
  const TwProfile *profile = get_profile (self);
  const TwTick *tick = profile != NULL ? find_tick (profile, x, gtk_widget_get_width (area)) : NULL;
  g_autofree char *largest = NULL, *text = NULL;

  if (tick == NULL)
    return FALSE;
  largest = tw_profile_name_largest (profile, tick);
  text = g_strdup_printf (_ ("Frame %u, in “%s”: %u cycles\n%s"), tick->turn,
                          ((const TwRecord *) tw_snapshot_get (profile->snapshot, TW_KIND_AREA, tick->area))->name,
                          tick->cycles, largest);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
on_click (GtkEventController *click, int count, double x, double y, const Chart *self)
{
  const TwProfile *profile = get_profile (self);
  const int width = gtk_widget_get_width (gtk_event_controller_get_widget (click));
  const TwTick *tick = profile != NULL ? find_tick (profile, (int) x, width) : NULL;

  if (tick != NULL)
    tw_profiler_show (self->profiler, self->ntsc, tick->area, tick->tile);
}

GtkWidget *
tw_profile_chart_new (TwProfiler *profiler, gboolean ntsc)
{
  Chart *self = g_memdup2 (&(Chart){ profiler, ntsc }, sizeof *self);
  const char *name = ntsc ? _ ("Frame time on NTSC") : _ ("Frame time on PAL");
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "name", name, "content-height", HEIGHT, "has-tooltip", TRUE,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, self, g_free);
  g_signal_connect (area, "query-tooltip", G_CALLBACK (on_tooltip), self);
  g_signal_connect (click, "released", G_CALLBACK (on_click), self);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (click));
  g_signal_connect_object (profiler, "changed", G_CALLBACK (gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
  return area;
}

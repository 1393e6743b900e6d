/* The gauge beside the canvas: hardware sprites on each raster line. */
#include "editor/sprites/frame-editor.h"

#include <glib/gi18n.h>

#include "c64runtime/include/layout.h"
#include "editor/app/command.h"
#include "editor/app/tooltip.h"
#include "editor/app/widgets.h"
#include "editor/canvas/draw.h"
#include "exporters/compile/sprite-cost.h"
#include "model/sprites/studio/gauge.h"

#define COLUMNS 12 /* hardware sprites that there is room to show */
#define COLUMN_WIDTH 9
#define MARGIN 6

enum {
  OWN,
  PLAYER,
  SHOTS,
  N_USERS,
};

static const struct {
  const char *title;
  GdkRGBA colour;
} users[N_USERS] = {
  { N_ ("This frame"), { 0.21F, 0.52F, 0.89F, 1 } },
  { N_ ("Player"), { 0.2F, 0.72F, 0.43F, 1 } },
  { N_ ("Shots"), { 0.9F, 0.68F, 0.05F, 1 } },
};

typedef struct {
  const char *style, *tooltip;
} Verdict;

static const Verdict too_wide = { "error", N_ ("The frame alone is too wide on the red lines") };
static const Verdict crowded = {
  "warning",
  N_ ("The frame fits. While the player and shots share its pale red lines, the game drops a sprite, shots first.")
};
static const Verdict roomy = { NULL, N_ ("The frame, the player and shots fit on every raster line") };

typedef struct {
  TwFrameEditor *editor;
  TwGauge gauge;
  GtkWidget *bars;
  GtkLabel *peak, *users[N_USERS], *parts, *bytes, *unshown;
} Gauge;

static Gauge *
gauge_of (gpointer widget)
{
  return g_object_get_data (widget, "gauge");
}

static void
draw_line (const Gauge *self, cairo_t *cr, TwRect row, int line)
{
  static const GdkRGBA over = { 0.88F, 0.11F, 0.14F, 1 }, at_risk = { 0.88F, 0.11F, 0.14F, 0.3F };
  const guint counts[N_USERS] = { tw_gauge_load (&self->gauge, line), self->gauge.player, self->gauge.shots };
  int column = 0;

  for (int user = 0; user < N_USERS && counts[OWN] > 0; user++) {
    for (guint i = 0; i < counts[user] && column < COLUMNS; i++, column++)
      tw_draw_fill (cr, (TwRect){ MARGIN + column * COLUMN_WIDTH, row.y, COLUMN_WIDTH - 1, row.height },
                    column < C64_HARDWARE_SPRITES ? &users[user].colour
                    : user == OWN                 ? &over
                                                  : &at_risk);
  }
}

static void
draw_bars (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const GdkRGBA slot = { 0.5F, 0.5F, 0.5F, 0.15F }, limit = { 0.88F, 0.11F, 0.14F, 0.7F };
  const Gauge *self = data;
  const TwViewport *viewport = tw_pixel_view_get_viewport (tw_pixel_editor_get_view (self->editor->pixels));
  const TwRect visible = tw_viewport_visible (viewport);

  for (int column = 0; column < C64_HARDWARE_SPRITES; column++)
    tw_draw_fill (cr, (TwRect){ MARGIN + column * COLUMN_WIDTH, 0, COLUMN_WIDTH - 1, height }, &slot);
  for (int line = visible.y; self->gauge.tops != NULL && line < visible.y + visible.height; line++)
    draw_line (self, cr, tw_viewport_place (viewport, (TwRect){ 0, line, 1, 1 }), line);
  tw_draw_fill (cr, (TwRect){ MARGIN + C64_HARDWARE_SPRITES * COLUMN_WIDTH - 1, 0, 1, height }, &limit);
}

G_GNUC_PRINTF (3, 4)
static void
show (GtkLabel *label, const char *style, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gtk_label_set_text (label, text);
  gtk_widget_set_css_classes (GTK_WIDGET (label), (const char *[]){ "numeric", style, NULL });
}

static void
update (GtkWidget *bars)
{
  Gauge *self = gauge_of (bars);
  TwStudio *studio = self->editor->studio;
  const TwFrame *frame = tw_studio_get (studio, TW_KIND_FRAME);

  if (!gtk_widget_get_mapped (bars))
    return;
  tw_gauge_clear (&self->gauge);
  gtk_widget_queue_draw (bars);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->parts)), frame != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->peak), frame != NULL);
  if (frame == NULL)
    return;
  self->gauge = tw_gauge_read (tw_studio_peek (studio), frame);

  const guint counts[N_USERS] = { self->gauge.peak, self->gauge.player, self->gauge.shots };
  const guint total = counts[OWN] + counts[PLAYER] + counts[SHOTS];
  const Verdict *verdict = counts[OWN] > C64_HARDWARE_SPRITES ? &too_wide
                           : total > C64_HARDWARE_SPRITES     ? &crowded
                                                              : &roomy;

  show (self->peak, verdict->style, _ ("%u of %d on a line"), total, C64_HARDWARE_SPRITES);
  tw_widget_set_tooltip (GTK_WIDGET (self->peak), _ (verdict->tooltip));
  tw_widget_set_tooltip (bars, _ (verdict->tooltip));
  for (int user = 0; user < N_USERS; user++)
    show (self->users[user], NULL, "%s %u", _ (users[user].title), counts[user]);
  show (self->parts, frame->parts->len > C64_MAX_SPRITES ? "error" : NULL, _ ("%u of %d parts"), frame->parts->len,
        C64_MAX_SPRITES);
  if (tw_project_is_editing (studio->project))
    return;

  const guint unshown = tw_count_unshown (tw_studio_peek (studio), frame, NULL);
  const gsize bytes = tw_sprite_cost (tw_studio_peek (studio), frame->base.owner);

  show (self->bytes, NULL, ngettext ("%zu byte", "%zu bytes", bytes), bytes);
  show (self->unshown, "error", ngettext ("%u not shown", "%u not shown", unshown), unshown);
  gtk_widget_set_visible (GTK_WIDGET (self->unshown), unshown > 0);
}

static GtkLabel *
add_label (GtkWidget *box, const char *tooltip)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "tooltip-text", tooltip, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 1, "hexpand", TRUE, "vexpand", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
draw_key (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
  tw_draw_fill (cr, (TwRect){ 0, (height - width) / 2, width, width }, colour);
}

static GtkWidget *
readings_new (Gauge *self)
{
  GtkWidget *readings = tw_column_new ("gauge-readings", NULL);

  for (int user = 0; user < N_USERS; user++) {
    GtkWidget *key = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 8, "margin-end", 4, NULL);
    GtkWidget *row = tw_row_new (NULL, key, NULL);

    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (key), draw_key, (gpointer) &users[user].colour, NULL);
    self->users[user] = add_label (row, _ ("The most hardware sprites that this takes on one line"));
    gtk_box_append (GTK_BOX (readings), row);
  }
  gtk_box_append (GTK_BOX (readings), g_object_new (GTK_TYPE_SEPARATOR, "margin-top", 4, "margin-bottom", 4, NULL));
  self->parts = add_label (readings, _ ("Hardware sprites in this frame, and on the whole screen"));
  self->bytes = add_label (readings, _ ("The memory that the whole sprite takes in the game"));
  self->unshown = add_label (readings, _ ("Pixels that no part shows are marked in magenta. Cover mends them."));
  return readings;
}

static void
free_gauge (gpointer self)
{
  tw_gauge_clear (&((Gauge *) self)->gauge);
  g_free (self);
}

void
tw_gauge_new (TwFrameEditor *editor, GtkWidget **bars, GtkWidget **heading, GtkWidget **readings)
{
  Gauge *self = g_new0 (Gauge, 1);

  self->editor = editor;
  *bars = self->bars = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 2 * MARGIN + COLUMNS * COLUMN_WIDTH,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  *heading = tw_row_new ("gauge-readings", NULL);
  *readings = readings_new (self);
  self->peak = add_label (*heading, NULL);
  g_object_set (*heading, "hexpand", FALSE, NULL);
  g_object_set (*readings, "hexpand", FALSE, NULL);
  tw_widget_describe (*bars, _ ("Hardware Sprites on Each Raster Line"), NULL);
  g_object_set_data_full (G_OBJECT (*bars), "gauge", self, free_gauge);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (*bars), draw_bars, self, NULL);
  g_signal_connect_object (tw_pixel_editor_get_view (editor->pixels), "notify::top", G_CALLBACK (gtk_widget_queue_draw),
                           *bars, G_CONNECT_SWAPPED);
  g_signal_connect (*bars, "map", G_CALLBACK (update), NULL);
  tw_studio_follow (editor->studio, *bars, G_CALLBACK (update));
}

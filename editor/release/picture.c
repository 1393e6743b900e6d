#include <glib/gi18n.h>

#include "editor/canvas/draw.h"
#include "editor/release/look.h"
#include "editor/release/rows.h"
#include "editor/release/views.h"

#define HEIGHT 304
#define TALLEST_ROW 44
#define GUTTER 54 /* for the rows' names */
#define PADDING 4
#define LEAST_NAMED 34 /* pixels of width */

typedef struct {
  TwBudgets *budgets;
  GtkWidget *area;
  const TwBudgetSpace *space;
  GArray *rows;
  const TwBudgetPart *hovered;
} Picture;

typedef struct {
  const Picture *picture;
  cairo_t *cr;
  PangoLayout *layout;
  GdkRGBA ink; /* the theme's */
} Painter;

static int
row_height (const Picture *self)
{
  return CLAMP (gtk_widget_get_height (self->area) / (int) self->rows->len, 1, TALLEST_ROW);
}

/* What a row shows of a stretch; it has no width if it shows none. */
static TwRect
place (const Picture *self, guint index, int start, int size)
{
  const TwPictureRow *row = &g_array_index (self->rows, TwPictureRow, index);
  const gint64 width = gtk_widget_get_width (self->area) - GUTTER;
  const int from = MAX (start - row->start, 0), to = MIN (start + size - row->start, row->size);
  const int left = (int) (from * width / row->size), height = row_height (self);

  if (to <= from)
    return (TwRect){ 0 };
  return (TwRect){ GUTTER + left, (int) index * height, MAX ((int) (to * width / row->size) - left, 1),
                   MAX (height - 1, 1) };
}

static const TwBudgetPart *
part_at (const Picture *self, double x, double y)
{
  const guint index = self->space != NULL ? (guint) MAX (y, 0) / (guint) row_height (self) : 0;
  const TwPictureRow *row;

  if (self->space == NULL || x < GUTTER || index >= self->rows->len)
    return NULL;
  row = &g_array_index (self->rows, TwPictureRow, index);
  return tw_part_at (self->space,
                     row->start + (int) ((x - GUTTER) * row->size / (gtk_widget_get_width (self->area) - GUTTER)));
}

static void
write_in (const Painter *painter, const char *text, TwRect room, const GdkRGBA *colour)
{
  int height;

  pango_layout_set_text (painter->layout, text, -1);
  pango_layout_set_width (painter->layout, (room.width - 2 * PADDING) * PANGO_SCALE);
  pango_layout_get_pixel_size (painter->layout, NULL, &height);
  if (room.width < LEAST_NAMED || height > room.height + PADDING)
    return;
  gdk_cairo_set_source_rgba (painter->cr, colour);
  cairo_move_to (painter->cr, room.x + PADDING, room.y + (int) ((room.height - height) / 2));
  pango_cairo_show_layout (painter->cr, painter->layout);
}

/* Each block of a disk is a cell. */
static void
draw_blocks (const Painter *painter, guint index, const TwBudgetPart *part)
{
  static const GdkRGBA line = { 0.4F, 0.4F, 0.4F, 0.14F };
  const TwPictureRow *row = &g_array_index (painter->picture->rows, TwPictureRow, index);

  if (row->size != tw_picture_row_size (painter->picture->space))
    return;
  for (int block = MAX (part->start, row->start); block < MIN (part->start + part->size, row->start + row->size);
       block++) {
    const TwRect cell = place (painter->picture, index, block, 1);

    tw_draw_fill (painter->cr, (TwRect){ cell.x + cell.width - 1, cell.y, 1, cell.height }, &line);
  }
}

/* A gap parts it from all others. In memory its rows touch, so that it is one shape. */
static void
trace_part (const Painter *painter, const TwBudgetPart *part, TwRect *widest)
{
  const Picture *self = painter->picture;

  for (guint i = 0; i < self->rows->len; i++) {
    TwRect rect = place (self, i, part->start, part->size);
    const TwRect below = i + 1 < self->rows->len ? place (self, i + 1, part->start, part->size) : (TwRect){ 0 };

    rect.width -= rect.width > 1;
    if (rect.width > 0)
      cairo_rectangle (painter->cr, rect.x, rect.y, rect.width, rect.height);
    if (self->space->kind == TW_SPACE_MEMORY && rect.width > 0 && below.x + below.width - 1 > rect.x)
      cairo_rectangle (painter->cr, rect.x, rect.y + rect.height, below.x + below.width - 1 - rect.x, 1);
    *widest = rect.width > widest->width ? rect : *widest;
  }
}

static void
draw_part (const Painter *painter, const TwBudgetPart *part)
{
  static const GdkRGBA dark = { 0, 0, 0, 0.82F }, white = { 1, 1, 1, 1 }, accent = { 0.11F, 0.44F, 0.85F, 1 },
                       glow = { 1, 1, 1, 0.25F };
  const Picture *self = painter->picture;
  const gboolean chosen = part == tw_budgets_get_part (self->budgets);
  const GdkRGBA *colour = chosen ? &accent : &tw_part_look (part->type)->colour;
  g_autofree char *name = g_strjoin ("  ", part->name, tw_say_change (part->change).text, NULL);
  TwRect widest = { 0 };

  cairo_new_path (painter->cr);
  trace_part (painter, part, &widest);
  gdk_cairo_set_source_rgba (painter->cr, colour);
  cairo_fill_preserve (painter->cr);
  gdk_cairo_set_source_rgba (painter->cr, &glow);
  if (part == self->hovered)
    cairo_fill (painter->cr);
  cairo_new_path (painter->cr);
  for (guint i = 0; self->space->kind == TW_SPACE_DISK && i < self->rows->len; i++)
    draw_blocks (painter, i, part);
  write_in (painter, name, widest, chosen ? &white : colour->alpha < 1 ? &painter->ink : &dark);
}

static void
draw_excess (const Painter *painter)
{
  const Picture *self = painter->picture;

  for (guint i = 0; i < self->rows->len; i++) {
    const TwRect rect = place (self, i, tw_space_limit (self->space), -tw_budget_space_left (self->space));

    if (rect.width > 0)
      tw_draw_frame (painter->cr, rect, MIN (2, rect.width), &tw_budget_excess_colour);
  }
}

static char *
name_row (const TwBudgetSpace *space, const TwPictureRow *row)
{
  const int size = tw_picture_row_size (space);

  if (space->kind == TW_SPACE_MEMORY)
    return g_strdup_printf ("$%04x", (guint) row->start);
  if (space->kind == TW_SPACE_DISK)
    return g_strdup_printf ("%d", row->start);
  if (row->size == size)
    return g_strdup_printf (_ ("Bank %d"), row->start / size);
  return g_strdup_printf ("%d–%d", row->start / size, (row->start + row->size) / size - 1);
}

/* Thin rows share a name. Past the limit of a space that is too full, nothing has a place. */
static void
draw_gutter (const Painter *painter)
{
  static const int line_height = 15;
  const Picture *self = painter->picture;
  const int height = row_height (self), step = (line_height + height - 1) / height;
  GdkRGBA dim = painter->ink;

  dim.alpha *= 0.6F;
  pango_layout_set_alignment (painter->layout, PANGO_ALIGN_RIGHT);
  for (int i = 0; i < (int) self->rows->len; i += step) {
    const TwPictureRow *row = &g_array_index (self->rows, TwPictureRow, i);
    g_autofree char *name = name_row (self->space, row);

    if (tw_budget_space_left (self->space) >= 0 || row->start < tw_space_limit (self->space))
      write_in (painter, name, (TwRect){ -PADDING, i * height, GUTTER + 2, MAX (height - 1, line_height) }, &dim);
  }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Picture *self = data;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->area, NULL);
  Painter painter = { .picture = self, .cr = cr, .layout = layout };

  if (self->space == NULL)
    return;
  gtk_style_context_get_color (gtk_widget_get_style_context (self->area), &painter.ink);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  for (guint i = 0; i < self->space->parts->len; i++)
    draw_part (&painter, tw_budget_part (self->space, i));
  draw_excess (&painter);
  draw_gutter (&painter);
}

static void
hover (Picture *self, const TwBudgetPart *part)
{
  if (part == self->hovered)
    return;
  self->hovered = part;
  gtk_widget_set_cursor_from_name (self->area, part != NULL ? "pointer" : NULL);
  gtk_widget_queue_draw (self->area);
}

static void
on_motion (Picture *self, double x, double y)
{
  hover (self, part_at (self, x, y));
}

static void
on_leave (Picture *self)
{
  hover (self, NULL);
}

static void
on_released (Picture *self, int presses, double x, double y)
{
  const TwBudgetPart *part = part_at (self, x, y);

  tw_budgets_choose_part (self->budgets, part);
  if (presses == 2 && part != NULL)
    tw_budgets_open (self->budgets, part);
}

static gboolean
on_tooltip (const Picture *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const TwBudgetPart *part = part_at (self, x, y);
  g_autofree char *text =
      part != NULL ? g_strdup_printf ("%s: %s", part->name, tw_say_amount (self->space, part->size).text) : NULL;

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
update (GtkWidget *area)
{
  Picture *self = g_object_get_data (G_OBJECT (area), "picture");

  hover (self, NULL);
  self->space = tw_budgets_get_space (self->budgets);
  g_clear_pointer (&self->rows, g_array_unref);
  self->rows = self->space != NULL ? tw_picture_rows (self->space) : NULL;
}

static void
picture_free (gpointer self)
{
  g_clear_pointer (&((Picture *) self)->rows, g_array_unref);
  g_free (self);
}

GtkWidget *
tw_space_picture_new (TwBudgets *budgets)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();
  Picture *self = g_new0 (Picture, 1);

  self->budgets = budgets;
  self->area = g_object_new (GTK_TYPE_DRAWING_AREA, "name", "budget-picture", "content-height", HEIGHT, "has-tooltip",
                             TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Picture of the Parts"), -1);
  g_object_set_data_full (G_OBJECT (self->area), "picture", self, picture_free);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (self->area, "query-tooltip", G_CALLBACK (on_tooltip), self);
  gtk_widget_add_controller (self->area, motion);
  gtk_widget_add_controller (self->area, GTK_EVENT_CONTROLLER (click));
  tw_budgets_follow (budgets, "space-chosen", self->area, G_CALLBACK (update));
  tw_budgets_follow (budgets, "part-chosen", self->area, G_CALLBACK (gtk_widget_queue_draw));
  return self->area;
}

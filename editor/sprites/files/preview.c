#include "editor/sprites/files/preview.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/app/command.h"
#include "editor/canvas/draw.h"
#include "editor/canvas/zoom-controls.h"
#include "editor/tiles/budget/parts.h"
#include "model/geometry.h"

#define GAP 2         /* pixels of art between frames */
#define FEW_PIXELS 16 /* marks in a frame that are ringed, as they would be overlooked */
#define RING 6
#define CLOSE_ZOOM 12
#define LEAST_TAGGED 56 /* the width on screen of a frame that gets its number of parts */

static const struct {
  TwPixelMark mark;
  const char *title;
  GdkRGBA colour;
} kinds[] = {
  { TW_PIXEL_CROWD, N_ ("Needs too many hardware sprites"), { 1, 0.15F, 0.15F, 1 } },
  { TW_PIXEL_PAIR, N_ ("Half of a multicolour pixel differs"), { 1, 0.2F, 0.9F, 1 } },
  { TW_PIXEL_COLOUR, N_ ("Colour changed to the nearest"), { 1, 0.9F, 0.1F, 1 } },
  { TW_PIXEL_CLASH, N_ ("Not a shared colour of this project"), { 0.1F, 0.9F, 1, 1 } },
};

typedef struct {
  TwDraftPreview *preview;
  guint kind;
  GtkWidget *row;
  GtkCheckButton *shown;
  guint next; /* the frame to search from */
} Legend;

struct _TwDraftPreview {
  GtkBox parent;
  const TwSpriteDraft *draft;
  TwPixelView *view;
  TwPoint pitch;
  int columns; /* 0: each frame is at its place in the sheet's grid */
  Legend legends[G_N_ELEMENTS (kinds)];
};

G_DEFINE_FINAL_TYPE (TwDraftPreview, tw_draft_preview, GTK_TYPE_BOX)

static TwRect
frame_bounds (TwDraftPreview *self, guint index)
{
  const TwDraftFrame *each = tw_draft_frame (self->draft, index);
  const TwPoint cell =
      self->columns > 0 ? (TwPoint){ (int) index % self->columns, (int) index / self->columns } : each->cell;

  return (TwRect){ cell.x * self->pitch.x, cell.y * self->pitch.y, each->frame->picture.width,
                   each->frame->picture.height };
}

static gboolean
is_marked (const TwDraftFrame *each, int x, int y, TwPixelMark mark)
{
  const TwPicture *picture = &each->frame->picture;

  return x >= 0 && y >= 0 && x < picture->width && y < picture->height &&
         (each->marks[y * picture->width + x] & mark) != 0;
}

/* How many of the frame's pixels have the mark, and the first of them. */
static guint
find_marks (const TwDraftFrame *each, TwPixelMark mark, TwPoint *first)
{
  const TwPicture *picture = &each->frame->picture;
  guint count = 0;

  for (int i = 0; i < picture->width * picture->height; i++) {
    if ((each->marks[i] & mark) != 0 && count++ == 0)
      *first = (TwPoint){ i % picture->width, i / picture->width };
  }
  return count;
}

/* A line around each marked patch, which leaves the art in view. */
static void
draw_marks (TwDraftPreview *self, cairo_t *cr, guint index, guint kind)
{
  const TwViewport *viewport = tw_pixel_view_get_viewport (self->view);
  const TwDraftFrame *each = tw_draft_frame (self->draft, index);
  const TwRect bounds = frame_bounds (self, index);
  const TwPixelMark mark = kinds[kind].mark;
  TwPoint first;
  const guint count = find_marks (each, mark, &first);

  for (int i = 0; count > 0 && i < bounds.width * bounds.height; i++) {
    const int x = i % bounds.width, y = i / bounds.width;
    TwRect at;

    if (!is_marked (each, x, y, mark))
      continue;
    at = tw_viewport_place (viewport, (TwRect){ bounds.x + x, bounds.y + y, 1, 1 });
    for (int side = 0; side < 2; side++) {
      if (!is_marked (each, x - 1 + 2 * side, y, mark))
        cairo_rectangle (cr, at.x + side * (at.width - 1), at.y, 1, at.height);
      if (!is_marked (each, x, y - 1 + 2 * side, mark))
        cairo_rectangle (cr, at.x, at.y + side * (at.height - 1), at.width, 1);
    }
  }
  gdk_cairo_set_source_rgba (cr, &kinds[kind].colour);
  cairo_fill (cr);
  for (int i = 0; count > 0 && count <= FEW_PIXELS && i < bounds.width * bounds.height; i++) {
    TwRect run = { bounds.x + i % bounds.width, bounds.y + i / bounds.width, 0, 1 };

    while (is_marked (each, i % bounds.width + run.width, i / bounds.width, mark))
      run.width++;
    if (run.width > 0)
      tw_draw_outline (cr, tw_rect_grow (tw_viewport_place (viewport, run), RING), 2, &kinds[kind].colour);
    i += MAX (run.width - 1, 0);
  }
}

static void
draw_frame (TwDraftPreview *self, cairo_t *cr, PangoLayout *layout, guint index)
{
  static const GdkRGBA backdrop = { 0.36F, 0.40F, 0.46F, 1 }; /* like none of the C64's colours */
  const TwFrame *frame = tw_draft_frame (self->draft, index)->frame;
  const TwRect to = tw_viewport_place (tw_pixel_view_get_viewport (self->view), frame_bounds (self, index));
  g_autofree char *parts = g_strdup_printf (ngettext ("%u part", "%u parts", frame->parts->len), frame->parts->len);

  tw_draw_fill (cr, to, &backdrop);
  tw_draw_picture (cr, &frame->picture, to, 1);
  for (guint kind = G_N_ELEMENTS (kinds); kind-- > 0;) {
    if (gtk_check_button_get_active (self->legends[kind].shown))
      draw_marks (self, cr, index, kind);
  }
  if (to.width >= LEAST_TAGGED && tw_pixel_view_get_viewport (self->view)->zoom >= 2)
    tw_draw_tag (cr, layout, (TwTag){ parts, { to.x, to.y + to.height + 1 }, 0, 0, to.width, &tw_tag_plate });
}

static void
draw (TwDraftPreview *self, cairo_t *cr)
{
  const TwRect visible = tw_viewport_visible (tw_pixel_view_get_viewport (self->view));
  g_autoptr (PangoLayout) layout = tw_tag_layout_new (GTK_WIDGET (self));

  for (guint i = 0; self->draft != NULL && i < self->draft->frames->len; i++) {
    if (tw_rect_overlaps (frame_bounds (self, i), visible))
      draw_frame (self, cr, layout, i);
  }
}

static void
show_next (Legend *legend)
{
  TwDraftPreview *self = legend->preview;
  const guint count = self->draft->frames->len;
  TwPoint at = { 0 };
  TwRect bounds;

  while (find_marks (tw_draft_frame (self->draft, legend->next % count), kinds[legend->kind].mark, &at) == 0)
    legend->next++;
  bounds = frame_bounds (self, legend->next++ % count);
  gtk_check_button_set_active (legend->shown, TRUE);
  tw_pixel_view_show (self->view, (TwRect){ bounds.x + at.x, bounds.y + at.y, 1, 1 }, CLOSE_ZOOM);
}

static void
lay_out (TwDraftPreview *self)
{
  const guint count = self->draft->frames->len;
  TwRect all = { 0 };

  self->pitch = (TwPoint){ 0 };
  for (guint i = 0; i < count; i++) {
    const TwPicture *picture = &tw_draft_frame (self->draft, i)->frame->picture;

    self->pitch =
        (TwPoint){ MAX (self->pitch.x, picture->width + GAP), MAX (self->pitch.y, picture->height + 4 * GAP) };
  }
  self->columns = (int) ceil (sqrt (1.2 * count * self->pitch.y / self->pitch.x));
  if (self->draft->source == TW_SOURCE_GRID && tw_draft_frame (self->draft, count - 1)->cell.y > 0)
    self->columns = 0;
  for (guint i = 0; i < count; i++)
    all = tw_rect_union (all, frame_bounds (self, i));
  tw_pixel_view_set_bounds (self->view, tw_rect_grow (all, 2 * GAP));
  tw_pixel_view_fit (self->view);
}

void
tw_draft_preview_show (TwDraftPreview *self, const TwSpriteDraft *draft)
{
  self->draft = draft;
  for (guint kind = 0; kind < G_N_ELEMENTS (kinds); kind++) {
    Legend *legend = &self->legends[kind];
    TwPoint at;
    const guint count = draft != NULL ? tw_draft_count_marks (draft, kinds[kind].mark, &legend->next, &at) : 0;

    g_autofree char *label =
        g_strdup_printf (ngettext ("%s: %u pixel", "%s: %u pixels", count), _ (kinds[kind].title), count);

    gtk_check_button_set_label (legend->shown, label);
    gtk_widget_set_visible (legend->row, count > 0);
  }
  if (draft != NULL)
    lay_out (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
draw_key (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer legend)
{
  tw_draw_outline (cr, (TwRect){ 1, (height - width) / 2 + 1, width - 2, width - 2 }, 2,
                   &kinds[((Legend *) legend)->kind].colour);
}

static void
add_legend (TwDraftPreview *self, guint kind)
{
  Legend *legend = &self->legends[kind];
  GtkBox *row = tw_padded_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0);
  GtkWidget *key = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 16, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  *legend = (Legend){ self, kind, GTK_WIDGET (row),
                      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (kinds[kind].title), "active", TRUE, "hexpand",
                                    TRUE, "tooltip-text", _ ("Mark These Pixels"), NULL),
                      0 };
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (key), draw_key, legend, NULL);
  g_signal_connect_object (legend->shown, "toggled", G_CALLBACK (gtk_widget_queue_draw), self->view, G_CONNECT_SWAPPED);
  gtk_box_append (row, key);
  gtk_box_append (row, GTK_WIDGET (legend->shown));
  gtk_box_append (
      row, tw_button_new (_ ("Show Next"), _ ("Zoom to the Next Frame That Has Any"), G_CALLBACK (show_next), legend));
  gtk_widget_set_visible (legend->row, FALSE);
  gtk_box_append (GTK_BOX (self), legend->row);
}

TwDraftPreview *
tw_draft_preview_new (void)
{
  TwDraftPreview *self = g_object_new (TW_TYPE_DRAFT_PREVIEW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                       "hexpand", TRUE, NULL);
  GtkWidget *zoom;

  self->view = g_object_new (TW_TYPE_PIXEL_VIEW, "name", "import-preview", "vexpand", TRUE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("The Frames to Import"), -1);
  g_signal_connect_object (self->view, "draw", G_CALLBACK (draw), self, G_CONNECT_SWAPPED);
  zoom = tw_zoom_controls_new (self->view);
  gtk_widget_set_halign (zoom, GTK_ALIGN_END);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->view));
  gtk_box_append (GTK_BOX (self), zoom);
  for (guint kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    add_legend (self, kind);
  return self;
}

static void
tw_draft_preview_class_init (TwDraftPreviewClass *class)
{
}

static void
tw_draft_preview_init (TwDraftPreview *self)
{
}

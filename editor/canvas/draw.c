#include "editor/canvas/draw.h"

#include <math.h>

#include "editor/canvas/display.h"
#include "model/geometry.h"

#define CHEQUER 8 /* widget pixels */
#define LARGEST_THUMBNAIL_ZOOM 2
#define TAG_PADDING_X 5
#define TAG_PADDING_Y 1

const GdkRGBA tw_tag_plate = { 0.15F, 0.15F, 0.15F, 0.85F };

/* More than any widget shows, and well within cairo's 24-bit coordinates. */
static const TwRect drawable = { -16384, -16384, 49152, 49152 };

guint32
tw_colour_to_pixel (int colour)
{
  return colour == TW_TRANSPARENT ? 0 : 0xff000000 | tw_display_palette ()->rgb[colour];
}

guint32
tw_rgba_to_pixel (const GdkRGBA *colour)
{
  const float scale = colour->alpha * G_MAXUINT8;

  return (guint32) scale << 24 | (guint32) (colour->red * scale) << 16 | (guint32) (colour->green * scale) << 8 |
         (guint32) (colour->blue * scale);
}

static void
add_rect (cairo_t *cr, TwRect rect)
{
  TwRect near = tw_rect_intersect (rect, drawable);

  cairo_rectangle (cr, near.x, near.y, near.width, near.height);
}

void
tw_draw_clip (cairo_t *cr, TwRect rect)
{
  add_rect (cr, rect);
  cairo_clip (cr);
}

void
tw_draw_image (cairo_t *cr, cairo_surface_t *image, TwRect to, double opacity)
{
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);
  gboolean reduced = to.width < width;

  if (to.width <= 0 || to.height <= 0)
    return;
  cairo_save (cr);
  tw_draw_clip (cr, to);
  cairo_translate (cr, to.x, to.y);
  cairo_scale (cr, (double) to.width / width, (double) to.height / height);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), reduced ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint_with_alpha (cr, opacity);
  cairo_restore (cr);
}

void
tw_draw_picture (cairo_t *cr, const TwPicture *picture, TwRect to, double opacity)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, picture->width, picture->height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  if (pixels == NULL)
    return;
  for (int i = 0; i < picture->width * picture->height; i++)
    pixels[i] = tw_colour_to_pixel (picture->pixels[i]);
  cairo_surface_mark_dirty (image);
  tw_draw_image (cr, image, to, opacity);
}

void
tw_draw_facing (cairo_t *cr, const TwPicture *picture, TwRect to, gboolean mirrored, double opacity)
{
  cairo_save (cr);
  if (mirrored) {
    cairo_translate (cr, 2 * to.x + to.width, 0);
    cairo_scale (cr, -1, 1);
  }
  tw_draw_picture (cr, picture, to, opacity);
  cairo_restore (cr);
}

void
tw_draw_chequer (cairo_t *cr, TwRect rect)
{
  static guint32 greys[] = { 0xff8c8c8c, 0xff747474, 0xff747474, 0xff8c8c8c };
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create_for_data ((guchar *) greys, CAIRO_FORMAT_ARGB32, 2, 2, 2 * sizeof (guint32));

  cairo_save (cr);
  tw_draw_clip (cr, rect);
  cairo_translate (cr, rect.x % (2 * CHEQUER), rect.y % (2 * CHEQUER));
  cairo_scale (cr, CHEQUER, CHEQUER);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_paint (cr);
  cairo_restore (cr);
}

TwRect
tw_fit_picture (int width, int height, TwRect room, int most)
{
  double fit = fmin ((double) room.width / width, (double) room.height / height);
  double zoom = fit < 1 ? fit : fmin (floor (fit), most);

  width = (int) ceil (width * zoom);
  height = (int) ceil (height * zoom);
  return (TwRect){ room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height };
}

TwRect
tw_thumbnail_fit (int width, int height, TwRect room)
{
  return tw_fit_picture (width, height, room, LARGEST_THUMBNAIL_ZOOM);
}

void
tw_draw_chip (cairo_t *cr, int colour, int width, int height)
{
  const GdkRGBA shown = tw_display_colour (colour);

  tw_draw_fill (cr, (TwRect){ 0, 0, width, height }, &shown);
  tw_draw_frame (cr, (TwRect){ 0, 0, width, height }, 1, &(GdkRGBA){ 0.5F, 0.5F, 0.5F, 0.6F });
}

void
tw_draw_fill (cairo_t *cr, TwRect rect, const GdkRGBA *colour)
{
  gdk_cairo_set_source_rgba (cr, colour);
  add_rect (cr, rect);
  cairo_fill (cr);
}

void
tw_draw_frame (cairo_t *cr, TwRect rect, int thickness, const GdkRGBA *colour)
{
  gdk_cairo_set_source_rgba (cr, colour);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  add_rect (cr, rect);
  add_rect (cr, tw_rect_grow (rect, -thickness));
  cairo_fill (cr);
}

void
tw_draw_outline (cairo_t *cr, TwRect rect, int thickness, const GdkRGBA *colour)
{
  static const GdkRGBA edge = { 0, 0, 0, 0.6F };

  tw_draw_frame (cr, tw_rect_grow (rect, 1), 1, &edge);
  tw_draw_frame (cr, rect, thickness, colour);
}

PangoLayout *
tw_tag_layout_new (GtkWidget *widget)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (PANGO_SCALE_SMALL));
  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  return layout;
}

void
tw_draw_tag (cairo_t *cr, PangoLayout *layout, TwTag tag)
{
  TwRect plate;

  pango_layout_set_text (layout, tag.text, -1);
  pango_layout_set_width (layout, MAX (tag.max_width - 2 * TAG_PADDING_X, 1) * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &plate.width, &plate.height);
  plate.width += 2 * TAG_PADDING_X;
  plate.height += 2 * TAG_PADDING_Y;
  plate.x = tag.at.x - (int) (plate.width * tag.x_align);
  plate.y = tag.at.y - (int) (plate.height * tag.y_align);
  tw_draw_fill (cr, plate, tag.colour);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_move_to (cr, plate.x + TAG_PADDING_X, plate.y + TAG_PADDING_Y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

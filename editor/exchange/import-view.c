#include "editor/exchange/import-view.h"

#include <glib/gi18n.h>

#include "editor/canvas/pixel-view.h"
#include "editor/canvas/zoom-controls.h"
#include "editor/tiles/budget/parts.h"
#include "editor/world/area-cache.h"
#include "editor/world/scene.h"
#include "model/graphics/bitmap.h"
#include "model/graphics/render.h"

#define SHELF_WIDTH 400 /* pixels */
#define GAP 4
#define MAX_PIECES 2048
#define CHAR_SIDE 8
#define CLOSE_ZOOM 8

typedef struct {
  TwPicture picture;
  TwRect place;
} Piece;

struct _TwImportView {
  GtkBox parent;
  const TwTrial *trial;
  TwPixelView *view;
  TwProject *world; /* only the trial's areas */
  TwAreaCache *cache;
  GArray *pieces;
  TwRect bounds;
  GtkWidget *clash_row;
  GtkLabel *clash_label;
  guint next_clash;
};

G_DEFINE_FINAL_TYPE (TwImportView, tw_import_view, GTK_TYPE_BOX)

static TwRect
clash_bounds (TwImportView *self, guint index)
{
  const TwClash *clash = &g_array_index (self->trial->clashes, TwClash, index);
  const TwArea *area = tw_snapshot_get (self->trial->after, TW_KIND_AREA, clash->area);
  const TwRect corner = area != NULL ? tw_area_pixels (area, (TwRect){ 0 }) : (TwRect){ 0 };

  return (TwRect){ corner.x + clash->at.x, corner.y + clash->at.y, CHAR_SIDE, CHAR_SIDE };
}

static void
draw (TwImportView *self, cairo_t *cr)
{
  static const GdkRGBA backdrop = { 0.36F, 0.40F, 0.46F, 1 }, mark = { 1, 0.2F, 0.8F, 1 }; /* no colours of the C64 */
  const TwViewport *viewport = tw_pixel_view_get_viewport (self->view);
  const TwRect visible = tw_viewport_visible (viewport);

  for (guint i = 0; i < self->pieces->len; i++) {
    const Piece *piece = &g_array_index (self->pieces, Piece, i);

    if (tw_rect_overlaps (piece->place, visible)) {
      tw_draw_fill (cr, tw_viewport_place (viewport, piece->place), &backdrop);
      tw_draw_picture (cr, &piece->picture, tw_viewport_place (viewport, piece->place), 1);
    }
  }
  if (self->cache == NULL)
    return;
  tw_area_cache_draw (self->cache, cr, viewport);
  for (guint i = 0; i < self->trial->clashes->len; i++)
    if (tw_rect_overlaps (clash_bounds (self, i), visible))
      tw_draw_frame (cr, tw_rect_grow (tw_viewport_place (viewport, clash_bounds (self, i)), 1),
                     1 + (viewport->zoom > 2), &mark);
}

static void
show_next_clash (TwImportView *self)
{
  const guint index = self->next_clash++ % self->trial->clashes->len;
  g_autofree char *cause = tw_clash_describe (&g_array_index (self->trial->clashes, TwClash, index));

  tw_label_printf (self->clash_label, _ ("Clash %u of %u: %s"), index + 1, self->trial->clashes->len, cause);
  tw_pixel_view_show (self->view, clash_bounds (self, index), CLOSE_ZOOM);
}

static TwRect
gather_areas (TwImportView *self)
{
  TwRect bounds = { 0 };

  self->world = tw_project_new_scratch (self->trial->after);
  tw_project_begin (self->world, "Preview"); /* untranslated */
  TW_EACH (TwArea, area, tw_snapshot_list (self->trial->after, TW_KIND_AREA)) {
    if (tw_record_equal (area, tw_snapshot_get (self->trial->before, TW_KIND_AREA, area->base.id)))
      tw_project_delete (self->world, TW_KIND_AREA, area->base.id);
    else
      bounds = tw_rect_union (bounds, tw_area_pixels (area, tw_area_cells (area)));
  }
  tw_project_commit (self->world, NULL);
  self->cache = tw_area_cache_new (self->world, TW_AREA_CACHE_BUDGET);
  return bounds;
}

static TwPicture
copy_picture (const TwPicture *picture)
{
  return (TwPicture){ picture->width, picture->height,
                      g_memdup2 (picture->pixels, (gsize) picture->width * picture->height) };
}

/* With no width if the record has no look. */
static Piece
portray (TwSnapshot *snapshot, const TwRecord *record, const TwArea *colours)
{
  Piece piece = { 0 };

  if (record->kind == TW_KIND_SHAPE)
    tw_render_shape (snapshot, (const TwShape *) record, colours, &piece.picture);
  else if (record->kind == TW_KIND_FRAME)
    piece.picture = copy_picture (&((const TwFrame *) record)->picture);
  else if (record->kind == TW_KIND_BITMAP)
    piece.picture = copy_picture (&((const TwBitmap *) record)->picture);
  piece.place = (TwRect){ 0, 0, piece.picture.width * (record->kind == TW_KIND_BITMAP ? 2 : 1), piece.picture.height };
  return piece;
}

static TwRect
gather_pieces (TwImportView *self)
{
  g_autoptr (TwRecord) plain = tw_record_new (TW_KIND_AREA, TW_ID_NONE, "");
  TwArea *colours = (TwArea *) plain;
  TwRect bounds = { 0 };
  TwPoint at = { 0 };

  colours->colours[1] = 11;
  colours->colours[2] = 12;
  for (guint i = 0; i < self->trial->changed->len && self->pieces->len < MAX_PIECES; i++) {
    Piece piece = portray (self->trial->after, self->trial->changed->pdata[i], colours);

    if (piece.place.width == 0)
      continue;
    if (at.x > 0 && at.x + piece.place.width > SHELF_WIDTH)
      at = (TwPoint){ 0, bounds.height + GAP };
    piece.place.x = at.x;
    piece.place.y = at.y;
    at.x += piece.place.width + GAP;
    bounds = tw_rect_union (bounds, piece.place);
    g_array_append_val (self->pieces, piece);
  }
  return bounds;
}

static void
forget (TwImportView *self)
{
  g_clear_pointer (&self->cache, tw_area_cache_free);
  g_clear_object (&self->world);
  g_array_set_size (self->pieces, 0);
}

void
tw_import_view_show (TwImportView *self, const TwTrial *trial)
{
  const guint clashes = trial->clashes->len;
  TwRect bounds;

  forget (self);
  self->trial = trial;
  self->next_clash = 0;
  bounds = tw_trial_first (trial, TW_KIND_AREA) != NULL ? gather_areas (self) : gather_pieces (self);
  tw_label_printf (
      self->clash_label,
      ngettext ("Colour clashes, framed in pink: %u char", "Colour clashes, framed in pink: %u chars", clashes),
      clashes);
  gtk_widget_set_visible (self->clash_row, self->cache != NULL && clashes > 0);
  if (bounds.width > 0 && (bounds.width != self->bounds.width || bounds.height != self->bounds.height)) {
    self->bounds = bounds;
    tw_pixel_view_set_bounds (self->view, tw_rect_grow (bounds, GAP));
    tw_pixel_view_fit (self->view);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

TwImportView *
tw_import_view_new (void)
{
  return g_object_new (TW_TYPE_IMPORT_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "hexpand", TRUE,
                       NULL);
}

static void
finalize (GObject *object)
{
  forget (TW_IMPORT_VIEW (object));
  g_array_unref (TW_IMPORT_VIEW (object)->pieces);
  G_OBJECT_CLASS (tw_import_view_parent_class)->finalize (object);
}

static void
tw_import_view_class_init (TwImportViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
piece_clear (gpointer piece)
{
  tw_picture_clear (&((Piece *) piece)->picture);
}

static void
tw_import_view_init (TwImportView *self)
{
  GtkBox *clashes = tw_padded_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0);
  GtkWidget *zoom;

  self->pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  g_array_set_clear_func (self->pieces, piece_clear);
  self->view = g_object_new (TW_TYPE_PIXEL_VIEW, "name", "import-view", "vexpand", TRUE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("What Is to Be Imported"), -1);
  g_signal_connect_object (self->view, "draw", G_CALLBACK (draw), self, G_CONNECT_SWAPPED);
  zoom = tw_zoom_controls_new (self->view);
  gtk_widget_set_halign (zoom, GTK_ALIGN_END);
  self->clash_row = GTK_WIDGET (clashes);
  self->clash_label = tw_paragraph_new ("", NULL);
  gtk_widget_set_hexpand (GTK_WIDGET (self->clash_label), TRUE);
  gtk_box_append (clashes, GTK_WIDGET (self->clash_label));
  gtk_box_append (clashes,
                  tw_button_new (_ ("Show Next"), _ ("Zoom to the Next Clash"), G_CALLBACK (show_next_clash), self));
  gtk_widget_set_visible (self->clash_row, FALSE);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->view));
  gtk_box_append (GTK_BOX (self), zoom);
  gtk_box_append (GTK_BOX (self), self->clash_row);
}

#include "editor/sprites/frame-editor.h"

#include <glib/gi18n.h>

#include "model/editing.h"
#include "model/sprites/studio/edit.h"
#include "model/sprites/studio/frame-canvas.h"
#include "model/sprites/studio/transform.h"

#define FIRST_COLOUR 10 /* light red */

static TwCanvas *
open_canvas (gpointer data, gboolean blocks)
{
  TwStudio *studio = ((TwFrameEditor *) data)->studio;
  const TwFrame *frame = tw_studio_get (studio, TW_KIND_FRAME);
  TwCanvas *canvas = frame != NULL ? tw_frame_canvas_new (frame, tw_studio_is_on (studio, "wide"), blocks) : NULL;

  if (canvas != NULL && !blocks) {
    canvas->symmetric_x = tw_studio_is_on (studio, "symmetry-x");
    canvas->symmetric_y = tw_studio_is_on (studio, "symmetry-y");
  }
  return canvas;
}

static gboolean
store_canvas (gpointer data, const TwCanvas *canvas, GError **error)
{
  return tw_frame_canvas_store (canvas, ((TwFrameEditor *) data)->studio->project, error);
}

static gboolean
flip (gpointer data, gboolean vertically, GError **error)
{
  const TwStudio *studio = ((TwFrameEditor *) data)->studio;

  return tw_frame_flip (studio->project, studio->frame, vertically, error);
}

static TwRect
extent (gpointer data)
{
  return tw_sheet_extent (&((TwFrameEditor *) data)->sheet);
}

/* A press on another frame chooses it. Mirror images are only to look at. */
static gboolean
claim (gpointer data, TwPoint at)
{
  TwFrameEditor *self = data;
  const TwSheet sheet = self->sheet;

  for (guint i = sheet.first; i < sheet.first + sheet.count; i++) {
    if ((i != sheet.chosen && tw_rect_contains (tw_sheet_cell (&sheet, i, FALSE), at)) ||
        (sheet.mirrored && tw_rect_contains (tw_sheet_cell (&sheet, i, TRUE), at))) {
      tw_studio_sequence_choose (self->studio, i);
      return TRUE;
    }
  }
  return FALSE;
}

TwMarkKind
tw_frame_editor_get_mark_kind (const TwFrameEditor *self)
{
  for (TwMarkKind kind = TW_MARK_HOTSPOT; kind < TW_N_MARK_KINDS; kind++) {
    if (tw_pixel_editor_get_tool (self->pixels) == &tw_mark_tools[kind - TW_MARK_HOTSPOT])
      return kind;
  }
  return TW_MARK_NONE;
}

void
tw_frame_editor_choose_mark (TwFrameEditor *self, TwMark mark)
{
  g_object_set (self->pixels, "tool", tw_mark_tools[mark.kind - TW_MARK_HOTSPOT].name, NULL);
  tw_studio_choose_mark (self->studio, mark);
}

void
tw_frame_editor_put (TwFrameEditor *self, TwMarkEdit edit, TwFrame *changed, TwMark mark)
{
  g_autofree char *label = g_strdup_printf (edit == TW_MARK_ADDED       ? _ ("Add %s")
                                            : edit == TW_MARK_REMOVED   ? _ ("Remove %s")
                                            : edit == TW_MARK_RESTACKED ? _ ("Restack %s")
                                                                        : _ ("Hang %s"),
                                            tw_mark_kind_title (mark.kind));
  TwProject *project = self->studio->project;
  GError *error = NULL;

  tw_project_begin (project, label);
  if (tw_editing_finish (project, tw_sprites_put (project, changed, &error), &error))
    tw_frame_editor_choose_mark (self, mark);
  tw_studio_report (self->studio, &error);
}

/* While only the chosen frame differs, the view moves with it, so the frames stay where they are on screen. */
static void
update (TwPixelEditor *pixels)
{
  TwFrameEditor *self = g_object_get_data (G_OBJECT (pixels), "frame-editor");
  TwPixelView *view = tw_pixel_editor_get_view (pixels);
  const double zoom = tw_pixel_view_get_viewport (view)->zoom;
  const TwRect was = tw_sheet_extent (&self->sheet);
  const gboolean another = self->sprite != self->studio->sprite;
  const TwFrame *frame = tw_studio_get (self->studio, TW_KIND_FRAME);
  const TwPoint size = frame != NULL ? (TwPoint){ frame->picture.width, frame->picture.height } : (TwPoint){ 0, 0 };
  TwRect is;

  self->sprite = self->studio->sprite;
  self->sheet = tw_sheet_lay_out (self->studio);
  is = tw_sheet_extent (&self->sheet);
  tw_pixel_editor_refresh (pixels, another);
  if (self->frame != self->studio->frame || !tw_point_equal (size, self->size))
    tw_pixel_editor_deselect (pixels);
  self->frame = self->studio->frame;
  self->size = size;
  if (is.width != was.width || is.height != was.height) {
    tw_pixel_editor_fit (pixels);
  } else if (is.x != was.x || is.y != was.y) {
    tw_pixel_view_set_bounds (view, is);
    tw_pixel_view_scroll (view, (is.x - was.x) * zoom, (is.y - was.y) * zoom);
  }
}

/* Delete must not remove a mark that the tool does not show as chosen. */
static void
on_tool_changed (TwFrameEditor *self)
{
  const TwMarkKind kind = tw_frame_editor_get_mark_kind (self);

  if (kind != self->studio->mark.kind)
    tw_studio_choose_mark (self->studio, (TwMark){ kind == TW_MARK_HOTSPOT ? kind : TW_MARK_NONE, 0 });
}

TwFrameEditor *
tw_frame_editor_new (TwStudio *studio)
{
  static const TwPixelHost host = {
    N_ ("Frame canvas"),      open_canvas, store_canvas, tw_frame_editor_draw, flip, tw_mark_tools,
    tw_sprites_cover_changes, extent,      claim,
  };
  TwFrameEditor *self = g_new0 (TwFrameEditor, 1);

  self->studio = studio;
  self->sheet = tw_sheet_lay_out (studio);
  self->pixels = tw_pixel_editor_new (studio->document, &host, self);
  g_object_set (self->pixels, "pen", tw_frame_pen (FIRST_COLOUR), NULL);
  g_object_set_data_full (G_OBJECT (self->pixels), "frame-editor", self, g_free);
  g_signal_connect_swapped (self->pixels, "notify::tool", G_CALLBACK (on_tool_changed), self);
  tw_studio_follow (studio, self->pixels, G_CALLBACK (update));
  return self;
}

/* Draws the canvas: each frame over its backdrop and onion skins, and its marks, facing either way. */
#include "editor/sprites/frame-editor.h"

#include <glib/gi18n.h>

#include "editor/canvas/display.h"
#include "editor/sprites/backdrop.h"
#include "model/sprites/compose.h"
#include "model/sprites/parts.h"
#include "model/sprites/studio/library.h"

#define LEAST_GRID_ZOOM 8
#define LEAST_NAME_ZOOM 3
#define ONION_OPACITY 0.3
#define ARM 7      /* of the hotspot's cross, in widget pixels */
#define GRIP 5     /* at a corner of the chosen box */
#define FAINT 0.6F /* marks that the tool does not handle */

static const GdkRGBA white = { 1, 1, 1, 1 }, accent = { 0.21F, 0.52F, 0.89F, 1 };
const GdkRGBA tw_box_colours[] = { { 0.2F, 0.75F, 1, 1 }, { 1, 0.85F, 0.1F, 1 }, { 1, 0.25F, 0.2F, 1 } };
static const GdkRGBA part_colour = { 0.2F, 1, 0.9F, 1 }; /* its own would be lost against its pixels */
static const GdkRGBA point_colour = { 0.3F, 0.95F, 0.45F, 1 }, limb_colour = { 1, 0.6F, 0.1F, 1 };

typedef struct {
  const TwFrameEditor *editor;
  TwStudio *studio;
  cairo_t *cr;
  const TwViewport *viewport;
  PangoLayout *layout;
  const TwFrame *frame;
  TwPoint origin;
  gboolean mirrored, chosen;
} Scene;

GdkRGBA
tw_mark_colour (const TwFrame *frame, TwMark mark)
{
  if (mark.kind == TW_MARK_BOX)
    return tw_box_colours[g_array_index (frame->boxes, TwBox, mark.index).kind];
  if (mark.kind == TW_MARK_PART)
    return tw_display_colour (g_array_index (frame->parts, TwPart, mark.index).colour);
  return mark.kind == TW_MARK_POINT ? point_colour : mark.kind == TW_MARK_LIMB ? limb_colour : white;
}

guint
tw_count_unshown (TwSnapshot *snapshot, const TwFrame *frame, guint8 *wrong)
{
  g_auto (TwComposedFrame) composed = tw_frame_compose (snapshot, frame);

  return tw_cut_parts (&composed.picture, frame->parts, tw_snapshot_game (snapshot)->sprite_colours, NULL, wrong);
}

static TwRect
canvas_of (const TwFrame *frame)
{
  return (TwRect){ 0, 0, frame->picture.width, frame->picture.height };
}

/* From the frame's canvas to the widget. */
static TwRect
place (const Scene *scene, TwRect rect)
{
  const int hotspot = scene->frame->hotspot.x;

  if (scene->mirrored)
    rect.x = tw_mirror_span (hotspot, rect.x, rect.width) - tw_mirror_span (hotspot, 0, scene->frame->picture.width);
  rect.x += scene->origin.x;
  rect.y += scene->origin.y;
  return tw_viewport_place (scene->viewport, rect);
}

static void
draw_ground (const Scene *scene)
{
  TwSnapshot *snapshot = tw_studio_peek (scene->studio);
  const TwArea *area = tw_snapshot_get (snapshot, TW_KIND_AREA, scene->studio->backdrop);
  const TwPicture *picture = &scene->frame->picture;
  const TwPoint hotspot = scene->frame->hotspot, origin = scene->origin;

  if (area == NULL || !tw_studio_is_on (scene->studio, "backdrop"))
    tw_draw_chequer (scene->cr, place (scene, canvas_of (scene->frame)));
  else
    tw_backdrop_draw (
        scene->cr, scene->viewport, (TwRect){ origin.x, origin.y, picture->width, picture->height }, snapshot, area,
        scene->studio->place,
        (TwPoint){ origin.x + (scene->mirrored ? picture->width - 2 - hotspot.x : hotspot.x), origin.y + hotspot.y });
}

/* The frames before and after, with their hotspots on this one's. */
static void
draw_onion_skins (const Scene *scene)
{
  const guint count = tw_studio_sequence_length (scene->studio), at = tw_studio_sequence_position (scene->studio);

  cairo_save (scene->cr);
  tw_draw_clip (scene->cr, place (scene, canvas_of (scene->frame)));
  for (guint i = 0; i < MIN (count - 1, 2); i++) {
    const TwFrame *other = tw_studio_sequence_get (scene->studio, (at + (i == 0 ? 1 : count - 1)) % count);

    if (other == NULL)
      continue;

    g_auto (TwComposedFrame) skin = tw_frame_compose (tw_studio_peek (scene->studio), other);
    const TwRect to = { scene->frame->hotspot.x - other->hotspot.x, scene->frame->hotspot.y - other->hotspot.y,
                        skin.picture.width, skin.picture.height };

    tw_draw_facing (scene->cr, &skin.picture, place (scene, to), scene->mirrored, ONION_OPACITY);
  }
  cairo_restore (scene->cr);
}

static void
draw_guides (const Scene *scene)
{
  static const GdkRGBA grey = { 0.5F, 0.5F, 0.5F, 0.3F };
  const TwRect canvas = canvas_of (scene->frame), all = place (scene, canvas);
  const TwRect selection = tw_pixel_editor_get_selection (scene->editor->pixels);
  const TwRect mask = selection.width > 0 ? place (scene, tw_rect_intersect (selection, canvas)) : all;
  const int unit = tw_studio_is_on (scene->studio, "wide") ? 2 : 1;

  if (tw_studio_is_on (scene->studio, "grid") && scene->viewport->zoom >= LEAST_GRID_ZOOM) {
    for (int x = unit; x < canvas.width; x += unit)
      tw_draw_fill (scene->cr, (TwRect){ place (scene, (TwRect){ x, 0, 0, 0 }).x, all.y, 1, all.height }, &grey);
    for (int y = 1; y < canvas.height; y++)
      tw_draw_fill (scene->cr, (TwRect){ all.x, place (scene, (TwRect){ 0, y, 0, 0 }).y, all.width, 1 }, &grey);
  }
  if (tw_studio_is_on (scene->studio, "symmetry-x"))
    tw_draw_fill (scene->cr, (TwRect){ mask.x + mask.width / 2 - 1, mask.y - ARM, 2, mask.height + 2 * ARM }, &accent);
  if (tw_studio_is_on (scene->studio, "symmetry-y"))
    tw_draw_fill (scene->cr, (TwRect){ mask.x - ARM, mask.y + mask.height / 2 - 1, mask.width + 2 * ARM, 2 }, &accent);
}

/* Magenta is not a C64 colour. */
static void
draw_unshown (const Scene *scene)
{
  static const GdkRGBA magenta = { 1, 0, 1, 1 };
  const TwRect canvas = canvas_of (scene->frame);
  g_autofree guint8 *wrong = g_malloc ((gsize) canvas.width * (gsize) canvas.height);

  /* In the middle of a stroke the parts are still the old ones. */
  if (tw_project_is_editing (scene->studio->project) && tw_frame_editor_get_mark_kind (scene->editor) != TW_MARK_PART)
    return;
  tw_count_unshown (tw_studio_peek (scene->studio), scene->frame, wrong);
  for (int i = 0; i < canvas.width * canvas.height; i++) {
    if (wrong[i])
      tw_draw_fill (scene->cr,
                    tw_rect_grow (place (scene, (TwRect){ i % canvas.width, i / canvas.width, 1, 1 }),
                                  -(int) (scene->viewport->zoom / 5)),
                    &magenta);
  }
}

static void
draw_spot (const Scene *scene, TwRect rect, gboolean cross, int thickness, const GdkRGBA *colour)
{
  const TwPoint middle = { rect.x + rect.width / 2, rect.y + rect.height / 2 };

  if (cross) {
    tw_draw_outline (scene->cr, (TwRect){ rect.x - ARM, middle.y, ARM, 1 }, 1, colour);
    tw_draw_outline (scene->cr, (TwRect){ rect.x + rect.width, middle.y, ARM, 1 }, 1, colour);
    tw_draw_outline (scene->cr, (TwRect){ middle.x, rect.y + rect.height, 1, ARM }, 1, colour);
  }
  tw_draw_outline (scene->cr, tw_rect_grow (rect, thickness), thickness, colour);
}

static void
draw_name (const Scene *scene, const char *name, TwPoint at, double y_align)
{
  tw_draw_tag (scene->cr, scene->layout, (TwTag){ name, at, 0, y_align, 200, &tw_tag_plate });
}

static void
draw_mark (const Scene *scene, TwMark mark, gboolean handled)
{
  const TwRect rect = place (scene, tw_mark_bounds (tw_studio_peek (scene->studio), scene->frame, mark));
  const TwMark chosen = scene->studio->mark;
  const gboolean is_chosen = scene->chosen && chosen.kind == mark.kind && chosen.index == mark.index;
  GdkRGBA colour = mark.kind == TW_MARK_PART ? part_colour : tw_mark_colour (scene->frame, mark);

  colour.alpha = handled ? 1 : FAINT;
  if (mark.kind <= TW_MARK_POINT)
    draw_spot (scene, rect, mark.kind == TW_MARK_HOTSPOT, is_chosen ? 3 : 1, &colour);
  else if (handled)
    tw_draw_outline (scene->cr, rect, is_chosen ? 3 : 1, &colour);
  else
    tw_draw_frame (scene->cr, rect, 1, &colour);
  for (int i = 0; i < 4 && is_chosen && mark.kind >= TW_MARK_BOX; i++)
    tw_draw_outline (
        scene->cr, (TwRect){ rect.x + i % 2 * (rect.width - GRIP), rect.y + i / 2 * (rect.height - GRIP), GRIP, GRIP },
        GRIP / 2, &white);
  if (!handled || !scene->chosen || (!is_chosen && scene->viewport->zoom < LEAST_NAME_ZOOM))
    return;
  if (mark.kind == TW_MARK_BOX)
    draw_name (scene, tw_box_kind_title (g_array_index (scene->frame->boxes, TwBox, mark.index).kind),
               (TwPoint){ rect.x, rect.y - 1 }, 1);
  if (mark.kind == TW_MARK_POINT)
    draw_name (scene, g_array_index (scene->frame->connect_points, TwConnectPoint, mark.index).name,
               (TwPoint){ rect.x + rect.width + GRIP, rect.y + rect.height / 2 }, 0.5);
  if (mark.kind == TW_MARK_PART) {
    const gboolean pinned = g_array_index (scene->frame->parts, TwPart, mark.index).pinned;
    g_autofree char *name = g_strdup_printf (pinned ? _ ("%u pinned") : "%u", mark.index + 1);

    draw_name (scene, name, (TwPoint){ rect.x + GRIP, rect.y + GRIP }, 0);
  }
}

/* The points and boxes that limbs bring along, which are edited in their own frames. */
static void
draw_limbs_marks (const Scene *scene, const TwComposedFrame *composed)
{
  GdkRGBA colour = point_colour;

  colour.alpha = FAINT;
  for (guint i = scene->frame->connect_points->len; i < composed->connect_points->len; i++) {
    const TwConnectPoint *point = &g_array_index (composed->connect_points, TwConnectPoint, i);

    draw_spot (scene, place (scene, (TwRect){ point->x, point->y, 2, 1 }), FALSE, 1, &colour);
  }
  for (guint i = scene->frame->boxes->len; i < composed->boxes->len; i++) {
    const TwBox *box = &g_array_index (composed->boxes, TwBox, i);

    colour = tw_box_colours[box->kind];
    colour.alpha = FAINT;
    tw_draw_frame (scene->cr, place (scene, (TwRect){ box->x, box->y, box->width, box->height }), 1, &colour);
  }
}

static void
draw_marks (const Scene *scene, const TwComposedFrame *composed)
{
  const TwMarkKind handled = tw_frame_editor_get_mark_kind (scene->editor);
  const gboolean marks = tw_studio_is_on (scene->studio, "marks") && handled != TW_MARK_PART;

  if (marks)
    draw_limbs_marks (scene, composed);
  for (TwMarkKind kind = TW_MARK_PART; kind > TW_MARK_NONE; kind--) {
    const gboolean shown =
        kind == TW_MARK_PART ? tw_studio_is_on (scene->studio, "parts") : kind != TW_MARK_LIMB && marks;

    for (guint i = 0; (shown || kind == handled) && i < tw_mark_count (scene->frame, kind); i++)
      draw_mark (scene, (TwMark){ kind, i }, kind == handled);
  }
}

static void
draw_frame (const Scene *scene)
{
  const TwRect all = place (scene, canvas_of (scene->frame));
  const TwSheet *sheet = &scene->editor->sheet;

  if (!scene->chosen && !tw_rect_overlaps (all, (TwRect){ 0, 0, scene->viewport->width, scene->viewport->height }))
    return;

  g_auto (TwComposedFrame) composed = tw_frame_compose (tw_studio_peek (scene->studio), scene->frame);
  g_autofree char *title = tw_sprites_title (tw_studio_peek (scene->studio), scene->frame);
  const gboolean edited = scene->chosen && !scene->mirrored;

  draw_ground (scene);
  if (scene->chosen && tw_studio_is_on (scene->studio, "onion-skin"))
    draw_onion_skins (scene);
  tw_draw_facing (scene->cr, &composed.picture, all, scene->mirrored, 1);
  if (edited)
    draw_guides (scene);
  if (edited && sheet->count > 1)
    tw_draw_frame (scene->cr, tw_rect_grow (all, 3), 2, &accent);
  if (sheet->count > 1 || sheet->mirrored)
    tw_draw_tag (scene->cr, scene->layout,
                 (TwTag){ scene->mirrored ? _ ("Facing left") : title,
                          { all.x, all.y - 3 },
                          0,
                          1,
                          all.width,
                          edited ? &accent : &tw_tag_plate });
  draw_unshown (scene);
  draw_marks (scene, &composed);
}

void
tw_frame_editor_draw (gpointer self, cairo_t *cr, const TwViewport *viewport)
{
  const TwFrameEditor *editor = self;
  const TwSheet *sheet = &editor->sheet;
  g_autoptr (PangoLayout) layout = tw_tag_layout_new (GTK_WIDGET (editor->pixels));

  for (guint i = sheet->first; i < sheet->first + sheet->count; i++) {
    const TwFrame *frame = tw_studio_sequence_get (editor->studio, i);

    for (gboolean mirrored = FALSE; frame != NULL && mirrored <= sheet->mirrored; mirrored++) {
      const TwRect cell = tw_sheet_cell (sheet, i, mirrored);

      draw_frame (&(Scene){
          editor, editor->studio, cr, viewport, layout, frame, { cell.x, cell.y }, mirrored, i == sheet->chosen });
    }
  }
}

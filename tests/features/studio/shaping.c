/* The studio's work on one frame: pens and symmetry, marks, resizing, flips, rotations and the gauge. */
#include "model/graphics/drawing/block.h"
#include "model/sprites/compose.h"
#include "model/sprites/studio/edit.h"
#include "model/sprites/studio/frame-canvas.h"
#include "model/sprites/studio/gauge.h"
#include "model/sprites/studio/library.h"
#include "model/sprites/studio/marks.h"
#include "model/sprites/studio/rotate.h"
#include "model/sprites/studio/transform.h"
#include "model/store/text.h"
#include "tests/features/sprites/pictures.h"
#include "tests/features/studio/puppets.h"
#include "tests/support/support.h"

#define RED 2
#define GREEN 5
#define BLUE 6

static void
assert_rect (TwRect found, TwRect wanted)
{
  g_assert_cmpint (found.x, ==, wanted.x);
  g_assert_cmpint (found.y, ==, wanted.y);
  g_assert_cmpint (found.width, ==, wanted.width);
  g_assert_cmpint (found.height, ==, wanted.height);
}

static void
assert_canvas (const TwCanvas *canvas, const char *expected)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  for (int y = 0; y < canvas->bounds.height; y++) {
    for (int x = 0; x < canvas->bounds.width; x++)
      g_string_append_c (rows, "0123456789abcdef."[tw_frame_pen_colour (tw_canvas_get (canvas, (TwPoint){ x, y }))]);
    g_string_append_c (rows, '/');
  }
  g_assert_cmpstr (rows->str, ==, expected);
}

/* Takes the picture. */
static TwFrame *
frame_new (TwPicture picture, TwPoint hotspot)
{
  TwFrame *frame = tw_record_new (TW_KIND_FRAME, TW_ID_NONE, "Turret");

  tw_picture_clear (&frame->picture);
  frame->picture = picture;
  frame->hotspot = hotspot;
  return frame;
}

static void
test_pens (void)
{
  g_autoptr (TwRecord) frame =
      &frame_new (tw_test_picture ((const char *[]){ "........", "..12....", "........", NULL }), (TwPoint){ 0, 0 })
           ->base;
  g_autoptr (TwCanvas) wide = tw_frame_canvas_new ((TwFrame *) frame, TRUE, FALSE);
  g_autoptr (TwCanvas) hires = tw_frame_canvas_new ((TwFrame *) frame, FALSE, FALSE);
  g_autoptr (TwCanvas) blocks = tw_frame_canvas_new ((TwFrame *) frame, TRUE, TRUE);

  wide->symmetric_x = wide->symmetric_y = TRUE;
  tw_canvas_set (wide, (TwPoint){ 1, 0 }, tw_frame_pen (0));
  assert_canvas (wide, "00....00/..12..../00....00/");
  wide->symmetric_x = wide->symmetric_y = FALSE;
  tw_canvas_fill (wide, (TwPoint){ 2, 1 }, tw_frame_pen (7));
  assert_canvas (wide, "00....00/..72..../00....00/");
  hires->symmetric_x = TRUE;
  hires->mask = (TwRect){ 4, 0, 4, 3 };
  tw_canvas_line (hires, (TwPoint){ 0, 2 }, (TwPoint){ 4, 2 }, tw_frame_pen (15));
  assert_canvas (hires, "......../..12..../....f..f/");
  tw_canvas_shift (blocks, blocks->bounds, 1, 0);
  assert_canvas (blocks, "......../....12../......../");
}

static void
test_boxes (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  const TwId id = tw_puppet_add (project, "Imp", (TwRect){ 0, 0, 2, 2 }, RED);
  const TwId other = tw_frame_add_empty (project, id, NULL);
  TwSnapshot *snapshot = tw_project_peek (project);
  TwFrame *frame = tw_record_copy (tw_puppet_frame (project, id));
  const TwMark body = tw_frame_add_box (frame, TW_BOX_BODY, (TwRect){ 10, 10, 20, 20 });
  const TwMark weak = tw_frame_add_box (frame, TW_BOX_WEAK_POINT, (TwRect){ 14, 14, 4, 4 });
  TwBox *box = &g_array_index (frame->boxes, TwBox, body.index);

  g_assert_cmpuint (tw_mark_find (snapshot, frame, TW_MARK_BOX, (TwPoint){ 15, 15 }, 1, (TwMark){ 0 }).index, ==, 1);
  g_assert_cmpuint (tw_mark_find (snapshot, frame, TW_MARK_BOX, (TwPoint){ 15, 15 }, 1, body).index, ==, 0);
  g_assert_cmpint (tw_mark_find (snapshot, frame, TW_MARK_BOX, (TwPoint){ 8, 15 }, 1, body).kind, ==, TW_MARK_NONE);
  g_assert_cmpint (tw_box_find_edges (box, (TwPoint){ 20, 20 }, 1), ==, 0);
  g_assert_cmpint (tw_box_find_edges (box, (TwPoint){ 9, 29 }, 1), ==, TW_EDGE_LEFT | TW_EDGE_BOTTOM);
  tw_box_move_edges (box, TW_EDGE_LEFT | TW_EDGE_BOTTOM, 50, 3);
  assert_rect (tw_mark_bounds (snapshot, frame, body), (TwRect){ 29, 10, 1, 23 });

  frame->hotspot.x += 2;
  g_assert_true (tw_sprites_put (project, frame, NULL));
  for (int twice = 0; twice < 2; twice++)
    g_assert_true (tw_mark_copy_to_all (project, id, weak, NULL));
  g_assert_cmpuint (tw_puppet_frame (project, other)->boxes->len, ==, 1);
  assert_rect (tw_mark_bounds (snapshot, tw_puppet_frame (project, other), body), (TwRect){ 12, 14, 4, 4 });
}

static TwRect
bounds_in (TwProject *project, TwId frame, TwMarkKind kind)
{
  return tw_mark_bounds (tw_project_peek (project), tw_puppet_frame (project, frame), (TwMark){ kind, 0 });
}

static void
test_resize_and_flip (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  const TwId id = tw_puppet_add (project, "Imp", (TwRect){ 4, 38, 4, 4 }, RED);

  tw_puppet_add_point (project, id, (TwPoint){ 10, 20 });
  tw_puppet_add_limb (project, id, tw_puppet_add (project, "Horn", (TwRect){ 26, 39, 6, 3 }, GREEN));
  assert_rect (bounds_in (project, id, TW_MARK_LIMB), (TwRect){ 12, 17, 6, 3 });

  g_assert_false (tw_frames_resize (project, TW_KIND_FRAME, id, (TwPoint){ 48, 127 }, (TwPoint){ 0, 0 }, NULL));
  g_assert_true (tw_frames_resize (project, TW_KIND_FRAME, id, (TwPoint){ 54, 52 }, (TwPoint){ 1, 2 }, NULL));
  assert_rect (tw_picture_ink (&tw_puppet_frame (project, id)->picture), (TwRect){ 6, 48, 4, 4 });
  assert_rect (bounds_in (project, id, TW_MARK_HOTSPOT), (TwRect){ 26, 52, 2, 1 });
  assert_rect (bounds_in (project, id, TW_MARK_LIMB), (TwRect){ 14, 27, 6, 3 });

  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);

  g_assert_true (tw_frame_flip (project, id, FALSE, NULL));
  for (int i = 0; i < 54 * 52; i++)
    g_assert_cmpint (tw_puppet_pixel (tw_project_peek (project), id, i % 54, i / 54), ==,
                     tw_puppet_pixel (before, id, 53 - i % 54, i / 54));
  assert_rect (bounds_in (project, id, TW_MARK_POINT), (TwRect){ 40, 30, 2, 1 });
  g_assert_true (tw_frame_flip (project, id, TRUE, NULL));
  assert_rect (bounds_in (project, id, TW_MARK_LIMB), (TwRect){ 34, 22, 6, 3 });
}

/* From the hotspot. */
static int
pixel_of (const TwFrame *frame, int x, int y)
{
  const TwPoint at = { frame->hotspot.x + x, frame->hotspot.y + y };

  if (!tw_rect_contains ((TwRect){ 0, 0, frame->picture.width, frame->picture.height }, at))
    return TW_TRANSPARENT;
  return frame->picture.pixels[at.y * frame->picture.width + at.x];
}

static void
test_right_angles_are_exact (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_autoptr (GRand) dice = g_rand_new_with_seed (7);

  for (int unit = 1; unit <= 2; unit++) {
    g_autoptr (TwRecord) held = &frame_new (tw_test_noise_picture (dice, 20, 13, unit, 4), (TwPoint){ 6, 9 })->base;
    const TwFrame *frame = (TwFrame *) held;
    g_autoptr (GPtrArray) turned =
        tw_frame_rotate (tw_project_peek (project), frame, (TwRotation){ 4, 360, FALSE }, NULL);

    for (int i = 0; i < 40 * 40; i++) {
      const int x = i % 40 - 20, y = i / 40 - 20, colour = pixel_of (frame, x, y);

      g_assert_cmpint (pixel_of (turned->pdata[0], x, y), ==, colour);
      g_assert_cmpint (pixel_of (turned->pdata[2], unit - 1 - x, -y), ==, colour);
      if (unit == 1)
        g_assert_cmpint (pixel_of (turned->pdata[1], -y, x), ==, colour);
    }
  }
}

static void
test_rotation_frames (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  const TwId id = tw_puppet_add (project, "Turret", (TwRect){ 24, 20, 20, 1 }, RED);
  TwFrame *frame;

  tw_puppet_paint (project, id, (TwRect){ 40, 18, 6, 5 }, BLUE);
  frame = tw_record_copy (tw_puppet_frame (project, id));
  frame->hotspot = (TwPoint){ 24, 20 };
  tw_frame_add_point (frame, (TwPoint){ 42, 20 });
  tw_frame_add_box (frame, TW_BOX_ATTACK, (TwRect){ 40, 18, 6, 5 });
  g_assert_true (tw_sprites_put (project, frame, NULL));

  const TwId added = tw_frame_add_rotations (project, id, (TwRotation){ 16, -360, FALSE }, NULL);
  TwSnapshot *snapshot = tw_project_peek (project);
  const GArray *steps = ((const TwAnimation *) tw_snapshot_get (snapshot, TW_KIND_ANIMATION, added))->steps;

  g_assert_cmpuint (steps->len, ==, 16);
  g_assert_cmpuint (tw_puppets_count_unshown (snapshot), ==, 0);
  for (guint i = 0; i < steps->len; i++) {
    const TwFrame *turned = tw_puppet_frame (project, g_array_index (steps, TwAnimationStep, i).frame);
    const TwRect muzzle = bounds_in (project, turned->base.id, TW_MARK_POINT);

    g_assert_true (tw_picture_is_wide (&turned->picture));
    g_assert_cmpint (pixel_of (turned, 0, 0), ==, RED);
    g_assert_cmpint (tw_puppet_pixel (snapshot, turned->base.id, muzzle.x, muzzle.y), ==, BLUE);
    g_assert_true (tw_rect_overlaps (bounds_in (project, turned->base.id, TW_MARK_BOX), muzzle));
    if (i == 4) {
      g_assert_cmpstr (turned->base.name, ==, "Frame 1 -90°");
      for (int y = 0; y < 15; y++)
        g_assert_cmpint (pixel_of (turned, 0, -y), ==, RED);
    }
  }
  g_assert_true (tw_project_undo (project, NULL));
  g_assert_cmpuint (tw_snapshot_list (tw_project_peek (project), TW_KIND_FRAME).length, ==, 1);
}

static void
test_turning_about_the_middle (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  const TwId id = tw_puppet_add (project, "Blade", (TwRect){ 14, 10, 20, 4 }, RED);
  g_autoptr (GPtrArray) turned =
      tw_frame_rotate (tw_project_peek (project), tw_puppet_frame (project, id), (TwRotation){ 2, 90, TRUE }, NULL);
  const TwFrame *upright = turned->pdata[1];
  const TwRect ink = tw_picture_ink (&upright->picture);

  assert_rect ((TwRect){ ink.x - upright->hotspot.x, ink.y - upright->hotspot.y, ink.width, ink.height },
               (TwRect){ -2, -40, 4, 20 });
}

static void
test_rotation_refusals (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  const TwId id = tw_puppet_add (project, "Beam", (TwRect){ 0, 0, 2, 2 }, TW_TRANSPARENT);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (tw_frame_add_rotations (project, id, (TwRotation){ 8, 360, TRUE }, NULL), ==, TW_ID_NONE);
  g_assert_true (tw_frames_resize (project, TW_KIND_FRAME, id, (TwPoint){ 192, 4 }, (TwPoint){ 0, 0 }, NULL));
  tw_puppet_paint (project, id, (TwRect){ 0, 0, 180, 2 }, RED);
  g_assert_cmpuint (tw_frame_add_rotations (project, id, (TwRotation){ 1, 10, TRUE }, NULL), ==, TW_ID_NONE);
  g_assert_cmpuint (tw_frame_add_rotations (project, id, (TwRotation){ 2, 0, TRUE }, NULL), ==, TW_ID_NONE);
  g_assert_cmpuint (tw_frame_add_rotations (project, id, (TwRotation){ 4, 360, TRUE }, &error), ==, TW_ID_NONE);
  g_assert_error (error, TW_ERROR, TW_ERROR_TOO_LARGE);
  g_assert_cmpstr (tw_project_undo_label (project), ==, "Draw");
  g_assert_cmpuint (tw_frame_add_rotations (project, id, (TwRotation){ 2, 10, TRUE }, NULL), !=, TW_ID_NONE);
}

static TwGauge
read_gauge (TwProject *project, TwId frame, TwId player, TwId shot)
{
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_project_peek (project)));

  game->player = player;
  game->shot = shot;
  g_assert_true (tw_sprites_put (project, game, NULL));
  return tw_gauge_read (tw_project_peek (project), tw_puppet_frame (project, frame));
}

static void
test_gauge (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_autoptr (GFile) folder = g_file_new_for_path (TW_SOURCE_DIR "/data/projects/default-player");

  g_assert_true (tw_text_import (project, folder, NULL));

  const TwId fox = ((const TwRecord *) tw_snapshot_list (tw_project_peek (project), TW_KIND_SPRITE).items[0])->id;
  const TwId boss = tw_puppet_add (project, "Boss", (TwRect){ 0, 0, 8, 21 }, RED);
  const TwId shot = tw_puppet_frame (project, tw_puppet_add (project, "Shot", (TwRect){ 0, 0, 2, 2 }, RED))->base.owner;

  tw_puppet_paint (project, boss, (TwRect){ 8, 0, 8, 21 }, GREEN);

  g_auto (TwGauge) by_default = read_gauge (project, boss, TW_ID_NONE, TW_ID_NONE);
  g_auto (TwGauge) armed = read_gauge (project, boss, fox, shot);
  g_auto (TwGauge) as_player = read_gauge (project, boss, tw_puppet_frame (project, boss)->base.owner, shot);

  g_assert_cmpuint (armed.peak, ==, 2);
  g_assert_cmpuint (tw_gauge_load (&armed, 10), ==, 2);
  g_assert_cmpuint (tw_gauge_load (&armed, 30), ==, 0);
  g_assert_cmpuint (by_default.player, ==, armed.player);
  g_assert_cmpuint (by_default.shots, ==, 0);
  g_assert_cmpuint (armed.shots, ==, C64_MAX_SHOTS);
  g_assert_cmpuint (as_player.player, ==, 0);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/studio/pens", test_pens);
  g_test_add_func ("/studio/boxes", test_boxes);
  g_test_add_func ("/studio/resize-and-flip", test_resize_and_flip);
  g_test_add_func ("/studio/right-angles-are-exact", test_right_angles_are_exact);
  g_test_add_func ("/studio/rotation-frames", test_rotation_frames);
  g_test_add_func ("/studio/turning-about-the-middle", test_turning_about_the_middle);
  g_test_add_func ("/studio/rotation-refusals", test_rotation_refusals);
  g_test_add_func ("/studio/gauge", test_gauge);
  return g_test_run ();
}

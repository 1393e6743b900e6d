/* Cutting parts, composing limbs, and the multiplexer's load. */
#include "model/sprites/parts.h"

#include "model/sprites/compose.h"
#include "model/sprites/multiplex.h"
#include "tests/features/sprites/pictures.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define ROWS(...) ((const char *[]){ __VA_ARGS__, NULL })
#define HIRES(left, top, own)                                                                                          \
  {                                                                                                                    \
    .x = (left), .y = (top), .colour = (own)                                                                           \
  }
#define MULTICOLOUR(left, top, own)                                                                                    \
  {                                                                                                                    \
    .x = (left), .y = (top), .colour = (own), .multicolour = TRUE                                                      \
  }

typedef struct {
  const char *name, *row;
  guint count;
  TwPart parts[2];
  guint8 first_bytes[2]; /* of each part's image, on the picture's row */
  const char *wrong;
  guint strays;
} Cut;

static const Cut cuts[] = {
  { "hires", "2.22", 1, { HIRES (0, 0, 2) }, { 0xb0 }, "....", 0 },
  { "multicolour", "1122..00", 1, { MULTICOLOUR (0, 0, 2) }, { 0x63 }, "........", 0 },
  { "expanded", "22..22", 1, { { .colour = 2, .expanded = TRUE } }, { 0xa0 }, "......", 0 },
  { "offset", "22", 1, { HIRES (-3, -20, 2) }, { 0x18 }, "..", 0 },
  { "other-colour", "2300", 1, { HIRES (0, 0, 2) }, { 0x80 }, ".xxx", 0 },
  { "half-a-wide-pixel", "2.", 1, { MULTICOLOUR (0, 0, 2) }, { 0x80 }, ".x", 0 },
  { "beyond-the-edge", "2", 1, { MULTICOLOUR (0, 0, 2) }, { 0x80 }, ".", 1 },
  { "front-takes-first", "0022", 2, { HIRES (0, 0, 0), MULTICOLOUR (0, -1, 2) }, { 0xc0, 0x20 }, "....", 0 },
  { "overlay", "72", 2, { HIRES (0, 0, 7), MULTICOLOUR (0, 0, 2) }, { 0x80, 0x80 }, "..", 0 },
  { "overlay-at-another-y", "72", 2, { HIRES (0, -1, 7), MULTICOLOUR (0, 0, 2) }, { 0x80, 0x80 }, "x.", 0 },
  { "overlay-behind", "72", 2, { MULTICOLOUR (0, 0, 2), HIRES (0, 0, 7) }, { 0x80, 0x00 }, "x.", 0 },
};

static void
test_cut (gconstpointer data)
{
  const Cut *cut = data;
  g_auto (TwPicture) picture = tw_test_picture (ROWS (cut->row));
  g_autoptr (GArray) parts = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (TwPart)), cut->parts, cut->count);
  TwSpriteImage images[2];
  guint8 wrong[8];
  guint count = tw_cut_parts (&picture, parts, (int[]){ 1, 0 }, images, wrong);

  for (guint i = 0; i < cut->count; i++) {
    const int start = -cut->parts[i].y * TW_PART_ROW_BYTES;
    TwSpriteImage expected = { 0 };

    expected.bytes[start] = cut->first_bytes[i];
    g_assert_cmpmem (&images[i], sizeof expected, &expected, sizeof expected);
  }
  for (int x = 0; x < picture.width; x++) {
    g_assert_cmpint (wrong[x], ==, cut->wrong[x] == 'x');
    count -= wrong[x];
  }
  g_assert_cmpuint (count, ==, cut->strays);
}

static void
test_mirror (void)
{
  const TwSpriteImage image = { { 0x60, 0x00, 0x01, 0xc0 } };
  const TwSpriteImage hires = tw_mirror_image (&image, FALSE), multicolour = tw_mirror_image (&image, TRUE);

  g_assert_cmpmem (hires.bytes, 6, "\x80\x00\x06\x00\x00\x03", 6);
  g_assert_cmpmem (multicolour.bytes, 6, "\x40\x00\x09\x00\x00\x03", 6);
}

static TwFrame *
new_frame (TwProject *project, const char *const *rows, TwPoint hotspot)
{
  const TwList sprites = tw_snapshot_list (tw_project_peek (project), TW_KIND_SPRITE);
  const TwId sprite = sprites.length > 0 ? ((const TwRecord *) sprites.items[0])->id
                                         : tw_test_put (project, tw_record_new (TW_KIND_SPRITE, TW_ID_NONE, "Robot"));
  TwFrame *frame = tw_record_new (TW_KIND_FRAME, sprite, "");

  tw_picture_clear (&frame->picture);
  frame->picture = tw_test_picture (rows);
  frame->hotspot = hotspot;
  return frame;
}

static void
add_point (TwFrame *frame, const char *name, int x, int y)
{
  g_array_append_vals (frame->connect_points, &(TwConnectPoint){ g_strdup (name), x, y }, 1);
}

static TwLimb *
add_limb (TwFrame *frame, TwId source, const char *point)
{
  g_array_append_vals (frame->limbs, &(TwLimb){ .frame = source, .point = g_strdup (point) }, 1);
  return &g_array_index (frame->limbs, TwLimb, frame->limbs->len - 1);
}

/* Puts the frame, and checks what it shows. */
static TwComposedFrame
compose (TwProject *project, TwFrame *frame, const char *const *rows)
{
  g_auto (TwPicture) expected = tw_test_picture (rows);
  TwComposedFrame composed;

  tw_test_put (project, frame);
  composed = tw_frame_compose (tw_project_peek (project), frame);
  g_assert_cmpmem (composed.picture.pixels, composed.picture.width * composed.picture.height, expected.pixels,
                   expected.width * expected.height);
  return composed;
}

static void
test_limbs_carry_limbs (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  TwFrame *legs = new_frame (project, ROWS ("........", "........", "2222...."), (TwPoint){ 0, 3 });
  TwFrame *torso = new_frame (project, ROWS ("33", "33"), (TwPoint){ 0, 1 });
  TwFrame *gun = new_frame (project, ROWS ("444444"), (TwPoint){ 0, 0 });
  g_auto (TwComposedFrame) composed = { 0 };
  const TwConnectPoint *muzzle;

  add_point (legs, "hip", 2, 2);
  add_point (legs, "muzzle", 0, 0);
  add_point (torso, "hand", 2, 0);
  add_point (gun, "Muzzle", 6, 0);
  add_limb (legs, tw_test_put (project, torso), "HIP");
  add_limb (legs, tw_test_put (project, gun), "hand")->y = -1;
  composed = compose (project, legs, ROWS ("....4444", "..33....", "2233...."));
  muzzle = tw_composed_frame_find_point (&composed, "muzzle");
  g_assert_true (composed.whole);
  g_assert_true (muzzle->x == 10 && muzzle->y == 0);
  g_assert_null (tw_composed_frame_find_point (&composed, "tail"));
}

static void
test_limb_mirrored_behind (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  TwFrame *body = new_frame (project, ROWS ("....22.."), (TwPoint){ 4, 0 });
  TwFrame *arm = new_frame (project, ROWS ("334456"), (TwPoint){ 0, 0 });
  g_auto (TwComposedFrame) composed = { 0 };
  TwLimb *limb;

  g_array_append_vals (arm->boxes, &(TwBox){ TW_BOX_ATTACK, 2, 0, 3, 1 }, 1);
  add_point (arm, "hand", 4, 0);
  limb = add_limb (body, tw_test_put (project, arm), "no such point");
  limb->mirrored = limb->behind = TRUE;
  composed = compose (project, body, ROWS ("654422.."));
  g_assert_cmpmem (composed.boxes->data, sizeof (TwBox), (&(TwBox){ TW_BOX_ATTACK, 1, 0, 3, 1 }), sizeof (TwBox));
  g_assert_cmpint (tw_composed_frame_find_point (&composed, "hand")->x, ==, 0);
}

static void
test_limbs_left_out (void)
{
  for (int fault = 0; fault < 3; fault++) {
    g_autoptr (TwProject) project = tw_project_new ();
    TwFrame *body = new_frame (project, ROWS ("22.."), (TwPoint){ 2, 0 });
    const TwId arm = tw_test_put (project, new_frame (project, ROWS ("3"), (TwPoint){ 0, 0 }));
    const TwId left_out[] = { TW_ID_NONE, body->base.id, arm };
    g_auto (TwComposedFrame) composed = { 0 };

    for (int i = 0; i < (fault == 2 ? TW_MAX_LIMBS : 1); i++)
      add_limb (body, arm, "");
    add_limb (body, left_out[fault], "")->x = 1;
    composed = compose (project, body, ROWS ("223."));
    g_assert_false (composed.whole);
  }
}

static void
test_peak (void)
{
  int line;

  g_assert_cmpuint (tw_multiplex_peak (NULL, 0, &line), ==, 0);
  g_assert_cmpuint (tw_multiplex_peak ((int[]){ 21, 0, 42 }, 3, &line), ==, 1);
  g_assert_cmpuint (tw_multiplex_peak ((int[]){ 20, 0, 40, 5 }, 4, &line), ==, 3);
  g_assert_cmpint (line, ==, 20);
}

static void
test_load_counts_handovers (void)
{
  static const int row[] = { 50, 50, 50 };
  int line;

  g_assert_cmpuint (tw_multiplex_peak_load ((int[]){ 0, 25 }, 2, &line), ==, 2);
  g_assert_cmpuint (tw_multiplex_peak_load ((int[]){ 0, 26 }, 2, &line), ==, 1);
  g_assert_cmpuint (tw_multiplex_load (row, 3, 41), ==, 0);
  g_assert_cmpuint (tw_multiplex_load (row, 3, 42), ==, 1);
  g_assert_cmpuint (tw_multiplex_load (row, 3, 45), ==, 2);
  g_assert_cmpuint (tw_multiplex_load (row, 3, 71), ==, 3);
  g_assert_cmpuint (tw_multiplex_load (row, 3, 72), ==, 0);
}

static void
test_peak_load_is_the_first_highest (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint count = 1; count <= C64_MAX_SPRITES; count++) {
    int tops[C64_MAX_SPRITES], peak_line;
    guint peak;

    for (guint i = 0; i < count; i++)
      tops[i] = g_rand_int_range (rand, -20, 120);
    peak = tw_multiplex_peak_load (tops, count, &peak_line);
    g_assert_cmpuint (tw_multiplex_load (tops, count, peak_line), ==, peak);
    for (int line = -100; line < 150; line++)
      g_assert_cmpuint (tw_multiplex_load (tops, count, line) + (line < peak_line), <=, peak);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cuts); i++) {
    g_autofree char *path = g_strconcat ("/cut/", cuts[i].name, NULL);

    g_test_add_data_func (path, &cuts[i], test_cut);
  }
  g_test_add_func ("/mirror", test_mirror);
  g_test_add_func ("/limbs/carry-limbs", test_limbs_carry_limbs);
  g_test_add_func ("/limbs/mirrored-behind", test_limb_mirrored_behind);
  g_test_add_func ("/limbs/left-out", test_limbs_left_out);
  g_test_add_func ("/multiplex/peak", test_peak);
  g_test_add_func ("/multiplex/load-counts-handovers", test_load_counts_handovers);
  g_test_add_func ("/multiplex/peak-load-is-the-first-highest", test_peak_load_is_the_first_highest);
  return g_test_run ();
}

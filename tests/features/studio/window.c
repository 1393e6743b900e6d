/* The Sprites page by mouse and keys, checked in the project file and on screen. */
#include "exporters/compile/sprite-cost.h"
#include "model/graphics/palette.h"
#include "tests/features/studio/puppets.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/support/support.h"

#define GREEN 5
#define YELLOW 7
#define MAGENTA 0xff00ff

typedef struct {
  TwFixture *fixture;
  TwGui *gui;
  TwGuiView view;
  TwId crab, claw; /* their first frames */
} Session;

static const TwFrame *
read_frame (Session *session, TwId frame)
{
  return tw_snapshot_get (tw_fixture_read (session->fixture), TW_KIND_FRAME, frame);
}

static int
read_pixel (Session *session, TwId frame, int x, int y)
{
  return tw_puppet_pixel (tw_fixture_read (session->fixture), frame, x, y);
}

static guint
read_unshown (Session *session)
{
  return tw_puppets_count_unshown (tw_fixture_read (session->fixture));
}

static guint32
shown_at (Session *session, int x, int y)
{
  return tw_gui_pixel (session->gui, tw_gui_view_point (&session->view, x, y));
}

static void
await_canvas (Session *session, int width, int height)
{
  session->view = tw_gui_await_fit (session->gui, "Frame canvas", (TwRect){ 0, 0, width, height });
}

static void
drag (Session *session, const char *keys, TwPoint from, TwPoint to)
{
  tw_gui_press (session->gui, keys);
  tw_gui_drag (session->gui, 1, tw_gui_view_point (&session->view, from.x, from.y),
               tw_gui_view_point (&session->view, to.x, to.y));
}

static TwId
new_frame (Session *session)
{
  const guint count = tw_fixture_count (session->fixture, TW_KIND_FRAME);

  return ((const TwRecord *) tw_fixture_nth (session->fixture, TW_KIND_FRAME, count - 1))->id;
}

static void
draw_body (Session *session)
{
  TwGui *gui = session->gui;

  tw_gui_click (gui, "Create a Sprite…");
  tw_gui_fill_in (gui, "New Sprite", "Crab <b>&\t48\t30");
  await_canvas (session, 48, 30);
  session->crab = new_frame (session);
  tw_gui_click (gui, "Green");
  drag (session, "shift+x shift+p", (TwPoint){ 11, 14 }, (TwPoint){ 23, 29 });
  TW_GUI_WAIT (gui, read_pixel (session, session->crab, 37, 14) == GREEN);
  g_assert_cmpint (read_pixel (session, session->crab, 10, 14), ==, GREEN);
  g_assert_cmpuint (read_unshown (session), ==, 0);
  drag (session, "shift+x j", (TwPoint){ 36, 14 }, (TwPoint){ 36, 14 });
  tw_gui_click (gui, "Point Name");
  tw_gui_press (gui, "ctrl+a");
  tw_gui_enter (gui, "arm");
  tw_gui_wait_for (gui, "Point “arm”");

  tw_gui_click (gui, "Boxes (K)");
  drag (session, "k", (TwPoint){ 10, 16 }, (TwPoint){ 29, 29 });
  tw_gui_wait_for (gui, "Body box, 20 × 14");
  drag (session, "k", (TwPoint){ 29, 22 }, (TwPoint){ 37, 22 });
  tw_gui_wait_for (gui, "Body box, 28 × 14");
  tw_gui_click (gui, "Box Kind");
  tw_gui_click (gui, "Weak point");
  TW_GUI_WAIT (gui, g_array_index (read_frame (session, session->crab)->boxes, TwBox, 0).kind == TW_BOX_WEAK_POINT);
}

static void
add_limb (Session *session)
{
  TwGui *gui = session->gui;

  tw_gui_click (gui, "New Sprite*");
  tw_gui_fill_in (gui, "New Sprite", "Claw\t8\t8");
  await_canvas (session, 8, 8);
  session->claw = new_frame (session);
  drag (session, "f", (TwPoint){ 1, 1 }, (TwPoint){ 1, 1 });
  tw_gui_click (gui, "Crab <b>&, sprite");
  tw_gui_click (gui, "Add a Limb");
  tw_gui_click (gui, "Claw: Frame 1");
  await_canvas (session, 48, 30);
  TW_GUI_WAIT (gui, read_pixel (session, session->crab, 32, 6) == GREEN);
  drag (session, "v", (TwPoint){ 34, 8 }, (TwPoint){ 38, 6 });
  TW_GUI_WAIT (gui, read_pixel (session, session->crab, 43, 4) == GREEN);
  tw_gui_press (gui, "b");
  tw_gui_move (gui, tw_gui_view_point (&session->view, 40, 6));
  tw_gui_wait_for (gui, "*A limb is in front*");
  tw_gui_move (gui, tw_gui_view_point (&session->view, 20, 20));
  tw_gui_wait_for (gui, "*20, 20 green · Right click*");
  drag (session, "v", (TwPoint){ 40, 6 }, (TwPoint){ 40, 6 });

  tw_gui_click (gui, "Edit the Limb’s Own Frame");
  await_canvas (session, 8, 8);
  tw_gui_click (gui, "Yellow");
  drag (session, "g", (TwPoint){ 1, 1 }, (TwPoint){ 1, 1 });
  TW_GUI_WAIT (gui, read_pixel (session, session->crab, 43, 4) == YELLOW);
  g_assert_cmpuint (read_unshown (session), ==, 0);
  tw_gui_press (gui, "shift+Delete");
  tw_gui_wait_for (gui, "The frame “Frame 1” of “Crab <b>&” loses a limb.");
  tw_gui_click (gui, "Cancel");
  tw_gui_click (gui, "Crab <b>&, sprite");
  await_canvas (session, 48, 30);
}

static void
handle_parts (Session *session)
{
  TwGui *gui = session->gui;

  tw_gui_click (gui, "Sprite Menu");
  tw_gui_click (gui, "Use as the Player");
  tw_gui_wait_for (gui, "Player 0");
  drag (session, "a", (TwPoint){ 12, 28 }, (TwPoint){ 12, 28 });
  tw_gui_wait_for (gui, "Part Colour");
  tw_gui_press (gui, "Delete");
  tw_gui_wait_for (gui, "* not shown");
  TW_GUI_WAIT (gui, shown_at (session, 12, 27) == MAGENTA);

  /* The problem leads back here from another page and another sprite. */
  tw_gui_click (gui, "Claw, sprite");
  tw_gui_press (gui, "alt+1 F9");
  tw_gui_click (gui, "*rame*Frame 1*");
  tw_gui_wait_for (gui, "48 × 30 pixels*");
  tw_gui_press (gui, "F9");
  tw_gui_click (gui, "Game");

  const TwPoint title = tw_gui_middle (gui, "Colour 1");

  tw_gui_click_at (gui, 1, (TwPoint){ title.x + 120, title.y });
  tw_gui_press (gui, "Down Down Return");
  TW_GUI_WAIT (gui, read_unshown (session) == 0);
  tw_gui_press (gui, "ctrl+z");
  tw_gui_click (gui, "Parts");
  tw_gui_wait_for (gui, "* not shown");
  tw_gui_press (gui, "0");
  await_canvas (session, 48, 30);
  tw_gui_click (gui, "Cover");
  TW_GUI_WAIT (gui, read_unshown (session) == 0);
  drag (session, "a", (TwPoint){ 12, 28 }, (TwPoint){ 12, 27 });
  tw_gui_wait_for (gui, "Part *pinned");
  tw_gui_press (gui, "ctrl+z b");
}

static void
animate (Session *session)
{
  TwGui *gui = session->gui;
  const guint32 yellow = tw_palette_default ()->rgb[YELLOW];

  tw_gui_press (gui, "alt+a");
  tw_gui_fill_in (gui, "New Animation", "snap");
  tw_gui_press (gui, "alt+b");
  tw_gui_wait_for (gui, "Step 2: Frame 2");
  TW_GUI_WAIT (gui, shown_at (session, 40, 8) != yellow);
  tw_gui_click (gui, "Loop");
  tw_gui_click (gui, "Ping-pong");
  TW_GUI_WAIT (gui, ((const TwAnimation *) tw_fixture_find (session->fixture, TW_KIND_ANIMATION, "snap"))->repeat ==
                        TW_REPEAT_PING_PONG);

  /* A faint yellow has less blue than the grey behind it. */
  tw_gui_press (gui, "F3");
  TW_GUI_WAIT (gui, shown_at (session, 40, 8) >> 16 > (shown_at (session, 40, 8) & 0xff));
  tw_gui_press (gui, "F3 comma F4");
  await_canvas (session, 2 * 48 + 8, 30);
  TW_GUI_WAIT (gui, shown_at (session, 48 + 8 + 47 - 40, 8) == yellow);
  tw_gui_press (gui, "F4 F7");
  TW_GUI_WAIT (gui, shown_at (session, 48 + 8 + 47 - 40, 8) != yellow);

  g_autoptr (TwSnapshot) held = tw_snapshot_ref (tw_fixture_read (session->fixture));
  const TwFrame *second = tw_snapshot_find (held, TW_KIND_FRAME, "Frame 2");

  /* The first press on the frame beside chooses it, and the second draws. */
  for (int i = 0; i < 2; i++)
    drag (session, "b", (TwPoint){ 48 + 8 + 10, 5 }, (TwPoint){ 48 + 8 + 10, 5 });
  TW_GUI_WAIT (gui, read_pixel (session, second->base.id, 10, 5) == YELLOW);
}

static void
reshape (Session *session)
{
  TwGui *gui = session->gui;

  tw_gui_click (gui, "Claw, sprite");
  tw_gui_press (gui, "c");
  tw_gui_fill_in (gui, "Canvas Size", "12\t10");
  TW_GUI_WAIT (gui, read_frame (session, session->claw)->picture.width == 12);
  tw_gui_press (gui, "shift+r");
  tw_gui_fill_in (gui, "Generate Rotations", "4\t90");
  tw_gui_wait_for (gui, "Step 4: Frame 1 90°");
  tw_gui_click (gui, "Step Duration");
  tw_gui_press (gui, "ctrl+a");
  tw_gui_enter (gui, "25");
  tw_gui_wait_for (gui, "0.50 s");
}

static void
test_studio (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  Session session = { &fixture, .gui = gui };

  tw_gui_click (gui, "Sprites");
  draw_body (&session);
  add_limb (&session);
  handle_parts (&session);
  animate (&session);
  reshape (&session);
}

static guint
hash_of (TwGui *gui, TwRect rect)
{
  guint hash = 0;

  for (int y = rect.y; y < rect.y + rect.height; y += 3)
    for (int x = rect.x; x < rect.x + rect.width; x += 3)
      hash = hash * 31 + tw_gui_pixel (gui, (TwPoint){ x, y });
  return hash;
}

static void
test_preview (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new_starter ();
  const TwRecord *boss = tw_snapshot_find (fixture.original, TW_KIND_SPRITE, "Furnace Warden");
  g_autofree char *bytes = g_strdup_printf ("%zu bytes", tw_sprite_cost (fixture.original, boss->id));
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  TwRect whole, edge;
  guint seen;

  tw_gui_click (gui, "Sprites");
  tw_gui_click (gui, "Furnace Warden, sprite");
  tw_gui_wait_for (gui, bytes);
  tw_gui_wait_for (gui, "The frame fits. While the player and shots*");
  whole = tw_gui_wait_for (gui, "Preview. Drag*");
  for (int step = 0; step < 3; step++) {
    seen = hash_of (gui, whole);
    TW_GUI_WAIT (gui, hash_of (gui, whole) != seen);
  }

  /* Left of the boss there is only the backdrop. */
  edge = (TwRect){ whole.x, whole.y, 24, whole.height };
  seen = hash_of (gui, edge);
  tw_gui_click (gui, "Furnace Hall");
  tw_gui_click (gui, "Forest Edge");
  TW_GUI_WAIT (gui, hash_of (gui, edge) != seen);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/studio/window", test_studio);
  g_test_add_func ("/studio/preview", test_preview);
  return g_test_run ();
}

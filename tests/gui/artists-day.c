/* An artist's day with the starter game: by mouse and keys, from importing a sheet to meeting the sprite in VICE. */
#include "tests/features/sprite-files/sheets.h"
#include "tests/features/studio/puppets.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/support/support.h"
#include "tests/vice/game.h"

#define CELLS 3
#define CYAN 3
#define LONGEST_WAIT 200 /* video frames */

typedef struct {
  TwFixture fixture;
  TwGui *gui;
  TwGuiView view;
  TwSnapshot *state; /* the file, after the last step */
  TwId sprite;
} Day;

/* Waits for an edit to reach the file, as an undo step of this name. */
static void
step (Day *day, const char *name)
{
  g_autofree char *button = g_strdup_printf ("Undo %s (*", name);

  tw_gui_wait_for (day->gui, button);
  TW_GUI_WAIT (day->gui, !tw_snapshot_equal (tw_fixture_read (&day->fixture), day->state));
  tw_snapshot_unref (day->state);
  day->state = tw_snapshot_ref (tw_fixture_read (&day->fixture));
  g_assert_cmpuint (tw_puppets_count_unshown (day->state), ==, 0);
}

static const TwFrame *
frame_at (const Day *day, guint position)
{
  return tw_snapshot_children (day->state, TW_KIND_FRAME, day->sprite).items[position];
}

static void
drag (const Day *day, TwPoint from, TwPoint to)
{
  tw_gui_drag (day->gui, 1, tw_gui_view_point (&day->view, from.x, from.y), tw_gui_view_point (&day->view, to.x, to.y));
}

static void
import_sheet (Day *day)
{
  g_auto (TwPicture) sheet = tw_test_creatures (CELLS);
  g_autofree char *path = tw_test_path ("imp.png");

  tw_test_save_sheet ("imp.png", &sheet);
  tw_gui_click (day->gui, "Sprites");
  tw_gui_click (day->gui, "Import a Sprite (*");
  tw_gui_choose_file (day->gui, "Import a Sprite", path);
  tw_gui_wait_for (day->gui, "3 frames of 24 × 21*");
  tw_gui_click (day->gui, "Import");
  step (day, "Import*");
  day->sprite = ((const TwRecord *) tw_snapshot_find (day->state, TW_KIND_SPRITE, "imp"))->id;
  tw_gui_wait_for (day->gui, "24 × 21 pixels*");
  day->view = tw_gui_await_fit (day->gui, "Frame canvas", (TwRect){ 0, 0, TW_PART_WIDTH, TW_PART_HEIGHT });
}

/* A hires line in a fourth colour, which takes a part of its own. */
static void
draw (Day *day)
{
  const guint parts = frame_at (day, 0)->parts->len;

  tw_gui_click (day->gui, "Cyan");
  tw_gui_press (day->gui, "w l");
  drag (day, (TwPoint){ 5, 8 }, (TwPoint){ 14, 17 });
  step (day, "Draw Line");
  g_assert_cmpint (tw_puppet_pixel (day->state, frame_at (day, 0)->base.id, 9, 12), ==, CYAN);
  g_assert_cmpint (tw_puppet_pixel (day->state, frame_at (day, 0)->base.id, 8, 12), !=, CYAN);
  g_assert_cmpuint (frame_at (day, 0)->parts->len, >, parts);
}

static void
animate (Day *day)
{
  const TwAnimation *stand;

  tw_gui_click (day->gui, "New Animation (*");
  tw_gui_fill_in (day->gui, "New Animation", "stand");
  step (day, "New Animation");
  tw_gui_click (day->gui, "frame 2, frame");
  tw_gui_click (day->gui, "Add the Frame to the Animation*");
  step (day, "Add Step");
  stand = tw_snapshot_children (day->state, TW_KIND_ANIMATION, day->sprite).items[0];
  g_assert_cmpuint (g_array_index (stand->steps, TwAnimationStep, 1).frame, ==, frame_at (day, 2)->base.id);
}

static void
set_box (Day *day)
{
  const GArray *boxes;

  tw_gui_click (day->gui, "Boxes (K)");
  tw_gui_do (day->gui, "keydown shift");
  drag (day, (TwPoint){ 6, 6 }, (TwPoint){ 17, 20 });
  tw_gui_do (day->gui, "keyup shift");
  step (day, "Set Box");
  boxes = frame_at (day, 2)->boxes;
  g_assert_cmpmem (&g_array_index (boxes, TwBox, boxes->len - 1), sizeof (TwBox),
                   (&(TwBox){ TW_BOX_BODY, 6, 6, 12, 15 }), sizeof (TwBox));
}

static void
undo_and_redo (const Day *day, TwFixture *fixture)
{
  tw_gui_press (day->gui, "ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
  TW_GUI_WAIT (day->gui, tw_snapshot_equal (tw_fixture_read (fixture), fixture->original));
  tw_gui_press (day->gui, "ctrl+y ctrl+y ctrl+y ctrl+y ctrl+y ctrl+y");
  TW_GUI_WAIT (day->gui, tw_snapshot_equal (tw_fixture_read (fixture), day->state));
}

static gboolean
shows_at (const TwVicePicture *screen, const TwPicture *picture, int left, int top)
{
  for (int i = 0; i < picture->width * picture->height; i++) {
    if (picture->pixels[i] != TW_TRANSPARENT &&
        picture->pixels[i] != tw_vice_pixel (screen, left + i % picture->width, top + i / picture->width))
      return FALSE;
  }
  return TRUE;
}

static gboolean
shows (TwVice *vice, const TwPicture *picture)
{
  g_autoptr (TwVicePicture) screen = tw_vice_picture (vice);

  for (int y = 0; y <= C64_VIEW_HEIGHT - picture->height; y++) {
    for (int x = 0; x <= C64_VIEW_WIDTH - picture->width; x++) {
      if (shows_at (screen, picture, C64_VIEW_LEFT + x, C64_VIEW_TOP + y))
        return TRUE;
    }
  }
  return FALSE;
}

static void
play (const Day *day, guint16 port)
{
  g_autoptr (TwVice) vice = NULL;

  tw_gui_press (day->gui, "F5");
  vice = tw_vice_attach (port);
  tw_game_await_play (vice);
  for (guint position = 0; position < CELLS; position += 2) {
    for (int waited = 0; !shows (vice, &frame_at (day, position)->picture); waited++) {
      g_assert_cmpint (waited, <, LONGEST_WAIT);
      tw_game_step (vice);
    }
    g_assert_false (shows (vice, &frame_at (day, 2 - position)->picture));
  }
}

static void
test_day (void)
{
  const guint16 port = tw_vice_free_port ();
  g_autofree char *monitor = tw_vice_monitor_options (port);
  g_autofree char *options = g_strconcat ("TILEWRIGHT_VICE_OPTIONS=-console -sounddev dummy -warp ", monitor, NULL);
  Day day = { .fixture = tw_fixture_new_starter () };

  day.state = tw_snapshot_ref (day.fixture.original);
  day.gui = tw_gui_start (day.fixture.path, (const char *const[]){ options, NULL });
  import_sheet (&day);
  draw (&day);
  animate (&day);
  set_box (&day);
  tw_gui_click (day.gui, "Sprite Menu");
  tw_gui_click (day.gui, "Use as the Player");
  step (&day, "Change Player");
  undo_and_redo (&day, &day.fixture);
  play (&day, port);
  tw_gui_quit (day.gui);
  tw_snapshot_unref (day.state);
  tw_fixture_clear (&day.fixture);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  g_test_add_func ("/artists-day", test_day);
  return g_test_run ();
}

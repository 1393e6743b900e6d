#include "tests/vice/game.h"

#define VIC 0xd000
#define VIC_X_HIGH 0x10
#define VIC_ENABLE 0x15
#define VIC_EXPAND_X 0x1d
#define BLACK_MODE 0x60
#define MAX_HIDDEN_FRAMES 100

static int
byte_at (const guint8 *zero_page, const char *label)
{
  return zero_page[tw_engine_address (label)];
}

static int
word_at (const guint8 *zero_page, const char *label)
{
  return byte_at (zero_page, label) | zero_page[tw_engine_address (label) + 1] << 8;
}

static void
read_sprites (TwVice *vice, TwRect *sprites)
{
  guint8 vic[VIC_EXPAND_X + 1];

  tw_vice_read (vice, TW_VICE_IO, VIC, vic, sizeof vic);
  for (int i = 0; i < C64_MAX_PLAYER_PARTS; i++) {
    if (vic[VIC_ENABLE] >> i & 1)
      sprites[i] =
          (TwRect){ vic[2 * i] + (vic[VIC_X_HIGH] >> i & 1) * 256 - C64_VIEW_LEFT, vic[2 * i + 1] + 1 - C64_VIEW_TOP,
                    TW_PART_WIDTH << (vic[VIC_EXPAND_X] >> i & 1), TW_PART_HEIGHT };
  }
}

TwGameFrame
tw_game_step (TwVice *vice)
{
  TwGameFrame frame = { 0 };
  guint8 zero_page[256];
  C64Place place;

  tw_vice_run_to (vice, tw_engine_address ("show_frame"));
  tw_vice_read (vice, TW_VICE_RAM, 0, zero_page, sizeof zero_page);
  tw_vice_read (vice, TW_VICE_RAM, tw_engine_address ("destination"), &place, sizeof place);
  read_sprites (vice, frame.sprites);
  frame.visible = (byte_at (zero_page, "shown_control_y") & BLACK_MODE) == 0;
  frame.camera = (TwPoint){ word_at (zero_page, "shown_x"), word_at (zero_page, "shown_y") };
  frame.missed = byte_at (zero_page, "frames_missed");
  frame.player = (TwPoint){ word_at (zero_page, "player_x") / C64_PIXEL, word_at (zero_page, "player_y") / C64_PIXEL };
  frame.state = byte_at (zero_page, "player_state");
  frame.level_file = place.level[0];
  frame.area_index = place.area[0];
  return frame;
}

TwGameFrame
tw_game_await_play (TwVice *vice)
{
  TwGameFrame frame = tw_game_step (vice);

  for (int i = 0; !frame.visible; i++) {
    g_assert_cmpint (i, <, MAX_HIDDEN_FRAMES);
    frame = tw_game_step (vice);
  }
  return frame;
}

static gboolean
is_under_sprite (const TwGameFrame *frame, int x, int y)
{
  for (int i = 0; i < C64_MAX_PLAYER_PARTS; i++) {
    const TwRect *sprite = &frame->sprites[i];

    if (x >= sprite->x && x < sprite->x + sprite->width && y >= sprite->y && y < sprite->y + sprite->height)
      return TRUE;
  }
  return FALSE;
}

void
tw_game_assert_view (TwVice *vice, const TwGameFrame *frame, const TwPicture *area)
{
  g_autoptr (TwVicePicture) picture = tw_vice_picture (vice);

  g_assert_true (frame->visible);
  g_assert_cmpint (frame->camera.x + C64_VIEW_WIDTH, <=, area->width);
  for (int y = 0; y < C64_VIEW_HEIGHT; y++) {
    for (int x = 0; x < C64_VIEW_WIDTH; x++) {
      int area_y = frame->camera.y + y;
      int wanted = area_y < area->height ? area->pixels[area_y * area->width + frame->camera.x + x] : 0;
      int shown = tw_vice_pixel (picture, C64_VIEW_LEFT + x, C64_VIEW_TOP + y);

      if (shown != wanted && !is_under_sprite (frame, x, y)) {
        tw_vice_save_png (vice, TW_BUILD_DIR "/wrong-view.png");
        g_error ("with the camera at %d,%d, the view's pixel %d,%d is colour %d, not %d: see wrong-view.png in the "
                 "build folder",
                 frame->camera.x, frame->camera.y, x, y, shown, wanted);
      }
    }
  }
}

TwVice *
tw_game_start (TwSnapshot *snapshot, const TwBuildOptions *options, TwViceModel model)
{
  g_autoptr (TwBuild) build = tw_build (snapshot, options);

  if (build->image == NULL)
    g_error ("%s", ((TwProblem *) build->problems->pdata[0])->message);
  return tw_vice_start (build->image, options->target, model, NULL);
}

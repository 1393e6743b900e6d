#include "tests/vice/game.h"

#include "tests/vice/menu.h"

#define BLACK_MODE 0x60
#define MAX_HIDDEN_FRAMES 100
#define LIST_END 0x80
#define LISTS_SIZE (4 * (C64_MAX_SPRITES + 1) + 1)

/* Copies these labels' bytes, and those between, from VICE into `memory`. */
static void
fetch (TwVice *vice, guint8 *memory, const char *first, const char *last, gsize last_size)
{
  guint16 start = tw_engine_address (first);

  tw_vice_read (vice, TW_VICE_RAM, start, &memory[start], tw_engine_address (last) - start + last_size);
}

static int
byte_at (const guint8 *memory, const char *label)
{
  return memory[tw_engine_address (label)];
}

static int
word_at (const guint8 *memory, const char *label)
{
  return byte_at (memory, label) | memory[tw_engine_address (label) + 1] << 8;
}

static void
read_sprites (const guint8 *memory, TwGameFrame *frame)
{
  const int wrap = byte_at (memory, "line_cycles") == 63 ? 504 : 512;

  for (const guint8 *part = &memory[tw_engine_address ("list") + byte_at (memory, "shown_list")]; *part < LIST_END;
       part++) {
    int flags = byte_at (memory + *part, "sprite_colour");
    int x = byte_at (memory + *part, "sprite_x") + ((flags & C64_PART_X_HIGH) != 0 ? 256 : 0);

    frame->sprites[frame->sprite_count++] =
        (TwRect){ (x >= 384 ? x - wrap : x) - C64_VIEW_LEFT, byte_at (memory + *part, "sprite_y") + 1 - C64_VIEW_TOP,
                  TW_PART_WIDTH << ((flags & C64_PART_EXPANDED) != 0), TW_PART_HEIGHT };
  }
}

TwGameFrame
tw_game_read (TwVice *vice)
{
  g_autofree guint8 *memory = g_malloc (G_MAXUINT16 + 1);
  const C64Place *place = (const C64Place *) &memory[tw_engine_address ("destination")];
  TwGameFrame frame = { 0 };

  tw_vice_read (vice, TW_VICE_RAM, 0, memory, 256);
  fetch (vice, memory, "frames_missed", "destination", sizeof *place);
  fetch (vice, memory, "list", "list", LISTS_SIZE);
  fetch (vice, memory, "sprite_y", "sprite_colour", LISTS_SIZE);
  read_sprites (memory, &frame);
  frame.visible = (byte_at (memory, "shown_control_y") & BLACK_MODE) == 0;
  frame.camera = (TwPoint){ word_at (memory, "shown_x"), word_at (memory, "shown_y") };
  frame.missed = byte_at (memory, "frames_missed");
  frame.number = byte_at (memory, "frames_shown");
  frame.player = (TwPoint){ word_at (memory, "player_x") / C64_PIXEL, word_at (memory, "player_y") / C64_PIXEL };
  frame.state = byte_at (memory, "player_state");
  frame.level_file = place->level[0];
  frame.area_index = place->area[0];
  return frame;
}

TwGameFrame
tw_game_step (TwVice *vice)
{
  tw_vice_run_to (vice, tw_engine_address ("show_frame"));
  return tw_game_read (vice);
}

TwGameFrame
tw_game_await_play (TwVice *vice)
{
  TwGameFrame frame;

  if (tw_menu_comes (vice)) {
    tw_menu_choose (vice, "New game");
    tw_vice_run_to (vice, tw_engine_address ("show_frame"));
  }
  frame = tw_game_read (vice);
  for (int i = 0; !frame.visible; i++) {
    g_assert_cmpint (i, <, MAX_HIDDEN_FRAMES);
    frame = tw_game_step (vice);
  }
  return frame;
}

gboolean
tw_game_is_under_sprite (const TwGameFrame *frame, int x, int y)
{
  for (int i = 0; i < frame->sprite_count; i++) {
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

      if (shown != wanted && !tw_game_is_under_sprite (frame, x, y)) {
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

#include "tests/vice/stage.h"

#include "model/graphics/render.h"
#include "model/sprites/compose.h"
#include "model/sprites/parts.h"

#define PANEL_TOP 231
#define PANEL_END 247
#define WHITE 1
#define VIEW_PIXELS (C64_VIEW_WIDTH * C64_VIEW_HEIGHT)
#define VARIABLE_SPANS 2

typedef struct {
  int start, end;
} Span;

typedef guint32 Colours; /* a bit for each that a pixel may have */

static void
composed_free (gpointer composed)
{
  tw_composed_frame_clear (composed);
  g_free (composed);
}

TwStage *
tw_stage_new (TwSnapshot *snapshot, TwId area, TwPoint start, TwViceModel model)
{
  const TwBuildOptions options = { .target = TW_TARGET_EASYFLASH, .start_area = area, .start = start };

  return tw_stage_new_in (tw_game_start (snapshot, &options, model), snapshot, area, start);
}

TwStage *
tw_stage_new_in (TwVice *vice, TwSnapshot *snapshot, TwId area, TwPoint start)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  TwStage *stage = g_new0 (TwStage, 1);

  stage->vice = vice;
  stage->game = tw_compile (snapshot, area, start, problems);
  tw_render_area (snapshot, tw_snapshot_get (snapshot, TW_KIND_AREA, area), &stage->area);
  stage->pictures = g_hash_table_new_full (NULL, NULL, NULL, composed_free);
  for (int i = 0; i < 2; i++)
    stage->seen[i] = g_hash_table_new (NULL, NULL);
  tw_game_await_play (stage->vice);
  for (int i = 0; i < 6; i++)
    tw_stage_step (stage, NULL, NULL);
  return stage;
}

void
tw_stage_free (TwStage *stage)
{
  tw_vice_quit (stage->vice);
  tw_compiled_game_free (stage->game);
  tw_picture_clear (&stage->area);
  g_hash_table_unref (stage->pictures);
  g_clear_pointer (&stage->panel, tw_vice_picture_free);
  for (int i = 0; i < 2; i++)
    g_hash_table_unref (stage->seen[i]);
  g_free (stage);
}

/* The engine's variables, which `memory` holds in a tick. The processor's port is left out of the zero page. */
static Span
variable_span (int which)
{
  static Span spans[VARIABLE_SPANS] = { { 2, 256 } };

  if (spans[1].end == 0)
    spans[1] = (Span){ tw_engine_address ("resource_low"), tw_engine_address ("__WITH_ACTORS_LAST__") };
  return spans[which];
}

static int
find_variable (const char *label, int index)
{
  const int address = tw_engine_address (label) + index;

  for (int i = 0; i < VARIABLE_SPANS; i++) {
    if (address >= variable_span (i).start && address < variable_span (i).end)
      return address;
  }
  g_error ("%s is not among the variables that a stage reads", label);
}

int
tw_stage_get (const TwStage *stage, const char *label, int index)
{
  return stage->memory[find_variable (label, index)];
}

int
tw_stage_word (const TwStage *stage, const char *label)
{
  return tw_stage_get (stage, label, 0) | tw_stage_get (stage, label, 1) << 8;
}

void
tw_stage_set (TwStage *stage, const char *label, int index, int value)
{
  stage->memory[find_variable (label, index)] = value;
}

void
tw_stage_set_word (TwStage *stage, const char *label, int value)
{
  tw_stage_set (stage, label, 0, value);
  tw_stage_set (stage, label, 1, value >> 8);
}

TwPoint
tw_stage_position (const TwStage *stage, int actor)
{
  return (TwPoint){
    (tw_stage_get (stage, "actor_x_low", actor) | tw_stage_get (stage, "actor_x_high", actor) << 8) / C64_PIXEL,
    (tw_stage_get (stage, "actor_y_low", actor) | tw_stage_get (stage, "actor_y_high", actor) << 8) / C64_PIXEL,
  };
}

void
tw_stage_move (TwStage *stage, int actor, TwPoint to)
{
  tw_stage_set (stage, "actor_x_low", actor, to.x * C64_PIXEL);
  tw_stage_set (stage, "actor_x_high", actor, to.x * C64_PIXEL >> 8);
  tw_stage_set (stage, "actor_y_low", actor, to.y * C64_PIXEL);
  tw_stage_set (stage, "actor_y_high", actor, to.y * C64_PIXEL >> 8);
}

void
tw_stage_hang_player (TwStage *stage, TwPoint at)
{
  tw_stage_set_word (stage, "player_x", at.x * C64_PIXEL);
  tw_stage_set_word (stage, "player_y", at.y * C64_PIXEL);
  tw_stage_set (stage, "player_state", 0, C64_STATE_LADDER);
  tw_stage_set (stage, "speed_y", 0, 0);
}

static const TwSprite *
find_sprite (const TwStage *stage, int actor)
{
  int high = tw_stage_get (stage, "actor_sprite_high", actor);

  for (guint i = 0; high != 0 && i < stage->game->units->len; i++) {
    const TwUnit *unit = stage->game->units->pdata[i];
    int file = unit->resource != NULL ? unit->resource->file_number : 0;
    int start = tw_stage_get (stage, "resource_low", file) | tw_stage_get (stage, "resource_high", file) << 8;

    if (start + (int) unit->offset == (tw_stage_get (stage, "actor_sprite_low", actor) | high << 8))
      return unit->sprite;
  }
  g_assert_cmpint (high, ==, 0);
  return NULL;
}

static void
note_tick (TwStage *stage)
{
  TwStageActor *actors = stage->ticks[tw_stage_get (stage, "frames_queued", 0) / 2 % 4];

  for (int i = 0; i < C64_ACTOR_SLOTS; i++) {
    TwPoint at = tw_stage_position (stage, i);
    TwPoint before = { at.x - (gint8) tw_stage_get (stage, "actor_shift_x", i),
                       at.y - (gint8) tw_stage_get (stage, "actor_shift_y", i) };

    actors[i] = (TwStageActor){ find_sprite (stage, i),
                                { before, at },
                                tw_stage_get (stage, "actor_facing", i) != 0,
                                tw_stage_get (stage, "actor_flash", i) != 0,
                                (tw_stage_get (stage, "actor_flags", i) & C64_TYPE_MINOR) != 0 };
  }
}

/* The variables travel in whole spans, as each request to VICE costs more than a kilobyte in it. */
static void
direct_tick (TwStage *stage, TwStageDirector director, gpointer data)
{
  for (int i = 0; i < VARIABLE_SPANS; i++) {
    const Span span = variable_span (i);

    tw_vice_read (stage->vice, TW_VICE_RAM, span.start, &stage->memory[span.start], span.end - span.start);
  }
  if (director == NULL)
    return;
  director (stage, data);
  for (int i = 0; i < VARIABLE_SPANS; i++) {
    const Span span = variable_span (i);

    tw_vice_write (stage->vice, TW_VICE_RAM, span.start, &stage->memory[span.start], span.end - span.start);
  }
}

void
tw_stage_step (TwStage *stage, TwStageDirector director, gpointer data)
{
  const guint16 draw = tw_engine_address ("draw_actors");

  while (tw_vice_run_to_either (stage->vice, tw_engine_address ("show_frame"), draw) == draw) {
    direct_tick (stage, director, data);
    note_tick (stage);
  }
  stage->frame = tw_game_read (stage->vice);
}

static const TwPicture *
find_picture (TwStage *stage, const TwFrame *frame)
{
  TwComposedFrame *composed = g_hash_table_lookup (stage->pictures, frame);

  if (composed == NULL) {
    composed = g_new (TwComposedFrame, 1);
    *composed = tw_frame_compose (stage->game->snapshot, frame);
    g_hash_table_insert (stage->pictures, (gpointer) frame, composed);
  }
  return &composed->picture;
}

static int
area_pixel (const TwStage *stage, int x, int y)
{
  return stage->area.pixels[(stage->frame.camera.y + y) * stage->area.width + stage->frame.camera.x + x];
}

typedef struct {
  TwVicePicture *screen;
  guint32 actors[VIEW_PIXELS]; /* a bit for each that has a pixel there in some frame */
  Colours allowed[VIEW_PIXELS];
} Comparison;

typedef enum {
  LAY_OUTLINE,
  LAY_TRIAL,
  LAY_CHOSEN
} Laying;

/* Returns how many of the frame's pixels stand out on the screen, less a penalty for each that is not there. */
static int
lay_frame (TwStage *stage, int number, const TwFrame *frame, Comparison *comparison, Laying laying)
{
  const TwStageActor *actor = &stage->ticks[(stage->frame.number + 1) / 2 % 4][number];
  const int *shared = stage->game->sprite_colours;
  const TwPicture *art = find_picture (stage, frame);
  TwPoint at = actor->at[stage->frame.number % 2 == 0];
  int score = 0;

  for (int y = 0; y < art->height; y++) {
    for (int x = 0; x < art->width; x++) {
      int drawn = art->pixels[y * art->width + x];
      int across = at.x - frame->hotspot.x + (actor->left ? tw_mirror_span (frame->hotspot.x, x, 1) : x);
      TwPoint view = { across - stage->frame.camera.x, at.y - frame->hotspot.y + y - stage->frame.camera.y };
      int pixel = view.y * C64_VIEW_WIDTH + view.x;
      Colours colours;
      int shown;

      if (drawn == TW_TRANSPARENT || view.x < 0 || view.x >= C64_VIEW_WIDTH || view.y < 0 || view.y >= C64_VIEW_HEIGHT)
        continue;
      shown = tw_vice_pixel (comparison->screen, C64_VIEW_LEFT + view.x, C64_VIEW_TOP + view.y);
      colours = (actor->flashes ? 1U << WHITE : 0) |
                (!actor->flashes || drawn == shared[0] || drawn == shared[1] ? 1U << drawn : 0);
      if (laying == LAY_OUTLINE)
        comparison->actors[pixel] |= 1U << number;
      else if (comparison->actors[pixel] != 1U << number)
        comparison->allowed[pixel] |= colours | 1U << area_pixel (stage, view.x, view.y);
      else if (laying == LAY_CHOSEN)
        comparison->allowed[pixel] = colours;
      else if ((colours >> shown & 1) == 0)
        score -= VIEW_PIXELS / 100;
      else
        score += shown != area_pixel (stage, view.x, view.y);
    }
  }
  return score;
}

/* For an actor of one part: whether the multiplexer's list lacks it. */
static gboolean
was_dropped (const TwStage *stage, const TwStageActor *actor)
{
  TwPoint at = actor->at[stage->frame.number % 2 == 0];

  TW_EACH (TwFrame, frame, tw_snapshot_children (stage->game->snapshot, TW_KIND_FRAME, actor->sprite->base.id)) {
    TwRect part = tw_part_bounds (&g_array_index (frame->parts, TwPart, 0));
    int x = actor->left ? tw_mirror_span (frame->hotspot.x, part.x, part.width) : part.x;

    part.x = at.x + x - frame->hotspot.x - stage->frame.camera.x;
    part.y += at.y - frame->hotspot.y - stage->frame.camera.y;
    for (int i = 0; i < stage->frame.sprite_count; i++) {
      if (memcmp (&part, &stage->frame.sprites[i], sizeof part) == 0)
        return FALSE;
    }
  }
  return TRUE;
}

/* Lays each actor's frames, and after a trial the one that suits the screen best. */
static void
lay_actors (TwStage *stage, Comparison *comparison, Laying laying)
{
  for (int i = 0; i < C64_ACTOR_SLOTS; i++) {
    const TwStageActor *actor = &stage->ticks[(stage->frame.number + 1) / 2 % 4][i];
    const TwFrame *best = NULL;
    int best_score = G_MININT;

    if (actor->sprite == NULL)
      continue;
    TW_EACH (TwFrame, frame, tw_snapshot_children (stage->game->snapshot, TW_KIND_FRAME, actor->sprite->base.id)) {
      int score = lay_frame (stage, i, frame, comparison, laying);

      if (score > best_score) {
        best_score = score;
        best = frame;
      }
    }
    if (laying == LAY_TRIAL && !(actor->minor && was_dropped (stage, actor)))
      lay_frame (stage, i, best, comparison, LAY_CHOSEN);
    stage->shots_shown += best_score > 0 && actor->minor;
    if (best_score > 0)
      g_hash_table_add (stage->seen[actor->left], (gpointer) best);
  }
}

static void
fail_at (TwStage *stage, int x, int line)
{
  tw_vice_save_png (stage->vice, TW_BUILD_DIR "/wrong-view.png");
  g_error ("with the camera at %d,%d, the pixel at %d on line %d is wrong: see wrong-view.png in the build folder",
           stage->frame.camera.x, stage->frame.camera.y, x, line);
}

/* Below the view all is black but the panel, which has text and never changes. */
static void
assert_panel (TwStage *stage, const TwVicePicture *screen)
{
  /* Where the view's last line is a bad line, sprites reach one line into the black. */
  int first_line = C64_VIEW_TOP + C64_VIEW_HEIGHT + (stage->frame.camera.y % 8 == 1);
  int lit = 0;

  if (stage->panel == NULL)
    stage->panel = tw_vice_picture (stage->vice);
  for (int line = first_line; line < 250; line++) {
    for (int x = 16; x < 350; x++) {
      int wanted = line < PANEL_TOP || line >= PANEL_END ? 0 : tw_vice_pixel (stage->panel, x, line);

      if (tw_vice_pixel (screen, x, line) != wanted)
        fail_at (stage, x, line);
      lit += wanted != 0;
    }
  }
  g_assert_cmpint (lit, >, 50);
}

void
tw_stage_assert_picture (TwStage *stage)
{
  g_autoptr (TwVicePicture) screen = tw_vice_picture (stage->vice);
  g_autofree Comparison *comparison = g_new0 (Comparison, 1);

  g_assert_true (stage->frame.visible);
  comparison->screen = screen;
  stage->shots_shown = 0;
  lay_actors (stage, comparison, LAY_OUTLINE);
  lay_actors (stage, comparison, LAY_TRIAL);
  for (int y = 0; y < C64_VIEW_HEIGHT; y++) {
    for (int x = 0; x < C64_VIEW_WIDTH; x++) {
      Colours colours = comparison->allowed[y * C64_VIEW_WIDTH + x];

      if (colours == 0)
        colours = 1U << area_pixel (stage, x, y);
      if ((colours >> tw_vice_pixel (screen, C64_VIEW_LEFT + x, C64_VIEW_TOP + y) & 1) == 0)
        fail_at (stage, C64_VIEW_LEFT + x, C64_VIEW_TOP + y);
    }
  }
  assert_panel (stage, screen);
}

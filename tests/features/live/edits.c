#include "tests/features/live/edits.h"

#include "exporters/compile/compile.h"
#include "tests/support/worlds.h"

#define MAX_TRIES 50

typedef struct {
  TwProject *project;
  TwSnapshot *snapshot;
  const TwArea *area;
  TwPoint start;
  GRand *rand;
} Editor;

static int
below (const Editor *self, int limit)
{
  return g_rand_int_range (self->rand, 0, limit);
}

static guint
count (TwList list)
{
  guint length = 1;

  g_assert_nonnull (list.items[0]);
  while (list.items[length] != NULL)
    length++;
  return length;
}

static gpointer
copy_any (const Editor *self, TwList list)
{
  const TwRecord *record = list.items[below (self, (int) count (list))];

  return tw_test_edit (self->project, record->kind, record->id);
}

/* In or near the view, but not in the columns where the player starts. */
static TwId *
pick_cell (const Editor *self, const TwGrid *grid)
{
  for (;;) {
    const int x = self->start.x + below (self, 21) - 10, y = self->start.y + below (self, 12) - 8;

    if (x >= 0 && y >= 0 && x < grid->width && y < grid->height && ABS (x - self->start.x) > 1)
      return &grid->cells[y * grid->width + x];
  }
}

static void
edit_tile (const Editor *self)
{
  const TwId id = *pick_cell (self, &self->area->grid);
  TwTile *tile = id != TW_ID_NONE ? tw_test_edit (self->project, TW_KIND_TILE, id) : NULL;
  const int corner = below (self, 4), row = below (self, TW_CHAR_SIZE);

  if (tile == NULL)
    return;
  tile->chars[corner].rows[row] ^= 1 + below (self, 255);
  tile->chars[corner].colour ^= below (self, 8);
  tw_test_put (self->project, tile);
}

static void
edit_shared_colour (const Editor *self)
{
  TwGame *game = tw_test_edit (self->project, TW_KIND_GAME, TW_ID_GAME);
  const int old = game->sprite_colours[0], new = (old + 1 + below (self, 15)) % 16;

  game->sprite_colours[0] = new;
  tw_test_put (self->project, game);
  TW_EACH (TwFrame, original, tw_snapshot_list (self->snapshot, TW_KIND_FRAME)) {
    TwFrame *frame = tw_test_edit (self->project, TW_KIND_FRAME, original->base.id);

    for (int i = 0; i < frame->picture.width * frame->picture.height; i++)
      if (frame->picture.pixels[i] == old)
        frame->picture.pixels[i] = (guint8) new;
    for (guint i = 0; i < frame->parts->len; i++)
      if (g_array_index (frame->parts, TwPart, i).colour == old)
        g_array_index (frame->parts, TwPart, i).colour = new;
    tw_test_put (self->project, frame);
  }
}

static void
edit_colours (const Editor *self)
{
  TwArea *area = tw_test_edit (self->project, TW_KIND_AREA, self->area->base.id);
  const int which = below (self, 3);

  area->colours[which] = (area->colours[which] + 1 + below (self, 15)) % 16;
  tw_test_put (self->project, area);
  edit_shared_colour (self);
}

/* Rubs a stripe out of each frame of the player's or of an actor's sprite, which frees slices of its images. */
static void
edit_sprite (const Editor *self)
{
  TwActor *actor = copy_any (self, tw_snapshot_children (self->snapshot, TW_KIND_ACTOR, self->area->base.id));
  const TwActorType *type = tw_snapshot_get (self->snapshot, TW_KIND_ACTOR_TYPE, actor->type);
  const TwId sprite = below (self, 2) ? type->sprite : tw_snapshot_game (self->snapshot)->player;
  const int top = 2 + below (self, 10), height = 1 + below (self, 9);

  tw_record_unref (actor);
  TW_EACH (TwFrame, original, tw_snapshot_children (self->snapshot, TW_KIND_FRAME, sprite)) {
    TwFrame *frame = tw_test_edit (self->project, TW_KIND_FRAME, original->base.id);
    const TwPicture *picture = &frame->picture;

    for (int y = top; y < MIN (top + height, picture->height); y++)
      memset (&picture->pixels[y * picture->width], TW_TRANSPARENT, picture->width);
    tw_test_put (self->project, frame);
  }
}

static void
edit_map (const Editor *self)
{
  TwArea *area = tw_test_edit (self->project, TW_KIND_AREA, self->area->base.id);
  const TwId tile = *pick_cell (self, &area->grid);

  for (int i = 0; i < 3; i++)
    *pick_cell (self, &area->grid) = tile;
  tw_test_put (self->project, area);
}

/* Only its sky changes, into other tiles that have no collision. */
static void
edit_far_map (const Editor *self)
{
  TwArea *area = copy_any (self, tw_snapshot_list (self->snapshot, TW_KIND_AREA));
  const int cells = area->grid.width * area->grid.height;

  for (int i = 0; i < 20 && area->base.id != self->area->base.id; i++) {
    TwId *cell = &area->grid.cells[below (self, cells)];
    const TwTile *old = tw_snapshot_get (self->snapshot, TW_KIND_TILE, *cell);
    const TwTile *new = tw_snapshot_get (self->snapshot, TW_KIND_TILE, area->grid.cells[below (self, cells)]);

    if ((old == NULL || old->collision == 0) && new != NULL &&new->collision == 0)
      *cell = new->base.id;
  }
  tw_test_put (self->project, area);
}

static void
edit_numbers (const Editor *self)
{
  TwActor *actor = copy_any (self, tw_snapshot_children (self->snapshot, TW_KIND_ACTOR, self->area->base.id));
  TwActorType *type = tw_test_edit (self->project, TW_KIND_ACTOR_TYPE, actor->type);

  tw_record_unref (actor);
  if (type->speed > 0)
    type->speed = 4 + below (self, 28);
  if (type->health > 0 && type->phases->len == 0)
    type->health = 1 + below (self, 6);
  if (type->damage > 0)
    type->damage = 1 + below (self, 3);
  tw_test_put (self->project, type);
}

static void
append_to_script (const Editor *self, const char *line)
{
  TwSource *script = copy_any (self, tw_snapshot_list (self->snapshot, TW_KIND_SCRIPT));
  g_autofree char *text = script->text;

  script->text = g_strconcat (text, line, NULL);
  tw_test_put (self->project, script);
}

static void
edit_padding (const Editor *self)
{
  append_to_script (self, "wait 0\n");
}

static void
edit_text (const Editor *self)
{
  append_to_script (self, below (self, 2) ? "say player, \"The end of the tale.\"\n" : "shake 4\n");
}

static void
edit_actor (const Editor *self)
{
  TwActor *actor = copy_any (self, tw_snapshot_children (self->snapshot, TW_KIND_ACTOR, self->area->base.id));

  actor->at.x += actor->at.x > 0 ? -1 : 1;
  tw_test_put (self->project, actor);
}

static void
edit_size (const Editor *self)
{
  TwArea *area = tw_test_edit (self->project, TW_KIND_AREA, self->area->base.id);
  TwGrid *grid = &area->grid;

  grid->cells = g_renew (TwId, grid->cells, (gsize) grid->width * ++grid->height);
  memcpy (&grid->cells[grid->width * (grid->height - 1)], &grid->cells[grid->width * (grid->height - 2)],
          grid->width * sizeof (TwId));
  tw_test_put (self->project, area);
}

TwBuild *
tw_test_edit_at_random (TwProject *project, const TwBuild *running, TwTestEdit kind, GRand *rand)
{
  static void (*const edits[TW_N_EDITS]) (const Editor *) = {
    edit_tile, edit_colours, edit_sprite, edit_far_map, edit_padding,
    edit_map,  edit_numbers, edit_text,   edit_actor,   edit_size,
  };
  const TwBuildOptions *options = &running->options;
  g_autoptr (TwSnapshot) snapshot = tw_project_snapshot (project);
  const Editor editor = { project, snapshot, tw_snapshot_get (snapshot, TW_KIND_AREA, options->start_area),
                          options->start, rand };

  for (int i = 0; i < MAX_TRIES; i++) {
    g_autoptr (TwBuild) build = NULL;

    tw_project_begin (project, "Edit");
    edits[kind](&editor);
    build = tw_build_draft (tw_project_peek (project), options, running);
    if (tw_problems_count (build->problems, TW_SEVERITY_ERROR) == 0) {
      g_assert_true (tw_project_commit (project, NULL));
      return g_steal_pointer (&build);
    }
    tw_project_abort (project);
  }
  g_error ("No edit of kind %d leaves the game sound", kind);
}

TwBuildOptions
tw_test_start_in (TwSnapshot *snapshot, guint n, TwTarget target)
{
  const TwList areas = tw_snapshot_list (snapshot, TW_KIND_AREA);

  for (;; n++) {
    const TwArea *area = areas.items[n % count (areas)];

    TW_EACH (TwActor, actor, tw_snapshot_children (snapshot, TW_KIND_ACTOR, area->base.id)) {
      const TwActorType *type = tw_snapshot_get (snapshot, TW_KIND_ACTOR_TYPE, actor->type);

      if (type->behaviour != TW_BEHAVIOUR_FLYER && type->behaviour != TW_BEHAVIOUR_PICKUP && actor->at.x > 4)
        return (TwBuildOptions){ .target = target,
                                 .start_area = area->base.id,
                                 .start = { actor->at.x - 3, actor->at.y - 1 } };
    }
  }
}

void
tw_test_edit_script (TwProject *project, const char *name, const char *old, const char *new)
{
  const TwSource *original = tw_snapshot_find (tw_project_peek (project), TW_KIND_SCRIPT, name);
  TwSource *script = tw_test_edit (project, TW_KIND_SCRIPT, original->base.id);
  GString *text = g_string_new (script->text);

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  g_free (script->text);
  script->text = g_string_free (text, FALSE);
  tw_test_put (project, script);
}

guint8 *
tw_test_random_joystick (GRand *rand, guint turns)
{
  static const guint8 moves[] = {
    0,          C64_JOY_LEFT, C64_JOY_RIGHT, C64_JOY_RIGHT, C64_JOY_RIGHT | C64_JOY_UP, C64_JOY_LEFT | C64_JOY_UP,
    C64_JOY_UP, C64_JOY_FIRE
  };
  guint8 *joystick = g_malloc (turns);

  for (guint i = 0; i < turns; i++)
    joystick[i] = i % 12 == 0 ? moves[g_rand_int_range (rand, 0, G_N_ELEMENTS (moves))] : joystick[i - 1];
  return joystick;
}

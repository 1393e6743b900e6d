#include "tests/features/caching/random-edits.h"

#include <string.h>

#include "model/field.h"
#include "model/sound/song.h"

typedef struct {
  TwProject *project;
  TwSnapshot *snapshot; /* as it was before */
  GRand *rand;
} Editor;

static int
below (const Editor *editor, gsize count)
{
  return g_rand_int_range (editor->rand, 0, (int) count);
}

static gconstpointer
any_in (const Editor *editor, TwList list)
{
  return list.length > 0 ? list.items[below (editor, list.length)] : NULL;
}

static gconstpointer
any (const Editor *editor, TwKind kind)
{
  return any_in (editor, tw_snapshot_list (editor->snapshot, kind));
}

static TwId
any_id (const Editor *editor, TwKind kind)
{
  const TwRecord *record = any (editor, kind);

  return record != NULL ? record->id : TW_ID_NONE;
}

static TwId *
any_cell (const Editor *editor, const TwGrid *grid)
{
  return &grid->cells[below (editor, (gsize) grid->width * grid->height)];
}

static TwPoint
any_place (const Editor *editor, TwId id)
{
  const TwArea *area = tw_snapshot_get (editor->snapshot, TW_KIND_AREA, id);
  const int x = below (editor, (gsize) area->grid.width);

  return (TwPoint){ x, below (editor, (gsize) area->grid.height) };
}

static void
change_picture (const Editor *editor, TwPicture *picture)
{
  const gsize size = (gsize) picture->width * picture->height;
  const int first = below (editor, size) & ~1;
  const guint8 colour = picture->pixels[below (editor, size)];

  memset (&picture->pixels[first], colour, MIN (size - (gsize) first, 6));
}

static void change_any_field (const Editor *editor, const TwField *fields, gpointer holder);

static void
change_field (const Editor *editor, const TwField *field, gpointer holder)
{
  const guint names = field->names != NULL ? g_strv_length ((char **) field->names) : 0;
  int *number = &TW_FIELD_VALUE (int, holder, field);

  if (field->type == TW_FIELD_INT) {
    const int wanted = *number + below (editor, 7) - 3;

    *number = CLAMP (wanted, field->min, field->max);
  } else if (field->type == TW_FIELD_BOOL) {
    *number = !*number;
  } else if (field->type == TW_FIELD_ENUM) {
    *number = below (editor, names);
  } else if (field->type == TW_FIELD_FLAGS) {
    *number ^= 1 << below (editor, names);
  } else if (field->type == TW_FIELD_REF) {
    TW_FIELD_VALUE (TwId, holder, field) = any_id (editor, field->target);
  } else if (field->type == TW_FIELD_PICTURE) {
    change_picture (editor, &TW_FIELD_VALUE (TwPicture, holder, field));
  } else if (field->type == TW_FIELD_LIST && tw_field_length (field, holder) > 0) {
    change_any_field (editor, field->items,
                      tw_field_item (field, holder, (guint) below (editor, tw_field_length (field, holder))));
  }
}

static void
change_any_field (const Editor *editor, const TwField *fields, gpointer holder)
{
  gsize count = 0;

  while (fields[count].name != NULL)
    count++;
  change_field (editor, &fields[below (editor, count)], holder);
}

/* Each of these changes a copy of a record. */

static void
change_fields (const Editor *editor, gpointer record)
{
  for (int i = 0; i < 3; i++)
    change_any_field (editor, tw_kind_info (((TwRecord *) record)->kind)->fields, record);
}

static void
repaint (const Editor *editor, gpointer record)
{
  const TwGrid *grid = &((TwArea *) record)->grid;

  for (int i = 0; i < 8; i++) {
    const TwId tile = *any_cell (editor, grid);

    *any_cell (editor, grid) = tile;
  }
}

static void
redraw (const Editor *editor, gpointer record)
{
  TwChar *drawn = &((TwTile *) record)->chars[below (editor, 4)];

  drawn->rows[below (editor, TW_CHAR_SIZE)] ^= 0x3c;
  drawn->colour ^= (guint8) below (editor, 2);
}

static void
toggle_drop (const Editor *editor, gpointer record)
{
  ((TwTile *) record)->collision ^= below (editor, 4) == 0 ? TW_COLLISION_DROP : 0;
}

static void
tilt (const Editor *editor, gpointer record)
{
  if (((TwTile *) record)->collision & TW_COLLISION_GROUND && below (editor, 3) == 0)
    ((TwTile *) record)->slope = (TwSlope) below (editor, TW_N_SLOPES);
}

static void
draw (const Editor *editor, gpointer record)
{
  change_picture (editor, &((TwFrame *) record)->picture);
}

static void
add_limb (const Editor *editor, gpointer record)
{
  TwFrame *frame = record;
  TwLimb *limb = tw_field_append (tw_fields_find (tw_kind_info (TW_KIND_FRAME)->fields, "limbs"), frame);

  limb->frame = any_id (editor, TW_KIND_FRAME);
  limb->behind = TRUE;
}

static void
add_line (const Editor *editor, gpointer record)
{
  TwSource *script = record;
  g_autofree char *old = script->text;

  script->text = g_strdup_printf ("say \"Well, well, %d.\"\n%s", below (editor, 999), old);
}

static void
reword (const Editor *editor, gpointer record)
{
  char *end = strstr (((TwSource *) record)->text, ".\"\n");

  if (end != NULL)
    *end = "!?;"[below (editor, 3)];
}

static void
change_note (const Editor *editor, gpointer record)
{
  TwSong *song = record;
  g_autoptr (TwScore) score = tw_song_read (song, NULL);
  const TwScorePattern *pattern = &score->patterns[below (editor, (gsize) score->pattern_count)];
  gsize size;
  const guint8 *old = g_bytes_get_data (score->file, &size);
  g_autofree guint8 *file = g_memdup2 (old, size);

  file[&pattern->rows[0].note - old] = (guint8) (TW_ROW_FIRST_NOTE + 24 + below (editor, 24));
  g_free (song->data);
  song->data = g_base64_encode (file, size);
}

static void
move_actor (const Editor *editor, gpointer record)
{
  TwActor *actor = record;

  actor->at = any_place (editor, actor->base.owner);
}

static void
nudge_actor (const Editor *editor, gpointer record)
{
  TwActor *actor = record;

  actor->at.x = MAX (actor->at.x - below (editor, 3), 0);
}

static void
swap_walks (const Editor *editor, gpointer record)
{
  TwActorType *type = record;

  if (type->behaviour == TW_BEHAVIOUR_CHASER || type->behaviour == TW_BEHAVIOUR_PATROLLER)
    type->behaviour = type->behaviour == TW_BEHAVIOUR_CHASER ? TW_BEHAVIOUR_PATROLLER : TW_BEHAVIOUR_CHASER;
}

static void
clone_actor (const Editor *editor, gpointer record)
{
  TwActor *actor = record;

  actor->base.id = (TwId) g_rand_int (editor->rand) << 16 | 2;
  actor->base.order = 0;
  actor->type = any_id (editor, TW_KIND_ACTOR_TYPE);
  tw_record_set_name (actor, "");
  move_actor (editor, actor);
}

static void
recolour_sprites (const Editor *editor, gpointer record)
{
  TwGame *game = record;
  const int first = game->sprite_colours[0];

  game->sprite_colours[0] = game->sprite_colours[1];
  game->sprite_colours[1] = first;
}

static void
change_filter (const Editor *editor, gpointer record)
{
  ((TwGame *) record)->filter_8580 = !((TwGame *) record)->filter_8580;
}

static void
change_widths (const Editor *editor, gpointer record)
{
  TwGame *game = record;

  g_free (game->offset_widths);
  game->offset_widths = g_strdup_printf ("%d/4/5/9:2/6/8/11", 1 + below (editor, 3));
}

static void
pin (const Editor *editor, gpointer record)
{
  ((TwLevel *) record)->side = (((TwLevel *) record)->side + 1 + below (editor, 3)) % 4;
}

/* These choose the record themselves. */

static void
change_copy (const Editor *editor, gconstpointer record, void (*change) (const Editor *editor, gpointer record))
{
  gpointer copy = record != NULL ? tw_record_copy (record) : NULL;

  if (copy != NULL) {
    change (editor, copy);
    tw_project_put (editor->project, copy);
  }
}

static void
draw_limbs (const Editor *editor, gpointer unused)
{
  TW_EACH (TwFrame, frame, tw_snapshot_list (editor->snapshot, TW_KIND_FRAME)) {
    for (guint i = 0; i < frame->limbs->len; i++)
      change_copy (editor,
                   tw_snapshot_get (editor->snapshot, TW_KIND_FRAME, g_array_index (frame->limbs, TwLimb, i).frame),
                   draw);
  }
}

/* Near each actor's feet, where there is likely a platform. */
static void
add_junctions (const Editor *editor, gpointer unused)
{
  TW_EACH (TwActor, actor, tw_snapshot_list (editor->snapshot, TW_KIND_ACTOR)) {
    TwJunction *junction = tw_record_new (TW_KIND_JUNCTION, actor->base.owner, NULL);

    junction->kind = TW_JUNCTION_DEAD_END;
    junction->at = (TwPoint){ actor->at.x, actor->at.y + 1 };
    tw_project_put (editor->project, junction);
  }
}

static void
change_anything (const Editor *editor, gpointer unused)
{
  change_copy (editor, any (editor, (TwKind) below (editor, TW_N_KINDS)), change_fields);
}

static void
delete_something (const Editor *editor, gpointer unused)
{
  static const TwKind kinds[] = { TW_KIND_ACTOR, TW_KIND_OBJECT, TW_KIND_ANIMATION, TW_KIND_FRAME, TW_KIND_SPRITE,
                                  TW_KIND_SONG,  TW_KIND_SCRIPT, TW_KIND_JUNCTION,  TW_KIND_SHAPE, TW_KIND_AREA };
  const TwRecord *record = any (editor, kinds[below (editor, G_N_ELEMENTS (kinds))]);

  if (record != NULL)
    tw_project_delete (editor->project, record->kind, record->id);
}

#define OWN_CHOICE TW_N_KINDS

static const struct {
  const char *name;
  TwKind kind;
  void (*change) (const Editor *editor, gpointer record); /* NULL: undo */
  gboolean sweeps;                                        /* over all of the kind, as few of them matter */
} edits[] = {
  { "repaint cells", TW_KIND_AREA, repaint, FALSE },
  { "change an area", TW_KIND_AREA, change_fields, FALSE },
  { "redraw a tile", TW_KIND_TILE, redraw, FALSE },
  { "change tiles' collision", TW_KIND_TILE, toggle_drop, TRUE },
  { "change tiles' slopes", TW_KIND_TILE, tilt, TRUE },
  { "draw in a frame", TW_KIND_FRAME, draw, FALSE },
  { "change a frame", TW_KIND_FRAME, change_fields, FALSE },
  { "add a limb", TW_KIND_FRAME, add_limb, FALSE },
  { "draw in the limbs", OWN_CHOICE, draw_limbs, FALSE },
  { "change the animations", TW_KIND_ANIMATION, change_fields, TRUE },
  { "add a line to a script", TW_KIND_SCRIPT, add_line, FALSE },
  { "reword the scripts", TW_KIND_SCRIPT, reword, TRUE },
  { "change a note", TW_KIND_SONG, change_note, FALSE },
  { "nudge the actors", TW_KIND_ACTOR, nudge_actor, TRUE },
  { "swap chasers and patrollers", TW_KIND_ACTOR_TYPE, swap_walks, TRUE },
  { "change the spawn points", TW_KIND_SPAWN_POINT, change_fields, TRUE },
  { "add an actor", TW_KIND_ACTOR, clone_actor, FALSE },
  { "change an actor type", TW_KIND_ACTOR_TYPE, change_fields, FALSE },
  { "add junctions", OWN_CHOICE, add_junctions, FALSE },
  { "swap the sprites' colours", TW_KIND_GAME, recolour_sprites, FALSE },
  { "change the filter", TW_KIND_GAME, change_filter, FALSE },
  { "change the settings", TW_KIND_GAME, change_fields, FALSE },
  { "change the offset widths", TW_KIND_GAME, change_widths, FALSE },
  { "pin a level", TW_KIND_LEVEL, pin, FALSE },
  { "change anything", OWN_CHOICE, change_anything, FALSE },
  { "delete", OWN_CHOICE, delete_something, FALSE },
  { "undo", OWN_CHOICE, NULL, FALSE },
};

guint
tw_random_edit_count (void)
{
  return G_N_ELEMENTS (edits);
}

const char *
tw_random_edit_name (guint edit)
{
  return edits[edit].name;
}

void
tw_random_edit (TwProject *project, guint edit, GRand *rand)
{
  g_autoptr (TwSnapshot) snapshot = tw_project_snapshot (project);
  const Editor editor = { project, snapshot, rand };

  if (edits[edit].change == NULL) {
    tw_project_undo (project, NULL);
    return;
  }
  tw_project_begin (project, edits[edit].name);
  if (edits[edit].kind == OWN_CHOICE) {
    edits[edit].change (&editor, NULL);
  } else if (edits[edit].sweeps) {
    TW_EACH (TwRecord, record, tw_snapshot_list (snapshot, edits[edit].kind))
      change_copy (&editor, record, edits[edit].change);
  } else {
    change_copy (&editor, any (&editor, edits[edit].kind), edits[edit].change);
  }
  g_assert_true (tw_project_commit (project, NULL));
}

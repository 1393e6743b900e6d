#include "editor/sprites/library.h"

#include <glib/gi18n.h>

#include "editor/form/picture-list.h"
#include "editor/world/things/looks.h"
#include "model/sprites/studio/library.h"

typedef struct {
  TwStudio *studio;
  TwKind kind;
} List;

void
tw_studio_draw_thumbnail (TwStudio *studio, const TwFrame *frame, cairo_t *cr, TwRect to)
{
  static const GdkRGBA grey = { 0.55F, 0.55F, 0.55F, 0.45F };

  tw_draw_fill (cr, to, &grey);
  if (frame != NULL)
    tw_thumbnail_frame (tw_studio_peek (studio), NULL, frame, cr, to);
}

static const TwRecord *
record_at (const List *self, guint position)
{
  return tw_studio_list (self->studio, self->kind).items[position];
}

static guint
count (gpointer data)
{
  const List *self = data;

  return tw_studio_list (self->studio, self->kind).length;
}

static guint
chosen (gpointer data)
{
  const List *self = data;

  return count (data) > 0 ? self->studio->positions[self->kind] : GTK_INVALID_LIST_POSITION;
}

static char *
name (gpointer data, guint position)
{
  return tw_sprites_title (tw_studio_peek (((List *) data)->studio), record_at (data, position));
}

static char *
describe (gpointer data, guint position)
{
  const TwGame *game = tw_snapshot_game (tw_studio_peek (((List *) data)->studio));
  const TwRecord *record = record_at (data, position);
  g_autofree char *title = name (data, position);

  if (record->id == game->player || record->id == game->shot)
    return g_strdup_printf (record->id == game->player ? _ ("%s, the player’s sprite") : _ ("%s, the shot’s sprite"),
                            title);
  return g_strdup_printf (record->kind == TW_KIND_SPRITE  ? _ ("%s, sprite")
                          : record->kind == TW_KIND_FRAME ? _ ("%s, frame")
                                                          : _ ("%s, animation"),
                          title);
}

static const TwFrame *
frame_for (TwSnapshot *snapshot, const TwRecord *record)
{
  if (record->kind != TW_KIND_ANIMATION)
    return record->kind == TW_KIND_FRAME ? (const TwFrame *) record
                                         : tw_snapshot_children (snapshot, TW_KIND_FRAME, record->id).items[0];

  const GArray *steps = ((const TwAnimation *) record)->steps;

  return steps->len > 0 ? tw_snapshot_get (snapshot, TW_KIND_FRAME, g_array_index (steps, TwAnimationStep, 0).frame)
                        : NULL;
}

static void
draw (gpointer data, guint position, cairo_t *cr, int width, int height)
{
  TwStudio *studio = ((List *) data)->studio;

  tw_studio_draw_thumbnail (studio, frame_for (tw_studio_peek (studio), record_at (data, position)), cr,
                            (TwRect){ 0, 0, width, height });
}

static void
choose (gpointer data, guint position)
{
  const List *self = data;

  tw_document_cancel_gesture (self->studio->document);
  tw_studio_choose (self->studio, self->kind, record_at (self, position)->id);
}

static void
move (gpointer data, guint from, guint to)
{
  const List *self = data;
  GError *error = NULL;

  tw_sprites_reorder (self->studio->project, self->kind, record_at (self, from)->id, to, &error);
  tw_studio_report (self->studio, &error);
}

GtkWidget *
tw_studio_list_new (TwStudio *studio, TwKind kind)
{
  static const TwPictureSource sources[] = {
    { N_ ("Sprites"), GTK_ORIENTATION_VERTICAL, 48, 42, count, chosen, name, draw, choose, move,
      "library.sprite-rename", .describe = describe },
    { N_ ("Frames"), GTK_ORIENTATION_HORIZONTAL, 56, 42, count, chosen, name, draw, choose, move,
      "library.frame-rename", .describe = describe },
    { N_ ("Animations"), GTK_ORIENTATION_VERTICAL, 24, 22, count, chosen, name, draw, choose, move,
      "library.animation-rename", .describe = describe },
  };
  List *self = g_memdup2 (&(List){ studio, kind }, sizeof *self);
  TwPictureList *list = tw_picture_list_new (&sources[kind - TW_KIND_SPRITE], self);

  g_object_set_data_full (G_OBJECT (list), "list", self, g_free);
  tw_studio_follow (studio, list, G_CALLBACK (tw_picture_list_update));
  return GTK_WIDGET (list);
}

#include "editor/actors/cast.h"

#include <glib/gi18n.h>

#include "editor/canvas/draw.h"
#include "editor/presentation/presentation.h"
#include "editor/world/things/glyphs.h"
#include "editor/world/things/looks.h"
#include "model/kit/effect.h"

G_DEFINE_FINAL_TYPE (TwCastView, tw_cast_view, ADW_TYPE_BIN)

TwSnapshot *
tw_cast_view_peek (TwCastView *self)
{
  return tw_document_peek (self->document);
}

static const TwActorType *
type_of (TwCastView *self, TwId id)
{
  return tw_snapshot_get (tw_cast_view_peek (self), TW_KIND_ACTOR_TYPE, id);
}

const TwActorType *
tw_cast_view_get_actor_type (TwCastView *self)
{
  return type_of (self, self->chosen);
}

void
tw_cast_view_choose (TwCastView *self, TwId id)
{
  self->chosen = type_of (self, id) != NULL || id == TW_ID_KIT || id == TW_ID_PRESENTATION ? id : TW_ID_GAME;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit_by_name (self, "changed");
}

static void
refresh (TwCastView *self)
{
  tw_cast_view_choose (self, self->chosen);
}

const char *
tw_cast_view_name (TwCastView *self, TwId id)
{
  const TwActorType *type = type_of (self, id);

  if (type == NULL)
    return id == TW_ID_KIT ? _ ("Kit") : id == TW_ID_PRESENTATION ? _ ("Presentation") : _ ("The player");
  return type->base.name[0] != '\0' ? type->base.name : _ ("Unnamed");
}

const TwSprite *
tw_cast_view_sprite (TwCastView *self, TwId id)
{
  TwSnapshot *snapshot = tw_cast_view_peek (self);
  const TwActorType *type = type_of (self, id);

  return tw_snapshot_get (snapshot, TW_KIND_SPRITE, type != NULL ? type->sprite : tw_snapshot_game (snapshot)->player);
}

static void
draw_explosion (cairo_t *cr, TwRect to)
{
  g_autoptr (TwRecord) effect = (TwRecord *) tw_effect_new (TW_EFFECT_EXPLOSION, "");

  tw_thumbnail_effect (NULL, NULL, effect, cr, to);
}

void
tw_cast_view_draw (TwCastView *self, TwId id, cairo_t *cr, TwRect to)
{
  static const GdkRGBA grey = { 0.55F, 0.55F, 0.55F, 0.45F };
  const TwSprite *sprite = tw_cast_view_sprite (self, id);

  tw_draw_fill (cr, to, &grey);
  if (id == TW_ID_KIT)
    tw_thumbnail_glyph (TW_OBJECT_SWITCH, cr, to);
  else if (id == TW_ID_PRESENTATION)
    draw_explosion (cr, to);
  else if (type_of (self, id) != NULL)
    tw_thumbnail_actor_type (tw_cast_view_peek (self), NULL, type_of (self, id), cr, to);
  else if (sprite != NULL)
    tw_thumbnail_sprite (tw_cast_view_peek (self), NULL, sprite, cr, to);
  else
    tw_thumbnail_glyph (TW_GLYPH_ACTOR, cr, to);
}

void
tw_cast_view_follow (TwCastView *self, GtkWidget *owner, gpointer data, GCallback update, GDestroyNotify free_data)
{
  g_object_set_data_full (G_OBJECT (owner), "part", data, free_data);
  g_signal_connect_swapped (self, "changed", update, data);
}

TwCastView *
tw_cast_view_new (TwDocument *document)
{
  TwCastView *self = g_object_new (TW_TYPE_CAST_VIEW, NULL);

  self->document = document;
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  return self;
}

static void
tw_cast_view_class_init (TwCastViewClass *class)
{
  g_signal_new ("changed", TW_TYPE_CAST_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_cast_view_init (TwCastView *self)
{
  self->chosen = TW_ID_GAME;
}

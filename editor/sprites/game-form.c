#include "editor/sprites/game-form.h"

#include <glib/gi18n.h>

#include "editor/world/things/looks.h"
#include "model/sprites/studio/edit.h"

static const TwFormRow rows[] = {
  { "player", N_ ("Player"), N_ ("The sprite that the player steers"), .none = N_ ("The default player"),
    .draw = tw_thumbnail_sprite },
  { "shot", N_ ("Shot"), N_ ("The sprite that the fire button shoots"), .none = N_ ("None: fire jumps"),
    .draw = tw_thumbnail_sprite },
  { "sprite_multicolour_1", N_ ("Colour 1"), N_ ("The first colour that all multicolour sprites share"), .colour = TRUE,
    .put = tw_sprites_put },
  { "sprite_multicolour_2", N_ ("Colour 2"), N_ ("The second colour that all multicolour sprites share"),
    .colour = TRUE, .put = tw_sprites_put },
  { 0 },
};

GtkWidget *
tw_game_sprites_form_new (TwDocument *document)
{
  GtkWidget *form = tw_form_new (document, TW_KIND_GAME, rows);

  tw_form_set_record (form, TW_ID_GAME);
  return form;
}

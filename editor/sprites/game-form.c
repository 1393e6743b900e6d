#include "editor/sprites/game-form.h"

#include "editor/world/things/looks.h"
#include "model/sprites/studio/edit.h"

static const TwFormRow rows[] = {
  { "player", "Player", "The sprite that the player steers", .none = "The default player",
    .draw = tw_thumbnail_sprite },
  { "shot", "Shot", "The sprite that the fire button shoots", .none = "None: fire jumps", .draw = tw_thumbnail_sprite },
  { "sprite_multicolour_1", "Colour 1", "The first colour that all multicolour sprites share", .colour = TRUE,
    .put = tw_sprites_put },
  { "sprite_multicolour_2", "Colour 2", "The second colour that all multicolour sprites share", .colour = TRUE,
    .put = tw_sprites_put },
  { 0 },
};

GtkWidget *
tw_game_sprites_form_new (TwDocument *document)
{
  GtkWidget *form = tw_form_new (document, TW_KIND_GAME, rows);

  tw_form_set_record (form, TW_ID_GAME);
  return form;
}

/* Portraits: a sprite, and where in the view it goes. */
#include "exporters/compile/cast.h"
#include "model/text/preview.h"

static void
put_place (guint8 place[4], int x, int y)
{
  tw_put_word (place, x);
  tw_put_word (place + 2, y);
}

TwUnit *
tw_cast_portrait (TwCompiledGame *game, TwId id)
{
  const TwSprite *sprite = tw_shown_sprite (game->snapshot, id);
  const TwFrame *frame = sprite != NULL ? tw_portrait_frame (game->snapshot, id) : NULL;
  TwUnit *unit = tw_unit_find (game, frame);
  C64Portrait record = { 0 };
  TwPoint place;

  if (frame == NULL || unit != NULL)
    return unit;
  place = tw_portrait_place (frame);
  put_place (record.left, place.x, place.y);
  put_place (record.right, C64_VIEW_WIDTH - 2 - place.x, place.y); /* it turns about a pixel that is two wide */
  unit = tw_unit_add (game, frame, sprite->base.name);
  unit->source = &sprite->base;
  unit->module = tw_module_new ();
  tw_module_add (unit->module, &record, sizeof record);
  tw_unit_refer (unit, offsetof (C64Portrait, sprite), tw_cast_sprite (game, sprite));
  return unit;
}

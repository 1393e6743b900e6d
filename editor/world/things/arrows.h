/* Links as arrows. */
#pragma once

#include "editor/world/scene.h"

/* From the edge of one rectangle of the widget to the edge of another, however far outside it either lies. */
void tw_arrow_draw (const TwScene *scene, TwRect from, TwRect to, gboolean two_way, const GdkRGBA *colour);

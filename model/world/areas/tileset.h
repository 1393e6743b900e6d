/* Gives an area another tileset. */
#pragma once

#include "model/project.h"

/* The area looks and collides as before: the tileset gains what it lacks of the area's tiles, of the shapes to paint
 * them with, and of its objects' frames. One undo step. */
gboolean tw_area_set_tileset (TwProject *project, TwId area, TwId tileset, GError **error);

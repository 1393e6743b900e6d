/* Finding, naming, placing and moving whatever is placed in an area: a "thing" is a record of any such kind. */
#pragma once

#include "model/project.h"

/* What sort of thing it is: "Side door", an actor's type, "Spawn point". */
char *tw_thing_title (TwSnapshot *snapshot, gconstpointer thing);
/* The same whatever the language, for exported files. */
char *tw_thing_english_title (TwSnapshot *snapshot, gconstpointer thing);

/* With its place, and by its name if it has one: "Cave: Door (3, 4)", "Cave: Temple arch". */
char *tw_thing_describe (TwSnapshot *snapshot, gconstpointer thing);

/* The pixels of the world in which it is seen. An actor is seen above its tile. */
TwRect tw_thing_extent (TwSnapshot *snapshot, gconstpointer thing);

/* The things at a pixel of the world, the smallest first. They are borrowed from the snapshot. */
GPtrArray *tw_things_at (TwSnapshot *snapshot, TwPoint pixel);

/* An actor or item of that type, for tw_thing_put. */
TwActor *tw_actor_new (const TwActorType *type);

/* The tile of an actor that is put down in this cell: the cell itself if it is ground, or else the one below. */
TwPoint tw_actor_footing (TwSnapshot *snapshot, const TwArea *area, TwPoint cell);

/* Gives a new record or a copy to the area, with its top left as near to `at` as keeps it inside. An object shrinks if
 * it must, and a side door goes to the nearer side. */
void tw_thing_settle (gpointer thing, const TwArea *area, TwPoint at);

/* A copy that is a record of its own. */
gpointer tw_thing_duplicate (gconstpointer thing);

typedef enum {
  TW_THING_PLACE,
  TW_THING_DUPLICATE,
  TW_THING_RESIZE,
  TW_THING_MOVE,
} TwThingEdit;

/* Stores a settled thing as one undo step, such as "Place Door", and takes the reference to it. An object's frames are
 * carried into its area's tileset. */
gboolean tw_thing_put (TwProject *project, TwThingEdit edit, gpointer thing, GError **error);

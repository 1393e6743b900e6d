/* The kinds of object, and links between objects. Each edit is one undo step, unless it is made inside a larger one. */
#pragma once

#include "model/project.h"

#define TW_N_OBJECT_KINDS (TW_OBJECT_SCENERY + 1)

typedef struct {
  const char *title;
  const char *purpose;     /* a sentence or two for a designer */
  TwPoint size;            /* of a new one */
  TwActivation activation; /* that makes a new one work */
  gboolean links;          /* it is meant to have a target */
} TwObjectKindInfo;

const TwObjectKindInfo *tw_object_kind_info (TwObjectKind kind);

/* An object of the kind's usual size and activation, for tw_thing_put. */
TwObject *tw_object_new (TwObjectKind kind);

gboolean tw_object_is_door (const TwObject *object);

/* Whether it is meant to have a target, or has one anyway. */
gboolean tw_object_can_link (const TwObject *object);

/* NULL if it has none. */
const TwObject *tw_object_target (TwSnapshot *snapshot, const TwObject *object);

/* Whether it and its target are doors that lead to each other. */
gboolean tw_object_is_two_way (TwSnapshot *snapshot, const TwObject *object);

typedef enum {
  TW_LINK_ONE_WAY,      /* a door that led back to this one no longer does */
  TW_LINK_BACK_IF_FREE, /* between doors: a target that leads nowhere now leads back */
  TW_LINK_TWO_WAY,      /* between doors: the target leads back, wherever it led before */
} TwLinkWay;

/* Gives an object a target in any area, or none. A door that becomes the target of anything but a door loses its
 * activation, which locks it until that object is on. */
gboolean tw_object_link (TwProject *project, TwId object, TwId target, TwLinkWay way, GError **error);

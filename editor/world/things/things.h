/* What the parts of this feature share. */
#pragma once

#include "editor/world/feature.h"
#include "model/world/things/objects.h"

/* What can be chosen in the Things tab. */
typedef struct {
  TwKind kind;   /* an object, an actor type or a story flag */
  guint64 which; /* a TwObjectKind, or the record's id */
} TwThingChoice;

typedef enum {
  TW_DRAG_NONE,
  TW_DRAG_PLACE,
  TW_DRAG_MOVE,
  TW_DRAG_RESIZE,
  TW_DRAG_LINK,
} TwThingDrag;

/* One for each document. A drag changes nothing until it ends: till then it is only drawn. */
typedef struct {
  TwDocument *document;
  GtkWidget *canvas;
  GActionMap *actions;
  TwThingChoice placing;
  TwThingDrag drag;
  TwPoint sides;         /* of a resize: -1 is the left or top, and 1 the right or bottom */
  gboolean was_selected; /* the thing that a move began on */
  TwId previewed;        /* the object whose frames are playing */
  guint preview_frame, preview_tick;
} TwThings;

TwThings *tw_things_get (TwDocument *document);

/* The selection, if it is placed in an area. */
const TwRecord *tw_things_selected (TwDocument *document);

GtkWidget *tw_things_panel_new (TwDocument *document);
GtkWidget *tw_object_inspector_new (TwDocument *document);
GtkWidget *tw_actor_inspector_new (TwDocument *document);

/* Plays the selected object's frames on the canvas while it is pressed in. */
GtkWidget *tw_preview_button_new (TwDocument *document);

extern const TwTool tw_place_tool, tw_pointer_tool;
extern const TwOverlay tw_actors_overlay, tw_links_overlay, tw_objects_overlay;

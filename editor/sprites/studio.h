/* What the Sprites page is showing. Its canvas, lists and panels share one, read its fields, and follow its signals:
 *
 *   changed ()             something else is chosen, an option was switched, or the project has changed
 *   played (guint step)    the preview shows this step of the animation, or GTK_INVALID_LIST_POSITION
 *
 * It lasts as long as its document, so widgets may keep it without a reference.
 */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"
#include "model/sprites/studio/marks.h"

#define TW_TYPE_STUDIO (tw_studio_get_type ())
G_DECLARE_FINAL_TYPE (TwStudio, tw_studio, TW, STUDIO, GObject)

struct _TwStudio {
  GObject parent;
  TwDocument *document;
  TwProject *project;
  GSimpleActionGroup *options; /* the page's "studio.*" toggles */

  TwId sprite, frame, animation; /* each exists, or is none */
  int step;                      /* of the animation, if the frame was chosen through it; otherwise -1 */
  TwMark mark;                   /* of the frame */
  TwBoxKind box_kind;            /* of the last box that was chosen, which is that of the next one drawn */
  TwId backdrop;                 /* an area */
  TwPoint place;                 /* of the hotspot on the backdrop, in pixels */

  guint positions[TW_N_KINDS]; /* in their lists; when one goes, the one that takes its place is chosen */
};

/* The document's one studio, borrowed. */
TwStudio *tw_studio_for (TwDocument *document);

TwSnapshot *tw_studio_peek (TwStudio *self);

/* The chosen sprite, frame or animation, or NULL. */
gconstpointer tw_studio_get (TwStudio *self, TwKind kind);

/* All sprites, or the chosen one's frames or animations. */
TwList tw_studio_list (TwStudio *self, TwKind kind);

/* Choosing a frame or an animation chooses its sprite too. Does nothing if there is no such record. */
void tw_studio_choose (TwStudio *self, TwKind kind, TwId id);
void tw_studio_choose_step (TwStudio *self, int step);
void tw_studio_choose_mark (TwStudio *self, TwMark mark);
void tw_studio_set_backdrop (TwStudio *self, TwId area, TwPoint place);

/* The frames that come before and after the chosen one: the animation's if a step is chosen, or else the sprite's. A
 * step's frame may be missing. */
guint tw_studio_sequence_length (TwStudio *self);
guint tw_studio_sequence_position (TwStudio *self);
const TwFrame *tw_studio_sequence_get (TwStudio *self, guint position);
void tw_studio_sequence_choose (TwStudio *self, guint position);

gboolean tw_studio_is_on (TwStudio *self, const char *option);

/* Calls `update (widget)` now, and after each change while the widget lasts. */
void tw_studio_follow (TwStudio *self, gpointer widget, GCallback update);

/* The studio that a widget follows. */
TwStudio *tw_studio_of (gpointer widget);

/* Reports the error, if there is one, and frees it. */
void tw_studio_report (TwStudio *self, GError **error);

/* One of those in menus.ui. */
GMenu *tw_studio_menu_new (const char *name);

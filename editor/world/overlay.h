/* What is drawn over the world's art. To add an overlay, define it in a file of its own and list it in a feature:
 * that gives it its entry in the Show menu and its shortcut. */
#pragma once

#include "editor/world/scene.h"

typedef struct {
  const char *name;     /* its action is "show.NAME" */
  const char *title;    /* translated where it is shown */
  const char *shortcut; /* may be NULL */
  gboolean shown;       /* at first */

  /* Called in each frame, for each area that is in view or nearly so. NULL if only the toggle is wanted. */
  void (*draw) (const TwScene *scene, const TwArea *area);

  /* In place of `draw`: called once in each frame, for what spans areas. */
  void (*draw_world) (const TwScene *scene);

  gboolean shades; /* it tints the map by a scale of colours, so showing it hides the others that do */
} TwOverlay;

/* From the bottom up. Ends with NULL. */
const TwOverlay *const *tw_overlays (void);

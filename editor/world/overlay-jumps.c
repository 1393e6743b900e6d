/* The jumps from the ground under the pointer. */
#include <glib/gi18n.h>

#include "editor/world/feature.h"
#include "editor/world/navigation/marks.h"
#include "exporters/reach/arc.h"

static const GdkRGBA green = { 0.3F, 1, 0.45F, 1 };

/* The last that were drawn. Most frames need the same again. */
typedef struct {
  TwPlace place;
  TwJumps *jumps;
} Shown;

static void
forget (Shown *shown)
{
  shown->place.area = TW_ID_NONE;
  g_clear_pointer (&shown->jumps, tw_jumps_free);
}

static void
shown_free (gpointer shown)
{
  forget (shown);
  g_free (shown);
}

static Shown *
shown_of (TwDocument *document)
{
  return g_object_get_data (G_OBJECT (document), "tw-jumps");
}

static void
draw_arc (const TwScene *scene, const TwArea *area, const TwArc *arc)
{
  const GdkRGBA *colour = arc->hazard ? &tw_mark_red : &green;
  TwPoint at = { 0 };

  for (guint i = 0; i < arc->points->len; i++) {
    at = tw_scene_place_pixel (scene, area, g_array_index (arc->points, TwPoint, i));
    cairo_line_to (scene->cr, at.x, at.y);
  }
  tw_mark_stroke (scene->cr, 3, colour, FALSE);
  if (arc->lands || arc->hazard)
    tw_mark_disc (scene->cr, at, tw_mark_radius (scene) * 0.5, colour);
}

static void
draw (const TwScene *scene, const TwArea *area)
{
  const TwPlace *pointer = tw_document_get_pointer (scene->document);
  Shown *shown = shown_of (scene->document);
  g_autofree char *height = NULL;
  const TwJumps *jumps;

  if (pointer->area != area->base.id || scene->viewport->zoom < TW_THINGS_ZOOM)
    return;
  if (shown->place.area != pointer->area || !tw_point_equal (shown->place.at, pointer->at)) {
    forget (shown);
    *shown = (Shown){ *pointer, tw_jumps_new (scene->snapshot, area, pointer->at) };
  }
  jumps = shown->jumps;
  if (jumps == NULL)
    return;
  for (int i = 0; i < TW_N_ARCS; i++)
    draw_arc (scene, area, &jumps->arcs[i]);
  height = g_strdup_printf (_ ("%d px"), jumps->height);
  if (scene->viewport->zoom >= TW_DETAILED_ZOOM)
    tw_mark_label (scene, tw_scene_place_pixel (scene, area, (TwPoint){ jumps->feet.x, jumps->feet.y - jumps->height }),
                   height);
}

static void
on_project_changed (TwDocument *document)
{
  forget (shown_of (document));
}

static void
install (const TwWorldParts *parts)
{
  g_object_set_data_full (G_OBJECT (parts->document), "tw-jumps", g_new0 (Shown, 1), shown_free);
  g_signal_connect_object (tw_document_get_project (parts->document), "changed", G_CALLBACK (on_project_changed),
                           parts->document, G_CONNECT_SWAPPED);
}

static const TwOverlay overlay = { .name = "jumps", .title = N_ ("Jump Arc"), .shortcut = "<Shift>a", .draw = draw };

const TwWorldFeature tw_jumps_feature = { .overlays = (const TwOverlay *const[]){ &overlay, NULL },
                                          .install = install };

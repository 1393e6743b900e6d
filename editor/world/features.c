#include "editor/world/feature.h"

#include <glib/gi18n.h>

#include "editor/world/shape-panel.h"

extern const TwTool tw_erase_tool, tw_run_tool, tw_stamp_tool;
extern const TwOverlay tw_animations_overlay, tw_areas_overlay, tw_openings_overlay, tw_start_overlay;
extern const TwWorldFeature tw_areas_feature, tw_budget_feature, tw_jumps_feature, tw_live_feature,
    tw_navigation_feature, tw_paint_feature, tw_heat_feature, tw_redraw_feature, tw_reach_feature, tw_things_feature;

static const TwWorldFeature brush_feature = {
  .tools = (const TwTool *const[]){ &tw_stamp_tool, &tw_erase_tool, &tw_pick_tool, NULL },
  .panels = (const TwPanel[]){ { "shapes", N_ ("Shapes"), tw_shape_panel_new }, { 0 } },
};

static const TwWorldFeature run_feature = {
  .tools = (const TwTool *const[]){ &tw_run_tool, NULL },
  .overlays = (const TwOverlay *const[]){ &tw_areas_overlay, &tw_openings_overlay, &tw_start_overlay,
                                          &tw_animations_overlay, NULL },
};

const TwWorldFeature *const *
tw_world_features (void)
{
  static const TwWorldFeature *const features[] = {
    &brush_feature,
    &tw_paint_feature,
    &tw_areas_feature,
    &tw_redraw_feature,
    &tw_things_feature,
    &tw_navigation_feature,
    &tw_jumps_feature,
    &run_feature,
    &tw_heat_feature,
    &tw_reach_feature,
    &tw_live_feature,
    &tw_budget_feature,
    NULL,
  };

  return features;
}

/* Joins one list of each feature, once. `member` is the list's offset in a TwWorldFeature. */
static gconstpointer
gather (GPtrArray **all, gsize member)
{
  if (*all != NULL)
    return (*all)->pdata;
  *all = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  for (const TwWorldFeature *const *feature = tw_world_features (); *feature != NULL; feature++) {
    for (gpointer *item = G_STRUCT_MEMBER (gpointer *, *feature, member); item != NULL && *item != NULL; item++)
      g_ptr_array_add (*all, *item);
  }
  return (*all)->pdata;
}

const TwTool *const *
tw_tools (void)
{
  static GPtrArray *tools;

  return gather (&tools, offsetof (TwWorldFeature, tools));
}

const TwOverlay *const *
tw_overlays (void)
{
  static GPtrArray *overlays;

  return gather (&overlays, offsetof (TwWorldFeature, overlays));
}

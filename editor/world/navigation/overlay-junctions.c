/* Platforms and junctions. The junction under the pointer is named, with an arrow to where it leads. */
#include <glib/gi18n.h>

#include "editor/world/navigation/junction-marks.h"
#include "editor/world/navigation/parts.h"
#include "model/world/navigation/ground.h"

#define LEAST_ZOOM 0.3

static void
draw_platforms (const TwScene *scene, const TwArea *area, const TwNavigation *navigation, TwRect visible)
{
  static const GdkRGBA mint = { 0.55F, 1, 0.75F, 0.9F };

  for (guint i = 0; i < navigation->platforms->len; i++) {
    const TwPlatform *platform = &g_array_index (navigation->platforms, TwPlatform, i);

    cairo_new_sub_path (scene->cr);
    for (int x = MAX (platform->left, visible.x); x <= MIN (platform->right, visible.x + visible.width); x++) {
      TwPoint tile = tw_platform_tile (navigation, platform, x);

      for (int side = TW_LEFT; side <= TW_RIGHT && tw_rect_contains (visible, tile); side += 2) {
        TwPoint edge = { (x + (side == TW_RIGHT)) * TW_TILE_SIZE, tw_ground_level (navigation->ground, tile, side) };
        TwPoint at = tw_scene_place_pixel (scene, area, edge);

        cairo_line_to (scene->cr, at.x, at.y);
      }
      if (!tw_rect_contains (visible, tile))
        cairo_new_sub_path (scene->cr);
    }
  }
  tw_mark_stroke (scene->cr, scene->viewport->zoom >= 1 ? 2 : 1, &mint, FALSE);
}

static char *
describe (const TwNavigation *navigation, const TwFoundJunction *junction)
{
  gboolean ladder = tw_junction_kind_is_ladder (junction->kind);
  gboolean aimless = !junction->leads && (ladder || tw_junction_is_stranded (navigation, junction));
  const char *kind = _ (tw_junction_titles[junction->kind]);
  const char *const notes[] = { junction->added ? _ ("added") : NULL, junction->disabled ? _ ("disabled") : NULL,
                                aimless ? _ ("leads to no platform") : NULL };
  GString *text = g_string_new (NULL);

  /* Translators: %s is a kind of junction, such as "Ledge". */
  g_string_printf (text, ladder ? "%s" : junction->leftward ? _ ("%s, left") : _ ("%s, right"), kind);
  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++) {
    if (notes[i] != NULL)
      g_string_append_printf (text, " · %s", notes[i]);
  }
  return g_string_free (text, FALSE);
}

static void
draw (const TwScene *scene, const TwArea *area)
{
  const TwPlace *pointer = tw_document_get_pointer (scene->document);
  TwRect visible = tw_rect_grow (tw_rect_coarsen (tw_viewport_visible (scene->viewport), TW_TILE_SIZE), 1);
  const TwNavigation *navigation;
  const TwFoundJunction *pointed;

  if (scene->viewport->zoom < LEAST_ZOOM)
    return;
  navigation = tw_project_navigation (tw_document_get_project (scene->document), area->base.id);
  pointed = pointer->area == area->base.id ? tw_navigation_marked (navigation, pointer->at) : NULL;
  visible.x -= area->at.x;
  visible.y -= area->at.y;
  draw_platforms (scene, area, navigation, visible);
  if (pointed != NULL)
    tw_junction_draw_way (scene, area, navigation, pointed);
  for (guint i = 0; i < navigation->junctions->len; i++) {
    const TwFoundJunction *junction = &g_array_index (navigation->junctions, TwFoundJunction, i);

    if (!junction->implied && tw_rect_contains (visible, junction->mark))
      tw_junction_draw (scene, area, navigation, junction);
  }
  if (pointed != NULL) {
    g_autofree char *name = describe (navigation, pointed);

    tw_mark_label (scene, tw_scene_cell_middle (scene, area, pointed->mark), name);
  }
}

const TwOverlay tw_junctions_overlay = { .name = "junctions", .title = N_ ("Junctions"), .draw = draw };

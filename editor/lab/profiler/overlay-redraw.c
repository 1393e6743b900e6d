/* What a redraw would cost with each tile in the middle of the view, from the tiles' colour methods. */
#include <glib/gi18n.h>

#include "editor/lab/profiler/heat.h"
#include "editor/lab/profiler/parts.h"
#include "editor/world/areas/legend.h"
#include "editor/world/areas/overlays.h"

static const int limits[TW_HEAT_STEPS - 1] = { 14000, 17000, TW_NTSC_REDRAW_CYCLES, TW_PAL_REDRAW_CYCLES };

static void
draw_dearest (const TwScene *scene, const TwArea *area, const TwRedrawEstimate *estimate)
{
  const TwRect view = tw_scene_place (scene, area, tw_rect_intersect (estimate->dearest, tw_area_cells (area)));
  const TwRect seen = tw_rect_intersect (view, tw_scene_bounds (scene));
  g_autofree char *text = g_strdup_printf (_ ("Dearest view: %d cycles"), estimate->most);

  tw_draw_outline (scene->cr, view, 1, &(GdkRGBA){ 1, 1, 1, 1 });
  if (seen.width > 0)
    tw_draw_tag (
        scene->cr, scene->layout,
        (TwTag){ text, { seen.x + seen.width / 2, seen.y + seen.height / 2 }, 0.5, 0.5, seen.width, &tw_tag_plate });
}

static void
draw (const TwScene *scene, const TwArea *area)
{
  const TwTilesetReport *report = tw_colour_overlay_report (scene->document, area);
  const TwRedrawEstimate *estimate = report != NULL ? g_hash_table_lookup (report->estimates, &area->base.id) : NULL;
  g_autofree guint8 *codes = NULL;

  if (estimate == NULL)
    return;
  codes = g_malloc ((gsize) estimate->width * estimate->height);
  for (int i = 0; i < estimate->width * estimate->height; i++)
    codes[i] = tw_heat_code (estimate->cycles[i], limits);
  tw_heat_draw (scene, area, codes, estimate->width, estimate->height);
  if (scene->viewport->zoom >= TW_DETAILED_ZOOM)
    draw_dearest (scene, area, estimate);
}

const TwOverlay tw_redraw_overlay = { "redraw", N_ ("Redraw Cost"), "<Shift>d", .draw = draw, .shades = TRUE };

void
tw_redraw_overlay_install (const TwWorldParts *parts)
{
  GtkBox *legend = tw_legend_add (parts, &tw_redraw_overlay, GTK_ALIGN_START);

  gtk_widget_set_valign (GTK_WIDGET (legend), GTK_ALIGN_START);
  tw_legend_append (legend, NULL, 0, _ ("Redraw, with the player here"));
  for (guint16 step = 1; step < TW_HEAT_STEPS; step++) {
    g_autofree char *text = g_strdup_printf (
        limits[step - 1] > TW_NTSC_REDRAW_CYCLES ? _ ("Up to %d cycles: may tear on NTSC") : _ ("Up to %d cycles"),
        limits[step - 1]);

    tw_legend_append (legend, &tw_heat_marks, step, text);
  }
  tw_legend_append (legend, &tw_heat_marks, TW_HEAT_STEPS, _ ("More: may tear on PAL too"));
}

/* The latest profile on the world: the worst tick wherever the player has been, of all owners or of one. */
#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/lab/profiler/heat.h"
#include "editor/lab/profiler/parts.h"
#include "editor/world/areas/legend.h"

#define STATE_KEY "heat-map"
#define TAG_WIDTH 600

enum {
  MARK_LOST = 1,
  MARK_DROPPED,
};

/* Percent of a tick */
static const int whole_limits[TW_HEAT_STEPS - 1] = { 50, 70, 85, 95 };
static const int owner_limits[TW_HEAT_STEPS - 1] = { 2, 10, 20, 35 };

/* Each of a tick's cells is one that the player's body has been in or beside. */
typedef struct {
  TwId area;
  int width, height;
  guint8 *codes, *marks;
  const TwTick **ticks;
} Map;

typedef struct {
  TwProfiler *profiler;
  GHashTable *maps; /* a set of Map, for the present choices */
  GArray *owners;   /* the guint for each of the list's items */
  GtkWidget *canvas, *key;
  GtkToggleButton *ntsc, *pal;
  GtkDropDown *owner;
  GtkLabel *steps[TW_HEAT_STEPS], *note;
  const TwProfile *listed; /* only compared */
} State;

static const TwProfile *
get_profile (const State *state)
{
  return tw_profiler_get (state->profiler)->profiles[gtk_toggle_button_get_active (state->ntsc)];
}

static guint
get_owner (const State *state)
{
  const guint chosen = gtk_drop_down_get_selected (state->owner);

  return chosen < state->owners->len ? g_array_index (state->owners, guint, chosen) : TW_ALL_OWNERS;
}

static const int *
get_limits (const State *state)
{
  return get_owner (state) == TW_ALL_OWNERS ? whole_limits : owner_limits;
}

static void
map_free (gpointer data)
{
  Map *map = data;

  g_free (map->codes);
  g_free (map->marks);
  g_free (map->ticks);
  g_free (map);
}

static void
spread_tick (const State *state, Map *map, const TwTick *tick)
{
  const TwProfile *profile = get_profile (state);
  const guint owner = get_owner (state), cycles = tw_tick_get_share (profile, tick, owner);
  const TwRect cells = tw_rect_intersect ((TwRect){ tick->tile.x - 1, tick->tile.y - 2, 3, 3 },
                                          (TwRect){ 0, 0, map->width, map->height });

  for (int i = 0; i < cells.width * cells.height; i++) {
    const int cell = (cells.y + i / cells.width) * map->width + cells.x + i % cells.width;

    if (map->ticks[cell] == NULL || cycles > tw_tick_get_share (profile, map->ticks[cell], owner)) {
      map->ticks[cell] = tick;
      map->codes[cell] = tw_heat_code (100.0 * cycles / profile->budget, get_limits (state));
    }
  }
}

static Map *
find_map (const State *state, const TwArea *area)
{
  const TwProfile *profile = get_profile (state);
  const TwArea *played = tw_snapshot_get (profile->snapshot, TW_KIND_AREA, area->base.id);
  Map *map = g_hash_table_lookup (state->maps, &area->base.id);
  g_autoptr (GPtrArray) heat = NULL;
  gsize cells;

  if (map != NULL || played == NULL)
    return map;
  heat = tw_profile_list_heat (profile, area->base.id, get_owner (state));
  map = g_new0 (Map, 1);
  map->area = area->base.id;
  map->width = heat->len > 0 ? played->grid.width : 0;
  map->height = played->grid.height;
  cells = (gsize) map->width * map->height;
  map->codes = g_malloc0 (cells);
  map->marks = g_malloc0 (cells);
  map->ticks = g_new0 (const TwTick *, cells);
  for (guint i = 0; i < heat->len; i++)
    spread_tick (state, map, heat->pdata[i]);
  for (guint i = 0; cells > 0 && i < profile->ticks->len; i++) {
    const TwTick *tick = &g_array_index (profile->ticks, TwTick, i);

    if (tick->area == map->area)
      map->marks[CLAMP (tick->tile.y - 1, 0, map->height - 1) * map->width + MIN (tick->tile.x, map->width - 1)] |=
          (tick->lost > 0 ? MARK_LOST : 0) | (tick->dropped > 0 ? MARK_DROPPED : 0);
  }
  g_hash_table_add (state->maps, map);
  return map;
}

/* A cross, a ring, or both. */
static void
draw_mark (cairo_t *cr, TwRect rect, guint16 code)
{
  const double x = rect.x + rect.width / 2.0, y = rect.y + rect.height / 2.0, radius = MAX (rect.width * 0.3, 2);

  cairo_new_path (cr);
  if (code & MARK_DROPPED)
    cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  for (int side = -1; (code & MARK_LOST) && side <= 1; side += 2) {
    cairo_move_to (cr, x - radius, y - side * radius);
    cairo_line_to (cr, x + radius, y + side * radius);
  }
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static const TwCellMarks marks = { .draw = draw_mark };

static void
draw_area (const State *state, const TwScene *scene, const TwArea *area)
{
  const Map *map = tw_scene_visible_cells (scene, area).width > 0 ? find_map (state, area) : NULL;

  if (map == NULL)
    return;
  tw_heat_draw (scene, area, map->codes, map->width, map->height);
  for (int i = 0; i < map->width * map->height; i++) {
    if (map->marks[i] != 0)
      draw_mark (scene->cr, tw_scene_place_cell (scene, area, (TwPoint){ i % map->width, i / map->width }),
                 map->marks[i]);
  }
}

static void
draw_tag (const TwScene *scene, const TwArea *area, TwPoint cell, const char *text)
{
  const TwRect rect = tw_scene_place_cell (scene, area, cell);
  const double across = CLAMP ((double) rect.x / tw_scene_bounds (scene).width, 0, 1); /* which keeps it in view */

  tw_draw_tag (scene->cr, scene->layout,
               (TwTag){ text, { rect.x + rect.width / 2, rect.y - 2 }, across, 1, TAG_WIDTH, &tw_tag_plate });
}

static void
draw_waits (const TwProfiled *profiled, const TwScene *scene)
{
  for (guint i = 0; profiled->waits != NULL && i < profiled->waits->len; i++) {
    const TwWait *wait = &g_array_index (profiled->waits, TwWait, i);
    const TwArea *area = tw_snapshot_get (scene->snapshot, TW_KIND_AREA, wait->from.area);
    g_autofree char *text = g_strdup_printf (_ ("Waits %.2f s"), tw_wait_seconds (wait, profiled->waits_ntsc));

    if (area != NULL)
      draw_tag (scene, area, (TwPoint){ wait->from.tile.x, wait->from.tile.y - 2 }, text);
  }
}

static void
draw_pointed (const State *state, const TwScene *scene)
{
  const TwProfile *profile = get_profile (state);
  const TwPlace *place = tw_document_get_pointer (scene->document);
  const TwArea *area = tw_snapshot_get (scene->snapshot, TW_KIND_AREA, place->area);
  const Map *map = area != NULL ? find_map (state, area) : NULL;
  const gboolean inside = map != NULL && tw_rect_contains ((TwRect){ 0, 0, map->width, map->height }, place->at);
  const TwTick *tick = inside ? map->ticks[place->at.y * map->width + place->at.x] : NULL;
  g_autofree char *largest = NULL, *text = NULL;
  guint cycles;

  if (tick == NULL)
    return;
  cycles = tw_tick_get_share (profile, tick, get_owner (state));
  largest = get_owner (state) == TW_ALL_OWNERS ? tw_profile_name_largest (profile, tick)
                                               : g_strdup (profile->owners->pdata[get_owner (state)]);
  text = g_strdup_printf (_ ("%.0f%%, %u cycles: %s"), 100.0 * cycles / profile->budget, cycles, largest);
  draw_tag (scene, area, place->at, text);
}

static void
draw_world (const TwScene *scene)
{
  const State *state = g_object_get_data (G_OBJECT (scene->document), STATE_KEY);

  if (get_profile (state) == NULL)
    return;
  TW_EACH (TwArea, area, tw_snapshot_list (scene->snapshot, TW_KIND_AREA))
    draw_area (state, scene, area);
  if (scene->viewport->zoom >= TW_DETAILED_ZOOM)
    draw_waits (tw_profiler_get (state->profiler), scene);
  draw_pointed (state, scene);
}

const TwOverlay tw_heat_overlay = { "heat", N_ ("Frame Time"), "<Shift>t", .draw_world = draw_world, .shades = TRUE };

static State *
state_of (GtkWidget *legend)
{
  return g_object_get_data (G_OBJECT (legend), STATE_KEY);
}

static void
update_note (GtkWidget *legend)
{
  const State *state = state_of (legend);

  gtk_label_set_text (state->note, get_profile (state) == NULL ? _ ("Profile a recording on the Lab page")
                                   : tw_profiler_is_outdated (state->profiler) ? _ ("From before your last edit")
                                                                               : _ ("Of two frames’ time"));
}

static void
on_choice (GtkWidget *legend)
{
  const State *state = state_of (legend);

  g_hash_table_remove_all (state->maps);
  for (int i = 0; i < TW_HEAT_STEPS; i++) {
    g_autofree char *text = g_strdup_printf (i < TW_HEAT_STEPS - 1 ? _ ("Up to %d%%") : _ ("Over %d%%"),
                                             get_limits (state)[MIN (i, TW_HEAT_STEPS - 2)]);

    gtk_label_set_text (state->steps[i], text);
  }
  gtk_widget_set_visible (state->key, get_profile (state) != NULL);
  update_note (legend);
  gtk_widget_queue_draw (state->canvas);
}

static void
list_owners (State *state, const TwProfile *profile)
{
  g_autoptr (TwProfileSum) sum = profile != NULL ? tw_profile_sum (profile, TW_ID_NONE) : NULL;
  g_autoptr (GtkStringList) names = gtk_string_list_new ((const char *[]){ _ ("Everything"), NULL });

  state->listed = profile;
  g_array_set_size (state->owners, 0);
  g_array_append_val (state->owners, (guint){ TW_ALL_OWNERS });
  for (guint i = 0; sum != NULL && i < profile->owners->len; i++) {
    if (sum->peaks[i] > 0) {
      g_array_append_val (state->owners, i);
      gtk_string_list_append (names, profile->owners->pdata[i]);
    }
  }
  gtk_drop_down_set_model (state->owner, G_LIST_MODEL (names));
}

static void
on_profiled (GtkWidget *legend)
{
  State *state = state_of (legend);
  const TwProfile *profile = tw_profiler_get (state->profiler)->profiles[FALSE];

  if (profile != state->listed || state->owners->len == 0)
    list_owners (state, profile);
  on_choice (legend);
}

static void
on_show (GtkWidget *legend, gboolean ntsc)
{
  const State *state = state_of (legend);
  GtkWidget *view = gtk_widget_get_ancestor (state->canvas, TW_TYPE_WORLD_VIEW);

  gtk_toggle_button_set_active (ntsc ? state->ntsc : state->pal, TRUE);
  g_action_group_change_action_state (tw_world_view_get_overlay_actions (TW_WORLD_VIEW (view)), tw_heat_overlay.name,
                                      g_variant_new_boolean (TRUE));
}

static void
on_pointer (GtkWidget *legend)
{
  if (gtk_widget_get_mapped (legend) && get_profile (state_of (legend)) != NULL)
    gtk_widget_queue_draw (state_of (legend)->canvas);
}

static void
state_free (gpointer data)
{
  State *state = data;

  g_hash_table_unref (state->maps);
  g_array_unref (state->owners);
  g_free (state);
}

static GtkWidget *
key_new (State *state)
{
  GtkBox *key = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);

  state->pal = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", "PAL", "active", TRUE, "hexpand", TRUE, NULL);
  state->ntsc = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", "NTSC", "group", state->pal, "hexpand", TRUE, NULL);
  state->owner = g_object_new (GTK_TYPE_DROP_DOWN, "tooltip-text", _ ("Whose time the heat map shows"), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (state->owner), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Owner"), -1);
  gtk_box_append (key, tw_row_new ("linked", state->pal, state->ntsc, NULL));
  gtk_box_append (key, GTK_WIDGET (state->owner));
  for (guint16 i = 0; i < TW_HEAT_STEPS; i++)
    state->steps[i] = tw_legend_append (key, &tw_heat_marks, i + 1, "");
  tw_legend_append (key, &marks, MARK_LOST, _ ("Loses a frame"));
  tw_legend_append (key, &marks, MARK_DROPPED, _ ("Drops sprites"));
  return GTK_WIDGET (key);
}

void
tw_heat_overlay_install (const TwWorldParts *parts)
{
  GtkWidget *legend = GTK_WIDGET (tw_legend_add (parts, &tw_heat_overlay, GTK_ALIGN_END));
  State *state = g_new0 (State, 1);

  state->profiler = tw_profiler_for (parts->document);
  state->maps = g_hash_table_new_full (g_int64_hash, g_int64_equal, map_free, NULL);
  state->owners = g_array_new (FALSE, FALSE, sizeof (guint));
  state->canvas = GTK_WIDGET (tw_world_view_get_canvas (parts->view));
  state->key = key_new (state);
  g_object_set (legend, "valign", GTK_ALIGN_START, "can-target", TRUE, "hexpand", FALSE, NULL);
  gtk_box_append (GTK_BOX (legend), state->key);
  state->note = tw_legend_append (GTK_BOX (legend), NULL, 0, "");
  g_object_set_data_full (G_OBJECT (parts->document), STATE_KEY, state, state_free);
  g_object_set_data (G_OBJECT (legend), STATE_KEY, state);
  on_profiled (legend);
  g_signal_connect_object (state->ntsc, "toggled", G_CALLBACK (on_choice), legend, G_CONNECT_SWAPPED);
  g_signal_connect_object (state->owner, "notify::selected", G_CALLBACK (on_choice), legend, G_CONNECT_SWAPPED);
  g_signal_connect_object (state->profiler, "changed", G_CALLBACK (on_profiled), legend, G_CONNECT_SWAPPED);
  g_signal_connect_object (state->profiler, "show", G_CALLBACK (on_show), legend, G_CONNECT_SWAPPED);
  g_signal_connect_object (parts->document, "pointer-changed", G_CALLBACK (on_pointer), legend, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_document_get_project (parts->document), "changed", G_CALLBACK (update_note), legend,
                           G_CONNECT_SWAPPED);
}

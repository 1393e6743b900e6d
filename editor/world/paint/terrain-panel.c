#include "editor/world/paint/terrain-panel.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/template.h"
#include "editor/form/form.h"
#include "editor/form/titles.h"
#include "editor/world/paint/shape-chooser.h"
#include "editor/world/paint/terrain-pictures.h"
#include "model/world/brushes/terrain.h"

#define TW_TYPE_TERRAIN_PANEL (tw_terrain_panel_get_type ())
G_DECLARE_FINAL_TYPE (TwTerrainPanel, tw_terrain_panel, TW, TERRAIN_PANEL, AdwBin)

struct _TwTerrainPanel {
  AdwBin parent;
  TwDocument *document;
  TwPaintState *state;
  guint piece; /* whose joins are shown */
  GtkFlowBox *terrains, *pieces;
  GtkMenuButton *new_button, *add_button;
  GtkWidget *empty, *details, *piece_editor, *form, *picture;
  AdwBin *form_holder;
  GtkGrid *joins;
  GtkToggleButton *toggles[TW_N_NEIGHBOURS];
};

G_DEFINE_FINAL_TYPE (TwTerrainPanel, tw_terrain_panel, ADW_TYPE_BIN)

static TwList
list_terrains (TwTerrainPanel *self)
{
  const TwArea *area = tw_document_get_area (self->document);

  return tw_snapshot_children (tw_document_peek (self->document), TW_KIND_TERRAIN,
                               area != NULL ? area->tileset : TW_ID_NONE);
}

static const TwTerrain *
get_terrain (TwTerrainPanel *self)
{
  return tw_paint_state_get_terrain (self->state, tw_document_get_area (self->document));
}

static GtkWidget *
terrain_cell_new (TwPaintState *state, guint index)
{
  GtkWidget *cell = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *name =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 2, "justify",
                    GTK_JUSTIFY_CENTER, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (name, "caption");
  gtk_box_append (GTK_BOX (cell), tw_terrain_sample_new (state, index));
  gtk_box_append (GTK_BOX (cell), name);
  return cell;
}

/* Gives the box `count` children. Those that stay keep the focus. */
static void
resize (TwTerrainPanel *self, GtkFlowBox *box, guint count, GtkWidget *(*create) (TwPaintState *state, guint index))
{
  GtkFlowBoxChild *spare;

  while ((spare = gtk_flow_box_get_child_at_index (box, (int) count)) != NULL)
    gtk_flow_box_remove (box, GTK_WIDGET (spare));
  for (guint i = 0; i < count; i++)
    if (gtk_flow_box_get_child_at_index (box, (int) i) == NULL)
      gtk_flow_box_append (box, create (self->state, i));
}

/* Describes a child, selects it if it is `chosen`, and returns what it holds. */
static GtkWidget *
show_child (GtkFlowBox *box, guint index, const char *title, gboolean chosen)
{
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (box, (int) index);

  tw_widget_describe (GTK_WIDGET (child), title, NULL);
  if (chosen)
    gtk_flow_box_select_child (box, child);
  return gtk_flow_box_child_get_child (child);
}

static void
show_pieces (TwTerrainPanel *self, const GArray *pieces)
{
  resize (self, self->pieces, pieces->len, tw_piece_picture_new);
  gtk_widget_set_visible (self->piece_editor, pieces->len > 0);
  if (pieces->len == 0)
    return;
  self->piece = MIN (self->piece, pieces->len - 1);
  for (guint i = 0; i < pieces->len; i++) {
    g_autofree char *title = g_strdup_printf (_ ("Piece %u"), i + 1);

    gtk_widget_queue_draw (show_child (self->pieces, i, title, i == self->piece));
  }
  tw_terrain_picture_set_index (self->picture, self->piece);
  for (int i = 0; i < TW_N_NEIGHBOURS; i++)
    gtk_toggle_button_set_active (self->toggles[i],
                                  (g_array_index (pieces, TwTerrainPiece, self->piece).joins >> i) & 1);
}

static void
update (TwTerrainPanel *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const TwList terrains = list_terrains (self);
  const TwTerrain *chosen = get_terrain (self);

  resize (self, self->terrains, terrains.length, terrain_cell_new);
  for (guint i = 0; i < terrains.length; i++) {
    const TwTerrain *terrain = terrains.items[i];
    const char *name = tw_record_label (terrain);
    GtkWidget *cell = show_child (self->terrains, i, name, terrain == chosen);

    gtk_widget_queue_draw (gtk_widget_get_first_child (cell));
    gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (cell)), name);
  }
  gtk_widget_set_sensitive (GTK_WIDGET (self->new_button), tw_document_get_shapes (self->document).length > 0);
  gtk_widget_set_visible (self->empty, chosen == NULL);
  gtk_widget_set_visible (self->details, chosen != NULL);
  tw_form_set_record (self->form, chosen != NULL ? chosen->base.id : TW_ID_NONE);
  if (chosen != NULL)
    show_pieces (self, chosen->pieces);
}

static void
choose (TwTerrainPanel *self, TwId terrain)
{
  self->piece = 0;
  tw_paint_state_set_terrain (self->state, terrain);
  tw_document_set_tool (self->document, "terrain");
}

static void
on_terrain_activated (TwTerrainPanel *self, GtkFlowBoxChild *child)
{
  choose (self, ((const TwRecord *) list_terrains (self).items[gtk_flow_box_child_get_index (child)])->id);
}

static void
on_piece_activated (TwTerrainPanel *self, GtkFlowBoxChild *child)
{
  self->piece = gtk_flow_box_child_get_index (child);
  update (self);
}

/* The project, with no drag in progress. */
static TwProject *
settled_project (TwTerrainPanel *self)
{
  tw_document_cancel_gesture (self->document);
  return tw_document_get_project (self->document);
}

static void
report (TwTerrainPanel *self, GError *error)
{
  if (error != NULL)
    tw_document_report (self->document, error);
  g_clear_error (&error);
  update (self);
}

static void
on_join_clicked (TwTerrainPanel *self)
{
  TwNeighbours joins = 0;
  GError *error = NULL;

  for (int i = 0; i < TW_N_NEIGHBOURS; i++)
    joins |= gtk_toggle_button_get_active (self->toggles[i]) << i;
  tw_terrain_set_joins (settled_project (self), get_terrain (self)->base.id, self->piece, joins, &error);
  report (self, error);
}

static void
on_remove_piece (TwTerrainPanel *self)
{
  GError *error = NULL;

  tw_terrain_remove_piece (settled_project (self), get_terrain (self)->base.id, self->piece, &error);
  report (self, error);
}

static void
on_delete (TwTerrainPanel *self)
{
  GError *error = NULL;

  tw_terrain_delete (settled_project (self), get_terrain (self)->base.id, &error);
  report (self, error);
}

static void
make_terrain (gpointer data, TwId shape)
{
  TwTerrainPanel *self = data;
  GError *error = NULL;
  const TwId terrain = tw_terrain_from_shape (settled_project (self), shape, &error);

  gtk_menu_button_popdown (self->new_button);
  if (terrain != TW_ID_NONE)
    choose (self, terrain);
  report (self, error);
}

static void
add_pieces (gpointer data, TwId shape)
{
  TwTerrainPanel *self = data;
  GError *error = NULL;

  gtk_menu_button_popdown (self->add_button);
  self->piece = get_terrain (self)->pieces->len;
  tw_terrain_add_shape (settled_project (self), get_terrain (self)->base.id, shape, &error);
  report (self, error);
}

static void
offer_shapes (GtkMenuButton *button, gpointer data)
{
  TwTerrainPanel *self = data;
  GtkWidget *chooser =
      button == self->new_button
          ? tw_shape_chooser_new (self->document, _ ("Terrain from %s"), TW_ID_NONE, make_terrain, self)
          : tw_shape_chooser_new (self->document, _ ("Pieces from %s"), TW_ID_NONE, add_pieces, self);

  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", chooser, "has-arrow", FALSE, NULL));
}

static void
add_toggles (TwTerrainPanel *self)
{
  static const struct {
    const char *label, *title;
  } ways[TW_N_NEIGHBOURS] = {
    { "↑", N_ ("Joins Above") },       { "↗", N_ ("Joins Above Right") }, { "→", N_ ("Joins Right") },
    { "↘", N_ ("Joins Below Right") }, { "↓", N_ ("Joins Below") },       { "↙", N_ ("Joins Below Left") },
    { "←", N_ ("Joins Left") },        { "↖", N_ ("Joins Above Left") },
  };

  for (int i = 0; i < TW_N_NEIGHBOURS; i++) {
    GtkWidget *toggle = gtk_toggle_button_new_with_label (ways[i].label);

    self->toggles[i] = GTK_TOGGLE_BUTTON (toggle);
    tw_widget_describe (toggle, _ (ways[i].title), NULL);
    g_signal_connect_object (toggle, "clicked", G_CALLBACK (on_join_clicked), self, G_CONNECT_SWAPPED);
    gtk_grid_attach (self->joins, toggle, 1 + tw_neighbour_step (i).x, 1 + tw_neighbour_step (i).y, 1, 1);
  }
}

GtkWidget *
tw_terrain_panel_new (TwDocument *document)
{
  static const TwFormRow rows[] = { { .field = "name", .title = N_ ("Name") }, { 0 } };
  TwTerrainPanel *self = g_object_new (TW_TYPE_TERRAIN_PANEL, NULL);

  self->document = document;
  self->state = tw_paint_state (document);
  self->form = tw_form_new (document, TW_KIND_TERRAIN, rows);
  self->picture = tw_piece_picture_new (self->state, 0);
  adw_bin_set_child (self->form_holder, self->form);
  gtk_grid_attach (self->joins, self->picture, 1, 1, 1, 1);
  add_toggles (self);
  gtk_menu_button_set_create_popup_func (self->new_button, offer_shapes, self, NULL);
  gtk_menu_button_set_create_popup_func (self->add_button, offer_shapes, self, NULL);
  g_signal_connect_object (document, "tileset-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->state, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  return GTK_WIDGET (self);
}

static void
tw_terrain_panel_class_init (TwTerrainPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  TW_TEMPLATE (class, "world/paint/terrain-panel.ui", TW_CHILD (TwTerrainPanel, terrains),
               TW_CHILD (TwTerrainPanel, pieces), TW_CHILD (TwTerrainPanel, new_button),
               TW_CHILD (TwTerrainPanel, add_button), TW_CHILD (TwTerrainPanel, empty),
               TW_CHILD (TwTerrainPanel, details), TW_CHILD (TwTerrainPanel, piece_editor),
               TW_CHILD (TwTerrainPanel, form_holder), TW_CHILD (TwTerrainPanel, joins));
  gtk_widget_class_bind_template_callback (widget_class, on_terrain_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_piece_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_piece);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
}

static void
tw_terrain_panel_init (TwTerrainPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

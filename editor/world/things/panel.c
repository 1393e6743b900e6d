/* The Things tab: what to place, and the project's actor types, items and story flags. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/world/things/confirm.h"
#include "editor/world/things/rows.h"
#include "editor/world/things/tile.h"
#include "model/world/actors/presets.h"

typedef enum {
  OBJECTS,
  ACTORS,
  ITEMS,
  FLAGS,
  N_SECTIONS
} Section;

static const struct {
  const char *title;
  TwKind kind;
  const char *add, *first_name;
} sections[N_SECTIONS] = {
  { N_ ("Objects"), TW_KIND_OBJECT, NULL, NULL },
  { N_ ("Actors"), TW_KIND_ACTOR_TYPE, N_ ("New Actor Type"), N_ ("New actor") },
  { N_ ("Items"), TW_KIND_ACTOR_TYPE, N_ ("New Item"), N_ ("New item") },
  { N_ ("Story Flags"), TW_KIND_FLAG, N_ ("New Story Flag"), N_ ("New flag") },
};

#define TW_TYPE_THINGS_PANEL (tw_things_panel_get_type ())
G_DECLARE_FINAL_TYPE (TwThingsPanel, tw_things_panel, TW, THINGS_PANEL, GtkBox)

struct _TwThingsPanel {
  GtkBox parent;
  TwDocument *document;
  TwThingChoice chosen;
  GtkFlowBox *grids[N_SECTIONS];
  GtkWidget *editor, *edit, *type_form, *flag_form;
};

G_DEFINE_FINAL_TYPE (TwThingsPanel, tw_things_panel, GTK_TYPE_BOX)

static void on_tile_clicked (TwThingsPanel *self, GtkWidget *tile);

/* NULL if a kind of object is chosen. */
static const TwRecord *
chosen_record (TwThingsPanel *self)
{
  return self->chosen.kind != TW_KIND_OBJECT
             ? tw_snapshot_get (tw_document_peek (self->document), self->chosen.kind, self->chosen.which)
             : NULL;
}

static void
show_tile (TwThingsPanel *self, Section section, int index, guint64 which)
{
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (self->grids[section], index);
  GtkWidget *tile = child != NULL ? gtk_flow_box_child_get_child (child) : tw_thing_tile_new (self->document);

  if (child == NULL) {
    gtk_flow_box_append (self->grids[section],
                         g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", tile, "focusable", FALSE, NULL));
    g_signal_connect_swapped (tile, "clicked", G_CALLBACK (on_tile_clicked), self);
  }
  tw_thing_tile_show (tile, (TwThingChoice){ sections[section].kind, which });
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tile),
                                self->chosen.kind == sections[section].kind && self->chosen.which == which);
}

static void
show_section (TwThingsPanel *self, Section section)
{
  GtkFlowBoxChild *spare;
  int count = 0;

  TW_EACH (TwRecord, record, tw_snapshot_list (tw_document_peek (self->document), sections[section].kind)) {
    if (section == FLAGS || !((const TwActorType *) record)->item == (section == ACTORS))
      show_tile (self, section, count++, record->id);
  }
  while ((spare = gtk_flow_box_get_child_at_index (self->grids[section], count)) != NULL)
    gtk_flow_box_remove (self->grids[section], GTK_WIDGET (spare));
}

static void
refresh (TwThingsPanel *self)
{
  TwThings *things = tw_things_get (self->document);

  if (things->placing.kind == TW_KIND_ACTOR_TYPE &&
      tw_snapshot_get (tw_document_peek (self->document), TW_KIND_ACTOR_TYPE, things->placing.which) == NULL)
    things->placing = (TwThingChoice){ TW_KIND_OBJECT, TW_OBJECT_DOOR };
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (chosen_record (self) == NULL || self->chosen.kind != TW_KIND_FLAG)
    self->chosen = things->placing;
  for (int kind = 0; kind < TW_N_OBJECT_KINDS; kind++) {
    static const TwObjectKind order[TW_N_OBJECT_KINDS] = {
      TW_OBJECT_DOOR,   TW_OBJECT_SIDE_DOOR, TW_OBJECT_SWITCH, TW_OBJECT_TRIGGER, TW_OBJECT_BARRIER,
      TW_OBJECT_LOCKER, TW_OBJECT_COVER,     TW_OBJECT_LIFT,   TW_OBJECT_SCENERY,
    };

    show_tile (self, OBJECTS, kind, order[kind]);
  }
  for (Section section = ACTORS; section < N_SECTIONS; section++)
    show_section (self, section);
  tw_form_set_record (self->type_form, self->chosen.which);
  tw_form_set_record (self->flag_form, self->chosen.which);
  gtk_widget_set_visible (self->edit, self->chosen.kind == TW_KIND_ACTOR_TYPE);
  gtk_widget_set_visible (self->editor, chosen_record (self) != NULL);
}

static void
on_changed (TwThingsPanel *self, const TwChanges *changes)
{
  if (tw_changes_have_kind (changes, TW_KIND_ACTOR_TYPE) || tw_changes_have_kind (changes, TW_KIND_FLAG) ||
      tw_changes_have_kind (changes, TW_KIND_FRAME))
    refresh (self);
}

static void
choose (TwThingsPanel *self, TwThingChoice choice)
{
  self->chosen = choice;
  if (choice.kind != TW_KIND_FLAG) {
    tw_things_get (self->document)->placing = choice;
    tw_document_set_tool (self->document, tw_place_tool.name);
  }
  refresh (self);
}

static void
on_tile_clicked (TwThingsPanel *self, GtkWidget *tile)
{
  choose (self, tw_thing_tile_get_choice (tile));
}

/* Returns its id, or none after reporting why not. */
static TwId
add_record (TwThingsPanel *self, Section section)
{
  const char *wanted = _ (sections[section].first_name);
  g_autoptr (GError) error = NULL;
  TwId id;

  if (section == FLAGS) {
    g_autofree char *name = tw_snapshot_unique_name (tw_document_peek (self->document), TW_KIND_FLAG, wanted);
    TwRecord *flag = tw_record_new (TW_KIND_FLAG, TW_ID_NONE, name);

    id = flag->id;
    return tw_document_put (self->document, _ (sections[section].add), flag) ? id : TW_ID_NONE;
  }
  id = tw_actor_type_add (tw_document_get_project (self->document),
                          section == ITEMS ? TW_PRESET_ITEM : TW_PRESET_WALKER, wanted, &error);
  if (id == TW_ID_NONE)
    tw_document_report (self->document, error);
  return id;
}

static void
on_add (TwThingsPanel *self, GObject *button)
{
  const Section section = GPOINTER_TO_UINT (g_object_get_data (button, "section"));
  const TwId id = add_record (self, section);

  if (id == TW_ID_NONE)
    return;
  choose (self, (TwThingChoice){ sections[section].kind, id });
  tw_form_grab_focus (section == FLAGS ? self->flag_form : self->type_form);
}

static void
on_edit (TwThingsPanel *self)
{
  tw_document_reveal (self->document, (TwReveal){ TW_KIND_ACTOR_TYPE, .id = self->chosen.which });
}

static void
on_delete (TwThingsPanel *self)
{
  tw_thing_confirm_delete (GTK_WIDGET (self), self->document, chosen_record (self));
}

static void
add_section (TwThingsPanel *self, GtkBox *column, Section section)
{
  GtkBox *heading = g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "panel-heading", NULL }, NULL);

  gtk_box_append (heading, g_object_new (GTK_TYPE_LABEL, "label", _ (sections[section].title), "xalign", 0.0, "hexpand",
                                         TRUE, "css-classes", (const char *[]){ "heading", NULL }, NULL));
  if (sections[section].add != NULL) {
    GtkWidget *add = g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-add-symbolic", "has-frame", FALSE, "valign",
                                   GTK_ALIGN_CENTER, NULL);

    tw_widget_describe (add, _ (sections[section].add), NULL);
    g_object_set_data (G_OBJECT (add), "section", GUINT_TO_POINTER (section));
    g_signal_connect_swapped (add, "clicked", G_CALLBACK (on_add), self);
    gtk_box_append (heading, add);
  }
  self->grids[section] = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                                       "min-children-per-line", 4, "max-children-per-line", 4, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->grids[section]), "things");
  gtk_box_append (column, GTK_WIDGET (heading));
  gtk_box_append (column, GTK_WIDGET (self->grids[section]));
}

/* The chosen type or flag, below the lists. */
static GtkWidget *
editor_new (TwThingsPanel *self)
{
  GtkBox *editor = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "visible", FALSE,
                                 "css-classes", (const char *[]){ "form", "panel-footer", NULL }, NULL);
  GtkWidget *delete =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Delete from Project"), "halign", GTK_ALIGN_END, "hexpand", TRUE,
                    "tooltip-text", _ ("If it is in use, the uses are listed first"), NULL);
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 4, NULL);

  self->edit =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Edit Type"), "tooltip-text", _ ("Open it on the Actors page"), NULL);
  g_signal_connect_swapped (self->edit, "clicked", G_CALLBACK (on_edit), self);
  self->type_form = tw_form_new (self->document, TW_KIND_ACTOR_TYPE, tw_actor_type_rows);
  self->flag_form = tw_form_new (self->document, TW_KIND_FLAG, tw_story_flag_rows);
  g_signal_connect_swapped (delete, "clicked", G_CALLBACK (on_delete), self);
  gtk_box_append (editor, self->type_form);
  gtk_box_append (editor, self->flag_form);
  gtk_box_append (buttons, self->edit);
  gtk_box_append (buttons, delete);
  gtk_box_append (editor, GTK_WIDGET (buttons));
  return GTK_WIDGET (editor);
}

GtkWidget *
tw_things_panel_new (TwDocument *document)
{
  TwThingsPanel *self =
      g_object_new (TW_TYPE_THINGS_PANEL, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", FALSE, NULL);
  GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  self->document = document;
  self->chosen = tw_things_get (document)->placing;
  for (Section section = 0; section < N_SECTIONS; section++)
    add_section (self, column, section);
  self->editor = editor_new (self);
  gtk_box_append (GTK_BOX (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", column, "hscrollbar-policy",
                                                GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (self), self->editor);
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

static void
tw_things_panel_class_init (TwThingsPanelClass *class)
{
}

static void
tw_things_panel_init (TwThingsPanel *self)
{
}

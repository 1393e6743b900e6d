/* Things: the shared state, the commands, and what joins them to the world page. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/world/things/handles.h"
#include "model/world/placed.h"
#include "model/world/things/delete.h"
#include "model/world/things/placing.h"

TwThings *
tw_things_get (TwDocument *document)
{
  TwThings *self = g_object_get_data (G_OBJECT (document), "things");

  if (self == NULL) {
    self = g_new (TwThings, 1);
    *self = (TwThings){ .document = document, .placing = { TW_KIND_OBJECT, TW_OBJECT_DOOR } };
    g_object_set_data_full (G_OBJECT (document), "things", self, g_free);
  }
  return self;
}

const TwRecord *
tw_things_selected (TwDocument *document)
{
  const TwRecord *selected = tw_document_get_selected (document);

  return selected != NULL && tw_kind_is_placed (selected->kind) ? selected : NULL;
}

/* The selection once no drag can change it. NULL if it was what that drag was placing. */
static const TwRecord *
settled_selection (TwDocument *document)
{
  tw_document_cancel_gesture (document);
  return tw_things_selected (document);
}

static void
delete_selected (gpointer document)
{
  const TwRecord *thing = settled_selection (document);
  g_autoptr (GError) error = NULL;

  if (thing != NULL && !tw_thing_delete (tw_document_get_project (document), thing->kind, thing->id, &error))
    tw_document_report (document, error);
}

/* The copy goes to the right, or to the left where there is no room; a side door's goes above. */
static void
duplicate_selected (gpointer document)
{
  const TwRecord *thing = settled_selection (document);

  if (thing == NULL)
    return;

  g_autoptr (TwRecord) copy = tw_thing_duplicate (thing);
  const TwArea *area = tw_snapshot_get (tw_document_peek (document), TW_KIND_AREA, copy->owner);
  TwRect was = tw_placed_bounds (copy);
  const TwPoint places[] = { { was.x + was.width, was.y },
                             { was.x - was.width, was.y },
                             { was.x, was.y - was.height } };
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (places) && tw_rect_overlaps (tw_placed_bounds (copy), was); i++)
    tw_thing_settle (copy, area, places[i]);
  if (tw_thing_put (tw_document_get_project (document), TW_THING_DUPLICATE, tw_record_copy (copy), &error))
    tw_document_select (document, copy->kind, copy->id);
  else
    tw_document_report (document, error);
}

static const TwCommand commands[] = {
  { "duplicate", N_ ("Duplicate Thing"), NULL, duplicate_selected },
  { "delete", N_ ("Delete Thing"), NULL, delete_selected },
  { 0 },
};

static void
on_selection_changed (GtkWidget *canvas, TwDocument *document)
{
  TwThings *self = tw_things_get (document);

  /* A drag works on the selection, which another program can delete. */
  self->drag = TW_DRAG_NONE;
  for (const TwCommand *command = commands; command->name != NULL; command++)
    tw_command_set_enabled (self->actions, command->name, tw_things_selected (document) != NULL);
  gtk_widget_queue_draw (canvas);
}

static void
on_tool_changed (GtkWidget *canvas, GParamSpec *spec, TwDocument *document)
{
  static const char *const selecting_otherwise[] = { "select", "area", NULL };
  const char *tool = tw_document_get_tool (document);

  if (g_str_equal (tool, tw_place_tool.name))
    gtk_widget_activate_action (canvas, "world.panel", "s", "things");
  else if (g_strv_contains (selecting_otherwise, tool) && tw_things_selected (document) != NULL)
    tw_document_select (document, TW_KIND_AREA, TW_ID_NONE);
}

static void
on_draw (TwPixelView *canvas, cairo_t *cr, TwDocument *document)
{
  TwScene scene = { .cr = cr,
                    .viewport = tw_pixel_view_get_viewport (canvas),
                    .document = document,
                    .snapshot = tw_document_peek (document) };

  cairo_save (cr);
  tw_handles_draw (&scene);
  cairo_restore (cr);
}

/* With no thing selected, these keys are for the area and for tiles. */
static void
add_command (GtkWidget *page, GMenu *menu, const TwCommand *command, const char *key)
{
  g_autofree char *action = g_strconcat ("things.", command->name, NULL);
  g_autoptr (GMenuItem) item = g_menu_item_new (_ (command->title), action);

  g_menu_item_set_attribute (item, "accel", "s", key);
  g_menu_append_item (menu, item);
  tw_shortcut_override (page, key, action, _ (command->title));
}

static void
install (const TwWorldParts *parts)
{
  TwThings *self = tw_things_get (parts->document);
  g_autoptr (GMenu) section = g_menu_new ();

  self->canvas = GTK_WIDGET (tw_world_view_get_canvas (parts->view));
  self->actions = tw_commands_install (parts->page, "things", commands, parts->document);
  add_command (parts->page, section, &commands[0], "<Control>d");
  add_command (parts->page, section, &commands[1], "Delete");
  g_menu_append_section (parts->menu, NULL, G_MENU_MODEL (section));
  g_signal_connect_object (parts->document, "selection-changed", G_CALLBACK (on_selection_changed), self->canvas,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (parts->document, "notify::tool", G_CALLBACK (on_tool_changed), self->canvas,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self->canvas, "draw", G_CALLBACK (on_draw), parts->document);
  on_selection_changed (self->canvas, parts->document);
}

const TwWorldFeature tw_things_feature = {
  .tools = (const TwTool *const[]){ &tw_pointer_tool, &tw_place_tool, NULL },
  .overlays = (const TwOverlay *const[]){ &tw_objects_overlay, &tw_actors_overlay, &tw_links_overlay, NULL },
  .panels = (const TwPanel[]){ { "things", N_ ("Things"), tw_things_panel_new }, { 0 } },
  .inspectors = (const TwInspector[]){ { TW_KIND_OBJECT, tw_object_inspector_new },
                                       { TW_KIND_ACTOR, tw_actor_inspector_new },
                                       { 0 } },
  .install = install,
};

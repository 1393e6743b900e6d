#include "editor/actors/page.h"

#include <glib/gi18n.h>

#include "editor/actors/cast.h"
#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/presentation/presentation.h"
#include "editor/world/things/confirm.h"
#include "editor/world/things/things.h"
#include "model/world/actors/presets.h"

#define SIDEBAR_WIDTH 316

typedef struct {
  TwCastView *view;
  GtkWidget *forms, *sidebar;
  AdwViewStack *stack;
  GtkWidget *cast;         /* the forms and the sidebar, which have the page's keys */
  GtkWidget *presentation; /* NULL until it is first chosen */
  GActionMap *actions;
} Page;

gboolean
tw_actors_page_shows (const TwReveal *reveal)
{
  return reveal->kind == TW_KIND_ACTOR_TYPE || tw_presentation_shows (reveal);
}

static GtkWidget *
need_presentation (Page *self)
{
  if (self->presentation == NULL)
    adw_view_stack_add (self->stack, self->presentation = tw_presentation_new (self->view->document));
  return self->presentation;
}

static void
on_reveal (TwCastView *view, const TwReveal *reveal)
{
  if (tw_presentation_shows (reveal)) {
    tw_presentation_reveal (need_presentation (g_object_get_data (G_OBJECT (view), "part")), reveal);
    tw_cast_view_choose (view, TW_ID_PRESENTATION);
  } else if (tw_actors_page_shows (reveal)) {
    tw_cast_view_choose (view, reveal->id);
  }
}

static void
name_new_one (Page *self, TwId id, const GError *error)
{
  if (error != NULL) {
    tw_document_report (self->view->document, error);
    return;
  }
  tw_cast_view_choose (self->view, id);
  tw_cast_forms_rename (self->forms);
}

static void
add (GSimpleAction *action, GVariant *preset, gpointer data)
{
  Page *self = data;
  g_autoptr (GError) error = NULL;
  const TwId id = tw_actor_type_add (tw_document_get_project (self->view->document),
                                     (TwActorPreset) g_variant_get_int32 (preset), NULL, &error);

  name_new_one (self, id, error);
}

static void
duplicate (gpointer data)
{
  Page *self = data;
  g_autoptr (GError) error = NULL;
  const TwId id = tw_actor_type_duplicate (tw_document_get_project (self->view->document), self->view->chosen, &error);

  name_new_one (self, id, error);
}

static void
rename_chosen (gpointer data)
{
  tw_cast_forms_rename (((Page *) data)->forms);
}

static void
delete_chosen (gpointer data)
{
  TwCastView *view = ((Page *) data)->view;

  tw_thing_confirm_delete (GTK_WIDGET (view), view->document, tw_cast_view_get_actor_type (view));
}

static void
place (gpointer data)
{
  TwCastView *view = ((Page *) data)->view;

  tw_things_get (view->document)->placing = (TwThingChoice){ TW_KIND_ACTOR_TYPE, view->chosen };
  tw_document_set_tool (view->document, tw_place_tool.name);
  gtk_widget_activate_action (GTK_WIDGET (view), "editor.show", "s", "world");
}

static const TwCommand commands[] = {
  { "duplicate", N_ ("Duplicate Actor Type"), "<Control>d", duplicate },
  { "rename", N_ ("Rename Actor Type"), "F2", rename_chosen },
  { "delete", N_ ("Delete Actor Type"), "Delete", delete_chosen },
  { "place", N_ ("Place on the Map"), "o", place },
  { 0 },
};

static void
update (Page *self)
{
  const gboolean presents = self->view->chosen == TW_ID_PRESENTATION;

  for (const TwCommand *command = commands; command->name != NULL; command++)
    tw_command_set_enabled (self->actions, command->name, tw_cast_view_get_actor_type (self->view) != NULL);
  gtk_widget_set_visible (self->sidebar, self->view->chosen != TW_ID_KIT);
  adw_view_stack_set_visible_child (self->stack, presents ? need_presentation (self) : self->cast);
}

GtkWidget *
tw_actors_page_new (TwDocument *document)
{
  static const GActionEntry add_entry = { "add", add, .parameter_type = "i" };
  TwCastView *view = tw_cast_view_new (document);
  Page *self = g_memdup2 (&(Page){ view, .forms = tw_cast_forms_new (view) }, sizeof *self);
  GtkWidget *sidebar =
      tw_column_new (NULL, tw_cast_preview_new (view), tw_separator_new (), tw_cast_matches_new (view), NULL);

  g_object_set (sidebar, "hexpand", FALSE, "width-request", SIDEBAR_WIDTH, NULL);
  self->sidebar = tw_row_new (NULL, tw_separator_new (), sidebar, NULL);
  self->cast = tw_row_new (NULL, self->forms, self->sidebar, NULL);
  self->stack = g_object_new (ADW_TYPE_VIEW_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, "hexpand", TRUE, NULL);
  adw_view_stack_add (self->stack, self->cast);
  adw_bin_set_child (ADW_BIN (view),
                     tw_row_new (NULL, tw_cast_library_new (view), tw_separator_new (), self->stack, NULL));
  tw_command_present (GTK_WIDGET (view), "actors.duplicate", _ ("Duplicate Actor Type"), NULL);
  tw_command_present (GTK_WIDGET (view), "actors.delete", _ ("Delete Actor Type"), NULL);
  self->actions = tw_commands_install (self->cast, "actors", commands, self);
  gtk_widget_insert_action_group (GTK_WIDGET (view), "actors", G_ACTION_GROUP (self->actions));
  g_action_map_add_action_entries (self->actions, &add_entry, 1, self);
  tw_cast_view_follow (view, GTK_WIDGET (view), self, G_CALLBACK (update), g_free);
  g_signal_connect_object (document, "reveal", G_CALLBACK (on_reveal), view, G_CONNECT_SWAPPED);
  return GTK_WIDGET (view);
}

#include "editor/app/workspace.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/actors/page.h"
#include "editor/app/command.h"
#include "editor/app/history-controls.h"
#include "editor/app/on-demand.h"
#include "editor/app/paned.h"
#include "editor/app/problems-panel.h"
#include "editor/app/template.h"
#include "editor/app/tooltip.h"
#include "editor/lab/page/page.h"
#include "editor/plugins/menu.h"
#include "editor/release/page.h"
#include "editor/run/controls.h"
#include "editor/scripts/page.h"
#include "editor/sound/page.h"
#include "editor/sprites/page.h"
#include "editor/tiles/page.h"
#include "editor/world/page.h"

static gboolean
is_on_the_map (const TwReveal *reveal)
{
  if (reveal->kind == TW_KIND_SETUP)
    return TRUE;
  return reveal->area != TW_ID_NONE && !tw_tiles_page_shows (reveal) && !tw_sprites_page_shows (reveal) &&
         !tw_actors_page_shows (reveal) && !tw_scripts_page_shows (reveal) && !tw_sound_page_shows (reveal) &&
         !tw_lab_page_shows (reveal);
}

static const struct {
  const char *name, *title, *icon, *keys;
  GtkWidget *(*create) (TwDocument *document);
  gboolean (*shows) (const TwReveal *reveal);
} editors[] = {
  { "world", N_ ("World"), "tw-world-symbolic", "<Alt>1", tw_world_page_new, is_on_the_map },
  { "tilesets", N_ ("Tilesets"), "tw-tilesets-symbolic", "<Alt>2", tw_tiles_page_new, tw_tiles_page_shows },
  { "sprites", N_ ("Sprites"), "tw-sprites-symbolic", "<Alt>3", tw_sprites_page_new, tw_sprites_page_shows },
  { "actors", N_ ("Actors"), "tw-actors-symbolic", "<Alt>4", tw_actors_page_new, tw_actors_page_shows },
  { "scripts", N_ ("Scripts"), "tw-scripts-symbolic", "<Alt>5", tw_scripts_page_new, tw_scripts_page_shows },
  { "sound", N_ ("Sound"), "tw-sound-symbolic", "<Alt>6", tw_sound_page_new, tw_sound_page_shows },
  { "release", N_ ("Release"), "tw-release-symbolic", "<Alt>7", tw_release_page_new, tw_release_page_shows },
  { "lab", N_ ("Lab"), "tw-lab-symbolic", "<Alt>8", tw_lab_page_new, tw_lab_page_shows },
};

struct _TwWorkspace {
  GtkBox parent;
  TwDocument *document;
  AdwHeaderBar *header;
  GtkWidget *heading;
  GtkLabel *title, *status;
  GtkPaned *panes;
  AdwViewStack *pages;
  GMenu *plugins;
};

G_DEFINE_FINAL_TYPE (TwWorkspace, tw_workspace, GTK_TYPE_BOX)

static void
update_title (TwWorkspace *self)
{
  const char *path = tw_project_get_path (tw_document_get_project (self->document));
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *whole = g_filename_display_name (path);

  gtk_label_set_text (self->title, name);
  tw_widget_set_tooltip (GTK_WIDGET (self->title), whole);
}

static void
on_reveal (TwWorkspace *self, const TwReveal *reveal)
{
  for (gsize i = 0; i < G_N_ELEMENTS (editors); i++) {
    GtkWidget *page = adw_view_stack_get_child_by_name (self->pages, editors[i].name);

    if (!editors[i].shows (reveal))
      continue;
    if (tw_on_demand_build (TW_ON_DEMAND (page)))
      tw_document_reveal (self->document, *reveal); /* for the new page, which has not heard it */
    adw_view_stack_set_visible_child (self->pages, page);
  }
}

static void
add_editors (TwWorkspace *self)
{
  GtkWidget *switcher =
      g_object_new (ADW_TYPE_VIEW_SWITCHER, "stack", self->pages, "policy", ADW_VIEW_SWITCHER_POLICY_NARROW, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) show = g_property_action_new ("show", self->pages, "visible-child-name");

  for (gsize i = 0; i < G_N_ELEMENTS (editors); i++) {
    g_autofree char *action = g_strconcat ("editor.show::", editors[i].name, NULL);

    adw_view_stack_add_titled_with_icon (self->pages, tw_on_demand_new (editors[i].create, self->document),
                                         editors[i].name, _ (editors[i].title), editors[i].icon);
    tw_shortcut_add_titled (GTK_WIDGET (self), editors[i].keys, action, _ (editors[i].title));
  }
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (show));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", G_ACTION_GROUP (actions));
  adw_header_bar_pack_start (self->header, switcher);
  g_signal_connect_object (self->pages, "notify::visible-child", G_CALLBACK (tw_document_cancel_gesture),
                           self->document, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
}

GtkWidget *
tw_workspace_new (TwDocument *document)
{
  TwWorkspace *self = g_object_new (TW_TYPE_WORKSPACE, NULL);
  TwProblemsPanel *problems = tw_problems_panel_new (document);

  self->document = g_object_ref (document);
  adw_header_bar_pack_start (self->header, tw_history_controls_new (document, GTK_WIDGET (self)));
  adw_header_bar_pack_end (self->header, tw_run_controls_new (document, GTK_WIDGET (self), self->status));
  adw_header_bar_pack_end (self->header, tw_problems_button_new (problems));
  adw_header_bar_pack_end (self->header, self->heading); /* in the middle, it would take its width from the tabs */
  add_editors (self);
  tw_plugin_menu_install (GTK_WIDGET (self), document, self->plugins);
  gtk_paned_set_end_child (self->panes, GTK_WIDGET (problems));
  tw_paned_hide_handle_with (GTK_WIDGET (problems));
  g_signal_connect_object (document, "path-changed", G_CALLBACK (update_title), self, G_CONNECT_SWAPPED);
  update_title (self);
  return GTK_WIDGET (self);
}

static void
finalize (GObject *object)
{
  g_object_unref (TW_WORKSPACE (object)->document);
  G_OBJECT_CLASS (tw_workspace_parent_class)->finalize (object);
}

static void
tw_workspace_class_init (TwWorkspaceClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  TW_TEMPLATE (class, "app/workspace.ui", TW_CHILD (TwWorkspace, header), TW_CHILD (TwWorkspace, heading),
               TW_CHILD (TwWorkspace, title), TW_CHILD (TwWorkspace, status), TW_CHILD (TwWorkspace, panes),
               TW_CHILD (TwWorkspace, pages), TW_CHILD (TwWorkspace, plugins));
}

static void
tw_workspace_init (TwWorkspace *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

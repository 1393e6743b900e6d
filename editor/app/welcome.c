#include "editor/app/welcome.h"

#include <glib/gi18n.h>

#include "editor/app/file-actions.h"
#include "editor/app/recent.h"
#include "editor/app/template.h"
#include "editor/app/tooltip.h"

#define RECENT_SHOWN 6

struct _TwWelcome {
  GtkBox parent;
  AdwPreferencesGroup *templates;
  AdwPreferencesGroup *recent;
};

G_DEFINE_FINAL_TYPE (TwWelcome, tw_welcome, GTK_TYPE_BOX)

static void
on_template (GtkWidget *row, const TwTemplate *template)
{
  tw_file_new (TW_WINDOW (gtk_widget_get_root (row)), template);
}

static void
on_recent (GtkWidget *row)
{
  g_autofree char *path = g_strdup (g_object_get_data (G_OBJECT (row), "path"));

  tw_file_open (TW_WINDOW (gtk_widget_get_root (row)), path);
}

static GtkWidget *
add_row (AdwPreferencesGroup *group, const char *icon, const char *title, const char *subtitle, int subtitle_lines)
{
  g_autofree char *title_markup = g_markup_escape_text (title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text (subtitle, -1);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "icon-name", icon, "title", title_markup, "title-lines", 1, "subtitle",
                    subtitle_markup, "subtitle-lines", subtitle_lines, "activatable", TRUE, NULL);

  adw_preferences_group_add (group, row);
  return row;
}

static void
add_recent (TwWelcome *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *place = g_filename_display_name (folder);
  GtkWidget *row = add_row (self->recent, "document-open-recent-symbolic", name, place, 1);

  tw_widget_set_tooltip (row, place);
  g_object_set_data_full (G_OBJECT (row), "path", g_strdup (path), g_free);
  g_signal_connect (row, "activated", G_CALLBACK (on_recent), NULL);
}

GtkWidget *
tw_welcome_new (void)
{
  return g_object_new (TW_TYPE_WELCOME, NULL);
}

static void
tw_welcome_class_init (TwWelcomeClass *class)
{
  TW_TEMPLATE (class, "app/welcome.ui", TW_CHILD (TwWelcome, templates), TW_CHILD (TwWelcome, recent));
}

static void
tw_welcome_init (TwWelcome *self)
{
  g_auto (GStrv) paths = tw_recent_list (RECENT_SHOWN);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (const TwTemplate *template = tw_templates (); template->name != NULL; template ++)
    g_signal_connect (add_row (self->templates, "document-new-symbolic", _ (template->title), _ (template->summary), 0),
                      "activated", G_CALLBACK (on_template), (gpointer) template);
  for (char **path = paths; *path != NULL; path++)
    add_recent (self, *path);
  gtk_widget_set_visible (GTK_WIDGET (self->recent), paths[0] != NULL);
}

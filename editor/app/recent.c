#include "editor/app/recent.h"

#include <gtk/gtk.h>

#define MIME_TYPE "application/x-tilewright-project"

void
tw_recent_add (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (file);
  GtkRecentData data = {
    .mime_type = (char *) MIME_TYPE,
    .app_name = (char *) "Tilewright", /* untranslated */
    .app_exec = (char *) "tilewright %f",
  };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
latest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

GStrv
tw_recent_list (guint limit)
{
  GList *items = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), latest_first);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (GList *link = items; link != NULL && limit > 0; link = link->next) {
    g_autofree char *path = g_filename_from_uri (gtk_recent_info_get_uri (link->data), NULL, NULL);

    if (g_str_equal (gtk_recent_info_get_mime_type (link->data), MIME_TYPE) && gtk_recent_info_exists (link->data)) {
      g_strv_builder_add (paths, path);
      limit--;
    }
  }
  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);
  return g_strv_builder_end (paths);
}

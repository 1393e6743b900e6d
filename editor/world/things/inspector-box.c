#include "editor/world/things/inspector-box.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"

#define MARGIN 12

GtkBox *
tw_inspector_box_new (const char *title)
{
  GtkWidget *duplicate = tw_flat_button_new ("edit-copy-symbolic", "things.duplicate");
  GtkWidget *delete = tw_flat_button_new ("user-trash-symbolic", "things.delete");
  GtkWidget *column =
      tw_column_new ("inspector", tw_row_new (NULL, tw_heading_new (title), duplicate, delete, NULL), NULL);

  tw_widget_describe (duplicate, _ ("Duplicate Thing"), "<Control>d");
  tw_widget_describe (delete, _ ("Delete Thing"), "Delete");
  g_object_set (column, "spacing", 6, "margin-start", MARGIN, "margin-end", MARGIN, "margin-bottom", MARGIN, "hexpand",
                FALSE, NULL);
  return GTK_BOX (column);
}

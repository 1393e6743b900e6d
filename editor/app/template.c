#include "editor/app/template.h"

void
tw_template_set (GtkWidgetClass *class, const char *resource, const TwTemplateChild *children)
{
  gtk_widget_class_set_template_from_resource (class, resource);
  for (const TwTemplateChild *child = children; child->name != NULL; child++)
    gtk_widget_class_bind_template_child_full (class, child->name, FALSE, child->offset);
}

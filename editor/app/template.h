/* Gives a widget class its .ui file, and has members of each instance point to the objects of the same name.
 *
 *     TW_TEMPLATE (class, "world/page.ui", TW_CHILD (TwWorldPage, toolbar), TW_CHILD (TwWorldPage, sidebar));
 */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *name;
  gssize offset;
} TwTemplateChild;

#define TW_CHILD(Type, member) ((TwTemplateChild){ #member, G_STRUCT_OFFSET (Type, member) })

/* `file` is a string literal: a path from editor/. */
#define TW_TEMPLATE(class, file, ...)                                                                                  \
  tw_template_set (GTK_WIDGET_CLASS (class), TW_RESOURCES "/" file, (const TwTemplateChild[]){ __VA_ARGS__, { 0 } })

void tw_template_set (GtkWidgetClass *class, const char *resource, const TwTemplateChild *children);

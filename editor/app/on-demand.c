#include "editor/app/on-demand.h"

struct _TwOnDemand {
  AdwBin parent;
  GtkWidget *(*create) (TwDocument *document);
  TwDocument *document;
};

G_DEFINE_FINAL_TYPE (TwOnDemand, tw_on_demand, ADW_TYPE_BIN)

gboolean
tw_on_demand_build (TwOnDemand *self)
{
  GtkWidget *content;

  if (adw_bin_get_child (ADW_BIN (self)) != NULL)
    return FALSE;
  content = self->create (self->document);
  gtk_widget_hide (content);
  adw_bin_set_child (ADW_BIN (self), content);
  return TRUE;
}

GtkWidget *
tw_on_demand_new (GtkWidget *(*create) (TwDocument *document), TwDocument *document)
{
  TwOnDemand *self = g_object_new (TW_TYPE_ON_DEMAND, NULL);

  self->create = create;
  self->document = document;
  return GTK_WIDGET (self);
}

static void
map (GtkWidget *widget)
{
  tw_on_demand_build (TW_ON_DEMAND (widget));
  gtk_widget_show (adw_bin_get_child (ADW_BIN (widget)));
  GTK_WIDGET_CLASS (tw_on_demand_parent_class)->map (widget);
}

static void
unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tw_on_demand_parent_class)->unmap (widget);
  gtk_widget_hide (adw_bin_get_child (ADW_BIN (widget)));
}

static void
tw_on_demand_class_init (TwOnDemandClass *class)
{
  GTK_WIDGET_CLASS (class)->map = map;
  GTK_WIDGET_CLASS (class)->unmap = unmap;
}

static void
tw_on_demand_init (TwOnDemand *self)
{
}

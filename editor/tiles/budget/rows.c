#include "editor/tiles/budget/rows.h"

struct _TwRows {
  GObject parent;
  TwRowFunc setup, update;
  gpointer owner;
  guint length;
  GPtrArray *bound; /* GtkListItem */
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return TW_ROWS (model)->length;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < TW_ROWS (model)->length ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TwRows, tw_rows, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
setup_item (TwRows *self, GtkListItem *item)
{
  self->setup (self->owner, item);
}

static void
bind_item (TwRows *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound, item);
  self->update (self->owner, item);
}

static void
unbind_item (TwRows *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
}

TwRows *
tw_rows_new (TwRowFunc setup, TwRowFunc update, gpointer owner)
{
  TwRows *self = g_object_new (TW_TYPE_ROWS, NULL);

  self->setup = setup;
  self->update = update;
  self->owner = owner;
  return self;
}

GtkListItemFactory *
tw_rows_factory_new (TwRows *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_object (factory, "setup", G_CALLBACK (setup_item), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_item), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (unbind_item), self, G_CONNECT_SWAPPED);
  return factory;
}

void
tw_rows_update (TwRows *self)
{
  for (guint i = 0; i < self->bound->len; i++)
    self->update (self->owner, self->bound->pdata[i]);
}

void
tw_rows_set_length (TwRows *self, guint length)
{
  guint before = self->length, kept = MIN (before, length);

  self->length = length;
  if (before != length)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept, length - kept);
  tw_rows_update (self);
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (TW_ROWS (object)->bound);
  G_OBJECT_CLASS (tw_rows_parent_class)->finalize (object);
}

static void
tw_rows_class_init (TwRowsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
tw_rows_init (TwRows *self)
{
  self->bound = g_ptr_array_new ();
}

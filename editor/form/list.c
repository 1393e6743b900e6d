/* The control for a list: a heading, then a line for each item. Lines stay where they are and show other values when
 * items move, so the focus is kept. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/form/chooser.h"
#include "editor/form/control.h"
#include "editor/form/titles.h"

static GArray *
items_of (const TwControl *list, gconstpointer record)
{
  return TW_FIELD_VALUE (GArray *, record, list->field);
}

static TwControl
item_control (const TwControl *list, const TwFormRow *row, guint index)
{
  return (TwControl){ list->form, list->document, row, tw_fields_find (list->field->items, row->field),
                      list,       .index = index };
}

/* The focus scrolls a line into view, once that has been laid out. */
static gboolean
focus_last_line (GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *line = gtk_widget_get_last_child (list);

  while (!gtk_widget_get_visible (line))
    line = gtk_widget_get_prev_sibling (line);
  if (gtk_widget_get_mapped (line) && gtk_widget_get_height (line) == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_child_focus (line, GTK_DIR_TAB_BACKWARD);
  return G_SOURCE_REMOVE;
}

static void
on_add (const TwControl *list)
{
  gpointer changed = tw_form_begin_change (list);
  gpointer item = tw_field_append (list->field, changed);

  for (const TwFormRow *row = list->row->items; row->field != NULL; row++) {
    TwControl control = item_control (list, row, 0);

    if (control.field->type == TW_FIELD_REF && row->none == NULL)
      TW_FIELD_VALUE (TwId, item, control.field) = tw_control_first_offer (&control, changed);
  }
  tw_form_store (list, changed);
  gtk_widget_add_tick_callback (list->widget, focus_last_line, NULL, NULL);
}

static void
on_add_chosen (const TwControl *first, TwId id)
{
  gpointer changed = tw_form_begin_change (first->list);

  TW_FIELD_VALUE (TwId, tw_field_append (first->list->field, changed), first->field) = id;
  tw_form_store (first->list, changed);
}

/* Items that have pictures are chosen as they are added. */
static GtkWidget *
add_chooser_new (const TwControl *list, const char *name)
{
  GtkWidget *chooser = tw_chooser_new_with_icon (name, "list-add-symbolic");
  TwControl *first = g_new (TwControl, 1);

  *first = item_control (list, list->row->items, 0);
  g_object_set_data_full (G_OBJECT (chooser), "offers", first, g_free);
  tw_control_offer_in (first, chooser);
  g_signal_connect_swapped (chooser, "chosen", G_CALLBACK (on_add_chosen), first);
  return chooser;
}

static guint
index_of (GtkWidget *button)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (gtk_widget_get_parent (button)), "index"));
}

static void
on_remove (const TwControl *list, GtkWidget *button)
{
  gpointer changed = tw_form_begin_change (list);

  tw_fields_clear (list->field->items, tw_field_item (list->field, changed, index_of (button)));
  g_array_remove_index (items_of (list, changed), index_of (button));
  tw_form_store (list, changed);
}

/* Moves an item to the other end if there is no place beyond it. */
static void
move (const TwControl *list, guint index, int by)
{
  gpointer changed = tw_form_begin_change (list);
  GArray *items = items_of (list, changed);
  guint to = (index + items->len + (guint) by) % items->len;
  g_autofree gpointer item = g_memdup2 (tw_field_item (list->field, changed, index), list->field->item_size);

  g_array_remove_index (items, index);
  g_array_insert_vals (items, to, item, 1);
  tw_form_store (list, changed);
}

static void
on_up (const TwControl *list, GtkWidget *button)
{
  move (list, index_of (button), -1);
}

static void
on_down (const TwControl *list, GtkWidget *button)
{
  move (list, index_of (button), 1);
}

static void
add_button (const TwControl *list, GtkWidget *line, const char *icon, char *name, GCallback clicked)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, NULL);

  tw_widget_describe (button, name, NULL);
  g_free (name);
  g_signal_connect_swapped (button, "clicked", clicked, (gpointer) list);
  gtk_box_append (GTK_BOX (line), button);
}

static GtkWidget *
controls_new (const TwControl *list, guint index, const char *item)
{
  const gboolean stacked = list->row->item_title != NULL;
  GtkWidget *controls = gtk_box_new (stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 4);

  g_object_set (controls, "hexpand", TRUE, "margin-end", stacked ? 0 : 2, NULL);
  for (const TwFormRow *row = list->row->items; row->field != NULL; row++) {
    g_autofree char *name = g_strjoin (" ", item, _ (row->title), NULL);
    TwControl like = item_control (list, row, index);

    like.name = name;
    gtk_box_append (GTK_BOX (controls), (stacked ? tw_control_line_new : tw_control_new) (like, list->field->items));
  }
  return controls;
}

/* `start`, and then the item's buttons. */
static GtkWidget *
buttons_new (const TwControl *list, guint index, const char *item, GtkWidget *start)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  g_object_set_data (G_OBJECT (line), "index", GUINT_TO_POINTER (index));
  gtk_box_append (GTK_BOX (line), start);
  add_button (list, line, "pan-up-symbolic", g_strdup_printf (_ ("Move %s Up"), item), G_CALLBACK (on_up));
  add_button (list, line, "pan-down-symbolic", g_strdup_printf (_ ("Move %s Down"), item), G_CALLBACK (on_down));
  add_button (list, line, "list-remove-symbolic", g_strdup_printf (_ ("Remove %s"), item), G_CALLBACK (on_remove));
  return line;
}

static GtkWidget *
line_new (const TwControl *list, guint index)
{
  const char *title = tw_translated (list->row->item_title);
  g_autofree char *item =
      g_strdup_printf ("%s %u", title != NULL ? title : list->name, list->row->items_before + index + 1);
  GtkWidget *controls = controls_new (list, index, item);

  if (title == NULL)
    return buttons_new (list, index, item, controls);

  GtkWidget *block = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", item, "xalign", 0.0, "hexpand", TRUE, "css-classes",
                                   (const char *[]){ "caption-heading", "accent", NULL }, NULL);

  gtk_box_append (GTK_BOX (block), buttons_new (list, index, item, label));
  gtk_box_append (GTK_BOX (block), controls);
  return block;
}

static void
show (const TwControl *list, gconstpointer record)
{
  GtkWidget *note = gtk_widget_get_next_sibling (gtk_widget_get_first_child (list->widget));
  GtkWidget *last = note;

  gtk_widget_set_visible (note, list->row->none != NULL && items_of (list, record)->len == 0);
  for (guint i = 0; i < items_of (list, record)->len; i++) {
    if (gtk_widget_get_next_sibling (last) == NULL)
      gtk_box_append (GTK_BOX (list->widget), line_new (list, i));
    last = gtk_widget_get_next_sibling (last);
    gtk_widget_set_visible (last, TRUE);
    tw_controls_show (last, record);
  }

  /* Spare lines are only hidden, as one of their buttons may be what is being clicked. */
  while ((last = gtk_widget_get_next_sibling (last)) != NULL)
    gtk_widget_set_visible (last, FALSE);
}

void
tw_control_init_list (TwControl *control)
{
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", control->name, "xalign", 0.0, "hexpand", TRUE, NULL);
  GtkWidget *note = g_object_new (GTK_TYPE_LABEL, "label", tw_translated (control->row->none), "xalign", 0.0, "wrap",
                                  TRUE, "max-width-chars", 1, NULL);
  g_autofree char *add = g_strdup_printf (_ ("Add to %s"), control->name);

  gtk_widget_add_css_class (title, "heading");
  gtk_box_append (GTK_BOX (heading), title);
  if (control->row->items->draw != NULL)
    gtk_box_append (GTK_BOX (heading), add_chooser_new (control, add));
  else
    add_button (control, heading, "list-add-symbolic", g_strdup (add), G_CALLBACK (on_add));
  control->widget = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  control->show = show;
  gtk_box_append (GTK_BOX (control->widget), heading);
  gtk_widget_add_css_class (note, "dim-label");
  gtk_box_append (GTK_BOX (control->widget), note);
}

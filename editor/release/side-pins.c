#include <glib/gi18n.h>

#include "c64runtime/include/layout.h"
#include "editor/app/scroll.h"
#include "editor/app/widgets.h"
#include "editor/form/chooser.h"
#include "editor/release/disks.h"

#define ALL_SIDES (C64_MAX_SIDES + 1) /* among the choices, beside 0 for no pin */
#define CHOOSER_WIDTH 120

typedef struct {
  TwDocument *document;
  TwId level;
} Pin;

static char *
choice_title (guint64 choice)
{
  if (choice == 0 || choice == ALL_SIDES)
    return g_strdup (choice == 0 ? _ ("Automatic") : _ ("All Sides"));
  return g_strdup_printf (_ ("Side %d"), (int) choice);
}

static void
add_choice (TwChooser *chooser, guint64 choice)
{
  g_autofree char *title = choice_title (choice);

  tw_chooser_add (chooser, title, choice);
}

static void
fill (TwChooser *chooser)
{
  add_choice (chooser, 0);
  add_choice (chooser, ALL_SIDES);
  for (guint64 side = 1; side <= C64_MAX_SIDES; side++)
    add_choice (chooser, side);
}

static void
on_chosen (const Pin *pin, guint64 choice)
{
  TwLevel *level = tw_record_copy (tw_snapshot_get (tw_document_peek (pin->document), TW_KIND_LEVEL, pin->level));

  level->on_all_sides = choice == ALL_SIDES;
  level->side = level->on_all_sides ? 0 : (int) choice;
  tw_document_put (pin->document, choice != 0 ? _ ("Pin Level") : _ ("Unpin Level"), level);
}

static void
show_pin (GtkWidget *row, const TwLevel *level)
{
  const guint64 choice = level->on_all_sides ? ALL_SIDES : (guint64) level->side;
  g_autofree char *title = choice_title (choice);

  tw_chooser_show (TW_CHOOSER (gtk_widget_get_last_child (row)), title, choice);
}

static GtkWidget *
row_new (TwDocument *document, const TwLevel *level)
{
  g_autofree char *name = g_strdup_printf (_ ("Side of %s"), level->base.name);
  GtkWidget *chooser = tw_chooser_new (name);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", level->base.name, "xalign", 0.0, "hexpand", TRUE,
                                   "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  GtkWidget *row = tw_row_new (NULL, label, chooser, NULL);
  Pin *pin = g_memdup2 (&(Pin){ document, level->base.id }, sizeof (Pin));

  g_object_set (chooser, "width-request", CHOOSER_WIDTH, "hexpand", FALSE, NULL);
  g_object_set_data_full (G_OBJECT (row), "pin", pin, g_free);
  g_signal_connect (chooser, "fill", G_CALLBACK (fill), NULL);
  g_signal_connect_swapped (chooser, "chosen", G_CALLBACK (on_chosen), pin);
  return row;
}

static const Pin *
pin_of (GtkWidget *row)
{
  return g_object_get_data (G_OBJECT (row), "pin");
}

static gboolean
is_row_of (GtkWidget *row, const TwLevel *level)
{
  return pin_of (row)->level == level->base.id &&
         g_str_equal (gtk_label_get_text (GTK_LABEL (gtk_widget_get_first_child (row))), level->base.name);
}

static void
remove_rows_from (GtkWidget *rows, GtkWidget *row)
{
  while (row != NULL) {
    GtkWidget *next = gtk_widget_get_next_sibling (row);

    gtk_box_remove (GTK_BOX (rows), row);
    row = next;
  }
}

/* It keeps the rows that are still right, and so the focus. */
static void
refresh (GtkWidget *rows)
{
  TwDocument *document = g_object_get_data (G_OBJECT (rows), "document");
  GtkWidget *row = gtk_widget_get_first_child (rows);

  TW_EACH (TwLevel, level, tw_snapshot_list (tw_document_peek (document), TW_KIND_LEVEL)) {
    if (row == NULL || !is_row_of (row, level)) {
      remove_rows_from (rows, row);
      row = row_new (document, level);
      gtk_box_append (GTK_BOX (rows), row);
    }
    show_pin (row, level);
    row = gtk_widget_get_next_sibling (row);
  }
  remove_rows_from (rows, row);
}

static void
on_changed (GtkWidget *rows, const TwChanges *changes)
{
  if (tw_changes_have_kind (changes, TW_KIND_LEVEL))
    refresh (rows);
}

gboolean
tw_side_pins_show (const TwReveal *reveal)
{
  return g_strcmp0 (reveal->problem, "side-full") == 0 || g_strcmp0 (reveal->problem, "side-unused") == 0;
}

/* The level's row, or else the first. */
static void
on_reveal (GtkWidget *rows, const TwReveal *reveal)
{
  GtkWidget *row = gtk_widget_get_last_child (rows);

  if (row == NULL || !tw_side_pins_show (reveal))
    return;
  while (pin_of (row)->level != reveal->id && gtk_widget_get_prev_sibling (row) != NULL)
    row = gtk_widget_get_prev_sibling (row);
  tw_widget_focus_when_shown (row);
}

GtkWidget *
tw_side_pins_new (TwDocument *document)
{
  GtkWidget *rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *hint = g_object_new (
      GTK_TYPE_LABEL, "label",
      _ ("A game that outgrows a 1541 disk is split by levels, with as few turns as possible."), "xalign", 0.0, "wrap",
      TRUE, "max-width-chars", 1, "css-classes", (const char *[]){ "dim-label", NULL }, NULL);

  g_object_set_data (G_OBJECT (rows), "document", document);
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (on_changed), rows,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "reveal", G_CALLBACK (on_reveal), rows, G_CONNECT_SWAPPED);
  refresh (rows);
  return tw_column_new ("side-pins", hint, rows, NULL);
}

#include "editor/app/shortcuts-window.h"

#include <glib/gi18n.h>

#include "editor/app/shortcuts.h"
#include "editor/app/template.h"

#define COLUMNS 3
#define HEADING_ROWS 2 /* the height of a heading and its space */

struct _TwShortcutsWindow {
  AdwWindow parent;
  GtkWidget *search;
  GtkScrolledWindow *sheet;
  GArray *shortcuts;
};

G_DEFINE_FINAL_TYPE (TwShortcutsWindow, tw_shortcuts_window, ADW_TYPE_WINDOW)

/* What every canvas does by itself, with no command behind it. */
static const char *const canvas_habits[][2] = {
  { N_ ("Pan"), N_ ("Space+Drag") },
  { N_ ("Scroll"), N_ ("Arrow Keys") },
  { N_ ("Scroll Sideways"), N_ ("Shift+Wheel") },
  { N_ ("Pick"), N_ ("Right Click") },
  { N_ ("Zoom at the Pointer"), N_ ("Ctrl+Wheel") },
  { N_ ("Cancel a Drag"), N_ ("Escape") },
};

/* The first of the alternatives, as it is written on a keyboard. */
static char *
label_keys (const char *keys)
{
  g_auto (GStrv) alternatives = g_strsplit (keys, "|", 2);
  GdkModifierType modifiers = 0;
  guint key = 0;

  gtk_accelerator_parse (alternatives[0], &key, &modifiers);
  return gtk_accelerator_get_label (key, modifiers);
}

static GtkWidget *
label_new (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "valign", GTK_ALIGN_CENTER, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

/* Adds the row to its group, if the search finds it. `groups` holds a box for each. */
static void
add_row (TwShortcutsWindow *self, GPtrArray *groups, const char *group, const char *title, const char *keys)
{
  g_autofree char *words = g_strjoin (" ", group, title, keys, NULL);
  GtkWidget *box = NULL;
  GtkWidget *row, *name;

  if (!g_str_match_string (gtk_editable_get_text (GTK_EDITABLE (self->search)), words, TRUE))
    return;
  for (guint i = 0; i < groups->len; i++)
    if (g_str_equal (gtk_label_get_text (GTK_LABEL (gtk_widget_get_first_child (groups->pdata[i]))), group))
      box = groups->pdata[i];
  if (box == NULL) {
    box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
    gtk_box_append (GTK_BOX (box), label_new (group, "heading"));
    g_ptr_array_add (groups, box);
  }
  row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  name = label_new (title, NULL);
  g_object_set (name, "hexpand", TRUE, "wrap", TRUE, NULL);
  gtk_box_append (GTK_BOX (row), name);
  gtk_box_append (GTK_BOX (row), label_new (keys, "keys"));
  gtk_box_append (GTK_BOX (box), row);
}

static int
count_rows (GtkWidget *group)
{
  g_autoptr (GListModel) children = gtk_widget_observe_children (group);

  return (int) g_list_model_get_n_items (children) - 1 + HEADING_ROWS;
}

/* In reading order, with about as much in each column. */
static GtkWidget *
arrange (const GPtrArray *groups)
{
  GtkWidget *sheet = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 36, "css-classes",
                                   (const char *[]){ "shortcuts", NULL }, NULL);
  GtkWidget *columns[COLUMNS];
  int total = 0, placed = 0, column = 0;

  for (int i = 0; i < COLUMNS; i++) {
    columns[i] = gtk_box_new (GTK_ORIENTATION_VERTICAL, 20);
    gtk_box_append (GTK_BOX (sheet), columns[i]);
  }
  for (guint i = 0; i < groups->len; i++)
    total += count_rows (groups->pdata[i]);
  for (guint i = 0; i < groups->len; i++) {
    int rows = count_rows (groups->pdata[i]);

    if (i > 0 && (placed + rows / 2) * COLUMNS / total > column)
      column++;
    gtk_box_append (GTK_BOX (columns[column]), groups->pdata[i]);
    placed += rows;
  }
  return sheet;
}

static void
update (TwShortcutsWindow *self)
{
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();

  for (guint i = 0; i < self->shortcuts->len; i++) {
    const TwShortcut *shortcut = &g_array_index (self->shortcuts, TwShortcut, i);
    g_autofree char *keys = label_keys (shortcut->keys);

    add_row (self, groups, shortcut->group, shortcut->title, keys);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (canvas_habits); i++)
    add_row (self, groups, _ ("Any Canvas"), _ (canvas_habits[i][0]), _ (canvas_habits[i][1]));
  gtk_scrolled_window_set_child (self->sheet, groups->len > 0 ? arrange (groups)
                                                              : g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name",
                                                                              "edit-find-symbolic", "title",
                                                                              _ ("No Such Shortcut"), NULL));
}

void
tw_shortcuts_window_show (GtkWindow *parent)
{
  TwShortcutsWindow *self = g_object_new (TW_TYPE_SHORTCUTS_WINDOW, "transient-for", parent, NULL);

  self->shortcuts = tw_shortcuts_list (GTK_WIDGET (parent));
  update (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->search);
  gtk_window_present (GTK_WINDOW (self));
}

static void
finalize (GObject *object)
{
  g_array_unref (TW_SHORTCUTS_WINDOW (object)->shortcuts);
  G_OBJECT_CLASS (tw_shortcuts_window_parent_class)->finalize (object);
}

static void
tw_shortcuts_window_class_init (TwShortcutsWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  TW_TEMPLATE (class, "app/shortcuts-window.ui", TW_CHILD (TwShortcutsWindow, search),
               TW_CHILD (TwShortcutsWindow, sheet));
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tw_shortcuts_window_init (TwShortcutsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

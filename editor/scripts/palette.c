/* A button for each form, by category. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/tooltip.h"
#include "editor/app/widgets.h"
#include "editor/scripts/command-form.h"
#include "editor/scripts/parts.h"

#define COLUMNS 3

typedef struct {
  GtkSourceView *view;
  GtkWidget *search, *groups;
} Palette;

static const TwScriptForm *
form_of (GtkWidget *button)
{
  return g_object_get_data (G_OBJECT (button), "form");
}

static void
on_clicked (GtkWidget *button, const Palette *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  tw_command_form_insert (self->view, form_of (button));
}

/* Packs the buttons that match to the top left. Returns how many there are. */
static int
filter_group (GtkWidget *grid, const char *words)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (grid);
  int count = 0;

  for (GtkWidget *button = gtk_widget_get_first_child (grid); button != NULL;
       button = gtk_widget_get_next_sibling (button)) {
    gboolean matches = g_str_match_string (words, form_of (button)->title, FALSE) ||
                       g_str_match_string (words, _ (form_of (button)->help), FALSE);

    gtk_widget_set_visible (button, matches);
    g_object_set (gtk_layout_manager_get_layout_child (layout, button), "column", count % COLUMNS, "row",
                  count / COLUMNS, NULL);
    count += matches;
  }
  return count;
}

static void
filter (const Palette *self)
{
  for (GtkWidget *group = gtk_widget_get_first_child (self->groups); group != NULL;
       group = gtk_widget_get_next_sibling (group))
    gtk_widget_set_visible (group, filter_group (gtk_widget_get_last_child (group),
                                                 gtk_editable_get_text (GTK_EDITABLE (self->search))) > 0);
}

/* Return in the search takes the command of that name, or else the first whose name starts so. */
static void
take_named (const Palette *self)
{
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self->search));
  const GArray *forms = tw_script_forms ();
  const TwScriptForm *found = NULL;

  for (guint i = 0; i < forms->len && typed[0] != '\0'; i++) {
    const TwScriptForm *form = &g_array_index (forms, TwScriptForm, i);

    if (g_ascii_strcasecmp (typed, form->title) == 0 ||
        (found == NULL && g_str_match_string (typed, form->title, FALSE)))
      found = form;
  }
  if (found == NULL)
    return;
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  tw_command_form_insert (self->view, found);
}

static GtkWidget *
group_new (Palette *self, TwScriptCategory category)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 3, "column-spacing", 3,
                                  "halign", GTK_ALIGN_START, NULL);
  const GArray *forms = tw_script_forms ();

  for (guint i = 0; i < forms->len; i++) {
    const TwScriptForm *form = &g_array_index (forms, TwScriptForm, i);
    GtkWidget *button;

    if (form->category != category)
      continue;
    button = g_object_new (GTK_TYPE_BUTTON, "label", form->title, "focus-on-click", FALSE, NULL);
    tw_widget_set_tooltip (button, _ (form->help));
    g_object_set_data (G_OBJECT (button), "form", (gpointer) form);
    g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), self);
    gtk_grid_attach (GTK_GRID (grid), button, 0, 0, 1, 1);
  }
  return tw_column_new (NULL,
                        tw_heading_new (category == TW_CATEGORY_VARIABLES ? _ ("Variables and Functions")
                                                                          : tw_script_category_name (category)),
                        grid, NULL);
}

static void
start_search (gpointer search)
{
  gtk_widget_grab_focus (search);
}

static const TwCommand commands[] = {
  { "search", N_ ("Insert a Command by Name"), "<Control>k", start_search },
  { 0 },
};

GtkWidget *
tw_command_palette_new (GtkSourceView *view)
{
  Palette *self = g_new (Palette, 1);
  GtkWidget *palette;

  *self = (Palette){ view, g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Insert a command"), NULL),
                     tw_column_new ("command-palette", NULL) };
  for (TwScriptCategory category = 0; category <= TW_CATEGORY_VARIABLES; category++)
    gtk_box_append (GTK_BOX (self->groups), group_new (self, category));
  palette = tw_column_new ("script-sidebar", self->search,
                           g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->groups, "hscrollbar-policy",
                                         GTK_POLICY_NEVER, "vexpand", TRUE, NULL),
                           NULL);
  g_object_set (palette, "hexpand", FALSE, "width-request", 270, NULL);
  g_object_set_data_full (G_OBJECT (palette), "palette", self, g_free);
  tw_widget_describe (self->search, _ (commands->title), commands->keys);
  tw_commands_install (palette, "palette", commands, self->search);
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (filter), self);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (take_named), self);
  g_signal_connect_swapped (self->search, "stop-search", G_CALLBACK (gtk_widget_grab_focus), view);
  filter (self);
  return palette;
}

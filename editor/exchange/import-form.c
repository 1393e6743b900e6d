#include "editor/exchange/import-form.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/dialogs.h"
#include "editor/app/tooltip.h"
#include "editor/form/chooser.h"
#include "editor/form/colour-button.h"
#include "editor/tiles/budget/parts.h"
#include "editor/world/areas/question.h"
#include "importers/options.h"

struct _TwImportForm {
  GtkGrid parent;
  TwImportOptions options;
  GStringChunk *paths;
  int rows;
  TwColourButton *colours[4];
};

/* What one control sets: the option's value, or the nth of its numbers. */
typedef struct {
  TwImportForm *form;
  const TwImportOption *option;
  int nth;
  GtkWidget *widget;
} Binding;

/* The one option of sprite sheets that a map's art has too. */
static const TwImportOption pixels = { .title = N_ ("Pixels"),
                                       .help = N_ (
                                           "Whether each of the picture's pixels is a multicolour one, twice as wide"),
                                       .extensions = { "png", "tmx", "tmj", "tsx", "tsj", "world" },
                                       .type = TW_OPTION_CHOICE,
                                       .offset = offsetof (TwImportOptions, sprite.wide),
                                       .choices = { N_ ("square"), N_ ("wide") } };

G_DEFINE_FINAL_TYPE (TwImportForm, tw_import_form, GTK_TYPE_GRID)

static Binding *
bind (TwImportForm *self, const TwImportOption *option, int nth, GtkWidget *widget)
{
  Binding *binding = g_memdup2 (&(Binding){ self, option, nth, widget }, sizeof (Binding));

  g_object_set_data_full (G_OBJECT (widget), "binding", binding, g_free);
  return binding;
}

static int *
number_of (const Binding *binding)
{
  return (int *) tw_import_option_value (binding->option, &binding->form->options) + binding->nth;
}

static void
set_number (const Binding *binding, int number)
{
  *number_of (binding) = number;
  g_signal_emit_by_name (binding->form, "changed");
}

/* NULL past the last. */
static const char *
choice_title (const Binding *binding, int number)
{
  if (binding->option->type == TW_OPTION_MATERIALS)
    return number <= TW_N_MATERIALS ? tw_materials[number > 0 ? number - 1 : binding->nth].name : NULL;
  return number > 0 ? _ (binding->option->choices[number - 1]) : _ ("Best guess");
}

static void
fill_choices (const Binding *binding)
{
  for (int number = binding->option->type == TW_OPTION_MATERIALS; choice_title (binding, number) != NULL; number++)
    tw_chooser_add (TW_CHOOSER (binding->widget), choice_title (binding, number), number);
}

static void
on_chosen (const Binding *binding, guint64 number)
{
  tw_chooser_show (TW_CHOOSER (binding->widget), choice_title (binding, (int) number), number);
  set_number (binding, (int) number);
}

static GtkWidget *
choice_new (TwImportForm *self, const TwImportOption *option, int nth, const char *title)
{
  Binding *binding = bind (self, option, nth, tw_chooser_new (title));

  g_signal_connect_swapped (binding->widget, "fill", G_CALLBACK (fill_choices), binding);
  g_signal_connect_swapped (binding->widget, "chosen", G_CALLBACK (on_chosen), binding);
  tw_chooser_show (TW_CHOOSER (binding->widget), choice_title (binding, *number_of (binding)), *number_of (binding));
  return binding->widget;
}

static void
on_spun (const Binding *binding)
{
  set_number (binding, gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (binding->widget)));
}

static gboolean
show_zero_as_blank (GtkSpinButton *spin)
{
  if (gtk_spin_button_get_value_as_int (spin) == 0)
    gtk_editable_set_text (GTK_EDITABLE (spin), "");
  return gtk_spin_button_get_value_as_int (spin) == 0;
}

static GtkWidget *
number_new (TwImportForm *self, const TwImportOption *option, int nth, const char *title)
{
  Binding *binding = bind (self, option, nth, gtk_spin_button_new_with_range (0, option->most, 1));

  tw_widget_describe (binding->widget, title, NULL);
  g_signal_connect (binding->widget, "output", G_CALLBACK (show_zero_as_blank), NULL);
  g_signal_connect_swapped (binding->widget, "value-changed", G_CALLBACK (on_spun), binding);
  show_zero_as_blank (GTK_SPIN_BUTTON (binding->widget));
  return binding->widget;
}

static void
on_colour (const Binding *binding, int colour)
{
  tw_colour_button_set_colour (TW_COLOUR_BUTTON (binding->widget), colour);
  set_number (binding, colour + 1);
}

static GtkWidget *
colours_new (TwImportForm *self, const TwImportOption *option)
{
  static const char *const titles[] = { N_ ("Background"), N_ ("Multicolour 1"), N_ ("Multicolour 2"),
                                        N_ ("Own Colour") };
  GtkBox *row = tw_padded_box_new (GTK_ORIENTATION_HORIZONTAL, 3, 0);

  for (int i = 0; i < (int) G_N_ELEMENTS (titles); i++) {
    Binding *binding = bind (self, option, i, tw_colour_button_new (_ (titles[i]), FALSE));

    g_signal_connect_swapped (binding->widget, "chosen", G_CALLBACK (on_colour), binding);
    gtk_box_append (row, binding->widget);
    self->colours[i] = TW_COLOUR_BUTTON (binding->widget);
  }
  return GTK_WIDGET (row);
}

static gboolean
take_path (GtkWindow *window, const char *path, gpointer button, GError **error)
{
  const Binding *binding = g_object_get_data (button, "binding");
  g_autofree char *name = g_filename_display_basename (path);

  if (gtk_widget_get_parent (button) == NULL)
    return TRUE;
  *(const char **) tw_import_option_value (binding->option, &binding->form->options) =
      g_string_chunk_insert (binding->form->paths, path);
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (button)), name);
  g_signal_emit_by_name (binding->form, "changed");
  return TRUE;
}

static void
ask_for_path (const Binding *binding)
{
  tw_dialog_choose_file (GTK_WINDOW (gtk_widget_get_root (binding->widget)),
                         (TwFileRequest){ .title = _ (binding->option->title),
                                          .accept = _ ("_Open"),
                                          .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                                          .chosen = take_path,
                                          .data = g_object_ref (binding->widget),
                                          .free_data = g_object_unref });
}

static GtkWidget *
file_new (TwImportForm *self, const TwImportOption *option)
{
  GtkLabel *label = tw_line_new (NULL);
  Binding *binding = bind (self, option, 0, g_object_new (GTK_TYPE_BUTTON, "child", label, NULL));

  gtk_label_set_text (label, _ ("One of a like name"));
  tw_widget_describe (binding->widget, _ (option->title), NULL);
  g_signal_connect_swapped (binding->widget, "clicked", G_CALLBACK (ask_for_path), binding);
  return binding->widget;
}

static void
add_row (TwImportForm *self, const TwImportOption *option, const char *title, GtkWidget *control)
{
  gtk_widget_set_hexpand (control, TRUE);
  tw_question_add_row (GTK_GRID (self), self->rows, title, control);
  tw_widget_set_tooltip (gtk_grid_get_child_at (GTK_GRID (self), 0, self->rows++), _ (option->help));
}

static void
add_materials (TwImportForm *self, const TwImportOption *option)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 12, "margin-top", 6, NULL);
  GtkWidget *expander =
      g_object_new (GTK_TYPE_EXPANDER, "label", _ ("Materials and their collision"), "child", grid, NULL);

  for (int i = 0; i < TW_N_MATERIALS; i++) {
    g_autofree char *title = g_strdup_printf (_ ("Material %d"), i);
    GtkWidget *chooser = choice_new (self, option, i, title);

    gtk_widget_set_hexpand (chooser, TRUE);
    tw_question_add_row (GTK_GRID (grid), i, title, chooser);
  }
  gtk_grid_attach (GTK_GRID (self), expander, 0, self->rows++, 2, 1);
}

static void
add_option (TwImportForm *self, const TwImportOption *option)
{
  switch (option->type) {
  case TW_OPTION_CHOICE:
    add_row (self, option, _ (option->title), choice_new (self, option, 0, _ (option->title)));
    break;
  case TW_OPTION_NUMBER:
    add_row (self, option, _ (option->title), number_new (self, option, 0, _ (option->title)));
    break;
  case TW_OPTION_SIZE:
    add_row (self, option, _ ("Tile Width"), number_new (self, option, 0, _ ("Tile Width")));
    add_row (self, option, _ ("Tile Height"), number_new (self, option, 1, _ ("Tile Height")));
    break;
  case TW_OPTION_FILE:
    add_row (self, option, _ (option->title), file_new (self, option));
    break;
  case TW_OPTION_COLOURS:
    add_row (self, option, _ (option->title), colours_new (self, option));
    break;
  case TW_OPTION_MATERIALS:
    add_materials (self, option);
    break;
  }
}

TwImportForm *
tw_import_form_new (GFile *file, const TwImportOptions *options)
{
  TwImportForm *self = g_object_new (TW_TYPE_IMPORT_FORM, "row-spacing", 3, "column-spacing", 12, NULL);

  self->options = *options;
  for (const TwImportOption *option = tw_import_options; option->name != NULL; option++)
    if (!options->picture && tw_import_option_applies (option, file))
      add_option (self, option);
  if (!options->picture && tw_import_option_applies (&pixels, file))
    add_option (self, &pixels);
  return self;
}

TwImportOptions
tw_import_form_get (TwImportForm *self, GStringChunk *strings)
{
  TwImportOptions options = self->options;

  for (const TwImportOption *option = tw_import_options; option->name != NULL; option++) {
    const char **path = tw_import_option_value (option, &options);

    if (option->type == TW_OPTION_FILE && *path != NULL)
      *path = g_string_chunk_insert (strings, *path);
  }
  return options;
}

void
tw_import_form_show_colours (TwImportForm *self, const TwArea *area)
{
  for (gsize i = 0; area != NULL && self->colours[0] != NULL && i < G_N_ELEMENTS (area->colours); i++)
    tw_colour_button_set_colour (self->colours[i], area->colours[i]);
}

char *
tw_import_form_reword (const char *text)
{
  GString *words = g_string_new (text);

  for (const TwImportOption *option = tw_import_options; option->name != NULL; option++) {
    g_autofree char *flag = g_strconcat (" --", option->name, NULL);
    g_autofree char *title = g_strdup_printf (" “%s”", _ (option->title));

    g_string_replace (words, flag, title, 0);
  }
  return g_string_free (words, FALSE);
}

static void
finalize (GObject *object)
{
  g_string_chunk_free (TW_IMPORT_FORM (object)->paths);
  G_OBJECT_CLASS (tw_import_form_parent_class)->finalize (object);
}

static void
tw_import_form_class_init (TwImportFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  g_signal_new ("changed", TW_TYPE_IMPORT_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_import_form_init (TwImportForm *self)
{
  self->paths = g_string_chunk_new (256);
}

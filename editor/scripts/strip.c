/* The strip under the text, which tells of the statement at the cursor. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/scripts/command-form.h"
#include "editor/scripts/parts.h"
#include "editor/scripts/preview.h"

#define HEIGHT 160

typedef struct {
  GtkSourceView *view;
  TwCodeBuffer *buffer;
  GtkWidget *title, *help, *usage, *change, *preview;
  int line; /* that it tells of */
} Strip;

static const TwScriptForm *
read_form (const Strip *self, GStrv *values)
{
  g_autofree char *line = tw_code_buffer_dup_line (self->buffer, tw_code_buffer_get_line (self->buffer));

  return tw_code_buffer_has_script (self->buffer) ? tw_script_form_read (line, values) : NULL;
}

static void
update (GtkWidget *strip)
{
  Strip *self = g_object_get_data (G_OBJECT (strip), "strip");

  if (!gtk_widget_get_mapped (strip) || !tw_code_buffer_has_script (self->buffer))
    return;

  g_auto (GStrv) values = NULL;
  const TwScriptForm *form = read_form (self, &values);
  g_autofree char *usage = form != NULL && form->command != NULL ? tw_script_command_usage (form->command) : NULL;

  self->line = tw_code_buffer_get_line (self->buffer);
  gtk_label_set_text (GTK_LABEL (self->title), form != NULL ? form->title : _ ("Add a Command"));
  gtk_label_set_text (GTK_LABEL (self->help),
                      form != NULL
                          ? _ (form->help)
                          : _ ("Click one in the palette, and it goes below the cursor. To go on after a block, "
                               "click its “end” first. Or type: Ctrl+Space completes commands and names."));
  gtk_label_set_text (GTK_LABEL (self->usage), usage != NULL ? usage : "");
  gtk_widget_set_visible (self->change, form != NULL && values[0] != NULL);
  gtk_widget_set_visible (self->preview,
                          tw_dialogue_preview_show (self->preview, tw_code_buffer_get_source (self->buffer),
                                                    tw_code_buffer_get_script (self->buffer), self->line));
}

static void
on_mark_set (GtkWidget *strip)
{
  const Strip *self = g_object_get_data (G_OBJECT (strip), "strip");

  if (tw_code_buffer_get_line (self->buffer) != self->line)
    update (strip);
}

static void
change (gpointer data)
{
  const Strip *self = data;
  g_auto (GStrv) values = NULL;
  const TwScriptForm *form = read_form (self, &values);

  if (form != NULL && values[0] != NULL)
    tw_command_form_change (self->view, form, g_steal_pointer (&values));
}

static void
complete (gpointer data)
{
  const Strip *self = data;

  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_source_completion_show (gtk_source_view_get_completion (self->view));
}

static const TwCommand commands[] = {
  { "change", N_ ("Change the Command in Its Form"), "F4", change },
  { "complete", N_ ("Complete the Word or Name"), "<Control>space", complete },
  { 0 },
};

static GtkWidget *
note_new (const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                       "lines", 4, "max-width-chars", 1, "css-classes", (const char *[]){ style, NULL }, NULL);
}

GtkWidget *
tw_command_strip_new (GtkSourceView *view)
{
  Strip *self = g_new (Strip, 1);
  TwCodeBuffer *buffer = tw_code_view_get_buffer (view);
  GtkWidget *strip;

  *self = (Strip){ view,
                   buffer,
                   tw_heading_new (""),
                   note_new ("dim-label"),
                   note_new ("monospace"),
                   g_object_new (GTK_TYPE_BUTTON, "label", _ ("Change…"), "action-name", "statement.change", "halign",
                                 GTK_ALIGN_START, "focus-on-click", FALSE, NULL),
                   tw_dialogue_preview_new (tw_code_buffer_get_document (buffer)),
                   0 };
  strip = tw_row_new ("command-strip", tw_column_new (NULL, self->title, self->help, self->usage, self->change, NULL),
                      self->preview, NULL);
  gtk_widget_set_vexpand (self->usage, TRUE);
  g_object_set (strip, "height-request", HEIGHT, "vexpand", FALSE, NULL);
  g_object_set_data_full (G_OBJECT (strip), "strip", self, g_free);
  tw_commands_install (strip, "statement", commands, self);
  g_signal_connect_after (strip, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (buffer, "settled", G_CALLBACK (update), strip, G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "mark-set", G_CALLBACK (on_mark_set), strip, G_CONNECT_SWAPPED);
  return strip;
}

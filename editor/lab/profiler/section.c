#include "editor/lab/profiler/section.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/lab/profiler/parts.h"
#include "exporters/media/media.h"

typedef struct {
  TwLab *lab;
  TwProfiler *profiler;
  GActionMap *actions;
  GtkLabel *title, *status;
  GtkDropDown *target;
  GtkWidget *stop, *results, *nothing;
  GtkScrolledWindow *tables;
} Section;

static void
start (gpointer data)
{
  Section *self = data;

  tw_profiler_start (self->profiler, self->lab->chosen, gtk_drop_down_get_selected (self->target), self->lab->ntsc);
}

static void
stop (gpointer data)
{
  tw_profiler_stop (((Section *) data)->profiler);
}

static void
show_heat_map (gpointer data)
{
  Section *self = data;
  g_autoptr (TwProfileSum) sum = tw_profile_sum (tw_profiler_get (self->profiler)->profiles[TRUE], TW_ID_NONE);

  if (sum->worst != NULL)
    tw_profiler_show (self->profiler, TRUE, sum->worst->area, sum->worst->tile);
}

static const TwCommand commands[] = {
  { "start", N_ ("Profile the Recording"), "<Control>p", start },
  { "stop", N_ ("Stop Profiling"), NULL, stop },
  { "show", N_ ("Show the Worst Place on the Heat Map"), NULL, show_heat_map },
  { 0 },
};

static const char *
describe (const Section *self)
{
  const TwProfiled *profiled = tw_profiler_get (self->profiler);

  if (profiled->recording != self->lab->chosen)
    return tw_profiler_is_busy (self->profiler) ? _ ("Profiling another recording…") : "";
  if (profiled->error != NULL)
    return profiled->error->message;
  if (profiled->profiles[FALSE] == NULL)
    return tw_profiler_is_busy (self->profiler) ? _ ("Counting cycles…") : "";
  if (tw_profiler_is_outdated (self->profiler))
    return _ ("This profile is from before your last edit.");
  return _ ("Each column is a tick, and the line is the time of its two frames. Click one to go to its place.");
}

static void
update (Section *self)
{
  const TwRecording *recording = tw_lab_get_recording (self->lab);
  const TwProfiled *profiled = tw_profiler_get (self->profiler);
  const gboolean busy = tw_profiler_is_busy (self->profiler);
  const gboolean made = profiled->recording == self->lab->chosen && profiled->profiles[FALSE] != NULL;

  gtk_label_set_text (self->title, recording != NULL ? recording->base.name : _ ("Profiler"));
  gtk_label_set_text (self->status, describe (self));
  gtk_widget_set_visible (self->stop, busy);
  gtk_widget_set_visible (self->results, made);
  gtk_widget_set_visible (self->nothing, !made && !busy);
  tw_command_set_enabled (self->actions, "start", recording != NULL && !busy);
  tw_command_set_enabled (self->actions, "stop", busy);
  tw_command_set_enabled (self->actions, "show", made);
}

static void
on_profiled (GtkWidget *section)
{
  Section *self = g_object_get_data (G_OBJECT (section), "section");
  const gboolean made = tw_profiler_get (self->profiler)->profiles[FALSE] != NULL;

  gtk_scrolled_window_set_child (self->tables, made ? tw_profile_tables_new (self->profiler) : NULL);
  update (self);
}

static GtkWidget *
heading_new (Section *self)
{
  g_autoptr (GtkStringList) targets = gtk_string_list_new (NULL);

  for (TwTarget target = 0; target < TW_N_TARGETS; target++)
    gtk_string_list_append (targets, _ (tw_target_info (target)->title));
  self->target = g_object_new (GTK_TYPE_DROP_DOWN, "model", targets, "selected", TW_TARGET_EASYFLASH, "tooltip-text",
                               _ ("The medium whose loading waits are timed"), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->target), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Medium"), -1);
  self->title = GTK_LABEL (tw_title_new ());
  self->stop = tw_text_button_new (_ ("Stop"), "profiler.stop", "destructive-action");
  return tw_row_new ("lab-tools", GTK_WIDGET (self->title), self->stop,
                     tw_text_button_new (_ ("Heat Map"), "profiler.show", NULL), GTK_WIDGET (self->target),
                     tw_text_button_new (_ ("Profile"), "profiler.start", "suggested-action"), NULL);
}

GtkWidget *
tw_lab_profiler_new (TwLab *lab)
{
  Section *self = g_memdup2 (&(Section){ .lab = lab, .profiler = tw_profiler_for (lab->document) }, sizeof *self);
  GtkWidget *section;

  self->status = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines",
                               4, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  self->tables = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "vexpand", TRUE, NULL);
  self->results = tw_column_new ("lab-tools", tw_profile_chart_new (self->profiler, FALSE),
                                 tw_profile_chart_new (self->profiler, TRUE), GTK_WIDGET (self->tables), NULL);
  self->nothing = g_object_new (
      ADW_TYPE_STATUS_PAGE, "icon-name", "tw-lab-symbolic", "title", _ ("No Profile"), "description",
      _ ("Choose a recording and press Profile, to see where its time goes on PAL and NTSC."), "vexpand", TRUE, NULL);
  section =
      tw_column_new ("lab-work", heading_new (self), GTK_WIDGET (self->status), self->results, self->nothing, NULL);
  self->actions = tw_commands_install (section, "profiler", commands, self);
  g_object_set_data (G_OBJECT (section), "section", self);
  tw_lab_follow (lab, section, self, G_CALLBACK (update));
  g_signal_connect_object (self->profiler, "changed", G_CALLBACK (on_profiled), section, G_CONNECT_SWAPPED);
  g_signal_connect_object (section, "unrealize", G_CALLBACK (tw_profiler_stop), self->profiler, G_CONNECT_SWAPPED);
  return section;
}

#include "editor/lab/page/page.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/lab/page/sections.h"
#include "editor/world/things/confirm.h"

typedef struct {
  TwLab *lab;
  GActionMap *actions;
  GtkLabel *task; /* beside the tabs, so that it can be stopped from any */
  GtkWidget *stop;
} Page;

gboolean
tw_lab_page_shows (const TwReveal *reveal)
{
  return reveal->kind == TW_KIND_RECORDING;
}

static void
on_reveal (TwLab *lab, const TwReveal *reveal)
{
  if (tw_lab_page_shows (reveal))
    tw_lab_choose (lab, reveal->id);
}

/* Takes the reference to it. */
static void
put_new (TwLab *lab, const char *label, TwRecord *recording)
{
  const TwId id = recording->id;
  g_autofree char *name =
      tw_snapshot_unique_name (tw_document_peek (lab->document), TW_KIND_RECORDING, recording->name);

  tw_document_cancel_gesture (lab->document);
  tw_record_set_name (recording, name);
  if (tw_document_put (lab->document, label, recording))
    tw_lab_choose (lab, id);
}

static void
add (gpointer lab)
{
  put_new (lab, _ ("New Recording"), tw_record_new (TW_KIND_RECORDING, TW_ID_NONE, _ ("Recording")));
}

static void
duplicate (gpointer lab)
{
  TwRecord *copy = tw_record_copy (tw_lab_get_recording (lab));

  copy->id = tw_id_new ();
  copy->order = 0;
  put_new (lab, _ ("Duplicate Recording"), copy);
}

static void
delete_chosen (gpointer data)
{
  TwLab *lab = data;

  tw_document_cancel_gesture (lab->document);
  tw_thing_confirm_delete (GTK_WIDGET (lab), lab->document, tw_lab_get_recording (lab));
}

static void
queue (TwLab *lab, TwDeckTask task, TwId recording)
{
  tw_deck_queue (lab->deck, task, recording, lab->ntsc);
}

static void
record (gpointer lab)
{
  queue (lab, TW_DECK_RECORDING, TW_ID_NONE);
}

static void
record_again (gpointer lab)
{
  queue (lab, TW_DECK_RECORDING, ((TwLab *) lab)->chosen);
}

static void
watch (gpointer lab)
{
  queue (lab, TW_DECK_SHOWING, ((TwLab *) lab)->chosen);
}

static void
check (gpointer lab)
{
  queue (lab, TW_DECK_CHECKING, ((TwLab *) lab)->chosen);
}

static void
check_all (gpointer lab)
{
  TW_EACH (TwRecord, recording, tw_snapshot_list (tw_document_peek (((TwLab *) lab)->document), TW_KIND_RECORDING))
    queue (lab, TW_DECK_CHECKING, recording->id);
}

static void
stop (gpointer lab)
{
  tw_deck_stop (((TwLab *) lab)->deck);
}

static const TwCommand commands[] = {
  { "record", N_ ("Record a New Game"), "<Control>r", record },
  { "record-again", N_ ("Record This One Again"), "<Control><Shift>r", record_again },
  { "watch", N_ ("Watch the Recording"), "<Control><Shift>Return", watch },
  { "check", N_ ("Check the Recording"), "<Control>Return", check },
  { "check-all", N_ ("Check All Recordings"), NULL, check_all },
  { "stop", N_ ("Stop Recording or Replaying"), "Escape", stop },
  { "add", N_ ("New Empty Recording"), NULL, add },
  { "duplicate", N_ ("Duplicate Recording"), "<Control>d", duplicate },
  { "delete", N_ ("Delete Recording"), "Delete", delete_chosen },
  { 0 },
};

static void
update (Page *self)
{
  static const char *const plays[] = { "record-again", "watch", "check", "check-all" };
  const gboolean any = self->lab->chosen != TW_ID_NONE;
  const gboolean idle = tw_deck_get_status (self->lab->deck).task == TW_DECK_IDLE;
  g_autofree char *task = tw_lab_describe_task (self->lab);

  for (gsize i = 0; i < G_N_ELEMENTS (plays); i++)
    tw_command_set_enabled (self->actions, plays[i], any && idle);
  gtk_label_set_text (self->task, idle ? "" : task);
  gtk_widget_set_visible (self->stop, !idle);
  tw_command_set_enabled (self->actions, "record", idle);
  tw_command_set_enabled (self->actions, "stop", !idle);
  tw_command_set_enabled (self->actions, "duplicate", any);
  tw_command_set_enabled (self->actions, "delete", any);
}

static GtkWidget *
sections_new (Page *self)
{
  GtkStack *stack = g_object_new (GTK_TYPE_STACK, "hexpand", TRUE, "vexpand", TRUE, NULL);
  GtkWidget *switcher = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", stack, "halign", GTK_ALIGN_START, NULL);

  self->task = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                             "single-line-mode", TRUE, "margin-start", 12, "margin-end", 12, NULL);
  self->stop = tw_text_button_new (_ ("Stop"), "lab.stop", "destructive-action");
  for (const TwLabSection *section = tw_lab_sections; section->title != NULL; section++)
    gtk_stack_add_titled (stack, section->create (self->lab), section->title, _ (section->title));
  return tw_column_new (NULL, tw_row_new ("status-line", switcher, self->task, self->stop, NULL), GTK_WIDGET (stack),
                        NULL);
}

GtkWidget *
tw_lab_page_new (TwDocument *document)
{
  TwLab *lab = tw_lab_new (document);
  Page *self = g_memdup2 (&(Page){ .lab = lab }, sizeof *self);

  adw_bin_set_child (ADW_BIN (lab),
                     tw_row_new (NULL, tw_lab_library_new (lab), tw_separator_new (), sections_new (self), NULL));
  self->actions = tw_commands_install (GTK_WIDGET (lab), "lab", commands, lab);
  tw_lab_follow (lab, GTK_WIDGET (lab), self, G_CALLBACK (update));
  g_signal_connect_object (document, "reveal", G_CALLBACK (on_reveal), lab, G_CONNECT_SWAPPED);
  return GTK_WIDGET (lab);
}

/* Set-ups in the sidebar. The one that is shown is the one that Run starts with. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/form/chooser.h"
#include "editor/form/form.h"
#include "editor/run/chosen-setup.h"
#include "editor/world/live/parts.h"
#include "editor/world/things/confirm.h"
#include "editor/world/things/looks.h"
#include "model/world/actors/traits.h"

#define NO_SETUP _ ("No set-up")

#define TW_TYPE_SETUP_PANEL (tw_setup_panel_get_type ())
G_DECLARE_FINAL_TYPE (TwSetupPanel, tw_setup_panel, TW, SETUP_PANEL, GtkBox)

struct _TwSetupPanel {
  GtkBox parent;
  TwDocument *document;
  GActionMap *actions;
  TwChooser *chooser;
  GtkWidget *form;
};

G_DEFINE_FINAL_TYPE (TwSetupPanel, tw_setup_panel, GTK_TYPE_BOX)

static gboolean
offers_weapon (TwSnapshot *snapshot, gconstpointer record, gconstpointer candidate)
{
  return tw_actor_type_is_weapon (candidate);
}

static gboolean
offers_item (TwSnapshot *snapshot, gconstpointer record, gconstpointer candidate)
{
  return ((const TwActorType *) candidate)->item;
}

static gboolean
offers_flag (TwSnapshot *snapshot, gconstpointer record, gconstpointer candidate)
{
  const GArray *flags = ((const TwSetup *) record)->flags;

  for (guint i = 0; i < flags->len; i++) {
    if (g_array_index (flags, TwSetFlag, i).flag == ((const TwRecord *) candidate)->id)
      return FALSE;
  }
  return TRUE;
}

static const TwFormRow rows[] = {
  { "name", .title = N_ ("Name") },
  { "weapon", N_ ("Weapon"), N_ ("What the player holds"), .none = N_ ("The game’s first"), .offers = offers_weapon,
    .draw = tw_thumbnail_actor_type },
  { "items", N_ ("Items"), .none = N_ ("The player carries nothing."),
    .items = (const TwFormRow[]){ { "item", N_ ("Item"), .offers = offers_item, .draw = tw_thumbnail_actor_type },
                                  { "count", .title = N_ ("Count") },
                                  { 0 } } },
  { "flags", N_ ("Flags"), .none = N_ ("No flag is set."),
    .items = (const TwFormRow[]){ { "flag", N_ ("Flag"), .offers = offers_flag }, { 0 } } },
  { 0 },
};

void
tw_setup_add (TwDocument *document, const char *label, TwSetup *setup)
{
  g_autofree char *name = tw_snapshot_unique_name (tw_document_peek (document), TW_KIND_SETUP, setup->base.name);
  const TwId id = setup->base.id;

  tw_record_set_name (setup, name);
  tw_document_cancel_gesture (document);
  if (tw_document_put (document, label, setup))
    tw_document_reveal (document, (TwReveal){ TW_KIND_SETUP, .id = id });
}

static void
add (gpointer data)
{
  TwSetupPanel *self = data;

  tw_setup_add (self->document, _ ("New Set-up"), tw_record_new (TW_KIND_SETUP, TW_ID_NONE, _ ("New set-up")));
  tw_form_grab_focus (self->form);
}

static void
duplicate (gpointer data)
{
  TwSetupPanel *self = data;
  TwSetup *copy = tw_record_copy (tw_chosen_setup_get (self->document));

  copy->base.id = tw_id_new ();
  copy->base.order = 0;
  tw_setup_add (self->document, _ ("Duplicate Set-up"), copy);
}

static void
delete_chosen (gpointer data)
{
  TwSetupPanel *self = data;

  tw_thing_confirm_delete (data, self->document, tw_chosen_setup_get (self->document));
}

static const TwCommand commands[] = {
  { "new", N_ ("New Set-up"), NULL, add },
  { "duplicate", N_ ("Duplicate Set-up"), NULL, duplicate },
  { "delete", N_ ("Delete Set-up"), NULL, delete_chosen },
  { 0 },
};

static void
refresh (TwSetupPanel *self)
{
  const TwSetup *setup = tw_chosen_setup_get (self->document);
  const TwId id = setup != NULL ? setup->base.id : TW_ID_NONE;

  tw_chooser_show (self->chooser, setup != NULL ? setup->base.name : NO_SETUP, id);
  tw_command_set_enabled (self->actions, "duplicate", setup != NULL);
  tw_command_set_enabled (self->actions, "delete", setup != NULL);
  tw_form_set_record (self->form, id);
}

static void
offer (TwSetupPanel *self)
{
  tw_chooser_add (self->chooser, NO_SETUP, TW_ID_NONE);
  TW_EACH (TwRecord, setup, tw_snapshot_list (tw_document_peek (self->document), TW_KIND_SETUP))
    tw_chooser_add (self->chooser, setup->name, setup->id);
}

GtkWidget *
tw_setup_panel_new (TwDocument *document)
{
  TwSetupPanel *self = g_object_new (TW_TYPE_SETUP_PANEL, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                                     "css-classes", (const char *[]){ "form", NULL }, "margin-top", 4, NULL);
  GtkBox *line = g_object_new (GTK_TYPE_BOX, "spacing", 4, "margin-start", 12, "margin-end", 12, NULL);

  self->document = document;
  self->chooser = TW_CHOOSER (tw_chooser_new (_ ("Set-up for Run")));
  self->form = tw_form_new (document, TW_KIND_SETUP, rows);
  g_object_set (self->form, "margin-start", 12, "margin-end", 12, NULL);
  gtk_widget_set_hexpand (GTK_WIDGET (self->chooser), TRUE);
  gtk_box_append (line, GTK_WIDGET (self->chooser));
  gtk_box_append (line, tw_flat_button_new ("list-add-symbolic", "setup.new"));
  gtk_box_append (line, tw_flat_button_new ("edit-copy-symbolic", "setup.duplicate"));
  gtk_box_append (line, tw_flat_button_new ("user-trash-symbolic", "setup.delete"));
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_LABEL, "label",
                                _ ("Run and Run from Here start with the items and flags of this set-up."), "xalign",
                                0.0, "wrap", TRUE, "max-width-chars", 1, "margin-start", 12, "margin-end", 12, NULL));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (line));
  gtk_box_append (GTK_BOX (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->form, "hscrollbar-policy",
                                                GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
  self->actions = tw_commands_install (GTK_WIDGET (self), "setup", commands, self);
  g_signal_connect_swapped (self->chooser, "fill", G_CALLBACK (offer), self);
  g_signal_connect_swapped (self->chooser, "chosen", G_CALLBACK (tw_chosen_setup_set), document);
  tw_chosen_setup_follow (document, G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}

static void
tw_setup_panel_class_init (TwSetupPanelClass *class)
{
}

static void
tw_setup_panel_init (TwSetupPanel *self)
{
}

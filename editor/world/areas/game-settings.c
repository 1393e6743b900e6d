#include <glib/gi18n.h>

#include "editor/form/form.h"
#include "editor/sprites/game-form.h"
#include "editor/world/areas/dialogs.h"
#include "model/world/areas/ways.h"

static const TwFormRow rows[] = {
  { "name", .title = N_ ("Title") },
  { "on_start", N_ ("On start"), N_ ("The script that runs once, as the game starts"), .none = N_ ("No script") },
  { "on_tick", N_ ("On each tick"), N_ ("The script that starts every second video frame, unless it is still running"),
    .none = N_ ("No script") },
  { "ending", N_ ("Ending"), N_ ("The story flag that is set when the game is won. The check warns if it cannot be."),
    .none = N_ ("No ending") },
  { 0 },
};

static char *
describe_start (TwSnapshot *snapshot)
{
  TwPoint at;
  const TwArea *area = tw_world_start (snapshot, &at);

  if (area == NULL)
    return g_strdup (_ ("The game has nowhere to start."));
  return g_strdup_printf (tw_snapshot_game (snapshot)->start_area != TW_ID_NONE
                              ? _ ("The game starts in “%s” at %d, %d.")
                              : _ ("No start is set, so the game starts in “%s” at %d, %d."),
                          area->base.name, at.x, at.y);
}

static void
set_start (GtkWidget *parent)
{
  gtk_widget_activate_action (parent, "area.set-start", NULL);
}

void
tw_show_game_settings (GtkWidget *parent, TwDocument *document)
{
  g_autofree char *start = describe_start (tw_document_peek (document));
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, _ ("Game Settings"), start));
  GtkWidget *form = tw_form_new (document, TW_KIND_GAME, rows);
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));

  tw_form_set_record (form, TW_ID_GAME);
  gtk_box_append (content, form);
  gtk_box_append (content, tw_game_sprites_form_new (document));
  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (content));
  adw_message_dialog_add_responses (dialog, "start", _ ("Set the _Start…"), "close", _ ("_Close"), NULL);
  adw_message_dialog_set_response_enabled (dialog, "start", tw_document_get_area (document) != NULL);
  g_signal_connect_object (dialog, "response::start", G_CALLBACK (set_start), parent, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "reveal", G_CALLBACK (gtk_window_close), dialog, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

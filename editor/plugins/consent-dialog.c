#include "editor/plugins/consent-dialog.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/dialogs.h"
#include "plugins/host/consent.h"

static GtkWidget *
source_view_new (GBytes *source)
{
  gsize size = 0;
  const char *bytes = g_bytes_get_data (source, &size);
  g_autofree char *text = g_utf8_make_valid (size > 0 ? bytes : "", (gssize) size);
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "monospace", TRUE, "accepts-tab", FALSE,
                                  "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", 6, "top-margin", 6, NULL);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), text, -1);
  tw_widget_describe (view, _ ("The Plug-in’s Source"), NULL);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE, "min-content-height", 240,
                       "width-request", 480, NULL);
}

static void
on_decided (GtkWindow *dialog, const char *response, const TwPlugin *plugin)
{
  g_autoptr (GError) error = NULL;

  if (!(plugin->allowed ? tw_consent_withdraw : tw_consent_give) (plugin, &error))
    tw_dialog_tell (gtk_window_get_transient_for (dialog), _ ("Could Not Keep Your Answer"), error->message);
}

AdwMessageDialog *
tw_consent_dialog_show (GtkWindow *parent, const TwPlugin *plugin)
{
  g_autofree char *heading =
      g_strdup_printf (plugin->allowed ? _ ("Stop Allowing “%s”?") : _ ("Allow “%s” to Run?"), plugin->name);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      parent, heading,
      _ ("This plug-in came with the project. While it is allowed, its checks run as you edit, and its commands can "
         "change the project and use the files that you pick for them. If it changes, you are asked again.")));
  TwPlugin *kept = tw_plugin_ref (plugin);

  adw_message_dialog_set_extra_child (dialog, source_view_new (plugin->source));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "decide",
                                    plugin->allowed ? _ ("_Stop Allowing") : _ ("_Allow"), NULL);
  adw_message_dialog_set_default_response (dialog, "close");
  g_object_set_data_full (G_OBJECT (dialog), "plugin", kept, tw_plugin_unref);
  g_signal_connect (dialog, "response::decide", G_CALLBACK (on_decided), kept);
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

#include "editor/app/window.h"

#include <glib/gi18n.h>

#include "editor/app/appearance.h"
#include "editor/app/backups.h"
#include "editor/app/checker.h"
#include "editor/app/file-actions.h"
#include "editor/app/help.h"
#include "editor/app/preferences.h"
#include "editor/app/recent.h"
#include "editor/app/welcome.h"
#include "editor/app/workspace.h"
#include "editor/exchange/exchange.h"
#include "editor/sprites/files/actions.h"
#include "editor/sprites/files/watcher.h"
#include "editor/team/dialog.h"

#define NOTICE_SECONDS 8

/* Notices show near the top of a page's canvas, below a route's verdict. At its foot they would cover the meters. */
#define NOTICE_TOP 124

struct _TwWindow {
  AdwApplicationWindow parent;
  GtkOverlay *content;
  AdwToastOverlay *toasts;
  AdwToast *toast; /* the one on show */
  TwDocument *document;
  TwChecker *checker;
  TwBackups *backups;
  TwKeeper *keeper;
  TwSheetWatcher *sheets;
};

G_DEFINE_FINAL_TYPE (TwWindow, tw_window, ADW_TYPE_APPLICATION_WINDOW)

static void
dismiss_notice (TwWindow *self)
{
  g_autoptr (AdwToast) toast = g_steal_pointer (&self->toast);

  if (toast != NULL)
    adw_toast_dismiss (toast);
}

static void
on_dismissed (TwWindow *self, AdwToast *toast)
{
  if (toast == self->toast)
    g_clear_object (&self->toast);
}

void
tw_window_tell (TwWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  dismiss_notice (self);
  self->toast = adw_toast_new (markup);
  adw_toast_set_timeout (self->toast, NOTICE_SECONDS);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_dismissed), self, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, g_object_ref (self->toast));
}

static void
on_failed (TwWindow *self, const GError *error)
{
  if (g_error_matches (error, TW_ERROR, TW_ERROR_STORE))
    tw_file_offer_copy (self, error);
  else
    tw_window_tell (self, error->message);
}

static void
on_path_changed (TwWindow *self)
{
  const char *path = tw_project_get_path (tw_document_get_project (self->document));
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *title = g_strdup_printf (_ ("%s - Tilewright"), name);

  gtk_window_set_title (GTK_WINDOW (self), title);
  tw_recent_add (path);
}

static void
on_activity (TwWindow *self)
{
  if (self->document != NULL && gtk_window_is_active (GTK_WINDOW (self)))
    tw_document_refresh (self->document);
}

/* When a submenu closes, GTK 4.8 leaves the focus in the hidden menu, where no key reaches the window. */
static void
on_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) : NULL;

  if (popover != NULL && !gtk_widget_get_visible (popover))
    gtk_window_set_focus (window, NULL);
}

static void
drop_document (TwWindow *self)
{
  if (self->document == NULL)
    return;
  dismiss_notice (self);
  tw_document_cancel_gesture (self->document);
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_clear_object (&self->keeper);
  g_clear_object (&self->checker);
  g_clear_object (&self->backups);
  g_clear_object (&self->sheets);
  g_clear_object (&self->document);
}

void
tw_window_set_project (TwWindow *self, TwProject *project)
{
  drop_document (self);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  if (project == NULL) {
    gtk_window_set_title (GTK_WINDOW (self), _ ("Tilewright"));
    gtk_overlay_set_child (self->content, tw_welcome_new ());
    return;
  }
  self->document = tw_document_new (project);
  self->checker = tw_checker_new (self->document);
  self->keeper = tw_keeper_new (self->document);
  self->backups = tw_backups_new (self->document);
  self->sheets = tw_sheet_watcher_new (self->document);
  g_signal_connect_swapped (self->document, "notice", G_CALLBACK (tw_window_tell), self);
  g_signal_connect_swapped (self->document, "failed", G_CALLBACK (on_failed), self);
  g_signal_connect_swapped (self->document, "path-changed", G_CALLBACK (on_path_changed), self);
  gtk_overlay_set_child (self->content, tw_workspace_new (self->document));
  on_path_changed (self);
}

TwDocument *
tw_window_get_document (TwWindow *self)
{
  return self->document;
}

TwKeeper *
tw_window_get_keeper (TwWindow *self)
{
  return self->keeper;
}

TwWindow *
tw_window_new (GtkApplication *application)
{
  return g_object_new (TW_TYPE_WINDOW, "application", application, "default-width", (int) tw_settings ()->window_width,
                       "default-height", (int) tw_settings ()->window_height, "maximized",
                       tw_settings ()->window_maximized, NULL);
}

static void
on_preferences_failed (TwWindow *self, const GError *error)
{
  g_autofree char *text = g_strdup_printf (_ ("This choice will not be remembered. %s"), error->message);

  tw_window_tell (self, text);
}

static void
remember_size (GtkWindow *window)
{
  int width, height;

  g_signal_handlers_disconnect_by_func (tw_preferences (), on_preferences_failed, window);
  gtk_window_get_default_size (window, &width, &height);
  g_object_set (tw_preferences (), "window-width", (guint) width, "window-height", (guint) height, "window-maximized",
                gtk_window_is_maximized (window), NULL);
}

static void
dispose (GObject *object)
{
  drop_document (TW_WINDOW (object));
  g_clear_object (&TW_WINDOW (object)->toast);
  G_OBJECT_CLASS (tw_window_parent_class)->dispose (object);
}

static void
tw_window_class_init (TwWindowClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
}

static gboolean
is_typing (GtkWidget *window, GVariant *arguments, gpointer data)
{
  return GTK_IS_TEXT (gtk_root_get_focus (GTK_ROOT (window)));
}

/* An empty entry passes Ctrl+A on, which would select all of the page's canvas. */
static void
keep_select_all_in_entries (TwWindow *self)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller),
                                        gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_a, GDK_CONTROL_MASK),
                                                          gtk_callback_action_new (is_typing, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

static void
tw_window_init (TwWindow *self)
{
  self->content = GTK_OVERLAY (gtk_overlay_new ());
  self->toasts = g_object_new (ADW_TYPE_TOAST_OVERLAY, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START,
                               "margin-top", NOTICE_TOP, NULL);
  gtk_overlay_add_overlay (self->content, GTK_WIDGET (self->toasts));
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (self->content));
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_activity), NULL);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus), NULL);
  g_signal_connect (self, "unrealize", G_CALLBACK (remember_size), NULL);
  g_signal_connect_object (tw_preferences (), "failed", G_CALLBACK (on_preferences_failed), self, G_CONNECT_SWAPPED);
  tw_file_actions_install (self);
  tw_sprite_file_actions_install (self);
  tw_exchange_install (self);
  tw_team_actions_install (self);
  tw_help_actions_install (GTK_WINDOW (self));
  tw_appearance_follow (self);
  keep_select_all_in_entries (self);
}

#include "editor/app/preferences-window.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/dialogs.h"
#include "editor/app/preferences.h"
#include "editor/app/template.h"
#include "editor/app/tooltip.h"
#include "editor/canvas/display.h"
#include "editor/canvas/draw.h"
#include "importers/palette/vpl.h"
#include "model/error.h"

struct _TwPreferencesWindow {
  AdwPreferencesWindow parent;
  GtkWidget *style, *palette, *video;
  GtkDrawingArea *swatches;
  AdwActionRow *palette_row, *vice_row;
  GtkWidget *backups, *minutes, *kept;
  GActionMap *actions;
};

G_DEFINE_FINAL_TYPE (TwPreferencesWindow, tw_preferences_window, ADW_TYPE_PREFERENCES_WINDOW)

static gboolean
use_palette_file (GtkWindow *window, const char *path, gpointer data, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (!tw_vpl_read (file, &(TwPalette){ 0 }, error))
    return FALSE;
  g_object_set (tw_preferences (), "palette-file", path, "palette", TW_PALETTE_FILE, NULL);
  return TRUE;
}

static void
choose_palette_file (gpointer self)
{
  tw_dialog_choose_file (self, (TwFileRequest){ .title = _ ("Choose a Palette"),
                                                .accept = _ ("_Choose"),
                                                .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                                                .kind = _ ("VICE palettes"),
                                                .extensions = (const char *const[]){ "vpl", NULL },
                                                .chosen = use_palette_file,
                                                .failure = _ ("Could Not Read the Palette") });
}

static gboolean
use_vice (GtkWindow *window, const char *path, gpointer data, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (!g_file_test (path, G_FILE_TEST_IS_EXECUTABLE))
    return tw_fail (error, TW_ERROR_INVALID, "“%s” is not a program. Choose VICE's x64sc.", name);
  g_object_set (tw_preferences (), "vice", path, NULL);
  return TRUE;
}

static void
choose_vice (gpointer self)
{
  tw_dialog_choose_file (self, (TwFileRequest){ .title = _ ("Choose VICE's x64sc"),
                                                .accept = _ ("_Choose"),
                                                .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                                                .chosen = use_vice,
                                                .failure = _ ("Could Not Use the Program") });
}

static void
forget_vice (gpointer self)
{
  g_object_set (tw_preferences (), "vice", "", NULL);
}

static const TwCommand commands[] = {
  { "palette-file", N_ ("Choose a Palette File"), NULL, choose_palette_file },
  { "vice", N_ ("Choose the VICE Program"), NULL, choose_vice },
  { "forget-vice", N_ ("Find VICE Automatically"), NULL, forget_vice },
  { 0 },
};

static void
show_path (AdwActionRow *row, const char *path, const char *otherwise)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *whole = g_filename_display_name (path);
  g_autofree char *markup = g_markup_escape_text (path[0] != '\0' ? name : otherwise, -1);

  adw_action_row_set_subtitle (row, markup);
  tw_widget_set_tooltip (GTK_WIDGET (row), whole);
}

static void
update (TwPreferencesWindow *self)
{
  const TwSettings *settings = tw_settings ();

  show_path (self->palette_row, settings->palette_file, _ ("A .vpl file, as VICE uses"));
  show_path (self->vice_row, settings->vice, _ ("Found automatically"));
  tw_command_set_enabled (self->actions, "forget-vice", settings->vice[0] != '\0');
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->palette), settings->palette);
}

/* "File" means nothing until there is one, so it asks for it first. */
static void
on_palette_selected (TwPreferencesWindow *self)
{
  guint choice = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->palette));

  if (choice == tw_settings ()->palette)
    return;
  if (choice != TW_PALETTE_FILE || tw_settings ()->palette_file[0] != '\0') {
    g_object_set (tw_preferences (), "palette", choice, NULL);
    return;
  }
  update (self);
  choose_palette_file (self);
}

static void
draw_swatches (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const GdkRGBA edge = { 0.5F, 0.5F, 0.5F, 1 };
  int side = (width - 2) / TW_N_COLOURS;

  for (int colour = 0; colour < TW_N_COLOURS; colour++) {
    GdkRGBA fill = tw_display_colour (colour);

    tw_draw_fill (cr, (TwRect){ 1 + colour * side, 0, side, height }, &fill);
  }
  tw_draw_frame (cr, (TwRect){ 0, 0, width, height }, 1, &edge);
}

void
tw_preferences_window_show (GtkWindow *parent)
{
  gtk_window_present (g_object_new (TW_TYPE_PREFERENCES_WINDOW, "transient-for", parent, NULL));
}

static void
tw_preferences_window_class_init (TwPreferencesWindowClass *class)
{
  TW_TEMPLATE (class, "app/preferences-window.ui", TW_CHILD (TwPreferencesWindow, style),
               TW_CHILD (TwPreferencesWindow, palette), TW_CHILD (TwPreferencesWindow, video),
               TW_CHILD (TwPreferencesWindow, swatches), TW_CHILD (TwPreferencesWindow, palette_row),
               TW_CHILD (TwPreferencesWindow, vice_row), TW_CHILD (TwPreferencesWindow, backups),
               TW_CHILD (TwPreferencesWindow, minutes), TW_CHILD (TwPreferencesWindow, kept));
}

static void
tw_preferences_window_init (TwPreferencesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = tw_commands_install (GTK_WIDGET (self), "preferences", commands, self);
  tw_widget_describe (self->style, _ ("Light or Dark"), NULL);
  tw_widget_describe (self->palette, _ ("Display Palette"), NULL);
  tw_widget_describe (self->video, _ ("PAL or NTSC"), NULL);
  tw_widget_describe (self->backups, _ ("Make Backups"), NULL);
  tw_widget_describe (self->minutes, _ ("Minutes Between Backups"), NULL);
  tw_widget_describe (self->kept, _ ("Number of Backups"), NULL);
  tw_preferences_bind ("style", self->style, "selected");
  tw_preferences_bind ("video", self->video, "selected");
  tw_preferences_bind ("backups", self->backups, "active");
  tw_preferences_bind ("backup-minutes", self->minutes, "value");
  tw_preferences_bind ("backups-kept", self->kept, "value");
  gtk_drawing_area_set_draw_func (self->swatches, draw_swatches, NULL, NULL);
  update (self);
  g_signal_connect_object (tw_preferences (), "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->palette, "notify::selected", G_CALLBACK (on_palette_selected), self);
}

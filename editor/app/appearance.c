#include "editor/app/appearance.h"

#include <glib/gi18n.h>

#include "editor/app/preferences.h"
#include "editor/canvas/display.h"
#include "importers/palette/vpl.h"

static void
apply_style (void)
{
  static const AdwColorScheme schemes[] = {
    [TW_STYLE_SYSTEM] = ADW_COLOR_SCHEME_DEFAULT,
    [TW_STYLE_LIGHT] = ADW_COLOR_SCHEME_FORCE_LIGHT,
    [TW_STYLE_DARK] = ADW_COLOR_SCHEME_FORCE_DARK,
  };

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), schemes[tw_settings ()->style]);
}

static void
apply_palette (TwWindow *window)
{
  const TwSettings *settings = tw_settings ();
  TwPalette palette = settings->palette == TW_PALETTE_PEPTO ? *tw_palette_pepto () : *tw_palette_default ();
  g_autoptr (GFile) file = g_file_new_for_path (settings->palette_file);
  g_autoptr (GError) error = NULL;

  if (settings->palette == TW_PALETTE_FILE && !tw_vpl_read (file, &palette, &error)) {
    g_autofree char *text = g_strdup_printf (_ ("Colodore stands in for your palette. %s"), error->message);

    tw_window_tell (window, text);
  }
  tw_display_set_palette (&palette);
}

void
tw_appearance_follow (TwWindow *window)
{
  g_signal_connect_object (tw_preferences (), "notify::style", G_CALLBACK (apply_style), window, 0);
  g_signal_connect_object (tw_preferences (), "notify::palette", G_CALLBACK (apply_palette), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_preferences (), "notify::palette-file", G_CALLBACK (apply_palette), window,
                           G_CONNECT_SWAPPED);
  apply_style ();
  apply_palette (window);
}

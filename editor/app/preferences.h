/* The user's preferences, kept in tilewright/preferences.ini in their config folder. Each is a property of one object,
 * named as in the file, and is written when it is set. A value in the file that makes no sense counts as absent. */
#pragma once

#include "editor/run/vice.h"

typedef enum {
  TW_STYLE_SYSTEM,
  TW_STYLE_LIGHT,
  TW_STYLE_DARK,
} TwStyle;

typedef enum {
  TW_PALETTE_COLODORE,
  TW_PALETTE_PEPTO,
  TW_PALETTE_FILE,
} TwPaletteChoice;

typedef struct {
  guint style;   /* TwStyle */
  guint palette; /* TwPaletteChoice */
  char *palette_file;
  char *vice;   /* empty: look for it */
  guint video;  /* TwVideo */
  guint target; /* TwTarget */
  gboolean backups;
  guint backup_minutes, backups_kept;
  guint window_width, window_height;
  gboolean window_maximized;
} TwSettings;

#define TW_TYPE_PREFERENCES (tw_preferences_get_type ())
G_DECLARE_FINAL_TYPE (TwPreferences, tw_preferences, TW, PREFERENCES, GObject)

/* The program's one, to set and to follow. Its signal "failed (const GError *)" tells of a write that failed. */
TwPreferences *tw_preferences (void);

/* Its values now. */
const TwSettings *tw_settings (void);

/* Keeps a widget's property and a preference the same. */
void tw_preferences_bind (const char *name, gpointer widget, const char *property);

#include "editor/app/preferences.h"

#include <glib/gstdio.h>

#define GROUP "Tilewright" /* untranslated */

struct _TwPreferences {
  GObject parent;
  TwSettings values;
};

typedef struct {
  const char *name;
  GType type;
  gsize offset;
  guint initial, least, most;
  const char *(*word) (guint value); /* what the file says for a choice; NULL for a number */
} Setting;

static const char *
style_word (guint value)
{
  return (const char *const[]){ "system", "light", "dark" }[value];
}

static const char *
palette_word (guint value)
{
  return (const char *const[]){ "colodore", "pepto", "file" }[value];
}

static const char *
video_word (guint value)
{
  return (const char *const[]){ "as-in-vice", "pal", "ntsc" }[value];
}

static const char *
target_word (guint value)
{
  return tw_target_info (value)->name;
}

#define AT(member) offsetof (TwSettings, member)

static const Setting settings[] = {
  { "style", G_TYPE_UINT, AT (style), TW_STYLE_SYSTEM, 0, TW_STYLE_DARK, style_word },
  { "palette", G_TYPE_UINT, AT (palette), TW_PALETTE_COLODORE, 0, TW_PALETTE_FILE, palette_word },
  { "palette-file", G_TYPE_STRING, AT (palette_file), 0, 0, 0, NULL },
  { "vice", G_TYPE_STRING, AT (vice), 0, 0, 0, NULL },
  { "video", G_TYPE_UINT, AT (video), TW_VIDEO_AS_IN_VICE, 0, TW_VIDEO_NTSC, video_word },
  { "target", G_TYPE_UINT, AT (target), TW_TARGET_EASYFLASH, 0, TW_N_TARGETS - 1, target_word },
  { "backups", G_TYPE_BOOLEAN, AT (backups), TRUE, 0, 0, NULL },
  { "backup-minutes", G_TYPE_UINT, AT (backup_minutes), 5, 1, 120, NULL },
  { "backups-kept", G_TYPE_UINT, AT (backups_kept), 20, 1, 200, NULL },
  { "window-width", G_TYPE_UINT, AT (window_width), 1366, 1, 16384, NULL },
  { "window-height", G_TYPE_UINT, AT (window_height), 700, 1, 16384, NULL }, /* fits 768 lines with a desktop's panel */
  { "window-maximized", G_TYPE_BOOLEAN, AT (window_maximized), FALSE, 0, 0, NULL },
};

static guint failed_signal;

G_DEFINE_FINAL_TYPE (TwPreferences, tw_preferences, G_TYPE_OBJECT)

TwPreferences *
tw_preferences (void)
{
  static TwPreferences *preferences;

  if (preferences == NULL)
    preferences = g_object_new (TW_TYPE_PREFERENCES, NULL);
  return preferences;
}

const TwSettings *
tw_settings (void)
{
  return &tw_preferences ()->values;
}

void
tw_preferences_bind (const char *name, gpointer widget, const char *property)
{
  g_object_bind_property (tw_preferences (), name, widget, property, G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}

static char *
file_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "tilewright", "preferences.ini", NULL);
}

static GKeyFile *
read_file (void)
{
  g_autofree char *path = file_path ();
  GKeyFile *file = g_key_file_new ();

  g_key_file_load_from_file (file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
  return file;
}

static guint
parse_number (const Setting *setting, const char *text)
{
  guint64 number;

  if (setting->type == G_TYPE_BOOLEAN)
    return g_str_equal (text, setting->initial ? "false" : "true") ? !setting->initial : setting->initial;
  if (setting->word == NULL)
    return g_ascii_string_to_unsigned (text, 10, setting->least, setting->most, &number, NULL) ? (guint) number
                                                                                               : setting->initial;
  for (guint value = 0; value <= setting->most; value++)
    if (g_str_equal (text, setting->word (value)))
      return value;
  return setting->initial;
}

static char *
format_value (TwPreferences *self, const Setting *setting)
{
  if (setting->type == G_TYPE_STRING)
    return g_strdup (G_STRUCT_MEMBER (char *, &self->values, setting->offset));

  guint number = G_STRUCT_MEMBER (guint, &self->values, setting->offset);

  if (setting->type == G_TYPE_BOOLEAN)
    return g_strdup (number ? "true" : "false");
  return setting->word != NULL ? g_strdup (setting->word (number)) : g_strdup_printf ("%u", number);
}

/* The file is read afresh, so that two editors do not undo each other's choices. */
static void
write_value (TwPreferences *self, const char *name, const char *text)
{
  g_autoptr (GKeyFile) file = read_file ();
  g_autofree char *path = file_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  g_key_file_set_string (file, GROUP, name, text);
  g_mkdir_with_parents (folder, 0700);
  if (!g_key_file_save_to_file (file, path, &error))
    g_signal_emit (self, failed_signal, 0, error);
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const Setting *setting = &settings[id - 1];
  gconstpointer member = G_STRUCT_MEMBER_P (&TW_PREFERENCES (object)->values, setting->offset);

  if (setting->type == G_TYPE_STRING)
    g_value_set_string (value, *(char *const *) member);
  else if (setting->type == G_TYPE_BOOLEAN)
    g_value_set_boolean (value, *(const gboolean *) member);
  else
    g_value_set_uint (value, *(const guint *) member);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TwPreferences *self = TW_PREFERENCES (object);
  const Setting *setting = &settings[id - 1];
  gpointer member = G_STRUCT_MEMBER_P (&self->values, setting->offset);
  g_autofree char *before = format_value (self, setting);
  g_autofree char *after = NULL;

  if (setting->type == G_TYPE_STRING) {
    g_free (*(char **) member);
    *(char **) member = g_value_dup_string (value);
  } else if (setting->type == G_TYPE_BOOLEAN) {
    *(gboolean *) member = g_value_get_boolean (value);
  } else {
    *(guint *) member = g_value_get_uint (value);
  }
  after = format_value (self, setting);
  if (!g_str_equal (before, after))
    write_value (self, setting->name, after);
}

static GParamSpec *
make_spec (const Setting *setting)
{
  if (setting->type == G_TYPE_STRING)
    return g_param_spec_string (setting->name, NULL, NULL, "", G_PARAM_READWRITE);
  if (setting->type == G_TYPE_BOOLEAN)
    return g_param_spec_boolean (setting->name, NULL, NULL, (gboolean) setting->initial, G_PARAM_READWRITE);
  return g_param_spec_uint (setting->name, NULL, NULL, setting->least, setting->most, setting->initial,
                            G_PARAM_READWRITE);
}

static void
tw_preferences_class_init (TwPreferencesClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    g_object_class_install_property (object_class, i + 1, make_spec (&settings[i]));
  failed_signal = g_signal_new ("failed", TW_TYPE_PREFERENCES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                                G_TYPE_POINTER);
}

static void
tw_preferences_init (TwPreferences *self)
{
  g_autoptr (GKeyFile) file = read_file ();

  for (const Setting *setting = settings; setting < settings + G_N_ELEMENTS (settings); setting++) {
    g_autofree char *found = g_key_file_get_string (file, GROUP, setting->name, NULL);
    const char *text = found != NULL ? g_strstrip (found) : "";

    if (setting->type == G_TYPE_STRING)
      G_STRUCT_MEMBER (char *, &self->values, setting->offset) = g_strdup (text);
    else
      G_STRUCT_MEMBER (guint, &self->values, setting->offset) = parse_number (setting, text);
  }
}

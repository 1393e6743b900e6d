/* The values that a user gives for an action's form. */
#include <glib/gi18n.h>

#include "plugins/host/session.h"

static const char *const truths[] = { "no", "yes", "false", "true", "off", "on", "0", "1", NULL };

static const char *
value_of (const TwPluginSetting *setting, GHashTable *settings)
{
  const char *given = settings != NULL ? g_hash_table_lookup (settings, setting->name) : NULL;

  return given != NULL ? given : setting->initial;
}

/* An exact match wins. -1 if there is none in any letter case. */
static int
find_word (const char *const *words, const char *word)
{
  int found = -1;

  for (int i = 0; words[i] != NULL; i++) {
    if (g_str_equal (words[i], word) || (found < 0 && g_ascii_strcasecmp (words[i], word) == 0))
      found = i;
  }
  return found;
}

static gboolean
check_value (const TwPluginSetting *setting, const char *value, GError **error)
{
  g_autofree char *choices = g_strjoinv (", ", setting->words);
  const char *name = setting->name;

  switch (setting->type) {
  case TW_SETTING_INTEGER:
  case TW_SETTING_COLOUR:
    return g_ascii_string_to_signed (value, 10, setting->min, setting->max, NULL, NULL) ||
           tw_fail (error, TW_ERROR_INVALID, "%s must be a whole number from %d to %d, not \"%s\".", name, setting->min,
                    setting->max, value);
  case TW_SETTING_BOOLEAN:
    return find_word (truths, value) >= 0 ||
           tw_fail (error, TW_ERROR_INVALID, "%s must be yes or no, not \"%s\".", name, value);
  case TW_SETTING_CHOICE:
    return find_word ((const char *const *) setting->words, value) >= 0 ||
           tw_fail (error, TW_ERROR_INVALID, "%s cannot be \"%s\". Known: %s.", name, value, choices);
  case TW_SETTING_TEXT:
    return g_utf8_validate (value, -1, NULL) || tw_fail (error, TW_ERROR_INVALID, "%s is not UTF-8 text.", name);
  default:
    return value[0] != '\0' || setting->optional ||
           tw_fail (error, TW_ERROR_INVALID, "The setting %s (%s) is missing.", name, setting->title);
  }
}

static gboolean
check_name (const TwPluginAction *action, const char *name, GError **error)
{
  g_autoptr (GString) known = g_string_new (action->settings->len == 0 ? _ ("none") : NULL);

  for (guint i = 0; i < action->settings->len; i++) {
    const TwPluginSetting *setting = action->settings->pdata[i];

    if (g_str_equal (setting->name, name))
      return TRUE;
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", setting->name);
  }
  return tw_fail (error, TW_ERROR_INVALID, "%s has no setting \"%s\". Known: %s.", action->name, name, known->str);
}

gboolean
tw_plugin_check_settings (const TwPluginAction *action, GHashTable *settings, GError **error)
{
  g_autoptr (GList) names = settings != NULL ? g_hash_table_get_keys (settings) : NULL;

  for (const GList *name = names; name != NULL; name = name->next) {
    if (!check_name (action, name->data, error))
      return FALSE;
  }
  for (guint i = 0; i < action->settings->len; i++) {
    if (!check_value (action->settings->pdata[i], value_of (action->settings->pdata[i], settings), error))
      return FALSE;
  }
  return TRUE;
}

static void
push_record (lua_State *lua, TwKind kind, const char *value)
{
  TwSnapshot *snapshot = tw_session (lua)->before;
  TwId id = TW_ID_NONE;
  const TwRecord *record = tw_id_parse (value, strlen (value), &id) ? tw_snapshot_get (snapshot, kind, id) : NULL;

  if (record == NULL && value[0] != '\0' && (record = tw_snapshot_find (snapshot, kind, value)) == NULL)
    tw_sandbox_refuse (
        lua, tw_sandbox_hold (lua, g_strdup_printf (_ ("There is no %s \"%s\"."), tw_kind_name (kind), value), g_free));
  lua_pushinteger (lua, record != NULL ? (lua_Integer) record->id : 0);
}

static void
push_value (lua_State *lua, const TwPluginSetting *setting, const char *value)
{
  if (tw_plugin_setting_is_path (setting))
    tw_session_push_grant (lua, setting->type, value);
  else if (setting->type == TW_SETTING_RECORD)
    push_record (lua, setting->kind, value);
  else if (setting->type == TW_SETTING_BOOLEAN)
    lua_pushboolean (lua, find_word (truths, value) % 2);
  else if (setting->type == TW_SETTING_CHOICE)
    lua_pushstring (lua, setting->words[find_word ((const char *const *) setting->words, value)]);
  else if (setting->type == TW_SETTING_TEXT)
    lua_pushstring (lua, value);
  else
    lua_pushinteger (lua, g_ascii_strtoll (value, NULL, 10));
}

static void
add_script_path (lua_State *lua, const char *name, TwPluginSettingType as_file, TwPluginSettingType as_folder)
{
  GHashTable *settings = tw_session (lua)->run->settings;
  const char *path = settings != NULL ? g_hash_table_lookup (settings, name) : NULL;

  if (path == NULL)
    return;
  tw_session_push_grant (
      lua, g_str_has_suffix (path, "/") || g_file_test (path, G_FILE_TEST_IS_DIR) ? as_folder : as_file, path);
  lua_setfield (lua, -2, name);
}

void
tw_session_push_settings (lua_State *lua)
{
  const TwPluginRun *run = tw_session (lua)->run;

  lua_newtable (lua);
  if (run->action == NULL) {
    add_script_path (lua, "input", TW_SETTING_INPUT_FILE, TW_SETTING_INPUT_FOLDER);
    add_script_path (lua, "output", TW_SETTING_OUTPUT_FILE, TW_SETTING_OUTPUT_FOLDER);
    return;
  }
  for (guint i = 0; i < run->action->settings->len; i++) {
    const TwPluginSetting *setting = run->action->settings->pdata[i];

    push_value (lua, setting, value_of (setting, run->settings));
    lua_setfield (lua, -2, setting->name);
  }
}

/* Natives by which a plug-in declares its actions and their forms. */
#include <glib/gi18n.h>
#include <string.h>

#include "plugins/host/session.h"

#define MAX_ACTIONS 64
#define MAX_SETTINGS 64
#define MAX_WORDS 256
#define MAX_TITLE 100
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789-_"

const char *const tw_plugin_action_types[] = { "generator", "command", "importer", "exporter", "check", NULL };
const char *const tw_plugin_setting_types[] = {
  "integer",    "colour",       "boolean",     "text",          "choice", "record",
  "input-file", "input-folder", "output-file", "output-folder", NULL,
};

static void
free_setting (gpointer data)
{
  TwPluginSetting *setting = data;

  g_free (setting->name);
  g_free (setting->title);
  g_free (setting->hint);
  g_free (setting->initial);
  g_strfreev (setting->words);
  g_free (setting);
}

static void
free_action (gpointer data)
{
  TwPluginAction *action = data;

  g_free (action->name);
  g_free (action->title);
  g_free (action->description);
  g_ptr_array_unref (action->settings);
  g_free (action);
}

GPtrArray *
tw_plugin_actions_new (void)
{
  return g_ptr_array_new_with_free_func (free_action);
}

static const char *
read_name (lua_State *lua, int index)
{
  const char *name = tw_sandbox_text (lua, index, MAX_TITLE);

  if (!g_ascii_isalnum (name[0]) || name[strspn (name, NAME_LETTERS)] != '\0')
    tw_sandbox_fail (lua, "\"%s\" must be made of small letters, digits, - and _", name);
  return name;
}

static const char *
read_line (lua_State *lua, int index, gsize limit)
{
  const char *text = tw_sandbox_text (lua, index, limit);

  for (const char *at = text; *at != '\0'; at++) {
    if (g_ascii_iscntrl (*at))
      tw_sandbox_fail (lua, "a title, hint, description or choice must be one line of text");
  }
  return text;
}

/* The catalogue has the titles, hints and descriptions of the bundled plug-ins. */
static char *
copy_shown (lua_State *lua, const char *text)
{
  return g_strdup (tw_session (lua)->plugin->origin == TW_PLUGIN_BUNDLED && *text != '\0' ? _ (text) : text);
}

/* (type, name, title, description) */
static int
declare_action (lua_State *lua)
{
  GPtrArray *actions = tw_session (lua)->result->declared;
  const int type = luaL_checkoption (lua, 1, NULL, tw_plugin_action_types);
  const char *name = read_name (lua, 2), *title = read_line (lua, 3, MAX_TITLE);
  const char *description = read_line (lua, 4, TW_MAX_PLUGIN_TEXT);
  TwPluginAction *action;

  if (actions->len == MAX_ACTIONS)
    tw_sandbox_fail (lua, "a plug-in may declare %d actions", MAX_ACTIONS);
  action = g_new (TwPluginAction, 1);
  *action = (TwPluginAction){ tw_session (lua)->plugin,
                              type,
                              g_strdup (name),
                              copy_shown (lua, title),
                              copy_shown (lua, description),
                              g_ptr_array_new_with_free_func (free_setting) };
  g_ptr_array_add (actions, action);
  return 0;
}

static void
read_words (lua_State *lua, int index, TwPluginSetting *setting)
{
  const gsize count = lua_rawlen (lua, index);

  if (count > MAX_WORDS)
    tw_sandbox_fail (lua, "there may be %d choices or extensions", MAX_WORDS);
  tw_sandbox_charge (lua, count * MAX_TITLE + 2 * TW_MAX_PLUGIN_TEXT);
  setting->words = g_new0 (char *, count + 1);
  for (gsize i = 0; i < count; i++) {
    lua_rawgeti (lua, index, (lua_Integer) i + 1);
    setting->words[i] =
        g_strdup (tw_plugin_setting_is_path (setting) ? read_name (lua, -1) : read_line (lua, -1, MAX_TITLE));
    lua_pop (lua, 1);
  }
}

/* (type, name, title, hint, initial, min, max, words, kind, optional): a setting of the last action. */
static int
declare_setting (lua_State *lua)
{
  const GPtrArray *actions = tw_session (lua)->result->declared;
  const TwPluginAction *action = actions->len > 0 ? actions->pdata[actions->len - 1] : NULL;
  TwPluginSetting *setting = tw_sandbox_hold (lua, g_new0 (TwPluginSetting, 1), free_setting);

  if (action == NULL || action->settings->len == MAX_SETTINGS)
    tw_sandbox_fail (lua, "a form may have %d rows", MAX_SETTINGS);
  setting->type = luaL_checkoption (lua, 1, NULL, tw_plugin_setting_types);
  setting->name = g_strdup (read_name (lua, 2));
  setting->title = copy_shown (lua, read_line (lua, 3, MAX_TITLE));
  setting->hint = copy_shown (lua, read_line (lua, 4, TW_MAX_PLUGIN_TEXT));
  setting->initial = g_strdup (tw_plugin_setting_is_path (setting) ? "" : read_line (lua, 5, TW_MAX_PLUGIN_TEXT));
  setting->min = (int) tw_sandbox_integer (lua, 6, G_MININT, G_MAXINT);
  setting->max = (int) tw_sandbox_integer (lua, 7, setting->min, G_MAXINT);
  luaL_checktype (lua, 8, LUA_TTABLE);
  read_words (lua, 8, setting);
  if (setting->type == TW_SETTING_CHOICE && setting->words[0] == NULL)
    tw_sandbox_fail (lua, "\"choices\" cannot be empty");
  setting->kind = tw_sandbox_integer (lua, 9, 0, TW_N_KINDS - 1);
  setting->optional = setting->type == TW_SETTING_RECORD && lua_toboolean (lua, 10);
  g_ptr_array_add (action->settings, g_memdup2 (setting, sizeof *setting));
  *setting = (TwPluginSetting){ 0 };
  return 0;
}

const luaL_Reg tw_declaring_natives[] = {
  { "declare_action", declare_action },
  { "declare_setting", declare_setting },
  { NULL, NULL },
};

#include "model/script/commands.h"

#include <glib/gi18n.h>

#include "model/world/actor-type.h"

/* clang-format off */
#define OPTIONAL(name, type, fallback) { name, TW_ARGUMENT_##type, fallback, G_MININT16, G_MAXINT16 }
#define NEEDED(name, type) OPTIONAL (name, type, NULL)
#define NUMBER(name, minimum, maximum, fallback) { name, TW_ARGUMENT_NUMBER, fallback, minimum, maximum }
#define TILE(name) NUMBER (name, 0, 127, NULL)
#define NOTHING { NULL }
#define ENTRY(id, name, role, category, help, ...) \
  { TW_SCRIPT_##id, name, TW_ROLE_##role, TW_CATEGORY_##category, help, { __VA_ARGS__ } },
/* clang-format on */

const TwScriptCommand tw_script_commands[TW_N_SCRIPT_COMMANDS] = {
#include "model/script/commands.def"
};

const char *const tw_script_keywords[] = {
  "var",   "global", "if", "else", "end",  "while", "repeat", "break", "stop", "function", "return", "choose", "option",
  "until", "and",    "or", "not",  "true", "false", "nobody", "up",    "down", "left",     "right",  "fire",   NULL,
};

static const char *const no_words[] = { NULL };
static const char *const actors[] = { "self", "player", "nobody", NULL };
static const char *const buttons[] = { "up", "down", "left", "right", "fire", NULL };
static const char *const sides[] = { "right", "left", NULL };
static const char *const poses[] = { "stand", "run", "jump", "fall", "climb", "attack", NULL };

static const TwArgumentInfo arguments[TW_N_ARGUMENT_TYPES] = {
  [TW_ARGUMENT_NUMBER] = { N_ ("a number"), TW_N_KINDS, no_words },
  [TW_ARGUMENT_ACTOR] = { N_ ("an actor"), TW_KIND_ACTOR, actors },
  [TW_ARGUMENT_BUTTONS] = { N_ ("up, down, left, right or fire"), TW_N_KINDS, buttons },
  [TW_ARGUMENT_SIDE] = { N_ ("left or right"), TW_N_KINDS, sides },
  [TW_ARGUMENT_POSE] = { N_ ("stand, run, jump, fall, climb or attack"), TW_N_KINDS, poses },
  [TW_ARGUMENT_TEXT] = { N_ ("a text"), TW_N_KINDS, no_words },
  [TW_ARGUMENT_ITEM] = { N_ ("an item"), TW_KIND_ACTOR_TYPE, no_words },
  [TW_ARGUMENT_ACTOR_TYPE] = { N_ ("an actor type"), TW_KIND_ACTOR_TYPE, no_words },
  [TW_ARGUMENT_FLAG] = { N_ ("a story flag"), TW_KIND_FLAG, no_words },
  [TW_ARGUMENT_OBJECT] = { N_ ("an object"), TW_KIND_OBJECT, no_words },
  [TW_ARGUMENT_SPAWN_POINT] = { N_ ("a spawn point"), TW_KIND_SPAWN_POINT, no_words },
  [TW_ARGUMENT_SONG] = { N_ ("a song"), TW_KIND_SONG, no_words },
  [TW_ARGUMENT_AREA] = { N_ ("an area"), TW_KIND_AREA, no_words },
  [TW_ARGUMENT_SCRIPT] = { N_ ("a script"), TW_KIND_SCRIPT, no_words },
  [TW_ARGUMENT_SOUND] = { N_ ("a sound"), TW_KIND_SOUND, no_words },
  [TW_ARGUMENT_EFFECT] = { N_ ("an effect"), TW_KIND_EFFECT, no_words },
};

const TwScriptCommand *
tw_script_command_find (const char *name)
{
  const char initial = g_ascii_tolower (name[0]);

  for (guint i = 0; i < TW_N_SCRIPT_COMMANDS; i++) {
    if (tw_script_commands[i].name[0] == initial && g_ascii_strcasecmp (tw_script_commands[i].name, name) == 0)
      return &tw_script_commands[i];
  }
  return NULL;
}

guint
tw_script_command_count_parameters (const TwScriptCommand *command)
{
  guint count = 0;

  while (command->parameters[count].name != NULL)
    count++;
  return count;
}

char *
tw_script_command_usage (const TwScriptCommand *command)
{
  const guint count = tw_script_command_count_parameters (command);
  const gboolean brackets = command->role == TW_ROLE_GIVES && count > 1;
  GString *usage = g_string_new (command->name);

  for (guint i = 0; i < count; i++) {
    const TwScriptParameter *parameter = &command->parameters[i];

    g_string_append (usage, i > 0 ? ", " : brackets ? "(" : " ");
    g_string_append_printf (usage, parameter->fallback != NULL ? "[%s]" : "%s", parameter->name);
  }
  return g_string_free (g_string_append (usage, brackets ? ")" : ""), FALSE);
}

const char *
tw_script_category_name (TwScriptCategory category)
{
  static const char *const names[TW_N_SCRIPT_CATEGORIES] = { N_ ("Dialogue"), N_ ("Flow"),    N_ ("Actors"),
                                                             N_ ("Player"),   N_ ("World"),   N_ ("Screen"),
                                                             N_ ("Sound"),    N_ ("Progress") };

  return _ (names[category]);
}

const TwArgumentInfo *
tw_argument_info (TwArgumentType type)
{
  return &arguments[type];
}

gboolean
tw_argument_accepts (TwArgumentType type, gconstpointer record)
{
  return ((const TwRecord *) record)->kind == arguments[type].kind &&
         (type != TW_ARGUMENT_ITEM || ((const TwActorType *) record)->item);
}

#include "plugins/host/sandbox.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <lualib.h>
#include <setjmp.h>
#include <string.h>

#include "model/error.h"

#define STEPS_A_HOOK 1000
#define BLOCK_COST 32 /* a Block, and malloc's own header */
#define MAX_MESSAGE 2000
#define OUT_OF_MEMORY "not enough memory" /* as Lua says it, untranslated */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct Block Block;

struct Block {
  Block *previous, *next;
};

typedef struct {
  TwSandboxPlan plan;
  char *chunk_name;
  Block blocks; /* a ring */
  gsize used;
  gint64 steps;
  jmp_buf way_out;
  gpointer held;
  GDestroyNotify free_held;
  char *refusal;
} Sandbox;

static Sandbox *
sandbox_of (lua_State *lua)
{
  void *box;

  lua_getallocf (lua, &box);
  return box;
}

gpointer
tw_sandbox_data (lua_State *lua)
{
  return sandbox_of (lua)->plan.data;
}

static void
count_steps (Sandbox *box, int steps)
{
  box->steps += steps;
  if (g_cancellable_is_cancelled (box->plan.cancellable) || (box->plan.steps > 0 && box->steps > box->plan.steps))
    longjmp (box->way_out, 1);
}

static void
on_hook (lua_State *lua, lua_Debug *unused)
{
  count_steps (sandbox_of (lua), STEPS_A_HOOK);
}

static gboolean
has_room (const Sandbox *box, gsize bytes)
{
  return bytes <= box->plan.memory - box->used;
}

/* It counts steps too, because each coroutine has its own count towards the hook, and short ones never get there. */
static void *
allocate (void *data, void *pointer, size_t old_size, size_t size)
{
  Sandbox *box = data;
  Block *block = pointer != NULL ? (Block *) pointer - 1 : NULL;
  const gsize before = block != NULL ? old_size + BLOCK_COST : 0;
  const Block links = block != NULL ? *block : (Block){ &box->blocks, box->blocks.next };

  if (size == 0) {
    if (block != NULL) {
      links.previous->next = links.next;
      links.next->previous = links.previous;
    }
    box->used -= before;
    g_free (block);
    return NULL;
  }
  count_steps (box, 1);
  if (size > box->plan.memory || (size + BLOCK_COST > before && !has_room (box, size + BLOCK_COST - before)))
    return NULL;
  block = g_try_realloc (block, sizeof (Block) + size);
  if (block == NULL)
    return NULL;
  *block = links;
  links.previous->next = links.next->previous = block;
  box->used += size + BLOCK_COST - before;
  return block + 1;
}

gsize
tw_sandbox_room (lua_State *lua)
{
  return sandbox_of (lua)->plan.memory - sandbox_of (lua)->used;
}

void
tw_sandbox_need (lua_State *lua, gsize bytes)
{
  count_steps (sandbox_of (lua), 1);
  if (!has_room (sandbox_of (lua), bytes))
    lua_gc (lua, LUA_GCCOLLECT);
  if (!has_room (sandbox_of (lua), bytes)) {
    lua_pushliteral (lua, OUT_OF_MEMORY);
    lua_error (lua);
  }
}

void
tw_sandbox_charge (lua_State *lua, gsize bytes)
{
  tw_sandbox_need (lua, bytes);
  sandbox_of (lua)->used += bytes;
}

gpointer
tw_sandbox_hold (lua_State *lua, gpointer pointer, GDestroyNotify free_it)
{
  Sandbox *box = sandbox_of (lua);

  if (box->held != NULL)
    box->free_held (box->held);
  box->free_held = free_it;
  return box->held = pointer;
}

/* The innermost line of the plan's file on the stack, or 0. */
static int
current_line (lua_State *lua)
{
  lua_Debug frame;

  for (int level = 0; level < 200 && lua_getstack (lua, level, &frame); level++) {
    /* Lua's letters, untranslated */
    if (lua_getinfo (lua, "Sl", &frame) && g_str_equal (frame.source, sandbox_of (lua)->chunk_name))
      return frame.currentline;
  }
  return 0;
}

static char *
locate (lua_State *lua, const char *message)
{
  const int line = current_line (lua);
  const char *name = sandbox_of (lua)->plan.name;

  return line > 0 ? g_strdup_printf ("%s:%d: %s", name, line, message) : g_strdup_printf ("%s: %s", name, message);
}

G_NORETURN static void
throw_text (lua_State *lua, char *taken)
{
  lua_pushstring (lua, tw_sandbox_hold (lua, taken, g_free));
  lua_error (lua);
  g_assert_not_reached ();
}

void
tw_sandbox_raise (lua_State *lua, GError *taken)
{
  char *message = locate (lua, taken->message);

  g_error_free (taken);
  throw_text (lua, message);
}

void
tw_sandbox_fail (lua_State *lua, const char *format, ...)
{
  va_list arguments;
  GError *error;

  va_start (arguments, format);
  error = g_error_new_valist (TW_ERROR, TW_ERROR_INVALID, _ (format), arguments);
  va_end (arguments);
  tw_sandbox_raise (lua, error);
}

void
tw_sandbox_refuse (lua_State *lua, const char *message)
{
  g_free (sandbox_of (lua)->refusal);
  sandbox_of (lua)->refusal = g_strdup (message);
  throw_text (lua, g_strdup (message));
}

gint64
tw_sandbox_integer (lua_State *lua, int index, gint64 min, gint64 max)
{
  int whole = 0;
  const gint64 value = lua_type (lua, index) == LUA_TNUMBER ? lua_tointegerx (lua, index, &whole) : 0;

  if (!whole || value < min || value > max)
    tw_sandbox_fail (lua, "expected a whole number from %lld to %lld, not %s", (long long) min, (long long) max,
                     lua_type (lua, index) == LUA_TNUMBER ? lua_tostring (lua, index) : luaL_typename (lua, index));
  return value;
}

const char *
tw_sandbox_text (lua_State *lua, int index, gsize limit)
{
  size_t length = 0;
  const char *text = lua_type (lua, index) == LUA_TSTRING ? lua_tolstring (lua, index, &length) : NULL;

  if (text == NULL)
    tw_sandbox_fail (lua, "expected text, not %s", luaL_typename (lua, index));
  if (length > limit)
    tw_sandbox_fail (lua, "the text is %zu bytes long, but the limit is %zu", length, limit);
  if (!g_utf8_validate_len (text, length, NULL))
    tw_sandbox_fail (lua, "the text is not UTF-8, or has a zero byte");
  return text;
}

void
tw_sandbox_load (lua_State *lua, GBytes *source, const char *name)
{
  gsize size = 0, start = 0;
  const char *text = g_bytes_get_data (source, &size);

  if (size >= strlen (BYTE_ORDER_MARK) && memcmp (text, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    start = strlen (BYTE_ORDER_MARK);
  if (start < size && text[start] == '#') {
    while (start < size && text[start] != '\n' && text[start] != '\r')
      start++;
  }
  if (luaL_loadbufferx (lua, size > 0 ? text + start : "", size - start,
                        name != NULL ? name : sandbox_of (lua)->chunk_name, "t") != LUA_OK)
    lua_error (lua);
}

/* The next three stand in for the function that is their upvalue. */

static int
call_original (lua_State *lua)
{
  return lua_tocfunction (lua, lua_upvalueindex (1)) (lua);
}

/* Lua does not check bytecode. */
static int
load_text (lua_State *lua)
{
  if (lua_gettop (lua) < 3)
    lua_settop (lua, 3);
  lua_pushliteral (lua, "t");
  lua_replace (lua, 3);
  return call_original (lua);
}

/* Lua calls no hook within a finalizer, so one could not be cancelled. */
static int
set_metatable (lua_State *lua)
{
  if (lua_istable (lua, 2)) {
    lua_pushliteral (lua, "__gc");
    if (lua_rawget (lua, 2) != LUA_TNIL)
      tw_sandbox_fail (lua, "a plug-in cannot use __gc");
    lua_pop (lua, 1);
  }
  return call_original (lua);
}

static int
collect_garbage (lua_State *lua)
{
  luaL_checkoption (lua, 1, "collect", (const char *const[]){ "collect", "count", NULL });
  return call_original (lua);
}

static int
open_libraries (lua_State *lua)
{
  static const luaL_Reg libraries[] = {
    { LUA_GNAME, luaopen_base },        { LUA_COLIBNAME, luaopen_coroutine }, { LUA_TABLIBNAME, luaopen_table },
    { LUA_STRLIBNAME, luaopen_string }, { LUA_MATHLIBNAME, luaopen_math },    { LUA_UTF8LIBNAME, luaopen_utf8 },
  };
  static const luaL_Reg guards[] = {
    { "load", load_text },
    { "setmetatable", set_metatable },
    { "collectgarbage", collect_garbage },
  };
  static const char *const removed[] = { "dofile", "loadfile", "print", "warn" };

  for (gsize i = 0; i < G_N_ELEMENTS (libraries); i++) {
    luaL_requiref (lua, libraries[i].name, libraries[i].func, TRUE);
    lua_pop (lua, 1);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (guards); i++) {
    lua_getglobal (lua, guards[i].name);
    lua_pushcclosure (lua, guards[i].func, 1);
    lua_setglobal (lua, guards[i].name);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (removed); i++) {
    lua_pushnil (lua);
    lua_setglobal (lua, removed[i]);
  }
  lua_getglobal (lua, LUA_STRLIBNAME);
  lua_pushnil (lua);
  lua_setfield (lua, -2, "dump");
  lua_pop (lua, 1);
  lua_call (lua, 0, 0); /* the entry */
  return 0;
}

static gboolean
report (lua_State *lua, GError **error)
{
  const Sandbox *box = sandbox_of (lua);
  const char *thrown = lua_type (lua, -1) == LUA_TSTRING ? lua_tostring (lua, -1) : _ ("the error is not text");
  g_autofree char *text = g_utf8_make_valid (thrown, (gssize) MIN (strlen (thrown), MAX_MESSAGE));
  g_autofree char *place = g_strconcat (box->plan.name, ":", NULL);
  g_autofree char *located = locate (lua, text);

  if (g_str_has_suffix (text, OUT_OF_MEMORY))
    return tw_fail (error, TW_ERROR_TOO_LARGE, "%s: a plug-in may use %zu MB", located, box->plan.memory >> 20);
  if (g_strcmp0 (thrown, box->refusal) == 0 || g_str_has_prefix (text, place))
    return tw_fail (error, TW_ERROR_INVALID, "%s", text);
  return tw_fail (error, TW_ERROR_INVALID, "%s", located);
}

/* As a coroutine, because that keeps its stack after an error, even one of memory. */
static gboolean
interpret (Sandbox *box, lua_CFunction entry, GError **error)
{
  lua_State *lua = lua_newthread (lua_newstate (allocate, box));
  int results;

  lua_sethook (lua, on_hook, LUA_MASKCOUNT, STEPS_A_HOOK);
  lua_pushcfunction (lua, open_libraries);
  lua_pushcfunction (lua, entry);
  return lua_resume (lua, NULL, 1, &results) == LUA_OK || report (lua, error);
}

static gboolean
interpret_until_stopped (Sandbox *box, lua_CFunction entry, GError **error)
{
  if (setjmp (box->way_out) == 0)
    return interpret (box, entry, error);
  if (g_cancellable_set_error_if_cancelled (box->plan.cancellable, error))
    return FALSE;
  return tw_fail (error, TW_ERROR_TOO_LARGE, "%s: it was stopped at its limit of %d million steps", box->plan.name,
                  (int) (box->plan.steps / 1000000));
}

/* Lua's capitals and its order of texts follow the thread's locale, but a plug-in must do the same everywhere. */
static gboolean
interpret_in_plain_locale (Sandbox *box, lua_CFunction entry, GError **error)
{
#ifdef G_OS_UNIX
  locale_t plain = newlocale (LC_COLLATE_MASK | LC_CTYPE_MASK, "C", duplocale (LC_GLOBAL_LOCALE));
  locale_t usual = uselocale (plain);
  const gboolean done = interpret_until_stopped (box, entry, error);

  freelocale (uselocale (usual));
  return done;
#else
  return interpret_until_stopped (box, entry, error);
#endif
}

gboolean
tw_sandbox_run (const TwSandboxPlan *plan, lua_CFunction entry, GError **error)
{
  Sandbox box = { .plan = *plan, .chunk_name = g_strconcat ("=", plan->name, NULL) };
  gboolean done;

  box.blocks = (Block){ &box.blocks, &box.blocks };
  done = interpret_in_plain_locale (&box, entry, error);
  for (Block *block = box.blocks.next, *next; block != &box.blocks; block = next) {
    next = block->next;
    g_free (block);
  }
  if (box.held != NULL)
    box.free_held (box.held);
  g_free (box.refusal);
  g_free (box.chunk_name);
  return done;
}

/* Natives by which a run speaks to the user. */
#include <glib/gi18n.h>

#include "model/problem.h"
#include "plugins/host/session.h"

#define MAX_NOTES 1000
#define MAX_PROBLEMS 1000

/* Whatever bytes a plug-in shows become text. It is held. */
static const char *
read_message (lua_State *lua, int index)
{
  size_t length;
  const char *bytes = luaL_checklstring (lua, index, &length);
  g_autofree char *start = g_utf8_make_valid (bytes, (gssize) MIN (length, TW_MAX_PLUGIN_TEXT));

  return tw_sandbox_hold (lua, g_strconcat (start, length > TW_MAX_PLUGIN_TEXT ? "…" : "", NULL), g_free);
}

static int
fail (lua_State *lua)
{
  tw_sandbox_fail (lua, "%s", read_message (lua, 1));
}

static int
refuse (lua_State *lua)
{
  tw_sandbox_refuse (lua, read_message (lua, 1));
}

static int
note (lua_State *lua)
{
  GPtrArray *notes = tw_session (lua)->result->notes;

  if (tw_session (lua)->access == TW_ACCESS_NONE)
    return 0;
  if (notes->len < MAX_NOTES)
    g_ptr_array_add (notes, g_strdup (read_message (lua, 1)));
  else if (notes->len == MAX_NOTES)
    g_ptr_array_add (notes, g_strdup (_ ("Further notes are left out.")));
  return 0;
}

static int
print_line (lua_State *lua)
{
  const TwSession *session = tw_session (lua);
  size_t length;
  const char *text = luaL_checklstring (lua, 1, &length);

  if (session->access == TW_ACCESS_NONE || session->run->print == NULL)
    return note (lua);
  session->run->print (text, length, session->run->data);
  return 0;
}

static int
progress (lua_State *lua)
{
  const TwPluginRun *run = tw_session (lua)->run;
  const double fraction = luaL_checknumber (lua, 1);
  const char *text = read_message (lua, 2);

  if (run->progress != NULL)
    run->progress (fraction >= 0 ? MIN (fraction, 1) : 0, text, run->data);
  return 0;
}

/* (message, kind, id, and for a place on the map: area's kind, area's id, x, y) */
static int
problem (lua_State *lua)
{
  const TwSession *session = tw_session_require (lua, TW_ACCESS_READ);
  const TwPluginAction *action = session->run->action;
  const TwRecord *record = tw_session_record (lua, 2);
  const TwRecord *area = lua_isnoneornil (lua, 4) ? NULL : tw_session_record (lua, 4);
  const char *message = read_message (lua, 1);
  GPtrArray *problems = session->result->problems;
  TwPoint at = { 0 };
  TwProblem *added;

  if (action == NULL || action->type != TW_ACTION_CHECK)
    tw_sandbox_fail (lua, "only a check can report problems");
  if (area != NULL) {
    luaL_argcheck (lua, area->kind == TW_KIND_AREA, 4, _ ("not an area"));
    at.x = (int) tw_sandbox_integer (lua, 6, -TW_MAX_WORLD_COORDINATE, TW_MAX_WORLD_COORDINATE);
    at.y = (int) tw_sandbox_integer (lua, 7, -TW_MAX_WORLD_COORDINATE, TW_MAX_WORLD_COORDINATE);
  }
  if (problems->len > MAX_PROBLEMS)
    return 0;
  added = tw_problems_add (problems, TW_SEVERITY_WARNING,
                           g_intern_string (lua_pushfstring (lua, "plugin:%s", action->name)), record, "%s",
                           problems->len < MAX_PROBLEMS ? message : _ ("Further problems of this check are left out."));
  if (area != NULL)
    tw_problem_locate (added, area, at);
  return 0;
}

const luaL_Reg tw_report_natives[] = {
  { "fail", fail },         { "refuse", refuse },   { "note", note }, { "print", print_line },
  { "progress", progress }, { "problem", problem }, { NULL, NULL },
};

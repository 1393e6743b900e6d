/* Natives that list, read, change, add and delete records.
 *
 * A changed record stays a draft until something needs the whole project, so that setting a cell does not copy a map.
 */
#include <glib/gi18n.h>
#include <string.h>

#include "model/world/actors/hits.h"
#include "model/world/areas/area.h"
#include "model/world/areas/space.h"
#include "plugins/host/session.h"

#define RECORD_COST 400 /* bytes in the tables and the edit that hold one */

TwSession *
tw_session_require (lua_State *lua, TwAccess access)
{
  TwSession *session = tw_session (lua);

  if (session->access == TW_ACCESS_NONE)
    tw_sandbox_fail (lua, "a plug-in can use the project only within an action's run");
  if (session->access < access)
    tw_sandbox_fail (lua, "an exporter or a check cannot change the project");
  return session;
}

static TwKind
read_kind (lua_State *lua, int index)
{
  return tw_sandbox_integer (lua, index, 0, TW_N_KINDS - 1);
}

/* Without the drafts, which is enough for what exists, its name and its order. */
static TwSnapshot *
peek (lua_State *lua)
{
  return tw_project_peek (tw_session_require (lua, TW_ACCESS_READ)->scratch);
}

static const TwRecord *
look_up (lua_State *lua, int index)
{
  TwSnapshot *snapshot = peek (lua);
  const TwKind kind = read_kind (lua, index);
  const TwId id = (TwId) tw_sandbox_integer (lua, index + 1, 0, TW_ID_MAX);
  const TwRecord *draft = g_hash_table_lookup (tw_session (lua)->drafts[kind], &id);

  return draft != NULL ? draft : tw_snapshot_get (snapshot, kind, id);
}

const TwRecord *
tw_session_record (lua_State *lua, int index)
{
  const TwRecord *record = look_up (lua, index);

  if (record == NULL)
    tw_sandbox_fail (lua, "this %s has been deleted", tw_kind_name (read_kind (lua, index)));
  return record;
}

TwRecord *
tw_session_draft (lua_State *lua, int index)
{
  const TwSession *session = tw_session_require (lua, TW_ACCESS_WRITE);
  const TwRecord *record = tw_session_record (lua, index);
  TwRecord *draft = g_hash_table_lookup (session->drafts[record->kind], &record->id);

  if (draft != NULL)
    return draft;
  if (record == tw_snapshot_get (session->before, record->kind, record->id))
    tw_sandbox_charge (lua, tw_record_weigh (record) + RECORD_COST);
  draft = tw_record_copy (record);
  g_hash_table_insert (session->drafts[draft->kind], &draft->id, draft);
  return draft;
}

static gboolean
put_draft (gpointer id, gpointer draft, gpointer project)
{
  tw_project_put (project, draft);
  return TRUE;
}

TwSnapshot *
tw_session_settle (TwSession *session)
{
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++)
    g_hash_table_foreach_remove (session->drafts[kind], put_draft, session->scratch);
  return tw_project_peek (session->scratch);
}

const TwField *
tw_session_field (lua_State *lua, const TwRecord *record, int index)
{
  const TwField *field = tw_fields_find (tw_kind_info (record->kind)->fields, luaL_checkstring (lua, index));

  luaL_argcheck (lua, field != NULL, index, _ ("no such field"));
  return field;
}

/* () -> { { name, singular, owner's name }, ... } */
static int
kinds (lua_State *lua)
{
  lua_newtable (lua);
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    const TwKindInfo *info = tw_kind_info (kind);
    const char *const words[] = { info->plural, info->name, info->owned ? tw_kind_info (info->owner)->plural : NULL };

    lua_newtable (lua);
    for (int i = 0; i < (int) G_N_ELEMENTS (words); i++) {
      lua_pushstring (lua, words[i]);
      lua_rawseti (lua, -2, i + 1);
    }
    lua_rawseti (lua, -2, kind + 1);
  }
  return 1;
}

static int
fields (lua_State *lua)
{
  tw_value_push_fields (lua, tw_kind_info (read_kind (lua, 1))->fields);
  return 1;
}

/* (kind, owner's id or nil) -> ids */
static int
list (lua_State *lua)
{
  const TwKind kind = read_kind (lua, 1);
  const TwList records = lua_isnoneornil (lua, 2)
                             ? tw_snapshot_list (peek (lua), kind)
                             : tw_snapshot_children (peek (lua), kind, (TwId) luaL_checkinteger (lua, 2));

  lua_createtable (lua, (int) records.length, 0);
  for (guint i = 0; i < records.length; i++) {
    lua_pushinteger (lua, (lua_Integer) ((const TwRecord *) records.items[i])->id);
    lua_rawseti (lua, -2, i + 1);
  }
  return 1;
}

/* (kind, name) -> id, or 0 */
static int
find (lua_State *lua)
{
  const TwRecord *record = tw_snapshot_find (peek (lua), read_kind (lua, 1), tw_sandbox_text (lua, 2, G_MAXSIZE));

  lua_pushinteger (lua, record != NULL ? (lua_Integer) record->id : 0);
  return 1;
}

static int
unique_name (lua_State *lua)
{
  const char *wanted = tw_sandbox_text (lua, 2, TW_MAX_NAME_BYTES);

  lua_pushstring (lua, tw_sandbox_hold (lua, tw_snapshot_unique_name (peek (lua), read_kind (lua, 1), wanted), g_free));
  return 1;
}

static int
exists (lua_State *lua)
{
  lua_pushboolean (lua, look_up (lua, 1) != NULL);
  return 1;
}

/* (record) -> its id as text, and its owner's id */
static int
identity (lua_State *lua)
{
  const TwRecord *record = tw_session_record (lua, 1);

  lua_pushstring (lua, tw_id_to_text (record->id).text);
  lua_pushinteger (lua, (lua_Integer) record->owner);
  return 2;
}

/* (text) -> id, or 0 */
static int
parse_id (lua_State *lua)
{
  const char *text = tw_sandbox_text (lua, 1, G_MAXSIZE);
  TwId id = TW_ID_NONE;

  lua_pushinteger (lua, tw_id_parse (text, strlen (text), &id) ? (lua_Integer) id : 0);
  return 1;
}

/* (record, field) -> value */
static int
get (lua_State *lua)
{
  const TwRecord *record = tw_session_record (lua, 1);

  tw_value_push (lua, tw_session_field (lua, record, 3), record);
  return 1;
}

static void
check_name (lua_State *lua, const TwRecord *record)
{
  const TwRecord *namesake;

  if (!tw_kind_info (record->kind)->unique_names)
    return;
  namesake = tw_snapshot_find (peek (lua), record->kind, record->name);
  if (record->name[0] == '\0')
    tw_sandbox_fail (lua, "every %s needs a name", tw_kind_name (record->kind));
  if (namesake != NULL && namesake->id != record->id)
    tw_sandbox_fail (lua, "another %s is already called \"%s\"", tw_kind_name (record->kind), record->name);
}

static TwRecord *
hold_new_record (lua_State *lua, TwKind kind, TwId owner, const char *name)
{
  return tw_sandbox_hold (lua, tw_record_new (kind, owner, name), (GDestroyNotify) tw_record_unref);
}

static gsize
weigh_field (const TwField *field, gconstpointer holder)
{
  return tw_fields_weigh ((const TwField[]){ *field, { 0 } }, holder);
}

/* (record, field, value). The value is tried in a blank record first, so that a bad one changes nothing. */
static int
set (lua_State *lua)
{
  const TwSession *session = tw_session (lua);
  TwRecord *draft = tw_session_draft (lua, 1);
  const TwField *field = tw_session_field (lua, draft, 3);
  const gboolean indexed = field->offset < sizeof (TwRecord);
  TwRecord *blank = hold_new_record (lua, draft->kind, draft->owner, draft->name);
  GError *error = NULL;

  blank->id = draft->id;
  lua_settop (lua, 4);
  tw_value_pop (lua, field, blank);
  if (!tw_record_validate (blank, &error))
    tw_sandbox_raise (lua, error);
  if (!g_str_equal (blank->name, draft->name))
    check_name (lua, blank);
  if (weigh_field (field, blank) > weigh_field (field, draft))
    tw_sandbox_charge (lua, weigh_field (field, blank) - weigh_field (field, draft));
  tw_value_swap (field, blank, draft);
  if (indexed) {
    g_hash_table_remove (session->drafts[draft->kind], &draft->id);
    tw_project_put (session->scratch, draft);
  }
  return 0;
}

/* (kind, name, owner if the kind has one) -> id */
static int
add (lua_State *lua)
{
  const TwSession *session = tw_session_require (lua, TW_ACCESS_WRITE);
  const TwKind kind = read_kind (lua, 1);
  const TwRecord *owner = tw_kind_info (kind)->owned ? tw_session_record (lua, 3) : NULL;
  TwRecord *record;

  if (kind == TW_KIND_GAME)
    tw_sandbox_fail (lua, "a project has one game");
  luaL_argcheck (lua, owner == NULL || tw_kind_owns (owner->kind, kind), 3, _ ("the wrong owner"));
  record =
      hold_new_record (lua, kind, owner != NULL ? owner->id : TW_ID_NONE, tw_sandbox_text (lua, 2, TW_MAX_NAME_BYTES));
  check_name (lua, record);
  tw_sandbox_charge (lua, tw_record_weigh (record) + RECORD_COST);
  lua_pushinteger (lua, (lua_Integer) tw_project_put (session->scratch, (gpointer) tw_record_ref (record)));
  return 1;
}

static int
delete_record (lua_State *lua)
{
  TwSession *session = tw_session_require (lua, TW_ACCESS_WRITE);
  const TwKind kind = tw_session_record (lua, 1)->kind;
  const TwId id = tw_session_record (lua, 1)->id;
  GError *error = NULL;

  if (kind == TW_KIND_GAME)
    tw_sandbox_fail (lua, "the game cannot be deleted");
  tw_session_settle (session);
  if (kind != TW_KIND_AREA)
    tw_project_delete (session->scratch, kind, id);
  else if (!tw_area_delete (session->scratch, id, &error))
    tw_sandbox_raise (lua, error);
  return 0;
}

/* (width, height) -> x, y */
static int
free_place (lua_State *lua)
{
  const int width = (int) tw_sandbox_integer (lua, 1, 1, TW_MAX_AREA_SIDE);
  const int height = (int) tw_sandbox_integer (lua, 2, 1, TW_MAX_AREA_SIDE);
  const TwRect room =
      tw_world_find_room (tw_session_settle (tw_session_require (lua, TW_ACCESS_READ)), NULL, width, height);

  lua_pushinteger (lua, room.x);
  lua_pushinteger (lua, room.y);
  return 2;
}

/* (an actor type or the game) -> { { attacker's id, target's id, hits, weak hits }, ... } */
static int
matches (lua_State *lua)
{
  const TwId id = tw_session_record (lua, 1)->id;
  const GArray *found =
      tw_sandbox_hold (lua, tw_matches_list (tw_session_settle (tw_session (lua)), id), (GDestroyNotify) g_array_unref);

  lua_newtable (lua);
  for (guint i = 0; i < found->len; i++) {
    const TwMatch *match = &g_array_index (found, TwMatch, i);
    const lua_Integer numbers[] = { (lua_Integer) match->attacker, (lua_Integer) match->target, match->hits,
                                    match->weak_hits };

    lua_newtable (lua);
    for (int j = 0; j < (int) G_N_ELEMENTS (numbers); j++) {
      lua_pushinteger (lua, numbers[j]);
      lua_rawseti (lua, -2, j + 1);
    }
    lua_rawseti (lua, -2, i + 1);
  }
  return 1;
}

const luaL_Reg tw_record_natives[] = {
  { "kinds", kinds },
  { "fields", fields },
  { "list", list },
  { "find", find },
  { "unique_name", unique_name },
  { "exists", exists },
  { "identity", identity },
  { "parse_id", parse_id },
  { "get", get },
  { "set", set },
  { "add", add },
  { "delete", delete_record },
  { "free_place", free_place },
  { "matches", matches },
  { NULL, NULL },
};

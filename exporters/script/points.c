#include "exporters/script/points.h"

#include "exporters/script/generator.h"

#define POINT(array, i) (&g_array_index (array, TwScriptPoint, i))

/* Until they are placed, `offset` and `passed` are labels. Label 0 is a routine's, so it can stand for none. */
guint
tw_mark_point (TwGenerator *self, TwPointKind kind)
{
  const TwScriptPoint point = { .kind = kind,
                                .offset = tw_bytecode_label_here (self->code),
                                .line = self->statement.line,
                                .function = self->routine->source,
                                .depth = self->depth,
                                .scope = self->scope };

  return g_array_append_val (self->entry->points.points, point)->len - 1;
}

void
tw_mark_passed (TwGenerator *self, guint point)
{
  POINT (self->entry->points.points, point)->passed = tw_bytecode_label_here (self->code);
}

void
tw_mark_local (TwGenerator *self, const TwNode *local)
{
  const TwScriptLocal marked = { local->text, local->number, self->scope };

  self->scope = g_array_append_val (self->entry->points.locals, marked)->len;
}

/* A native command that waits is run again in each tick. */
static gboolean
is_native (guint8 opcode)
{
  return opcode >= TW_OP_RUN && opcode < C64_OP_SMALL;
}

void
tw_place_points (TwGenerator *self, guint start)
{
  const guint8 *bytes = self->entry->unit->module->bytes->data;
  GArray *points = self->entry->points.points;
  guint kept = 0;

  for (guint i = 0; i < points->len; i++) {
    TwScriptPoint point = *POINT (points, i);

    point.offset = start + tw_bytecode_get_offset (self->code, point.offset);
    if (point.passed != 0)
      point.passed = start + tw_bytecode_get_offset (self->code, point.passed);
    else if (is_native (bytes[point.offset]))
      point.passed = point.offset + 1;
    if (kept > 0 && POINT (points, kept - 1)->offset == point.offset && POINT (points, kept - 1)->kind == point.kind)
      kept--; /* such as `while true` */
    *POINT (points, kept++) = point;
  }
  g_array_set_size (points, kept);
  self->entry->points.unit = self->entry->unit;
}

const TwScriptPoints *
tw_script_points (const TwCompiledGame *game, TwId script)
{
  const TwScriptEntry *entry = g_hash_table_lookup (game->scripts->entries, &script);

  return entry != NULL && entry->points.unit != NULL && entry->unit->resource != NULL ? &entry->points : NULL;
}

const TwScriptPoints *
tw_script_points_in_file (const TwCompiledGame *game, guint8 file, guint offset)
{
  for (guint i = 0; i < game->resources->len; i++) {
    const TwCompiledResource *resource = game->resources->pdata[i];

    for (guint j = 0; resource->file_number == file && j < resource->units->len; j++) {
      const TwUnit *unit = resource->units->pdata[j];
      const TwScriptEntry *entry = g_hash_table_lookup (game->scripts->by_unit, unit);

      if (entry != NULL && offset >= unit->offset && offset < unit->offset + unit->module->bytes->len)
        return &entry->points;
    }
  }
  return NULL;
}

const TwScriptPoint *
tw_script_point_at (const TwScriptPoints *points, TwPointKind kind, guint offset)
{
  for (guint i = 0; i < points->points->len && POINT (points->points, i)->offset <= offset; i++) {
    const TwScriptPoint *point = POINT (points->points, i);

    if (point->offset == offset && point->kind == kind)
      return point;
  }
  return NULL;
}

static const TwScriptFunction *
function_around (const TwScript *script, int line)
{
  for (guint i = 0; i < script->functions->len; i++) {
    const TwScriptFunction *function = script->functions->pdata[i];

    if (line >= function->span.line && line <= function->last_line)
      return function;
  }
  return script->main;
}

const TwScriptPoint *
tw_script_point_for_line (const TwScriptPoints *points, int line)
{
  const TwScriptFunction *function = function_around (points->script, line);

  for (guint i = 0; i < points->points->len; i++) {
    const TwScriptPoint *point = POINT (points->points, i);

    if (point->kind == TW_POINT_STATEMENT && point->function == function && point->line >= line)
      return point;
  }
  return NULL;
}

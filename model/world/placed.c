#include "model/world/placed.h"

#include "model/field.h"

gboolean
tw_kind_is_placed (TwKind kind)
{
  return tw_kind_owns (TW_KIND_AREA, kind);
}

static int *
coordinate (gconstpointer record, const char *name)
{
  return &TW_FIELD_VALUE (int, record, tw_fields_find (tw_kind_info (((const TwRecord *) record)->kind)->fields, name));
}

static TwRect
path_bounds (const GArray *path)
{
  TwPoint least = path->len > 0 ? g_array_index (path, TwPoint, 0) : (TwPoint){ 0 };
  TwPoint most = least;

  for (guint i = 1; i < path->len; i++) {
    TwPoint point = g_array_index (path, TwPoint, i);

    least = (TwPoint){ MIN (least.x, point.x), MIN (least.y, point.y) };
    most = (TwPoint){ MAX (most.x, point.x), MAX (most.y, point.y) };
  }
  return (TwRect){ least.x, least.y, most.x - least.x + 1, most.y - least.y + 1 };
}

TwRect
tw_placed_bounds (gconstpointer record)
{
  switch (((const TwRecord *) record)->kind) {
  case TW_KIND_OBJECT:
    return ((const TwObject *) record)->bounds;
  case TW_KIND_WAVE:
    return path_bounds (((const TwWave *) record)->path);
  default:
    return (TwRect){ *coordinate (record, "x"), *coordinate (record, "y"), 1, 1 };
  }
}

void
tw_placed_move (gpointer record, TwPoint by)
{
  if (((TwRecord *) record)->kind == TW_KIND_WAVE) {
    GArray *path = ((TwWave *) record)->path;

    for (guint i = 0; i < path->len; i++) {
      g_array_index (path, TwPoint, i).x += by.x;
      g_array_index (path, TwPoint, i).y += by.y;
    }
  } else {
    *coordinate (record, "x") += by.x;
    *coordinate (record, "y") += by.y;
  }
}

void
tw_placed_locate (TwProblem *problem, gconstpointer record, gconstpointer area)
{
  if (area != NULL && tw_kind_is_placed (((const TwRecord *) record)->kind)) {
    const TwRect bounds = tw_placed_bounds (record);

    tw_problem_locate (problem, area, (TwPoint){ bounds.x, bounds.y });
  }
}

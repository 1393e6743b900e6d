#include "exporters/debug/breakpoints.h"

#include "model/script/lines.h"

/* Keeps the last comparison, as most breakpoints in a row are in one script. */
typedef struct {
  const TwSource *from, *to;
  TwLineMap *map;
} Follower;

static void
follower_clear (Follower *follower)
{
  g_clear_pointer (&follower->from, tw_record_unref);
  g_clear_pointer (&follower->map, tw_line_map_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Follower, follower_clear)

static int
find_line (Follower *follower, const TwBreakpoint *breakpoint, const TwSource *to, gboolean *same)
{
  if (follower->from != breakpoint->source || follower->to != to) {
    follower_clear (follower);
    *follower =
        (Follower){ tw_record_ref (breakpoint->source), to, tw_line_map_new (breakpoint->source->text, to->text) };
  }
  return tw_line_map_follow (follower->map, breakpoint->line, same);
}

static void
clear_breakpoint (gpointer breakpoint)
{
  tw_record_unref (((TwBreakpoint *) breakpoint)->source);
}

GArray *
tw_breakpoints_new (void)
{
  GArray *breakpoints = g_array_new (FALSE, FALSE, sizeof (TwBreakpoint));

  g_array_set_clear_func (breakpoints, clear_breakpoint);
  return breakpoints;
}

static void
add (GArray *breakpoints, const TwSource *source, int line)
{
  const TwBreakpoint breakpoint = { tw_record_ref (source), line, FALSE };

  g_array_append_val (breakpoints, breakpoint);
}

GArray *
tw_breakpoints_copy (const GArray *breakpoints)
{
  GArray *copy = tw_breakpoints_new ();

  for (guint i = 0; i < breakpoints->len; i++) {
    const TwBreakpoint *breakpoint = &g_array_index (breakpoints, TwBreakpoint, i);

    if (!breakpoint->lost)
      add (copy, breakpoint->source, breakpoint->line);
  }
  return copy;
}

/* One that comes back may share its line with a newer one. */
void
tw_breakpoints_toggle (GArray *breakpoints, const TwSource *source, int line)
{
  const guint count = breakpoints->len;

  for (guint i = count; i-- > 0;) {
    const TwBreakpoint *breakpoint = &g_array_index (breakpoints, TwBreakpoint, i);

    if (!breakpoint->lost && breakpoint->source->base.id == source->base.id && breakpoint->line == line)
      g_array_remove_index (breakpoints, i);
  }
  if (breakpoints->len == count)
    add (breakpoints, source, line);
}

gboolean
tw_breakpoints_follow (GArray *breakpoints, TwSnapshot *snapshot)
{
  g_auto (Follower) follower = { 0 };
  gboolean changed = FALSE;

  for (guint i = 0; i < breakpoints->len; i++) {
    TwBreakpoint *breakpoint = &g_array_index (breakpoints, TwBreakpoint, i);
    const TwSource *now = tw_snapshot_get (snapshot, TW_KIND_SCRIPT, breakpoint->source->base.id);
    gboolean same = FALSE;
    int line;

    if (now == breakpoint->source && !breakpoint->lost)
      continue;
    line = now != NULL ? find_line (&follower, breakpoint, now, &same) : 0;
    if (breakpoint->lost && !same)
      continue;
    changed = TRUE;
    breakpoint->lost = line == 0;
    if (line > 0) {
      tw_record_ref (now);
      tw_record_unref (breakpoint->source);
      *breakpoint = (TwBreakpoint){ now, line, FALSE };
    }
  }
  return changed;
}

GPtrArray *
tw_breakpoints_resolve (const GArray *breakpoints, const TwCompiledGame *game)
{
  g_auto (Follower) follower = { 0 };
  GPtrArray *resolved = g_ptr_array_new ();

  for (guint i = 0; i < breakpoints->len; i++) {
    const TwBreakpoint *breakpoint = &g_array_index (breakpoints, TwBreakpoint, i);
    const TwScriptPoints *points = breakpoint->lost ? NULL : tw_script_points (game, breakpoint->source->base.id);
    const int line = points != NULL ? find_line (&follower, breakpoint, points->source, NULL) : 0;

    g_ptr_array_add (resolved, line > 0 ? (gpointer) tw_script_point_for_line (points, line) : NULL);
  }
  return resolved;
}

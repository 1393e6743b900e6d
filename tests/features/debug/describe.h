#pragma once

#include "exporters/debug/stop.h"

static inline void
describe_values (GString *text, const GArray *values)
{
  for (guint i = 0; i < values->len; i++)
    g_string_append_printf (text, " %s=%d", g_array_index (values, TwScriptValue, i).name,
                            g_array_index (values, TwScriptValue, i).value);
}

/* Such as "twice:2 n=4 < 7 x=4 | total=0": each frame's line and locals, and then the globals. */
static inline char *
describe_stop (const TwScriptStop *stop)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < stop->frames->len; i++) {
    const TwScriptFrame *frame = tw_script_stop_get_frame (stop, i);

    if (frame->function != NULL)
      g_string_append_printf (text, "%s:", frame->function);
    g_string_append_printf (text, "%d", frame->line);
    describe_values (text, frame->locals);
    g_string_append (text, frame->function != NULL ? " < " : stop->globals->len > 0 ? " |" : "");
  }
  describe_values (text, stop->globals);
  return g_string_free (text, FALSE);
}

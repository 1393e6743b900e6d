#include "exporters/activity.h"

static void
ignore (const char *step, guint expected, guint done)
{
}

static TwActivityObserver report = ignore;

void
tw_activity_observe (TwActivityObserver observer)
{
  report = observer;
}

void
tw_activity_step (const char *step)
{
  report (step, 0, 0);
}

void
tw_activity_expect (guint units)
{
  report (NULL, units, 0);
}

void
tw_activity_advance (guint units)
{
  report (NULL, 0, units);
}

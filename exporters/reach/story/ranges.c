/* The script language's arithmetic, on ranges. */
#include "exporters/reach/story/story.h"

TwRange
tw_range_truth (gboolean can_hold, gboolean can_fail)
{
  return (TwRange){ can_fail ? 0 : 1, can_hold ? 1 : 0 };
}

gboolean
tw_range_can_hold (TwRange range)
{
  return range.low <= range.high && (range.low != 0 || range.high != 0);
}

gboolean
tw_range_can_fail (TwRange range)
{
  return range.low <= 0 && range.high >= 0;
}

/* Numbers wrap round at their ends. */
static TwRange
wrap (int low, int high)
{
  if (low == high)
    return (TwRange){ (gint16) low, (gint16) low };
  return low < G_MININT16 || high > G_MAXINT16 ? TW_ANY_NUMBER : (TwRange){ low, high };
}

static TwRange
around (int a, int b, int c, int d)
{
  return wrap (MIN (MIN (a, b), MIN (c, d)), MAX (MAX (a, b), MAX (c, d)));
}

static TwRange
divide (TwRange a, TwRange b)
{
  if (tw_range_can_fail (b))
    return tw_range_can_hold (b) ? TW_ANY_NUMBER : b;
  return around (a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high);
}

static TwRange
remain (TwRange a, TwRange b)
{
  const int most = tw_range_can_fail (b) ? -G_MININT16 : MAX (ABS (b.low), ABS (b.high)) - 1;

  if (a.low == a.high && b.low == b.high)
    return b.low == 0 ? a : wrap (a.low % b.low, a.low % b.low);
  return (TwRange){ CLAMP (a.low, -most, 0), CLAMP (a.high, 0, most) };
}

TwRange
tw_range_apply (TwOperator how, TwRange a, TwRange b)
{
  const gboolean meet = a.low <= b.high && b.low <= a.high;
  const gboolean differ = a.low != b.high || a.high != b.low;

  if (a.low > a.high || b.low > b.high)
    return TW_NO_NUMBER;
  switch (how) {
  case TW_OPERATOR_ADD:
    return wrap (a.low + b.low, a.high + b.high);
  case TW_OPERATOR_SUBTRACT:
    return wrap (a.low - b.high, a.high - b.low);
  case TW_OPERATOR_MULTIPLY:
    return around (a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high);
  case TW_OPERATOR_DIVIDE:
    return divide (a, b);
  case TW_OPERATOR_REMAINDER:
    return remain (a, b);
  case TW_OPERATOR_EQUAL:
    return tw_range_truth (meet, differ);
  case TW_OPERATOR_UNEQUAL:
    return tw_range_truth (differ, meet);
  case TW_OPERATOR_LESS:
    return tw_range_truth (a.low < b.high, a.high >= b.low);
  case TW_OPERATOR_LESS_OR_EQUAL:
    return tw_range_truth (a.low <= b.high, a.high > b.low);
  case TW_OPERATOR_GREATER:
    return tw_range_truth (a.high > b.low, a.low <= b.high);
  default:
    return tw_range_truth (a.high >= b.low, a.low < b.high);
  }
}

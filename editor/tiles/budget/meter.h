/* A named bar with a reading, which turns red past its limit. */
#pragma once

#include <gtk/gtk.h>

#define TW_TYPE_METER (tw_meter_get_type ())
G_DECLARE_FINAL_TYPE (TwMeter, tw_meter, TW, METER, GtkGrid)

typedef enum {
  TW_METER_STACKED, /* the bar under the words */
  TW_METER_INLINE,  /* the bar between them */
} TwMeterLayout;

typedef struct {
  guint value, limit;
  guint warning; /* past this the bar is yellow, and it has a mark there; 0: never */
  const char *text;
  const char *tooltip;
} TwMeterReading;

TwMeter *tw_meter_new (const char *title, TwMeterLayout layout);
void tw_meter_show (TwMeter *self, TwMeterReading reading);

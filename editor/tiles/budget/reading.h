/* What a build makes of a tileset, and how the meters say it. */
#pragma once

#include "editor/tiles/budget/meter.h"
#include "exporters/compile/report.h"
#include "model/graphics/budget/merge.h"

/* The build's own count and limits. */
extern const TwArtBudget tw_build_budget;

/* "Chars" or "Tiles". */
const char *tw_art_title (TwArtKind kind);

/* The work of a TwJob. */
typedef struct {
  TwSnapshot *snapshot;
  TwId tileset;
  TwTilesetReport *report;
  TwArtCount whole;  /* if every shape were placed */
  GPtrArray *unused; /* only after tw_reading_take_in_full */
} TwReading;

TwReading *tw_reading_new (TwSnapshot *snapshot, TwId tileset);
void tw_reading_take (gpointer data);
void tw_reading_take_in_full (gpointer data);
void tw_reading_free (gpointer data);

gboolean tw_reading_is_over (const TwReading *reading);

/* A sentence on whether scrolling keeps up with the colours. */
char *tw_reading_describe_colour (const TwReading *reading);

typedef struct {
  TwMeter *counts[TW_N_ART_KINDS];
  TwMeter *colour;
} TwMeters;

/* Appends the three meters to `box`. */
TwMeters tw_meters_add (GtkBox *box, TwMeterLayout layout);
void tw_meters_show (const TwMeters *meters, const TwReading *reading);

#include "editor/tiles/budget/reading.h"

#include <glib/gi18n.h>

#include "model/graphics/budget/unused.h"

const char *
tw_art_title (TwArtKind kind)
{
  return kind == TW_ART_CHARS ? _ ("Chars") : _ ("Tiles");
}

static TwArtCount
count_in_report (const TwTilesetReport *report)
{
  return (TwArtCount){ { report->chars, report->tiles } };
}

static TwArtCount
count_as_built (TwSnapshot *snapshot, TwId tileset)
{
  g_autoptr (TwTilesetReport) report = tw_tileset_report (snapshot, tileset);

  return count_in_report (report);
}

const TwArtBudget tw_build_budget = { count_as_built, { { C64_MAX_CHARS, C64_MAX_TILES } } };

TwReading *
tw_reading_new (TwSnapshot *snapshot, TwId tileset)
{
  return g_memdup2 (&(TwReading){ .snapshot = tw_snapshot_ref (snapshot), .tileset = tileset }, sizeof (TwReading));
}

void
tw_reading_take (gpointer data)
{
  TwReading *reading = data;

  /* While a snapshot is held, the project's next edit has to copy a table. */
  g_autoptr (TwSnapshot) snapshot = g_steal_pointer (&reading->snapshot);
  g_autoptr (TwSnapshot) placed = tw_tileset_place_all (snapshot, reading->tileset);

  reading->report = tw_tileset_report (snapshot, reading->tileset);
  reading->whole = count_as_built (placed, reading->tileset);
}

void
tw_reading_take_in_full (gpointer data)
{
  TwReading *reading = data;

  reading->unused = tw_tileset_find_unused (reading->snapshot, reading->tileset);
  tw_reading_take (reading);
}

void
tw_reading_free (gpointer data)
{
  TwReading *reading = data;

  tw_tileset_report_free (reading->report);
  g_clear_pointer (&reading->unused, g_ptr_array_unref);
  g_free (reading);
}

gboolean
tw_reading_is_over (const TwReading *reading)
{
  return reading->report->chars > C64_MAX_CHARS || reading->report->tiles > C64_MAX_TILES;
}

char *
tw_reading_describe_colour (const TwReading *reading)
{
  const int cycles = reading->report->redraw_cycles;

  if (!reading->report->fits)
    return g_strdup (tw_reading_is_over (reading) ? _ ("The cost of colour is known once the chars and tiles fit.")
                                                  : _ ("The cost of colour is known once no area is too large."));
  if (cycles == 0)
    return g_strdup (_ ("No area with this tileset scrolls, so colour costs nothing."));
  return g_strdup_printf (
      cycles > TW_NTSC_REDRAW_CYCLES
          ? _ ("The busiest view takes %d cycles to redraw. NTSC allows %d and PAL %d: give more of its tiles one "
               "colour for all four chars.")
          : _ ("The busiest view takes %d cycles to redraw. NTSC allows %d and PAL %d, so scrolling is smooth."),
      cycles, TW_NTSC_REDRAW_CYCLES, TW_PAL_REDRAW_CYCLES);
}

TwMeters
tw_meters_add (GtkBox *box, TwMeterLayout layout)
{
  TwMeters meters = { .colour = tw_meter_new (_ ("Colour"), layout) };

  for (TwArtKind kind = 0; kind < TW_N_ART_KINDS; kind++) {
    meters.counts[kind] = tw_meter_new (tw_art_title (kind), layout);
    gtk_box_append (box, GTK_WIDGET (meters.counts[kind]));
  }
  gtk_box_append (box, GTK_WIDGET (meters.colour));
  return meters;
}

static void
show_count (TwMeter *meter, TwArtKind kind, const TwReading *reading)
{
  const guint count = count_in_report (reading->report).of[kind], limit = tw_build_budget.limit.of[kind];
  g_autofree char *text = g_strdup_printf (_ ("%u of %u"), count, limit);
  /* Translators: it starts with "Chars" or "Tiles". */
  g_autofree char *tooltip = g_strdup_printf (
      count > limit ? _ ("%s: %u of %u, %u too many. With every shape placed: %u.")
                    : _ ("%s: %u of %u, %u to spare. With every shape placed: %u."),
      tw_art_title (kind), count, limit, count > limit ? count - limit : limit - count, reading->whole.of[kind]);

  tw_meter_show (meter, (TwMeterReading){ count, limit, 0, text, tooltip });
}

void
tw_meters_show (const TwMeters *meters, const TwReading *reading)
{
  const guint cycles = (guint) reading->report->redraw_cycles;
  g_autofree char *tooltip = tw_reading_describe_colour (reading);
  const char *verdict = !reading->report->fits           ? _ ("Not known")
                        : cycles > TW_PAL_REDRAW_CYCLES  ? _ ("May tear")
                        : cycles > TW_NTSC_REDRAW_CYCLES ? _ ("May tear on NTSC")
                                                         : _ ("Smooth");

  for (TwArtKind kind = 0; kind < TW_N_ART_KINDS; kind++)
    show_count (meters->counts[kind], kind, reading);
  tw_meter_show (meters->colour,
                 (TwMeterReading){ cycles, TW_PAL_REDRAW_CYCLES, TW_NTSC_REDRAW_CYCLES, verdict, tooltip });
}

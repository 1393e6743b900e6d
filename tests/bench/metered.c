#include "tests/bench/metered.h"

#include "tests/support/support.h"

TwMetered *
tw_metered_start (const char *project)
{
  TwMetered *window = g_new0 (TwMetered, 1);
  g_autofree char *log = NULL;

  window->log = tw_test_path ("frames");
  log = g_strconcat (TW_METER_LOG "=", window->log, NULL);
  window->gui = tw_gui_start (project, (const char *const[]){ "LD_LIBRARY_PATH=" TW_BUILD_DIR "/tests/gui:" TW_BUILD_DIR
                                                              "/tests/bench",
                                                              "LD_PRELOAD=libprobe.so libmeter.so", log, NULL });
  tw_gui_view (window->gui, "world");
  return window;
}

void
tw_metered_quit (TwMetered *window)
{
  tw_gui_quit (window->gui);
  g_free (window->log);
  g_free (window);
}

GArray *
tw_metered_take_frames (TwMetered *window)
{
  tw_gui_do (window->gui, "sleep 0.2");

  g_autoptr (GBytes) log = tw_test_read (window->log);
  const TwMeteredFrame *all = g_bytes_get_data (log, NULL);
  gsize count = g_bytes_get_size (log) / sizeof *all;
  GArray *frames = g_array_new (FALSE, FALSE, sizeof *all);

  g_array_append_vals (frames, all + window->frames_read, (guint) (count - window->frames_read));
  window->frames_read = count;
  return frames;
}

void
tw_metered_skip_frames (TwMetered *window)
{
  g_array_unref (tw_metered_take_frames (window));
}

TwMeteredFrame
tw_metered_take_opening (TwMetered *window)
{
  for (const gint64 since = g_get_monotonic_time ();; tw_gui_keep_waiting (window->gui, since, "a picture")) {
    g_autoptr (GArray) frames = tw_metered_take_frames (window);

    for (guint i = 0; i < frames->len; i++) {
      const TwMeteredFrame *frame = &g_array_index (frames, TwMeteredFrame, i);

      if (frame->causes & TW_FRAME_CANVAS)
        return (TwMeteredFrame){ .wall = frame->age, .cpu = frame->lifetime_cpu };
    }
  }
}

/* getrusage would give the benchmark's own peak if that were higher, as a child inherits it. */
double
tw_metered_peak_megabytes (TwMetered *window)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/status", tw_gui_get_pid (window->gui));
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents (path, &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) / 1024;
}

#include "tests/gui/screen.h"

#include <png.h>
#include <signal.h>
#include <sys/prctl.h>

#include "tests/support/support.h"

/* The big-endian words that we need from the header of an XWD file. */
enum {
  XWD_HEADER_SIZE = 0,
  XWD_BYTES_PER_LINE = 12,
  XWD_N_COLOURS = 19,
};

#define XWD_COLOUR_SIZE 12

struct TwScreen {
  GSubprocess *server;
  char *display;
  GMappedFile *framebuffer; /* the server draws straight into it */
  const guint8 *pixels;     /* blue, green, red, unused */
  int width, height, stride;
};

static void
end_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

static GSubprocessLauncher *
launcher_new (GSubprocessFlags flags)
{
  GSubprocessLauncher *launcher = g_subprocess_launcher_new (flags);

  g_subprocess_launcher_set_child_setup (launcher, end_with_parent, NULL, NULL);
  return launcher;
}

static void
map_framebuffer (TwScreen *screen, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "Xvfb_screen0", NULL);
  g_autoptr (GError) error = NULL;

  screen->framebuffer = g_mapped_file_new (path, FALSE, &error);
  g_assert_no_error (error);

  const guint32 *header = (const guint32 *) g_mapped_file_get_contents (screen->framebuffer);

  screen->stride = (int) GUINT32_FROM_BE (header[XWD_BYTES_PER_LINE]);
  screen->pixels = (const guint8 *) header + GUINT32_FROM_BE (header[XWD_HEADER_SIZE]) +
                   GUINT32_FROM_BE (header[XWD_N_COLOURS]) * XWD_COLOUR_SIZE;
}

TwScreen *
tw_screen_start (int width, int height)
{
  g_autoptr (GSubprocessLauncher) launcher =
      launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autofree char *size = g_strdup_printf ("%dx%dx24", width, height);
  g_autofree char *folder = tw_test_path ("screen");
  g_autoptr (GDataInputStream) output = NULL;
  g_autofree char *number = NULL;
  g_autoptr (GError) error = NULL;
  TwScreen *screen = g_new0 (TwScreen, 1);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  screen->server = g_subprocess_launcher_spawn (launcher, &error, "Xvfb", "-displayfd", "1", "-screen", "0", size,
                                                "-fbdir", folder, "-nolisten", "tcp", "-noreset", "-nocursor", NULL);
  g_assert_no_error (error);
  output = g_data_input_stream_new (g_subprocess_get_stdout_pipe (screen->server));
  number = g_data_input_stream_read_line (output, NULL, NULL, &error);
  g_assert_no_error (error);
  g_assert_nonnull (number);
  screen->display = g_strconcat (":", number, NULL);
  screen->width = width;
  screen->height = height;
  map_framebuffer (screen, folder);
  return screen;
}

void
tw_screen_stop (TwScreen *screen)
{
  g_mapped_file_unref (screen->framebuffer);
  g_subprocess_send_signal (screen->server, SIGTERM);
  g_subprocess_wait (screen->server, NULL, NULL);
  g_object_unref (screen->server);
  g_free (screen->display);
  g_free (screen);
}

GSubprocessLauncher *
tw_screen_launcher (TwScreen *screen)
{
  GSubprocessLauncher *launcher = launcher_new (G_SUBPROCESS_FLAGS_NONE);
  const char *const variables[][2] = {
    { "DISPLAY", screen->display },
    { "GDK_BACKEND", "x11" },
    { "HOME", g_get_home_dir () },
    { "XDG_CACHE_HOME", g_get_user_cache_dir () },
    { "XDG_CONFIG_HOME", g_get_user_config_dir () },
    { "XDG_DATA_HOME", g_get_user_data_dir () },
    { "XDG_DATA_DIRS", "/usr/local/share:/usr/share" },
    { "DBUS_SESSION_BUS_ADDRESS", "disabled:" },
    { "GSETTINGS_BACKEND", "memory" },
    { "GTK_A11Y", "none" },
    { "NO_AT_BRIDGE", "1" },
    { "LC_ALL", "C.UTF-8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    g_subprocess_launcher_setenv (launcher, variables[i][0], variables[i][1], TRUE);
  return launcher;
}

guint32
tw_screen_pixel (TwScreen *screen, TwPoint at)
{
  g_assert_true (at.x >= 0 && at.x < screen->width && at.y >= 0 && at.y < screen->height);

  const guint8 *pixel = screen->pixels + at.y * screen->stride + at.x * 4;

  return (guint32) pixel[2] << 16 | pixel[1] << 8 | pixel[0];
}

void
tw_screen_save_png (TwScreen *screen, const char *path)
{
  png_image image = {
    .version = PNG_IMAGE_VERSION, .width = screen->width, .height = screen->height, .format = PNG_FORMAT_BGR
  };
  g_autoptr (GByteArray) pixels = g_byte_array_new ();

  for (int y = 0; y < screen->height; y++)
    for (int x = 0; x < screen->width; x++)
      g_byte_array_append (pixels, screen->pixels + y * screen->stride + x * 4, 3);
  g_assert_true (png_image_write_to_file (&image, path, FALSE, pixels->data, 0, NULL));
}

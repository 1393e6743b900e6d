/* Seeded random clicks, drags and keys in the real window. A crash or a critical fails it, and so does an object of
 * ours that outlives the window. In the sanitized build, so do undefined behaviour and a leak of ours; the sanitizers
 * write to monkey-report.PID in the build folder.
 *
 * TW_MONKEY="SEED STEPS" runs one case of your choice. Its steps are logged; timing may still change where they lead.
 */
#include <glib/gstdio.h>
#include <string.h>

#include "importers/template.h"
#include "tests/gui/driver.h"
#include "tests/gui/probe.h"
#include "tests/support/support.h"

#define REPORT TW_BUILD_DIR "/monkey-report"
#define SHORT_STEPS 120
#define LONG_STEPS 1000
#define LONG_SEEDS 6

typedef struct {
  guint32 seed;
  int steps;
} Run;

typedef struct {
  TwAimKind kind;
  TwRect place;
  const char *name, *entry;
} Aim;

typedef struct {
  TwGui *gui;
  GRand *rand;
  GHashTable *visits; /* how often each aim was taken */
  GPtrArray *files;   /* of every kind, for the file choosers */
  int made;           /* files and folders, so that each has a new name */
} Monkey;

#define PICK(monkey, array) ((array)[roll (monkey, G_N_ELEMENTS (array))])

static gboolean
traces_leaks (guint32 seed)
{
  return seed % 5 == 0;
}

static int
roll (Monkey *monkey, int count)
{
  return g_rand_int_range (monkey->rand, 0, MAX (count, 1));
}

static TwPoint
somewhere_in (Monkey *monkey, TwRect place)
{
  const int x = place.x + roll (monkey, place.width), y = place.y + roll (monkey, place.height);

  return (TwPoint){ MAX (x, 0), MAX (y, 0) };
}

static TwPoint
middle_of (TwRect place)
{
  return (TwPoint){ MAX (place.x + place.width / 2, 0), MAX (place.y + place.height / 2, 0) };
}

static GArray *
parse_aims (char **entries)
{
  GArray *aims = g_array_new (FALSE, FALSE, sizeof (Aim));

  for (; *entries != NULL; entries++) {
    Aim aim = { .kind = **entries, .entry = *entries };
    int *numbers[] = { &aim.place.x, &aim.place.y, &aim.place.width, &aim.place.height };
    char *rest = *entries + 1;

    for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
      *numbers[i] = (int) g_ascii_strtoll (rest, &rest, 10);
    aim.name = rest + 1;
    g_array_append_val (aims, aim);
  }
  return aims;
}

static int
visits_of (Monkey *monkey, const Aim *aim)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (monkey->visits, aim->name));
}

/* The less visited of two of that kind, so that the far corners are reached too. Any aim, if none is of that kind. */
static const Aim *
choose (Monkey *monkey, const GArray *aims, TwAimKind kind)
{
  g_autoptr (GPtrArray) fitting = g_ptr_array_new ();
  const Aim *first, *second;

  for (guint i = 0; i < aims->len; i++)
    if (g_array_index (aims, Aim, i).kind == kind)
      g_ptr_array_add (fitting, &g_array_index (aims, Aim, i));
  if (fitting->len == 0)
    return &g_array_index (aims, Aim, roll (monkey, (int) aims->len));
  first = fitting->pdata[roll (monkey, (int) fitting->len)];
  second = fitting->pdata[roll (monkey, (int) fitting->len)];
  return visits_of (monkey, second) < visits_of (monkey, first) ? second : first;
}

/* GTK's "<Control>z|<Control>y" as xdotool's "Control+z". */
static char *
key_name (const char *trigger)
{
  g_autoptr (GString) name = g_string_new_len (trigger, (gssize) strcspn (trigger, "|"));

  g_string_replace (name, "<", "", 0);
  g_string_replace (name, ">", "+", 0);
  if (g_str_equal (name->str, "Back") || g_str_equal (name->str, "Forward"))
    g_string_prepend (name, "XF86");
  return g_strdup (name->str);
}

static void
use_field (Monkey *monkey, TwPoint at)
{
  static const char *const texts[] = {
    "0", "1", "-1", "7", "255", "99999999999", "1e9", " ", "Höhle", "<b>&'\"%s", "a/..", "if x\n", "say \"", "wait 3\n",
  };
  static const char *const endings[] = { "Return", "Return", "Tab", "Escape", "BackSpace", "ctrl+z" };
  g_autofree char *text = g_shell_quote (PICK (monkey, texts));

  tw_gui_click_at (monkey->gui, 1, at);
  tw_gui_do (monkey->gui, "key %s type --delay 0 -- %s", roll (monkey, 3) > 0 ? "ctrl+a" : "End", text);
  tw_gui_press (monkey->gui, PICK (monkey, endings));
}

/* A drag, in the middle of which anything may be pressed. */
static void
use_canvas (Monkey *monkey, const GArray *aims, TwRect place)
{
  static const int buttons[] = { 1, 1, 1, 1, 1, 1, 2, 3, 3 };
  static const char *const held[] = { "shift", "ctrl", "alt", "space" };
  const TwRect heart = { place.x + place.width / 4, place.y + place.height / 4, place.width / 2, place.height / 2 };
  const TwPoint from = somewhere_in (monkey, roll (monkey, 2) ? heart : place);
  const TwPoint to = roll (monkey, 3) > 0 ? somewhere_in (monkey, place) : from;
  const int button = PICK (monkey, buttons);
  const char *modifier = roll (monkey, 5) == 0 ? PICK (monkey, held) : NULL;
  const Aim *key = roll (monkey, 6) == 0 ? choose (monkey, aims, TW_AIM_KEY) : NULL;
  g_autofree char *name = key != NULL ? key_name (key->name) : NULL;

  g_test_message ("  button %d, %d,%d to %d,%d, holding %s, pressing %s", button, from.x, from.y, to.x, to.y, modifier,
                  name);
  if (modifier != NULL && name == NULL)
    tw_gui_do (monkey->gui, "keydown %s", modifier);
  tw_gui_do (monkey->gui, "mousemove %d %d mousedown %d mousemove %d %d", from.x, from.y, button, (from.x + to.x) / 2,
             (from.y + to.y) / 2);
  if (name != NULL)
    tw_gui_press (monkey->gui, name);
  tw_gui_do (monkey->gui, "mousemove %d %d mouseup %d keyup %s", to.x, to.y, button,
             modifier != NULL ? modifier : "shift");
}

static void
use_wheel (Monkey *monkey, TwPoint at)
{
  const int notches = 1 + roll (monkey, 8), button = roll (monkey, 3) == 0 ? 4 : 5;

  tw_gui_do (monkey->gui, "mousemove %d %d %s click --repeat %d --delay 1 %d keyup ctrl", at.x, at.y,
             roll (monkey, 4) == 0 ? "keydown ctrl" : "", notches, button);
}

/* Never by random clicks, which could reach files that are not the test's. */
static void
answer_chooser (Monkey *monkey, const Aim *aim)
{
  g_autofree char *name = g_strdup_printf ("made %d", ++monkey->made), *fresh = tw_test_path (name);
  const char *known = monkey->files->pdata[roll (monkey, (int) monkey->files->len)];
  /* From the test's home, as the chooser lists each folder that is typed. */
  g_autofree char *typed =
      g_strconcat ("~", (aim->kind == TW_AIM_OPEN ? known : fresh) + strlen (g_get_home_dir ()), NULL);

  if (aim->kind == TW_AIM_FOLDER)
    g_assert_cmpint (g_mkdir (fresh, 0700), ==, 0);
  if (roll (monkey, 4) == 0)
    tw_gui_click (monkey->gui, "Cancel");
  else
    tw_gui_choose_file (monkey->gui, aim->name, typed);
}

static void
take_step (Monkey *monkey, int step)
{
  static const char mix[] = "bbbbbbbbcccccckkkkffs"; /* TwAimKinds, each as often as it is chosen */
  static const char *const plain_keys[] = { "Tab", "Return", "space", "Left", "Right", "Up", "Down", "Delete" };
  g_autofree char *list = tw_gui_list_aims (monkey->gui);
  g_auto (GStrv) entries = g_strsplit (list, "\t", -1);
  g_autoptr (GArray) aims = parse_aims (entries);
  const Aim *aim = choose (monkey, aims, mix[roll (monkey, sizeof mix - 1)]);
  const TwPoint middle = middle_of (aim->place);
  g_autofree char *key = key_name (aim->name);

  g_test_message ("step %d: %s", step, aim->entry);
  g_hash_table_insert (monkey->visits, g_strdup (aim->name), GINT_TO_POINTER (visits_of (monkey, aim) + 1));
  if (aim->kind == TW_AIM_BUTTON)
    tw_gui_do (monkey->gui, "mousemove %d %d click --repeat %d --delay 1 %d", middle.x, middle.y,
               roll (monkey, 10) == 0 ? 2 : 1, roll (monkey, 15) == 0 ? 3 : 1);
  else if (aim->kind == TW_AIM_KEY)
    tw_gui_press (monkey->gui, roll (monkey, 8) == 0 ? PICK (monkey, plain_keys) : key);
  else if (aim->kind == TW_AIM_FIELD)
    use_field (monkey, middle);
  else if (aim->kind == TW_AIM_SCROLLER || (aim->kind == TW_AIM_CANVAS && roll (monkey, 12) == 0))
    use_wheel (monkey, middle);
  else if (aim->kind == TW_AIM_CANVAS)
    use_canvas (monkey, aims, aim->place);
  else
    answer_chooser (monkey, aim);
}

/* Folders and links go to a program that does nothing, and no key opens GTK's inspector. */
static void
disarm_desktop (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "applications", NULL);
  g_autofree char *path = g_build_filename (folder, "nothing.desktop", NULL);
  const char *const types[] = { "inode/directory", "x-scheme-handler/http", "x-scheme-handler/https" };
  g_autofree char *list = g_build_filename (folder, "mimeapps.list", NULL);
  g_autofree char *settings_folder = g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", NULL);
  g_autofree char *settings = g_build_filename (settings_folder, "keyfile", NULL);
  g_autoptr (GKeyFile) defaults = g_key_file_new ();

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, "[Desktop Entry]\nType=Application\nName=Nothing\nExec=true\n", -1, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    g_key_file_set_string (defaults, "Default Applications", types[i], "nothing.desktop");
  g_assert_true (g_key_file_save_to_file (defaults, list, NULL));
  g_assert_cmpint (g_mkdir_with_parents (settings_folder, 0700), ==, 0);
  g_assert_true (
      g_file_set_contents (settings, "[org/gtk/gtk4/settings/debug]\nenable-inspector-keybinding=false\n", -1, NULL));
}

static void
make_files (GPtrArray *files)
{
  static const char *const exports[][4] = {
    { "charpad", "map.ctm", "--area", "Cave" },  { "tiled", "map.tmx", "--area", "Cave" },
    { "png", "map.png", "--area", "Cave" },      { "spritepad", "spark.spd", "--sprite", "Spark" },
    { "png", "spark.png", "--sprite", "Spark" },
  };
  g_autoptr (GBytes) cave = tw_test_read (TW_SOURCE_DIR "/tests/fixtures/version-4/cave.twp");

  g_ptr_array_add (files, tw_test_path ("cave.twp"));
  tw_test_write (files->pdata[0], cave);
  for (gsize i = 0; i < G_N_ELEMENTS (exports); i++) {
    char *path = tw_test_path (exports[i][1]);
    g_auto (TwTestRun) run = tw_test_run (TW_BUILD_DIR "/tilewright-cli", "export", files->pdata[0], "--format",
                                          exports[i][0], "-o", path, exports[i][2], exports[i][3], NULL);

    g_assert_cmpint (run.status, ==, 0);
    g_ptr_array_add (files, path);
  }
}

/* The libraries have no frame pointers, so it takes a slow unwinder to tell who called them. */
static TwGui *
start (const char *path, gboolean slow_unwinder)
{
  g_autofree char *sanitizer = g_strdup_printf ("ASAN_OPTIONS=log_path='" REPORT "':fast_unwind_on_malloc=%d:"
                                                "malloc_context_size=10:abort_on_error=1:exitcode=0:"
                                                "verify_asan_link_order=0",
                                                !slow_unwinder);
  const char *const environment[] = {
    sanitizer,
    ("LSAN_OPTIONS=print_suppressions=0:suppressions='" TW_SOURCE_DIR "/tests/gui/leaks-of-others.txt'"),
    "UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1:print_stacktrace=1",
    "GOBJECT_DEBUG=instance-count",
    "GSETTINGS_BACKEND=keyfile",
    "G_SLICE=always-malloc",
    "TILEWRIGHT_VICE_OPTIONS=-console -sounddev dummy -speed 30", /* no window for the clicks to land in */
    NULL,
  };

  disarm_desktop ();
  return tw_gui_start (path, environment);
}

/* GTK leaks a little by itself. A leak is ours if our code, other than main, is among its callers. */
static void
assert_no_leak_of_ours (int pid)
{
  g_autofree char *path = g_strdup_printf (REPORT ".%d", pid), *report = NULL;
  g_auto (GStrv) leaks = g_file_get_contents (path, &report, NULL, NULL) ? g_strsplit (report, "\n\n", -1) : NULL;

  for (char **leak = leaks; leak != NULL && *leak != NULL; leak++)
    if (g_regex_match_simple ("^Direct leak.* in (?!main )\\w+ \\S*(editor|exporters|importers|model|plugins)/", *leak,
                              G_REGEX_DOTALL, 0))
      g_test_fail_printf ("%s", *leak);
  if (!g_test_failed ())
    (void) g_remove (path);
}

static void
test_monkey (gconstpointer data)
{
  static const char *const templates[] = { "showcase", "starter", "empty", "top-down", "starter", "ship" };
  const Run *run = data;
  g_autofree char *path = tw_test_path ("game.twp");
  g_autoptr (TwProject) template = tw_template_load (templates[run->seed % G_N_ELEMENTS (templates)], NULL);
  g_autoptr (TwProject) after = NULL;
  g_autoptr (GRand) rand = g_rand_new_with_seed (run->seed);
  g_autoptr (GHashTable) visits = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  Monkey monkey = { .rand = rand, .visits = visits, .files = files };
  int pid;

  g_assert_true (tw_project_save_copy (template, path, NULL));
  make_files (files);
  g_ptr_array_add (files, g_strdup (path));
  monkey.gui = start (path, traces_leaks (run->seed));
  pid = tw_gui_get_pid (monkey.gui);
  tw_gui_wait_for (monkey.gui, "Main Menu*");
  for (int step = 1; step <= run->steps; step++)
    take_step (&monkey, step);
  tw_gui_terminate (monkey.gui);
  assert_no_leak_of_ours (pid);

  g_test_message ("%u different controls and keys", g_hash_table_size (visits));
  g_assert_cmpuint (g_hash_table_size (visits), >, MIN (run->steps / 10, 100));
  after = tw_project_open (path, &error);
  g_assert_no_error (error);
}

static void
add (Run *run, guint32 seed, int steps)
{
  g_autofree char *path = g_strdup_printf ("/monkey/seed-%u", seed);

  *run = (Run){ seed, steps };
  g_test_add_data_func (path, run, test_monkey);
}

int
main (int argc, char **argv)
{
  static Run runs[1 + LONG_SEEDS];
  char *choice = (char *) g_getenv ("TW_MONKEY");

  tw_test_init (&argc, &argv);
  if (choice != NULL) {
    const guint32 seed = (guint32) g_ascii_strtoull (choice, &choice, 10);

    add (runs, seed, (int) g_ascii_strtoll (choice, NULL, 10));
    return g_test_run ();
  }
  add (runs, 1, SHORT_STEPS);
  for (guint32 i = 1; g_test_slow () && i <= LONG_SEEDS; i++)
    add (&runs[i], 1 + i, traces_leaks (1 + i) ? LONG_STEPS / 3 : LONG_STEPS);
  return g_test_run ();
}

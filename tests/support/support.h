/* What every test program uses. */
#pragma once

#include <gio/gio.h>

/* Call instead of g_test_init. Each test gets its own empty home, cache and data folders. */
void tw_test_init (int *argc, char ***argv);

/* GLib 2.74 drops its names for a test's folders without freeing them. These make each test hold on to them, so that
 * LeakSanitizer reports only our own leaks. */
#define g_test_add_vtable tw_test_add
#define g_test_add_func(path, run) tw_test_add (path, 0, NULL, NULL, (GTestFixtureFunc) G_CALLBACK (run), NULL)
#define g_test_add_data_func(path, data, run)                                                                          \
  tw_test_add (path, 0, data, NULL, (GTestFixtureFunc) G_CALLBACK (run), NULL)
void tw_test_add (const char *path, gsize fixture_size, gconstpointer data, GTestFixtureFunc set_up,
                  GTestFixtureFunc run, GTestFixtureFunc tear_down);

/* The path of something under ../shared, such as "samples/covert/bg/world.map". If it is absent, marks the test as
 * skipped and returns NULL; in CI that is a failure. */
char *tw_test_shared (const char *name);

/* A path in this test's own folder, which has a space in its name and is removed afterwards. */
char *tw_test_path (const char *name);

GBytes *tw_test_read (const char *path);
void tw_test_write (const char *path, GBytes *contents);

typedef struct {
  int status;
  GBytes *out;
  char *err;
} TwTestRun;

/* Runs a program to its end. The arguments end with NULL. */
TwTestRun tw_test_run (const char *program, ...) G_GNUC_NULL_TERMINATED;
void tw_test_run_clear (TwTestRun *run);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwTestRun, tw_test_run_clear)

#include "tests/editor/cli/cli.h"

char *
tw_test_cli_output (int status, const char *line, const char *words)
{
  g_autofree char *folder = tw_test_path (".");
  g_autofree char *script = g_strconcat ("cd \"$1\" && LC_ALL=C exec \"$0\" ", line, NULL);
  g_auto (TwTestRun) run = tw_test_run ("sh", "-c", script, TW_BUILD_DIR "/tilewright-cli", folder, NULL);

  g_test_message ("%s", line);
  if (words != NULL)
    tw_assert_contains (run.err, words);
  else
    g_assert_cmpstr (run.err, ==, "");
  g_assert_null (strstr (run.err, "Sanitizer"));
  g_assert_null (strstr (run.err, "runtime error"));
  g_assert_cmpint (run.status, ==, status);
  return g_string_free (g_string_new_len (g_bytes_get_data (run.out, NULL), (gssize) g_bytes_get_size (run.out)),
                        FALSE);
}

void
tw_test_cli (int status, const char *line, const char *words)
{
  g_autofree char *output = tw_test_cli_output (status, line, words);

  g_assert_cmpstr (output, ==, "");
}

cJSON *
tw_test_cli_json (int status, const char *line, const char *words)
{
  g_autofree char *output = tw_test_cli_output (status, line, words);
  cJSON *json = cJSON_ParseWithOpts (output, NULL, TRUE);

  g_assert_nonnull (json);
  return json;
}

void
tw_test_assert_json (const cJSON *json, const char *path, const char *wanted)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);
  char *found;

  for (GStrv step = steps; *step != NULL; step++)
    json = cJSON_IsArray (json) ? cJSON_GetArrayItem (json, (int) g_ascii_strtoll (*step, NULL, 10))
                                : cJSON_GetObjectItemCaseSensitive (json, *step);
  found = cJSON_PrintUnformatted (json);
  g_assert_cmpstr (found, ==, wanted);
  cJSON_free (found);
}

GBytes *
tw_test_load (const char *name)
{
  g_autofree char *path = tw_test_path (name);

  return g_file_test (path, G_FILE_TEST_EXISTS) ? tw_test_read (path) : NULL;
}

void
tw_test_assert_file (const char *name, GBytes *wanted)
{
  g_autoptr (GBytes) found = tw_test_load (name);

  g_assert_cmpint (found != NULL, ==, wanted != NULL);
  g_assert_true (found == NULL || g_bytes_equal (found, wanted));
}

#include "exporters/release/release.h"

#include "exporters/media/save.h"
#include "exporters/release/folder.h"
#include "exporters/release/labels.h"
#include "exporters/release/readme.h"

#define LONGEST_NAME 48

char *
tw_release_name (TwSnapshot *snapshot)
{
  g_autofree char *ascii = g_str_to_ascii (tw_snapshot_game (snapshot)->base.name, "C");
  GString *name = g_string_new (NULL);
  gboolean parted = FALSE;

  for (const char *c = ascii; *c != '\0' && name->len < LONGEST_NAME; c++) {
    if (g_ascii_isalnum (*c))
      g_string_append_printf (name, "%s%c", parted ? "-" : "", g_ascii_tolower (*c));
    if (*c != '\'')
      parted = !g_ascii_isalnum (*c) && name->len > 0;
  }
  if (name->len == 0)
    g_string_assign (name, "game");
  return g_string_free (name, FALSE);
}

TwRelease *
tw_release_new (TwSnapshot *snapshot, guint targets)
{
  TwRelease *release = g_new0 (TwRelease, 1);

  release->name = tw_release_name (snapshot);
  for (TwTarget target = 0; target < TW_N_TARGETS; target++) {
    if (targets & TW_TARGET_BIT (target))
      release->builds[target] = tw_build (snapshot, &(TwBuildOptions){ .target = target });
  }
  return release;
}

void
tw_release_free (TwRelease *release)
{
  for (TwTarget target = 0; target < TW_N_TARGETS; target++)
    g_clear_pointer (&release->builds[target], tw_build_unref);
  g_free (release->name);
  g_free (release);
}

guint
tw_release_failures (const TwRelease *release)
{
  guint failures = 0;

  for (TwTarget target = 0; target < TW_N_TARGETS; target++) {
    if (release->builds[target] != NULL && release->builds[target]->image == NULL)
      failures |= TW_TARGET_BIT (target);
  }
  return failures;
}

GPtrArray *
tw_release_problems (const TwRelease *release)
{
  GPtrArray *all = tw_problems_new ();

  for (TwTarget target = 0; target < TW_N_TARGETS; target++) {
    const TwBuild *build = release->builds[target];

    for (guint i = 0; build != NULL && i < build->problems->len; i++) {
      if (!g_ptr_array_find_with_equal_func (all, build->problems->pdata[i], tw_problem_equal, NULL))
        g_ptr_array_add (all, tw_problem_ref (build->problems->pdata[i]));
    }
  }
  return all;
}

void
tw_release_remember (const TwRelease *release, const char *project_path)
{
  for (TwTarget target = 0; target < TW_N_TARGETS; target++) {
    if (release->builds[target] != NULL && release->builds[target]->image != NULL)
      tw_budget_remember (release->builds[target]->budget, project_path);
  }
}

char *
tw_release_name_image (const TwRelease *release, TwTarget target)
{
  const TwTargetInfo *info = tw_target_info (target);

  if (target == TW_TARGET_FILES)
    return g_strdup (TW_RELEASE_FILES);
  if (info->is_disk)
    return g_strdup_printf ("%s.%s", release->name, info->extension);
  return g_strdup_printf ("%s-%s.%s", release->name, info->name, info->extension);
}

static gboolean
save_target (const TwRelease *release, TwTarget target, const char *folder, GError **error)
{
  const TwBuild *build = release->builds[target];
  g_autofree char *name = tw_release_name_image (release, target);
  g_autofree char *image = g_build_filename (folder, name, NULL);
  g_autofree char *label_name = g_strconcat (tw_target_info (target)->name, TW_RELEASE_LABEL_SUFFIX, NULL);
  g_autofree char *label_path = g_build_filename (folder, TW_RELEASE_LABELS, label_name, NULL);
  g_autofree char *labels = tw_write_labels (build, target);

  return tw_media_save (target, build->sides, image, error) && g_file_set_contents (label_path, labels, -1, error);
}

static gboolean
save_readme (const TwRelease *release, const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, TW_RELEASE_README, NULL);
  g_autofree char *text = tw_release_readme (release);

  return g_file_set_contents (path, text, -1, error);
}

gboolean
tw_release_save (const TwRelease *release, const char *path, GError **error)
{
  g_autoptr (TwReleaseDraft) draft = NULL;

  g_return_val_if_fail (tw_release_failures (release) == 0, FALSE);
  draft = tw_release_draft_new (path, error);
  if (draft == NULL)
    return FALSE;
  for (TwTarget target = 0; target < TW_N_TARGETS; target++) {
    if (release->builds[target] != NULL && !save_target (release, target, draft->path, error))
      return FALSE;
  }
  return save_readme (release, draft->path, error) && tw_release_draft_finish (draft, error);
}

/* A release: the game built for several targets, and the folder that holds it. Any thread may call these. */
#pragma once

#include "exporters/build.h"

#define TW_TARGET_BIT(target) (1U << (target))
#define TW_ALL_TARGETS (TW_TARGET_BIT (TW_N_TARGETS) - 1)

typedef struct {
  char *name;                    /* see tw_release_name */
  TwBuild *builds[TW_N_TARGETS]; /* NULL for a target that was not asked for */
} TwRelease;

/* The game's title in small letters, digits and hyphens. */
char *tw_release_name (TwSnapshot *snapshot);

/* `targets` has a TW_TARGET_BIT for each. */
TwRelease *tw_release_new (TwSnapshot *snapshot, guint targets);
void tw_release_free (TwRelease *release);

/* The name in the release's folder of a target's image, or of its first side. */
char *tw_release_name_image (const TwRelease *release, TwTarget target);

/* A TW_TARGET_BIT for each build that has an error. */
guint tw_release_failures (const TwRelease *release);

/* The TwProblems of all its builds, each once. */
GPtrArray *tw_release_problems (const TwRelease *release);

/* Writes a release that has no failures, with a README, label files and checksums. It makes the folder, or replaces
 * one that is empty or holds only an earlier release. A failure leaves the place as it was. */
gboolean tw_release_save (const TwRelease *release, const char *path, GError **error);

/* Makes it the project's last build. */
void tw_release_remember (const TwRelease *release, const char *project_path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwRelease, tw_release_free)

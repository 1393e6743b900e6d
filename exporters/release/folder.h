/* A release is written to a draft beside its folder, which then takes that folder's place. */
#pragma once

#include <glib.h>

#define TW_RELEASE_FILES "files"
#define TW_RELEASE_LABELS "labels"
#define TW_RELEASE_LABEL_SUFFIX ".lbl"
#define TW_RELEASE_README "README.txt"
#define TW_RELEASE_SUMS "SHA256SUMS"

typedef struct {
  char *place;
  char *path; /* has an empty folder for the labels */
} TwReleaseDraft;

/* Fails if the place holds anything that an export did not write. */
TwReleaseDraft *tw_release_draft_new (const char *place, GError **error);

/* Lists the checksum of each file, and puts the draft in its place. */
gboolean tw_release_draft_finish (const TwReleaseDraft *draft, GError **error);

/* Removes a draft that was not finished. */
void tw_release_draft_free (TwReleaseDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwReleaseDraft, tw_release_draft_free)

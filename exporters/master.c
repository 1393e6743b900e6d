#include "exporters/master.h"

#include "exporters/compile/contributors.h"
#include "exporters/media/directory.h"

static void
place_on_disk (const TwMastering *mastering, GArray *files)
{
  for (guint i = 0; i < mastering->order->len; i++) {
    const guint number = mastering->order->data[i];
    TwBuildFile *file = &g_array_index (files, TwBuildFile, number);

    file->sides |= 1U << (MAX (mastering->side, 1) - 1);
    file->blocks = tw_blocks (mastering->files->pdata[number]);
  }
}

/* Bank 0 is the loader's. */
static void
place_in_banks (gsize bank_size, GArray *files)
{
  gsize end = bank_size;

  for (guint i = 0; i < files->len; i++) {
    TwBuildFile *file = &g_array_index (files, TwBuildFile, i);

    file->sides = 1;
    file->first_bank = (guint) (end / bank_size);
    end += file->packed_size;
    file->last_bank = (guint) ((end - 1) / bank_size);
  }
}

static void
report_full_medium (TwBuild *build, const GError *error)
{
  g_autoptr (GArray) files = tw_contributors_new ();
  g_autofree char *most = NULL;

  for (guint i = 0; i < build->files->len; i++) {
    const TwBuildFile *file = &g_array_index (build->files, TwBuildFile, i);
    tw_contributors_add (files, file->name, TW_ID_NONE, (guint) file->packed_size);
  }
  most = tw_contributors_describe (files, FALSE);
  tw_problems_add (build->problems, TW_SEVERITY_ERROR, "medium-full", NULL, "%s The largest files, in bytes: %s.",
                   error->message, most);
}

void
tw_master_add_image (TwTarget target, const TwMastering *mastering, GBytes *image, TwBuild *build)
{
  const TwMediaUsage usage = tw_media_measure (target, mastering);

  g_array_append_val (build->usage, usage);
  if (tw_target_info (target)->is_disk)
    place_on_disk (mastering, build->files);
  else
    place_in_banks (tw_target_info (target)->bank_size, build->files);
  if (image != NULL)
    g_ptr_array_add (build->sides, image);
}

void
tw_master_game (TwTarget target, const TwMastering *mastering, TwBuild *build)
{
  g_autoptr (GError) error = NULL;
  GBytes *image = tw_media_write (target, mastering, &error);

  tw_master_add_image (target, mastering, image, build);
  if (image == NULL)
    report_full_medium (build, error);
}

model_sources += files(
  'ids.c',
  'merge-fit.c',
  'merge-plan.c',
  'merge.c',
  'nearest.c',
  'survey.c',
  'transfer.c',
  'unused.c',
  'uses.c',
)

exporter_sources += files(
  'branches.c',
  'c64.c',
  'dropped.c',
  'findings.c',
  'labels.c',
  'loader.c',
  'profile.c',
  'summary.c',
  'tally.c',
)

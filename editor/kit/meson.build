window_sources += files(
  'cards.c',
  'combat.c',
  'machines.c',
  'movement.c',
  'progress.c',
  'rows.c',
  'sections.c',
  'stealth.c',
  'vehicles.c',
)

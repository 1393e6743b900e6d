run_sources = files(
  'debug-traps.c',
  'debugger.c',
  'follower.c',
  'game-memory.c',
  'game-watch.c',
  'kept-saves.c',
  'launch-command.c',
  'launch-trial.c',
  'live-edit.c',
  'live-link.c',
  'monitor-machine.c',
  'monitor.c',
  'quit.c',
  'vice.c',
)
run_lib = static_library(
  'run',
  run_sources,
  c_args: '-DG_LOG_DOMAIN="tw-run"',
  c_pch: '../../model/pch/libraries.h',
  dependencies: exporters_dep,
)
run_dep = declare_dependency(link_with: run_lib, dependencies: exporters_dep)

run_lib = static_library('run', 'kept-saves.c', 'quit.c', 'vice.c', c_args: '-DG_LOG_DOMAIN="tw-run"', dependencies: exporters_dep)
run_dep = declare_dependency(link_with: run_lib, dependencies: exporters_dep)

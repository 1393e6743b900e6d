window_sources += files(
  'appearance.c',
  'background.c',
  'backups.c',
  'checker.c',
  'command.c',
  'dialogs.c',
  'document.c',
  'explorer.c',
  'file-actions.c',
  'help.c',
  'history-controls.c',
  'history-list.c',
  'on-demand.c',
  'paned.c',
  'preferences-window.c',
  'preferences.c',
  'problems-panel.c',
  'recent.c',
  'remedies.c',
  'scroll.c',
  'shortcuts-window.c',
  'shortcuts.c',
  'template.c',
  'tooltip.c',
  'versions-window.c',
  'welcome.c',
  'widgets.c',
  'window.c',
  'workspace.c',
  '../run/chosen-setup.c',
  '../run/controls.c',
  '../run/live-status.c',
  '../run/runner.c',
)

window_args = ['-DG_LOG_DOMAIN="tw-editor"', '-DTW_RESOURCES="/tilewright/editor"']
window_deps = [adwaita_dep, sourceview_dep, md4c_dep, importers_dep, exporters_dep, plugins_dep, lab_dep, math_dep]
window_lib = static_library(
  'window',
  window_sources,
  c_args: window_args,
  c_pch: 'pch/toolkit.h',
  dependencies: window_deps,
)
window_dep = declare_dependency(link_with: window_lib, dependencies: window_deps)

window_main = [
  files('main.c'),
  window_resources,
  gnome.compile_resources('editor-resources', 'editor.gresource.xml', source_dir: ['..', '../../data/icons']),
]

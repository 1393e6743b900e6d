man_dir = get_option('mandir') / 'man1'
configure_file(
  input: 'tilewright.1.in',
  output: 'tilewright.1',
  configuration: {'VERSION': meson.project_version()},
  install_dir: man_dir,
)
cli_man_page = custom_target(
  output: 'tilewright-cli.1',
  command: [cli, '--man-page'],
  env: {'LC_ALL': 'C'},
  capture: true,
  install: true,
  install_dir: man_dir,
)

# Generated C sources that hold the built-in projects as GResources.
project_resources = gnome.compile_resources(
  'projects',
  'projects/projects.gresource.xml',
  source_dir: 'projects',
  c_name: 'tw_projects',
)

datadir = get_option('datadir')
subdir('completion')
subdir('desktop')

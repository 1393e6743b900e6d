subdir('locale')
subdir('run')
subdir('lab')
subdir('cli')

# Each folder of the window adds to these. A folder's .ui files and icons are a GResource of its own.
window_sources = []
window_resources = []
icons_dir = meson.project_source_root() / 'data' / 'icons'

subdir('actors')
subdir('canvas')
subdir('drawing')
subdir('exchange')
subdir('form')
subdir('help')
subdir('kit')
subdir('lab/page')
subdir('lab/profiler')
subdir('plugins')
subdir('presentation')
subdir('release')
subdir('scripts')
subdir('sound')
subdir('sprites')
subdir('team')
subdir('tiles')
subdir('world')
subdir('app')

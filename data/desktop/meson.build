id = 'org.tilewright.Tilewright'
datadir = get_option('datadir')

# The window carries its icon too, for when it is not installed.
icon_resources = gnome.compile_resources('icon-resources', 'icons.gresource.xml', c_name: 'tw_icon')
install_data(id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')

desktop_files = []
foreach ending, folder : {'.desktop': 'applications', '.metainfo.xml': 'metainfo', '.xml': 'mime/packages'}
  desktop_files += i18n.merge_file(
    input: id + ending + '.in',
    output: id + ending,
    type: ending == '.desktop' ? 'desktop' : 'xml',
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: datadir / folder,
  )
endforeach

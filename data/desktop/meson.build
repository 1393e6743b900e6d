id = 'org.tilewright.Tilewright'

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

# Meson leaves these out under DESTDIR.
gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)

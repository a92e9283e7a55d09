data = get_option('datadir')
id = 'org.pathtide.Pathtide'

i18n.merge_file(
  input: id + '.desktop.in', output: id + '.desktop', type: 'desktop', po_dir: '../po',
  install: true, install_dir: data / 'applications',
)
i18n.merge_file(
  input: id + '.metainfo.xml.in', output: id + '.metainfo.xml', po_dir: '../po',
  install: true, install_dir: data / 'metainfo',
)
install_data(id + '.xml', install_dir: data / 'mime/packages')
install_data('../icons/scalable/apps' / id + '.svg', install_dir: data / 'icons/hicolor/scalable/apps')
install_data(
  'pathtide-cli.bash', rename: 'pathtide-cli', install_dir: data / 'bash-completion/completions',
)

install_man('pathtide.1')
custom_target(
  output: 'pathtide-cli.1', command: [find_program('write-manual-page'), pathtide_cli],
  capture: true, install: true, install_dir: get_option('mandir') / 'man1',
)

# Laid out as in the repository, so that the manual's links and commands hold.
documents = data / 'doc/pathtide'
install_data('../../README.md', '../../LICENSE', install_dir: documents)
install_subdir('../../docs', install_dir: documents)
install_subdir('../examples', install_dir: documents / 'resources')
install_subdir('../lessons', install_dir: documents / 'resources')

# Each is skipped when installing into DESTDIR, as for a package.
import('gnome').post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)

# Compiles and installs the translations that LINGUAS lists.
i18n.gettext('tilewright')

# In the place of meson's tilewright-pot, which needs a list of the sources.
run_target('pot', command: [files('extract'), meson.project_build_root() / 'tilewright.pot'])

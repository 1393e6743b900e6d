install_data('tilewright-cli.bash', rename: 'tilewright-cli', install_dir: datadir / 'bash-completion/completions')
install_data('_tilewright-cli', install_dir: datadir / 'zsh/site-functions')
install_data('tilewright-cli.fish', install_dir: datadir / 'fish/vendor_completions.d')

unit_tests += ['features/animation/big-world', 'features/animation/editing']
gui_tests += ['features/animation/window']

layer_test = executable('layer', 'layer.c', dependencies: window_dep, build_by_default: false)
test('features/animation/layer', layer_test, suite: 'gui', protocol: 'tap')

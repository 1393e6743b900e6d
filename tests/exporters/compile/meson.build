unit_tests += ['exporters/compile/build', 'exporters/compile/problems', 'exporters/compile/tilesets']

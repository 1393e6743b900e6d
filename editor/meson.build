subdir('run')
subdir('cli')
subdir('app')

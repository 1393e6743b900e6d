subdir('animation')
subdir('budget')

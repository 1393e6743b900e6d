/* Precompiled for the window, whose files still include what they use. */
#include <adwaita.h>
#include <gtksourceview/gtksource.h>

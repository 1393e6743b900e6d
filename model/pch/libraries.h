/* Precompiled for the libraries without a window, whose files still include what they use. */
#include <gio/gio.h>

/* VICE's palette files. Each line that is neither blank nor a # comment is one colour, from black to light grey: red,
 * green and blue in hexadecimal, and in older files a dither value, which is ignored. */
#pragma once

#include <gio/gio.h>

#include "model/graphics/palette.h"

/* Leaves `palette` as it was if it fails. */
gboolean tw_vpl_read (GFile *file, TwPalette *palette, GError **error);

/* Sorting text by its bytes, which is the same in every locale. */
#pragma once

#include <glib.h>

/* For g_ptr_array_sort and qsort, which pass the addresses of the strings. */
static inline int
tw_compare_strings (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(char *const *) a, *(char *const *) b);
}

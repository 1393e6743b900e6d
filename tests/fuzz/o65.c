/* What ld65 makes of a module. */
#include "exporters/compile/module.h"
#include "tests/fuzz/fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) file = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (TwModule) module = tw_module_read_o65 (file, &error);

  if (module == NULL)
    tw_fuzz_check_error (error);
  else
    g_assert_cmpuint (tw_module_cost (module), >, module->bytes->len); /* which moves every address */
  return 0;
}

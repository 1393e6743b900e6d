/* Prints layout.def as ca65 source. */
#include <stdio.h>

#include "c64runtime/include/layout.h"

#define CONSTANT(name, value) printf ("%s = $%x\n", #name, (unsigned) (value));
#define RECORD(name) printf (".struct %s\n", #name);
#define FIELD(name, bytes) printf ("  %s .res %d\n", #name, (int) (bytes));
#define END(name) printf (".endstruct\n");

int
main (void)
{
#include "c64runtime/include/layout.def"
  return fflush (stdout) != 0;
}

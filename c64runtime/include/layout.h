/* layout.def as C: a C64_ constant for each constant, and a C64 struct of bytes for each record. */
#pragma once

#include <stdint.h>

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define CONSTANT(name, value)                                                                                          \
  enum {                                                                                                               \
    C64_##name = (value)                                                                                               \
  };
#define RECORD(name) typedef struct {
#define FIELD(name, bytes) uint8_t name[bytes];
#define END(name)                                                                                                      \
  }                                                                                                                    \
  C64##name;
// NOLINTEND(bugprone-macro-parentheses)

#include "c64runtime/include/layout.def"

#undef CONSTANT
#undef RECORD
#undef FIELD
#undef END

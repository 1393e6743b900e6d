/* The labels of a 6502 program that was built for a test. */
#pragma once

#include "model/cpu/labels.h"

TwLabels *tw_test_read_labels (const char *path);

/* Fails the test unless `name` is one address. */
guint16 tw_test_label (const TwLabels *labels, const char *name);

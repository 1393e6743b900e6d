/* A hash of the object code of the model and the exporters, which stamp.py writes as Tilewright is built. */
#pragma once

extern const char tw_build_stamp[];

/* The model's points and rectangles serve the canvas too. */
#pragma once

#include "model/geometry.h"

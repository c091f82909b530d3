/* The app's Save, in the current folder. */
#pragma once

#include "serve/settings.h"

SaveFile save_beside_spec;

/* What can be wrong with a spec although each of its values is right. */
#pragma once

#include "spec/spec.h"

void spec_check(const Spec *spec, Report *report);

#pragma once

#include "spec/schema.h"

/* The keys of every kind and format. Release it with schema_free(). */
Schema *job_schema_new(void);

/* SHAPE: the options that `codes` and `series create` share. */
#ifndef CLI_CODES_SHAPE_H
#define CLI_CODES_SHAPE_H

#include <tessera/shape.h>

#include "frame/call.h"
#include "internal/autoptr.h"

extern const CliOption cli_shape_options[];

/* The shape that those options describe, after printing its notes. NULL after a message. */
TsrShape *cli_shape(const CliCall *call);

#endif

// CArrayFloat: a growing array of floats.
#include "Array.mqh"

SWEEPCL_VALUE_ARRAY(CArrayFloat, float, FLT_MAX)

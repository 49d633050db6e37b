// CArrayDouble: a growing array of doubles.
#include "Array.mqh"

SWEEPCL_VALUE_ARRAY(CArrayDouble, double, DBL_MAX)

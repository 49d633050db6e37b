// CArrayLong: a growing array of longs.
#include "Array.mqh"

SWEEPCL_VALUE_ARRAY(CArrayLong, long, LONG_MAX)

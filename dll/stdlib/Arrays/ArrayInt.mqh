// CArrayInt: a growing array of ints.
#include "Array.mqh"

SWEEPCL_VALUE_ARRAY(CArrayInt, int, INT_MAX)

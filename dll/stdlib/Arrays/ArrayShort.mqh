// CArrayShort: a growing array of shorts.
#include "Array.mqh"

SWEEPCL_VALUE_ARRAY(CArrayShort, short, SHORT_MAX)

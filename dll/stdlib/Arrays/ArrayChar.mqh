// CArrayChar: a growing array of chars.
#include "Array.mqh"

SWEEPCL_VALUE_ARRAY(CArrayChar, char, CHAR_MAX)

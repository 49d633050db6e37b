// CArrayString: a growing array of strings.
#include "Array.mqh"

SWEEPCL_VALUE_ARRAY(CArrayString, string, "")

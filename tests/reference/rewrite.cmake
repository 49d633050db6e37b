# Rewrites the EA in INPUT, with our Trade classes before it, as the C++ file OUTPUT. Run with `cmake -P`.
set(text "")
foreach(path "${LIBRARY}/Trade/PositionInfo.mqh" "${LIBRARY}/Trade/Trade.mqh" "${INPUT}")
  file(READ "${path}" part)
  string(APPEND text "${part}")
endforeach()

set(name "[A-Za-z_][A-Za-z_0-9]*")
string(REGEX REPLACE "\n(#include|#property|input group|__missing)[^\n]*" "" text "${text}")
string(REGEX REPLACE "\ns?input +(${name}) +(${name}) *= *([^;]*);" "\nconst \\1 \\2 = input<\\1>(\"\\2\", \\3);" text "${text}")
string(REGEX REPLACE "(${name}) +(&?${name})\\[\\]" "Array<\\1> \\2" text "${text}")
string(REPLACE "[]" "" text "${text}")
file(WRITE "${OUTPUT}" "#include \"mql5.hpp\"\n${text}")

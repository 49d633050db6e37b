# Writes OUTPUT, a C++ file that includes FILES (separated by |). Run with `cmake -P`.
# Their headers come first, so that each file can then have a namespace to itself.
string(REPLACE "|" ";" files "${FILES}")
set(headers "")
set(suites "")
foreach(file IN LISTS files)
  file(STRINGS "${file}" lines REGEX "^#include ")
  list(APPEND headers ${lines})
  get_filename_component(name "${file}" NAME_WE)
  string(APPEND suites "namespace ${name} {\n#include \"${file}\"\n}\n")
endforeach()
list(REMOVE_DUPLICATES headers)
list(JOIN headers "\n" headers)
file(WRITE "${OUTPUT}" "${headers}\n\n${suites}")

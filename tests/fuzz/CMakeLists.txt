# libFuzzer's targets, for scripts/fuzz. They take only the part of the library that they reach.
if(NOT SWEEPCL_FUZZ)
  return()
endif()
set(library ${PROJECT_SOURCE_DIR}/dll)
include_directories(${PROJECT_SOURCE_DIR} ${library})
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_compile_options(-w -gline-tables-only -fsanitize=address,undefined,float-cast-overflow,fuzzer-no-link -fno-sanitize-recover=all)
add_link_options(-fsanitize=address,undefined,fuzzer)
link_libraries(sweepcl_fmt headers::boost headers::json headers::utfcpp headers::xxhash)

glob_sources(support ${library}/support/*.cpp)
list(FILTER support EXCLUDE REGEX "/embedded.cpp$")
add_library(fuzz_support OBJECT ${support})
build_by_folder(fuzz_support)

function(add_fuzzer name)
  list(TRANSFORM ARGN PREPEND ${library}/)
  glob_sources(sources ${ARGN})
  add_executable(fuzz_${name} ${name}.cpp ${sources})
  build_by_folder(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support ${CMAKE_DL_LIBS})
endfunction()

add_fuzzer(readers formats/prices/*.cpp formats/bar_export.cpp formats/set_file.cpp formats/tester_ini.cpp market/rates.cpp
           market/ticks.cpp market/timeframe.cpp market/terms/instruments.cpp market/terms/instrument_table.cpp
           market/terms/currency_codes.cpp market/coverage.cpp market/terms/given_terms.cpp market/below_zero.cpp
           market/tick_sieve.cpp formats/workbook/*.cpp formats/report_rows.cpp formats/tester_report.cpp)
set_target_properties(fuzz_readers PROPERTIES UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(fuzz_readers PRIVATE -O1)

# The front end is every folder of the compiler but the later stages', so a folder that is added or split needs no edit here.
file(GLOB front_end CONFIGURE_DEPENDS RELATIVE ${library} ${library}/compiler/*/*.cpp)
list(FILTER front_end EXCLUDE REGEX "^compiler/(custom|differentiate|emit|interval|leeway|optimise|scout)/")
list(TRANSFORM front_end REPLACE "[^/]+$" "*.cpp")
list(REMOVE_DUPLICATES front_end)
add_fuzzer(front_end ${front_end} support/embedded.cpp)
embed_files(${library}/stdlib/*)
target_sources(fuzz_front_end PRIVATE embedded_files.cpp words.cpp)
set_source_files_properties(words.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
set_source_files_properties(embedded_files.cpp PROPERTIES COMPILE_DEFINITIONS embedded_files=stock_files)
# Tracing each comparison takes a third of the time, and helps only with binary formats.
foreach(target fuzz_front_end fuzz_support)
  target_compile_options(${target} PRIVATE -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth)
endforeach()

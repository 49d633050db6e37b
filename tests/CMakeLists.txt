# Real files from MetaTrader and other sources, which docs/sources.md lists. They are looked for where scripts/real-data
# puts them, and then in a folder named `data` in any neighbour of the checkout, so that checkouts can share one copy.
set(fetched_data ${PROJECT_SOURCE_DIR}/build/real-data)
cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH parent)
file(GLOB neighbours_data ${parent}/*/data)
find_path(SWEEPCL_DATA parity/v25_holdout.htm PATHS ${fetched_data} ${neighbours_data} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
          DOC "The folder of real data for the tests; the environment variable of this name overrides it")
set(data_folder $<IF:$<BOOL:${SWEEPCL_DATA}>,${SWEEPCL_DATA},${fetched_data}>)

# These take the longest, so scripts/test leaves them to .ci/run. They have the label `thorough`.
set(thorough_tests large_results_test long_runs_test oclgrind_test random_experts random_experts_as_on_a_gpu
    reference_symbols reference_tester scale_test shortcut_switches sweep work_groups_test)

# These take ten seconds or more from cold. All the others have the label `quick`.
set(slow_tests below_zero broker_rules broker_terms build_effort_test compiler custom_indicators_test date_windows_test derivatives
    device_faults_test device_workers duplicates every_tick exact_range indicator_use kernel_files_test launches library_rules math_examples
    minimizers mql_programs printing_and_verifying random_programs ranking_test report_test reserve_test robustness_self_test
    tester traps_test tutorial_test verdict verify_test walk_forward warm_up)

# A test names files from the project's root. PoCL is kept from compiling each kernel a second time for its launch's
# shape, which is a third of a build; scripts/test-packages runs it as users do.
function(add_project_test name)
  set(variables SWEEPCL_CACHE=${PROJECT_BINARY_DIR}/kernel-cache POCL_WORK_GROUP_SPECIALIZATION=0)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "${variables}" SKIP_RETURN_CODE 77)
  if(name IN_LIST thorough_tests)
    set_tests_properties(${name} PROPERTIES LABELS thorough)
  elseif(NOT name IN_LIST slow_tests)
    set_tests_properties(${name} PROPERTIES LABELS quick)
  endif()
endfunction()

# A folder with a CMakeLists.txt builds its own programs. In any other, each NAME_test.cpp is a suite of sweepcl_tests, and
# each NAME_test is a script that uses the command line as a user would.
file(GLOB suites CONFIGURE_DEPENDS */*_test.cpp)
file(GLOB scripts CONFIGURE_DEPENDS */*_test)
list(FILTER scripts EXCLUDE REGEX "/tests/packages/")  # scripts/test-packages runs those
file(GLOB parts CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(part IN LISTS parts)
  cmake_path(GET part PARENT_PATH folder)
  add_subdirectory(${folder})
  file(GLOB own ${folder}/*)
  list(REMOVE_ITEM suites ${own})
  list(REMOVE_ITEM scripts ${own})
endforeach()

# Boost.Test's headers cost more than a suite does, so a unity build, and clang-tidy with it, reads them once.
set(sources ${suites})
if(SWEEPCL_UNITY)
  set_target_properties(reference_market reference_tester PROPERTIES UNITY_BUILD ON)
  set(sources all_suites.cpp)
  list(JOIN suites "|" argument)
  add_custom_command(
    OUTPUT all_suites.cpp
    COMMAND ${CMAKE_COMMAND} -DFILES=${argument} -DOUTPUT=all_suites.cpp -P ${PROJECT_SOURCE_DIR}/cmake/join_suites.cmake
    DEPENDS ${suites} ${PROJECT_SOURCE_DIR}/cmake/join_suites.cmake
    VERBATIM)
endif()
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_executable(sweepcl_tests ${sources} ${support})
target_include_directories(sweepcl_tests PRIVATE .)
target_compile_options(sweepcl_tests PRIVATE -O0 $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
target_compile_definitions(sweepcl_tests PRIVATE SWEEPCL_DATA_FOLDER="${data_folder}")
# The tests are not shipped, so they may use all of fmt, from its shared library.
target_link_libraries(sweepcl_tests PRIVATE sweepcl sweepcl_core reference_market Boost::unit_test_framework fmt::fmt)
foreach(file IN LISTS suites)
  file(STRINGS ${file} line REGEX "^BOOST_AUTO_TEST_SUITE\\(")
  string(REGEX REPLACE ".*\\(([a-z_0-9]+).*" "\\1" suite "${line}")
  add_project_test(${suite} sweepcl_tests --run_test=${suite})
endforeach()

foreach(script IN LISTS scripts)
  cmake_path(GET script FILENAME name)
  add_project_test(${name} ${script} $<TARGET_FILE:sweepcl_cli>)
endforeach()

# Misuse of the C interface. These need only the library, so a build with sanitizers is small.
file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/dll/include/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(exports "")
foreach(header IN LISTS headers)
  file(READ ${header} text)
  string(REGEX MATCHALL "SCL_API scl_status [a-z_0-9]+" names "${text}")
  list(TRANSFORM names REPLACE ".* (.*)" " EXPORT(\\1)")
  string(JOIN "" exports "${exports}" ${names})
  string(APPEND includes "#include \"${header}\"\n")
endforeach()
file(CONFIGURE OUTPUT exports.hpp CONTENT "${includes}#define EACH_EXPORT${exports}\n")

add_executable(robustness_tests misuse_test.cpp)
target_include_directories(robustness_tests SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(robustness_tests PRIVATE -O0)
target_link_libraries(robustness_tests PRIVATE sweepcl Threads::Threads Boost::unit_test_framework)
add_dependencies(robustness_tests sweepcl_selftest)

set(self_test sweepcl_selftest --library $<TARGET_FILE:sweepcl>)
add_project_test(robustness_misuse robustness_tests)
add_project_test(robustness_self_test ${self_test})
add_project_test(robustness_cycles ${self_test} --check kernels --cycles 100)

# These compile an EA many times over, which sanitizers make slow.
add_project_test(sweep_cycles ${self_test} --check sweep --cycles 100)
add_project_test(shared_cache ${CMAKE_CURRENT_SOURCE_DIR}/shared_cache_test $<TARGET_FILE:sweepcl_cli>)

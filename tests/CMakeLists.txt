set(Boost_USE_STATIC_LIBS ON)
find_package(Boost CONFIG REQUIRED COMPONENTS unit_test_framework)

# Each EA is also rewritten as C++ and built against the plain tester, as a program of its own.
add_library(reference_market OBJECT reference/bars.cpp reference/indicators.cpp)
add_library(reference_tester OBJECT reference/broker.cpp reference/terminal.cpp)
set(library ${PROJECT_SOURCE_DIR}/dll/stdlib)
file(GLOB trade_classes ${library}/Trade/*)
foreach(expert ../mql/Experts/SweepCL/EmaCross ../mql/Experts/SweepCL/RsiTrail experts/BandFade experts/Breakout
               experts/MacdGrid experts/RandomOrders)
  cmake_path(GET expert FILENAME name)
  add_custom_command(
    OUTPUT ${name}.cpp
    COMMAND ${CMAKE_COMMAND} -DLIBRARY=${library} -DINPUT=${CMAKE_CURRENT_SOURCE_DIR}/${expert}.mq5 -DOUTPUT=${name}.cpp -P
            ${CMAKE_CURRENT_SOURCE_DIR}/reference/rewrite.cmake
    DEPENDS ${expert}.mq5 reference/rewrite.cmake ${trade_classes})
  add_executable(reference_${name} ${name}.cpp)
  target_include_directories(reference_${name} PRIVATE reference)
  target_compile_options(reference_${name} PRIVATE -w -O0)
  target_link_libraries(reference_${name} PRIVATE reference_market reference_tester)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(sweepcl_tests ${sources})
target_compile_options(sweepcl_tests PRIVATE -O0)
target_link_libraries(sweepcl_tests PRIVATE sweepcl sweepcl_core reference_market Boost::unit_test_framework)

# The tests name files from the project's root.
foreach(suite bars c_interface compiler devices indicators inputs reference_tester sweep tester)
  add_test(NAME ${suite} COMMAND sweepcl_tests --run_test=${suite} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  list(APPEND suites ${suite})
endforeach()
add_test(NAME command_line COMMAND tests/command_line_test $<TARGET_FILE:sweepcl_cli> WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(${suites} command_line PROPERTIES TIMEOUT 900 ENVIRONMENT SWEEPCL_CACHE=${PROJECT_BINARY_DIR}/kernel-cache)

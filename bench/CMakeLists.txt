# The benchmarks' programs, none of which is built by default.
if(CMAKE_CROSSCOMPILING OR NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  return()
endif()

# An EA written by hand. Its `folder` has a pass.h, which is compiled as C++. The files that follow `main` are embedded
# as the OpenCL source for a GPU.
function(add_handwritten name folder main)
  set(source "")
  foreach(file ${ARGN})
    file(READ ${file} text)
    string(APPEND source "${text}")
  endforeach()
  file(CONFIGURE OUTPUT ${name}/pass_source.hpp CONTENT "#pragma once\nconstexpr const char* kPassSource = R\"cl(@source@)cl\";\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})

  add_executable(sweepcl_${name} EXCLUDE_FROM_ALL ${main})
  set_target_properties(sweepcl_${name} PROPERTIES OUTPUT_NAME sweepcl-${name})
  target_include_directories(sweepcl_${name} PRIVATE . ${folder} ${CMAKE_CURRENT_BINARY_DIR}/${name})
  target_compile_options(sweepcl_${name} PRIVATE -O3 $<$<STREQUAL:${CMAKE_SYSTEM_PROCESSOR},x86_64>:-mavx2>)
  target_link_libraries(sweepcl_${name} PRIVATE headers::opencl OpenCL::OpenCL Threads::Threads)
endfunction()

add_handwritten(yardstick yardstick yardstick/main.cpp yardstick/pass.h)
foreach(name trail grid channel)
  add_handwritten(${name} twins/${name} twins/main.cpp twins/common.h twins/${name}/pass.h twins/kernel.cl)
endforeach()

add_library(sweepcl_launch_timer MODULE EXCLUDE_FROM_ALL launch_timer.cpp)
set_target_properties(sweepcl_launch_timer PROPERTIES CXX_VISIBILITY_PRESET default)
target_link_libraries(sweepcl_launch_timer PRIVATE headers::opencl ${CMAKE_DL_LIBS})
add_custom_target(sweepcl_bench DEPENDS sweepcl_cli sweepcl_yardstick sweepcl_trail sweepcl_grid sweepcl_channel
                                        sweepcl_launch_timer)

if(TARGET sweepcl_ranks)
  add_executable(first-rank-cost EXCLUDE_FROM_ALL mpi/first_rank_cost.cpp)
  target_link_libraries(first-rank-cost PRIVATE sweepcl_ranks)
endif()

# The baselines in C++ and CUDA, for this machine's processor.
set(SWEEPCL_BENCH_ARCH native CACHE STRING "The processor that the baselines are built for; it must have FMA")

add_executable(sweepcl_baselines EXCLUDE_FROM_ALL main.cpp host_markets.cpp host_numbers.cpp host_puzzles.cpp)
set_target_properties(sweepcl_baselines PROPERTIES OUTPUT_NAME sweepcl-baselines UNITY_BUILD ON)
# Scalar code is to stay scalar.
target_compile_options(sweepcl_baselines PRIVATE -O3 -march=${SWEEPCL_BENCH_ARCH} -fno-tree-vectorize -ffp-contract=fast
                                                 -fopenmp -Wno-psabi)
target_link_options(sweepcl_baselines PRIVATE -fopenmp)
target_link_libraries(sweepcl_baselines PRIVATE sweepcl_core)

find_package(CUDAToolkit QUIET)
if(CUDAToolkit_NVCC_EXECUTABLE AND TARGET CUDA::cudart_static)
  add_custom_command(
    OUTPUT cuda_kernels.o
    COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} -O3 -fmad=false -Xcompiler -fPIC -c ${CMAKE_CURRENT_SOURCE_DIR}/cuda_kernels.cu
            -o cuda_kernels.o
    DEPENDS cuda_kernels.cu cuda_kernels.hpp
    VERBATIM)
  target_sources(sweepcl_baselines PRIVATE cuda.cpp ${CMAKE_CURRENT_BINARY_DIR}/cuda_kernels.o)
  target_compile_definitions(sweepcl_baselines PRIVATE HAS_CUDA)
  target_link_libraries(sweepcl_baselines PRIVATE CUDA::cudart_static)
endif()

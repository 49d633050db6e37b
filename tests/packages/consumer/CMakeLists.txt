# Another project, which uses an installed SweepCL to build the manual's example.
cmake_minimum_required(VERSION 3.22)
project(Consumer LANGUAGES C)
find_package(SweepCL 0.1 REQUIRED)
add_executable(example ${EXAMPLE})
target_link_libraries(example PRIVATE SweepCL::sweepcl)

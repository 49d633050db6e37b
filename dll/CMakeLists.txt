file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/kernels/* stdlib/*)
list(JOIN embedded "|" embedded_argument)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/)
add_custom_command(
  OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DFILES=${embedded_argument} -DOUTPUT=embedded_files.cpp -P
          ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${embedded} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  COMMENT "Embedding the kernels and the MQL5 library"
  VERBATIM)

# Everything but the exports, so that the tests can reach inside.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/dll/abi/")
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
endif()
add_library(sweepcl_core STATIC ${sources} embedded_files.cpp)
build_by_folder(sweepcl_core)
target_include_directories(sweepcl_core PUBLIC . ${PROJECT_SOURCE_DIR})
target_link_libraries(sweepcl_core PUBLIC fmt::fmt Threads::Threads PRIVATE Eigen3::Eigen Iconv::Iconv ${CMAKE_DL_LIBS})

file(GLOB exports CONFIGURE_DEPENDS abi/*.cpp)
add_library(sweepcl SHARED ${exports})
build_by_folder(sweepcl)
target_include_directories(sweepcl PUBLIC include)
target_compile_definitions(sweepcl PRIVATE SCL_BUILDING SCL_VERSION_TEXT="${PROJECT_VERSION}")
target_link_libraries(sweepcl PRIVATE sweepcl_core)

# A cancelled kernel build goes on in a thread of ours, so the library is never unloaded.
target_link_options(sweepcl PRIVATE LINKER:-z,nodelete LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/abi/exports.map)

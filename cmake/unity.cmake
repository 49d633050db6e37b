# Compiles the target's sources a folder at a time. Most of a build, and of clang-tidy's time, goes on headers.
# The price is that names in unnamed namespaces must differ within a folder.
function(build_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    if(source MATCHES "_windows\\.cpp$")
      # windows.h defines macros with everyday names.
      set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    elseif(IS_ABSOLUTE ${source})
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(GET folder FILENAME group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

add_executable(sweepcl_cli main.cpp commands.cpp progress_bar.cpp)
set_target_properties(sweepcl_cli PROPERTIES OUTPUT_NAME sweepcl)
target_link_libraries(sweepcl_cli PRIVATE sweepcl CLI11::CLI11 fmt::fmt)

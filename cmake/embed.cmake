# Writes OUTPUT, a C++ file that holds FILES (paths from ROOT, separated by |). Run with `cmake -P`.
string(REPLACE "|" ";" files "${FILES}")
set(arrays "")
set(entries "")
set(count 0)
foreach(file IN LISTS files)
  file(READ "${ROOT}/${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
  string(APPEND arrays "constexpr char kFile${count}[] = {${bytes}};\n")
  string(APPEND entries "    {\"${file}\", {kFile${count}, sizeof kFile${count}}},\n")
  math(EXPR count "${count} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"support/embedded.hpp\"\n\nnamespace sweepcl {\n\n${arrays}\n"
     "constexpr EmbeddedFile kFiles[] = {\n${entries}};\n\n"
     "std::span<const EmbeddedFile> embedded_files() { return kFiles; }\n\n}  // namespace sweepcl\n")

// The code that keeps a pass's strings alive. kernels/runtime/text_store.cl explains why they move.
#pragma once

#include "compiler/emit/names.hpp"

namespace sweepcl::compiler {

// Defines `tidy_texts`, which moves every string that the variables and the account hold if the store is filling up.
std::string write_text_tidier(const ir::Module& module, const std::vector<const ir::Variable*>& kept, Names& names);

// Defines the handler `name` around its body, `<name>_body`.
std::string write_text_handler(std::string_view type, std::string_view name, bool is_first);

}  // namespace sweepcl::compiler

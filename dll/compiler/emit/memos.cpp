// A memo becomes three functions: its code; one that runs that unless the table has its results; and the intrinsic,
// which calls the second on the pass that is kept aside. See kernels/expert/memo.cl.
#include "compiler/emit/memos.hpp"

#include "compiler/emit/functions.hpp"
#include "compiler/ir/walk.hpp"

namespace sweepcl::compiler {

std::string write_memos(const ir::Module& module, Names& names, Sites& sites) {
  std::string text;
  for (int number = 0; const ir::Memo& memo : module.memos) {
    const std::string& name = memo.intrinsic->name;
    const ir::Type* type = memo.intrinsic->result;
    std::string parameters, words = std::to_string(++number);
    for (size_t i = 0; i < memo.keys.size(); ++i) {
      parameters += fmt::format(", {} key{}", names.type(memo.keys[i]), i);
      words += memo.keys[i]->is_real() ? fmt::format(", as_ulong((double)key{})", i) : fmt::format(", (ulong)key{}", i);
    }
    text += write_handler(fmt::format("ALWAYS_INLINE int {}_code", name), memo.handler.body, "0", names, sites,
                          memo.handler.result);
    const bool builds_strings =
        ir::calls(memo.handler.body, [](const ir::Intrinsic& each) { return each.needs(ir::Need::Texts); });
    text += fmt::format(
        "NOINLINE bool {0}_aside(Pass* p, {1}* words) {{\n"
        "  const Memo memo = {{words->at, {2}, {3}, {4:d}, {7:d}}};\n"
        "  const bool is_shared = pays(p, memo);\n"
        "  if (is_shared && recall(p, memo)) return false;\n"
        "  const long fuel = p->fuel;\n"
        "  {0}_code(p, 0, 0, words);\n"
        "{8}"
        "  if (is_shared) remember(p, memo, fuel - p->fuel);\n"
        "  return is_shared && is_worth_working_ahead(memo);\n"
        "}}\n\n"
        "ALWAYS_INLINE {1} {0}(Pass* p{5}) {{\n"
        "  {1} words = {{{{{6}}}}};\n"
        "  const bool is_new = {0}_aside(step_aside(p), &words);\n"
        "  step_back(p);\n"
        "  if (is_new && has_bar_ahead(p)) {{\n"
        "    {1} later = {{{{{6}}}}};\n"
        "    {0}_aside(step_ahead(p), &later);\n"
        "  }}\n"
        "  return words;\n"
        "}}\n\n",
        name, names.type(type), 1 + memo.keys.size(), type->length, memo.reads_market, parameters, words,
        builds_strings, builds_strings ? "  check_texts(p);\n" : "");
  }
  return text;
}

}  // namespace sweepcl::compiler

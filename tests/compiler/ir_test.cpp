// The IR's printer and verifier, the dumps after each stage, and the page that quotes them.
#include "compiler/compile.hpp"
#include "compiler/ir/build.hpp"
#include "compiler/small_programs.hpp"
#include "compiler/stages.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

using namespace tests;
using namespace sweepcl::compiler;

namespace {

// The text after each stage, in order, and then the OpenCL as the stage "opencl".
std::vector<std::pair<std::string, std::string>> dumps_of(const std::filesystem::path& path, int log_lines = 0) {
  std::vector<std::pair<std::string, std::string>> dumps;
  const auto keep = [&](std::string_view stage, std::string_view text) { dumps.emplace_back(stage, text); };
  keep("opencl",
       compile(path, {.include_folders = {}, .log_lines = log_lines, .dump_ir = keep}, sweepcl::layout::MODEL_OPEN)
           .source);
  return dumps;
}

std::string fault_in(ir::Stmt statement, ir::Form form = ir::Form::Checked) {
  ir::Handler handler{ir::only(std::move(statement))};
  try {
    ir::verify({{"tick", &handler}}, form);
  } catch (const std::logic_error& error) {
    return error.what();
  }
  return "none";
}

std::string without_indents(std::string_view text) {
  std::string lines = "\n";
  while (!text.empty()) lines.append(sweepcl::trimmed(sweepcl::take_line(text))).append("\n");
  return lines;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(printing_and_verifying)

BOOST_AUTO_TEST_CASE(the_printer_shows_the_functions_that_are_called_and_tells_namesakes_apart) {
  const SmallProgram program(R"(
    enum Side { LONG, SHORT };
    input Side Way = SHORT;
    string note;
    void Unused() { buy(9); }
    double Half(double x) { return x * 0.5; }
    void OnTick() {
      { int n = 1; }
      int n = -2;
      while (n < 3 * Way) n += 1;
      note = "a \"b\"";
      buy(Half(n));
    })");
  BOOST_TEST(program.tick() == R"(
input Side Way = SHORT
global string note

handler tick {
  call OnTick()
}

function OnTick() {
  block L1 {
    int n = 1
    int n#2 = -2
    block L2 {
      loop {
        if !(n#2 < (3 * int(Way))) {
          exit L2
        }
        block L3 {
          n#2 = n#2 + 1
        }
      }
    }
    note = "a \"b\""
    call Half(&t, double(n#2))
    do @buy(t)
  }
}

function Half(double &result, double x) {
  block L1 {
    result = x * 0.5
    exit L1
    fail "'Half' ends without returning a value", 0
  }
}
)");
}

BOOST_AUTO_TEST_CASE(the_verifier_rejects_each_kind_of_broken_ir) {
  using ir::Form, ir::Op, ir::StmtKind, ir::Storage, ir::TypeKind;
  ir::Module module;
  const ir::Type *whole = ir::basic(TypeKind::Int), *real = ir::basic(TypeKind::Double);
  ir::Type& pair = module.types.add(TypeKind::Struct, "Pair");
  pair.fields = {{"first", whole}};
  const ir::Place n{module.add_variable("n", whole, Storage::Local)};
  const ir::Place both{module.add_variable("both", &pair, Storage::Local)};
  const ir::Place reference{module.add_variable("given", whole, Storage::Reference)};
  const ir::ExprPtr one = ir::integer(1), half = ir::real(real, 0.5);
  const ir::ExprPtr order = ir::call(module.add_helper("order", ir::Intrinsic::Kind::Trade, whole), {}, {});
  const ir::ExprPtr missing = ir::call(module.add_helper("rain", ir::Intrinsic::Kind::Missing, whole), {}, {});
  const ir::Function plain{"Plain"}, broken{.name = "Broken", .body = {ir::leave(1)}};

  for (const auto& [statement, fault] : std::vector<std::pair<ir::Stmt, std::string>>{
           {ir::assign(n, half), "an assigned value is double, not int"},
           {ir::assign(n, nullptr), "a value is absent"},
           {ir::assign(n, ir::binary(Op::Add, ir::load(n), half)), "a second operand is double, not int"},
           {ir::assign(both, ir::load(both)), "only scalars are assigned"},
           {ir::assign(both.field(1), one), "a field does not exist"},
           {ir::assign(n.element(one), one), "what is indexed is not an array"},
           {ir::assign(n, ir::binary(Op::Add, order, one)), "an expression has an effect"},
           {ir::assign(n, ir::binary(Op::Add, missing, one)), "inside a larger expression"},
           {{.kind = StmtKind::Effect, .value = one}, "must call an intrinsic that has an effect"},
           {ir::branch(one, {}), "a condition is int, not bool"},
           {ir::block(1, {ir::leave(2)}), "an exit has no enclosing block"},
           {ir::block(1, {ir::block(2, {}), ir::leave(2)}), "an exit has no enclosing block"},
           {ir::block(1, {ir::block(1, {})}), "of the same label"},
           {{.kind = StmtKind::Wake}, "only a scout"},
           {{.kind = StmtKind::Call, .values = {one}, .callee = &plain}, "the wrong number of arguments"},
           {{.kind = StmtKind::Call, .callee = &broken}, "an exit has no enclosing block, in Broken"}}) {
    BOOST_TEST(contains(fault_in(statement), fault));
  }

  // Each of these is sound until the stage that should have removed it.
  for (const auto& [statement, form, fault] : std::vector<std::tuple<ir::Stmt, Form, std::string>>{
           {{.kind = StmtKind::Call, .callee = &plain}, Form::Cloned, "no routine is called"},
           {ir::assign(reference, one), Form::Cloned, "not one of the routine's own"},
           {ir::assign(both.field(0), one), Form::Cloned, "not split into its fields"},
           {ir::assign(n, missing), Form::Simplified, "a missing function is left"}}) {
    BOOST_TEST(fault_in(statement) == "none");
    BOOST_TEST(contains(fault_in(statement, form), fault));
  }
}

// The EA uses custom indicators, whose own stages must not be shown.
BOOST_AUTO_TEST_CASE(each_stage_is_dumped_once_and_dumping_changes_no_code) {
  const std::string path = expert("CustomIndicators");
  const auto dumps = dumps_of(path);
  BOOST_TEST_REQUIRE(dumps.size() == kStageNames.size() + 1);
  for (size_t i = 0; i < kStageNames.size(); ++i) BOOST_TEST(dumps[i].first == kStageNames.at(i));
  BOOST_TEST((dumps.back().second == compile(path, {}, sweepcl::layout::MODEL_OPEN).source));
}

BOOST_AUTO_TEST_CASE(a_copy_is_lazy_only_where_that_is_safe_and_pays) {
  const auto is_made = [](const std::filesystem::path& path, const std::string& array) {
    const auto dumps = dumps_of(path);
    const std::map<std::string, std::string> texts(dumps.begin(), dumps.end());
    BOOST_TEST_REQUIRE(contains(texts.at("simplified"), "reserve " + array + "_items"));
    return static_cast<bool>(contains(texts.at("localised"), "reserve " + array + "_items"));
  };
  for (const char* array : {"lazyRates", "lazyPrices", "lazyLine"})
    BOOST_TEST(!is_made("tests/language/lazy_copies.mq5", array), array);

  const auto is_made_in = [&](std::string_view globals, std::string_view code) {
    const std::string source = fmt::format(
        "input int N = 5; double sum; {} double OnTester() {{ return sum; }} void OnTick() {{ {} }}", globals, code);
    return is_made(scratch_file("Copy.mq5", source), "a");
  };
  const std::string copy = "CopyClose(_Symbol, 0, 0, 50, a);", local = "double a[]; " + copy;
  BOOST_TEST(!is_made_in("", local + "sum += a[N];"));
  BOOST_TEST(is_made_in("double a[];", "sum += a[N];" + copy));
  BOOST_TEST(!is_made_in("double a[];", "ArrayFree(a);" + copy + "sum += a[N];"));
  BOOST_TEST(is_made_in("double a[]; void OnTimer() { a[N] = 1; }", "ArrayFree(a);" + copy + "sum += a[N];"));
  BOOST_TEST(is_made_in("", local + "Sleep(60000); sum += a[N];"));

  const std::string scan = "for (int i = 0; i < N; i++) ", unshared = "sum += a[i] * PositionsTotal();";
  BOOST_TEST(!is_made_in("", local + scan + unshared));
  BOOST_TEST(is_made_in("", local + "for (int turn = 0; turn < N; turn++) " + scan + unshared));
  BOOST_TEST(is_made_in("", local + "double all = 0; " + scan + "all += a[i]; sum += all * PositionsTotal();"));
  BOOST_TEST(is_made_in("int rsi = iRSI(_Symbol, 0, 9, PRICE_CLOSE);",
                        "double a[]; CopyBuffer(rsi, 0, 0, 50, a);" + scan + unshared));
}

BOOST_AUTO_TEST_CASE(the_ir_of_every_test_ea_and_language_program_is_sound_after_every_stage) {
  for (const char* folder : {"tests/experts", "tests/language"}) {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      if (entry.path().extension() != ".mq5") continue;
      BOOST_TEST_INFO(entry.path());
      BOOST_CHECK_NO_THROW(dumps_of(entry.path(), 10));
      ++count;
    }
    BOOST_TEST(count > 0);
  }
}

// An excerpt is a fenced block that names its stage after the language. A line of "..." stands for lines left out.
BOOST_AUTO_TEST_CASE(the_excerpts_in_the_manual_are_real) {
  const std::string example = "docs/examples/Momentum.mq5", page = sweepcl::read_file("docs/compiler.md");
  std::map<std::string, std::string> texts = {{"source", without_indents(sweepcl::read_file(example))}};
  for (const auto& [stage, text] : dumps_of(example)) texts[stage] = without_indents(text);

  std::set<std::string> quoted;
  const std::vector<std::string_view> pieces = sweepcl::split(page, "```");
  for (size_t i = 1; i < pieces.size(); i += 2) {
    std::string_view excerpt = pieces[i];
    const std::vector<std::string_view> words = sweepcl::split(sweepcl::take_line(excerpt), " ");
    if (words.size() < 2) continue;
    const std::string& text = texts.at(*quoted.emplace(words[1]).first);
    const std::string lines = without_indents(excerpt);
    size_t at = 0;
    for (const std::string_view run : sweepcl::split(lines, "...")) {
      at = text.find(run, at);
      BOOST_TEST_REQUIRE(at != std::string::npos, words[1] << " lacks, or has out of order:" << run);
      at += run.size() - 1;
    }
  }
  for (const char* stage : {"source", "checked", "cloned", "simplified", "scout", "opencl"})
    BOOST_TEST(quoted.contains(stage), stage << " is quoted");
}

BOOST_AUTO_TEST_SUITE_END()

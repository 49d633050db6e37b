// The language: what programs compute, and how wrong or unsupported ones are refused.
#include "compiler/compile.hpp"
#include "support/fixtures.hpp"

using namespace tests;
using sweepcl::compiler::compile;

namespace {

std::string refusal(const std::string& source) {
  return error_of([&] { compile(scratch_file("EA.mq5", source), {}); });
}

std::string in_tick(const std::string& statements) {
  return "#include <Trade\\Trade.mqh>\nCTrade trade;\nvoid OnTick() { " + statements + " }";
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(compiler)

BOOST_AUTO_TEST_CASE(every_check_in_the_language_programs_holds) {
  int programs = 0;
  for (const auto& entry : std::filesystem::directory_iterator("tests/language")) {
    if (entry.path().extension() != ".mq5") continue;

    // A full build takes long, so only the programs whose results a driver's optimiser could change have one.
    const bool tests_driver =
        std::set<std::string>{"arrays", "numbers", "pointers", "recursion", "strings"}.contains(entry.path().stem());
    for (const Options& tuning :
         {Options{{"build", tests_driver ? "full" : "quick"}}, Options{{"inline-budget", "0"}, {"build", "quick"}}}) {
      BOOST_TEST_INFO(entry.path() << " gives the line of its first failed check");
      BOOST_TEST(
          run("test", entry.path().string(), tuning + Options{{"bars", synthetic_bars({1, 400})}}).cell("Custom") ==
          "-1.000000");
    }
    ++programs;
  }
  BOOST_TEST(programs > 0);
  BOOST_TEST(
      run("test", "tests/language/numbers.mq5", {{"bars", synthetic_bars()}, {"input", "One=2"}}).cell("Custom") ==
      "14.000000");
}

// Were `closes` a memo's own array, it would have no room yet when it is cleared, and `counts` would be overwritten.
BOOST_AUTO_TEST_CASE(clearing_a_global_array_before_it_is_refilled_touches_no_other) {
  const std::string path = scratch_file("Cleared.mq5", R"(
    input int Bars_ = 50, Place = 3;
    double closes[], counts[], lowest;
    void OnInit() { ArrayResize(counts, 100); for (int i = 0; i < 100; i++) counts[i] = i; }
    void OnTick() {
      ArrayInitialize(closes, 7);
      if (CopyClose(_Symbol, _Period, 1, Bars_, closes) <= 0) return;
      ArraySort(closes);
      double close = closes[Place];
      if (PositionsTotal() == 0) lowest = close;
    }
    double OnTester() { double sum = 0; for (int i = 0; i < 100; i++) sum += counts[i]; return lowest > 0 ? sum : 0; })");
  BOOST_TEST(run("test", path, {{"bars", synthetic_bars({1, 400})}, {"build", "quick"}}).cell("Custom") ==
             "4950.000000");
}

BOOST_AUTO_TEST_CASE(an_error_shows_file_line_and_caret) {
  BOOST_TEST(refusal("// ñ\nvoid OnTick()\n{\n\tint é = lots;\n}") ==
             scratch_path("EA.mq5") + ":4:10: unknown name 'lots'\n\tint é = lots;\n\t        ^");
}

BOOST_AUTO_TEST_CASE(wrong_programs_are_refused) {
  for (const auto& [source, message] : std::vector<std::pair<std::string, std::string>>{
           {in_tick("int a = 1 }"), "expected ';' before '}'"},
           {in_tick("int a; double a;"), "'a' is already declared"},
           {in_tick("trade.Buy();"), "no form of 'Buy' takes ()"},
           {in_tick("double a = Ask;"), "that is MQL4"},
           {in_tick("double a = 1.5 % 2;"), "'%' cannot be applied to double and int"},
           {in_tick("int n = 2; double a[n];"), "a constant is needed"},
           {in_tick("break;"), "not inside a loop"},
           {in_tick("Print('ab');"), "a string needs double quotes"},
           {in_tick("Print(\"ab);"), "never closed"},
           {in_tick("Print(__bar_close(99999));"), "unknown function '__bar_close'"},
           {"input int N = 1;\nvoid OnTick() { N = 2; }", "cannot be changed"},
           {"input bool On = false;\nvoid OnTick() { if(On) missing(); }", "unknown function 'missing'"},
           {"void F(long a, int b) {} void F(int a, long b) {} void OnTick() { F(1, 1); }", "more than one form"},
           {"struct S { S inner; }; void OnTick() {}", "unknown type 'S'"},
           {"stray\n" + in_tick(""), "EA.mq5:1:1: expected a name after 'stray'"},
           {"#ifdef A\nvoid OnTick() {}", "no #endif"},
           {"#include \"absent.mqh\"", "cannot find \"absent.mqh\""},
           {"void OnStart() {}", "a script, not an expert advisor"},
           {"", "has no OnTick"}}) {
    BOOST_TEST(contains(refusal(source), message));
  }
}

BOOST_AUTO_TEST_CASE(what_follows_the_name_of_an_included_file_is_source) {
  scratch_file("open.mqh", "#define KIND Open\nclass Open { public: int n; }");
  BOOST_TEST(refusal("#include \".\\open.mqh\"; KIND one; // a class\nvoid OnTick() { one.n++; }") == "no error");
  BOOST_TEST(refusal("#include <Trade\\Trade.mqh> CTrade trade;\nvoid OnTick() { trade.Buy(1); }") == "no error");
  BOOST_TEST(contains(refusal("#include <Object.mqh> int = 1;\nvoid OnTick() {}"), "EA.mq5:1:"));
}

BOOST_AUTO_TEST_CASE(unsupported_features_are_refused_by_name) {
  for (const auto& [source, feature] : std::vector<std::pair<std::string, std::string>>{
           {in_tick("CTrade many[]; ArrayResize(many, 1); CTrade *one = &many[0]; one.Buy(1);"),
            "a pointer to an element"},
           {"#property tester_file \"lots.csv\"\n" + in_tick("trade.Buy(FileOpen(\"lots.csv\", FILE_READ));"),
            "the files of #property tester_file"},
           {"#resource \"lots.bin\" as double lots[]\n" + in_tick("trade.Buy(lots[0]);"), "#resource as a variable"},
           {"class Tree { public: Tree parts[]; }; Tree tree;\n" + in_tick("trade.Buy(ArraySize(tree.parts));"),
            "a class that holds an array of itself"},
           {"struct P pack(8) { long n; }; union U { P p; }; struct S { U u; }; S s;\n" + in_tick(""),
            "the layout of a structure with 'pack'"},
           {in_tick("trade.Buy(StringLen((string)&trade));"), "the number of a pointer"},
           {"matrix weights;\n" + in_tick("trade.Buy(weights[0][0]);"), "matrices and vectors"},
           {"#include <Expert/Expert.mqh>\nCExpert expert;\nvoid OnTick() { expert.OnTick(); }",
            "the include <Expert/Expert.mqh>"},
           {"#include <Mine/A.mqh>\n#include <Mine/B.mqh>\nvoid OnTick() {}", "the include <Mine/B.mqh>"}}) {
    BOOST_TEST(contains(refusal(source), "not supported: " + feature));
  }
}

BOOST_AUTO_TEST_CASE(every_obstacle_that_is_reached_is_named_at_once) {
  const std::string message =
      refusal(in_tick("if(DatabaseOpen()) OnnxRun();\nif(!MQLInfoInteger(MQL_TESTER)) CryptEncode();\n"
                      "vector v;\ntrade.Buy(lots);"));
  for (const char* part : {"databases (DatabaseOpen; hide it", "ONNX", "(vector; use arrays)", "unknown name 'lots'"})
    BOOST_TEST(contains(message, part));
  BOOST_TEST(!contains(message, "encryption"));
}

BOOST_AUTO_TEST_CASE(check_tells_what_does_nothing_and_what_it_assumes) {
  const Run result = run("check", scratch_file("EA.mq5", "#include <Canvas/Canvas.mqh>\n" + in_tick(R"(
    ObjectCreate(0, "line", OBJ_HLINE, 0, 0, 1); Print(ChartGetInteger(0, CHART_SCALE));
    if(ObjectFind(0, "line") < 0) trade.Buy(1);)") + "void Unused() { Comment(1); }"),
                         {});
  BOOST_TEST(contains(result.summary, "these do nothing in a sweep: ObjectCreate, Print\n"));
  BOOST_TEST(contains(result.notes, "EA.mq5:6: the result may depend on this: no chart object exists"));
  BOOST_TEST(!contains(result.notes, "there is no chart"));
  BOOST_TEST(contains(run("check", scratch_file("EA.mq5", "void Unused() { missing(); }\nvoid OnTick() {}"), {}).notes,
                      "unknown function 'missing' (ignored"));
}

BOOST_AUTO_TEST_CASE(what_only_some_passes_reach_ends_only_those) {
  const std::string path = scratch_file("EA.mq5", R"(
    #import "user32.dll"
    int Beep();
    #import
    input int Fault = 3;
    double OnTester() {
      if(Fault == 1) OnnxRun();
      int file = FileOpen("a", FILE_READ | FILE_WRITE);
      if(Fault == 2) FileWrite(file, 1);
      if(Fault == 3) return user32::Beep();
      return 5 + FileReadNumber(file);
    })");
  const auto with = [&](const char* input) { return run("test", path, {{"model", "math"}, {"input", input}}); };
  const Run result = with("Fault=0");
  BOOST_TEST(result.cell("Custom") == "5.000000");
  BOOST_TEST(contains(result.notes, "EA.mq5:7: a pass fails if other inputs"));
  BOOST_TEST(contains(error_of([&] { with("Fault=1"); }), "EA.mq5:7: not supported: ONNX"));
  BOOST_TEST(
      contains(run("check", path, {}).notes, "EA.mq5:10: a pass fails if it runs this line: not supported: #import"));
  BOOST_TEST(contains(error_of([&] { with("Fault=3"); }), "EA.mq5:10: not supported: #import (Beep cannot run"));
  BOOST_TEST(contains(error_of([&] { with("Fault=2"); }), "EA.mq5:11: not supported: reading a file that the pass"));
}

BOOST_AUTO_TEST_CASE(a_test_shows_what_the_ea_prints) {
  const std::string path = scratch_file("EA.mq5", in_tick(R"(
    static int ticks = 0;
    trade.Buy(1e9);
    Print("é ", ++ticks, " ", 2.0, " ", true, " ", ChartGetInteger(0, CHART_SCALE), " ", trade.ResultRetcodeDescription());
    Alert(TimeCurrent());)") + "void OnDeinit(const int reason) { PrintFormat(\"%05.1f\", 2.5); }");
  const Options options = {{"bars", synthetic_bars({1, 300})}, {"from", "2020.01.07"}, {"log-lines", "2"}};
  const std::string notes = run("test", path, options).notes;
  BOOST_TEST(contains(notes,
                      "2020.01.07 00:00:00   é 1 2.0 true ? invalid volume\n"
                      "2020.01.07 00:00:00   Alert: 2020.01.07 00:00:00\n"
                      "note: the EA's log is cut here, at --log-lines 2\n"));
  BOOST_TEST(contains(notes, "   002.5\n"));
  BOOST_TEST(!contains(notes, "é 2"));
}

BOOST_AUTO_TEST_CASE(there_is_no_reason_for_ending_until_on_deinit) {
  const std::string path = scratch_file("EA.mq5", R"(
    int at_start, at_tick;
    int OnInit() { at_start = UninitializeReason(); return 0; }
    void OnTick() { at_tick = _UninitReason; }
    void OnDeinit(const int reason) { Print("reasons ", at_start, at_tick, reason, UninitializeReason()); })");
  BOOST_TEST(
      contains(run("test", path, {{"bars", synthetic_bars({1, 150})}, {"build", "quick"}}).notes, "reasons 0011"));
}

BOOST_AUTO_TEST_CASE(an_indicator_that_is_only_listed_cannot_refuse_an_ea) {
  scratch_file("Broken.mq5",
               "int OnCalculate(const int a, const int b, const int c, const double &d[]) { return nothing; }");
  const auto warnings_of = [](const std::string& name) {
    const std::string source =
        "#property tester_indicator \"Broken.ex5\"\ninput int Kind;\nint OnInit() { return iCustom(NULL, 0, " + name +
        "); } void OnTick() {}";
    return sweepcl::joined(compile(scratch_file("EA.mq5", source), {}).warnings, "\n");
  };
  scratch_file("Whole.mq5", "int OnCalculate(const int a, const int b, const int c, const double &d[]) { return a; }");
  BOOST_TEST(warnings_of("\"Whole\"").empty());
  BOOST_TEST(contains(warnings_of("\"Kind\" + (string)Kind"), "the run fails if this indicator is asked for"));
  BOOST_TEST(contains(error_of([&] { warnings_of("\"Broken\""); }), "unknown name 'nothing'"));
}

BOOST_AUTO_TEST_CASE(the_terminals_library_is_asked_for_where_it_is_needed) {
  BOOST_TEST(contains(refusal("#include <Expert/Expert.mqh>\nCExpert robot; void OnTick() { robot.OnTick(); }"),
                      "File > Open Data Folder"));
}

BOOST_AUTO_TEST_CASE(misused_pointers_end_the_pass) {
  const std::string path = scratch_file("EA.mq5", R"(
    input int Fault = 0;
    class A { public: int n; };
    class B : public A {};
    void OnTick() {
      A *stale = new A;
      delete stale;
      A *fresh = new A;
      if(Fault == 0) stale.n = 1;
      if(Fault == 1) { B *b = fresh; }
    })");
  int fault = 0;
  for (const char* message : {"EA.mq5:9: invalid pointer access", "EA.mq5:10: incorrect casting of pointers"}) {
    const std::string input = fmt::format("Fault={}", fault++);
    BOOST_TEST(contains(error_of([&] {
                          run("test", path, {{"bars", synthetic_bars({1, 150})}, {"input", input}});
                        }),
                        message));
  }
}

BOOST_AUTO_TEST_CASE(logging_drawing_and_unreached_code_cost_nothing) {
  const std::string plain = in_tick("trade.Buy(1);");
  const std::string chatty = in_tick("trade.Buy(1); Draw(\"at \" + TimeToString(TimeCurrent()));") + R"(
    void Draw(string text) {
      for(int i = ObjectsTotal(0) - 1; i >= 0; i--) if(StringLen(ObjectName(0, i)) > 3) ObjectDelete(0, text);
      Print(text, trade.ResultRetcodeDescription(), GetTickCount());
    }
    void OnTimer() { Comment(StringFormat("%d", PositionsTotal())); }
    void OnTradeTransaction(const MqlTradeTransaction &a, const MqlTradeRequest &b, const MqlTradeResult &c) {}
    void Unreached() { FileOpen("a", 0); })";
  BOOST_TEST((compile(scratch_file("EA.mq5", chatty), {}).source == compile(scratch_file("EA.mq5", plain), {}).source));
}

BOOST_AUTO_TEST_CASE(a_global_that_each_tick_sets_before_it_reads_is_no_part_of_a_pass) {
  const auto size_with = [](const std::string& statements) {
    return compile(scratch_file("EA.mq5", "double first, second;\n" + in_tick(statements)), {}).variables_size;
  };
  const std::string sets = "first = iClose(NULL, 0, 1); second = iOpen(NULL, 0, 1);";
  const std::string reads = "if(first > second) trade.Buy(1);";
  BOOST_TEST(size_with(sets + reads) < size_with(reads + sets));
}

BOOST_AUTO_TEST_CASE(a_comment_built_at_run_time_earns_a_warning) {
  const Run result = run(
      "check",
      scratch_file("EA.mq5", in_tick("trade.Buy(1, NULL, 0, 0, 0, \"n\" + IntegerToString(PositionsTotal()));")), {});
  BOOST_TEST(contains(result.notes, "EA.mq5:3: an order comment is built at run time"));
}

BOOST_AUTO_TEST_CASE(source_reads_alike_in_each_encoding) {
  const auto text_in = [](const std::string& bytes, int code_page) {
    const auto program = compile(scratch_file("EA.mq5", bytes), {{}, code_page});
    return program.strings.text(program.inputs.at(0).initial);
  };
  const auto with = [](const std::string& text) { return "input string S = \"" + text + "\";\r\nvoid OnTick() {}"; };
  BOOST_TEST(text_in(with("é€"), 1252) == "é€");
  BOOST_TEST(text_in("\xEF\xBB\xBF" + with("é€"), 1252) == "é€");
  BOOST_TEST(text_in(sweepcl::encode_utf16(with("é€")), 1252) == "é€");
  BOOST_TEST(text_in(sweepcl::encode_utf16(with("é€")).substr(2), 1252) == "é€");
  BOOST_TEST(text_in(with("\xE9\x80"), 1252) == "é€");
  BOOST_TEST(text_in(with("\xE4\xE0"), 1251) == "да");
  BOOST_TEST(text_in(with("\x95\x5C"), 932) == "表");
}

BOOST_AUTO_TEST_CASE(includes_are_found_as_on_windows_and_read_once) {
  scratch_file("Include/My/Sizes.mqh", "int input Size = 3;");
  const std::string path =
      scratch_file("EA.mq5", "#include <my\\SIZES.mqh>\n#include \"Include\\\\My\\\\Sizes.mqh\"\nvoid OnTick() {}");
  BOOST_TEST(compile(path, {{scratch_path("Include")}}).inputs.size() == 1);
}

BOOST_AUTO_TEST_CASE(an_ea_in_a_data_folder_finds_its_includes) {
  scratch_file("Terminal/MQL5/Include/My/Sizes.mqh", "input int Size = 3;");
  scratch_file("Terminal/MQL5/Include/Trade/Trade.mqh", "SweepCL's own comes first");
  scratch_file("Terminal/MQL5/Include/Generic/HashMap.mqh", "input int Capacity = 3;");
  const std::string source = "#include <My/Sizes.mqh>\n#include <Generic/HashMap.mqh>\n" + in_tick("");
  BOOST_TEST(compile(scratch_file("Terminal/MQL5/Experts/Mine/EA.mq5", source), {}).inputs.size() == 2);
  BOOST_TEST(
      contains(error_of([&] { compile(scratch_file("Terminal/EA.mq5", source), {}); }), "the include <My/Sizes.mqh>"));
}

BOOST_AUTO_TEST_CASE(a_terminals_control_gets_our_version_of_its_neighbour) {
  scratch_file("Include/Controls/Rect.mqh", "SweepCL's own comes first");
  scratch_file("Include/Controls/Dial.mqh", "#include \"Rect.mqh\"\nCRect face;");
  const std::string path = scratch_file("EA.mq5", "#include <Controls/Dial.mqh>\nvoid OnTick() {}");
  BOOST_TEST(error_of([&] { compile(path, {{scratch_path("Include")}}); }) == "no error");
}

BOOST_AUTO_TEST_CASE(a_compiled_program_is_refused_whatever_its_name) {
  const std::string bytes("EX5\x02\x00\x00\x91\x00\x07", 9);
  BOOST_TEST(contains(error_of([&] { compile(scratch_file("EA.ex5", bytes), {}); }), "needs its .mq5 source"));
  BOOST_TEST(contains(refusal(bytes), "compiled .ex5"));
}

BOOST_AUTO_TEST_CASE(monstrous_source_is_refused_and_does_not_crash) {
  BOOST_TEST(contains(refusal(in_tick("int a = " + repeated("(", 50000))), "nested more than"));
  BOOST_TEST(contains(refusal(in_tick("int a = 1" + repeated("+1", 50000) + ";")), "nested more than"));
  BOOST_TEST(contains(refusal(in_tick(repeated("{", 50000))), "nested more than"));
  std::string macros = "#define M0 1\n";
  for (int i = 1; i <= 40; ++i) {
    macros += fmt::format("#define M{0} M{1} M{1}\n", i, i - 1);
  }
  BOOST_TEST(contains(refusal(macros + "M40"), "macros expand to more than"));
}

BOOST_AUTO_TEST_SUITE_END()

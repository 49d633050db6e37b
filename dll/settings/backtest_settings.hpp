// The settings of a backtest, which test, verify, optimize and walk-forward take. setting.hpp says how to read a
// declaration.
#pragma once

#include "market/rates.hpp"
#include "settings/setting.hpp"

namespace sweepcl::setting {

// ---- The EA

inline constexpr Optional kExpert{
    InputFile{}, {.name = "expert", .placeholder = "FILE", .help = "The EA's .mq5 source", .effect = Effect::Indirect}};
inline constexpr Defaulted kInlineBudget{
    Whole<std::int64_t>(0, 100'000),
    {.name = "inline-budget",
     .placeholder = "N",
     .help =
         "How many statements OnTick may grow to as its calls are inlined; more is slower to build, and may run faster",
     .initial = "4000",
     .effect = Effect::None}};
inline constexpr auto kExpertGroup = group_of(kExpert, kInlineBudget);

// ---- The EA's inputs

inline constexpr Optional kSet{InputFile{},
                               {.name = "set",
                                .placeholder = "FILE",
                                .help = "Inputs and ranges from a .set file of MetaTrader 5 or 4",
                                .effect = Effect::Indirect}};
inline constexpr Optional kIni{
    InputFile{},
    {.name = "ini",
     .placeholder = "FILE",
     .help = "The EA, settings and inputs from a Strategy Tester's .ini; anything else given wins",
     .effect = Effect::Indirect}};
inline constexpr Repeated kInput{Text{},
                                 {.name = "input",
                                  .placeholder = "NAME=VALUE",
                                  .help = "An input's value, or its range as start:step:stop; wins over --set",
                                  .effect = Effect::Indirect}};
inline constexpr auto kInputGroup = group_of(kSet, kIni, kInput);

// ---- Dates and modelling

inline constexpr auto kGapFillNames =
    std::to_array<Named<GapFill>>({{"level", GapFill::Level}, {"market", GapFill::Market}});

inline constexpr Optional kFrom{DateAndTime{},
                                {.name = "from",
                                 .placeholder = "DATE",
                                 .help = "Start of the test, included",
                                 .otherwise = "after 100 bars, once the EA's indicators have settled",
                                 .effect = Effect::Value}};
inline constexpr Optional kTo{DateAndTime{},
                              {.name = "to",
                               .placeholder = "DATE",
                               .help = "End of the test, not included",
                               .otherwise = "the end of the prices",
                               .effect = Effect::Value}};
inline constexpr Optional kPeriod{TimeframeName{},
                                  {.name = "period",
                                   .placeholder = "TIMEFRAME",
                                   .help = "The chart's timeframe, M1 to MN1",
                                   .otherwise = "that of the bars",
                                   .effect = Effect::Value}};
inline constexpr Optional kModel{
    Choice(kModelNames),
    {.name = "model",
     .help = "When OnTick runs: at each bar's open, at its four prices, on generated or real ticks, or never",
     .otherwise = "as often as the prices allow",
     .effect = Effect::Value}};
inline constexpr Optional kSpread{SpecificationTerm("SYMBOL_SPREAD"),
                                  {.name = "spread",
                                   .placeholder = "POINTS",
                                   .help = "A fixed spread for the chart's symbol",
                                   .otherwise = "the spreads in the file",
                                   .effect = Effect::Value}};
inline constexpr Defaulted kGapFill{
    Choice(kGapFillNames),
    {.name = "gap-fill",
     .help = "Where an order fills if a bar opens beyond it: at its level, as in MetaTrader, or at the market",
     .initial = "level",
     .effect = Effect::Value}};
inline constexpr Optional kDelay{
    DelayAmount{},
    {.name = "delay",
     .placeholder = "MS|random",
     .help = "How long each of the EA's requests takes, while the price moves on; random:SEED picks other delays",
     .otherwise = "no delay",
     .effect = Effect::Value}};
inline constexpr Optional kSlippage{
    Whole(0, 1 << 20),
    {.name = "slippage",
     .placeholder = "POINTS",
     .help = "How much worse than the quote market orders, stop orders and stop losses fill",
     .otherwise = "none",
     .effect = Effect::Value}};
inline constexpr Switch kCoarseBars{
    {.name = "coarse-bars",
     .help = "Accept daily bars among hourly ones, and bars longer than M1 for every-tick or an .ini's 1 minute OHLC",
     .effect = Effect::None}};
inline constexpr auto kTestGroup =
    group_of(kFrom, kTo, kPeriod, kModel, kSpread, kGapFill, kDelay, kSlippage, kCoarseBars);

// ---- The symbol and the account. A flag overrides the specification, so none of these has a fixed default.

inline constexpr Repeated kSpec{InputFile{},
                                {.name = "spec",
                                 .placeholder = "FILE",
                                 .help = "A symbol's and the account's specification; the other settings override it",
                                 .effect = Effect::FileContents}};
inline constexpr Repeated kTerm{
    Text{},
    {.name = "term",
     .placeholder = "NAME=VALUE",
     .help = "One line of a specification, such as SYMBOL_SWAP_LONG=-7.5; start with GBPUSD: for that symbol",
     .effect = Effect::Value}};
inline constexpr Optional kSymbol{SpecificationTerm("SYMBOL_NAME"),
                                  {.name = "symbol",
                                   .placeholder = "NAME",
                                   .help = "The chart's symbol",
                                   .otherwise = "from the first file of prices",
                                   .effect = Effect::Indirect}};
inline constexpr Optional kDigits{Whole(0, kMostDigits),
                                  {.name = "digits",
                                   .placeholder = "N",
                                   .help = "Decimals in a price",
                                   .otherwise = "as in the prices",
                                   .effect = Effect::Value}};
inline constexpr Optional kContractSize{
    SpecificationTerm("SYMBOL_TRADE_CONTRACT_SIZE"),
    {.name = "contract-size",
     .placeholder = "X",
     .help = "Units in a lot",
     .otherwise = "the usual for the symbol's name, such as 100000 for a currency pair",
     .effect = Effect::Value}};
inline constexpr Optional kTickValue{SpecificationTerm("SYMBOL_TRADE_TICK_VALUE"),
                                     {.name = "tick-value",
                                      .placeholder = "X",
                                      .help = "What one tick earns on one lot, in the deposit currency",
                                      .effect = Effect::Value}};
inline constexpr Optional kConversion{
    RateOrFile{},
    {.name = "conversion",
     .placeholder = "RATE|FILE",
     .help = "Deposit currency for one unit of the profit currency, or bars of a pair of the two",
     .effect = Effect::FileContents}};
inline constexpr Optional kDeposit{SpecificationTerm("ACCOUNT_BALANCE"),
                                   {.name = "deposit",
                                    .placeholder = "X",
                                    .help = "The initial deposit",
                                    .otherwise = "as in --spec, or else 10000",
                                    .effect = Effect::Indirect}};
inline constexpr Optional kCurrency{SpecificationTerm("ACCOUNT_CURRENCY"),
                                    {.name = "currency",
                                     .placeholder = "CODE",
                                     .help = "The deposit's currency",
                                     .otherwise = "USD, or the currency that an index, a coin or a share is priced in",
                                     .effect = Effect::Indirect}};
inline constexpr Optional kLeverage{SpecificationTerm("ACCOUNT_LEVERAGE", "1:"),
                                    {.name = "leverage",
                                     .placeholder = "N",
                                     .help = "The account's leverage, as 100 or 1:100",
                                     .otherwise = "as in --spec, or else 1:100",
                                     .effect = Effect::Indirect}};
inline constexpr Optional kCommission{
    SpecificationTerm("COMMISSION_PER_LOT"),
    {.name = "commission",
     .placeholder = "X",
     .help = "The commission on each lot, on entry and again on exit, in the deposit currency",
     .effect = Effect::Value}};
inline constexpr Switch kNetting{{.name = "netting",
                                  .help = "Hold one net position in each symbol",
                                  .otherwise = "hedging",
                                  .effect = Effect::Value}};
inline constexpr auto kTermGroup = group_of(kSpec, kTerm, kSymbol, kDigits, kContractSize, kTickValue, kConversion,
                                            kDeposit, kCurrency, kLeverage, kCommission, kNetting);

// ---- Limits and speed

inline constexpr Defaulted kLoopLimit{
    Whole<std::int64_t>(1, std::int64_t{1} << 50),
    {.name = "loop-limit",
     .placeholder = "STEPS",
     .help = "Turns of loops after which one call of OnTick, or of another handler, counts as endless",
     .initial = "10000000",
     .effect = Effect::Value}};
inline constexpr Optional kTableMemory{
    Megabytes(1 << 20),
    {.name = "table-memory",
     .placeholder = "MB",
     .help = "Device memory for indicators' values; a sweep that needs more goes in parts",
     .effect = Effect::None}};
inline constexpr Optional kTickMemory{
    Megabytes(1 << 20),
    {.name = "tick-memory",
     .placeholder = "MB",
     .help = "Device memory for real ticks; if there are more, they are loaded in parts",
     .effect = Effect::None}};
// Shortcuts::parse reads this text.
inline constexpr Defaulted kShortcuts{
    Text{},
    {.name = "shortcuts",
     .placeholder = "LIST",
     .help =
         "Which ways of skipping needless work to use: all, none, or names between commas; the results are the same",
     .initial = "all",
     .effect = Effect::None}};
inline constexpr Switch kCountShortcuts{
    {.name = "count-shortcuts", .help = "Say how much each of those ways has skipped", .effect = Effect::None}};
inline constexpr Optional kLaunchSize{
    Whole<std::int64_t>(1, 1 << 24),
    {.name = "launch-size",
     .placeholder = "N",
     .help = "Give the device this much work at a time, to check that the results do not depend on it",
     .effect = Effect::None}};
inline constexpr auto kBuildNames = std::to_array<Named<BuildEffort>>({{"auto", BuildEffort::Auto},
                                                                       {"quick", BuildEffort::Quick},
                                                                       {"full", BuildEffort::Full},
                                                                       {"lean", BuildEffort::Lean}});
inline constexpr Defaulted kBuild{
    Choice(kBuildNames),
    {.name = "build",
     .help = "Whether the kernels are quick to build or fast to run; by default the job's size decides",
     .initial = "auto",
     .effect = Effect::None}};
inline constexpr auto kLimitGroup =
    group_of(kBuild, kLoopLimit, kTableMemory, kTickMemory, kShortcuts, kCountShortcuts, kLaunchSize);

// ---- Only check shows the compiler's work

inline constexpr Optional kDumpIr{
    Text{},
    {.name = "dump-ir",
     .placeholder = "STAGE",
     .help = "Print the EA as the compiler holds it after this stage, or after each with all",
     .effect = Effect::None}};
inline constexpr auto kDumpGroup = group_of(kDumpIr);

// ---- Only test keeps what the EA prints

inline constexpr Defaulted kLogLines{Whole(0, 100'000),
                                     {.name = "log-lines",
                                      .placeholder = "N",
                                      .help = "How many of the lines that the EA prints are shown",
                                      .initial = "1000",
                                      .effect = Effect::None}};
inline constexpr auto kLogGroup = group_of(kLogLines);

// ---- The verdict

inline constexpr Switch kRobustness{
    {.name = "robustness",
     .help = "Say whether the result shows an edge or only luck, as an .html report does",
     .effect = Effect::None}};
inline constexpr Optional kWiderSpread{
    Whole(1, kWidestSpread),
    {.name = "wider-spread",
     .placeholder = "POINTS",
     .help = "What the verdict adds to every spread, to see whether the profit survives",
     .otherwise = "the mean spread",
     .effect = Effect::None}};
inline constexpr Defaulted kSeed{Whole<std::uint64_t>(0, INT64_MAX),
                                 {.name = "seed",
                                  .placeholder = "N",
                                  .help = "The seed of the random numbers of a search and of the verdict",
                                  .initial = "1",
                                  .effect = Effect::Value}};
inline constexpr Optional kShuffles{
    Whole(20, 10'000),
    {.name = "shuffles",
     .placeholder = "N",
     .help = "Test the winner on this many shuffles of the bars, even where the verdict is clear without them",
     .otherwise = "up to 100, until the answer is clear",
     .effect = Effect::None}};
inline constexpr Defaulted kRuin{RealNumber(0.01, 100),
                                 {.name = "ruin",
                                  .placeholder = "PERCENT",
                                  .help = "The share of the deposit whose loss the verdict counts as ruin",
                                  .initial = "50",
                                  .effect = Effect::None}};
inline constexpr Optional kChallenge{
    ChallengeTerms{},
    {.name = "challenge",
     .placeholder = "TARGET,DAILY,TOTAL[,DAYS]",
     .help = "Say how often the winner would have passed a prop firm's challenge, such as 10,5,10,30",
     .effect = Effect::None}};
inline constexpr Defaulted kDayStart{
    TimeOfDay{},
    {.name = "day-start",
     .placeholder = "TIME",
     .help = "When a day starts on the broker's clock, for the daily loss, the stagnation and a challenge",
     .initial = "00:00",
     .effect = Effect::Value}};
inline constexpr auto kVerdictGroup =
    group_of(kRobustness, kWiderSpread, kSeed, kShuffles, kRuin, kChallenge, kDayStart);

// ---- The winner's own results

inline constexpr Optional kDeals{Text{},
                                 {.name = "deals",
                                  .placeholder = "FILE",
                                  .help = "Write the winner's deals, as .csv or .json",
                                  .effect = Effect::None}};
inline constexpr Optional kEquity{Text{},
                                  {.name = "equity",
                                   .placeholder = "FILE",
                                   .help = "Write the winner's equity day by day, as .csv or .json",
                                   .effect = Effect::None}};
inline constexpr auto kWinnerGroup = group_of(kDeals, kEquity);

// ---- verify

inline constexpr Optional kReport{InputFile{},
                                  {.name = "report",
                                   .placeholder = "FILE",
                                   .help = "The report that MetaTrader's tester saved for this EA, as HTML or .xlsx",
                                   .effect = Effect::FileContents}};
inline constexpr auto kVerifyGroup = group_of(kReport);

}  // namespace sweepcl::setting

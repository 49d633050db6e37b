// Optimises an EA, saves its best passes for the Strategy Tester, and opens the report. With no EA named, it repeats
// what the tester was last started with, and any input that is filled in wins over the tester's setting.
#property description "Optimises what the Strategy Tester last ran, or an EA's source over the ranges of a .set file."
#property script_show_inputs

#include <SweepCL/Sweep.mqh>
#include <SweepCL/TesterSettings.mqh>

#import "shell32.dll"
int ShellExecuteW(long window, string verb, string file, string arguments, string folder, int show);
#import

#define SHOW_NORMALLY 1

input group "The test (empty, 0 or 1970: as in the tester)"
input string         Expert     = "";                      // The EA's source, in MQL5\Experts
input string         Ranges     = "SweepCL-EmaCross.set";  // If an EA is named: its .set file, in MQL5\Profiles\Tester
input ENUM_SCL_MODEL Model      = SCL_MODEL_OPEN;          // If an EA is named: the modelling
input datetime       From       = 0;                       // Start
input datetime       To         = 0;                       // End, not included
input string         Forward    = "";                      // Forward period: 1/2, 1/3, 1/4 or its first date
input string         Delay      = "";                      // Delay: milliseconds, random or random:SEED
input double         Deposit    = 0;                       // Deposit
input string         Criterion  = "";                      // Criterion, as on the command line
input string         Search     = "";                      // Search: complete, genetic or random

input group "What the tester does not save"
input double         Commission = 0;                       // Commission for a lot
input int            Slippage   = 0;                       // Slippage, in points
input string         Others     = "";                      // Other symbols that the EA uses, between commas
input string         Budget     = "";                      // A search's budget: 5000, 2% or 30s
input string         Constraint = "";                      // Condition on the inputs: Fast < Slow
input string         Filter     = "";                      // Condition on the results: Trades >= 100
input string         Settings   = "";                      // Further settings: name=value; name=value
input string         Device     = "auto";                  // Device: cpu, gpu, auto or an index

input group "Walk-forward"
input int            TrainDays  = 0;                       // Days to optimise on (0: no walk-forward)
input int            TradeDays  = 0;                       // Days that each winner then trades
input bool           Anchored   = false;                   // Optimise from the start each time

input group "Results"
input int            Keep       = 5;                       // How many .set files to save
input bool           Report     = true;                    // Give the verdict, and open the report

// The prices that the sweep needs, and the name that its results get.
struct Plan
{
   string          ini, expert, symbol;
   ENUM_TIMEFRAMES period;
   ENUM_SCL_MODEL  model;
   datetime        from, to;
   double          deposit;
   string          stem;
};

bool Refuse(const string reason)
{
   Alert("SweepCL: ", reason);
   return false;
}

bool WalksForward() { return TrainDays != 0 || TradeDays != 0; }

void PlanFromChart(Plan &plan)
{
   plan.ini     = "";
   plan.expert  = Expert;
   plan.symbol  = _Symbol;
   plan.period  = _Period;
   plan.model   = Model;
   plan.from    = From;
   plan.to      = To;
   plan.deposit = 10000;
}

bool PlanFromTester(Plan &plan)
{
   CSclTesterSettings tester;
   if(!tester.Load())
      return Refuse(tester.Error() + ". Or name an EA, such as SweepCL\\EmaCross.mq5");
   plan.ini     = tester.file;
   plan.expert  = tester.expert;
   plan.symbol  = tester.symbol;
   plan.period  = tester.period;
   plan.model   = tester.model;
   plan.from    = From != 0 ? From : tester.from;
   plan.to      = To != 0 ? To : tester.to;
   plan.deposit = tester.deposit > 0 ? tester.deposit : 10000;
   return plan.from != 0 ||
          Refuse("the tester saved a ready span and no dates; choose Custom period there, or give the start here");
}

string BestFile(const string stem, const int rank) { return stem + "_best" + IntegerToString(rank + 1) + ".set"; }

// Whether saving the best passes would overwrite the file of ranges. The library refuses that too, but only after the
// sweep has run.
bool WouldReplaceRanges(const string stem)
{
   string folder = SclFolder("Profiles/Tester");
   for(int rank = 0; rank < Keep; rank++)
      if(StringCompare(SclPath(folder, Ranges), SclPath(folder, BestFile(stem, rank)), false) == 0)
         return true;
   return false;
}

bool MakePlan(Plan &plan)
{
   if(Expert != "")
      PlanFromChart(plan);
   else if(!PlanFromTester(plan))
      return false;
   if(Deposit != 0)
      plan.deposit = Deposit;
   plan.stem = SclStem(plan.expert) + "_" + SclFileName(plan.symbol) + "_" + SclPeriodName(plan.period) +
               (WalksForward() ? "_walk" : "");
   return Expert == "" || !WouldReplaceRanges(plan.stem) ||
          Refuse("the best passes would be saved over " + Ranges + "; save the ranges under another name");
}

void LoadMarket(CSclSweep &sweep, const Plan &plan)
{
   Comment("SweepCL: loading the history");
   sweep.History(plan.symbol, plan.period, plan.from, plan.to, plan.model);
   sweep.Account(plan.symbol, plan.deposit, Commission);
   string names[];
   for(int i = 0, count = SclSplit(Others, ',', names); i < count; i++)
      if(names[i] != plan.symbol)
         sweep.OtherSymbol(names[i], plan.period, plan.from, plan.to, plan.model, Commission);
}

void SetIfGiven(CSclSweep &sweep, const string setting, const string value)
{
   if(value != "")
      sweep.Set(setting, value);
}

void SetInputs(CSclSweep &sweep)
{
   SetIfGiven(sweep, "to", To != 0 ? SclTime(To) : "");
   SetIfGiven(sweep, "deposit", Deposit != 0 ? SclNumber(Deposit) : "");
   SetIfGiven(sweep, "slippage", Slippage != 0 ? IntegerToString(Slippage) : "");
   SetIfGiven(sweep, "forward", Forward);
   SetIfGiven(sweep, "delay", Delay);
   SetIfGiven(sweep, "criterion", Criterion);
   SetIfGiven(sweep, "search", Search);
   SetIfGiven(sweep, "budget", Budget);
   SetIfGiven(sweep, "constraint", Constraint);
   SetIfGiven(sweep, "filter", Filter);
   SetIfGiven(sweep, "top", Keep > 100 ? IntegerToString(Keep) : "");
   sweep.SetAll(Settings);
}

string ResultFile(const Plan &plan, const string extension) { return SclFolder("Files") + "/" + plan.stem + extension; }

void Begin(CSclSweep &sweep, const Plan &plan)
{
   if(plan.ini != "")
      sweep.CreateFromIni(plan.ini, Device);
   else if(sweep.Create(Expert, Device))
      sweep.LoadSet(Ranges);
   LoadMarket(sweep, plan);
   SetInputs(sweep);
   sweep.Set("out", ResultFile(plan, ".csv"));
   if(Report)
      sweep.Report(ResultFile(plan, ".html"));
   if(WalksForward())
   {
      sweep.Set("out", SclFolder("Profiles/Tester") + "/" + plan.stem + ".set");
      sweep.BeginWalkForward(TrainDays, TradeDays, Anchored);
   }
   else
      sweep.Begin();
}

void ShowProgress(CSclSweep &sweep, const Plan &plan)
{
   sweep.PrintNotes();
   if(sweep.Stage() < SCL_STAGE_RUNNING)
      Comment("SweepCL, " + plan.stem + ": building the kernels");
   else
      Comment(StringFormat("SweepCL, %s: %.0f%% of %s passes in %.0f s", plan.stem, 100 * sweep.ShareDone(),
                           IntegerToString(sweep.PassesTotal()), sweep.Seconds()));
}

bool SaveBest(CSclSweep &sweep, const string stem)
{
   for(int rank = 0; rank < MathMin(Keep, sweep.Count()); rank++)
      if(!sweep.SaveSet(rank, BestFile(stem, rank)))
         return false;
   return true;
}

string Conclusion(CSclSweep &sweep, const string stem)
{
   string verdict = Report || WalksForward() ? " The verdict: " + sweep.Verdict() + "." : "";
   if(WalksForward())
      return StringFormat("SweepCL walked %d windows.%s The last window's winner is in %s.set.", sweep.Count(), verdict,
                          stem);
   return StringFormat("SweepCL ran %s passes in %.1f s.%s Confirm %s_best1.set to best%d.set in the tester.",
                       IntegerToString(sweep.PassesDone()), sweep.Seconds(), verdict, stem,
                       MathMin(Keep, sweep.Count()));
}

void OpenReport(string path)
{
   StringReplace(path, "/", "\\");
   Print("The report is ", path);
   if(ShellExecuteW(0, "open", path, "", "", SHOW_NORMALLY) <= 32)
      Alert("SweepCL: Windows cannot open ", path);
}

void OnStart()
{
   Plan plan;
   if(!MakePlan(plan))
      return;
   CSclSweep sweep;
   Begin(sweep, plan);
   while(sweep.IsRunning(4 * SCL_POLL_MILLISECONDS))
      ShowProgress(sweep, plan);
   Comment("");
   sweep.PrintNotes();
   if(!sweep.Wait() || (!WalksForward() && !SaveBest(sweep, plan.stem)))
   {
      Refuse(sweep.Error());
      return;
   }
   SclPrint(sweep.Text("summary"));
   Alert(Conclusion(sweep, plan.stem));
   if(Report)
      OpenReport(ResultFile(plan, ".html"));
}

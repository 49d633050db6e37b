// Global variables, random numbers, and the world outside the tester.
#include "check.mqh"

void Run()
{
   string name = "risk." + (string)One;
   CHECK(!GlobalVariableCheck(name) && GlobalVariableGet(name) == 0 && GetLastError() == ERR_GLOBALVARIABLE_NOT_FOUND);
   CHECK(GlobalVariableSet(name, 2.5) > 0 && GlobalVariableSet("other", 1) > 0 && GlobalVariableGet("risk.1") == 2.5);
   CHECK(!GlobalVariableSetOnCondition(name, 3, 1) && GlobalVariableSetOnCondition(name, 3, 2.5));
   CHECK(GlobalVariablesDeleteAll("risk") == 1 && GlobalVariablesTotal() == 1 && GlobalVariableName(0) == "other");

   MathSrand(One);
   CHECK(MathRand() == 41 && MathRand() == 18467 && rand() == 6334);

   MqlCalendarValue news[];
   CHECK(CalendarValueHistory(news, 0) == 0 && GetLastError() == ERR_FUNCTION_NOT_ALLOWED && ArraySize(news) == 0);
   CHECK(FileOpen("log.csv", FILE_WRITE | FILE_CSV) != INVALID_HANDLE && !MarketBookAdd(_Symbol));
}

// Stops for the day once its equity has moved too far from the day's opening balance, as a prop firm asks.
#include "common.mqh"

input int    Lookback = 20;
input int    Stop     = 200;
input double Limit    = 30;  // money

int    day = -1;
double openingBalance;
bool   isResting;

void OnTick()
{
   MqlDateTime now;
   TimeCurrent(now);
   if(now.day_of_year != day)
   {
      day = now.day_of_year;
      openingBalance = AccountInfoDouble(ACCOUNT_BALANCE);
      isResting = false;
   }
   if(!isResting && MathAbs(AccountInfoDouble(ACCOUNT_EQUITY) - openingBalance) > Limit)
   {
      CloseAll();
      isResting = true;
   }
   if(IsNewBar() && !isResting && PositionsTotal() < 3)
      Enter(HasRisen(Lookback), Stop, 2 * Stop);
}

// TesterStatistics, for the figures that the criteria are made of.

enum ENUM_STATISTICS
{
   STAT_INITIAL_DEPOSIT = 2200, STAT_PROFIT, STAT_GROSS_PROFIT, STAT_GROSS_LOSS, STAT_EQUITY_DD,
   STAT_EQUITY_DDREL_PERCENT, STAT_EXPECTED_PAYOFF, STAT_PROFIT_FACTOR, STAT_RECOVERY_FACTOR, STAT_SHARPE_RATIO,
   STAT_DEALS, STAT_TRADES, STAT_PROFIT_TRADES, STAT_LOSS_TRADES
};

__market double  __initial_deposit();
__account double __net_profit();
__account double __gross_profit();
__account double __gross_loss();
__account double __equity_drawdown();
__account double __relative_drawdown();
__account double __expected_payoff();
__account double __profit_factor();
__account double __recovery_factor();
__account double __sharpe_ratio();
__account int    __deal_count();
__account int    __trade_count();
__account int    __win_count();

double __defined_or(double ratio, double otherwise) { return MathIsValidNumber(ratio) ? ratio : otherwise; }

double TesterStatistics(ENUM_STATISTICS statistic)
{
   switch(statistic)
   {
      case STAT_INITIAL_DEPOSIT: return __initial_deposit();
      case STAT_PROFIT: return __net_profit();
      case STAT_GROSS_PROFIT: return __gross_profit();
      case STAT_GROSS_LOSS: return __gross_loss();
      case STAT_EQUITY_DD: return __equity_drawdown();
      case STAT_EQUITY_DDREL_PERCENT: return __relative_drawdown();
      case STAT_EXPECTED_PAYOFF: return __defined_or(__expected_payoff(), 0);
      case STAT_PROFIT_FACTOR: return __defined_or(__profit_factor(), DBL_MAX);
      case STAT_RECOVERY_FACTOR: return __defined_or(__recovery_factor(), 0);
      case STAT_SHARPE_RATIO: return __defined_or(__sharpe_ratio(), 0);
      case STAT_DEALS: return __deal_count();
      case STAT_TRADES: return __trade_count();
      case STAT_PROFIT_TRADES: return __win_count();
      case STAT_LOSS_TRADES: return __trade_count() - __win_count();
   }
   return __unknown_property(statistic);
}

// Logging, notifications and drawing, which do nothing in a backtest. Their arguments are still evaluated.

void Print(...) {}
void PrintFormat(...) {}
void printf(...) {}
void ArrayPrint(...) {}
void Comment(...) {}
void Alert(...) {}
void DebugBreak() {}
void TesterHideIndicators(bool hide) {}
bool PlaySound(string file) { return true; }
bool SendMail(string subject, string text) { return true; }
bool SendNotification(string text) { return true; }

long ChartID() { return 0; }
string          ChartSymbol(long chart = 0) { return Symbol(); }
ENUM_TIMEFRAMES ChartPeriod(long chart = 0) { return Period(); }

uint ColorToARGB(color value, uchar alpha = 255)
{
   return (uint)alpha << 24 | ((uint)value & 255) << 16 | ((uint)value & 0xFF00) | ((uint)value >> 16 & 255);
}

void ChartRedraw(long chart = 0) {}
bool ChartSetInteger(...) { return true; }
bool ChartSetDouble(...) { return true; }
bool ChartSetString(...) { return true; }
bool ChartNavigate(...) { return true; }
bool ChartApplyTemplate(...) { return true; }
bool ChartScreenShot(...) { return true; }
bool EventChartCustom(...) { return true; }
bool ChartIndicatorAdd(...) { return true; }
bool ChartIndicatorDelete(...) { return true; }
bool ObjectCreate(...) { return true; }
bool ObjectMove(...) { return true; }
bool ObjectDelete(...) { return true; }
bool ObjectSetInteger(...) { return true; }
bool ObjectSetDouble(...) { return true; }
bool ObjectSetString(...) { return true; }

// These answer only drawing code: nothing that trades may depend on them.
#define __CHART __missing("reading the chart and its objects")

__CHART int    ObjectsDeleteAll(...);
__CHART int    ObjectFind(long chart, string name);
__CHART int    ObjectsTotal(long chart, int window = -1, int type = -1);
__CHART string ObjectName(long chart, int position, int window = -1, int type = -1);
__CHART long   ObjectGetInteger(long chart, string name, int property, int modifier = 0);
__CHART double ObjectGetDouble(long chart, string name, int property, int modifier = 0);
__CHART string ObjectGetString(long chart, string name, int property, int modifier = 0);
__CHART long   ChartGetInteger(long chart, int property, int window = 0);
__CHART double ChartGetDouble(long chart, int property, int window = 0);
__CHART string ChartGetString(long chart, int property);
__CHART int    ChartIndicatorsTotal(long chart, int window);
__CHART string ChartIndicatorName(long chart, int window, int index);
__CHART int    ChartWindowFind(...);
__CHART double ObjectGetValueByTime(long chart, string name, datetime time, int line = 0);
__CHART int    __chart_fact();

bool ChartGetInteger(long chart, int property, int window, long &value) { return (value = __chart_fact()) != 0; }
bool ChartGetDouble(long chart, int property, int window, double &value) { return (value = __chart_fact()) != 0; }

bool ChartTimePriceToXY(long chart, int window, datetime time, double price, int &x, int &y)
{
   return (x = y = __chart_fact()) != 0;
}

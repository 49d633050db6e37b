"""Random EAs, whose handlers mix market reads, account reads, globals, arrays and orders.

Each has only some of the features, since the shortcuts that an EA gets depend on what it does not use. Whatever it does
ends in its deals or in the digest that OnTester returns, so a tick that is wrongly run or skipped changes its results.
"""

from random import Random

# The share of EAs that have each.
FEATURES = {
    "bar guard": 0.4,
    "forming bars": 0.5,
    "indicators": 0.6,
    "custom indicator": 0.06,
    "other frames": 0.4,
    "clock": 0.5,
    "account": 0.7,
    "many positions": 0.4,
    "pending orders": 0.3,
    "history": 0.2,
    "arrays": 0.4,
    "strings": 0.1,
    "loops": 0.45,
    "clock strings": 0.2,
    "series": 0.4,
    "thresholds": 0.6,
    "timer": 0.25,
    "trade events": 0.2,
    "sleep": 0.12,
    "errors": 0.12,
}

PRELUDE = """#include <Trade/Trade.mqh>
input int Length = 5;
input int Reach = 60;
input int Stop = 200;
input int Mode = 0;
input double Lots = 0.1;
input int Gate = 40;
input double Share = 0.5;

CTrade trade;
int first, second, third, count, turn;
bool flag, armed;
double level, mark, ring[6], kept[], recent[];
datetime last_bar, stamp;
string word;
ulong digest;

double Bid() { return SymbolInfoDouble(_Symbol, SYMBOL_BID); }
double Ask() { return SymbolInfoDouble(_Symbol, SYMBOL_ASK); }
double Round(double price) { return NormalizeDouble(price, _Digits); }
void Note(double value) { digest = digest * 1000003 + (ulong)TimeCurrent() + (ulong)(long)(value * 100000); }
bool IsLong() { return PositionGetInteger(POSITION_TYPE) == POSITION_TYPE_BUY; }
double Held(ENUM_POSITION_PROPERTY_DOUBLE what) { return PositionGetTicket(0) > 0 ? PositionGetDouble(what) : 0; }
long Opened() { return PositionGetTicket(0) > 0 ? PositionGetInteger(POSITION_TIME) : 0; }
int Hour() { MqlDateTime now; TimeCurrent(now); return now.hour; }
int Weekday() { MqlDateTime now; TimeCurrent(now); return now.day_of_week; }

double Line(int handle, int shift) {
  double values[1];
  return CopyBuffer(handle, 0, shift, 1, values) == 1 ? values[0] : 0;
}

double LastDeal(ENUM_DEAL_PROPERTY_DOUBLE what) {
  HistorySelect(0, TimeCurrent());
  return HistoryDealGetDouble(HistoryDealGetTicket(HistoryDealsTotal() - 1), what);
}

double MeanOf(const double &values[]) {
  double sum = 0;
  for(int i = 0; i < ArraySize(values); i++) sum += values[i];
  return sum / MathMax(ArraySize(values), 1);
}

double MedianHigh(ENUM_TIMEFRAMES frame, int shift, int length) {
  double highs[];
  if(CopyHigh(_Symbol, frame, shift, length, highs) < length) return 0;
  ArraySort(highs);
  return highs[length / 2];
}

double MeanLine(int handle, int shift, int length) {
  double values[];
  CopyBuffer(handle, 0, shift, length, values);
  return MeanOf(values);
}

double Middle(ENUM_TIMEFRAMES frame, int shift) {
  MqlRates rates[];
  ArraySetAsSeries(rates, true);
  return CopyRates(_Symbol, frame, shift, Length, rates) < 3 ? 0 : (rates[0].high + rates[2].low) / 2;
}

double Peak(ENUM_TIMEFRAMES frame, int shift, int skipped) {
  double highs[];
  ArraySetAsSeries(highs, true);
  return CopyHigh(_Symbol, frame, shift, 90, highs) > skipped ? highs[ArrayMaximum(highs, skipped, Length)] : 0;
}

double LineAt(int handle, int shift, int place) {
  double values[];
  return CopyBuffer(handle, 0, shift, Length + 2, values) > place ? values[place] : 0;
}

double FirstAbove(ENUM_TIMEFRAMES frame, int shift, double price) {
  double prices[];
  CopyLow(_Symbol, frame, shift, 3, prices);
  if(PositionsTotal() > 0) CopyHigh(_Symbol, frame, shift, 2 * Length, prices);
  for(int i = 0; i < ArraySize(prices); i++) if(prices[i] > price) return prices[i];
  return ArraySize(prices) > Length ? prices[Length] : price;
}

bool Exceeds(double amount, double scale) {
  double limit = scale * Share;
  scale = amount;
  return MathAbs(scale) > limit;
}

double Recent(int shift) { return shift < ArraySize(recent) ? recent[shift] : 0; }
"""


class Expert:
    """`symbols` are those that it may read beside the chart's."""

    def __init__(self, random: Random, symbols=()):
        self.random, self.symbols = random, symbols
        self.features = {name for name, share in FEATURES.items() if random.random() < share}
        self.third, self.thirds_level = self.oscillator()

    def pick(self, *choices):
        """One of the choices that this EA may have. Each is or makes a text, after any features that it needs."""
        allowed = [each if isinstance(each, tuple) else (each,) for each in choices]
        chosen = self.random.choice([each[-1] for each in allowed if self.features.issuperset(each[:-1])])
        return chosen() if callable(chosen) else chosen

    def frame(self):
        others = (("other frames", f"PERIOD_{name}") for name in ("M30", "M30", "H1", "H2"))
        return self.pick("_Period", "_Period", *others)

    def shift(self):
        return self.pick("1", "2", "Length", ("forming bars", "0"), ("forming bars", "0"))

    def length(self):
        return self.pick("Length", "4 * Length", "30", "(Length + count % 4)")

    def distance(self):
        return self.pick("Reach", "Reach", "Stop", "2 * Reach", "35", "(Reach + Stop / 4)") + " * _Point"

    def bar_price(self):
        symbol = self.random.choice(["_Symbol", *(f'"{name}"' for name in self.symbols)])
        return f"{self.pick('iOpen', 'iHigh', 'iLow', 'iClose')}({symbol}, {self.frame()}, {self.shift()})"

    def market_price(self):
        return self.pick(
            "Bid()",
            "Ask()",
            self.bar_price,
            self.bar_price,
            lambda: f"iHigh(_Symbol, _Period, iHighest(_Symbol, _Period, MODE_HIGH, Length, {self.shift()}))",
            ("indicators", lambda: f"Line(first, {self.shift()})"),
            ("indicators", lambda: f"Line(second, {self.shift()})"),
            ("loops", lambda: f"MedianHigh({self.frame()}, {self.shift()}, {self.length()})"),
            ("loops", "indicators", lambda: f"MeanLine(first, {self.shift()}, {self.length()})"),
            ("series", lambda: f"Middle({self.frame()}, {self.shift()})"),
            ("series", lambda: f"Peak({self.frame()}, {self.shift()}, {self.pick('0', '1', 'Mode')})"),
            ("series", lambda: f"FirstAbove({self.frame()}, {self.shift()}, {self.pick('Bid()', self.bar_price)})"),
            ("series", "indicators", lambda: f"LineAt(first, {self.shift()}, {self.pick('Mode', 'Length + 1')})"),
            ("series", lambda: f"Recent({self.random.randrange(3)})"),
        )

    def price(self):
        return self.pick(
            self.market_price,
            self.market_price,
            self.market_price,
            "level",
            "mark",
            ("account", "Held(POSITION_PRICE_OPEN)"),
            ("account", lambda: f"Held({self.pick('POSITION_SL', 'POSITION_PRICE_CURRENT')})"),
            ("history", "LastDeal(DEAL_PRICE)"),
            ("arrays", lambda: self.pick("ring[turn % 6]", "ring[Length % 6]", "MeanOf(kept)", "MeanOf(ring)")),
        )

    def money(self):
        return self.pick(
            "Held(POSITION_PROFIT)",
            "Held(POSITION_PROFIT) + Held(POSITION_SWAP)",
            "AccountInfoDouble(ACCOUNT_PROFIT)",
            "AccountInfoDouble(ACCOUNT_EQUITY) - AccountInfoDouble(ACCOUNT_BALANCE)",
            "MathMod(AccountInfoDouble(ACCOUNT_MARGIN_FREE), 40) - 20",
            ("history", "LastDeal(DEAL_PROFIT)"),
        )

    def time_test(self):
        return self.pick(
            lambda: f"Hour() {self.pick('<', '>=', '==')} {self.random.randrange(24)}",
            lambda: f"Weekday() != {self.random.randrange(1, 6)}",
            lambda: f"TimeCurrent() - stamp > {self.pick('Reach * 60', '1000', '7200')}",
            "TimeCurrent() % (Reach * 9) < 100",
            ("account", "TimeCurrent() - Opened() > Stop * 30"),
        )

    def time_text_test(self):
        hour = self.random.randrange(1, 23)
        return self.pick(
            f'TimeToString(TimeCurrent(), TIME_MINUTES) < "{hour:02}:30"',
            f'TimeCurrent() >= StringToTime("{hour:02}:10")',
            "TimeCurrent() - StringToTime(TimeToString(TimeCurrent(), TIME_DATE)) > Stop * 200",
            'StringFind(StringFormat("%d.%d", Hour(), Length), "3") >= 0',
        )

    def threshold_test(self, sign):
        """Gate and Share are mostly only compared, so that many passes are duplicates."""
        gate = self.pick("Gate", "Gate", "(Gate / 7 * 9)", "(300 - Gate)", "MathAbs(Gate - 90)", "(Gate * Share)")
        return self.pick(
            lambda: f"{self.market_price()} - {self.price()} {sign} {gate} * _Point",
            lambda: f"Round({self.market_price()} + {gate} * _Point) {sign} {self.market_price()}",
            lambda: f"Exceeds({self.price()} - {self.market_price()}, {self.distance()})",
            lambda: f"count {self.pick(sign, '==', '!=')} {gate}",
            lambda: f"Gate * 30000000 {sign} count",
            lambda: f"(Mode == 1 && Gate % 3 == 0 && {self.comparison()})",
            ("forming bars", f"SymbolInfoInteger(_Symbol, SYMBOL_SPREAD) * 4 {sign} {gate}"),
            ("clock", f"Hour() {sign} MathFloor(Share * 11)"),
            ("account", lambda: f"{self.money()} {sign} AccountInfoDouble(ACCOUNT_BALANCE) * Share / 100"),
        )

    def quote_test(self, sign):
        """A test of the spread or of a bar's volume. `level` is sometimes the Bid, and sometimes not."""
        return self.pick(
            f"SymbolInfoInteger(_Symbol, SYMBOL_SPREAD) {sign} 12",
            f"(Ask() - Bid()) / _Point {sign} 12",
            f"Ask() - level {sign} 14 * _Point",
            lambda: f"iSpread(_Symbol, {self.frame()}, {self.shift()}) {sign} 12",
            lambda: f"iTickVolume(_Symbol, {self.frame()}, {self.shift()}) {sign} {self.pick('1', 'Length', 'Reach')}",
        )

    def comparison(self):
        sign = self.pick("<", ">", "<=", ">=")
        return self.pick(
            lambda: f"{self.price()} {sign} {self.price()}",
            lambda: f"{self.market_price()} {sign} {self.market_price()}",
            lambda: f"{self.price()} - {self.price()} > {self.distance()}",
            lambda: f"MathAbs({self.market_price()} - {self.price()}) {sign} {self.distance()}",
            lambda: f"(int)({self.price()} / ({self.distance()})) % 3 == Mode",
            lambda: self.pick("flag", "!flag", "armed", "count % 3 == Mode", "count > Length", "Mode == 1"),
            lambda: self.pick("PositionsTotal() == 0", "PositionSelect(_Symbol)"),
            ("forming bars", lambda: self.quote_test(sign)),
            ("forming bars", lambda: self.quote_test(sign)),
            ("thresholds", lambda: self.threshold_test(sign)),
            ("thresholds", lambda: self.threshold_test(sign)),
            ("indicators", lambda: f"Line(third, {self.shift()}) {sign} {self.thirds_level}"),
            ("clock", self.time_test),
            ("clock strings", self.time_text_test),
            ("account", lambda: f"{self.money()} {sign} {self.pick('0', 'Reach / 10.0', '-Stop / 20.0')}"),
            ("pending orders", "OrdersTotal() == 0"),
            ("strings", lambda: f'StringFind(word, "{self.random.randrange(10)}") >= 0'),
        )

    def condition(self):
        return self.pick(
            self.comparison,
            self.comparison,
            lambda: f"{self.comparison()} && {self.comparison()}",
            lambda: f"{self.comparison()} || {self.comparison()}",
        )

    def levels(self, price, side):
        """A stop and a target, either of which may be missing."""
        return ", ".join(
            f"Round({price} {sign} {self.distance()} * {self.pick('1', '3')})" if self.random.random() < 0.7 else "0"
            for sign in ("-+" if side == "Buy" else "+-")
        )

    def entry(self):
        side = self.pick("Buy", "Sell")
        room = self.pick("PositionsTotal() == 0", ("many positions", "PositionsTotal() < 5"))
        volume = self.pick("Lots", "Lots", "Lots * (1 + count % 3)")
        return f"if({room}) trade.{side}({volume}, _Symbol, 0, {self.levels('Bid()', side)});"

    def pending_order(self):
        side, kind = self.pick("Buy", "Sell"), self.pick("Stop", "Limit")
        price = f"Round(Bid() {'+' if (side == 'Buy') == (kind == 'Stop') else '-'} {self.distance()})"
        life = self.pick("ORDER_TIME_GTC, 0", "ORDER_TIME_DAY, 0", "ORDER_TIME_SPECIFIED, TimeCurrent() + Stop * 20")
        order = f"trade.{side}{kind}(Lots, {price}, _Symbol, {self.levels(price, side)}, {life});"
        return f"if(OrdersTotal() + PositionsTotal() < {self.pick('1', '4')}) {order}"

    def trailing_stop(self):
        gap = self.distance()
        return f"""if(PositionSelect(_Symbol)) {{
  double old = PositionGetDouble(POSITION_SL), stop = Round(IsLong() ? Bid() - {gap} : Ask() + {gap});
  if(old == 0 || (IsLong() ? stop - old : old - stop) > {self.pick("0.5", "20")} * _Point)
    trade.PositionModify(PositionGetInteger(POSITION_TICKET), stop, PositionGetDouble(POSITION_TP));
}}"""

    def exit(self):
        return self.pick(
            "if(PositionSelect(_Symbol)) trade.PositionClose(_Symbol);",
            "if(PositionsTotal() > 0) trade.PositionClose(PositionGetTicket(0));",
            "for(int i = PositionsTotal() - 1; i >= 0; i--) trade.PositionClose(PositionGetTicket(i));",
            ("many positions", "if(PositionsTotal() > 1) trade.PositionClosePartial(PositionGetTicket(1), 0.05);"),
            ("pending orders", "if(OrdersTotal() > 0) trade.OrderDelete(OrderGetTicket(0));"),
        )

    def search(self):
        """A loop over bars, which may end without having set anything."""
        high = f"iHigh(_Symbol, {self.frame()}, i)"
        found = self.pick(
            f"level = {high}; break;", "count = i;", f"mark = {high}; return;", "flag = i % 2 == 0; break;"
        )
        test = f"{high} - {self.pick(self.bar_price, self.bar_price, self.price)} > {self.distance()}"
        return f"for(int i = {self.shift()}; i < {self.length()}; i++) if({test}) {{ {found} }}"

    def copy(self):
        span = f"{self.shift()}, {self.pick('2', '3', '100', 'Length')}, recent"
        fill = self.pick(
            f"CopyLow(_Symbol, {self.frame()}, {span});", ("indicators", f"CopyBuffer(second, 0, {span});")
        )
        return f"{{ {self.pick('', '', 'ArrayFree(recent);', 'ArrayInitialize(recent, 1);')} {fill} }}"

    def assignment(self):
        return self.pick(
            lambda: f"{self.pick('level', 'mark')} = {self.price()};",
            "level = Bid();",
            lambda: f"mark = {self.pick('MathMax', 'MathMin')}(mark, {self.market_price()});",
            lambda: f"{self.pick('flag', 'armed')} = {self.comparison()};",
            lambda: self.pick("count++;", "count = 0;", "flag = !flag;", "armed = false;"),
            lambda: f"Note({self.price()});",
            ("clock", "stamp = TimeCurrent();"),
            ("arrays", lambda: f"ring[++turn % 6] = {self.price()};"),
            ("arrays", lambda: f"{{ ArrayResize(kept, turn % 40 + 1); kept[turn % 40] = {self.price()}; turn++; }}"),
            ("arrays", lambda: f"CopyClose(_Symbol, {self.frame()}, {self.shift()}, Length, kept);"),
            ("strings", lambda: f"word = DoubleToString({self.price()}, 3);"),
            ("loops", self.search),
            ("series", self.copy),
        )

    def action(self):
        return self.pick(
            self.entry,
            self.exit,
            self.assignment,
            self.assignment,
            self.assignment,
            ("account", self.trailing_stop),
            ("pending orders", self.pending_order),
            ("timer", lambda: self.pick("EventSetTimer(Reach * 31);", "if(count % 5 == 4) EventKillTimer();")),
            ("sleep", lambda: f"Sleep({self.pick('900', 'Reach * 5000', '4000000')});"),
            ("errors", lambda: self.pick("Note(ring[count / 90]);", "Note(100 / (count - 40 * Length));")),
            ("errors", "if(count > 30 * Length) ExpertRemove();"),
        )

    def statement(self, depth):
        if depth == 0:
            return self.action()
        return self.pick(
            self.assignment,
            lambda: f"if({self.condition()}) {self.block(depth - 1)}",
            lambda: f"if({self.condition()}) {self.block(depth - 1)}",
            lambda: f"if({self.condition()}) {self.block(0)}\nelse {self.block(depth - 1)}",
            lambda: f"if(flag != ({self.comparison()})) {{ flag = !flag; Note(Bid()); {self.action()} }}",
            lambda: f"if({self.comparison()} && {self.comparison()}) return;",
        )

    def block(self, depth):
        return "{\n" + "\n".join(self.statement(depth) for _ in range(self.random.randint(1, 2))) + "\n}"

    def indicator(self):
        frame, applied = self.frame(), self.pick("PRICE_CLOSE", "PRICE_CLOSE", "PRICE_LOW", "PRICE_WEIGHTED")
        return self.pick(
            lambda: f"iMA(_Symbol, {frame}, Length, {self.pick('0', '0', '2')}, MODE_SMA, PRICE_CLOSE)",
            f"iMA(_Symbol, {frame}, Length + 2, 0, MODE_EMA, PRICE_TYPICAL)",
            lambda: f"iMA(_Symbol, {frame}, Length, 0, {self.pick('MODE_SMMA', 'MODE_LWMA')}, {applied})",
            lambda: f"{self.pick('iDEMA', 'iTEMA')}(_Symbol, {frame}, Length, 0, {applied})",
            f"iEnvelopes(_Symbol, {frame}, Length, 0, MODE_EMA, {applied}, 0.05)",
            f"iBands(_Symbol, {frame}, 9, 0, 2, PRICE_CLOSE)",
            ("custom indicator", f'iCustom(_Symbol, {frame}, "Average", "", Length)'),
        )

    def oscillator(self):
        """An indicator that is no price, and a level that it often crosses."""
        frame = self.frame()
        return self.pick(
            lambda: (f"iRSI(_Symbol, {frame}, Length, PRICE_CLOSE)", "45 + Reach / 10.0"),
            lambda: (f"iMomentum(_Symbol, {frame}, Length, PRICE_MEDIAN)", "100"),
            lambda: (f"{self.pick('iMACD', 'iOsMA')}(_Symbol, {frame}, Length, 7, 3, PRICE_CLOSE)", "0"),
            lambda: (f"iATR(_Symbol, {frame}, Length)", "Line(third, 1)"),
            lambda: (f"iCCI(_Symbol, {frame}, Length, PRICE_TYPICAL)", "Reach"),
        )

    def on_init(self):
        lines = ["level = mark = Bid();", self.pick("", "", "if(Length == 3 && Mode == 1) return INIT_FAILED;")]
        if "indicators" in self.features:
            lines += [f"first = {self.indicator()};", f"second = {self.indicator()};", f"third = {self.third};"]
        if "series" in self.features:
            lines.append(self.pick("ArraySetAsSeries(recent, true);", "ArraySetAsSeries(recent, Mode > 0);", ""))
        if "timer" in self.features:
            lines.append(f"EventSetTimer({self.pick('3600', '1777', 'Reach * 47', '9', '17')});")
        return "int OnInit() {\n" + "\n".join(lines) + "\nreturn INIT_SUCCEEDED;\n}"

    def on_tick(self):
        parts = [f"if({self.condition()}) {{ {self.entry()} }}", f"if({self.condition()}) {{ {self.exit()} }}"]
        parts += [self.statement(2) for _ in range(self.random.randint(0, 3))]
        parts += [self.copy()] if "series" in self.features else []
        self.random.shuffle(parts)
        if "bar guard" in self.features:
            opened = f"iTime(_Symbol, {self.frame()}, 0)"
            guard = f"if({opened} == last_bar) return;\nlast_bar = {opened};"
            parts.insert(self.random.choice([0, 0, 0, 1, 2]), guard)
        return "void OnTick() {\n" + "\n".join(parts) + "\n}"

    def trade_handler(self):
        parameters = "const MqlTradeTransaction &change, const MqlTradeRequest &request, const MqlTradeResult &result"
        return self.pick(
            lambda: f"void OnTrade() {{ Note(PositionsTotal()); if(++count % 4 == 0) {self.block(1)} }}",
            lambda: f"""void OnTradeTransaction({parameters}) {{
Note(change.type + change.price);
if(change.type == TRADE_TRANSACTION_DEAL_ADD && change.deal % 3 == 0) {self.block(1)} }}""",
        )

    def source(self):
        handlers = [self.on_init(), self.on_tick()]
        if "timer" in self.features:
            guard = self.pick("", f"if({self.time_test()} || {self.comparison()})", f"if({self.time_test()} && !flag)")
            handlers.append(f"void OnTimer() {{ {guard} {self.block(1)} }}")
        if "trade events" in self.features:
            handlers.append(self.trade_handler())
        last_note = self.pick("", "Note(level + mark + count + flag);", "Note(TesterStatistics(STAT_EQUITY_DD));")
        handlers.append(f"double OnTester() {{ {last_note} return (double)(digest >> 24); }}")
        return PRELUDE + "\n" + "\n\n".join(handlers) + "\n"

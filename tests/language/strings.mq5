// Strings: casts, comparisons, the String* functions and formats.
#include "check.mqh"

input string Word = "Gold";

enum Mood { CALM, WILD = 5 };

void Casts()
{
   CHECK((string)(-12 * One) == "-12" && (string)(One == 1) == "true");
   CHECK((string)(ULONG_MAX * One) == "18446744073709551615" && (string)(LONG_MIN * One) == "-9223372036854775808");
   CHECK((string)(0.1 * Unit) == "0.1" && (string)(-1234.5 * Unit) == "-1234.5");
   CHECK((string)(datetime)(86461 * One) == "1970.01.02 00:01:01");
   CHECK(Word + One + 2 == "Gold12" && One + 2 + Word == "3Gold");
   CHECK((int)("4" + (string)One + "x") == 41 && (int)Word == 0 && (double)("2.5e" + (string)One) == 25);
   CHECK(EnumToString((Mood)(5 * One)) == "WILD" && EnumToString((Mood)One) == "Mood::1");
   CHECK(EnumToString((ENUM_TIMEFRAMES)(PERIOD_H4 * One)) == "PERIOD_H4");
}

void Comparisons()
{
   string unset;
   CHECK(unset == NULL && unset != "" && StringLen(unset) == 0 && unset + Word == Word);
   CHECK(StringSubstr(Word, 4) == "" && StringSubstr(Word, 4) != NULL);
   CHECK(Word < "gold" && Word > "Go" && Word >= "Gold" && !(Word < "Gold"));
   CHECK(StringCompare(Word, "GOLD") == 1 && StringCompare(Word, "GOLD", false) == 0 && StringCompare(Word, "H") == -1);
}

void Functions()
{
   CHECK(StringLen(Word + "é€") == 6 && Word[1] == 'o' && StringGetCharacter(Word, 9) == 0);
   CHECK(StringFind(Word + Word, "ld") == 2 && StringFind(Word + Word, "ld", 3) == 6 && StringFind(Word, "x") == -1);
   CHECK(StringSubstr(Word, 1, 2) == "ol" && StringSubstr(Word, 2, 99) == "ld");
   string text = " \t" + Word + " да ";
   CHECK(StringTrimLeft(text) == 2 && StringTrimRight(text) == 1 && StringToUpper(text) && text == "GOLD ДА");
   CHECK(StringReplace(text, "D", "dd") == 1 && StringSetCharacter(text, 0, 'b') && text == "bOLdd ДА");
   CHECK(StringConcatenate(text, Word, One, "-", true) == 10 && text == "Gold1-true");
   string parts[];
   CHECK(StringSplit(Word + ",,7", ',', parts) == 3 && parts[0] == Word && parts[1] == "" && parts[2] == "7");
   ushort units[];
   CHECK(StringToShortArray(Word, units) == 5 && units[4] == 0 && ShortArrayToString(units, 1) == "old");
}

void Numbers()
{
   CHECK(DoubleToString(1.23456 * Unit, 3) == "1.235" && DoubleToString(-2 * Unit) == "-2.00000000");
   CHECK(DoubleToString(99.996 * Unit, 2) == "100.00" && DoubleToString(7.4 * Unit, 0) == "7");
   CHECK(IntegerToString(7 * One, 3, '0') == "007" && IntegerToString(1234 * One, 2) == "1234");
   CHECK(StringToDouble("1.1023" + (string)One) == 1.10231 && StringToInteger(" -" + (string)One) == -1);
   CHECK(StringFormat("%s=%5.2f|%-3d|%03d|%%", Word, Unit / 3, One, -One) == "Gold= 0.33|1  |-01|%");
   CHECK(StringFormat("%.*f %X %I64d %c", 3 * One, 2.5, 255 * One, 5000000000 * One, 'a') == "2.500 FF 5000000000 a");
   CHECK(StringFormat("%g %g %.2e", 100 * Unit, 0.00025 * Unit, 12345 * Unit) == "100 0.00025 1.23e+04");
}

void Times()
{
   datetime time = D'2024.02.29 09:05:07' * One;
   CHECK(TimeToString(time) == "2024.02.29 09:05" && TimeToString(time, TIME_SECONDS) == "09:05:07");
   CHECK(StringToTime(TimeToString(time, TIME_DATE | TIME_SECONDS)) == time);
   CHECK(StringToTime("0" + (string)One + ":30") == TimeCurrent() / 86400 * 86400 + 5400);
}

void Run()
{
   Casts();
   Comparisons();
   Functions();
   Numbers();
   Times();
}

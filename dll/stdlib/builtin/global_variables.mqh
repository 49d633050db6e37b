// The terminal's global variables. As in the Strategy Tester, each pass has its own, and starts with none.

struct __GlobalVariable
{
   string   name;
   double   value;
   datetime touched;
};

__GlobalVariable __globals[];

int __find_global(string name)
{
   for(int i = 0; i < __globals.__size; i++)
      if(__globals.__items[i].name == name)
         return i;
   return -1;
}

int    GlobalVariablesTotal() { return __globals.__size; }
bool   GlobalVariableCheck(string name) { return __find_global(name) >= 0; }
string GlobalVariableName(int index) { return index >= 0 && index < __globals.__size ? __globals.__items[index].name : NULL; }
void   GlobalVariablesFlush() {}

datetime GlobalVariableTime(string name)
{
   int index = __find_global(name);
   return index < 0 ? __error(ERR_GLOBALVARIABLE_NOT_FOUND, (datetime)0) : __globals.__items[index].touched;
}

bool GlobalVariableGet(string name, double &value)
{
   int index = __find_global(name);
   if(index < 0)
      return __error(ERR_GLOBALVARIABLE_NOT_FOUND, false);
   value = __globals.__items[index].value;
   __globals.__items[index].touched = TimeCurrent();
   return true;
}

double GlobalVariableGet(string name)
{
   double value;
   GlobalVariableGet(name, value);
   return value;
}

datetime GlobalVariableSet(string name, double value)
{
   int index = __find_global(name);
   if(index < 0)
      index = ArrayResize(__globals, __globals.__size + 1) - 1;
   __globals.__items[index].name = name;
   __globals.__items[index].value = value;
   __globals.__items[index].touched = TimeCurrent();
   return TimeCurrent();
}

bool GlobalVariableTemp(string name)
{
   return GlobalVariableCheck(name) ? __error(ERR_GLOBALVARIABLE_EXISTS, false) : GlobalVariableSet(name, 0) != 0;
}

bool GlobalVariableSetOnCondition(string name, double value, double expected)
{
   double present;
   if(!GlobalVariableGet(name, present))
      return false;
   return present == expected ? GlobalVariableSet(name, value) != 0 : __error(ERR_GLOBALVARIABLE_NOT_MODIFIED, false);
}

bool GlobalVariableDel(string name)
{
   int index = __find_global(name);
   return index < 0 ? __error(ERR_GLOBALVARIABLE_NOT_FOUND, false) : ArrayRemove(__globals, index, 1);
}

int GlobalVariablesDeleteAll(string prefix = NULL, datetime before = 0)
{
   int deleted = 0;
   for(int i = __globals.__size - 1; i >= 0; i--)
      if((prefix == NULL || prefix == "" || StringFind(__globals.__items[i].name, prefix) == 0) &&
         (before == 0 || __globals.__items[i].touched < before))
         deleted += ArrayRemove(__globals, i, 1) ? 1 : 0;
   return deleted;
}

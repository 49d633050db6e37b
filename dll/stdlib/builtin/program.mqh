// The running program, its last error and the terminal around it.
// Property names are numbered from 1000 here and elsewhere, so that a bare number cannot pass for one.

enum ENUM_INIT_RETCODE { INIT_SUCCEEDED, INIT_FAILED, INIT_PARAMETERS_INCORRECT = 32767, INIT_AGENT_NOT_SUITABLE = 32766 };

const int REASON_PROGRAM = 0, REASON_REMOVE = 1, REASON_RECOMPILE = 2, REASON_CHARTCHANGE = 3, REASON_CHARTCLOSE = 4,
          REASON_PARAMETERS = 5, REASON_ACCOUNT = 6, REASON_TEMPLATE = 7, REASON_INITFAILED = 8, REASON_CLOSE = 9;

enum ENUM_MQL_INFO_INTEGER
{
   MQL_TESTER = 1000, MQL_OPTIMIZATION, MQL_TRADE_ALLOWED, MQL_VISUAL_MODE, MQL_FORWARD, MQL_FRAME_MODE, MQL_DEBUG,
   MQL_PROFILER, MQL_DLLS_ALLOWED
};

enum ENUM_MQL_INFO_STRING { MQL_PROGRAM_NAME = 1050, MQL_PROGRAM_PATH };
enum ENUM_TERMINAL_INFO_STRING
{
   TERMINAL_LANGUAGE = 1150, TERMINAL_COMPANY, TERMINAL_NAME, TERMINAL_PATH, TERMINAL_DATA_PATH, TERMINAL_COMMONDATA_PATH
};

enum ENUM_TERMINAL_INFO_INTEGER { TERMINAL_CONNECTED = 1100, TERMINAL_TRADE_ALLOWED, TERMINAL_DLLS_ALLOWED };

__pure bool    __is_rare(bool condition);
__market bool  __is_optimising();
__account bool __is_removed();
__trade void   __remove_expert();

__missing("the terminal's name and folders") string TerminalInfoString(ENUM_TERMINAL_INFO_STRING property);
__missing("the program's name") string MQLInfoString(ENUM_MQL_INFO_STRING property);

int _LastError;

int  GetLastError() { return _LastError; }
void ResetLastError() { _LastError = ERR_SUCCESS; }
void SetUserError(ushort error) { _LastError = ERR_USER_ERROR_FIRST + error; }

// Sets the last error and gives what the failing function returns.
template<typename T>
T __error(int code, T result)
{
   _LastError = code;
   return result;
}

int __unknown_property(int property)
{
   __fail("{} is not a property that this function has", property);
   return 0;
}

void ExpertRemove() { __remove_expert(); }
void TesterStop() { __remove_expert(); }
bool IsStopped() { return __is_removed(); }
int  UninitializeReason() { return __is_removed() ? REASON_PROGRAM : REASON_REMOVE; }

#define _StopFlag IsStopped()
#define _UninitReason UninitializeReason()

int MQLInfoInteger(ENUM_MQL_INFO_INTEGER property)
{
   if(property < MQL_TESTER || property > MQL_DLLS_ALLOWED)
      return __unknown_property(property);
   return property == MQL_OPTIMIZATION ? __is_optimising() : property == MQL_TESTER || property == MQL_TRADE_ALLOWED;
}

// Their older names.
#define MQL5InfoInteger MQLInfoInteger
#define MQL5InfoString MQLInfoString
#define MQL5_TESTER MQL_TESTER
#define MQL5_TESTING MQL_TESTER
#define MQL5_OPTIMIZATION MQL_OPTIMIZATION
#define MQL5_TRADE_ALLOWED MQL_TRADE_ALLOWED
#define MQL5_VISUAL_MODE MQL_VISUAL_MODE
#define MQL5_DEBUGGING MQL_DEBUG
#define MQL5_DLLS_ALLOWED MQL_DLLS_ALLOWED
#define MQL5_PROGRAM_NAME MQL_PROGRAM_NAME

int TerminalInfoInteger(ENUM_TERMINAL_INFO_INTEGER property)
{
   if(property < TERMINAL_CONNECTED || property > TERMINAL_DLLS_ALLOWED)
      return __unknown_property(property);
   return property != TERMINAL_DLLS_ALLOWED;
}

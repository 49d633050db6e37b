// Any of the library's commands, run on a thread of the DLL's.
#include "Handle.mqh"

// After a failure, the job's later calls fail too until Reset, so only the last of a series of calls needs checking.
class CSclJob : public CSclHandle
{
private:
   SclProgress m_progress;
   int         m_notes_taken;

protected:
   bool IsSound() { return m_error == "" && (m_handle != 0 || Check(scl_job_create(m_handle))); }

public:
   CSclJob() { Reset(); }
   ~CSclJob() { Reset(); }

   // Stops the job, and forgets its settings and results.
   void Reset()
   {
      if(m_handle != 0)
         scl_job_free(m_handle);
      m_handle      = 0;
      m_error       = "";
      m_notes_taken = 0;
      ZeroMemory(m_progress);
   }

   // Names and values are the command line's, without the dashes.
   bool Set(const string setting, const string value)
   {
      CSclText name(setting);
      CSclText text(value);
      return IsSound() && Check(scl_job_set(m_handle, name.bytes, text.bytes));
   }

   // Settings between semicolons, such as "search=genetic; filter=Trades >= 100; robustness". A name alone is a switch.
   bool SetAll(const string settings)
   {
      string items[];
      for(int i = 0, count = SclSplit(settings, ';', items); i < count; i++)
      {
         int    equals = StringFind(items[i], "=");
         string name   = equals > 0 ? StringSubstr(items[i], 0, equals) : items[i];
         string value  = equals > 0 ? StringSubstr(items[i], equals + 1) : "yes";
         StringTrimRight(name);
         StringTrimLeft(value);
         Set(name, value);
      }
      return IsSound();
   }

   bool SetRates(const MqlRates &rates[])
   {
      return IsSound() && Check(scl_job_set_rates(m_handle, rates, ArraySize(rates)));
   }

   // For an EA that uses several symbols.
   bool SetSymbolRates(const string symbol, const MqlRates &rates[])
   {
      CSclText name(symbol);
      return IsSound() && Check(scl_job_set_symbol_rates(m_handle, name.bytes, rates, ArraySize(rates)));
   }

   bool SetTicks(const MqlTick &ticks[])
   {
      return IsSound() && Check(scl_job_set_ticks(m_handle, ticks, ArraySize(ticks)));
   }

   bool SetSymbolTicks(const string symbol, const MqlTick &ticks[])
   {
      CSclText name(symbol);
      return IsSound() && Check(scl_job_set_symbol_ticks(m_handle, name.bytes, ticks, ArraySize(ticks)));
   }

   // Starts a command, such as "optimize", and returns at once.
   bool Start(const string command)
   {
      CSclText name(command);
      return IsSound() && Check(scl_job_start(m_handle, name.bytes)) && Check(scl_job_poll(m_handle, 0, m_progress));
   }

   // Waits up to that long for the end. A job whose program has been stopped is cancelled.
   bool IsRunning(const int milliseconds = 0)
   {
      if(m_error != "" || m_progress.stage == SCL_STAGE_NEW)
         return false;
      if(!MayWait())
         Cancel();
      return m_error == "" && Check(scl_job_poll(m_handle, milliseconds, m_progress)) &&
             m_progress.stage < SCL_STAGE_DONE;
   }

   // Whether the job did all its work, as of the last IsRunning.
   bool IsDone() const { return m_progress.stage == SCL_STAGE_DONE; }

   // Whether the job has ended with results that lack some of its work, after a Cancel or because a later step failed.
   // Text("partial") then says why.
   bool IsPartial()
   {
      CSclText name("partial");
      uchar    none[1];
      long     length = 0;
      return m_progress.stage > SCL_STAGE_DONE && scl_job_text(m_handle, name.bytes, none, 0, length) == SCL_OK &&
             length > 0;
   }

   // Waits for the end, and returns true only if the results are whole.
   bool Wait()
   {
      while(IsRunning(SCL_POLL_MILLISECONDS))
         continue;
      if(m_progress.stage == SCL_STAGE_PARTIAL && m_error == "")
         Fail("the results are partial: " + Text("partial"));
      if(!IsDone() && m_error == "")
         Fail(m_progress.stage == SCL_STAGE_NEW ? "the job has not been started" : "the job was cancelled");
      return IsDone();
   }

   // Asks the job to stop. It ends soon, with its best passes so far as its results.
   void Cancel() { scl_job_cancel(m_handle); }

   int    Stage() const { return (int)m_progress.stage; }
   long   PassesDone() const { return m_progress.passes_done; }
   long   PassesTotal() const { return m_progress.passes_total; }
   double Seconds() const { return m_progress.seconds; }

   // From 0 to 1. It counts ticks, so it rises even while no pass has ended.
   double ShareDone() const
   {
      double share = 0;
      scl_job_share_done(m_handle, share);
      return share;
   }

   // "notes", "summary", "csv", "columns" or "partial".
   string Text(const string what)
   {
      CSclText  name(what);
      CSclReply reply;
      int       status = SCL_OK;
      while(reply.NeedsCall())
         status = scl_job_text(m_handle, name.bytes, reply.bytes, ArraySize(reply.bytes), reply.length);
      return Check(status) ? reply.Text() : "";
   }

   // Prints the assumptions and warnings that have come since the last call.
   void PrintNotes()
   {
      string notes = m_handle == 0 ? "" : Text("notes");
      SclPrint(StringSubstr(notes, m_notes_taken));
      m_notes_taken = StringLen(notes);
   }
};
